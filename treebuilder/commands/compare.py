from argparse import Namespace
from pathlib import Path

from player.commands.console import Parser, say
from player.commands.reading import add_list_options, reading_from
from player.commands.stats import add_one_player
from player.commands.tables import print_rows
from player.errors import InputError, TreeError
from player.readers.wordfile import read_words
from player.record.journal import journal_path
from player.record.people import People, holds_games, read_people
from player.treefile.catalog import load_tree, shipped_trees
from player.treefile.tree import Tree
from player.words.lists import GAMES, shipped_lists
from treebuilder.commands.options import (
    TREES_HELP,
    add_format,
    add_work_options,
)
from treebuilder.reports.compare import compare, with_people, with_unaltered
from treebuilder.running.logs import start_logging

EXAMPLES = (
    "wordle-builder compare entropy minimax optimal",
    "wordle-builder compare daily optimal --words nyt --format markdown",
    "echo 'Wordle 1,111 3/6' > chat.txt && wordle-builder compare optimal chat.txt",
)
JOURNAL = "journal"
BESIDE_PEOPLE = ("everyday", "daily", "optimal-nyt")  # if no tree is named


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "trees",
        nargs="*",
        metavar="TREE",
        help=f"{TREES_HELP}. For people: a chat's export, a journal's file, or `{JOURNAL}` for yours",
    )
    parser.add_argument(
        "--game", metavar="NAME", help="of the people (default: the one played most)"
    )
    add_one_player(parser)
    common = parser.add_mutually_exclusive_group()
    common.add_argument("--words", choices=GAMES, help="score every tree on this list")
    common.add_argument(
        "--answers", type=Path, metavar="FILE", help="score every tree on these words"
    )
    parser.add_argument(
        "--plots", type=Path, metavar="FOLDER", help="also draw charts (needs the extra `plots`)"
    )
    add_list_options(parser)
    add_format(parser)
    add_work_options(parser)


def run(arguments: Namespace) -> None:
    start_logging(arguments.quiet, arguments.verbose)
    if arguments.plots:  # an optional extra: fail before the work
        from treebuilder.reports.charts import draw_charts
    trees, people = _trees_and_people(arguments)
    common, reading = None, reading_from(arguments)
    if arguments.words or arguments.answers:
        common = (
            shipped_lists(arguments.words).answers
            if arguments.words
            else read_words(arguments.answers, reading.of("answers"), trees[0].alphabet.tiling)
        )
    elif people and all(tree.lists.is_wordle and not tree.start for tree in trees):
        common = shipped_lists(
            "nyt"
        ).answers  # people are never set the obscure words of a daily tree
    reading.check_all_used()
    sections = compare(with_unaltered(trees, arguments.jobs), common)
    if people:
        sections = with_people(sections, people)
    if arguments.format in ("csv", "json"):
        print_rows(
            [row | {"lists": title} for title, rows in sections.items() for row in rows],
            arguments.format,
        )
    for number, (title, rows) in enumerate(sections.items(), 1):
        if arguments.format in ("table", "markdown"):
            print_rows(rows, arguments.format, title)
        if arguments.plots:
            for path in draw_charts(
                rows, title, arguments.plots, f"-{number}" if len(sections) > 1 else ""
            ):
                say(f"wrote {path}")
    if len(sections) > 1:
        say(
            "Trees on different lists, or with weights, are ranked apart; --words or --answers scores all on one list."
        )


def _trees_and_people(arguments: Namespace) -> tuple[list[Tree], People | None]:
    """Whatever loads as a tree is one, be its name what it may."""
    trees, paths = [], []
    for name in arguments.trees:
        try:
            trees.append(load_tree(name))
        except TreeError:
            if name == JOURNAL and not journal_path().exists():
                raise InputError("your journal has no games yet") from None
            paths.append(journal_path() if name == JOURNAL else Path(name))
            if not holds_games(paths[-1]):
                raise
    people = read_people(paths, arguments.game, say, arguments.one_player) if paths else None
    return trees or list(map(load_tree, BESIDE_PEOPLE if people else shipped_trees())), people
