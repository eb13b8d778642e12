"""Searchers for small lists."""

from hypothesis import strategies as st

from treebuilder.inputs.recipe import Recipe
from treebuilder.kernels.tuning import USUAL, Tuning
from treebuilder.search.effort import EXACT
from treebuilder.search.searcher import Searcher

# Every speed-up sets in at once, so that lists small enough for brute force reach them all.
EAGER = Tuning(
    members_up_to=3,
    share_from=3,
    screen_from=3,
    cap_from=2,
    keep_from=2,
    hand_down_from=3,
    patience=-10_000,
    knots_from=4,
)
tunings = st.sampled_from([USUAL, EAGER, EAGER._replace(members_up_to=0, suspects=0)])


def searcher_of(lists, mode="normal", weights=None, tuning=USUAL):
    recipe = Recipe("optimal", lists, mode=mode, weights=weights, memory=1 << 24)
    return Searcher(recipe, EXACT, tuning=tuning)
