"""The rows in JSON, in what Python prints, and in source code that holds one array."""

import ast
import contextlib
import itertools
import json
import re
from pathlib import Path
from typing import Any

from player.errors import InputError
from player.readers.table import MOST_COLUMNS, Row

MAX_PYTHON_MB = 8  # its parser needs fifty times as much memory
JSON_START = re.compile(r"""\s*(?:\{|\[\s*(?:["'\[\]{]|\d+\s*(?:,|\]\s*\Z)))""")
CODE_COMMENT = re.compile(r"(?m)(?<![^\s,;\[{])(?://|#|```).*|^ */\*(?s:.*?)(?:\*/|\Z)")
STRING = r"""\s*+(?:"[^"\n]*+"|'[^'\n]*+')\s*+"""
ARRAY = re.compile(rf"[\[{{(]((?:{STRING},)++(?:{STRING})?)\s*[\]}})]")
CODE = re.compile(  # a declaration or a tuple; or, within a line's first cell, what opens a list
    rf"(?mi)^ *(?:(?:const|let|var) +\w+ *[:=]|(?:export default|return) *[\[{{])|\A\((?:{STRING},){{2}}"
    r"""|^\t*(?:[^"'\n\t,]|, ){0,200}?(?:[a-z_\]] *:?= *(?:[\[{(]\s*$|`|"{3}|%w|["'].*\.split|\(["'])"""
    r"""|(?:[=(:]|<-)[\w .!<>\[\]&]{0,40}(?:(?<! )\(|\s*[\[{])\s*["'])"""
)


def literal_in(text: str, path: Path) -> str | None:
    """The JSON, or the one array of some source code, on its own lines. None for any other text."""
    if JSON_START.match(bare := re.sub(r"(?m)^(#|//|```).*", "", text)):
        return bare
    bare = CODE_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    if not (code := CODE.search(bare[:100_000])):
        return None
    before, *arrays = ARRAY.split(bare, maxsplit=2)  # each array, and then what follows it
    if len(arrays) != 2 or re.search(r"""[\[{]\s*["']""", before + arrays[1]):
        where = f"{path}, line {1 + bare.count(chr(10), 0, code.start())}"
        raise InputError(f"{where}: this is source code, and no single array; save just the words")
    return "\n" * before.count("\n") + f"[{arrays[0]}]"


def json_rows(text: str, path: Path) -> tuple[list[Row], list[str]]:
    """With the header: the records' keys, an empty one for a plain array, or none for pairs."""
    records = list(map(_record, _items(_parsed(text, path))))
    keys = list(dict.fromkeys(key for record in records[:200] for key in record))
    has_keys = keys[:2] != [0, 1]
    del keys[MOST_COLUMNS:]
    rows, offset, line = [], 0, 1
    for record in records:
        is_long_array = not has_keys and len(record) > len(keys)
        cells = list(map(_cell, record.values() if is_long_array else map(record.get, keys)))
        if (found := text.find(max(cells, key=len, default=""), offset, offset + 500)) >= 0:
            line, offset = line + text.count("\n", offset, found), found
        if len(keys) == 1 and type(record.get(keys[0])) not in (str, int):
            raise InputError(f"{path}, near line {line}: the JSON array must hold only words")
        if any(cells):
            rows.append(Row(line, cells))
    return rows, list(map(str, keys)) if has_keys else []


def _items(value: Any) -> Any:
    """One for each row, however deep in objects they lie."""
    if not isinstance(value, dict):
        return value
    if any(isinstance(value.get(key), str) for key in ("word", "solution", "answer")):
        return [value]
    parts = {key: part for key, part in value.items() if isinstance(part, list | dict)}
    arrays = [part for part in parts.values() if isinstance(part, list)]
    if not parts:  # a value for each word
        return value.items()
    if len(arrays) == 1:
        return arrays[0]
    if all(str(key)[:1].isdigit() for key in parts):  # a record under each date or number
        return [{"": key} | _record(part) for key, part in parts.items()]
    if len(parts) == 1:
        return _items(*parts.values())
    columns = {key: _record(part) for key, part in itertools.islice(parts.items(), MOST_COLUMNS)}
    pairs = (pair for column in columns.values() for pair in column.items())
    if all(str(key).isalpha() and isinstance(cell, int | float) for key, cell in pairs):
        return columns.values()  # records of counts by word, whose keys must not be lost
    rows = itertools.zip_longest(*(column.values() for column in columns.values()))
    return [dict(zip(columns, row, strict=True)) for row in rows]


def _parsed(text: str, path: Path) -> Any:
    """JSON, a JSON record on each line, or what Python prints for a list or a dictionary."""
    try:
        return json.loads(text, object_pairs_hook=_object)
    except (ValueError, RecursionError) as error:
        with contextlib.suppress(ValueError, RecursionError):
            return [json.loads(line) for line in text.splitlines() if line.strip()]
        if len(text) > MAX_PYTHON_MB << 20:
            raise InputError(f"{path}: past {MAX_PYTHON_MB} MB it must be valid JSON") from error
        with contextlib.suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
            return _python_value(ast.parse(text.strip(), mode="eval").body)
        line, why = getattr(error, "lineno", 1), getattr(error, "msg", error)
        raise InputError(f"{path}, line {line}: not valid JSON: {why}") from error


def _python_value(node: Any) -> Any:
    if not isinstance(node, ast.Dict):
        return ast.literal_eval(node)
    keys, values = map(_python_value, node.keys), map(_python_value, node.values)
    return _object(list(zip(keys, values, strict=True)))


def _object(pairs: list[tuple[Any, Any]]) -> Any:
    """If a key repeats, the pairs stay as rows, since a dictionary would keep only the last."""
    return dict(pairs) if len(dict(pairs)) == len(pairs) else pairs


def _record(item: Any) -> dict[Any, Any]:
    is_array = isinstance(item, list | tuple)
    return item if isinstance(item, dict) else dict(enumerate(item if is_array else [item]))


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.17e}"  # the exponent shows that the point does not mark thousands
    return str(value).strip() if isinstance(value, str | int) else ""
