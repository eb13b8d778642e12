"""Whether a set can be finished in time at all, which is quicker to tell than its total.

A tree for a set also serves any subset, so a set cannot be finished if one of its *families* cannot:
words that differ in one place only, such as bills, dills and fills. Families are small, recur in
thousands of sets, and are nearly always what a depth limit founders on.

A guess singles out some words of a family, one to a group, and leaves all the others in one group,
as a word's own letter changes only the colours of that letter. So if no guess makes more than k groups
of a family, none takes more than k − 1 words out of that last group, now or later.
"""

from treebuilder.kernels.goals import no_weights
from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.queue import score_and_guess
from treebuilder.kernels.order.suspects import (
    NO_FAMILY,
    blame,
    easy_size,
    forget_culprits,
    keep_largest_group,
    list_large_families,
    list_members,
)
from treebuilder.kernels.proof.groups import easy_guess, members_of, split
from treebuilder.kernels.proof.guesses import rank_by_groups
from treebuilder.kernels.proof.knots import (
    FAILURES_BEFORE_KNOTS,
    hopeful_pool,
    is_doomed,
    learn_knot,
    uses_knots,
)
from treebuilder.kernels.proof.memo import recall_finishing, remember_finishing
from treebuilder.kernels.proof.pools import narrowed_if_due, narrowing_due, pool_after
from treebuilder.kernels.scoring.merits import BEST, scan
from treebuilder.kernels.state import IMPOSSIBLE, LOSS, NO_GUESS, TOTAL, Array, Goal
from treebuilder.kernels.workspace import STOP, Pool, Search


@inlined
def deadline(goal: Goal, cutoff: int) -> int:
    """The guesses within which every word must be found, if a cost is to be under the cutoff."""
    return goal.within if goal.measure == LOSS and cutoff == 1 else goal.depth


@inlined
def without_loss(search: Search, pool: Pool, level: int, candidates: Array, goal: Goal) -> Goal:
    """The same goal, or a simpler one: if no word need be lost, then none may be."""
    is_in_doubt = goal.measure == TOTAL and goal.within < goal.depth
    is_exact = len(candidates) <= search.effort.exact_size
    if is_in_doubt and is_exact and can_finish(search, pool, level, candidates, goal.within):
        return Goal(goal.measure, goal.within, goal.within)
    return goal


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
        for more_than in (max(most - 1, too_few), too_few):
            finishes = any_guess_can_finish(search, pool, level, candidates, depth, more_than)
            if finishes or more_than == too_few:
                break
    remember_finishing(search, pool, candidates, depth, finishes)
    return finishes


@inlined
def any_guess_can_finish(
    search: Search, pool: Pool, level: int, candidates: Array, depth: int, too_few: int
) -> bool:
    due, queue = narrowing_due(search, pool, level, candidates), search.levels.queue[level]
    forget_culprits(search, level)
    is_knotted = uses_knots(search, candidates, depth)
    hopeful = hopeful_pool(search, pool, candidates) if is_knotted else pool
    count, cap = rank_by_groups(search, hopeful, candidates, too_few, queue)
    most_groups = len(candidates) if is_knotted else cap  # a doomed guess may make more
    finishes = False
    for place in range(count):
        _, guess = score_and_guess(queue[place])
        pool, due = narrowed_if_due(search, pool, level, candidates, due)
        if pool.table.column_of[guess] < 0 or (is_knotted and is_doomed(search, guess)):
            continue
        finishes = guess_can_finish(search, pool, level, candidates, depth, guess, most_groups)
        if finishes or search.signals[STOP]:
            break
        if is_knotted and place >= FAILURES_BEFORE_KNOTS:
            learn_knot(search, pool, candidates, guess)
    return finishes


@inlined
def guess_can_finish(
    search: Search,
    pool: Pool,
    level: int,
    candidates: Array,
    depth: int,
    guess: int,
    most_groups: int,
) -> bool:
    finishes = culprits_can_finish(search, pool, level, candidates, depth, guess)
    if finishes:
        goal = Goal(TOTAL, depth, depth)
        total, groups = split(search, pool, level, candidates, goal, guess, most_groups)
        finishes = total < IMPOSSIBLE and groups_can_finish(
            search, pool, level, depth - 1, guess, groups
        )
    return finishes


@inlined
def culprits_can_finish(
    search: Search, pool: Pool, level: int, candidates: Array, depth: int, guess: int
) -> bool:
    """Try a guess on just the *culprits*: the families on which the last few guesses failed."""
    finishes, members = True, search.levels.culprit[level]
    for family in search.levels.culprits[level]:
        if family == NO_FAMILY:
            break
        size = list_members(search, candidates, family, members)
        size = keep_largest_group(search, pool, members[:size], guess)
        if size > max(easy_size(search, depth - 1), 1):
            their_pool = pool_after(search, pool, level, guess, members[0])
            finishes = can_finish(search, their_pool, level + 1, members[:size], depth - 1)
        if not finishes:
            blame(search, level, family)
            break
    return finishes


@inlined
def groups_can_finish(
    search: Search, pool: Pool, level: int, depth: int, guess: int, groups: Array
) -> bool:
    """Whether a guess's groups can, each with `depth` guesses left.

    All their families are tested before any whole group, as those fail far sooner. Then the groups
    go smallest first, unless so few guesses are left that the largest is likely to fail, and quickly.
    """
    finishes = True
    for visit in range(len(groups) if depth <= 2 else 0, 2 * len(groups)):
        is_families, turn = visit < len(groups), visit % len(groups)
        group = groups[turn if is_families or depth <= 3 else len(groups) - 1 - turn]
        members = members_of(search, level, group)
        their_pool = pool_after(search, pool, level, guess, members[0])
        if is_families:
            finishes = families_can_finish(search, their_pool, level + 1, members, depth)
        else:
            finishes = can_finish(search, their_pool, level + 1, members, depth)
        if not finishes:
            break
    return finishes


@inlined
def families_can_finish(
    search: Search, pool: Pool, level: int, candidates: Array, depth: int
) -> bool:
    """False only if the candidates cannot be finished in time."""
    finishes = True
    large, members = search.levels.large_families[level], search.levels.family[level]
    for family in large[: list_large_families(search, candidates, depth, large)]:
        size = list_members(search, candidates, family, members)
        finishes = can_finish(search, pool, level, members[:size], depth)
        if not finishes:
            blame(search, level - 1, family)
            break
    return finishes


@helper
def useful_groups(search: Search, pool: Pool, candidates: Array, depth: int) -> tuple[int, int]:
    """A number of groups that is too few to finish in time; and the most that a guess makes, or 0."""
    size = len(candidates)
    if depth == 2:
        return size - 1, 0
    if not (is_family(search, candidates) and search.terms.subsets_are_easier):
        return 1, 0
    hopeless = 1 + (size - 2) // (depth - 1)  # the most groups for which largest_family < size
    listed, most = scan(search, pool, candidates, no_weights(search), hopeless, 0, BEST)
    # A guess that makes k groups leaves size − k + 1 words together, and with one guess fewer those
    # must be no more than largest_family.
    return (max(1, size - largest_family(most, depth - 1)), most) if listed else (size, 0)


@inlined
def largest_family(most_groups: int, depth: int) -> int:
    """The most words of one family that could be found in time.

    >>> largest_family.py_func(most_groups=5, depth=3)  # four are taken out, and four, and one is left
    9
    """
    return 1 + (most_groups - 1) * (depth - 1)


@inlined
def is_family(search: Search, candidates: Array) -> bool:
    families = search.lexicon.families
    for place in range(families.shape[1]):
        alike = 0
        for candidate in candidates:
            alike += families[candidate, place] == families[candidates[0], place]
        if alike == len(candidates):
            return True
    return False
