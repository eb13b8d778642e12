"""Splitting weighted candidates into groups, each with a bound that costs nothing to find."""

from treebuilder.kernels.beam.clashes import read_column
from treebuilder.kernels.beam.state import Beam
from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.proof.groups import insert_by_size, sort_by_pattern
from treebuilder.kernels.proof.memo import prefetch_entry, set_key
from treebuilder.kernels.proof.pools import key_after
from treebuilder.kernels.proof.state import FRESH, SETTLED, Pool
from treebuilder.kernels.state import IMPOSSIBLE, LOSS, TOTAL, Array


@inlined
def weight_of(beam: Beam, goal: int, candidates: Array) -> int:
    weights, weight = beam.weights[goal], 0
    for candidate in candidates:
        weight += weights[candidate]
    return weight


@inlined
def first_bound(goal: int, depth: int, size: int, weight: int, heaviest: int) -> tuple[int, int]:
    """(bound, stage) from the weights alone: only one candidate can be found by the next guess.

    >>> first_bound.py_func(TOTAL, depth=3, size=2, weight=5 + 1, heaviest=5) == (7, SETTLED)
    True
    >>> first_bound.py_func(LOSS, depth=1, size=2, weight=5 + 1, heaviest=5) == (1, SETTLED)
    True
    """
    if goal == LOSS:
        if depth <= 1:
            return weight - heaviest * depth, SETTLED
        return 0, SETTLED if size <= depth else FRESH
    if goal == TOTAL and depth < min(size, 2):
        return IMPOSSIBLE, SETTLED
    return 2 * weight - heaviest, SETTLED if size <= 2 else FRESH


@helper
def split(
    beam: Beam, pool: Pool, level: int, candidates: Array, guess: int, goal: int, depth: int
) -> tuple[int, Array]:
    """Group the candidates that a guess does not find, each with `depth` guesses left.

    Returns the sum of all first bounds, and the groups that those do not settle, largest first.
    """
    search = beam.search
    members, groups = search.levels.members[level], search.levels.groups[level]
    read_column(beam, candidates, guess, search.scratch.patterns)
    cost = count = start = 0
    for end in sort_by_pattern(search, candidates, members):
        own = members[start:end]
        if own[0] != guess:
            weight = weight_of(beam, goal, own)
            bound, stage = first_bound(goal, depth, len(own), weight, beam.weights[goal, own[0]])
            cost += bound
            if stage != SETTLED:
                group = insert_by_size(groups, count, len(own))
                group.start, group.weight, group.bound, group.stage = start, weight, bound, stage
                set_key(search, group, key_after(search, pool, guess, own[0]), own, goal, depth)
                prefetch_entry(search, group)
                count += 1
        start = end
    return cost, groups[:count]
