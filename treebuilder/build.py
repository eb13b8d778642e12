"""From a recipe to a verified tree."""

import contextlib
import dataclasses
from collections.abc import Iterator

from player.game.notation import counted
from player.treefile.shape import MAX_DEPTH
from player.treefile.tree import Tree
from treebuilder.document import make_tree
from treebuilder.inputs.recipe import NoTreeError, Recipe, check_recipe
from treebuilder.puzzle.prepare import puzzle_for
from treebuilder.running.workers import Workers, all_cores, cluster_workers, local_workers
from treebuilder.search.effort import Budget, effort_for
from treebuilder.strategies.registry import SEARCHES, Heuristic, heuristic_named
from treebuilder.verify import verify

MOST_JOBS = 256


def build(recipe: Recipe, jobs: int | None = None, heuristic: Heuristic | None = None) -> Tree:
    """A `heuristic` is given only for a strategy that is not in the registry."""
    heuristic = heuristic or heuristic_named(recipe.strategy)
    try:
        with workers_for(recipe, jobs) as workers:
            tree = _grow(workers, heuristic)
    except NoTreeError as error:
        proven, why = error.proven, error.why
    else:
        verify(tree)
        return tree
    # Raised out here, so that a caller who keeps it does not keep the search's frames and memo.
    opener = f" from {','.join(recipe.opener)}" if recipe.opener else ""
    limit = counted(recipe.max_depth or MAX_DEPTH, "guess")
    raise NoTreeError(proven, f" within {limit}{recipe.lists.alphabet.spelt(opener)}{why}")


def _grow(workers: Workers, heuristic: Heuristic | None) -> Tree:
    recipe = workers.recipe
    if heuristic:
        from treebuilder.strategies.build import heuristic_tree

        root, changed, _, detours = heuristic_tree(heuristic, workers)
        tree = make_tree(recipe, root, changed, detours=detours)
    else:
        from treebuilder.search.build import searched_tree

        root, _, slack, detours = searched_tree(recipe, workers)
        tree = make_tree(recipe, root, slack=slack, detours=detours)
    if tree.header.over and not recipe.is_daily:
        raise NoTreeError(True)  # the fixed opening alone is too long
    return tree


@contextlib.contextmanager
def workers_for(
    recipe: Recipe, jobs: int | None, scheduler: str | None = None
) -> Iterator[Workers]:
    """Workers for a checked recipe, with the memory for memos shared out among them."""
    check_recipe(recipe)
    jobs = min(jobs or all_cores(), MOST_JOBS)
    recipe = dataclasses.replace(recipe, memory=recipe.memory // (1 if scheduler else jobs))
    with local_workers(recipe, 1) as first:
        first.run_one(_warm_up, scheduler is None)
    with (
        cluster_workers(recipe, scheduler) if scheduler else local_workers(recipe, jobs) as workers
    ):
        yield workers


def _warm_up(recipe: Recipe, will_search_here: bool) -> None:
    """Make the table and compile the search once, before each worker would do so for itself."""
    puzzle = puzzle_for(recipe)
    if will_search_here and recipe.strategy in SEARCHES:
        from treebuilder.search.searcher import searcher_for

        with searcher_for(recipe, Budget(effort_for(recipe))) as searcher:
            searcher.can_finish(
                dataclasses.replace(puzzle.start, candidates=puzzle.start.candidates[:1]), 2
            )
