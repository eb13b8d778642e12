"""Reading past answers as people keep them: bare words, or a date and a word among other things."""

import datetime
import re
from pathlib import Path

from dateutil import parser

from player.readers.columns import Table, Wanted
from player.words.lists import Lists
from player.readers.rows import Row, read_rows
from player.readers.textfile import read_text
from player.words.weights import FIRST_DAY, Day
from treebuilder.inputs.records import Field, read_records

MONTH = rf"(?:{'|'.join(name for names in parser.parserinfo.MONTHS for name in names)})\b\.?"
DAY, GAP = r"\d{1,2}(?:st|nd|rd|th)?\.?", r"[-/ ,]+"
YEAR = r"(?:\d{4}|\d{2}(?![ ,]+20\d\d\b))"  # in "1 June 20, 2021" the year is not 20
DAY_AND_MONTH = rf"{MONTH}{GAP}{DAY}{GAP}|{DAY}{GAP}(?:of )?{MONTH}{GAP}|\d\d?\. \d\d?\. "
SPACED = re.compile(rf"(?<![\w#./-])(?:{DAY_AND_MONTH}){YEAR}(?![-/.:]?\d)", re.IGNORECASE)
YEAR_FIRST = r"\d{4}[-/.]\d\d?[-/.]\d\d?|(?:19|20)\d\d[01]\d[0-3]\d"
YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](?:\d{4}|\d\d)")
ANY_DATE = rf"(?<![\w#])(?:{YEAR_FIRST}|\d\d?[-/.]\d\d?[-/.]{YEAR}|{SPACED.pattern})(?!\d)"
DATE = Field("dates", "(print_)?date|datum|fecha", re.compile(ANY_DATE, re.IGNORECASE))
REMEDY = "write dates as YYYY-MM-DD"
WITHOUT_YEAR = re.compile(rf"\b(?:{MONTH}[ -]{DAY}|{DAY}[ -]{MONTH})(?!\w)", re.IGNORECASE)


def read_history(path: Path, lists: Lists, wanted: Wanted, need_dates: bool = False) -> list[Day]:
    """The days in the file's order. Where dates are not needed, ambiguous ones are left out."""
    # With its spaces and commas gone, a date is one cell however the file is cut.
    text = SPACED.sub(lambda date: re.sub(r"(?:[-/ ,.]|\bof\b)+", "-", date[0]), read_text(path))
    table = Table(path, wanted, *read_rows(text, path))
    table.rows = [_with_year(table, row) for row in table.rows]
    records = read_records(table, lists, DATE)
    dates = [(line, "".join(DATE.pattern.findall(value)[:1])) for line, _, value in records]
    days, day_first = [], _is_day_first(table, dates)
    for (line, date), (_, word, _) in zip(dates, records, strict=True):
        days.append(Day(_date(table, line, date, day_first) if date else None, word))
        if need_dates and not days[-1].date:
            problem = f"{date} could be day or month first" if date else "no date found"
            table.refuse(line, f"{problem}; {REMEDY}")
    if (undated := sum(not day.date for day in days)) and table.columns[1:]:
        table.notes.append(f"{undated:,} without a clear date: to give one, {REMEDY}")
    table.tell([lists.alphabet.spelt(day.answer) for day in days])
    return days


def _with_year(table: Table, row: Row) -> Row:
    """A date that lacks its year is the day of the puzzle numbered beside it, if the two agree."""
    line = table.gap.join(row.cells)
    rest, date = WITHOUT_YEAR.sub("", line).lower().replace("wordle", ""), WITHOUT_YEAR.search(line)
    if not date or not re.search(r"[^\W\d]{3}", rest) or DATE.pattern.search(line):
        return row
    numbers = re.findall(r"\b\d{1,4}\b", re.sub(r"\b(\d),(\d{3})\b", r"\1\2", rest))
    days = [FIRST_DAY + datetime.timedelta(int(number)) for number in numbers]
    if not (days := [d for d in days if re.match(rf"(?i)(?=.*{d:%b})\D*0?{d.day}(?!\d)", date[0])]):
        table.refuse(row.line, f"the date has no year; {REMEDY}")
    return Row(row.line, line.replace(date[0], str(days[0])).split(table.gap))


def _is_day_first(table: Table, dates: list[tuple[int, str]]) -> bool | None:
    """Whether 01/02/2024 is in February, judged by the whole file. None if nothing tells."""
    numeric = [match for _, date in dates if (match := YEAR_LAST.fullmatch(date))]
    starts, ends = {match[1] for match in numeric}, {match[0][-3:] for match in numeric}
    if len(starts) == 1 and int(*starts) > 20 and len(ends) > 1 and not min(ends).isdigit():
        line = next(line for line, date in dates if date == numeric[0][0])
        table.refuse(line, f"{numeric[0][0]} could be year first; {REMEDY}")
    return next((int(m[1]) > 12 for m in numeric if max(int(m[1]), int(m[2])) > 12), None)


def _date(table: Table, line: int, written: str, day_first: bool | None) -> datetime.date | None:
    numeric, is_plain = YEAR_LAST.fullmatch(written), re.fullmatch(YEAR_FIRST, written)
    if numeric and day_first is None and int(numeric[1]) != int(numeric[2]):
        return None
    if numeric and int(numeric[2 if day_first else 1]) > 12:
        table.refuse(line, f"{written} has its day and month the other way round from other lines")
    try:
        date = parser.parse(written, dayfirst=bool(day_first if numeric else not is_plain)).date()
    except (ValueError, OverflowError) as error:
        table.refuse(line, f"{written} is not a date: {error}")
    if not (is_plain or FIRST_DAY <= date < datetime.date(2100, 1, 1)):
        table.refuse(line, f"{written} reads as {date}, no day of the game; {REMEDY}")
    return date
