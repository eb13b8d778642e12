"""A puzzle's words, described in the ways that the search needs (see kernels/workspace.py)."""

import functools
import hashlib
import math

import numpy as np

from player.game.rules import MODES
from player.treefile.shape import MAX_DEPTH
from treebuilder.kernels.proof.memo import CAPPING
from treebuilder.kernels.scoring.ceilings import OTHER_SLOT
from treebuilder.kernels.state import Array
from treebuilder.kernels.table import GREEN
from treebuilder.kernels.workspace import Lexicon
from treebuilder.puzzle.puzzle import Puzzle, dense_numbers, earlier_copies, placings


def lexicon_for(puzzle: Puzzle) -> Lexicon:
    candidates = puzzle.spellings[: puzzle.table.shape[1]]
    cell = puzzle.table.dtype
    fits_a_cell = max(3**puzzle.length - 1, puzzle.spellings.max()) <= np.iinfo(cell).max
    return Lexicon(
        MODES.index(puzzle.mode),
        puzzle.spellings[: None if fits_a_cell else 0].astype(cell),
        *_placings(candidates),
        puzzle.facts,
        puzzle.holds,
        *_slots(puzzle),
        families(candidates),
        word_keys=_random(b"words", len(candidates)),
        fact_keys=_random(b"facts", len(puzzle.holds), 2),
        goal_keys=_random(b"goals", CAPPING + 1, MAX_DEPTH + 2, MAX_DEPTH + 2),
    )


def _placings(candidates: Array) -> tuple[Array, Array]:
    """The puzzle's placings, with all those of a letter that is nowhere merged as number 0."""
    letters, places, placings_of = placings(candidates)
    is_somewhere = places > 0
    first_place = np.bitwise_count((places & -places) - 1).astype(np.int64)
    meanings = np.column_stack([letters, places, first_place, GREEN * 3**first_place])
    numbers = np.cumsum(is_somewhere) * is_somewhere
    return np.vstack([[0] * 4, meanings[is_somewhere]]), numbers[placings_of].astype(np.uint32)


def _slots(puzzle: Puzzle) -> tuple[Array, Array]:
    """Each guess as a sequence of slots, and the facts of each slot.

    Within a guess the commonest letters go first, as that gives the lowest ceilings. The slots are
    numbered in that order too, so that guesses with like letters need few blocks of a look-up.
    """
    place_facts, copy_facts = np.hsplit(puzzle.facts.astype(np.int64), 2)
    copies = earlier_copies(puzzle.spellings)
    numbers = dense_numbers(place_facts * puzzle.length + copies)
    slot_facts = np.zeros((numbers.max() + 1, 3), np.uint32)
    slot_facts[numbers] = np.dstack([place_facts, copy_facts, copies > 0])
    commonness = np.bincount(
        copy_facts[: puzzle.table.shape[1]].ravel(), minlength=len(puzzle.holds)
    )
    kept = np.argsort(-np.bincount(numbers.ravel()), kind="stable")[:OTHER_SLOT]
    kept = kept[np.lexsort((slot_facts[kept, 1], -commonness[slot_facts[kept, 1]]))]
    final_numbers = np.full(len(slot_facts), OTHER_SLOT, np.uint8)
    final_numbers[kept] = np.arange(len(kept))
    order = np.argsort(-commonness[copy_facts], axis=1, kind="stable")
    slots = np.take_along_axis(final_numbers[numbers], order, axis=1)
    return np.ascontiguousarray(slots), slot_facts[kept]


def families(spellings: Array) -> Array:
    """[word, place] -> a number for the words that differ only there; modulo the length, the place.

    >>> families(np.array([[1, 2], [1, 3], [4, 3]])).tolist()  # the first two differ in place 1
    [[0, 1], [2, 1], [2, 3]]
    """
    length = spellings.shape[1]
    numbers = np.zeros(spellings.shape, np.uint32)
    for place in range(length):
        rest = spellings.copy()
        rest[:, place] = 0
        order = np.lexsort(rest.T)
        is_new = np.diff(rest[order], axis=0, prepend=rest[order[:1]]).any(axis=1)
        numbers[order, place] = np.cumsum(is_new) * length + place
    return numbers


def _random(purpose: bytes, *shape: int) -> Array:
    """A pair of 64-bit numbers for each cell, the same in every run."""
    random = _random_bytes(purpose, math.prod(shape) * 16)
    return np.frombuffer(random, np.uint64).reshape(*shape, 2).copy()


@functools.lru_cache(8)  # the goals' keys take longer to make than a small search does
def _random_bytes(purpose: bytes, count: int) -> bytes:
    return hashlib.shake_256(purpose).digest(count)
