"""A game's symbols, and the way between them and what people read and type.

Inside the program a word has exactly one symbol for each tile, so the rules, the planner and the builder
know nothing of accents or digraphs. Words are converted only where they come in and go out.
"""

import itertools
import re
from collections.abc import Iterable, Mapping

from player.game.spelling import fold
from player.game.tiles import PLAIN, Tiling

FIRST_STAND_IN = 0x3400  # from here on, Unicode has thousands of printable letters with no capitals
UNKNOWN_TILE = "\ufffd"


class Alphabet(str):
    """The symbols, in order. Without a tiling, each is its own letter and every word is as written."""

    tiling: Tiling = PLAIN
    spellings: Mapping[str, str] = {}  # each word, as its list spells it
    all_spellings: Mapping[str, str] = {}  # each spelling that was given, with its word
    _stand_ins: Mapping[str, str] = {}  # the symbol for each tile that is more than one character
    _letters: str = ""  # all that occur in the spellings

    @classmethod
    def of(cls, words: Iterable[str], tiling: Tiling) -> "Alphabet":
        """For lower-case words. Of those that make the same tiles, the first gives the spelling.

        >>> dutch = Alphabet.of(["blijft", "tafel"], Tiling(digraphs=("ij",)))
        >>> word = dutch.read("BLIJFT")
        >>> len(word), dutch.spelt(f"play {word}")
        (5, 'play blijft')
        """
        tiled = {word: tiling.coloured(word) for word in words}
        tiles = sorted(set(itertools.chain.from_iterable(tiled.values())))
        unused = (chr(code) for code in itertools.count(FIRST_STAND_IN))
        free = (symbol for symbol in unused if symbol.isalpha() and symbol not in tiles)
        stand_ins = {tile: next(free) for tile in tiles if len(tile) != 1}
        given = {word: "".join(stand_ins.get(tile, tile) for tile in tiled[word]) for word in tiled}
        spellings: dict[str, str] = {}
        for spelling, word in given.items():
            spellings.setdefault(word, spelling)
        alphabet = cls("".join(sorted(stand_ins.get(tile, tile) for tile in tiles)))
        alphabet.tiling, alphabet.spellings, alphabet._stand_ins = tiling, spellings, stand_ins
        alphabet.all_spellings = given
        alphabet._letters = "".join(sorted(set("".join(spellings.values()))))
        return alphabet

    @property
    def is_plain(self) -> bool:
        return self.tiling == PLAIN

    @property
    def letters(self) -> str:
        """The characters that words are written with."""
        return self._letters or str(self)

    def read(self, text: str) -> str:
        """The symbols for what someone typed, in any case and with or without its accents."""
        if text in self.spellings:
            return text
        word = fold(text, self.letters)
        if self.is_plain:
            return word
        return "".join(
            self._stand_ins.get(tile, tile if len(tile) == 1 else UNKNOWN_TILE)
            for tile in self.tiling.coloured(word)
        )

    def spelt(self, text: str) -> str:
        """A word, or a message with words in it, for people to read."""
        if not self.spellings:
            return text
        tiles = {ord(symbol): tile for tile, symbol in self._stand_ins.items()}
        return self.spellings.get(text) or re.sub(
            f"[{re.escape(self)}]+",
            lambda found: self.spellings.get(found[0]) or found[0].translate(tiles),
            text,
        )

    def tiles(self) -> list[str]:
        """What each symbol stands for."""
        return [self.spelt(symbol) for symbol in self]

    def written(self, word: str) -> list[str]:
        """What each tile of a word shows."""
        return self.tiling.written(self.spellings.get(word, word))
