"""A user's own list of words never to suggest."""

from pathlib import Path

from player.readers.columns import ROLES, WORDS, Table, Wanted, mostly
from player.words.lists import Lists
from player.readers.rows import read_rows
from player.readers.textfile import read_text
from player.readers.wordtable import keep_data


def read_avoided(path: Path, lists: Lists, wanted: Wanted) -> list[str]:
    """One column of a table with headings. Or else every word: a title or a number does no harm."""
    allowed, alphabet = frozenset(lists.allowed), lists.alphabet

    def is_word(cell: str) -> bool:
        return alphabet.read(cell) in allowed

    table = Table(path, wanted, *read_rows(read_text(path), path))
    everything = [word for row in table.rows for word in row.tokens]
    keep_data(table, is_word, lambda _: False)
    places = [at for at, cells in enumerate(table.columns) if mostly(is_word, cells)]
    places = table.meant(places, is_word, f"{WORDS}|{ROLES['answers']}")
    if not places or not (wanted.names or any(table.header[1:])):
        return everything
    place = table.word_column(places, is_word)
    words = everything if place is None else table.columns[place]
    table.tell(words)
    return words
