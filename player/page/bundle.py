"""Joining JavaScript modules into one script, since a page in one file cannot import.

Only the two forms that the page uses are understood: `import { a, b } from "./file.js";`, and
`export` before a constant, function or class.
"""

import posixpath
import re
from pathlib import Path

FOLDER = Path(__file__).parent
IMPORT = re.compile(r'^import (\{[^}]*\}) from "(.+)";$', re.MULTILINE)
EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) (\w+))", re.MULTILINE)


def bundle(entry: str) -> str:
    """A module, after all that it imports. Each keeps its own scope."""
    scripts: dict[str, str] = {}

    def add(name: str) -> None:
        def link(found: re.Match[str]) -> str:
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), found[2]))
            if imported not in scripts:
                add(imported)
            return f'const {found[1]} = modules["{imported}"];'

        source = (FOLDER / name).read_text(encoding="utf-8")
        body, exports = EXPORT.sub("", IMPORT.sub(link, source)), ", ".join(EXPORT.findall(source))
        scripts[name] = f'modules["{name}"] = (() => {{\n{body}return {{ {exports} }};\n}})();\n'

    add(entry)
    return "\n".join(['"use strict";\nconst modules = {};', *scripts.values()])
