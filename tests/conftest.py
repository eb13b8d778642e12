import os
import signal
import subprocess
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from player.files import cache_folder
from tests.support import command, some_words

# Seeded and quick by default; FUZZ=N runs N fresh examples of each property instead.
settings.register_profile(
    "tests",
    deadline=None,
    database=None,
    derandomize="FUZZ" not in os.environ,
    max_examples=int(os.environ.get("FUZZ", 100)),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("tests")

KERNELS = cache_folder("kernels")


def pytest_configure(config):
    """A background job ignores Ctrl-C, and would pass that on to the commands under test."""
    if not hasattr(config, "workerinput"):
        signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_sessionstart(session):
    """Compile the search once for each width of table, side by side, before any test waits on it."""
    if hasattr(session.config, "workerinput"):
        return
    with tempfile.TemporaryDirectory() as folder:
        builds = []
        for length, count in ((5, 20), (6, 300)):
            words = Path(folder, f"{length}.txt")
            words.write_text("\n".join(some_words(count, length)))
            options = ["--strategy", "optimal", "--jobs", 1, "--answers", words]
            options += ["--time-limit", 600]  # which compiles the shortlist's kernel too
            arguments = command("builder", "build", *options, "--out", words.with_suffix(".json"))
            builds.append(subprocess.Popen(arguments, stderr=subprocess.DEVNULL))
        for build in builds:
            build.wait()


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """Each test has its own working, cache and data folders. Only compiled code is shared."""
    (tmp_path / "cache").mkdir()
    if KERNELS:
        (tmp_path / "cache" / "kernels").symlink_to(KERNELS)
    monkeypatch.setenv("WORDLE_TREES_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("WORDLE_TREES_DATA", str(tmp_path / "data"))
    for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
