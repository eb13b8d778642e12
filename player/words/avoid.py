"""A user's own list of words never to suggest."""

from pathlib import Path

from player.words.textfile import read_text
from player.words.wordtable import read_rows, tokens_of


def read_avoided(path: Path) -> list[str]:
    """Every word of the file, whatever its length: a title or a number among them does no harm."""
    table = read_rows(read_text(path), str(path))
    return [word for row in table.rows for word in tokens_of(row)]
