"""Ruling out, in bulk, the guesses that cannot finish a large set with three guesses left.

A *knot* is a few words that no single guess tells apart. A guess that tests no fact on which they
differ leaves them in one group, with two guesses left, and so fails. One knot thus dooms hundreds of
guesses, in every set that holds it. Knots are learnt from the guesses that fail, and kept.
"""

from treebuilder.kernels.goals import no_weights
from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.lanes import copy, fill, has_bit, keep_bits, set_bit
from treebuilder.kernels.scoring.facts import count_facts
from treebuilder.kernels.scoring.merits import best_merit
from treebuilder.kernels.scoring.splitting import keep_largest_group
from treebuilder.kernels.state import NO_GUESS, NORMAL, Array
from treebuilder.kernels.workspace import Pool, Search

KNOTS, KNOT_SIZE = 1 << 14, 15  # how many are kept, and the most words in one


@inlined
def knots_apply(search: Search, candidates: Array, depth: int) -> bool:
    """A knot holds for all sets only if they all have the same pool."""
    has_one_pool = search.lexicon.mode == NORMAL and search.terms.subsets_are_easier
    return has_one_pool and depth == 3 and len(candidates) >= search.tuning.knots_from


@inlined
def is_doomed(search: Search, guess: int) -> bool:
    return not has_bit(search.knots.hopeful, guess)


@helper
def hopeful_pool(search: Search, pool: Pool, candidates: Array) -> Pool:
    """Start on a set: the pool less the guesses that the known knots within the set doom."""
    knots = search.knots
    fill(knots.hopeful, -1)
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
    fill(allowed, 0)
    for column, word in enumerate(pool.table.words):
        if has_bit(knots.hopeful, word) and has_bit(pool.open, column):
            set_bit(allowed, column)
    return Pool(pool.table, allowed, pool.known, pool.key, pool.ceilings, pool.most_groups)


@helper
def learn_knot(search: Search, pool: Pool, candidates: Array, guess: int) -> None:
    """Find a knot in the largest group of a guess that failed, if that is one, and use it."""
    knots = search.knots
    knot = keep_largest_group(search, pool, copy(candidates, knots.knot), guess)
    if not is_knot(search, pool, knot):
        return
    # The fewer facts its words differ on, the more it dooms. So they are made to agree on each
    # fact in turn, from the most often tested, wherever they then remain a knot.
    for fact in knots.facts_by_use:
        agreeing = majority(search.lexicon.holds[fact], knot, knots.trial)
        if len(agreeing) < len(knot) and is_knot(search, pool, agreeing):
            knot = copy(agreeing, knot)
    doom(search, knot)
    if len(knot) <= KNOT_SIZE:
        oldest = knots.learnt[0] % KNOTS
        knots.sizes[oldest] = len(copy(knot, knots.words[oldest]))
        knots.learnt[0] += 1


@inlined
def is_knot(search: Search, pool: Pool, words: Array) -> bool:
    too_few, counts = len(words) - 1, no_weights(search)
    return len(words) > 2 and best_merit(search, pool, words, counts, too_few, False)[1] == NO_GUESS


@inlined
def majority(holds: Array, words: Array, kept: Array) -> Array:
    """The words on the larger side of a fact, copied to `kept`."""
    true_of = count = 0
    for word in words:
        true_of += has_bit(holds, word)
    for word in words:
        kept[count] = word
        count += has_bit(holds, word) == (2 * true_of > len(words))
    return kept[:count]


@helper
def doom(search: Search, knot: Array) -> None:
    """Leave hopeful only the guesses that test a fact on which a knot's words differ."""
    blind = search.knots.blind
    fill(blind, -1)
    for fact, true_of in enumerate(count_facts(search, knot)):
        if 0 < true_of < len(knot):
            keep_bits(blind, search.lexicon.holds[fact], False)  # a word tests its own facts
    keep_bits(search.knots.hopeful, blind, False)
