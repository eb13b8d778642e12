"""Which rows are data, and which are titles, headings or a total."""

import math
import re
import statistics
from dataclasses import replace

from player.game.notation import few
from player.readers.headings import ANY_WORDS, means
from player.readers.table import SAMPLE_ROWS, Row, Table, Test, has_letters, is_number, mostly

MOST_TITLE_ROWS = 6
TOTAL = re.compile(r"\W*+((?:grand )?totals?|summe|sum|gesamt)\W++\d[\d\W]*", re.IGNORECASE)
NO_NUMBER = re.compile(r"|-|n/?a|nan|null|none|inf", re.IGNORECASE)
WORD, NUMBER, OTHER = "word", "number", "other"

Shape = tuple[str, ...]  # the kind of each cell in a row


def without_titles(table: Table, is_word: Test, is_value: Test = lambda _: False) -> Table:
    """Only the data, under their header. A row that is merely wrong stays, to be named later."""
    if not table.header and len(table.rows) > 1:
        table = _set_apart(table, is_word, is_value)
    _check_not_sideways(table)
    return table


def _set_apart(table: Table, is_word: Test, is_value: Test) -> Table:
    rows = table.rows
    body = rows[min(MOST_TITLE_ROWS, len(rows) // 2) :][:SAMPLE_ROWS]
    shapes = statistics.multimode(_shape(row.cells, is_word) for row in body)
    usual = max(shapes, key=lambda shape: (WORD in shape, NUMBER in shape))
    titles = rows[: _count_titles(table, usual, is_word, is_value)]
    last = titles[-1].cells if titles else []
    header = _aligned(last, usual, table.gap) if last else []
    if header[1:] and _is_subheader(rows[len(titles)], usual, is_value):
        titles = rows[: len(titles) + 1]
    # Joined files repeat their header, but in a dictionary "word" may come again as a word.
    may_be_word = len(header) == 1 and table.wanted.length
    data = [row for row in rows[len(titles) :] if row.cells != header or may_be_word]
    totals = [row for row in data[:1] + data[1:][-1:] if _is_total(row, data, is_word)]
    lines = ", ".join(str(row.line) for row in titles + totals)
    note = lines and f"skipped as a {'total, ' * bool(totals)}title or header: line {lines}"
    data = [row for row in data if row not in totals]
    return replace(table, rows=data, header=header, title=" ".join(last), notes=(note,))


def _count_titles(table: Table, usual: Shape, is_word: Test, is_value: Test) -> int:
    rows, count = table.rows, 0
    for place, row in enumerate(rows[: min(MOST_TITLE_ROWS, len(rows) - 1)]):
        names = _aligned(row.cells, usual, table.gap)
        is_named = any(name.lower() in table.wanted.names for name in filter(has_letters, names))
        if is_named or _is_header(names, usual, is_word):
            count = place + 1
            # What follows headings is data, however wrong; but "Past answers" may be a title.
            if table.gap != " " or NUMBER not in usual:
                break
        elif count == place and _is_title(rows[place:SAMPLE_ROWS], usual, is_word, is_value):
            count += 1
        elif len(usual) == 1 or _shape(row.cells, is_word) == usual:
            break
    return count


def _shape(cells: list[str], is_word: Test) -> Shape:
    return tuple(WORD if is_word(cell) else NUMBER if is_number(cell) else OTHER for cell in cells)


def _aligned(names: list[str], usual: Shape, gap: str) -> list[str]:
    """A name for each column, or none. R and pandas print no heading over the rows' numbers."""
    names = ["", *names] if usual[0] == NUMBER and len(names) < len(usual) else names
    may_be_wider = gap != " " and len(usual) > 1  # rows may leave off their empty last cells
    return names if len(names) == len(usual) or (may_be_wider and names[len(usual) :]) else []


def _is_header(names: list[str], usual: Shape, is_word: Test) -> bool:
    shape = _shape(names, is_word)
    headings = [name for name in names if means(name, ANY_WORDS)]
    if NUMBER in shape:  # as in "Date, Word, 3 guesses", but not in "word, 5"
        over = list(zip(names, usual, strict=False))
        heads_words = any(kind == WORD and name in headings for name, kind in over)
        return heads_words and any(kind == NUMBER and name.isalpha() for name, kind in over)
    return bool(headings) and (shape != usual or not all(map(is_word, headings)))


def _is_subheader(row: Row, usual: Shape, is_value: Test) -> bool:
    """As ",,3 guesses,4 guesses" is under "Date,Word,Players,"."""
    lacks_word = WORD in usual and not row.cell(usual.index(WORD))
    return lacks_word and not row.cells[0] and not any(map(is_value, row.cells))


def _is_title(rows: list[Row], usual: Shape, is_word: Test, is_value: Test) -> bool:
    """Of the first of these rows, which has no heading that we know."""
    row, *later = rows
    tokens, shape = row.tokens, _shape(row.cells, is_word)
    words = sum(bool(is_word(token)) for token in tokens)
    is_lettered = mostly(has_letters, ["".join(row.cells) for row in later[len(later) // 2 :]])
    if not words and any(map(has_letters, tokens)) != is_lettered:  # such as pandas' ",0"
        return True
    if shape == usual or set(shape) == {WORD, NUMBER} or any(map(is_value, tokens)):
        return False
    if NUMBER in usual and len(shape) == len(usual):  # a heading stands where a number should
        figures = [row.cell(place) for place, kind in enumerate(usual) if kind == NUMBER]
        lacks_its_number = words and row.cells[0] and all(map(NO_NUMBER.fullmatch, figures))
        return not any(map(is_number, figures)) and not lacks_its_number
    if len(tokens) == 1 and (NUMBER not in usual or means(tokens[0], f"({ANY_WORDS}):")):
        return tokens[0].endswith(":")
    if len(shape) == len(usual) > 1:  # a heading stands where most rows have a word of their own
        below = [{r.cell(at) for r in later} for at, kind in enumerate(shape) if kind != WORD]
        return any(len([*filter(is_word, cells)]) > max(1, 0.8 * len(later)) for cells in below)
    is_prose = len(usual) == 1 and "," not in "".join(row.cells)
    return words < len(tokens) and (is_prose or NUMBER in usual or 2 * words <= len(tokens))


def _is_total(row: Row, rows: list[Row], is_word: Test) -> bool:
    """`total` is also a word: it is taken for a label if its case stands out or its sum is right."""
    if not (match := TOTAL.fullmatch(" ".join(row.cells))):
        return False
    others = [other.cells for other in rows if other.line != row.line]
    stands_out = match[1].istitle() and not (others and any(map(str.istitle, others[0])))
    if stands_out or not is_word(match[1]):
        return True
    total, *parts = (re.sub(r"\D", "", cells[-1])[:30] or "0" for cells in (row.cells, *others))
    return len(parts) > 1 and math.isclose(int(total), sum(map(int, parts)), rel_tol=1e-3)


def _check_not_sideways(table: Table) -> None:
    """Words across the top, over nothing but numbers, must not leave the numbers to pass for words."""
    names = list(filter(str.isalpha, table.header))
    are_alike = len(names) >= 2 * len(set(map(len, names))) > 0
    is_table = table.wanted.names or (len(names) < 4 and any(means(n, ANY_WORDS) for n in names))
    cells = (cell for row in table.rows[:SAMPLE_ROWS] for cell in row.cells if cell)
    if are_alike and not is_table and all(map(is_number, cells)):
        problem = f"the words ({few(names)}) are headings or keys, over nothing but numbers"
        remedy = "save them one to a row, or give --column if the numbers are meant"
        table.refuse(1, f"{problem}; {remedy}")


def check_first_word(table: Table, words: list[str]) -> None:
    """Ask about a first word that may be a heading, by its meaning or by its capitals."""
    first = table.rows[0].tokens if table.rows and not table.header else []
    if len(words) < 2 or words[0] not in first or words[1] in first or any(map(is_number, first)):
        return
    word, *later = words[:SAMPLE_ROWS]
    case_tells = len(later) > 1 and word.lower() not in later and not table.wanted.capitalised
    is_odd = case_tells and word.istitle() and not any(map(str.istitle, later))
    is_shouted = case_tells and word.isupper() and all(map(str.islower, later))
    signs = means(word, ANY_WORDS) + is_odd + 2 * is_shouted
    # A word that also comes first in the alphabet probably starts a sorted list: one sign is too few.
    sorts_first = len(later) > 1 and word.lower() <= min(map(str.lower, later))
    if signs >= (2 if sorts_first else 1):
        remedy = "put # before it if it is a header, or move it down a line if it is a word"
        table.refuse(table.rows[0].line, f"{word!r} could be a header or a word; {remedy}")
