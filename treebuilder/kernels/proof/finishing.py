"""Whether a set can be finished in time at all, which is quicker to tell than its total.

It can if some guess leaves only groups that can. A tree for a set also serves any subset, so a set
cannot if one of its families cannot (see families.py). Those are small, recur in thousands of sets,
and are nearly always what a depth limit founders on, so they are tested first.
"""

from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.queue import score_and_guess
from treebuilder.kernels.order.suspects import (
    NO_FAMILY,
    easy_size,
    forget_suspects,
    large_families,
    suspect,
)
from treebuilder.kernels.order.timing import is_expensive, start_clock
from treebuilder.kernels.proof.dominance import without_dominated
from treebuilder.kernels.proof.families import useful_groups
from treebuilder.kernels.proof.groups import easy_guess, handed_down, members_of, split
from treebuilder.kernels.proof.knots import hopeful_pool, is_doomed, knots_apply, learn_knot
from treebuilder.kernels.proof.memo import recall_finishing, remember_finishing
from treebuilder.kernels.proof.pools import pool_after
from treebuilder.kernels.scoring.merits import rank_by_groups
from treebuilder.kernels.scoring.splitting import keep_largest_group, members_in
from treebuilder.kernels.state import IMPOSSIBLE, LOSS, NO_GUESS, TOTAL, Array, Goal
from treebuilder.kernels.workspace import STOP, Pool, Search

FAILURES_BEFORE_KNOTS = 16  # most sets are finished by one of their first few guesses


@inlined
def deadline(goal: Goal, cutoff: int) -> int:
    """The guesses within which every word must be found, if a cost is to be under the cutoff."""
    return goal.within if goal.measure == LOSS and cutoff == 1 else goal.depth


@helper
def can_finish(search: Search, pool: Pool, level: int, candidates: Array, depth: int) -> bool:
    """Whether some tree finds every candidate within so many guesses."""
    if len(candidates) <= depth or depth < 2:
        return len(candidates) <= depth
    is_known, finishes = recall_finishing(search, pool, candidates, depth)
    if is_known:
        return finishes
    finishes = easy_guess(search, pool, candidates, Goal(LOSS, depth, depth)) != NO_GUESS
    if not finishes:
        too_few, most = useful_groups(search, pool, candidates, depth)
        # A guess that makes the most groups nearly always serves, and then no other need be ranked.
        if most - 1 > too_few:
            finishes = any_guess_finishes(search, pool, level, candidates, depth, most - 1)
        finishes = finishes or any_guess_finishes(search, pool, level, candidates, depth, too_few)
    remember_finishing(search, pool, candidates, depth, finishes)
    return finishes


@helper
def any_guess_finishes(
    search: Search, pool: Pool, level: int, candidates: Array, depth: int, too_few: int
) -> bool:
    """Of the guesses that make more than so many groups."""
    start_clock(search, pool, level, candidates)
    forget_suspects(search, level)
    has_knots = knots_apply(search, candidates, depth)
    hopeful = hopeful_pool(search, pool, candidates) if has_knots else pool
    queue = rank_by_groups(search, hopeful, candidates, too_few, search.levels.queue[level])
    if not has_knots:  # a doomed guess may make more groups
        pool = handed_down(search, pool, level, candidates, queue)
    for place, entry in enumerate(queue):
        _, guess = score_and_guess(entry)
        if is_expensive(search, level):
            pool = without_dominated(search, pool, level, candidates)
        if pool.table.column_of[guess] < 0 or (has_knots and is_doomed(search, guess)):
            continue
        if guess_finishes(search, pool, level, candidates, depth, guess):
            return True
        if search.signals[STOP]:
            break
        if has_knots and place >= FAILURES_BEFORE_KNOTS:
            learn_knot(search, pool, candidates, guess)
    return False


@helper
def guess_finishes(
    search: Search, pool: Pool, level: int, candidates: Array, depth: int, guess: int
) -> bool:
    if not suspects_can_finish(search, pool, level, candidates, depth, guess):
        return False
    total, groups = split(search, pool, level, candidates, Goal(TOTAL, depth, depth), guess)
    return total < IMPOSSIBLE and groups_can_finish(search, pool, level, depth - 1, guess, groups)


@helper
def groups_can_finish(
    search: Search, pool: Pool, level: int, depth: int, guess: int, groups: Array
) -> bool:
    """Whether a guess's groups can, each with `depth` guesses left.

    All their families are tested before any whole group, as those fail far sooner. Then the groups
    go smallest first, unless so few guesses are left that the largest is likely to fail, and quickly.
    """
    for group in groups[: len(groups) if depth > 2 else 0]:
        members = members_of(search, level, group)
        their_pool = pool_after(search, pool, level, guess, members[0])
        if not families_can_finish(search, their_pool, level + 1, members, depth):
            return False
    for group in groups[:: 1 if depth <= 3 else -1]:
        members = members_of(search, level, group)
        their_pool = pool_after(search, pool, level, guess, members[0])
        if not can_finish(search, their_pool, level + 1, members, depth):
            return False
    return True


@helper
def families_can_finish(
    search: Search, pool: Pool, level: int, candidates: Array, depth: int
) -> bool:
    """False only if the candidates cannot be finished in time."""
    if search.terms.subsets_are_easier:
        for family in large_families(search, level, candidates, depth):
            members = members_in(search, candidates, family, search.levels.family[level])
            if not can_finish(search, pool, level, members, depth):
                suspect(search, level - 1, family)
                return False
    return True


@helper
def suspects_can_finish(
    search: Search, pool: Pool, level: int, candidates: Array, depth: int, guess: int
) -> bool:
    """False only if this guess cannot finish. It is tried on the families that others failed on."""
    for family in search.levels.suspects[level]:
        if family == NO_FAMILY:
            break
        members = members_in(search, candidates, family, search.levels.suspect[level])
        members = keep_largest_group(search, pool, members, guess)
        if len(members) > easy_size(search, depth - 1):
            their_pool = pool_after(search, pool, level, guess, members[0])
            if not can_finish(search, their_pool, level + 1, members, depth - 1):
                suspect(search, level, family)
                return False
    return True
