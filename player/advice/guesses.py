"""All the guesses of a game at once: the patterns that they show, and those that a mode allows."""

import functools
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from player.game.rules import Turn, grouped

CACHE_BYTES = 40 << 20  # for each of the two caches of patterns

Array = NDArray[np.integer]
PoolBits = int  # a bit for each guess that is allowed now


class Guesses:
    """The words, numbered in their given order. Safe to share between threads."""

    def __init__(self, words: Sequence[str], length: int) -> None:
        self.words = words
        self.numbers = {word: number for number, word in enumerate(words)}
        self.everything: PoolBits = (1 << len(words)) - 1
        symbols = np.frombuffer("".join(words).encode("utf-32-le"), np.uint32)
        self._spellings = symbols.reshape(len(words), length).T.copy()  # [place, guess]
        self._type = np.min_scalar_type(3**length - 1)
        cached = functools.lru_cache(CACHE_BYTES // max(1 << 10, len(words) * self._type.itemsize))
        self.patterns = cached(self._patterns)
        self._colours = cached(self._colours_of_letter)
        self._places = functools.lru_cache(64)(self._places_of_letter)
        self._placing = functools.cache(self._bits_placing)
        self._holding = functools.cache(self._bits_holding)

    def _patterns(self, answer: str) -> Array:
        """[guess] -> its pattern against an answer, as a number in base 3.

        Each letter of the answer colours only its own copies in a guess, so the letters add up.
        """
        places: dict[str, tuple[int, ...]] = {}
        for place, letter in enumerate(answer):
            places[letter] = (*places.get(letter, ()), place)
        first, *others = (self._colours(letter, where) for letter, where in places.items())
        return sum(others, first)

    def _colours_of_letter(self, letter: str, places: tuple[int, ...]) -> Array:
        """[guess] -> the share of its pattern that comes from a letter with these places in the answer."""
        is_letter = self._places(letter)
        spare = len(places) - is_letter[list(places)].sum(axis=0, dtype=np.uint8)
        colours = np.zeros(len(self.words), self._type)
        for place, is_here in enumerate(is_letter):
            if place in places:
                colours += is_here * self._type.type(2 * 3**place)
            else:
                is_yellow = is_here & (spare > 0)
                spare -= is_yellow
                colours += is_yellow * self._type.type(3**place)
        return colours

    def _places_of_letter(self, letter: str) -> NDArray[np.bool_]:
        return np.equal(self._spellings, ord(letter))

    def _bits_placing(self, letter: str, place: int) -> PoolBits:
        return _bits(self._places(letter)[place])

    def _bits_holding(self, letter: str, copies: int) -> PoolBits:
        return _bits(self._places(letter).sum(axis=0, dtype=np.uint8) >= copies)

    def narrowed(self, pool: PoolBits, turns: Iterable[Turn], mode: str) -> PoolBits:
        """What a mode leaves of a pool after these turns: `why_illegal` for all words at once."""
        if mode == "normal":
            return pool
        for guess, pattern in turns:
            shown = [letter for letter, colour in zip(guess, pattern, strict=True) if colour != "B"]
            for place, (letter, colour) in enumerate(zip(guess, pattern, strict=True)):
                if colour == "G":
                    pool &= self._placing(letter, place)
                elif mode == "strict":
                    pool &= ~self._placing(letter, place)
                if colour != "B":
                    pool &= self._holding(letter, shown.count(letter))
                elif mode == "strict":
                    pool &= ~self._holding(letter, shown.count(letter) + 1)
        return pool

    def members(self, pool: PoolBits) -> Array:
        """The numbers of a pool's guesses, ascending."""
        packed = np.frombuffer(pool.to_bytes(len(self.words) // 8 + 1, "little"), np.uint8)
        return np.flatnonzero(np.unpackbits(packed, bitorder="little").view(bool))

    def grouped(self, guess: str, answers: Iterable[str]) -> dict[str, list[str]]:
        """As the rules' `grouped`, but from the rows of patterns, which a plan soon has anyway."""
        if guess not in self.numbers:
            return grouped(guess, answers)
        number, patterns = self.numbers[guess], self.patterns
        groups: dict[int, list[str]] = {}
        for answer in answers:
            groups.setdefault(patterns(answer).item(number), []).append(answer)
        return {_pattern_text(code, len(guess)): group for code, group in groups.items()}

    def table(self, answers: Sequence[str], pool: PoolBits) -> Array:
        """[answer, member of the pool] -> pattern."""
        rows = [self.patterns(answer) for answer in answers]
        if pool & (pool + 1) == 0:  # all the words up to some number, such as the familiar ones
            return np.array([row[: pool.bit_length()] for row in rows])
        members = self.members(pool)
        return np.array([row.take(members) for row in rows])


shared_guesses = functools.lru_cache(2)(Guesses)


@functools.lru_cache(1 << 12)
def _pattern_text(code: int, length: int) -> str:
    return "".join("BYG"[code // 3**place % 3] for place in range(length))


def _bits(flags: NDArray[np.bool_]) -> PoolBits:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")
