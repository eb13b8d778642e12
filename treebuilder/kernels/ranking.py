"""The order in which a set's guesses are tried: by their bounds (see bounds.py), lowest first."""

from treebuilder.kernels.bounds import clash_limit, may_guess
from treebuilder.kernels.ceiling import screen
from treebuilder.kernels.counting import measure_guess, scan_clashes, scan_crowding
from treebuilder.kernels.families import measure_strain, put_strained_last
from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.queue import heapify, ranked, score_and_guess
from treebuilder.kernels.stakes import highest_stake
from treebuilder.kernels.state import LOSS, NO_GUESS, SAFEST_TOTAL, Array, Pool, Search


@helper
def rank_guesses(
    search: Search,
    pool: Pool,
    level: int,
    candidates: Array,
    weight: int,
    goal: int,
    depth: int,
    cutoff: int,
    only: int,
) -> int:
    """Queue the guesses whose bound is under the cutoff, and return how many there are."""
    queue = search.levels.queue[level]
    if only != NO_GUESS:
        queue[0], size = ranked(0, only), 1
    elif goal == SAFEST_TOTAL and depth == 1:  # the last chance to win goes to the highest stake
        highest, size = highest_stake(search.board, candidates), 0
        for candidate in candidates:
            queue[size] = ranked(0, candidate)
            is_highest = search.board.stakes[candidate] == highest
            size += is_highest and may_guess(search.board, candidates, candidate)
    elif goal == LOSS and depth > 2:  # every bound is 0
        size = scan_crowding(search, pool, candidates, queue)
        if measure_strain(search, pool, candidates, depth - 1):
            put_strained_last(search, queue[:size])
    else:
        limit = clash_limit(goal, depth, weight, cutoff if goal == LOSS else cutoff - 2 * weight)
        screened = screen(search, pool, candidates)
        size = scan_clashes(search, pool, candidates, weight, limit, screened, goal == LOSS, queue)
        if goal != LOSS:
            size = keep_probes(search, candidates, weight, queue[:size])
            size += rank_candidates(search, candidates, weight, goal, depth, cutoff, queue[size:])
    heapify(queue, size)
    return size


@inlined
def keep_probes(search: Search, candidates: Array, weight: int, queue: Array) -> int:
    """Turn clashes into bounds, leaving out the candidates, whose bounds are lower."""
    is_candidate = search.scratch.is_candidate
    for candidate in candidates:
        is_candidate[candidate] = True
    size = 0
    for entry in queue:
        clash, guess = score_and_guess(entry)
        queue[size] = ranked(2 * weight + clash, guess)
        size += not is_candidate[guess]
    for candidate in candidates:
        is_candidate[candidate] = False
    return size


@inlined
def rank_candidates(
    search: Search, candidates: Array, weight: int, goal: int, depth: int, cutoff: int, queue: Array
) -> int:
    size = 0
    for candidate in candidates:
        floor = 2 * weight - search.board.weights[candidate]
        limit = clash_limit(goal, depth, weight, cutoff - floor)
        if limit > 0 and may_guess(search.board, candidates, candidate):
            clash, _ = measure_guess(search, candidates, candidate, limit)
            queue[size] = ranked(floor + clash, candidate)
            size += clash < limit
    return size
