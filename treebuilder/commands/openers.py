import functools
import hashlib
import logging
from argparse import Namespace
from pathlib import Path

import orjson

from player.commands.console import Parser, positive, say
from player.commands.tables import print_rows
from player.errors import InputError, NoSolutionError
from player.files import cache_folder
from player.game.notation import parse_word
from player.words.wordfile import read_words
from treebuilder.build import workers_for
from treebuilder.commands.options import (
    add_format,
    add_game_options,
    add_search_options,
    add_work_options,
    recipe_from,
)
from treebuilder.inputs.recipe import Recipe, check_openers
from treebuilder.running.logs import start_logging
from treebuilder.search.checkpoint import append_verdicts, header_for, open_checkpoint
from treebuilder.search.effort import EXACT, Plan, effort_for
from treebuilder.search.openers import Cost, judge_openers, ranked
from treebuilder.search.shortlist import shortlist
from treebuilder.strategies.registry import SEARCHES

EXAMPLES = (
    "wordle-builder openers salet crane slate",
    "wordle-builder openers --from crane:BBBBB --top 3 --format csv",
)


log = logging.getLogger(__name__)


def add_arguments(parser: Parser) -> None:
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
    add_format(parser)
    add_game_options(parser)
    add_search_options(parser)
    add_work_options(parser)


def run(arguments: Namespace) -> None:
    start_logging(arguments.quiet, arguments.verbose)
    recipe = recipe_from(arguments, arguments.strategy)
    if arguments.below and recipe.weights:
        raise InputError("--below does not apply to the daily strategy")
    given = _given_openers(arguments, recipe)
    checkpoint = arguments.checkpoint or _default_checkpoint(recipe, arguments, given)
    try:
        known = open_checkpoint(checkpoint, recipe)
    except InputError:
        if arguments.checkpoint:
            raise
        checkpoint.unlink(missing_ok=True)  # a damaged entry in the cache
        known = open_checkpoint(checkpoint, recipe)
    if known:
        log.info("resuming from %s, which has %d openers", checkpoint, len(known))
    plan = Plan(effort_for(recipe))
    with workers_for(recipe, arguments.jobs, arguments.scheduler) as workers:
        wanted = (
            shortlist(workers.recipe, arguments.shortlist)
            if arguments.shortlist or not given
            else []
        )
        openers = list(dict.fromkeys([*given, *wanted]))
        record = functools.partial(append_verdicts, checkpoint)
        try:
            verdicts = judge_openers(
                workers, plan, openers, arguments.top, arguments.below, known, record
            )
        except KeyboardInterrupt:
            log.info("\nthe finished openers are kept in %s: the same command resumes", checkpoint)
            raise

    ranking = [
        (word, cost)
        for word, cost in ranked(verdicts)
        if cost.total < (arguments.below or cost.total + 1)
    ]
    if arguments.top and len(ranking) > arguments.top:
        ranking = [(word, cost) for word, cost in ranking if cost <= ranking[arguments.top - 1][1]]
    print_rows(_rows(recipe, ranking, plan.effort == EXACT), arguments.format)
    if not arguments.checkpoint:
        checkpoint.unlink(missing_ok=True)
    _conclude(arguments, recipe, len(openers), len(ranking), plan.effort == EXACT)


def _given_openers(arguments: Namespace, recipe: Recipe) -> list[str]:
    lists, alphabet = recipe.lists, recipe.lists.alphabet
    typed = [word for argument in arguments.openers for word in argument.split(",")]
    typed += read_words(arguments.list, None, say) if arguments.list else []
    words = [parse_word(word, lists.length, alphabet) for word in typed]
    check_openers(recipe, words)
    for word in words:
        if word in recipe.avoided:
            raise InputError(f"the daily strategy does not suggest {word!r}, so it cannot rank it")
    return words


def _default_checkpoint(recipe: Recipe, arguments: Namespace, given: list[str]) -> Path:
    """Each ranking has its own, as it is deleted when that ranking ends."""
    folder = cache_folder("checkpoints")
    if folder is None:
        raise InputError("there is no writable cache folder: give --checkpoint FILE")
    ranking = [header_for(recipe), given, arguments.shortlist, arguments.top, arguments.below]
    return folder / f"{hashlib.sha256(orjson.dumps(ranking)).hexdigest()[:16]}.jsonl"


def _rows(
    recipe: Recipe, ranking: list[tuple[str, Cost]], is_exact: bool
) -> list[dict[str, object]]:
    weight = (
        sum(recipe.weights[word] for word in recipe.answers)
        if recipe.weights
        else len(recipe.answers)
    )
    first_with: dict[Cost, int] = {}
    rows = []
    for place, (word, cost) in enumerate(ranking, 1):
        figures: dict[str, object] = (
            {
                "expected": round(cost.total / weight, 4),
                "percent_over": round(100 * cost.loss / weight, 4),
            }
            if recipe.weights
            else {"total": cost.total, "mean": round(cost.total / weight, 4)}
        )
        status = "exact" if is_exact else "best found"
        rows.append(
            {
                "rank": first_with.setdefault(cost, place),
                "opener": word,
                **figures,
                "status": status,
            }
        )
    return rows


def _conclude(
    arguments: Namespace, recipe: Recipe, judged: int, listed: int, is_exact: bool
) -> None:
    lead = "proven" if is_exact else "not proven, but the search found that"
    fits = f"has a tree within {recipe.max_depth} guesses" if recipe.max_depth else "has a tree"
    claim = f"totals less than {arguments.below:,}" if arguments.below else fits
    if not listed:
        raise NoSolutionError(f"{lead}: none of the {judged:,} openers {claim}")
    if listed < judged:
        belongs = "belongs on this list" if arguments.top and listed >= arguments.top else claim
        log.info("%s: none of the other %s openers %s", lead, f"{judged - listed:,}", belongs)
