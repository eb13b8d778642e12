"""How a heuristic's scores become an order of preference."""

from collections.abc import Iterator

import numpy as np

from player.errors import InputError
from treebuilder.inputs.recipe import Recipe
from treebuilder.kernels.state import Array
from treebuilder.puzzle.prepare import puzzle_for
from treebuilder.puzzle.puzzle import Position
from treebuilder.strategies.groups import most_parts
from treebuilder.strategies.registry import Heuristic

TIE = 1e-9  # scores this close are equal


def preferences(heuristic: Heuristic, recipe: Recipe, position: Position) -> Iterator[int]:
    """The guesses that can win or split the candidates, the heuristic's favourite first."""
    puzzle = puzzle_for(recipe)

    def in_order(guesses: Array, ranks: Array) -> list[int]:
        """Among guesses of one rank, candidates come first, and then the alphabet decides."""
        is_probe = ~np.isin(guesses, position.candidates, kind="table")
        goes_later = is_probe & (recipe.ties == "candidates")
        return list(guesses[np.lexsort((puzzle.alphabetical[guesses], goes_later, ranks))].tolist())

    def ranked(pool: Array) -> Iterator[int]:
        scores = heuristic.score(puzzle, position, pool)
        if np.shape(scores) != pool.shape or np.isnan(scores).any():
            raise InputError(
                f"the strategy {recipe.strategy} must return a number, never NaN, for each guess of its pool"
            )
        is_best = scores >= scores.max() - TIE
        best = in_order(pool[is_best], np.zeros(np.count_nonzero(is_best)))
        yield from (guess for guess in best if puzzle.splits(position, guess))
        # Usually one of the best will do, so the rest are sorted only if they are asked for.
        is_useful = (most_parts(puzzle, position, pool) > 1) | np.isin(pool, position.candidates)
        rest = np.flatnonzero(is_useful & ~is_best)
        rest = rest[np.argsort(-scores[rest])]
        ranks = np.cumsum(np.diff(scores[rest], prepend=np.inf) < -TIE)
        yield from in_order(pool[rest], ranks)

    if heuristic.guesses_only_candidates and heuristic.guesses_only_candidates(position):
        yield from ranked(position.candidates)
        offered = set(position.candidates.tolist())
        yield from (guess for guess in ranked(puzzle.pool(position)) if guess not in offered)
    else:
        yield from ranked(puzzle.pool(position))
