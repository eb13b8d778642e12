"""The trees that are searched for: `optimal` and `daily`."""

import logging
import time

from player.game.notation import show_turns
from player.game.rules import Turn
from player.tree import Node, branches, height, remaining
from treebuilder.inputs.recipe import NoTreeError, Recipe
from treebuilder.kernels.state import NO_GUESS, TOTAL
from treebuilder.puzzle.grow import Grown, after_opening, grow, grow_after_opening
from treebuilder.puzzle.prepare import puzzle_for
from treebuilder.puzzle.puzzle import Position
from treebuilder.running.workers import Workers
from treebuilder.search.effort import (
    EXACT,
    FALLBACK_BEAM,
    OutOfTimeError,
    Plan,
    beam_effort,
    effort_for,
)
from treebuilder.search.openers import best_openers
from treebuilder.search.searcher import searcher_for
from treebuilder.search.shortlist import guess_floors

ONE_TASK_SIZE = 300  # a position this small is solved whole, without a race between its openers

log = logging.getLogger(__name__)


def searched_tree(recipe: Recipe, workers: Workers) -> Grown:
    plan = Plan(effort_for(recipe), time.time() + recipe.time_limit if recipe.time_limit else None)
    puzzle = puzzle_for(recipe)
    is_mid_game = bool(recipe.turns) and plan.effort != EXACT  # a beam is quick enough there
    if recipe.opener or is_mid_game or len(puzzle.start.candidates) <= ONE_TASK_SIZE:
        return _tree_from(recipe.opener, workers, plan)
    openers, proven_total = best_openers(workers, plan)
    try:
        trees = [_tree_from((word,), workers, plan) for word in openers]
    except NoTreeError:  # the shortlist or the time ran out, which proves nothing of other openers
        return _tree_from((), workers, plan)
    if len(openers) > 1:
        log.info("tied for best opener: %s", " ".join(openers))
    grown = min(trees, key=lambda tree: height(tree.root))
    if recipe.weights:
        return grown
    floor = proven_total or int(guess_floors(puzzle, puzzle.start).min())
    return grown._replace(slack=_total(grown.root) - floor)


def _tree_from(opener: tuple[str, ...], workers: Workers, plan: Plan) -> Grown:
    grown = grow_after_opening(workers, opener, _subtree, plan)
    if grown.slack == 0 and not workers.recipe.weights:
        return grown._replace(root=_shallowest(grown.root, opener, workers, plan))
    return grown


def _subtree(recipe: Recipe, task: tuple[Position, Plan]) -> Grown:
    position, plan = task
    log.debug(
        "growing %d candidates after %s", len(position.candidates), show_turns(position.turns)
    )
    depth = recipe.depth_after(position.turns)
    try:
        root = _grow(recipe, position, plan, depth)
    except OutOfTimeError:
        plan = Plan(beam_effort(min(FALLBACK_BEAM, recipe.beam or FALLBACK_BEAM)))
        root = _grow(recipe, position, plan, depth)
    if recipe.weights:
        return Grown(root)
    is_exact = len(position.candidates) <= plan.effort.exact_size
    if height(root) > depth:
        raise NoTreeError(is_exact)
    floor = _total(root) if is_exact else int(guess_floors(puzzle_for(recipe), position).min())
    return Grown(root, slack=_total(root) - floor)


def _grow(recipe: Recipe, start: Position, plan: Plan, depth: int) -> Node:
    with searcher_for(recipe, plan) as searcher:

        def choose(position: Position) -> int:
            left = max(0, depth - len(position.turns) + len(start.turns))
            guess = searcher.best_guess(position, searcher.goal, left)
            if guess == NO_GUESS:
                raise NoTreeError(plan.effort == EXACT)
            return guess

        return grow(searcher.puzzle, start, choose)


def _shallowest(root: Node, opener: tuple[str, ...], workers: Workers, plan: Plan) -> Node:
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
            path = position.turns[len(puzzle.start.turns) :]
            subtree = _at(root, path)
            if len(path) + height(subtree) == worst:
                task = (position, plan, height(subtree) - 1, _total(subtree))
                replacement = workers.run_one(_flattened, task)
                if replacement is None:
                    return root
                flatter = _with(flatter, path, replacement)
        if height(flatter) == worst:
            return root
        root = flatter


def _flattened(recipe: Recipe, task: tuple[Position, Plan, int, int]) -> Node | None:
    """A tree of the given depth and total, if there is one."""
    position, plan, depth, total = task
    try:
        with searcher_for(recipe, plan) as searcher:
            if searcher.cost(position, TOTAL, depth, total + 1) > total:
                return None
        root = _grow(recipe, position, plan, depth)
    except OutOfTimeError:
        return None
    return root if (_total(root), height(root)) <= (total, depth) else None


def _total(node: Node) -> int:
    return remaining(node) + sum(map(_total, branches(node).values()))


def _at(node: Node, path: tuple[Turn, ...]) -> Node:
    return _at(node["next"][path[0][1]], path[1:]) if path else node


def _with(node: Node, path: tuple[Turn, ...], replacement: Node) -> Node:
    if not path:
        return replacement
    pattern = path[0][1]
    return node | {
        "next": node["next"] | {pattern: _with(node["next"][pattern], path[1:], replacement)}
    }
