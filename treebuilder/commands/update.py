import contextlib
import dataclasses
import datetime
import logging
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from player.catalog import DEFAULT_TREE, UPDATED_NAMES, load_tree, updated_path
from player.commands.console import Parser, say
from player.errors import InputError, WordleError
from player.files import check_writable, update_folder, write_atomically
from player.game.notation import counted
from player.tree import Tree, read_tree
from player.words.lists import Lists
from player.words.textfile import read_text
from player.words.weights import FIRST_DAY, PAST_ANSWERS_UNTIL, Day, shipped_history
from treebuilder.commands.build import save
from treebuilder.commands.options import add_work_options
from treebuilder.inputs import server
from treebuilder.inputs.added import allowed_word, read_added
from treebuilder.inputs.journal import Journal, read_journal, write_journal
from treebuilder.inputs.recipe import Recipe, recipe_of, with_history
from treebuilder.running.logs import progress, start_logging
from treebuilder.verify import verify

# These run as tests, so none may fetch anything.
EXAMPLES = (
    "wordle-builder update --add 2025-10-01 emoji --no-build",
    "wordle-builder update --reset",
)
HISTORY_FILE = "history.txt"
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
    parser.add_argument("--opener", metavar="WORD", help="your favourite, which is remembered")
    parser.add_argument(
        "--new-only", action="store_true", help="do not fetch the dates of the shipped answers"
    )
    parser.add_argument("--no-build", action="store_true", help="leave the trees as they are")
    parser.add_argument(
        "--reset",
        action="store_true",
        help="go back to the shipped trees and openers; the history stays",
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
    added = read_added(arguments.add, lists)
    opener = None if arguments.opener is None else allowed_word(arguments.opener, lists, "--opener")

    with locked_folder(update_folder()) as folder:
        journal = read_journal(folder / HISTORY_FILE)
        if opener:
            write_atomically(folder / OPENER_FILE, f"{opener}\n".encode())
        if added:
            _add(added, journal, folder / HISTORY_FILE)
        problem = source and fetch_missing(
            source, _last_day(arguments.until), journal, folder, lists, arguments.new_only
        )
        if arguments.no_build:
            log.warning("the hints have not changed yet: for that, run this without --no-build")
        else:
            for name in UPDATED_NAMES:
                _rebuild(name, journal, folder / OPENER_FILE, arguments.jobs)
    if problem:
        raise WordleError(
            f"{problem}. What was fetched is kept: run this again later, or give answers with --add"
        )


@contextlib.contextmanager
def locked_folder(folder: Path) -> Iterator[Path]:
    """One run at a time, so that neither loses what the other adds. A kill releases the lock."""
    check_writable(folder / HISTORY_FILE)
    lock = FileLock(folder / "lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        say("waiting for another update to finish")
        lock.acquire()
    try:
        for draft in folder.glob(".*.*.tmp"):  # left by a run that was killed as it wrote
            draft.unlink()
        yield folder
    finally:
        lock.release()


def _reset() -> None:
    with locked_folder(update_folder()) as folder:
        for path in (*map(updated_path, UPDATED_NAMES), folder / OPENER_FILE):
            path.unlink(missing_ok=True)
    log.info("the player now uses the shipped trees")


def _add(days: list[Day], journal: Journal, path: Path) -> None:
    """A day given again replaces the one that was there, so that a mistake can be mended."""
    past = [day for day in days if not day.date or day.date <= datetime.date.today()]
    if len(past) < len(days):
        log.warning("left out %s still to come", counted(len(days) - len(past), "day"))
    journal.dated |= {date: answer for date, answer in past if date}
    journal.undated |= {answer for date, answer in past if not date}
    write_journal(path, journal)
    log.info("added %s to %s", counted(len(past), "answer"), path)


def _last_day(until: datetime.date | None) -> datetime.date:
    last = min(until or datetime.date.max, server.yesterday())
    if until and until > last:
        log.warning("stopping at yesterday, %s, so that no game is spoilt", last)
    return last


def fetch_missing(
    source: str,
    last: datetime.date,
    journal: Journal,
    folder: Path,
    lists: Lists,
    new_only: bool = False,
) -> str | None:
    """The new days, and then the old ones. Returns what went wrong, if a new day is missing."""
    new_days = _days(PAST_ANSWERS_UNTIL + datetime.timedelta(1), last)
    problem, has_stopped = _fetch(source, new_days, "new answers", journal, folder, lists)
    if lists.is_wordle and not (has_stopped or new_only):
        # Oldest first, since those are the answers that come back. The trees can do without them.
        old_days = _days(FIRST_DAY, min(last, PAST_ANSWERS_UNTIL))
        if undated := _fetch(source, old_days, "dates of old answers", journal, folder, lists)[0]:
            log.warning("%s. The next update asks for them again", undated)
    return problem


def _days(first: datetime.date, last: datetime.date) -> list[datetime.date]:
    return [first + datetime.timedelta(later) for later in range((last - first).days + 1)]


def _fetch(
    source: str, days: list[datetime.date], what: str, journal: Journal, folder: Path, lists: Lists
) -> tuple[str | None, bool]:
    """Store each missing day as it arrives.

    Returns what went wrong, if any is still missing, and whether the source is past asking.
    """
    missing = [day for day in days if day not in journal.dated]
    has_stopped = False
    reason, fetched = "the source has no good reply for them", 0
    try:
        with progress(f"fetching {what}", len(missing)) as advance:
            for day, answer in server.fetch_answers(source, missing):
                if answer not in lists.guesses:
                    log.warning("%s: the answer is not in our word list, so no tree has it", day)
                journal.dated[day] = answer
                write_journal(folder / HISTORY_FILE, journal)
                fetched += 1
                advance(1)
    except server.SourceError as error:
        reason, has_stopped = str(error), True
    log.info("%s: fetched %s", what, counted(fetched, "day"))
    left = [day for day in missing if day not in journal.dated]
    problem = f"{counted(len(left), 'day')} missing, from {left[0]}: {reason}" if left else None
    return problem, has_stopped


def _rebuild(name: str, journal: Journal, opener_file: Path, jobs: int | None) -> None:
    shipped, path = load_tree(name), updated_path(name)
    opener = shipped.opener
    if opener_file.exists():
        opener = allowed_word(read_text(opener_file), shipped.lists, str(opener_file))
    elif not (journal.days or path.exists()):
        return  # it would be the shipped tree again
    rebuild(updated_recipe(shipped, journal, opener), path, jobs)


def rebuild(recipe: Recipe, path: Path, jobs: int | None) -> None:
    """Build, verify and save a tree, unless the file already holds it."""
    if _is_built(path, recipe):
        log.info("%s is up to date", path.stem)
        return

    from treebuilder.build import build  # loading numba is slow

    log.info("building %s", path.stem)
    tree = build(recipe, jobs)
    log.info("%s", save(tree, path))
    if over := tree.header.over:  # not named, as some may be answers
        share = sum((tree.weights or {})[word] for word in over) / (tree.header.stats.weight or 1)
        message = "%s takes more than %d guesses on %s, %.4f%% of the weight"
        log.warning(message, path.stem, tree.attempts, counted(len(over), "word"), 100 * share)


def updated_recipe(shipped: Tree, journal: Journal, opener: str) -> Recipe:
    recipe = dataclasses.replace(recipe_of(shipped), opener=(opener,))
    days = [*shipped_history(), *journal.days]
    until = max([PAST_ANSWERS_UNTIL, *journal.dated])
    return with_history(recipe, shipped.given_lists, days, until)


def _is_built(path: Path, recipe: Recipe) -> bool:
    """Whether the file holds a sound tree made from this recipe."""
    try:
        tree = read_tree(path)
        made = recipe_of(tree)
        wanted = (recipe.opener, recipe.history, recipe.weights, recipe.mode, recipe.familiar)
        return (
            made.opener,
            made.history,
            made.weights,
            made.mode,
            made.familiar,
        ) == wanted and bool(verify(tree))
    except WordleError:
        return False
