"""Strategies that judge a guess by the sizes of the groups it makes."""

import numpy as np

from treebuilder.kernels.state import Array
from treebuilder.puzzle.measures import entropy, measure, most_parts
from treebuilder.puzzle.puzzle import Position, Puzzle

__all__ = ["entropy", "expected_size", "minimax", "most_parts"]  # the search uses two of them too


def minimax(puzzle: Puzzle, position: Position, pool: Array) -> Array:
    """The smallest largest group."""
    _, largest = measure(puzzle, position, pool, np.zeros(len(position.candidates) + 1))
    return -largest.astype(float)


def expected_size(puzzle: Puzzle, position: Position, pool: Array) -> Array:
    """The smallest Σ size², which is the fewest candidates left on average."""
    squares, _ = measure(puzzle, position, pool, np.arange(len(position.candidates) + 1) ** 2)
    return -squares
