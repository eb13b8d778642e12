"""The journal: what goes in, what `stats` makes of it, and that nothing is ever lost."""

import datetime
import json
import re
import resource
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from player.record import journal
from player.record.entries import Entry, journal_bytes, line_for, parse_journal
from player.record.figures import figures
from tests.chats import chat
from tests.commands import run_process
from tests.support import ROOT, player, wait_until

FIXTURE = ROOT / "tests/fixtures/journal-v1.jsonl"
BACKUP = ROOT / "tests/fixtures/files/backup.jsonl"
ARRAY = ROOT / "tests/fixtures/files/journal-as-array.json"
HEADING, *GAMES = BACKUP.read_text().splitlines()
PRETTY = [json.dumps(value, indent=2) for value in json.loads(ARRAY.read_bytes())]
JOURNAL = Path("data/journal.jsonl")
TODAY = str(datetime.date.today())
QUICK = ("--tree", "optimal")
WON = "salet BBBBB\ncourd GGGGG\n"
SAVER = """
import datetime, sys
from player.record import journal
from player.record.entries import Entry
for day in range(int(sys.argv[1]), int(sys.argv[2])):
    journal.save(Entry(str(datetime.date.fromordinal(738000 + day)), 3), print)
"""


def stats(*options):
    return json.loads(player("stats", "--json", *options).stdout)


def entries(path=JOURNAL):
    return journal.entries_of(journal.read_lines(path, pytest.fail))


def start_with(content):
    JOURNAL.parent.mkdir(exist_ok=True)
    JOURNAL.write_bytes(content)


def test_version_1_opens_whole():
    start_with(FIXTURE.read_bytes())
    assert journal_bytes(map(line_for, entries())) == FIXTURE.read_bytes()
    record = stats()
    periods, openers = record.pop("periods"), record.pop("openers")
    assert record == {
        "player": "you",
        "games": 5,
        "won": 4,
        "mean": 2.5,
        "distribution": [1, 1, 1, 1, 0, 0],
        "streak": 1,
        "current_streak": 0,
        "best_streak": 2,
        "last": "2026-10-06",
        "compared": 4,
        "own_mean": 3.5,
        "hints_mean": 4.0,
        "skill": 78,
        "luck": 63,
        "habits": [],
        "people": None,
    }
    assert [(each["period"], each["skill"]) for each in periods] == [
        ("2024-07", None),
        ("2026-10", 78),
    ]
    assert [(each["opener"], each["games"], each["won"]) for each in openers] == [
        ("crane", 3, 2),
        ("stare", 1, 1),
    ]
    assert stats("--game", "Sutom")["games"] == 1
    shown = player("stats").stdout
    assert f" X {'█' * 40} 1" in shown
    assert "you took 3.50 and the hints 4.00" in shown


@given(st.dictionaries(st.integers(0, 25), st.sampled_from([None, 1, 3, 6]), min_size=1))
def test_streaks_are_runs_of_days_won(days):
    games = [Entry(f"2026-01-{day + 1:02}", score) for day, score in sorted(days.items())]
    runs = "".join("w" if days.get(day) else " " for day in range(max(days) + 1)).split(" ")
    result = figures("", games, games[-1].number)
    assert (result["streak"], result["best_streak"]) == (len(runs[-1]), max(map(len, runs)))


@pytest.mark.parametrize(("days_ago", "streak"), [(0, 1), (1, 1), (2, 0), (23, 0)])
def test_a_streak_lapses_once_a_day_is_missed(days_ago, streak):
    day = datetime.date.today() - datetime.timedelta(days_ago)
    start_with(journal_bytes([line_for(Entry(str(day), 3))]))
    assert f"Streak {streak}; best 1. Last played on {day}." in player("stats").stdout


def test_a_game_is_saved_corrected_and_removed():
    assert stats()["games"] == 0
    save = ("review", *QUICK, "--save", "--date", "2026-01-02")
    player(*save, "salet", "courd", "nymph", "whiff")
    assert "in place of 4/6, salet courd nymph whiff" in player(*save, "salet", "whiff").stderr
    (entry,) = entries()
    assert (entry.date, entry.score, entry.hints, entry.answer) == ("2026-01-02", 2, 4, "whiff")
    assert "not won after 1 guess" in player(*save, "salet:BBBBB", status=2).stderr
    assert "still to come" in player("review", "--date", "2999-01-01", "whiff", status=2).stderr
    assert "salet whiff" in player("journal", "--remove", "2026-01-02").stderr
    player("journal", "--remove", "2026-01-02", status=1)
    assert entries() == []


def test_the_assistant_saves_the_days_first_game_unless_told_not_to():
    player("assist", *QUICK, "--no-save", input=WON)
    player("journal", "--saving", "off")
    player("assist", *QUICK, input=WON)
    assert not JOURNAL.exists()
    player("journal", "--saving", "on")
    player("assist", *QUICK, input=WON)
    advice = player("assist", *QUICK, input="GGGGG\n").stderr
    assert [(entry.date, entry.words) for entry in entries()] == [(TODAY, ["salet", "courd"])]
    player(*advice.split("wordle-player ")[1].split())
    assert [entry.words for entry in entries()] == [["salet"]]


def test_a_loss_in_the_assistant_takes_its_answer_and_can_be_undone():
    rows = "".join(f"{letter}ound BGGGG\n" for letter in "bfhmpr")
    player("assist", *QUICK, input=f"{rows}answer wound\n")
    assert [(entry.score, entry.answer) for entry in entries()] == [(None, "wound")]
    JOURNAL.unlink()
    player("assist", *QUICK, input=f"{rows}undo\nround GGGGG\n")
    assert [entry.score for entry in entries()] == [6]


def test_practice_is_kept_apart():
    for _ in range(2):
        player("play", *QUICK, "--answer", "salet", input="salet\n")
    assert (stats()["games"], stats("--practice")["streak"]) == (0, 2)
    assert "kept apart" in player("journal", "--import", "data/practice.jsonl", status=2).stderr


def test_old_share_texts_start_a_journal_and_replace_nothing():
    Path("chat.txt").write_text(chat("android"), "utf-8")
    assert "Player One, Player Two" in player("journal", "--import", "chat.txt", status=2).stderr
    player("journal", "--import", "chat.txt", "--player", "player one")
    assert [(entry.date, entry.score) for entry in entries()] == [
        ("2024-07-04", 3),
        ("2024-07-05", 2),
    ]
    clash = player("journal", "--import", "chat.txt", "--player", "Player Two").stderr
    assert "different game for 1 day: 2024-07-04" in clash
    assert "Added 5 games" in player("journal", "--import", FIXTURE).stderr
    player("journal", "--export", "copy.jsonl")
    assert len(entries(Path("copy.jsonl"))) == 7
    player("journal", "--export", JOURNAL, status=2)


def test_an_import_takes_every_game_of_a_journal_unless_one_is_chosen():
    said = player("journal", "--import", FIXTURE, "--game", "Sutom").stderr
    assert (said, [entry.game for entry in entries()]) == (
        "Added 1 game to the journal.\n",
        ["sutom"],
    )
    assert player("journal", "--import", FIXTURE).stderr == "Added 5 games to the journal.\n"


def test_export_typed_for_import_keeps_the_backup():
    Path("backup.jsonl").write_bytes(BACKUP.read_bytes())
    said = player("journal", "--export", "backup.jsonl", status=2).stderr
    assert "2 games that would be lost (2024-07-04 2026-10-04)" in said
    assert "--import" in said
    assert Path("backup.jsonl").read_bytes() == BACKUP.read_bytes()
    player("journal", "--import", "backup.jsonl")
    assert "wrote 2 games" in player("journal", "--export", "backup.jsonl").stderr


def test_no_export_goes_into_either_journal():
    start_with(BACKUP.read_bytes())
    Path("link").symlink_to(JOURNAL)
    for options in (["--practice", "--export", "link"], ["--export", "data/practice.jsonl"]):
        assert "your games are kept there" in player("journal", *options, status=2).stderr
    assert JOURNAL.read_bytes() == BACKUP.read_bytes()


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ('{"date": "2026-10-04", "score": 2.0, "patterns": ["BBBBY", "GGGGG"]}', 0),
        ('{"date":"2026-10-04","score":2,"words":["stare","women"],"skill":80}', 0),
        ('{"date":"2026-10-04","score":2,"words":["crane","women"]}', 2),
        ('{"date":"2026-10-04","score":2,"mood":"good"}', 2),
        ('{"date":"2026-10-04","score":2,"game":"sutom"}', 2),
        ('{"date":"2026-10-04","score":2,"practice":true}', 2),
        ('{"date":"2024-07-04","score":3,"words":["crane","moist","jumpy"]}', 2),
        ("torn", 0),
        ("torn otherwise", 2),
    ],
)
def test_an_older_export_is_replaced_if_it_loses_nothing(line, status):
    start_with(BACKUP.read_bytes() + b"torn\n")
    Path("old").write_text(old := f'{{"format":"wordle-journal","version":1}}\n{line}\n')
    player("journal", "--export", "old", status=status)
    assert (Path("old").read_text() == old) == bool(status)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_journal_that_an_editor_has_saved(encoding):
    start_with(FIXTURE.read_text("utf-8").replace("\n", "\r\n\r\n").encode(encoding))
    assert entries() == entries(FIXTURE)


@pytest.mark.parametrize(
    "text",
    [
        ARRAY.read_text(),
        ARRAY.read_text().replace("\n", "\r\n").replace("  ", "\t"),
        f"[{HEADING},{GAMES[0]},{GAMES[1]}]",
        f"[\n{HEADING},\n{GAMES[0]},\n{GAMES[1]}\n]",
        f"{HEADING}\n[{GAMES[0]},{GAMES[1]}]",
        "\n".join(PRETTY),
        "\n".join([HEADING, GAMES[0], PRETTY[2]]),
    ],
)
def test_a_journal_that_is_laid_out_afresh_gives_its_games(text):
    Path("other.json").write_text(text)
    assert player("journal", "--import", "other.json").stderr == "Added 2 games to the journal.\n"
    assert JOURNAL.read_bytes() == BACKUP.read_bytes()
    start_with(text.encode("utf-16"))
    assert entries() == entries(BACKUP)


@pytest.mark.parametrize(
    "text",
    [
        ARRAY.read_text()[:-20],
        "\n".join([HEADING, *PRETTY[1:]])[:-20],
        f'[{HEADING},{GAMES[0]},"a note"]',
        f'{HEADING[:-1]},"games":[{GAMES[0]}]}}',
        f"Here is my record:\n{BACKUP.read_text()}",
        'format,version,date,score\n"wordle-journal",1,,\n,,2024-07-04,3',
    ],
)
def test_junk_is_refused_and_changes_nothing(text):
    start_with(FIXTURE.read_bytes())
    Path("other.json").write_text(text)
    said = player("journal", "--import", "other.json", status=2).stderr
    assert ("nothing is imported" in said, "kept" in said) == (True, False)
    assert JOURNAL.read_bytes() == FIXTURE.read_bytes()


@pytest.mark.parametrize("damage", [b'  {"date":"2026-10-0\n\x00\xff', b"[]\n{\n}", b"[\n]"])
def test_an_exports_damaged_lines_travel_whole(damage):
    start_with(damage + b"\n" + BACKUP.read_bytes())
    player("journal", "--export", "copy.jsonl")
    JOURNAL.unlink()
    assert "2 games" in player("journal", "--import", "copy.jsonl").stderr
    assert JOURNAL.read_bytes() == Path("copy.jsonl").read_bytes()
    assert damage.strip() in JOURNAL.read_bytes()


def test_a_game_whose_name_has_capitals_is_listed_and_can_be_removed():
    start_with(BACKUP.read_bytes().replace(b'"wordle"', b'"Sutom"'))
    assert "2 games" in player("journal").stderr
    player("journal", "--remove", "2024-07-04", "--game", "sutom")
    assert len(entries()) == 1


def test_whole_numbers_may_have_a_point():
    start_with(re.sub(rb"(:\d+)", rb"\1.0", FIXTURE.read_bytes()))
    assert player("stats", "--json").stdout == player("stats", "--json", FIXTURE).stdout.replace(
        FIXTURE.stem, "you"
    )


def test_damaged_lines_are_reported_and_kept():
    damaged = [
        b'{"date":"2026-10-0',
        b"\x00\x00\xff",
        b'{"date":"2026-02-30","score":3}',
        b'{"date":"2026-01-01","score":7}',
        b"[]",
    ]
    later = b'{"date":"2020-01-01","score":3,"mood":"good"}'
    start_with(FIXTURE.read_bytes() + b"\n".join([*damaged, later]))
    result = player("stats", "--json")
    assert json.loads(result.stdout)["games"] == 6
    assert "5 damaged lines, kept but not counted: line 8, 9, 10, 11, 12" in result.stderr
    player("journal", "--remove", "2026-10-05")
    assert JOURNAL.read_bytes().splitlines()[1:7] == [*damaged, later]
    assert 'Removed: {"date":"2026-10-0\n' in player("journal", "--remove", "damaged").stderr
    assert len(entries()) == 6
    player("journal", "--remove", "damaged", status=1)


@given(st.integers(0, 1000), st.binary(max_size=3))
def test_damage_costs_no_other_line(place, noise):
    heading, content = FIXTURE.read_bytes().split(b"\n", 1)
    lines = parse_journal(heading + b"\n" + content[:place] + noise + content[place + 1 :], "")
    assert sum(line.entry in entries(FIXTURE) for line in lines) >= 4  # a line end joins two


def test_a_newer_journal_is_left_alone():
    start_with(content := FIXTURE.read_bytes().replace(b'"version":1', b'"version":2'))
    assert "newer release" in player("review", *QUICK, "--save", "salet", status=2).stderr
    assert "Not saved" in player("assist", *QUICK, input="GGGGG\n").stderr
    assert JOURNAL.read_bytes() == content


def test_a_full_disk_leaves_the_journal_as_it_was():
    start_with(FIXTURE.read_bytes())

    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))

    result = run_process(
        "player", "review", *QUICK, "--save", "salet", status=2, preexec_fn=fill_disk
    )
    assert "cannot write" in result.stderr
    assert "You won in 1" in result.stdout
    assert JOURNAL.read_bytes() == FIXTURE.read_bytes()


def test_two_terminals_and_a_kill_lose_nothing():
    def saver(first, last):
        return subprocess.Popen([sys.executable, "-c", SAVER, str(first), str(last)])

    killed, *others = saver(1000, 9000), saver(0, 30), saver(30, 60)
    wait_until(lambda: JOURNAL.exists() and b'"2024-' in JOURNAL.read_bytes())
    killed.kill()
    killed.wait()
    assert [other.wait() for other in others] == [0, 0]
    assert saver(60, 61).wait() == 0
    assert [entry.number - 738000 for entry in entries()[:62]] == [*range(61), 1000]
    assert not list(JOURNAL.parent.glob("*.tmp"))
