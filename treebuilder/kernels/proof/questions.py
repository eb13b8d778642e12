"""The proof as Python calls it: one kernel, so that all of it is compiled just once."""

from treebuilder.kernels.machine.jit import helper, kernel
from treebuilder.kernels.machine.queue import score_and_guess
from treebuilder.kernels.machine.references import by_reference
from treebuilder.kernels.proof.counting import rank_guesses
from treebuilder.kernels.proof.families import forget_culprits
from treebuilder.kernels.proof.finishing import can_finish, families_can_finish, guess_can_finish
from treebuilder.kernels.proof.solve import least_total, total_after
from treebuilder.kernels.proof.state import STOP, Pool, Search
from treebuilder.kernels.state import NO_GUESS, Array

LEAST_TOTAL, FIRST_GUESS, CAN_FINISH, FIRST_TO_FINISH = range(4)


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
    """Given a depth of at least 2, or of 1 with a `guess`, and with two levels to spare:

    LEAST_TOTAL       min(total, cutoff), with `guess` first unless that is NO_GUESS
    FIRST_GUESS       the first guess, by bound and then by number, whose total is under the cutoff
    CAN_FINISH        whether any tree fits the depth
    FIRST_TO_FINISH   the first guess, in the same order, after which one does
    """
    search, pool = by_reference(whole_search), by_reference(whole_pool)
    forget_culprits(search, depth)
    if guess != NO_GUESS:
        patterns = len(search.scratch.pattern_sizes)  # no guess makes more groups than this
        return guess_total(search, pool, candidates, depth, guess, patterns, cutoff)
    if question in (FIRST_GUESS, FIRST_TO_FINISH):
        queue, most_groups = rank_guesses(search, pool, candidates, depth, cutoff)
        for entry in queue:
            _, first = score_and_guess(entry)
            if question == FIRST_GUESS:
                will_do = (
                    guess_total(search, pool, candidates, depth, first, most_groups, cutoff)
                    < cutoff
                )
            else:
                will_do = guess_can_finish(search, pool, candidates, depth, first)
            if will_do or search.signals[STOP]:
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
