"""The merit (see proof/bounds.py) of the guesses of a pool, 64 at a time.

Most guesses are ruled out by their ceilings. The others are gathered into panels of their own, whose
patterns are worked out afresh and then counted.
"""

import numpy as np

from treebuilder.kernels.goals import is_beyond_the_pool, no_weights, weight_of, weight_of_all
from treebuilder.kernels.machine.jit import helper, inlined, int64
from treebuilder.kernels.machine.lanes import LANES, load, lowest_bit, store, without_lowest_bit
from treebuilder.kernels.machine.queue import ranked, score_and_guess, sort_by_score
from treebuilder.kernels.scoring.ceilings import NO_CEILING, above, high_ceiling, set_ceilings
from treebuilder.kernels.scoring.clashes import count_rows, weigh_rows
from treebuilder.kernels.scoring.patterns import fill_panel, list_placings
from treebuilder.kernels.state import NO_GUESS, Array
from treebuilder.kernels.workspace import WORK, Pool, Search

PANEL_WORK, ROW_WORK = 1200, 24


@inlined
def best_merit(
    search: Search, pool: Pool, candidates: Array, weights: Array, too_little: int, wins: bool
) -> tuple[int, int]:
    """The best merit and a guess that has it, or if none has more than `too_little`, that and NO_GUESS.

    A chance to win counts if `wins`.
    """
    count, merit = scan(search, pool, candidates, weights, too_little, int(wins), False)
    return merit, score_and_guess(search.counting.found[count - 1])[1] if count else NO_GUESS


@helper
def rank_by_merit(
    search: Search,
    pool: Pool,
    candidates: Array,
    weights: Array,
    too_little: int,
    wins: bool,
    queue: Array,
) -> Array:
    """The guesses of more than so much merit, best first, each with the bound on its total."""
    count, _ = scan(search, pool, candidates, weights, too_little, int(wins), True)
    sort_by_score(search.counting.found[:count], queue, search.counting.digit_starts)
    return queue[:count]


@inlined
def rank_by_groups(
    search: Search, pool: Pool, candidates: Array, too_few: int, queue: Array
) -> Array:
    return rank_by_merit(search, pool, candidates, no_weights(search), too_few, False, queue)


@helper
def scan(
    search: Search,
    pool: Pool,
    candidates: Array,
    weights: Array,
    too_little: int,
    win: int,
    wants_all: bool,
) -> tuple[int, int]:
    """List guesses of more than so much merit in counting.found. A chance to win counts if `win` is 1.

    Returns how many, and a merit that no other exceeds. Unless all are wanted, each guess on the list
    is better than those before it.
    """
    if too_little >= weight_of_all(weights, candidates) + win * weight_of(weights, candidates[0]):
        return 0, too_little
    wins, ceilings, column_of = search.counting.wins, search.counting.ceilings, pool.table.column_of
    first = column_of[candidates[0]]
    let_in = np.uint64(is_beyond_the_pool(search, candidates)) << np.uint64(first % LANES)
    pool.open[first // LANES] ^= let_in
    set_ceilings(search, pool, candidates)
    for candidate in candidates:  # a chance to win is as good as one more group, or by weight, many
        column = column_of[candidate]
        bonus = NO_CEILING if let_in or (win and len(weights)) else win
        wins[column], ceilings[column] = win, min(ceilings[column] + bonus, NO_CEILING)
    placings, count = list_placings(search, candidates), 0
    # The best guess is sought among the highest ceilings first, as it then rules out most others.
    for too_low in range(0 if wants_all else 1, -1, -1):
        too_low = high_ceiling(search, pool) if too_low else 0
        count, too_little = score_above(
            search, pool, candidates, weights, placings, too_low, wants_all, count, too_little
        )
    pool.open[first // LANES] ^= let_in
    for candidate in candidates:
        wins[column_of[candidate]] = 0
    return count, too_little


@inlined
def score_above(
    search: Search,
    pool: Pool,
    candidates: Array,
    weights: Array,
    placings: Array,
    too_low: int,
    wants_all: bool,
    count: int,
    too_little: int,
) -> tuple[int, int]:
    """Score the guesses whose ceilings are above `too_low`, and allow more than `too_little` merit."""
    batch, panels, waiting = search.counting.batch, len(pool.open), 0
    too_few = max(too_low, too_few_for(weights, candidates, too_little))
    for panel in range(panels):
        alive = above(search, pool, panel, too_few)
        while alive:
            batch[np.uint64(waiting)] = panel * LANES + lowest_bit(alive)
            alive, waiting = without_lowest_bit(alive), waiting + 1
        while waiting >= LANES or (waiting and panel == panels - 1):
            taken = batch[: min(waiting, LANES)]
            fill_panel(search, pool.table, taken, candidates, placings, search.counting.rows)
            count, too_little = score_batch(
                search, pool, candidates, weights, taken, wants_all, count, too_little
            )
            too_few = max(too_low, too_few_for(weights, candidates, too_little))
            waiting -= len(taken)
            store(batch, 0, load(batch, LANES))
    return count, too_little


@helper
def score_batch(
    search: Search,
    pool: Pool,
    candidates: Array,
    weights: Array,
    columns: Array,
    wants_all: bool,
    count: int,
    too_little: int,
) -> tuple[int, int]:
    """Of the guesses whose patterns are in counting.rows, add the good ones to the `count` found."""
    ceilings, clashes, words = search.counting.ceilings, search.counting.counts, pool.table.words
    wins, weight = search.counting.wins, weight_of_all(weights, candidates)
    search.signals[WORK] += PANEL_WORK + ROW_WORK * len(candidates)
    if len(weights):
        most_won = 0
        for column in columns:
            ceilings[column] = 0  # so that it is not scored twice
            most_won = max(most_won, weights[words[column]] if wins[column] else 0)
        limit = max(weight + most_won - too_little, 0)
        alive = weigh_rows(search, candidates, weights, len(columns), limit)
    else:
        alive = count_rows(search, weight, max(weight + 1 - too_little, 0))
        for lane in range(len(columns)):
            ceilings[columns[lane]] = min(weight - clashes[lane], NO_CEILING)
    while alive and lowest_bit(alive) < len(columns):
        lane = lowest_bit(alive)
        alive, column = without_lowest_bit(alive), int64(columns[lane])
        won = weight_of(weights, words[column]) if wins[column] else 0
        merit = weight - int64(clashes[lane]) + won
        if merit > too_little:
            search.counting.found[count] = ranked(3 * weight - merit, words[column])
            count, too_little = count + 1, too_little if wants_all else merit
    return count, too_little


@inlined
def too_few_for(weights: Array, candidates: Array, merit: int) -> int:
    """The most groups with which a probe cannot exceed a merit, even if the heaviest each lead one."""
    if len(weights) == 0:
        return merit
    for groups, candidate in enumerate(candidates):
        merit -= weights[candidate]
        if merit < 0:
            return groups
    return len(candidates)
