"""Strategies that judge a guess by its letters. docs/strategies.md credits their authors."""

import functools

import numpy as np

from treebuilder.kernels.heuristics import (
    add_distinct_letters,
    add_every_letter,
    count_sharing_a_place,
)
from treebuilder.kernels.state import Array
from treebuilder.puzzle.puzzle import Position, Puzzle, earlier_copies, padded
from treebuilder.strategies.groups import entropy

VOWELS = "aeiouy"
# How common each letter is in English words, as a multiple of q.
ENGLISH_WEIGHTS = {
    "a": 43.31, "b": 10.56, "c": 23.13, "d": 17.25, "e": 56.88, "f": 9.24, "g": 12.59,
    "h": 15.31, "i": 38.45, "j": 1.001, "k": 5.61, "l": 27.98, "m": 15.36, "n": 33.92,
    "o": 36.51, "p": 16.14, "q": 1.0, "r": 38.64, "s": 29.23, "t": 35.43, "u": 18.51,
    "v": 5.13, "w": 6.57, "x": 1.48, "y": 9.06, "z": 1.39,
}  # fmt: skip


def frequency(puzzle: Puzzle, position: Position, pool: Array) -> Array:
    """Letters that many candidates have in the same place; a repeat costs a fifth of the sum."""
    return _every_letter(puzzle, pool, _place_counts(puzzle, position), after_repeat=0.8)


def hybrid(puzzle: Puzzle, position: Position, pool: Array) -> Array:
    """Entropy early in the game, shading into frequency."""
    share = max(0.7 - 0.1 * len(position.turns), 0.1)
    return share * _scaled(entropy(puzzle, position, pool)) + (1 - share) * _scaled(
        frequency(puzzle, position, pool)
    )


def letter_count(puzzle: Puzzle, position: Position, pool: Array) -> Array:
    """Distinct letters that many candidates contain."""
    return _distinct_letters(puzzle, pool, _word_counts(puzzle, position))


def letter_gain(puzzle: Puzzle, position: Position, pool: Array) -> Array:
    """Untried letters whose count among the candidates is near half the size of the pool."""
    counts = _word_counts(puzzle, position)
    found = _flags(puzzle, _letters_shown(position, "G") | _letters_shown(position, "Y"))
    skipped = _flags(puzzle, _letters_shown(position, "B")) | (counts == 0)
    gain = (1 - abs(0.5 - counts / len(pool))) * np.where(found, 0.2, 1.0) * ~skipped
    values = np.tile(gain, (puzzle.length, 1))
    for place, letter in _greens(position).items():
        values[place, puzzle.alphabet.index(letter)] = 0
    return _distinct_letters(puzzle, pool, values)


def knows_enough_letters(position: Position) -> bool:
    """When letter-gain stops probing and guesses only candidates."""
    return (
        len(position.candidates) <= 6
        and len(_greens(position)) + len(_letters_shown(position, "Y")) >= 3
    )


def always(_position: Position) -> bool:
    """When the strategies that never probe guess only candidates."""
    return True


def greedy(puzzle: Puzzle, _position: Position, pool: Array) -> Array:
    """A fixed score for each word: common letters, a repeated one at half weight."""
    return np.asarray(_fixed_scores(puzzle)[pool])


def half_split(puzzle: Puzzle, position: Position, pool: Array) -> Array:
    """A green for as near half of the candidates as can be."""
    if len(position.candidates) == 2:
        return np.isin(pool, position.candidates).astype(float)
    letters = np.zeros((puzzle.length, padded(len(pool))), np.uint32)
    letters[:, : len(pool)] = puzzle.spellings.take(pool, axis=0).T
    counts = np.empty(letters.shape[1], np.uint32)
    count_sharing_a_place(letters, puzzle.spellings[position.candidates], counts)
    return np.asarray(-abs(2.0 * counts[: len(pool)] - len(position.candidates)))


def vowel_bias(puzzle: Puzzle, position: Position, pool: Array) -> Array:
    """Likely letters in the places not yet green, and a bonus for vowels until one is green."""
    greens = _greens(position)
    values = _place_counts(puzzle, position) / len(position.candidates)
    values[list(greens)] = 0
    scores = _every_letter(puzzle, pool, values, after_repeat=1.0)
    if set(greens.values()).isdisjoint(VOWELS):
        scores += _distinct_letters(puzzle, pool, _flags(puzzle, set(VOWELS)) / puzzle.length)
    return scores


@functools.lru_cache(maxsize=1)
def _fixed_scores(puzzle: Puzzle) -> Array:
    spellings = puzzle.spellings
    if set(puzzle.alphabet).issubset(ENGLISH_WEIGHTS):
        weights = np.array([ENGLISH_WEIGHTS[letter] for letter in puzzle.alphabet])
    else:
        weights = 100 * np.bincount(spellings.ravel()) / spellings.size
    is_repeated = (spellings[:, :, None] == spellings[:, None, :]).sum(axis=2) > 1
    return np.asarray((weights[spellings] * np.where(is_repeated, 0.5, 1.0)).sum(axis=1))


def _place_counts(puzzle: Puzzle, position: Position) -> Array:
    """[place, letter] -> the candidates that have the letter there."""
    columns = puzzle.spellings[position.candidates].T
    return np.array(
        [np.bincount(column, minlength=len(puzzle.alphabet)) for column in columns], float
    )


def _word_counts(puzzle: Puzzle, position: Position) -> Array:
    """[letter] -> the candidates that contain it."""
    spellings = puzzle.spellings[position.candidates]
    return np.bincount(spellings[earlier_copies(spellings) == 0], minlength=len(puzzle.alphabet))


def _every_letter(puzzle: Puzzle, pool: Array, values: Array, after_repeat: float) -> Array:
    """Each guess's sum of values[place, letter], scaled by `after_repeat` at each repeated letter."""
    scores = np.empty(len(pool))
    add_every_letter(puzzle.spellings.take(pool, axis=0), values, after_repeat, scores)
    return scores


def _distinct_letters(puzzle: Puzzle, pool: Array, values: Array) -> Array:
    """Each guess's sum of values[letter] or values[place, letter], counting a letter only once."""
    scores = np.empty(len(pool))
    by_place = values * np.ones((puzzle.length, 1))
    add_distinct_letters(puzzle.spellings.take(pool, axis=0), by_place, scores)
    return scores


def _scaled(scores: Array) -> Array:
    """
    >>> _scaled(np.array([2.0, 3.0, 6.0])).tolist()
    [0.0, 0.25, 1.0]
    """
    spread = np.ptp(scores)
    return np.asarray((scores - scores.min()) / spread) if spread > 1e-9 else np.zeros(len(scores))


def _flags(puzzle: Puzzle, letters: set[str]) -> Array:
    """[letter] -> whether it is one of these."""
    return np.array([letter in letters for letter in puzzle.alphabet])


def _greens(position: Position) -> dict[int, str]:
    """The letter of each place that has been green."""
    return {
        place: guess[place]
        for guess, pattern in position.turns
        for place, colour in enumerate(pattern)
        if colour == "G"
    }


def _letters_shown(position: Position, wanted: str) -> set[str]:
    """The letters that have had the wanted colour in any turn."""
    return {
        letter
        for guess, pattern in position.turns
        for letter, colour in zip(guess, pattern, strict=True)
        if colour == wanted
    }
