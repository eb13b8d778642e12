"""Reading past answers as people keep them: bare words, or a date and a word among other things."""

import datetime
import re
from dataclasses import replace
from pathlib import Path

from dateutil import parser

from player.game.days import last_day_over_everywhere
from player.readers.columns import confirm, tell
from player.readers.headings import ANSWERS, DATES, NUMBERS, PUZZLES, UNNAMED, WORDS, means
from player.readers.pairs import Field, Pair, lookup_in, read_pairs
from player.readers.reading import Wanted
from player.readers.rows import cut_into_rows
from player.readers.table import Column, Row, Table
from player.readers.textfile import read_text
from player.readers.titles import without_titles
from player.words.lists import Lists
from player.words.weights import FIRST_DAY, Day

MONTH = rf"(?:{'|'.join(name for names in parser.parserinfo.MONTHS for name in names)})\b\.?"
DAY, GAP = r"\d{1,2}(?:st|nd|rd|th)?\.?", r"[-/ ,]+"
YEAR = r"(?:\d{4}|(?<=[-/])\d\d|(?<=\. )\d\d)"  # "1-Mar-26" is a date, but "march,7,30" is not
DAY_AND_MONTH = rf"{MONTH}{GAP}{DAY}{GAP}|{DAY}{GAP}(?:of )?{MONTH}{GAP}|\d\d?\. \d\d?\. "
SPACED = re.compile(rf"(?<![\w#./-])(?:{DAY_AND_MONTH}){YEAR}(?![-/.:]?\d)", re.IGNORECASE)
YEAR_FIRST = r"\d{4}[-/.]\d\d?[-/.]\d\d?|(?:19|20)\d\d[01]\d[0-3]\d"
YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](?:\d{4}|\d\d)")
# With a mistyped year too, so that it is refused and its word does not pass as one without a date.
NUMERIC = r"\d{3,5}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,5}"
ANY_DATE = rf"(?<![\w#])(?:{YEAR_FIRST}|{NUMERIC}|{SPACED.pattern})(?!\d)"
DATE = Field("dates", DATES, re.compile(ANY_DATE, re.IGNORECASE))
REMEDY = "write dates as YYYY-MM-DD"
WITHOUT_YEAR = re.compile(rf"\b(?:{MONTH}[ -]{DAY}|{DAY}[ -]{MONTH})(?!\w)", re.IGNORECASE)
PUZZLE_NUMBER = re.compile(r"(?:wordle ?)?#?(\d,?\d{0,3})[.:]?", re.IGNORECASE)
TODAY = re.compile(r"today\W*", re.IGNORECASE)
DAYS_AHEAD = 60  # the game's server gives out answers some weeks early


def read_history(path: Path, lists: Lists, wanted: Wanted, need_dates: bool = False) -> list[Day]:
    """The days in the file's order. Where dates are not needed, ambiguous ones are left out."""
    # With its spaces and commas gone, a date is one cell however the file is cut.
    text = SPACED.sub(lambda date: re.sub(r"(?:[-/ ,.]|\bof\b)+", "-", date[0]), read_text(path))
    table = cut_into_rows(text, path, wanted)
    table = replace(table, rows=[_with_year(table, row) for row in table.rows])
    table = without_titles(table, lookup_in(lists), DATE.pattern.search)
    table = _dated_by_puzzle_numbers(table) if lists.is_wordle else table
    table = _with_secrets(table)
    pairs, chosen = read_pairs(table, lists, DATE)
    if column := chosen.get("answers"):
        _check_heading(table, column)
    days = _days(table, pairs, need_dates)
    undated = sum(not day.date for day in days) if table.columns[1:] else 0
    note = f"{undated:,} without a clear date: to give one, {REMEDY}" if undated else ""
    shown = list(map(lists.alphabet.spelt, (pair.word for pair in pairs if not pair.row.is_secret)))
    tell(table, shown, chosen, note, unshown=len(days) - len(shown))
    return days


def _with_year(table: Table, row: Row) -> Row:
    """A date that lacks its year is the day of the puzzle numbered beside it, if the two agree."""
    line = table.gap.join(row.cells)
    rest, date = WITHOUT_YEAR.sub("", line).lower().replace("wordle", ""), WITHOUT_YEAR.search(line)
    if not date or not re.search(r"[^\W\d]{3}", rest) or DATE.pattern.search(line):
        return row
    days = _puzzle_days(rest)
    if not (days := [d for d in days if re.match(rf"(?i)(?=.*{d:%b})\D*0?{d.day}(?!\d)", date[0])]):
        table.refuse(row.line, f"the date has no year; {REMEDY}")
    return Row(row.line, line.replace(date[0], str(days[0])).split(table.gap))


def _puzzle_days(text: str) -> list[datetime.date]:
    """The day of each number that could be a puzzle's."""
    numbers = re.findall(r"\b\d{1,4}\b", re.sub(r"\b(\d),(\d{3})\b", r"\1\2", text))
    return [FIRST_DAY + datetime.timedelta(int(number)) for number in numbers]


def _has_dates(table: Table) -> bool:
    return any(DATE.pattern.search("\t".join(row.cells)) for row in table.rows)


def _with_secrets(table: Table) -> Table:
    """Marks the rows that no message may quote. "Today: JUMPY" is one, though it passed for a header."""
    has_dates = _has_dates(table)
    rows = [row._replace(is_secret=_may_be_in_play(row, has_dates)) for row in table.rows]
    is_todays = table.header and TODAY.fullmatch(table.header[0])
    return replace(table, rows=rows, header=() if is_todays else table.header)


def _may_be_in_play(row: Row, has_dates: bool) -> bool:
    """A row without a date may be today's if others have one, or if a number may stand for its day."""
    line = "\t".join(row.cells)
    days = [_parsed(date, way) for date in DATE.pattern.findall(line) for way in (True, False)]
    if days:
        return not all(day and day <= last_day_over_everywhere() for day in days)
    return has_dates or bool(re.search(r"\d", line))


def _dated_by_puzzle_numbers(table: Table) -> Table:
    """In a table without dates, a column of the puzzles' numbers becomes one of dates."""
    columns = list(filter(_holds_puzzle_numbers, table.columns))
    places = [c.place for c in columns if c.names] or [c.place for c in columns]
    if len(places) != 1 or _has_dates(table):
        return table
    rows = [row._replace(cells=row.cells.copy()) for row in table.rows]
    for row in rows:
        for day in _puzzle_days(row.cell(places[0])):
            row.cells[places[0]] = str(day)
    return replace(table, rows=rows, notes=(*table.notes, "dated by the puzzles' numbers"))


def _holds_puzzle_numbers(column: Column) -> bool:
    """Unless we are told so, only a run that starts late does: one from 1 may just count the rows."""
    if not (column.cells and all(map(PUZZLE_NUMBER.fullmatch, column.cells))):
        return False
    numbers = [int(re.sub(r"\D", "", cell)) for cell in column.cells]
    if max(numbers) > (datetime.date.today() - FIRST_DAY).days + DAYS_AHEAD:
        return False
    is_run = len(set(numbers)) == len(numbers) > max(1, (max(numbers) - min(numbers)) / 2)
    is_late_run = is_run and min(numbers) >= 100 and means(column.label, f"{NUMBERS}|{UNNAMED}")
    return bool(column.names) or means(column.label, PUZZLES) or is_late_run


def _check_heading(table: Table, column: Column) -> None:
    """People log their own words too, under any name, so in a table an unknown heading is not enough."""
    is_headed = table.gap != " " and sum(map(bool, table.header)) > 1
    if is_headed and not means(column.label, f"{ANSWERS}|{WORDS}|{UNNAMED}"):
        confirm(table, column, "answers", f"{column.label[:40]!r} is no heading of answers")


def _days(table: Table, pairs: list[Pair], need_dates: bool) -> list[Day]:
    dates = [(pair.row.line, "".join(DATE.pattern.findall(pair.value)[:1])) for pair in pairs]
    days, day_first = [], _is_day_first(table, dates)
    for (line, date), pair in zip(dates, pairs, strict=True):
        if not pair.word:
            shown = "the word" if pair.row.is_secret else repr(pair.written[:40])
            shown = shown if pair.written else "an empty cell"
            table.refuse(line, f"{shown} is not an allowed word")
        days.append(Day(_date(table, line, date, day_first) if date else None, pair.word))
        if need_dates and not days[-1].date:
            problem = f"{date} could be day or month first" if date else "no date found"
            table.refuse(line, f"{problem}; {REMEDY}")
    return days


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
    if not (date := _parsed(written, bool(day_first))):
        table.refuse(line, f"{written} is not a date; {REMEDY}")
    if not (is_plain or FIRST_DAY <= date < datetime.date(2100, 1, 1)):
        table.refuse(line, f"{written} is not a date of the game: it reads as {date}; {REMEDY}")
    return date


def _parsed(written: str, day_first: bool) -> datetime.date | None:
    """None if there is no such day. Only a date such as 1/2/26 leaves the order open."""
    if not YEAR_LAST.fullmatch(written):
        day_first = not re.fullmatch(YEAR_FIRST, written)
    try:
        return parser.parse(written, dayfirst=day_first).date()
    except (ValueError, OverflowError):
        return None
