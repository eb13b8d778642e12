"""What follows from a guess, whether a tree holds the rest of the game or the planner works it out."""

import operator
from collections.abc import Mapping
from typing import NamedTuple, TypedDict

from player.treefile.tree import Node, branches, can_win
from player.words.lists import Words


class Option(NamedTuple):
    """A guess, if the hints are followed after it."""

    guess: str
    expected: float  # guesses from this one on
    risk: float | None  # the chance of going over the limit; None if it is not yet worked out
    can_win: bool


class Better(TypedDict):
    """A familiar word that was clearly better than the one played. Its figures are as in `Grade`."""

    guess: str
    saves: float  # guesses, on average
    risk: float | None
    chance: float
    groups: int


class Grade(NamedTuple):
    """One turn of a review."""

    turn: int
    guess: str
    pattern: str
    before: int  # the answers that were possible
    after: int
    best: str  # the hint, or the guess itself if that was as good
    expected: float
    cost: float  # how many more guesses that is than after the best one
    luck: int  # the percentage of answers that would have left more words, ties counting half
    risked_the_win: bool  # whether the hint was safer by enough to matter
    skill: int  # up to 99, for a guess as good as the hint
    risk: float | None  # of losing after this guess, as in `Option`
    hint_risk: float | None
    chance: float  # that the guess had of being the answer
    used_before: bool  # whether it is a past answer, which makes that chance small
    likely: int  # how many of the answers were likely, as in a nudge; all, if they were few
    groups: int  # into how many the guess splits those
    better: Better | None


class Outlook(NamedTuple):
    option: Option
    at_risk: Words | None  # the words behind the risk
    steps: int = 0  # of planning, for a planned hint. The page's planner must take just as many


def depths(node: Node) -> dict[str, int]:
    """How many guesses each answer takes from a node."""
    found: dict[str, int] = {}
    level, depth = [node], 1
    while level:
        found |= {node["guess"]: depth for node in level if can_win(node)}
        inner = (node for node in level if "next" in node)  # most are leaves, and a cold hint waits
        level = [child for node in inner for child in branches(node).values()]
        depth += 1
    return found


def subtree_outlook(node: Node, guesses_left: int, weights: Mapping[str, int] | None) -> Outlook:
    taken = depths(node)
    weight = (weights or {}).get
    each = [weight(word, 1) for word in taken]
    late = tuple(word for word, depth in taken.items() if depth > guesses_left)
    expected = sum(map(operator.mul, each, taken.values())) / sum(each)
    risk = sum(weight(word, 1) for word in late) / sum(each)
    return Outlook(Option(node["guess"], expected, risk, can_win(node)), late)
