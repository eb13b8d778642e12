"""Ranking openers: each is searched only far enough to show that it misses the list."""

import bisect
import contextlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from treebuilder.inputs.recipe import NoTreeError, Recipe
from treebuilder.kernels.state import IMPOSSIBLE, LOSS, NO_GUESS, Goal
from treebuilder.puzzle.puzzle import Position
from treebuilder.running.logs import progress
from treebuilder.running.workers import Workers
from treebuilder.search.effort import EXACT, Budget, OutOfTimeError
from treebuilder.search.searcher import Searcher, inside, searcher_for
from treebuilder.search.shortlist import shortlist

DAILY_SHORTLIST = 20
HARD_SHORTLIST = 200  # few openers can save every likely word, and the others soon fail
LEADERS = 64  # the most promising openers go first and singly, to bring the cutoff down early
# The rest go in batches of similar words, which share many groups. An interruption loses a batch, so
# they are small where each opener takes long.
BATCH_SIZE, SLOW_BATCH_SIZE, SLOW_ANSWERS = 64, 8, 5000


class Cost(NamedTuple):
    """Compared as a tuple: the weight of the words that are found late comes before the total."""

    loss: int
    total: int


NO_CUTOFF = Cost(IMPOSSIBLE, IMPOSSIBLE)
MUST_FIT = Cost(0, IMPOSSIBLE)


class Verdict(NamedTuple):
    """An opener's cost or, if it is not exact, a cutoff that the opener failed to beat."""

    cost: Cost
    is_exact: bool


Judge = Callable[[Searcher, str, Cost], Verdict]  # of one opener, against a cutoff


def best_openers(workers: Workers, budget: Budget) -> tuple[list[str], int | None]:
    """The openers that tie for best, and their total if no other opener can have a lower one.

    If none was seen to fit the depth limit, and that is not proven, the most promising one.
    """
    recipe = workers.recipe
    daily_count = HARD_SHORTLIST if recipe.played_for else DAILY_SHORTLIST
    count = daily_count if recipe.is_daily else budget.effort.beam
    openers = shortlist(recipe, None if budget.effort == EXACT else count)
    verdicts: dict[str, Verdict] = {}
    with contextlib.suppress(OutOfTimeError):
        verdicts = judge_openers(workers, budget, openers, top=1, record=verdicts.update)
    is_proven = budget.effort == EXACT and len(verdicts) == len(openers)
    ranking = ranked(verdicts)
    if not ranking:
        if is_proven:
            raise NoTreeError(True)
        return openers[:1], None
    best = ranking[0][1]
    tied = [word for word, cost in ranking if cost == best]
    return (tied, best.total) if is_proven else (tied[:1], None)


def ranked(verdicts: Mapping[str, Verdict]) -> list[tuple[str, Cost]]:
    exact = sorted((verdict.cost, word) for word, verdict in verdicts.items() if verdict.is_exact)
    return [(word, cost) for cost, word in exact]


def judge_openers(
    workers: Workers,
    budget: Budget,
    openers: Sequence[str],
    top: int | None = None,
    below: int | None = None,
    known: Mapping[str, Verdict] | None = None,
    record: Callable[[dict[str, Verdict]], None] = lambda _: None,
    judge: Judge | None = None,
) -> dict[str, Verdict]:
    """A verdict on each opener, exact for all that could be among the `top` and are `below` a total.

    With a `judge` of its own, which must pickle, the openers are just names, taken in their order.
    """
    recipe = workers.recipe
    verdicts = {word: known[word] for word in openers if word in known} if known else {}
    costs = [cost for _, cost in ranked(verdicts)]

    def judge_all(words: Sequence[str], ceiling: Cost) -> None:
        def cutoff() -> Cost:
            if top is None or len(costs) < top:
                return ceiling
            return min(ceiling, Cost(costs[top - 1].loss, costs[top - 1].total + 1))  # ties count

        def is_open(word: str) -> bool:
            return word not in verdicts or not (
                verdicts[word].is_exact or verdicts[word].cost >= cutoff()
            )

        waiting = [word for word in words if is_open(word)]
        quick = budget.effort == EXACT and (top is not None or below is not None)
        batches = (
            ([word] for word in waiting) if judge else _batches(recipe, waiting, quick, top or 0)
        )
        tasks = ((judge, batch, budget, cutoff()) for batch in batches)
        with progress("openers", len(waiting)) as advance:
            for _, judged in workers.run(_judge, tasks):
                record(judged)
                verdicts.update(judged)
                for _, cost in ranked(judged):
                    bisect.insort(costs, cost)
                advance(len(judged))

    if recipe.most_within:
        judge_all(openers, NO_CUTOFF)
        return verdicts
    judge_all(openers, Cost(0, below) if below else MUST_FIT)
    # Weighing what is lost takes far longer than finding that nothing is, so it comes second.
    if recipe.is_daily and (top is None or not costs):
        judge_all(openers, NO_CUTOFF)
    return verdicts


def _batches(recipe: Recipe, openers: list[str], quick: bool, top: int) -> Iterator[list[str]]:
    leaders = LEADERS + 3 * top
    yield from ([word] for word in openers[:leaders])
    rest = openers[leaders:]
    if not recipe.is_daily:
        rest.sort(key=lambda word: sorted(set(word)))
    is_slow = len(recipe.answers) > SLOW_ANSWERS or recipe.most_within or recipe.is_daily
    size = (SLOW_BATCH_SIZE if is_slow else BATCH_SIZE) if quick else 1
    yield from (rest[start : start + size] for start in range(0, len(rest), size))


def _judge(
    recipe: Recipe, task: tuple[Judge | None, list[str], Budget, Cost]
) -> dict[str, Verdict]:
    judge, words, budget, cutoff = task
    with searcher_for(recipe, budget) as searcher:
        if judge:
            return {word: judge(searcher, word, cutoff) for word in words}
        start = searcher.in_mind(searcher.puzzle.start)
        goal = _goal_against(searcher, start, cutoff)
        if goal.within < goal.depth or cutoff.loss:
            return {word: verdict_on(searcher, start, word, cutoff) for word in words}
        guesses = [searcher.puzzle.numbers[word] for word in words]
        totals = searcher.costs(start, goal, cutoff.total, guesses)
    return {
        word: Verdict(Cost(0, total), total < cutoff.total)
        for word, total in zip(words, totals, strict=True)
    }


def _goal_against(searcher: Searcher, position: Position, cutoff: Cost) -> Goal:
    """If nothing may be lost, a plain limit will do. Most guesses then fall on their total, and soon."""
    goal = searcher.goal_at(position)
    return inside(goal.within) if cutoff.loss == 0 and searcher.effort == EXACT else goal


def verdict_on(searcher: Searcher, position: Position, word: str | None, cutoff: Cost) -> Verdict:
    """On one guess in a position or, given None, on the best."""
    guess = searcher.puzzle.numbers[word] if word else NO_GUESS
    goal, loss = _goal_against(searcher, position, cutoff), 0
    if goal.within < goal.depth:
        # A familiar tree calls on the other words to save what it has promised: see familiar.py.
        saver = searcher.rescuer or searcher
        loss = saver.cost(
            position, goal._replace(measure=LOSS), min(cutoff.loss + 1, IMPOSSIBLE), guess
        )
    if loss <= cutoff.loss:
        limit = cutoff.total if loss == cutoff.loss else IMPOSSIBLE
        total = searcher.cost(position, goal, limit, guess)
        if total < limit:
            return Verdict(Cost(loss, total), True)
    return Verdict(cutoff, False)
