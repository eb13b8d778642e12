"""Reading a user's own weights: a word and a number on each line, however numbers are written."""

import math
import re
import unicodedata
from pathlib import Path

from player.game.notation import counted, few
from player.readers.columns import confirm, tell
from player.readers.headings import NOT_WEIGHTS, WEIGHTS, means, mentions
from player.readers.pairs import Field, Pair, filled_with, lookup_in, read_pairs
from player.readers.reading import Wanted
from player.readers.rows import cut_into_rows
from player.readers.table import Column, Table, mostly
from player.readers.textfile import read_text
from player.readers.titles import without_titles
from player.words.lists import Lists

UNITS = {"%": 0.01, "k": 1e3, "m": 1e6, "b": 1e9, "bn": 1e9}
UNITS |= {"thousand": 1e3, "million": 1e6, "billion": 1e9}
UNIT = "|".join(UNITS)
SPACE = r"[ '’\u00a0\u202f\u2009]"
# All that clings to a number is taken with it, so that no sign or unit is overlooked.
WRITTEN = rf"(?<![^\s:=*])[^\s:=*]*\d(?:{SPACE}\d{{3}}\b|[^\s*])*(?:{SPACE}(?:{UNIT})(?!\w))?"
WEIGHT = Field("weights", WEIGHTS, re.compile(WRITTEN, re.IGNORECASE))
NUMBER = re.compile(rf"[~$€£#]?([-+]?[.,]?\d[\d.,]*(?:e[-+]?\d+)?)({UNIT})?", re.IGNORECASE)
MINUS = re.compile(r"[−–—]|^\((?=.*\)$)")  # accountants write -5 as (5)
ORDINAL = re.compile(r"#\d+|\d+[.)]")


def read_weights(path: Path, lists: Lists, wanted: Wanted) -> dict[str, float]:
    """The numbers as written, of allowed words only. Spellings of one word are added up."""
    table = cut_into_rows(read_text(path), path, wanted)
    table = without_titles(table, lookup_in(lists), WEIGHT.pattern.search)
    pairs, chosen = read_pairs(table, lists, WEIGHT)
    numbers = _numbers(table, pairs)
    if columns := filled_with(table, WEIGHT.pattern.search):
        _check_are_weights(table, chosen.get("weights") or columns[0], [n for _, n in numbers])
    weights, spellings = _added_up(table, [(pair, n) for pair, n in numbers if pair.word])
    notes = ["added up the spellings of each word"] if spellings > len(weights) else []
    if others := [repr(pair.written[:40]) for pair in pairs if not pair.word]:
        notes.append(f"skipped {counted(len(others), 'row')} not in the game ({few(others)})")
    tell(table, list(map(lists.alphabet.spelt, weights)), chosen, *notes)
    return weights


def _numbers(table: Table, pairs: list[Pair]) -> list[tuple[Pair, float]]:
    """Read with decimal points and with decimal commas. The way that fits more rows is the file's."""
    ways = [[_number(pair.value, *marks) for pair in pairs] for marks in (".,", ",.")]
    best, other = sorted(ways, key=lambda way: (way.count(None), sum(filter(None, way))))
    # If both fit, that does no harm where every number is marked alike: the proportions are the same.
    shifts = {(a > b) - (a < b) for a, b in zip(best, other, strict=True) if a and b}
    is_unclear = best.count(None) == other.count(None) and len(shifts) > 1
    for pair, number, rival in zip(pairs, best, other, strict=True):
        line, shown = pair.row.line, repr(pair.value[:40]) if pair.value else "an empty cell"
        if pair.word and number is None:
            remedy = "; if it is a row of units, put # before it" if pair is pairs[0] else ""
            remedy = remedy if rival is None else "; other rows have the other decimal mark"
            table.refuse(line, f"expected {pair.word} and one number, not {shown}{remedy}")
        if is_unclear and number and rival and number != rival:
            remedy = "in all such numbers, add a 0 to decimals and take the mark out of thousands"
            table.refuse(line, f"{shown} could be a decimal or thousands; {remedy}")
    return [(pair, number) for pair, number in zip(pairs, best, strict=True) if number is not None]


def _number(written: str, point: str, thousands: str) -> float | None:
    """None if it is no number with these marks."""
    if not (match := NUMBER.fullmatch(MINUS.sub("-", re.sub(SPACE, "", written)).rstrip("),;"))):
        return None
    grouped = rf"[-+]?[1-9]\d{{0,2}}(\{thousands}\d{{3}})+(\{point}\d*)?"
    plain = match[1].replace(thousands, "") if re.fullmatch(grouped, match[1]) else match[1]
    if thousands in plain or plain.count(point) > 1:
        return None
    return float(plain.replace(point, ".")) * UNITS.get((match[2] or "").lower(), 1)


def _added_up(table: Table, numbers: list[tuple[Pair, float]]) -> tuple[dict[str, float], int]:
    """With the number of spellings. Each may have only one weight."""
    weights: dict[str, float] = {}
    spellings: dict[str, float] = {}
    for (row, written, word, value), number in numbers:
        spelling = unicodedata.normalize("NFC", written)
        if spelling not in spellings:
            weights[word] = weights.get(word, 0) + number
        if number < 0 or weights[word] == math.inf:
            table.refuse(row.line, f"{value[:40]} is {'negative' if number < 0 else 'too large'}")
        if spellings.setdefault(spelling, number) != number:
            table.refuse(row.line, f"{spelling} already has another weight; keep only one")
    return weights, len(spellings)


def _check_are_weights(table: Table, column: Column, numbers: list[float]) -> None:
    if means(column.label, WEIGHTS):
        return
    if mostly(ORDINAL.fullmatch, column.cells) or _look_like_ranks(numbers, column.place == 0):
        doubt = "these look like ranks, which would make the top word the least likely: use counts"
        confirm(table, column, "weights", doubt)
    if mentions(column.label, NOT_WEIGHTS):
        confirm(table, column, "weights", f"{column.label[:40]!r} is no heading of weights")


def _look_like_ranks(numbers: list[float], come_first: bool) -> bool:
    """Ranks go 1, 2, 3. They may be out of order, or have gaps where other words were dropped."""
    if not numbers or any(number % 1 for number in numbers):
        return False
    in_place = sum(number == rank for rank, number in enumerate(sorted(numbers), int(min(numbers))))
    are_consecutive = in_place >= 0.8 * len(numbers)  # a few may be tied
    if numbers != sorted(set(numbers)):  # but 5, 4, 3, 2, 1 down the rows are points
        return are_consecutive and len(numbers) >= 5 and numbers != sorted(numbers, reverse=True)
    # A few weights may rise by chance, though less often before their words than after them.
    if come_first:
        return len(numbers) >= (2 if are_consecutive else 4)
    return len(numbers) >= (3 if are_consecutive else 10)
