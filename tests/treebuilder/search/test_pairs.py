"""Two fixed openers."""

import itertools
import json
import shutil
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from player.game.rules import MODES, why_illegal
from player.words.lists import shipped_lists
from tests import reference
from tests.support import ORIGINAL, ROOT, builder, built, write_words
from treebuilder import rank_openers


def brute_force_total(lists, mode, depth, first, second):
    """None if some answer would take too long."""
    cost, loss, total = reference.brute_force(mode), 0, len(lists.answers)
    for group, pool in reference.following(first, lists.answers, lists.guesses, mode):
        is_legal = not why_illegal(second, [(first, reference.feedback(first, group[0]))], mode)
        part = cost(group, pool, depth - 1, second if is_legal else None)
        loss, total = loss + part[0], total + part[1]
    return None if loss else total


def options_for(lists, depth):
    return {"words": lists.answers, "guesses": lists.guesses, "max_depth": depth}


@settings(max_examples=60)
@given(reference.small_lists(9, 4), st.sampled_from(MODES), st.integers(1, 5), st.randoms())
def test_a_pair_totals_what_brute_force_does(lists, mode, depth, chance):
    assume(len(lists.guesses) > 1)
    pair = chance.sample(lists.guesses, 2)
    rows = rank_openers(["+".join(pair)], mode=mode, **options_for(lists, depth))
    expected = brute_force_total(lists, mode, depth, *pair)
    assert [row["total"] for row in rows] == ([expected] if expected else [])


@settings(max_examples=15)
@given(reference.small_lists(7, 3), st.integers(3, 5))
def test_each_pair_is_listed_once_in_its_better_order(lists, depth):
    rows = rank_openers(pairs=True, shortlist=100, **options_for(lists, depth))
    expected = {}
    for pair in itertools.combinations(lists.guesses, 2):
        totals = {
            "+".join(order): brute_force_total(lists, "normal", depth, *order)
            for order in (pair, pair[::-1])
        }
        if None not in totals.values():
            better = min(totals, key=totals.get)
            expected[better] = totals[better]
    assert sorted((row["opener"], row["total"]) for row in rows) == sorted(expected.items())
    assert {row["status"] for row in rows} <= {"exact"}


@pytest.fixture
def selbys_lists():
    answers = write_words("a.txt", shipped_lists("nyt").answers)
    return ["--answers", answers, "--guesses", write_words("g.txt", ORIGINAL.guesses), "--jobs", 1]


def test_the_published_best_pairs_are_found_from_one_of_their_words(selbys_lists):
    options = ["--pairs", "clint", "spilt", "--shortlist", 10, "--top", 2, "--format", "csv"]
    result = builder("openers", *options, *selbys_lists)
    assert result.stdout.splitlines()[1:] == [
        "1,parse+clint,8302,3.5955,best found",
        "2,crane+spilt,8313,3.6003,best found",
    ]
    assert "only the 10 most promising pairs" in result.stderr


def test_a_stored_checkpoint_of_pairs_still_opens(selbys_lists):
    shutil.copy(ROOT / "tests/fixtures/checkpoint-v1-pairs.jsonl", "c.jsonl")
    before = Path("c.jsonl").read_bytes()
    result = builder("openers", "parse+clint", "--checkpoint", "c.jsonl", "--json", *selbys_lists)
    assert [(row["total"], row["status"]) for row in json.loads(result.stdout)] == [(8302, "exact")]
    assert Path("c.jsonl").read_bytes() == before


def test_a_shortlist_finds_the_best_of_all_pairs_for_any_jobs_and_resumes():
    words = ORIGINAL.answers[::60]
    best = rank_openers(words=words, pairs=True, top=3)
    assert best[0]["status"] == "exact"
    options = ["--answers", write_words("a.txt", words), "--pairs", "--top", 3, "--shortlist", 60]
    options += ["--checkpoint", "c.jsonl", "--json"]
    found = builder("openers", *options, "--jobs", 2)
    assert json.loads(found.stdout) == [row | {"status": "best found"} for row in best]
    lines = Path("c.jsonl").read_text().splitlines(keepends=True)
    Path("c.jsonl").write_text("".join(lines[:21]))
    resumed = builder("openers", *options, "--jobs", 1)
    assert "has 20 openers" in resumed.stderr
    assert resumed.stdout == found.stdout
    assert sorted(Path("c.jsonl").read_text().splitlines(keepends=True)) == sorted(lines)


def test_a_weighted_pair_agrees_with_its_tree():
    write_words("a.txt", "batch catch hatch latch match cigar rebut")
    options = ["--strategy", "daily", "--answers", "a.txt", "--max-depth", 4, "--jobs", 1]
    options += ["--guesses", write_words("g.txt", "patch watch")]
    (row,) = json.loads(builder("openers", "cigar+rebut", *options, "--json").stdout)
    stats = built("--opener", "cigar,rebut", *options)["stats"]
    assert row["expected"] == round(stats["weighted_total"] / stats["weight"], 4)
    assert row["percent_over"] > 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"openers": "crane+crane"}, "repeats a word"),
        ({"openers": "crane+spil"}, "'spil' has 4 letters"),
        ({"openers": "crane+qqqqq"}, "'qqqqq' is not among"),
        ({"openers": "crane+spilt+"}, "0 letters"),
        ({"openers": "crane+spilt", "pairs": True}, "single words"),
        ({"pairs": True, "mode": "hard"}, "only in normal mode"),
    ],
)
def test_bad_pairs(arguments, message):
    with pytest.raises(ValueError, match=message):
        rank_openers(**arguments)
