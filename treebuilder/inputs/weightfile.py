"""Reading a user's own weights: a word and a number on each line, however numbers are written."""

import math
import re
from pathlib import Path

from player.errors import InputError
from player.words.lists import Lists
from player.words.textfile import read_text
from treebuilder.inputs.records import Field, read_records

UNITS = {
    "%": 0.01,
    "k": 1e3,
    "thousand": 1e3,
    "m": 1e6,
    "million": 1e6,
    "b": 1e9,
    "bn": 1e9,
    "billion": 1e9,
}
UNIT = "|".join(UNITS)
SPACE = r"[ '’\u00a0\u202f\u2009]"
WEIGHT = Field(
    "weight",
    re.compile(r"(weight|count|freq|prob|score|gewicht|poids|peso)\w*|[np]", re.IGNORECASE),
    # All that clings to a number is taken with it, so that no sign or unit is overlooked.
    re.compile(
        rf"[^\s:=*]*\d(?:{SPACE}\d{{3}}\b|[^\s*])*(?:{SPACE}(?:{UNIT})(?!\w))?", re.IGNORECASE
    ),
)
NUMBER = re.compile(rf"[~$€£]?([-+]?[.,]?\d[\d.,]*(?:e[-+]?\d+)?)({UNIT})?", re.IGNORECASE)
MINUS = re.compile(r"[−–—]|^\((?=.*\)$)")  # accountants write -5 as (5)
EITHER_WAY = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")  # a thousand and more, or one and a bit


def read_weights(path: Path, lists: Lists) -> dict[str, float]:
    """The numbers as written, of allowed words only."""
    records = read_records(read_text(path), str(path), lists, WEIGHT)
    all_bracketed = len(records) > 1 and all(record.value.startswith("(") for record in records)
    numbers = []
    for where, word, written in records:
        bare = re.sub(SPACE, "", written.strip("()") if all_bracketed else written)
        if not (number := NUMBER.fullmatch(MINUS.sub("-", bare).rstrip("),;"))):
            raise InputError(f"{where}: expected {word} and one number, not {written[:40]!r}")
        numbers.append((number[1], UNITS.get((number[2] or "").lower(), 1), where, word))
    point = _decimal_mark([(digits, where) for digits, _, where, _ in numbers])
    values: dict[str, float] = {}
    for digits, unit, where, word in numbers:
        value = _value(digits, unit, point, where)
        if values.setdefault(word, value) != value:
            raise InputError(f"{where}: {word} already has another weight; keep only one")
    return values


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


def _value(number: str, unit: float, point: str, where: str) -> float:
    thousands = ".,".replace(point, "")
    plain = re.sub(rf"(?<=\d)\{thousands}(?=\d{{3}}(?!\d))", "", number)
    try:
        value = unit * float("" if thousands in plain else plain.replace(point, "."))
    except ValueError:
        raise InputError(
            f"{where}: {number[:40]} is not a number with the decimal mark '{point}', as on other lines"
        ) from None
    if value < 0 or not math.isfinite(value):
        raise InputError(
            f"{where}: the weight {number[:40]} is {'negative' if value < 0 else 'too large'}"
        )
    return value
