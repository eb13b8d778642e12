"""Where the words are in a text: every cell or one column, below any titles and headings."""

import re
from collections import Counter
from collections.abc import Sequence

from player.errors import InputError, Report
from player.game.spelling import MAX_LENGTH, MIN_LENGTH, fold
from player.words.textfile import Row, split_rows

MOST_TITLE_ROWS = 6
SAMPLE_ROWS = 500
HEADINGS = re.compile(
    r"((five|5)[ _-]?letters?[ _-]?|valid[ _-]?|allowed[ _-]?)?"
    r"(words?|wordle|answers?|guess(es)?|solutions?|terms?|entry|entries|list|primes?|equations?|opener"
    r"|wort|wörter|mots?|palabras?|parol[ae]|palavras?|woord(en)?|слов[оа]|kelime(ler)?)([ _-]?list)?:?",
    re.IGNORECASE,
)
WORD_BREAK = re.compile(r'[\s,;"]+')

Entry = tuple[int, str]  # a line number and what stands there
Kind = tuple[bool, int]  # whether a cell has letters, and its length


def text_entries(text: str, source: str, report: Report) -> list[Entry]:
    # Where no delimiter was found, spaces part the columns.
    rows = [
        Row(line, cells[0].split() if len(cells) == 1 else cells)
        for line, cells in split_rows(text, source)
    ]
    if not rows:
        return []
    kinds = _column_kinds(rows[min(MOST_TITLE_ROWS, len(rows) // 2) :][:SAMPLE_ROWS])
    if heading := _heading(rows, kinds):
        start, column = heading
    else:
        start, column = _title_count(rows, kinds, source), _word_column(rows, kinds, source)
        if column is not None:
            report(f"{source}: the words are read from column {column + 1} of {len(kinds)}")
        elif start and 1 < len(list(filter(None, rows[start - 1].cells))) == len(kinds):
            raise InputError(
                f"{source}, line {rows[start - 1].line}: cannot tell which column holds the words; "
                "head it 'word', or put # before this line to read them all"
            )
    for row in rows[:start]:
        report(f"{source}, line {row.line}: skipped as a title or header")
    wanted = slice(None) if column is None else slice(column, column + 1)
    return [
        (line, word)
        for line, cells in rows[start:]
        for cell in cells[wanted] or [" ".join(cells)]
        for word in (WORD_BREAK.split(cell) if column is None else [cell])
        if word
    ]


def ambiguous_header(source: str, line: int, word: str) -> InputError:
    return InputError(
        f"{source}, line {line}: {word!r} could be a header or a word; "
        "put # before it if it is a header, or move it down a line if it is a word"
    )


def _kind(cell: str) -> Kind:
    return any(map(str.isalpha, cell)), len(fold(cell))


def _column_kinds(body: Sequence[Row]) -> list[Kind]:
    """What each column usually holds."""
    width = Counter(len(cells) for _, cells in body).most_common(1)[0][0]
    columns = zip(*(cells for _, cells in body if len(cells) == width), strict=True)
    return [Counter(map(_kind, column)).most_common(1)[0][0] for column in columns]


def _is_data(row: Row, kinds: list[Kind]) -> bool:
    """Whether a row looks like those below: all words like theirs, or the same columns."""
    found = [_kind(cell) for cell in row.cells]
    if _is_flat(kinds):
        return {kind for kind in found if kind[1]}.issubset(kinds)
    return [has_letters for has_letters, _ in found] == [has_letters for has_letters, _ in kinds]


def _is_flat(kinds: list[Kind]) -> bool:
    return len({kind for kind in kinds if kind[1]}) <= 1


def _heading(rows: list[Row], kinds: list[Kind]) -> tuple[int, int | None] | None:
    """Where the data starts and which column to read, if a row near the top names that column."""
    for place, row in enumerate(rows[: min(MOST_TITLE_ROWS, len(rows) - 1)]):
        named = [column for column, cell in enumerate(row.cells) if HEADINGS.fullmatch(cell)]
        if (
            len(named) == 1
            and len(row.cells) == len(kinds)
            and list(map(_kind, row.cells)) != kinds
        ):
            return place + 1, named[0] if len(kinds) > 1 else None
        if _is_data(row, kinds):
            break
    return None


def _word_column(rows: list[Row], kinds: list[Kind], source: str) -> int | None:
    """The one column that can hold words, or None if every cell does."""
    possible = [
        place for place, (_, length) in enumerate(kinds) if MIN_LENGTH <= length <= MAX_LENGTH
    ]
    lettered = [place for place in possible if kinds[place][0]] or possible
    if _is_flat(kinds) or len(rows) == 1 or len(lettered) == len(kinds):
        return None
    if len(lettered) != 1:
        raise InputError(
            f"{source}, line {rows[0].line}: cannot tell which column holds the words; head it 'word'"
        )
    return lettered[0]


def _title_count(rows: list[Row], kinds: list[Kind], source: str) -> int:
    count = 0
    while count < min(MOST_TITLE_ROWS, len(rows) - 1) and _is_title(rows[count], kinds):
        count += 1
    first, later = rows[count], [cells[0] for _, cells in rows[count + 1 :][:SAMPLE_ROWS]]
    word = first.cells[0]
    stands_out = word.istitle() and len(later) > 1 and all(map(str.islower, later))
    is_in_order = len(later) > 1 and fold(word) <= min(map(fold, later))
    if (
        len(kinds) == 1
        and later
        and not is_in_order
        and (stands_out or any(map(HEADINGS.fullmatch, first.cells)))
    ):
        raise ambiguous_header(source, first.line, " ".join(first.cells))
    return count


def _is_title(row: Row, kinds: list[Kind]) -> bool:
    """A row that is merely wrong, such as one word of another length, is not taken for a title."""
    if _is_data(row, kinds):
        return False
    if not _is_flat(kinds):
        return not any(cell[:1].isdigit() for cell in row.cells) or len(row.cells) != len(kinds)
    words = [word for cell in row.cells for word in WORD_BREAK.split(cell) if word]
    fitting = sum(_kind(word) in kinds for word in words)
    if len(words) == 1:
        return words[0].endswith(":") or (_kind(words[0])[0] and not kinds[0][0])
    is_prose = len(kinds) == 1 and "," not in "".join(row.cells)
    return fitting < len(words) and (is_prose or 2 * fitting <= len(words))
