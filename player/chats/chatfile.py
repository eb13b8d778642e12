"""Opening a chat as people hand it over. The twin of page/record/zip.js."""

import re
import sys
import zlib
from pathlib import Path

from player.errors import InputError
from player.readers.textfile import MAX_TEXT_BYTES, read_bytes

STANDARD_INPUT = Path("-")
WHATSAPP_CHAT = r"[^/]+\.txt"
SLACK_PART = r"(?!__MACOSX/)(?:.*[0-9]{4}-[0-9]{2}-[0-9]{2}|(?:.*/)?users)\.json"


def chat_bytes(path: Path) -> bytes:
    """A file, standard input, or the chat in a zip file."""
    import zipfile

    if path == STANDARD_INPUT:
        return read_bytes(path, sys.stdin.buffer)
    if path.suffix.lower() != ".zip" or not path.is_file():
        return read_bytes(path)
    try:
        with zipfile.ZipFile(path) as archive:
            texts, parts = (
                [each for each in archive.infolist() if re.fullmatch(name, each.filename)]
                for name in (WHATSAPP_CHAT, SLACK_PART)
            )
            if not parts and len(texts) != 1:
                raise InputError(f"{path}: it should hold one .txt file; unzip the chat yourself")
            # No more than its stated size is ever unpacked from a member.
            if sum(each.file_size for each in parts or texts) > MAX_TEXT_BYTES:
                raise InputError(f"{path}: a chat may hold at most {MAX_TEXT_BYTES >> 20} MB")
            contents = [archive.open(each).read(each.file_size) for each in parts or texts]
            return b"[%s]" % b",".join(contents) if parts else contents[0]
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(f"{path}: cannot unzip it: {error}") from error
