"""Word lists as numbers: the spellings, the facts and the pattern table that kernels work on."""

import functools
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass
from typing import Any

import numpy as np

from player.game.rules import Turn, feedback
from treebuilder.kernels.machine.lanes import LANES
from treebuilder.kernels.state import FALSE, TRUE, Array
from treebuilder.kernels.table import add_placings, renumber_patterns, score_placings

SCORES_BYTES = 4 << 20  # the table is filled in bands whose working set is about this large

# Given a table's shape and type: the memory to hold it, and whether it is filled in already.
TableMemory = Callable[[tuple[int, int, int], np.dtype[Any]], tuple[Array, bool]]


def table_type(length: int, candidates: int) -> np.dtype[Any]:
    """A guess shows no more patterns than exist, nor than there are candidates."""
    return np.min_scalar_type(min(3**length, candidates) - 1)


def padded(count: int, multiple: int = LANES) -> int:
    """The count, rounded up to a multiple.

    >>> padded(65)
    128
    """
    return -(-count // multiple) * multiple


def as_bits(flags: Array) -> Array:
    """Booleans along the last axis as 64-bit masks, padded to whole vectors."""
    packed = np.packbits(flags, axis=-1, bitorder="little")
    bits = np.zeros((*packed.shape[:-1], padded(packed.shape[-1])), np.uint8)
    bits[..., : packed.shape[-1]] = packed
    return bits.view(np.uint64)


@dataclass(frozen=True)
class Position:
    """A moment in a game."""

    candidates: Array  # word numbers, ascending
    turns: tuple[Turn, ...]
    known: Array  # [fact] -> the truth to which the mode binds later guesses, if any


class Puzzle:
    """The words of one game, numbered: the candidates first, by their tier, then the probes.

    A decoy is a candidate that a strategy takes seriously but that is never the answer.
    """

    def __init__(
        self,
        candidates: Sequence[str],
        probes: Sequence[str],
        mode: str,
        turns: Sequence[Turn] = (),
        tiers: Sequence[int] = (),
        decoys: Set[str] = frozenset(),
        table_memory: TableMemory = lambda shape, dtype: (np.empty(shape, dtype), False),
    ) -> None:
        words = [*candidates, *probes]
        self.length = len(words[0])
        self.mode = mode
        symbols = np.frombuffer("".join(words).encode("utf-32-le"), np.uint32)
        alphabet = np.flatnonzero(np.bincount(symbols)).tolist()
        self.alphabet = "".join(map(chr, alphabet))
        spellings = dense_numbers(symbols).reshape(-1, self.length)
        order = _by_letters(
            spellings, np.array([*(tiers or [0] * len(candidates)), *[1 << 40] * len(probes)])
        )
        self.spellings = spellings[order]
        self.words: list[str] = [words[index] for index in order.tolist()]
        self.numbers = {word: number for number, word in enumerate(self.words)}
        shape = (padded(len(words)) // LANES, len(candidates), LANES)
        self.table, is_filled = table_memory(shape, table_type(self.length, len(candidates)))
        if not is_filled:
            _fill_table(self.table, self.spellings, len(alphabet))
        self.facts = _facts(self.spellings)
        self.has_decoys = bool(decoys)
        self._is_answer = np.array([word not in decoys for word in self.words[: len(candidates)]])
        self._every_word = np.arange(len(words))
        self.start = Position(
            np.arange(len(candidates), dtype=np.uint32),
            tuple(turns),
            np.zeros(self.facts.max() + 1, np.uint8),
        )

    @property
    def pattern_count(self) -> int:
        """A multiple of LANES above every value in the table."""
        return padded(min(3**self.length, np.iinfo(self.table.dtype).max + 1))

    @functools.cached_property
    def alphabetical(self) -> Array:
        """[word] -> its place in alphabetical order."""
        return np.argsort(np.lexsort(self.spellings.T[::-1]))

    @functools.cached_property
    def holds(self) -> Array:
        """[fact] -> bits of the words of which it is true. Every word is true to its own facts."""
        bits = np.zeros(
            (len(self.start.known), padded(len(self.words), 8 * LANES) // LANES), np.uint64
        )
        words = np.arange(len(self.words), dtype=np.uint64)[:, None]
        np.bitwise_or.at(
            bits, (self.facts, words // LANES), np.uint64(1) << words % np.uint64(LANES)
        )
        return bits

    def pool_bits(self, position: Position) -> Array:
        """Bits of the words that the mode allows now. Bits past the last word mean nothing."""
        true = np.bitwise_and.reduce(self.holds[position.known == TRUE])
        false = np.bitwise_or.reduce(self.holds[position.known == FALSE])
        return np.asarray(true & ~false)

    def pool(self, position: Position) -> Array:
        """The numbers of the words that the mode allows now."""
        if self.mode == "normal":
            return self._every_word
        bits = self.pool_bits(position).view(np.uint8)
        return np.flatnonzero(np.unpackbits(bits, count=len(self.words), bitorder="little"))

    def answers(self, position: Position) -> Array:
        """The candidates that really can be the answer."""
        return np.asarray(position.candidates[self._is_answer[position.candidates]])

    def column(self, candidates: Array, guess: int) -> Array:
        """A number for each candidate's pattern under a guess; equal numbers are equal patterns."""
        return np.asarray(self.table[guess // LANES, candidates, guess % LANES])

    def splits(self, position: Position, guess: int) -> bool:
        """Whether a guess can win or tell any two candidates apart."""
        patterns = self.column(position.candidates, guess)
        return bool(guess in position.candidates or (patterns != patterns[0]).any())

    def split(self, position: Position, guess: int) -> dict[str, Position]:
        """The position that follows each pattern of a guess, the win and the decoys' patterns left out."""
        candidates = position.candidates[position.candidates != guess]
        groups: dict[int, list[int]] = {}
        for candidate, code in zip(
            candidates.tolist(), self.column(candidates, guess).tolist(), strict=True
        ):
            groups.setdefault(code, []).append(candidate)
        word = self.words[guess]
        following = {}
        for members in groups.values():
            if self.has_decoys and not self._is_answer[members].any():
                continue
            pattern = feedback(word, self.words[members[0]])
            known = self._known_after(position.known, guess, members[0])
            following[pattern] = Position(
                np.array(members, np.uint32), (*position.turns, (word, pattern)), known
            )
        return dict(sorted(following.items()))

    def _known_after(self, known: Array, guess: int, answer: int) -> Array:
        if self.mode == "normal":
            return known
        known = known.copy()
        true_of_answer = self.facts[answer].tolist()
        for fact in self.facts[guess].tolist():
            if fact in true_of_answer:
                known[fact] = TRUE
            elif self.mode == "strict":
                known[fact] = FALSE
        return known


def dense_numbers(codes: Array) -> Array:
    """Small non-negative codes renumbered 0, 1, 2, ... in the same order.

    >>> dense_numbers(np.array([9, 4, 9])).tolist()
    [1, 0, 1]
    """
    numbering = np.cumsum(np.bincount(codes.ravel()) > 0) - 1
    return np.asarray(numbering[codes], np.uint32)


def earlier_copies(spellings: Array) -> Array:
    """For each letter of each word, how often it occurs before that place.

    >>> earlier_copies(np.array([[5, 3, 5, 5]])).tolist()
    [[0, 0, 1, 2]]
    """
    copies = np.zeros(spellings.shape, np.uint32)
    for place in range(spellings.shape[1]):
        for earlier in range(place):
            copies[:, place] += spellings[:, earlier] == spellings[:, place]
    return copies


def _facts(spellings: Array) -> Array:
    """For each word, the numbers of its facts: each letter's place, then its being the k-th copy."""
    length = spellings.shape[1]
    first = spellings * 2 * length
    return dense_numbers(
        np.hstack([first + np.arange(length), first + length + earlier_copies(spellings)])
    )


def _by_letters(spellings: Array, tiers: Array) -> Array:
    """An order by tier that puts words with the same letters side by side.

    Such words are good or bad guesses together, so the search can skip whole panels of them.
    """
    rarity = np.argsort(np.argsort(-np.bincount(spellings.ravel()), kind="stable"))
    letters = np.bitwise_or.reduce((1 << 62) >> np.minimum(rarity, 62)[spellings], axis=1)
    return np.lexsort((-letters, np.count_nonzero(earlier_copies(spellings), axis=1), tiers))


def placings(answers: Array) -> tuple[Array, Array, Array]:
    """Each placing's letter and bits of places, in order of letter; and [answer, place] -> placing.

    A later copy of a letter adds nothing: it gets the placing "nowhere", which scores 0.

    >>> [part.tolist() for part in placings(np.array([[7, 8, 7]]))]
    [[7, 7, 8], [0, 5, 2], [[1, 2, 0]]]
    """
    answers, length = answers.astype(np.int64), answers.shape[1]
    places = sum((answers == answers[:, [place]]) << place for place in range(length))
    is_first_copy = places & ((1 << np.arange(length)) - 1) == 0
    codes, placings_of = np.unique(answers << length | places * is_first_copy, return_inverse=True)
    return codes >> length, codes & ((1 << length) - 1), placings_of.reshape(answers.shape)


def _fill_table(table: Array, spellings: Array, letters: int) -> None:
    rows, length = table.shape[1], spellings.shape[1]
    letter_of, places, placings_of = placings(spellings[:rows])
    first_placing = np.searchsorted(letter_of, np.arange(letters + 1))

    wide = np.min_scalar_type(3**length)
    band = 1 + SCORES_BYTES // (len(places) * LANES * wide.itemsize)
    for start in range(0, len(table), band):
        panels = table[start : start + band]
        scores = np.zeros((len(panels), len(places), LANES), wide)
        score_placings(
            spellings[start * LANES : (start + band) * LANES], places, first_placing, scores
        )
        patterns = panels if table.dtype == wide else np.empty(panels.shape, wide)
        add_placings(scores, placings_of, patterns)
        if patterns is not panels:
            renumber_patterns(patterns, np.zeros(3**length, np.uint32), panels)
