"""What a goal and its Terms mean for a set. With no weights, each word counts 1: the fast path."""

from treebuilder.kernels.machine.jit import inlined
from treebuilder.kernels.state import LOSS, NORMAL, TOTAL, Array, Goal
from treebuilder.kernels.workspace import Search


@inlined
def a_turn_later(goal: Goal) -> Goal:
    """Once every word is late, all trees lose alike, and a total has only the depth to mind.

    >>> a_turn_later.py_func(Goal(TOTAL, 3, 6))[1:], a_turn_later.py_func(Goal(TOTAL, 1, 4))[1:]
    ((2, 5), (3, 3))
    """
    within, depth = max(goal.within - 1, 0), goal.depth - 1
    return Goal(goal.measure, depth if goal.measure == TOTAL and within == 0 else within, depth)


@inlined
def weights_for(search: Search, goal: Goal) -> Array:
    weights: Array = search.terms.weights[goal.measure]
    return weights


@inlined
def no_weights(search: Search) -> Array:
    return search.terms.weights[TOTAL, :0]


@inlined
def weight_of(weights: Array, candidate: int) -> int:
    return int(weights[candidate]) if len(weights) else 1


@inlined
def weight_of_all(weights: Array, candidates: Array) -> int:
    if len(weights) == 0:
        return len(candidates)
    weight = 0
    for candidate in candidates:
        weight += weights[candidate]
    return weight


@inlined
def may_guess(search: Search, candidates: Array, candidate: int) -> bool:
    """A word that is kept out of the pool may still be guessed as the likeliest one left.

    Avoided words are numbered last, so for them that means that no other is left. In normal mode the
    word must also be as likely as all the others together. In hard mode there may be no other way on.
    """
    if search.terms.is_playable[candidate]:
        return True
    weights = search.terms.weights[TOTAL]
    return bool(candidate == candidates[0]) and (
        search.lexicon.mode != NORMAL
        or 2 * weight_of(weights, candidate) >= weight_of_all(weights, candidates)
    )


@inlined
def is_beyond_the_pool(search: Search, candidates: Array) -> bool:
    """Whether the likeliest word may be guessed although the pool lacks it."""
    first = candidates[0]
    return not search.terms.is_playable[first] and may_guess(search, candidates, first)


@inlined
def stake_of(search: Search, candidate: int) -> int:
    return weight_of(search.terms.weights[LOSS], candidate)


@inlined
def is_last_chance(goal: Goal, size: int) -> bool:
    """Whether only this guess can still win in time, and any candidate will keep to the depth."""
    return goal.within == 1 and size <= goal.depth
