"""Timing a command, and printing a result."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import psutil

Command = Sequence[object]

BUILDER = Path(sys.executable).with_name("wordle-builder")
PLAYER = Path(sys.executable).with_name("wordle-player")
ENVIRONMENT = {
    name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"
}


def seconds(command: Command, expect: str = "", status: int = 0, **environment: str) -> float:
    """The wall time of one run, which must end as expected: a fast wrong answer is no result."""
    started = time.perf_counter()
    result = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, env=ENVIRONMENT | environment
    )
    elapsed = time.perf_counter() - started
    if result.returncode != status or expect not in result.stdout + result.stderr:
        sys.exit(
            f"{command} did not give status {status} and {expect!r}:\n{result.stdout[-500:]}{result.stderr}"
        )
    return elapsed


def median_seconds(command: Command, expect: str = "", status: int = 0, runs: int = 5) -> float:
    return statistics.median(seconds(command, expect, status) for _ in range(runs))


def cpu_seconds(command: Command, expect: str = "", status: int = 0) -> float:
    before = os.times()
    seconds(command, expect, status)
    after = os.times()
    return (
        after.children_user + after.children_system - before.children_user - before.children_system
    )


class Usage(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.megabytes:,.0f} MB"


def usage(command: Command, interval: float = 0.1, expect: str = "") -> Usage:
    """Time and peak memory of a process and its workers, with shared pages counted once."""
    started, peak = time.perf_counter(), 0
    with tempfile.TemporaryFile() as log:
        process = psutil.Popen(list(map(str, command)), stdout=log, stderr=log, env=ENVIRONMENT)
        while process.poll() is None:
            try:
                family = [
                    member.memory_full_info()
                    for member in (process, *process.children(recursive=True))
                ]
                peak = max(peak, sum(getattr(memory, "pss", memory.rss) for memory in family))
            except psutil.Error:
                pass  # one has just ended
            time.sleep(interval)
        log.seek(0)
        said = log.read().decode()
        if process.returncode or expect not in said:
            sys.exit(f"{command} failed:\n{said[-1000:]}")
    return Usage(time.perf_counter() - started, peak / 1e6)


def report(work: str, ours: object, beside: str = "") -> None:
    print(f"| {work} | {ours} | {beside} |", flush=True)


def versus(name: str, theirs: float | None, ours: float) -> str:
    return (
        f"{name}: not given"
        if theirs is None
        else f"{name}: {theirs:.1f} s, {theirs / ours:.1f} times as long"
    )
