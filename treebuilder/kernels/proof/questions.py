"""The search as Python calls it: one kernel, so that all of it is compiled just once."""

from treebuilder.kernels.goals import weight_of, weight_of_all, weights_for
from treebuilder.kernels.machine.jit import inlined, kernel
from treebuilder.kernels.machine.queue import ranked, score_and_guess
from treebuilder.kernels.machine.references import by_reference
from treebuilder.kernels.proof.caps import RULED_OUT, caps_apply, screen
from treebuilder.kernels.proof.finishing import can_finish, families_can_finish, guess_finishes
from treebuilder.kernels.proof.groups import is_settled_at_once, size_bound
from treebuilder.kernels.proof.guesses import queue_guesses, start_level
from treebuilder.kernels.proof.solve import cost_after, least_cost
from treebuilder.kernels.scoring.merits import best_merit
from treebuilder.kernels.state import IMPOSSIBLE, NO_GUESS, Array, Goal
from treebuilder.kernels.workspace import STOP, TOP_LEVEL, Pool, Search

COST, BEST_GUESS, FLOOR, CAN_FINISH, FIRST_TO_FINISH, EACH_COST = range(6)


@kernel
def ask(
    question: int,
    whole_search: Search,
    whole_pool: Pool,
    candidates: Array,
    goal: Goal,
    floor: int,
    cutoff: int,
    guesses: Array,
) -> tuple[int, int]:
    """A cost and a guess, for candidates that are in order of weight or, for a LOSS, of stake:

    COST              what `least_cost` returns, though the guess may depend on the memo
    BEST_GUESS        the same, more slowly, and it does not
    FLOOR             a lower bound on the total, from one guess ahead
    CAN_FINISH        0 if any tree fits the depth, else the cutoff
    FIRST_TO_FINISH   the same, and the first guess, by its bound, after which one does
    EACH_COST         nothing, but each of the `guesses` is replaced by its `cost_after`
    """
    search, (table, allowed, known, key, ceilings, most_groups) = (
        by_reference(whole_search),
        whole_pool,
    )
    pool = Pool(by_reference(table), allowed, known, key, ceilings, most_groups)
    level = TOP_LEVEL + (question != BEST_GUESS)
    weights, size = weights_for(search, goal), len(candidates)
    weight = weight_of_all(weights, candidates)
    if question == FLOOR:
        return 3 * weight - best_merit(search, pool, candidates, weights, 0, True)[0], NO_GUESS
    if question == EACH_COST:
        each_cost(search, pool, level, candidates, goal, guesses, cutoff)
        return 0, NO_GUESS
    bound = size_bound(goal, size, weight, weight_of(weights, candidates[0]), size)
    if bound >= cutoff or not families_can_finish(search, pool, level, candidates, goal.depth):
        return cutoff, NO_GUESS
    if question == CAN_FINISH:
        return 0 if can_finish(search, pool, level, candidates, goal.depth) else cutoff, NO_GUESS
    if is_settled_at_once(goal, size):
        return bound, int(candidates[0])
    if question == FIRST_TO_FINISH:
        guess = first_to_finish(search, pool, level, candidates, goal)
        return cutoff if guess == NO_GUESS else 0, guess
    return least_cost(search, pool, level, candidates, goal, max(floor, bound), cutoff)


@inlined
def each_cost(
    search: Search,
    pool: Pool,
    level: int,
    candidates: Array,
    goal: Goal,
    guesses: Array,
    cutoff: int,
) -> None:
    """The guesses share the set's caps, in this call and with later ones."""
    start_level(search, level)
    queue, progress = search.levels.queue[level, : len(guesses)], search.levels.progress[level]
    has_caps = cutoff < IMPOSSIBLE and caps_apply(search, candidates, goal)
    for place, guess in enumerate(guesses):
        queue[place] = ranked(0, guess)
    for place, guess in enumerate(guesses):
        if has_caps and progress.screened <= place:
            progress.screened += screen(search, pool, level, candidates, queue[place:], cutoff)
        guesses[place] = cutoff
        if goal.depth > 0 and queue[place] != RULED_OUT:
            guesses[place] = cost_after(search, pool, level, candidates, goal, guess, cutoff)


@inlined
def first_to_finish(search: Search, pool: Pool, level: int, candidates: Array, goal: Goal) -> int:
    start_level(search, level)
    pool = queue_guesses(search, pool, level, candidates, goal, 0, IMPOSSIBLE)
    for entry in search.levels.queue[level, : search.levels.progress[level].count]:
        _, guess = score_and_guess(entry)
        if (
            guess_finishes(search, pool, level, candidates, goal.depth, guess)
            or search.signals[STOP]
        ):
            return guess
    return NO_GUESS
