import dataclasses
from argparse import Namespace

from player.commands.console import Parser, say
from player.commands.played import add_played_arguments, played_game
from player.commands.tables import print_rows, spelt_rows
from player.treefile.catalog import load_tree
from player.words.lists import Lists, make_lists, shipped_lists
from treebuilder.commands.options import (
    add_format,
    add_game_options,
    add_work_options,
    recipe_from,
)
from treebuilder.running.logs import start_logging

EXAMPLES = ("wordle-builder review crane moist dumpy --answer bumpy",)
LEGEND = """expected: guesses from this one on, with the best play after it
cost: how many more that is than after the best guess
luck: 0 to 99, where 50 is even"""


def add_arguments(parser: Parser) -> None:
    add_played_arguments(parser)
    add_format(parser)
    add_game_options(parser, with_turns=False)
    add_work_options(parser)


def run(arguments: Namespace) -> None:
    start_logging(arguments.quiet, arguments.verbose)
    like = load_tree(arguments.like) if arguments.like else None
    weighted = like if like and like.weights else None
    recipe = recipe_from(
        arguments, "daily" if weighted and weighted.strategy == "daily" else "optimal"
    )
    turns, answer = played_game(arguments, recipe.lists, recipe.mode)
    played = [guess for guess, _ in turns]

    # Loading numba is slow, so bad input is refused first.
    from treebuilder.reports.review import review

    may_switch = not (arguments.words or arguments.answers or arguments.like)
    lists = _lists_holding(recipe.lists, played, answer, may_switch)
    # An answer that had to be added is as unlikely as any.
    weights = recipe.weights and {answer: min(recipe.weights.values()), **recipe.weights}
    recipe = dataclasses.replace(recipe, lists=lists, weights=weights)
    grades = review(recipe, played, answer, arguments.jobs, weighted)
    print_rows(spelt_rows(grades, lists.alphabet, "guess", "best"), arguments.format)
    if arguments.format == "table":
        say(LEGEND)


def _lists_holding(lists: Lists, played: list[str], answer: str, may_switch: bool) -> Lists:
    """Today's game accepts guesses, and sets answers, that the original lists lack."""
    if may_switch and not set(played).issubset(lists.guesses):
        lists = shipped_lists("nyt")
    if answer not in lists.answers:
        say(
            f"{lists.alphabet.spelt(answer)} is not on the list of answers, so it is added for this review"
        )
    return make_lists([*lists.answers, answer], [*lists.guesses, *played])._replace(
        tiled=lists.tiled
    )
