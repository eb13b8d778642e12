"""What history and weight files share: each row pairs a word with a value."""

import re
from collections.abc import Callable
from typing import NamedTuple

from player.game.spelling import is_lettered
from player.readers.columns import Chosen, check_are_answers, narrowed, only, word_column
from player.readers.headings import ANSWERS, WORDS
from player.readers.table import SAMPLE_ROWS, Column, Row, Table, Test, mostly
from player.readers.titles import check_first_word
from player.words.lists import Lists

TOKEN = re.compile(r'[^\s,;"|]+')
JOINER = re.compile(r"(?<=\d)[:=](?=[^\W\d])|(?<=[^\W\d])[:=](?=\d)")  # as in "cigar:3"
DECORATION = ":'=*()[]."
LABEL = re.compile(r"wordle|answer|word|puzzle|game|(mon|tues?|wednes|thurs?|fri|satur|sun)(day)?")

Lookup = Callable[[str], str]


class Field(NamedTuple):
    """The value that goes with each word."""

    name: str
    headings: str
    pattern: re.Pattern[str]


class Pair(NamedTuple):
    row: Row
    written: str  # where the word should be
    word: str  # empty if that is not an allowed word
    value: str  # as written, or empty


def lookup_in(lists: Lists) -> Lookup:
    """The allowed word that a text spells, even as **CIGAR**, or else an empty one."""
    allowed, alphabet = frozenset(lists.guesses), lists.alphabet

    def as_word(text: str) -> str:
        word = alphabet.read(text)
        return next((each for each in (word, word.strip(DECORATION)) if each in allowed), "")

    return as_word


def read_pairs(table: Table, lists: Lists, field: Field) -> tuple[list[Pair], Chosen]:
    """By the chosen columns; or line by line, as notes, if the table does not keep to any."""
    as_word, alphabet, role = lookup_in(lists), lists.alphabet, table.wanted.role
    # Weights may be those of a whole language, few of whose words are in the game.
    is_wider = role != "answers" and not all(any(map(as_word, row.cells)) for row in table.rows)

    def is_rival(token: str) -> bool:
        word = alphabet.read(token).strip(DECORATION)
        is_near = is_wider or abs(len(word) - lists.length) <= 1
        return is_near and is_lettered(word) and not LABEL.fullmatch(word)

    check_first_word(table, [row.cells[0] for row in table.rows if len(row.cells) == 1])
    chosen = _chosen_columns(table, as_word, field, is_wider)
    word, value, pairs = chosen.get(role), chosen.get(field.name), []
    for row in table.rows:
        if word and row.cells[1:]:
            written = row.cell(word.place)
            pairs += [Pair(row, written, as_word(written), row.cell(value.place) if value else "")]
        else:
            pairs += _in_notes(table, row, as_word, is_rival, field)
    return pairs, chosen


def _chosen_columns(table: Table, as_word: Lookup, field: Field, is_wider: bool) -> Chosen:
    any_words = [column for column in table.columns if any(map(as_word, column.cells))]
    words = any_words if is_wider else filled_with(table, as_word)
    words = narrowed(table, words, as_word, ANSWERS, WORDS)
    if len(words) == 1:
        check_are_answers(table, words[0])
    values = [column for column in filled_with(table, field.pattern.search) if column not in words]
    if words and len(values) > 1:  # numbers that count up before the word are a rank or an index
        values = [c for c in values if c.place > words[0].place or not _counts_up(c.cells)]
    meant = narrowed(table, values, field.pattern.search, field.headings)
    values = [column for column in meant if column not in words] or values
    if not (words and _keeps_to_columns(table, field, is_wider or len(words) > 1)):
        return {field.name: values[0]} if values and values[0].names else {}
    word = word_column(table, words, as_word)
    chosen = {table.wanted.role: word}
    return chosen | {field.name: only(table, values, field.name)} if word and values else chosen


def filled_with(table: Table, test: Test) -> list[Column]:
    """The columns in which most rows pass the test."""
    rows = table.rows[:SAMPLE_ROWS]
    return [c for c in table.columns if mostly(test, [row.cell(c.place) for row in rows])]


def _counts_up(cells: list[str]) -> bool:
    digits = [cell.strip("#.)") for cell in cells[:100]]
    return digits in ([str(start + step) for step in range(len(digits))] for start in (0, 1))


def _keeps_to_columns(table: Table, field: Field, needs_columns: bool) -> bool:
    widths = {len(row.cells) for row in table.rows}
    if max(widths, default=0) <= len(table.header) or any(column.names for column in table.columns):
        return True
    values = ("".join(field.pattern.findall(" ".join(row.cells))) for row in table.rows)
    if table.gap == " " and all(" " in value for value in values):  # as in "3 million"
        return False
    return len(widths) == 1 and len(table.rows) > 1 and (needs_columns or min(widths) > 2)


def _in_notes(table: Table, row: Row, as_word: Lookup, is_rival: Test, field: Field) -> list[Pair]:
    """A line of free text holds one word and its value, or else any number of bare words."""
    line = JOINER.sub(" ", table.gap.join(row.cells))
    word = next((token for token in TOKEN.finditer(line) if as_word(token[0])), None)
    before, after = (line[: word.start()], line[word.end() :]) if word else (line, "")
    values = field.pattern.findall(f"{before}\t{after}")
    early, late = (TOKEN.findall(field.pattern.sub(" ", part)) for part in (before, after))
    # In "cigra today", today is a remark and not the answer.
    tokens = [*filter(is_rival, early), *([word[0]] if word else early or [line])]
    tokens += [token for token in late if as_word(token) or (is_rival(token) and not values)]
    if strangers := [token for token in tokens if not as_word(token)]:
        return [Pair(row, strangers[0], "", "")]
    if len(values) > 1 or (values and len(tokens) > 1):
        rivals = " or ".join((tokens if len(tokens) > 1 else values)[:2])[:80]
        doubt = "which word" if row.is_secret and tokens[1:] else f"whether {rivals}"
        remedy = "keep only one, or quote a number that has a comma"
        table.refuse(row.line, f"cannot tell {doubt} is meant; {remedy}")
    return [Pair(row, token, as_word(token), "".join(values)) for token in tokens]
