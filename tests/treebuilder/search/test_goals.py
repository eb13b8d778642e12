"""Weights and other goals, from the recipe to the tree and the ranking."""

import dataclasses
import json
import math
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from player.game.rules import MODES
from player.treefile.tree import read_tree, tree_bytes
from player.words.lists import make_lists
from tests import reference
from tests.support import ORIGINAL, builder, built, some_words, write_words
from treebuilder import build_tree, compare_trees, rank_openers
from treebuilder.build import build
from treebuilder.inputs.recipe import NoTreeError, Recipe
from treebuilder.scripts.records import rank_weights

FEW = ORIGINAL.answers[::7]
any_lists = st.one_of(reference.small_lists(), reference.family_lists())
chances = st.randoms(use_true_random=True)


def by_rank(answers):
    weights = rank_weights()
    return {word: weights[word] for word in answers}


def write_weights(weights):
    Path("w.txt").write_text("".join(f"{word} {weight}\n" for word, weight in weights.items()))
    return "w.txt"


def ranking(*arguments):
    return json.loads(builder("openers", *arguments, "--json").stdout)


def cost_of(tree):
    stats = tree.header.stats
    weight = stats.weight or stats.answers
    return 0 if stats.within is None else weight - stats.within, stats.weighted_total or stats.total


def some_recipe(lists, mode, chance, **fields):
    depth = chance.choice([2, 3, 4, 5, None])
    drawn = {
        "weights": reference.some_weights(lists.answers, chance) if chance.random() < 0.7 else None,
        "most_within": chance.choice([None, *range(1, (depth or 4) + 1)]),
        "opener": lists.guesses[-1:] * chance.randint(0, 1),
        "memory": chance.choice([1, 1 << 20]),
    }
    return Recipe("optimal", lists, mode=mode, max_depth=depth, **drawn | fields)


def truth_for(recipe):
    lists, depth = recipe.lists, recipe.max_depth or 20
    cost = reference.least_cost(recipe.mode, recipe.weights)
    return cost(lists.answers, lists.guesses, recipe.most_within or depth, depth, *recipe.opener)


def check_against_brute_force(recipe):
    truth = truth_for(recipe)
    if truth[0] == math.inf:
        with pytest.raises(NoTreeError, match=r"^proven"):
            build(recipe, 1)
    else:
        tree = build(recipe, 1)
        assert (cost_of(tree), tree.header.status) == (truth, "optimal")
        if not recipe.most_within and (worst := tree.header.stats.worst) > 1:
            assert truth_for(dataclasses.replace(recipe, max_depth=worst - 1)) > truth


@pytest.mark.parametrize("mode", MODES)
@given(any_lists, chances)
def test_every_goal_equals_brute_force(mode, lists, chance):
    check_against_brute_force(some_recipe(lists, mode, chance))


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("within", [None, 2, 3])
def test_goals_equal_brute_force_on_larger_sets(mode, within):
    """Large enough for ceilings, narrowing and more than one panel."""
    chance = random.Random(f"{mode} {within}")
    words = some_words(66, 4, "abcdefghi", within or 0)
    lists = make_lists(chance.sample(words, 26), words)
    weights = reference.some_weights(lists.answers, chance)
    check_against_brute_force(
        Recipe("optimal", lists, mode=mode, max_depth=4, weights=weights, most_within=within)
    )


@pytest.mark.parametrize("mode", MODES)
@given(reference.small_lists(18, 6), chances)
def test_what_a_beam_claims_is_true(mode, lists, chance):
    recipe = some_recipe(lists, mode, chance, beam=1)
    truth = truth_for(recipe)
    if truth[0] == math.inf:
        with pytest.raises(NoTreeError):
            build(recipe, 1)
        return
    tree = build(recipe, 1)
    header = tree.header
    assert cost_of(tree) >= truth
    assert (header.lower_bound or header.weighted_lower_bound) <= truth[1]
    assert header.status == "best found" or cost_of(tree) == truth


@given(reference.small_lists(14, 3), st.sampled_from([2, 3, 4, None]), chances)
def test_an_exact_daily_tree_equals_brute_force(lists, depth, chance):
    words = lists.guesses
    weights = reference.some_weights(words, chance)
    recipe = Recipe("daily", make_lists(words), max_depth=depth, weights=weights, exact=True)
    header = build(recipe, 1).header
    found = recipe.weight_of(header.over), header.stats.weighted_total
    assert found == reference.least_cost("normal", weights)(words, words, depth or 30, 30)
    assert header.status == "optimal"


@pytest.mark.parametrize("mode", MODES)
@given(reference.small_lists(), chances)
def test_a_ranked_opening_costs_what_its_tree_does(mode, lists, chance):
    opening = tuple(chance.sample(lists.guesses, min(len(lists.guesses), chance.randint(1, 4))))
    recipe = some_recipe(lists, mode, chance, opener=opening)
    options = {name: getattr(recipe, name) for name in ("max_depth", "weights", "most_within")}
    rows = rank_openers(
        "+".join(opening), lists.answers, guesses=lists.guesses, mode=mode, **options
    )
    try:
        stats = build(recipe, 1).header.stats
    except NoTreeError:
        assert rows == []
    else:
        figures = [(stats.within, stats.weighted_total or stats.total)]
        assert [(row.get("within"), row["total"]) for row in rows] == figures


def test_weighted_optima_of_the_real_game():
    rows = ranking("crane", "salet", "--weights", write_weights(by_rank(ORIGINAL.answers)))
    assert [(row["opener"], row["total"], row["status"]) for row in rows] == [
        ("salet", 14_691_098, "exact"),
        ("crane", 14_802_791, "exact"),
    ]


@pytest.mark.parametrize(
    ("options", "wins"),
    [
        (["--most-within", 2], "trace 150"),
        (
            ["--most-within", 3, "--max-depth", "none"],
            "trace 1388 slate 1387 reast 1385 slane 1381",
        ),
        (["--most-within", 4], "tenor 2298 rance 2297"),
    ],
)
def test_most_wins_in_the_real_game(options, wins):
    rows = ranking(*wins.split()[-2::-2], *options)
    assert " ".join(f"{row['opener']} {row['within']}" for row in rows) == wins


@pytest.mark.parametrize("goal", [[], ["--most-within", 3]])
def test_the_best_tree_is_that_of_the_first_ranked_opener(goal):
    write_words("a.txt", FEW)
    options = ["--answers", "a.txt", "--weights", write_weights(by_rank(FEW)), *goal]
    rows, tree = ranking(*options), built("--strategy", "optimal", *options)
    assert ranking(*options, "--top", 3) == [row for row in rows if row["rank"] <= 3]
    assert tree["root"]["guess"] == rows[0]["opener"]
    assert tree["stats"].get("within") == rows[0].get("within")
    assert tree["optimality"]["weighted_lower_bound"] == rows[0]["total"]
    assert (tree["version"], tree["optimality"]["status"]) == (3, "optimal")


def test_a_weighted_beam_says_how_far_it_may_be_from_the_optimum():
    options = ["--opener", "salet", "--weights", write_weights(by_rank(ORIGINAL.answers))]
    said = builder(
        "build", "--strategy", "optimal", *options, "--beam", 1, "--out", "t.json"
    ).stderr
    header = read_tree(Path("t.json")).header
    assert 14_000_000 < header.weighted_lower_bound < 14_691_098 < header.stats.weighted_total
    assert "best found, lower bound 3.0" in said


@pytest.mark.parametrize(
    "goal", [{}, {"most_within": 3}, {"beam": 2}, {"most_within": 3, "beam": 2}]
)
def test_a_tree_is_the_same_with_any_number_of_jobs(goal):
    weights = by_rank(ORIGINAL.answers)
    trees = [
        build_tree("optimal", opener="crane", weights=weights, jobs=jobs, **goal) for jobs in (1, 2)
    ]
    assert tree_bytes(trees[0]) == tree_bytes(trees[1])


@pytest.mark.parametrize("goal", [{"most_within": 2}, {"weights": by_rank(FEW)}])
def test_a_tree_for_another_goal_is_not_taken_for_the_plain_optimum(goal):
    tree = build_tree("optimal", FEW, **goal)
    assert tree.header.status == "optimal"
    assert [row.get("over_optimum") for row in compare_trees([tree])] == [None]


def test_a_checkpoint_is_not_taken_for_another_goal():
    options = ["salet", "--checkpoint", "c.jsonl"]
    assert ranking(*options, "--most-within", 2) == ranking(*options, "--most-within", 2)
    for other in ([], ["--most-within", 3]):
        assert "differs in strategy" in builder("openers", *options, *other, status=2).stderr
    weighted = ["--most-within", 2, "--weights", write_weights({"cigar": 1})]
    assert "differs in weights" in builder("openers", *options, *weighted, status=2).stderr


def test_weights_that_are_changed_or_left_out_are_announced():
    write_words("a.txt", ["bumpy", "dumpy", "jumpy"])
    write_words("g.txt", ["jibed"])
    options = [
        "--strategy",
        "optimal",
        "--answers",
        "a.txt",
        "--guesses",
        "g.txt",
        "--out",
        "t.json",
    ]
    path = write_weights({"bumpy": 0.75, "dumpy": 0.25, "jibed": 9})
    said = builder("build", *options, "--weights", path).stderr
    assert read_tree(Path("t.json")).weights == {
        "bumpy": 75_000_000,
        "dumpy": 25_000_000,
        "jumpy": 1,
    }
    for notice in ("are scaled", "1 answer without a positive weight", "left out 1 word"):
        assert notice in said
    path = write_weights({"bumpy": 3, "dumpy": 1, "jumpy": 2})
    assert "w.txt" not in builder("build", *options, "--weights", path).stderr
    assert built("--strategy", "optimal", "--like", "t.json")["stats"]["weighted_total"] == 10


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("build --strategy entropy --most-within 3", "--most-within does not apply"),
        ("build --strategy daily --most-within 3", "--most-within does not apply"),
        ("build --strategy optimal --most-within 7", "past the depth limit of 6"),
        ("build --strategy optimal --most-within 1 --from crane:BBBBB", "counts the whole game"),
        ("build --strategy optimal --exact", "--exact does not apply"),
        ("build --strategy daily --exact --beam 3", "takes no beam"),
        ("openers --most-within 3 --below 8000", "use --top"),
        ("openers raise+clout+raise", "repeats a word"),
        ("openers raise+clout+nymp", "'nymp'"),
    ],
)
def test_goals_that_make_no_sense_are_refused(options, cause):
    out = ["--out", "t.json"] * options.startswith("build")
    assert cause in builder(*options.split(), *out, status=2).stderr
