"""The trees that are searched for, `optimal` and `daily`: choosing the opener, and keeping to time."""

import contextlib
import logging
import time

from player.game.notation import listing
from player.treefile.tree import height
from treebuilder.inputs.recipe import NoTreeError, Recipe
from treebuilder.kernels.state import NO_GUESS
from treebuilder.puzzle.clean import without_offence
from treebuilder.puzzle.cost import tree_cost
from treebuilder.puzzle.grow import Grown
from treebuilder.puzzle.measures import entropy
from treebuilder.puzzle.prepare import puzzle_for
from treebuilder.puzzle.puzzle import Position
from treebuilder.running.workers import Workers
from treebuilder.search.effort import (
    DAILY_BEAM,
    DRAFT_SIZES,
    EXACT,
    Budget,
    OutOfTimeError,
    beam_effort,
    effort_for,
)
from treebuilder.search.openers import best_openers
from treebuilder.search.searcher import inside, searcher_for
from treebuilder.search.subtrees import Parts, rough_slack, subtree_for, tree_from

ONE_TASK_SIZE = 300  # a position this small is solved whole, without a race between its openers
GRACE_SECONDS = 3.0  # past a time limit, to finish a first tree or to grow that of the best opener
MOST_TIES_NAMED = 12

log = logging.getLogger(__name__)


def searched_tree(recipe: Recipe, workers: Workers) -> Grown:
    if recipe.time_limit:
        return _best_in_time(recipe, workers, recipe.time_limit)
    budget = Budget(effort_for(recipe))
    return without_offence(_search(workers, budget, {}), workers, _whole_subtree, budget)


def _best_in_time(recipe: Recipe, workers: Workers, seconds: float) -> Grown:
    """Quick drafts come first, so that there is a tree whenever time runs out."""
    *drafts, last = _budgets(recipe)
    workers.run_one(_compile, None)
    deadline = time.time() + seconds
    parts: Parts = {}
    trees: list[Grown] = []
    for budget in (*drafts, last):
        budget = budget._replace(deadline=deadline + (0 if trees else GRACE_SECONDS))
        if budget.is_over():
            break
        try:
            trees.append(_search(workers, budget, parts))
        except OutOfTimeError:
            continue
        if budget._replace(deadline=None) == last and not budget.is_over():
            return trees[-1]
    if not trees:
        raise NoTreeError(False, f" in {seconds:g} s; try a longer --time-limit")
    log.info("the time limit was reached: this is the best tree so far")
    return min(
        reversed(trees), key=lambda tree: (tree_cost(recipe, recipe.turns, tree.root), tree.slack)
    )


def _whole_subtree(recipe: Recipe, task: tuple[Position, Budget]) -> Grown:
    if grown := subtree_for(recipe, task):
        return grown
    raise OutOfTimeError


def _budgets(recipe: Recipe) -> list[Budget]:
    """Ever better searches, ending with the one that was asked for."""
    if recipe.is_daily:
        beams = [1, DAILY_BEAM] if recipe.exact else [1]
        return [*(Budget(beam_effort(beam)) for beam in beams), Budget(effort_for(recipe))]
    sizes = DRAFT_SIZES[: 1 if recipe.beam else None]
    return [*(Budget(EXACT, draft_size=size) for size in sizes), Budget(effort_for(recipe))]


def _compile(recipe: Recipe, _: None) -> None:
    """Compiling cannot be interrupted, so the shortlist's kernel is run before the clock starts."""
    puzzle = puzzle_for(recipe)
    entropy(puzzle, puzzle.start, puzzle.start.candidates[:1])


def _search(workers: Workers, budget: Budget, parts: Parts) -> Grown:
    recipe = workers.recipe
    puzzle = puzzle_for(recipe)
    is_mid_game = bool(recipe.turns) and budget.effort != EXACT  # a beam is quick enough there
    if recipe.opener or is_mid_game or len(puzzle.start.candidates) <= ONE_TASK_SIZE:
        return tree_from(recipe.opener, workers, budget, parts)
    if budget.draft_size:
        openers, proven_total = [workers.run_one(_first_to_finish, budget)], None
    else:
        openers, proven_total = best_openers(workers, budget)
        if budget.deadline and budget.is_over() and parts:
            budget = budget._replace(deadline=budget.deadline + GRACE_SECONDS)
    try:
        grown = _shallowest_tree(openers, workers, budget, parts)
    except NoTreeError:  # the shortlist or the time ran out, which proves nothing of other openers
        return tree_from((), workers, budget, parts)
    cost = tree_cost(recipe, recipe.turns, grown.root)
    if proven_total and not cost.loss:
        return grown._replace(slack=cost.total - proven_total)
    if proven_total and not grown.slack:
        return grown
    return grown._replace(
        slack=workers.run_one(rough_slack, ([(puzzle.start, grown.root)], budget))
    )


def _first_to_finish(recipe: Recipe, budget: Budget) -> str:
    with searcher_for(recipe, budget) as searcher:
        guess = searcher.first_to_finish(searcher.puzzle.start, recipe.depth_after(recipe.turns))
    if guess == NO_GUESS:
        raise NoTreeError(True)
    return searcher.puzzle.words[guess]


def _shallowest_tree(tied: list[str], workers: Workers, budget: Budget, parts: Parts) -> Grown:
    """The tree of the first tied opener whose worst case is least.

    Hundreds may tie, so a tree is grown only for one that is known to do better than the last.
    """
    if len(tied) > 1:
        named = workers.recipe.lists.alphabet.spelt(listing(tied, MOST_TIES_NAMED))
        log.info("tied for best opener: %s", named)
    grown = tree_from((tied[0],), workers, budget, parts)
    recipe = workers.recipe
    with contextlib.suppress(OutOfTimeError):
        for word in tied[1:] if recipe.flattens else []:
            total = tree_cost(recipe, recipe.turns, grown.root).total
            if workers.run_one(_has_tree, (word, budget, height(grown.root) - 1, total)):
                grown = tree_from((word,), workers, budget, parts)
    return grown


def _has_tree(recipe: Recipe, task: tuple[str, Budget, int, int]) -> bool:
    word, budget, depth, total = task
    with searcher_for(recipe, budget) as searcher:
        puzzle = searcher.puzzle
        return searcher.cost(puzzle.start, inside(depth), total + 1, puzzle.numbers[word]) <= total
