"""A manifest of trees, and which of them are out of date.

The lock file beside it holds, for each tree, a hash of everything that made it and a hash of the
result. Dates play no part, so a fresh clone rebuilds nothing.
"""

import contextlib
import dataclasses
import functools
import hashlib
import shlex
import tomllib
from pathlib import Path
from typing import NoReturn

import orjson

import player
from player.commands.console import Parser
from player.errors import InputError
from player.files import check_not_an_input, write_atomically
from player.words.textfile import read_text
from treebuilder.commands.options import add_tree_options, input_files, recipe_from
from treebuilder.inputs.recipe import Recipe

# The source and data on which a tree's bytes depend, beyond what its recipe holds.
BUILDER_FILES = (
    *(
        f"player/{name}"
        for name in ("words/data/*.txt", "words/lists.py", "game/rules.py", "tree.py")
    ),
    *(f"treebuilder/{name}.py" for name in ("build", "document", "inputs/recipe")),
    *(f"treebuilder/{room}/**/*.py" for room in ("kernels", "puzzle", "search", "strategies")),
)


class _EntryParser(Parser):
    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def read_manifest(path: Path) -> dict[str, Recipe]:
    """Each entry is NAME = "options of `build`". Its files are found beside the manifest."""
    try:
        entries = tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path}: {error}") from error
    parser = _EntryParser(add_help=False)
    add_tree_options(parser)
    recipes, inputs = {}, [path]
    for name, options in entries.items():
        try:
            if not isinstance(options, str) or name != Path(name).name:
                raise InputError('expected NAME = "options"')
            arguments = parser.parse_args(shlex.split(options))
            with contextlib.chdir(path.parent):
                recipes[name] = recipe_from(arguments, arguments.strategy)
                inputs += input_files(arguments)
        except ValueError as error:
            raise InputError(f"{path}, {name}: {error}") from error
    for name in recipes:
        check_not_an_input(tree_path(path, name), inputs)
    return recipes


def is_current(manifest: Path, name: str, recipe: Recipe) -> bool:
    return tree_path(manifest, name).is_file() and _read_lock(manifest).get(name) == _stamp(
        manifest, name, recipe
    )


def record_built(manifest: Path, name: str, recipe: Recipe) -> None:
    lock = _read_lock(manifest) | {name: _stamp(manifest, name, recipe)}
    write_atomically(
        manifest.with_suffix(".lock"),
        "".join(f"{key} {lock[key]}\n" for key in sorted(lock)).encode(),
    )


def tree_path(manifest: Path, name: str) -> Path:
    return manifest.with_name(f"{name}.json")


def _read_lock(manifest: Path) -> dict[str, str]:
    with contextlib.suppress(OSError, ValueError):  # without a usable lock, everything is rebuilt
        lines = manifest.with_suffix(".lock").read_text(encoding="utf-8").splitlines()
        return dict(line.rsplit(" ", 1) for line in lines)
    return {}


def _stamp(manifest: Path, name: str, recipe: Recipe) -> str:
    fields = [getattr(recipe, field.name) for field in dataclasses.fields(recipe)]
    inputs = hashlib.sha256(_builder_digest() + orjson.dumps(fields, default=list))
    output = hashlib.sha256(tree_path(manifest, name).read_bytes())
    return f"{inputs.hexdigest()[:24]}:{output.hexdigest()[:24]}"


@functools.cache
def _builder_digest() -> bytes:
    root = Path(player.__file__).parent.parent
    paths = (path for pattern in BUILDER_FILES for path in sorted(root.glob(pattern)))
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).digest()
