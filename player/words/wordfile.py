"""Reading a word list as people save it. What is ambiguous is refused, never guessed."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from player.errors import InputError, Report
from player.game.notation import counted
from player.game.spelling import (
    MAX_LENGTH,
    MIN_LENGTH,
    fold,
    is_lettered,
    is_plain_text,
    language_of,
)
from player.game.tiles import PLAIN, Tiling
from player.words.hunspell import read_stems
from player.words.lists import Lists, make_lists
from player.words.rows import JSON_START
from player.words.suggestions import option_for_lengths, option_for_letters
from player.words.textfile import read_text
from player.words.wordtable import (
    HEADINGS,
    MOST_TITLE_ROWS,
    SAMPLE_ROWS,
    Table,
    find_data,
    has_letters,
    is_number,
    read_rows,
    tokens_of,
)

MAX_WORDS = 100_000
ARRAY_IN_CODE = re.compile(r"""^[^#\n]*(?:[=(:]|export default)\s*[\[{]\s*["']""", re.MULTILINE)

Entry = tuple[int, str]  # a line number and what stands there


class Spelling(NamedTuple):
    """All that the reader knows about letters, before there is an alphabet."""

    language: str = ""  # as `fold` takes it
    tiling: Tiling = PLAIN

    def normal(self, written: str) -> str:
        return fold(written, self.language)

    def length(self, word: str) -> int:
        return len(word if self.tiling == PLAIN else self.tiling.written(word))

    def size(self, written: str) -> int:
        return self.length(self.normal(written))

    def can_fill_a_row(self, written: str) -> bool:
        return MIN_LENGTH <= self.size(written) <= MAX_LENGTH


def read_lists(
    answers: Path, guesses: Path | None, length: int | None, report: Report, tiling: Tiling = PLAIN
) -> Lists:
    answer_words = read_words(answers, length, report, tiling)
    guess_words = read_words(guesses, length, report, tiling) if guesses else answer_words
    lengths = [len(tiling.written(words[0])) for words in (answer_words, guess_words)]
    if lengths[0] != lengths[1]:
        raise InputError(
            f"{answers} has words of {lengths[0]} letters, but {guesses} has words of {lengths[1]}"
        )
    lists = make_lists(answer_words, guess_words, tiling)
    _check_count(len(lists.guesses), f"{answers} and {guesses}")
    if twins := len(answer_words) - len(lists.answers):
        report(f"{answers}: {counted(twins, 'word')} left out for having the same tiles as another")
    if tiling == PLAIN and (note := option_for_letters(lists.alphabet)):
        report(f"{answers}: {note}")
    return lists


def read_words(path: Path, length: int | None, report: Report, tiling: Tiling = PLAIN) -> list[str]:
    """The sorted words of a list. With a `length`, the plain words of that length in a dictionary."""
    if length is not None and not MIN_LENGTH <= length <= MAX_LENGTH:
        raise InputError(f"words must have {MIN_LENGTH} to {MAX_LENGTH} letters, not {length}")
    source = str(path)
    is_hunspell = path.suffix.lower() == ".dic"
    table = Table(["word"], read_stems(path)[0]) if is_hunspell else _table(path, length)
    spelling = Spelling(language_of("".join("".join(cells) for _, cells in table.rows)), tiling)
    entries = _entries(table, spelling, source, report) if table.rows else []
    if length is not None:
        entries = _plain_entries(entries, length, spelling, source, report)
    entries = [(line, spelling.normal(word)) for line, word in entries]
    if not entries:
        raise InputError(f"{source}: no words found" + (f" of {length} letters" if length else ""))
    words = sorted({word for _, word in entries})
    _check_count(len(words), source)
    _check_words(entries, spelling, source)
    return words


def _table(path: Path, length: int | None) -> Table:
    """Source code is refused, since its names, such as `const` and `words`, would pass for words."""
    text = read_text(path)
    if not JSON_START.match(text) and (code := ARRAY_IN_CODE.search(text)):
        line = 1 + text.count("\n", 0, code.start())
        raise InputError(f"{path}, line {line}: this is source code; save just the array")
    if length is None:  # refuse a huge list before the slow work
        lines = {line for line in text[: 20 * MAX_WORDS].lower().splitlines() if "#" not in line}
        _check_count(0 if JSON_START.match(text) else len(lines) - MOST_TITLE_ROWS, str(path))
    return read_rows(text, str(path))


def _entries(table: Table, spelling: Spelling, source: str, report: Report) -> list[Entry]:
    """The cells of the column that holds the words, or every cell if they all do."""
    if len(table.header) == 1:
        return [(line, cells[0]) for line, cells in table.rows]
    sample = table.rows[-SAMPLE_ROWS:][len(table.rows) > 1 :]  # the first may be a title
    sized = [word for row in sample for word in tokens_of(row) if spelling.can_fill_a_row(word)]
    spelt = [word for word in sized if _is_spelt(word)]
    is_one_column = all(len(row.cells) == 1 for row in sample)
    # Words are made of digits or signs only if few rows offer anything else.
    are_spelt = 2 * len(spelt) >= min(len(sized), len(sample))
    usual = usual_length(spelt if are_spelt else sized, spelling)

    def could_be_word(cell: str) -> bool:
        return spelling.can_fill_a_row(cell) and _is_spelt(cell) == are_spelt and " " not in cell

    def is_word(cell: str) -> bool:
        # One column may mix letters and digits, as "e2e4" among "1234".
        is_mixed = is_one_column and not cell.isalpha() and " " not in cell
        return spelling.size(cell) == usual and (is_mixed or could_be_word(cell))

    table = find_data(table, is_word, lambda _: False, source, report)
    filled = table.columns(bool)
    places = table.columns(could_be_word, HEADINGS) or table.columns(_is_spelt)
    is_flat = all(is_word(word) for row in sample for word in tokens_of(row))
    has_names = len(list(filter(None, table.header))) > 1
    if len(places) == 1 and (has_names or (len(filled) > 1 and not is_flat)):
        if not any(map(HEADINGS.fullmatch, table.header)):
            width = max(places + filled) + 1
            report(f"{source}: the words are read from column {places[0] + 1} of {width}")
        return [(row.line, word) for row in table.rows if (word := row.cell(places[0]))]
    if len(filled) > 1 and (has_names or (places != filled and table.rows[1:] and not is_flat)):
        raise InputError(
            f"{source}, line {max(1, table.rows[0].line - has_names)}: cannot tell which column "
            "holds the words; head just that one 'word', or save just the words"
        )
    return [(row.line, word) for row in table.rows for word in tokens_of(row)]


def _is_spelt(cell: str) -> bool:
    return has_letters(cell) and not is_number(cell)


def _check_count(count: int, source: str) -> None:
    if count > MAX_WORDS:
        raise InputError(
            f"{source}: more than the limit of {MAX_WORDS:,} words; --length N keeps only those of N letters"
        )


def _check_words(entries: list[Entry], spelling: Spelling, source: str) -> None:
    words = [word for _, word in entries]
    length = usual_length(words, spelling)

    def remedy(usual: str) -> str:
        return (spelling.tiling == PLAIN and option_for_lengths(words)) or usual

    if not MIN_LENGTH <= length <= MAX_LENGTH:
        line = next(line for line, word in entries if spelling.length(word) == length)
        raise InputError(
            f"{source}, line {line}: words must have {MIN_LENGTH} to {MAX_LENGTH} letters, not {length}; "
            + remedy("--length N picks those of N letters")
        )
    for line, word in entries:
        if spelling.length(word) != length:
            raise InputError(
                f"{source}, line {line}: {word[:40]!r} has {counted(spelling.length(word), 'letter')}, "
                f"but most words have {length}; "
                + remedy(
                    f"correct it, put # before a title, or give --length {length} "
                    "to keep only plain lower-case words of that length"
                )
            )
        if not is_plain_text(word):
            raise InputError(
                f"{source}, line {line}: {word!r} holds a space, separator or control character; remove it"
            )
        if word.startswith("#"):
            raise InputError(
                f"{source}, line {line}: {word!r} starts with #, which marks a comment; remove it"
            )


def usual_length(words: list[str], spelling: Spelling | None = None) -> int:
    """A tie goes against the first word, which may be a title."""
    lengths = Counter(map((spelling or Spelling()).size, reversed(words)))
    return lengths.most_common(1)[0][0] if lengths else 0


def _plain_entries(
    entries: list[Entry], length: int, spelling: Spelling, source: str, report: Report
) -> list[Entry]:
    """Leave out other lengths, names, abbreviations, and words with apostrophes or hyphens."""
    case_marks_names = any(word.islower() for _, word in entries)
    mostly_letters = 2 * sum(word[:1].isalpha() for _, word in entries) > len(entries)
    sized = [(line, word) for line, word in entries if spelling.size(word) == length]
    kept = [
        (line, word)
        for line, word in sized
        if (is_lettered(word) or not mostly_letters)
        and (word == word.lower() or not case_marks_names)
    ]
    report(
        f"{source}: kept {counted(len(kept), 'word')} and skipped {len(entries) - len(kept):,}: "
        f"{len(entries) - len(sized):,} of other lengths, {len(sized) - len(kept):,} with capitals or punctuation"
    )
    return kept
