"""Reading a user's own weights: a word and a number on each line, however numbers are written."""

import math
import re
from pathlib import Path

from player.errors import InputError
from player.words.lists import Lists
from player.words.textfile import Row, read_text, split_rows
from player.words.weights import SCALE
from treebuilder.inputs.records import without_headers, word_finder

SPACED_THOUSANDS = re.compile(r"(?<=\d)[ '’\u00a0\u202f](?=\d{3}\b)")
NUMBER = re.compile(r"(?<![\w.,+-])[-+−]?(?:\d[\d.,]*|[.,]\d+)(?:[eE][-+]?\d+)?(?!\w)")
EITHER_WAY = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")  # a thousand and more, or one and a bit


def read_weights(path: Path, lists: Lists) -> dict[str, int]:
    """Integer weights for every guess. A word left out, or given 0, gets the least weight."""
    source, find_words = str(path), word_finder(lists)
    text = read_text(path)
    if text.lstrip().startswith("{"):  # a JSON object, one pair to a line or not
        text = re.sub(r"[{}]|,(?=\s*\n)", "", text).replace(",", "\n").replace('":', '" ')
    rows = without_headers(split_rows(text, source), _has_number, find_words, source)
    entries: dict[str, tuple[str, str]] = {}
    for row in rows:
        where = f"{source}, line {row.line}"
        words, unknown = find_words(" ".join(row.cells))
        if not words:
            raise InputError(f"{where}: {(unknown or row.cells)[0][:40]!r} is not an allowed word")
        numbers = _numbers(row, words[0])
        if len(numbers) != 1:
            raise InputError(
                f"{where}: expected {words[0]} and one number; put quotes round a number with a comma"
            )
        if entries.setdefault(words[0], (numbers[0], where))[0] != numbers[0]:
            raise InputError(f"{where}: {words[0]} already has another weight; keep only one")
    point = _decimal_mark(list(entries.values()))
    values = {word: _value(number, point, where) for word, (number, where) in entries.items()}
    if not any(values.values()):
        raise InputError(f"{source}: no word has a positive weight")
    largest = max(values.values())
    total = math.fsum(value / largest for value in values.values())
    return {
        word: max(1, round(values.get(word, 0) / largest / total * SCALE)) for word in lists.guesses
    }


def _has_number(row: Row) -> bool:
    return any(NUMBER.search(cell) for cell in row.cells)


def _numbers(row: Row, word: str) -> list[str]:
    line = "\t".join(row.cells)
    if (
        len(row.cells) == 2
        and re.search(r"\s[-+]?\d+$", row.cells[0])
        and row.cells[1][:1].isdigit()
    ):
        line = ",".join(row.cells)  # "cigar 0,5", where the comma was taken for the delimiter
    return NUMBER.findall(SPACED_THOUSANDS.sub("", line.replace(word, "\t", 1)))


def _decimal_mark(numbers: list[tuple[str, str]]) -> str:
    """Point or comma, judged by the whole file."""
    for number, _ in numbers:
        marks = re.findall("[.,]", number)
        if marks and not EITHER_WAY.fullmatch(number):
            groups_thousands = len(marks) > 1 and len(set(marks)) == 1
            return ".,".replace(marks[-1], "") if groups_thousands else str(marks[-1])
    # Where every number is marked alike, the two readings give the same proportions.
    unmarked = any(not EITHER_WAY.fullmatch(number) and number.strip("0") for number, _ in numbers)
    for number, where in numbers:
        if EITHER_WAY.fullmatch(number):
            if unmarked:
                raise InputError(
                    f"{where}: {number} could be a decimal or thousands; add a 0, or remove the mark"
                )
            return number[-4]
    return "."


def _value(number: str, point: str, where: str) -> float:
    thousands = ".,".replace(point, "")
    plain = re.sub(rf"(?<=\d)\{thousands}(?=\d{{3}}(?!\d))", "", number)
    try:
        value = float("" if thousands in plain else plain.replace(point, ".").replace("−", "-"))
    except ValueError:
        raise InputError(
            f"{where}: {number[:40]} is not a number with the decimal mark '{point}', as on other lines"
        ) from None
    if value < 0 or not math.isfinite(value):
        raise InputError(
            f"{where}: the weight {number[:40]} is {'negative' if value < 0 else 'too large'}"
        )
    return value
