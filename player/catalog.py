"""Finding a tree by its name or path."""

import os
from collections.abc import Iterator
from pathlib import Path

from player.errors import InputError, TreeError
from player.tree import Tree, read_tree

DEFAULT_TREE, DEFAULT_HARD_TREE = "daily", "daily-hard"


def shipped_folder() -> Path:
    """Trees lie inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parent
    return package / "trees" if (package / "trees").is_dir() else package.parent / "trees"


def shipped_trees() -> dict[str, Path]:
    return _trees_in(shipped_folder())


def shipped_optima() -> Iterator[Tree]:
    """The shipped optimal trees. Their openers, though pinned, are proven best: see docs/search.md."""
    return (read_tree(path) for name, path in shipped_trees().items() if name.startswith("optimal"))


def saved_trees() -> dict[str, Path]:
    from player.files import saved_trees_folder  # a shipped tree is found without it

    return _trees_in(saved_trees_folder())


def _trees_in(folder: Path) -> dict[str, Path]:
    return dict(sorted((path.stem, path) for path in folder.glob("*.json")))


def path_to_save(name: str) -> Path:
    """Where a tree goes to be found under a name."""
    from player.files import saved_trees_folder

    if not name.replace("-", "").replace("_", "").isalnum():
        raise InputError(f"a tree's name may hold letters, digits, - and _, unlike {name!r}")
    if name in shipped_trees():
        raise InputError(f"{name!r} is the name of a shipped tree: choose another")
    return saved_trees_folder() / f"{name}.json"


def choose_tree(name: str | None, hard: bool) -> Tree:
    """The tree that `--tree` and `--hard` ask for."""
    tree = load_tree((DEFAULT_HARD_TREE if hard else DEFAULT_TREE) if name is None else name)
    if hard and tree.mode == "normal":
        raise InputError(f"{tree.name} is not a hard-mode tree: build one with --mode hard")
    return tree


def load_tree(name_or_path: str | os.PathLike[str] = DEFAULT_TREE) -> Tree:
    """Read a shipped tree, a tree saved under a name, or a file, in that order of preference."""
    text = os.fspath(name_or_path)
    if isinstance(name_or_path, str) and "." not in text and text == Path(text).name:
        if found := shipped_trees().get(text) or saved_trees().get(text):
            return read_tree(found)
        if not os.path.exists(text):
            raise TreeError(
                f"no tree or file is named {text!r}; `wordle-player trees` lists the names"
            )
    return read_tree(Path(text))
