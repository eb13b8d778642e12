import contextlib
import dataclasses
import logging
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from player.commands.console import Parser, positive, say
from player.commands.reading import reading_from
from player.commands.tables import print_rows, spelt_rows
from player.errors import InputError, NoSolutionError
from player.game.notation import counted
from player.readers.reading import Reading
from player.readers.wordfile import read_words
from treebuilder.commands.options import (
    add_format,
    add_game_options,
    add_search_options,
    add_work_options,
    read_recipe,
    take_back_operands,
)
from treebuilder.inputs.recipe import Recipe
from treebuilder.inputs.request import Request, make_request
from treebuilder.running.logs import start_logging
from treebuilder.strategies.registry import SEARCHES

if TYPE_CHECKING:
    from treebuilder.reports.ranking import Ranking

EXAMPLES = (
    "wordle-builder openers salet crane parse+clint",
    "wordle-builder openers trace slate raise+clout+nymph --most-within 4",
    "wordle-builder openers --from crane:BBBBB --top 3 --format csv",
    "wordle-builder openers --pairs crane --shortlist 20 --top 3",
)

log = logging.getLogger(__name__)


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "openers",
        nargs="*",
        metavar="WORD[+WORD...]",
        help="the openers, of one or more words, to rank",
    )
    parser.add_argument("--list", type=Path, metavar="FILE", help="a file of openers to rank")
    parser.add_argument(
        "--pairs",
        action="store_true",
        help="find the best fixed pairs; with words, their best partners",
    )
    parser.add_argument(
        "--shortlist", type=positive, metavar="N", help="rank the N most promising openers or pairs"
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
    add_format(parser)
    add_game_options(parser)
    add_search_options(parser)
    add_work_options(parser)


def run(arguments: Namespace) -> int:
    start_logging(arguments.quiet, arguments.verbose)
    operands = arguments.openers + take_back_operands(arguments, _is_not_a_row)
    reading = reading_from(arguments)
    recipe = read_recipe(arguments, reading, arguments.strategy)
    typed = [word for operand in operands for word in operand.split(",")]
    typed += _read_list(arguments.list, reading, recipe) if arguments.list else []
    reading.check_all_used()
    request = make_request(
        recipe, typed, arguments.shortlist, arguments.top, arguments.below, arguments.pairs
    )

    from treebuilder.reports.ranking import rank  # loading numba is slow

    ranking = rank(recipe, request, arguments.jobs, arguments.checkpoint, arguments.scheduler)
    print_rows(spelt_rows(ranking.rows, recipe.lists.alphabet, "opener"), arguments.format)
    return _conclude(recipe, request, ranking)


def _read_list(path: Path, reading: Reading, recipe: Recipe) -> list[str]:
    """--length may be meant for the answers alone, so it applies only to a list that needs it."""
    wanted, tiling = reading.of("list"), recipe.lists.alphabet.tiling
    with contextlib.suppress(InputError):
        return read_words(path, dataclasses.replace(wanted, length=None), tiling)
    return read_words(path, wanted, tiling)


def _is_not_a_row(text: str) -> bool:
    return ":" not in text


def _conclude(recipe: Recipe, request: Request, ranking: "Ranking") -> int:
    """Say what is known of those that are not listed, and return the exit status."""
    listed, judged = len(ranking.rows), ranking.judged
    is_proven = ranking.has_exact_costs and not ranking.left_out_pairs
    lead = "proven:" if is_proven else "not proven, but the search found that:"
    kind = ("most promising " * ranking.left_out_pairs + "pair") if request.pairs else "opener"
    limit = f" within {counted(recipe.max_depth, 'guess')}" if recipe.max_depth else ""
    claim = f"totals less than {request.below:,}" if request.below else f"has a tree{limit}"
    if not listed:
        # Not raised: the empty list is the result, and with --json no second document may follow it.
        say(f"wordle-builder: {lead} {_none_of(judged, kind)} {claim}")
        return NoSolutionError.status
    if ranking.left_out_pairs:
        exact = "each total is exact, but " * ranking.has_exact_costs
        searched = f"{counted(judged, kind)} {'was' if judged == 1 else 'were'} searched"
        log.info("best found: %sonly the %s", exact, searched)
    elif listed < judged:
        belongs = "belongs on this list" if request.top and listed >= request.top else claim
        log.info("%s %s %s", lead, _none_of(judged - listed, kind, "other "), belongs)
    return 0


def _none_of(count: int, kind: str, other: str = "") -> str:
    """
    >>> _none_of(2, "pair", "other "), _none_of(1, "pair", "other ")
    ('none of the other 2 pairs', 'no other pair that was tried')
    """
    if count == 1:
        return f"no {other}{kind} that was tried"
    return f"none of the {other}{counted(count, kind)}"
