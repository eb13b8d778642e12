"""Playing trees over a dated history of answers."""

import datetime
import json
from pathlib import Path

from player import load_tree
from tests.support import builder, built, write_words
from treebuilder.verify import verify


def backtest(*arguments):
    return json.loads(builder("backtest", *arguments, "--history", "days.txt", "--json").stdout)


def test_backtest_marks_the_days_that_a_tree_was_built_from():
    Path("days.txt").write_text("2025-09-29 civil\n2025-09-30 kefir\n2025-10-01 zills\n")
    depths = verify(load_tree("daily"))
    seen, unseen, textbook = backtest("daily", "optimal")
    assert (seen["built_from"], seen["days"], seen["mean"]) == (True, 1, depths["civil"])
    assert (unseen["built_from"], unseen["mean"]) == (
        False,
        (depths["kefir"] + depths["zills"]) / 2,
    )
    assert textbook["words_not_found"] == ["kefir", "zills"]


def test_rebuilding_never_sees_the_future():
    """No guess tells these words apart, so they are tried heaviest first, and a past answer last."""
    built(
        "--strategy",
        "daily",
        "--answers",
        write_words("a.txt", "bbb ccc ddd eee"),
        "--opener",
        "eee",
    )
    Path("days.txt").write_text("".join(f"2026-01-0{day} bbb\n" for day in range(1, 5)))
    days = backtest("tree.json", "--rebuild-every", 2, "--days")
    assert [day["guesses"] for day in days] == [2, 2, 4, 4]
    assert not any(day["built_from"] for day in days)


def test_own_weights_are_not_swapped_for_the_model_by_a_backtest():
    Path("w.txt").write_text("bbb 1")
    Path("days.txt").write_text("2026-01-01 bbb")
    built("--strategy", "daily", "--answers", write_words("a", "bbb ccc"), "--weights", "w.txt")
    options = ["tree.json", "--history", "days.txt", "--rebuild-every", 1]
    assert "without --weights" in builder("backtest", *options, status=2).stderr


def test_days_still_in_play_are_left_out():
    today = datetime.date.today()
    Path("days.txt").write_text(f"2025-10-01 cigar\n{today} humph")
    assert [row["answer"] for row in backtest("--days")] == ["cigar"]
    Path("days.txt").write_text(f"{today} humph")
    assert (
        "none of its days is over" in builder("backtest", "--history", "days.txt", status=2).stderr
    )
