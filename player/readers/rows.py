"""Cutting a text into rows of cells, be it delimited, aligned with spaces, JSON or source code."""

import csv
import re
from pathlib import Path
from typing import Any

from player.errors import InputError
from player.readers.reading import Wanted
from player.readers.structured import json_rows, literal_in
from player.readers.table import Row, Table
from player.readers.textfile import numbered_lines

DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")
# A line drawn under a heading, and what pandas and databases print under a table.
RULE = re.compile(r"[-=_+*:| ]{3,}|[(\[]\d+ rows?\b.*|(Name: .*)?dtype: \w+")
QUOTED = re.compile(r"^'([^']+)'$")
BULLET = re.compile(r"^[-*•] +")


def cut_into_rows(text: str, path: Path, wanted: Wanted) -> Table:
    """Only JSON comes with a header. In other files, it is still among the rows."""
    if literal := literal_in(text, path):
        return Table(path, wanted, *json_rows(literal, path))
    lines = numbered_lines(text)
    if any(map(str.isalpha, text[:10_000])):  # or else the words may be made of such signs
        lines = [(at, BULLET.sub("", line)) for at, line in lines if not RULE.fullmatch(line)]
    sample = [DECIMAL_COMMA.sub("", line) if " " in line else line for _, line in lines[:200]]
    common = (mark for mark in "\t;|," if 2 * sum(mark in line for line in sample) >= len(sample))
    delimiter = next(common, " ")
    rows = [
        Row(line, [QUOTED.sub(r"\1", cell.strip()) for cell in cells])
        for line, cells, _ in _csv_rows(lines, delimiter, path)
    ]
    filled = [row for row in rows if "".join(row.cells).strip(",;")]
    return Table(path, wanted, filled, gap=" " if delimiter == " " else "\t")


def _csv_rows(lines: list[tuple[int, str]], delimiter: str, path: Path) -> list[Row]:
    options: dict[str, Any] = {"delimiter": delimiter, "skipinitialspace": True}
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
                raise InputError(f"{path}, line {number}: {error}") from error
    return rows
