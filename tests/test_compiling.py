"""The kernels on a numba whose internals are not the ones that we know."""

import subprocess
import sys
from pathlib import Path

import pytest

KERNEL = """
import numba.core.compiler
{change}
import numpy as np
from treebuilder.kernels.table import add_placings

tiles = np.zeros((1, 1, 64), np.uint8)
add_placings(np.full((1, 1, 64), 3, np.uint8), np.zeros((1, 2), int), tiles)
print(tiles.sum(), "loaded" if add_placings._cache_hits else "compiled")
"""


@pytest.mark.parametrize(
    ("change", "second_run"),
    [
        ("numba.__version__ = '0.99.0'", "loaded"),
        ("import sys; sys.modules['treebuilder.kernels.machine.cache'] = None", "loaded"),
        ("numba.core.compiler.CompileResult._reduce = lambda _: ()", "compiled"),
    ],
)
def test_a_changed_numba_still_runs_kernels(change, second_run, monkeypatch):
    monkeypatch.setenv("WORDLE_TREES_CACHE", "own")
    Path("kernel.py").write_text(KERNEL.format(change=change))
    runs = [subprocess.check_output([sys.executable, "kernel.py"], text=True) for _ in range(2)]
    assert runs == ["384 compiled\n", f"384 {second_run}\n"]
