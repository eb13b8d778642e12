"""The builder's Python API."""

import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from player import InputError, NoSolutionError, Walk, feedback, load_tree
from player.game.rules import MODES, fitting, why_illegal
from tests import reference
from tests.support import ORIGINAL, builder, built, some_words, write_words
from treebuilder import PositionView, build_tree, compare_trees, rank_openers

FEW = ORIGINAL.answers[::20]
FAMILY = ["batch", "catch", "hatch", "latch", "match", "patch"]


def entropy(position):
    sizes = position.group_sizes()
    return -(sizes * np.log2(np.maximum(sizes, 1))).sum(axis=1) / len(position.candidates)


def test_a_function_gives_the_very_tree_of_the_strategy_that_it_restates():
    mine = build_tree(entropy, "original", "salet", None)
    assert mine.header.stats.total == 7946
    assert mine.root == build_tree("entropy", opener="salet", max_depth=None).root


@settings(max_examples=40)
@given(reference.small_lists(), st.sampled_from(MODES), st.sampled_from([3, None]))
def test_a_function_is_shown_the_true_position(lists, mode, depth):
    def checked(position):
        turns, candidates = position.turns, position.candidates
        assert candidates == fitting(lists.answers, turns)
        assert position.pool == [w for w in lists.guesses if not why_illegal(w, turns, mode)]
        weights = 2 ** np.arange(len(candidates))
        rows = zip(
            position.pool, position.group_sizes(), position.group_sizes(weights), strict=True
        )
        for guess, sizes, sums in rows:
            assert sorted(sizes[sizes > 0]) == sorted(reference.sizes(guess, candidates))
            expected = Counter()
            for word, weight in zip(candidates, weights, strict=True):
                expected[feedback(guess, word)] += weight
            assert sorted(sums[sums > 0]) == sorted(expected.values())
        return (reference.frequency(guess, candidates) for guess in position.pool)

    def root(strategy):
        try:
            options = {"guesses": lists.guesses, "mode": mode, "max_depth": depth}
            return build_tree(strategy, lists.answers, **options).root
        except NoSolutionError as error:
            return str(error)

    assert root(checked) == root("frequency")


@pytest.mark.parametrize(("count", "length"), [(60, 3), (300, 6)])
def test_group_sizes_for_other_widths_of_table(count, length):
    words = some_words(count, length)
    assert build_tree(entropy, words).root == build_tree("entropy", words).root


def test_the_tree_can_be_walked_saved_and_compared():
    def optimal(position):  # a name of ours, which must not be taken for that strategy
        return [-np.inf if "e" in word else len(set(word)) for word in position.pool]

    tree = build_tree(optimal, FEW, max_depth=4)
    assert (tree.strategy, tree.name, tree.header.status) == (
        "custom:optimal",
        "optimal",
        "best found",
    )
    assert tree.header.stats.changed > 0
    walk = Walk(tree)
    while not walk.solved:
        walk.play(feedback(walk.guess, FEW[7]))
    assert len(walk.turns) <= 4
    tree.save("mine.json")
    builder("verify", "mine.json", "--max-depth", 4)
    assert load_tree("mine.json").root == tree.root
    rows = compare_trees([tree, "mine.json", build_tree("optimal", FEW)])
    assert [row["tree"] for row in rows] == ["optimal (2)", "optimal", "mine"]
    assert rows[2]["over_optimum"] == tree.header.stats.total - rows[0]["total"] > 0


@pytest.mark.parametrize("strategy", ["hybrid", "optimal", "daily"])
def test_a_name_gives_the_bytes_of_the_command(strategy):
    write_words("a.txt", FEW)
    options = ["--answers", "a.txt", "--hard", "--from", "aback:BBBBB", "--jobs", 1]
    built("--strategy", strategy, *options)
    build_tree(strategy, "a.txt", mode="hard", turns=[("ABACK", "00000")]).save("api.json")
    with open("api.json", "rb") as ours, open("tree.json", "rb") as theirs:
        assert ours.read() == theirs.read()


def test_several_processes_give_the_same_tree():
    assert build_tree(entropy, FEW, jobs=2).root == build_tree(entropy, FEW).root
    with pytest.raises(InputError, match="top level of a module"):
        build_tree(lambda position: entropy(position), FEW, jobs=2)


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda position: None, "lambda returned nothing for the opener"),
        (lambda position: [1, 2], "returned 2 scores .* each of the 6 words"),
        (lambda position: [0] * 6 if not position.turns else [], "0 scores after batch:BGGGG"),
        (lambda position: [0, 0, np.nan, 0, 0, 0], "NaN .* 1 word such as hatch"),
        (lambda position: np.ma.log(np.arange(6)), "NaN .* such as batch"),
        (lambda position: position.pool[0], "returned 'batch'"),
        (lambda position: ["1"] * 6, r"returned \['1'"),
        (lambda position: 3, "returned 3 for"),
        (lambda position: dict.fromkeys(position.pool, 1), "returned {'batch'"),
        (lambda position: position.group_sizes(), r"the shape \(6, 6\)"),
        (lambda position: position.group_sizes([1]), "a weight for each of 6"),
    ],
    ids=range(11),
)
def test_a_faulty_function_is_told_what_it_did(function, message):
    with pytest.raises(InputError, match=message):
        build_tree(function, FAMILY)


@pytest.mark.parametrize("kind", [ZeroDivisionError, StopIteration])
def test_an_error_in_a_function_comes_through_with_its_position(kind):
    def faulty(position):
        if position.turns:
            raise kind
        return [0] * len(position.pool)

    with pytest.raises((kind, RuntimeError)) as caught:
        build_tree(faulty, FAMILY)
    error = caught.value.__cause__ or caught.value
    assert (type(error), error.__notes__) == (kind, ["in the strategy faulty, after batch:BGGGG"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"strategy": "entrpy"}, "no strategy is named"),
        ({"strategy": None}, "a name or a function"),
        ({"words": "orignal"}, "neither a file nor one of original"),
        ({"words": []}, "words must hold 1 to"),
        ({"words": ["a,b", "abc"]}, "separator"),
        ({"words": ["cigar", "rebut", "sis"]}, "'sis'"),
        ({"guesses": ["cigars"]}, "the guesses 6"),
        ({"opener": "qqqqq"}, "not among the allowed"),
        ({"mode": "Hard"}, "no mode is named"),
        ({"max_depth": 0}, "max_depth must be"),
        ({"max_depth": 101}, "at most 100"),
        ({"beam": 2}, "does not apply"),
        ({"time_limit": float("nan")}, "time_limit must be"),
        ({"turns": [("batch", "BB")]}, "2 colours"),
        ({"jobs": 1.5}, "jobs must be"),
    ],
    ids=range(15),
)
def test_bad_arguments(options, message):
    with pytest.raises(InputError, match=message):
        build_tree(**{"strategy": "entropy", "words": FAMILY} | options)


def test_ranking():
    rows = rank_openers(["crane", "Salet", "parse+clint"])
    assert [(row["opener"], row["total"]) for row in rows][:2] == [("salet", 7920), ("crane", 7930)]
    pair = build_tree("optimal", opener=rows[2]["opener"])
    assert rows[2]["total"] == pair.header.stats.total
    assert rank_openers([]) == []


def test_what_a_function_is_shown_has_a_public_name():
    shown = set()

    def noting(position):
        shown.add(type(position))
        return entropy(position)

    build_tree(noting, FAMILY)
    assert shown == {PositionView}


def test_importing_the_package_is_cheap():
    code = "import sys, treebuilder; print(*{'numpy', 'numba', 'player'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b""


def test_a_reordered_pool_is_noticed_and_ties_can_be_alphabetical():
    def reverses(position):
        position.pool.reverse()
        return range(len(position.pool))

    words = ["cigar", "rebut", "sissy"]
    with pytest.raises(InputError, match=r"changed position\.pool"):
        build_tree(reverses, words)
    options = {"words": words, "guesses": ["aaiir"], "ties": "alphabetical"}
    assert build_tree(lambda position: [0] * len(position.pool), **options).opener == "aaiir"


def test_the_scores_of_a_named_strategy_are_checked_too(monkeypatch):
    monkeypatch.setattr("treebuilder.strategies.groups.minimax", lambda *_: np.zeros(1))
    with pytest.raises(InputError, match="minimax must return a number"):
        build_tree("minimax", ["cigar", "rebut", "sissy"])
