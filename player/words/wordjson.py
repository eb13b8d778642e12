"""Where the words are in JSON: an array, an object's one array, or the keys of a table of numbers."""

import re
from typing import Any

import orjson

from player.errors import InputError
from player.words.wordtable import Entry

ARRAY_IN_CODE = re.compile(r"""^[^#\n]*(?:[=(:]|export default)\s*[\[{]\s*["']""", re.MULTILINE)


def is_json(text: str, source: str) -> bool:
    """Source code is refused, since its names, such as `const` and `words`, would pass for words."""
    if text.lstrip().startswith(("[", "{")):
        return True
    if code := ARRAY_IN_CODE.search(text):
        line = 1 + text.count("\n", 0, code.start())
        raise InputError(f"{source}, line {line}: this is source code; save just the array")
    return False


def json_entries(text: str, source: str) -> list[Entry]:
    try:
        value = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise InputError(f"{source}, line {error.lineno}: not valid JSON: {error.msg}") from error
    entries, offset, line = [], 0, 1
    for item in _items(value, source) if isinstance(value, dict) else value:
        if type(item) not in (str, int):
            raise InputError(f"{source}, near line {line}: the JSON array must hold only words")
        found = text.find(str(item), offset, offset + 200)
        if found >= 0:
            line, offset = line + text.count("\n", offset, found), found
        if word := str(item).strip():
            entries.append((line, word))
    return entries


def _items(fields: dict[str, Any], source: str) -> list[Any]:
    arrays = [value for value in fields.values() if isinstance(value, list)]
    if len(arrays) == 1:
        return arrays[0]
    if all(isinstance(value, int | float) for value in fields.values()):
        return list(fields)
    raise InputError(
        f"{source}, line 1: cannot tell where this JSON object holds the words; save just their array"
    )
