"""What a shared grid gives away: its colours without their words."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from player.advice.constants import LIKELIEST_SHOWN
from player.advice.model import model_for
from player.game.rules import feedback
from player.treefile.tree import Tree


class Reading(NamedTuple):
    """One row of a grid, for a known answer."""

    pattern: str
    guesses: int  # how many allowed words show it
    likeliest: list[str]  # the most familiar of them, but never an offensive one


def grid_reader(tree: Tree, answer: str) -> Callable[[str], Reading]:
    """Every word is scored against the answer once, for the patterns of any number of grids."""
    shown = {word: feedback(word, answer) for word in (*tree.lists.allowed, answer)}
    known = dict.fromkeys([answer, *model_for(tree, widened=True).guesses])

    def reading(pattern: str) -> Reading:
        likeliest = [word for word in known if shown[word] == pattern][:LIKELIEST_SHOWN]
        count = sum(colours == pattern for colours in shown.values())
        return Reading(pattern, count, list(map(tree.alphabet.spelt, likeliest)))

    return reading


def showing(answers: Iterable[str], patterns: Iterable[str], guesses: Sequence[str]) -> list[str]:
    """The answers for which each pattern is shown by some guess."""
    from player.advice.guesses import Guesses  # this loads numpy

    scorer = Guesses(guesses, len(guesses[0]))
    codes = {
        sum("BYG".index(colour) * 3**place for place, colour in enumerate(pattern))
        for pattern in patterns
    }
    return [word for word in answers if all(code in scorer.patterns(word) for code in codes)]
