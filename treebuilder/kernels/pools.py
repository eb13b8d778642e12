"""How the pool shrinks: by the rules of the mode, and by dropping guesses that cannot be best.

A pattern is the same thing as the answers to a guess's *facts*: "letter c is at place i" for each
of its places, and "c occurs at least k times" for each of its letters. Hard mode binds later guesses
to the facts found true; strict mode also to those found false.
"""

import numpy as np

from treebuilder.kernels.ceiling import count_facts
from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.lanes import (
    LANES,
    below,
    filled,
    has_bit,
    load_bits,
    lowest_bit,
    set_bit,
    without_lowest_bit,
)
from treebuilder.kernels.state import FALSE, HARD, NORMAL, STRICT, TRUE, Array, Board, Pool, Search

DOMINANCE_WORK = 60


@inlined
def is_new_binding(board: Board, pool: Pool, fact: int, truth: bool) -> bool:
    binds = board.mode == STRICT or (board.mode == HARD and truth)
    return binds and not pool.known[fact]


@inlined
def pool_after(search: Search, pool: Pool, level: int, guess: int, answer: int) -> Pool:
    """The pool once a guess has shown the pattern that it shows for this answer."""
    board = search.board
    if board.mode == NORMAL:
        return pool
    allowed = search.levels.child_open[level, : len(pool.open)]
    known = search.levels.child_known[level]
    copy(pool.open, allowed)
    copy(pool.known, known)
    for fact in board.facts[guess]:
        truth = has_bit(board.holds[fact], answer)
        if is_new_binding(board, pool, fact, truth):
            known[fact] = TRUE if truth else FALSE
            flip = np.uint64(0) if truth else ~np.uint64(0)
            for tile in range(len(allowed)):
                allowed[tile] &= pool.holds[fact, tile] ^ flip
    return Pool(pool.cells, pool.tile_size, pool.row_start, pool.words, pool.holds, allowed, known)


@inlined
def copy(source: Array, target: Array) -> None:
    for place in range(len(source)):
        target[place] = source[place]


@inlined
def narrowing_work(pool: Pool, candidates: Array) -> int:
    """What narrowing costs, in the units of signals[WORK]: one candidate in one tile."""
    return len(pool.open) * (DOMINANCE_WORK + len(candidates))


@inlined
def was_dropped(search: Search, level: int, candidates: Array, guess: int) -> bool:
    """Whether narrowing showed this guess to be no better than one that it kept."""
    return not has_bit(search.levels.kept[level], guess) and guess not in candidates


@helper
def narrowed(search: Search, pool: Pool, level: int, candidates: Array) -> tuple[Pool, bool]:
    """The pool's useful guesses in a table for these candidates alone, and whether that fitted."""
    board, levels = search.board, search.levels
    columns = search.scratch.order[: list_open(pool, search.scratch.order)]
    holds, kept, words = levels.holds[level], levels.kept[level], levels.words[level]
    if board.mode != STRICT:
        columns = columns[: drop_dominated(search, pool, candidates, columns, holds)]
    tiles, tile_size = -(-len(columns) // LANES), len(candidates) * LANES
    cells, row_start, allowed = (
        levels.cells[level],
        levels.row_start[level],
        levels.open[level, :tiles],
    )
    if tiles * tile_size > len(cells):
        return pool, False
    for row, candidate in enumerate(candidates):
        row_start[candidate] = row * LANES
    allowed[:], kept[:], holds[:, :tiles] = 0, 0, 0
    for column, old in enumerate(columns):
        source = pool.cells[old // LANES * pool.tile_size + old % LANES :]
        target = cells[column // LANES * tile_size + column % LANES :]
        for row, candidate in enumerate(candidates):
            target[row * LANES] = source[pool.row_start[candidate]]
        words[column] = pool.words[old]
        set_bit(allowed, column)
        set_bit(kept, words[column])
        if board.mode != NORMAL:
            for fact in board.facts[words[column]]:
                set_bit(holds[fact], column)
    return Pool(
        cells, tile_size, row_start, words[: len(columns)], holds, allowed, pool.known
    ), True


@inlined
def list_open(pool: Pool, columns: Array) -> int:
    count = 0
    for tile, waiting in enumerate(pool.open):
        while waiting:
            columns[count] = tile * LANES + lowest_bit(waiting)
            waiting = without_lowest_bit(waiting)
            count += 1
    return count


@helper
def drop_dominated(
    search: Search, pool: Pool, candidates: Array, columns: Array, tests: Array
) -> int:
    """Move the columns worth keeping to the front, and return how many they are.

    A fact is *live* if it is true of some candidates and false of others. A guess whose live facts
    another guess also tests tells no more than that one, here or in any subset, so as a probe it
    is never better. In hard mode, learning more also leaves fewer guesses, so only twins go: those
    that differ just in facts true of no candidate, which can never bind.
    """
    board, scratch = search.board, search.scratch
    twins_only, is_live = board.mode == HARD, scratch.fact_counts
    count_facts(board, candidates, is_live)
    for fact, true_of in enumerate(is_live):
        is_live[fact] = true_of > 0 and (twins_only or true_of < len(candidates))

    # Sort by number of live facts, most first, so that a guess is met after all that dominate it.
    live, counts, starts = scratch.live_facts, scratch.live_counts, scratch.count_starts
    most = board.facts.shape[1]
    starts[:] = 0
    for column in columns:
        count = 0
        for fact in board.facts[pool.words[column]]:
            live[column, count] = fact
            count += is_live[fact]
        live[column, count] = len(is_live) + count  # a fact for twins: "has this many live facts"
        counts[column] = count
        starts[most - count + 1] += 1
    for count in range(most):
        starts[count + 1] += starts[count]
    for column in columns:
        scratch.by_count[starts[most - counts[column]]] = column
        starts[most - counts[column]] += 1

    tests[:] = 0  # [fact] -> bits of the kept guesses that test it
    kept = 0
    for column in scratch.by_count[: len(columns)]:
        facts = live[column, : counts[column] + twins_only]
        if len(facts) and not any_tests_all(tests, kept, facts):
            for fact in facts:
                set_bit(tests[fact], kept)
            columns[kept] = column
            kept += 1
    return kept


@inlined
def any_tests_all(tests: Array, kept: int, facts: Array) -> bool:
    masks_per_vector = LANES // 8
    for start in range(0, -(-kept // LANES), masks_per_vector):
        guesses = load_bits(tests[facts[0]], start)
        for fact in facts[1:]:
            guesses = guesses & load_bits(tests[fact], start)
        if below(filled(np.uint8(0)), guesses):
            return True
    return False
