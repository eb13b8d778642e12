import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from player import load_tree
from player.errors import InputError
from tests.support import ORIGINAL, ROOT, builder, built, command, wait_until, write_words
from treebuilder.inputs.recipe import Recipe, recipe_of
from treebuilder.search import checkpoint


@pytest.fixture
def ranking():
    """Options for a ranking that takes a few seconds."""
    answers, openers = (
        write_words("a.txt", ORIGINAL.answers[::3]),
        write_words("o.txt", ORIGINAL.answers[::15]),
    )
    return ["openers", "--answers", answers, "--list", openers, "--format", "csv"]


def finished():
    path = Path("c.jsonl")
    return path.read_text().splitlines()[1:] if path.exists() else []


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_ranking_resumes_with_nothing_lost(ranking, stop):
    process = subprocess.Popen(command("builder", *ranking, "--checkpoint", "c.jsonl"))
    wait_until(lambda: len(finished()) >= 5)
    process.send_signal(stop)
    assert process.wait() != 0
    before = finished()
    with open("c.jsonl", "a") as file:
        file.write('{"opener":"ab')  # as a kill in mid-write leaves it
    resumed = builder(*ranking, "--checkpoint", "c.jsonl")
    assert f"has {len(before)} openers" in resumed.stderr
    assert len(finished()) == 155 + 1
    assert resumed.stdout == builder(*ranking).stdout


def test_a_short_ranking_leaves_an_unfinished_one_alone():
    process = subprocess.Popen(command("builder", "openers"), stderr=subprocess.PIPE, text=True)
    path = wait_until(lambda: next(Path("cache").glob("checkpoints/*.jsonl"), None))
    wait_until(lambda: path.read_text().count("\n") > 2)
    process.send_signal(signal.SIGINT)
    assert "the same command resumes" in process.communicate()[1]
    builder("openers", "--shortlist", 1)
    assert path.exists()


def test_an_opener_with_no_tree_is_stored_as_null():
    options = ["openers", "salet", "--max-depth", 3, "--checkpoint", "c.jsonl"]
    for _ in range(2):
        builder(*options, status=1)
        assert finished() == ['{"opener":"salet","loss":0,"total":null,"exact":false}']


def test_a_checkpoint_for_something_else_is_refused_and_kept():
    builder("openers", "salet", "--checkpoint", "c.jsonl")
    content = Path("c.jsonl").read_bytes()
    assert (
        "mode"
        in builder("openers", "salet", "--mode", "hard", "--checkpoint", "c.jsonl", status=2).stderr
    )
    assert (
        "answers"
        in builder("openers", "salet", "--words", "nyt", "--checkpoint", "c.jsonl", status=2).stderr
    )
    assert Path("c.jsonl").read_bytes() == content
    assert (
        "not a checkpoint"
        in builder("openers", "--checkpoint", write_words("x", "notes"), status=2).stderr
    )


def test_a_version_1_checkpoint_still_opens():
    shutil.copy(ROOT / "tests/fixtures/checkpoint-v1.jsonl", "c.jsonl")
    before = finished()
    result = builder(
        "openers", "salet", "crane", "fuzzy", "--top", 1, "--checkpoint", "c.jsonl", "--json"
    )
    assert [(row["opener"], row["total"]) for row in json.loads(result.stdout)] == [("salet", 7920)]
    assert finished() == before


def test_a_checkpoint_says_which_search_wrote_it(monkeypatch):
    recipe, path = Recipe("optimal", ORIGINAL), Path("c.jsonl")
    checkpoint.open_checkpoint(path, recipe)
    header = json.loads(path.read_bytes())
    assert (header["version"], header["search"]) == (1, checkpoint.SEARCH_VERSION)
    monkeypatch.setattr(checkpoint, "OLDEST_TRUSTED_SEARCH", checkpoint.SEARCH_VERSION)
    assert checkpoint.open_checkpoint(path, recipe) == {}
    shutil.copy(ROOT / "tests/fixtures/checkpoint-v1.jsonl", path)
    with pytest.raises(InputError, match="version 1 of the search"):
        checkpoint.open_checkpoint(path, recipe)
    path.write_text(json.dumps(header | {"search": header["search"] + 1}))
    with pytest.raises(InputError, match="newer release"):
        checkpoint.open_checkpoint(path, recipe)


def test_words_may_follow_the_rows():
    options = ["--hard", "--max-depth", 9, "--json", "--from", "crane:BBBBB", "moist:BBBBB"]
    rows = json.loads(builder("openers", *options, "fluff", "bulky+puppy").stdout)
    assert sorted(row["opener"] for row in rows) == ["bulky+puppy", "fluff"]
    assert "GUESS:PATTERN" in builder("openers", "--from", "crane", "sloth", status=2).stderr


def test_percent_over_is_a_share_of_the_weight():
    write_words("a.txt", "batch catch hatch latch match")
    options = ["--answers", "a.txt", "--guesses", write_words("g.txt", "patch"), "--jobs", 1]
    options += ["--strategy", "daily", "--mode", "hard", "--max-depth", 3]
    (row,) = json.loads(builder("openers", "batch", *options, "--json").stdout)
    assert round(row["percent_over"], 2) == 40.68


def test_refuting_openers():
    assert (
        "proven: none of the 2"
        in builder("openers", "crane", "fuzzy", "--below", 7920, status=1).stderr
    )
    assert "7,930" in builder("openers", "crane", "fuzzy", "--below", 7931).stdout


def test_a_dask_cluster_survives_a_killed_worker(ranking):
    pytest.importorskip("distributed")

    def dask(*arguments):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        environment = os.environ | {"DASK_TEMPORARY_DIRECTORY": os.getcwd()}
        line = [sys.executable, "-m", "dask", *arguments, *local, "--scheduler-file", "s.json"]
        return subprocess.Popen(line, env=environment, **quiet)

    processes = [dask("scheduler", "--port", "0")]
    try:
        processes += [dask("worker", "--nthreads", "1", "--no-nanny") for _ in range(2)]
        address = json.loads(
            wait_until(lambda: Path("s.json").exists() and Path("s.json").read_text())
        )["address"]
        with pytest.importorskip("distributed").Client(address) as client:
            client.wait_for_workers(2, timeout=60)
        line = command("builder", *ranking, "--scheduler", address, "--checkpoint", "c.jsonl")
        processes.append(subprocess.Popen(line, stdout=subprocess.PIPE, text=True))
        wait_until(lambda: len(finished()) >= 10)
        psutil.Process(processes[1].pid).kill()
        assert len(finished()) < 155
        output, _ = processes[-1].communicate(timeout=200)
    finally:
        for process in processes:
            process.kill()
            process.wait()
    assert output == builder(*ranking).stdout


def test_hard_mode_ranks_by_the_likely_words_and_shows_the_whole_trees():
    options = ["--strategy", "daily", "--hard", "--from", "crane:BYBBY", "--max-depth", 5]
    rows = json.loads(builder("openers", "river", "tries", "rides", *options, "--json").stdout)
    for row in rows:
        tree = built("--opener", row["opener"], *options)
        expected = tree["stats"]["weighted_total"] / tree["stats"]["weight"]
        likely = recipe_of(load_tree("daily-hard")).played_for
        assert row["expected"] == round(expected, 4)
        assert row["likely_over"] == len(likely.intersection(tree["promise"]["over"]))
    assert rows[0]["likely_over"] < rows[-1]["likely_over"]


def test_a_checkpoint_of_hard_modes_earlier_goal_opens_and_its_verdicts_are_not_used():
    options = ["openers", "cider", "cover", "--strategy", "daily", "--hard", "--json"]
    options += ["--from", "crane:GYBBY"]
    stored = (ROOT / "tests/fixtures/checkpoint-v1-hard.jsonl").read_text()
    Path("kept").write_text(stored)
    first = builder(*options, "--checkpoint", "kept")
    assert (first.stdout, "resuming" in first.stderr) == (builder(*options).stdout, False)
    assert Path("kept").read_text().startswith(stored)
    assert "has 2 openers" in builder(*options, "--checkpoint", "kept").stderr
