"""Where a tree of familiar words must play another, to find every word in time.

The tree is searched with the familiar words alone. That loses a few obscure answers, which a second
search with every word can save. Its help comes as late as possible, where the fewest games see it.
"""

import dataclasses

import numpy as np

from treebuilder.puzzle.measures import entropy, group_sizes
from treebuilder.puzzle.puzzle import Position
from treebuilder.search.searcher import Searcher

RIVALS = 150  # other familiar guesses are tried before an unfamiliar one is played


def keeping_the_guarantee(searcher: Searcher, position: Position, depth: int, guess: int) -> int:
    """The searcher's own guess, unless it would lose a promised word that another guess saves."""
    rescuer = searcher.rescuer
    if not rescuer:
        return guess
    promised = _promised(searcher, position)
    if (
        not len(promised.candidates)
        or searcher.can_finish(promised, depth, guess)
        or rescuer.can_finish(promised, depth, guess)
        or not rescuer.can_finish(promised, depth)
    ):
        return guess
    for rival in _familiar_rivals(searcher, position, promised):
        if rescuer.can_finish(promised, depth, rival):
            return rival
    return rescuer.best_guess(position, rescuer.goal_at(position, depth))


def _familiar_rivals(searcher: Searcher, position: Position, promised: Position) -> list[int]:
    """The familiar guesses that split the promised words best, in order of how quick they look."""
    puzzle, weights = searcher.puzzle, searcher.weights[position.candidates]
    pool = puzzle.pool(position)
    pool = pool[searcher.is_playable[pool]]
    safest = pool[np.argsort(-entropy(puzzle, promised, pool).round(9), kind="stable")[:RIVALS]]
    # The fewer pairs of games that share a group, the sooner the likely words are found.
    groups = group_sizes(puzzle, position.candidates, safest, weights).astype(np.int64)
    return list(safest[np.argsort((groups * groups).sum(axis=1), kind="stable")].tolist())


def _promised(searcher: Searcher, position: Position) -> Position:
    """Every word is promised, unless the mode can save only the protected ones."""
    protected, words = searcher.recipe.protected, searcher.puzzle.words
    if not protected:
        return position
    is_promised = [words[number] in protected for number in position.candidates]
    return dataclasses.replace(position, candidates=position.candidates[is_promised])
