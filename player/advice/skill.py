"""How far a guess falls short. The twin is page/advice/skill.js.

It is marked down only by a *rival*: a word that the player could have thought of, and only as far as
that beats it both by the hints' odds and by even odds (see likely.py).
"""

import math
from typing import NamedTuple

from player.advice.constants import (
    CHEAP_PLAN,
    HALVING_COST,
    HALVING_RISK,
    NEARLY_AS_GOOD,
    SAFE_ENOUGH,
)
from player.advice.ignored import slips
from player.advice.likely import Field
from player.advice.outlook import Option
from player.advice.standing import Standing
from player.game.figures import rounded


class Edge(NamedTuple):
    """What another word has over the one played."""

    option: Option
    saves: float  # guesses, on average
    kept: float  # how much of the other word's chance to win the one played keeps

    @property
    def is_safer(self) -> bool:
        return bool(self.kept < SAFE_ENOUGH)

    @property
    def is_clear(self) -> bool:
        return self.is_safer or self.saves >= NEARLY_AS_GOOD

    @property
    def merit(self) -> float:
        """Of the word played: 1 if it is as good, a quarter for a wasted turn, and near 0 for a win thrown away."""
        return math.pow(0.5, self.saves / HALVING_COST + (1 - self.kept) / HALVING_RISK)


def edge_of(other: Option, played: Option, standing: Standing) -> Edge:
    """On the last turn only winning counts, and speed that is bought with risk is no edge."""
    saves = rounded(max(0, played.expected - other.expected), 4)
    counts = standing.guesses_left != 1 and _kept(played, other) >= SAFE_ENOUGH
    return Edge(other, saves if counts else 0.0, _kept(other, played))


def _kept(other: Option, played: Option) -> float:
    """While the risks are not worked out, all."""
    if other.risk is None or played.risk is None or played.risk <= other.risk:
        return 1
    return (1 - played.risk) / (1 - other.risk)


def strongest_rival(standing: Standing, left: Field, hint: Edge, played: Option) -> Edge:
    """Of rivals that are nearly as strong, the one that wastes the fewest tiles sets the best example."""
    is_cheap = len(left.weights) <= CHEAP_PLAN
    # A likely word that was played is one that the player knows.
    known = {played.guess: max(left.even.values())} if played.guess in left.likely else {}
    even = standing.with_weights({**left.even, **known}) if is_cheap else standing
    words = [hint.option.guess]
    if is_cheap:
        words += [*even.familiar_guesses(), (left.familiar or left.likely)[0]]
    elif not standing.is_familiar(hint.option.guess):
        words += standing.familiar_guesses()
    words = [
        word
        for word in dict.fromkeys(words)
        if standing.is_familiar(word) or (word in left.weights and not left.familiar)
    ]
    options = {option.guess: option for option in standing.options(1, words)}
    edges = [edge_of(options[word], played, standing) for word in words]
    if even is not standing:
        evenly_played, *others = even.planned([played.guess, *words])
        even_edges = [edge_of(other, evenly_played, standing) for other in others]
        edges = list(map(_lesser, edges, even_edges))

    strongest = min(edges, key=lambda edge: edge.merit, default=Edge(played, 0.0, 1))
    near = strongest.merit / Edge(played, NEARLY_AS_GOOD, 1).merit
    close = [edge for edge in edges if edge.is_clear and edge.merit <= near]
    return min(
        close,
        key=lambda edge: (len(slips(edge.option.guess, standing.turns)), edge.merit),
        default=strongest,
    )


def _lesser(edge: Edge, even: Edge) -> Edge:
    return Edge(edge.option, min(edge.saves, even.saves), max(edge.kept, even.kept))
