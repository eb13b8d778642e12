"""Splitting candidates into groups, each with a bound that its size alone gives.

The next guess finds one word of a group at best, and the others need two. And no guess makes more
groups of a subset than of its set, so the words beyond that number need three.
"""

from treebuilder.kernels.goals import (
    a_turn_later,
    may_guess,
    no_weights,
    weight_of,
    weight_of_all,
    weights_for,
)
from treebuilder.kernels.machine.hashtable import prefetch_entry
from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.lanes import copy
from treebuilder.kernels.machine.queue import score_and_guess
from treebuilder.kernels.proof.memo import set_key
from treebuilder.kernels.proof.pools import key_after
from treebuilder.kernels.scoring.ceilings import last_ceilings
from treebuilder.kernels.scoring.splitting import measure_guess, sort_into_groups
from treebuilder.kernels.state import IMPOSSIBLE, NO_GUESS, TOTAL, Array, Goal
from treebuilder.kernels.workspace import BY_SIZE, Group, Pool, Search

EASY_TRIES = 16  # candidates that are tried before the pool is ranked


@inlined
def size_bound(goal: Goal, size: int, weight: int, heaviest: int, most_groups: int) -> int:
    """A lower bound on a group's cost.

    >>> [size_bound.py_func(Goal(TOTAL, 4, 4), n, n, 1, most_groups=10) for n in (1, 2, 10, 30)]
    [1, 3, 19, 79]
    """
    need_three = max(size - most_groups, 0)  # and each weighs at least 1
    if goal.depth < min(size, 2) or (goal.depth == 2 and need_three):
        return IMPOSSIBLE
    if goal.measure == TOTAL:
        return 2 * weight - heaviest + need_three
    if goal.within < 2:
        return weight - heaviest * goal.within
    return need_three if goal.within == 2 else 0


@inlined
def handed_down(search: Search, pool: Pool, level: int, candidates: Array, queue: Array) -> Pool:
    """The pool with what a ranking by count has just shown, for use on the set's subsets."""
    if len(queue) == 0 or not search.terms.subsets_are_easier:
        return pool
    most_groups, ceilings = 3 * len(candidates) - score_and_guess(queue[0])[0], pool.ceilings
    if len(candidates) >= search.tuning.hand_down_from:
        ceilings = copy(last_ceilings(search, pool), search.levels.handed_down[level])
    return Pool(pool.table, pool.open, pool.known, pool.key, ceilings, most_groups)


@inlined
def is_settled_at_once(goal: Goal, size: int) -> bool:
    """Whether guessing the words one by one, heaviest first, meets the size bound."""
    return size <= (2 if goal.measure == TOTAL else guesses_at_no_more_loss(goal))


@inlined
def guesses_at_no_more_loss(goal: Goal) -> int:
    """With one guess in time or none, the size bound has already given up all later words."""
    return goal.within if goal.within >= 2 else goal.depth


@helper
def split(
    search: Search, pool: Pool, level: int, candidates: Array, goal: Goal, guess: int
) -> tuple[int, Array]:
    """A bound on the cost after a guess, and its groups that are not yet settled, largest first."""
    members, groups = search.levels.members[level], search.levels.groups[level]
    weights, later = weights_for(search, goal), a_turn_later(goal)
    cost, count, start = weight_of_all(weights, candidates) if goal.measure == TOTAL else 0, 0, 0
    for end in sort_into_groups(search, pool, candidates, guess, members):
        size, first = end - start, members[start]
        weight = weight_of_all(weights, members[start:end]) if len(weights) else size
        if first != guess:
            bound = size_bound(later, size, weight, weight_of(weights, first), pool.most_groups)
            cost += bound
            if not is_settled_at_once(later, size):
                group = insert_by_size(groups, count, size)
                group.start, group.weight, group.bound, group.stage = start, weight, bound, BY_SIZE
                their_pool = key_after(search, pool, guess, first)
                set_key(search, group, their_pool, members[start:end], later)
                prefetch_entry(search.memo, group)
                count += 1
        elif goal.within == 0:  # a win that comes too late, which only a LOSS meets
            cost += weight
        start = end
    return cost, groups[:count]


@inlined
def members_of(search: Search, level: int, group: Group) -> Array:
    return search.levels.members[level, group.start : group.start + group.size]


@inlined
def insert_by_size(groups: Array, count: int, size: int) -> Group:
    """Make room among `count` groups, which are largest first, for one of this size."""
    while count and groups[count - 1].size < size:
        groups[count] = groups[count - 1]
        count -= 1
    groups[count].size = size
    return groups[count]


@helper
def easy_guess(search: Search, pool: Pool, candidates: Array, goal: Goal) -> int:
    """A candidate that meets the size bound on a LOSS, or NO_GUESS if none of the first few does.

    Its groups are so small that they can be guessed word by word.
    """
    guesses, counts = guesses_at_no_more_loss(goal), no_weights(search)
    limit = 1 if guesses == 2 else len(candidates)
    # With one guess in time, it must go to the heaviest.
    for candidate in candidates[: 1 if goal.within == 1 else EASY_TRIES]:
        is_easy = may_guess(search, candidates, candidate) and (
            measure_guess(search, pool, candidates, counts, candidate, limit)[1] < guesses
        )
        if is_easy:
            return int(candidate)
    return NO_GUESS
