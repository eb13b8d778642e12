"""What a command may overwrite where the user names the file: only earlier output of the same kind.

Each kind says how its own files look. Anything else is somebody's data, whatever it holds.
"""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from player.errors import InputError
from player.files import STANDARD_OUTPUT, as_utf8

MOST_BYTES_READ = 32 << 20


class Kind(NamedTuple):
    misfit: str  # what a file that does not fit is, as in "it is not a tree"
    fits: Callable[[bytes], object]


# By a mark near the start, so that one that is cut short or from another release is replaced too.
TREE = Kind("not a tree", re.compile(rb'\s*\{[^{]*"format"\s*:\s*"wordle-tree"').match)
# Pages of earlier releases have only the title.
PAGE_MARK = re.compile(
    rb'<meta name="generator" content="wordle-trees">|<title>wordle-trees</title>'
)
PAGE = Kind("not a page that `web` wrote", PAGE_MARK.search)


def check_replaceable(path: Path, kind: Kind, inputs: Iterable[Path] = ()) -> None:
    """Refuse a file that would be lost. Call it before the work, which may be long."""
    check_not_an_input(path, inputs)
    if (content := content_at_risk(path)) and not kind.fits(content):
        raise InputError(
            f"cannot write {path}: it is {kind.misfit}, and would be lost; "
            "move it, or write somewhere else"
        )


def check_not_an_input(path: Path, inputs: Iterable[Path]) -> None:
    if path.is_file() and any(source.exists() and path.samefile(source) for source in inputs):
        raise InputError(f"{path} is also an input, which would be overwritten")


def content_at_risk(path: Path) -> bytes:
    """What writing there would destroy: nothing, for a new or blank file, a device or a pipe."""
    if path == STANDARD_OUTPUT or not path.is_file():
        return b""
    with path.open("rb") as file:
        content = as_utf8(file.read(MOST_BYTES_READ))
    return content if content.strip() else b""
