"""Telling what `export` wrote from people's own files, so that only the former is overwritten."""

import re

from player.game.alphabet import Alphabet
from player.game.rules import feedback

# How each format starts, but for paths and Doddle's, which have nothing but words.
START = re.compile(
    r"digraph tree \{\s+rankdir=LR;"
    r'|export default \{"guess":'
    r"|\S+ [BYG]{3,}1\s"
    r"|<!doctype html>[^{]*<title>Cheat sheet: "
)


def is_export(content: bytes, alphabet: Alphabet) -> bool:
    """In any of the formats, and of any tree."""
    text = content.decode(errors="replace")
    return bool(START.match(text)) or _is_paths(text, alphabet)


def _is_paths(text: str, alphabet: Alphabet) -> bool:
    r"""Unlike a word list or someone's games, a tree always plays alike after the same colours.

    >>> _is_paths("cat\ncat,bat\ncat,bat,hat", Alphabet("abcht"))
    True
    >>> _is_paths("cat\ncat,bat\ncat,hat", Alphabet("abcht"))
    False
    """
    games = [[alphabet.read(word) for word in line.split(",")] for line in text.splitlines()]
    guess_after: dict[tuple[str, ...], str] = {}
    for words in games:
        if len(set(map(len, words))) > 1:
            return False
        patterns: tuple[str, ...] = ()
        for guess in words:
            if guess_after.setdefault(patterns, guess) != guess:
                return False
            patterns += (feedback(guess, words[-1]),)
    return len({words[-1] for words in games}) > 1  # a single line may as well be a list
