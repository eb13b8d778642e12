"""Comparing trees, each on its own answers or all on one list."""

import csv
import io
import json
from pathlib import Path

import pytest

from player import load_tree
from tests.player.trees import small_tree
from tests.support import ORIGINAL, builder, json_rows, player, write_words
from treebuilder import compare_trees
from treebuilder.reports.optima import shipped_optima

TREES = ["entropy", "optimal", "optimal-hard"]


def test_naming_the_trees_own_answers_changes_no_figure():
    plain = compare_trees(TREES)
    assert [row["over_optimum"] for row in plain if "optimal" in row["tree"]] == [0, 0]
    for words in ("original", ORIGINAL.answers[::-1]):
        for row, own in zip(compare_trees(TREES, words), plain, strict=True):
            assert row == own | {"not_found": 0, "lists": "all scored on the same 2,315 answers"}


def test_no_optimum_is_known_for_other_answers():
    for words in (ORIGINAL.answers[1:], [*ORIGINAL.answers, "kefir"]):
        assert compare_trees(["optimal"], words)[0]["over_optimum"] is None


def test_compare_shows_real_losses_and_the_gap_to_the_optimum():
    best, fitted, unaltered = json_rows("compare", "greedy", "optimal")
    assert (best["tree"], best["over_optimum"], best["median"], best["score"]) == (
        "optimal",
        0,
        3,
        65.79,
    )
    assert (fitted["worst"], fitted["percent_in_six"]) == (6, 100)
    assert (unaltered["tree"], unaltered["total"], unaltered["over_optimum"]) == (
        "greedy (unaltered)",
        8668,
        748,
    )
    assert unaltered["percent_in_six"] == round(100 * (2315 - 24) / 2315, 2)
    for line in player(
        "solve", "--json", "--tree", "optimal", *best["hardest"]
    ).stdout.splitlines():
        assert len(json.loads(line)["guesses"]) == best["worst"]


def test_other_lists_are_ranked_apart_unless_scored_on_a_common_one():
    assert len({row["lists"] for row in json_rows("compare", "optimal", "optimal-nyt")}) == 2
    daily, textbook = json_rows(
        "compare", "optimal", "daily", "--answers", write_words("a.txt", "cigar kefir")
    )
    assert (daily["not_found"], textbook["not_found"], textbook["percent_in_six"]) == (0, 1, 50)


def test_trees_with_weights_are_ranked_apart_by_expected_guesses():
    plain, best, second = json_rows("compare", "optimal-all", "everyday", "daily")
    assert [row["tree"] for row in (plain, best, second)] == ["optimal-all", "daily", "everyday"]
    assert (plain["over_optimum"], best["over_optimum"]) == (0, None)
    assert plain["lists"] != best["lists"] == second["lists"]
    assert (plain["expected"], best["expected"]) == (None, round(load_tree("daily").expected, 4))


def test_expected_guesses_outrank_the_plain_mean():
    weights = {"bumpy": 1, "dumpy": 1, "jumpy": 1, "lumpy": 50}
    for opener in ("jibed", "lumpy"):
        options = {"strategy": "optimal", "weights": weights, "opener": (opener,)}
        small_tree(weights, ["jibed"], out=f"{opener}.json", **options)
    first, second = json_rows("compare", "jibed.json", "lumpy.json")
    assert first["tree"] == "lumpy" and first["mean"] > second["mean"]


def test_compare_formats_and_charts():
    pytest.importorskip("matplotlib")
    output = builder("compare", "entropy", "optimal", "--format", "csv", "--plots", "charts").stdout
    assert [row["total"] for row in csv.DictReader(io.StringIO(output))] == ["7920", "8020"]
    assert [path.read_bytes()[:4] for path in Path("charts").iterdir()] == [b"\x89PNG"] * 2


def test_only_recorded_optima_count_as_proven():
    totals = {tree.name: tree.header.stats.total for tree in shipped_optima()}
    assert (totals["optimal"], totals["optimal-nyt-hard"]) == (7920, 8097)
    assert totals["optimal-all"] == 61037
    assert "daily" not in totals  # which is optimal only for its opener
