"""What history and weight files share: each row pairs an allowed word with a value."""

import re
from typing import NamedTuple

from player.game.notation import counted, few
from player.game.spelling import is_lettered
from player.readers.columns import ROLES, WORDS, Table, Test, mostly
from player.words.lists import Lists
from player.readers.rows import is_number
from player.readers.wordtable import check_first_word, keep_data

TOKEN = re.compile(r'[^\s,;"|]+')
JOINER = re.compile(r"(?<=\d)[:=](?=[^\W\d])|(?<=[^\W\d])[:=](?=\d)")  # as in "cigar:3"
DECORATION = ":'=*()[]."
LABEL = re.compile(r"wordle|answer|word|puzzle|game|(mon|tues?|wednes|thurs?|fri|satur|sun)(day)?")


class Field(NamedTuple):
    """The value that goes with each word."""

    name: str
    headings: str
    pattern: re.Pattern[str]


def read_records(table: Table, lists: Lists, field: Field) -> list[tuple[int, str, str]]:
    """For each word: its line, the word, and its value as written. Either may be empty."""
    allowed, alphabet = frozenset(lists.guesses), lists.alphabet

    def as_word(token: str) -> str:
        word = alphabet.read(token)
        return next((each for each in (word, word.strip(DECORATION)) if each in allowed), "")

    def is_rival(token: str) -> bool:
        word = alphabet.read(token).strip(DECORATION)
        is_near = abs(len(word) - lists.length) <= 1
        return (is_near or is_wider) and is_lettered(word) and not LABEL.fullmatch(word)

    def read_notes(line: str) -> tuple[list[str], list[str]]:
        """The line's first allowed word among its rivals, and all that looks like a value."""
        word = next((token for token in TOKEN.finditer(line) if as_word(token[0])), None)
        before, after = (line[: word.start()], line[word.end() :]) if word else (line, "")
        values = field.pattern.findall(f"{before}\t{after}")
        early, late = (TOKEN.findall(field.pattern.sub(" ", part)) for part in (before, after))
        # In "cigra today", today is a remark and not the answer.
        rivals = [*filter(is_rival, early), *([word[0]] if word else early or [line])]
        return rivals + [t for t in late if as_word(t) or (is_rival(t) and not values)], values

    keep_data(table, as_word, field.pattern.search)
    check_first_word(table, [row.cells[0] for row in table.rows if len(row.cells) == 1])
    rows = [row for row in table.rows if row.cells != table.header]
    may_skip = table.wanted.role != "answers"  # only weights may go beyond the game
    is_wider = may_skip and not all(any(map(as_word, row.cells)) for row in rows)
    columns = _columns(table, as_word, field, is_wider)
    records, skipped = [], []
    for row in rows:
        last = len(row.cells) - 1  # a row that leaves a cell out has its word among the numbers
        is_short = columns and last < columns[0] and mostly(is_number, table.columns[last])
        if columns and last and not (is_short and as_word(row.cells[last])):
            tokens, values = ([row.cell(place)] for place in columns)
        else:  # "1 500" is one number only within a cell
            tokens, values = read_notes(JOINER.sub(" ", table.gap.join(row.cells)))
        if unknown := [token for token in tokens if not as_word(token)]:
            shown = repr(unknown[0][:40]) if unknown[0] else "an empty cell"
            if not may_skip:
                table.refuse(row.line, f"{shown} is not an allowed word")
            skipped.append(shown)
            tokens, values = [""], values if columns else []  # which may show the decimal mark
        if len(values) > 1 or (values and len(tokens) > 1):
            rivals = " or ".join((tokens if len(tokens) > 1 else values)[:2])[:80]
            remedy = "keep only one, or quote a number that has a comma"
            table.refuse(row.line, f"cannot tell whether {rivals} is meant; {remedy}")
        records += [(row.line, as_word(token), "".join(values)) for token in tokens]
    if skipped:
        table.notes += [f"skipped {counted(len(skipped), 'row')} not in the game ({few(skipped)})"]
    return records


def _columns(table: Table, is_word: Test, field: Field, is_wider: bool) -> tuple[int, int] | None:
    """Where the words and the values are, or None if the file does not keep to columns."""
    find = field.pattern.search
    cells = {at: [row.cell(at) for row in table.rows] for at in range(len(table.columns))}
    words = [at for at in cells if mostly(is_word, cells[at])]
    words = [at for at in cells if any(map(is_word, cells[at]))] if is_wider else words
    words = table.meant(words, is_word, ROLES["answers"], WORDS)
    values = [at for at in cells if mostly(find, cells[at]) and at not in words]
    if words and len(values) > 1:  # numbers that count up before the word are a rank or an index
        values = [at for at in values if at > words[0] or not _counts_up(cells[at])]
    values = [at for at in table.meant(values, find, field.headings) if at not in words] or values
    widths = {len(row.cells) for row in table.rows}
    is_headed = table.header and max(widths, default=0) <= len(table.header)
    is_even = len(widths) == 1 and table.rows[1:] and (min(widths) > 2 or is_wider or words[1:])
    found = (find(table.gap.join(row.cells)) for row in table.rows)
    is_split = table.gap == " " and all(value and " " in value[0] for value in found)  # "3 million"
    if not words or not (is_headed or (is_even and not is_split) or table.wanted.used):
        return None
    is_played = re.search("guess|opener", table.label(words[0]), re.IGNORECASE)
    if table.wanted.role == "answers" and is_played and not table.wanted.used:
        table.only(words, "answers", doubt=True)
    if (word := table.word_column(words, is_word)) is None:
        return None
    return word, table.only(values, field.name) if values else max(widths)  # there, all is empty


def _counts_up(cells: list[str]) -> bool:
    digits = [cell.strip("#.)") for cell in cells[:100]]
    return digits in ([str(start + step) for step in range(len(digits))] for start in (0, 1))
