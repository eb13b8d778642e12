"""The one reader of tables, for lists, weights and histories: which rows are data, and which
column holds what. A column is known by its heading or by all its cells, never by one line."""

import math
import re
import statistics
from collections.abc import Callable
from typing import NamedTuple

from player.errors import InputError, Report
from player.words.rows import JSON_START, Row, json_rows, text_rows

MOST_TITLE_ROWS = 6
SAMPLE_ROWS = 500
HEADINGS = re.compile(
    r"((five|5)[ _-]?letters?[ _-]?|valid[ _-]?|allowed[ _-]?)?"
    r"(words?|wordle|answers?|guess(es)?|solutions?|terms?|entry|entries|list|primes?|equations?|opener"
    r"|wort|wörter|mots?|palabras?|parol[ae]|palavras?|woord(en)?|слов[оа]|kelime(ler)?)([ _-]?list)?:?"
    r"|x|v1",  # R's names for a column that has none
    re.IGNORECASE,
)
TOTAL = re.compile(r"\W*((?:grand )?totals?|summe|sum|gesamt)\W+[\d\s.,%]+\W*", re.IGNORECASE)
NO_NUMBER = re.compile(r"|-|n/?a|nan|null|none|inf", re.IGNORECASE)
WORD_BREAK = re.compile(r'[\s,;"]+')
WORD, NUMBER, OTHER = "word", "number", "other"  # the kinds of cell

Test = Callable[[str], object]
Shape = tuple[str, ...]  # the kind of each cell in a row


class Table(NamedTuple):
    header: list[str]  # empty if there is none
    rows: list[Row]
    delimiter: str = "\t"

    def column(self, place: int) -> list[str]:
        """A sample of its cells."""
        return [row.cell(place) for row in self.rows[:SAMPLE_ROWS]]

    def columns(self, holds: Test, heading: re.Pattern[str] | None = None) -> list[int]:
        """The columns in which half the cells pass a test; only those so headed, if any are."""
        width = statistics.median_high([len(row.cells) for row in self.rows[:SAMPLE_ROWS]] or [0])
        fitting = [place for place in range(width) if _half(holds, self.column(place))]
        named = [at for at, name in enumerate(self.header) if heading and heading.fullmatch(name)]
        # A heading outweighs faulty cells, though "Wordle" may head the puzzles' numbers.
        named = [place for place in named if place in fitting or self.delimiter != " "]
        faulty = [place for place in named if not _half(is_number, self.column(place))]
        return [place for place in named if place in fitting] or faulty or fitting


def read_rows(text: str, source: str) -> Table:
    """Only JSON comes with its header known."""
    if JSON_START.match(bare := re.sub(r"(?m)^(#|//|```).*", "", text)):
        return Table(*json_rows(bare, source))
    return Table([], *text_rows(text, source))


def find_data(table: Table, is_word: Test, is_value: Test, source: str, report: Report) -> Table:
    """Set apart the titles, the header and any total. A row that is merely wrong stays, to be named."""
    header, rows, delimiter = table
    if header or len(rows) < 2:
        return table
    body = rows[min(MOST_TITLE_ROWS, len(rows) // 2) :][:SAMPLE_ROWS]
    shapes = statistics.multimode(_shape(row, is_word) for row in body)
    usual = max(shapes, key=lambda shape: (WORD in shape, NUMBER in shape))
    is_lettered = _half(has_letters, ["".join(row.cells) for row in body])
    top = rows[: min(MOST_TITLE_ROWS, len(rows) - 1)]
    start = 0
    for place, row in enumerate(top):
        if _is_header(_aligned(row.cells, usual, delimiter), usual, is_word):
            start = place + 1
            # What follows headings is data, however wrong; but "Past answers" may be a title.
            if delimiter != " " or NUMBER not in usual:
                break
        elif start == place and _is_title(row, usual, is_lettered, is_word, is_value):
            start += 1
        elif len(usual) == 1 or _shape(row, is_word) == usual:
            break
    header = _aligned(rows[start - 1].cells, usual, delimiter) if start else []
    data = [row for row in rows[start:] if row.cells != header]  # joined files repeat the header
    if len(usual) == 1 and len(data) > 1 and not any(map(HEADINGS.fullmatch, header)):
        _check_first_word(data, source)
    totals = [row for row in data[:1] + data[1:][-1:] if _is_total(row, data, is_word)]
    for row in rows[:start] + totals:
        role = "total" if row in totals else "title or header"
        report(f"{source}, line {row.line}: skipped as a {role}")
    return Table(header, [row for row in data if row not in totals], delimiter)


def _shape(row: Row, is_word: Test) -> Shape:
    return tuple(
        WORD if is_word(cell) else NUMBER if is_number(cell) else OTHER for cell in row.cells
    )


def _aligned(names: list[str], usual: Shape, delimiter: str) -> list[str]:
    """A name for each column, or none. R and pandas print no heading over the rows' numbers."""
    names = ["", *names] if usual[0] == NUMBER and len(names) < len(usual) else names
    may_be_wider = delimiter != " " and len(usual) > 1  # rows may leave off their empty last cells
    return names if len(names) == len(usual) or (may_be_wider and names[len(usual) :]) else []


def _is_header(names: list[str], usual: Shape, is_word: Test) -> bool:
    shape = _shape(Row(0, names), is_word)
    is_unlike_data = NUMBER not in shape and (shape != usual or WORD not in shape)
    return is_unlike_data and any(map(HEADINGS.fullmatch, names))


def _is_title(row: Row, usual: Shape, is_lettered: bool, is_word: Test, is_value: Test) -> bool:
    tokens, shape = tokens_of(row), _shape(row, is_word)
    words = sum(bool(is_word(token)) for token in tokens)
    if not words and has_letters("".join(tokens)) != is_lettered:  # such as pandas' ",0"
        return True
    if shape == usual or set(shape) == {WORD, NUMBER} or any(map(is_value, tokens)):
        return False
    if NUMBER in usual and len(shape) == len(usual):  # a heading stands where a number should
        figures = [row.cell(place) for place, kind in enumerate(usual) if kind == NUMBER]
        lacks_its_number = words and row.cells[0] and all(map(NO_NUMBER.fullmatch, figures))
        return not any(map(is_number, figures)) and not lacks_its_number
    if len(tokens) == 1 and NUMBER not in usual:
        return tokens[0].endswith(":")
    is_prose = len(usual) == 1 and "," not in "".join(row.cells)
    return words < len(tokens) and (is_prose or NUMBER in usual or 2 * words <= len(tokens))


def _check_first_word(rows: list[Row], source: str) -> None:
    word, *later = (cells[0] for _, cells in rows[:SAMPLE_ROWS])
    stands_out = word.istitle() and len(later) > 1 and not any(map(str.istitle, later))
    is_in_order = len(later) > 1 and word.lower() <= min(map(str.lower, later))
    if not is_in_order and (stands_out or HEADINGS.fullmatch(word)):
        raise InputError(
            f"{source}, line {rows[0].line}: {word!r} could be a header or a word; "
            "put # before it if it is a header, or move it down a line if it is a word"
        )


def _is_total(row: Row, rows: list[Row], is_word: Test) -> bool:
    """`total` is also a word: it is taken for a label if its case stands out or its sum is right."""
    if not (match := TOTAL.fullmatch(" ".join(row.cells))) or not re.search(r"\d", match[0]):
        return False
    others = [cells for line, cells in rows if line != row.line]
    stands_out = match[1].istitle() and not any(
        cell.istitle() for cells in others[:1] for cell in cells
    )
    if stands_out or not is_word(match[1]):
        return True
    total, *parts = (re.sub(r"\D", "", cells[-1])[:30] or "0" for cells in (row.cells, *others))
    return len(parts) > 1 and math.isclose(int(total), sum(map(int, parts)), rel_tol=1e-3)


def tokens_of(row: Row) -> list[str]:
    return [token for token in WORD_BREAK.split(" ".join(row.cells)) if token]


def is_number(cell: str) -> bool:
    """Or a date, which may start with a name."""
    return bool(re.match(r"\W*\d|\D*\d+\D+\d", cell))


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _half(test: Test, cells: list[str]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) >= len(cells)
