"""Running tasks on a thread, on local processes or on a Dask cluster, all through one interface.

A task is a function of a recipe and one item. Each process makes its own puzzle from the recipe, or
inherits it when forked. No table is ever sent: see `sharing`.
"""

import contextlib
import functools
import itertools
import logging
import multiprocessing
import os
import pickle
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent import futures
from dataclasses import dataclass
from typing import Any, TypeVar

from player.errors import WordleError
from treebuilder.inputs.recipe import Recipe
from treebuilder.running.limits import all_cores as all_cores
from treebuilder.running.logs import collect_worker_logs, send_logs_to
from treebuilder.running.processes import ProcessPool
from treebuilder.running.sharing import lent_blocks, own_blocks

Item = TypeVar("Item")
Result = TypeVar("Result")

POLL_SECONDS = 0.2

log = logging.getLogger(__name__)

_recipes: dict[bytes, Recipe] = {}  # the one that this process last worked on
_parents_table: list[Any] = []  # in a spawned worker, until its recipe arrives


@dataclass
class Workers:
    recipe: Recipe
    submit: Callable[..., futures.Future[Any]]
    capacity: Callable[[], int]  # how many tasks to have under way at once
    has_lost_one: Callable[[], bool] = lambda: False

    def __post_init__(self) -> None:
        self._key, self._pickled = os.urandom(16), pickle.dumps(self.recipe)
        _recipes.clear()
        _recipes[self._key] = self.recipe

    def run(
        self, task: Callable[[Recipe, Item], Result], items: Iterable[Item]
    ) -> Iterator[tuple[Item, Result]]:
        """Each item with its result, as they finish. Items are drawn only as workers need them."""
        waiting = iter(items)
        running: dict[futures.Future[Result], Item] = {}
        try:
            while True:
                for item in itertools.islice(waiting, max(0, self.capacity() - len(running))):
                    future = self.submit(_call, task, self._key, self._pickled, item)
                    running[future] = item
                if not running:
                    return
                done, _ = futures.wait(running, POLL_SECONDS, futures.FIRST_COMPLETED)
                if not done and self.has_lost_one():
                    raise futures.BrokenExecutor
                for future in done:
                    yield running.pop(future), future.result()
        except futures.BrokenExecutor as error:
            raise WordleError("a worker process was killed, perhaps for lack of memory") from error
        finally:
            # A failed future holds its error, which holds this frame. The circle would keep all
            # that the task was working on until the next collection.
            future, done = futures.Future(), set()

    def run_one(self, task: Callable[[Recipe, Item], Result], item: Item) -> Result:
        return next(self.run(task, [item]))[1]


def _call(task: Callable[[Recipe, Item], Result], key: bytes, pickled: bytes, item: Item) -> Result:
    recipe = _recipes.get(key)
    if recipe is None:
        _recipes.clear()
        recipe = _recipes.setdefault(key, pickle.loads(pickled))
        if _parents_table:
            lent_blocks[recipe] = _parents_table.pop()
    return task(recipe, item)


def local_workers(recipe: Recipe, jobs: int) -> contextlib.AbstractContextManager[Workers]:
    return _processes(recipe, jobs) if jobs > 1 else _one_thread(recipe)


@contextlib.contextmanager
def _one_thread(recipe: Recipe) -> Iterator[Workers]:
    """Not the main thread, which must stay free to hear Ctrl-C."""
    executor, is_idle = futures.ThreadPoolExecutor(1), False
    try:
        yield Workers(recipe, executor.submit, lambda: 1)
        is_idle = True
    except WordleError:
        is_idle = True
        raise
    finally:  # the thread's memo is freed as it ends, but an interrupted search is not waited for
        executor.shutdown(wait=is_idle, cancel_futures=True)


@contextlib.contextmanager
def _processes(recipe: Recipe, jobs: int) -> Iterator[Workers]:
    with collect_worker_logs() as (queue, level):
        if sys.platform != "win32":  # workers forked from a server share the modules that it loads
            ours = [name for name in list(sys.modules) if name.startswith("treebuilder.kernels")]
            multiprocessing.set_forkserver_preload(["__main__", __name__, *ours])
        pool = ProcessPool(jobs, functools.partial(_prepare, queue, level, own_blocks.get(recipe)))
        try:
            yield Workers(recipe, pool.submit, lambda: 2 * jobs, pool.has_lost_one)
        except BaseException:
            pool.stop(at_once=True)
            raise
        pool.stop(at_once=False)


def _prepare(queue: Any, level: int, table: Any) -> None:
    send_logs_to(queue, level)
    if table is not None:
        _parents_table.append(table)
    log.debug("started by %s", multiprocessing.get_start_method())


@contextlib.contextmanager
def cluster_workers(recipe: Recipe, address: str) -> Iterator[Workers]:
    from treebuilder.running.cluster import cluster  # it reads all our source as it loads

    with cluster(address) as (submit, threads):
        yield Workers(recipe, submit, lambda: 2 * max(1, threads()))
