"""What follows from a guess, whether a tree holds the rest of the game or the planner works it out."""

import operator
from collections.abc import Mapping
from typing import NamedTuple

from player.treefile.tree import Node, branches, can_win
from player.words.lists import Words


class Option(NamedTuple):
    """A guess, if the hints are followed after it."""

    guess: str
    expected: float  # guesses from this one on
    risk: float | None  # the chance of going over the limit; None if it is not yet worked out
    can_win: bool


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
