"""Allocates the arrays that the search kernels work in. Untouched pages cost no memory."""

import hashlib
import math

import numpy as np

from player.game.rules import MODES
from player.tree import MAX_DEPTH
from treebuilder.kernels import memo
from treebuilder.kernels.counting import BATCH
from treebuilder.kernels.machine.lanes import LANES
from treebuilder.kernels.state import (
    GROUP,
    Array,
    Board,
    Effort,
    Levels,
    Memo,
    Pool,
    Scratch,
    Search,
)
from treebuilder.puzzle.puzzle import Puzzle, as_bits, dense_numbers, earlier_copies, padded

LEVELS = MAX_DEPTH + 4
NARROWED_BYTES = 4 << 20  # a pool that would need a larger table of its own is not narrowed
FIRST_BUCKETS = 1 << 12
GOALS = 3
PROTECTED_STAKES = 1 << 30  # in all. The weights sum to less, so all stakes fit in 31 bits


def new_search(
    puzzle: Puzzle, weights: Array, is_protected: Array, effort: Effort, memory: int
) -> Search:
    """Candidates of weight 0 are avoided."""
    board = _board(puzzle, weights, is_protected)
    return Search(
        board,
        effort,
        _memo(memory),
        _levels(puzzle),
        _scratch(puzzle, len(board.slot_facts)),
        signals=np.zeros(2, np.int64),
    )


def _board(puzzle: Puzzle, weights: Array, is_protected: Array) -> Board:
    first_avoided = int(np.count_nonzero(weights))
    weights = np.maximum(weights, 1).astype(np.uint32)
    protected_stake = PROTECTED_STAKES // max(1, int(is_protected.sum()))
    stakes = np.where(is_protected, protected_stake, np.minimum(weights, protected_stake - 1))
    return Board(
        puzzle.table,
        puzzle.facts,
        puzzle.holds,
        *_slots(puzzle),
        _families(puzzle.spellings[: len(weights)]),
        weights,
        stakes=stakes.astype(np.uint32),
        protected_stake=protected_stake,
        unit_weights=np.ones(
            len(weights) if weights.max() == 1 and not is_protected.any() else 0, np.uint8
        ),
        mode=MODES.index(puzzle.mode),
        first_avoided=first_avoided,
        word_keys=_random(b"words", len(weights)),
        fact_keys=_random(b"facts", len(puzzle.holds), 2),
        depth_keys=_random(b"depths", GOALS, MAX_DEPTH + 1),
    )


def _slots(puzzle: Puzzle) -> tuple[Array, Array]:
    """Each guess as a sequence of slots, and the facts of each slot. Common letters go first, as
    that gives the lowest ceilings."""
    place_facts, copy_facts = np.hsplit(puzzle.facts.astype(np.int64), 2)
    commonness = np.bincount(
        copy_facts[: puzzle.table.shape[1]].ravel(), minlength=len(puzzle.holds)
    )
    copies = earlier_copies(puzzle.spellings)
    codes = place_facts * puzzle.length + copies
    numbers = dense_numbers(codes)
    slot_facts = np.zeros((numbers.max() + 1, 3), np.uint32)
    slot_facts[numbers] = np.dstack([place_facts, copy_facts, copies > 0])
    order = np.argsort(-commonness[copy_facts], axis=1, kind="stable")
    return np.take_along_axis(numbers, order, axis=1).T.copy(), slot_facts


def _families(spellings: Array) -> Array:
    """Words are hashed with one place left out; a collision would only misguide the beam."""
    terms = (spellings + np.uint64(1)) * _random(b"places", spellings.shape[1])[:, 0]
    _, numbers = np.unique(terms.sum(axis=1, keepdims=True) - terms, return_inverse=True)
    return numbers.reshape(spellings.shape).astype(np.uint32)


def _random(purpose: bytes, *shape: int) -> Array:
    """A pair of 64-bit numbers for each cell, the same in every run."""
    random = hashlib.shake_256(purpose).digest(math.prod(shape) * 16)
    return np.frombuffer(random, np.uint64).reshape(*shape, 2).copy()


def _memo(memory: int) -> Memo:
    room = max(1, memory // (memo.WAYS * memo.ENTRY.itemsize))
    buckets = 1 << (room.bit_length() - 1)
    usage = np.array([min(buckets, FIRST_BUCKETS), 0], np.int64)
    return Memo(np.zeros(buckets * memo.WAYS, memo.ENTRY), usage)


def whole_pool(puzzle: Puzzle) -> Pool:
    """Every word, as columns of the pattern table itself."""
    tiles, rows, _ = puzzle.table.shape
    return Pool(
        cells=puzzle.table.ravel(),
        tile_size=rows * LANES,
        row_start=np.arange(0, rows * LANES, LANES, dtype=np.uint32),
        words=np.arange(len(puzzle.words), dtype=np.uint32),
        holds=puzzle.holds,
        open=as_bits(np.ones(len(puzzle.words), bool))[:tiles],
        known=puzzle.start.known,
    )


def _levels(puzzle: Puzzle) -> Levels:
    rows, columns = puzzle.table.shape[1], padded(len(puzzle.words))
    facts, tiles = puzzle.holds.shape
    levels = min(LEVELS, 2 * rows + 8)
    return Levels(
        queue=np.empty((levels, columns + 1), np.int64),
        members=np.empty((levels, rows), np.uint32),
        guarded=np.empty((levels, rows), np.uint32),
        groups=np.empty((levels, min(rows, 3**puzzle.length) + 1), GROUP),
        child_open=np.empty((levels, tiles), np.uint64),
        child_known=np.empty((levels, facts), np.uint8),
        cells=np.empty(
            (levels, min(NARROWED_BYTES // puzzle.table.itemsize, rows * columns)),
            puzzle.table.dtype,
        ),
        row_start=np.empty((levels, rows), np.uint32),
        words=np.empty((levels, columns), np.uint32),
        holds=np.empty((levels, facts + 2 * puzzle.length + 1, tiles), np.uint64),
        open=np.empty((levels, tiles), np.uint64),
        kept=np.empty((levels, tiles), np.uint64),
    )


def _scratch(puzzle: Puzzle, slots: int) -> Scratch:
    rows, columns = puzzle.table.shape[1], padded(len(puzzle.words))
    patterns = puzzle.pattern_count
    facts_of_a_word = puzzle.facts.shape[1]
    return Scratch(
        tile=np.empty(rows * LANES, puzzle.table.dtype),
        scores=np.empty(LANES, np.uint32),
        pattern_sizes=np.zeros(patterns, np.uint32),
        pattern_flags=np.zeros(patterns, np.uint8),
        pattern_weights=np.zeros(patterns, np.uint32),
        patterns=np.empty(rows, np.uint32),
        fact_counts=np.empty(len(puzzle.holds), np.uint32),
        growth=np.empty((slots, 256), np.uint8),
        ceilings=np.empty(columns, np.uint8),
        row_starts=np.empty(rows + BATCH, np.uint64),
        row_weights=np.empty(rows + BATCH, np.uint32),
        live_counts=np.empty(columns, np.uint32),
        live_facts=np.empty((columns, facts_of_a_word + 1), np.uint32),
        count_starts=np.empty(facts_of_a_word + 2, np.uint32),
        by_count=np.empty(columns, np.uint32),
        order=np.empty(columns + 1, np.uint32),
        is_candidate=np.zeros(columns, np.bool_),
        family_sizes=np.zeros(rows * puzzle.length, np.uint32),
        strain=np.empty(columns, np.int32),
    )
