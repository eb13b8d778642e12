"""The *clashes* of 64 guesses: the weight of the candidates whose pattern a heavier one shows too.

With equal weights, sorting counts the different patterns. Other weights need all pairs of rows to be
compared, which takes n²/2 vector steps and can stop early, or else n plain steps for each guess.
"""

from typing import Any

import numpy as np

from treebuilder.kernels.machine.jit import inlined
from treebuilder.kernels.machine.lanes import (
    LANES,
    below,
    fill,
    filled,
    load,
    minimum,
    store,
)
from treebuilder.kernels.machine.sorting import BLOCK, count_changes
from treebuilder.kernels.state import Array
from treebuilder.kernels.workspace import Search

MOST_PAIRED = 200  # under 256, so that counts of rows fit a byte


@inlined
def repeats(rows: Array, row: int, patterns: Any) -> Any:
    """1 in each lane in which an earlier row has the same pattern, and else 0."""
    one = is_new = filled(rows.dtype.type(1))
    for earlier in range(row):
        is_new = minimum(is_new, patterns ^ load(rows, earlier * LANES))
    return one - is_new


@inlined
def count_rows(search: Search, size: int, limit: int) -> Any:
    """Put the clashes of counting.rows in counting.counts. Returns the mask of those under a limit."""
    rows, whole_blocks = search.counting.rows, -(-size // BLOCK) * BLOCK
    for row in range(size, whole_blocks):  # copies of a row make no new group
        store(rows, row * LANES, load(rows, 0))
    clashes = filled(np.uint32(size - 1)) - count_changes(rows, whole_blocks)
    store(search.counting.counts, 0, clashes)
    return below(clashes, filled(np.uint32(limit)))


@inlined
def weigh_rows(search: Search, candidates: Array, weights: Array, lanes: int, limit: int) -> Any:
    """The same by weight, for the first lanes. Those that are not under the limit may be left short."""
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
        fill(is_shown, 0)
    else:
        for row in range(len(candidates)):
            is_shown[column[np.uint64(row * LANES)]] = 0
    return clash
