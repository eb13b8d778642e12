"""Joining JavaScript modules into one script, since a page in one file cannot import.

Only the forms that the page uses are understood: `import { a, b } from "./file.js";`, the same with
`export`, an import of JSON, and `export` before one constant, function or class. Any other is refused,
rather than mistranslated.
"""

import posixpath
from pathlib import Path

import orjson
import regex

from player.errors import WordleError
from player.messages import Catalog

FOLDER = Path(__file__).parent
ENGLISH = "/messages/en.json"
# What is not code. A slash after a value divides, and any other starts a regular expression.
TEXT = regex.compile(
    r"""
      //.* | /\*(?s:.*?)\*/
    | "(?:[^"\\\n]+ | \\(?s:.))*+" | '(?:[^'\\\n]+ | \\(?s:.))*+'
    | `(?:[^`\\$]+ | \\(?s:.) | \$(?P<braces>\{(?:(?R) | (?&braces) | [^{}])*+\}) | \$)*+`
    | /(?<!(?:[\w$)\]"'`] | \+\+ | --)(?<!\breturn)[ ]*/)
      (?:[^/\\\[\n] | \\. | \[(?:[^\]\\\n] | \\.)*+\])++/
    """,
    regex.VERBOSE,
)
KEYWORD = regex.compile(r"(?:import|export)(?<![\w$.#]\w{6})(?![\w$]|\s*:)")  # but not a property
IMPORT = regex.compile(r'(?:import|export) (\{[^}]*\}) from "(\.\.?/[^"\n]+)";')
JSON_IMPORT = regex.compile(r'import (\w+) from "(\.\.?/[^"\n]+)" with \{ type: "json" \};')
EXPORT = regex.compile(r"export (?=(const|class|(?:async )?function\*?) ([\w$]+))")
PUNCTUATION = regex.compile(r"[,;()\[\]{}]")
FORMS = {
    "import": '`import { a, b } from "./file.js";`',
    "export": "`export` before one named `const`, `function` or `class`, or as in an import",
}


def bundle(entry: str, catalog: Catalog | None = None, *, is_module: bool = False) -> str:
    """A module, after all that it imports. Each keeps its own scope.

    The result is a plain script or, with `is_module`, a module that exports what the entry does.
    A `catalog` takes the place of the English one.
    """
    scripts: dict[str, str] = {}
    exports: dict[str, list[str]] = {}

    def add(name: str, importers: tuple[str, ...]) -> None:
        source = (FOLDER / name).read_text(encoding="utf-8")
        code = TEXT.sub(lambda text: " " * len(text[0]), source)  # every place stays the same
        chain, exports[name] = (*importers, name), []

        def refusal(place: int, problem: str) -> WordleError:
            line = source.count("\n", 0, place) + 1
            return WordleError(f"{FOLDER / name}, line {line}: {problem}")

        def link(found: regex.Match[str]) -> str:
            place = found.start()
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), found[2]))
            if imported in chain:
                raise refusal(place, f"circular import: {' -> '.join((*chain, imported))}")
            if not (FOLDER / imported).is_file():
                raise refusal(place, f"there is no module {imported}")
            if imported not in scripts:
                add(imported, chain)
            for wanted in map(str.strip, code[found.start(1) + 1 : found.end(1) - 1].split(",")):
                if len(wanted.split()) > 1:
                    raise refusal(place, f"only plain names can be imported, not `{wanted}`")
                if wanted and wanted not in exports[imported]:
                    raise refusal(place, f"{imported} does not export `{wanted}`")
                if wanted and found[0].startswith("export"):
                    exports[name].append(wanted)
            return f'const {found[1]} = modules["{imported}"];'

        body, end = "", 0
        for keyword in KEYWORD.finditer(code):
            place = keyword.start()
            body += source[end:place]
            if found := IMPORT.match(source, place):
                body += link(found)
            elif found := JSON_IMPORT.match(source, place):
                content = orjson.loads(((FOLDER / name).parent / found[2]).read_bytes())
                if catalog and found[2].endswith(ENGLISH):
                    content = catalog
                body += f"const {found[1]} = {script_json(content)};"
            elif found := EXPORT.match(source, place):
                if found[1] == "const" and _declares_several(code, place):
                    raise refusal(place, "give each exported constant its own `export const`")
                exports[name].append(found[2])
            else:
                raise refusal(place, f"the only {keyword[0]} understood is {FORMS[keyword[0]]}")
            end = found.end()
        body += f"{source[end:]}return {{ {', '.join(exports[name])} }};"
        scripts[name] = f'modules["{name}"] = (() => {{\n{body}\n}})();\n'

    add(entry, ())
    if is_module:
        scripts[entry] += (
            f'\nexport const {{ {", ".join(exports[entry])} }} = modules["{entry}"];\n'
        )
    return "\n".join(['"use strict";\nconst modules = {};', *scripts.values()])


def script_json(content: object) -> str:
    """With no "<" in it, no text can end the element that holds it."""
    return orjson.dumps(content).decode().replace("<", "\\u003c")


def _declares_several(code: str, start: int) -> bool:
    """Whether a comma outside all brackets comes before the statement's semicolon."""
    depth = 0
    for found in PUNCTUATION.finditer(code, start):
        if depth == 0 and found[0] in ",;":
            return found[0] == ","
        depth += (found[0] in "([{") - (found[0] in ")]}")
    return False
