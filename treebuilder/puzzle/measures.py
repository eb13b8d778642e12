"""Measures of the groups that each guess makes, for the heuristics and for shortlists of openers."""

import numpy as np

from treebuilder.kernels.machine.lanes import LANES
from treebuilder.kernels.scores import measure_groups
from treebuilder.kernels.state import Array
from treebuilder.puzzle.puzzle import Position, Puzzle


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
    tiles = np.arange(len(table)) if is_everything else np.flatnonzero(np.bincount(pool // LANES))
    rows = np.empty(len(candidates) * LANES, table.dtype)
    sizes = np.zeros(puzzle.pattern_count, np.uint32)
    costs, largest = np.zeros(len(table) * LANES), np.zeros(len(table) * LANES, np.uint32)
    measure_groups(
        table, tiles, candidates, np.diff(cost_by_size.astype(float)), rows, sizes, costs, largest
    )
    chosen = slice(len(pool)) if is_everything else pool
    return costs[chosen], largest[chosen]
