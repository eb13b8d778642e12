"""Reading a word list, a dictionary, or words to avoid."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from player.errors import InputError
from player.game.notation import counted, few
from player.game.spelling import LENGTHS, fold, is_lettered, language_of
from player.game.tiles import PLAIN, Tiling
from player.readers.columns import check_are_answers, confirm, narrowed, tell, word_column
from player.readers.headings import ANSWERS, NOT_WEIGHTS, ROLES, WEIGHTS, WORDS, means, mentions
from player.readers.hunspell import read_stems
from player.readers.reading import Wanted
from player.readers.rows import cut_into_rows
from player.readers.structured import JSON_START
from player.readers.table import SAMPLE_ROWS, Column, Row, Table, has_letters, is_number, mostly
from player.readers.textfile import read_text
from player.readers.titles import MOST_TITLE_ROWS, check_first_word, without_titles
from player.words.lists import Lists, make_lists
from player.words.suggestions import option_for_lengths
from player.words.validity import MAX_WORDS, Spelling, check_count, flaw_in, usual_length

Entries = dict[str, int]  # each word as written, with its line


class Likeness(NamedTuple):
    """There is no list to look words up in yet, so a word is known by being like most others."""

    spelling: Spelling
    length: int
    are_spelt: bool  # with letters, and not with digits or signs
    may_mix: bool  # one column may hold "e2e4" among "1234"

    def could_be_word(self, cell: str) -> bool:
        is_alike = _is_spelt(cell) == self.are_spelt or (self.may_mix and not cell.isalpha())
        return is_alike and " " not in cell and self.spelling.size(cell) in LENGTHS

    def is_word(self, cell: str) -> bool:
        return self.spelling.size(cell) == self.length and self.could_be_word(cell)


def read_words(path: Path, wanted: Wanted, tiling: Tiling = PLAIN) -> list[str]:
    """The sorted words of a list. Given a length, the plain words of that length in a dictionary."""
    table = _table(path, wanted)
    spelling = Spelling(language_of("".join("".join(row.cells) for row in table.rows)), tiling)
    likeness = _likeness(table, spelling)
    table = _cut_again(without_titles(table, likeness.is_word))
    column = _column(table, likeness) if table.rows else None
    entries = _entries(table, column)
    entries, skipped = _of_length(entries, wanted, spelling) if wanted.length else (entries, "")
    check_first_word(table, list(entries))
    if not (words := list(dict.fromkeys(fold(word, spelling.language) for word in entries))):
        notes = filter(None, [*table.notes, skipped])
        raise InputError("; ".join([f"{path}: no words found", *notes]))
    check_count(len(words), str(path))
    _check_words(table, entries, spelling)
    twins = len(words) - len(make_lists(words, (), tiling).answers)
    left_out = f"left out {twins:,} for having the same tiles as another" if twins else ""
    tell(table, words, {wanted.role: column}, skipped, left_out)
    return sorted(words)


def read_avoided(path: Path, lists: Lists, wanted: Wanted) -> list[str]:
    """One column of a table with headings. Or else every word: a title or a number does no harm."""
    allowed, alphabet = frozenset(lists.allowed), lists.alphabet

    def is_word(cell: str) -> bool:
        return alphabet.read(cell) in allowed

    whole = cut_into_rows(read_text(path), path, wanted)
    words = [word for row in whole.rows for word in row.tokens]
    table = without_titles(whole, is_word)
    likely = [column for column in table.columns if mostly(is_word, column.cells)]
    columns = narrowed(table, likely, is_word, f"{WORDS}|{ANSWERS}")
    if columns and (wanted.names or any(table.header[1:])):
        column = word_column(table, columns, is_word)
        words = column.cells if column else words
        tell(table, words, {"words": column})
    return words


def _table(path: Path, wanted: Wanted) -> Table:
    if path.suffix.lower() == ".dic":
        stems, others, shunned = read_stems(path)
        wanted.shunned.update(shunned)
        skipped = f"skipped {counted(others, 'stem')} that cannot stand alone" if others else ""
        return Table(path, wanted, stems, ["word"], notes=(skipped,))
    text = read_text(path)
    if not wanted.length:  # refuse a huge list before the slow work
        head = text[: 20 * MAX_WORDS].lower()
        lines = [] if JSON_START.match(text) else re.findall(r"(?m)^[^#\r\n]+", head)
        count = max(len(set(lines)), len(set(re.findall(r"[^\W\d_]{3,}", head))))
        check_count(count - MOST_TITLE_ROWS, str(path))
    return cut_into_rows(text, path, wanted)


def _is_spelt(cell: str) -> bool:
    return bool(has_letters(cell)) and not is_number(cell)


def _likeness(table: Table, spelling: Spelling) -> Likeness:
    sample = table.rows[-SAMPLE_ROWS:][len(table.rows) > 1 :]  # the first may be a title
    sized = [word for row in sample for word in row.tokens if spelling.size(word) in LENGTHS]
    spelt = list(filter(_is_spelt, sized))
    # Words are made of digits or signs only if few rows offer anything else.
    are_spelt = 2 * len(spelt) >= min(len(sized), len(sample))
    length = usual_length(spelt if are_spelt else sized, spelling)
    return Likeness(spelling, length, are_spelt, all(len(row.cells) == 1 for row in sample))


def _cut_again(table: Table) -> Table:
    """A few lines may have a second cell, too few for their delimiter to have been noticed."""
    rows = (row if row.cells[1:] else Row(row.line, row.tokens) for row in table.rows)
    return replace(table, rows=list(rows)) if table.gap == " " else table


def _column(table: Table, likeness: Likeness) -> Column | None:
    wanted = table.wanted
    is_wanted = likeness._replace(length=wanted.length or likeness.length).is_word

    def is_likely(cells: list[str]) -> bool:
        if any(is_wanted(word) for cell in cells for word in cell.split()):  # but not as prose
            return mostly(lambda c: " " not in c or all(map(likeness.is_word, c.split())), cells)
        is_filled = 2 * len(cells) >= len(table.rows)
        return not wanted.length and is_filled and mostly(likeness.could_be_word, cells)

    likely = [column for column in table.columns if is_likely(column.cells)]
    holds = bool if wanted.names and not wanted.prefix else likeness.could_be_word
    columns = narrowed(table, likely, holds, f"{WORDS}|{ROLES[wanted.role]}")
    if column := word_column(table, columns or table.columns[:1], likeness.is_word):
        check_are_answers(table, column)
        heads_figures = means(column.label, WEIGHTS) or mentions(column.label, NOT_WEIGHTS)
        if heads_figures and not likeness.are_spelt:
            confirm(table, column, wanted.role, f"{column.label[:40]!r} is no heading of words")
    return column


def _entries(table: Table, column: Column | None) -> Entries:
    if column and table.columns[1:]:
        cells = ((row.cell(column.place).removesuffix(":"), row.line) for row in table.rows)
        return {cell: line for cell, line in cells if cell}
    is_array = len(table.header) == 1 and not table.title  # whose items are never cut
    return {w: row.line for row in table.rows for w in (row.cells if is_array else row.tokens)}


def _of_length(entries: Entries, wanted: Wanted, spelling: Spelling) -> tuple[Entries, str]:
    """Leave out other lengths, names, abbreviations and words with punctuation, and say how many."""
    case_marks_names = any(map(str.islower, entries))
    mostly_letters = 2 * sum(word[0].isalpha() for word in entries) > len(entries)
    sized = [word for word in entries if spelling.size(word) == wanted.length]
    plain = {word for word in sized if is_lettered(word) or not mostly_letters}
    lower = {word for word in plain if word == word.lower() or not case_marks_names}
    nouns = {word for word in plain - lower if word[1:] == word[1:].lower()}
    kept = lower | nouns if wanted.capitalised else lower
    note = (
        f"skipped {len(entries) - len(kept):,}: {len(entries) - len(sized):,} of other lengths, "
        f"{len(sized) - len(kept):,} with capitals or punctuation"
    )
    if nouns - kept:
        note += f"; --capitalised keeps {len(nouns):,} of those ({few(sorted(nouns))})"
    return {word: entries[word] for word in sized if word in kept}, note


def _check_words(table: Table, entries: Entries, spelling: Spelling) -> None:
    length = usual_length(list(entries), spelling)
    for word, line in entries.items():
        if flaw := flaw_in(word, length, spelling):
            words = [fold(word, spelling.language) for word in entries]
            option = spelling.tiling == PLAIN and option_for_lengths(words)
            size = length if length in LENGTHS else "N"
            remedy = f"correct it, put # before a title, or give --length {size} to skip others"
            table.refuse(line, f"{flaw}; {option or remedy}")
