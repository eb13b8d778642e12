"""Which openers to try first, or at all."""

import dataclasses
from collections import defaultdict

import numpy as np

from treebuilder.inputs.recipe import Recipe
from treebuilder.puzzle.measures import entropy, most_parts
from treebuilder.puzzle.prepare import puzzle_for, search_weights
from treebuilder.puzzle.puzzle import Position

LIKELY_SHARE = 0.9  # of the weight: the words that hold it stand in for the weighted set
QUICK_SHARE = 0.05  # of a daily shortlist: openers chosen for speed alone


def shortlist(recipe: Recipe, count: int | None) -> list[str]:
    """The most promising openers, or all of them, best first."""
    puzzle, start = puzzle_for(recipe), likely_start(recipe)
    pool = puzzle.pool(start)
    if recipe.weights:
        scores = entropy(puzzle, start, pool).round(9)
    else:
        scores = most_parts(puzzle, start, pool) + np.isin(pool, start.candidates)
    ordered = [puzzle.words[guess] for guess in np.argsort(-scores, kind="stable")]
    quick = [word for word in ordered if word not in recipe.unplayable]
    if count is None or not recipe.is_daily:
        return quick[:count]
    # The guarantee is lost in families such as -ills, so most places go to words that spend all
    # but two of their letters on telling the largest family apart.
    letters = _largest_family(recipe.answers)
    safe = [word for word in quick if len(letters.intersection(word)) >= puzzle.length - 2]
    chosen = [*safe[: round(count * (1 - QUICK_SHARE))], *quick]
    return list(dict.fromkeys(chosen))[:count]


def likely_start(recipe: Recipe) -> Position:
    """The start, but with weights only its heaviest candidates, which stand in for them all."""
    puzzle = puzzle_for(recipe)
    candidates = puzzle.start.candidates
    if recipe.weights:
        running = np.cumsum(search_weights(recipe, puzzle.words[: len(candidates)]))
        candidates = candidates[: np.searchsorted(running, LIKELY_SHARE * running[-1]) + 1]
    return dataclasses.replace(puzzle.start, candidates=candidates)


def _largest_family(words: list[str]) -> set[str]:
    """The letters that vary in the largest set of words that differ in just one place."""
    families = defaultdict(set)
    for word in words:
        for place, letter in enumerate(word):
            families[word[:place], word[place + 1 :]].add(letter)
    return max(families.values(), key=len)
