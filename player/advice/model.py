"""What the planner believes about a tree's game: which words can be the answer, and how likely each is."""

import functools
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from player.advice.limits import NO_LIMITS, Limits
from player.treefile.tree import Tree
from player.words.lists import Lists, Words
from player.words.vocabulary import familiarity, known_words
from player.words.weights import (
    HardModeWords,
    Weights,
    avoided_words,
    hard_mode_words,
    model_weights,
    stakes_of,
)


class Model(NamedTuple):
    mode: str
    attempts: int
    answers: Words  # likeliest first, and avoided words last
    guesses: Words  # those that may be suggested, most familiar first
    familiar: int  # how many of the first guesses most people know
    weights: Weights
    stakes: Weights  # what it costs to lose each answer
    likely: frozenset[str]  # the words that hard mode plays for; none in normal mode
    real: frozenset[str]  # the original and past answers among them
    avoided: frozenset[str]  # suggested only when nothing else can be the answer
    is_everyday: bool  # whether the hints keep to the familiar words: see choice.py

    def weight(self, words: Iterable[str]) -> int:
        return sum(map(self.weights.__getitem__, words))


@functools.lru_cache(8)
def model_for(tree: Tree, widened: bool, limits: Limits = NO_LIMITS) -> Model:
    """The model is `widened` to every allowed word once no answer on the tree's list fits."""
    if limits.reweighed:
        model = model_for(tree, widened, limits._replace(reweighed=()))
        return model if widened else _reweighed(model, dict(limits.reweighed))
    lists = tree.lists
    if widened:
        lists = lists._replace(answers=lists.allowed, guesses=lists.allowed)
        weights = model_weights(lists) if lists.is_wordle else dict.fromkeys(lists.answers, 1)
    else:
        weights = tree.weights or dict.fromkeys(lists.answers, 1)
    avoided = limits.avoided | avoided_words(lists, tree.header.options.history)
    familiar = known_words(lists, tree.likely, tree.frequent)
    ordered = _most_familiar_first(lists, weights, familiar)
    words = limits.fitting(ordered, ())
    answers = _in_order((word for word in words if word in weights), weights, avoided)
    guesses = tuple(word for word in words if word not in avoided)
    likely, real = words_played_for(tree)
    real = real.intersection(weights) - avoided
    return Model(
        tree.mode,
        tree.attempts,
        answers,
        guesses,
        len(familiar.intersection(guesses)),
        weights,
        stakes_of(weights, real),
        likely.intersection(weights) - avoided,
        real,
        avoided,
        limits.familiar or bool(tree.header.options.familiar),
    )


def words_played_for(tree: Tree) -> HardModeWords:
    options = tree.header.options
    frequent = tree.frequent if options.familiar else ()
    return hard_mode_words(tree.mode, tree.lists, tree.likely, options.history, frequent)


def _in_order(answers: Iterable[str], weights: Weights, avoided: frozenset[str]) -> Words:
    return tuple(sorted(answers, key=lambda word: 1 if word in avoided else -weights[word]))


def _reweighed(model: Model, changes: Weights) -> Model:
    weights = {**model.weights, **changes}
    answers = _in_order(model.answers, weights, model.avoided)
    return model._replace(answers=answers, weights=weights, stakes=stakes_of(weights, model.real))


def _most_familiar_first(lists: Lists, weights: Weights, familiar: frozenset[str]) -> list[str]:
    if lists.is_wordle:
        return sorted(lists.guesses, key=familiarity().__getitem__)
    # Large sets are judged by their first words, so equal ones are shuffled, always the same way.
    return sorted(
        lists.guesses,
        key=lambda word: (word not in familiar, -weights.get(word, 0), zlib.crc32(word.encode())),
    )
