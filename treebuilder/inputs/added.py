"""The past answers that follow `update --add`: files, words, and a date with its word."""

import datetime
import os
import re
from collections.abc import Sequence
from pathlib import Path

from player.commands.reading import Reading
from player.errors import InputError
from player.words.lists import Lists
from player.words.weights import FIRST_DAY, Day
from treebuilder.inputs.history import read_history


def read_added(operands: Sequence[str], lists: Lists, columns: Sequence[str] = ()) -> list[Day]:
    files = [name for name in operands if os.path.exists(name) and not os.path.isdir(name)]
    reading = Reading(files, columns)
    days: list[Day] = []
    date: datetime.date | None = None  # one that waits for its word
    for operand in operands:
        if not date and operand in files:
            days += read_history(Path(operand), lists, reading.of(operand))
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
    if date < FIRST_DAY:
        raise InputError(f"--add: {date} is before the game's first day, {FIRST_DAY}")
    return date


def _lacks_word(date: datetime.date) -> InputError:
    return InputError(f"--add: {date} has no word after it; write, say, --add {date} plume")
