"""Which guesses are likeliest to lose no word. This guides the beam, and no proof rests on it.

First come the guesses that leave no family too large (see proof/finishing.py), and among those, the
least *crowded*: the ones whose groups are many and even.
"""

from typing import Any

import numpy as np

from treebuilder.kernels.beam.clashes import MOST_PAIRED, ROW_WORK, copy_row
from treebuilder.kernels.beam.state import Beam
from treebuilder.kernels.machine.jit import helper, inlined, int64
from treebuilder.kernels.machine.lanes import (
    LANES,
    earlier_matches,
    filled,
    lowest_bit,
    store,
    without_lowest_bit,
)
from treebuilder.kernels.machine.queue import ranked, score_and_guess
from treebuilder.kernels.proof.state import WORK, Pool
from treebuilder.kernels.state import Array

EXCESS_SHIFT = 32  # above any other score
MOST_EXCESS = 255


@helper
def scan_crowding(beam: Beam, pool: Pool, candidates: Array, found: Array) -> int:
    """List in `found` every guess, with a score that is low when its groups are many and even."""
    size = len(candidates)
    count = 0
    for panel in range(len(pool.open)):
        waiting = pool.open[panel]
        if not waiting:
            continue
        beam.search.signals[WORK] += ROW_WORK * size
        pairs, clashes = filled(np.uint32(0)), filled(np.uint8(0))
        for row in range(size):
            patterns = copy_row(pool, candidates[row], panel, beam.search.counting.rows, row)
            if size <= MOST_PAIRED:
                matches = earlier_matches(beam.search.counting.rows, row, patterns)
                pairs = pairs + matches
                clashes = clashes + (matches != filled(np.uint8(0)))
        store(beam.search.counting.counts, 0, crowding(pairs, clashes, filled(np.uint32(size))))
        while waiting:
            lane = lowest_bit(waiting)
            waiting = without_lowest_bit(waiting)
            score = int64(beam.search.counting.counts[lane])
            if size > MOST_PAIRED:
                score = crowding_by_tally(beam, size, lane)
            found[count] = ranked(score, pool.words[panel * LANES + lane])
            count += 1
    return count


@inlined
def crowding(pairs: Any, clashes: Any, size: Any) -> Any:
    """2·Σ size² − n·groups, plus a constant, from the pairs that share a group and the clash.

    >>> crowding.py_func(pairs=2, clashes=2, size=4), crowding.py_func(pairs=3, clashes=2, size=4)
    (16, 20)
    """
    twice = pairs + pairs
    return twice + twice + clashes * size


@inlined
def crowding_by_tally(beam: Beam, size: int, lane: int) -> int:
    pairs = clashes = 0
    for row in range(size):
        pattern = beam.search.counting.rows[np.uint64(row * LANES + lane)]
        matches = beam.search.scratch.pattern_sizes[pattern]
        beam.search.scratch.pattern_sizes[pattern] += 1
        pairs += matches
        clashes += matches > 0
    for row in range(size):
        beam.search.scratch.pattern_sizes[
            beam.search.counting.rows[np.uint64(row * LANES + lane)]
        ] = 0
    return int(crowding(pairs, clashes, size))


@inlined
def easy_size(beam: Beam, depth: int) -> int:
    """The largest family that so many guesses tell apart with ease.

    Every guess but the last takes out the words whose own letter it holds. A real word seldom has
    more than all but two of its letters among those: for -ills, "befog" has b, f and g.
    """
    return 1 + (int(beam.search.lexicon.slots.shape[1]) - 2) * (depth - 1)


@helper
def measure_excess(beam: Beam, pool: Pool, candidates: Array, depth: int) -> bool:
    """Fill space.excess[guess]: by how many words the families it leaves are too large.

    Returns False, and fills nothing, if no family is too large for `depth` guesses as it is.
    """
    families, scratch = beam.search.lexicon.families, beam.search.scratch
    sizes, easy, has_excess = scratch.family_sizes, easy_size(beam, depth), False
    for candidate in candidates:
        for family in families[candidate]:
            sizes[family] += 1
    members = beam.search.levels.family[0]
    for first, candidate in enumerate(candidates):
        for place, family in enumerate(families[candidate]):
            if easy < sizes[family] < 256:
                if not has_excess:
                    beam.space.excess[:], has_excess = 0, True
                count = 0
                for other in candidates[first:]:
                    members[count] = other
                    count += families[other, place] == family
                add_excess(beam, pool, members[:count], easy)
            sizes[family] = 0
    return has_excess


@inlined
def add_excess(beam: Beam, pool: Pool, family: Array, easy: int) -> None:
    for panel in range(len(pool.open)):
        if pool.open[panel]:
            together = filled(np.uint8(1))
            for row in range(len(family)):
                patterns = copy_row(pool, family[row], panel, beam.search.counting.rows, row)
                together = together + (
                    earlier_matches(beam.search.counting.rows, row, patterns) != filled(np.uint8(0))
                )
            store(beam.search.counting.counts, 0, together)
            for lane, guess in enumerate(pool.words[panel * LANES : (panel + 1) * LANES]):
                beam.space.excess[guess] += max(int64(beam.search.counting.counts[lane]) - easy, 0)


@inlined
def put_excess_last(beam: Beam, queue: Array) -> None:
    for place, entry in enumerate(queue):
        score, guess = score_and_guess(entry)
        queue[place] = ranked(
            score + (min(beam.space.excess[guess], MOST_EXCESS) << EXCESS_SHIFT), guess
        )
