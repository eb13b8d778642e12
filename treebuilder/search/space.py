"""Allocates the arrays that the search kernels work in. Untouched pages cost no memory."""

import numpy as np
from numpy.typing import DTypeLike

from player.treefile.shape import MAX_DEPTH
from treebuilder.kernels.machine import lookup
from treebuilder.kernels.machine.hashtable import ENTRY, WAYS, HashTable
from treebuilder.kernels.machine.lanes import LANES
from treebuilder.kernels.machine.queue import MOST_DIGIT_BITS
from treebuilder.kernels.machine.references import RECORD_WORDS
from treebuilder.kernels.machine.sorting import BLOCK
from treebuilder.kernels.order.suspects import NO_FAMILY
from treebuilder.kernels.order.widening import GRADES
from treebuilder.kernels.proof.knots import KNOT_SIZE, KNOTS
from treebuilder.kernels.scoring.ceilings import NO_CEILING
from treebuilder.kernels.state import LOSS, TOTAL, Array, Effort
from treebuilder.kernels.tuning import Tuning
from treebuilder.kernels.workspace import (
    CAPPED,
    GROUP,
    PROGRESS,
    Caps,
    Counting,
    Dominance,
    Knots,
    Levels,
    Lexicon,
    Pool,
    Scratch,
    Search,
    Table,
    Tallying,
    Terms,
)
from treebuilder.puzzle.puzzle import Puzzle, as_bits, padded
from treebuilder.search.lexicon import lexicon_for

LEVELS = MAX_DEPTH + 8  # a few are spent on finding the least loss
NARROWED_BYTES = 128 << 20  # for all narrowed pools together; one that does not fit is not narrowed
FIRST_BUCKETS = 1 << 12
KEPT_CEILINGS = 1 << 11  # so many widened sets keep theirs, at a byte for each guess


def new_search(puzzle: Puzzle, terms: Terms, effort: Effort, tuning: Tuning, memory: int) -> Search:
    lexicon = lexicon_for(puzzle)
    # Screening goes through every pattern, and longer words have more of them.
    tuning = tuning._replace(screen_from=tuning.screen_from * max(puzzle.pattern_count // 256, 1))
    return Search(
        lexicon,
        terms,
        effort,
        tuning,
        _memo(memory),
        _levels(puzzle, tuning),
        _scratch(puzzle),
        _counting(puzzle, lexicon),
        _dominance(puzzle),
        _knots(puzzle),
        _caps(puzzle),
        _tallying(puzzle, tuning),
        signals=np.zeros(2, np.int64),
    )


def new_terms(weights: Array, stakes: Array, is_playable: Array, subsets_are_easier: bool) -> Terms:
    table = np.empty((2, len(weights)), np.uint32)
    table[TOTAL], table[LOSS] = weights, stakes
    table = table if table.max() > 1 else np.empty((2, 0), np.uint32)
    return Terms(table, int(stakes.max()), is_playable, subsets_are_easier)


def whole_pool(puzzle: Puzzle, lexicon: Lexicon, is_playable: Array) -> Pool:
    """Every word, as columns of the pattern table itself."""
    panels, rows, _ = puzzle.table.shape
    slots = np.zeros((panels * LANES, puzzle.length), np.uint8)
    slots[: len(puzzle.words)] = lexicon.slots
    slots = slots.reshape(panels, LANES, -1).transpose(0, 2, 1)
    blocks = 1 << (slots // lookup.BLOCK).astype(np.uint16)
    spare = min(NARROWED_BYTES // puzzle.table.itemsize, 4 * puzzle.table.size)
    table = Table(
        cells=puzzle.table.ravel(),
        panel_size=rows * LANES,
        row_start=np.arange(0, rows * LANES, LANES, dtype=np.uint32),
        words=np.arange(len(puzzle.words), dtype=np.uint32),
        column_of=np.arange(len(puzzle.words), dtype=np.int32),
        slots=slots.ravel(),
        slot_blocks=np.bitwise_or.reduce(blocks, axis=2).ravel(),
        holds=puzzle.holds,
        spare=_aligned(spare, puzzle.table.dtype),
        number=0,
    )
    no_ceilings = np.full(panels * LANES, NO_CEILING, np.uint8)
    no_key = np.uint64(0), np.uint64(0)
    return Pool(
        table,
        as_bits(is_playable)[:panels],
        puzzle.start.known,
        no_key,
        no_ceilings,
        puzzle.pattern_count,
    )


def _sizes(puzzle: Puzzle) -> tuple[int, int]:
    return puzzle.table.shape[1], padded(len(puzzle.words))


def _aligned(size: int, dtype: DTypeLike) -> Array:
    """Zeros that start on a cache line, so that no vector and no bucket straddles two."""
    length = size * np.dtype(dtype).itemsize
    memory = np.zeros(length + LANES, np.uint8)
    start = -memory.ctypes.data % LANES
    return memory[start : start + length].view(dtype)


def _memo(memory: int) -> HashTable:
    room = max(1, memory // (WAYS * ENTRY.itemsize))
    buckets = 1 << (room.bit_length() - 1)
    usage = np.array([min(buckets, FIRST_BUCKETS), 0], np.int64)
    return HashTable(_aligned(buckets * WAYS, ENTRY), usage)


def _levels(puzzle: Puzzle, tuning: Tuning) -> Levels:
    rows, columns = _sizes(puzzle)
    facts, panels = puzzle.holds.shape
    levels = min(LEVELS, 2 * rows + 8)
    return Levels(
        queue=np.empty((levels, columns + 1), np.int64),
        progress=np.zeros(levels, PROGRESS),
        at_stake=np.empty((levels, rows), np.uint32),
        members=np.empty((levels, rows), np.uint32),
        groups=np.empty((levels, min(rows, 3**puzzle.length)), GROUP),
        large_families=np.empty((levels, rows * puzzle.length // 2 + 1), np.uint32),
        family=np.empty((levels, rows + 1), np.uint32),
        suspects=np.full((levels, max(tuning.suspects, 1)), NO_FAMILY, np.int64),
        suspect=np.empty((levels, rows + 1), np.uint32),
        child_open=np.empty((levels, panels), np.uint64),
        child_known=np.empty((levels, facts), np.uint8),
        handed_down=np.empty((levels, columns), np.uint8),
        table=np.empty((levels, RECORD_WORDS), np.uint64),
        row_start=np.empty((levels, rows), np.uint32),
        words=np.empty((levels, columns), np.uint32),
        column_of=np.empty((levels, len(puzzle.words)), np.int32),
        slots=_aligned(levels * columns * puzzle.length, np.uint8).reshape(levels, -1),
        slot_blocks=np.empty((levels, panels * puzzle.length), np.uint16),
        ceilings=np.empty((levels, columns), np.uint8),
        holds=np.empty((levels, facts, panels), np.uint64),
        open=np.empty((levels, panels), np.uint64),
    )


def _scratch(puzzle: Puzzle) -> Scratch:
    rows, columns = _sizes(puzzle)
    return Scratch(
        patterns=np.empty(rows, np.uint32),
        pattern_sizes=np.zeros(puzzle.pattern_count, np.uint32),
        shown=np.empty(rows + 1, np.uint32),
        fact_counts=np.empty(len(puzzle.holds), np.uint32),
        family_sizes=np.zeros(rows * puzzle.length, np.uint32),
        excess=np.empty(columns, np.int32),
        question=np.zeros(1, GROUP),
    )


def _counting(puzzle: Puzzle, lexicon: Lexicon) -> Counting:
    (rows, columns), cell, placings = _sizes(puzzle), puzzle.table.dtype, len(lexicon.placings)
    return Counting(
        classes=lookup.new_table(NO_CEILING),
        ceilings=_aligned(columns, np.uint8),
        wins=_aligned(columns, np.uint8),
        batch=_aligned(2 * LANES, np.uint32),
        batch_letters=_aligned(puzzle.length * LANES, cell),
        is_wanted=np.zeros(placings, np.uint8),
        wanted=np.empty(placings, np.uint32),
        colours=_aligned(placings * LANES, cell),
        rows=_aligned(padded(rows, BLOCK) * LANES, cell),
        counts=_aligned(LANES, np.uint32),
        found=np.empty(columns + 1, np.int64),
        digit_starts=np.empty((1 << MOST_DIGIT_BITS) + 1, np.uint32),
    )


def _knots(puzzle: Puzzle) -> Knots:
    (rows, _), (_, panels) = _sizes(puzzle), puzzle.holds.shape
    return Knots(
        words=np.empty((KNOTS, KNOT_SIZE), np.uint32),
        sizes=np.empty(KNOTS, np.uint8),
        learnt=np.zeros(1, np.int64),
        facts_by_use=np.argsort(-np.bincount(puzzle.facts.ravel()), kind="stable"),
        hopeful=np.empty(panels, np.uint64),
        open=np.empty(panels, np.uint64),
        blind=np.empty(panels, np.uint64),
        is_candidate=np.zeros(rows, np.bool_),
        knot=np.empty(rows + 1, np.uint32),
        trial=np.empty(rows + 1, np.uint32),
    )


def _caps(puzzle: Puzzle) -> Caps:
    (rows, columns), facts = _sizes(puzzle), len(puzzle.holds)
    masks = padded(rows) // LANES
    return Caps(
        whole=np.empty((LEVELS, masks), np.uint64),
        whole_key=np.empty(LEVELS, GROUP),
        keeps_yes=np.empty((LEVELS, facts), np.bool_),
        keeps_no=np.empty((LEVELS, GRADES, facts), np.bool_),
        ceilings=_aligned(KEPT_CEILINGS * columns, np.uint8).reshape(-1, columns),
        owners=np.zeros((KEPT_CEILINGS, 3), np.uint64),
        question=np.zeros(1, CAPPED),
        widened=np.empty(masks, np.uint64),
        widened_words=np.empty(rows, np.uint32),
    )


def _tallying(puzzle: Puzzle, tuning: Tuning) -> Tallying:
    rows, _ = _sizes(puzzle)
    patterns = puzzle.pattern_count if rows >= tuning.screen_from else 0
    return Tallying(
        places=np.empty(LANES, np.int64),
        columns=np.empty(LANES, np.uint32),
        tallies=_aligned(patterns * LANES, np.uint32),
        groups=np.empty((LANES, min(patterns, rows // tuning.cap_from)), CAPPED),
        large_groups=np.empty(LANES, np.int64),
        all_groups=np.empty(LANES, np.uint32),
    )


def _dominance(puzzle: Puzzle) -> Dominance:
    (_, columns), (facts, panels) = _sizes(puzzle), puzzle.holds.shape
    most_facts = puzzle.facts.shape[1]
    return Dominance(
        columns=np.empty(columns, np.uint32),
        live_facts=np.empty((columns, most_facts + 1), np.uint32),
        live_counts=np.empty(columns, np.uint32),
        by_count=np.empty(columns, np.uint32),
        count_starts=np.empty(most_facts + 2, np.uint32),
        testers=_aligned((facts + most_facts + 1) * panels, np.uint64).reshape(-1, panels),
        arranged=np.empty(columns, np.uint32),
    )
