"""Lower bounds that look one guess ahead, raised in stages from the cheapest to the dearest.

The rule: of n candidates, the first guess finds at most one, and the second at most one in each
other group. The rest need a third. So a guess that makes k groups totals at least

    3n − k, or one less if it is itself a candidate

and exactly that if no group holds more than two, and there is time to try both.
"""

from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.proof.counting import SMALL_SET, best_guess
from treebuilder.kernels.proof.finishing import families_can_finish, groups_can_finish
from treebuilder.kernels.proof.groups import measure_guess, members_of
from treebuilder.kernels.proof.memo import recall, recall_deeper, remember
from treebuilder.kernels.proof.pools import pool_after
from treebuilder.kernels.proof.state import (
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
from treebuilder.kernels.state import IMPOSSIBLE, NO_GUESS, Array

GLANCE_SIZE = 40  # a larger group is hardly ever told apart by one of its own words
SKIM_SIZE = 24  # a smaller group is counted in full at once
SHARING_SIZE = 30  # a smaller group is settled at its first visit


@helper
def raise_bounds(
    search: Search, pool: Pool, depth: int, guess: int, groups: Array, total: int, cutoff: int
) -> int:
    """Raise the bounds of a guess's groups, and with them its total, until that reaches the cutoff."""
    for group in groups:
        total -= group.bound
        recall(search, group)
        total += group.bound
    for stage in (FRESH, GLANCED, SKIMMED):
        for group in groups:
            if total >= cutoff or search.signals[STOP]:
                return cutoff
            if group.stage != stage:
                continue
            members = members_of(search, depth, group)
            total -= group.bound
            if stage == FRESH:
                glance(search, pool, group, members, depth - 1)
                if group.size > SMALL_SET and group.stage != SETTLED:
                    recall_deeper(search, group, depth - 1)
            else:
                their_pool = pool_after(search, pool, depth, guess, members[0])
                if stage == SKIMMED or families_can_finish(search, their_pool, members, depth - 1):
                    count(search, their_pool, group, members, depth - 1, room(cutoff, total))
                else:
                    group.bound, group.stage = IMPOSSIBLE, SETTLED
                remember(search, group)
            total += group.bound
    # With no tree to beat yet, a guess that cannot finish would have its totals found for nothing.
    if total < cutoff == IMPOSSIBLE and not groups_can_finish(search, pool, depth, guess, groups):
        return cutoff
    return total


@inlined
def glance(search: Search, pool: Pool, group: Group, members: Array, depth: int) -> None:
    """Try the members alone. Unless one tells all of them apart, no guess totals less than 2n."""
    group.stage = GLANCED
    if group.size <= GLANCE_SIZE:
        least_clash = 2 if depth > 2 else 1  # a clash of 1 is a pair, which takes a third guess
        for member in members:
            clash, _ = measure_guess(search, pool, members, member, least_clash)
            if clash < least_clash:
                least_clash, group.stage = clash, SETTLED
                if clash == 0:
                    return
        group.bound = max(group.bound, 2 * group.size)


@inlined
def count(
    search: Search, pool: Pool, group: Group, members: Array, depth: int, enough: int
) -> None:
    """Raise a group's bound to the least of any guess, or just to `enough`, or by a first skim."""
    size = group.size
    if depth == 2:  # each word must get a group of its own, so no real total is over 2n
        bound, guess = best_guess(search, pool, members, 2 * size + 1, False)
        bound = IMPOSSIBLE if guess == NO_GUESS else bound
    else:
        skims = group.stage < SKIMMED and size >= SKIM_SIZE and enough < IMPOSSIBLE
        bound, guess = best_guess(search, pool, members, enough, skims)
    group.bound, group.stage = max(group.bound, bound), SKIMMED
    if guess != NO_GUESS:
        _, largest = measure_guess(search, pool, members, guess, size)
        group.stage = SETTLED if largest <= min(2, depth - 1) else COUNTED


@inlined
def room(cutoff: int, spent: int) -> int:
    """What is left of a cutoff. No cutoff stays no cutoff, so that "impossible" is remembered.

    >>> room.py_func(100, 70), room.py_func(IMPOSSIBLE, 70) == IMPOSSIBLE
    (30, True)
    """
    return IMPOSSIBLE if cutoff == IMPOSSIBLE else cutoff - spent


@inlined
def next_target(groups: Array, visit: int, total: int, cutoff: int) -> tuple[int, int]:
    """Which group to search next, smallest first, and the total past which its search may stop.

    Showing that a total is somewhat above its bound is far cheaper than finding it. So on the first
    round, a large group is asked for only its share of what the guess lacks to reach the cutoff.
    Any target above the bound would be correct.
    """
    index = len(groups) - 1 - visit % len(groups)
    group = groups[index]
    target = room(cutoff, total - group.bound)
    if visit < len(groups) and group.size >= SHARING_SIZE and cutoff < IMPOSSIBLE:
        shares = 1
        for other in groups[: index + 1]:
            shares += expected_rise(other)
        target = group.bound + 1 + (cutoff - total - 1) * (expected_rise(group) + 1) // shares
    return index, target


@inlined
def expected_rise(group: Group) -> int:
    """A total lies further above its bound the more words the bound leaves for a third guess."""
    return 0 if group.stage == SETTLED else int(group.bound - 2 * group.size + 1)
