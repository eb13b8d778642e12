"""What familiar words cost, and how well the model of the answer foresees real days."""

import functools
import math
import statistics
from argparse import Namespace
from collections.abc import Callable

from benchmarks.measure import report
from player import load_tree
from player.commands.console import say
from player.readers.history import read_history
from player.readers.reading import Wanted
from player.treefile.tree import games, summary
from player.words.lists import shipped_lists
from player.words.vocabulary import familiar_words
from player.words.weights import FIRST_REPEAT, Day, Weights, model_weights
from treebuilder.inputs.recipe import recipe_of
from treebuilder.reports.backtest import days_before


def everyday(_options: Namespace) -> None:
    for name, plain_name in (("everyday", "daily"), ("everyday-hard", "daily-hard")):
        extra = summary(load_tree(name))["expected"] - summary(load_tree(plain_name))["expected"]
        report(f"`{plain_name}`", _figures(plain_name))
        report(f"`{name}`", _figures(name), f"{extra:+.3f} guesses")


def _figures(name: str) -> str:
    tree = load_tree(name)
    weights, over = tree.weights or {}, tree.header.over
    odd = sum(
        weights[game[-1][0]]
        for game in games(tree.root)
        if not familiar_words().issuperset(guess for guess, _ in game[:-1])
    )
    whole = sum(weights.values())
    likely = recipe_of(tree).played_for
    return (
        f"{summary(tree)['expected']:.3f} guesses; an unfamiliar word in {odd / whole:.2%} of games; "
        f"over six on {len(over):,} words, {sum(weights[word] for word in over) / whole:.2%} "
        f"of the weight"
        + f" and {len(likely.intersection(over))} of the {len(likely):,} likely words"
        * bool(likely)
    )


def model(options: Namespace) -> None:
    """The `bits` of a backtest, without the trees that it would build for every day."""
    if not options.days:
        report("The model of the answer", "not measured", "it needs --days FILE")
        return
    lists = shipped_lists("all")
    days = read_history(options.days, lists, Wanted(say), need_dates=True)
    history = sorted((date, word) for date, word in days if date)
    tested = [(date, word) for date, word in history if date >= FIRST_REPEAT]

    def undated(days: list[Day]) -> list[Day]:
        return [Day(None, word) for _, word in days]

    shipped = model_weights(lists)
    at_first = model_weights(lists, days_before(FIRST_REPEAT, history, lists))
    knowledge: dict[str, Callable[[list[Day]], Weights]] = {
        "the shipped answers": lambda _: shipped,
        f"the days before {FIRST_REPEAT}": lambda _: at_first,
        "each day before, undated": lambda before: model_weights(lists, undated(before)),
        "each day before": functools.partial(model_weights, lists),
    }
    for known, weights_after in knowledge.items():
        bits = statistics.fmean(
            _bits(weights_after(days_before(date, history, lists)), word) for date, word in tested
        )
        report(f"{len(tested)} days from {FIRST_REPEAT}, knowing {known}", f"{bits:.2f} bits a day")


def _bits(weights: Weights, answer: str) -> float:
    return math.log2(sum(weights.values()) / weights[answer])
