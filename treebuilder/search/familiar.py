"""Where a tree of familiar words must play another, to find every word in time.

The tree is searched with the familiar words alone. That loses a few obscure answers, which a second
search with every word can save. Its help comes as late as possible, where the fewest games see it.
"""

import numpy as np

from treebuilder.puzzle.measures import entropy, group_sizes
from treebuilder.puzzle.puzzle import Position
from treebuilder.search.searcher import Searcher

RIVALS = 150  # other familiar guesses are tried before an unfamiliar one is played


def keeping_the_guarantee(searcher: Searcher, position: Position, depth: int, guess: int) -> int:
    """The searcher's own guess, unless it would lose a word that another guess saves."""
    rescuer = searcher.rescuer
    if not rescuer:
        return guess
    if (
        searcher.can_finish(position, depth, guess)
        or rescuer.can_finish(position, depth, guess)
        or not rescuer.can_finish(position, depth)
    ):
        return guess
    for rival in _familiar_rivals(searcher, position):
        if rescuer.can_finish(position, depth, rival):
            return rival
    return rescuer.best_guess(position, rescuer.goal_at(position, depth))


def _familiar_rivals(searcher: Searcher, position: Position) -> list[int]:
    """The familiar guesses that split the words best, in order of how quick they look."""
    puzzle, weights = searcher.puzzle, searcher.weights[position.candidates]
    pool = puzzle.pool(position)
    pool = pool[searcher.is_playable[pool]]
    safest = pool[np.argsort(-entropy(puzzle, position, pool).round(9), kind="stable")[:RIVALS]]
    # The fewer pairs of games that share a group, the sooner the likely words are found.
    groups = group_sizes(puzzle, position.candidates, safest, weights).astype(np.int64)
    return list(safest[np.argsort((groups * groups).sum(axis=1), kind="stable")].tolist())
