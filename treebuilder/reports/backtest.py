"""Playing trees over real days, keeping apart the days that a tree was built from."""

import datetime
import logging
import math
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from player.game.rules import USUAL_ATTEMPTS
from player.treefile.tree import Tree
from player.words.lists import Lists
from player.words.weights import PAST_ANSWERS_UNTIL, Day, shipped_history
from treebuilder.inputs.recipe import for_new_weights, with_history
from treebuilder.reports.figures import figure
from treebuilder.verify import verify

Days = Sequence[tuple[datetime.date, str]]  # in order

log = logging.getLogger(__name__)


class Result(NamedTuple):
    tree: str
    date: datetime.date
    answer: str
    guesses: int | None  # None if the tree does not hold the answer
    built_from: bool  # whether the tree's weights knew of this day
    bits: float | None  # how much the answer surprised the weights: −log₂ of its chance


def play_days(name: str, tree: Tree, days: Days) -> Iterator[Result]:
    depths, history = verify(tree), tree.header.options.history or {}
    weights = tree.weights or dict.fromkeys(depths, 1)
    whole = sum(weights.values())
    undated = set(() if "until" in history else history.get("words", ()))
    for date, answer in days:
        was_known = date.isoformat() <= history.get("until", "") or answer in undated
        bits = figure(math.log2(whole / weights[answer])) if answer in weights else None
        yield Result(name, date, answer, depths.get(answer), was_known, bits)


def play_rebuilding(
    tree: Tree, history: Days, since: datetime.date, every: int, jobs: int | None
) -> Iterator[Result]:
    """Before each stretch of days, build the tree again with its opener from only the days before."""
    from treebuilder.build import build  # only this needs numba

    stretches: dict[datetime.date, list[tuple[datetime.date, str]]] = {}
    for date, answer in history:
        if date >= since:
            start = date - datetime.timedelta((date - since).days % every)
            stretches.setdefault(start, []).append((date, answer))
    for number, (start, days) in enumerate(stretches.items(), 1):
        log.info("rebuilding %s for %s (%d of %d)", tree.name, start, number, len(stretches))
        recipe = for_new_weights(tree, tree.root["guess"])
        past = days_before(start, history, tree.lists)
        recipe = with_history(recipe, tree.given_lists, past, start - datetime.timedelta(1))
        yield from play_days(f"{tree.name} (rebuilt)", build(recipe, jobs), days)


def days_before(start: datetime.date, history: Days, lists: Lists) -> list[Day]:
    """What could be known on a day: the history so far, and the shipped answers if they were past."""
    shipped = shipped_history() if lists.is_wordle and start > PAST_ANSWERS_UNTIL else []
    return [*shipped, *(Day(date, answer) for date, answer in history if date < start)]


def summarise(results: Sequence[Result]) -> list[dict[str, object]]:
    parts: dict[tuple[str, bool], list[Result]] = {}
    for result in results:
        parts.setdefault((result.tree, result.built_from), []).append(result)
    rows: list[dict[str, object]] = []
    for (name, built_from), days in parts.items():
        counts = [day.guesses for day in days if day.guesses]
        bits = [day.bits for day in days if day.bits is not None]
        tally = Counter(counts)
        rows.append(
            {
                "tree": name,
                "built_from": built_from,
                "first": days[0].date,
                "last": days[-1].date,
                "days": len(days),
                "mean": round(statistics.fmean(counts), 4) if counts else None,
                "distribution": [tally[depth] for depth in range(1, max(counts, default=0) + 1)],
                "losses": sum(count > USUAL_ATTEMPTS for count in counts),
                "not_found": len(days) - len(counts),
                "words_not_found": [day.answer for day in days if not day.guesses],
                "bits": figure(statistics.fmean(bits)) if bits else None,
            }
        )
    return rows
