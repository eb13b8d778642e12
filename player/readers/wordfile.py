"""Reading a word list as people save it. What is ambiguous is refused, never guessed."""

import re
import statistics
from pathlib import Path
from typing import NamedTuple

from player.errors import InputError
from player.game.notation import counted, few
from player.game.spelling import LENGTHS, fold, is_lettered, is_plain_text, language_of
from player.game.tiles import PLAIN, Tiling
from player.readers.columns import ROLES, SAMPLE_ROWS, WORDS, Table, Wanted, mostly
from player.readers.hunspell import read_stems
from player.words.lists import make_lists
from player.readers.rows import JSON_START, Row, has_letters, is_number, read_rows
from player.words.suggestions import option_for_lengths
from player.readers.textfile import read_text
from player.readers.wordtable import MOST_TITLE_ROWS, check_first_word, keep_data

MAX_WORDS = 100_000


class Spelling(NamedTuple):
    """All that the reader knows about letters, before there is an alphabet."""

    language: str = ""  # as `fold` takes it
    tiling: Tiling = PLAIN

    def size(self, written: str) -> int:
        word = fold(written, self.language)
        return len(word if self.tiling == PLAIN else self.tiling.written(word))


def read_words(path: Path, wanted: Wanted, tiling: Tiling = PLAIN) -> list[str]:
    """The sorted words of a list. Given a length, the plain words of that length in a dictionary."""
    table = _table(path, wanted)
    spelling = Spelling(language_of("".join("".join(cells) for _, cells in table.rows)), tiling)
    entries = {cell: row.line for row in _word_rows(table, spelling) for cell in row.cells if cell}
    if wanted.length:
        entries = _plain_entries(table, entries, spelling)
    check_first_word(table, list(entries))
    if not (words := list(dict.fromkeys(fold(word, spelling.language) for word in entries))):
        raise InputError("; ".join([f"{path}: no words found", *table.notes]))
    check_count(len(words), str(path))
    _check_words(table, entries, spelling)
    if twins := len(words) - len(make_lists(words, (), tiling).answers):
        table.notes.append(f"left out {twins:,} for having the same tiles as another")
    table.tell(words)
    return sorted(words)


def _table(path: Path, wanted: Wanted) -> Table:
    if path.suffix.lower() == ".dic":
        stems, others = read_stems(path)
        notes = [f"skipped {counted(others, 'stem')} that cannot stand alone"] if others else []
        return Table(path, wanted, ["word"], stems, notes=notes)
    text = read_text(path)
    if not wanted.length:  # refuse a huge list before the slow work
        head = text[: 20 * MAX_WORDS].lower()
        lines = [] if JSON_START.match(text) else re.findall(r"(?m)^[^#\r\n]+", head)
        count = max(len(set(lines)), len(set(re.findall(r"[^\W\d_]{3,}", head))))
        check_count(count - MOST_TITLE_ROWS, str(path))
    return Table(path, wanted, *read_rows(text, path))


def _word_rows(table: Table, spelling: Spelling) -> list[Row]:
    """Each row with just its cell in the column of words, or with every cell if they all are."""
    if len(table.header) == 1 or not table.rows:
        table.wanted.used.update(["1", table.label(0).lower()])  # to name it does no harm
        return table.rows
    sample = table.rows[-SAMPLE_ROWS:][len(table.rows) > 1 :]  # the first may be a title
    sized = [word for row in sample for word in row.tokens if spelling.size(word) in LENGTHS]
    spelt = [word for word in sized if has_letters(word) and not is_number(word)]
    is_one_column = all(len(row.cells) == 1 for row in sample)
    # Words are made of digits or signs only if few rows offer anything else.
    are_spelt = 2 * len(spelt) >= min(len(sized), len(sample))
    usual, length = usual_length(spelt if are_spelt else sized, spelling), table.wanted.length

    def could_be_word(cell: str) -> bool:
        # One column may mix letters and digits, as "e2e4" among "1234".
        is_spelt = bool(has_letters(cell)) and not is_number(cell)
        is_alike = is_spelt == are_spelt or (is_one_column and not cell.isalpha())
        return is_alike and " " not in cell and spelling.size(cell) in LENGTHS

    def is_word(cell: str, size: int = usual) -> bool:
        return spelling.size(cell) == size and could_be_word(cell)

    def could_be_meant(cells: list[str]) -> bool:
        if any(is_word(word, length or usual) for cell in cells for word in cell.split()):
            return mostly(lambda cell: " " not in cell or all(map(is_word, cell.split())), cells)
        return not length and 2 * len(cells) >= len(table.rows) and mostly(could_be_word, cells)

    keep_data(table, is_word, lambda _: False)
    if table.gap == " ":  # a few lines may have a second cell, too few to show the delimiter
        table.rows = [row if row.cells[1:] else Row(row.line, row.tokens) for row in table.rows]
    places = [at for at, cells in enumerate(table.columns) if could_be_meant(cells)]
    holds = bool if table.wanted.names and not table.wanted.prefix else could_be_word
    places = table.meant(places, holds, f"{WORDS}|{ROLES.get(table.wanted.role, WORDS)}")
    rows = [row for row in table.rows if length or row.cells != table.header]
    if not table.columns[1:] or (place := table.word_column(places or [0], is_word)) is None:
        return [Row(row.line, row.tokens) for row in rows]
    return [Row(row.line, [row.cell(place).removesuffix(":")]) for row in rows]


def check_count(count: int, source: str) -> None:
    if count > MAX_WORDS:
        raise InputError(f"{source}: past the limit of {MAX_WORDS:,} words; --length N picks some")


def _check_words(table: Table, entries: dict[str, int], spelling: Spelling) -> None:
    length = usual_length(list(entries), spelling)
    rule = f"most words have {length}"
    remedy = f"correct it, put # before a title, or give --length {length} to skip other lengths"
    if length not in LENGTHS:
        rule, remedy = f"words must have {LENGTHS[0]} to {LENGTHS[-1]}", "--length N picks some"
    for word, line in entries.items():
        size = spelling.size(word)
        if (size != length) if length in LENGTHS else (size == length):
            words = [fold(word, spelling.language) for word in entries]
            remedy = (spelling.tiling == PLAIN and option_for_lengths(words)) or remedy
            table.refuse(line, f"{word[:40]!r} has {counted(size, 'letter')}, but {rule}; {remedy}")
        if not is_plain_text(word) or word.startswith("#"):
            flaw = "holds a space, separator or control character, or starts with #"
            table.refuse(line, f"{word!r} {flaw}; remove it")


def usual_length(words: list[str], spelling: Spelling | None = None) -> int:
    """A tie goes against the first word, which may be a title."""
    return statistics.mode([*map((spelling or Spelling()).size, reversed(words))] or [0])


def _plain_entries(table: Table, entries: dict[str, int], spelling: Spelling) -> dict[str, int]:
    """Leave out other lengths, names, abbreviations, and words with apostrophes or hyphens."""
    case_marks_names = any(map(str.islower, entries))
    mostly_letters = 2 * sum(word[0].isalpha() for word in entries) > len(entries)
    sized = [word for word in entries if spelling.size(word) == table.wanted.length]
    plain = {word for word in sized if is_lettered(word) or not mostly_letters}
    lower = {word for word in plain if word == word.lower() or not case_marks_names}
    nouns = {word for word in plain - lower if word[1:] == word[1:].lower()}
    kept = lower | nouns if table.wanted.capitalised else lower
    table.notes.append(
        f"skipped {len(entries) - len(kept):,}: {len(entries) - len(sized):,} of other lengths, "
        f"{len(sized) - len(kept):,} with capitals or punctuation"
    )
    if nouns - kept:
        table.notes.append(f"--capitalised keeps {len(nouns):,} of those ({few(sorted(nouns))})")
    return {word: entries[word] for word in sized if word in kept}
