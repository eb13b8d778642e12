"""Whether a set can be finished in time at all, which is quicker to tell than its total.

A tree for a set also serves any subset, so a set cannot be finished if one of its *families* cannot:
words that differ in one place only, such as bills, dills and fills. Families are small, recur in
thousands of sets, and are nearly always what a depth limit founders on.

A guess singles out some words of a family, one to a group, and leaves all the others in one group,
as a word's own letter changes only the colours of that letter. So if no guess makes more than k groups
of a family, none takes more than k − 1 words out of that last group, now or later.
"""

from treebuilder.kernels.machine.jit import helper, inlined, pasted
from treebuilder.kernels.machine.queue import score_and_guess
from treebuilder.kernels.proof.counting import most_groups_over, rank_by_groups
from treebuilder.kernels.proof.families import (
    NO_FAMILY,
    blame,
    easy_size,
    forget_culprits,
    keep_largest_group,
    list_large_families,
    list_members,
)
from treebuilder.kernels.proof.groups import measure_guess, members_of, split
from treebuilder.kernels.proof.memo import recall_finishing, remember_finishing
from treebuilder.kernels.proof.pools import narrowed_if_due, narrowing_due, pool_after
from treebuilder.kernels.proof.state import STOP, Pool, Search
from treebuilder.kernels.state import IMPOSSIBLE, Array

GLANCE_AT = 16  # candidates that are tried before the pool is ranked


@helper
def can_finish(search: Search, pool: Pool, candidates: Array, depth: int) -> bool:
    """Whether some tree finds every candidate within depth ≥ 2 guesses."""
    if len(candidates) <= depth:
        return True
    is_known, finishes = recall_finishing(search, pool, candidates, depth)
    if is_known:
        return finishes
    finishes = has_easy_guess(search, pool, candidates, depth)
    if not finishes:
        due = narrowing_due(search, pool, candidates)
        forget_culprits(search, depth)
        too_few = too_few_groups(search, pool, candidates, depth)
        for entry in rank_by_groups(search, pool, candidates, depth, too_few):
            _, guess = score_and_guess(entry)
            pool, due = narrowed_if_due(search, pool, depth, candidates, due)
            if pool.column_of[guess] >= 0:
                finishes = guess_can_finish(search, pool, candidates, depth, guess)
            if finishes or search.signals[STOP]:
                break
    remember_finishing(search, pool, candidates, depth, finishes)
    return finishes


@pasted
def guess_can_finish(search: Search, pool: Pool, candidates: Array, depth: int, guess: int) -> bool:
    finishes = culprits_can_finish(search, pool, candidates, depth, guess)
    if finishes:
        total, groups = split(search, pool, candidates, depth, guess, len(candidates))
        finishes = total < IMPOSSIBLE and groups_can_finish(search, pool, depth, guess, groups)
    return finishes


@pasted
def culprits_can_finish(
    search: Search, pool: Pool, candidates: Array, depth: int, guess: int
) -> bool:
    """Try a guess on just the *culprits*: the families on which the last few guesses failed."""
    finishes, members = True, search.levels.culprit[depth]
    for family in search.levels.culprits[depth]:
        if family == NO_FAMILY:
            break
        size = list_members(search, candidates, family, members)
        size = keep_largest_group(search, pool, members[:size], guess)
        if size > easy_size(search, depth - 1):
            their_pool = pool_after(search, pool, depth, guess, members[0])
            finishes = can_finish(search, their_pool, members[:size], depth - 1)
        if not finishes:
            blame(search, depth, family)
            break
    return finishes


@pasted
def groups_can_finish(search: Search, pool: Pool, depth: int, guess: int, groups: Array) -> bool:
    """All the groups' families are tested before any whole group, as they fail far sooner."""
    finishes = True
    for visit in range(2 * len(groups)):
        is_families = visit < len(groups)
        group = groups[visit if is_families else 2 * len(groups) - 1 - visit]
        members = members_of(search, depth, group)
        their_pool = pool_after(search, pool, depth, guess, members[0])
        if is_families:
            finishes = families_can_finish(search, their_pool, members, depth - 1)
        else:
            finishes = can_finish(search, their_pool, members, depth - 1)
        if not finishes:
            break
    return finishes


@pasted
def families_can_finish(search: Search, pool: Pool, candidates: Array, depth: int) -> bool:
    """False only if the candidates cannot be finished in time."""
    finishes = True
    large, members = search.levels.large_families[depth], search.levels.family[depth]
    for family in large[: list_large_families(search, candidates, depth, large)]:
        size = list_members(search, candidates, family, members)
        finishes = can_finish(search, pool, members[:size], depth)
        if not finishes:
            blame(search, depth + 1, family)
            break
    return finishes


@helper
def has_easy_guess(search: Search, pool: Pool, candidates: Array, depth: int) -> bool:
    """Whether a candidate leaves only groups that can be guessed word by word."""
    limit = 1 if depth == 2 else len(candidates)
    for candidate in candidates[:GLANCE_AT]:
        if measure_guess(search, pool, candidates, candidate, limit)[1] < depth:
            return True
    return False


@helper
def too_few_groups(search: Search, pool: Pool, candidates: Array, depth: int) -> int:
    """A guess that makes no more groups than this cannot finish in time."""
    size = len(candidates)
    if depth == 2:
        return size - 1
    if not is_family(search, candidates):
        return 1
    hopeless = 1 + (size - 2) // (depth - 1)  # the most groups for which largest_family < size
    most = most_groups_over(search, pool, candidates, hopeless)
    # A guess that makes k groups leaves size − k + 1 words together, and with one guess fewer those
    # must be no more than largest_family.
    return size if most == 0 else max(1, size - largest_family(most, depth - 1))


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
