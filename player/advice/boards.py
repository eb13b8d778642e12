"""Choosing one guess for several boards at once. Its twin is page/advice/boards.js.

Every board takes one winning guess, so the aim is to waste as few others as possible. Each guess is
scored by the waste that it is likely to bring, and near the end the best few are played out.
"""

import functools
import itertools
import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from player.advice import scores
from player.advice.constants import (
    BOARD_ROWS,
    GAMES_PLAYED_OUT,
    MOST_GUESSES_PLAYED_OUT,
    WASTE_IF_STUCK,
    WASTE_PER_BIT,
)
from player.advice.guesses import Guesses, shared_guesses
from player.advice.model import Model
from player.game.figures import rounded
from player.game.rules import feedback, is_win
from player.words.lists import Words

TIE_PLACES = 9  # so that equal guesses tie
BIT = 16  # information is counted in whole parts of a bit
# What a word adds to k·log₂k, which measures a group of k words, when it joins so many rivals.
ADDED_BITS = bytes(
    round(BIT * ((rivals + 1) * math.log2(rivals + 1) - rivals * math.log2(rivals or 1)))
    for rivals in range(256)
)

PROSPECTS_BYTES = 60 << 20

Chances = NDArray[np.float32]


class Board(NamedTuple):
    words: Words  # the candidates, likeliest first
    weights: tuple[int, ...]


class Prospects(NamedTuple):
    """What each guess would do for one board."""

    wins: Chances
    bits_left: Chances
    misses_next: Chances  # the chance that the board is then not won by its likeliest word


class Result(NamedTuple):
    risk: float  # the chance of running out of guesses
    expected: float


class BoardsPlanner:
    """Remembers what it has worked out, which changes no hint. Safe to share between threads."""

    def __init__(self, guesses: Guesses, familiar: int | None = None) -> None:
        """Past the first `familiar` guesses, a word is played only as a board's likeliest answer."""
        self._guesses, self._familiar = guesses, familiar
        self._prospects = functools.lru_cache(
            PROSPECTS_BYTES // max(1 << 12, 12 * len(guesses.words))
        )(self._prospects_of)
        self._outcomes = functools.lru_cache(1 << 14)(_outcomes)
        self._played_out = functools.lru_cache(1 << 15)(self._play_out)

    def hint(self, unsolved: Sequence[Board], guesses_left: int) -> str:
        boards = tuple(sorted(unsolved))
        if known := _known_answer(boards):
            return known
        if not self._guesses.words:  # every word is avoided
            return boards[0].words[0]
        combinations = math.prod(len(board.words) for board in boards)
        count = min(GAMES_PLAYED_OUT // combinations, MOST_GUESSES_PLAYED_OUT)
        if count < 2:
            return self._ranked(boards, guesses_left, 1)[0]
        shortlist = self._ranked(boards, guesses_left, count)
        return min(shortlist, key=lambda guess: self._after(boards, guess, guesses_left))

    def _play_out(self, boards: tuple[Board, ...], guesses_left: int) -> Result:
        """The result of always playing the guess with the best score."""
        if all(len(board.words) == 1 for board in boards):
            needed = len({board.words[0] for board in boards})
            return Result(float(needed > guesses_left), needed)
        guess = _known_answer(boards) or self._ranked(boards, guesses_left, 1)[0]
        return self._after(boards, guess, guesses_left)

    def _after(self, boards: tuple[Board, ...], guess: str, guesses_left: int) -> Result:
        risk, expected = 0.0, 1.0
        for outcome in itertools.product(*(self._outcomes(board, guess) for board in boards)):
            chance = math.prod(chance for chance, _ in outcome)
            unsolved = tuple(sorted(board for _, board in outcome if board))
            later = self._played_out(unsolved, guesses_left - 1)
            risk, expected = risk + chance * later.risk, expected + chance * later.expected
        return Result(rounded(risk, TIE_PLACES), rounded(expected, TIE_PLACES))

    def _ranked(self, boards: tuple[Board, ...], guesses_left: int, count: int) -> list[str]:
        prospects = [self._prospects(board) for board in boards]
        waste = WASTE_PER_BIT * functools.reduce(np.add, (each.bits_left for each in prospects))
        waste += WASTE_IF_STUCK * functools.reduce(
            np.multiply, (each.misses_next for each in prospects)
        )
        if guesses_left == len(boards):
            waste /= 100  # there is no guess to spare, so only the chance to win counts
        for each in prospects:
            waste -= each.wins
        if self._familiar is not None:
            self._bar_unfamiliar(waste, self._familiar, boards)
        places = scores.lowest(waste, count)
        best = (self._guesses.words[place] for place in places if waste[place] < np.inf)
        useful = [
            guess
            for guess in best
            if any(self._outcomes(board, guess) != [(1, board)] for board in boards)
        ]
        return useful or [boards[0].words[0]]

    def _bar_unfamiliar(self, waste: Chances, familiar: int, boards: tuple[Board, ...]) -> None:
        numbers = self._guesses.numbers
        likeliest = [numbers[board.words[0]] for board in boards if board.words[0] in numbers]
        kept = waste[likeliest]
        waste[familiar:] = np.inf
        waste[likeliest] = kept

    def _prospects_of(self, board: Board) -> Prospects:
        words, weights = board.words[:BOARD_ROWS], board.weights[:BOARD_ROWS]
        rivals = scores.count_rivals(self._guesses.table(words, self._guesses.everything))
        bits = scores.weighted_sum(scores.looked_up(rivals, ADDED_BITS), weights) / BIT
        misses = scores.weighted_sum(np.minimum(rivals, 1), weights)
        wins, whole = np.zeros(len(bits), np.float32), sum(board.weights)
        for word, weight in zip(*board, strict=True):
            if word in self._guesses.numbers:
                wins[self._guesses.numbers[word]] = weight / whole
        return Prospects(
            wins, *((each / sum(weights)).astype(np.float32) for each in (bits, misses))
        )


def boards_planner(model: Model, boards: Sequence[Board]) -> BoardsPlanner:
    length, guesses = len(model.answers[0]), model.guesses
    if not model.is_everyday:
        return _planner(guesses, length, None)
    if all(board.words[0] in model.weights for board in boards):
        # An unfamiliar word that is no answer would never be played, and scoring it takes time.
        answers = filter(model.weights.__contains__, guesses[model.familiar :])
        guesses = (*guesses[: model.familiar], *answers)
    return _planner(guesses, length, model.familiar)


@functools.lru_cache(2)
def _planner(guesses: Words, length: int, familiar: int | None) -> BoardsPlanner:
    return BoardsPlanner(shared_guesses(guesses, length), familiar)


def board_of(candidates: Iterable[str], model: Model) -> Board:
    words = tuple(filter(set(candidates).__contains__, model.answers))
    return Board(words, tuple(model.weights[word] for word in words))


def _known_answer(boards: Sequence[Board]) -> str | None:
    """It has to be played some time, and the sooner it is, the sooner it tells about the others."""
    return next((board.words[0] for board in boards if len(board.words) == 1), None)


def _outcomes(board: Board, guess: str) -> list[tuple[float, Board | None]]:
    """The chance of each pattern, and the board that it leaves, unless that is won."""
    groups: dict[str, list[tuple[str, int]]] = {}
    for word, weight in zip(*board, strict=True):
        groups.setdefault(feedback(guess, word), []).append((word, weight))
    left = {
        pattern: Board(tuple(word for word, _ in group), tuple(weight for _, weight in group))
        for pattern, group in groups.items()
    }
    return [
        (sum(later.weights) / sum(board.weights), None if is_win(pattern) else later)
        for pattern, later in left.items()
    ]
