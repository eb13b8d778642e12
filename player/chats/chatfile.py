"""Opening a chat as people hand it over."""

import re
import sys
import zlib
from pathlib import Path

from player.errors import InputError
from player.readers.textfile import read_bytes

STANDARD_INPUT = Path("-")


def chat_bytes(path: Path) -> bytes:
    """A file, standard input, or the one text in a zip file, which is how WhatsApp exports a chat."""
    import zipfile

    if path == STANDARD_INPUT:
        return read_bytes(path, sys.stdin.buffer)
    if path.suffix.lower() != ".zip" or not path.is_file():
        return read_bytes(path)
    try:
        with zipfile.ZipFile(path) as archive:
            texts = [name for name in archive.namelist() if re.fullmatch(r"[^/]+\.txt", name)]
            if len(texts) != 1:
                raise InputError(f"{path}: it should hold one .txt file; unzip the chat yourself")
            with archive.open(texts[0]) as file:
                return read_bytes(path, file)
    except (zipfile.BadZipFile, zlib.error, RuntimeError) as error:
        raise InputError(f"{path}: cannot unzip it: {error}") from error
