import datetime
from argparse import Namespace
from pathlib import Path

from player.commands.console import Parser, add_column_option, positive, say
from player.commands.tables import print_rows, spelt_rows
from player.errors import InputError
from player.game.days import last_day_over_everywhere
from player.game.notation import counted
from player.readers.history import read_history
from player.readers.reading import Reading
from player.treefile.catalog import DEFAULT_TREE, load_tree
from player.words.lists import Lists
from treebuilder.commands.options import (
    TREES_HELP,
    add_format,
    add_work_options,
)
from treebuilder.reports.backtest import Result, play_days, play_rebuilding, summarise
from treebuilder.running.logs import start_logging

EXAMPLES = (
    "printf '2026-01-01 cigar\\n2026-01-02 emoji\\n' > days.txt",
    "wordle-builder backtest daily optimal --history days.txt",
)


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "trees", nargs="*", metavar="TREE", help=f"{TREES_HELP} (default: {DEFAULT_TREE})"
    )
    parser.add_argument(
        "--history", type=Path, required=True, metavar="FILE", help="a date and a word on each line"
    )
    add_column_option(parser)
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
    add_format(parser)
    add_work_options(parser)


def run(arguments: Namespace) -> None:
    start_logging(arguments.quiet, arguments.verbose)
    trees = [load_tree(name) for name in arguments.trees or [DEFAULT_TREE]]
    if late := [tree.name for tree in trees if tree.start]:
        raise InputError(f"{late[0]} starts in mid-game, so it cannot play whole days")
    rebuilt = [
        tree
        for tree in trees
        if arguments.rebuild_every and tree.header.options.history is not None
    ]
    if arguments.rebuild_every and not rebuilt:
        raise InputError(
            "--rebuild-every needs a daily tree built without --weights: no other uses a history"
        )
    if len({(str(tree.alphabet), tree.alphabet.tiling) for tree in trees}) > 1 and any(
        tree.lists.tiled for tree in trees
    ):
        raise InputError("trees whose tiles differ must be tested one at a time")
    allowed = tuple(sorted({word for tree in trees for word in tree.lists.allowed}))
    lists = Lists(allowed, allowed, trees[0].lists.tiled)
    reading = Reading(say, ["history"], arguments.column)
    days = read_history(arguments.history, lists, reading.of("history"), need_dates=True)
    if not days:
        raise InputError(f"{arguments.history}: no days found")
    reading.check_all_used()
    history = sorted({(day.date, day.answer) for day in days if day.date})
    if unfinished := [day for day in history if day[0] > last_day_over_everywhere()]:
        history = history[: -len(unfinished)]
        say(f"left out {counted(len(unfinished), 'day')} not yet over in every time zone")
    if not history:
        raise InputError(f"{arguments.history}: none of its days is over")
    since = arguments.since or history[0][0]
    if since > history[-1][0]:
        raise InputError(f"{arguments.history} has no days from {since} on")

    results: list[Result] = []
    for tree in trees:
        if tree in rebuilt:
            results += play_rebuilding(
                tree, history, since, arguments.rebuild_every, arguments.jobs
            )
        else:
            results += play_days(tree.name, tree, [day for day in history if day[0] >= since])
    rows = [result._asdict() for result in results] if arguments.days else summarise(results)
    if arguments.format == "table" and not arguments.days:
        for row in rows:
            del row["words_not_found"]  # too long for a column
        for name in dict.fromkeys(result.tree for result in results if not result.guesses):
            missing = (day.answer for day in results if day.tree == name and not day.guesses)
            say(f"not in {name}: {trees[0].alphabet.spelt(' '.join(missing))}")
    print_rows(
        spelt_rows(rows, trees[0].alphabet, "answer") if arguments.days else rows, arguments.format
    )
