import json
from pathlib import Path

import pytest

from player import Game, load_tree
from player.game.rules import grouped
from player.treefile.tree import branches, games
from player.words.lists import make_lists, shipped_lists, shipped_words
from player.words.vocabulary import familiarity, offensive_words
from player.words.weights import model_weights
from tests.support import ORIGINAL, builder, built, hint, write_words
from treebuilder.inputs.recipe import Recipe, recipe_of
from treebuilder.search.effort import beam_effort
from treebuilder.search.searcher import Searcher
from treebuilder.verify import verify

ALL = shipped_lists("all")


def test_daily_wins_on_every_word():
    depths = verify(load_tree("daily"), max_depth=6)
    assert sorted(depths) == list(ALL.guesses)


@pytest.mark.parametrize(("name", "most_guesses"), [("daily-hard", 3.40), ("everyday-hard", 3.44)])
def test_the_hard_trees_win_on_every_likely_word(name, most_guesses):
    tree = load_tree(name)
    depths, likely, stats = verify(tree), recipe_of(tree).played_for, tree.header.stats
    assert (tree.mode, len(depths), len(likely)) == ("hard", 14855, 4205)
    assert likely > {*ORIGINAL.answers, *shipped_words("past-answers"), "kaput", "eider"}
    assert max(depths[word] for word in likely) == 6
    assert stats.weighted_total <= most_guesses * stats.weight
    assert sum(map(tree.weights.get, tree.header.over)) <= 0.0015 * stats.weight


def nodes(node):
    yield node
    for child in branches(node).values():
        yield from nodes(child)


@pytest.mark.parametrize("name", ["daily", "daily-hard"])
def test_a_slur_is_suggested_only_when_no_other_word_is_left(name):
    suggested = [node for node in nodes(load_tree(name).root) if node["guess"] in offensive_words()]
    assert len(suggested) >= len(offensive_words())
    for node in suggested:
        assert {game[-1][0] for game in games(node)} <= offensive_words()


def test_among_equal_probes_the_most_familiar_is_played():
    probes = [node for node in nodes(load_tree("daily").root) if node.get("candidate") is False]
    for node in [node for node in probes if node["remaining"] <= 5][::40]:
        words = sorted(game[-1][0] for game in games(node))
        groups = sorted(grouped(node["guess"], words).values())
        better_known = list(familiarity())[: familiarity()[node["guess"]]]
        rivals = (
            word for word in better_known if word not in words and word not in offensive_words()
        )
        assert not any(sorted(grouped(word, words).values()) == groups for word in rivals)


def test_weights_and_history_steer_the_tree():
    position = ["--strategy", "daily", "--from", "bacon:YBBGB"]
    for favourite, other in (("elbow", "robot"), ("robot", "elbow")):
        Path("w.txt").write_text(f"{favourite} 1000\n{other} 1")
        assert built(*position, "--weights", "w.txt")["root"]["guess"] == favourite
        assert (
            built(*position, "--history", write_words("h.txt", [other, "throb"]))["root"]["guess"]
            == favourite
        )


def test_words_that_go_over_are_recorded_and_announced():
    write_words("a.txt", "batch catch hatch latch match")
    Path("w.txt").write_text("batch 50\ncatch 10\nhatch 40\nlatch 20\nmatch 30")
    options = ["--strategy", "daily", "--answers", "a.txt", "--weights", "w.txt", "--max-depth", 3]
    assert "2 words" in builder("build", *options, "--out", "t.json").stderr
    assert json.loads(Path("t.json").read_text())["promise"] == {
        "max_depth": 3,
        "over": ["catch", "latch"],
    }
    builder("verify", "t.json")
    assert hint("--tree", "t.json", "latch:BGGGG")["guess"] == "batch"


def test_the_same_bytes_for_any_jobs_with_or_without_an_opener():
    write_words("a.txt", ORIGINAL.answers[::7])
    for jobs in (1, 2):
        built(
            "--strategy",
            "daily",
            "--answers",
            "a.txt",
            "--mode",
            "hard",
            "--jobs",
            jobs,
            out=f"{jobs}.json",
        )
    assert Path("1.json").read_bytes() == Path("2.json").read_bytes()


def test_a_rebuilt_tree_still_knows_which_words_are_answers():
    lists = ["--answers", write_words("a", "bbb ccc ddd"), "--guesses", write_words("g", "aaa eee")]
    daily = ["--strategy", "daily", "--history", write_words("h.txt", "bbb")]
    built("--strategy", "daily", *lists, "--max-depth", 4, out="first.json")
    assert built(*daily, "--like", "first.json") == built(*daily, *lists, "--max-depth", 4)
    answers = {Game(seed=seed, tree=load_tree("first.json")).answer for seed in range(30)}
    assert answers == {"bbb", "ccc", "ddd"}


def test_stakes_fit_the_kernels_integers():
    lists = make_lists(ORIGINAL.answers[:10], ALL.guesses)
    weights, turns = model_weights(lists), (("qajaq", "BBBBB"),)
    recipe = Recipe(
        "daily", ALL, (), turns, "hard", weights=weights, history={}, likely=lists.answers
    )
    assert Searcher(recipe, beam_effort(1)).stakes.sum() < 2**31
