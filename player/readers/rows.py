"""Cutting a text into rows of cells, be it delimited, aligned with spaces, JSON or source code."""

import ast
import contextlib
import csv
import itertools
import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from player.errors import InputError
from player.readers.textfile import numbered_lines

DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")
# A line drawn under a heading, and what pandas and databases print under a table.
RULE = re.compile(r"[-=_+*:| ]{3,}|[(\[]\d+ rows?\b.*|(Name: .*)?dtype: \w+")
QUOTED = re.compile(r"^'([^']+)'$")
BULLET = re.compile(r"^[-*•] +")
JSON_START = re.compile(r"""\s*(?:\{|\[\s*(?:["'\[\]{]|\d+\s*(?:,|\]\s*\Z)))""")
WORD_BREAK = re.compile(r'[\s,;"]+')
MAX_PYTHON_MB = 8  # its parser needs fifty times as much memory
CODE_COMMENT = re.compile(r"(?m)(?<![^\s,;\[{])(?://|#|```).*|^ */\*(?s:.*?)(?:\*/|\Z)")
STRING = r"""\s*+(?:"[^"\n]*+"|'[^'\n]*+')\s*+"""
ARRAY = re.compile(rf"[\[{{(]((?:{STRING},)++(?:{STRING})?)\s*[\]}})]")
CODE = re.compile(  # a declaration or a tuple; or, within a line's first cell, what opens a list
    rf"(?mi)^ *(?:(?:const|let|var) +\w+ *[:=]|(?:export default|return) *[\[{{])|\A\((?:{STRING},){{2}}"
    r"""|^\t*(?:[^"'\n\t,]|, ){0,200}?(?:[a-z_\]] *:?= *(?:[\[{(]\s*$|`|"{3}|%w|["'].*\.split|\(["'])"""
    r"""|(?:[=(:]|<-)[\w .!<>\[\]&]{0,40}(?:(?<! )\(|\s*[\[{])\s*["'])"""
)
has_letters = re.compile(r"[^\W\d_]").search
is_number = re.compile(r"\W*+\d|\D*+\d++\D++\d").match  # or a date, which may start with a name


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""

    @property
    def tokens(self) -> list[str]:
        return [token for token in WORD_BREAK.split(" ".join(self.cells)) if token]


def read_rows(text: str, source: Path) -> tuple[list[str], list[Row], str]:
    """The header, which only JSON comes with; the rows; and what parts their cells."""
    if JSON_START.match(bare := re.sub(r"(?m)^(#|//|```).*", "", text)):
        return *json_rows(bare, source), "\t"
    bare = CODE_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    if not (code := CODE.search(bare[:100_000])):
        return [], *text_rows(text, source)
    before, *arrays = ARRAY.split(bare, maxsplit=2)  # each array, and then what follows it
    if len(arrays) != 2 or re.search(r"""[\[{]\s*["']""", before + arrays[1]):
        where = f"{source}, line {1 + bare.count(chr(10), 0, code.start())}"
        raise InputError(f"{where}: this is source code, and no single array; save just the words")
    return *json_rows("\n" * before.count("\n") + f"[{arrays[0]}]", source), "\t"


def text_rows(text: str, source: Path) -> tuple[list[Row], str]:
    """Cut at the delimiter that most lines use, which comes back as a tab; or else at spaces."""
    lines = numbered_lines(text)
    if any(map(str.isalpha, text[:10_000])):
        lines = [(at, BULLET.sub("", line)) for at, line in lines if not RULE.fullmatch(line)]
    sample = [DECIMAL_COMMA.sub("", line) if " " in line else line for _, line in lines[:200]]
    used = (mark for mark in "\t;|," if 2 * sum(mark in line for line in sample) >= len(sample))
    mark, rows, done = next(used, " "), [], 0
    options: dict[str, Any] = {"delimiter": mark, "skipinitialspace": True}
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
    rows = [Row(line, [QUOTED.sub(r"\1", cell.strip()) for cell in cells]) for line, cells in rows]
    return [row for row in rows if "".join(row.cells).strip(",;")], " " if mark == " " else "\t"


def json_rows(text: str, source: Path) -> tuple[list[str], list[Row]]:
    """The names of the columns, if any, and the rows: of an array, of records or of pairs."""
    value = _parsed(text, source)
    while isinstance(value, dict):
        parts = {key: part for key, part in value.items() if isinstance(part, list | dict)}
        arrays = [part for part in parts.values() if isinstance(part, list)]
        is_record = any(isinstance(value.get(name), str) for name in ("word", "solution", "answer"))
        if is_record or not parts:  # one record, or a value for each word
            value = [value] if is_record else list(value.items())
        elif len(arrays) == 1:
            value = arrays[0]
        elif all(str(key)[:1].isdigit() for key in parts):  # a record under each date
            value = [{"": key} | _record(part) for key, part in parts.items()]
        elif len(parts) == 1:
            (value,) = parts.values()
        else:  # a column under each name
            columns = itertools.zip_longest(*(_record(part).values() for part in parts.values()))
            value = [dict(zip(parts, row, strict=True)) for row in columns]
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


def _parsed(text: str, source: Path) -> Any:
    """JSON, a JSON record on each line, or what Python prints for a list or a dictionary."""

    def unique(pairs: list[tuple[str, Any]]) -> Any:
        return dict(pairs) if len(dict(pairs)) == len(pairs) else pairs  # repeats stay, as rows

    try:
        return json.loads(text, object_pairs_hook=unique)
    except (ValueError, RecursionError) as error:
        with contextlib.suppress(ValueError, RecursionError):
            return [json.loads(line) for line in text.splitlines() if line.strip()]
        if len(text) > MAX_PYTHON_MB << 20:
            raise InputError(f"{source}: past {MAX_PYTHON_MB} MB it must be valid JSON") from error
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
