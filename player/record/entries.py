"""The journal's format: a heading, and then a line of JSON for each game. docs/record.md describes it."""

import codecs
import datetime
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

import orjson

from player.errors import InputError
from player.files import as_utf8
from player.game.luck import TOP_SCORE
from player.game.rules import USUAL_ATTEMPTS, WORDLE, Turn

FORMAT, VERSION = "wordle-journal", 1
HEADING = orjson.dumps({"format": FORMAT, "version": VERSION})
MOST_GUESSES = 999
BETWEEN_VALUES = re.compile(rb"(?<=[}\]])[ \t]*\n\s*(?=[{\[])")  # no JSON string holds a line end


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
    costs: list[float] | None = None  # for each row, the guesses that it lost against the hint

    @property
    def rows(self) -> list[Turn]:
        return list(zip(self.words or (), self.patterns or (), strict=False))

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
    is_junk: bool = False  # damaged, in a file that is not laid out as an export is


def line_for(entry: Entry) -> Line:
    fields = entry._asdict().items()
    return Line(orjson.dumps({k: v for k, v in fields if v is not None or k == "score"}), entry)


def journal_bytes(lines: Iterable[Line]) -> bytes:
    """In order of date, with damaged lines first, where they are easy to find."""
    ordered = sorted(lines, key=lambda line: line.entry.date if line.entry else "")
    return b"".join(text + b"\n" for text in [HEADING, *(line.text for line in ordered)])


def is_journal(content: bytes) -> bool:
    return f'"{FORMAT}"'.encode() in as_utf8(content[:200])


def parse_journal(content: bytes, source: str) -> list[Line]:
    """Each line is read alone, so that one that is damaged costs no other.

    If an editor or `jq` has laid the file out afresh, it is read as a whole instead.
    """
    content = as_utf8(content)
    texts = [text.removeprefix(codecs.BOM_UTF8) for text in content.splitlines()]
    lines = [_line(text, number, source) for number, text in enumerate(texts, 1) if text.strip()]
    if _count_sound(lines) == len(lines):
        return [line for line in lines if line]
    is_indented = any(text[:1].isspace() for text in texts if text.strip())
    is_export = lines[0] is None and not is_indented
    whole = [_line(text, number, source) for number, text in enumerate(_values(texts), 1)]
    if _count_sound(whole) > _count_sound(lines):
        lines = whole
    return [line._replace(is_junk=not (line.entry or is_export)) for line in lines if line]


def _line(text: bytes, number: int, source: str) -> Line | None:
    """None for a heading."""
    text = text.strip()
    fields = _fields(text) or {}
    if fields.get("format") != FORMAT:
        return Line(text, _entry(fields), number)
    version = fields.get("version")
    if type(version) is int and version > VERSION:
        raise InputError(f"{source}: written by a newer release; upgrade wordle-trees")
    may_hold_games = any(isinstance(value, list | dict) for value in fields.values())
    return None if type(version) is int and not may_hold_games else Line(text, None, number)


def _count_sound(lines: Iterable[Line | None]) -> int:
    """Headings and games."""
    return sum(line is None or bool(line.entry) for line in lines)


def _values(texts: list[bytes]) -> list[bytes]:
    """The items of JSON arrays, and objects that span lines, each as one line. Empty unless all is JSON.

    >>> _values([b"{", b' "a": 1', b"}", b"[2,", b"3]"])
    [b'{"a":1}', b'2', b'3']
    """
    try:
        values = orjson.loads(b"[%s]" % BETWEEN_VALUES.sub(b",", b"\n".join(texts)))
        arrays = (value if isinstance(value, list) else [value] for value in values)
        return [orjson.dumps(item) for array in arrays for item in array]
    except (orjson.JSONDecodeError, orjson.JSONEncodeError):  # the latter if it is nested deeply
        return []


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
    return entry._replace(costs=_costs(entry)) if is_sound else None


def _costs(entry: Entry) -> list[float] | None:
    """Faulty ones do not damage a game, since a review can work them out again."""
    costs = entry.costs
    if type(costs) is not list or len(costs) != len(entry.words or ()):
        return None
    return costs if all(type(c) in (int, float) and 0 <= c <= MOST_GUESSES for c in costs) else None


def _is_within(value: object, least: int, most: int) -> bool:
    return value is None or (type(value) is int and least <= value <= most)


def _is_texts(value: object) -> bool:
    return value is None or (type(value) is list and all(type(item) is str for item in value))
