"""How many groups each guess of the pool makes, and so its bound (see bounds.py), 64 at a time.

A guess's *merit* is its number of groups, plus 1 if it can win: its bound is 3n − merit. A small set
is counted by comparing all pairs of its rows in the table. For a large set, the few guesses whose
ceilings are high enough are gathered into panels of their own, whose rows are then sorted.
"""

from typing import Any

import numpy as np

from treebuilder.kernels.machine.jit import helper, inlined, int64, pasted
from treebuilder.kernels.machine.lanes import (
    LANES,
    below,
    filled,
    lane_sum,
    load,
    lowest_bit,
    maximum,
    minimum,
    prefetch,
    store,
    without_lowest_bit,
)
from treebuilder.kernels.machine.queue import ranked, score_and_guess
from treebuilder.kernels.machine.sorting import BLOCK, count_changes
from treebuilder.kernels.proof.ceiling import NO_CEILING, above, set_ceilings
from treebuilder.kernels.proof.panels import fill_panel, list_placings
from treebuilder.kernels.proof.state import WORK, Pool, Search
from treebuilder.kernels.state import NO_GUESS, Array

SMALL_SET = 14
PANEL_WORK, ROW_WORK = 1200, 24

ALL, BEST, SKIM = range(3)  # which of the guesses with enough merit a scan lists


@helper
def rank_guesses(
    search: Search, pool: Pool, candidates: Array, depth: int, cutoff: int
) -> tuple[Array, int]:
    """The useful guesses whose bound is under the cutoff, lowest first; and a cap on any one's groups."""
    size = len(candidates)
    # With two guesses left each word needs a group of its own. A guess of merit 1 tells nothing.
    too_little = max(3 * size - cutoff, size - 1 if depth == 2 else 1)
    count, _ = scan(search, pool, candidates, too_little, int64(1), int64(ALL))
    queue = search.levels.queue[depth, :count]
    sort_found(search, size, queue)
    # The cap is the best merit: no guess makes more groups than its merit, and the unlisted have less.
    return queue, 3 * size - score_and_guess(queue[0])[0] if count else size


@pasted
def rank_by_groups(
    search: Search, pool: Pool, candidates: Array, depth: int, too_few: int
) -> Array:
    """The guesses that make more than so many groups, most first."""
    count, _ = scan(search, pool, candidates, too_few, int64(0), int64(ALL))
    queue = search.levels.queue[depth, :count]
    sort_found(search, len(candidates), queue)
    return queue


@inlined
def most_groups_over(search: Search, pool: Pool, candidates: Array, too_few: int) -> int:
    """The most groups that any guess makes, or 0 if that is too few."""
    count, most = scan(search, pool, candidates, too_few, int64(0), int64(BEST))
    return most if count else 0


@inlined
def best_guess(
    search: Search, pool: Pool, candidates: Array, cutoff: int, skims: bool
) -> tuple[int, int]:
    """A bound that holds for every guess, and a guess whose own bound it is, if one was met.

    None is met if all bounds reach the cutoff, or if a skim settles for a lower bound.
    """
    size = len(candidates)
    too_little, which = max(3 * size - cutoff, 0), int64(SKIM if skims else BEST)
    count, most = scan(search, pool, candidates, too_little, int64(1), which)
    return 3 * size - most, score_and_guess(search.counting.found[count - 1])[
        1
    ] if count else NO_GUESS


@helper
def scan(
    search: Search, pool: Pool, candidates: Array, too_little: int, win: int, which: int
) -> tuple[int, int]:
    """List guesses of more than so much merit in counting.found, a chance to win counting `win`.

    Returns how many, and a merit that no guess left off the list exceeds. Unless ALL are wanted,
    each guess on the list is better than those before it.
    """
    if too_little >= len(candidates) + win:
        return 0, too_little
    wins, column_of = search.counting.wins, pool.column_of
    for candidate in candidates:
        wins[column_of[candidate]] = win
    if len(candidates) <= SMALL_SET:
        result = scan_by_pairs(search, pool, candidates, too_little, win, which)
    else:
        result = scan_by_sorting(search, pool, candidates, too_little, which)
    for candidate in candidates:
        wins[column_of[candidate]] = 0
    return result


@inlined
def scan_by_pairs(
    search: Search, pool: Pool, candidates: Array, too_little: int, win: int, which: int
) -> tuple[int, int]:
    counting, size, count = search.counting, len(candidates), 0
    for panel in range(len(pool.open)):
        alive = pool.open[panel]
        if alive and too_little < size + win:
            alive = count_by_pairs(search, pool, candidates, panel, alive, size - too_little)
            while alive:
                lane = lowest_bit(alive)
                alive, column = without_lowest_bit(alive), panel * LANES + lane
                merit = size - int64(counting.counts[lane]) + counting.wins[column]
                count, too_little = note(
                    search, pool, size, column, merit, which, count, too_little
                )
    return count, too_little


@inlined
def count_by_pairs(
    search: Search, pool: Pool, candidates: Array, panel: int, alive: Any, limit: int
) -> Any:
    """Put a panel's clashes in counting.counts: the candidates whose pattern an earlier one shows.

    Returns the mask of those under the limit, or under one more if they can win. It stops as soon as
    all 64 have fallen behind.
    """
    rows, cells, row_start = search.counting.rows, pool.cells, pool.row_start
    one, start, panel_size = filled(rows.dtype.type(1)), panel * pool.panel_size, pool.panel_size
    clashes, limits = (
        one - one,
        filled(rows.dtype.type(limit)) + load(search.counting.wins, panel * LANES),
    )
    search.signals[WORK] += 10 * len(candidates)
    for row in range(len(candidates)):
        at = start + row_start[candidates[row]]
        prefetch(cells, at + panel_size)
        patterns, is_new = load(cells, at), one
        store(rows, row * LANES, patterns)
        for earlier in range(row):
            is_new = minimum(is_new, patterns ^ load(rows, earlier * LANES))
        clashes = clashes + (one - is_new)
        alive &= below(clashes, limits)
        if not alive:
            return alive
    store(search.counting.counts, 0, clashes)
    return alive


@inlined
def scan_by_sorting(
    search: Search, pool: Pool, candidates: Array, too_little: int, which: int
) -> tuple[int, int]:
    ceilings, batch = search.counting.ceilings, search.counting.batch
    set_ceilings(search, pool, candidates)
    for candidate in candidates:  # from here on they are ceilings on merit
        column = pool.column_of[candidate]
        ceilings[column] = min(ceilings[column] + search.counting.wins[column], NO_CEILING)
    placings, count, panels = list_placings(search, candidates), 0, len(pool.open)

    # The best guess is sought among the highest ceilings first, as it then rules out most others.
    for is_preview in (True, False):
        if is_preview and which == ALL:
            continue
        too_low, waiting = high_ceiling(search, pool) if is_preview else 0, 0
        for panel in range(panels):
            alive = above(search, pool, panel, max(too_low, too_little))
            while alive:
                batch[waiting] = column = panel * LANES + lowest_bit(alive)
                ceilings[column] = 0  # so that it is not counted twice
                alive, waiting = without_lowest_bit(alive), waiting + 1
            while waiting >= LANES or (waiting and panel == panels - 1):
                taken = min(waiting, LANES)
                count, too_little = count_batch(
                    search, pool, candidates, placings, batch[:taken], which, count, too_little
                )
                waiting -= taken
                store(batch, 0, load(batch, LANES))
        if is_preview and which == SKIM and count:
            margin = skim_margin(len(candidates), too_little)
            if too_little + margin < len(candidates):
                count, too_little = 0, too_little + margin
    return count, too_little


@inlined
def skim_margin(size: int, merit: int) -> int:
    """A skim shows only that no guess beats the most promising ones by more than this.

    The larger the set, the dearer each guess is to count, and so the more of its bound is given up.

    >>> skim_margin.py_func(size=40, merit=30), skim_margin.py_func(size=200, merit=80)
    (5, 44)
    """
    percent = min(5 + size // 4, 80)
    return (merit * percent + 50) // 100


@inlined
def high_ceiling(search: Search, pool: Pool) -> int:
    """A ceiling that about one panel's worth of guesses exceed: the mean of each lane's highest."""
    highest = filled(np.uint8(1))
    for panel in range(len(pool.open)):
        if pool.open[panel]:
            highest = maximum(highest, load(search.counting.ceilings, panel * LANES))
    return int(lane_sum(highest)) // LANES - 1


@helper
def count_batch(
    search: Search,
    pool: Pool,
    candidates: Array,
    placings: Array,
    columns: Array,
    which: int,
    count: int,
    too_little: int,
) -> tuple[int, int]:
    counting, size = search.counting, len(candidates)
    rows, whole_blocks = counting.rows, -(-size // BLOCK) * BLOCK
    search.signals[WORK] += PANEL_WORK + ROW_WORK * size
    fill_panel(search, pool, columns, candidates, placings, rows)
    for row in range(size, whole_blocks):  # copies of a row make no new group
        store(rows, row * LANES, load(rows, 0))
    store(counting.counts, 0, count_changes(rows, whole_blocks))
    # merit ≤ changes + 2, so only these lanes are worth a look.
    alive = ~below(load(counting.counts, 0), filled(np.uint32(max(too_little - 1, 0))))
    while alive and lowest_bit(alive) < len(columns):
        lane = lowest_bit(alive)
        alive, column = without_lowest_bit(alive), int64(columns[lane])
        merit = int64(counting.counts[lane]) + 1 + counting.wins[column]
        count, too_little = note(search, pool, size, column, merit, which, count, too_little)
    return count, too_little


@inlined
def note(
    search: Search,
    pool: Pool,
    size: int,
    column: int,
    merit: int,
    which: int,
    count: int,
    too_little: int,
) -> tuple[int, int]:
    """Add a guess to the `count` that are found, if it has enough merit. Returns the new pair."""
    if merit <= too_little:
        return count, too_little
    search.counting.found[count] = ranked(3 * size - merit, pool.words[column])
    return count + 1, too_little if which == ALL else merit


@helper
def sort_found(search: Search, size: int, queue: Array) -> None:
    """Queue the guesses found, by bound and else in the order of their columns: a counting sort."""
    found, starts = search.counting.found[: len(queue)], search.counting.bound_starts[: size + 3]
    least = 2 * size - 1
    for index in range(len(starts)):
        starts[index] = 0
    for entry in found:
        starts[score_and_guess(entry)[0] - least + 1] += 1
    for index in range(1, len(starts)):
        starts[index] += starts[index - 1]
    for entry in found:
        index = score_and_guess(entry)[0] - least
        queue[starts[index]] = entry
        starts[index] += 1
