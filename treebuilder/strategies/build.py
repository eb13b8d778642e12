"""A heuristic's tree, altered as little as it takes to keep within the depth limit."""

import contextlib
import functools
import itertools
import logging
import time

from player.game.notation import counted, show_turns
from player.treefile.tree import Node, branches, height
from treebuilder.inputs.recipe import NoTreeError, Recipe
from treebuilder.puzzle.clean import without_offence
from treebuilder.puzzle.grow import Grown, TooDeepError, grow, grow_after_opening, node_for
from treebuilder.puzzle.prepare import puzzle_for
from treebuilder.puzzle.puzzle import Position
from treebuilder.running.workers import Workers
from treebuilder.search.effort import EXACT, REPAIR, Budget, OutOfTimeError
from treebuilder.strategies.preference import preferences
from treebuilder.strategies.registry import Heuristic

REPAIR_SECONDS, PROOF_SECONDS = 180, 30  # unless the recipe has a time limit
# In a large set, showing that a guess cannot finish takes seconds, and thousands may fail. After
# so many, the search's own choice is played.
SLOW_SET, MOST_TRIES = 500, 10

log = logging.getLogger(__name__)


def heuristic_tree(heuristic: Heuristic, workers: Workers) -> Grown:
    """Repair with a quick search; only if that fails, let the exact search find a tree or a proof."""
    recipe = workers.recipe
    deadline = time.time() + recipe.time_limit if recipe.time_limit else None
    try:
        try:
            return _tree(
                heuristic, workers, Budget(REPAIR, deadline or time.time() + REPAIR_SECONDS)
            )
        except NoTreeError:
            return _tree(heuristic, workers, Budget(EXACT, deadline or time.time() + PROOF_SECONDS))
    except OutOfTimeError:
        raise NoTreeError(
            False, "; try another opener, a longer --time-limit or a greater --max-depth"
        ) from None


def _tree(heuristic: Heuristic, workers: Workers, budget: Budget) -> Grown:
    grown = _own_tree(heuristic, workers, budget)
    if workers.recipe.max_depth is None:  # with no limit, no choice of the heuristic's is changed
        return grown
    return without_offence(grown, workers, functools.partial(_subtree, heuristic), budget)


def _own_tree(heuristic: Heuristic, workers: Workers, budget: Budget) -> Grown:
    """The tree from the given opener, or else from the heuristic's favourite among those that fit."""
    recipe, subtree = workers.recipe, functools.partial(_subtree, heuristic)
    if recipe.opener:
        return grow_after_opening(workers, recipe.opener, subtree, budget)
    puzzle = puzzle_for(recipe)
    if len(puzzle.start.candidates) == 1:
        return subtree(recipe, (puzzle.start, budget))
    favourite = next(preferences(heuristic, recipe, puzzle.start))
    try:
        return grow_after_opening(workers, (puzzle.words[favourite],), subtree, budget)
    except NoTreeError:
        if recipe.max_depth is None:
            raise
        word = recipe.lists.alphabet.spelt(puzzle.words[favourite])
        log.info("no tree was found from %s: looking for another opener", word)
        guess = workers.run_one(
            functools.partial(_first_that_fits, heuristic), (puzzle.start, budget)
        )
        grown = grow_after_opening(workers, (puzzle.words[guess],), subtree, budget)
        return grown._replace(changed=grown.changed + 1)


def _subtree(heuristic: Heuristic, recipe: Recipe, task: tuple[Position, Budget]) -> Grown:
    """The heuristic's own tree from a position, repaired from the top wherever it is too deep."""
    position, budget = task
    size = counted(len(position.candidates), "candidate")
    log.debug("growing %s after %s", size, show_turns(position.turns))

    def favourite(position: Position) -> int:
        return next(preferences(heuristic, recipe, position))

    if recipe.max_depth is None:
        return Grown(grow(puzzle_for(recipe), position, favourite))
    changed = 0

    def repaired(position: Position, own: Node | None) -> Node:
        """`own` is the heuristic's unaltered tree from here, if that is already grown."""
        nonlocal changed
        puzzle = puzzle_for(recipe)  # not captured: a closure that calls itself is slow to be freed
        with contextlib.suppress(TooDeepError):
            own = own or grow(puzzle, position, favourite)
        if own and height(own) <= recipe.depth_after(position.turns):
            return own
        guess = _first_that_fits(heuristic, recipe, (position, budget))
        is_kept = guess == (puzzle.numbers[own["guess"]] if own else favourite(position))
        changed += not is_kept
        following = branches(own) if own and is_kept else {}
        return node_for(
            puzzle,
            position,
            guess,
            lambda after: repaired(after, following.get(after.turns[-1][1])),
        )

    return Grown(repaired(position, None), changed)


def _first_that_fits(heuristic: Heuristic, recipe: Recipe, task: tuple[Position, Budget]) -> int:
    """The strategy's most preferred guess after which every answer can be found in time."""
    from treebuilder.search.searcher import searcher_for  # most trees never need the search

    position, budget = task
    puzzle, depth = puzzle_for(recipe), recipe.depth_after(position.turns)
    with searcher_for(recipe, budget) as searcher:
        if searcher.can_finish(position, depth):
            is_large = len(puzzle.answers(position)) > SLOW_SET
            for guess in itertools.islice(
                preferences(heuristic, recipe, position), MOST_TRIES if is_large else None
            ):
                if searcher.can_finish(position, depth, guess):
                    return guess
            return searcher.safest_guess(position, depth)
    raise NoTreeError(budget.effort == EXACT)
