"""The bundler translates the imports and exports that it knows, and refuses all others."""

from pathlib import Path

import pytest

from player.errors import WordleError
from player.page.bundle import bundle

LIBRARY = "export const a = 1;\nexport const b = 2;\nconst hidden = 3;\n"


@pytest.fixture(autouse=True)
def own_modules(monkeypatch):
    monkeypatch.setattr("player.page.bundle.FOLDER", Path())
    Path("x.js").write_text(LIBRARY)


def bundled(source):
    Path("main.js").write_text(f"{source}\n")
    return bundle("main.js")


def test_each_module_comes_once_after_all_that_it_imports():
    Path("inner").mkdir()
    Path("inner/y.js").write_text('import { b } from "../x.js";\nexport class C {}\n')
    source = (
        'import { C } from "./inner/y.js";\nimport {\n a, // one, as it were\n b,\n} from "./x.js";'
    )
    assert bundled(source) == (
        '"use strict";\nconst modules = {};\n'
        'modules["x.js"] = (() => {\n'
        "const a = 1;\nconst b = 2;\nconst hidden = 3;\nreturn { a, b };\n})();\n\n"
        'modules["inner/y.js"] = (() => {\n'
        'const { b } = modules["x.js"];\nclass C {}\nreturn { C };\n})();\n\n'
        'modules["main.js"] = (() => {\n'
        'const { C } = modules["inner/y.js"];\n'
        'const {\n a, // one, as it were\n b,\n} = modules["x.js"];\nreturn {  };\n})();\n'
    )


def test_a_module_exports_what_its_entry_passes_on():
    Path("main.js").write_text('export { b } from "./x.js";\nexport class C {}\n')
    assert bundle("main.js", is_module=True).endswith(
        'const { b } = modules["x.js"];\nclass C {}\nreturn { b, C };\n})();\n\n'
        'export const { b, C } = modules["main.js"];\n'
    )


@pytest.mark.parametrize(
    "declaration",
    [
        "function f$(a, b) {}\nconst c = 1, d = 2;",
        "async function f$() {}",
        "function* f$() {}",
        "class f$ extends A {}",
        "const f$ = (a, b) => g(a, b);",
        "const f$ = 1; const c = 1, d = 2;",
        "const f$ = {\n  a: [1, 2],\n  b() { let c, d; },\n};",
        "const f$ = \"a, \\\", b\" + 'c, d'; // it's e, f",
        "const f$ = /* a, b */ 1;",
        "const f$ = `a, $ \\`,\n${g({ b }, `c, ${d}`, '`')}, e`;",
        "const f$ = /a,[/,`]\\/,/;",
        'const f$ = (a) => /[),"]/.test(a);',
        "const f$ = () => { return /},`/; };",
    ],
)
def test_ordinary_exports(declaration):
    script = bundled(f"export {declaration}\nexport const last = `,`;")
    assert f"{{\n{declaration}\nconst last = `,`;\nreturn {{ f$, last }};" in script


@pytest.mark.parametrize(
    "source",
    [
        '/** @import { Row } from "./x.js" */',
        '/**\n * @typedef {import("./x.js").Row} Row\n */',
        '/*\nimport { a } from "./x.js";\nexport const c = 1;\n*/',
        "// export default 1;",
        'const text = `\nimport { a } from "./x.js";\nexport const c = ${`\nexport let d`};\n`;',
        'byId("import").export = { import: exported, export: reimport, $import, pattern: /export/ };',
    ],
)
def test_what_only_looks_like_an_import_or_export_is_left_alone(source):
    script = bundled(source)
    assert f"{{\n{source}\nreturn {{  }};" in script
    assert "hidden" not in script


REFUSED = {
    "its own `export const`": [
        "export const a = 1, b = 2;",
        "export const a = {\n  c: [1, 2],\n},\n  b = 2;",
        'export const a = "(;" + `${c};` + /[(;]/, b = 2; // ;',
        "export const a = () => { c(); }, { b } = d;",
        "export const a = c / 2, b = c / 3;",
        "export const a = g(c) / 2, b = c++ / 3;",
        "export const a = c++ / 2, b = c / 3;",
    ],
    "the only export understood": [
        "export let a = 1;",
        "export var a = 1;",
        "export default function f() {}",
        "export { x };",
        "export{x};",
        "c(); export default 1;",
        'export * from "./x.js";',
        "export const { a } = c;",
        "export const [a] = c;",
    ],
    "the only import understood": [
        'import x from "./x.js";',
        'import x, { a } from "./x.js";',
        'import * as x from "./x.js";',
        'import "./x.js";',
        'import { a } from "x.js";',
        "import { a } from './x.js';",
        'import { a } from "./x.js" with { type: "json" };',
        'const x = await import("./x.js");',
        "const here = import.meta.url;",
    ],
    "only plain names can be imported, not `a as b`": ['import { a as b } from "./x.js";'],
    "x.js does not export `hidden`": ['import {\n  a,\n  hidden,\n} from "./x.js";'],
    "there is no module gone.js": ['import { a } from "./gone.js";'],
    "circular import: main.js -> main.js": ['import { a } from "./main.js";'],
}


@pytest.mark.parametrize(
    ("source", "problem"), [(each, problem) for problem in REFUSED for each in REFUSED[problem]]
)
def test_a_refusal_names_the_file_and_line(source, problem):
    with pytest.raises(WordleError, match=rf"^main\.js, line 3: .*{problem}"):
        bundled(f"/* two\nlines */\n{source}")


def test_a_circle_is_refused_where_it_closes():
    Path("x.js").write_text(f'{LIBRARY}import {{ c }} from "./main.js";\n')
    with pytest.raises(WordleError) as refusal:
        bundled('export const c = 1;\nimport { a } from "./x.js";')
    assert str(refusal.value) == "x.js, line 4: circular import: main.js -> x.js -> main.js"
