"""The sizes of the groups of 64 guesses at once, without sorting any candidates into them."""

import numpy as np

from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.lanes import (
    LANES,
    below,
    fill,
    filled,
    load,
    lowest_bit,
    minimum,
    store,
    without_lowest_bit,
)
from treebuilder.kernels.scoring.patterns import fill_panel, list_placings
from treebuilder.kernels.state import Array
from treebuilder.kernels.workspace import WORK, Capped, Pool, Search

TALLY_WORK = 120  # for each candidate
ONE_WORD = 1 << 16  # a tally is a group's size times this, plus a row. Both must be less than this
STRIP = 16  # lanes that are tallied together: the tallies of so many fit in the fastest cache


@helper
def tally_groups(search: Search, pool: Pool, candidates: Array, columns: Array) -> None:
    """For each column, count its groups, and list the large ones, each with its size and a member.

    The results go to the same lane of `all_groups`, `large_groups` and `groups` in search.tallying.
    """
    space, rows = search.tallying, search.counting.rows
    fill_panel(search, pool.table, columns, candidates, list_placings(search, candidates), rows)
    tally_rows(rows, len(candidates), len(columns), space.tallies)
    search.signals[WORK] += TALLY_WORK * len(candidates)
    tallies, counts = space.tallies, space.large_groups
    too_small = np.uint32(min(search.tuning.cap_from, ONE_WORD) * ONE_WORD - 1)
    all_groups = none = filled(np.uint32(0))
    fill(counts, 0)
    for start in range(0, len(tallies), LANES):
        all_groups = all_groups + minimum(load(tallies, start), filled(np.uint32(1)))
        waiting = below(filled(too_small), load(tallies, start))
        while waiting:
            lane, waiting = lowest_bit(waiting), without_lowest_bit(waiting)
            group: Capped = space.groups[lane, counts[lane]]
            group.size = tallies[start + lane] // ONE_WORD
            group.member = candidates[tallies[start + lane] % ONE_WORD]
            counts[lane] += 1
        store(tallies, start, none)
    store(space.all_groups, 0, all_groups)


@inlined
def tally_rows(rows: Array, size: int, lanes: int, tallies: Array) -> None:
    """A group's size and its last row share a number, as storing takes the most time."""
    for first in range(0, lanes, STRIP):
        for row in range(size):
            for offset in range(STRIP):
                lane = first + offset
                # Unsigned, so that numba leaves out its test for an index from the end.
                place = np.uint64(rows[np.uint64(row * LANES + lane)] * LANES + lane)
                tallies[place] = (tallies[place] & -ONE_WORD) + ONE_WORD + row
