"""Reading past answers as people keep them: bare words, or lines with a date and perhaps a number."""

import datetime
import re
from pathlib import Path
from typing import NamedTuple

from dateutil import parser

from player.errors import InputError
from player.words.lists import Lists
from player.words.textfile import Row, read_text, split_rows
from treebuilder.inputs.records import without_headers, word_finder

MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
DAY, YEAR, GAP = r"\d{1,2}(?:st|nd|rd|th)?\.?", r"(?:\d{4}|\d{2})", r"[-/ ,]+"
YEAR_LAST = rf"(?P<first>\d{{1,2}})[-/.] ?(?P<second>\d{{1,2}})[-/.] ?{YEAR}"
DATE = re.compile(
    rf"(?<![\w#])(?:(?P<iso>\d{{4}}[-/.]\d{{1,2}}[-/.]\d{{1,2}}|(?:19|20)\d\d[01]\d[0-3]\d)|{YEAR_LAST}"
    rf"|{MONTH}{GAP}{DAY}{GAP}{YEAR}|{DAY}{GAP}(?:of )?{MONTH}{GAP}{YEAR})(?!\d)"
    r"(?:[T ]\d\d?:\d\d[\d:.]*(?: ?[AP]M)?(?:Z|[-+][\d:]+)?)?",
    re.IGNORECASE,
)
WITHOUT_YEAR = re.compile(rf"\b(?:{MONTH}{GAP}{DAY}|{DAY}{GAP}{MONTH})\b.", re.IGNORECASE)
TIME = re.compile(r"[T ]\d\d?:.*")


class Day(NamedTuple):
    date: datetime.date | None
    answer: str


def read_history(path: Path, lists: Lists, need_dates: bool) -> list[Day]:
    """The days in the file's order. Where dates are not needed, ambiguous ones are left out."""
    source, find_words = str(path), word_finder(lists)
    text = read_text(path)
    rows = split_rows(re.sub(r"[\[\]{}]", " ", text) if text.lstrip()[:1] in "[{" else text, source)
    rows = without_headers(rows, lambda row: bool(DATE.search(_line(row))), find_words, source)
    matches = [DATE.search(_line(row)) for row in rows]
    day_first = _is_day_first(rows, matches, source, need_dates)
    days = []
    for row, match in zip(rows, matches, strict=True):
        where = f"{source}, line {row.line}"
        words, unknown = find_words(_line(row).replace(match[0], " ", 1) if match else _line(row))
        if not match and unknown and WITHOUT_YEAR.search(_line(row)):
            raise InputError(f"{where}: the date has no year; write it as YYYY-MM-DD")
        if not words or (unknown and not match):
            raise InputError(
                f"{where}: {(unknown or [_line(row)])[0][:40]!r} is not an allowed word"
            )
        if match and len(words) > 1:
            raise InputError(
                f"{where}: cannot tell whether {words[0]} or {words[1]} is the answer; keep only one"
            )
        if need_dates and not match:
            raise InputError(f"{where}: no date found; write it as YYYY-MM-DD")
        days += [Day(_date(match, day_first, where) if match else None, word) for word in words]
    if need_dates and not days:
        raise InputError(f"{source}: no days found")
    return days


def _line(row: Row) -> str:
    return " ".join(row.cells)


def _is_day_first(
    rows: list[Row], matches: list[re.Match[str] | None], source: str, must_know: bool
) -> bool | None:
    """Whether 01/02/2024 is in February, judged by the whole file. None if nothing tells."""
    numeric = [
        (row, match) for row, match in zip(rows, matches, strict=True) if match and match["first"]
    ]
    for _, match in numeric:
        if int(match["first"]) > 12 or int(match["second"]) > 12:
            return int(match["first"]) > 12
    for row, match in numeric:
        if must_know and int(match["first"]) != int(match["second"]):
            raise InputError(
                f"{source}, line {row.line}: {match[0]} could be day or month first; write dates as YYYY-MM-DD"
            )
    return None


def _date(match: re.Match[str], day_first: bool | None, where: str) -> datetime.date | None:
    if match["first"] and day_first is None and int(match["first"]) != int(match["second"]):
        return None
    try:
        if match["first"] and int(match["second" if day_first else "first"]) > 12:
            raise ValueError("its day and month are the other way round from the other lines")
        return parser.parse(
            TIME.sub("", match[0]), dayfirst=bool(day_first and match["first"])
        ).date()
    except (ValueError, OverflowError) as error:
        raise InputError(f"{where}: {match[0]} is not a date: {error}") from error
