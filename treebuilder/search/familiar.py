"""Where a tree of familiar words must play another, to find every word in time.

The tree is searched with the familiar words alone. That loses a few obscure answers, which a second
search with every word can save. Its help comes as late as possible, where the fewest games see it.
"""

import dataclasses

from treebuilder.puzzle.puzzle import Position
from treebuilder.search.searcher import Searcher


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
    return rescuer.best_guess(position, rescuer.goal, depth)


def _promised(searcher: Searcher, position: Position) -> Position:
    """Every word is promised, unless the mode can save only the protected ones."""
    protected, words = searcher.recipe.protected, searcher.puzzle.words
    if not protected:
        return position
    is_promised = [words[number] in protected for number in position.candidates]
    return dataclasses.replace(position, candidates=position.candidates[is_promised])
