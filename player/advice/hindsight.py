"""Forgetting a game's own answer, for its review.

A tree that was updated after a game knows that its answer has been used, and so thinks it unlikely.
The player could not know that, so the review gives such words the weights that they had before.
"""

import datetime
from typing import Any

from player.advice.limits import Reweighed
from player.treefile.tree import Tree
from player.words.lists import shipped_words
from player.words.weights import model_weights, shipped_history


def _history(tree: Tree) -> dict[str, Any]:
    return (tree.header.options.history if tree.weights else None) or {}


def _shipped_past(tree: Tree) -> tuple[str, ...]:
    return shipped_words("past-answers") if tree.lists.is_wordle else ()


def latest_days(tree: Tree) -> list[dict[str, Any]]:
    """The last days that a tree knows, each with its `date`, its `word`, and that word's earlier `weight`."""
    return list(_history(tree).get("latest", ()))


def past_answers(tree: Tree) -> frozenset[str]:
    history = _history(tree)
    return frozenset(history.get("words", _shipped_past(tree)) if history else ())


def learned_answers(tree: Tree) -> frozenset[str]:
    """The past answers that an update brought. They are too recent to come back as a repeat."""
    return past_answers(tree).difference(_shipped_past(tree))


def day_of(tree: Tree, answer: str) -> datetime.date | None:
    """The day on which a word was the answer, if that is among the tree's latest."""
    dates = [day["date"] for day in latest_days(tree) if day["word"] == answer]
    return datetime.date.fromisoformat(max(dates)) if dates else None


def earlier_weights(tree: Tree, answer: str, date: datetime.date | None) -> Reweighed:
    """The weights to put back for a game. Without its date, a recent answer tells which day it was."""
    if answer not in past_answers(tree):
        return ()
    own_day, until = day_of(tree, answer), _history(tree).get("until")
    date = date or own_day
    since = [day for day in latest_days(tree) if date and day["date"] >= date.isoformat()]
    weights = {day["word"]: day["weight"] for day in since}
    is_known = date.isoformat() <= until if date and until else answer in learned_answers(tree)
    if is_known and not own_day:
        others = [day for day in shipped_history() if day.answer != answer]
        unused = model_weights(tree.given_lists, others if tree.lists.is_wordle else ())
        weights[answer] = unused[answer]
    return tuple(weights.items())
