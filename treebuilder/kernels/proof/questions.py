"""The proof as Python calls it: one kernel, so that all of it is compiled just once."""

from treebuilder.kernels.machine.jit import helper, kernel
from treebuilder.kernels.machine.queue import score_and_guess
from treebuilder.kernels.machine.references import by_reference
from treebuilder.kernels.proof.counting import rank_guesses
from treebuilder.kernels.proof.finishing import can_finish, families_can_finish
from treebuilder.kernels.proof.solve import least_total, total_after
from treebuilder.kernels.proof.state import STOP, Pool, Search
from treebuilder.kernels.state import NO_GUESS, Array

LEAST_TOTAL, FIRST_GUESS, CAN_FINISH = range(3)


@kernel
def ask(
    question: int,
    whole_search: Search,
    whole_pool: Pool,
    candidates: Array,
    depth: int,
    cutoff: int,
    guess: int,
) -> int:
    """Given 2 ≤ depth ≤ the number of levels − 1:

    LEAST_TOTAL   min(total, cutoff), with `guess` first unless that is NO_GUESS
    FIRST_GUESS   the first guess, by bound and then by number, whose total is under the cutoff
    CAN_FINISH    whether any tree fits the depth
    """
    search, pool = by_reference(whole_search), by_reference(whole_pool)
    if guess != NO_GUESS:
        return guess_total(search, pool, candidates, depth, guess, len(candidates), cutoff)
    if question == FIRST_GUESS:
        queue, most_groups = rank_guesses(search, pool, candidates, depth, cutoff)
        for entry in queue:
            _, first = score_and_guess(entry)
            total = guess_total(search, pool, candidates, depth, first, most_groups, cutoff)
            if total < cutoff or search.signals[STOP]:
                return first
        return NO_GUESS
    may_finish = families_can_finish(search, pool, candidates, depth)
    if question == CAN_FINISH:
        return may_finish and can_finish(search, pool, candidates, depth)
    floor = 2 * len(candidates) - 1
    return least_total(search, pool, candidates, depth, floor, cutoff) if may_finish else cutoff


@helper
def guess_total(
    search: Search,
    pool: Pool,
    candidates: Array,
    depth: int,
    guess: int,
    most_groups: int,
    cutoff: int,
) -> int:
    """`total_after`, pasted once for both of its uses above."""
    return total_after(search, pool, candidates, depth, guess, most_groups, cutoff)
