"""Reading a user's own weights: a word and a number on each line, however numbers are written."""

import math
import re
from pathlib import Path

from player.readers.columns import Table, Wanted
from player.words.lists import Lists
from player.readers.rows import read_rows
from player.readers.textfile import read_text
from treebuilder.inputs.records import Field, read_records

UNITS = {"%": 0.01, "k": 1e3, "m": 1e6, "b": 1e9, "bn": 1e9}
UNITS |= {"thousand": 1e3, "million": 1e6, "billion": 1e9}
UNIT = "|".join(UNITS)
SPACE = r"[ '’\u00a0\u202f\u2009]"
# All that clings to a number is taken with it, so that no sign or unit is overlooked.
WRITTEN = rf"(?<![^\s:=*])[^\s:=*]*\d(?:{SPACE}\d{{3}}\b|[^\s*])*(?:{SPACE}(?:{UNIT})(?!\w))?"
NAMES = r"weight|count|freq(uency|uencies|count)?|prob(ability|abilities)?|score|gewicht|poids|peso"
HEADINGS = rf"({NAMES})(s|ing)?[ _]?(total|\(.*\)|per[ _]?\w+)?|[np]"  # perhaps with a unit
WEIGHT = Field("weights", HEADINGS, re.compile(WRITTEN, re.IGNORECASE))
NUMBER = re.compile(rf"[~$€£]?([-+]?[.,]?\d[\d.,]*(?:e[-+]?\d+)?)({UNIT})?", re.IGNORECASE)
MINUS = re.compile(r"[−–—]|^\((?=.*\)$)")  # accountants write -5 as (5)
EITHER_WAY = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")  # a thousand and more, or one and a bit


def read_weights(path: Path, lists: Lists, wanted: Wanted) -> dict[str, float]:
    """The numbers as written, of allowed words only."""
    table = Table(path, wanted, *read_rows(read_text(path), path))
    records = read_records(table, lists, WEIGHT)
    all_bracketed = len(records) > 1 and all(written.startswith("(") for *_, written in records)
    numbers = []
    for line, word, written in records:
        bare = re.sub(SPACE, "", written.strip("()") if all_bracketed else written)
        if number := NUMBER.fullmatch(MINUS.sub("-", bare).rstrip("),;")):
            numbers.append((line, word, number[1], UNITS.get((number[2] or "").lower(), 1)))
        elif word:
            found = repr(written[:40]) if written else "an empty cell"
            remedy = "; if it is a row of units, put # before it" * (line == table.rows[0].line)
            table.refuse(line, f"expected {word} and one number, not {found}{remedy}")
    point, thousands = _marks(table, {digits: line for line, _, digits, _ in numbers})
    values: dict[str, float] = {}
    for line, word, digits, unit in (number for number in numbers if number[1]):
        plain = re.sub(rf"(?<=\d)\{thousands}(?=\d{{3}}(?!\d))", "", digits)
        if thousands in plain or plain.count(point) > 1:
            table.refuse(line, f"{digits[:40]} is not a number with the decimal mark '{point}'")
        value = unit * float(plain.replace(point, "."))
        if not 0 <= value < math.inf:
            table.refuse(line, f"{digits[:40]} is {'negative' if value < 0 else 'too large'}")
        if values.setdefault(word, value) != value:
            table.refuse(line, f"{word} already has another weight; keep only one")
    table.tell(list(map(lists.alphabet.spelt, values)))
    return values


def _marks(table: Table, lines: dict[str, int]) -> tuple[str, str]:
    """The marks of decimals and of thousands, judged by all the numbers. Each comes with its line."""
    for number in lines:
        if (marks := re.findall("[.,]", number)) and not EITHER_WAY.fullmatch(number):
            groups_thousands = len(marks) > 1 and len(set(marks)) == 1
            return (".", ",") if (marks[-1] == ",") == groups_thousands else (",", ".")
    # Where every number is marked alike, the two readings give the same proportions.
    first = next(filter(EITHER_WAY.fullmatch, lines), "")
    if first and any(first[-4] not in number and number.strip("0") for number in lines):
        remedy = "in all such numbers, add a 0 to decimals and take the mark out of thousands"
        table.refuse(lines[first], f"{first} could be a decimal or thousands; {remedy}")
    return (",", ".") if "," in first else (".", ",")
