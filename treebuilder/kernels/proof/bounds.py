"""Lower bounds that look one guess ahead, raised in stages from the cheapest on.

The first guess finds at most one candidate, and the second at most one in each other group. The rest
need a third. A guess's *merit* is the weight of the heaviest candidate in each of its groups, plus
its own if it can win. So for candidates of weight W,

    TOTAL ≥ 3W − merit       with n equal words in k groups: 3n − k, or one less if it can win
    LOSS ≥ W − merit         within two guesses; here a chance to win adds no merit

The total is exactly that if no group holds more than two, and there is time to try both. The loss is
exactly that if the words that are lost can still be found within the depth.
"""

from treebuilder.kernels.goals import may_guess, weight_of, weights_for
from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.order.widening import GRADES
from treebuilder.kernels.proof.caps import raise_to_caps, with_wider_ceilings
from treebuilder.kernels.proof.finishing import families_can_finish, groups_can_finish
from treebuilder.kernels.proof.groups import easy_guess, members_of
from treebuilder.kernels.proof.memo import recall, remember
from treebuilder.kernels.proof.pools import pool_after
from treebuilder.kernels.scoring.merits import best_merit
from treebuilder.kernels.scoring.splitting import measure_guess
from treebuilder.kernels.state import IMPOSSIBLE, LOSS, NO_GUESS, TOTAL, Array, Goal
from treebuilder.kernels.workspace import (
    BY_MEMBERS,
    BY_POOL,
    BY_SIZE,
    SETTLED,
    STOP,
    Group,
    Pool,
    Search,
)


@helper
def raise_bounds(
    search: Search,
    pool: Pool,
    level: int,
    goal: Goal,
    guess: int,
    groups: Array,
    cost: int,
    cutoff: int,
) -> int:
    """Raise the bounds of a guess's groups, and with them its cost, until that reaches the cutoff."""
    if cost < cutoff and search.levels.progress[level].screened:
        cost += raise_to_caps(search, level, guess, groups)
    if cost >= cutoff:
        return cutoff
    for group in groups:
        cost += recall(search, group)
    # With no tree to beat yet, a guess that cannot finish would have its costs found for nothing.
    is_in_doubt = cost < cutoff == IMPOSSIBLE and len(groups) and groups[0].size > goal.depth
    if is_in_doubt and not groups_can_finish(search, pool, level, goal.depth, guess, groups):
        return cutoff
    for stage in (BY_SIZE, BY_MEMBERS):
        for group in groups:
            if cost >= cutoff or search.signals[STOP]:
                return cutoff
            if group.stage == stage:
                cost -= group.bound
                raise_bound(search, pool, level, goal, guess, group, room(cutoff, cost))
                cost += group.bound
    return cost


@inlined
def raise_bound(
    search: Search, pool: Pool, level: int, goal: Goal, guess: int, group: Group, enough: int
) -> None:
    """Take a group on to a later stage."""
    members = members_of(search, level, group)
    if group.stage == BY_SIZE:
        try_members(search, pool, group, members, goal)
        return
    pool = pool_after(search, pool, level, guess, members[0])
    try_families(search, pool, level + 1, group, members, goal)
    if group.stage == BY_MEMBERS:
        if search.levels.progress[level].screened and group.size >= search.tuning.cap_from:
            pool = with_wider_ceilings(search, pool, level, GRADES, guess, members[0])
        try_pool(search, pool, group, members, goal, enough)
    remember(search, group)


@inlined
def try_members(search: Search, pool: Pool, group: Group, members: Array, goal: Goal) -> None:
    """Try the members alone, as no other guess totals less than 2W."""
    group.stage = BY_MEMBERS
    may_rise = group.bound <= 2 * group.weight  # or be met
    if goal.measure == TOTAL and group.size <= search.tuning.members_up_to and may_rise:
        weights, least = weights_for(search, goal), 2 * group.weight + 1
        for member in members:
            floor = 2 * group.weight - weight_of(weights, member)
            if floor >= least:
                break
            if may_guess(search, members, member):
                limit = least - floor
                clash, largest = measure_guess(search, pool, members, weights, member, limit)
                if clash < limit:
                    least = floor + clash
                    group.stage = SETTLED if has_time_for_all(goal, largest) else BY_MEMBERS
        group.bound = max(group.bound, min(least, 2 * group.weight))


@inlined
def try_families(
    search: Search, pool: Pool, level: int, group: Group, members: Array, goal: Goal
) -> None:
    """A group with a family that cannot be finished in time is impossible, or loses something.

    For a LOSS the group's own words are tried only here, as they can settle it but raise no bound.
    """
    if goal.measure == LOSS and easy_guess(search, pool, members, goal) != NO_GUESS:
        group.stage = SETTLED
    elif not families_can_finish(search, pool, level, members, goal.depth):
        group.bound, group.stage = IMPOSSIBLE, SETTLED
    elif goal.measure == LOSS and goal.within != 2:  # merit would show nothing more
        group.stage = BY_POOL
        if not families_can_finish(search, pool, level, members, goal.within):
            group.bound = max(group.bound, 1)


@inlined
def try_pool(
    search: Search, pool: Pool, group: Group, members: Array, goal: Goal, enough: int
) -> None:
    """Raise a group's bound to the least of any guess, or just to `enough`."""
    weights, is_total = weights_for(search, goal), goal.measure == TOTAL
    worst = 3 * group.weight if is_total else group.weight  # a guess's bound is this less its merit
    # With two guesses left, each word must get a group of its own.
    too_little = group.weight - 1 if goal.depth == 2 else max(worst - enough, 0)
    merit, guess = best_merit(search, pool, members, weights, too_little, is_total)
    group.bound = max(group.bound, worst - merit)
    if guess != NO_GUESS:
        _, largest = measure_guess(search, pool, members, weights, guess, group.weight)
        is_met = has_time_for_all(goal, largest) if is_total else largest < goal.depth
        group.stage = SETTLED if is_met else BY_POOL
    elif goal.depth == 2:
        group.bound = IMPOSSIBLE


@inlined
def has_time_for_all(goal: Goal, largest_group: int) -> bool:
    """Whether a guess's total meets its bound, with no word lost."""
    return largest_group <= min(2, goal.within - 1)


@inlined
def room(cutoff: int, spent: int) -> int:
    """What is left of a cutoff. No cutoff stays no cutoff, so that "impossible" is remembered.

    >>> room.py_func(100, 70), room.py_func(IMPOSSIBLE, 70) == IMPOSSIBLE
    (30, True)
    """
    return IMPOSSIBLE if cutoff == IMPOSSIBLE else cutoff - spent
