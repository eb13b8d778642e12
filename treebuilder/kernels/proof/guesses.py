"""Which of a set's guesses are tried, and in what order: by their bounds (see bounds.py) if any."""

from treebuilder.kernels.goals import no_weights, weight_of, weight_of_all, weights_for
from treebuilder.kernels.machine.jit import helper, inlined, int64
from treebuilder.kernels.machine.queue import ranked, score_and_guess, sort_by_score
from treebuilder.kernels.order.crowding import scan_crowding
from treebuilder.kernels.proof.groups import easy_guess
from treebuilder.kernels.proof.losses import is_last_chance, stake_of
from treebuilder.kernels.scoring.merits import ALL, scan
from treebuilder.kernels.state import LOSS, NO_GUESS, TOTAL, Array, Goal
from treebuilder.kernels.workspace import Pool, Search


@helper
def rank_guesses(
    search: Search, pool: Pool, level: int, candidates: Array, goal: Goal, cutoff: int, only: int
) -> tuple[Array, int]:
    """The useful guesses whose bound is under the cutoff, lowest first; and a cap on any one's groups."""
    queue = search.levels.queue[level]
    any_number = len(search.scratch.pattern_sizes)  # no guess makes more groups than this
    if goal.measure == LOSS and only == NO_GUESS:
        only = easy_guess(search, pool, candidates, goal)
    if only != NO_GUESS:
        queue[0] = ranked(0, only)
        return queue[:1], any_number
    if is_last_chance(goal, len(candidates)):
        return queue[: list_highest_stakes(search, candidates, queue)], any_number
    if goal.measure == TOTAL or goal.within == 2:
        count, most_groups = rank_by_bound(search, pool, candidates, goal, cutoff, queue)
        return queue[:count], most_groups

    # One guess ahead, nothing is known to be lost. So these are orders only, and each bound is 0.
    if len(candidates) <= search.effort.exact_size:
        count, most_groups = rank_by_groups(search, pool, candidates, 1, queue)
    else:
        count, most_groups = scan_crowding(search, pool, candidates, goal.within), any_number
        sort_found(search, count, queue)
    for place in range(count):
        queue[place] = ranked(0, score_and_guess(queue[place])[1])
    return queue[:count], most_groups


@inlined
def rank_by_bound(
    search: Search, pool: Pool, candidates: Array, goal: Goal, cutoff: int, queue: Array
) -> tuple[int, int]:
    weights = weights_for(search, goal)
    weight, is_total = weight_of_all(weights, candidates), int64(goal.measure == TOTAL)
    worst = 3 * weight if is_total else weight  # a guess's bound is this less its merit
    # With two guesses left each word needs a group of its own. And any guess has the heaviest word's
    # merit, though it tells nothing.
    useless = weight - 1 if goal.depth == 2 else weight_of(weights, candidates[0])
    count, _ = scan(search, pool, candidates, weights, max(worst - cutoff, useless), is_total, ALL)
    sort_found(search, count, queue)
    most_groups = len(candidates) if len(weights) else groups_cap(search, candidates, queue[:count])
    if not is_total:
        for place in range(count):
            queue[place] -= ranked(2 * weight, 0)
    return count, most_groups


@helper
def rank_by_groups(
    search: Search, pool: Pool, candidates: Array, too_few: int, queue: Array
) -> tuple[int, int]:
    """Queue the guesses that make more than so many groups, most first. Returns how many, and a cap."""
    count, _ = scan(search, pool, candidates, no_weights(search), too_few, 0, ALL)
    sort_found(search, count, queue)
    return count, groups_cap(search, candidates, queue[:count])


@inlined
def groups_cap(search: Search, candidates: Array, queue: Array) -> int:
    """The best merit: no guess makes more groups than its merit, and the unlisted have less."""
    if len(queue) and search.terms.subsets_are_easier:
        return 3 * len(candidates) - score_and_guess(queue[0])[0]
    return len(candidates)


@inlined
def sort_found(search: Search, count: int, queue: Array) -> None:
    sort_by_score(search.counting.found[:count], queue, search.counting.digit_starts)


@helper
def list_highest_stakes(search: Search, candidates: Array, queue: Array) -> int:
    """The last chance to win goes to a word that would cost the most to lose."""
    highest = count = 0
    for candidate in candidates:
        highest = max(highest, stake_of(search, candidate))
    for candidate in candidates:
        queue[count] = ranked(0, candidate)
        is_highest = stake_of(search, candidate) == highest
        count += is_highest and (count == 0 or search.terms.is_playable[candidate])
    return count
