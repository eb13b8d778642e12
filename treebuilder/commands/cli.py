"""The `wordle-builder` command line. Each command's work is in treebuilder/commands/."""

import datetime
import gc
import multiprocessing
import os
import sys
from pathlib import Path
from typing import Any

from player.commands.console import INTERRUPTED, Parser, ShowVersion, add_command, positive, run
from player.commands.tables import FORMATS
from player.words.lists import GAMES
from treebuilder.commands.options import (
    add_game_options,
    add_search_options,
    add_tree_options,
    add_work_options,
    depth_limit,
)
from treebuilder.inputs.recipe import SEARCHES

TREES_HELP = "tree files or names"


def main() -> None:
    # Start-up is a third of a short search: numpy needs no threads, and importing makes no garbage.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(500_000)
    parser = make_parser()
    if method := os.environ.get("WORDLE_TREES_START_METHOD"):
        if method not in multiprocessing.get_all_start_methods():
            parser.error(f"WORDLE_TREES_START_METHOD={method} is not a start method here")
        multiprocessing.set_start_method(method)
    status = run(parser, sys.argv[1:])
    if status == INTERRUPTED:
        os._exit(status)  # a normal exit would wait for the thread that is still searching
    gc.freeze()
    sys.exit(status)


def make_parser() -> Parser:
    parser = Parser(
        prog="wordle-builder",
        description="Builds, checks and compares Wordle guess trees.",
        epilog="examples:\n  wordle-builder build --strategy entropy --out entropy.json\n",
    )
    parser.add_argument("--version", action=ShowVersion, nargs=0, help="print the version")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for add in (_build, _verify, _openers, _compare, _review, _backtest, _export, _import, _make):
        add(commands)
    return parser


def _add_destination(parser: Parser) -> None:
    destination = parser.add_mutually_exclusive_group(required=True)
    destination.add_argument("--out", type=Path, metavar="FILE", help="where to write the tree")
    destination.add_argument(
        "--save", metavar="NAME", help="keep it for `wordle-player --tree NAME`"
    )


def _add_format(parser: Parser) -> None:
    parser.add_argument("--format", choices=FORMATS, default="table", help="default: table")
    parser.add_argument(
        "--json", dest="format", action="store_const", const="json", help="--format json"
    )


def _build(commands: Any) -> None:
    parser = add_command(
        commands,
        "treebuilder.commands.build",
        "build a tree, verify it and write it",
        "wordle-builder build --strategy entropy --opener salet --out entropy.json",
        "wordle-builder build --strategy optimal --mode hard --opener crane --save crane",
        "wordle-builder build --strategy optimal --from crane:BBBBB --out position.json",
    )
    _add_destination(parser)
    add_tree_options(parser)
    add_work_options(parser)


def _verify(commands: Any) -> None:
    summary = "replay every answer, and hold each tree to what it records"
    parser = add_command(
        commands, "treebuilder.commands.verify", summary, "wordle-builder verify optimal daily"
    )
    parser.add_argument("trees", nargs="+", metavar="TREE", help=TREES_HELP)
    parser.add_argument(
        "--max-depth", type=depth_limit, metavar="N", help="also fail if any word takes more"
    )
    _add_format(parser)


def _openers(commands: Any) -> None:
    parser = add_command(
        commands,
        "treebuilder.commands.openers",
        "rank openers by their exact total; with no words given, all of them",
        "wordle-builder openers salet crane slate",
        "wordle-builder openers --from crane:BBBBB --top 3 --format csv",
    )
    parser.add_argument("openers", nargs="*", metavar="WORD", help="the openers to rank")
    parser.add_argument("--list", type=Path, metavar="FILE", help="a file of openers to rank")
    parser.add_argument(
        "--shortlist", type=positive, metavar="N", help="rank the N most promising openers"
    )
    parser.add_argument(
        "--top", type=positive, metavar="N", help="only the best N, proving that no other belongs"
    )
    parser.add_argument(
        "--below", type=positive, metavar="TOTAL", help="only openers with a smaller total"
    )
    parser.add_argument("--strategy", choices=SEARCHES, default="optimal", help="default: optimal")
    parser.add_argument(
        "--checkpoint", type=Path, metavar="FILE", help="default: in the cache, until finished"
    )
    parser.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")
    _add_format(parser)
    add_game_options(parser)
    add_search_options(parser)
    add_work_options(parser)


def _compare(commands: Any) -> None:
    parser = add_command(
        commands,
        "treebuilder.commands.compare",
        "compare trees; by default, the shipped ones",
        "wordle-builder compare entropy minimax optimal",
        "wordle-builder compare daily optimal --words nyt --format markdown",
    )
    parser.add_argument("trees", nargs="*", metavar="TREE", help=TREES_HELP)
    common = parser.add_mutually_exclusive_group()
    common.add_argument("--words", choices=GAMES, help="score every tree on this list")
    common.add_argument(
        "--answers", type=Path, metavar="FILE", help="score every tree on these words"
    )
    parser.add_argument(
        "--plots", type=Path, metavar="FOLDER", help="also draw charts (needs the extra `plots`)"
    )
    _add_format(parser)
    add_work_options(parser)


def _review(commands: Any) -> None:
    parser = add_command(
        commands,
        "treebuilder.commands.review",
        "grade each guess of a game for skill and luck",
        "wordle-builder review crane moist dumpy --answer bumpy",
    )
    parser.add_argument("played", nargs="+", metavar="GUESS", help="a word, or GUESS:PATTERN")
    parser.add_argument("--answer", metavar="WORD", help="default: the last guess")
    _add_format(parser)
    add_game_options(parser, with_turns=False)
    add_work_options(parser)


def _backtest(commands: Any) -> None:
    parser = add_command(
        commands,
        "treebuilder.commands.backtest",
        "play trees over a dated history of answers",
        "printf '2026-01-01 cigar\\n2026-01-02 emoji\\n' > days.txt",
        "wordle-builder backtest daily optimal --history days.txt",
    )
    parser.add_argument("trees", nargs="*", metavar="TREE", help=f"{TREES_HELP} (default: daily)")
    parser.add_argument(
        "--history", type=Path, required=True, metavar="FILE", help="a date and a word on each line"
    )
    parser.add_argument(
        "--since",
        type=datetime.date.fromisoformat,
        metavar="YYYY-MM-DD",
        help="the first day to play",
    )
    parser.add_argument(
        "--rebuild-every",
        type=positive,
        metavar="N",
        help="days between builds from the days before",
    )
    parser.add_argument("--days", action="store_true", help="a row for each day, not a summary")
    _add_format(parser)
    add_work_options(parser)


def _export(commands: Any) -> None:
    parser = add_command(
        commands,
        "treebuilder.commands.export",
        "print a tree in another solver's format, or for Graphviz",
        "wordle-builder export optimal --format paths > optimal.txt",
        "wordle-builder export optimal --format dot --depth 2 > optimal.dot",
    )
    parser.add_argument("tree", metavar="TREE", help="a tree file or name")
    parser.add_argument("--format", choices=("paths", "selby", "olson", "dot"), required=True)
    parser.add_argument(
        "--depth", type=positive, metavar="N", help="for dot: draw N guesses deep (default: 2)"
    )


def _import(commands: Any) -> None:
    parser = add_command(
        commands,
        "treebuilder.commands.import_",
        "verify a tree in the paths, selby or olson format, and write it as ours",
        "wordle-builder export optimal --format selby > theirs.tree",
        "wordle-builder import theirs.tree --out ours.json",
    )
    parser.add_argument("file", type=Path, metavar="FILE")
    _add_destination(parser)
    add_game_options(parser)


def _make(commands: Any) -> None:
    parser = add_command(
        commands,
        "treebuilder.commands.make",
        "build the trees of a manifest that are out of date, and verify all (`make trees`)",
        "echo 'mine = \"--strategy minimax --opener raise\"' > manifest.toml",
        "wordle-builder make manifest.toml",
    )
    parser.add_argument(
        "manifest", type=Path, metavar="MANIFEST", help='lines of NAME = "build options"'
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="only these trees")
    parser.add_argument("--force", action="store_true", help="rebuild even what is up to date")
    add_work_options(parser)
