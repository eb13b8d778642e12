import datetime
import logging
from argparse import Namespace
from pathlib import Path

from player.commands.console import Parser, add_column_option
from player.errors import InputError, WordleError
from player.files import update_folder, write_atomically
from player.game.days import yesterday
from player.game.notation import counted, listing
from player.readers.textfile import read_text
from player.treefile.catalog import DAILY_TREES, DEFAULT_TREE, load_tree, updated_path
from player.words.weights import Day
from treebuilder.commands.fetching import fetch_missing
from treebuilder.commands.options import add_work_options
from treebuilder.commands.rebuilding import rebuild, updated_recipe
from treebuilder.inputs import server
from treebuilder.inputs.added import MOST_DAYS_NAMED, allowed_word, read_added
from treebuilder.inputs.past import (
    HISTORY_FILE,
    PastAnswers,
    locked_folder,
    read_past,
    write_past,
)
from treebuilder.running.logs import start_logging

# These run as tests, so none may fetch anything.
EXAMPLES = (
    "wordle-builder update --add 2025-10-01 emoji --no-build",
    "wordle-builder update --reset",
)
OPENER_FILE = "opener.txt"

log = logging.getLogger(__name__)


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "--source", metavar="URL", help=f"{{date}} is the day (default: {server.DEFAULT_SOURCE})"
    )
    parser.add_argument(
        "--until",
        type=datetime.date.fromisoformat,
        metavar="YYYY-MM-DD",
        help="the last day to fetch (default, and at the latest: yesterday)",
    )
    parser.add_argument(
        "--add",
        nargs="+",
        action="extend",
        default=[],
        metavar="[DATE] WORD|FILE",
        help="past answers of your own; nothing is then fetched, unless --source is given",
    )
    add_column_option(parser)
    parser.add_argument("--opener", metavar="WORD", help="your favourite, which is remembered")
    parser.add_argument(
        "--new-only", action="store_true", help="do not fetch the dates of the shipped answers"
    )
    parser.add_argument("--no-build", action="store_true", help="leave the trees as they are")
    parser.add_argument(
        "--reset",
        action="store_true",
        help="go back to the shipped trees, and forget --opener; the history stays",
    )
    add_work_options(parser)


def run(arguments: Namespace) -> None:
    start_logging(arguments.quiet, arguments.verbose)
    if arguments.reset:
        if arguments.source or arguments.until or arguments.add or arguments.opener:
            raise InputError("--reset goes alone")
        _reset()
        return
    if arguments.source is not None:
        server.check_source(arguments.source)
    source = arguments.source or (None if arguments.add else server.DEFAULT_SOURCE)
    lists = load_tree(DEFAULT_TREE).lists
    added = read_added(arguments.add, lists, arguments.column)
    opener = None if arguments.opener is None else allowed_word(arguments.opener, lists, "--opener")

    with locked_folder(update_folder()) as folder:
        past = read_past(folder / HISTORY_FILE)
        if opener:
            write_atomically(folder / OPENER_FILE, f"{opener}\n".encode())
        if added:
            _add(added, past, folder / HISTORY_FILE)
        problem = source and fetch_missing(
            source, _last_day(arguments.until), past, folder, lists, arguments.new_only
        )
        if arguments.no_build:
            log.warning("the hints have not changed yet: for that, run this without --no-build")
        else:
            for name in DAILY_TREES:
                _rebuild(name, past, folder / OPENER_FILE, arguments.jobs)
    if problem:
        raise WordleError(
            f"{problem}. What was fetched is kept: run this again later, or give answers with --add"
        )


def _reset() -> None:
    with locked_folder(update_folder()) as folder:
        for path in (*map(updated_path, DAILY_TREES), folder / OPENER_FILE):
            path.unlink(missing_ok=True)
    log.info("the player now uses the shipped trees")


def _add(days: list[Day], past: PastAnswers, path: Path) -> None:
    """A day given again replaces the one that was there, so that a mistake can be mended."""
    earlier = [day for day in days if not day.date or day.date <= datetime.date.today()]
    if len(earlier) < len(days):
        log.warning("left out %s still to come", counted(len(days) - len(earlier), "day"))
    held = set(past.days)
    replaced = {str(date) for date, word in earlier if date and past.dated.get(date, word) != word}
    for day in earlier:
        past.add(*day)
    write_past(path, past)
    log.info("added %s to %s", counted(len(set(past.days) - held), "answer"), path)
    if replaced:
        log.warning("replaced the answer of %s", listing(sorted(replaced), MOST_DAYS_NAMED, ", "))


def _last_day(until: datetime.date | None) -> datetime.date:
    last = min(until or datetime.date.max, yesterday())
    if until and until > last:
        log.warning("stopping at yesterday, %s, so that no game is spoilt", last)
    return last


def _rebuild(name: str, past: PastAnswers, opener_file: Path, jobs: int | None) -> None:
    shipped, path = load_tree(name), updated_path(name)
    opener = shipped.opener
    if opener_file.exists():
        opener = allowed_word(read_text(opener_file), shipped.lists, str(opener_file))
    elif not (past.days or path.exists()):
        return  # it would be the shipped tree again
    rebuild(updated_recipe(shipped, past, opener), path, jobs, opener_file.exists())
