"""Alex Selby's format: `salet BBBBB1 courd GGGGG2`, with what a line shares with the last blanked."""

import itertools
import re

from player.errors import InputError
from player.treefile.tree import Tree, games
from treebuilder.foreign.lines import Line

MARK = re.compile(r"([BYG]+)(\d{1,3})", re.IGNORECASE | re.ASCII)


def write(tree: Tree) -> str:
    lines, previous = [], list[str]()
    for game in sorted(games(tree.root)):
        fields = [
            field
            for turn, (guess, pattern) in enumerate(game, 1)
            for field in (guess, f"{pattern}{turn}")
        ]
        shared = len(
            list(
                itertools.takewhile(
                    lambda pair: pair[0] == pair[1], zip(fields, previous, strict=False)
                )
            )
        )
        lines.append(
            " ".join([*(" " * len(field) for field in fields[:shared]), *fields[shared:]]) + "\n"
        )
        previous = fields
    return "".join(lines)


def is_selby(text: str) -> bool:
    return (
        re.search(r"^\s*[^\s,]+ +[BYG]{3,}1(\s|$)", text[:10_000], re.IGNORECASE | re.MULTILINE)
        is not None
    )


def read(text: str) -> list[Line]:
    r"""The blank start of a line is filled in from the line above.

    >>> read("bumpy BGGGG1 dumpy GGGGG2\n      GGGGG1")[1]
    Line(where='line 2', guesses=['bumpy'], patterns=['GGGGG'])
    """
    lines, previous = [], ""
    for number, raw in enumerate(text.expandtabs().splitlines(), 1):
        if not raw.strip() or raw.lstrip().startswith("#"):
            continue
        indent = len(raw) - len(raw.lstrip())
        previous = previous[:indent].ljust(indent) + raw[indent:]
        fields = previous.split()
        marks = [MARK.fullmatch(field) for field in fields[1::2]]
        patterns = [
            mark[1].upper() for turn, mark in enumerate(marks, 1) if mark and int(mark[2]) == turn
        ]
        if 2 * len(patterns) != len(fields):
            raise InputError(
                f"line {number}: expected pairs such as 'salet BBBBB1', in line with those above"
            )
        lines.append(Line(f"line {number}", fields[::2], patterns))
    return lines
