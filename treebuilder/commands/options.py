"""The options that several commands share, and how they become a recipe."""

import argparse
import math
import re
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from player.treefile.catalog import load_tree, path_to_save
from player.commands.console import Parser, positive, say
from player.commands.reading import Reading, add_list_options, reading_from
from player.commands.tables import FORMATS
from player.commands.tiling import add_tiling_options, tiling_from
from player.errors import InputError
from player.files import check_not_an_input, check_writable
from player.game.notation import parse_turn
from player.game.rules import MODES, USUAL_ATTEMPTS
from player.treefile.shape import MAX_DEPTH
from player.treefile.tree import Tree
from player.words.lists import GAMES, Lists, shipped_lists
from treebuilder.inputs.recipe import (
    DEFAULT_MEMORY,
    Recipe,
    with_history,
    with_model_weights,
)
from treebuilder.inputs.request import parse_opening
from treebuilder.strategies.registry import APPLIES_TO, NAMES

TREES_HELP = "tree files or names"
MEMORY_UNITS = {"k": 1 << 10, "m": 1 << 20, "g": 1 << 30, "t": 1 << 40}


def depth_limit(text: str) -> int | None:
    if text.lower() == "none":
        return None
    if positive(text) > MAX_DEPTH:
        raise argparse.ArgumentTypeError(f"the limit is {MAX_DEPTH}")
    return int(text)


def memory_size(text: str) -> int:
    """Megabytes, or a number with a unit: 512M, 2GB.

    >>> memory_size("1.5k"), memory_size("2") == memory_size("2 MiB")
    (1536, True)
    """
    match = re.fullmatch(r"(\d{1,9}(?:\.\d+)?) *(?:([kmgt])i?b?)?", text.lower())
    if (
        not match
        or not 0 < (size := float(match[1]) * MEMORY_UNITS[match[2] or "m"]) <= MEMORY_UNITS["t"]
    ):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size of up to 1T, such as 512M or 2G")
    return int(size)


def seconds(text: str) -> float:
    if not (math.isfinite(float(text)) and 0 < float(text) < 10**9):
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive number of seconds")
    return float(text)


def add_game_options(parser: Parser, with_turns: bool = True) -> None:
    group = parser.add_argument_group("the game")
    lists = group.add_mutually_exclusive_group()
    lists.add_argument(
        "--words",
        choices=GAMES,
        help="original: 2,315 answers, 12,972 guesses (default); nyt: 2,309 and 14,855; all: 14,855 of each",
    )
    lists.add_argument("--answers", type=Path, metavar="FILE", help="your own answers")
    lists.add_argument(
        "--like",
        metavar="TREE",
        help="the lists, mode and depth limit of another tree; its weights too, unless optimal is built like daily",
    )
    group.add_argument(
        "--guesses", type=Path, metavar="FILE", help="guesses allowed besides your own answers"
    )
    mode = group.add_mutually_exclusive_group()
    mode.add_argument("--mode", choices=MODES, help="default: normal")
    mode.add_argument("--hard", dest="mode", action="store_const", const="hard", help="--mode hard")
    group.add_argument(
        "--max-depth",
        type=depth_limit,
        default=argparse.SUPPRESS,
        metavar="N|none",
        help="guesses in the whole game (default: 6)",
    )
    add_list_options(parser)
    add_tiling_options(parser)
    if with_turns:
        group.add_argument(
            "--from",
            dest="turns",
            nargs="+",
            action="extend",
            metavar="GUESS:PATTERN",
            help="turns already played",
        )


def add_search_options(parser: Parser) -> argparse._ArgumentGroup:
    group = parser.add_argument_group("the search")
    group.add_argument(
        "--beam",
        type=positive,
        metavar="K",
        help="try only K guesses in large sets: quicker, no proof",
    )
    group.add_argument(
        "--memory", type=memory_size, metavar="SIZE", help="cap on all memos together (default: 1G)"
    )
    group.add_argument(
        "--familiar",
        action="store_true",
        default=None,
        help="daily: keep to words that people know, unless the guarantee needs another",
    )
    group.add_argument(
        "--exact",
        action="store_true",
        default=None,
        help="daily: try every guess, as optimal does: slow, but a proof",
    )
    group.add_argument(
        "--most-within",
        type=positive,
        metavar="N",
        help="optimal: win the most games within N guesses, and then take the least total",
    )
    weights = group.add_mutually_exclusive_group()
    weights.add_argument(
        "--history",
        type=Path,
        metavar="FILE",
        help="daily: past answers, in place of the shipped ones",
    )
    weights.add_argument(
        "--weights",
        type=Path,
        metavar="FILE",
        help="a word and its weight on each line; words outside the game are skipped",
    )
    return group


def add_tree_options(parser: Parser) -> None:
    """All that decides a tree: the options of `build` and of a manifest."""
    parser.add_argument(
        "--strategy", required=True, choices=NAMES, metavar="NAME", help=", ".join(NAMES)
    )
    parser.add_argument(
        "--opener", metavar="WORD[,WORD...]", help="default: the strategy finds its own"
    )
    parser.add_argument(
        "--candidates",
        choices=("answers", "all"),
        help="what a heuristic believes can be the answer",
    )
    parser.add_argument(
        "--ties", choices=("candidates", "alphabetical"), help="how a heuristic breaks ties"
    )
    add_game_options(parser)
    search = add_search_options(parser)
    search.add_argument(
        "--time-limit",
        type=seconds,
        metavar="S",
        help="after S seconds a search ends with its best tree so far, and a heuristic gives up",
    )


def add_work_options(parser: Parser) -> None:
    group = parser.add_argument_group("the work")
    group.add_argument(
        "--jobs", type=positive, metavar="N", help="processes to use (default: all cores)"
    )
    group.add_argument("--quiet", action="store_true", help="no progress")
    group.add_argument("--verbose", action="store_true", help="log what each process does")


def add_destination(parser: Parser) -> None:
    destination = parser.add_mutually_exclusive_group(required=True)
    destination.add_argument("--out", type=Path, metavar="FILE", help="where to write the tree")
    destination.add_argument(
        "--save", metavar="NAME", help="keep it for `wordle-player --tree NAME`"
    )


def add_format(parser: Parser) -> None:
    parser.add_argument("--format", choices=FORMATS, default="table", help="default: table")
    parser.add_argument(
        "--json", dest="format", action="store_const", const="json", help="--format json"
    )


def take_back_operands(arguments: Namespace, is_operand: Callable[[str], bool]) -> list[str]:
    """`--from` takes all that follows it. Remove from its end, and return, what is not a row."""
    rows, operands = arguments.turns or [], list[str]()
    while len(rows) > 1 and is_operand(rows[-1]):
        operands.insert(0, rows.pop())
    return operands


def input_files(arguments: Namespace) -> list[Path]:
    options = ("file", "answers", "guesses", "history", "weights")
    return [path.absolute() for name in options if (path := getattr(arguments, name, None))]


def destination(arguments: Namespace) -> Path:
    path: Path = arguments.out or path_to_save(arguments.save)
    check_not_an_input(path, input_files(arguments))
    check_writable(path)
    return path


def recipe_from(arguments: Namespace, strategy: str, default_lists: Lists | None = None) -> Recipe:
    reading = reading_from(arguments)
    recipe = read_recipe(arguments, reading, strategy, default_lists)
    reading.check_all_used()
    return recipe


def read_recipe(
    arguments: Namespace, reading: Reading, strategy: str, default_lists: Lists | None = None
) -> Recipe:
    """For a command that has more files to read."""
    given = {name: value for name, value in vars(arguments).items() if value is not None}
    for option, strategies in APPLIES_TO.items():
        if option in given and strategy not in strategies:
            raise InputError(
                f"--{option.replace('_', '-')} does not apply to the {strategy} strategy"
            )
    like = load_tree(given["like"]) if "like" in given else None
    lists = _lists(arguments, reading, like.lists if like else default_lists, strategy)
    length, alphabet = lists.length, lists.alphabet
    opener = given["opener"].split(",") if "opener" in given else []
    recipe = Recipe(
        strategy,
        lists,
        opener=tuple(word for text in opener for word in parse_opening(text, length, alphabet)),
        turns=tuple(parse_turn(turn, length, alphabet) for turn in given.get("turns", ())),
        mode=given.get("mode", like.mode if like else "normal"),
        max_depth=getattr(arguments, "max_depth", like.max_depth if like else USUAL_ATTEMPTS),
        candidates=given.get("candidates", "answers"),
        ties=given.get("ties", "candidates"),
        familiar="familiar" in given,
        most_within=given.get("most_within"),
        exact="exact" in given,
        beam=given.get("beam"),
        time_limit=given.get("time_limit"),
        memory=given.get("memory", DEFAULT_MEMORY),
    )
    if path := given.get("weights"):
        from treebuilder.inputs.scaling import with_given_weights
        from treebuilder.inputs.weightfile import read_weights  # most commands never need these

        lists = like.given_lists if like and recipe.is_daily else lists
        values = read_weights(path, lists, reading.of("weights"))
        return with_given_weights(recipe, lists, values, str(path), say)
    if recipe.is_daily:
        return _daily(recipe, arguments, reading, like)
    if strategy == "optimal" and like and like.strategy != "daily":
        return replace(recipe, weights=like.weights)
    return recipe


def _lists(arguments: Namespace, reading: Reading, default: Lists | None, strategy: str) -> Lists:
    tiling = tiling_from(arguments)
    if arguments.answers:
        return reading.lists(arguments.answers, arguments.guesses, tiling)
    if arguments.guesses:
        raise InputError("--guesses needs --answers FILE")
    return default or shipped_lists(
        arguments.words or ("all" if strategy == "daily" else "original")
    )


def _daily(recipe: Recipe, arguments: Namespace, reading: Reading, like: Tree | None) -> Recipe:
    """Another tree's answers and weights as they are, or else a weight for every allowed word."""
    if like and like.weights and not getattr(arguments, "history", None):
        return replace(
            recipe, weights=like.weights, history=like.header.options.history, likely=like.likely
        )
    # Imported here, as date parsing is slow to load.
    from treebuilder.inputs.history import read_history

    lists = like.given_lists if like else recipe.lists
    if not arguments.history:
        return with_model_weights(recipe, lists)
    days = read_history(arguments.history, lists, reading.of("history"))
    dates = [day.date for day in days if day.date]
    until = max(dates) if dates and len(dates) == len(days) else None
    return with_history(recipe, lists, days, until)
