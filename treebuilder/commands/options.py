"""The options that several commands share, and how they become a recipe."""

import argparse
import re
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

from player.commands.console import Parser, positive, say
from player.commands.reading import add_list_options, reading_from, suggest_tiling
from player.commands.tables import FORMATS
from player.commands.tiling import add_tiling_options, tiling_from
from player.errors import InputError
from player.files import check_writable
from player.game.rules import MODES
from player.outputs import TREE, check_replaceable
from player.readers.reading import Reading
from player.readers.wordfile import read_words
from player.treefile.catalog import load_tree, path_to_save
from player.treefile.tree import Tree
from player.words.lists import GAMES, Lists, shipped_lists
from treebuilder.choices import TIES, Choices, make_recipe, paired_lists
from treebuilder.inputs.recipe import (
    Recipe,
)
from treebuilder.strategies.registry import NAMES

TREES_HELP = "tree files or names"
MEMORY_UNITS = {"k": 1 << 10, "m": 1 << 20, "g": 1 << 30, "t": 1 << 40}


def depth_limit(text: str) -> int | None:
    return None if text.lower() == "none" else positive(text)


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
        help="daily: keep to words that people know, unless the guarantee needs another",
    )
    group.add_argument(
        "--exact",
        action="store_true",
        help="daily: try every guess, as optimal does: slow, but a proof",
    )
    group.add_argument(
        "--most-within",
        type=positive,
        metavar="N",
        help="optimal: win the most games within N guesses, and then take the least total",
    )
    group.add_argument(
        "--history",
        type=Path,
        metavar="FILE",
        help="daily: past answers, in place of the shipped ones",
    )
    group.add_argument(
        "--weights",
        type=Path,
        metavar="FILE",
        help="a word and its weight on each line; words outside the game are skipped",
    )
    group.add_argument(
        "--frequencies",
        metavar="LANGUAGE",
        help="weights and familiar words from wordfreq, for a code such as pt",
    )
    return group


def add_tree_options(parser: Parser) -> None:
    """All that decides a tree: the options of `build` and of a manifest."""
    parser.add_argument(
        "--strategy",
        choices=NAMES,
        metavar="NAME",
        help=f"{', '.join(NAMES)}; needed unless --frequencies implies daily",
    )
    parser.add_argument(
        "--opener", metavar="WORD[,WORD...]", help="default: the strategy finds its own"
    )
    parser.add_argument(
        "--candidates",
        choices=("answers", "all"),
        help="what a heuristic believes can be the answer",
    )
    parser.add_argument("--ties", choices=TIES, help="how a heuristic breaks ties")
    add_game_options(parser)
    search = add_search_options(parser)
    search.add_argument(
        "--time-limit",
        type=float,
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
    check_replaceable(path, TREE, input_files(arguments))
    check_writable(path)
    return path


def tree_recipe(arguments: Namespace) -> Recipe:
    """From the options of `add_tree_options`."""
    if arguments.strategy is None and arguments.frequencies is None:
        raise InputError(f"--strategy is required: choose from {', '.join(NAMES)}")
    return recipe_from(arguments, arguments.strategy or "daily")


def recipe_from(arguments: Namespace, strategy: str, default_lists: Lists | None = None) -> Recipe:
    reading = reading_from(arguments)
    recipe = read_recipe(arguments, reading, strategy, default_lists)
    reading.check_all_used()
    return recipe


def read_recipe(
    arguments: Namespace, reading: Reading, strategy: str, default_lists: Lists | None = None
) -> Recipe:
    """For a command that has more files to read."""
    like = load_tree(arguments.like) if getattr(arguments, "like", None) else None
    lists = _lists(arguments, reading, like.lists if like else default_lists, strategy)
    return make_recipe(_choices(arguments, strategy, like), lists, reading, say, _flag)


def _choices(arguments: Namespace, strategy: str, like: Tree | None) -> Choices:
    given: dict[str, Any] = {
        name: value
        for name, value in vars(arguments).items()
        if name in Choices._fields and (value is not None or name == "max_depth")
    }
    if like:
        given = {"mode": like.mode, "max_depth": like.max_depth} | given
    opener = given["opener"].split(",") if "opener" in given else []
    return Choices(**{**given, "strategy": strategy, "opener": opener, "like": like})


def _flag(choice: str) -> str:
    return f"--{choice.replace('_', '-')}"


def _lists(arguments: Namespace, reading: Reading, default: Lists | None, strategy: str) -> Lists:
    tiling, answers, guesses = tiling_from(arguments), arguments.answers, arguments.guesses
    if not answers:
        if guesses:
            raise InputError("--guesses needs --answers FILE")
        usual = "all" if strategy == "daily" else "original"
        return default or shipped_lists(arguments.words or usual)
    words = read_words(answers, reading.of("answers"), tiling)
    others = read_words(guesses, reading.of("guesses"), tiling) if guesses else words
    lists = paired_lists(words, others, tiling, (f"the words of {answers}", f"those of {guesses}"))
    suggest_tiling(answers, lists, tiling)
    return lists
