"""A heuristic's tree, altered as little as it takes to keep within the depth limit."""

import itertools
import logging
import time

from player.game.notation import show_turns
from player.tree import Node, branches, height
from treebuilder.inputs.recipe import NoTreeError, Recipe
from treebuilder.puzzle.grow import Grown, grow, grow_after_opening, node_for
from treebuilder.puzzle.prepare import puzzle_for
from treebuilder.puzzle.puzzle import Position
from treebuilder.running.workers import Workers
from treebuilder.search.effort import EXACT, REPAIR, OutOfTimeError, Plan
from treebuilder.strategies.preference import preferences

REPAIR_SECONDS, PROOF_SECONDS = 180, 30  # unless the recipe has a time limit
# In a large set, showing that a guess cannot finish takes seconds, and thousands may fail. After
# so many, the search's own choice is played.
SLOW_SET, MOST_TRIES = 500, 10

log = logging.getLogger(__name__)


def heuristic_tree(recipe: Recipe, workers: Workers) -> Grown:
    """Repair with a quick search; only if that fails, let the exact search find a tree or a proof."""
    deadline = time.time() + recipe.time_limit if recipe.time_limit else None
    try:
        try:
            return _tree(recipe, workers, Plan(REPAIR, deadline or time.time() + REPAIR_SECONDS))
        except NoTreeError:
            return _tree(recipe, workers, Plan(EXACT, deadline or time.time() + PROOF_SECONDS))
    except OutOfTimeError:
        raise NoTreeError(
            False, "; try another opener, a longer --time-limit or a greater --max-depth"
        ) from None


def _tree(recipe: Recipe, workers: Workers, plan: Plan) -> Grown:
    if recipe.opener:
        return grow_after_opening(workers, recipe.opener, _subtree, plan)
    puzzle = puzzle_for(recipe)
    if len(puzzle.start.candidates) == 1:
        return _subtree(recipe, (puzzle.start, plan))
    try:
        favourite = next(preferences(recipe, puzzle, puzzle.start))
        return grow_after_opening(workers, (puzzle.words[favourite],), _subtree, plan)
    except NoTreeError:
        log.info("no tree was found from %s: looking for another opener", puzzle.words[favourite])
        guess = workers.run_one(_first_that_fits, (puzzle.start, plan))
        grown = grow_after_opening(workers, (puzzle.words[guess],), _subtree, plan)
        return grown._replace(changed=grown.changed + 1)


def _subtree(recipe: Recipe, task: tuple[Position, Plan]) -> Grown:
    position, plan = task
    log.debug(
        "growing %d candidates after %s", len(position.candidates), show_turns(position.turns)
    )
    puzzle = puzzle_for(recipe)
    changed = 0

    def repaired(position: Position, own: Node | None) -> Node:
        """`own` is the strategy's unaltered tree from here, if that is already grown."""
        nonlocal changed
        own = own or grow(puzzle, position, lambda here: next(preferences(recipe, puzzle, here)))
        if recipe.max_depth is None or height(own) <= recipe.depth_after(position.turns):
            return own
        guess = _first_that_fits(recipe, (position, plan))
        is_kept = puzzle.words[guess] == own["guess"]
        changed += not is_kept
        following = branches(own) if is_kept else {}
        return node_for(
            puzzle,
            position,
            guess,
            lambda after: repaired(after, following.get(after.turns[-1][1])),
        )

    return Grown(repaired(position, None), changed)


def _first_that_fits(recipe: Recipe, task: tuple[Position, Plan]) -> int:
    """The strategy's most preferred guess after which every answer can be found in time."""
    from treebuilder.search.searcher import searcher_for  # most trees never need the search

    position, plan = task
    puzzle, depth = puzzle_for(recipe), recipe.depth_after(position.turns)
    with searcher_for(recipe, plan) as searcher:
        if searcher.can_finish(position, depth):
            is_large = len(puzzle.answers(position)) > SLOW_SET
            for guess in itertools.islice(
                preferences(recipe, puzzle, position), MOST_TRIES if is_large else None
            ):
                if searcher.can_finish(position, depth, guess):
                    return guess
            return searcher.safest_guess(position, depth)
    raise NoTreeError(plan.effort == EXACT)
