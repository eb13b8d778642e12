"""What counts as one tile, and which letters count as the same. Games in other languages differ in both."""

import functools
import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from player.errors import InputError
from player.game.spelling import fold, is_plain_text, language_of

LETTERS, GRAPHEMES, JAMO = UNITS = ("letters", "graphemes", "jamo")


class Tiling(NamedTuple):
    """The rules, in the order in which they apply. The default has a tile for each character."""

    unit: str = LETTERS
    fold_accents: bool = False
    keep: str = ""  # letters whose accent is not folded, such as the Spanish ñ
    digraphs: tuple[str, ...] = ()
    same: tuple[tuple[str, ...], ...] = ()  # each group of tiles is coloured as its first

    def written(self, word: str) -> list[str]:
        """A lower-case word, cut into tiles.

        >>> Tiling(digraphs=("ij",)).written("blijft"), Tiling(JAMO).written("학교")
        (['b', 'l', 'ij', 'f', 't'], ['ㅎ', 'ㅏ', 'ㄱ', 'ㄱ', 'ㅛ'])
        """
        units = _units(word, self.unit)
        if not self.digraphs:
            return units
        bare, tiles, start = [self._bare(unit) for unit in units], [], 0
        longest = max(map(len, self.digraphs))
        while start < len(units):
            ends = range(min(start + longest, len(units)), start + 1, -1)
            end = next(
                (end for end in ends if "".join(bare[start:end]) in self.digraphs), start + 1
            )
            tiles.append("".join(units[start:end]))
            start = end
        return tiles

    def coloured(self, word: str) -> list[str]:
        """The same tiles, as the game compares them.

        >>> "".join(Tiling(fold_accents=True, keep="ñ", same=(("s", "z"),)).coloured("añózo"))
        'añoso'
        """
        return [_coloured_tile(self, tile) for tile in self.written(word)]

    def _bare(self, tile: str) -> str:
        if not self.fold_accents:
            return tile
        return "".join(
            letter if letter in self.keep else without_accents(letter) for letter in tile
        )


PLAIN = Tiling()


@functools.lru_cache(1 << 12)
def _coloured_tile(tiling: Tiling, tile: str) -> str:
    bare = tiling._bare(tile)
    return next((group[0] for group in tiling.same if bare in group), bare)


def without_accents(text: str) -> str:
    parts = unicodedata.normalize("NFD", text)
    return unicodedata.normalize("NFC", "".join(part for part in parts if not _is_accent(part)))


def _is_accent(symbol: str) -> bool:
    return unicodedata.category(symbol) == "Mn"


def _units(word: str, unit: str) -> list[str]:
    if unit == GRAPHEMES:
        import regex  # slow to load, and few games need it

        return list(regex.findall(r"\X", word))
    if unit == JAMO:
        return [jamo for symbol in word for jamo in _jamo(symbol)]
    return list(word)


@functools.cache
def _jamo(symbol: str) -> str:
    """Unicode has one ㄱ for a syllable's start and another for its end. A keyboard has one for both."""
    if not unicodedata.name(symbol, "").startswith("HANGUL"):
        return symbol
    letters = ""
    for part in unicodedata.normalize("NFD", symbol):
        name = re.sub(r"(CHO|JUNG|JONG)SEONG", "LETTER", unicodedata.name(part))
        try:
            letters += unicodedata.lookup(name)
        except KeyError:  # an archaic one, with no such twin
            letters += part
    return letters


def make_tiling(
    unit: str = LETTERS,
    fold_accents: bool = False,
    keep: str = "",
    digraphs: Iterable[str] = (),
    same: Iterable[str] = (),
) -> Tiling:
    """From the options as people write them, in one form whatever their order or case.

    >>> make_tiling(digraphs=["IJ"], same=["её", "ij=ĳ", "ёэ"]).same
    (('ij', 'ĳ'), ('е', 'э', 'ё'))
    """
    if keep and not fold_accents:
        raise InputError("--keep needs --fold-accents")
    tiling = Tiling(unit, fold_accents, "".join(sorted(set("".join(_parts(keep))))))
    pairs = {tiling._bare(part) for text in digraphs for part in _parts(text) or [""]}
    for pair in pairs:
        if len(_units(pair, unit)) < 2 or not is_plain_text(pair):
            raise InputError(f"a digraph has two letters or more, such as ij, unlike {pair!r}")
    tiling = tiling._replace(digraphs=tuple(sorted(pairs)))
    groups: list[set[str]] = []
    for text in same:
        group = {tile for part in _parts(text) for tile in tiling.written(part)}
        if len(group) < 2 or (len(_parts(text)) > 1 and not group.issuperset(_parts(text))):
            raise InputError(f"--same takes two or more single tiles, such as её, unlike {text!r}")
        group = set(map(tiling._bare, group))
        merged = group.union(*(other for other in groups if other & group))
        groups = [*(other for other in groups if not other & group), merged]
    return tiling._replace(same=tuple(sorted(tuple(sorted(group)) for group in groups)))


def _parts(text: str) -> list[str]:
    return re.findall(r"[^\s,=]+", fold(text, language_of(text)))
