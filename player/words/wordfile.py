"""Reading a word list as people save it. What is ambiguous is refused, never guessed."""

import re
from collections import Counter
from pathlib import Path

from player.errors import InputError, Report
from player.game.notation import counted
from player.game.spelling import MAX_LENGTH, MIN_LENGTH, fold, is_plain_text, language_of
from player.words.lists import Lists, make_lists
from player.words.textfile import read_text
from player.words.wordjson import is_json, json_entries
from player.words.wordtable import MOST_TITLE_ROWS, Entry, text_entries

MAX_WORDS = 100_000
HUNSPELL_EXTRAS = re.compile(r"\A\d+|[/\t][^\r\n]*")  # the count, and what follows each stem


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
    if source.lower().endswith(".dic"):
        text = HUNSPELL_EXTRAS.sub("", text)
    if length is None:
        _check_count(_least_count(text), source)  # refuse a huge list before the slow work
    entries = (
        json_entries(text, source) if is_json(text, source) else text_entries(text, source, report)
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
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        line = next(line for line, word in entries if len(word) == length)
        raise InputError(
            f"{source}, line {line}: words must have {MIN_LENGTH} to {MAX_LENGTH} letters, not {length}; "
            "--length N picks those of N letters"
        )
    for line, word in entries:
        if len(word) != length:
            raise InputError(
                f"{source}, line {line}: {word[:40]!r} has {counted(len(word), 'letter')}, "
                f"but most words have {length}; correct it, put # before a title, "
                f"or give --length {length} to keep only plain lower-case words of that length"
            )
        if not is_plain_text(word):
            raise InputError(
                f"{source}, line {line}: {word!r} holds a space, separator or control character; remove it"
            )
        if word.startswith("#"):
            raise InputError(
                f"{source}, line {line}: {word!r} starts with #, which marks a comment; remove it"
            )


def usual_length(words: list[str]) -> int:
    """A tie goes against the first word, which may be a title."""
    lengths = Counter(len(fold(word)) for word in reversed(words))
    return lengths.most_common(1)[0][0] if lengths else 0


def _plain_entries(
    entries: list[Entry], length: int, language: str, source: str, report: Report
) -> list[Entry]:
    """Leave out other lengths, names, abbreviations, and words with apostrophes or hyphens."""
    case_marks_names = any(word.islower() for _, word in entries)
    mostly_letters = 2 * sum(word[:1].isalpha() for _, word in entries) > len(entries)
    sized = [(line, word) for line, word in entries if len(fold(word, language)) == length]
    kept = [
        (line, word)
        for line, word in sized
        if (fold(word, language).isalpha() or not mostly_letters)
        and (word == word.lower() or not case_marks_names)
    ]
    report(
        f"{source}: kept {counted(len(kept), 'word')} and skipped {len(entries) - len(kept):,}: "
        f"{len(entries) - len(sized):,} of other lengths, {len(sized) - len(kept):,} with capitals or punctuation"
    )
    return kept
