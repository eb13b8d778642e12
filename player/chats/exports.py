"""The messages of a chat that was exported as JSON or CSV. The twin of page/record/exports.js.

A message's `line` is its place among them, since such a file may be all on one line.
"""

import csv
import io
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import regex

from player.chats.formats import EXPORTS, Export
from player.chats.messages import Message
from player.chats.shares import plain

JSON_START = r'^\s*(?:\[[\s\[\],]*)?\{\s*"'
# What may be a row of headings. A title or Excel's "sep=;" may stand above it.
CSV_HEADINGS = r"^[^\n,;\t\|]*(?<separator>[,;\t\|])[^\n]+"
CSV_TOP = r"^(?:[^\n]{0,500}\n){0,6}"  # where that row may be


def exported_messages(text: str) -> list[Message] | None:
    """None if the text is no export. Faulty JSON raises a ValueError."""
    if regex.match(JSON_START, text):
        return _messages("json", json.loads(text))  # orjson refuses an emoji that was cut in half
    rows = _csv_rows(regex.sub(r"\r+\n?", "\n", text))
    return None if rows is None else _messages("csv", rows)


def _csv_rows(text: str) -> list[dict[str, str]] | None:
    (top,) = regex.findall(CSV_TOP, text)
    for found in regex.finditer(CSV_HEADINGS, top, regex.MULTILINE):
        headings = [each.strip(' "').lower() for each in found[0].split(found["separator"])]
        if any({row.name[0], row.text} <= {*headings} for row in EXPORTS if row.syntax == "csv"):
            csv.field_size_limit(max(len(text), csv.field_size_limit()))
            body = io.StringIO(text[found.end() :])
            rows = csv.reader(body, delimiter=found["separator"], skipinitialspace=True)
            return [dict(zip(headings, row, strict=False)) for row in rows if any(row)]
    return None


def _messages(syntax: str, content: object) -> list[Message]:
    """JSON of a kind that we do not know gives each of its texts, as a message by nobody."""
    for export in (each for each in EXPORTS if each.syntax == syntax):
        records = [record for path in export.messages for record in _at(content, path)]
        records = [each for each in records if isinstance(each, dict) and export.text in each]
        members = {
            key: _name(each, export.listed)
            for each in _at(content, "")
            if (key := _text(each, "id"))
        }
        if any(names := _names(records, export, members)):
            return [
                Message(name, place, plain(_body(record, export)), _text(record, export.sent))
                for place, (name, record) in enumerate(zip(names, records, strict=True), 1)
                if export.forwarded not in record
            ]
    return [Message(None, place, plain(text)) for place, text in enumerate(_texts(content), 1)]


def _at(value: object, path: str) -> Iterator[Any]:
    """
    >>> list(_at({"a": [{"b": 1}, {"b": [2, 3]}, {}]}, "a.b"))
    [1, 2, 3]
    """
    key, _, rest = path.partition(".")
    if isinstance(value, list):
        for item in value:
            yield from _at(item, path)
    elif not key:
        yield value
    elif isinstance(value, dict) and key in value:
        yield from _at(value[key], rest)


def _text(record: object, path: str) -> str:
    return next((each for each in _at(record, path) if path and isinstance(each, str)), "")


def _body(record: object, export: Export) -> str:
    """Telegram cuts a text that has a link or a style into pieces."""
    return "".join(
        piece if isinstance(piece, str) else _text(piece, "text")
        for piece in _at(record, export.text)
        if _text(piece, "type") != "blockquote"
    )


def _name(record: object, paths: Sequence[str]) -> str:
    name = next(filter(None, (_text(record, path) for path in paths)), "")
    return " ".join(plain(name).split())


def _names(records: Sequence[object], export: Export, members: dict[str, str]) -> list[str | None]:
    """Each writer goes by their latest name, or by their id if they have none. Namesakes are numbered."""
    writers, latest = [], dict[str, str]()
    for record in records:
        name = _name(record, export.name)
        writers.append(writer := _text(record, export.writer) or name)
        latest[writer] = name or latest.get(writer) or members.get(writer) or plain(writer)
    seen = Counter[str]()
    for writer, name in latest.items():
        seen[name] += 1
        latest[writer] = f"{name} ({seen[name]})" if name and seen[name] > 1 else name
    return [latest[writer] or None for writer in writers]


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
