import dataclasses
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from player.errors import InputError
from player.game.rules import MODES, grouped, why_illegal
from player.treefile.tree import branches
from player.words.lists import make_lists
from tests import reference
from tests.commands import run_process
from tests.support import ORIGINAL, builder, built, write_words
from treebuilder.build import build
from treebuilder.inputs.recipe import NoTreeError, Recipe
from treebuilder.strategies.registry import HEURISTICS


@pytest.mark.parametrize(
    ("strategy", "candidates", "opener", "is_given", "total", "worst", "over_six"),
    [
        ("entropy", "answers", "soare", False, 8020, 6, 0),
        ("entropy", "answers", "salet", True, 7946, 6, 0),
        ("entropy", "answers", "tares", True, 8026, 5, 0),
        ("minimax", "answers", "raise", True, 8245, 5, 0),
        ("most-parts", "answers", "trace", True, 7949, 6, 0),
        ("expected-size", "answers", "roate", True, 8059, 5, 0),
        ("frequency", "answers", "cares", True, 8643, 8, 15),
        ("hybrid", "answers", "tares", True, 8332, 8, 8),
        ("letter-count", "answers", "alert", False, 8528, 8, 22),
        ("letter-count", "all", "aeros", False, 10438, 13, 162),
        ("letter-gain", "answers", "oater", False, 8599, 8, 5),
        ("greedy", "answers", "salet", True, 8668, 8, 24),
        ("greedy", "all", "raise,clout,nymph", True, 10607, 10, 59),
        ("half-split", "answers", "cooey", False, 10532, 8, 95),
        ("vowel-bias", "answers", "sauce", False, 8773, 8, 19),
    ],
)
def test_totals_unaltered(strategy, candidates, opener, is_given, total, worst, over_six):
    words = tuple(opener.split(","))
    recipe = Recipe(strategy, ORIGINAL, words * is_given, max_depth=None, candidates=candidates)
    tree = build(recipe, 1)
    stats = tree.header.stats
    assert (tree.opener, stats.total, stats.worst) == (words[0], total, worst)
    assert sum(stats.distribution[6:]) == over_six


def test_a_mistyped_strategy_is_refused():
    with pytest.raises(InputError, match=r"no strategy is named 'entrpy'.*entropy"):
        build(Recipe("entrpy", ORIGINAL), 1)


@pytest.mark.parametrize(("depth", "verdict"), [(6, "proven"), (None, "not proven")])
def test_a_family_too_large_for_any_tree_file(depth, verdict):
    family = make_lists(f"{chr(0x4E00 + number)}ills" for number in range(102))
    with pytest.raises(NoTreeError, match=f"^{verdict}"):
        build(Recipe("entropy", family, max_depth=depth), 1)


def test_a_strategy_that_would_go_deeper_than_a_tree_file_is_repaired():
    letters = [chr(0x4E00 + number) for number in range(120)]
    probes = ["".join(letters[start : start + 10]) + "l" for start in range(0, 120, 10)]
    lists = make_lists([letter + "l" * 10 for letter in letters], probes)
    stats = build(Recipe("letter-count", lists, max_depth=99), 1).header.stats
    assert (stats.answers, stats.worst <= 99, stats.changed > 0) == (120, True, True)


@given(
    reference.small_lists(),
    st.sampled_from(["entropy", "minimax", "frequency", "letter-count"]),
    st.sampled_from(MODES),
    st.integers(2, 4),
)
def test_the_depth_limit_changes_only_what_it_must(lists, strategy, mode, depth):
    cost, score = reference.brute_force(mode), reference.SCORES[strategy]
    changed = 0

    def check(node, candidates, turns):
        nonlocal changed
        pool = tuple(word for word in lists.guesses if not why_illegal(word, turns, mode))
        useful = [word for word in pool if word in candidates or len(grouped(word, candidates)) > 1]
        own_pool = candidates if strategy == "letter-count" or len(candidates) == 1 else pool
        useful.sort(
            key=lambda w: (
                w not in own_pool,
                -round(score(w, candidates), 9),
                w not in candidates,
                w,
            )
        )
        left = depth - len(turns)
        assert node["guess"] == next(w for w in useful if cost(candidates, pool, left, w)[0] == 0)
        changed += node["guess"] != useful[0]
        for pattern, child in branches(node).items():
            group = tuple(grouped(node["guess"], candidates)[pattern])
            check(child, group, [*turns, (node["guess"], pattern)])

    recipe = Recipe(strategy, lists, mode=mode, max_depth=depth)
    if cost(lists.answers, lists.guesses, depth)[0]:
        with pytest.raises(NoTreeError, match=r"^proven"):
            build(recipe, 1)
    else:
        tree = build(recipe, 1)
        check(tree.root, lists.answers, [])
        assert tree.header.stats.changed == changed


@pytest.mark.parametrize("strategy", HEURISTICS)
@pytest.mark.parametrize("mode", MODES)
def test_every_strategy_in_every_mode_from_a_position(strategy, mode):
    recipe = Recipe(strategy, ORIGINAL, turns=(("salet", "BYBBY"),), mode=mode)
    for variant in (recipe, dataclasses.replace(recipe, candidates="all")):
        stats = build(variant, 1).header.stats
        assert stats.answers == len(grouped("salet", ORIGINAL.answers)["BYBBY"])
        assert stats.worst <= 5


def test_a_probe_word_is_played():
    family = ["drill", "frill", "grill", "krill", "prill"]
    assert build(Recipe("entropy", make_lists(family, ORIGINAL.guesses)), 1).opener not in family


def test_no_tree_means_status_1_and_no_file():
    write_words("a.txt", "batch catch hatch latch match patch")
    options = ["--strategy", "entropy", "--answers", "a.txt", "--max-depth", 3]
    assert "proven" in builder("build", *options, "--out", "t.json", status=1).stderr
    assert not Path("t.json").exists()


def test_running_out_of_time_is_not_called_a_proof():
    options = ["--strategy", "entropy", "--max-depth", 4, "--time-limit", 0.001]
    assert "not proven" in builder("build", *options, "--out", "t.json", status=1).stderr


@pytest.mark.parametrize(
    "options", [["vowel-bias"], ["optimal", "--opener", "salet", "--mode", "hard"]]
)
def test_the_same_bytes_for_any_jobs_and_start_method(options):
    built("--strategy", *options, "--jobs", 1, out="one.json")
    built("--strategy", *options, "--jobs", 3, out="three.json")
    spawn = {"WORDLE_TREES_START_METHOD": "spawn"}
    line = ["build", "--strategy", *options, "--jobs", 2, "--verbose", "--out", "spawn.json"]
    log = run_process("builder", *line, env=spawn)
    assert len({Path(f"{name}.json").read_bytes() for name in ("one", "three", "spawn")}) == 1
    assert "[Process-1] started by spawn" in log.stderr
    assert "growing" in log.stderr
