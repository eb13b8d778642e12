"""`wordle-builder update`, against a server on loopback. No test may reach the default source."""

import datetime
import itertools
import json
import os
import resource
import shutil
import threading
from pathlib import Path

import pytest

from player.errors import TreeError
from player.treefile.catalog import choose_tree, history_until, load_tree
from player.words.weights import FIRST_DAY
from tests.source import (
    DAYS,
    WORDS,
    launched_builder,
    mock_source,
    offline_builder,
    ship_small_trees,
    start_builder,
)
from tests.support import ROOT, builder, wait_until
from treebuilder.inputs.past import read_past

HISTORY = Path("data/updated/history.txt")


@pytest.fixture
def mock(monkeypatch):
    with mock_source(monkeypatch) as mock:
        yield mock


@pytest.fixture
def small_trees(monkeypatch):
    ship_small_trees()
    monkeypatch.setattr("player.treefile.catalog.shipped_folder", lambda: Path("shipped"))


def update(*arguments, run=offline_builder, **options):
    return run("update", "--jobs", 1, *arguments, **options)


def stored():
    return read_past(HISTORY).dated


def test_from_an_update_to_the_way_back(mock, small_trees):
    output = update("--source", mock.url, "--until", DAYS[2], "--opener", "MOIST")
    assert not any(word in output for word in WORDS)
    assert stored() == dict(zip(DAYS[:3], WORDS, strict=False))
    for hard, familiar in itertools.product((False, True), repeat=2):
        tree = choose_tree(None, hard, familiar)
        assert bool(tree.header.options.familiar) == familiar
        assert (tree.opener, tree.mode == "hard", history_until(tree)) == ("moist", hard, DAYS[2])
        assert tree.weights["kefir"] < load_tree("daily").weights["kefir"]
    assert (choose_tree("daily", False).opener, load_tree("my-daily").opener) == ("crane", "moist")

    Path("data/updated/my-everyday.json").write_text("{")
    with pytest.raises(TreeError, match="update` builds it again"):
        choose_tree(None, False)
    assert "my-daily-hard is up to date" in update("--source", mock.url, "--until", DAYS[2])
    assert (mock.asked, choose_tree(None, False).opener) == (DAYS[:3], "moist")

    update("--reset")
    assert (choose_tree(None, False).name, len(stored())) == ("everyday", 3)


@pytest.mark.parametrize("zone", ["AAA+12", "AAA-14"])
def test_no_day_after_the_local_yesterday_is_asked_for(mock, small_trees, zone):
    def yesterday():
        offset = datetime.timezone(datetime.timedelta(hours=-int(zone[3:])))
        return datetime.datetime.now(offset).date() - datetime.timedelta(1)

    before = yesterday()
    known = (before - datetime.timedelta(age) for age in range(2, (before - DAYS[0]).days + 1))
    HISTORY.parent.mkdir(parents=True)
    HISTORY.write_text("".join(f"{day} kefir\n" for day in known))
    update(
        "--source",
        mock.url,
        "--until",
        "2999-01-01",
        "--no-build",
        run=launched_builder,
        env=os.environ | {"TZ": zone},
    )
    assert before <= max(mock.asked) <= yesterday()


def test_a_failed_run_keeps_its_days_and_the_next_goes_on(mock, small_trees):
    unknown = json.dumps({"solution": "qqqqq", "print_date": str(DAYS[0])})
    mock.script = {
        DAYS[0]: [(200, unknown, {})],
        DAYS[1]: [(404, "", {})],
        DAYS[3]: [(403, "", {})],
    }
    options = ["--source", mock.url, "--until", DAYS[4], "--no-build"]
    output = update(*options, status=2)
    assert "2025-09-30: the answer is not in our word list" in output
    assert "3 days missing, from 2025-10-01: the source answered with status 403" in output
    assert "qqqqq" not in output
    update(*options)
    assert (mock.asked[4:], sorted(stored())) == ([DAYS[1], *DAYS[3:]], DAYS)


def test_words_and_files_are_added_without_fetching(small_trees):
    Path("mine.csv").write_text("Date,Word\n13/10/2025,LATKE\n13/10/2099,ramen\n")
    assert "not an allowed word" in update("--add", "pesto", "psteo", status=2)
    assert not HISTORY.exists()
    assert "left out 1 day" in update("--add", "mine.csv", "Mocha,nacho", "--no-build")
    assert HISTORY.read_text().splitlines()[1:] == ["2025-10-13 latke", "mocha", "nacho"]


def test_a_day_is_added_without_a_file(small_trees):
    for operands, cause in [
        (["2026-05-01"], "has no word after it"),
        (["2026-05-01", "2026-05-02", "pesto"], "2026-05-01 has no word"),
        (["01/05/2026", "pesto"], "not a date as YYYY-MM-DD"),
        (["2020-05-01", "pesto"], "before the game's first day"),
        (["ramen", "2026-05-01", "psteo"], "not an allowed word"),
    ]:
        assert cause in update("--add", *operands, status=2)
    assert not HISTORY.exists()
    output = update("--add", "2025-10-01", "Pesto", "ramen", "2025-10-02 sushi", "--no-build")
    assert "the hints have not changed yet" in output
    assert HISTORY.read_text().splitlines()[1:] == ["2025-10-01 pesto", "2025-10-02 sushi", "ramen"]
    assert choose_tree(None, False).name == "everyday"


def test_two_answers_for_one_day_are_a_question():
    same_day = ROOT / "tests/fixtures/files/same-day.csv"
    Path("one.txt").write_text("2026-03-01 cigar")
    for operands in ([same_day], ["one.txt", "2026-03-01", "rebut"]):
        said = builder("update", "--no-build", "--add", *operands, status=2).stderr
        assert "a day has two answers or more: 2026-03-01." in said
    assert not HISTORY.exists()


def test_what_is_added_is_counted_as_it_is_stored(small_trees):
    def add(text):
        return update("--no-build", "--add", *text.split())

    assert "added 2 answers" in add("2026-03-01 pesto 2026-03-01 pesto pesto ramen ramen")
    assert "added 0 answers" in add("2026-03-01 pesto ramen")
    assert "replaced the answer of 2026-03-01" in add("2026-03-01 sushi")


@pytest.mark.parametrize("date", ["2016-03-01", "0226-03-01", "226-03-01", "1/3/20266"])
def test_a_day_that_is_refused_when_typed_is_refused_in_a_file(date):
    Path("mine.csv").write_text(f"date,answer\n2026-03-13,rebut\n{date},cigar\n")
    for operands in ([date, "cigar"], ["mine.csv"]):
        assert date in builder("update", "--no-build", "--add", *operands, status=2).stderr
    assert not HISTORY.exists()


def test_an_edited_history_keeps_its_lines(mock, small_trees):
    lines = [
        "# wordle-trees history, version 1",
        "# My notes",
        "2016-03-01 sushi",
        "2025-09-30 KEFIR  # hard",
        "",
        "# One of these is wrong",
        "2025-10-02 pesto # from the paper",
        "2025-10-02 mocha",
        "2025-10-03 nach",
        "ramens",
        "# The end",
    ]
    HISTORY.parent.mkdir(parents=True)
    HISTORY.write_text("\r\n".join(lines), "utf-16")
    output = update("--add", "2025-10-01", "latke", "--no-build")
    assert "line 8: 2025-10-02 is also on line 7" in output
    assert "line 3: 2016-03-01 is before the game's first day" in output
    assert not any(word in output for word in WORDS)
    lines.insert(4, "2025-10-01 latke")
    assert HISTORY.read_text().splitlines() == lines
    assert stored() == dict(zip(DAYS[:3], WORDS, strict=False))

    update("--add", "2025-10-02", "mocha", "--source", mock.url, "--until", DAYS[3], "--no-build")
    lines[7], lines[9] = "# from the paper", "2025-10-03 nacho"
    assert HISTORY.read_text().splitlines() == lines


def test_the_old_dates_follow_the_new_days_and_are_resumed(mock):
    """With the real trees, whose past answers have no dates."""
    shutil.copytree(ROOT / "trees", "shipped")
    old = [FIRST_DAY + datetime.timedelta(day) for day in range(6)]
    options = ["--source", mock.url, "--until", DAYS[1], "--no-build"]
    mock.script = {DAYS[1]: [(403, "", {})], old[3]: [(403, "", {})], old[5]: [(403, "", {})]}
    update(*options, status=2)
    assert mock.asked == DAYS[:2]  # a source that has refused is asked no more
    assert "1,561 days missing, from 2021-06-22" in update(*options)
    update(*options, "--new-only")
    assert "dates of old answers: fetched 2 days" in update(*options)
    assert mock.asked[2:] == [DAYS[1], *old[:4], *old[3:]]
    assert sorted(stored()) == [*old[:5], *DAYS[:2]]


def test_a_kill_loses_nothing_and_a_second_run_waits_its_turn(mock, small_trees):
    released = threading.Event()
    mock.script = {DAYS[2]: [lambda _: released.wait(60)]}
    first = update("--source", mock.url, "--until", DAYS[4], "--no-build", run=start_builder)
    wait_until(lambda: DAYS[2] in mock.asked)
    second = update("--source", mock.url, "--until", DAYS[4], "--no-build", run=start_builder)
    assert "waiting for another update" in second.stdout.readline()
    first.kill()
    released.set()
    assert (second.wait(60), first.wait()) == (0, -9)
    assert (mock.asked, sorted(stored())) == (DAYS[:3] + DAYS[2:], DAYS)


def test_a_full_disk_leaves_the_history_whole(mock, small_trees):
    def allow_three_lines():
        resource.setrlimit(resource.RLIMIT_FSIZE, (75, 75))

    options = ["--source", mock.url, "--until", DAYS[4]]
    assert "cannot write" in update(
        *options, status=2, run=launched_builder, preexec_fn=allow_three_lines
    )
    assert sorted(stored()) == DAYS[:2]


@pytest.mark.parametrize(
    ("content", "message"),
    [("# wordle-trees history, version 2\n", "newer release"), ("\n2025-13-01 kefir", "line 2")],
)
def test_a_history_that_cannot_be_read_is_left_alone(small_trees, content, message):
    HISTORY.parent.mkdir(parents=True)
    HISTORY.write_text(content)
    assert message in update("--add", "pesto", status=2)
    assert HISTORY.read_text() == content


def test_a_hard_tree_changes_its_opener_to_keep_its_promise(small_trees):
    """Each past answer is a likely word. After wills, those of this family must be tried one by one."""
    family = [f"{letter}ills" for letter in "bdfghkmp"]
    ship_small_trees(family[:3], [*family, "bdfgh", "wills"], opener="wills")
    assert "looking for another opener" in update("--add", *family[3:])
    for name in ("my-everyday-hard", "my-daily-hard"):
        tree = load_tree(name)
        assert (tree.opener, set(family).isdisjoint(tree.header.over)) == ("bdfgh", True)
    assert "my-daily-hard is up to date" in update("--add", family[3])

    assert "including 3 likely words" in update("--add", family[3], "--opener", "wills")
    assert load_tree("my-daily-hard").opener == "wills"
