import dataclasses
from argparse import Namespace

from player.commands.console import Parser, say
from player.commands.tables import print_rows
from player.errors import InputError
from player.game.notation import parse_turn, parse_word
from player.game.rules import Turn, feedback
from player.words.checks import check_guess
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
luck: 0 to 100, where 50 is even"""


def add_arguments(parser: Parser) -> None:
    parser.add_argument("played", nargs="+", metavar="GUESS", help="a word, or GUESS:PATTERN")
    parser.add_argument("--answer", metavar="WORD", help="default: the last guess")
    add_format(parser)
    add_game_options(parser, with_turns=False)
    add_work_options(parser)


def run(arguments: Namespace) -> None:
    start_logging(arguments.quiet, arguments.verbose)
    recipe = recipe_from(arguments, "optimal")
    length, alphabet = recipe.lists.length, recipe.lists.alphabet
    rows = [
        parse_turn(row, length, alphabet)
        if row[length:].startswith(":")
        else (parse_word(row, length, alphabet), None)
        for text in arguments.played
        for row in text.split(",")
    ]
    played = [guess for guess, _ in rows]
    answer = parse_word(arguments.answer, length, alphabet) if arguments.answer else played[-1]
    check_guess(recipe.lists, "normal", [], answer)
    if answer in played[:-1]:
        raise InputError(f"the game was already won with {answer}")
    turns: list[Turn] = []
    for guess, pattern in rows:
        check_guess(recipe.lists, recipe.mode, turns, guess)
        turns.append((guess, feedback(guess, answer)))
        if pattern not in (None, turns[-1][1]):
            raise InputError(f"{guess}:{pattern} does not fit {answer}; check it, or give --answer")

    # Loading numba is slow, so bad input is refused first.
    from treebuilder.reports.review import review

    lists = _lists_holding(
        recipe.lists,
        played,
        answer,
        may_switch=not (arguments.words or arguments.answers or arguments.like),
    )
    grades = review(dataclasses.replace(recipe, lists=lists), played, answer, arguments.jobs)
    print_rows(grades, arguments.format)
    if arguments.format == "table":
        say(LEGEND)


def _lists_holding(lists: Lists, played: list[str], answer: str, may_switch: bool) -> Lists:
    """Today's game accepts guesses, and sets answers, that the original lists lack."""
    if may_switch and not set(played).issubset(lists.guesses):
        lists = shipped_lists("nyt")
    if answer not in lists.answers:
        say(f"{answer} is not on the list of answers, so it is added for this review")
    return make_lists([*lists.answers, answer], [*lists.guesses, *played])
