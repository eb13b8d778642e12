"""Branch and bound:  cost(S) = min over guesses of (cost of this turn + Σ cost(group)).

`solve` is the only recursive kernel, and it calls only itself, always with the same types: cached
machine code survives no other kind of recursion. That is why its constants are wrapped in int64.
"""

from treebuilder.kernels.bounds import raise_bounds, room, safe_candidate
from treebuilder.kernels.groups import pool_key, split, weight_of
from treebuilder.kernels.machine.jit import inlined, int64, kernel
from treebuilder.kernels.machine.queue import pop
from treebuilder.kernels.memo import remember
from treebuilder.kernels.pools import narrowed, narrowing_work, pool_after, was_dropped
from treebuilder.kernels.ranking import rank_guesses
from treebuilder.kernels.stakes import list_guarded, weighing_stakes
from treebuilder.kernels.state import (
    COUNTED,
    IMPOSSIBLE,
    LOSS,
    NO_GUESS,
    SETTLED,
    STOP,
    WORK,
    Array,
    Effort,
    Pool,
    Search,
)


@kernel
def solve(
    search: Search,
    pool: Pool,
    level: int,
    candidates: Array,
    goal: int,
    depth: int,
    floor: int,
    cutoff: int,
    only: int,
) -> tuple[int, int]:
    """The least cost of the candidates with `depth` guesses left, and a guess that has it.

    Given floor ≤ cost, returns (cost, guess) if cost < cutoff, and else (cutoff, NO_GUESS). Once
    signals[STOP] is set, the result means nothing and none is remembered.

    `goal` says what a cost is (see state.py). `only` is the one guess to try, or NO_GUESS for all.
    `level` picks a row of working space; at 0 the guess returned does not depend on the memo.
    A proof has the goal TOTAL and no guarded words, so it is just steps 1, 3 and 4.
    """
    any_guess, zero, losses = int64(NO_GUESS), int64(0), int64(LOSS)
    if level + 2 >= len(search.levels.queue):
        return cutoff, NO_GUESS
    if goal == LOSS and only == NO_GUESS:
        safe = safe_candidate(search, candidates, depth)
        if safe != NO_GUESS:
            return 0, safe
    # Where some words are guarded (see stakes.py), first find the least that they must lose.
    least_loss, safest = int64(IMPOSSIBLE), any_guess
    staked, guarded = weighing_stakes(search), search.levels.guarded[level]
    guarded = guarded[: list_guarded(search.board, candidates, goal, guarded)]
    if len(guarded) and only == NO_GUESS and depth >= (3 if goal == LOSS else 2):
        least_loss, safest = solve(
            staked, pool, level + 1, guarded, losses, depth, zero, least_loss, only
        )

    # 1. Take the guesses in order of their bounds, until one's bound reaches the best cost.
    weight = weight_of(search.board, candidates)
    waiting = rank_guesses(search, pool, level, candidates, weight, goal, depth, cutoff, only)
    exact = len(candidates) <= search.effort.exact_size
    # Narrow the pool only after as much work as narrowing takes, which most sets never need.
    narrow_at = search.signals[WORK] + narrowing_work(pool, candidates) if exact else IMPOSSIBLE
    is_narrowed = False
    key, left = pool_key(search.board, pool), max(depth - 1, 0)
    best, choice = cutoff, any_guess
    tried = unsafe = 0

    while waiting and best > floor and not search.signals[STOP]:
        bound, guess = pop(search.levels.queue[level], waiting)
        waiting -= 1
        limit = best if exact else beam_limit(search.effort, goal, depth, tried, best)
        if limit <= (0 if goal == LOSS else bound):
            break
        if not is_narrowed and search.signals[WORK] > narrow_at:
            pool, is_narrowed = narrowed(search, pool, level, candidates)
            narrow_at = IMPOSSIBLE
        if is_narrowed and level > 0 and was_dropped(search, level, candidates, guess):
            continue

        # 2. Pass over a guess that loses more of the guarded words than it must.
        if least_loss < IMPOSSIBLE:
            if not exact and unsafe >= patience(search.effort, least_loss):
                guess, waiting = safest, 0
            loss, _ = solve(
                staked, pool, level + 1, guarded, losses, depth, zero, least_loss + 1, guess
            )
            if loss > least_loss:
                unsafe += 1
                continue
        tried += 1

        # 3. Bound each of its groups without searching it.
        cost, groups = split(search, pool, key, level, candidates, guess, goal, left)
        if len(groups) and groups[0].size == len(candidates) and only == NO_GUESS:
            continue
        cost += 0 if goal == LOSS else weight
        cost = raise_bounds(search, pool, level, guess, groups, goal, left, cost, limit)

        # 4. Replace bounds by true costs, for as long as the guess can still be the best.
        for index in range(len(groups)):
            # A lost word hides in the largest group; totals are cheapest to settle in the smallest.
            group = groups[index if goal == LOSS else len(groups) - 1 - index]
            if cost < limit and group.stage != SETTLED:
                members = search.levels.members[level, group.start : group.start + group.size]
                their_pool = pool_after(search, pool, level, guess, members[0])
                budget = room(limit, cost - group.bound)
                theirs, _ = solve(
                    search,
                    their_pool,
                    level + 1,
                    members,
                    goal,
                    left,
                    group.bound,
                    budget,
                    any_guess,
                )
                if search.signals[STOP]:
                    return cutoff, NO_GUESS
                cost += theirs - group.bound
                group.bound, group.stage = theirs, SETTLED if theirs < budget else COUNTED
                remember(search.memo, group)
        if cost < limit:
            best, choice = cost, guess
    return best, choice


@inlined
def beam_limit(effort: Effort, goal: int, depth: int, tried: int, best: int) -> int:
    """The cost that the next guess must beat, in a set too large to search exactly; 0 to stop.

    Past the beam, a guess is still worth a try at losing nothing. That search is cheap when it
    succeeds and dear when it fails, so it reaches a third as far with each guess under five left.
    """
    if tried < effort.beam:
        return best
    return min(best, 1) if goal == LOSS and tried * 3 ** max(5 - depth, 0) < effort.reach else 0


@inlined
def patience(effort: Effort, least_loss: int) -> int:
    """How many guesses may lose too much before the search settles for the safest one."""
    return effort.reach if least_loss == 0 else 2 * effort.beam
