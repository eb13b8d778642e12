"""The file in which `update` and `site` keep past answers. docs/daily.md describes its format."""

import contextlib
import datetime
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from player.commands.console import say
from player.errors import InputError
from player.files import check_writable, write_atomically
from player.readers.textfile import numbered_lines, read_text
from player.words.weights import FIRST_DAY, Day

HISTORY_FILE = "history.txt"
VERSION = 1
WORD_LENGTH = 5  # only the real game has a history here
FIRST_LINE = "# wordle-trees history, version "


class Line(NamedTuple):
    """People edit the file, so each line is written back as it was read."""

    text: str
    date: datetime.date | None = None
    word: str = ""  # none in a comment or a blank line

    @property
    def comment(self) -> str:
        return "".join(self.text.partition("#")[1:])


@dataclass
class PastAnswers:
    dated: dict[datetime.date, str] = field(default_factory=dict)
    undated: set[str] = field(default_factory=set)
    lines: list[Line] = field(default_factory=list, compare=False)  # even those that do not count

    @property
    def days(self) -> list[Day]:
        """In order, and then the words that no day has."""
        undated = sorted(self.undated.difference(self.dated.values()))
        return [*map(Day._make, sorted(self.dated.items())), *(Day(None, w) for w in undated)]

    def add(self, date: datetime.date | None, word: str) -> None:
        """Any other word for that day goes, but not a comment beside it."""
        if not date:
            self.undated.add(word)
            return
        self.dated[date] = word
        for old in [line for line in self.lines if line.date == date and line.word != word]:
            place = self.lines.index(old)
            self.lines[place : place + 1] = [Line(old.comment, date)] if old.comment else []


def read_past(path: Path) -> PastAnswers:
    past = PastAnswers()
    first_lines: dict[datetime.date, int] = {}
    for number, text in enumerate(read_text(path).splitlines() if path.exists() else (), 1):
        if version := re.fullmatch(rf"{FIRST_LINE}(\d+)(.*)", text.strip()):
            if version[1] != str(VERSION):
                raise InputError(f"{path}: written by a newer release; upgrade wordle-trees")
            if not version[2]:
                continue
        where = f"{path}, line {number}"
        _, date, word = line = _line(text, where)
        past.lines.append(line)
        if not word:
            continue
        # A word that our list lacks may yet be a true answer, but not one of another length.
        if len(word) != WORD_LENGTH:
            result = f"{date} counts as missing" if date else "it is left out"
            say(f"{where}: the word does not have {WORD_LENGTH} letters, so {result}")
        elif not date:
            past.undated.add(word)
        elif date < FIRST_DAY:
            say(f"{where}: {date} is before the game's first day, so it is left out")
        else:
            if (first := first_lines.setdefault(date, number)) != number:
                say(f"{where}: {date} is also on line {first}; the later counts, so remove one")
            past.dated[date] = word
    return past


def _line(text: str, where: str) -> Line:
    if not (bare := numbered_lines(text)):
        return Line(text)
    *date, word = bare[0][1].lower().split()
    with contextlib.suppress(ValueError):
        if word.isalpha():
            return Line(text, datetime.date.fromisoformat(" ".join(date)) if date else None, word)
    raise InputError(f"{where}: expected YYYY-MM-DD and a word, or a word; mend or remove the line")


def write_past(path: Path, past: PastAnswers) -> None:
    held = {(line.date, line.word) for line in past.lines}
    new = [
        Line(f"{date} {word}" if date else word, date, word)
        for date, word in past.days
        if (date, word) not in held
    ]
    texts = [f"{FIRST_LINE}{VERSION}", *_in_order(past.lines, new)]
    write_atomically(path, "".join(f"{text}\n" for text in texts).encode())


def _in_order(old: list[Line], new: list[Line]) -> list[str]:
    """Days and then words. A comment stays at the top or the bottom, or else above its line."""
    top = list(itertools.takewhile(lambda line: not (line.date or line.word), old))
    groups: list[list[Line]] = [[]]
    for line in old[len(top) :]:
        groups[-1].append(line)
        if line.date or line.word:
            groups.append([])
    bottom = groups.pop()
    groups += [[line] for line in new]
    groups.sort(
        key=lambda group: (0, str(group[-1].date)) if group[-1].date else (1, group[-1].word)
    )
    return [line.text for group in (top, *groups, bottom) for line in group]


@contextlib.contextmanager
def locked_folder(folder: Path) -> Iterator[Path]:
    """One run at a time, so that neither loses what the other adds. A kill releases the lock."""
    check_writable(folder / HISTORY_FILE)
    lock = FileLock(folder / f".{HISTORY_FILE}.lock")  # it is emptied, so its name must be ours
    try:
        lock.acquire(blocking=False)
    except Timeout:
        say("waiting for another update to finish")
        lock.acquire()
    try:
        yield folder
    finally:
        lock.release()
