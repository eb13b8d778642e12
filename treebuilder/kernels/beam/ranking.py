"""The order in which a set's guesses are tried: by their bounds (see bounds.py), lowest first."""

from treebuilder.kernels.beam.bounds import clash_limit, is_beyond_the_pool, may_guess
from treebuilder.kernels.beam.clashes import measure_guess, scan_clashes
from treebuilder.kernels.beam.crowding import measure_excess, put_excess_last, scan_crowding
from treebuilder.kernels.beam.screening import screen
from treebuilder.kernels.beam.stakes import highest_stake
from treebuilder.kernels.beam.state import Beam
from treebuilder.kernels.machine.jit import helper, inlined, int64
from treebuilder.kernels.machine.queue import heapify, ranked, score_and_guess
from treebuilder.kernels.proof.state import Pool
from treebuilder.kernels.state import LOSS, NO_GUESS, SAFEST_TOTAL, Array


@helper
def rank_guesses(
    beam: Beam,
    pool: Pool,
    level: int,
    candidates: Array,
    weight: int,
    goal: int,
    depth: int,
    cutoff: int,
    only: int,
    only_best: bool,
) -> int:
    """Queue the guesses whose bound is under the cutoff, and return how many there are."""
    queue = beam.search.levels.queue[level]
    if only != NO_GUESS:
        queue[0], size = ranked(0, only), 1
    elif goal == SAFEST_TOTAL and depth == 1:  # the last chance to win goes to the highest stake
        highest, size = highest_stake(beam, candidates), 0
        for candidate in candidates:
            queue[size] = ranked(0, candidate)
            is_highest = beam.weights[LOSS, candidate] == highest
            size += is_highest and (size == 0 or beam.is_playable[candidate])
    elif goal == LOSS and depth > 2:  # every bound is 0
        size = scan_crowding(beam, pool, candidates, queue)
        if measure_excess(beam, pool, candidates, depth - 1):
            put_excess_last(beam, queue[:size])
    else:
        limit = clash_limit(goal, depth, weight, cutoff if goal == LOSS else cutoff - 2 * weight)
        screened = screen(beam, pool, candidates)
        size = scan_clashes(beam, pool, goal, candidates, weight, limit, screened, only_best, queue)
        if goal != LOSS:
            size = keep_probes(beam, candidates, weight, queue[:size])
            size += rank_candidates(beam, candidates, weight, goal, depth, cutoff, queue[size:])
    if goal == LOSS and only == NO_GUESS and is_beyond_the_pool(beam, candidates):
        size += rank_likeliest(beam, candidates, weight, depth, queue[size:])
    heapify(queue, size)
    return size


@inlined
def rank_likeliest(beam: Beam, candidates: Array, weight: int, depth: int, queue: Array) -> int:
    """Queue the first candidate, by the bound on its LOSS."""
    loss = 0
    if depth == 2:
        loss, _ = measure_guess(beam, int64(LOSS), candidates, candidates[0], weight)
    queue[0] = ranked(loss, candidates[0])
    return 1


@inlined
def keep_probes(beam: Beam, candidates: Array, weight: int, queue: Array) -> int:
    """Turn clashes into bounds, leaving out the candidates, whose bounds are lower."""
    is_candidate = beam.space.is_candidate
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
    beam: Beam, candidates: Array, weight: int, goal: int, depth: int, cutoff: int, queue: Array
) -> int:
    size = 0
    for candidate in candidates:
        floor = 2 * weight - beam.weights[goal, candidate]
        limit = clash_limit(goal, depth, weight, cutoff - floor)
        if limit > 0 and may_guess(beam, candidates, candidate):
            clash, _ = measure_guess(beam, goal, candidates, candidate, limit)
            queue[size] = ranked(floor + clash, candidate)
            size += clash < limit
    return size
