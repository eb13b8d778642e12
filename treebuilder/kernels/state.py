"""The data that the search kernels share. Words are numbered, heaviest candidate first."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Group: TypeAlias = Any  # one record of the GROUP type below

# What a search minimises, summed over the candidates by weight:
TOTAL = 0  # guesses, where no word may go past the depth limit
LOSS = 1  # words that go past the depth limit
SAFEST_TOTAL = 2  # guesses, among the trees with the least LOSS

IMPOSSIBLE = 1 << 42  # a cost above any real one; thousands of them still fit an int64
NO_GUESS = -1

NORMAL, HARD, STRICT = range(3)
FALSE, TRUE = 1, 2  # in `known`, where 0 is a fact that binds no guess

# How much is known about a group's cost. Each stage gives a lower bound; the last is the cost.
FRESH, GLANCED, SKIMMED, COUNTED, SETTLED = range(5)

GROUP = np.dtype(
    [(name, np.int64) for name in ("start", "size", "weight", "bound", "stage")]
    + [("key", np.uint64), ("check", np.uint64)]
)

# Places in Search.signals.
STOP, WORK = range(2)


class Board(NamedTuple):
    """What never changes during a search."""

    table: Array  # [tile, candidate, lane] -> pattern
    facts: Array  # [guess] -> the facts about the answer that the guess tests
    holds: Array  # [fact] -> bits of the words of which the fact is true
    slots: Array  # [step, guess] -> a letter at its place, commonest letters first
    slot_facts: Array  # [slot] -> its place fact, its copy fact, and whether it repeats a letter
    families: Array  # [candidate, place] -> a number shared by words that differ only there
    weights: Array
    stakes: Array  # see stakes.py
    protected_stake: int
    unit_weights: Array  # bytes of 1 if all weights are 1, else empty: bytes count faster
    mode: int
    first_avoided: int  # candidates from this number on are guessed only when no other is left
    word_keys: Array  # two random numbers for each candidate,
    fact_keys: Array  # for each [fact, truth],
    depth_keys: Array  # and for each [goal, depth]; a memo key is their sum


class Effort(NamedTuple):
    """How far the search looks at sets too large to be searched exactly."""

    exact_size: int  # sets up to this size try every guess
    beam: int  # larger sets try this many guesses,
    reach: int  # or up to this many in looking for one that loses no word


class Pool(NamedTuple):
    """The guesses allowed now, as columns of the pattern table or of a narrowed copy of it."""

    cells: Array
    tile_size: int  # cells in a tile
    row_start: Array  # [candidate] -> where its row starts within each tile
    words: Array  # [column] -> guess
    holds: Array  # [fact] -> bits of the columns of which the fact is true
    open: Array  # bits of the columns that may be played
    known: Array  # [fact] -> the truth to which the mode binds guesses, if any


class Memo(NamedTuple):
    entries: Array
    usage: Array  # buckets in use, entries stored


class Levels(NamedTuple):
    """Working space with a row for each level of the recursion."""

    queue: Array
    members: Array
    guarded: Array
    groups: Array
    child_open: Array
    child_known: Array
    cells: Array
    row_start: Array
    words: Array
    holds: Array
    open: Array
    kept: Array


class Scratch(NamedTuple):
    """Working space for steps that do not recurse. Those indexed by pattern are left zeroed."""

    tile: Array
    scores: Array
    pattern_sizes: Array
    pattern_flags: Array
    pattern_weights: Array
    patterns: Array
    fact_counts: Array
    growth: Array
    ceilings: Array
    row_starts: Array
    row_weights: Array
    live_counts: Array
    live_facts: Array
    count_starts: Array
    by_count: Array
    order: Array
    is_candidate: Array
    family_sizes: Array
    strain: Array


class Search(NamedTuple):
    board: Board
    effort: Effort
    memo: Memo
    levels: Levels
    scratch: Scratch
    signals: Array
