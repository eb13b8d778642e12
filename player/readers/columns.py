"""Which column is meant: the user says, or a heading does, or we ask."""

import shlex
from collections.abc import Sequence
from itertools import product, zip_longest
from typing import NoReturn

from player.game.notation import counted, few
from player.readers.headings import ANSWERS, PLAYED, means, mentions
from player.readers.table import ALL, SAMPLE_ROWS, Column, Table, Test, is_number, mostly

Chosen = dict[str, Column | None]  # for "answers", "dates" and so on; None is every column


def narrowed(table: Table, likely: list[Column], holds: Test, *headings: str) -> list[Column]:
    """The columns that the user named; else those under the first of these headings; else `likely`."""
    fitting = [column for column in table.columns if any(map(holds, column.cells))]
    named = [column for column in fitting if column.names]
    # A heading outweighs faulty cells, though "Wordle" may head the puzzles' numbers.
    faulty = [column for column in table.columns if not mostly(is_number, column.cells)]
    pools = [named] if named else [fitting] if table.gap == " " else [fitting, faulty]
    for pool, heading in product(pools, headings if table.header[1:] else ()):
        if headed := [column for column in pool if means(column.label, heading)]:
            return headed
    return named or likely


def only(table: Table, columns: list[Column], what: str, or_all: bool = False) -> Column:
    """The one that is left to choose from. If there are more, the user is asked."""
    if len(columns) > 1:
        advice = f" or {_flag(table, ALL)} (every cell)" if or_all else ""
        if not table.header:
            advice += "; if this line holds headings, give one, not a number"
            advice += "; quote a number that has a comma" if what == "weights" else ""
        _ask(table, f"cannot tell which column holds the {what};", columns[:5], advice)
    return columns[0]


def confirm(table: Table, column: Column, what: str, doubt: str) -> None:
    """The only column that could be meant seems to be something else. Ask, unless the user named it."""
    if not column.names:
        _ask(table, f"{doubt}; if these are the {what},", [column])


def _ask(table: Table, question: str, columns: list[Column], advice: str = "") -> NoReturn:
    offers = []
    for column in columns:
        cells = (row.cell(column.place) for row in table.rows if not row.is_secret)
        offers.append(f"{_flag(table, column.label)} ({few(list(filter(None, cells))) or '...'})")
    line = max(1, table.rows[0].line - bool(table.title)) if table.rows else 1
    table.refuse(line, f"{question} give {' or '.join(offers)}{advice}")


def _flag(table: Table, label: str) -> str:
    return f"--column {shlex.quote(table.wanted.prefix + label)}"


def word_column(table: Table, columns: list[Column], is_word: Test) -> Column | None:
    """As `only`, but None if the file is nothing but words, any number to a line."""
    lines = [row.tokens[:SAMPLE_ROWS] for row in table.rows[:SAMPLE_ROWS]]
    is_bare = len({not is_number(word) for line in lines for word in line}) == 1
    may_run_on = len(columns) > 1 and is_bare and not any(table.header[1:])
    if ALL in table.wanted.names or (may_run_on and _words_run_on(lines, is_word)):
        return None
    return only(table, columns, table.wanted.role, or_all=is_bare)


def _words_run_on(lines: list[list[str]], is_word: Test) -> bool:
    """Whether these are one list that wraps, and not a table: all alike, and seldom repeated."""
    words = [word.lower() for line in lines for word in line]
    kinds = [mostly(is_word, list(filter(None, cells))) for cells in zip_longest(*lines)]
    is_list = len(set(kinds)) == 1 and len(set(words)) > 0.8 * len(words)
    if len(kinds) <= 2:  # as likely a table, unless it is in order or its last line is short
        is_wrapped = list(map(len, lines)) == [2] * (len(lines) - 1) + [1]
        is_list &= all(map(is_word, words)) and (is_wrapped or words == sorted(words))
    return is_list or len(lines) == 1


def check_are_answers(table: Table, column: Column) -> None:
    """Ask if they are headed as the words that someone played."""
    # Spaces may have cut a heading such as "starting word" in two, over a date and a word.
    has_numbers = any(mostly(is_number, other.cells) for other in table.columns)
    is_cut = not table.header or (len(table.header) == 2 and has_numbers)
    heading = table.title if table.gap == " " and is_cut else column.label
    is_played = mentions(heading, PLAYED) and not mentions(heading, ANSWERS)
    if is_played and table.wanted.role == "answers":
        confirm(table, column, "answers", f"{heading[:40]!r} is no heading of answers")


def tell(table: Table, words: Sequence[str], chosen: Chosen, *notes: str, unshown: int = 0) -> None:
    """The last step: one line for all that was skipped or chosen."""
    choices = []
    for what, column in chosen.items():
        table.wanted.used.update(column.names if column else [ALL])
        if not column:
            choices.append(f"{what} from every column")
        elif len(table.columns) > 1:
            choices.append(f"{what} from column {column.label} of {len(table.columns)}")
    if said := list(filter(None, [*table.notes, *choices, *notes])):
        read = f"{table.path}: read {counted(len(words) + unshown, 'word')} ({few(words) or '...'})"
        table.wanted.report("; ".join([read, *said]))
