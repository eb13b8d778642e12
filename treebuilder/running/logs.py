"""Messages and progress on standard error, from the main process and from workers."""

import contextlib
import logging
import logging.handlers
import multiprocessing
import sys
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

from multiprocessing_logging import MultiProcessingHandler

from player.commands.console import say
from player.game.notation import counted

SECONDS_BETWEEN_LINES = 10  # for progress where there is no terminal
UNITS = {"year": 365 * 86_400, "day": 86_400, "hour": 3600, "minute": 60}

log = logging.getLogger("treebuilder")


class _Console(logging.Handler):
    """Looks up standard error afresh each time, because a progress bar replaces it."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.msg:
            source = f"[{record.processName}] " if record.levelno == logging.DEBUG else ""
            say(source + record.getMessage())


def start_logging(quiet: bool, verbose: bool) -> None:
    log.handlers = [_Console()]
    log.propagate = False
    log.setLevel(logging.DEBUG if verbose else logging.WARNING if quiet else logging.INFO)


@contextlib.contextmanager
def collect_worker_logs() -> Iterator[tuple[Any, int]]:
    """The queue and level to hand to `send_logs_to` in each worker, under any start method."""
    if sys.platform == "darwin":  # multiprocessing-logging needs qsize(), which macOS lacks
        listener = logging.handlers.QueueListener(multiprocessing.Queue(), _Console())
        listener.start()
        try:
            yield listener.queue, log.level
        finally:
            listener.stop()
        return
    handler = MultiProcessingHandler("workers", _Console())
    handler.queue.cancel_join_thread()  # a killed worker may have left the queue locked
    try:
        yield handler.queue, log.level
    finally:
        threading.Timer(0.002, _wake, [handler.queue]).start()
        handler.close()


def _wake(queue: Any) -> None:
    """A closing handler would otherwise sleep out its poll, a fifth of a second."""
    with contextlib.suppress(ValueError):
        queue.put(logging.makeLogRecord({}))


def send_logs_to(queue: Any, level: int) -> None:
    log.handlers = [logging.handlers.QueueHandler(queue)]
    log.propagate = False
    log.setLevel(level)


@contextlib.contextmanager
def progress(label: str, total: int, is_even: bool = True) -> Iterator[Callable[[int], None]]:
    """Yields a function that counts work done: a bar on a terminal, an occasional line elsewhere.

    The time left is shown only if the work is even enough for its pace so far to tell.
    """
    if not (sys.stderr.isatty() and log.isEnabledFor(logging.INFO)):
        yield _progress_lines(label, total, is_even)
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    if not is_even:
        columns = (TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn())
    with Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
    ) as bar:
        task = bar.add_task(label, total=total)
        yield lambda amount: bar.advance(task, amount)


def duration(seconds: float) -> str:
    """Roughly, in the largest unit of which there are two.

    >>> [duration(seconds) for seconds in (0.2, 100, 1000, 10**6, 10**9)]
    ['1 second', '100 seconds', '17 minutes', '12 days', '32 years']
    """
    for unit, length in UNITS.items():
        if seconds >= 2 * length:
            return counted(round(seconds / length), unit)
    return counted(max(1, round(seconds)), "second")


def _progress_lines(label: str, total: int, is_even: bool) -> Callable[[int], None]:
    started = last_line = time.monotonic()
    done = 0

    def advance(amount: int) -> None:
        nonlocal done, last_line
        done += amount
        if done and time.monotonic() - last_line >= SECONDS_BETWEEN_LINES:
            last_line = time.monotonic()
            left = (last_line - started) * (total - done) / done
            outlook = f", about {duration(left)} left" if is_even else ""
            log.info("%s: %d of %d%s", label, done, total, outlook)

    return advance
