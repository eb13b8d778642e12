"""How the pool shrinks: by the rules of the mode, and by narrowing.

Hard mode binds later guesses to the facts found true; strict mode also to those found false.

To *narrow* a pool is to drop its dominated guesses (see dominance.py), and give the rest a small table
of their own, for one set of candidates and its subsets.
"""

import numpy as np

from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.lanes import (
    LANES,
    bit_count,
    has_bit,
    list_bits,
    set_bit,
)
from treebuilder.kernels.machine.lookup import BLOCK, ENTRIES
from treebuilder.kernels.machine.queue import ranked, score_and_guess, sort_by_score
from treebuilder.kernels.machine.references import kept_in
from treebuilder.kernels.proof.dominance import drop_dominated
from treebuilder.kernels.scoring.ceilings import NO_CEILING
from treebuilder.kernels.scoring.patterns import fill_panel, list_placings
from treebuilder.kernels.state import FALSE, HARD, NORMAL, STRICT, TRUE, Array
from treebuilder.kernels.workspace import TOP_LEVEL, WORK, Key, Pool, Search, Table

NEVER = 1 << 62
NARROWING_WORK, NARROWING_WORK_EACH = 10_000, 100  # once, and for each guess
SORTED_SLOTS = 5  # of a guess's slots, so many of the rarest decide its column in a narrowed pool


@inlined
def is_new_binding(search: Search, pool: Pool, fact: int, truth: bool) -> bool:
    mode = search.lexicon.mode
    return (mode == STRICT or (mode == HARD and truth)) and not pool.known[fact]


@inlined
def key_after(search: Search, pool: Pool, guess: int, answer: int) -> Key:
    """The key of the pool that `pool_after` would give."""
    lexicon, (key, check) = search.lexicon, pool.key
    if lexicon.mode != NORMAL:
        for fact in lexicon.facts[guess]:
            truth = has_bit(lexicon.holds[fact], answer)
            if is_new_binding(search, pool, fact, truth):
                key += lexicon.fact_keys[fact, int(truth), 0]
                check += lexicon.fact_keys[fact, int(truth), 1]
    return key, check


@inlined
def pool_after(search: Search, pool: Pool, level: int, guess: int, answer: int) -> Pool:
    """The pool once a guess has shown the pattern that it shows for this answer."""
    if search.lexicon.mode != NORMAL:
        pool = bound_by(search, pool, level, guess, answer)
    return pool


@helper
def bound_by(search: Search, pool: Pool, level: int, guess: int, answer: int) -> Pool:
    lexicon, holds = search.lexicon, pool.table.holds
    allowed = search.levels.child_open[level, : len(pool.open)]
    known = search.levels.child_known[level]
    copy(pool.open, allowed)
    copy(pool.known, known)
    for fact in lexicon.facts[guess]:
        truth = has_bit(lexicon.holds[fact], answer)
        if is_new_binding(search, pool, fact, truth):
            known[fact] = TRUE if truth else FALSE
            flip = np.uint64(0) if truth else ~np.uint64(0)
            for panel in range(len(allowed)):
                allowed[panel] &= holds[fact, panel] ^ flip
    return Pool(pool.table, allowed, known, key_after(search, pool, guess, answer))


@inlined
def copy(source: Array, target: Array) -> None:
    for place in range(len(source)):
        target[place] = source[place]


@helper
def narrowing_due(search: Search, pool: Pool, level: int, candidates: Array) -> int:
    """A set is narrowed only after as much work as narrowing takes, which most sets never need.

    A beam never narrows, as that would change which guesses fall within it.
    """
    if level == TOP_LEVEL or len(candidates) > search.effort.exact_size:
        return NEVER
    guesses = 0
    for mask in pool.open:
        guesses += bit_count(mask)
    each = NARROWING_WORK_EACH + len(candidates) // 10
    return int(search.signals[WORK]) + NARROWING_WORK + guesses * each


@inlined
def narrowed_if_due(
    search: Search, pool: Pool, level: int, candidates: Array, due: int
) -> tuple[Pool, int]:
    """The pool to go on with, and when narrowing is next due."""
    if search.signals[WORK] > due:
        _, pool = narrowed(search, pool, level, candidates)
        due = NEVER
    return pool, due


@helper
def narrowed(search: Search, pool: Pool, level: int, candidates: Array) -> tuple[bool, Pool]:
    """Whether there was room for the narrowed pool, and if so that pool."""
    lexicon, levels = search.lexicon, search.levels
    columns = choose_columns(search, pool, candidates, levels.column_of[level])
    panels, panel_size = -(-len(columns) // LANES), len(candidates) * LANES
    narrow = Table(
        pool.table.spare[: panels * panel_size],
        panel_size,
        levels.row_start[level],
        levels.words[level, : len(columns)],
        levels.column_of[level],
        levels.slots[level],
        levels.slot_blocks[level],
        levels.ceilings[level],
        levels.holds[level],
        pool.table.spare[panels * panel_size :],
    )
    allowed = levels.open[level, :panels]
    if panels * panel_size > len(pool.table.spare):
        return False, pool
    for row, candidate in enumerate(candidates):
        narrow.row_start[candidate] = row * LANES
    placings = list_placings(search, candidates)
    for panel in range(panels):
        own = columns[panel * LANES : (panel + 1) * LANES]
        fill_panel(search, pool, own, candidates, placings, narrow.cells[panel * panel_size :])

    allowed[:], steps = 0, lexicon.slots.shape[1]
    narrow.slot_blocks[: panels * steps] = 0
    if lexicon.mode != NORMAL:
        narrow.holds[:, :panels] = 0
    for column, old in enumerate(columns):
        word = narrow.words[column] = pool.table.words[old]
        narrow.ceilings[column] = pool.table.ceilings[old]
        if has_bit(pool.open, old):
            set_bit(allowed, column)
        for step in range(steps):
            slot, row = lexicon.slots[word, step], column // LANES * steps + step
            narrow.slots[row * LANES + column % LANES] = slot
            narrow.slot_blocks[row] |= 1 << (slot // BLOCK)
        if lexicon.mode != NORMAL:
            for fact in lexicon.facts[word]:
                set_bit(narrow.holds[fact], column)
    return True, Pool(kept_in(levels.table[level], narrow), allowed, pool.known, pool.key)


@helper
def hand_down(pool: Pool, size: int, queue: Array) -> None:
    """No guess makes more groups of a subset than of its set, so its merit here is a ceiling there.

    The pool was narrowed for this set. Only large subsets gain, as letter counts say little of them.
    """
    for entry in queue:
        bound, guess = score_and_guess(entry)
        pool.table.ceilings[pool.table.column_of[guess]] = min(3 * size - bound, NO_CEILING)


@inlined
def choose_columns(search: Search, pool: Pool, candidates: Array, column_of: Array) -> Array:
    """The candidates and the pool's undominated guesses, whose new places go in `column_of`.

    The candidates stay side by side, as they are often tried on one another.
    """
    columns, queue = search.dominance.columns, search.dominance.by_blocks
    kept = drop_dominated(search, pool, candidates, columns[: list_bits(pool.open, columns)])
    sort_by_blocks(search, pool, columns[:kept], queue)
    for word in range(len(column_of)):
        column_of[word] = -1
    for place, candidate in enumerate(candidates):
        columns[place], column_of[candidate] = pool.table.column_of[candidate], place
    count = len(candidates)
    for entry in queue[:kept]:
        _, column = score_and_guess(entry)
        if column_of[pool.table.words[column]] < 0:
            columns[count], column_of[pool.table.words[column]] = column, count
            count += 1
    return columns[:count]


@helper
def sort_by_blocks(search: Search, pool: Pool, columns: Array, queue: Array) -> None:
    """Queue guesses with like slots together, so that a panel needs few blocks (see lookup.py)."""
    slots, entries = search.lexicon.slots, search.counting.found[: len(columns)]
    for place, column in enumerate(columns):
        blocks = 0
        for slot in slots[pool.table.words[column], ::-1][:SORTED_SLOTS]:
            blocks = blocks * (ENTRIES // BLOCK) + slot // BLOCK
        entries[place] = ranked(blocks, column)
    sort_by_score(entries, queue, search.counting.digit_starts)
