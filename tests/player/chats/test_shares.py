"""Share texts among other text: the reader, and each command that uses it."""

import csv
import io
import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from player import Game, feedback, read_shares
from player.words.lists import shipped_words
from tests.chats import EDGES, GRID, MESSAGES, ODD_SHARES, RESULTS, ROWS, STYLES, chat, saved
from tests.support import ROOT, player

CHAT, SLACK_GRID = (
    ROOT / "tests/fixtures/chats" / name for name in ("chat-two-players.txt", "grid-slack.txt")
)


def json_lines(*arguments, **options):
    return [json.loads(line) for line in player(*arguments, **options).stdout.splitlines()]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_each_chat_program(style, line_end):
    shares = [each for each in read_shares(chat(style).replace("\n", line_end)) if each["game"]]
    assert [(s["player"], s["number"], s["score"], s["hard"]) for s in shares] == RESULTS
    assert (shares[0]["rows"], shares[0]["date"]) == (ROWS, "2024-07-04")
    assert not any(share["problem"] for share in shares)
    assert all("Wordle" in chat(style).split("\n")[share["line"] - 1] for share in shares)


@pytest.mark.parametrize(("text", "expected"), ODD_SHARES.items())
def test_odd_share_texts(text, expected):
    (share,) = read_shares(text)
    assert tuple(map(share.get, ("game", "number", "score", "rows", "problem"))) == expected


@pytest.mark.parametrize(("text", "expected"), EDGES.items())
def test_where_a_part_starts_and_ends(text, expected):
    assert [(share["game"], share["rows"]) for share in read_shares(text)] == expected


def test_a_message_without_a_heading_is_the_last_players():
    talk = "standup moved to 9:30 AM\nMorning\n7:44 AM\nWordle 1,112 4/6"
    (share,) = read_shares(chat("slack", [("Player One", talk)]))
    assert share["player"] == "Player One"


@given(st.lists(st.sampled_from(shipped_words("nyt-answers")[:40]), min_size=7, max_size=7))
def test_the_games_own_share_text_is_read_back(words):
    game = Game(words[0])
    while not game.over:
        game.guess(words.pop())
    (share,) = read_shares(f"look:\n{game.share()}\nnice")
    assert share["rows"] == [pattern for _, pattern in game.turns]
    assert (share["score"], share["problem"]) == (len(game.turns) if game.won else None, None)


@given(
    st.lists(
        st.sampled_from(
            [
                *GRID,
                "\n",
                " ",
                "Wordle",
                "0",
                "1,111",
                "/6",
                "X",
                "🟥",
                ": ",
                "7:41",
                "Archive May 99, 2026",
            ]
        )
    )
)
def test_any_text_can_be_read(pieces):
    for share in read_shares("".join(pieces)):
        assert len(set(map(len, share["rows"]))) <= 1
        assert share["problem"] or 1 <= (share["score"] or 1) <= share["attempts"]


def test_the_words_behind_a_grid():
    rows = json_lines(
        "review", "--json", "--answer", "plumb", "--grid", "-", input=SLACK_GRID.read_text("utf-8")
    )
    assert [row["pattern"] for row in rows] == ROWS
    for row in rows:
        words = [w for w in shipped_words("nyt-guesses") if feedback(w, "plumb") == row["pattern"]]
        assert row["guesses"] == len(words)
        assert set(row["likeliest"]) <= set(words)
    assert rows[1]["likeliest"] == ["slump", "clump", "flump"]


def test_a_grid_that_no_word_can_give_is_named():
    result = player("review", "--answer", "fuzzy", "--grid", CHAT, status=1)
    assert "no word can give row 1 of Player One's wordle 1,111, YBGYB" in result.stderr
    assert "Player Two" in result.stdout
    assert "row 2 of grid, GGGGY" in player("words", GRID[0], "🟩🟩🟩🟩🟨", status=1).stderr


def test_a_long_chat_is_explained_for_one_day():
    options = ("review", "--json", "--answer", "plumb", "--grid", saved(chat("android")))
    assert [row["pattern"] for row in json_lines(*options)] == ROWS[1:]
    assert len(json_lines(*options, "--date", "2024-07-04")) == 3 + 6
    assert "different puzzles" in player("words", chat("android"), status=2).stderr


def test_words_takes_a_share_text_however_it_is_pasted():
    plain = player("words", *GRID, "pl___").stdout
    assert "plumb" in plain
    for text in (
        SLACK_GRID.read_text("utf-8"),
        chat("iphone", MESSAGES[:2]),
        "Archive October 1, 2026\nWordle 1,930 3/6\n" + "\n".join(GRID) + "\nhttps://example.org",
    ):
        assert player("words", text, "pl___").stdout == plain
        assert player("words", "pl___", *text.split()).stdout == plain
    with_another_game = chat("iphone", MESSAGES[:3])
    assert player("words", with_another_game, "pl___").stdout == plain
    assert "4 letters" in player("words", *GRID, "pl__", status=2).stderr


def test_a_table_of_players():
    days = [(1, 3), (2, 4), (3, "X"), (4, 5), (5, 2), (7, 3), (7, 1)]
    messages = [("Player One", f"Wordle {day} {score}/6") for day, score in days]
    messages += [("Player Two", f"Wordle {day} 2/6") for day in (3, 1, 2)]
    messages += [
        ("Player Two", "Worldle 4 1/6\n🟩🟩🟩🟩🟩"),
        ("Player Two", "Wordle 4 1/6\n🟩🟩🟩🟩🟨"),
    ]
    with zipfile.ZipFile("chat.zip", "w") as archive:
        archive.writestr("_chat.txt", chat("iphone", messages))
    result = player("stats", "--json", "chat.zip")
    second, first = map(json.loads, result.stdout.splitlines())
    assert first == {
        "player": "Player One",
        "games": 6,
        "won": 5,
        "mean": 3.4,
        "distribution": [0, 1, 2, 1, 1, 0],
        "streak": 1,
        "current_streak": 1,
        "best_streak": 2,
    }
    assert (second["games"], second["streak"], second["current_streak"]) == (3, 3, 0)
    for notice in (
        "worldle (1)",
        "line 6 has another game of theirs",
        "line 13: Player Two's wordle 4 is left out",
    ):
        assert notice in result.stderr
    assert json_lines("stats", "--json", saved(chat("iphone", messages), encoding="utf-16")) == [
        second,
        first,
    ]


def test_talk_about_a_game_is_not_a_result():
    own = "Wordle 1,111 2/6\n" + "\n".join(GRID[1:])
    quoted = "Wordle 1,111 3/6 " + " ".join(GRID)
    talk = ["wow, Wordle 1,111 3/6 is great", f"> {quoted}", f"@Player One\n{quoted}"]
    talk += ["Wordle 1,111 4/6", own, own, "Wordle 9,999 1/6"]
    result = player(
        "stats", "--json", saved(chat("discord", [("Player Two", each) for each in talk]))
    )
    assert json.loads(result.stdout)["distribution"] == [0, 1, 0, 0, 0, 0]
    assert len(result.stderr.splitlines()) == 2
    assert "still to come" in result.stderr


def test_names_stay_text():
    names = ["=1+2", "+44 7700 900123", "[red]\x1b[2J"]
    saved(chat("android", [(name, "Wordle 1 3/6") for name in names]))
    rows = list(csv.reader(io.StringIO(player("stats", "--format", "csv", "chat.txt").stdout)))
    assert [row[0] for row in rows[1:]] == ["'=1+2", "'+44 7700 900123", "'[red]\\x1b[2J"]
    assert "[red]\\x1b[2J" in player("stats", "chat.txt").stdout


def test_names_stay_text_in_a_spreadsheet_whatever_its_separator():
    cells = {"TRUE": "'TRUE", "May 5": "'May 5", "a;=1+1": "'a;'=1+1", "a|@b": "'a|'@b"}
    cells |= {name: name for name in ("May", "Player 5", "Ann - work")}
    saved(chat("android", [(name, "Wordle 1 3/6") for name in cells]))
    rows = csv.DictReader(io.StringIO(player("stats", "--format", "csv", "chat.txt").stdout))
    assert [row["player"] for row in rows] == list(cells.values())


def test_a_file_without_games_says_so():
    assert "no share text found" in player("stats", saved("hello 3/6"), status=2).stderr
    assert "cannot unzip" in player("stats", saved("hello", "chat.zip"), status=2).stderr
