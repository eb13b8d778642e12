"""Running the writer's tasks, or the checker's parts, on several processes with progress shown."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from player.treefile.tree import Tree
from treebuilder.certificate.checker import Run
from treebuilder.inputs.recipe import Recipe, recipe_of
from treebuilder.running.logs import progress
from treebuilder.running.workers import all_cores, local_workers


def spread(label: str, tree: Tree, jobs: int | None, is_even: bool = True) -> Run:
    def run(function: Callable[[Any], Any], items: Iterable[Any], count: int) -> Iterator[Any]:
        processes = min(jobs or all_cores(), count)
        with (
            local_workers(recipe_of(tree), processes) as workers,
            progress(label, count, is_even) as advance,
        ):
            for _, result in workers.run(_call, ((function, item) for item in items)):
                advance(1)
                yield result

    return run


def _call(recipe: Recipe, task: tuple[Callable[[Any], Any], Any]) -> Any:
    function, item = task
    return function(item)
