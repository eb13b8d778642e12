"""The manifest file: a TOML entry for each tree. docs/building.md describes it."""

import re
import shlex
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from player.errors import InputError
from player.readers.textfile import read_text

BACKSLASH_HINT = "; TOML reads a backslash as an escape, unless the options are in 'single quotes'"


class Entry(NamedTuple):
    options: str  # of `wordle-builder build`
    on_request: bool = False  # too slow to build unless it is asked for by name
    least_total: int | None = None  # proven to be the least that any opener can total


def read_entries(path: Path) -> dict[str, Entry]:
    text = read_text(path)
    try:
        entries = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path}: {error}" + BACKSLASH_HINT * ("\\" in text)) from error
    return {name: _entry(name, value, path) for name, value in entries.items()}


def _entry(name: str, value: Any, path: Path) -> Entry:
    fields = value if isinstance(value, dict) else {"options": value}
    types = {"options": str, "on_request": bool, "least_total": int}
    if (
        name != Path(name).name
        or "options" not in fields
        or any(type(fields[key]) is not types.get(key) for key in fields)
    ):
        raise InputError(
            f'{path}, {name}: expected NAME = "options", '
            'or NAME = { options = "...", on_request = true, least_total = 123 }'
        )
    return Entry(**fields)


def split_options(options: str) -> list[str]:
    r"""As a shell would, except that a backslash escapes only a space or a quote: Windows paths hold them.

    >>> print(*split_options(r'--answers lists\words.txt --guesses my\ list "a b\c"'), sep="|")
    --answers|lists\words.txt|--guesses|my list|a b\c
    """
    hidden = re.sub(r"""\\(?![ "'])""", "\0", options)  # no path holds a NUL
    return [word.replace("\0", "\\") for word in shlex.split(hidden)]
