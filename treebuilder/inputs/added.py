"""The past answers that follow `update --add`: files, words, and a date with its word."""

import datetime
import os
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from player.commands.console import say
from player.errors import InputError
from player.game.notation import listing
from player.readers.history import read_history
from player.readers.reading import Reading
from player.words.lists import Lists
from player.words.weights import FIRST_DAY, Day

MOST_DAYS_NAMED = 5


def read_added(operands: Sequence[str], lists: Lists, columns: Sequence[str] = ()) -> list[Day]:
    files = [name for name in operands if os.path.exists(name) and not os.path.isdir(name)]
    reading = Reading(say, files, columns)
    days: list[Day] = []
    date: datetime.date | None = None  # one that waits for its word
    for operand in operands:
        if not date and operand in files:
            for day in read_history(Path(operand), lists, reading.of(operand)):
                _check_since_first_day(day.date, operand)
                days.append(day)
            continue
        for text in re.split(r"[\s,:=]+", operand.strip()):
            if not re.fullmatch(r"\d[\d./-]*", text):
                where = f"--add: no file is named {operand[:80]!r}, and as words"
                days.append(Day(date, allowed_word(text, lists, "--add" if date else where)))
                date = None
            elif date:
                raise _lacks_word(date)
            else:
                date = _day_of_the_game(text)
    if date:
        raise _lacks_word(date)
    reading.check_all_used()
    _check_one_answer_a_day(days)
    return days


def allowed_word(text: str, lists: Lists, where: str) -> str:
    if (word := text.strip().lower()) not in lists.guesses:
        raise InputError(f"{where}: {text[:80]!r} is not an allowed word")
    return word


def _day_of_the_game(text: str) -> datetime.date:
    try:
        date = datetime.date.fromisoformat(text)
    except ValueError:
        raise InputError(f"--add: {text[:80]} is not a date as YYYY-MM-DD") from None
    _check_since_first_day(date, "--add")
    return date


def _check_since_first_day(date: datetime.date | None, where: str) -> None:
    if date and date < FIRST_DAY:
        raise InputError(f"{where}: {date} is before the game's first day, {FIRST_DAY}")


def _check_one_answer_a_day(days: Sequence[Day]) -> None:
    """The words are not shown, as the day may be today."""
    answers = Counter(str(day.date) for day in set(days) if day.date)
    if double := sorted(date for date, count in answers.items() if count > 1):
        raise InputError(
            f"--add: a day has two answers or more: {listing(double, MOST_DAYS_NAMED, ', ')}. "
            "Which is right? Keep only that one, or correct the date"
        )


def _lacks_word(date: datetime.date) -> InputError:
    return InputError(f"--add: {date} has no word after it; write, say, --add {date} plume")
