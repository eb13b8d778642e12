"""Ruling out, in bulk, the guesses that cannot finish a large set with three guesses left.

A *knot* is a few words that no single guess tells apart. A guess that tests no fact on which they
differ leaves them in one group, with two guesses left, and so fails. One knot thus dooms hundreds of
guesses, in every set that holds it. Knots are learnt from the guesses that fail, and kept.
"""

import numpy as np

from treebuilder.kernels.goals import no_weights
from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.lanes import has_bit, set_bit
from treebuilder.kernels.order.suspects import keep_largest_group
from treebuilder.kernels.proof.pools import copy
from treebuilder.kernels.scoring.ceilings import count_facts
from treebuilder.kernels.scoring.merits import BEST, scan
from treebuilder.kernels.state import NORMAL, Array
from treebuilder.kernels.workspace import Pool, Search

KNOTS, KNOT_SIZE = 1 << 14, 15  # how many are kept, and the most words in one
LEAST_KNOTTED = 40  # smaller sets seldom fail, unless a family does
FAILURES_BEFORE_KNOTS = 16  # most sets are finished by one of their first few guesses


@inlined
def uses_knots(search: Search, candidates: Array, depth: int) -> bool:
    """A knot holds for all sets only if they all have the same pool."""
    has_one_pool = search.lexicon.mode == NORMAL and search.terms.subsets_are_easier
    return has_one_pool and depth == 3 and len(candidates) >= LEAST_KNOTTED


@inlined
def is_doomed(search: Search, guess: int) -> bool:
    return not has_bit(search.knots.hopeful, guess)


@helper
def hopeful_pool(search: Search, pool: Pool, candidates: Array) -> Pool:
    """Start on a set: the pool less the guesses that the known knots within the set doom."""
    knots = search.knots
    knots.hopeful[:] = ~np.uint64(0)
    for candidate in candidates:
        knots.is_candidate[candidate] = True
    for number in range(min(knots.learnt[0], KNOTS)):
        held = 0
        while held < knots.sizes[number] and knots.is_candidate[knots.words[number, held]]:
            held += 1
        if held == knots.sizes[number]:
            doom(search, knots.words[number, :held])
    for candidate in candidates:
        knots.is_candidate[candidate] = False
    allowed = knots.open[: len(pool.open)]
    allowed[:] = 0
    for column, word in enumerate(pool.table.words):
        if has_bit(knots.hopeful, word) and has_bit(pool.open, column):
            set_bit(allowed, column)
    return Pool(pool.table, allowed, pool.known, pool.key)


@helper
def learn_knot(search: Search, pool: Pool, candidates: Array, guess: int) -> None:
    """Find a knot in the largest group of a guess that failed, if that is one, and use it."""
    knots = search.knots
    knot, trial = knots.knot, knots.trial
    copy(candidates, knot)
    size = keep_largest_group(search, pool, knot[: len(candidates)], guess)
    if not is_knot(search, pool, knot[:size]):
        return
    # The fewer facts its words differ on, the more it dooms. So they are made to agree on each
    # fact in turn, from the most often tested, wherever they then remain a knot.
    for fact in knots.facts_by_use:
        agreeing = keep_majority(search.lexicon.holds[fact], knot[:size], trial)
        if agreeing < size and is_knot(search, pool, trial[:agreeing]):
            knot, trial, size = trial, knot, agreeing
    doom(search, knot[:size])
    if size <= KNOT_SIZE:
        oldest = knots.learnt[0] % KNOTS
        copy(knot[:size], knots.words[oldest])
        knots.sizes[oldest] = size
        knots.learnt[0] += 1


@inlined
def is_knot(search: Search, pool: Pool, words: Array) -> bool:
    too_few, counts = len(words) - 1, no_weights(search)
    return len(words) > 2 and not scan(search, pool, words, counts, too_few, 0, BEST)[0]


@inlined
def keep_majority(holds: Array, words: Array, kept: Array) -> int:
    """Copy the words on the larger side of a fact, and count them."""
    true_of = count = 0
    for word in words:
        true_of += has_bit(holds, word)
    for word in words:
        kept[count] = word
        count += has_bit(holds, word) == (2 * true_of > len(words))
    return count


@helper
def doom(search: Search, knot: Array) -> None:
    """Leave hopeful only the guesses that test a fact on which a knot's words differ."""
    hopeful, testers = search.knots.hopeful, search.knots.testers
    count_facts(search, knot)
    testers[:] = 0
    for fact, true_of in enumerate(search.scratch.fact_counts):
        if 0 < true_of < len(knot):
            holds = search.lexicon.holds[fact]  # a word tests just the facts that are true of it
            for panel in range(len(testers)):
                testers[panel] |= holds[panel]
    for panel in range(len(hopeful)):
        hopeful[panel] &= testers[panel]
