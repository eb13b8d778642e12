"""`wordle-builder site`, against a server on loopback. No test may reach the default source."""

import datetime
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from player.treefile.catalog import DAILY_TREES
from player.words.weights import FIRST_DAY
from tests.source import (
    DAYS,
    WORDS,
    answer_on,
    launched_builder,
    mock_source,
    offline_builder,
    ship_small_trees,
)
from tests.support import ROOT
from treebuilder.inputs.past import PastAnswers, read_past, write_past

SITE = Path("build/site")
HISTORY = Path("build/site-work/history.txt")
DAY = datetime.timedelta(1)
FAMILY = [f"{letter}ills" for letter in "bdfghkmp"]  # more than six guesses, if tried one by one
REFUSED = (403, "", {})
KILLED_WRITER = """
import os, pathlib, sys
from player.files import write_atomically
os.fsync = lambda _: os._exit(9)
write_atomically(pathlib.Path(sys.argv[1]), b"half")
"""


@pytest.fixture
def mock(monkeypatch):
    with mock_source(monkeypatch) as mock:
        yield mock


def site(*arguments, run=offline_builder, **options):
    output = run("site", "--jobs", 1, *arguments, **options)
    assert [word for word in (*WORDS, *FAMILY, "qqqqq") if word in output] == []
    return output


def last_day():
    """The day before the one that is being played at UTC-12."""
    return (datetime.datetime.now(datetime.UTC) - 1.5 * DAY).date()


def know_all_but(count):
    """Store every new day but the last few, which are returned."""
    days = [DAYS[0] + later * DAY for later in range((last_day() - DAYS[0]).days + 1)]
    write_past(HISTORY, PastAnswers({day: answer_on(day) for day in days[:-count]}))
    return days[-count:]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def page_data():
    return json.loads(re.search(r'>(\{"id":.*?)</script>', (SITE / "index.html").read_text())[1])


def test_from_a_failed_night_to_a_site_that_asks_for_nothing_twice(mock):
    ship_small_trees()
    own = Path("data/updated")  # reading any of these would be an error
    own.mkdir(parents=True)
    for name in ("history.txt", "opener.txt", "my-daily.json", "daily.json"):
        (own / name).write_text("{ damaged")
    own_files = contents(Path("data"))
    site("--no-fetch")
    last_good = contents(SITE)

    days = know_all_but(3)
    unlisted = json.dumps({"solution": "qqqqq", "print_date": str(days[0])})
    mock.script = {days[0]: [(200, unlisted, {})], days[1]: [REFUSED]}
    output = site("--source", mock.url, status=2)
    assert f"2 days missing, from {days[1]}: the source answered with status 403" in output
    assert f"{days[0]}: the answer is not in our word list" in output
    assert contents(SITE) == last_good

    site("--source", mock.url)
    assert mock.asked == [*days[:2], *days[1:]]
    data = page_data()
    assert data["editions"] == [
        {"name": "everyday", "normal": 0, "hard": 1},
        {"name": "daily", "normal": 2, "hard": 3},
    ]
    assert {tree["historyUntil"] for tree in data["trees"]} == {str(days[-1])}
    assert f'historyUntil\\":\\"{days[-1]}' in (SITE / "module/index.js").read_text("utf-8")

    last_good = contents(SITE)
    shutil.rmtree(HISTORY.parent)
    site("--source", mock.url)
    assert (len(mock.asked), contents(SITE), contents(Path("data"))) == (4, last_good, own_files)


@pytest.mark.parametrize("zone", ["AAA+12", "AAA-14"])
def test_no_day_that_is_still_being_played_is_asked_for(mock, zone):
    ship_small_trees()
    days = know_all_but(2)
    mock.script = {days[0]: [(404, "", {})]}  # so that the run ends before it builds
    site("--source", mock.url, status=2, run=launched_builder, env=os.environ | {"TZ": zone})
    assert days[-1] <= max(mock.asked) <= last_day()


def test_an_edited_history_spoils_no_game():
    ship_small_trees()
    write_past(HISTORY, PastAnswers({last_day() + 2 * DAY: "kefir"}, {"latke"}))
    assert "left out 2 answers" in site("--no-fetch")
    assert read_past(SITE / "history.txt") == PastAnswers()


def test_edits_to_either_history_are_kept_and_not_published():
    ship_small_trees()
    site("--no-fetch")
    HISTORY.write_text("# mine\n2025-09-30 kefir\n")
    (SITE / "history.txt").write_text("2025-09-30 sushi # sure?\n2999-01-01 pesto\nramen\n# theirs")
    assert "another answer for 2025-09-30" in site("--no-fetch")
    site("--no-fetch")
    assert HISTORY.read_text().splitlines()[1:] == [
        "# mine",
        "2025-09-30 kefir",
        "# sure?",
        "2999-01-01 pesto",
        "ramen",
        "# theirs",
    ]
    assert (SITE / "history.txt").read_text().splitlines()[1:] == ["2025-09-30 kefir"]


def test_the_next_run_removes_what_a_kill_left_and_nothing_else():
    ship_small_trees()
    for path in (SITE / "index.html", SITE / "history.txt", HISTORY):
        subprocess.run([sys.executable, "-c", KILLED_WRITER, path], check=False)
    assert len(list(Path("build").rglob("*.tmp"))) == 3
    own = {SITE / ".notes.old.tmp", HISTORY.with_name(".notes.old.tmp")}
    for path in own:
        path.write_text("mine")
    site("--no-fetch")
    assert set(Path("build").rglob("*.tmp")) == own


def test_old_dates_are_kept_and_missing_ones_are_only_a_warning(mock, monkeypatch):
    """With the real lists. The first tree is missing, to end the run before a long build."""
    Path("shipped").mkdir()
    shutil.copy(ROOT / "trees/everyday.json", "shipped")
    monkeypatch.setattr("treebuilder.commands.site.DAILY_TREES", ["daily"])
    days = know_all_but(1)
    old = [FIRST_DAY + later * DAY for later in range(3)]
    mock.script = {old[2]: [REFUSED] * 2}
    for _ in range(2):
        output = site("--source", mock.url, status=2)
        assert "1,562 days missing" in output
        assert "no tree or file is named 'daily'" in output
    assert mock.asked == [*days, *old, old[2]]


@pytest.mark.parametrize(
    ("probes", "message"),
    [
        ([], "everyday does not win within 6 guesses on 3 words"),
        (["bdfgh"], "everyday-hard does not win within 6 guesses on"),
    ],
)
def test_a_lost_guarantee_leaves_the_last_site(probes, message):
    SITE.mkdir(parents=True)
    (SITE / "index.html").write_text("<title>wordle-trees</title>")
    last_good = contents(SITE)
    ship_small_trees(FAMILY, [*FAMILY, *probes, "wills"], opener="wills")
    assert message in site("--no-fetch", status=1)
    assert contents(SITE) == last_good


def test_a_tree_that_fails_verify_is_named_but_its_words_are_not():
    ship_small_trees()
    path = Path("shipped", f"{DAILY_TREES[-1]}.json")
    tree = json.loads(path.read_bytes())
    tree["root"]["next"].popitem()
    path.write_text(json.dumps(tree))
    assert "daily-hard fails `verify`" in site("--no-fetch", status=1)
    assert contents(SITE) == {}


@pytest.mark.parametrize(
    ("files", "arguments", "message"),
    [
        ({}, ["--source", "127.0.0.1"], "must be an http or https address"),
        ({}, ["--no-fetch", "--work", "build/site/work"], "would be published"),
        ({"index.html": "mine"}, ["--no-fetch"], "is another page"),
        ({"history.txt": "mine"}, ["--no-fetch"], "belongs to no site"),
        (
            {"index.html": "<title>wordle-trees</title>", "history.txt": "<html>"},
            ["--no-fetch"],
            "history.txt, line 1",
        ),
    ],
)
def test_bad_input_is_named_and_left_alone(files, arguments, message):
    SITE.mkdir(parents=True)
    for name, text in files.items():
        (SITE / name).write_text(text)
    before = contents(SITE)
    assert message in site(*arguments, status=2)
    assert contents(SITE) == before
