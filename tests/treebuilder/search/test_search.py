import dataclasses
import json
import logging
import random
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from player.game.rules import MODES
from player.treefile.tree import tree_bytes
from player.words.lists import make_lists, shipped_lists, shipped_words
from tests import reference
from tests.support import ORIGINAL, builder, built, some_words, write_words
from treebuilder.build import build
from treebuilder.inputs.recipe import NoTreeError, Recipe, with_model_weights
from treebuilder.puzzle.grow import TooDeepError
from treebuilder.search.effort import beam_effort
from treebuilder.search.searcher import Searcher
from treebuilder.verify import verify

ALL = shipped_lists("all")
REAL = {*ORIGINAL.answers, *shipped_words("past-answers")}


def check_against_brute_force(recipe):
    cost, answers, guesses = (
        reference.brute_force(recipe.mode),
        recipe.lists.answers,
        recipe.lists.guesses,
    )
    depth = recipe.max_depth or len(answers) + 1
    loss, total = cost(answers, guesses, depth, *recipe.opener)
    if loss:
        with pytest.raises(NoTreeError, match=r"^proven"):
            build(recipe, 1)
        return
    tree = build(recipe, 1).header
    assert (tree.stats.total, tree.status, tree.lower_bound) == (total, "optimal", total)
    assert cost(answers, guesses, tree.stats.worst - 1, *recipe.opener) > (0, total)


@pytest.mark.parametrize("mode", MODES)
@given(
    reference.small_lists(), st.sampled_from([1, 2, 3, 3, 4, 5, None]), st.booleans(), st.booleans()
)
def test_optimal_equals_brute_force(mode, lists, depth, pins_opener, has_tiny_memo):
    opener = lists.guesses[-1:] * pins_opener
    memory = 1 if has_tiny_memo else 1 << 20
    check_against_brute_force(Recipe("optimal", lists, opener, (), mode, depth, memory=memory))


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", range(3))
def test_optimal_equals_brute_force_on_larger_sets(mode, seed):
    """Large enough for ceilings, narrowing and more than one panel."""
    words = some_words(68, 4, "abcdefghi", seed)
    lists = make_lists(random.Random(seed).sample(words, 22), words)
    check_against_brute_force(Recipe("optimal", lists, mode=mode, max_depth=3 + seed % 2))


@pytest.mark.parametrize("mode", ["hard", "strict"])
@given(reference.small_lists(9, 3), st.sampled_from([1, 2, 3]), st.randoms(use_true_random=True))
def test_hard_mode_plays_for_the_likely_words_as_if_they_were_alone(mode, lists, depth, chance):
    """On other lists the likely words are the answers, and each has the same stake."""
    words, likely = lists.guesses, lists.answers
    weights = {word: chance.choice([1, 300, (1 << 30) // len(words) - 1]) for word in words}
    weights |= dict.fromkeys(likely, chance.choice([1, 300]))
    recipe = Recipe(
        "daily",
        make_lists(words),
        mode=mode,
        max_depth=depth,
        weights=weights,
        history={"words": []},
        likely=likely,
    )
    taken = verify(build(recipe, 1))
    found = sum(taken[word] > depth for word in likely), sum(taken[word] for word in likely)
    assert found == reference.brute_force(mode)(likely, words, depth)


def test_where_a_likely_word_must_be_lost_a_past_answer_is_kept():
    """Only one guess is left, and the newcomer is the likelier of the two."""
    turns = (("lousy", "BBBBB"), ("wider", "BGGGG"))
    recipe = with_model_weights(Recipe("daily", ALL, (), turns, "hard", 3), ALL)
    newcomer = max(recipe.played_for.intersection(recipe.answers) - REAL, key=recipe.weights.get)
    weights = {**recipe.weights, newcomer: max(recipe.weights.values()) - 1}
    assert build(dataclasses.replace(recipe, weights=weights), 1).opener in REAL


@pytest.mark.parametrize("mode", MODES)
@given(
    reference.small_lists(9, 3),
    st.sampled_from([1, 2, 3, 4, None]),
    st.randoms(use_true_random=True),
)
def test_daily_equals_brute_force(mode, lists, depth, chance):
    words = lists.guesses
    weights = {word: chance.choice([1, 2, 10, 300]) for word in words}
    tree = build(
        Recipe("daily", make_lists(words), mode=mode, max_depth=depth, weights=weights), 1
    ).header
    found = sum(weights[word] for word in tree.over), tree.stats.weighted_total
    assert found == reference.brute_force(mode, weights)(words, words, depth or len(words))


@pytest.mark.parametrize(
    ("words", "mode", "totals"),
    [
        (
            "original",
            "normal",
            "salet 7920 reast 7923 crate 7926 trace 7926 slate 7928 crane 7930 raise 8014 adieu 8370",
        ),
        ("original", "hard", "salet 8122 least 8127 reast 8134 crane 8155"),
        ("original", "strict", "salet 8125"),
        ("nyt", "normal", "tarse 7883 salet 7894 reast 7896"),
        ("nyt", "hard", "salet 8097 least 8104"),
    ],
)
def test_published_optima(words, mode, totals):
    """Alex Selby's results."""
    openers = totals.split()[::2]
    rows = json.loads(
        builder("openers", *openers[::-1], "--words", words, "--mode", mode, "--json").stdout
    )
    assert " ".join(f"{row['opener']} {row['total']}" for row in rows) == totals


def test_published_optima_at_other_depths_and_positions():
    assert (
        build(Recipe("optimal", ORIGINAL, ("palet",), (), "hard", 5), 1).header.stats.total == 8206
    )
    tree = built("--strategy", "optimal", "--from", "crane:BBBBB")
    assert (tree["root"]["guess"], tree["stats"]["total"]) == ("sloth", 735)


@pytest.mark.parametrize(("mode", "depth"), [("hard", 5), ("normal", 4)])
def test_salet_is_proven_not_to_fit(mode, depth):
    options = ["--strategy", "optimal", "--opener", "salet", "--mode", mode, "--max-depth", depth]
    assert "proven: no tree" in builder("build", *options, "--out", "t.json", status=1).stderr
    assert not Path("t.json").exists()


def test_a_tie_on_the_total_goes_to_the_smaller_worst_case():
    tree = build(Recipe("optimal", make_lists(["bumpy", "dumpy", "jumpy"], ["jibed"])), 1)
    assert (tree.opener, tree.header.stats.total, tree.header.stats.worst) == (
        "jibed",
        6,
        2,
    )


def test_the_best_opener_is_found_and_agrees_with_the_full_ranking():
    write_words("a.txt", ORIGINAL.answers[::7])
    tree = built("--strategy", "optimal", "--answers", "a.txt")
    ranking = json.loads(builder("openers", "--answers", "a.txt", "--json").stdout)
    top = json.loads(builder("openers", "--answers", "a.txt", "--top", 5, "--json").stdout)
    assert len(ranking) == 331
    assert top == [row for row in ranking if row["rank"] <= 5]
    assert tree["optimality"] == {"status": "optimal", "lower_bound": ranking[0]["total"]}


def test_among_hundreds_of_tied_openers_few_trees_are_grown(caplog):
    lists = make_lists(some_words(319, 11, "ab"))
    with caplog.at_level(logging.DEBUG, "treebuilder"):
        tree = build(Recipe("optimal", lists), 1)
    assert "tied for best opener" in caplog.text
    assert len(set(re.findall(r"candidates after (\w+)", caplog.text))) <= 2
    assert tree.header.status == "optimal"


def test_a_search_that_runs_out_of_levels_says_so():
    searcher = Searcher(Recipe("optimal", make_lists(ORIGINAL.answers[:200])), beam_effort(1))
    levels = searcher.search.levels._replace(queue=searcher.search.levels.queue[:4])
    searcher.search = searcher.search._replace(levels=levels)
    with pytest.raises(TooDeepError):
        searcher.cost(searcher.puzzle.start, searcher.goal_at(searcher.puzzle.start))


def test_a_small_memo_changes_nothing():
    lists = shipped_lists("nyt")
    trees = [
        build(Recipe("optimal", lists, ("crane",), memory=size), 1) for size in (2000, 1 << 28)
    ]
    assert tree_bytes(trees[0]) == tree_bytes(trees[1])


@pytest.mark.parametrize("opener", [["--opener", "salet"], []])
def test_without_a_proof_the_tree_is_only_the_best_found(opener):
    tree = built("--strategy", "optimal", "--beam", 2, *opener)
    assert tree["optimality"]["status"] == "best found"
    assert 6000 < tree["optimality"]["lower_bound"] < 7920 <= tree["stats"]["total"] < 8000


def test_one_opener_that_fails_proves_nothing_of_the_others():
    write_words("a.txt", random.Random(0).sample(ORIGINAL.answers, 330))  # cater leads, and fails
    options = ["--strategy", "optimal", "--answers", "a.txt", "--mode", "hard", "--max-depth", 4]
    assert built(*options, "--beam", 1)["stats"]["worst"] == 4


def test_a_table_of_wider_cells():
    """Renaming nothing but the length, by a constant letter, must leave the optimum as it is."""
    words = ORIGINAL.answers[::8]
    totals = [
        build(Recipe("optimal", make_lists(word + tail for word in words)), 1).header.stats.total
        for tail in ("", "+", "++++++")
    ]
    assert len(words) > 256
    assert len(set(totals)) == 1


def test_a_beam_that_gives_way_to_a_wider_search_says_so_only_when_asked():
    options = ["--strategy", "optimal", "--hard", "--beam", 1, "--max-depth", 4, "--jobs", 1]
    options += ["--opener", "salet", "--out", "tree.json"]
    assert "the beam fits no tree" in builder("build", *options, "--verbose", status=1).stderr
    assert "the beam" not in builder("build", *options, status=1).stderr
