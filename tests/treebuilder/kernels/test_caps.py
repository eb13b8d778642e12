"""Caps, and the ceilings that wider sets hand down, against a plain search and against none."""

import random
from string import ascii_lowercase

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from player.game.rules import MODES
from player.words.lists import make_lists, shipped_lists
from tests import reference
from tests.support import some_words
from tests.treebuilder.kernels.searchers import EAGER, searcher_of
from treebuilder.kernels.machine.hashtable import BUCKETS, WAYS
from treebuilder.kernels.proof.caps import COUNTED
from treebuilder.kernels.state import IMPOSSIBLE
from treebuilder.kernels.tuning import NEVER, Tuning
from treebuilder.kernels.workspace import WORK
from treebuilder.search.searcher import inside

WITHOUT = Tuning(screen_from=NEVER, hand_down_from=NEVER)


def caps_counted(searcher):
    memo = searcher.search.memo
    entries = memo.entries[: WAYS * memo.usage[BUCKETS]]
    return np.count_nonzero((entries["bound"] < 0) & (entries["stage"] == COUNTED))


def ceilings_kept(searcher):
    return np.count_nonzero(searcher.search.caps.owners[:, 0])


@pytest.mark.parametrize(
    ("sizes", "letters", "lengths", "part"),
    [((50, 80), (6, 16), (3, 4), 2), ((128, 140), (6, 10), (3, 3), 10)],
    ids=["large", "very large"],
)
def test_screening_keeps_the_contract(sizes, letters, lengths, part):
    """Three words count as a large group here, so that a plain search can check sets that have some."""
    counts, kept = [], []
    tuning = Tuning(screen_from=16, cap_from=3, keep_from=3, hand_down_from=16)

    @settings(max_examples=settings().max_examples // part)
    @given(st.integers(0, 10**6), st.integers(*sizes), st.integers(*letters), st.integers(*lengths))
    def check(seed, size, alphabet, length):
        words = some_words(size + 10, length, ascii_lowercase[:alphabet], seed)
        useless = "z" * length  # an opener that leaves all the answers together
        lists = make_lists(random.Random(seed).sample(words, size), [*words, useless])
        total = reference.plain_search(lists.answers, lists.guesses, useless) - size
        searcher = searcher_of(lists, tuning=tuning)
        for cutoff in (total - 3, total + 1, total, IMPOSSIBLE):
            assert searcher.cost(searcher.puzzle.start, inside(20), cutoff) == min(total, cutoff)
        counts.append(caps_counted(searcher))
        kept.append(ceilings_kept(searcher))
        assert searcher_of(lists, tuning=tuning).cost(searcher.puzzle.start, inside(20)) == total

    check()
    assert min(sum(counts), sum(kept)) > 5 * len(counts)


@pytest.mark.parametrize("mode", MODES)
def test_openers_that_share_caps_get_their_own_totals(mode):
    """Each cutoff is some opener's total, or one more, so a cap that is too low by one shows."""
    counts = []

    @settings(max_examples=settings().max_examples // 8)
    @given(st.integers(0, 10**6), st.integers(18, 26), st.integers(5, 12))
    def check(seed, size, alphabet):
        words = some_words(size + 6, 3, ascii_lowercase[:alphabet], seed)
        lists = make_lists(random.Random(seed).sample(words, size), words)
        searcher, cost = searcher_of(lists, mode, tuning=EAGER), reference.least_cost(mode)
        puzzle = searcher.puzzle
        totals = [cost(lists.answers, lists.guesses, 5, 5, word)[1] for word in puzzle.words]
        for cutoff in sorted({min(total, 999) + more for total in totals for more in (0, 1)}):
            costs = searcher.costs(puzzle.start, inside(5), cutoff, range(len(totals)))
            assert costs == [min(total, cutoff) for total in totals]
        counts.append(min(caps_counted(searcher), ceilings_kept(searcher)))

    check()
    assert sum(counts) > 3 * len(counts)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", range(3))
def test_caps_change_no_total_of_real_words_and_save_work(seed, mode):
    chance, words = random.Random(seed), shipped_lists("all").guesses
    lists = make_lists(chance.sample([word for word in words if "s" not in word], 700), words[::5])
    plain, capped = searcher_of(lists, mode, tuning=WITHOUT), searcher_of(lists, mode)
    start, goal = plain.puzzle.start, inside(5 if mode == "normal" else 7)
    total = plain.cost(start, goal)
    assert capped.cost(start, goal) == total < IMPOSSIBLE
    assert caps_counted(plain) == 0 < caps_counted(capped)
    assert capped.search.signals[WORK] < plain.search.signals[WORK]
    for cutoff in (total - 40, total, total + 1):
        assert searcher_of(lists, mode).cost(start, goal, cutoff) == min(total, cutoff)
