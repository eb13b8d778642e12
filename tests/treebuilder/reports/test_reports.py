import csv
import io
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from player.game.rules import MODES
from tests import reference
from tests.commands import run_process
from tests.support import builder, built, player, write_words
from treebuilder.inputs.recipe import Recipe
from treebuilder.reports.optima import shipped_optima
from treebuilder.reports.review import review


def rows(*arguments):
    return json.loads(builder(*arguments, "--json").stdout)


def test_compare_shows_real_losses_and_the_gap_to_the_optimum():
    best, fitted, unaltered = rows("compare", "greedy", "optimal")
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
    assert len({row["lists"] for row in rows("compare", "optimal", "optimal-nyt")}) == 2
    daily, textbook = rows(
        "compare", "optimal", "daily", "--answers", write_words("a.txt", "cigar kefir")
    )
    assert (daily["not_found"], textbook["not_found"], textbook["percent_in_six"]) == (0, 1, 50)


def test_compare_formats_and_charts():
    pytest.importorskip("matplotlib")
    output = builder("compare", "entropy", "optimal", "--format", "csv", "--plots", "charts").stdout
    assert [row["total"] for row in csv.DictReader(io.StringIO(output))] == ["7920", "8020"]
    assert [path.read_bytes()[:4] for path in Path("charts").iterdir()] == [b"\x89PNG"] * 2


def test_review():
    first, second, *_, last = rows("review", "crane", "sloth", "jumpy", "--answer", "jumpy")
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
        rows("review", guess, "--answer", "bumpy", "--answers", "a.txt")[0]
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
    first, _ = rows("review", "--like", "tree.json", "dumpy", "bumpy", "--jobs", 1)
    assert (first["best"], first["expected"], first["cost"]) == ("bumpy", 2.0, 0.7)
    assert (first["luck"], first["exact"]) == (45, True)


def test_review_takes_rows_with_their_colours():
    assert rows("review", "crane:GGGBG", "crate")[0]["after"] == 3
    assert "--answer" in builder("review", "crane:BBBBB", "moist:YBBBB", status=2).stderr


def test_review_marks_what_is_not_exact():
    first, _ = rows("review", "crane", "kefir")
    assert (first["before"], first["exact"]) == (2316, False)


def test_a_manifest_rebuilds_by_content():
    def rebuilt(*options):
        log = builder("make", "m.toml", *options).stderr
        return [line.split()[1] for line in log.splitlines() if line.startswith("built")]

    write_words("a.txt", "cigar rebut sissy")
    Path("m.toml").write_text(
        'one = "--strategy entropy --answers a.txt"\ntwo = "--strategy minimax --from crane:BBGGG"'
    )
    assert rebuilt() == ["one", "two"]
    Path("a.txt").write_text("SISSY, rebut, cigar")
    assert "built" not in run_process("builder", "make", "m.toml").stderr  # under another hash seed
    write_words("a.txt", "cigar rebut humph")
    assert rebuilt() == ["one"]
    Path("two.json").write_text("damaged")
    assert rebuilt() == ["two"]
    assert rebuilt("one", "--force") == ["one"]


def test_a_tree_on_request_is_always_verified_but_built_only_by_name():
    def entry(opener, extra="on_request = true"):
        options = f"--strategy entropy --answers a.txt --opener {opener}"
        Path("m.toml").write_text(f'slow = {{ options = "{options}", {extra} }}')

    write_words("a.txt", "cigar rebut sissy")
    entry("cigar")
    assert "make m.toml slow" in builder("make", "m.toml", status=2).stderr
    assert "built slow" in builder("make", "m.toml", "slow").stderr
    Path("m.lock").unlink()
    assert "built" not in builder("make", "m.toml", "--force").stderr
    entry("rebut")
    assert "in its opener" in builder("make", "m.toml", status=1).stderr
    entry("cigar")
    Path("slow.json").write_text(Path("slow.json").read_text().replace('"total":5', '"total":4'))
    assert "false statistics" in builder("make", "m.toml", status=1).stderr
    entry("cigar", "least_total = 4")
    assert "totals 5" in builder("make", "m.toml", status=1).stderr
    entry("cigar", "on_requst = true")
    assert "expected NAME" in builder("make", "m.toml", status=2).stderr


def test_a_manifest_keeps_the_backslashes_of_a_path():
    Path("lists").mkdir()
    write_words(r"lists\new.txt", "cigar rebut sissy")
    Path("m.toml").write_text(r"one = '--strategy entropy --answers lists\new.txt'")
    builder("make", "m.toml")
    for name in ("new", "words"):  # an escape that TOML has, and one that it has not
        Path("m.toml").write_text(f'one = "--strategy entropy --answers lists\\{name}.txt"')
        assert "single quotes" in builder("make", "m.toml", status=2).stderr


def test_only_recorded_optima_count_as_proven():
    totals = {tree.name: tree.header.stats.total for tree in shipped_optima()}
    assert (totals["optimal"], totals["optimal-nyt-hard"]) == (7920, 8097)
    assert "optimal-all" not in totals
