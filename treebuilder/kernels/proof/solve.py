"""The recurrence, by branch and bound. With n candidates S and d guesses left,

    total(S, d) = n + min over guesses of Σ total(group, d − 1)

summed over the groups of candidates that share a pattern, the win left out. One word totals 1, and
two total 3 if d ≥ 2. The total of a set that cannot be finished in time is IMPOSSIBLE.

Both functions here keep one contract:

    total < cutoff   ⇒   result = total
    total ≥ cutoff   ⇒   result = cutoff

So a result is always a lower bound, and one under the cutoff is exact.
"""

from treebuilder.kernels.machine.jit import helper, pasted
from treebuilder.kernels.machine.queue import score_and_guess
from treebuilder.kernels.proof.bounds import next_target, raise_bounds
from treebuilder.kernels.proof.counting import rank_guesses
from treebuilder.kernels.proof.families import forget_culprits
from treebuilder.kernels.proof.finishing import culprits_can_finish
from treebuilder.kernels.proof.groups import members_of, split
from treebuilder.kernels.proof.memo import remember
from treebuilder.kernels.proof.pools import narrowed_if_due, narrowing_due, pool_after
from treebuilder.kernels.proof.state import COUNTED, SETTLED, STOP, Pool, Search
from treebuilder.kernels.state import Array


@helper
def least_total(
    search: Search, pool: Pool, candidates: Array, depth: int, floor: int, cutoff: int
) -> int:
    """min(total, cutoff), given that floor ≤ total and that depth ≥ 2."""
    due = narrowing_due(search, pool, candidates)
    queue, most_groups = rank_guesses(search, pool, candidates, depth, cutoff)
    forget_culprits(search, depth)
    best = cutoff
    for entry in queue:
        bound, guess = score_and_guess(entry)  # bound ≤ the total after this or any later guess
        if max(bound, floor) >= best or search.signals[STOP]:
            break
        pool, due = narrowed_if_due(search, pool, depth, candidates, due)
        # Narrowing drops a guess only for one as good, which is tried too unless its bound fails.
        if pool.column_of[guess] >= 0:
            best = total_after(search, pool, candidates, depth, guess, most_groups, best)
    return best


@pasted
def total_after(
    search: Search,
    pool: Pool,
    candidates: Array,
    depth: int,
    guess: int,
    most_groups: int,
    cutoff: int,
) -> int:
    """min(total if this guess comes first, cutoff), given that no guess makes over `most_groups`."""
    if not culprits_can_finish(search, pool, candidates, depth, guess):
        return cutoff
    # Throughout, `total` is n plus the groups' bounds, and so is at most the true total.
    total, groups = split(search, pool, candidates, depth, guess, most_groups)
    total = raise_bounds(search, pool, depth, guess, groups, total, cutoff)
    for visit in range(2 * len(groups)):
        if total >= cutoff:
            break
        # Each group comes up twice. The second time, it is settled or the total reaches the cutoff.
        index, target = next_target(groups, visit, total, cutoff)
        group = groups[index]
        if group.stage != SETTLED:
            members = members_of(search, depth, group)
            their_pool = pool_after(search, pool, depth, guess, members[0])
            theirs = least_total(search, their_pool, members, depth - 1, group.bound, target)
            total += theirs - group.bound
            group.bound, group.stage = theirs, SETTLED if theirs < target else COUNTED
            remember(search, group)
    return min(total, cutoff)
