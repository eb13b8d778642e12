from argparse import Namespace
from pathlib import Path

from player.catalog import load_tree
from player.commands.console import Parser, positive, say
from player.errors import InputError, NoSolutionError
from player.game.notation import parse_turn, parse_word
from player.game.rules import fitting
from player.words.checks import no_word_fits
from player.words.lists import GAMES, Lists, shipped_lists
from player.words.weights import likeliest_first
from player.words.wordfile import read_lists

EXAMPLES = ("wordle-player words w_rd_", "wordle-player words --words nyt bacon:YBBGB")
ANY_LETTER = "_?."


def add_arguments(parser: Parser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--words", choices=GAMES, help="a shipped list (default: all)")
    source.add_argument("--answers", type=Path, metavar="FILE", help="a list of your own")
    source.add_argument("--tree", metavar="NAME|FILE", help="a tree's answers")
    parser.add_argument(
        "--length", type=positive, metavar="N", help="take FILE's plain words of N letters"
    )
    parser.add_argument(
        "clues", nargs="*", metavar="TEMPLATE|GUESS:PATTERN", help="_ ? or . is any letter"
    )


def run(arguments: Namespace) -> None:
    tree = load_tree(arguments.tree) if arguments.tree else None
    lists = tree.lists if tree else _lists(arguments)
    length, alphabet = lists.length, lists.alphabet
    turns = [parse_turn(clue, length, alphabet) for clue in arguments.clues if ":" in clue]
    templates = [parse_word(clue, length, alphabet) for clue in arguments.clues if ":" not in clue]

    def matching(words: tuple[str, ...]) -> list[str]:
        return [
            word
            for word in fitting(words, turns)
            if all(_matches(word, template) for template in templates)
        ]

    if words := matching(lists.answers):
        print("\n".join(likeliest_first(words, lists, tree.weights if tree else None)))
    elif others := matching(lists.allowed):
        raise NoSolutionError(
            f"no answer on this list fits, but other allowed words do, such as {others[0]}"
        )
    else:
        raise NoSolutionError(
            "no word fits" if fitting(lists.allowed, turns) else no_word_fits(lists, turns)
        )


def _lists(arguments: Namespace) -> Lists:
    if arguments.answers:
        return read_lists(arguments.answers, None, arguments.length, say)
    if arguments.length:
        raise InputError("--length needs --answers FILE")
    return shipped_lists(arguments.words or "all")


def _matches(word: str, template: str) -> bool:
    return all(
        wanted in ANY_LETTER or wanted == letter
        for letter, wanted in zip(word, template, strict=True)
    )
