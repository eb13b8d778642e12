"""Which openers to try first, or at all."""

import dataclasses
from collections import defaultdict

import numpy as np

from treebuilder.inputs.recipe import Recipe
from treebuilder.kernels.state import Array
from treebuilder.puzzle.measures import entropy, most_parts
from treebuilder.puzzle.prepare import puzzle_for, search_weights
from treebuilder.puzzle.puzzle import Position, Puzzle

LIKELY_SHARE = 0.9  # of the weight: the words that hold it stand in for the weighted set
QUICK_SHARE = 0.05  # of a daily shortlist: openers chosen for speed alone


def _guess_floors(puzzle: Puzzle, position: Position) -> Array:
    """For each guess of the pool, a lower bound on its total: see kernels/proof/bounds.py."""
    pool, candidates = puzzle.pool(position), position.candidates
    return np.asarray(
        3 * len(candidates) - most_parts(puzzle, position, pool) - np.isin(pool, candidates)
    )


def shortlist(recipe: Recipe, count: int | None) -> list[str]:
    """The most promising openers, or all of them, best first."""
    puzzle = puzzle_for(recipe)
    if not recipe.weights:
        order = np.argsort(_guess_floors(puzzle, puzzle.start), kind="stable")
        return [puzzle.words[guess] for guess in order[:count]]
    quick = [
        word
        for word in _by_entropy_of_likely_words(recipe, puzzle)
        if word not in recipe.unplayable
    ]
    if count is None or not recipe.is_daily:
        return quick[:count]
    # The guarantee is lost in families such as -ills, so most places go to words that spend all
    # but two of their letters on telling the largest family apart.
    letters = _largest_family(recipe.answers)
    safe = [word for word in quick if len(letters.intersection(word)) >= puzzle.length - 2]
    chosen = [*safe[: round(count * (1 - QUICK_SHARE))], *quick]
    return list(dict.fromkeys(chosen))[:count]


def _by_entropy_of_likely_words(recipe: Recipe, puzzle: Puzzle) -> list[str]:
    candidates = puzzle.start.candidates
    running = np.cumsum(search_weights(recipe, puzzle.words[: len(candidates)]))
    likely = candidates[: np.searchsorted(running, LIKELY_SHARE * running[-1]) + 1]
    scores = entropy(
        puzzle, dataclasses.replace(puzzle.start, candidates=likely), puzzle.pool(puzzle.start)
    )
    return [puzzle.words[guess] for guess in np.argsort(-scores.round(9), kind="stable")]


def _largest_family(words: list[str]) -> set[str]:
    """The letters that vary in the largest set of words that differ in just one place."""
    families = defaultdict(set)
    for word in words:
        for place, letter in enumerate(word):
            families[word[:place], word[place + 1 :]].add(letter)
    return max(families.values(), key=len)
