"""How well each guess splits a set of candidates, for a tile of 64 guesses at a time.

A candidate *clashes* under a guess if an earlier, so heavier, candidate shows the same pattern. A
guess's clash is the weight of those candidates: with weights of 1, candidates less groups.

There are two ways to count. Comparing all pairs of rows takes n²/2 vector steps for a whole tile;
tallying patterns takes n plain steps for each guess.
"""

from typing import Any

import numpy as np

from treebuilder.kernels.ceiling import above, too_few_groups
from treebuilder.kernels.machine.jit import helper, inlined, int64
from treebuilder.kernels.machine.lanes import (
    LANES,
    below,
    bit_count,
    filled,
    lane_sum,
    load,
    lowest_bit,
    prefetch,
    store,
    without_lowest_bit,
)
from treebuilder.kernels.machine.queue import ranked
from treebuilder.kernels.state import WORK, Array, Board, Pool, Scratch, Search

TALLY_OVERHEAD = 24  # what a tally costs before its first candidate, in candidates
MOST_PAIRED = 160  # under 256, so that counts of rows fit a byte
BATCH = 8  # patterns read before any is used, so that their cache misses overlap


@inlined
def copy_row(pool: Pool, candidate: int, tile: int, rows: Array, row: int) -> Any:
    """Copy a candidate's patterns in one tile of the pool to rows[row], and return them."""
    start = tile * pool.tile_size + pool.row_start[candidate]
    prefetch(pool.cells, start + pool.tile_size)
    patterns = load(pool.cells, start)
    store(rows, row * LANES, patterns)
    return patterns


@inlined
def earlier_matches(rows: Array, row: int, patterns: Any) -> Any:
    """For each guess, how many rows before this one show the same pattern."""
    matches = filled(np.uint8(0))
    for earlier in range(row):
        matches = matches + (load(rows, earlier * LANES) == patterns)
    return matches


@inlined
def clash_by_pairs(
    scratch: Scratch,
    pool: Pool,
    candidates: Array,
    weights: Array,
    tile: int,
    alive: Any,
    limit: int,
) -> Any:
    """Put a tile's clashes in scratch.scores, and return which are under the limit."""
    as_weight = weights.dtype.type
    clash, most = filled(as_weight(0)), filled(as_weight(limit))
    for row in range(len(candidates)):
        patterns = copy_row(pool, candidates[row], tile, scratch.tile, row)
        clashes = earlier_matches(scratch.tile, row, patterns) != filled(np.uint8(0))
        clash = clash + clashes * filled(weights[candidates[row]])
        alive &= below(clash, most)
        if not alive:
            return alive
    store(scratch.scores, 0, clash)
    return alive


@inlined
def read_batch(cells: Array, at: Array) -> tuple[int, ...]:
    first = cells[at[0]], cells[at[1]], cells[at[2]], cells[at[3]]
    second = cells[at[4]], cells[at[5]], cells[at[6]], cells[at[7]]
    return first + second


@inlined
def weight_of_leaders(scratch: Scratch, column: Array, size: int, leaders: Array) -> int:
    """The weight of the candidates that do not clash. Byte `leaders` are for weights of 1."""
    for start in range(0, size, BATCH):
        patterns = read_batch(column, scratch.row_starts[start:])
        for row in range(BATCH):
            leaders[patterns[row]] = (
                1 if leaders.itemsize == 1 else scratch.row_weights[start + row]
            )
    led = zero = filled(leaders.dtype.type(0))
    for start in range(0, len(leaders), LANES):
        led = led + load(leaders, start)
        store(leaders, start, zero)
    return int(lane_sum(led))


@inlined
def clash_by_tally(
    search: Search, pool: Pool, size: int, weight: int, tile: int, alive: Any, upcoming: int
) -> None:
    """Put the clashes of a tile's `alive` guesses in scratch.scores.

    Waiting for memory is most of the cost, so each guess also fetches a share of the upcoming tile.
    """
    scratch = search.scratch
    bytes_will_do = len(search.board.unit_weights) and len(scratch.pattern_flags) < 256 * LANES
    fetched, share = 0, 1 + size // bit_count(alive)
    while alive:
        for start in scratch.row_starts[fetched : min(fetched + share, size)]:
            prefetch(pool.cells, start + np.uint64(upcoming * pool.tile_size))
        fetched += share
        lane = lowest_bit(alive)
        alive = without_lowest_bit(alive)
        column = pool.cells[tile * pool.tile_size + lane :]
        if bytes_will_do:
            led = weight_of_leaders(scratch, column, size, scratch.pattern_flags)
        else:
            led = weight_of_leaders(scratch, column, size, scratch.pattern_weights)
        scratch.scores[lane] = weight - led


@inlined
def prepare_tally(search: Search, pool: Pool, candidates: Array) -> None:
    """List the rows lightest first, so that each pattern is left holding its heaviest candidate."""
    for row in range(len(candidates) + BATCH):
        candidate = candidates[max(len(candidates) - 1 - row, 0)]
        search.scratch.row_starts[row] = pool.row_start[candidate]
        search.scratch.row_weights[row] = search.board.weights[candidate]


@inlined
def next_tile(scratch: Scratch, pool: Pool, tile: int, too_few: int) -> tuple[int, Any]:
    """The first tile from here on with guesses worth counting, and their bits; or no bits."""
    alive = np.uint64(0)
    while tile < len(pool.open):
        alive = above(scratch, pool, tile, too_few) if too_few else pool.open[tile]
        if alive:
            break
        tile += 1
    return tile, alive


@helper
def scan_clashes(
    search: Search,
    pool: Pool,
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
    board, scratch, size = search.board, search.scratch, len(candidates)
    prepare_tally(search, pool, candidates)
    too_few = too_few_groups(board, candidates, limit) if screened else 0
    count = 0
    upcoming = next_tile(scratch, pool, 0, too_few)
    while upcoming[1] and limit > 0:
        tile, alive = upcoming
        upcoming = next_tile(scratch, pool, tile + 1, too_few)
        search.signals[WORK] += size
        if size > MOST_PAIRED or bit_count(alive) * (size + TALLY_OVERHEAD) < size * size:
            clash_by_tally(search, pool, size, weight, tile, alive, upcoming[0])
        elif len(board.unit_weights):
            alive = clash_by_pairs(
                scratch, pool, candidates, board.unit_weights, tile, alive, limit
            )
        else:
            alive = clash_by_pairs(scratch, pool, candidates, board.weights, tile, alive, limit)
        while alive:
            lane = lowest_bit(alive)
            alive = without_lowest_bit(alive)
            clash = int64(scratch.scores[lane])
            if clash < limit:
                found[count] = ranked(clash, pool.words[tile * LANES + lane])
                count += 1
                if only_best:
                    limit = clash
                    too_few = too_few_groups(board, candidates, limit) if screened else 0
    return count


@helper
def scan_crowding(search: Search, pool: Pool, candidates: Array, found: Array) -> int:
    """List in `found` every guess, with a score that is low when its groups are many and even."""
    scratch, size = search.scratch, len(candidates)
    count = 0
    for tile in range(len(pool.open)):
        waiting = pool.open[tile]
        if not waiting:
            continue
        search.signals[WORK] += size
        pairs, clashes = filled(np.uint32(0)), filled(np.uint8(0))
        for row in range(size):
            patterns = copy_row(pool, candidates[row], tile, scratch.tile, row)
            if size <= MOST_PAIRED:
                matches = earlier_matches(scratch.tile, row, patterns)
                pairs = pairs + matches
                clashes = clashes + (matches != filled(np.uint8(0)))
        store(scratch.scores, 0, crowding(pairs, clashes, filled(np.uint32(size))))
        while waiting:
            lane = lowest_bit(waiting)
            waiting = without_lowest_bit(waiting)
            score = int64(scratch.scores[lane])
            if size > MOST_PAIRED:
                score = crowding_by_tally(scratch, size, lane)
            found[count] = ranked(score, pool.words[tile * LANES + lane])
            count += 1
    return count


@inlined
def crowding(pairs: Any, clashes: Any, size: Any) -> Any:
    """From the pairs that share a group and the candidates that clash: 2·Σ size² − n·groups, shifted."""
    twice = pairs + pairs
    return twice + twice + clashes * size


@inlined
def crowding_by_tally(scratch: Scratch, size: int, lane: int) -> int:
    pairs = clashes = 0
    for row in range(size):
        pattern = scratch.tile[np.uint64(row * LANES + lane)]
        matches = scratch.pattern_sizes[pattern]
        scratch.pattern_sizes[pattern] += 1
        pairs += matches
        clashes += matches > 0
    for row in range(size):
        scratch.pattern_sizes[scratch.tile[np.uint64(row * LANES + lane)]] = 0
    return int(crowding(pairs, clashes, size))


@inlined
def read_column(board: Board, candidates: Array, guess: int, patterns: Array) -> None:
    """A loop of its own, so that its cache misses overlap."""
    column = board.table[guess // LANES, :, guess % LANES]
    for row in range(len(candidates)):
        patterns[row] = column[candidates[row]]


@helper
def measure_guess(search: Search, candidates: Array, guess: int, limit: int) -> tuple[int, int]:
    """One guess's clash and largest group. Gives up soon after the clash reaches the limit."""
    board, scratch = search.board, search.scratch
    clash = largest = seen = 0
    while seen < len(candidates) and clash < limit:
        batch, patterns = candidates[seen : seen + BATCH], scratch.patterns[seen:]
        read_column(board, batch, guess, patterns)
        for row in range(len(batch)):
            size = scratch.pattern_sizes[patterns[row]] + 1
            scratch.pattern_sizes[patterns[row]] = size
            clash += board.weights[batch[row]] * (size > 1)
            largest = max(largest, size)
        seen += len(batch)
    for pattern in scratch.patterns[:seen]:
        scratch.pattern_sizes[pattern] = 0
    return clash, largest
