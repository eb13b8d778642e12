"""Reading text files as people save them: any line ends, several encodings, comments."""

import codecs
import re
from pathlib import Path
from typing import IO

from player.errors import InputError
from player.files import read_capped

MAX_TEXT_BYTES = 32 << 20
# How zipped and older office files begin, and then gzip, PDF and rich text.
NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"%PDF-", b"{\\rtf")
NO_DATA = ("sep=", "```")  # Excel's note of the delimiter, and Markdown's fence
INVISIBLE = re.compile("[\ufeff\u200b\u2060\x1a]")  # stray marks left by editors and by `cat`
# "#123" is a puzzle's number, and a cell may hold "#" as a heading, or an error such as "#N/A".
COMMENT = re.compile(r'(?:^"?#|[\s,;]#(?!(?:N/A|[A-Z/0]+[!?])? *[|,;\t]))(?!\d).*')


def read_text(path: Path, encoding: str | None = None) -> str:
    return decoded(read_bytes(path), path, encoding)


def read_bytes(path: Path, stream: IO[bytes] | None = None) -> bytes:
    return read_capped(path, MAX_TEXT_BYTES, "text", stream)


def decoded(content: bytes, path: Path, encoding: str | None = None) -> str:
    if content.startswith(NOT_TEXT):
        raise InputError(f"{path}: a spreadsheet, document or archive; save it as CSV or as text")
    encoding = encoding or _encoding(content)
    try:
        return INVISIBLE.sub("", content.decode(encoding))
    except UnicodeDecodeError as error:
        line = len((content[: error.start].decode(encoding, "replace") + "?").splitlines())
        raise InputError(
            f"{path}, line {line}: the encoding is unknown; save it as UTF-8"
        ) from error


def _encoding(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Text has no zero bytes, except as the high half of UTF-16's spaces and line ends.
    even, odd = content[::2].count(0), content[1::2].count(0)
    return "utf-8" if even + odd <= 1 else "utf-16-le" if odd > even else "utf-16-be"


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """The lines that hold something, without their comments."""
    lines = enumerate(re.split("\r\r?\n|[\r\n\x85\u2028\u2029]", text), 1)
    bare = ((at, (COMMENT.sub("", line) if "#" in line else line).strip(" ")) for at, line in lines)
    return [(at, line) for at, line in bare if line.strip() and not line.startswith(NO_DATA)]
