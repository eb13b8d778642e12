"""Which of a manifest's trees are out of date.

The lock file beside the manifest holds, for each tree, a hash of everything that made it and a hash of the
result. Dates play no part, so a fresh clone rebuilds nothing.
"""

import contextlib
import dataclasses
import functools
import hashlib
import re
from collections.abc import Iterable
from pathlib import Path

import orjson

import player
from player.files import write_atomically
from player.outputs import TREE, Kind, check_replaceable
from treebuilder.inputs.recipe import Recipe

# The source and data on which a tree's bytes depend, beyond what its recipe holds.
BUILDER_FILES = (
    *(
        f"player/{name}"
        for name in (
            "words/data/*.txt",
            "advice/limits.py",
            "advice/outlook.py",
            "words/lists.py",
            "words/vocabulary.py",
            "words/weights.py",
            "game/rules.py",
            "game/tiles.py",
            "game/alphabet.py",
            "treefile/tiled.py",
            "treefile/shape.py",
            "treefile/tree.py",
        )
    ),
    *(f"treebuilder/{name}.py" for name in ("build", "document", "verify", "inputs/recipe")),
    *(f"treebuilder/{room}/**/*.py" for room in ("kernels", "puzzle", "search", "strategies")),
)
LOCK = Kind("not a lock file of `make`", re.compile(rb" [0-9a-f]{24}:[0-9a-f]{24}\s").search)


def check_outputs(manifest: Path, names: Iterable[str]) -> None:
    """A file that the lock names was built here, so it is replaced however damaged it is."""
    check_replaceable(manifest.with_suffix(".lock"), LOCK, [manifest])
    built = _read_lock(manifest)
    for name in names:
        if name not in built:
            check_replaceable(tree_path(manifest, name), TREE)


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
    if tiled := recipe.lists.tiled:
        fields += [tiled.tiling, tiled.spellings]
    inputs = hashlib.sha256(_builder_digest() + orjson.dumps(fields, default=list))
    output = hashlib.sha256(tree_path(manifest, name).read_bytes())
    return f"{inputs.hexdigest()[:24]}:{output.hexdigest()[:24]}"


@functools.cache
def _builder_digest() -> bytes:
    root = Path(player.__file__).parent.parent
    paths = (path for pattern in BUILDER_FILES for path in sorted(root.glob(pattern)))
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).digest()
