"""The recurrence, by branch and bound. For candidates S and a goal,

    cost(S, goal) = min over guesses of (what this turn costs + Σ cost(group, goal a turn later))

summed over the groups of candidates that share a pattern, the win left out. A turn adds the weight of
S to a TOTAL. To a LOSS it adds only a word that it finds too late. A set that cannot be finished
within the goal's depth costs IMPOSSIBLE.

`least_cost` and `cost_after` keep one contract:

    cost < cutoff   ⇒   result = cost
    cost ≥ cutoff   ⇒   result = cutoff

So a result is always a lower bound, and one under the cutoff is exact. If the effort is a beam, the
same holds with the minimum taken over fewer guesses.
"""

from treebuilder.kernels.goals import a_turn_later
from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.order.shares import first_target, in_search_order
from treebuilder.kernels.proof.bounds import raise_bounds, room
from treebuilder.kernels.proof.finishing import deadline, suspects_can_finish
from treebuilder.kernels.proof.groups import members_of, split
from treebuilder.kernels.proof.guesses import next_guess, queue_guesses, start_level
from treebuilder.kernels.proof.losses import without_loss, words_at_stake
from treebuilder.kernels.proof.memo import remember
from treebuilder.kernels.proof.pools import pool_after
from treebuilder.kernels.state import IMPOSSIBLE, LOSS, NO_GUESS, Array, Goal
from treebuilder.kernels.workspace import BY_POOL, SETTLED, Group, LeastLoss, Pool, Search


@helper
def least_cost(
    search: Search, pool: Pool, level: int, candidates: Array, goal: Goal, floor: int, cutoff: int
) -> tuple[int, int]:
    """min(cost, cutoff) given that floor ≤ cost, and the first guess that has it, or else NO_GUESS."""
    best, choice = cutoff, NO_GUESS
    if not start_level(search, level):
        return best, choice
    goal = without_loss(search, pool, level, candidates, goal)
    least = least_loss(search, pool, level, candidates, goal)
    pool = queue_guesses(search, pool, level, candidates, goal, floor, cutoff)
    while True:
        pool, guess, to_beat = next_guess(search, pool, level, candidates, goal, least, best)
        if guess == NO_GUESS:
            return best, choice
        if not loses_more(search, pool, level, least, guess):
            cost = cost_after(search, pool, level, candidates, goal, guess, to_beat)
            if cost < to_beat:
                best, choice = cost, guess


@helper
def cost_after(
    search: Search, pool: Pool, level: int, candidates: Array, goal: Goal, guess: int, cutoff: int
) -> int:
    """min(cost if this guess comes first, cutoff).

    Throughout, `cost` is this turn's plus the groups' bounds, and so is at most the true cost. The
    first round may stop a group short. The second settles each, unless the cutoff is reached.
    """
    if not suspects_can_finish(search, pool, level, candidates, deadline(goal, cutoff), guess):
        return cutoff
    later = a_turn_later(goal)
    cost, groups = split(search, pool, level, candidates, goal, guess)
    cost = raise_bounds(search, pool, level, later, guess, groups, cost, cutoff)
    groups = in_search_order(later, groups)
    for is_first_round in (True, False):
        for turn, group in enumerate(groups):
            if cost < cutoff and group.stage != SETTLED:
                target = room(cutoff, cost - group.bound)
                if is_first_round:
                    target = first_target(search, later, groups[turn:], target)
                cost += search_group(search, pool, level, later, guess, group, target)
    return min(cost, cutoff)


@inlined
def search_group(
    search: Search, pool: Pool, level: int, goal: Goal, guess: int, group: Group, target: int
) -> int:
    """Raise a group's bound to its cost, or just to the target. Returns the rise."""
    members, before = members_of(search, level, group), group.bound
    pool = pool_after(search, pool, level, guess, members[0])
    group.bound, _ = least_cost(search, pool, level + 1, members, goal, before, target)
    group.stage = SETTLED if group.bound < target else BY_POOL
    remember(search, group)
    return int(group.bound - before)


@inlined
def least_loss(search: Search, pool: Pool, level: int, candidates: Array, goal: Goal) -> LeastLoss:
    """What must be lost, where that comes before the total: see losses.py."""
    words = words_at_stake(search, level, candidates, goal)
    losing = Goal(LOSS, goal.within, goal.depth)
    if len(words) == 0:
        return LeastLoss(losing, words, 0, NO_GUESS)
    loss, safest = least_cost(search, pool, level + 1, words, losing, 0, IMPOSSIBLE)
    return LeastLoss(losing, words, loss, safest)


@inlined
def loses_more(search: Search, pool: Pool, level: int, least: LeastLoss, guess: int) -> bool:
    if len(least.words) == 0 or guess == least.safest or not start_level(search, level + 1):
        return False
    cutoff = min(least.loss + 1, IMPOSSIBLE)
    is_worse = cost_after(search, pool, level + 1, least.words, least.goal, guess, cutoff) == cutoff
    search.levels.progress[level].unsafe += is_worse
    return is_worse
