"""The journal's format: a heading, and then a line of JSON for each game. docs/record.md describes it."""

import codecs
import datetime
from collections.abc import Iterable
from typing import Any, NamedTuple

import orjson

from player.errors import InputError
from player.game.luck import TOP_SCORE
from player.game.rules import USUAL_ATTEMPTS, WORDLE

FORMAT, VERSION = "wordle-journal", 1
HEADING = orjson.dumps({"format": FORMAT, "version": VERSION})
MOST_GUESSES = 999


class Entry(NamedTuple):
    """A finished game. One that came from a share text has no words, and so no review."""

    date: str
    score: int | None  # the guesses that it took; None for a loss
    game: str = WORDLE
    attempts: int = USUAL_ATTEMPTS
    hard: bool = False
    words: list[str] | None = None
    patterns: list[str] | None = None
    answer: str | None = None
    hints: int | None = None  # the guesses that the hints take on the same word
    skill: int | None = None
    luck: int | None = None
    practice: bool | None = None

    @property
    def key(self) -> tuple[str, str]:
        """A journal holds one entry for each."""
        return self.date, self.game

    @property
    def number(self) -> int | None:
        """Of its day, for streaks. Practice games simply follow one another."""
        return None if self.practice else datetime.date.fromisoformat(self.date).toordinal()


class Line(NamedTuple):
    """Its text is written back as it was read, so neither damage nor a later release's fields are lost."""

    text: bytes
    entry: Entry | None  # None if it is damaged
    number: int = 0


def line_for(entry: Entry) -> Line:
    fields = entry._asdict().items()
    return Line(orjson.dumps({k: v for k, v in fields if v is not None or k == "score"}), entry)


def journal_bytes(lines: Iterable[Line]) -> bytes:
    """In order of date, with damaged lines first, where they are easy to find."""
    ordered = sorted(lines, key=lambda line: line.entry.date if line.entry else "")
    return b"".join(text + b"\n" for text in [HEADING, *(line.text for line in ordered)])


def is_journal(content: bytes) -> bool:
    return f'"{FORMAT}"'.encode() in _utf8(content[:200])


def parse_journal(content: bytes, source: str) -> list[Line]:
    """Each line is read alone, so that one that is damaged costs no other."""
    lines = []
    for number, text in enumerate(_utf8(content).splitlines(), 1):
        if not (text := text.removeprefix(codecs.BOM_UTF8).strip()):
            continue
        if (fields := _fields(text)) is None:
            lines.append(Line(text, None, number))
        elif fields.get("format") != FORMAT:
            lines.append(Line(text, _entry(fields), number))
        elif type(version := fields.get("version")) is not int:
            lines.append(Line(text, None, number))
        elif version > VERSION:
            raise InputError(f"{source}: written by a newer release; upgrade wordle-trees")
    return lines


def _utf8(content: bytes) -> bytes:
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return content.decode("utf-16", "replace").encode() if is_utf16 else content


def _fields(text: bytes) -> dict[str, Any] | None:
    """A table library writes a score of 4 as 4.0. In JSON, and so on the page, they are one number."""
    try:
        fields = orjson.loads(text)
    except ValueError:
        return None
    if not isinstance(fields, dict):
        return None
    return {
        name: int(value) if isinstance(value, float) and value.is_integer() else value
        for name, value in fields.items()
    }


def _entry(fields: dict[str, Any]) -> Entry | None:
    try:
        entry = Entry(**{name: fields[name] for name in Entry._fields if name in fields})
        is_date = str(datetime.date.fromisoformat(entry.date)) == entry.date
    except (TypeError, ValueError):
        return None
    is_sound = (
        is_date
        and type(entry.game) is str
        and type(entry.hard) is bool
        and entry.attempts is not None
        and _is_within(entry.attempts, 1, MOST_GUESSES)
        and _is_within(entry.score, 1, entry.attempts)
        and _is_within(entry.hints, 1, MOST_GUESSES)
        and _is_within(entry.skill, 0, TOP_SCORE)
        and _is_within(entry.luck, 0, TOP_SCORE)
        and _is_texts(entry.words)
        and _is_texts(entry.patterns)
        and (entry.answer is None or type(entry.answer) is str)
    )
    return entry if is_sound else None


def _is_within(value: object, least: int, most: int) -> bool:
    return value is None or (type(value) is int and least <= value <= most)


def _is_texts(value: object) -> bool:
    return value is None or (type(value) is list and all(type(item) is str for item in value))
