"""Which guesses are likeliest to lose no word. This guides the beam.

First come the guesses that leave no family too large (see proof/families.py), and among those, the
least *crowded*: the ones whose groups are many and even.
"""

from typing import Any

import numpy as np

from treebuilder.kernels.goals import is_beyond_the_pool
from treebuilder.kernels.machine.jit import helper, inlined, int64
from treebuilder.kernels.machine.lanes import (
    LANES,
    earlier_matches,
    fill,
    filled,
    load,
    lowest_bit,
    prefetch,
    store,
    without_lowest_bit,
)
from treebuilder.kernels.machine.queue import ranked, sort_by_score
from treebuilder.kernels.scoring.clashes import MOST_PAIRED, repeats
from treebuilder.kernels.scoring.splitting import members_in
from treebuilder.kernels.state import Array
from treebuilder.kernels.workspace import Pool, Search

EXCESS_SHIFT = 32  # above any other score
MOST_EXCESS = 255


@helper
def rank_by_crowding(
    search: Search, pool: Pool, candidates: Array, within: int, queue: Array
) -> Array:
    """The guesses that tell something, the safest first."""
    found, size, count = search.counting.found, len(candidates), 0
    has_excess = within > 1 and measure_excess(search, pool, candidates, within - 1)
    useless = crowding(size * (size - 1) // 2, size - 1, size)
    if is_beyond_the_pool(search, candidates):
        found[0], count = ranked(0, candidates[0]), 1
    for panel in range(len(pool.open)):
        waiting = pool.open[panel]
        if not waiting:
            continue
        pairs, clashes = filled(np.uint32(0)), filled(np.uint8(0))
        for row in range(size):
            patterns = copy_row(pool, candidates[row], panel, search.counting.rows, row)
            if size <= MOST_PAIRED:
                matches = earlier_matches(search.counting.rows, row, patterns)
                pairs = pairs + matches
                clashes = clashes + (matches != filled(np.uint8(0)))
        store(search.counting.counts, 0, crowding(pairs, clashes, filled(np.uint32(size))))
        while waiting:
            lane = lowest_bit(waiting)
            waiting = without_lowest_bit(waiting)
            score = int64(search.counting.counts[lane])
            if size > MOST_PAIRED:
                score = crowding_by_tally(search, size, lane)
            guess = pool.table.words[panel * LANES + lane]
            excess = min(search.scratch.excess[guess], MOST_EXCESS) if has_excess else 0
            found[count] = ranked(score + (excess << EXCESS_SHIFT), guess)
            count += score != useless
    sort_by_score(found[:count], queue, search.counting.digit_starts)
    return queue[:count]


@inlined
def copy_row(pool: Pool, candidate: int, panel: int, rows: Array, row: int) -> Any:
    """Copy a candidate's patterns in one panel of the pool to rows[row], and return them."""
    start = panel * pool.table.panel_size + pool.table.row_start[candidate]
    prefetch(pool.table.cells, start + pool.table.panel_size)
    patterns = load(pool.table.cells, start)
    store(rows, row * LANES, patterns)
    return patterns


@inlined
def crowding(pairs: Any, clashes: Any, size: Any) -> Any:
    """2·Σ size² − n·groups, plus a constant, from the pairs that share a group and the clash.

    >>> crowding.py_func(pairs=2, clashes=2, size=4), crowding.py_func(pairs=3, clashes=2, size=4)
    (16, 20)
    """
    twice = pairs + pairs
    return twice + twice + clashes * size


@inlined
def crowding_by_tally(search: Search, size: int, lane: int) -> int:
    rows, sizes = search.counting.rows, search.scratch.pattern_sizes
    pairs = clashes = 0
    for row in range(size):
        pattern = rows[np.uint64(row * LANES + lane)]
        pairs += sizes[pattern]
        clashes += sizes[pattern] > 0
        sizes[pattern] += 1
    for row in range(size):
        sizes[rows[np.uint64(row * LANES + lane)]] = 0
    return int(crowding(pairs, clashes, size))


@inlined
def easy_family(search: Search, depth: int) -> int:
    """The largest family that so many guesses tell apart with ease.

    Every guess but the last takes out the words whose own letter it holds. A real word seldom has
    more than all but two of its letters among those: for -ills, "befog" has b, f and g.
    """
    return 1 + (int(search.lexicon.slots.shape[1]) - 2) * (depth - 1)


@helper
def measure_excess(search: Search, pool: Pool, candidates: Array, depth: int) -> bool:
    """Fill scratch.excess[guess]: by how many words the families it leaves are too large.

    Returns False, and fills nothing, if no family is too large for `depth` guesses as it is.
    """
    families, scratch = search.lexicon.families, search.scratch
    sizes, easy, has_excess = scratch.family_sizes, easy_family(search, depth), False
    for candidate in candidates:
        for family in families[candidate]:
            sizes[family] += 1
    for first, candidate in enumerate(candidates):
        for family in families[candidate]:
            if easy < sizes[family] < 256:
                if not has_excess:
                    fill(search.scratch.excess, 0)
                    has_excess = True
                members = members_in(search, candidates[first:], family, search.levels.family[0])
                add_excess(search, pool, members, easy)
            sizes[family] = 0
    return has_excess


@inlined
def add_excess(search: Search, pool: Pool, family: Array, easy: int) -> None:
    for panel in range(len(pool.open)):
        if pool.open[panel]:
            together = filled(search.counting.rows.dtype.type(1))
            for row in range(len(family)):
                patterns = copy_row(pool, family[row], panel, search.counting.rows, row)
                together = together + repeats(search.counting.rows, row, patterns)
            store(search.counting.counts, 0, together)
            for lane, guess in enumerate(pool.table.words[panel * LANES : (panel + 1) * LANES]):
                search.scratch.excess[guess] += max(int64(search.counting.counts[lane]) - easy, 0)
