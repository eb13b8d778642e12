"""Trees in words that people know."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from player import load_tree
from player.game.rules import grouped
from player.treefile.tree import branches, can_win, games
from player.words.lists import make_lists, shipped_words
from player.words.vocabulary import familiar_words
from tests.support import ORIGINAL, builder, built
from treebuilder import build_tree
from treebuilder.build import build
from treebuilder.inputs.recipe import Recipe, with_weights
from treebuilder.verify import verify

EVERYDAY = load_tree("everyday")
REAL = {*ORIGINAL.answers, *shipped_words("past-answers")}


@pytest.mark.parametrize(
    ("name", "promised", "most_odd", "most_guesses"),
    [("everyday", EVERYDAY.lists.guesses, 0.01, 3.39), ("everyday-hard", REAL, 0.05, 3.44)],
    ids=["everyday", "everyday-hard"],
)
def test_the_shipped_trees_keep_their_promises(name, promised, most_odd, most_guesses):
    tree, plain = load_tree(name), load_tree(name.replace("everyday", "daily"))
    depths, weights, whole = verify(tree), tree.weights, tree.header.stats.weight
    assert max(depths[word] for word in promised) == 6
    assert (tree.opener in familiar_words(), weights) == (True, plain.weights)
    odd = [
        game[-1][0]
        for game in games(tree.root)
        if not familiar_words().issuperset(guess for guess, _ in game[:-1])
    ]
    assert sum(map(weights.get, odd)) < most_odd * whole
    assert plain.expected <= tree.expected < most_guesses


def test_an_unfamiliar_word_has_even_odds_or_the_guarantee_needs_it():
    def long_shots(node, turns):
        if branches(node) and node["guess"] not in familiar_words():
            weight = sum(EVERYDAY.weights[game[-1][0]] for game in games(node))
            if not can_win(node) or 2 * EVERYDAY.weights[node["guess"]] < weight:
                yield turns, node
        for pattern, child in branches(node).items():
            yield from long_shots(child, [*turns, (node["guess"], pattern)])

    found = list(long_shots(EVERYDAY.root, []))
    assert 0 < len(found) < 20
    for turns, node in found:
        if len(turns) == 4:  # two guesses are left, so the need can be checked outright
            words = [game[-1][0] for game in games(node)]
            assert all(len(grouped(word, words)) < len(words) for word in familiar_words())


@settings(max_examples=25)
@given(
    st.lists(st.text("abcdef", min_size=3, max_size=3), min_size=5, max_size=12, unique=True),
    st.sampled_from(["normal", "hard", "strict"]),
    st.integers(2, 5),
    st.randoms(),
)
def test_familiar_words_never_cost_the_guarantee(words, mode, depth, chance):
    """On other lists the answers are the familiar words. Sets this small are searched in full."""
    lists = make_lists(words[: len(words) // 3], words)
    weights = {word: chance.choice([1, 1, 50]) for word in words}
    trees = [
        build(
            with_weights(
                Recipe("daily", lists, (words[0],), mode=mode, max_depth=depth, familiar=familiar),
                lists,
                weights,
                None,
            ),
            1,
        )
        for familiar in (False, True)
    ]
    assert bool(trees[1].header.over) == bool(trees[0].header.over)


def test_the_same_bytes_for_any_jobs():
    for jobs in (1, 2):
        options = ["--strategy", "daily", "--familiar", "--from", "stare:BBYBB", "--hard"]
        built(*options, "--opener", "daily", "--jobs", jobs, out=f"{jobs}.json")
    assert Path("1.json").read_bytes() == Path("2.json").read_bytes()
    assert load_tree("1.json").header.options.familiar


def test_only_daily_trees_can_be_familiar():
    refused = builder("build", "--strategy", "entropy", "--familiar", "--out", "t", status=2)
    assert "--familiar does not apply" in refused.stderr
    tree = build_tree("daily", "all", turns=["crane:BYBYY"], familiar=True)
    assert tree.opener in familiar_words()


def test_a_ranking_keeps_to_familiar_words_and_to_its_own_checkpoint():
    options = ["openers", "--strategy", "daily", "--from", "crane:BYBGY", "--checkpoint", "kept"]
    rows = json.loads(builder(*options, "--familiar", "--shortlist", 4, "--json").stdout)
    assert len(rows) == len(familiar_words().intersection(row["opener"] for row in rows)) == 4
    assert "differs in strategy" in builder(*options, status=2).stderr
