"""A web site that keeps up with the game. docs/site.md says what it promises.

Everything is fetched, built and checked in a work folder before the site is touched, so a run that
fails leaves the last good site as it was.
"""

import datetime
import logging
from argparse import Namespace
from pathlib import Path

from player.commands.console import Parser
from player.commands.web import check_site_folder
from player.errors import InputError, NoSolutionError, WordleError
from player.files import check_writable, write_atomically
from player.game.days import last_day_over_everywhere
from player.game.notation import counted
from player.game.rules import USUAL_ATTEMPTS
from player.messages import english
from player.outputs import TREE, check_replaceable
from player.page.assemble import site
from player.page.module import check_module_folder, module
from player.treefile.catalog import DAILY_TREES, DEFAULT_TREE, history_until, load_tree
from player.treefile.tree import Tree, read_tree
from treebuilder.commands.fetching import fetch_missing
from treebuilder.commands.options import add_work_options
from treebuilder.commands.rebuilding import rebuild, updated_recipe
from treebuilder.inputs import server
from treebuilder.inputs.past import (
    HISTORY_FILE,
    Line,
    PastAnswers,
    locked_folder,
    read_past,
    write_past,
)
from treebuilder.inputs.recipe import recipe_of
from treebuilder.running.logs import start_logging
from treebuilder.verify import VerifyError, verify

# These run as tests, so none may fetch anything.
EXAMPLES = ("wordle-builder site --no-fetch --out public",)
MODULE_FOLDER = "module"

log = logging.getLogger(__name__)


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "--out", type=Path, default="build/site", metavar="DIR", help="default: %(default)s"
    )
    parser.add_argument(
        "--work",
        type=Path,
        default="build/site-work",
        metavar="DIR",
        help="for the site's history and trees (default: %(default)s)",
    )
    fetching = parser.add_mutually_exclusive_group()
    fetching.add_argument(
        "--source",
        default=server.DEFAULT_SOURCE,
        metavar="URL",
        help="{date} is the day (default: %(default)s)",
    )
    fetching.add_argument("--no-fetch", action="store_true", help="use the history as it is")
    add_work_options(parser)


def run(arguments: Namespace) -> None:
    start_logging(arguments.quiet, arguments.verbose)
    out, work = arguments.out, arguments.work
    if not arguments.no_fetch:
        server.check_source(arguments.source)
    _check_folders(out, work)
    with locked_folder(work):
        try:
            history = _history(None if arguments.no_fetch else arguments.source, out, work)
            trees = [_checked_tree(name, history, work, arguments.jobs) for name in DAILY_TREES]
        except WordleError:
            log.error("the site in %s is left as it was", out)
            raise
        for name, content in module(trees, avoid=(), catalog=english()).items():
            write_atomically(out / MODULE_FOLDER / name, content)
        for name, content in site(trees, avoid=(), catalog=english()).items():
            write_atomically(out / name, content)
        write_past(out / HISTORY_FILE, history)
    log.info("wrote %s, which knows the past answers up to %s", out, history_until(trees[0]))


def _check_folders(out: Path, work: Path) -> None:
    if work.resolve().is_relative_to(out.resolve()):
        raise InputError(f"--work {work} would be published with {out}: choose a folder outside it")
    check_site_folder(out, [HISTORY_FILE])
    check_module_folder(out / MODULE_FOLDER)
    for name in DAILY_TREES:
        check_replaceable(work / f"{name}.json", TREE)
    check_writable(out / HISTORY_FILE)


def _history(source: str | None, out: Path, work: Path) -> PastAnswers:
    """The days that are over everywhere. Only those that neither folder holds are fetched."""
    last = last_day_over_everywhere()
    past = read_past(work / HISTORY_FILE)
    _take_published(out / HISTORY_FILE, past)
    write_past(work / HISTORY_FILE, past)
    lists = load_tree(DEFAULT_TREE).lists
    if source and (problem := fetch_missing(source, last, past, work, lists)):
        raise WordleError(f"{problem}. What was fetched is kept: run this again later")
    return _known_by(last, past)


def _take_published(path: Path, past: PastAnswers) -> None:
    """That copy is written afresh, so whatever only it holds moves to the work folder."""
    published = read_past(path)
    for day, answer in published.dated.items():
        if past.dated.get(day, answer) != answer:
            log.warning("%s has another answer for %s; that of the work folder counts", path, day)
    texts = {line.text for line in past.lines}
    for line in published.lines:
        if line.text in texts:
            continue
        if line.date not in past.dated:
            past.lines.append(line)
        elif line.comment and line.comment not in texts:
            past.lines.append(Line(line.comment, line.date))
    past.dated = published.dated | past.dated
    past.undated |= published.undated


def _known_by(last: datetime.date, past: PastAnswers) -> PastAnswers:
    """The file may have been edited, and a word without a date could be today's."""
    known = PastAnswers({day: answer for day, answer in past.dated.items() if day <= last})
    if left_out := len(past.days) - len(known.days):
        log.warning("left out %s with no date, or one after %s", counted(left_out, "answer"), last)
    return known


def _checked_tree(name: str, history: PastAnswers, work: Path, jobs: int | None) -> Tree:
    """The file has the shipped tree's name, since the page's addresses are made from it."""
    tree, path = load_tree(name), work / f"{name}.json"
    try:
        if history.dated:  # or it would be the shipped tree again
            rebuild(updated_recipe(tree, history, tree.opener), path, jobs)
            tree = read_tree(path)
        depths = verify(tree)
    except VerifyError:
        raise VerifyError(
            f"{name} fails `verify`, whose message is not shown as it may name an answer"
        ) from None

    is_hard = tree.mode != "normal"
    promised = recipe_of(tree).played_for if is_hard else tree.lists.guesses
    if lost := sum(word not in depths or depths[word] > USUAL_ATTEMPTS for word in promised):
        path.unlink(missing_ok=True)  # or even a better builder would take it as up to date
        words = counted(lost, "likely word" if is_hard else "word")
        raise NoSolutionError(f"{name} does not win within {USUAL_ATTEMPTS} guesses on {words}")
    return tree
