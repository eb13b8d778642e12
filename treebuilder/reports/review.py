"""Grading a game. Every candidate is equally likely, so equal guesses get equal grades."""

import contextlib
import time
from collections.abc import Sequence
from typing import NamedTuple

from player.game.rules import feedback, grouped
from player.tree import MAX_DEPTH, Tree
from treebuilder.build import workers_for
from treebuilder.inputs.recipe import Recipe
from treebuilder.kernels.state import IMPOSSIBLE, LOSS, NO_GUESS, SAFEST_TOTAL, TOTAL
from treebuilder.puzzle.prepare import puzzle_for
from treebuilder.puzzle.puzzle import Position
from treebuilder.reports.optima import shipped_optima
from treebuilder.search.effort import EXACT, OutOfTimeError, Plan, beam_effort
from treebuilder.search.searcher import searcher_for

EXACT_SECONDS = 1.5  # for each figure, before settling for an estimate
ESTIMATE_BEAM = 3


class Figure(NamedTuple):
    """The total over a position's candidates, if a guess is followed by the best play."""

    guess: str
    total: int
    is_exact: bool
    loss: int = 0  # answers that even the best play cannot find in time


def review(
    recipe: Recipe, played: Sequence[str], answer: str, jobs: int | None
) -> list[dict[str, object]]:
    with workers_for(recipe, jobs) as workers:
        puzzle = puzzle_for(workers.recipe)
        positions = [puzzle.start]
        for guess in played[:-1]:
            positions.append(
                puzzle.split(positions[-1], puzzle.numbers[guess])[feedback(guess, answer)]
            )
        figures: dict[tuple[int, str | None], Figure] = {}
        wanted = [(turn, word) for turn, guess in enumerate(played) for word in (guess, None)]
        if tree := _shipped_optimum(recipe):
            wanted[1] = (0, tree.opener)
            if tree.lists == recipe.lists:
                figures[0, tree.opener] = Figure(tree.opener, tree.header.stats.total, True)
        tasks = [
            (turn, word, positions[turn])
            for turn, word in dict.fromkeys(wanted)
            if (turn, word) not in figures
        ]
        figures |= {task[:2]: figure for task, figure in workers.run(_figure, tasks)}
    if tree:
        figures[0, None] = figures[0, tree.opener]._replace(is_exact=tree.lists == recipe.lists)
    return [
        _row(
            turn + 1,
            [puzzle.words[word] for word in position.candidates],
            answer,
            figures[turn, guess],
            figures[turn, None],
        )
        for turn, (guess, position) in enumerate(zip(played, positions, strict=True))
    ]


def _shipped_optimum(recipe: Recipe) -> Tree | None:
    """Finding the best opener takes minutes, but for the usual games a shipped tree holds it.

    With one answer added, that opener is still taken as the best, though no longer as proven.
    """
    for tree in shipped_optima():
        game = (tree.lists.guesses, tree.mode, tree.max_depth)
        extra = set(recipe.lists.answers).symmetric_difference(tree.lists.answers)
        if game == (recipe.lists.guesses, recipe.mode, recipe.max_depth) and len(extra) <= 1:
            return tree
    return None


def _figure(recipe: Recipe, task: tuple[int, str | None, Position]) -> Figure:
    """For one guess or, given None, for the best."""
    _, word, position = task
    with contextlib.suppress(OutOfTimeError):
        return _search(recipe, position, word, Plan(EXACT, time.time() + EXACT_SECONDS))
    return _search(recipe, position, word, Plan(beam_effort(ESTIMATE_BEAM)))


def _search(recipe: Recipe, position: Position, word: str | None, plan: Plan) -> Figure:
    is_exact = plan.effort == EXACT
    # A beam that misses a tree proves nothing, so an estimate ignores the limit.
    depth = recipe.depth_after(position.turns) if is_exact else MAX_DEPTH
    with searcher_for(recipe, plan) as searcher:
        guess = searcher.puzzle.numbers[word] if word else NO_GUESS
        goal, loss = TOTAL, 0
        total = searcher.cost(position, goal, depth, guess=guess)
        if total >= IMPOSSIBLE:  # the win is not sure, so the best play loses the fewest answers
            goal, loss = SAFEST_TOTAL, searcher.cost(position, LOSS, depth, guess=guess)
            total = searcher.cost(position, goal, depth, guess=guess)
        word = word or searcher.puzzle.words[searcher.best_guess(position, goal, depth)]
    return Figure(word, total, is_exact, loss)


def _row(
    turn: int, candidates: list[str], answer: str, played: Figure, best: Figure
) -> dict[str, object]:
    pattern, groups = feedback(played.guess, answer), grouped(played.guess, candidates)
    left = {shown: 0 if group == [played.guess] else len(group) for shown, group in groups.items()}
    # Luck: the share of answers that would have left more words, ties counting half.
    worse = sum(
        len(groups[shown]) * (1 + (count > left[pattern]) - (count < left[pattern]))
        for shown, count in left.items()
    )
    is_risky = played.loss > best.loss
    if played.total <= best.total and not is_risky:
        best = best._replace(guess=played.guess, total=played.total)
    return {
        "turn": turn,
        "guess": played.guess,
        "pattern": pattern,
        "before": len(candidates),
        "after": left[pattern],
        "best": best.guess,
        "expected": round(played.total / len(candidates), 4),
        "cost": round(max(0, played.total - best.total) / len(candidates), 4),
        "luck": round(50 * worse / len(candidates)),
        "exact": played.is_exact and best.is_exact,
        "risked_the_win": is_risky,
    }
