"""The one reader of tables, for lists, weights and histories: which of a text's rows are data."""

import math
import re
import statistics

from player.readers.columns import SAMPLE_ROWS, Table, Test, is_heading, mostly
from player.readers.rows import Row, has_letters, is_number

MOST_TITLE_ROWS = 6
TOTAL = re.compile(r"\W*+((?:grand )?totals?|summe|sum|gesamt)\W++\d[\d\W]*", re.IGNORECASE)
NO_NUMBER = re.compile(r"|-|n/?a|nan|null|none|inf", re.IGNORECASE)
WORD, NUMBER, OTHER = "word", "number", "other"  # the kinds of cell


def keep_data(table: Table, is_word: Test, is_value: Test) -> None:
    """Set apart the titles, the header and any total. A row that is merely wrong stays, to be named."""
    rows, gap = table.rows, table.gap
    if table.header or len(rows) < 2:
        return
    body = rows[min(MOST_TITLE_ROWS, len(rows) // 2) :][:SAMPLE_ROWS]
    shapes = statistics.multimode(_shape(row.cells, is_word) for row in body)
    usual = max(shapes, key=lambda shape: (WORD in shape, NUMBER in shape))
    start = 0
    for place, row in enumerate(rows[: min(MOST_TITLE_ROWS, len(rows) - 1)]):
        names = _aligned(row.cells, usual, gap)
        shape = _shape(names, is_word)
        headings = [name for name in names if is_heading(name) and NUMBER not in shape]
        is_named = any(name.lower() in table.wanted.names for name in filter(has_letters, names))
        if is_named or (headings and (shape != usual or not all(map(is_word, headings)))):
            start = place + 1
            # What follows headings is data, however wrong; but "Past answers" may be a title.
            if gap != " " or NUMBER not in usual:
                break
        elif start == place and _has_title(rows[place:SAMPLE_ROWS], usual, is_word, is_value):
            start += 1
        elif len(usual) == 1 or _shape(row.cells, is_word) == usual:
            break
    header = _aligned(rows[start - 1].cells, usual, gap) if start else []
    # Joined files repeat their header, but a heading alone on a line may be a word.
    data = [row for row in rows[start:] if row.cells != header or len(header) == 1]
    totals = [row for row in data[:1] + data[1:][-1:] if _is_total(row, data, is_word)]
    if lines := ", ".join(str(row.line) for row in rows[:start] + totals):
        table.notes.append(f"skipped as a {'total, ' * bool(totals)}title or header: line {lines}")
    table.header, table.rows = header, [row for row in data if row not in totals]


def _shape(cells: list[str], is_word: Test) -> tuple[str, ...]:
    return tuple(WORD if is_word(cell) else NUMBER if is_number(cell) else OTHER for cell in cells)


def _aligned(names: list[str], usual: tuple[str, ...], gap: str) -> list[str]:
    """A name for each column, or none. R and pandas print no heading over the rows' numbers."""
    names = ["", *names] if usual[0] == NUMBER and len(names) < len(usual) else names
    may_be_wider = gap != " " and len(usual) > 1  # rows may leave off their empty last cells
    return names if len(names) == len(usual) or (may_be_wider and names[len(usual) :]) else []


def _has_title(rows: list[Row], usual: tuple[str, ...], is_word: Test, is_value: Test) -> bool:
    row, *later = rows
    tokens, shape = row.tokens, _shape(row.cells, is_word)
    words = sum(bool(is_word(token)) for token in tokens)
    is_lettered = mostly(has_letters, ["".join(cells) for _, cells in later[len(later) // 2 :]])
    if not words and any(map(has_letters, tokens)) != is_lettered:  # such as pandas' ",0"
        return True
    if shape == usual or set(shape) == {WORD, NUMBER} or any(map(is_value, tokens)):
        return False
    if NUMBER in usual and len(shape) == len(usual):  # a heading stands where a number should
        figures = [row.cell(place) for place, kind in enumerate(usual) if kind == NUMBER]
        lacks_its_number = words and row.cells[0] and all(map(NO_NUMBER.fullmatch, figures))
        return not any(map(is_number, figures)) and not lacks_its_number
    if len(tokens) == 1 and NUMBER not in usual:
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
    others = [cells for line, cells in rows if line != row.line]
    stands_out = match[1].istitle() and not (others and any(map(str.istitle, others[0])))
    if stands_out or not is_word(match[1]):
        return True
    total, *parts = (re.sub(r"\D", "", cells[-1])[:30] or "0" for cells in (row.cells, *others))
    return len(parts) > 1 and math.isclose(int(total), sum(map(int, parts)), rel_tol=1e-3)


def check_first_word(table: Table, words: list[str]) -> None:
    """A heading may pass for a word. Being in alphabetical order outweighs one sign of that."""
    first = table.rows[0].tokens if table.rows and not table.header else []
    if len(words) < 2 or words[0] not in first or words[1] in first or any(map(is_number, first)):
        return
    word, *later = words[:SAMPLE_ROWS]
    case_tells = len(later) > 1 and word.lower() not in later and not table.wanted.capitalised
    is_odd = case_tells and word.istitle() and not any(map(str.istitle, later))
    is_shouted = case_tells and word.isupper() and all(map(str.islower, later))
    signs = is_heading(word) + is_odd + 2 * is_shouted
    if signs > (len(later) > 1 and word.lower() <= min(map(str.lower, later))):
        remedy = "put # before it if it is a header, or move it down a line if it is a word"
        table.refuse(table.rows[0].line, f"{word!r} could be a header or a word; {remedy}")
