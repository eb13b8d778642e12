"""The strategies by name, and how scores become an order of preference."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from treebuilder.inputs.recipe import Recipe
from treebuilder.kernels.state import Array
from treebuilder.puzzle.puzzle import Position, Puzzle
from treebuilder.strategies import groups, letters

TIE = 1e-9  # scores this close are equal


def _always(_position: Position) -> bool:
    return True


def _never(_position: Position) -> bool:
    return False


class Strategy(NamedTuple):
    score: Callable[[Puzzle, Position, Array], Array]
    guesses_only_candidates: Callable[[Position], bool] = _never


STRATEGIES = {
    "entropy": Strategy(groups.entropy),
    "minimax": Strategy(groups.minimax),
    "frequency": Strategy(letters.frequency),
    "hybrid": Strategy(letters.hybrid),
    "letter-count": Strategy(letters.letter_count, _always),
    "letter-gain": Strategy(letters.letter_gain, letters.knows_enough_letters),
    "greedy": Strategy(letters.greedy, _always),
    "half-split": Strategy(letters.half_split),
    "vowel-bias": Strategy(letters.vowel_bias, _always),
    "most-parts": Strategy(groups.most_parts),
    "expected-size": Strategy(groups.expected_size),
}


def preferences(recipe: Recipe, puzzle: Puzzle, position: Position) -> Iterator[int]:
    """The useful guesses, favourite first: the strategy's own pool, then the rest that are legal."""
    strategy = STRATEGIES[recipe.strategy]

    def ranked(pool: Array) -> Iterator[int]:
        scores = strategy.score(puzzle, position, pool)
        is_best = scores >= scores.max() - TIE
        best = _in_order(
            recipe, puzzle, position, pool[is_best], np.zeros(np.count_nonzero(is_best))
        )
        yield from (guess for guess in best if puzzle.splits(position, guess))
        # Usually one of the best will do, so the rest are sorted only if they are asked for.
        is_useful = (groups.most_parts(puzzle, position, pool) > 1) | np.isin(
            pool, position.candidates
        )
        rest = np.flatnonzero(is_useful & ~is_best)
        rest = rest[np.argsort(-scores[rest])]
        tiers = np.cumsum(np.diff(scores[rest], prepend=np.inf) < -TIE)
        yield from _in_order(recipe, puzzle, position, pool[rest], tiers)

    if strategy.guesses_only_candidates(position):
        yield from ranked(position.candidates)
        offered = set(position.candidates.tolist())
        yield from (guess for guess in ranked(puzzle.pool(position)) if guess not in offered)
    else:
        yield from ranked(puzzle.pool(position))


def _in_order(
    recipe: Recipe, puzzle: Puzzle, position: Position, guesses: Array, tiers: Array
) -> list[int]:
    """Within a tier of equal scores, candidates come first, and then the alphabet decides."""
    is_probe = ~np.isin(guesses, position.candidates, kind="table") & (recipe.ties == "candidates")
    return list(guesses[np.lexsort((puzzle.alphabetical[guesses], is_probe, tiers))].tolist())
