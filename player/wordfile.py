"""Reading a word list as people save it. What is ambiguous is refused, never guessed."""

from collections import Counter
from pathlib import Path

import orjson

from player.errors import InputError
from player.lists import Lists, make_lists
from player.spelling import MAX_LENGTH, MIN_LENGTH, fold, is_plain_text, language_of
from player.textfile import read_text
from player.wordtable import MOST_TITLE_ROWS, Entry, Report, text_entries

MAX_WORDS = 100_000


def read_lists(answers: Path, guesses: Path | None, length: int | None, report: Report) -> Lists:
    answer_words = read_words(answers, length, report)
    guess_words = read_words(guesses, length, report) if guesses else answer_words
    if len(guess_words[0]) != len(answer_words[0]):
        raise InputError(
            f"{answers} has words of {len(answer_words[0])} letters, but {guesses} has words of {len(guess_words[0])}"
        )
    lists = make_lists(answer_words, guess_words)
    _check_count(len(lists.guesses), f"{answers} and {guesses}")
    return lists


def read_words(path: Path, length: int | None, report: Report) -> list[str]:
    return parse_words(read_text(path), str(path), length, report)


def parse_words(text: str, source: str, length: int | None, report: Report) -> list[str]:
    """The sorted words of a list. With a `length`, the plain words of that length in a dictionary."""
    if length is not None and not MIN_LENGTH <= length <= MAX_LENGTH:
        raise InputError(f"words must have {MIN_LENGTH} to {MAX_LENGTH} letters, not {length}")
    if length is None:
        _check_count(_least_count(text), source)  # refuse a huge list before the slow work
    entries = (
        _json_entries(text, source)
        if text.lstrip().startswith("[")
        else text_entries(text, source, report)
    )
    language = language_of(text)
    if length is not None:
        entries = _plain_entries(entries, length, language, source, report)
    entries = [(line, fold(word, language)) for line, word in entries]
    if not entries:
        raise InputError(f"{source}: no words found" + (f" of {length} letters" if length else ""))
    _check_words(entries, source)
    words = sorted({word for _, word in entries})
    _check_count(len(words), source)
    return words


def _least_count(text: str) -> int:
    """How many distinct words a text holds at least, from its lines or, if those are long, its cells."""
    start = text[: 20 * MAX_WORDS].lower()
    has_long_lines = len(start) > 1000 * (1 + start.count("\n") + start.count("\r"))
    pieces = start.replace(",", " ").split() if has_long_lines else start.splitlines()
    return len({piece for piece in pieces if "#" not in piece}) - MOST_TITLE_ROWS


def _check_count(count: int, source: str) -> None:
    if count > MAX_WORDS:
        raise InputError(
            f"{source}: more than the limit of {MAX_WORDS:,} words; --length N keeps only those of N letters"
        )


def _check_words(entries: list[Entry], source: str) -> None:
    length = usual_length([word for _, word in entries])
    for line, word in entries:
        if len(word) != length:
            raise InputError(
                f"{source}, line {line}: {word[:40]!r} has {len(word)} letters, but most words have {length}; "
                f"correct it, put # before a title, or give --length {length} to skip such entries"
            )
        if not is_plain_text(word):
            raise InputError(
                f"{source}, line {line}: {word!r} holds a space, separator or control character; remove it"
            )
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        raise InputError(
            f"{source}, line {entries[0][0]}: words must have {MIN_LENGTH} to {MAX_LENGTH} letters, not {length}"
        )


def usual_length(words: list[str]) -> int:
    lengths = Counter(
        len(fold(word)) for word in reversed(words)
    )  # a tie goes against the first line
    return lengths.most_common(1)[0][0] if lengths else 0


def _plain_entries(
    entries: list[Entry], length: int, language: str, source: str, report: Report
) -> list[Entry]:
    """Leave out other lengths, names, abbreviations, and words with apostrophes or hyphens."""
    case_marks_names = any(word.islower() for _, word in entries)
    mostly_letters = 2 * sum(word[:1].isalpha() for _, word in entries) > len(entries)
    kept = [
        (line, word)
        for line, word in entries
        if len(folded := fold(word, language)) == length
        and (folded.isalpha() or not mostly_letters)
        and (word == word.lower() or not case_marks_names)
    ]
    report(
        f"{source}: kept {len(kept):,} plain words of {length} letters, skipped {len(entries) - len(kept):,} entries"
    )
    return kept


def _json_entries(text: str, source: str) -> list[Entry]:
    try:
        items = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise InputError(f"{source}, line {error.lineno}: not a JSON array: {error.msg}") from error
    entries, offset, line = [], 0, 1
    for item in items:
        if type(item) not in (str, int):
            raise InputError(f"{source}, near line {line}: the JSON array must hold only words")
        found = text.find(str(item), offset, offset + 200)
        if found >= 0:
            line, offset = line + text.count("\n", offset, found), found
        if word := str(item).strip():
            entries.append((line, word))
    return entries
