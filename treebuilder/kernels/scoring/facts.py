"""Which facts (see ../workspace.py) are true of a set, and which guesses test them."""

import numpy as np

from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.lanes import LANES, below, fill, filled, load_bits, set_bit
from treebuilder.kernels.state import Array
from treebuilder.kernels.workspace import Search

MASKS_PER_VECTOR = LANES // 8


@helper
def count_facts(search: Search, candidates: Array) -> Array:
    """[fact] -> the number of candidates of which it is true."""
    true_of, facts = search.scratch.fact_counts, search.lexicon.facts
    fill(true_of, 0)
    for candidate in candidates:
        for index in range(facts.shape[1]):
            true_of[facts[candidate, index]] += 1
    return true_of


@helper
def keep_widest(
    search: Search, words: Array, columns: Array, is_live: Array, twins_only: bool
) -> Array:
    """The columns, less each that tests no live fact or only ones that a kept column tests too.

    With `twins_only`, the kept column must test no further live fact either.
    """
    space = search.dominance
    sort_by_live_facts(search, words, columns, is_live)
    testers, live, counts = space.testers, space.live_facts, space.live_counts
    kept = cleared = 0
    for column in space.by_count[: len(columns)]:
        if kept == cleared * LANES:
            for fact in range(len(testers)):
                fill(testers[fact, cleared : cleared + MASKS_PER_VECTOR], 0)
            cleared += MASKS_PER_VECTOR
        facts = live[column, : counts[column] + twins_only]
        if len(facts) and not any_tests_all(testers, cleared, facts):
            for fact in facts:
                set_bit(testers[fact], kept)
            columns[kept] = column
            kept += 1
    return columns[:kept]


@inlined
def sort_by_live_facts(search: Search, words: Array, columns: Array, is_live: Array) -> None:
    """Most first, so that a guess is met after all that test more."""
    space, facts = search.dominance, search.lexicon.facts
    live, counts = space.live_facts, space.live_counts
    starts, most = space.count_starts, facts.shape[1]
    fill(starts, 0)
    for column in columns:
        count, word = np.uint64(0), words[column]
        for index in range(most):
            live[column, count] = fact = facts[word, index]
            count += is_live[fact]
        # One more fact, "tests exactly so many", makes "tests all of these" mean "is a twin".
        live[column, count] = len(is_live) + count
        counts[column] = count
        starts[most - counts[column] + 1] += 1
    for index in range(most):
        starts[index + 1] += starts[index]
    for column in columns:
        space.by_count[starts[most - counts[column]]] = column
        starts[most - counts[column]] += 1


@inlined
def any_tests_all(testers: Array, masks: int, facts: Array) -> bool:
    for start in range(0, masks, MASKS_PER_VECTOR):
        guesses = load_bits(testers[facts[0]], start)
        for index in range(1, len(facts)):
            guesses = guesses & load_bits(testers[facts[index]], start)
        if below(filled(np.uint8(0)), guesses):
            return True
    return False
