"""Cutting a text into rows of cells, be it delimited, aligned with spaces, or JSON."""

import ast
import contextlib
import csv
import json
import re
from typing import Any, NamedTuple

from player.errors import InputError
from player.words.textfile import numbered_lines

DELIMITERS = "\t;|,"
DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")
# A line drawn under a heading, and what pandas and databases print under a table.
RULE = re.compile(r"[-=_+*:| ]{3,}|[(\[]\d+ rows?\b.*|(Name: .*)?dtype: \w+")
BULLET = re.compile(r"^[-*•] +")
JSON_START = re.compile(r"""\s*(?:\{|\[\s*(?:["'\[\]{]|\d+\s*(?:,|\]\s*\Z)))""")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""


def text_rows(text: str, source: str) -> tuple[list[Row], str]:
    """The rows, and what parts their cells: the delimiter that most lines use, or else a space."""
    lines = numbered_lines(text)
    if any(map(str.isalpha, text[:10_000])):
        lines = [(at, BULLET.sub("", line)) for at, line in lines if not RULE.fullmatch(line)]
    sample = [DECIMAL_COMMA.sub("", line) if " " in line else line for _, line in lines[:200]]
    used = (mark for mark in DELIMITERS if 2 * sum(mark in line for line in sample) >= len(sample))
    options: dict[str, Any] = {"delimiter": next(used, " "), "skipinitialspace": True}
    rows, done = [], 0
    try:
        reader = csv.reader((f"{line}\n" for _, line in lines), strict=True, **options)
        for cells in reader:
            rows.append(Row(lines[done][0], cells))
            done = reader.line_num
    except csv.Error:  # a stray quote must not swallow the lines below it
        for number, line in lines[done:]:
            try:
                rows.append(Row(number, next(csv.reader([line], **options))))
            except csv.Error as error:
                raise InputError(f"{source}, line {number}: {error}") from error
    rows = [Row(line, [_bare(cell.strip()) for cell in cells]) for line, cells in rows]
    return [row for row in rows if any(cell.strip(",;") for cell in row.cells)], options[
        "delimiter"
    ]


def _bare(cell: str) -> str:
    is_quoted = len(cell) > 2 and cell[0] == cell[-1] == "'" and cell.count("'") == 2
    return cell[1:-1] if is_quoted else cell


def json_rows(text: str, source: str) -> tuple[list[str], list[Row]]:
    """The names of the columns, if any, and the rows: of an array, of records or of pairs."""
    value = _parsed(text, source)
    while isinstance(value, dict):
        parts = {key: part for key, part in value.items() if isinstance(part, list | dict)}
        arrays = [part for part in parts.values() if isinstance(part, list)]
        if not parts:  # one record, or a value for each word
            is_record = any(isinstance(value.get(name), str) for name in ("word", "solution"))
            value = [value] if is_record else list(value.items())
        elif len(arrays) == 1:
            value = arrays[0]
        elif all(str(key)[:1].isdigit() for key in parts):  # a record under each date
            value = [{"": key} | _record(part) for key, part in parts.items()]
        elif len(parts) == 1:
            (value,) = parts.values()
        elif len(set(map(len, parts.values()))) == 1:  # a column under each name
            columns = zip(*(_record(part).values() for part in parts.values()), strict=True)
            value = [dict(zip(parts, row, strict=True)) for row in columns]
        else:
            raise InputError(f"{source}: cannot tell where the words are; save just their array")
    records = list(map(_record, value))
    names = list(dict.fromkeys(name for record in records[:200] for name in record))
    rows, offset, line = [], 0, 1
    for record in records:
        cells = [_cell(record.get(name)) for name in names]
        if (found := text.find(max(cells, key=len, default=""), offset, offset + 500)) >= 0:
            line, offset = line + text.count("\n", offset, found), found
        if len(names) == 1 and type(record.get(names[0])) not in (str, int):
            raise InputError(f"{source}, near line {line}: the JSON array must hold only words")
        rows += [Row(line, cells)] if any(cells) else []
    return [] if names[:2] == [0, 1] else list(map(str, names)), rows


def _parsed(text: str, source: str) -> Any:
    """JSON, a JSON record on each line, or what Python prints for a list or a dictionary."""

    def unique(pairs: list[tuple[str, Any]]) -> Any:
        return dict(pairs) if len(dict(pairs)) == len(pairs) else pairs  # repeats stay, as rows

    try:
        return json.loads(text, object_pairs_hook=unique)
    except (ValueError, RecursionError) as error:
        with contextlib.suppress(ValueError, RecursionError):
            return [json.loads(line) for line in text.splitlines() if line.strip()]
        with contextlib.suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
            return ast.literal_eval(text.strip())
        line, why = getattr(error, "lineno", 1), getattr(error, "msg", error)
        raise InputError(f"{source}, line {line}: not valid JSON: {why}") from error


def _record(item: Any) -> dict[Any, Any]:
    is_array = isinstance(item, list | tuple)
    return item if isinstance(item, dict) else dict(enumerate(item if is_array else [item]))


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.17e}"  # the exponent shows that the point does not mark thousands
    return str(value).strip() if isinstance(value, str | int) else ""
