"""Lower bounds that look one guess ahead, raised in stages from the cheapest to the dearest.

The rule: the first guess finds at most one candidate, and the second at most one in each other group.
The rest need a third. So for candidates of weight W, a guess of some merit (see counting.py) has

    TOTAL ≥ 3W − merit       with n equal words in k groups: 3n − k, or one less if it can win
    LOSS ≥ W − merit         within two guesses; here a chance to win adds no merit

The total is exactly that if no group holds more than two, and there is time to try both. The loss is
exactly that if the words that are lost can still be found within the depth.
"""

from treebuilder.kernels.goals import may_guess, weight_of, weights_for
from treebuilder.kernels.machine.jit import helper, inlined, int64
from treebuilder.kernels.machine.queue import score_and_guess
from treebuilder.kernels.proof.finishing import families_can_finish, groups_can_finish
from treebuilder.kernels.proof.groups import easy_guess, measure_guess, members_of
from treebuilder.kernels.proof.memo import recall, recall_deeper, remember
from treebuilder.kernels.proof.pools import pool_after
from treebuilder.kernels.scoring.merits import BEST, SKIM, SMALL_SET, scan
from treebuilder.kernels.state import IMPOSSIBLE, LOSS, NO_GUESS, TOTAL, Array, Goal
from treebuilder.kernels.workspace import (
    COUNTED,
    FRESH,
    GLANCED,
    SETTLED,
    SKIMMED,
    STOP,
    Group,
    Pool,
    Search,
)

GLANCE_SIZE = 40  # a larger group is hardly ever told apart by one of its own words
SKIM_SIZE = 24  # a smaller group is counted in full at once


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
    if cost >= cutoff:
        return cutoff
    for group in groups:
        cost -= group.bound
        recall(search, group)
        cost += group.bound
    # With no tree to beat yet, a guess that cannot finish would have its costs found for nothing.
    is_in_doubt = cost < cutoff == IMPOSSIBLE and len(groups) and groups[0].size > goal.depth
    if is_in_doubt and not groups_can_finish(search, pool, level, goal.depth, guess, groups):
        return cutoff
    for stage in (FRESH, GLANCED, SKIMMED):
        for group in groups:
            if cost >= cutoff or search.signals[STOP]:
                return cutoff
            if group.stage != stage:
                continue
            members = members_of(search, level, group)
            cost -= group.bound
            if stage == FRESH:
                glance(search, pool, group, members, goal)
                if group.size > SMALL_SET and group.stage != SETTLED:
                    recall_deeper(search, group, goal)
            else:
                their_pool = pool_after(search, pool, level, guess, members[0])
                if stage == GLANCED:
                    test_families(search, their_pool, level + 1, group, members, goal)
                if group.stage == stage:
                    count(search, their_pool, group, members, goal, room(cutoff, cost))
                remember(search, group)
            cost += group.bound
    return cost


@inlined
def glance(search: Search, pool: Pool, group: Group, members: Array, goal: Goal) -> None:
    """Try the members alone, as no other guess totals less than 2W."""
    group.stage = GLANCED
    may_rise = group.bound <= 2 * group.weight  # or be met
    if goal.measure == TOTAL and group.size <= GLANCE_SIZE and may_rise:
        weights, least = weights_for(search, goal), 2 * group.weight + 1
        for member in members:
            floor = 2 * group.weight - weight_of(weights, member)
            if floor >= least:
                break
            if may_guess(search, members, member):
                clash, largest = measure_guess(
                    search, pool, members, weights, member, least - floor
                )
                if floor + clash < least:
                    least = floor + clash
                    group.stage = SETTLED if has_time_for_all(goal, largest) else GLANCED
        group.bound = max(group.bound, min(least, 2 * group.weight))


@inlined
def test_families(
    search: Search, pool: Pool, level: int, group: Group, members: Array, goal: Goal
) -> None:
    """A group with a family that cannot be finished in time is impossible, or loses something.

    For a LOSS the group's own words are tried only here, as they can settle it but raise no bound.
    """
    if goal.measure == LOSS and easy_guess(search, pool, members, goal) != NO_GUESS:
        group.stage = SETTLED
    elif not families_can_finish(search, pool, level, members, goal.depth):
        group.bound, group.stage = IMPOSSIBLE, SETTLED
    elif goal.measure == LOSS and goal.within != 2:  # counting would show nothing more
        group.stage = COUNTED
        if not families_can_finish(search, pool, level, members, goal.within):
            group.bound = max(group.bound, 1)


@inlined
def count(
    search: Search, pool: Pool, group: Group, members: Array, goal: Goal, enough: int
) -> None:
    """Raise a group's bound to the least of any guess, or just to `enough`, or by a first skim."""
    weights, is_total = weights_for(search, goal), int64(goal.measure == TOTAL)
    worst = 3 * group.weight if is_total else group.weight  # a guess's bound is this less its merit
    skims = group.stage < SKIMMED and group.size >= SKIM_SIZE and enough < IMPOSSIBLE
    too_little = max(worst - enough, 0)
    if goal.depth == 2:  # each word must get a group of its own
        too_little, skims = group.weight - 1, False
    which = int64(SKIM if skims else BEST)
    listed, merit = scan(search, pool, members, weights, too_little, is_total, which)
    group.bound, group.stage = max(group.bound, worst - merit), SKIMMED
    if listed:  # the last of them has that very bound
        _, guess = score_and_guess(search.counting.found[listed - 1])
        group.best_guess = guess
        _, largest = measure_guess(search, pool, members, weights, guess, group.weight)
        is_met = has_time_for_all(goal, largest) if is_total else largest < goal.depth
        group.stage = SETTLED if is_met else COUNTED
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
