"""Grading a game against the best play."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from player.game.rules import MODES
from tests import reference
from tests.support import ORIGINAL, builder, built, json_rows, write_words
from treebuilder.inputs.recipe import Recipe
from treebuilder.reports.review import review

pytestmark = pytest.mark.usefixtures("unhurried_reviews")


def test_review():
    first, second, *_, last = json_rows("review", "crane", "sloth", "jumpy", "--answer", "jumpy")
    assert (first["before"], first["after"], first["best"], first["cost"]) == (
        2315,
        263,
        "salet",
        round(10 / 2315, 4),
    )
    assert (second["cost"], second["expected"]) == (0, round(735 / 263, 4))
    assert first["luck"] == round(50 * 263 / 2315)
    assert last["after"] == 0
    assert second["exact"]


def test_equal_guesses_get_equal_grades():
    write_words("a.txt", "bumpy dumpy")
    hit, miss = (
        json_rows("review", guess, "--answer", "bumpy", "--answers", "a.txt")[0]
        for guess in ("bumpy", "dumpy")
    )
    assert (hit["cost"], hit["expected"]) == (miss["cost"], miss["expected"]) == (0, 1.5)
    assert (hit["luck"], miss["luck"]) == (75, 25)


@pytest.mark.parametrize("mode", MODES)
@settings(max_examples=40)
@given(reference.small_lists(9, 3), st.integers(1, 4), st.randoms(use_true_random=True))
def test_review_equals_brute_force(mode, lists, depth, chance):
    """Also where the win is not sure, and the best play loses the fewest answers."""
    guess, answers, guesses = chance.choice(lists.guesses), lists.answers, lists.guesses
    (row,) = review(Recipe("optimal", lists, mode=mode, max_depth=depth), [guess], answers[0], 1)
    cost = reference.brute_force(mode)
    played, best = cost(answers, guesses, depth, guess), cost(answers, guesses, depth)
    assert cost(answers, guesses, depth, row["best"]) == best
    assert row["expected"] == round(played[1] / len(answers), 4)
    assert row["risked_the_win"] == (played[0] > best[0])


def test_review_uses_the_weights_of_a_tree():
    Path("w.txt").write_text("bumpy 8\ndumpy 1\njumpy 1\n")
    lists = ["--answers", write_words("a.txt", "bumpy dumpy jumpy"), "--weights", "w.txt"]
    built("--strategy", "daily", *lists, "--opener", "jumpy", "--jobs", 1)
    first, _ = json_rows("review", "--like", "tree.json", "dumpy", "bumpy", "--jobs", 1)
    assert (first["best"], first["expected"], first["cost"]) == ("bumpy", 2.0, 0.7)
    assert (first["luck"], first["exact"]) == (45, True)


def test_review_takes_rows_with_their_colours():
    assert json_rows("review", "crane:GGGBG", "crate")[0]["after"] == 3
    assert "--answer" in builder("review", "crane:BBBBB", "moist:YBBBB", status=2).stderr


def test_review_marks_what_is_not_exact():
    first, _ = json_rows("review", "crane", "kefir")
    assert (first["before"], first["exact"]) == (2316, False)


def test_a_figure_that_takes_too_long_is_estimated_and_marked(monkeypatch):
    answers = write_words("a.txt", [*ORIGINAL.answers[::8], "fuzzy", "cigar"])
    game = ["review", "fuzzy", "cigar", "--answers", answers]
    exact, _ = json_rows(*game)
    monkeypatch.setattr("treebuilder.reports.review.EXACT_SECONDS", -1)
    estimate, _ = json_rows(*game)
    assert (exact["exact"], estimate["exact"]) == (True, False)
    assert exact["expected"] <= estimate["expected"] < exact["expected"] + 0.1
