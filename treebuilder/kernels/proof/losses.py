"""Where the loss comes first, a guess that loses more than it must is no use.

So a search for the least total first finds the least loss, and then tries only the guesses that lose
no more. That is the usual search, given the words' *stakes* for weights: what losing each would cost.
"""

from treebuilder.kernels.goals import is_last_chance, stake_of
from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.proof.finishing import can_finish
from treebuilder.kernels.state import TOTAL, Array, Goal
from treebuilder.kernels.workspace import Pool, Search


@inlined
def without_loss(search: Search, pool: Pool, level: int, candidates: Array, goal: Goal) -> Goal:
    """The same goal, or a simpler one: if no word need be lost, then none may be."""
    is_in_doubt = goal.measure == TOTAL and goal.within < goal.depth
    is_exact = len(candidates) <= search.effort.exact_size
    if is_in_doubt and is_exact and can_finish(search, pool, level, candidates, goal.within):
        return Goal(goal.measure, goal.within, goal.within)
    return goal


@helper
def words_at_stake(search: Search, level: int, candidates: Array, goal: Goal) -> Array:
    """The candidates, highest stake first, if their loss comes before their total. Otherwise none.

    They come in order of weight, and a stake is either that or the top stake, so only those move.
    """
    words: Array = search.levels.at_stake[level]
    count = 0
    may_lose = 0 < goal.within < goal.depth and not is_last_chance(goal, len(candidates))
    if goal.measure == TOTAL and may_lose:
        for wants_top in (True, False):
            for candidate in candidates:
                if (stake_of(search, candidate) == search.terms.top_stake) == wants_top:
                    words[count] = candidate
                    count += 1
    return words[:count]
