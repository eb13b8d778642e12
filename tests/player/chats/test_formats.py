"""A table needs a format that we recognise, and no other gives one."""

import datetime
import json
import zipfile
from pathlib import Path

import pytest

from player import read_shares
from player.chats.formats import EXPORTS, LAYOUTS
from player.messages import message
from tests import chats
from tests.chats import MESSAGES, RESULTS, WON, chat, exports, saved, unlisted
from tests.support import ROOT, builder, player

SAMPLES = ROOT / "tests/fixtures/chats"
SAME_TABLE = (
    "discord-app.txt",
    "discord-exporter.csv",
    "discord-exporter.txt",
    "imessage.txt",
    "slack.json",
    "telegram.json",
)
TABLE = [("Ada Moss", 2, 2, 4), ("Ben Okoro", 2, 1, 4)]


def table(*arguments):
    rows = map(json.loads, player("stats", "--json", *arguments).stdout.splitlines())
    return [(row["player"], row["games"], row["won"], row["mean"]) for row in rows]


def results(text, *fields):
    return [tuple(map(share.get, fields)) for share in read_shares(text) if share["game"]]


@pytest.mark.parametrize("name", SAME_TABLE)
def test_each_sample_gives_the_table_and_the_days(name):
    assert table(SAMPLES / name) == TABLE
    player("journal", "--import", SAMPLES / name, "--player", "ben okoro")
    games = json.loads(player("journal", "--format", "json").stdout)
    assert [(game["date"], game["score"]) for game in games] == [
        ("2024-10-01", 4),
        ("2024-10-02", "X"),
    ]


def test_players_who_share_no_puzzle_are_still_two():
    assert table(SAMPLES / "no-shared-puzzle.txt") == [
        ("Ada Moss", 2, 2, 3.5),
        ("Ben Okoro", 2, 2, 5.5),
    ]


@pytest.mark.parametrize("name", exports())
def test_each_export(name):
    assert results(exports()[name], "player", "number", "score", "hard") == RESULTS


def test_an_id_outlasts_a_new_name_and_tells_namesakes_apart():
    posts = [("1", "Old", 1), ("2", "Sam", 1), ("1", "Sam", 2), ("3", None, 1), ("2", "Sam", 2)]
    messages = [
        {"from_id": writer, "from": name, "text": f"Wordle {day} 3/6"}
        for writer, name, day in posts
    ]
    messages.append(messages[0] | {"from": "Sam", "text": "Wordle 1 4/6"})
    name = saved(json.dumps({"messages": messages}), "result.json")
    assert [row[:2] for row in table(name)] == [("Sam", 2), ("Sam (2)", 2), ("3", 1)]
    assert "message 6: Sam's wordle 1 is left out: message 1 has" in player("stats", name).stderr


def test_slacks_files_of_a_day_each_zipped_or_not():
    messages = json.loads((SAMPLES / "slack.json").read_bytes())
    days = [messages[:2], messages[2:], [{"user": "U01", "text": "no game today"}]]
    names = [saved(json.dumps(day), f"2024-10-0{n}.json") for n, day in enumerate(days, 1)]
    with zipfile.ZipFile("slack.zip", "w") as archive:
        archive.writestr("users.json", "[]")
        for name in names:
            archive.write(name, f"games/{name}")
    assert table("slack.zip") == table(*names) == TABLE
    assert "as JSON" in player("stats", *names, SAMPLES / "telegram.html", status=2).stderr


def test_slacks_zip_names_those_whom_their_messages_do_not():
    with zipfile.ZipFile("slack.zip", "w") as archive:
        archive.writestr("games/2024-07-04.json", json.dumps([{"user": "U3", "text": WON}]))
        archive.writestr("users.json", json.dumps(chats.SLACK_USERS))
    assert table("slack.zip") == [("Player One", 1, 1, 3)]


def test_a_zip_that_would_swell_is_refused():
    with zipfile.ZipFile("chat.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("_chat.txt", bytes(33 << 20))
    assert "at most 32 MB" in player("stats", "chat.zip", status=2).stderr


@pytest.mark.parametrize("style", chats.UNLISTED)
def test_an_unlisted_format_gives_no_names(style):
    apart = [("Player One", WON), ("Player Two", WON.replace("1,111", "1,112"))]
    for text in (
        unlisted(style, apart),
        *(stray + unlisted(style, MESSAGES * 2) for stray in chats.STRAY_HEADINGS),
    ):
        found = results(text, "player", "problem")
        assert len(found) > 1
        assert all(name is None and "cannot be told apart" in why for name, why in found), text


@pytest.mark.parametrize("text", [unlisted("teams"), chats.SIGNED_BELOW, *chats.unlisted_exports()])
def test_only_the_user_can_say_that_all_are_one_players(text):
    name = saved(text, "mine.txt")
    for said in (
        player("stats", name, status=2),
        player("journal", "--import", name, status=2),
        player("journal", "--import", name, "--player", "mine", status=2),
    ):
        assert not said.stdout
        assert all(word in said.stderr for word in ("told apart", "Telegram", "--one-player"))
    assert not Path("data/journal.jsonl").exists()


def test_the_user_says_so():
    name = saved("Wordle 5 3/6\nWordle 6 4/6", "ann.txt")
    assert table("--one-player", name) == [("ann", 2, 2, 3.5)]
    assert "--one-player" in builder("compare", "optimal", name, status=2).stderr
    assert "ann " in builder("compare", "optimal", name, "--one-player").stdout
    assert "Added 2 games" in player("journal", "--import", name, "--one-player").stderr
    shares = read_shares(Path(name).read_text(), player="Ann")
    assert [(share["player"], share["problem"]) for share in shares] == [("Ann", None)] * 2
    said = player("journal", "--import", saved(chat("android")), "--one-player", status=2).stderr
    assert "--player: Player One, Player Two" in said


def test_results_that_a_chat_does_not_name_are_left_out():
    other = chat("telegram", [("Player Three", "Wordle 5 4/6")])
    name = saved("\n".join(["Wordle 4 4/6", chat("android", MESSAGES * 2), other]))
    assert [row[:2] for row in table(name)] == [("Player One", 2), ("Player Two", 1)]
    assert player("stats", name).stderr.count("does not say whose it is") == 2


@pytest.mark.parametrize("style", ["discord", "slack", "telegram", "imessage", "discord exported"])
def test_a_name_that_looks_like_a_day_gives_its_results_to_nobody_else(style):
    text = chat(style, [(name, WON) for name in ("Player One", "June 5", "🟩 Two")])
    assert results(text, "player") == [("Player One",), (None,), ("🟩 Two",)]


@pytest.mark.parametrize(("style", "text", "name"), chats.BETWEEN)
def test_a_result_after_what_may_be_a_heading_is_nobodys(style, text, name):
    first, *_, last = results(chats.with_between(style, text), "player", "number", "problem")
    assert first == ("Player One", 1111, None)
    assert last == (name, 1113, None if name else "the chat does not say whose it is")


def test_a_list_typed_by_hand():
    assert results(chats.TYPED, "player", "score") == [("Ann", 3), ("Bob Lee", 1), ("Ann", None)]


def test_a_typed_list_whose_share_texts_end_with_an_address():
    text = "".join(f"{name}: {WON}\n\nhttps://example.org/\n" for name in ("Ann", "Bob"))
    assert results(text, "player", "problem") == [("Ann", None), ("Bob", None)]


def test_one_message_may_hold_several_days():
    week = "\n\n".join(WON.replace("1,111", str(day)) for day in range(1, 8))
    text = chat("android", [("Player One", f"catching up\n{week}")])
    assert results(text, "player", "problem") == [("Player One", None)] * 7


@pytest.mark.parametrize(("style", "text"), chats.NOT_THEIRS)
def test_what_is_quoted_or_talked_about_is_no_game(style, text):
    assert results(chats.not_theirs(style, text), "player") == [("Player One",)]


@pytest.mark.parametrize("text", chats.UNQUOTED)
def test_marks_that_quote_other_words(text):
    assert results(chats.not_theirs("android", text), "player") == [
        ("Player One",),
        ("Player Two",),
    ]


@pytest.mark.parametrize(("text", "expected"), chats.APP_CHATS.items())
def test_the_wordle_apps_messages(text, expected):
    assert results(text, "player", "date", "score") == expected


def test_the_app_is_no_player():
    name = saved(chats.SHARED_BY_THE_APP)
    assert table(name) == [("Player One", 1, 1, 3)]
    assert "does not say whose it is" in player("stats", name).stderr


def test_a_bot_says_when_the_apps_message_was_sent():
    (share,) = read_shares(chats.ONE_WINS, sent=datetime.datetime(2024, 10, 2, 7))
    assert (share["player"], share["number"], share["problem"]) == ("Player One", 1200, None)


def test_the_app_and_a_players_own_text_are_one_game():
    def with_own_text(when):
        own = f"Player One — 7/4/2024 7:41 AM\n{WON}\n"
        return saved(own + chats.from_the_app((when, chats.ONE_WINS)))

    for when, notices in (("7/5/2024 7:00 AM", 0), ("Today at 7:00 AM", 1)):
        assert table(with_own_text(when)) == [("Player One", 1, 1, 3)]
        assert player("stats", "chat.txt").stderr.count("date of its message") == notices


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("telegram.html", "export the chat as JSON"),
        ("quordle.txt", "“Daily Quordle” is not counted"),
        ("game-state.json", "the game's own saved state"),
    ],
)
def test_what_cannot_be_read_is_named(name, cause):
    for command in (["stats"], ["journal", "--one-player", "--import"]):
        assert cause in player(*command, SAMPLES / name, status=2).stderr


@pytest.mark.parametrize("text", [exports()["slack's json"][:-9], '{"a":' * 100_000], ids=len)
def test_faulty_json_is_not_read_as_text(text):
    assert "JSON is cut short" in player("stats", saved(text), status=2).stderr


def test_an_import_takes_wordle_though_another_game_is_shared_more():
    nerdles = [("Player One", f"nerdlegame {day} 1/6\n{'🟩' * 8}") for day in (1, 2)]
    name = saved(chat("android", [*nerdles, ("Player One", WON)]))
    said = player("journal", "--import", name, "--player", "Player One").stderr
    assert said == "Added 1 game to the journal.\n"


def test_only_the_user_can_say_that_a_chats_one_player_is_them():
    command = ("journal", "--import", saved(chat("android", MESSAGES[:1])))
    assert "with --player: Player One" in player(*command, status=2).stderr
    said = player(*command, "--player", "player", status=2).stderr
    assert "no player is named 'player'" in said and "Player One" in said
    assert not Path("data/journal.jsonl").exists()
    assert "Added 1 game" in player("journal", "--import", saved(WON)).stderr


def test_the_list_of_formats_names_every_program():
    listed = message("chat.formats")
    assert [row.program for row in (*LAYOUTS, *EXPORTS) if row.program not in listed] == []
