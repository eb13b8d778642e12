"""What history and weight files share: each row pairs an allowed word with a value."""

import re
from typing import NamedTuple

from player.commands.console import say
from player.errors import InputError
from player.game.spelling import is_lettered
from player.words.lists import Lists
from player.words.wordtable import HEADINGS, Table, find_data, read_rows

TOKEN = re.compile(r'[^\s,;"|]+')
JOINER = re.compile(r"(?<=\d)[:=](?=[^\W\d])|(?<=[^\W\d])[:=](?=\d)")  # as in "cigar:3"
DECORATION = ":'=*()[]."
LABEL = re.compile(r"wordle|answer|word|puzzle|game|(mon|tues?|wednes|thurs?|fri|satur|sun)(day)?")
ANSWER = re.compile("answer|solution", re.IGNORECASE)


class Field(NamedTuple):
    """The value that goes with each word."""

    name: str
    heading: re.Pattern[str]
    pattern: re.Pattern[str]


class Record(NamedTuple):
    where: str
    word: str
    value: str  # as written; empty if there is none


def read_records(text: str, source: str, lists: Lists, field: Field) -> list[Record]:
    allowed, alphabet = frozenset(lists.guesses), lists.alphabet

    def spelt(token: str) -> str:
        word = alphabet.read(token)
        return word if word in allowed else word.strip(DECORATION)

    def is_word(token: str) -> bool:
        return spelt(token) in allowed

    def is_misspelt(token: str) -> bool:
        word = spelt(token)
        is_near = abs(len(word) - lists.length) <= 1
        return is_near and is_lettered(word) and not LABEL.fullmatch(word)

    def read_notes(line: str) -> tuple[list[str], list[str]]:
        """The line's first allowed word among its rivals, and all that looks like a value."""
        word = next((token for token in TOKEN.finditer(line) if is_word(token[0])), None)
        before, after = (line[: word.start()], line[word.end() :]) if word else (line, "")
        values = field.pattern.findall(f"{before}\t{after}")
        early, late = (TOKEN.findall(field.pattern.sub(" ", part)) for part in (before, after))
        # In "cigra today", today is a remark and not the answer.
        rivals = [*filter(is_misspelt, early), *([word[0]] if word else early or [line])]
        return rivals + [t for t in late if is_word(t) or (is_misspelt(t) and not values)], values

    table = find_data(read_rows(text, source), is_word, field.pattern.search, source, say)
    columns = _columns(table, table.columns(is_word, HEADINGS), field)
    gap = " " if table.delimiter == " " else "\t"  # "1 500" is one number only within a cell
    records = []
    for row in table.rows:
        where = f"{source}, line {row.line}"
        if columns and len(row.cells) >= min(3, len(table.header)):
            tokens, values = ([row.cell(place)] for place in columns)
        else:
            tokens, values = read_notes(JOINER.sub(" ", gap.join(row.cells)))
        if unknown := [token for token in tokens if not is_word(token)]:
            raise InputError(f"{where}: {unknown[0][:40]!r} is not an allowed word")
        if len(values) > 1 or (values and len(tokens) > 1):
            rivals = " or ".join((tokens if len(tokens) > 1 else values)[:2])[:80]
            raise InputError(
                f"{where}: cannot tell whether {rivals} is meant; keep only one, quote a number "
                f"that has a comma, or head the columns 'word' and '{field.name}'"
            )
        records += [Record(where, spelt(token), "".join(values)) for token in tokens]
    return records


def _columns(table: Table, words: list[int], field: Field) -> tuple[int, int] | None:
    """Where the words and the values are, or None if the file does not keep to columns."""
    widths = {len(cells) for _, cells in table.rows}
    if table.header and max(widths, default=0) <= len(table.header):
        words = [place for place in words if ANSWER.search(table.header[place])] or words
    elif len(widths) != 1 or min(widths) < 3 or len(table.rows) < 2:
        return None
    words = [place for place in words if len(set(table.column(place))) > 1] or words
    values = [
        place for place in table.columns(field.pattern.search, field.heading) if place not in words
    ]
    if len(words) == 1 and len(values) > 1:  # numbers before the word are a rank or an index
        values = [
            place for place in values if place > words[0] or not _counts_up(table.column(place))
        ]
    if len(words) == 1 and len(values) <= 1:
        return words[0], values[0] if values else max(widths)  # past the end: every value is empty
    return None


def _counts_up(cells: list[str]) -> bool:
    digits = [cell.strip("#.)") for cell in cells]
    return digits in ([str(start + step) for step in range(len(cells))] for start in (0, 1))
