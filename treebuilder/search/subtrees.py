"""Growing the subtrees after an opening, and making the worst case as small as the total allows."""

import logging

from player.game.notation import counted, show_turns
from player.game.rules import Turn
from player.treefile.tree import Node, games, height, node_at, with_subtree
from treebuilder.inputs.recipe import NoTreeError, Recipe
from treebuilder.kernels.state import NO_GUESS
from treebuilder.puzzle.cost import tree_cost
from treebuilder.puzzle.grow import Grown, TooDeepError, after_opening, grow, join
from treebuilder.puzzle.prepare import puzzle_for
from treebuilder.puzzle.puzzle import Position
from treebuilder.running.logs import progress
from treebuilder.running.workers import Workers
from treebuilder.search.effort import DRAFT_SIZES, EXACT, Budget, OutOfTimeError
from treebuilder.search.familiar import keeping_the_guarantee
from treebuilder.search.searcher import inside, searcher_for

Parts = dict[tuple[Turn, ...], Grown]  # the best subtree so far after each sequence of turns

log = logging.getLogger(__name__)


def tree_from(opener: tuple[str, ...], workers: Workers, budget: Budget, parts: Parts) -> Grown:
    """Grow the subtrees into `parts`. Where time runs out, an earlier budget's subtree stands."""
    recipe, puzzle = workers.recipe, puzzle_for(workers.recipe)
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
    if slack and tree_cost(recipe, recipe.turns, root).loss:
        # Another tree might lose less in the unproven parts, and so may lose more in the proven ones.
        subtrees = [(at, parts[at.turns].root) for at in positions]
        slack = workers.run_one(rough_slack, (subtrees, budget))
    if slack == 0 and recipe.flattens and not budget.draft_size:
        root = _shallowest(root, opener, workers, budget)
    return Grown(root, slack=slack)


def subtree_for(recipe: Recipe, task: tuple[Position, Budget]) -> Grown | None:
    """None if time runs out."""
    position, budget = task
    size, depth = len(position.candidates), recipe.depth_after(position.turns)
    log.debug("growing %s after %s", counted(size, "candidate"), show_turns(position.turns))
    try:
        root = _grow(recipe, position, budget, depth)
        if root is None and size > budget.effort.exact_size:
            log.debug("the beam fits no tree after %s", show_turns(position.turns))
            budget = Budget(EXACT, budget.deadline, DRAFT_SIZES[0])
            root = _grow(recipe, position, budget, depth)
    except OutOfTimeError:
        return None
    if root is None:
        raise NoTreeError(True)
    is_proven = size <= (budget.draft_size or budget.effort.exact_size)
    if is_proven and not recipe.familiar and not recipe.played_for:
        return Grown(root, slack=_unweighed(recipe, root))
    return Grown(root, slack=rough_slack(recipe, ([(position, root)], budget)))


def rough_slack(recipe: Recipe, task: tuple[list[tuple[Position, Node]], Budget]) -> int:
    """How far some subtrees lie above their floors: at least 1 if others might lose less."""
    subtrees, budget = task
    costs = [tree_cost(recipe, position.turns, node) for position, node in subtrees]
    with searcher_for(recipe, Budget(budget.effort)) as searcher:
        floor = sum(searcher.floor(position) for position, _ in subtrees)
    least = 1 if any(cost.loss for cost in costs) else 0
    return max(sum(cost.total for cost in costs) - floor, least)


def _unweighed(recipe: Recipe, node: Node) -> int:
    """What avoided answers add to a total after its first guess, beyond their `search_weights`."""
    return sum(
        (recipe.weight_of([answer]) - recipe.least_weight) * (len(game) - 1)
        for game in games(node)
        if (answer := game[-1][0]) in recipe.avoided
    )


def _grow(recipe: Recipe, start: Position, budget: Budget, depth: int) -> Node | None:
    """None if no tree is found that fits the depth, which only a daily tree need not."""
    with searcher_for(recipe, budget) as searcher:

        def choose(position: Position) -> int:
            position = searcher.in_mind(position)
            left = max(0, depth - len(position.turns) + len(start.turns))
            if budget.draft_size and len(position.candidates) > budget.draft_size:
                guess = searcher.first_to_finish(position, left)
            else:
                guess = searcher.best_guess(position, searcher.goal_at(position, left))
            if guess == NO_GUESS:
                raise NoTreeError(False)
            return keeping_the_guarantee(searcher, position, left, guess)

        try:
            root = grow(searcher.puzzle, start, choose)
        except TooDeepError:
            raise
        except NoTreeError:
            return None
    return root if recipe.is_daily or height(root) <= depth else None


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
                total = tree_cost(workers.recipe, position.turns, subtree).total
                task = (position, budget, height(subtree) - 1, total)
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
            if searcher.cost(position, inside(depth), total + 1) > total:
                return None
        root = _grow(recipe, position, budget, depth)
    except OutOfTimeError:
        return None
    return root if root and tree_cost(recipe, position.turns, root).total <= total else None
