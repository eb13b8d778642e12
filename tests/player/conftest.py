"""The player's tests compile nothing, so they start at once on a fresh clone."""

import sys
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def nothing_is_compiled(own_folders, monkeypatch):
    """Fails a test that runs a kernel, whether here or in a process. trees.py needs none."""

    def refuse(*_, **__):
        pytest.fail("a test of the player ran a compiled kernel")

    if numba := sys.modules.get("numba"):  # the builder's tests may have compiled some already
        monkeypatch.setattr(numba.core.registry.CPUDispatcher, "__call__", refuse)
    cache = Path("cache").absolute()
    (cache / "kernels").unlink(missing_ok=True)
    yield
    assert not list(cache.glob("kernels/*/*")), "a test of the player compiled a kernel"
