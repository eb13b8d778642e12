"""Where the loss comes first, a guess that loses more than it must is no use.

A word's *stake* is what losing it costs: its weight, or else the top stake, which no other exceeds.
The search for the least loss is the usual search, given stakes for weights and the candidates in
order of stake.

A search for the least total is *guarded* if words may be lost. It first finds the least that they
must lose, and then tries only guesses that lose no more.
"""

from typing import NamedTuple

from treebuilder.kernels.goals import weight_of
from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.state import LOSS, NO_GUESS, TOTAL, Array, Goal
from treebuilder.kernels.workspace import Search


class Guard(NamedTuple):
    losing: Goal
    words: Array
    least_loss: int
    safest: int  # a guess that loses no more than that


@inlined
def stake_of(search: Search, word: int) -> int:
    return weight_of(search.terms.weights[LOSS], word)


@inlined
def is_last_chance(goal: Goal, size: int) -> bool:
    """Whether only this guess can still win in time, and any candidate will keep to the depth."""
    return goal.within == 1 and size <= goal.depth


@inlined
def list_guarded(search: Search, level: int, candidates: Array, goal: Goal, only: int) -> Array:
    """The candidates in order of stake if they need a guard, and otherwise none."""
    guarded: Array = search.levels.guarded[level]
    may_lose = 0 < goal.within < goal.depth and not is_last_chance(goal, len(candidates))
    needs_guard = may_lose and goal.measure == TOTAL and only == NO_GUESS
    return guarded[: sort_by_stake(search, candidates, guarded) if needs_guard else 0]


@helper
def sort_by_stake(search: Search, candidates: Array, ordered: Array) -> int:
    """The candidates come in order of weight, so only those of the top stake have to move."""
    count = 0
    for wants_top in (True, False):
        for candidate in candidates:
            if (stake_of(search, candidate) == search.terms.top_stake) == wants_top:
                ordered[count] = candidate
                count += 1
    return count
