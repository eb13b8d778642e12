"""What the steps hand to each other: a file as rows and columns, with what is wanted of it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple, NoReturn

from player.errors import InputError
from player.readers.reading import Wanted

SAMPLE_ROWS, MOST_COLUMNS = 500, 100
ALL = "all"  # for --column: the file has no columns, and every cell holds words
WORD_BREAK = re.compile(r'[\s,;"]+')
has_letters = re.compile(r"[^\W\d_]").search
is_number = re.compile(r"\W*+\d|\D*+\d++\D++\d").match  # or a date, which may start with a name

Test = Callable[[str], object]


class Row(NamedTuple):
    line: int
    cells: list[str]
    is_secret: bool = False  # no message may quote it: its day may still be in play

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""

    @property
    def tokens(self) -> list[str]:
        return [token for token in WORD_BREAK.split(" ".join(self.cells)) if token]


class Column(NamedTuple):
    place: int
    label: str  # its heading, unless --column could take that for another; or else its number
    cells: list[str]  # those that are not empty
    names: set[str]  # by which the user has asked for it


@dataclass(frozen=True)
class Table:
    path: Path
    wanted: Wanted
    rows: list[Row]
    header: Sequence[str] = ()
    gap: str = "\t"  # a space if that is all that parts the cells
    title: str = ""  # the last line above the data, even if it has no heading for each column
    notes: tuple[str, ...] = ()  # for the user, on what earlier steps did

    @cached_property
    def columns(self) -> list[Column]:
        header = self.header[:MOST_COLUMNS]
        headings = [ALL, *map(str.lower, header)]
        rows = (row.cells[:MOST_COLUMNS] for row in self.rows)
        columns = []
        for place, (name, *cells) in enumerate(zip_longest(header, *rows, fillvalue="")):
            is_clear = headings.count(name.lower()) == 1 and not re.fullmatch(r"\d{0,3}", name)
            label = name if is_clear else str(place + 1)
            names = {str(place + 1), label.lower()}.intersection(self.wanted.names)
            columns.append(Column(place, label, list(filter(None, cells)), names))
        return columns

    def refuse(self, line: int, problem: str) -> NoReturn:
        raise InputError(f"{self.path}, line {line}: {problem}") from None


def mostly(test: Test, cells: Sequence[str]) -> bool:
    sample = cells[:SAMPLE_ROWS]
    return 0 < len(sample) <= 2 * sum(bool(test(cell)) for cell in sample)
