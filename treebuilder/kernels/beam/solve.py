"""The beam's recurrence:  cost(S) = min over some guesses of (cost of this turn + Σ cost(group)).

It is the proof's branch and bound (see proof/solve.py), with three differences. A goal says what a
cost is (see kernels/state.py). A large set tries only its most promising guesses. And a guess that
loses more of the guarded words than it must is passed over (see stakes.py).
"""

from treebuilder.kernels.beam.bounds import raise_bounds, safe_candidate
from treebuilder.kernels.beam.groups import split, weight_of
from treebuilder.kernels.beam.ranking import rank_guesses
from treebuilder.kernels.beam.stakes import list_guarded, protected_if_outweighed
from treebuilder.kernels.beam.state import TOO_DEEP, Beam, Effort
from treebuilder.kernels.machine.jit import helper, inlined, int64, kernel, pasted
from treebuilder.kernels.machine.queue import pop
from treebuilder.kernels.machine.references import by_reference
from treebuilder.kernels.proof.bounds import room
from treebuilder.kernels.proof.groups import members_of
from treebuilder.kernels.proof.memo import remember
from treebuilder.kernels.proof.pools import NEVER, narrowed_if_due, narrowing_due, pool_after
from treebuilder.kernels.proof.state import COUNTED, SETTLED, STOP, Pool
from treebuilder.kernels.state import IMPOSSIBLE, LOSS, NO_GUESS, Array


@kernel
def beam_search(
    beam: Beam,
    pool: Pool,
    level: int,
    candidates: Array,
    goal: int,
    depth: int,
    floor: int,
    cutoff: int,
    only: int,
) -> tuple[int, int]:
    """`solve`, as Python calls it."""
    return solve(
        by_reference(beam), by_reference(pool), level, candidates, goal, depth, floor, cutoff, only
    )


@helper
def solve(
    beam: Beam,
    pool: Pool,
    level: int,
    candidates: Array,
    goal: int,
    depth: int,
    floor: int,
    cutoff: int,
    only: int,
) -> tuple[int, int]:
    """Given floor ≤ cost: (cost, a guess that has it) if cost < cutoff, else (cutoff, NO_GUESS).

    `only` is the one guess to try, or NO_GUESS. `level` picks a row of working space; at 0 the guess
    returned does not depend on the memo.
    """
    search, any_guess = beam.search, int64(NO_GUESS)
    if level + 2 >= len(search.levels.queue):
        search.signals[STOP] = TOO_DEEP
        return cutoff, any_guess
    if goal == LOSS and only == NO_GUESS:
        safe = safe_candidate(beam, candidates, depth)
        if safe != NO_GUESS:
            return int64(0), safe
    guarded = list_guarded(beam, level, candidates, goal, depth, only)
    least_loss, safest = int64(IMPOSSIBLE), any_guess
    if len(guarded):
        least_loss, safest = loss_of(beam, pool, level, guarded, depth, least_loss, any_guess)
    protected, least_protected = protected_if_outweighed(beam, guarded, least_loss), int64(0)
    if len(protected):
        least_protected, _ = loss_of(beam, pool, level, protected, depth, int64(IMPOSSIBLE), safest)

    weight, exact = weight_of(beam, goal, candidates), len(candidates) <= beam.effort.exact_size
    only_best = goal == LOSS and not len(guarded)
    waiting = rank_guesses(
        beam, pool, level, candidates, weight, goal, depth, cutoff, only, only_best
    )
    due = narrowing_due(search, pool, candidates) if exact else NEVER
    best, choice = cutoff, any_guess
    tried = unsafe = 0
    while waiting and best > floor and not search.signals[STOP]:
        bound, guess = pop(search.levels.queue[level], waiting)
        waiting -= 1
        limit = best if exact else beam_limit(beam.effort, goal, depth, tried, best)
        if limit <= (0 if goal == LOSS else bound):
            break
        pool, due = narrowed_if_due(search, pool, level, candidates, due)
        if level > 0 and pool.column_of[guess] < 0:
            continue
        if least_loss < IMPOSSIBLE:
            if not exact and unsafe >= patience(beam.effort, least_loss):
                guess, waiting = safest, 0
            loses_more = loses_over(beam, pool, level, guarded, depth, least_loss, guess)
            if len(protected) and not loses_more:
                loses_more = loses_over(beam, pool, level, protected, depth, least_protected, guess)
            if loses_more:
                unsafe += 1
                continue
        tried += 1
        cost, groups = split(beam, pool, level, candidates, guess, goal, max(depth - 1, 0))
        if only != NO_GUESS or len(groups) == 0 or groups[0].size < len(candidates):
            cost += 0 if goal == LOSS else weight
            cost = settle(beam, pool, level, guess, groups, goal, max(depth - 1, 0), cost, limit)
            if cost < limit:
                best, choice = cost, guess
    return best, choice


@pasted
def settle(
    beam: Beam,
    pool: Pool,
    level: int,
    guess: int,
    groups: Array,
    goal: int,
    depth: int,
    cost: int,
    cutoff: int,
) -> int:
    """Replace the bounds of a guess's groups by their costs, while its own is under the cutoff."""
    cost = raise_bounds(beam, pool, level, guess, groups, goal, depth, cost, cutoff)
    for index in range(len(groups)):
        # A lost word hides in the largest group; totals are cheapest to settle in the smallest.
        group = groups[index if goal == LOSS else len(groups) - 1 - index]
        if cost < cutoff and group.stage != SETTLED:
            members = members_of(beam.search, level, group)
            their_pool = pool_after(beam.search, pool, level, guess, members[0])
            floor, budget = group.bound, room(cutoff, cost - group.bound)
            theirs, _ = solve(
                beam, their_pool, level + 1, members, goal, depth, floor, budget, int64(NO_GUESS)
            )
            cost += theirs - floor
            group.bound, group.stage = theirs, SETTLED if theirs < budget else COUNTED
            remember(beam.search, group)
    return cost


@pasted
def loss_of(
    beam: Beam, pool: Pool, level: int, words: Array, depth: int, cutoff: int, only: int
) -> tuple[int, int]:
    return solve(beam, pool, level + 1, words, int64(LOSS), depth, int64(0), cutoff, only)


@pasted
def loses_over(
    beam: Beam, pool: Pool, level: int, words: Array, depth: int, most: int, guess: int
) -> bool:
    return loss_of(beam, pool, level, words, depth, most + 1, guess)[0] > most


@inlined
def beam_limit(effort: Effort, goal: int, depth: int, tried: int, best: int) -> int:
    """The cost that the next guess must beat, in a set too large to search exactly; 0 to stop.

    Past the beam, further guesses are tried only for a loss of 0. Such a try is cheap when it
    succeeds and dear when it fails, and it fails more often when few guesses are left. So the whole
    reach is used with five guesses left, a third of it with four, and a ninth with three.

    >>> effort = Effort(exact_size=12, beam=2, reach=90)
    >>> [beam_limit.py_func(effort, LOSS, 4, tried, best=500) for tried in (1, 2, 29, 30)]
    [500, 1, 1, 0]
    """
    if tried < effort.beam:
        return best
    return min(best, 1) if goal == LOSS and tried * 3 ** max(5 - depth, 0) < effort.reach else 0


@inlined
def patience(effort: Effort, least_loss: int) -> int:
    """How many guesses may lose too much before the search settles for the safest one."""
    return effort.reach if least_loss == 0 else 2 * effort.beam
