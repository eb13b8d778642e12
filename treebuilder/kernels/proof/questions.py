"""The search as Python calls it: one kernel, so that all of it is compiled just once."""

from treebuilder.kernels.goals import weight_of, weight_of_all, weights_for
from treebuilder.kernels.machine.jit import inlined, int64, kernel
from treebuilder.kernels.machine.queue import score_and_guess
from treebuilder.kernels.machine.references import by_reference
from treebuilder.kernels.order.suspects import forget_culprits
from treebuilder.kernels.proof.finishing import can_finish, families_can_finish, guess_can_finish
from treebuilder.kernels.proof.groups import free_bound, is_settled_at_once
from treebuilder.kernels.proof.guesses import rank_guesses
from treebuilder.kernels.proof.solve import least_cost
from treebuilder.kernels.scoring.merits import BEST, scan
from treebuilder.kernels.state import IMPOSSIBLE, NO_GUESS, Array, Goal
from treebuilder.kernels.workspace import STOP, TOP_LEVEL, Pool, Search

COST, BEST_GUESS, FLOOR, CAN_FINISH, FIRST_TO_FINISH = range(5)


@kernel
def ask(
    question: int,
    whole_search: Search,
    whole_pool: Pool,
    candidates: Array,
    goal: Goal,
    floor: int,
    cutoff: int,
    only: int,
) -> tuple[int, int]:
    """A cost and a guess, for candidates that are in order of weight or, for a LOSS, of stake:

    COST              what `least_cost` returns, though the guess may depend on the memo
    BEST_GUESS        the same, more slowly, and it does not
    FLOOR             a lower bound on the total, from one guess ahead
    CAN_FINISH        0 if any tree fits the depth, else the cutoff
    FIRST_TO_FINISH   the same, and the first guess, by its bound, after which one does
    """
    search = by_reference(whole_search)
    pool = Pool(by_reference(whole_pool.table), whole_pool.open, whole_pool.known, whole_pool.key)
    level, no_guess = TOP_LEVEL + (question != BEST_GUESS), NO_GUESS
    weights, size = weights_for(search, goal), len(candidates)
    weight = weight_of_all(weights, candidates)
    if question == FLOOR:
        _, merit = scan(search, pool, candidates, weights, 0, 1, BEST)
        return 3 * weight - merit, no_guess
    bound = free_bound(goal, size, weight, weight_of(weights, candidates[0]), size)
    if bound >= cutoff or not families_can_finish(search, pool, level, candidates, goal.depth):
        return cutoff, no_guess
    if question == CAN_FINISH:
        return 0 if can_finish(search, pool, level, candidates, goal.depth) else cutoff, no_guess
    if only == NO_GUESS and is_settled_at_once(goal, size):
        return bound, int64(candidates[0])
    if question == FIRST_TO_FINISH:
        guess = first_to_finish(search, pool, level, candidates, goal)
        return cutoff if guess == NO_GUESS else 0, guess
    return least_cost(search, pool, level, candidates, goal, max(floor, bound), cutoff, only)


@inlined
def first_to_finish(search: Search, pool: Pool, level: int, candidates: Array, goal: Goal) -> int:
    queue, most_groups = rank_guesses(search, pool, level, candidates, goal, IMPOSSIBLE, NO_GUESS)
    forget_culprits(search, level)
    for entry in queue:
        _, guess = score_and_guess(entry)
        finishes = guess_can_finish(search, pool, level, candidates, goal.depth, guess, most_groups)
        if finishes or search.signals[STOP]:
            return guess
    return NO_GUESS
