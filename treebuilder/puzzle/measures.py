"""Measures of the groups that each guess makes, for the heuristics and for shortlists of openers."""

import numpy as np
from numpy.typing import ArrayLike

from treebuilder.kernels.heuristics import measure_groups
from treebuilder.kernels.machine.lanes import LANES
from treebuilder.kernels.state import Array
from treebuilder.puzzle.puzzle import Position, Puzzle

BLOCK_CELLS = 1 << 17  # groups are counted for a block of guesses at a time, which fits the cache


def entropy(puzzle: Puzzle, position: Position, pool: Array) -> Array:
    """−Σ p·log₂p over the groups."""
    count = len(position.candidates)
    sizes = np.arange(count + 1)
    spent, _ = measure(puzzle, position, pool, sizes * np.log2(np.maximum(sizes, 1)))
    return np.asarray(np.log2(count) - spent / count)


def most_parts(puzzle: Puzzle, position: Position, pool: Array) -> Array:
    """The number of groups."""
    one_each = np.minimum(np.arange(len(position.candidates) + 1), 1)
    return measure(puzzle, position, pool, one_each)[0]


def measure(
    puzzle: Puzzle, position: Position, pool: Array, cost_by_size: Array
) -> tuple[Array, Array]:
    """For each guess of the pool, Σ cost_by_size[size] over its groups, and its largest group."""
    table, candidates = puzzle.table, position.candidates
    is_everything = len(pool) == len(puzzle.words)
    panels = np.arange(len(table)) if is_everything else np.flatnonzero(np.bincount(pool // LANES))
    rows = np.empty(len(candidates) * LANES, table.dtype)
    sizes = np.zeros(puzzle.pattern_count, np.uint32)
    costs, largest = np.zeros(len(table) * LANES), np.zeros(len(table) * LANES, np.uint32)
    measure_groups(
        table, panels, candidates, np.diff(cost_by_size.astype(float)), rows, sizes, costs, largest
    )
    chosen = slice(len(pool)) if is_everything else pool
    return costs[chosen], largest[chosen]


def group_sizes(
    puzzle: Puzzle, candidates: Array, pool: Array, weights: ArrayLike | None = None
) -> Array:
    """[guess of the pool, group] -> its size or weight, in no order and padded with zeros.

    Slower than `measure`, but any score can be worked out from it.
    """
    count = len(candidates)
    most = min(3**puzzle.length, puzzle.pattern_count)
    width = min(count, most)
    sizes = np.empty((len(pool), width), np.int64 if weights is None else float)
    by_guess = puzzle.table[:, candidates].transpose(0, 2, 1)
    step = 1 + BLOCK_CELLS // max(count, most)
    for start in range(0, len(sizes), step):
        patterns = by_guess[np.divmod(pool[start : start + step], by_guess.shape[1])]
        rows = np.arange(len(patterns))[:, None]
        cells = rows * most + patterns
        if width < most:  # number each group after one of its members
            member = np.empty(len(rows) * most, np.int32)
            member[cells] = np.arange(count)
            cells = rows * width + member[cells]
        each = None if weights is None else np.tile(weights, len(rows))
        totals = np.bincount(cells.ravel(), each, len(rows) * width)
        sizes[start : start + step] = totals.reshape(-1, width)
    return sizes
