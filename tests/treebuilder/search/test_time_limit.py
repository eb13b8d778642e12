"""A search with a time limit ends, with the best tree so far. How soon is for benchmarks/ to say."""

import random

import pytest

from player.words.lists import make_lists
from tests.support import ORIGINAL
from treebuilder.build import build
from treebuilder.inputs.recipe import NoTreeError, Recipe
from treebuilder.search import build as searching

ENDLESS = make_lists(f"ab{chr(0x4E00 + letter)}" for letter in range(60))  # 2⁶⁰ subsets, all alike


@pytest.fixture
def patient(monkeypatch):
    """A busy machine must not miss its first draft."""
    monkeypatch.setattr(searching, "GRACE_SECONDS", 120)


@pytest.mark.parametrize("opener", [("salet",), ()])
def test_the_first_draft_is_only_the_best_found(patient, opener):
    tree = build(Recipe("optimal", ORIGINAL, opener, time_limit=0.001), 1).header
    assert tree.status == "best found"
    assert 6000 < tree.lower_bound < 7920 <= tree.stats.total < 8100


@pytest.mark.parametrize("weights", [None, dict.fromkeys(ENDLESS.answers, 1)])
def test_an_endless_search_ends(patient, weights):
    strategy = "daily" if weights else "optimal"
    tree = build(Recipe(strategy, ENDLESS, max_depth=100, weights=weights, time_limit=0.3), 1)
    assert tree.header.stats.total == sum(range(61))


def test_no_tree_in_time_is_a_clear_no(monkeypatch):
    monkeypatch.setattr(searching, "GRACE_SECONDS", 0)
    with pytest.raises(NoTreeError, match=r"^not proven .* try a longer --time-limit"):
        build(Recipe("optimal", ORIGINAL, time_limit=1e-9), 1)


def test_one_opener_that_fails_proves_nothing_of_the_others(patient):
    lists = make_lists(random.Random(0).sample(ORIGINAL.answers, 330))  # cater leads, and fails
    tree = build(Recipe("optimal", lists, mode="hard", max_depth=4, time_limit=0.001), 1)
    assert tree.header.stats.worst == 4


@pytest.mark.parametrize("opener", [("salet",), ()])
def test_a_limit_that_is_not_reached_changes_no_guess(opener):
    lists = make_lists(ORIGINAL.answers[::7], ["salet"])
    free, limited = (build(Recipe("optimal", lists, opener, time_limit=s), 1) for s in (None, 5e6))
    assert (limited.root, limited.header.status) == (free.root, "optimal")
