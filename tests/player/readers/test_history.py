"""Past answers as people keep them, and as `update` stores them."""

import datetime
import json
from pathlib import Path

import pytest

from player import InputError
from player.readers.history import read_history
from player.readers.reading import Wanted
from player.words.weights import FIRST_DAY
from tests.remedies import FILES, offered, saved
from tests.support import ORIGINAL, builder, json_rows
from treebuilder.inputs.past import read_past

STORED = Path("data/updated/history.txt")


def days_in(content, need_dates=True, report=print):
    return read_history(saved(content), ORIGINAL, Wanted(report), need_dates)


@pytest.mark.parametrize(
    "content",
    [
        "2026-03-01 march\n2026-03-13 cigar",
        "date,answer\n2026/03/01,MARCH\n2026/03/13,CIGAR",
        "My games\n\nword;day\nmarch;01.03.2026\ncigar;13.03.2026",
        "3/1/26\t1716\tmarch\n3/13/26\t1728\tcigar",
        'Wordle #1716,"March 1, 2026",march\nWordle #1728,"March 13, 2026",cigar',
        "1st Mar 2026: march\nFri, 13 March 2026 cigar",
        "2026-03-01T08:00:00Z march\n20260313 cigar",
        'number,date,word\n1,"March 1, 2026",march\n2,"March 13, 2026",cigar',
        "1 March 1, 2026 march\n2 March 13, 2026 cigar",
        "5,march,2026-03-01\n6,cigar,2026-03-13",
        "Date,Word,Comments\n2026-03-01,MARCH,\n2026-03-13,CIGAR,moved from a later day",
        "Date,Opener,Answer\n2026-03-01,crane,march\n2026-03-13,moist,cigar",
        "| Date | # | Answer |\n|---|---|---|\n| March 1, 2026 | 1,716 | MARCH |\n| March 13, 2026 | 1,728 | CIGAR |",
        json.dumps(
            {
                "results": [
                    {"date": "2026-03-01", "number": 11, "word": "march"},
                    {"date": "2026-03-13", "number": 12, "word": "cigar"},
                ]
            },
            indent=2,
        ),
        '{"2026-03-01": "march", "2026-03-13": "cigar"}',
        "Sunday, March 1, 2026 - Wordle #1716: MARCH\n[2026-03-13] the answer was **cigar**",
        "Date,Guess,Target\n2026-03-01,crane,march\n2026-03-13,moist,cigar",
        "Date,My answer,Word\n2026-03-01,crane,march\n2026-03-13,moist,cigar",
        "Date,No,Word\n2026-03-01,#N/A,march\n2026-03-13,#REF!,cigar",
        "Wordle 1,716 March 1 march\nWordle 1,728 13th Mar cigar",
        "No,Day,Word\n1716,March 1,march\n1728,March 13,cigar",
        "2026-03-01,march,7,30\n2026-03-13,cigar,2,41",
        "1-Mar-26 march\n13. 3. 26 cigar",
        "Date,Word,1,2\n2026-03-01,march,700,30\n2026-03-13,cigar,2,41",
        "Date,Word,Players,\n,,3 guesses,4 guesses\n2026-03-01,march,700,30\n2026-03-13,cigar,2,41",
        "Date,Word of the day,Guesses\n2026-03-01,march,4\n2026-03-13,cigar,3",
        "Date;Word;#\n2026-03-01;march;1716\n2026-03-13;cigar;1728",
        "Datum;Lösung\n2026-03-01;march\n2026-03-13;cigar",
        "Words:\n1716,2026-03-01,march\n1728,2026-03-13,cigar",
        "My log,\nmarch,2026-03-01\ncigar,2026-03-13",
        'Puzzle no,Word\n"1,716",march\n"1,728",cigar',
        "        date   word\n0 2026-03-01  march\n1 2026-03-13  cigar",
    ],
)
def test_dated_histories(content):
    expected = [(datetime.date(2026, 3, 1), "march"), (datetime.date(2026, 3, 13), "cigar")]
    assert days_in(content) == expected


@pytest.mark.parametrize(
    "content",
    [
        "guess word\ncrane march\nslate cigar",
        "march\ncigar",
        "march, cigar",
        '["march", "cigar"]',
        "1/2/26 march\n2/2/26 cigar",
    ],
)
def test_histories_that_need_no_dates(content):
    assert [day.answer for day in days_in(content, need_dates=False)] == [
        "march",
        "cigar",
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("2026-01-01 cigar\n2026-01-02 qqqqq", "line 2: 'qqqqq' is not an allowed word"),
        ("01/02/2026 cigar\n02/02/2026 rebut", "line 1: .*day or month first"),
        ("13/02/2026 cigar\n02/14/2026 rebut", "line 2: .*other way round"),
        ("2026-02-30 cigar", "line 1: .*not a date"),
        ("2025-09-26 cigar\nSep 27 crane", "line 2: the date has no year"),
        ("1 Mar 26 cigar", "line 1: the date has no year; write dates as"),
        ("2026-01-01 cigar\nrebut", "line 2: no date"),
        ("1. march\n2. cigar", "line 1: no date"),
        ("march 345\ncigar 120", "line 1: no date"),
        ("id,solution\n1200,march\n1201,cigar", "line 2: no date"),
        ("March 1 cigar\nMarch 2 rebut", "line 1: the date has no year"),
        ("1 March 1 cigar\n2 March 2 rebut", "line 1: the date has no year"),
        (
            "Date,Guess,Target\n2026-03-01,crane,cigar\n2026-03-02,slate",
            "line 3: an empty cell is not",
        ),
        ("Date,Guess,Target\n2026-03-01,crane,\n2026-03-02,slate,", "line 2: an empty cell is not"),
        ("Date,No,Word\n2026-03-01,1716,march\n2026-03-13,cigar", "line 3: an empty cell"),
        ("Date,Guess,No,Word\n2026-03-01,crane,1,cigar\n2026-03-02,slate,2", "line 3: an empty"),
        ("March 2 1717 rebut", "line 1: .*not a date of the game"),
        ("26-03-13 cigar", "line 1: .*not a date of the game"),
        ("226-03-01 cigar", "line 1: 226-03-01 is not a date"),
        ("20226-03-01 cigar", "line 1: 20226-03-01 is not a date"),
        ("1/3/226 cigar", "line 1: 1/3/226 is not a date"),
        ("26-03-25 cigar\n26-03-26 rebut", "line 1: .*could be year first"),
        ("2026-03-01 cigra today\n2026-03-02 rebut", "line 1: 'cigra' is not an allowed word"),
        ("2026-03-01,,today\n2026-03-02,rebut,\n2026-03-03,cigar,", "line 1: .*not an allowed"),
        ("2026-03-01,crane,cigar\n2026-03-02,moist,rebut", "line 1: .*cannot tell which column"),
    ],
)
def test_bad_histories(content, message):
    with pytest.raises(InputError, match=message):
        days_in(content)


def test_puzzle_numbers_give_the_year():
    days = days_in((FILES / "history-numbered.json").read_bytes())
    assert [f"{date} {word}" for date, word in sorted(days)] == [
        "2021-06-19 cigar",
        "2021-06-20 rebut",
        "2021-06-21 sissy",
    ]


def test_one_game_gives_its_solution_and_not_its_guesses():
    game = {"guesses": ["crane", "slate"], "solution": "cigar"}
    assert days_in(json.dumps(game), need_dates=False) == [(None, "cigar")]


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        ("1/2/26 march\n3/2/26 cigar", "march, cigar"),
        ("date,word\n46082,march\n46094,cigar", "..."),
    ],
)
def test_unclear_dates_are_not_dropped_silently(content, shown):
    said = []
    days_in(content, need_dates=False, report=said.append)
    assert f"read 2 words ({shown})" in said[0]
    assert "2 without a clear date" in said[0]


def test_the_answers_are_stored_and_not_the_guesses():
    said = builder("update", "--no-build", "--add", FILES / "history-guess-target.csv").stderr
    assert list(read_past(STORED).dated.values()) == ["cigar", "rebut", "sissy"]
    assert "read 3 words (cigar, rebut, sissy)" in said


@pytest.mark.parametrize(
    ("content", "sample"),
    [
        ("2025-10-01,crane,cigar\n2025-10-02,slate,rebut", "cigar"),
        ("Date,Guess,Hidden\n2025-10-01,crane,cigar\n2025-10-02,slate,rebut", "cigar"),
        ("date,starting word,result\n2025-10-01,cigar,4\n2025-10-02,rebut,3", "cigar"),
        ("date starting word\n2025-10-01 cigar\n2025-10-02 rebut", "cigar"),
        ("My openers\n2025-10-01 cigar\n2025-10-02 rebut", "cigar"),
        ("date,first\n2025-10-01,cigar\n2025-10-02,rebut", "cigar"),
        (
            '[{"day": "2025-10-01", "mine": "cigar"}, {"day": "2025-10-02", "mine": "rebut"}]',
            "cigar",
        ),
        ("Date,Last guess\n2025-10-01,cigar\n2025-10-02,rebut", "cigar"),
        ("Typed,Played,Word\n2025-12-01,2025-10-01,cigar\n2025-12-02,2025-10-02,rebut", "2025-10"),
    ],
)
def test_the_answer_to_the_question_gives_the_days(content, sample):
    arguments = ["backtest", "optimal", "--days", "--history", saved(content)]
    rows = json_rows(*arguments, *offered(builder(*arguments, status=2).stderr, sample))
    assert [(row["date"], row["answer"]) for row in rows] == [
        ("2025-10-01", "cigar"),
        ("2025-10-02", "rebut"),
    ]


def test_each_added_file_has_its_own_question():
    one, other = saved("crane,cigar\nslate,rebut", "a"), saved("sissy,moist\nhumph,adieu", "b")
    arguments = ["update", "--no-build", "--add", one, other]
    for sample in ("cigar", "sissy"):
        arguments += offered(builder(*arguments, status=2).stderr, sample)
    builder(*arguments)
    assert read_past(STORED).undated == {"cigar", "rebut", "sissy", "humph"}


def test_a_stored_day_whose_word_is_cut_off_counts_as_missing(capsys):
    past = read_past(saved("2025-10-24 cigar\n2025-10-25 cur\nrebutt\n"))
    assert past.days == [(datetime.date(2025, 10, 24), "cigar")]
    assert (
        "line 2: the word does not have 5 letters, so 2025-10-25 counts as missing"
        in capsys.readouterr().err
    )


@pytest.mark.parametrize("name", ["history-by-number.json", "history-two-headings.csv"])
def test_six_days_as_others_publish_them(name):
    words = ["modem", "shell", "wagon", "title", "miner", "lager"]
    expected = [(datetime.date(2024, 10, day), word) for day, word in enumerate(words, 1)]
    assert sorted(days_in((FILES / name).read_bytes())) == expected


def test_numbers_from_the_start_are_puzzles_if_the_user_says_so():
    rows = json_rows("backtest", "--days", "--history", saved("0 cigar\n1 rebut"), "--column", 1)
    assert [row["date"] for row in rows] == ["2021-06-19", "2021-06-20"]


def test_openers_are_not_stored_as_answers():
    said = builder("update", "--no-build", "--add", FILES / "starting.csv", status=2).stderr
    assert "--column 'starting word' (crane, slate)" in said
    assert not STORED.exists()


@pytest.mark.parametrize(
    ("row", "status"),
    [
        ("{day},{word}", 0),
        ("{day:%d/%m/%Y} {word}", 0),
        ("{day:%B %d, %Y}: {word}", 0),
        ("{puzzle},{word}", 0),
        ("{serial},{word}", 0),
        ("1798000000000,{word}", 0),
        ("{day},{word},{word}", 2),
        ("{day} {word} or {word}, {day}", 2),
        ("{day},{word}x", 2),
    ],
)
def test_no_answer_of_a_day_in_play_is_printed(row, status):
    def line(age, word):
        day = datetime.date.today() - datetime.timedelta(age)
        serial = (day - datetime.date(1899, 12, 30)).days
        return row.format(day=day, word=word, puzzle=(day - FIRST_DAY).days, serial=serial)

    lines = [line(-1, "kefir"), line(0, "humph"), line(3, "cigar"), line(4, "rebut")]
    path = saved("\n".join(["when,word"] * (status == 0) + lines))
    said = builder("update", "--no-build", "--add", path, status=status).stderr
    assert status or "read 4 words" in said
    assert "kefir" not in said
    assert "humph" not in said


@pytest.mark.parametrize(
    "content",
    [
        "Today: HUMPH\nMarch 2, 2026: CIGAR\nMarch 1, 2026: REBUT",
        "Date,Answer\ntoday,humph\n2026-03-02,cigar\n2026-03-01,rebut",
        "Date,Answer\n2026-03-01,rebut\n,humph",
        "March 2026\n3 HUMPH\n2 CIGAR\n1 REBUT",
    ],
)
def test_no_answer_whose_day_is_unclear_is_printed(content):
    said = builder("update", "--no-build", "--add", saved(content)).stderr
    assert "read " in said
    assert "humph" not in said.lower()
