"""A ranking of openers or pairs: which to judge, where progress is kept, and the rows that result."""

import dataclasses
import functools
import hashlib
import logging
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from player.errors import InputError
from player.files import cache_folder
from player.game.notation import counted
from player.treefile.tree import BEST_FOUND
from treebuilder.build import build, workers_for
from treebuilder.inputs.recipe import Recipe
from treebuilder.inputs.request import Request
from treebuilder.puzzle.cost import tree_cost
from treebuilder.puzzle.prepare import puzzle_for
from treebuilder.reports.figures import figure
from treebuilder.running.workers import Workers
from treebuilder.search.checkpoint import append_verdicts, header_for, open_checkpoint
from treebuilder.search.effort import EXACT, Budget, effort_for
from treebuilder.search.openers import Cost, Verdict, judge_openers, ranked
from treebuilder.search.pairs import judge_opening, promising_pairs, words_of
from treebuilder.search.shortlist import shortlist

log = logging.getLogger(__name__)


class Ranking(NamedTuple):
    rows: list[dict[str, Any]]
    judged: int
    has_exact_costs: bool  # no beam was used
    left_out_pairs: bool  # the best pairs were asked for, but only a shortlist was judged


class Listed(NamedTuple):
    cost: tuple[int, int]
    name: str
    figures: dict[str, float]


def rank(
    recipe: Recipe,
    request: Request,
    jobs: int | None,
    checkpoint: Path | None = None,
    scheduler: str | None = None,
) -> Ranking:
    """Without a `checkpoint`, progress is kept in the cache until the ranking is finished."""
    path = checkpoint or _cached_checkpoint(recipe, request)
    known = _resumed(path, recipe, may_restart=not checkpoint)
    budget = Budget(effort_for(recipe))
    with workers_for(recipe, jobs, scheduler) as workers:
        openers = _to_judge(workers, request)
        has_pairs = any(len(name) > recipe.lists.length for name in openers)
        record = functools.partial(append_verdicts, path, recipe)
        try:
            verdicts = judge_openers(
                workers,
                budget,
                openers,
                request.top,
                request.below,
                known,
                record,
                judge_opening if has_pairs else None,
            )
        except KeyboardInterrupt:
            log.info("\nthe finished openers are kept in %s: the same command resumes", path)
            raise
        left_out_pairs = request.pairs and len(openers) < _pair_count(workers.recipe, request.given)
    status = "exact" if budget.effort == EXACT and not left_out_pairs else BEST_FOUND
    listed = [
        _whole_tree(recipe, name, jobs) if recipe.played_for else _judged(recipe, name, cost)
        for name, cost in _listed(verdicts, request)
    ]
    places: dict[tuple[int, int], int] = {}  # tied openers share a place
    rows = [
        {"rank": places.setdefault(cost, place), "opener": name, **figures, "status": status}
        for place, (cost, name, figures) in enumerate(sorted(listed), 1)
    ]
    if not checkpoint:
        path.unlink(missing_ok=True)
    return Ranking(rows, len(openers), budget.effort == EXACT, left_out_pairs)


def _cached_checkpoint(recipe: Recipe, request: Request) -> Path:
    """Each ranking has its own, as it is deleted when that ranking ends."""
    folder = cache_folder("checkpoints")
    if folder is None:
        raise InputError("there is no writable cache folder: give --checkpoint FILE")
    key = [header_for(recipe), request.given, request.shortlist, request.top, request.below]
    name = hashlib.sha256(orjson.dumps(key)).hexdigest()[:16]
    return folder / f"{name}{'-pairs' * request.pairs}.jsonl"


def _resumed(path: Path, recipe: Recipe, may_restart: bool) -> dict[str, Verdict]:
    try:
        known = open_checkpoint(path, recipe)
    except InputError:
        if not may_restart:
            raise
        path.unlink(missing_ok=True)
        known = open_checkpoint(path, recipe)
    if known:
        log.info("resuming from %s, which has %s", path, counted(len(known), "opener"))
    return known


def _to_judge(workers: Workers, request: Request) -> list[str]:
    if request.pairs:
        return promising_pairs(workers, request.shortlist or 0, request.given)
    wants_more = request.shortlist or not request.given
    more = shortlist(workers.recipe, request.shortlist) if wants_more else []
    return list(dict.fromkeys([*request.given, *more]))


def _pair_count(recipe: Recipe, holding: Sequence[str]) -> int:
    """How many pairs there are: all, or those that hold one of some words."""
    words = len(set(puzzle_for(recipe).words) - recipe.unplayable)
    return math.comb(words, 2) - (math.comb(words - len(set(holding)), 2) if holding else 0)


def _listed(verdicts: dict[str, Verdict], request: Request) -> list[tuple[str, Cost]]:
    below, top = request.below or math.inf, request.top
    ranking = [(name, cost) for name, cost in ranked(verdicts) if cost.total < below]
    if top and len(ranking) > top:
        return [(name, cost) for name, cost in ranking if cost <= ranking[top - 1][1]]
    return ranking


def _judged(recipe: Recipe, name: str, cost: Cost) -> Listed:
    if recipe.is_daily:
        return Listed(cost, name, _daily_figures(recipe, cost.total, cost.loss))
    weight = recipe.weight_of(recipe.answers)
    wins = {"within": weight - cost.loss} if recipe.most_within else {}
    average = "expected" if recipe.weights else "mean"
    return Listed(cost, name, wins | {"total": cost.total, average: round(cost.total / weight, 4)})


def _whole_tree(recipe: Recipe, name: str, jobs: int | None) -> Listed:
    """A verdict in hard mode covers only the likely words. The figures of all need the tree."""
    log.info("building the tree of %s", recipe.lists.alphabet.spelt(name))
    tree = build(dataclasses.replace(recipe, opener=words_of(name, recipe.lists.length)), jobs)
    cost = tree_cost(recipe, recipe.turns, tree.root)
    lost = {"likely_over": len(recipe.played_for.intersection(tree.header.over))}
    figures = _daily_figures(recipe, cost.total, cost.loss) | lost
    return Listed((cost.likely_loss, cost.total), name, figures)


def _daily_figures(recipe: Recipe, total: int, over: int) -> dict[str, float]:
    weight = recipe.weight_of(recipe.answers)
    return {"expected": round(total / weight, 4), "percent_over": figure(100 * over / weight)}
