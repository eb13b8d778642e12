"""The strategies by name, and how scores become an order of preference."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from treebuilder.kernels.state import Array
from treebuilder.puzzle import Position, Puzzle
from treebuilder.recipe import Recipe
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
        for tied in _ties(scores):
            guesses = pool[tied]
            is_probe = ~np.isin(guesses, position.candidates, kind="table") & (
                recipe.ties == "candidates"
            )
            for guess in guesses[np.lexsort((puzzle.alphabetical[guesses], is_probe))].tolist():
                if puzzle.splits(position, guess):
                    yield guess

    if strategy.guesses_only_candidates(position):
        yield from ranked(position.candidates)
        yield from (
            guess for guess in ranked(puzzle.pool(position)) if guess not in position.candidates
        )
    else:
        yield from ranked(puzzle.pool(position))


def _ties(scores: Array) -> Iterator[Array]:
    """The places of equal scores, best first. Usually only the best are needed, so sort late."""
    is_best = scores >= scores.max() - TIE
    yield np.flatnonzero(is_best)
    order = np.argsort(-scores)[np.count_nonzero(is_best) :]
    negated, start = -scores[order], 0
    while start < len(order):
        end = int(np.searchsorted(negated, negated[start] + TIE, side="right"))
        yield order[start:end]
        start = end
