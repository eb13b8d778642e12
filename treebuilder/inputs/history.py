"""Reading past answers as people keep them: bare words, or a date and a word among other things."""

import datetime
import re
from pathlib import Path

from dateutil import parser

from player.errors import InputError
from player.words.lists import Lists
from player.words.textfile import numbered_lines, read_text
from player.words.weights import FIRST_DAY, Day
from treebuilder.inputs.records import Field, read_records

MONTH = "(?:{})\\b\\.?".format(
    "|".join(name for names in parser.parserinfo.MONTHS for name in names)
)
DAY, GAP = r"\d{1,2}(?:st|nd|rd|th)?\.?", r"[-/ ,]+"
YEAR = r"(?:\d{4}|\d{2}(?![ ,]+20\d\d\b))"  # in "1 June 20, 2021" the year is not 20
SPACED = re.compile(
    rf"(?<![\w#./-])(?:{MONTH}{GAP}{DAY}{GAP}|{DAY}{GAP}(?:of )?{MONTH}{GAP}|\d\d?\. \d\d?\. )"
    rf"{YEAR}(?![-/.:]?\d)",
    re.IGNORECASE,
)
YEAR_FIRST = r"\d{4}[-/.]\d\d?[-/.]\d\d?|(?:19|20)\d\d[01]\d[0-3]\d"
YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](?:\d{4}|\d\d)")
DATE = Field(
    "date",
    re.compile(r"(print_)?date|datum|fecha", re.IGNORECASE),
    re.compile(
        rf"(?<![\w#])(?:{YEAR_FIRST}|\d\d?[-/.]\d\d?[-/.]{YEAR}|{SPACED.pattern})(?!\d)",
        re.IGNORECASE,
    ),
)
WITHOUT_YEAR = re.compile(rf"\b(?:{MONTH}[ -]{DAY}|{DAY}[ -]{MONTH})(?!\w)", re.IGNORECASE)


def read_history(path: Path, lists: Lists, need_dates: bool) -> list[Day]:
    """The days in the file's order. Where dates are not needed, ambiguous ones are left out."""
    # With its spaces and commas gone, a date is one cell however the file is cut.
    text = SPACED.sub(lambda date: re.sub(r"(?:[-/ ,.]|\bof\b)+", "-", date[0]), read_text(path))
    for number, line in numbered_lines(text):
        rest, found = WITHOUT_YEAR.subn("", line.lower().replace("wordle", ""))
        if found and re.search(r"[^\W\d]{3}", rest) and not DATE.pattern.search(line):
            raise InputError(f"{path}, line {number}: the date has no year; write it as YYYY-MM-DD")
    records = read_records(text, str(path), lists, DATE)
    written = [(where, "".join(DATE.pattern.findall(value)[:1])) for where, _, value in records]
    day_first = _is_day_first(written)
    days = []
    for (where, date), record in zip(written, records, strict=True):
        days.append(Day(_date(date, day_first, where) if date else None, record.word))
        if need_dates and not days[-1].date:
            problem = f"{date} could be day or month first" if date else "no date found"
            raise InputError(f"{where}: {problem}; write dates as YYYY-MM-DD")
    if need_dates and not days:
        raise InputError(f"{path}: no days found")
    return days


def _is_day_first(written: list[tuple[str, str]]) -> bool | None:
    """Whether 01/02/2024 is in February, judged by the whole file. None if nothing tells."""
    numeric = [match for _, date in written if (match := YEAR_LAST.fullmatch(date))]
    starts, ends = {match[1] for match in numeric}, {match[0][-3:] for match in numeric}
    if len(starts) == 1 and int(*starts) > 20 and len(ends) > 1 and not min(ends).isdigit():
        where = next(where for where, date in written if date == numeric[0][0])
        raise InputError(f"{where}: {numeric[0][0]} could be year first; write dates as YYYY-MM-DD")
    return next((int(m[1]) > 12 for m in numeric if max(int(m[1]), int(m[2])) > 12), None)


def _date(written: str, day_first: bool | None, where: str) -> datetime.date | None:
    numeric = YEAR_LAST.fullmatch(written)
    if numeric and day_first is None and int(numeric[1]) != int(numeric[2]):
        return None
    is_plain = re.fullmatch(YEAR_FIRST, written)
    try:
        if numeric and int(numeric[2 if day_first else 1]) > 12:
            raise ValueError("its day and month are the other way round from the other lines")
        date = parser.parse(written, dayfirst=bool(day_first if numeric else not is_plain)).date()
    except (ValueError, OverflowError) as error:
        raise InputError(f"{where}: {written} is not a date: {error}") from error
    if not (is_plain or FIRST_DAY <= date < datetime.date(2100, 1, 1)):
        raise InputError(
            f"{where}: {written} reads as {date}, no day of the game; write dates as YYYY-MM-DD"
        )
    return date
