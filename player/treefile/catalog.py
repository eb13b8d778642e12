"""Finding a tree by its name or path."""

import datetime
import os
from pathlib import Path

from player.errors import InputError, TreeError
from player.files import saved_trees_folder, update_folder
from player.treefile.tree import Tree, read_tree

DEFAULT_TREE = "everyday"
DAILY_TREES = ("everyday", "everyday-hard", "daily", "daily-hard")  # `update` rebuilds these
UPDATED_PREFIX = "my-"  # and puts this before their names
STALE_AFTER = datetime.timedelta(days=90)


def shipped_folder() -> Path:
    """Trees lie inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / "trees" if (package / "trees").is_dir() else package.parent / "trees"


def shipped_trees() -> dict[str, Path]:
    return _trees_in(shipped_folder())


def saved_trees() -> dict[str, Path]:
    """The user's own trees: those that `update` made, and those saved under a name."""
    return _trees_in(update_folder()) | _trees_in(saved_trees_folder())


def updated_path(shipped_name: str) -> Path:
    """Where `update` keeps its rebuild of a default tree."""
    return update_folder() / f"{UPDATED_PREFIX}{shipped_name}.json"


def _trees_in(folder: Path) -> dict[str, Path]:
    return dict(sorted((path.stem, path) for path in folder.glob("*.json")))


def path_to_save(name: str) -> Path:
    """Where a tree goes to be found under a name."""
    if not name.replace("-", "").replace("_", "").isalnum():
        raise InputError(f"a tree's name may hold letters, digits, - and _, unlike {name!r}")
    if name in shipped_trees():
        raise InputError(f"{name!r} is the name of a shipped tree: choose another")
    return saved_trees_folder() / f"{name}.json"


def choose_tree(name: str | None, hard: bool, familiar: bool = True) -> Tree:
    """The tree that `--tree` names, or else the default for the mode and the kind of words."""
    return _default_tree(hard, familiar) if name is None else load_tree(name)


def default_name(hard: bool, familiar: bool) -> str:
    return ("everyday" if familiar else "daily") + "-hard" * hard


def _default_tree(hard: bool, familiar: bool) -> Tree:
    """The user's updated tree if there is one, or else the shipped one."""
    name = default_name(hard, familiar)
    if not os.path.exists(path := updated_path(name)):
        return load_tree(name)
    try:
        return read_tree(path)
    except TreeError as error:
        raise TreeError(
            f"{error}; `wordle-builder update` builds it again, and --tree {name} is the shipped one"
        ) from error


def history_until(tree: Tree) -> datetime.date | None:
    """The last day whose answer a tree knows of, if it was built from dated past answers."""
    try:
        return datetime.date.fromisoformat((tree.header.options.history or {}).get("until", ""))
    except ValueError:
        return None


def history_notice(tree: Tree) -> str:
    """How recent a tree's past answers are, with the remedy if they are months old. May be empty."""
    if not (until := history_until(tree)):
        return ""
    notice = f"Knows the past answers up to {until}."
    can_update = tree.name.removeprefix(UPDATED_PREFIX) in DAILY_TREES
    if can_update and datetime.date.today() - until > STALE_AFTER:
        notice += " `wordle-builder update` adds the newer ones, for better hints."
    return notice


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
