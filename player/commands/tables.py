"""Rows of figures as a terminal table, CSV, JSON or Markdown. Words always stay text."""

import csv
import itertools
import re
import sys
from collections.abc import Mapping, Sequence

import orjson

from player.commands.console import printable
from player.game.alphabet import Alphabet
from player.game.figures import rounded

FORMATS = ("table", "csv", "json", "markdown")
PIPE_WIDTH = 400
JOINER = "\u200d"  # inside some emoji, and so in people's names
NAME_COLUMNS = ("player", "tree")  # they hold whatever people call themselves
MONTHS = "jan|ene|gen|f[eé][bv]|m[aä]r|a[pbv]r|ma[yig]|mei|j[ua]i?[nl]|giu|lug|a[uog]|se[pt]|o[ckut]t|nov|d[eéi][cz]"
TRUTHS = "true|false|wahr|falsch|vrai|faux|verdadei?ro|vero|falso|waar|onwaar"
# What a spreadsheet takes for a date or a truth value, in English or a common European language.
NOT_TAKEN_AS_TEXT = re.compile(rf"(?i)(?:{MONTHS})[^\W\d]{{0,7}}[\W\d]*\d[\W\d]*|{TRUTHS}")
# Where a formula would start, in a spreadsheet that parts cells by something other than commas.
LATER_FORMULA = re.compile(r'(?<=[;|])(?=[ "]*[=+\-@])|(?<= )(?="*=)')

Rows = Sequence[Mapping[str, object]]


def print_rows(rows: Rows, form: str = "table", title: str | None = None, places: int = 4) -> None:
    """A terminal's table gives small fractions to so many `places`."""
    if form == "json":
        print(orjson.dumps(rows, option=orjson.OPT_INDENT_2).decode())
    elif form == "csv":
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerows([list(rows[0])] if rows else [])
        writer.writerows(itertools.starmap(_cell, row.items()) for row in rows)
    elif rows and form == "markdown":
        print(markdown(rows, title))
    elif rows:
        _print_table(rows, title, places)


def spelt_rows(rows: Rows, alphabet: Alphabet, *columns: str) -> Rows:
    """With the words in these columns as their list spells them."""
    return [{**row, **{name: alphabet.spelt(str(row[name])) for name in columns}} for row in rows]


def markdown(rows: Rows, title: str | None = None) -> str:
    columns = _filled_columns(rows)
    lines = [
        [column.replace("_", " ") for column in columns],
        ["--:" if _is_numeric(rows, column) else "---" for column in columns],
        *([_for_markdown(row[column]) for column in columns] for row in rows),
    ]
    heading = f"### {_for_markdown(title)}\n\n" if title else ""
    return heading + "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def _print_table(rows: Rows, title: str | None, places: int) -> None:
    """On a narrow terminal, the columns continue in a second table instead of being cut."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    console = Console(
        markup=False,
        emoji=False,
        highlight=False,
        width=None if sys.stdout.isatty() else PIPE_WIDTH,
    )
    first, *rest = _filled_columns(rows)
    widths = {
        column: 2 + max(len(column), *(len(_text(row[column], places)) for row in rows))
        for column in rows[0]
    }
    parts = [[first]]
    for column in rest:
        if (
            len(parts[-1]) > 1
            and sum(map(widths.__getitem__, [*parts[-1], column])) > console.width
        ):
            parts.append([first])
        parts[-1].append(column)
    lines = [title] if title else []
    for columns in parts:
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
        for column in columns:
            table.add_column(
                column.replace("_", " "), justify="right" if _is_numeric(rows, column) else "left"
            )
        for row in rows:
            table.add_row(*(_text(row[column], places) for column in columns))
        with console.capture() as capture:
            console.print(table)
        lines += [*map(str.rstrip, capture.get().splitlines()), ""]
    print("\n".join(lines if title else lines[:-1]))


def _filled_columns(rows: Rows) -> list[str]:
    return [column for column in rows[0] if any(row[column] is not None for row in rows)]


def _is_numeric(rows: Rows, column: str) -> bool:
    return any(type(row[column]) in (int, float) for row in rows)


def _text(value: object, places: int = 4) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return printable(" ".join(map(str, value)))
    if isinstance(value, float):
        if value > 0 and not rounded(value, places):
            return f"<{0.1**places:.{places}f}"
        return f"{rounded(value, places):.{places}f}" if abs(value) < 10 else f"{value:.2f}"
    text = "" if value is None else f"{value:,}" if isinstance(value, int) else str(value)
    return text if text.replace(JOINER, "").isprintable() else ascii(text)


def _cell(column: str, value: object) -> object:
    cell = _for_spreadsheet(value)
    if not isinstance(cell, str):
        return cell
    guarded = LATER_FORMULA.sub("'", cell)
    is_misread = guarded != cell or (column in NAME_COLUMNS and NOT_TAKEN_AS_TEXT.fullmatch(cell))
    return f"'{guarded}" if is_misread and not cell.startswith("'") else guarded


def _for_spreadsheet(value: object) -> object:
    """An apostrophe keeps an equation from being run, and digits from becoming a number or a date."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, list):
        return (
            _for_spreadsheet(_text(value))
            if any(isinstance(item, str) for item in value)
            else _text(value)
        )
    if not (isinstance(value, str) and value):
        return value
    return printable(value) if value[0].isalpha() else f"'{printable(value)}"


def _for_markdown(value: object) -> str:
    return re.sub(r"([\\`*_\[\]<>|&~$])", r"\\\1", _text(value))
