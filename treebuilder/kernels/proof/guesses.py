"""Which guesses a set must try. They wait in a queue, lowest bound first (see bounds.py).

A guess is left out if it tells nothing, or if its bound is no lower than the cost to beat. Once the
set has proved expensive, so is one that is dominated (dominance.py) or fails on its caps (caps.py).
"""

from treebuilder.kernels.goals import (
    is_last_chance,
    stake_of,
    weight_of,
    weight_of_all,
    weights_for,
)
from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.queue import ranked, score_and_guess
from treebuilder.kernels.order.beam import next_in_beam
from treebuilder.kernels.order.crowding import rank_by_crowding
from treebuilder.kernels.order.suspects import forget_suspects
from treebuilder.kernels.order.timing import is_expensive, start_clock
from treebuilder.kernels.proof.caps import RULED_OUT, caps_apply, screen
from treebuilder.kernels.proof.dominance import without_dominated
from treebuilder.kernels.proof.groups import easy_guess, handed_down
from treebuilder.kernels.scoring.merits import rank_by_groups, rank_by_merit
from treebuilder.kernels.state import IMPOSSIBLE, LOSS, NO_GUESS, TOTAL, Array, Goal
from treebuilder.kernels.workspace import STOP, TOO_DEEP, LeastLoss, Pool, Search


@inlined
def start_level(search: Search, level: int) -> bool:
    """Clear a level's working space. If there is no such level, stop the search and return False."""
    if level + 2 >= len(search.levels.queue):
        search.signals[STOP] = TOO_DEEP
        return False
    progress = search.levels.progress[level]
    progress.place = progress.screened = progress.unsafe = 0
    forget_suspects(search, level)
    return True


@helper
def queue_guesses(
    search: Search, pool: Pool, level: int, candidates: Array, goal: Goal, floor: int, cutoff: int
) -> Pool:
    """Queue every useful guess whose bound is under the cutoff. Returns the pool to go on with."""
    queue, progress = search.levels.queue[level], search.levels.progress[level]
    start_clock(search, pool, level, candidates)
    progress.floor = floor
    easy = easy_guess(search, pool, candidates, goal) if goal.measure == LOSS else NO_GUESS
    if easy != NO_GUESS:
        queue[0], progress.count = ranked(0, easy), 1
    elif is_last_chance(goal, len(candidates)):
        progress.count = list_highest_stakes(search, candidates, queue)
    elif goal.measure == TOTAL or goal.within == 2:
        pool = rank_by_bound(search, pool, level, candidates, goal, cutoff)
    else:
        pool = rank_without_bound(search, pool, level, candidates, goal)
    return pool


@inlined
def next_guess(
    search: Search,
    pool: Pool,
    level: int,
    candidates: Array,
    goal: Goal,
    least: LeastLoss,
    best: int,
) -> tuple[Pool, int, int]:
    """The pool to go on with, a guess that might beat the best or else NO_GUESS, and its cutoff.

    That cutoff is `best` itself, except in a beam.
    """
    queue, progress = search.levels.queue[level], search.levels.progress[level]
    if len(candidates) > search.effort.exact_size:
        guess, to_beat = next_in_beam(search, level, goal, least, best)
        return pool, guess, to_beat
    while progress.place < progress.count and not search.signals[STOP]:
        place = progress.place
        bound, guess = score_and_guess(queue[place])  # bound ≤ the cost of this or any later guess
        if max(bound, progress.floor) >= best:
            break
        if is_expensive(search, level):
            pool = without_dominated(search, pool, level, candidates)
            is_due = progress.screened <= place and best < IMPOSSIBLE
            if is_due and caps_apply(search, candidates, goal):
                waiting = queue[place : progress.count]
                progress.screened = place + screen(search, pool, level, candidates, waiting, best)
        progress.place += 1
        # A guess with no column was dropped for one as good, which is in the queue too.
        if queue[place] != RULED_OUT and pool.table.column_of[guess] >= 0:
            return pool, guess, best
    return pool, NO_GUESS, best


@inlined
def rank_by_bound(
    search: Search, pool: Pool, level: int, candidates: Array, goal: Goal, cutoff: int
) -> Pool:
    weights, queue = weights_for(search, goal), search.levels.queue[level]
    weight, is_total = weight_of_all(weights, candidates), goal.measure == TOTAL
    worst = 3 * weight if is_total else weight  # a guess's bound is this less its merit
    # With two guesses left each word needs a group of its own. And any guess has the heaviest word's
    # merit, though it tells nothing.
    useless = weight - 1 if goal.depth == 2 else weight_of(weights, candidates[0])
    too_little = max(worst - cutoff, useless)
    queue = rank_by_merit(search, pool, candidates, weights, too_little, is_total, queue)
    search.levels.progress[level].count = len(queue)
    if len(weights) == 0:
        pool = handed_down(search, pool, level, candidates, queue)
    if not is_total:
        for place in range(len(queue)):
            queue[place] -= ranked(2 * weight, 0)
    return pool


@inlined
def rank_without_bound(
    search: Search, pool: Pool, level: int, candidates: Array, goal: Goal
) -> Pool:
    """One guess ahead, nothing is known to be lost. So this is an order only, and each bound is 0."""
    queue = search.levels.queue[level]
    if len(candidates) <= search.effort.exact_size:
        queue = rank_by_groups(search, pool, candidates, 1, queue)
        pool = handed_down(search, pool, level, candidates, queue)
    else:
        queue = rank_by_crowding(search, pool, candidates, goal.within, queue)
    search.levels.progress[level].count = len(queue)
    for place in range(len(queue)):
        queue[place] = ranked(0, score_and_guess(queue[place])[1])
    return pool


@helper
def list_highest_stakes(search: Search, candidates: Array, queue: Array) -> int:
    """The last chance to win goes to a word that would cost the most to lose."""
    highest = count = 0
    for candidate in candidates:
        highest = max(highest, stake_of(search, candidate))
    for candidate in candidates:
        queue[count] = ranked(0, candidate)
        is_highest = stake_of(search, candidate) == highest
        count += is_highest and (count == 0 or search.terms.is_playable[candidate])
    return count
