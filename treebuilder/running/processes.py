"""A pool of worker processes that can be stopped in mid-task, and that notices any death.

`ProcessPoolExecutor` can do neither through its public interface, and refuses more than 61 workers
on Windows. Here each process has a pipe of its own, and a thread waits on it while it works.
"""

import contextlib
import gc
import multiprocessing
import os
import queue
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent import futures
from typing import Any

SECONDS_TO_END = 5


class ProcessPool:
    def __init__(self, size: int, prepare: Callable[[], None]) -> None:
        """Each process calls `prepare` once, as it starts."""
        self._size, self._prepare = size, prepare
        self._processes: list[multiprocessing.Process] = []
        self._idle_pipes: queue.LifoQueue[Any] = queue.LifoQueue()
        self._threads = futures.ThreadPoolExecutor(size)

    def submit(self, function: Callable[..., Any], *arguments: Any) -> futures.Future[Any]:
        # Started late, forked processes inherit all that has been worked out so far.
        while len(self._processes) < self._size:
            ours, theirs = multiprocessing.Pipe()
            process = multiprocessing.Process(target=_serve, args=(theirs, self._prepare))
            process.start()
            theirs.close()  # so that the pipe ends if the process does
            self._processes.append(process)
            self._idle_pipes.put(ours)
        return self._threads.submit(self._call, function, arguments)

    def _call(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        pipe = self._idle_pipes.get()
        try:
            pipe.send((function, arguments))
            result, error = pipe.recv()
        except (EOFError, OSError) as broken:
            raise futures.BrokenExecutor from broken
        finally:
            self._idle_pipes.put(pipe)
        if error:
            raise error
        return result

    def has_lost_one(self) -> bool:
        return any(process.exitcode is not None for process in self._processes)

    def stop(self, at_once: bool) -> None:
        """Unless stopped at once, the processes finish their tasks and pass on their last messages."""
        if at_once:
            for process in self._processes:
                process.kill()
        self._threads.shutdown(cancel_futures=True)
        while not self._idle_pipes.empty():
            with contextlib.suppress(OSError), self._idle_pipes.get() as pipe:
                pipe.send(None)
        for process in self._processes:
            process.join(SECONDS_TO_END)
            process.kill()


def _serve(pipe: Any, prepare: Callable[[], None]) -> None:
    gc.freeze()  # a collection would write to, and so copy, the pages that a fork shares
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides how to stop
    threading.Thread(target=_end_with_parent, daemon=True).start()
    prepare()
    with contextlib.suppress(EOFError, OSError):  # the parent has gone
        while call := pipe.recv():
            function, arguments = call
            reply: tuple[Any, Exception | None]
            try:
                reply = function(*arguments), None
            except Exception as error:
                error.add_note(f"In a worker process:\n{traceback.format_exc()}")
                reply = None, error
            pipe.send(reply)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
