"""The names under which compiled code is kept."""

import numba

from player.words.lists import make_lists
from tests.support import some_words
from treebuilder.inputs.recipe import Recipe
from treebuilder.kernels.machine.references import Reference
from treebuilder.search.effort import EXACT
from treebuilder.search.searcher import Searcher


def test_helpers_for_different_arrays_never_share_a_symbol():
    """Two processes may number their helpers alike, so the name is all that tells them apart."""
    searches = (
        Searcher(Recipe("optimal", make_lists(some_words(count, length))), EXACT).search
        for length, count in ((5, 20), (6, 300))
    )
    bytes_wide, wider = (Reference(numba.typeof(search)).mangling_args for search in searches)
    assert bytes_wide != wider
