"""Chats on the page. logic/record.test.js holds its reader to the terminal's."""

import json
import zipfile
from pathlib import Path

from tests.chats import MESSAGES, WON, chat, saved, unlisted
from tests.support import ROOT

SAMPLES = ROOT / "tests/fixtures/chats"


def opened(phone, path):
    phone.screen("Friends").locator("#chat-file").set_input_files(path)
    return phone.page.locator("#friends")


def players(friends):
    friends.locator("bdi").first.wait_for()
    return friends.locator("bdi").all_inner_texts()


def zipped(name, members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(name, "w", method) as archive:
        for member, content in members.items():
            archive.writestr(member, content)
    return name


def test_results_without_names_wait_for_the_players_word(phone, light):
    phone.open(light)
    text = unlisted("teams", [MESSAGES[0], MESSAGES[-1]])
    friends = opened(phone, saved(text))
    friends.get_by_text("cannot be told apart").wait_for()
    assert "Telegram" in friends.inner_text()
    assert friends.locator("table").count() == friends.get_by_text("games are mine").count() == 0
    phone.tap("These are all mine")
    assert (players(friends), phone.record()) == (["You"], [])
    phone.tap("Add them to my record")
    assert phone.scores() == [("2024-07-04", 3), ("2024-07-05", 2)]
    phone.tap("Take back")
    assert phone.record() == []
    opened(phone, "chat.txt").get_by_text("cannot be told apart").wait_for()


def test_the_pages_own_game_comes_first_and_another_can_be_chosen(phone, light):
    phone.open(light)
    nerdles = [("Player Two", f"nerdlegame {day} 1/6\n{'🟩' * 8}") for day in (1, 2)]
    friends = opened(phone, saved(chat("android", [*nerdles, ("Player One", WON)])))
    assert players(friends) == ["Player One"]
    friends.get_by_label("Game to count").select_option("nerdlegame")
    assert players(friends) == ["Player Two"]


def test_zip_files(phone, light):
    page = phone.open(light)
    slack = json.loads((SAMPLES / "slack.json").read_bytes())
    days = {f"games/2024-10-0{day + 1}.json": json.dumps(slack[day::2]) for day in (0, 1)}
    friends = opened(phone, zipped("slack.zip", days, zipfile.ZIP_STORED))
    assert players(friends) == ["Ada Moss", "Ben Okoro"]

    whole = Path(zipped("chat.zip", {"photo.jpg": "x", "_chat.txt": chat("iphone")})).read_bytes()
    Path("cut.zip").write_bytes(whole[:-30])
    opened(phone, "cut.zip").get_by_text("could not be opened").wait_for()
    assert friends.locator("table").count() == 0
    assert players(opened(phone, "chat.zip")) == ["Player One", "Player Two"]

    page.evaluate("delete window.DecompressionStream")
    opened(phone, "chat.zip").get_by_text("This browser cannot open a zip file").wait_for()


def test_what_cannot_be_counted_is_named(phone, light):
    page = phone.open(light)
    opened(phone, saved(MESSAGES[2][1])).get_by_text("“Connections” is not counted").wait_for()
    phone.screen("Record").locator("#import").set_input_files(SAMPLES / "game-state.json")
    page.get_by_text("the game's own saved state").wait_for()


def test_a_long_chat_is_read_aside_and_outlasts_a_reload(phone, light):
    page = phone.open(light)
    paste = """(field, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        field.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
        return document.getElementById("chat-notice").textContent;
    }"""
    field = phone.screen("Friends").locator("#chat")
    assert field.evaluate(paste, chat("iphone", MESSAGES * 100)) == "Reading the chat…"
    assert players(page.locator("#friends")) == ["Player One", "Player Two"]
    page.reload()
    assert players(phone.screen("Friends")) == ["Player One", "Player Two"]
