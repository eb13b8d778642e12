"""Lower bounds that look one guess ahead: those of proof/bounds.py, with weight in place of count.

After a guess, one candidate in each group can be found by the second guess, and all that clash
need a third. So with candidates of weight W, a guess costs at least

    TOTAL:  2·W + clash, less its own weight if it is a candidate
    LOSS:   its clash if two guesses are left, else 0

and it costs exactly that when no group holds more than two.
"""

from treebuilder.kernels.beam.clashes import measure_guess, scan_clashes
from treebuilder.kernels.beam.groups import weight_of
from treebuilder.kernels.beam.screening import clash_of_all_but, most_promising, screen
from treebuilder.kernels.beam.stakes import is_outweighed
from treebuilder.kernels.beam.state import Beam
from treebuilder.kernels.machine.jit import helper, inlined, int64
from treebuilder.kernels.machine.queue import ranked, score_and_guess
from treebuilder.kernels.proof.bounds import room
from treebuilder.kernels.proof.groups import members_of
from treebuilder.kernels.proof.memo import recall, remember
from treebuilder.kernels.proof.pools import pool_after
from treebuilder.kernels.proof.state import (
    COUNTED,
    FRESH,
    GLANCED,
    SETTLED,
    SKIMMED,
    STOP,
    Group,
    Pool,
)
from treebuilder.kernels.state import IMPOSSIBLE, LOSS, NO_GUESS, NORMAL, TOTAL, Array

GLANCE_AT = 16  # candidates tried as an easy way to lose no word
SKIM_GUESSES = 1100  # guesses counted in a first pass, which trusts the ceilings of the rest
LARGE_SET = 48  # too many equal candidates to be worth trying one by one for a gain of 1


@inlined
def may_guess(beam: Beam, candidates: Array, candidate: int) -> bool:
    """A word that is kept out of the pool may still be guessed as the likeliest one left.

    Avoided words are numbered last, so for them that means that no other is left. In normal mode the
    word must also be as likely as all the others together. In hard mode there may be no other way on.
    """
    if beam.is_playable[candidate] or candidate != candidates[0]:
        return bool(beam.is_playable[candidate])
    if beam.search.lexicon.mode != NORMAL:
        return True
    return bool(2 * beam.weights[TOTAL, candidate] >= weight_of(beam, int64(TOTAL), candidates))


@inlined
def is_beyond_the_pool(beam: Beam, candidates: Array) -> bool:
    """Whether the likeliest word may be guessed although a scan of the pool would miss it."""
    return not beam.is_playable[candidates[0]] and may_guess(beam, candidates, candidates[0])


@inlined
def clash_limit(goal: int, depth: int, weight: int, allowance: int) -> int:
    """The clash that a guess must stay under, if it may add less than `allowance` to the cost."""
    return min(allowance, 1 if goal == TOTAL and depth == 2 else weight)


@inlined
def meets_its_bound(largest_group: int, depth: int) -> bool:
    return largest_group <= min(2, depth - 1)


@helper
def best_candidate(
    beam: Beam, candidates: Array, goal: int, depth: int, weight: int, limit: int
) -> tuple[int, bool]:
    """The least bound on the total of guessing a candidate, or `limit`; and whether one meets it."""
    met = False
    for candidate in candidates:
        floor = 2 * weight - beam.weights[goal, candidate]
        if floor >= limit:
            break
        if may_guess(beam, candidates, candidate):
            most = clash_limit(goal, depth, weight, limit - floor)
            clash, largest = measure_guess(beam, goal, candidates, candidate, most)
            if clash < most:
                limit, met = floor + clash, meets_its_bound(largest, depth)
    return limit, met


@helper
def safe_candidate(beam: Beam, candidates: Array, depth: int) -> int:
    """A candidate whose groups are small enough to be guessed word by word, or NO_GUESS."""
    for candidate in candidates[:GLANCE_AT]:
        if may_guess(beam, candidates, candidate):
            _, largest = measure_guess(
                beam, int64(LOSS), candidates, candidate, 1 if depth == 2 else IMPOSSIBLE
            )
            if largest < depth:
                return int64(candidate)
    return NO_GUESS


@inlined
def glance(beam: Beam, group: Group, members: Array, goal: int, depth: int) -> None:
    """Look among the candidates alone. No probe totals less than 2·W."""
    if goal == LOSS:
        group.stage = GLANCED if safe_candidate(beam, members, depth) == NO_GUESS else SETTLED
    else:
        probe = 2 * group.weight
        bound, met = best_candidate(beam, members, goal, depth, group.weight, probe + 1)
        group.bound, group.stage = min(bound, probe), SETTLED if met else GLANCED


@helper
def count(
    beam: Beam,
    pool: Pool,
    level: int,
    group: Group,
    members: Array,
    goal: int,
    depth: int,
    enough: int,
) -> None:
    """Raise a group's bound towards that of its best guess, stopping short if it reaches `enough`."""
    found = beam.search.levels.queue[level + 1]
    floor = 0 if goal == LOSS else 2 * group.weight
    skips_candidates = goal != LOSS and len(beam.unit_weights) > 0 and group.size > LARGE_SET
    limit = clash_limit(goal, depth, group.weight, enough - floor + skips_candidates)
    screened = screen(beam, pool, members)
    if screened:
        seed = most_promising(beam, pool)
        limit = min(limit, measure_guess(beam, goal, members, seed, limit)[0] + 1)
        if group.stage < SKIMMED:
            limit = min(limit, 1 + clash_of_all_but(beam, pool, goal, members, SKIM_GUESSES))
    only_best = bool(1)  # not the literal True, for which numba would compile the scan again
    probes = scan_clashes(
        beam, pool, goal, members, group.weight, limit, screened, only_best, found
    )

    if goal == LOSS and is_beyond_the_pool(beam, members):
        clash, _ = measure_guess(beam, goal, members, members[0], limit)
        if clash < (score_and_guess(found[probes - 1])[0] if probes else limit):
            found[0], probes = ranked(clash, members[0]), 1

    bound, stage = floor + limit, SKIMMED
    if probes:
        clash, probe = score_and_guess(found[probes - 1])
        _, largest = measure_guess(beam, goal, members, probe, group.weight)
        bound = floor + clash
        if goal == LOSS:  # the least loss stands, unless it trades a protected word for others
            is_met = clash < beam.protected_stake or not is_outweighed(beam, members)
        else:
            is_met = meets_its_bound(largest, depth)
        stage = SETTLED if is_met else COUNTED
    elif goal == TOTAL and depth == 2:
        bound, stage = IMPOSSIBLE, SETTLED
    if skips_candidates and stage != SETTLED:
        bound -= 1  # the scan covered each candidate as a probe, and being found saves it 1
    elif goal != LOSS:
        own_bound, met = best_candidate(beam, members, goal, depth, group.weight, bound + 1)
        if own_bound < bound or (own_bound == bound and probes):
            bound, stage = own_bound, SETTLED if met else COUNTED
    group.bound, group.stage = max(group.bound, bound), stage


@helper
def raise_bounds(
    beam: Beam,
    pool: Pool,
    level: int,
    guess: int,
    groups: Array,
    goal: int,
    depth: int,
    cost: int,
    cutoff: int,
) -> int:
    """Raise a guess's cost by ever dearer bounds on its groups, until it reaches the cutoff."""
    for group in groups:
        cost -= group.bound
        recall(beam.search, group)
        cost += group.bound
    for stage in (FRESH, GLANCED, SKIMMED):
        for group in groups:
            if cost >= cutoff or beam.search.signals[STOP]:
                return cost
            if group.stage != stage:
                continue
            members = members_of(beam.search, level, group)
            cost -= group.bound
            if stage == FRESH:
                glance(beam, group, members, goal, depth)
            elif goal != LOSS or depth == 2:
                child_pool = pool_after(beam.search, pool, level, guess, members[0])
                count(beam, child_pool, level, group, members, goal, depth, room(cutoff, cost))
                remember(beam.search, group)
            cost += group.bound
    return cost
