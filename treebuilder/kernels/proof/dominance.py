"""Dropping the guesses that cannot be better than another.

A fact is *live* if it is true of some candidates and false of others. A guess whose live facts another
guess also tests tells no more than that one, here or in any subset, so unless it can win it is never
better. In hard mode, learning more also leaves fewer guesses, so only *twins* go: guesses that differ
just in facts true of no candidate, which can never bind. In strict mode those bind too, so none go.
"""

import numpy as np

from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.lanes import LANES, below, filled, load_bits, set_bit
from treebuilder.kernels.scoring.ceilings import count_facts
from treebuilder.kernels.state import HARD, STRICT, Array
from treebuilder.kernels.workspace import Pool, Search

MASKS_PER_VECTOR = LANES // 8


@helper
def drop_dominated(search: Search, pool: Pool, candidates: Array, columns: Array) -> int:
    """Move the columns worth keeping to the front, and return how many they are."""
    if search.lexicon.mode == STRICT:
        return len(columns)
    space, twins_only = search.dominance, search.lexicon.mode == HARD
    sort_by_live_facts(search, pool, candidates, columns, twins_only)
    testers, live, counts = space.testers, space.live_facts, space.live_counts
    kept = cleared = 0
    for column in space.by_count[: len(columns)]:
        if kept == cleared * LANES:
            testers[:, cleared : cleared + MASKS_PER_VECTOR] = 0
            cleared += MASKS_PER_VECTOR
        facts = live[column, : counts[column] + twins_only]
        if len(facts) and not any_tests_all(testers, cleared, facts):
            for fact in facts:
                set_bit(testers[fact], kept)
            columns[kept] = column
            kept += 1
    return kept


@inlined
def sort_by_live_facts(
    search: Search, pool: Pool, candidates: Array, columns: Array, twins_only: bool
) -> None:
    """Most first, so that a guess is met after all that dominate it."""
    space, facts, words = search.dominance, search.lexicon.facts, pool.table.words
    count_facts(search, candidates)
    # Twins must agree even on facts true of all, which can bind, so for them those count as live.
    is_live = search.scratch.fact_counts
    for fact, true_of in enumerate(is_live):
        is_live[fact] = true_of > 0 and (twins_only or true_of < len(candidates))

    live, counts, starts, most = (
        space.live_facts,
        space.live_counts,
        space.count_starts,
        facts.shape[1],
    )
    starts[:] = 0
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
