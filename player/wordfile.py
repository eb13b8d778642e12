"""Finding the words in a list as people save it. What is ambiguous is refused, never guessed."""

import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import orjson

from player.errors import InputError
from player.lists import Lists, make_lists
from player.spelling import MAX_LENGTH, MIN_LENGTH, fold, is_plain_text, language_of
from player.textfile import Row, read_text, split_rows

MAX_WORDS = 100_000
MOST_TITLE_ROWS = 6
HEADINGS = re.compile(
    r"((five|5)[ _-]?letters?[ _-]?|valid[ _-]?|allowed[ _-]?)?"
    r"(words?|wordle|answers?|guess(es)?|solutions?|terms?|entry|entries|name|value|text|list|primes?|equations?"
    r"|wort|wörter|mots?|palabras?|parol[ae]|palavras?|woord(en)?|слов[оа]|kelime(ler)?)([ _-]?list)?:?",
    re.IGNORECASE,
)
WORD_BREAK = re.compile(r'[\s,;"]+')

Entry = tuple[int, str]  # a line number and what stands there
Report = Callable[[str], None]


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
    if length is None and text.count("\n") > MAX_WORDS:  # refuse a huge list before the slow work
        _check_count(len(set(text.lower().split("\n", 3 * MAX_WORDS))) - MOST_TITLE_ROWS, source)
    entries = (
        _json_entries(text, source)
        if text.lstrip().startswith("[")
        else _text_entries(text, source, report)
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


def _text_entries(text: str, source: str, report: Report) -> list[Entry]:
    rows = [Row(line, _cells(cells)) for line, cells in split_rows(text, source)]
    body = rows[min(MOST_TITLE_ROWS, len(rows) // 2) :]
    column = _word_column(rows, body, source)
    if column is None:
        rows = [
            Row(line, [word for cell in cells for word in WORD_BREAK.split(cell) if word])
            for line, cells in rows
        ]
    else:
        rows = [
            Row(line, cells[column : column + 1] if any(cells[column:][:1]) else ["", ""])
            for line, cells in rows
        ]
    rows = _without_titles(rows, source, report)
    return [(line, word) for line, words in rows for word in words if word]


def _cells(cells: list[str]) -> list[str]:
    """Where no delimiter was found, spaces part the columns."""
    return cells[0].split() if len(cells) == 1 else cells


def _kind(cell: str) -> tuple[bool, int]:
    return any(map(str.isalpha, cell)), len(fold(cell))


def _word_column(rows: list[Row], body: list[Row], source: str) -> int | None:
    """Which column of a table holds the words, or None if every cell does."""
    sample = [cells for _, cells in body[:500]]
    width = Counter(map(len, sample)).most_common(1)[0][0] if sample else 0
    if width < 2:
        return None
    columns = list(zip(*(cells for cells in sample if len(cells) == width), strict=True))
    kinds = [Counter(map(_kind, column)).most_common(1)[0][0] for column in columns]
    filled = [place for place, (_, length) in enumerate(kinds) if length]
    for _, cells in rows[:MOST_TITLE_ROWS]:
        named = [
            place for place in filled if len(cells) == width and HEADINGS.fullmatch(cells[place])
        ]
        if len(named) == 1 and len(filled) > 1 and list(map(_kind, cells)) != kinds:
            return named[0]
    if len({kinds[place] for place in filled}) <= 1 or len(sample) == 1 and len(rows) == 1:
        return None
    possible = [place for place in filled if MIN_LENGTH <= kinds[place][1] <= MAX_LENGTH]
    lettered = [place for place in possible if kinds[place][0]] or possible
    if len(lettered) == 1:
        return lettered[0]
    if len(lettered) == len(filled):
        return None  # words of mixed lengths, several to a line
    raise InputError(
        f"{source}, line {body[0].line}: cannot tell which column holds the words; head it 'word'"
    )


def _without_titles(rows: list[Row], source: str, report: Report) -> list[Row]:
    rows = [row for row in rows if row.cells]
    for _ in range(MOST_TITLE_ROWS):
        if len(rows) < 2 or not _is_title(rows[0], rows[1:], source):
            break
        report(f"{source}, line {rows[0].line}: skipped as a title or header")
        rows = rows[1:]
    return rows


def _is_title(row: Row, rest: list[Row], source: str) -> bool:
    later = [word for _, words in rest[-500:] for word in words if word]
    length = usual_length(later)
    fitting = sum(len(fold(word)) == length for word in row.cells)
    first, one_a_line = (
        row.cells[0],
        all(len(words) == 1 for _, words in rest[MOST_TITLE_ROWS:] or rest[-1:]),
    )
    is_heading = bool(HEADINGS.fullmatch(first)) and len(row.cells) == 1
    if fitting < len(row.cells):
        if len(row.cells) == 1:
            followed_by_heading = any(
                HEADINGS.fullmatch(words[0]) for _, words in rest[:2] if len(words) == 1
            )
            return (
                is_heading
                or first.endswith(":")
                or " " in first
                or followed_by_heading
                or _kind(first)[0] != _kind(later[-1] if later else "")[0]
            )
        return 2 * fitting <= len(row.cells) or one_a_line and fitting < len(row.cells)
    in_order = all(fold(first) <= fold(word) for word in later) and len(later) > 1
    stands_out = (
        len(later) > 1
        and not first.islower()
        and all(word.islower() for word in later)
        and first.istitle()
    )
    if (is_heading and not in_order) or (stands_out and len(row.cells) == 1 and not in_order):
        raise InputError(
            f"{source}, line {row.line}: {first!r} could be a header or a word; "
            "put # before it if it is a header, or move it down a line if it is a word"
        )
    return False
