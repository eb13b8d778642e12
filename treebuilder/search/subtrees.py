"""Growing the subtrees after an opening, and making the worst case as small as the total allows."""

import logging

from player.game.notation import show_turns
from player.game.rules import Turn
from player.tree import Node, height, node_at, total_of, with_subtree
from treebuilder.inputs.recipe import NoTreeError, Recipe
from treebuilder.kernels.state import NO_GUESS, TOTAL
from treebuilder.puzzle.grow import Grown, after_opening, grow, join
from treebuilder.puzzle.prepare import puzzle_for
from treebuilder.puzzle.puzzle import Position
from treebuilder.running.logs import progress
from treebuilder.running.workers import Workers
from treebuilder.search.effort import DRAFT_SIZES, EXACT, Budget, OutOfTimeError
from treebuilder.search.familiar import keeping_the_guarantee
from treebuilder.search.searcher import searcher_for
from treebuilder.search.shortlist import guess_floors

Parts = dict[tuple[Turn, ...], Grown]  # the best subtree so far after each sequence of turns

log = logging.getLogger(__name__)


def tree_from(opener: tuple[str, ...], workers: Workers, budget: Budget, parts: Parts) -> Grown:
    """Grow the subtrees into `parts`. Where time runs out, an earlier budget's subtree stands."""
    puzzle = puzzle_for(workers.recipe)
    # Largest first keeps all workers busy to the end; smallest first gets the most done in time.
    positions = sorted(
        after_opening(puzzle, puzzle.start, opener),
        key=lambda at: len(at.candidates),
        reverse=not budget.deadline,
    )
    tasks = ((at, budget) for at in positions if not budget.is_over())
    title = "drafting a tree" if budget.draft_size else "growing the tree"
    with progress(title, sum(len(at.candidates) for at in positions)) as advance:
        for (position, _), part in workers.run(subtree_for, tasks):
            if part:
                parts[position.turns] = part
            advance(len(position.candidates))
    if any(at.turns not in parts for at in positions):
        raise OutOfTimeError
    root = join(puzzle, opener, {turns: part.root for turns, part in parts.items()}, puzzle.start)
    slack = sum(parts[at.turns].slack for at in positions)
    if slack == 0 and not workers.recipe.weights and not budget.draft_size:
        root = _shallowest(root, opener, workers, budget)
    return Grown(root, slack=slack)


def subtree_for(recipe: Recipe, task: tuple[Position, Budget]) -> Grown | None:
    """None if time runs out."""
    position, budget = task
    size, depth = len(position.candidates), recipe.depth_after(position.turns)
    log.debug("growing %d candidates after %s", size, show_turns(position.turns))
    try:
        root = _grow(recipe, position, budget, depth)
        if recipe.weights:
            return Grown(root)
        if height(root) > depth and size > budget.effort.exact_size:
            log.info(
                "the beam fits no tree after %s: trying every guess", show_turns(position.turns)
            )
            budget = Budget(EXACT, budget.deadline, DRAFT_SIZES[0])
            root = _grow(recipe, position, budget, depth)
    except OutOfTimeError:
        return None
    if height(root) > depth:
        raise NoTreeError(True)
    if size <= (budget.draft_size or budget.effort.exact_size):
        return Grown(root)
    return Grown(root, slack=total_of(root) - int(guess_floors(puzzle_for(recipe), position).min()))


def _grow(recipe: Recipe, start: Position, budget: Budget, depth: int) -> Node:
    with searcher_for(recipe, budget) as searcher:

        def choose(position: Position) -> int:
            left = max(0, depth - len(position.turns) + len(start.turns))
            if budget.draft_size and len(position.candidates) > budget.draft_size:
                guess = searcher.first_to_finish(position, left)
            else:
                guess = searcher.best_guess(position, searcher.goal, left)
            if guess == NO_GUESS:
                raise NoTreeError(budget.effort == EXACT)
            return keeping_the_guarantee(searcher, position, left, guess)

        return grow(searcher.puzzle, start, choose)


def _shallowest(root: Node, opener: tuple[str, ...], workers: Workers, budget: Budget) -> Node:
    """Among trees of this total, one with the smallest worst case.

    The worst case falls only if every subtree that reaches it can be flattened at no cost, so the
    first that cannot settles the matter, and the smallest are tried first.
    """
    puzzle = puzzle_for(workers.recipe)
    positions = sorted(
        after_opening(puzzle, puzzle.start, opener), key=lambda at: len(at.candidates)
    )
    while True:
        worst, flatter = height(root), root
        for position in positions:
            path = [pattern for _, pattern in position.turns[len(puzzle.start.turns) :]]
            subtree = node_at(root, path)
            if len(path) + height(subtree) == worst:
                task = (position, budget, height(subtree) - 1, total_of(subtree))
                replacement = workers.run_one(_flattened, task)
                if replacement is None:
                    return root
                flatter = with_subtree(flatter, path, replacement)
        if height(flatter) == worst:
            return root
        root = flatter


def _flattened(recipe: Recipe, task: tuple[Position, Budget, int, int]) -> Node | None:
    """A tree of the given depth and total, if there is one."""
    position, budget, depth, total = task
    try:
        with searcher_for(recipe, budget) as searcher:
            if searcher.cost(position, TOTAL, depth, total + 1) > total:
                return None
        root = _grow(recipe, position, budget, depth)
    except OutOfTimeError:
        return None
    return root if (total_of(root), height(root)) <= (total, depth) else None
