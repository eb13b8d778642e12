"""Ruling out a large set's guesses 64 at a time, by their large groups' sizes and caps (see caps.py).

A guess's bound in the queue allows each group of n words a total of 2n − 1, as if its merit were
n + 1. So the bound rises by as much as each cap lies under that. Most guesses fall here, and their
candidates are never sorted into groups.
"""

import numpy as np

from treebuilder.kernels.goals import weights_for
from treebuilder.kernels.machine.jit import helper, inlined, int64
from treebuilder.kernels.machine.lanes import (
    LANES,
    below,
    filled,
    load,
    lowest_bit,
    store,
    without_lowest_bit,
)
from treebuilder.kernels.machine.queue import score_and_guess
from treebuilder.kernels.proof.caps import (
    GRADES,
    note_replies,
    pay_for_cap,
    prepare_caps,
    recall_caps,
)
from treebuilder.kernels.scoring.patterns import fill_panel, list_placings
from treebuilder.kernels.state import NORMAL, TOTAL, Array, Goal
from treebuilder.kernels.workspace import WORK, Capped, Pool, Search

RULED_OUT = -1  # takes a guess's place in the queue, and reads as a bound that ends nothing
WORDS_A_PATTERN = 0.25  # in a smaller set, going through every pattern's count takes too long
TALLY_WORK = 120  # for each candidate
ONE_WORD = 1 << 16  # a tally is a group's size times this, plus a row. Both must be less than this
STRIP = 16  # lanes that are tallied together: the tallies of so many fit in the fastest cache


@inlined
def is_worth_screening(search: Search, candidates: Array, goal: Goal) -> bool:
    """In hard mode a group has far fewer guesses than its set, whose caps are then too loose."""
    is_plain = goal.measure == TOTAL and len(weights_for(search, goal)) == 0
    is_large = WORDS_A_PATTERN * len(search.scratch.pattern_sizes) <= len(candidates) < ONE_WORD
    return (
        is_plain and is_large and search.lexicon.mode == NORMAL and search.terms.subsets_are_easier
    )


@inlined
def is_sure_to_be_dear(search: Search, candidates: Array, cutoff: int) -> bool:
    """Whether the set is very large, and no guess's merit is low enough to rule it out."""
    return len(candidates) >= len(search.scratch.pattern_sizes) and cutoff >= 3 * len(candidates)


@helper
def screen(
    search: Search,
    pool: Pool,
    level: int,
    candidates: Array,
    queue: Array,
    most_groups: int,
    cutoff: int,
) -> int:
    """Mark those of the next 64 guesses that cannot beat the cutoff. Returns how far it looked."""
    space, lanes, looked_at = search.screening, 0, 0
    while lanes < LANES and looked_at < len(queue):
        column = pool.table.column_of[score_and_guess(queue[looked_at])[1]]
        space.places[lanes], space.columns[lanes] = looked_at, column
        lanes, looked_at = lanes + (column >= 0), looked_at + 1
    prepare_caps(search, pool, level, candidates)
    tally(search, pool, candidates, space.columns[:lanes])
    list_large_groups(search, candidates, most_groups)
    for lane, place in enumerate(space.places[:lanes]):
        bound, guess = score_and_guess(queue[place])
        groups = space.groups[lane, : space.group_counts[lane]]
        if not may_stay_under(search, pool, level, guess, groups, cutoff - bound):
            queue[place] = RULED_OUT
    return looked_at


@helper
def tally(search: Search, pool: Pool, candidates: Array, columns: Array) -> None:
    """Find each group's size and last row. They share a number, as storing takes the most time."""
    rows, tallies = search.counting.rows, search.screening.tallies
    fill_panel(search, pool, columns, candidates, list_placings(search, candidates), rows)
    for first in range(0, len(columns), STRIP):
        for row in range(len(candidates)):
            for offset in range(STRIP):
                lane = first + offset
                # Unsigned, so that numba leaves out its test for an index from the end.
                place = np.uint64(rows[np.uint64(row * LANES + lane)] * LANES + lane)
                tallies[place] = (tallies[place] & -ONE_WORD) + ONE_WORD + row
    search.signals[WORK] += TALLY_WORK * len(candidates)


@helper
def list_large_groups(search: Search, candidates: Array, most_groups: int) -> None:
    """Turn the tally into each lane's list, with the caps that cost nothing, and zero it."""
    space = search.screening
    tallies, counts = space.tallies, space.group_counts
    too_small = np.uint32(space.large_group * ONE_WORD - 1)
    counts[:] = 0
    for start in range(0, len(tallies), LANES):
        waiting = below(filled(too_small), load(tallies, start))
        while waiting:
            lane, waiting = lowest_bit(waiting), without_lowest_bit(waiting)
            group: Capped = space.groups[lane, counts[lane]]
            group.size = tallies[start + lane] // ONE_WORD
            group.member = candidates[tallies[start + lane] % ONE_WORD]
            group.cap = min(group.size, most_groups) + 1
            counts[lane] += 1
        store(tallies, start, filled(np.uint32(0)))


@helper
def may_stay_under(
    search: Search, pool: Pool, level: int, guess: int, groups: Array, lacking: int
) -> bool:
    """False if the caps raise the guess's bound by all that it lacks of the cutoff."""
    for group in groups:
        lacking -= group.size + 1 - group.cap
    if lacking <= 0:
        return False
    for group in groups:
        note_replies(search, guess, group)
    for grade in range(GRADES):
        if lacking > 0:
            lacking -= recall_caps(search, level, int64(grade), guess, groups)
        for group in groups:
            if lacking > 0:
                lacking -= pay_for_cap(search, pool, level, guess, group)
    return lacking > 0


@helper
def raise_to_caps(search: Search, level: int, guess: int, groups: Array) -> int:
    """A guess that got through keeps what the caps showed of its groups. Returns the whole rise."""
    space, count, rise = search.screening, 0, 0
    capped = space.groups[0]
    for group in groups:
        if group.size >= space.large_group:
            capped[count].member = search.levels.members[level, group.start]
            capped[count].cap = 3 * group.size - group.bound
            note_replies(search, guess, capped[count])
            count += 1
    for grade in range(GRADES):
        rise += recall_caps(search, level, int64(grade), guess, capped[:count])
    for index in range(count):  # the large groups come first
        groups[index].bound = 3 * groups[index].size - capped[index].cap
    return rise
