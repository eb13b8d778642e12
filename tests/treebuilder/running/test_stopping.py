"""Ctrl-C and kills in the middle of a search, with real processes."""

import signal
import subprocess
import time
from pathlib import Path

import psutil
import pytest

from tests.support import (
    ROOT,
    command,
    wait_until,
)

EARLIER_TREE = (ROOT / "tests/fixtures/tree-v3.json").read_bytes()
LONG_BUILD = [
    "build",
    "--strategy",
    "optimal",
    "--opener",
    "fuzzy",
    "--mode",
    "hard",
    "--words",
    "all",
]


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture
def start_searching():
    """Starts a build that would take hours over an existing file, and waits until it is searching."""
    Path("t.json").write_bytes(EARLIER_TREE)
    started = []

    def start(jobs):
        line = command("builder", *LONG_BUILD, "--out", "t.json", "--jobs", jobs, "--verbose")
        process = psutil.Popen(line, stderr=subprocess.PIPE, text=True)
        started.append(process)
        next(line for line in process.stderr if "growing" in line)
        time.sleep(0.5)
        started.extend(process.children(recursive=True))
        return process, started[1:]

    yield start
    try:
        wait_until(lambda: all(map(is_gone, started)), 20)
    finally:
        for process in started:
            is_gone(process) or process.kill()
    assert Path("t.json").read_bytes() == EARLIER_TREE
    assert sorted(path.name for path in Path().iterdir()) == ["cache", "t.json"]


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_stops_the_search_and_its_workers(start_searching, jobs):
    process, _ = start_searching(jobs)
    process.send_signal(signal.SIGINT)
    assert "Traceback" not in process.communicate(timeout=20)[1]
    assert process.returncode == 130


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_workers_end_with_a_killed_parent(start_searching, how):
    process, workers = start_searching(2)
    assert len(workers) >= 2
    process.send_signal(how)
    process.wait(20)


def test_a_killed_worker_is_reported(start_searching):
    process, workers = start_searching(2)
    workers[-1].kill()
    assert "a worker process was killed" in process.communicate(timeout=20)[1]
    assert process.returncode == 2
