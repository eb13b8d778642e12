"""The kernels on a numba whose internals are not the ones that we know, and on other processors."""

import subprocess
import sys
from pathlib import Path

import numba
import pytest

from player.words.lists import make_lists
from tests.support import some_words
from treebuilder.inputs.recipe import Recipe
from treebuilder.kernels.machine.references import Reference
from treebuilder.search.effort import EXACT
from treebuilder.search.searcher import Searcher

KERNEL = """
import numba.core.compiler
{change}
import numpy as np
from treebuilder.kernels.table import add_placings

panels = np.zeros((1, 1, 64), np.uint8)
add_placings(np.full((1, 1, 64), 3, np.uint8), np.zeros((1, 2), int), panels)
print(panels.sum(), "loaded" if add_placings._cache_hits else "compiled")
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


SEARCHES = """
import sys, numba
numba.__version__ = sys.argv[1]
from player.words.lists import shipped_lists
from treebuilder import build_tree
from treebuilder.kernels.proof.questions import ask

words = shipped_lists("original").answers[::6]
for strategy, options in [
    ("optimal", {}),
    ("optimal", {"mode": "hard", "max_depth": 5}),
    ("optimal", {"most_within": 2}),
    ("daily", {"mode": "hard", "max_depth": 4}),
]:
    print(build_tree(strategy, words, **options).root)
ours = [part for part in ("cache", "linking") if f"treebuilder.kernels.machine.{part}" in sys.modules]
print(*ours, "loaded" if ask.stats.cache_hits else "compiled")
"""


@pytest.mark.slow
def test_a_later_numba_searches_out_the_same_trees():
    """The second run loads the search from numba's own cache, where recursion is apt to crash."""
    Path("searches.py").write_text(SEARCHES)
    usual, first, second = (
        subprocess.check_output([sys.executable, "searches.py", version], text=True).splitlines()
        for version in (numba.__version__, "0.99.0", "0.99.0")
    )
    assert len(usual) == 5
    assert usual[:-1] == first[:-1] == second[:-1]
    assert (usual[-1].split()[:2], second[-1]) == (["cache", "linking"], "loaded")


def test_helpers_for_different_arrays_never_share_a_symbol():
    """Two processes may number their helpers alike, so the name is all that tells them apart."""
    searches = (
        Searcher(Recipe("optimal", make_lists(some_words(count, length))), EXACT).search
        for length, count in ((5, 20), (6, 300))
    )
    bytes_wide, wider = (Reference(numba.typeof(search)).mangling_args for search in searches)
    assert bytes_wide != wider
