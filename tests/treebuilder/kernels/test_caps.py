"""Caps, screening and forecasts, against a plain search and against this one without them."""

import random
from string import ascii_lowercase

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from player.words.lists import make_lists, shipped_lists
from tests import reference
from tests.support import some_words
from treebuilder.inputs.recipe import Recipe
from treebuilder.kernels.proof.memo import BUCKETS, WAYS
from treebuilder.kernels.state import IMPOSSIBLE
from treebuilder.kernels.workspace import COUNTED, WORK
from treebuilder.search import space
from treebuilder.search.effort import EXACT
from treebuilder.search.searcher import Searcher, inside


def searcher_of(lists, large_group=space.LARGE_GROUP, forecast_size=space.FORECAST_SIZE):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(space, "LARGE_GROUP", large_group)
        patch.setattr(space, "FORECAST_SIZE", forecast_size)
        return Searcher(Recipe("optimal", lists, memory=1 << 24), EXACT)


def caps_counted(searcher):
    memo = searcher.search.memo
    entries = memo.entries[: WAYS * memo.usage[BUCKETS]]
    return np.count_nonzero((entries["bound"] < 0) & (entries["stage"] == COUNTED))


@pytest.mark.parametrize(
    ("sizes", "letters", "lengths", "part"),
    [((50, 80), (6, 16), (3, 4), 2), ((128, 140), (6, 10), (3, 3), 10)],
    ids=["large", "very large, with ceilings handed down"],
)
def test_screening_keeps_the_contract(sizes, letters, lengths, part):
    """Three words count as a large group here, so that a plain search can check sets that have some."""
    counts = []

    @settings(max_examples=settings().max_examples // part)
    @given(st.integers(0, 10**6), st.integers(*sizes), st.integers(*letters), st.integers(*lengths))
    def check(seed, size, alphabet, length):
        words = some_words(size + 10, length, ascii_lowercase[:alphabet], seed)
        useless = "z" * length  # an opener that leaves all the answers together
        lists = make_lists(random.Random(seed).sample(words, size), [*words, useless])
        total = reference.plain_search(lists.answers, lists.guesses, useless) - size
        searcher = searcher_of(lists, large_group=3)
        for cutoff in (total - 3, total + 1, total, IMPOSSIBLE):
            assert searcher.cost(searcher.puzzle.start, inside(20), cutoff) == min(total, cutoff)
        counts.append(caps_counted(searcher))
        # With no cutoff and nothing in the memo, a very large set is narrowed before it is ranked.
        assert searcher_of(lists, large_group=3).cost(searcher.puzzle.start, inside(20)) == total

    check()
    assert sum(counts) > 5 * len(counts)


def test_forecasts_keep_the_contract():
    """The opener lacks most letters, so it leaves groups that are large enough to be given shares."""
    forecasts = []

    @settings(max_examples=settings().max_examples // 10)
    @given(st.integers(0, 10**6), st.integers(90, 120), st.integers(7, 12))
    def check(seed, size, alphabet):
        words = some_words(size, 3, ascii_lowercase[:alphabet], seed)
        lists = make_lists(words, [*words, "azz"])
        total = reference.plain_search(lists.answers, lists.guesses, "azz")
        for cutoff in (total - 8, total - 1, total, total + 1, total + 50):
            searcher = searcher_of(lists, forecast_size=size)
            groups, opener = searcher.search.levels.groups, searcher.puzzle.numbers["azz"]
            groups["forecast"] = 0
            cost = searcher.cost(searcher.puzzle.start, inside(20), cutoff, opener)
            assert cost == min(total, cutoff)
            forecasts.append(groups["forecast"].any())

    check()
    assert sum(forecasts) > len(forecasts) / 2


@pytest.mark.parametrize("seed", range(3))
def test_caps_change_no_total_of_real_words_and_save_work(seed):
    chance, words = random.Random(seed), shipped_lists("all").guesses
    lists = make_lists(chance.sample([word for word in words if "s" not in word], 700), words[::5])
    plain, capped = searcher_of(lists, large_group=700), searcher_of(lists)
    start = plain.puzzle.start
    total = plain.cost(start, inside(5))
    assert capped.cost(start, inside(5)) == total
    assert caps_counted(plain) == 0 < caps_counted(capped)
    assert capped.search.signals[WORK] < plain.search.signals[WORK]
    for cutoff in (total - 40, total, total + 1):
        assert searcher_of(lists).cost(start, inside(5), cutoff) == min(total, cutoff)
