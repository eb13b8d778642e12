"""Hints in words that people know: the trees, the planner, the switch and the favourite opener."""

import json
import re
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from player import OffTreeError, Walk, load_tree
from player.game.rules import grouped
from player.tree import branches, can_win, games
from player.words.lists import make_lists, shipped_words
from player.words.vocabulary import familiar_words
from tests.support import ORIGINAL, ROOT, builder, built, hint, player, skewed_tree, write_words
from treebuilder import build_tree
from treebuilder.build import build
from treebuilder.inputs.recipe import Recipe, with_weights
from treebuilder.verify import verify

EVERYDAY = load_tree("everyday")
REAL = {*ORIGINAL.answers, *shipped_words("past-answers")}


@pytest.mark.parametrize(
    ("name", "promised", "most_odd", "most_extra"),
    [("everyday", EVERYDAY.lists.guesses, 0.01, 0.05), ("everyday-hard", REAL, 0.05, 0.10)],
    ids=["everyday", "everyday-hard"],
)
def test_the_shipped_trees_keep_their_promises(name, promised, most_odd, most_extra):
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
    assert tree.header.stats.weighted_total - plain.header.stats.weighted_total < most_extra * whole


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


def test_a_negligible_risk_buys_no_slower_or_unknown_word():
    best, *others = hint("--familiar", "--top", 5, "--try", "split", "crane:BYBBY")["options"]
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


def test_who_gets_which_tree():
    def tree_of(*arguments):
        return json.loads(player("solve", "--json", *arguments, "river").stdout)["tree"]

    def opener_of(*arguments):
        return re.search(r"(?:Guess 1|Hint): (\w+)", player(*arguments, input="?\n").stdout)[1]

    assert (tree_of(), tree_of("--familiar", "--hard")) == ("daily", "everyday-hard")
    assert (hint()["guess"], hint("--hard")["guess"], load_tree().name) == (
        "sared",
        "least",
        "daily",
    )
    assert hint("--familiar")["guess"] == opener_of() == opener_of("play") == EVERYDAY.opener
    assert opener_of("--fewest") == opener_of("play", "--fewest") == "sared"
    assert "Skill 99" in player("review", "--familiar", EVERYDAY.opener).stdout
    player("hint", "--fewest", "--tree", "everyday", status=2)
    player("hint", "--familiar", "--boards", 2, status=2)


def test_another_tree_can_be_held_to_familiar_words():
    guesses = json.loads(
        player("solve", "--json", "--tree", "optimal", "--familiar", "whiff").stdout
    )["guesses"]
    assert familiar_words().issuperset(guesses)
    with pytest.raises(OffTreeError):
        Walk(load_tree("optimal"), familiar=True)
    walk = Walk(EVERYDAY, familiar=True, avoid=["qqqqq"])
    assert (walk.guess, walk.guaranteed) == (EVERYDAY.opener, True)


def test_a_favourite_opener_is_remembered_until_it_is_forgotten():
    assert "did you mean crane" in player("--opener", "crnae", status=2).stderr
    first = player("--opener", "CRANE", input="BYBBY\n").stdout
    assert "Guess 1: crane" in first
    assert "guaranteed" not in first.partition("BYBBY\n")[0]
    assert f"Guess 2: {hint('--familiar', 'crane:BYBBY')['guess']}" in first
    assert "Hint: crane" in player("play", "--hard", input="?\n").stdout
    assert hint()["guess"] == "sared"
    assert "Guess 1: salet" in player("--tree", "optimal", input="").stdout
    player("--tree", "optimal", "--opener", "stare", status=2)

    assert "Guess 1: stare" in player(input="opener stare\n").stdout
    assert "Guess 1: stare" in player("--fewest", input="").stdout
    assert f"Guess 1: {EVERYDAY.opener}" in player("--opener", "none", input="").stdout


def test_a_stored_opener_opens_and_a_damaged_one_is_passed_over():
    Path("data").mkdir()
    shutil.copy(ROOT / "tests/fixtures/favourite-opener-v1.txt", "data/favourite-opener.txt")
    assert "Guess 1: crane" in player(input="").stdout
    write_words("data/favourite-opener.txt", "crane stare")
    result = player(input="")
    assert f"Guess 1: {EVERYDAY.opener}" in result.stdout
    assert "favourite-opener.txt is passed over" in result.stderr
