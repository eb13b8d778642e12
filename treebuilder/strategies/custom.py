"""A user's own function as a heuristic: what it is shown, and what it may return."""

import functools
import reprlib
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from player.errors import InputError
from player.game.notation import counted, show_turns
from player.game.rules import Turn
from treebuilder.kernels.state import Array
from treebuilder.puzzle import puzzle as numbered
from treebuilder.puzzle.measures import group_sizes

HUGE = 1e300  # stands in for an infinite score, as infinities cannot be subtracted to find ties


class PositionView:
    """A moment in a game, as a strategy sees it. Both lists of words are in alphabetical order."""

    def __init__(self, puzzle: numbered.Puzzle, position: numbered.Position, pool: Array) -> None:
        self.turns: tuple[Turn, ...] = position.turns
        self._puzzle, self._pool = puzzle, pool
        self._candidates = position.candidates[np.argsort(puzzle.alphabetical[position.candidates])]

    @functools.cached_property
    def pool(self) -> list[str]:
        """The guesses allowed now."""
        return list(_words(self._puzzle)[self._pool].tolist())

    @functools.cached_property
    def candidates(self) -> list[str]:
        """The answers still possible."""
        return list(_words(self._puzzle)[self._candidates].tolist())

    def is_pool_changed(self) -> bool:
        return "pool" in vars(self) and self.pool != _words(self._puzzle)[self._pool].tolist()

    def group_sizes(self, weights: ArrayLike | None = None) -> Array:
        """[guess of the pool, pattern] -> how many candidates would show that pattern.

        Each row numbers its patterns in its own way and is padded with zeros, so that there are
        no more columns than candidates. With `weights`, one for each candidate, those are summed.
        """
        count = len(self._candidates)
        if weights is not None and np.shape(weights) != (count,):
            raise InputError(
                f"group_sizes needs a weight for each of {counted(count, 'candidate')}"
            )
        return group_sizes(self._puzzle, self._candidates, self._pool, weights)


Function = Callable[[PositionView], ArrayLike]


def name_of(function: Function) -> str:
    """
    >>> name_of(len), name_of(lambda position: 0), name_of(functools.partial(len))
    ('len', 'lambda', 'len')
    """
    inner = function.func if isinstance(function, functools.partial) else function
    name = str(getattr(inner, "__name__", type(inner).__name__))
    return "".join(letter for letter in name if letter.isalnum() or letter in "_-") or "function"


def score_with(
    function: Function, puzzle: numbered.Puzzle, position: numbered.Position, pool: Array
) -> Array:
    """The scores of a user's function, for a pool in the puzzle's own order."""
    order = np.argsort(puzzle.alphabetical[pool])
    shown = PositionView(puzzle, position, pool[order])
    where = f"after {show_turns(position.turns)}" if position.turns else "for the opener"
    try:
        returned = function(shown)
    except Exception as error:
        error.add_note(f"in the strategy {name_of(function)}, {where}")
        raise
    if shown.is_pool_changed():
        raise InputError(
            f"the strategy {name_of(function)} changed position.pool {where}, so its scores "
            "cannot be matched to the words; change a copy instead"
        )
    numbers = _as_numbers(returned)
    if numbers is None or numbers.shape != pool.shape:
        raise InputError(
            f"the strategy {name_of(function)} returned {_described(returned, numbers)} {where}; "
            f"it must return a number for each of the {counted(len(pool), 'word')} of position.pool"
        )
    if (is_nan := np.isnan(numbers)).any():
        raise InputError(
            f"the strategy {name_of(function)} returned NaN {where}, for "
            f"{counted(int(is_nan.sum()), 'word')} such as {puzzle.words[pool[order][is_nan][0]]}; "
            "a common cause is 0 * log(0), as group_sizes() holds zeros"
        )
    scores = np.empty(len(pool))
    scores[order] = numbers.clip(-HUGE, HUGE)
    return scores


def _as_numbers(returned: Any) -> Array | None:
    if returned is None:
        return None
    try:
        values = np.asanyarray(list(returned) if isinstance(returned, Iterator) else returned)
        if values.dtype.kind not in "biufO":  # numpy would take the text "3" for a number
            return None
        return np.asarray(np.ma.filled(values.astype(float), np.nan))
    except (TypeError, ValueError, OverflowError):
        return None


def _described(returned: Any, numbers: Array | None) -> str:
    if returned is None:
        return "nothing"
    if numbers is None or numbers.ndim == 0:
        return reprlib.repr(returned)
    return counted(len(numbers), "score") if numbers.ndim == 1 else f"the shape {numbers.shape}"


@functools.lru_cache(maxsize=1)
def _words(puzzle: numbered.Puzzle) -> Array:
    return np.array(puzzle.words, object)
