"""The file in which `update` and `site` keep past answers. docs/daily.md describes its format."""

import contextlib
import datetime
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout

from player.commands.console import say
from player.errors import InputError
from player.files import check_writable, write_atomically
from player.readers.textfile import numbered_lines, read_text
from player.words.weights import Day

HISTORY_FILE = "history.txt"
VERSION = 1
WORD_LENGTH = 5  # only the real game has a history here
FIRST_LINE = "# wordle-trees history, version "


@dataclass
class PastAnswers:
    dated: dict[datetime.date, str] = field(default_factory=dict)
    undated: set[str] = field(default_factory=set)

    @property
    def days(self) -> list[Day]:
        """In order, and then the words that no day has."""
        undated = sorted(self.undated.difference(self.dated.values()))
        return [*map(Day._make, sorted(self.dated.items())), *(Day(None, w) for w in undated)]


def read_past(path: Path) -> PastAnswers:
    past = PastAnswers()
    text = read_text(path) if path.exists() else ""
    if (version := re.match(rf"{FIRST_LINE}(\d+)", text)) and version[1] != str(VERSION):
        raise InputError(f"{path}: written by a newer release; upgrade wordle-trees")
    for number, line in numbered_lines(text):
        try:
            *date, word = line.lower().split()
            if not word.isalpha():
                raise ValueError(word)
            day = datetime.date.fromisoformat(" ".join(date)) if date else None
        except ValueError:
            raise InputError(
                f"{path}, line {number}: expected YYYY-MM-DD and a word, or a word; mend or remove the line"
            ) from None
        # A word that our list lacks may yet be a true answer, but not one of another length.
        if len(word) != WORD_LENGTH:
            result = f"{day} counts as missing" if day else "it is left out"
            say(f"{path}, line {number}: the word does not have {WORD_LENGTH} letters, so {result}")
        elif day:
            past.dated[day] = word
        else:
            past.undated.add(word)
    return past


def write_past(path: Path, past: PastAnswers) -> None:
    lines = [
        f"{FIRST_LINE}{VERSION}",
        *(f"{date} {word}" if date else word for date, word in past.days),
    ]
    write_atomically(path, "".join(f"{line}\n" for line in lines).encode())


@contextlib.contextmanager
def locked_folder(folder: Path) -> Iterator[Path]:
    """One run at a time, so that neither loses what the other adds. A kill releases the lock."""
    check_writable(folder / HISTORY_FILE)
    lock = FileLock(folder / "lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        say("waiting for another update to finish")
        lock.acquire()
    try:
        for draft in folder.glob(".*.*.tmp"):  # left by a run that was killed as it wrote
            draft.unlink()
        yield folder
    finally:
        lock.release()
