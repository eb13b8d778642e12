"""Grading a game. A guess is graded over all its candidates, so equal guesses get equal grades."""

import contextlib
import time
from collections.abc import Sequence
from typing import NamedTuple

from player.game.luck import outcome
from player.game.rules import feedback
from player.treefile.shape import MAX_DEPTH
from player.treefile.tree import Tree
from player.words.weights import Weights
from treebuilder.build import workers_for
from treebuilder.inputs.recipe import Recipe
from treebuilder.kernels.state import IMPOSSIBLE, LOSS, NO_GUESS, TOTAL, UNLIMITED, Goal
from treebuilder.puzzle.prepare import puzzle_for
from treebuilder.puzzle.puzzle import Position
from treebuilder.reports.figures import figure
from treebuilder.reports.optima import shipped_optima
from treebuilder.search.effort import EXACT, Budget, OutOfTimeError, beam_effort
from treebuilder.search.searcher import inside, searcher_for

EXACT_SECONDS = 1.5  # for each figure, before settling for an estimate
ESTIMATE_BEAM = 3
FEW_ANSWERS = 300  # among so few, even the best opener is quickly searched for


class Figure(NamedTuple):
    """The total over a position's candidates, if a guess is followed by the best play."""

    guess: str
    total: int
    is_exact: bool
    loss: int = 0  # what even the best play cannot find in time; only compared, never shown


def review(
    recipe: Recipe, played: Sequence[str], answer: str, jobs: int | None, like: Tree | None = None
) -> list[dict[str, object]]:
    """A row for each guess. `like` is the tree that the recipe's weights came from, if it has any."""
    guide = _opening_guide(recipe, like)
    # The key of a figure is its turn and its guess, where None stands for the best.
    figures: dict[tuple[int, str | None], Figure] = {}
    best: list[str | None] = [guide.root["guess"] if guide else None, *[None] * (len(played) - 1)]
    is_same_game = guide is not None and guide.lists == recipe.lists
    # Daily figures for an opener are only estimates, so two are compared only if made alike.
    if guide and is_same_game and (played[0] == guide.root["guess"] or not recipe.is_daily):
        stats = guide.header.stats
        total = stats.weighted_total or stats.total
        figures[0, guide.root["guess"]] = Figure(
            guide.root["guess"], total, is_exact=not recipe.is_daily and not like
        )
    with workers_for(recipe, jobs) as workers:
        puzzle = puzzle_for(workers.recipe)
        positions = [puzzle.start]
        for guess in played[:-1]:
            following = puzzle.split(positions[-1], puzzle.numbers[guess])
            positions.append(following[feedback(guess, answer)])
        tasks = [
            (turn, word, position)
            for turn, position in enumerate(positions)
            for word in dict.fromkeys([played[turn], best[turn]])
            if (turn, word) not in figures
        ]
        figures |= {task[:2]: figure for task, figure in workers.run(_figure, tasks)}
    if guide and not is_same_game:
        figures[0, guide.root["guess"]] = figures[0, guide.root["guess"]]._replace(is_exact=False)
    return [
        {"turn": turn + 1}
        | _row(
            [puzzle.words[word] for word in position.candidates],
            recipe.weights,
            answer,
            figures[turn, played[turn]],
            figures[turn, best[turn]],
        )
        for turn, position in enumerate(positions)
    ]


def _opening_guide(recipe: Recipe, like: Tree | None) -> Tree | None:
    """Finding the best opener takes minutes, but for the usual games a shipped tree holds it.

    Under a tree's weights, its own opener stands for the best, unproven.
    With one answer added, that opener is still taken as the best, though no longer as proven.
    """
    if len(recipe.answers) <= FEW_ANSWERS:
        return None
    for tree in [like] if like else shipped_optima():
        game = (tree.lists.guesses, tree.mode, tree.max_depth, tree.start)
        extra = set(recipe.lists.answers).symmetric_difference(tree.lists.answers)
        if game == (recipe.lists.guesses, recipe.mode, recipe.max_depth, ()) and len(extra) <= 1:
            return tree
    return None


def _figure(recipe: Recipe, task: tuple[int, str | None, Position]) -> Figure:
    """For one guess or, given None, for the best."""
    _, word, position = task
    with contextlib.suppress(OutOfTimeError):
        return _search(recipe, position, word, Budget(EXACT, time.time() + EXACT_SECONDS))
    return _search(recipe, position, word, Budget(beam_effort(ESTIMATE_BEAM)))


def _search(recipe: Recipe, position: Position, word: str | None, budget: Budget) -> Figure:
    is_exact = budget.effort == EXACT
    # A beam that misses a tree proves nothing, so an estimate ignores the limit.
    depth = recipe.depth_after(position.turns) if is_exact else MAX_DEPTH
    with searcher_for(recipe, budget) as searcher:
        guess = searcher.puzzle.numbers[word] if word else NO_GUESS
        goal, loss = inside(depth), 0
        total = searcher.cost(position, goal, guess=guess)
        if total >= IMPOSSIBLE:  # the win is not sure, so the best play loses the fewest answers
            goal = Goal(TOTAL, depth, UNLIMITED)
            loss = searcher.cost(position, goal._replace(measure=LOSS), guess=guess)
            total = searcher.cost(position, goal, guess=guess)
        word = word or searcher.puzzle.words[searcher.best_guess(position, goal)]
    return Figure(word, total, is_exact, loss)


def _row(
    candidates: list[str], weights: Weights | None, answer: str, played: Figure, best: Figure
) -> dict[str, object]:
    pattern = feedback(played.guess, answer)
    left, luck = outcome((played.guess, pattern), candidates, weights)
    weight = sum(weights[word] for word in candidates) if weights else len(candidates)
    is_risky = played.loss > best.loss
    if played.total <= best.total and not is_risky:
        best = best._replace(guess=played.guess, total=played.total)
    return {
        "guess": played.guess,
        "pattern": pattern,
        "before": len(candidates),
        "after": left,
        "best": best.guess,
        "expected": round(played.total / weight, 4),
        "cost": figure(max(0, played.total - best.total) / weight),
        "luck": luck,
        "exact": played.is_exact and best.is_exact,
        "risked_the_win": is_risky,
    }
