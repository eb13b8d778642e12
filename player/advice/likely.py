"""The words that are left, as a player sees them. The twin is page/advice/likely.js.

The hints' odds know which answers are used up, and which of two words is the more frequent. A player
does not, and so advice is also held to *even odds*, in which each familiar, likely word is as probable as any.
"""

import functools
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from player.advice.constants import TRAP_WORDS
from player.advice.standing import Standing
from player.treefile.tree import Tree
from player.words.weights import Weights, avoided_words, hard_mode_words


class Field(NamedTuple):
    """The candidates of a position, likeliest first."""

    weights: Weights
    even: Weights
    likely: list[str]
    familiar: list[str]  # of the likely ones


def field(weights: Weights, likely: Collection[str], known: Collection[str]) -> Field:
    """Where nobody would think of any, all words count as likely, and alike.

    >>> field({"bumpy": 8, "jumpy": 1, "pumpy": 1}, ["bumpy", "jumpy"], ["bumpy", "jumpy"]).even
    {'bumpy': 8, 'jumpy': 8, 'pumpy': 1}
    """
    familiar = [word for word in weights if word in likely and word in known]
    even = {**weights, **dict.fromkeys(familiar or weights, max(weights.values()))}
    return Field(weights, even, [w for w in weights if w in likely or not familiar], familiar)


def field_of(standing: Standing) -> Field:
    tree, weights = standing.tree, standing.weights
    # A review may have put earlier weights back, which the tree's own order does not know.
    ordered = {w: weights[w] for w in sorted(standing.chances(), key=lambda w: -weights[w])}
    likely = likely_answers(tree, standing.limits.avoided)
    return field(ordered, likely, tree.known_words)


@functools.lru_cache(8)
def likely_answers(tree: Tree, avoided: frozenset[str]) -> frozenset[str]:
    """Those that hard mode plays for. A tree without a history has its familiar words, or else all."""
    lists, history = tree.lists, tree.header.options.history
    words = hard_mode_words("hard", lists, tree.likely, history, tree.frequent).likely
    if not words:
        words = tree.known_words if tree.weights else frozenset(lists.answers)
    return words.intersection(lists.answers) - avoided - avoided_words(lists, history)


def chance_of(words: Iterable[str], weights: Weights) -> float:
    return sum(weights.get(word, 0) for word in words) / sum(weights.values())


def shared_shape(words: Sequence[str]) -> str:
    """What enough words have in common, if that is all but a letter or two: a trap. Otherwise nothing.

    >>> shared_shape(["power", "mover", "joker"]), shared_shape(["power", "mover", "cider"])
    ('_o_er', '')
    """
    shape = "".join(tiles[0] if len(set(tiles)) == 1 else "_" for tiles in zip(*words, strict=True))
    blanks = shape.count("_")
    return shape if len(words) >= TRAP_WORDS and blanks <= 2 and 2 * blanks < len(shape) else ""


def families(words: Sequence[str]) -> list[list[str]]:
    """The traps among some words that differ in just one place.

    >>> families(["bat", "cat", "cot", "hat"])
    [['bat', 'cat', 'hat']]
    """
    found: dict[str, list[str]] = {}
    for word in words:
        for place in range(len(word)):
            found.setdefault(f"{word[:place]}_{word[place + 1 :]}", []).append(word)
    return [family for family in found.values() if len(family) >= TRAP_WORDS]
