"""From a user's own numbers to the whole, positive weights that the search adds up."""

import bisect
import itertools
import math
import numbers
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from player.errors import InputError, Report
from player.game.notation import counted
from player.game.spelling import fold
from player.treefile.tree import MOST_WEIGHT
from player.words.lists import Lists, Words
from player.words.weights import SCALE
from treebuilder.inputs.recipe import Recipe, with_weights

FREQUENT_SHARE = 0.98  # of the weight: the heaviest words that hold it are familiar,
LEAST_FREQUENT = 0.1  # and so is this share of the words, however steep the weights are


def checked_weights(given: Mapping[str, float], lists: Lists) -> dict[str, float]:
    """A program's numbers. Spellings that make the same tiles are added up, as in a file."""
    if not hasattr(given, "items"):
        raise InputError("weights must be a file, or a mapping from words to numbers")
    allowed, spellings = frozenset(lists.guesses), dict[str, float]()
    alphabet = lists.alphabet  # which reads every guess
    for written, value in given.items():
        spelling = fold(str(written).strip(), alphabet.letters)
        if alphabet.read(spelling) not in allowed:
            raise InputError(f"weights: {str(written)[:40]!r} is not an allowed word")
        if not (isinstance(value, numbers.Real) and 0 <= value <= sys.float_info.max):
            raise InputError(f"weights: {written} needs a number that is 0 or more, not {value!r}")
        if spellings.setdefault(spelling, float(value)) != float(value):
            raise InputError(f"weights: {written} has two weights; keep only one")
    values = defaultdict[str, float](float)
    for spelling, value in spellings.items():
        values[alphabet.read(spelling)] += value
    if math.inf in values.values():
        raise InputError("weights: the spellings of a word add up to too large a number")
    return dict(values)


def with_given_weights(
    recipe: Recipe, lists: Lists, values: Mapping[str, float], source: str, tell: Report
) -> Recipe:
    """A daily tree weighs every allowed word, and an optimal one only its answers."""
    weights = scaled(values, lists.guesses, source)
    recipe = replace(recipe, frequent=() if lists.is_wordle else heaviest(weights))
    if recipe.is_daily:
        return with_weights(recipe, lists, weights, None)
    return replace(recipe, weights=_answer_weights(values, lists.answers, source, tell))


def heaviest(weights: Mapping[str, int]) -> Words:
    """The words that hold nearly all the weight, and any that tie with the last of them.

    >>> heaviest({"about": 900, "bumpy": 45, "dumpy": 45, "aahed": 10})
    ('about', 'bumpy', 'dumpy')
    """
    falling = sorted(weights.values(), reverse=True)
    last = bisect.bisect_left([*itertools.accumulate(falling)], FREQUENT_SHARE * sum(falling))
    least = falling[max(last, int(LEAST_FREQUENT * len(falling)))]
    return tuple(word for word, weight in weights.items() if weight >= least)


def scaled(values: Mapping[str, float], words: Sequence[str], source: str) -> dict[str, int]:
    """Weights in proportion that sum to about SCALE. A word left out, or given 0, weighs 1.

    >>> scaled({"bumpy": 0.3, "dumpy": 0.1}, ["bumpy", "dumpy", "jumpy"], "weights")
    {'bumpy': 75000000, 'dumpy': 25000000, 'jumpy': 1}
    """
    given = [values.get(word, 0) for word in words]
    if not (largest := max(given)):
        raise InputError(
            f"{source}: no {'answer' if any(values.values()) else 'word'} has a positive weight"
        )
    total = math.fsum(value / largest for value in given)
    return {
        word: max(1, round(value / largest / total * SCALE))
        for word, value in zip(words, given, strict=True)
    }


def _answer_weights(
    values: Mapping[str, float], answers: Sequence[str], source: str, tell: Report
) -> dict[str, int]:
    """The answers' numbers just as they are, if the search can take them so, and else scaled."""
    given = [values.get(word, 0) for word in answers]
    is_whole = all(value >= 1 and value % 1 == 0 for value in given) and sum(given) <= MOST_WEIGHT
    weights = dict(zip(answers, map(int, given), strict=True)) if is_whole else None
    if not weights:
        weights = scaled(values, answers, source)
        tell(f"{source}: the weights are scaled to whole numbers that sum to about {SCALE:,}")
    if unweighted := given.count(0):
        tell(f"{source}: {counted(unweighted, 'answer')} without a positive weight, now set to 1")
    if others := len(set(values).difference(answers)):
        tell(f"{source}: left out {counted(others, 'word')} that cannot be the answer")
    return weights
