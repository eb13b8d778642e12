"""How well each guess splits a set of candidates, for a panel of 64 guesses at a time.

A candidate *clashes* under a guess if an earlier, so heavier, candidate shows the same pattern. A
guess's clash is the weight of those candidates: with weights of 1, candidates less groups.

There are two ways to count. Comparing all pairs of rows takes n²/2 vector steps for a whole panel;
tallying patterns takes n plain steps for each guess.
"""

from typing import Any

import numpy as np

from treebuilder.kernels.beam.screening import too_few_groups
from treebuilder.kernels.beam.state import Beam
from treebuilder.kernels.machine.jit import helper, inlined, int64
from treebuilder.kernels.machine.lanes import (
    LANES,
    below,
    bit_count,
    earlier_matches,
    filled,
    lane_sum,
    load,
    lowest_bit,
    prefetch,
    store,
    without_lowest_bit,
)
from treebuilder.kernels.machine.queue import ranked
from treebuilder.kernels.proof.ceiling import above
from treebuilder.kernels.proof.state import WORK, Pool
from treebuilder.kernels.state import Array

TALLY_OVERHEAD = 24  # what a tally costs before its first candidate, in candidates
ROW_WORK = 5  # for each candidate in each panel
MOST_PAIRED = 160  # under 256, so that counts of rows fit a byte
BATCH = 8  # patterns read before any is used, so that their cache misses overlap


@inlined
def copy_row(pool: Pool, candidate: int, panel: int, rows: Array, row: int) -> Any:
    """Copy a candidate's patterns in one panel of the pool to rows[row], and return them."""
    start = panel * pool.panel_size + pool.row_start[candidate]
    prefetch(pool.cells, start + pool.panel_size)
    patterns = load(pool.cells, start)
    store(rows, row * LANES, patterns)
    return patterns


@inlined
def clash_by_pairs(
    beam: Beam,
    pool: Pool,
    candidates: Array,
    weights: Array,
    panel: int,
    alive: Any,
    limit: int,
) -> Any:
    """Put a panel's clashes in counting.counts, and return which are under the limit."""
    as_weight = weights.dtype.type
    clash, most = filled(as_weight(0)), filled(as_weight(limit))
    for row in range(len(candidates)):
        patterns = copy_row(pool, candidates[row], panel, beam.search.counting.rows, row)
        clashes = earlier_matches(beam.search.counting.rows, row, patterns) != filled(np.uint8(0))
        clash = clash + clashes * filled(weights[candidates[row]])
        alive &= below(clash, most)
        if not alive:
            return alive
    store(beam.search.counting.counts, 0, clash)
    return alive


@inlined
def read_batch(cells: Array, at: Array) -> tuple[int, ...]:
    first = cells[at[0]], cells[at[1]], cells[at[2]], cells[at[3]]
    second = cells[at[4]], cells[at[5]], cells[at[6]], cells[at[7]]
    return first + second


@inlined
def weight_of_leaders(beam: Beam, column: Array, size: int, leaders: Array) -> int:
    """The weight of the candidates that do not clash. Byte `leaders` are for weights of 1."""
    for start in range(0, size, BATCH):
        patterns = read_batch(column, beam.space.row_starts[start:])
        for row in range(BATCH):
            leaders[patterns[row]] = (
                1 if leaders.itemsize == 1 else beam.space.row_weights[start + row]
            )
    led = zero = filled(leaders.dtype.type(0))
    for start in range(0, len(leaders), LANES):
        led = led + load(leaders, start)
        store(leaders, start, zero)
    return int(lane_sum(led))


@inlined
def clash_by_tally(
    beam: Beam, pool: Pool, size: int, weight: int, panel: int, alive: Any, upcoming: int
) -> None:
    """Put the clashes of a panel's `alive` guesses in counting.counts.

    Waiting for memory is most of the cost, so each guess also fetches a share of the upcoming panel.
    """
    bytes_will_do = len(beam.unit_weights) and len(beam.space.is_shown) < 256 * LANES
    fetched, share = 0, 1 + size // bit_count(alive)
    while alive:
        for start in beam.space.row_starts[fetched : min(fetched + share, size)]:
            prefetch(pool.cells, start + np.uint64(upcoming * pool.panel_size))
        fetched += share
        lane = lowest_bit(alive)
        alive = without_lowest_bit(alive)
        column = pool.cells[panel * pool.panel_size + lane :]
        if bytes_will_do:
            led = weight_of_leaders(beam, column, size, beam.space.is_shown)
        else:
            led = weight_of_leaders(beam, column, size, beam.space.heaviest)
        beam.search.counting.counts[lane] = weight - led


@inlined
def prepare_tally(beam: Beam, pool: Pool, weights: Array, candidates: Array) -> None:
    """List the rows lightest first, so that each pattern is left holding its heaviest candidate."""
    for row in range(len(candidates) + BATCH):
        candidate = candidates[max(len(candidates) - 1 - row, 0)]
        beam.space.row_starts[row] = pool.row_start[candidate]
        beam.space.row_weights[row] = weights[candidate]


@inlined
def next_panel(beam: Beam, pool: Pool, panel: int, too_few: int) -> tuple[int, Any]:
    """The first panel from here on with guesses worth counting, and their bits; or no bits."""
    alive = np.uint64(0)
    while panel < len(pool.open):
        alive = above(beam.search, pool, panel, too_few) if too_few else pool.open[panel]
        if alive:
            break
        panel += 1
    return panel, alive


@helper
def scan_clashes(
    beam: Beam,
    pool: Pool,
    goal: int,
    candidates: Array,
    weight: int,
    limit: int,
    screened: bool,
    only_best: bool,
    found: Array,
) -> int:
    """List in `found` the guesses that clash less than a limit of at most `weight`.

    Returns their number. With `only_best` each one lowers the limit, so the last is the best.
    """
    weights, size = beam.weights[goal], len(candidates)
    prepare_tally(beam, pool, weights, candidates)
    too_few = too_few_groups(weights, candidates, limit) if screened else 0
    count = 0
    upcoming = next_panel(beam, pool, 0, too_few)
    while upcoming[1] and limit > 0:
        panel, alive = upcoming
        upcoming = next_panel(beam, pool, panel + 1, too_few)
        beam.search.signals[WORK] += ROW_WORK * size
        if size > MOST_PAIRED or bit_count(alive) * (size + TALLY_OVERHEAD) < size * size:
            clash_by_tally(beam, pool, size, weight, panel, alive, upcoming[0])
        elif len(beam.unit_weights):
            alive = clash_by_pairs(beam, pool, candidates, beam.unit_weights, panel, alive, limit)
        else:
            alive = clash_by_pairs(beam, pool, candidates, weights, panel, alive, limit)
        while alive:
            lane = lowest_bit(alive)
            alive = without_lowest_bit(alive)
            clash = int64(beam.search.counting.counts[lane])
            if clash < limit:
                found[count] = ranked(clash, pool.words[panel * LANES + lane])
                count += 1
                if only_best:
                    limit = clash
                    too_few = too_few_groups(weights, candidates, limit) if screened else 0
    return count


@inlined
def read_column(beam: Beam, candidates: Array, guess: int, patterns: Array) -> None:
    """A loop of its own, so that its cache misses overlap."""
    column = beam.table[guess // LANES, :, guess % LANES]
    for row in range(len(candidates)):
        patterns[row] = column[candidates[row]]


@helper
def measure_guess(
    beam: Beam, goal: int, candidates: Array, guess: int, limit: int
) -> tuple[int, int]:
    """One guess's clash and largest group. Gives up soon after the clash reaches the limit."""
    scratch, weights = beam.search.scratch, beam.weights[goal]
    clash = largest = seen = 0
    while seen < len(candidates) and clash < limit:
        batch, patterns = candidates[seen : seen + BATCH], scratch.patterns[seen:]
        read_column(beam, batch, guess, patterns)
        for row in range(len(batch)):
            size = scratch.pattern_sizes[patterns[row]] + 1
            scratch.pattern_sizes[patterns[row]] = size
            clash += weights[batch[row]] * (size > 1)
            largest = max(largest, size)
        seen += len(batch)
    for pattern in scratch.patterns[:seen]:
        scratch.pattern_sizes[pattern] = 0
    return clash, largest
