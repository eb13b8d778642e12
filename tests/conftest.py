import gc
import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from player.files import cache_folder

# Thousands of searches here are tiny. Huge pages and a pool of threads would cost more than they do.
os.environ |= {"NUMPY_MADVISE_HUGEPAGE": "0", "OPENBLAS_NUM_THREADS": "1"}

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


def pytest_collection_finish():
    """Spare the collector of cycles from going through every library and cache, again and again."""
    gc.freeze()
    gc.set_threshold(500_000)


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


@pytest.fixture
def unhurried_reviews(monkeypatch):
    """The builder's review settles for an estimate if a figure takes long, as on a busy machine."""
    monkeypatch.setattr("treebuilder.reports.review.EXACT_SECONDS", 3600)
    monkeypatch.setattr("treebuilder.build.all_cores", lambda: 1)  # a spawned worker would hurry
