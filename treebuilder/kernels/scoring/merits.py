"""The merit of each guess of the pool, and so its bound (see bounds.py), 64 at a time.

A guess's *merit* is the weight of the heaviest candidate in each of its groups, plus its own if it can
win. With equal weights that is its number of groups, plus 1, and they are counted; other weights go to
weighing.py. A small set compares all pairs of its rows in the table. For a large set, the few guesses
whose ceilings are high enough are gathered into panels of their own.
"""

from typing import Any

import numpy as np

from treebuilder.kernels.goals import is_beyond_the_pool, weight_of, weight_of_all
from treebuilder.kernels.machine.jit import helper, inlined, int64
from treebuilder.kernels.machine.lanes import (
    LANES,
    below,
    filled,
    lane_sum,
    load,
    lowest_bit,
    maximum,
    prefetch,
    store,
    without_lowest_bit,
)
from treebuilder.kernels.machine.queue import ranked
from treebuilder.kernels.machine.sorting import BLOCK, count_changes
from treebuilder.kernels.scoring.ceilings import NO_CEILING, above, set_ceilings
from treebuilder.kernels.scoring.clashes import (
    copy_row,
    most_merit,
    repeats,
    too_few_for,
    weigh_panel,
    weigh_rows,
)
from treebuilder.kernels.scoring.marking import count_by_marks, is_very_large
from treebuilder.kernels.scoring.patterns import fill_panel, list_placings
from treebuilder.kernels.state import Array
from treebuilder.kernels.workspace import WORK, Pool, Search

SMALL_SET, SMALL_WEIGHTED_SET = 14, 24
PANEL_WORK, ROW_WORK = 1200, 24
PANELS_AHEAD = 3  # a small set's rows lie far apart in the table, so they are fetched early

ALL, BEST, SKIM = range(3)  # which of the guesses with enough merit a scan lists


@helper
def scan(
    search: Search,
    pool: Pool,
    candidates: Array,
    weights: Array,
    too_little: int,
    win: int,
    which: int,
) -> tuple[int, int]:
    """List guesses of more than so much merit in counting.found, each with the bound on its total.

    A chance to win counts if `win` is 1. Returns how many are listed, and a merit that no guess left
    off the list exceeds. Unless ALL are wanted, each guess on the list is better than those before it.
    """
    weight = weight_of_all(weights, candidates)
    if too_little >= weight + win * weight_of(weights, candidates[0]):
        return 0, too_little
    wins, column_of = search.counting.wins, pool.table.column_of
    for candidate in candidates:
        wins[column_of[candidate]] = win
    first = column_of[candidates[0]]
    let_in = np.uint64(is_beyond_the_pool(search, candidates)) << np.uint64(first % LANES)
    pool.open[first // LANES] ^= let_in
    if len(candidates) <= (SMALL_WEIGHTED_SET if len(weights) else SMALL_SET):
        result = scan_table(search, pool, candidates, weights, weight, too_little, win, which)
    else:
        result = scan_promising(search, pool, candidates, weights, weight, too_little, which)
    pool.open[first // LANES] ^= let_in
    for candidate in candidates:
        wins[column_of[candidate]] = 0
    return result


@inlined
def scan_table(
    search: Search,
    pool: Pool,
    candidates: Array,
    weights: Array,
    weight: int,
    too_little: int,
    win: int,
    which: int,
) -> tuple[int, int]:
    count, perfect = 0, weight + win * weight_of(weights, candidates[0])
    for panel in range(len(pool.open)):
        alive = pool.open[panel]
        if alive and too_little < perfect:
            if len(weights):
                limit = max(weight - too_little, 0)
                alive = weigh_panel(search, pool, candidates, weights, panel, alive, limit)
            else:
                alive = count_panel(search, pool, candidates, panel, alive, weight - too_little)
            while alive:
                lane = lowest_bit(alive)
                alive, column = without_lowest_bit(alive), panel * LANES + lane
                leaders = weight - int64(search.counting.counts[lane])
                count, too_little = note(
                    search, pool, weights, weight, column, leaders, which, count, too_little
                )
    return count, too_little


@inlined
def count_panel(
    search: Search, pool: Pool, candidates: Array, panel: int, alive: Any, limit: int
) -> Any:
    """`weigh_panel` for equal weights, whose clashes fit in lanes as narrow as the table's."""
    rows = search.counting.rows
    clashes = filled(rows.dtype.type(0))
    limits = filled(rows.dtype.type(limit)) + load(search.counting.wins, panel * LANES)
    search.signals[WORK] += 10 * len(candidates)
    ahead = (panel + PANELS_AHEAD) * pool.table.panel_size
    for row in range(len(candidates)):
        prefetch(pool.table.cells, ahead + pool.table.row_start[candidates[row]])
        clashes = clashes + repeats(rows, row, copy_row(pool, candidates[row], panel, rows, row))
        alive &= below(clashes, limits)
        if not alive:
            return alive
    store(search.counting.counts, 0, clashes)
    return alive


@inlined
def scan_promising(
    search: Search,
    pool: Pool,
    candidates: Array,
    weights: Array,
    weight: int,
    too_little: int,
    which: int,
) -> tuple[int, int]:
    ceilings, batch = search.counting.ceilings, search.counting.batch
    set_ceilings(search, pool, candidates)
    high = 0 if which == ALL else high_ceiling(search, pool)
    for candidate in candidates:  # a chance to win is as good as one more group, or by weight, many
        column = pool.table.column_of[candidate]
        bonus = search.counting.wins[column] * (NO_CEILING if len(weights) else 1)
        ceilings[column] = min(ceilings[column] + bonus, NO_CEILING)
    placings, count, panels = list_placings(search, candidates), 0, len(pool.open)

    # The best guess is sought among the highest ceilings first, as it then rules out most others.
    for is_preview in (True, False):
        if is_preview and which == ALL:
            continue
        too_low, waiting = high if is_preview else 0, 0
        too_few = too_few_for(weights, candidates, too_little)
        for panel in range(panels):
            alive = above(search, pool, panel, max(too_low, too_few))
            while alive:
                batch[waiting] = column = panel * LANES + lowest_bit(alive)
                ceilings[column] = 0  # so that it is not counted twice
                alive, waiting = without_lowest_bit(alive), waiting + 1
            while waiting >= LANES or (waiting and panel == panels - 1):
                taken = batch[: min(waiting, LANES)]
                fill_panel(search, pool, taken, candidates, placings, search.counting.rows)
                count, too_little = score_batch(
                    search, pool, candidates, weights, weight, taken, which, count, too_little
                )
                too_few, waiting = (
                    too_few_for(weights, candidates, too_little),
                    waiting - len(taken),
                )
                store(batch, 0, load(batch, LANES))
        if is_preview and which == SKIM and count:
            groups = too_few + skim_margin(len(candidates), too_few)
            if too_few < groups < len(candidates):
                count, too_little = 0, most_merit(weights, candidates, groups)
    return count, too_little


@inlined
def skim_margin(size: int, groups: int) -> int:
    """A skim shows only that no guess beats the most promising ones by more than this many groups.

    The larger the set, the dearer each guess is to count, and so the more of its bound is given up.

    >>> skim_margin.py_func(size=40, groups=30), skim_margin.py_func(size=200, groups=80)
    (3, 28)
    """
    percent = min(5 + size * 15 // 100, 80)
    return (groups * percent + 50) // 100


@inlined
def high_ceiling(search: Search, pool: Pool) -> int:
    """A ceiling that about one panel's worth of guesses exceed: the mean of each lane's highest."""
    highest = filled(np.uint8(1))
    for panel in range(len(pool.open)):
        if pool.open[panel]:
            highest = maximum(highest, load(search.counting.ceilings, panel * LANES))
    return int(lane_sum(highest)) // LANES - 1


@helper
def score_batch(
    search: Search,
    pool: Pool,
    candidates: Array,
    weights: Array,
    weight: int,
    columns: Array,
    which: int,
    count: int,
    too_little: int,
) -> tuple[int, int]:
    """Note the guesses whose patterns are in counting.rows."""
    counting = search.counting
    search.signals[WORK] += PANEL_WORK + ROW_WORK * len(candidates)
    if len(weights):
        most_won = 0
        for column in columns:
            most_won = max(most_won, own_weight(search, pool, weights, column))
        limit = max(weight + most_won - too_little, 0)
        alive = weigh_rows(search, candidates, weights, len(columns), limit)
    else:
        alive = count_rows(search, len(candidates), max(weight + 1 - too_little, 0))
    while alive and lowest_bit(alive) < len(columns):
        lane = lowest_bit(alive)
        alive, column = without_lowest_bit(alive), int64(columns[lane])
        leaders = weight - int64(counting.counts[lane])
        count, too_little = note(
            search, pool, weights, weight, column, leaders, which, count, too_little
        )
    return count, too_little


@inlined
def count_rows(search: Search, size: int, limit: int) -> Any:
    """`weigh_rows` for equal weights, where sorting or marking is quicker than comparing."""
    rows, whole_blocks = search.counting.rows, -(-size // BLOCK) * BLOCK
    if is_very_large(search, size):
        count_by_marks(search, rows, size)
        clashes = filled(np.uint32(size)) - load(search.counting.counts, 0)
    else:
        for row in range(size, whole_blocks):  # copies of a row make no new group
            store(rows, row * LANES, load(rows, 0))
        clashes = filled(np.uint32(size - 1)) - count_changes(rows, whole_blocks)
    store(search.counting.counts, 0, clashes)
    return below(clashes, filled(np.uint32(limit)))


@inlined
def own_weight(search: Search, pool: Pool, weights: Array, column: int) -> int:
    return weight_of(weights, pool.table.words[column]) if search.counting.wins[column] else 0


@inlined
def note(
    search: Search,
    pool: Pool,
    weights: Array,
    weight: int,
    column: int,
    leaders: int,
    which: int,
    count: int,
    too_little: int,
) -> tuple[int, int]:
    """Add a guess to the `count` that are found, if it has enough merit. Returns the new pair."""
    merit = leaders + own_weight(search, pool, weights, column)
    if merit <= too_little:
        return count, too_little
    search.counting.found[count] = ranked(3 * weight - merit, pool.table.words[column])
    return count + 1, too_little if which == ALL else merit
