"""A ceiling on the number of groups that each guess can make, from letter counts alone.

One letter of a guess sorts the candidates into a few classes, such as green, yellow and grey. If
the letters before it made k groups, a class of s candidates meets at most min(k, s) of them, so
there are now at most Σ min(k, s) groups. One look-up a letter thus rules out most of the pool
before the pattern table is read.
"""

from typing import Any

import numpy as np

from treebuilder.kernels.machine.jit import helper, inlined, int64
from treebuilder.kernels.machine.lanes import LANES, below, bit_count, filled, load, lowest_bit
from treebuilder.kernels.state import Array, Board, Pool, Scratch, Search

NO_CEILING = 255  # ceilings are bytes; this one stands for any larger number too
SCREEN_SIZE = 18  # smaller sets are counted sooner than they are screened,
SCREEN_DENSITY = 4  # and so are pools with fewer than one column in this many open


@inlined
def count_facts(board: Board, candidates: Array, true_of: Array) -> None:
    """true_of[fact] = the number of candidates of which it is true."""
    true_of[:] = 0
    for candidate in candidates:
        for fact in board.facts[candidate]:
            true_of[fact] += 1


@inlined
def capped(count: int) -> Any:
    return np.int16(min(count, NO_CEILING))


@inlined
def tabulate_growth(board: Board, scratch: Scratch, candidates: Array) -> None:
    """growth[slot, k] = the most groups that a letter at its place can make out of k groups."""
    size, true_of = len(candidates), scratch.fact_counts
    count_facts(board, candidates, true_of)
    for slot in range(len(board.slot_facts)):
        place_fact, copy_fact, is_repeat = board.slot_facts[slot]
        placed, present = int64(true_of[place_fact]), int64(true_of[copy_fact])
        # A first copy that is green is also present; for a repeat, any mix may occur.
        both = capped(min(placed, present))
        only_placed = capped(placed if is_repeat else 0)
        only_present = capped(present if is_repeat else present - placed)
        neither = capped(size - max(placed, present))
        growth = scratch.growth[slot]
        for groups in range(capped(size) + 1):
            k = np.int16(groups)
            grown = min(k, both) + min(k, only_placed) + min(k, only_present) + min(k, neither)
            growth[groups] = min(np.int16(grown), capped(size))


@helper
def screen(search: Search, pool: Pool, candidates: Array) -> bool:
    """Fill scratch.ceilings for every column of the pool, if that pays. Returns whether it did."""
    if len(candidates) < SCREEN_SIZE:
        return False
    allowed = 0
    for bits in pool.open:
        allowed += bit_count(bits)
    if allowed * SCREEN_DENSITY < len(pool.words):
        return False
    tabulate_growth(search.board, search.scratch, candidates)
    ceilings, growth = search.scratch.ceilings, search.scratch.growth
    ceilings[: len(pool.words)] = 1
    for step in range(len(search.board.slots)):
        slots = search.board.slots[step]
        for column in range(len(pool.words)):
            ceilings[column] = growth[slots[pool.words[column]], ceilings[column]]
    return True


@inlined
def above(scratch: Scratch, pool: Pool, tile: int, groups: int) -> Any:
    """The bits of a tile's open guesses whose ceiling is more than so many groups."""
    return pool.open[tile] & below(filled(np.uint8(groups)), load(scratch.ceilings, tile * LANES))


@inlined
def too_few_groups(board: Board, candidates: Array, limit: int) -> int:
    """The most groups that still leave a clash of `limit`, even if the heaviest each lead one."""
    groups, clash = len(candidates), 0
    while groups and clash < limit:
        groups -= 1
        clash += board.weights[candidates[groups]]
    return min(groups, NO_CEILING - 1)


@helper
def clash_of_all_but(search: Search, pool: Pool, candidates: Array, exceptions: int) -> int:
    """A clash that the ceilings prove for all guesses of the pool but about so many."""
    low, high = 0, NO_CEILING - 1
    while low < high:
        middle = (low + high) // 2
        count = 0
        for tile in range(len(pool.open)):
            count += bit_count(above(search.scratch, pool, tile, middle))
        low, high = (middle + 1, high) if count > exceptions else (low, middle)
    clash = 0
    for candidate in candidates[low:]:
        clash += search.board.weights[candidate]
    return clash


@helper
def most_promising(scratch: Scratch, pool: Pool) -> int:
    """The pool's guess with the highest ceiling."""
    best = highest = 0
    for tile in range(len(pool.open)):
        while above(scratch, pool, tile, highest):
            best = tile * LANES + lowest_bit(above(scratch, pool, tile, highest))
            highest = scratch.ceilings[best]
    return int(pool.words[best])
