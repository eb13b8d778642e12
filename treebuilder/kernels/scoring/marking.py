"""Counting the groups of a very large set, where marking each pattern that occurs beats sorting."""

import numpy as np

from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.lanes import LANES, below, bit_count, filled, load, store
from treebuilder.kernels.state import Array
from treebuilder.kernels.workspace import Search

ROWS_A_PATTERN = 2  # the least for which marking is quicker


@inlined
def is_very_large(search: Search, size: int) -> bool:
    return size >= ROWS_A_PATTERN * len(search.scratch.pattern_sizes)


@helper
def count_by_marks(search: Search, rows: Array, size: int) -> None:
    """counting.counts[lane] = the number of different patterns in that lane of the rows."""
    marks, counts = search.counting.marks, search.counting.counts
    patterns, none = len(search.scratch.pattern_sizes), filled(np.uint8(0))
    for row in range(size):
        for lane in range(LANES):
            # Unsigned, so that numba leaves out its test for an index from the end.
            marks[np.uint64(lane * patterns + rows[np.uint64(row * LANES + lane)])] = 1
    for lane in range(LANES):
        counts[lane] = 0
        for start in range(lane * patterns, (lane + 1) * patterns, LANES):
            counts[lane] += bit_count(below(none, load(marks, start)))
            store(marks, start, none)
