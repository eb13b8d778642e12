"""Running tasks on a thread, on local processes or on a Dask cluster, all through one interface.

A task is a function of a recipe and one item. Each process makes its own puzzle from the recipe, or
inherits it when forked, so that no table is ever sent.
"""

import contextlib
import itertools
import logging
import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent import futures
from dataclasses import dataclass
from typing import Any, TypeVar

from player.errors import InputError, WordleError
from treebuilder.inputs.recipe import Recipe
from treebuilder.running.logs import collect_worker_logs, send_logs_to

Item = TypeVar("Item")
Result = TypeVar("Result")

POLL_SECONDS = 0.2

log = logging.getLogger(__name__)

_recipes: dict[bytes, Recipe] = {}  # the one that this process last worked on


@dataclass
class Workers:
    recipe: Recipe
    executor: futures.Executor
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
                    future = self.executor.submit(_call, task, self._key, self._pickled, item)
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

    def run_one(self, task: Callable[[Recipe, Item], Result], item: Item) -> Result:
        return next(self.run(task, [item]))[1]


def _call(task: Callable[[Recipe, Item], Result], key: bytes, pickled: bytes, item: Item) -> Result:
    recipe = _recipes.get(key)
    if recipe is None:
        _recipes.clear()
        recipe = _recipes.setdefault(key, pickle.loads(pickled))
    return task(recipe, item)


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def local_workers(recipe: Recipe, jobs: int) -> contextlib.AbstractContextManager[Workers]:
    return _processes(recipe, jobs) if jobs > 1 else _one_thread(recipe)


@contextlib.contextmanager
def _one_thread(recipe: Recipe) -> Iterator[Workers]:
    """Not the main thread, which must stay free to hear Ctrl-C."""
    executor = futures.ThreadPoolExecutor(1)
    try:
        yield Workers(recipe, executor, lambda: 1)
    finally:
        executor.shutdown(wait=False, cancel_futures=True)


@contextlib.contextmanager
def _processes(recipe: Recipe, jobs: int) -> Iterator[Workers]:
    with collect_worker_logs() as (queue, level):
        executor = futures.ProcessPoolExecutor(
            jobs, initializer=_start_worker, initargs=(queue, level)
        )
        # The executor offers no way to stop a running task, nor to notice a death in mid-message.
        processes, results = executor._processes, executor._result_queue
        try:
            yield Workers(
                recipe,
                executor,
                lambda: 2 * jobs,
                lambda: any(p.exitcode for p in list(processes.values())),
            )
        except BaseException:
            for process in list(processes.values()):
                process.kill()
            results._writer.close()  # type: ignore[attr-defined]
            raise
        finally:
            executor.shutdown(cancel_futures=True)


def _start_worker(queue: Any, level: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides how to stop
    send_logs_to(queue, level)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    log.debug("started by %s", multiprocessing.get_start_method())


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextlib.contextmanager
def cluster_workers(recipe: Recipe, address: str) -> Iterator[Workers]:
    """Dask runs a lost worker's tasks again on the others."""
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise InputError('--scheduler needs Dask: pip install ".[cluster]" in a clone') from error
    try:
        client: Any = Client(address, timeout=10)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        if not client.nthreads():
            log.info("waiting for workers to join %s", address)
        try:
            yield Workers(
                recipe,
                client.get_executor(pure=False),
                lambda: 2 * max(1, sum(client.nthreads().values())),
            )
        except (KilledWorker, futures.CancelledError, OSError) as error:
            raise WordleError(f"the cluster failed: {error or 'its scheduler has gone'}") from error
