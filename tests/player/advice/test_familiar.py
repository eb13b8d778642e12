"""The planner in everyday words: what it gives up for them, and what it does not."""

import pytest

from player import Walk, load_tree
from player.words.vocabulary import familiar_words
from tests.player.trees import skewed_tree
from tests.support import hint


def test_a_negligible_risk_buys_no_slower_or_unknown_word():
    best, *others = hint("--top", 5, "--try", "split", "crane:BYBBY")["options"]
    assert familiar_words().issuperset(option["guess"] for option in (best, *others))
    assert any(0 < best["risk"] - option["risk"] < 1e-4 for option in others)
    assert best["expected"] == min(option["expected"] for option in (best, *others))


@pytest.mark.parametrize(
    ("guess", "pattern", "was_promised"), [("abd", "BBB", True), ("aaf", "BBG", False)]
)
def test_only_a_promise_outranks_a_quicker_word(guess, pattern, was_promised):
    """In both positions one word is safe, and a quicker one takes a negligible risk."""
    walk = Walk(load_tree(skewed_tree()), lookup_only=False)
    assert (walk.options(1, [guess])[-1].risk == 0) == was_promised
    walk.play(pattern, guess)
    options = walk.options(8)
    assert any(option.risk == 0 for option in options)
    assert 0 < min(options, key=lambda option: option.expected).risk < 1e-4
    assert walk.guaranteed == was_promised
