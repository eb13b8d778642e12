"""The *clashes* of 64 guesses: the weight of the candidates whose pattern a heavier one shows too.

There are two ways to weigh them. Comparing all pairs of rows takes n²/2 vector steps for a whole
panel, and can stop early; tallying patterns takes n plain steps for each guess.
"""

from typing import Any

import numpy as np

from treebuilder.kernels.machine.jit import inlined
from treebuilder.kernels.machine.lanes import LANES, below, filled, load, minimum, prefetch, store
from treebuilder.kernels.state import Array
from treebuilder.kernels.workspace import WORK, Pool, Search

MOST_PAIRED = 200  # under 256, so that counts of rows fit a byte


@inlined
def copy_row(pool: Pool, candidate: int, panel: int, rows: Array, row: int) -> Any:
    """Copy a candidate's patterns in one panel of the pool to rows[row], and return them."""
    start = panel * pool.table.panel_size + pool.table.row_start[candidate]
    prefetch(pool.table.cells, start + pool.table.panel_size)
    patterns = load(pool.table.cells, start)
    store(rows, row * LANES, patterns)
    return patterns


@inlined
def repeats(rows: Array, row: int, patterns: Any) -> Any:
    """1 in each lane in which an earlier row has the same pattern, and else 0."""
    one = is_new = filled(rows.dtype.type(1))
    for earlier in range(row):
        is_new = minimum(is_new, patterns ^ load(rows, earlier * LANES))
    return one - is_new


@inlined
def weigh_panel(
    search: Search,
    pool: Pool,
    candidates: Array,
    weights: Array,
    panel: int,
    alive: Any,
    limit: int,
) -> Any:
    """Put the clashes of a panel of the pool in counting.counts.

    Returns the mask of those that may be under the limit, once what they can win is taken off. It
    stops as soon as all 64 have fallen behind.
    """
    rows, clashes = search.counting.rows, filled(np.uint32(0))
    most_won = load(search.counting.wins, panel * LANES) * filled(weights[candidates[0]])
    limits = filled(np.uint32(limit)) + most_won
    search.signals[WORK] += 10 * len(candidates)
    for row in range(len(candidates)):
        patterns = copy_row(pool, candidates[row], panel, rows, row)
        clashes = clashes + repeats(rows, row, patterns) * filled(weights[candidates[row]])
        alive &= below(clashes, limits)
        if not alive:
            return alive
    store(search.counting.counts, 0, clashes)
    return alive


@inlined
def weigh_rows(search: Search, candidates: Array, weights: Array, lanes: int, limit: int) -> Any:
    """The same for the first lanes of counting.rows, which is filled, and with one limit for all."""
    rows, counts = search.counting.rows, search.counting.counts
    clashes, limits = filled(np.uint32(0)), filled(np.uint32(limit))
    if len(candidates) > MOST_PAIRED:
        for lane in range(lanes):
            counts[lane] = tally(search, candidates, weights, rows[lane:])
        return below(load(counts, 0), limits)
    for row in range(len(candidates)):
        is_repeat = repeats(rows, row, load(rows, row * LANES))
        clashes = clashes + is_repeat * filled(weights[candidates[row]])
        if not below(clashes, limits):
            break
    store(counts, 0, clashes)
    return below(clashes, limits)


@inlined
def tally(search: Search, candidates: Array, weights: Array, column: Array) -> int:
    is_shown, clash = search.scratch.pattern_sizes, 0
    for row in range(len(candidates)):
        pattern = column[np.uint64(row * LANES)]
        clash += weights[candidates[row]] * is_shown[pattern]
        is_shown[pattern] = 1
    if len(is_shown) < 8 * len(candidates):
        is_shown[:] = 0
    else:
        for row in range(len(candidates)):
            is_shown[column[np.uint64(row * LANES)]] = 0
    return clash


@inlined
def most_merit(weights: Array, candidates: Array, groups: int) -> int:
    """The most merit that a probe can have with so many groups: if the heaviest each lead one."""
    if len(weights) == 0:
        return groups
    merit = 0
    for candidate in candidates[:groups]:
        merit += weights[candidate]
    return merit


@inlined
def too_few_for(weights: Array, candidates: Array, merit: int) -> int:
    """The most groups with which a probe cannot exceed a merit."""
    if len(weights) == 0:
        return merit
    for groups, candidate in enumerate(candidates):
        merit -= weights[candidate]
        if merit < 0:
            return groups
    return len(candidates)
