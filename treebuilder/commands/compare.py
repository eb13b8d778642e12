from argparse import Namespace
from pathlib import Path

from player.catalog import load_tree, shipped_trees
from player.commands.console import Parser, say
from player.commands.tables import print_rows
from player.words.lists import GAMES, shipped_lists
from player.words.wordfile import read_words
from treebuilder.commands.options import (
    TREES_HELP,
    add_format,
    add_work_options,
)
from treebuilder.reports.compare import compare, with_unaltered
from treebuilder.running.logs import start_logging

EXAMPLES = (
    "wordle-builder compare entropy minimax optimal",
    "wordle-builder compare daily optimal --words nyt --format markdown",
)


def add_arguments(parser: Parser) -> None:
    parser.add_argument("trees", nargs="*", metavar="TREE", help=TREES_HELP)
    common = parser.add_mutually_exclusive_group()
    common.add_argument("--words", choices=GAMES, help="score every tree on this list")
    common.add_argument(
        "--answers", type=Path, metavar="FILE", help="score every tree on these words"
    )
    parser.add_argument(
        "--plots", type=Path, metavar="FOLDER", help="also draw charts (needs the extra `plots`)"
    )
    add_format(parser)
    add_work_options(parser)


def run(arguments: Namespace) -> None:
    start_logging(arguments.quiet, arguments.verbose)
    if arguments.plots:  # an optional extra: fail before the work
        from treebuilder.reports.charts import draw_charts
    trees = [load_tree(name) for name in arguments.trees or shipped_trees()]
    common = None
    if arguments.words or arguments.answers:
        common = (
            shipped_lists(arguments.words).answers
            if arguments.words
            else read_words(arguments.answers, None, say, trees[0].alphabet.tiling)
        )
    sections = compare(with_unaltered(trees, arguments.jobs), common)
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
            "Trees on different lists are ranked apart; --words or --answers scores all on one list."
        )
