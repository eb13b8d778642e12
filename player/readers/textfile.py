"""Reading text files as people save them: any line ends, several encodings, comments."""

import json
import re
from pathlib import Path
from typing import IO

from player.errors import InputError
from player.files import read_capped

MAX_TEXT_BYTES = 32 << 20
# How zipped and older office files begin, and then gzip, PDF and rich text.
NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"%PDF-", b"{\\rtf")
UNKNOWN_ENCODING = "the encoding is unknown; save it as UTF-8 (in Excel, as CSV UTF-8)"
NO_DATA = ("sep=", "```")  # Excel's note of the delimiter, and Markdown's fence
INVISIBLE = re.compile("[\ufeff\u200b\u2060\x1a]")  # stray marks left by editors and by `cat`
# "#123" is a puzzle's number, and a cell may hold "#" as a heading, or an error such as "#N/A".
COMMENT = re.compile(r'(?![,;\t]#$)(?:^"?#|[\s,;]#(?!(?:N/A|[A-Z/0]+[!?])? *[|,;\t]))(?!\d).*')


def read_text(path: Path, encoding: str | None = None) -> str:
    return decoded(read_bytes(path), path, encoding)


def read_bytes(path: Path, stream: IO[bytes] | None = None) -> bytes:
    return read_capped(path, MAX_TEXT_BYTES, "text", stream)


def decoded(content: bytes, path: Path, encoding: str | None = None) -> str:
    """Unicode only: a list is too short to tell one old code page from another."""
    if content.startswith(NOT_TEXT):
        raise InputError(f"{path}: a spreadsheet, document or archive; save it as CSV or as text")
    try:
        text = content.decode(encoding or json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = 1 + error.object.count(b"\n", 0, error.start)
        raise InputError(f"{path}, line {line}: {UNKNOWN_ENCODING}") from error
    if "\0" in text:
        raise InputError(f"{path}: it holds zero bytes, so {UNKNOWN_ENCODING}")
    return INVISIBLE.sub("", text)


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """The lines that hold something, without their comments."""
    lines = enumerate(re.split("\r\r?\n|[\r\n\x85\u2028\u2029]", text), 1)
    bare = ((at, (COMMENT.sub("", line) if "#" in line else line).strip(" ")) for at, line in lines)
    return [(at, line) for at, line in bare if line.strip() and not line.startswith(NO_DATA)]
