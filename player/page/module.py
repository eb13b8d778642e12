"""The page's engine as a JavaScript module, in a folder that npm can install. See docs/javascript.md."""

from collections.abc import Sequence
from importlib.metadata import metadata
from pathlib import Path

import orjson

from player.errors import InputError
from player.messages import Catalog
from player.outputs import Kind, check_replaceable, content_at_risk
from player.page.bundle import FOLDER, bundle, script_json
from player.page.data import page_data
from player.treefile.tree import Tree

FILES = ("package.json", "index.d.ts", "index.js")
# Each file says this near its start. Modules that earlier releases wrote are known by it, too.
MARK = "Wordle hints, written by `wordle-player web --module`"
MODULE = Kind("no part of a module that `web` wrote", lambda text: MARK.encode() in text[:200])


def module(trees: Sequence[Tree], avoid: Sequence[str], catalog: Catalog) -> dict[str, bytes]:
    """Each file by its name. index.js holds the trees too, so that one import brings everything."""
    project = metadata("wordle-trees")
    package = {
        "name": "wordle-trees",
        "description": MARK,
        "version": project["Version"],
        "license": project["License-Expression"],
        "type": "module",
        "main": "index.js",
        "types": "index.d.ts",
        "engines": {"node": ">=20"},
    }
    types = (FOLDER / "api/types.d.ts").read_text(encoding="utf-8")
    code = bundle("module.js", catalog, is_module=True)
    data = script_json(script_json(page_data(trees, avoid)))
    texts = (
        orjson.dumps(package, option=orjson.OPT_INDENT_2).decode() + "\n",
        f"// {MARK}.\n{types}",
        f'// {MARK}.\n{code}modules["api/trees.js"].useData({data});\n',
    )
    return {name: text.encode() for name, text in zip(FILES, texts, strict=True)}


def check_module_folder(folder: Path) -> None:
    """It must be new, empty or an earlier module: a package.json would change any other project."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"cannot write a module in {folder}: it is not a folder")
    for name in FILES:
        check_replaceable(folder / name, MODULE)
    others = {path.name for path in folder.glob("[!.]*")}.difference(FILES)
    if others and not any(content_at_risk(folder / name) for name in FILES):
        raise InputError(
            f"cannot write a module in {folder}, which holds {min(others)}: choose a new folder"
        )
