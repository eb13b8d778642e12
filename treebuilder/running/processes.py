"""A pool of worker processes that can be stopped in mid-task, and that notices any death.

`ProcessPoolExecutor` can do neither through its public interface, and refuses more than 61 workers
on Windows. Here each process has a pipe of its own, and a thread that feeds it calls.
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


class ProcessPool:
    def __init__(self, size: int, prepare: Callable[[], None]) -> None:
        """Each process calls `prepare` once, as it starts."""
        self._size, self._prepare = size, prepare
        self._processes: list[multiprocessing.Process] = []
        self._calls: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def submit(self, function: Callable[..., Any], *arguments: Any) -> futures.Future[Any]:
        if not self._processes:  # started late, forked ones inherit all that is worked out by now
            self._start()
        future: futures.Future[Any] = futures.Future()
        self._calls.put((future, (function, arguments)))
        return future

    def _start(self) -> None:
        pipes = []
        for _ in range(self._size):
            ours, theirs = multiprocessing.Pipe()
            process = multiprocessing.Process(target=_serve, args=(theirs, self._prepare))
            process.start()
            theirs.close()  # so that the pipe ends if the process does
            self._processes.append(process)
            pipes.append(ours)
        for pipe in pipes:  # only now, since forking beside running threads is unsafe
            threading.Thread(target=self._feed, args=[pipe], daemon=True).start()

    def _feed(self, pipe: Any) -> None:
        for future, call in iter(self._calls.get, None):
            try:
                pipe.send(call)
                result, error = pipe.recv()
            except (EOFError, OSError):
                result, error = None, futures.BrokenExecutor()
            except Exception as unpicklable:
                result, error = None, unpicklable
            if error:
                future.set_exception(error)
            else:
                future.set_result(result)
        with contextlib.suppress(OSError), pipe:
            pipe.send(None)

    def has_lost_one(self) -> bool:
        return any(process.exitcode is not None for process in self._processes)

    def stop(self, at_once: bool) -> None:
        """Unless stopped at once, the processes finish their calls and pass on their last messages."""
        with contextlib.suppress(queue.Empty):
            while True:
                self._calls.get_nowait()
        for process in self._processes:
            self._calls.put(None)
            if at_once:
                process.kill()
        for process in self._processes:
            process.join()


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
