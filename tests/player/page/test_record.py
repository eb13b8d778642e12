"""The record on the page: only my game, or a correction that I asked for, changes it, and all can be taken back."""

import datetime
import json
from pathlib import Path

import pytest

from player import feedback
from tests.browser import PHONE, Phone, page_for
from tests.pictures import game_of
from tests.player.page.giving import give
from tests.player.trees import tree_with_history
from tests.support import ROOT, player, wait_until

FIXTURE = ROOT / "tests/fixtures/journal-v1.jsonl"
TODAY, YESTERDAY = "2026-10-20", "2026-10-19"
WON = ["crane", "moist", "dumpy", "jumpy"]
LOST = ["crane:BBBGB", *(f"{letter}ound:BGGGG" for letter in "bfhmp")]


@pytest.fixture(scope="module")
def used_phone(browser):
    """These tests set the clock, which holds for the whole profile."""
    with browser.new_context(**PHONE, offline=True) as context:
        yield Phone(context)


@pytest.fixture
def phone(phone):
    phone.context.clock.set_system_time(datetime.datetime.fromisoformat(f"{TODAY} 09:00"))
    return phone


def come_back(phone, when):
    phone.context.clock.set_system_time(datetime.datetime.fromisoformat(when))
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def reviewed(phone):
    """The record, once each game in it has its review."""
    wait_until(lambda: all("skill" in entry for entry in phone.record()), 60)
    return phone.record()


def lose(phone):
    for number, row in enumerate(LOST, 1):
        phone.page.get_by_label(f"Word in row {number}").fill(row)


def name_answer(phone, word):
    phone.page.get_by_label("The answer", exact=True).fill(word)
    phone.tap("Add it")


def choose_day(phone, day, button):
    phone.page.locator("#day").fill(day)
    phone.tap(button)


def start_with(phone, path):
    phone.screen("Record")
    phone.page.locator("#import").set_input_files(path)
    phone.page.locator("#toast").get_by_text("Added").wait_for()


def test_an_edit_of_a_finished_game_is_a_what_if(phone, light):
    phone.open(light)
    phone.win(*WON)
    before = reviewed(phone)
    phone.page.locator("#suggestion").press("x")  # no row is left for a stray key
    assert (phone.whose, phone.words()) == ("Today, 20 Oct", WON)
    phone.type(1, "stump")
    assert (phone.whose, phone.record()) == ("What-if Not saved", before)
    assert phone.address.startswith("stump:BBYYY/")  # as the answer would have coloured it
    phone.tap("Back to mine")
    assert (phone.whose, phone.words()) == ("Today, 20 Oct", WON)

    phone.colour(4, "BGGGG")
    phone.type(5, "bumpy")
    phone.tap("All green")
    assert ("Your record has: won in 4" in phone.status, phone.record()) == (True, before)
    phone.tap("Keep instead")
    assert (phone.whose, phone.scores()) == ("Today, 20 Oct", [(TODAY, 5)])
    phone.tap("Take back")
    assert phone.record() == before


def test_a_finish_that_was_a_slip_can_be_put_right(phone, light):
    phone.open(light)
    phone.win("later", "stilt")
    phone.colour(2, "BBGYG")
    phone.tap("Keep instead")
    assert "Replaces the saved one when it ends" in phone.whose
    phone.type(3, "flint")
    phone.tap("All green")
    assert phone.scores() == [(TODAY, 3)]

    phone.colour(3, "BGGGG")
    phone.type(4, "glint")
    phone.tap_tiles(4, "GGGGG")
    phone.tap("Keep instead")
    assert phone.scores() == [(TODAY, 4)]
    phone.type(4, "clint")
    phone.tap("This is what I really played")
    assert phone.record()[0]["answer"] == "clint"


@pytest.mark.parametrize("way", ["what-if", "correction"])
def test_a_lost_game_keeps_its_answer_when_one_word_changes(phone, light, way):
    phone.open(light)
    lose(phone)
    name_answer(phone, "cigar")
    assert "does not fit" in phone.page.locator("#tell-problem").inner_text()
    name_answer(phone, "wound")
    (before,) = reviewed(phone)
    assert (before["answer"], before["hints"]) == ("wound", 4)
    if way == "correction":
        phone.screen("Record")
        phone.tap("Correct the game of 20 Oct")
    phone.type(1, "crank")
    assert phone.record() == [before]
    phone.tap("Keep instead" if way == "what-if" else "Save the correction")
    (after,) = reviewed(phone)
    figures = {name: after[name] for name in ("skill", "luck", "costs")}
    assert after["costs"] != before["costs"]
    assert after == before | figures | {"words": ["crank", *before["words"][1:]]}


def test_undo_takes_back_the_entry_of_a_wrong_screenshot(phone, light):
    phone.open(light)
    give(phone, game_of("salet", "whiff"))
    assert phone.scores() == [(TODAY, 2)]
    phone.tap("Undo")
    assert (phone.scores(), "out of your record" in phone.page.locator("#toast").inner_text()) == (
        [],
        True,
    )
    give(phone, game_of(*WON))
    assert phone.scores() == [(TODAY, 4)]
    give(phone, game_of("salet", "whiff"))
    assert (phone.whose, phone.scores()) == ("What-if Not saved", [(TODAY, 4)])


def test_a_link_is_saved_only_when_asked_and_that_can_be_taken_back(phone, light):
    phone.open(f"{light}#salet:BBBBB/courd:GGGGG")
    phone.tap("New game")
    phone.tap("Undo")
    phone.page.reload()
    assert (phone.whose, phone.record()) == ("From a link Not saved", [])
    phone.tap("New game")
    phone.win(*WON)
    before = reviewed(phone)
    phone.go("salet:GGGGG")
    phone.tap("It’s my game")
    assert "won in 4, CRANE MOIST DUMPY JUMPY" in phone.page.locator("#day-note").inner_text()
    phone.tap("Replace that game")
    assert phone.scores() == [(TODAY, 1)]
    phone.tap("Take back")
    assert phone.record() == before


def test_a_removed_game_stays_removed(phone, light):
    phone.open(light)
    phone.win("salet")
    phone.screen("Record")
    phone.tap("Remove the game of 20 Oct")
    phone.screen("Game")
    phone.tap("New game")
    phone.tap("Undo")
    phone.page.reload()
    assert (phone.words(), phone.record()) == (["salet"], [])
    assert "not in your record" in phone.status
    phone.screen("Record").get_by_text("Recent changes").tap()
    assert "won in 1, SALET" in phone.page.locator("#changes li").first.inner_text()
    phone.tap("Take back")
    assert phone.scores() == [(TODAY, 1)]


def test_an_archive_game_has_its_own_day_before_or_after_it_is_played(phone, light):
    phone.open(light)
    assert phone.whose == "Today, 20 Oct"
    phone.tap("Change day")
    choose_day(phone, "2026-10-02", "Set the day")
    phone.win("salet")
    assert (phone.whose, phone.scores()) == ("Fri, 2 Oct", [("2026-10-02", 1)])
    phone.tap("New game")
    phone.win("salet", "courd")
    phone.tap("Change day")
    phone.page.locator("#day").fill("2026-10-21")
    assert phone.page.locator("#day-set").is_disabled()
    phone.tap("Yesterday")
    phone.tap("Move it")
    assert phone.scores() == [("2026-10-02", 1), (YESTERDAY, 2)]


def test_a_second_game_does_not_push_out_the_first(phone, light):
    phone.open(light)
    phone.win("salet")
    phone.tap("New game")
    assert "Already in your record" in phone.whose
    phone.win("salet", "courd")
    assert ("Not saved" in phone.status, phone.scores()) == (True, [(TODAY, 1)])
    phone.tap("Save it anyway")
    choose_day(phone, YESTERDAY, "Save it")
    assert phone.scores() == [(YESTERDAY, 2), (TODAY, 1)]


def test_an_answer_of_a_known_day_is_offered_that_day(phone):
    phone.open(page_for(tree_with_history({"2026-10-15": "jumpy"})))
    phone.type(2, "jumpy")
    phone.tap("All green")
    assert "That was the answer on 15 Oct" in phone.status
    phone.tap("Save it for that day")
    phone.tap("Move it")
    assert phone.scores() == [("2026-10-15", 2)]


def test_a_correction_outlasts_a_reload_and_stores_its_mode(phone, light):
    page = phone.open(light)
    phone.win("salet", "courd")
    come_back(phone, "2026-10-21 09:00")
    phone.screen("Record")
    phone.tap("Correct the game of 20 Oct")
    phone.colour(2, "BBBBB")
    page.reload()
    assert phone.whose == "Correcting Yesterday, 20 Oct"
    phone.type(3, "nymph")
    phone.tap("All green")
    page.get_by_role("switch", name="Hard mode").check()
    assert "correction of 20 Oct is not saved yet" in phone.screen("Record").inner_text()
    phone.tap("Go back to it")
    phone.tap("Save the correction")
    assert [(each["date"], each["score"], each["hard"]) for each in phone.record()] == [
        (TODAY, 3, True)
    ]
    phone.tap("New game")
    assert not page.get_by_role("switch", name="Hard mode").is_checked()


def test_a_game_gets_its_review_even_after_new_and_a_reload(phone, light):
    page = phone.open(light)
    page.evaluate("() => { Worker.prototype.postMessage = () => {}; }")
    phone.win("crane", "whiff")
    phone.tap("New game")
    assert "skill" not in phone.record()[0]
    page.reload()
    assert reviewed(phone)[0]["hints"] == 4


def test_a_switch_after_the_game_is_for_the_next_one(phone, light):
    page = phone.open(light)
    phone.win("crane", "whiff")
    before = reviewed(phone)
    page.get_by_role("switch", name="Hard mode").check()
    assert (phone.record(), phone.address) == (before, "crane:BBBBB/whiff:GGGGG")
    phone.tap("New game")
    assert phone.address == "hard"


def test_a_game_keeps_its_day_past_midnight(phone, light):
    phone.open(light)
    come_back(phone, f"{TODAY} 23:58")
    phone.tap("Play salet")
    come_back(phone, "2026-10-21 00:01")
    phone.tap("All grey")
    phone.tap("Play courd")
    phone.tap("All green")
    assert (phone.whose, phone.scores()) == ("Yesterday, 20 Oct", [(TODAY, 2)])


@pytest.mark.parametrize("pattern", ["BBBBB", "GGGGG"])
def test_the_next_day_the_big_button_starts_todays_game(phone, light, pattern):
    phone.open(light)
    phone.page.get_by_label("Word in row 1").fill(f"salet:{pattern}")
    scores = phone.scores()
    come_back(phone, "2026-10-21 08:00")
    assert phone.page.locator("#suggestion").inner_text() == "Start today’s game"
    phone.press_main()
    assert (phone.whose, phone.words()) == ("Today, 21 Oct", [])
    phone.page.keyboard.press("Control+z")
    assert phone.words() == ["salet"]
    for _ in range(3):
        phone.page.keyboard.press("Control+z")
    assert phone.scores() == scores


def test_a_streak_lapses(phone, light):
    phone.open(light)
    phone.win("salet")
    come_back(phone, "2026-10-21 08:00")
    phone.press_main()
    phone.win("crane")
    assert "2 days in a row" in phone.status
    for day, streak in (("2026-10-22", "2"), ("2026-11-13", "0")):
        come_back(phone, f"{day} 08:00")
        tallies = phone.screen("Record").locator(".tallies strong").all_inner_texts()
        assert tallies == ["2", "100%", streak, "2"]


def test_no_game_is_saved_once_saving_is_off_and_the_record_says_so(phone, light):
    page = phone.open(light)
    phone.switch("Save my games", False)
    page.reload()
    phone.win("crane")
    assert phone.record() == []
    shown = phone.screen("Record").locator("#record").inner_text()
    assert ("Saving is off" in shown, "is saved" in shown) == (True, False)


def test_the_record_goes_between_page_and_terminal_whole(phone, light):
    Path("old.jsonl").write_text(FIXTURE.read_text() + '{"date":"2026-1\n', "utf-16")
    page = phone.open(light)
    start_with(phone, "old.jsonl")
    assert "Added 6 games" in page.locator("#toast").inner_text()
    assert "you took 3.50 and the hints 4.00" in page.locator("#record").inner_text()
    assert "1 damaged line" in page.locator("#record").inner_text()
    phone.tap("Take back")
    assert phone.record() == []
    phone.tap("Redo")
    for removal in ("Remove the game of 5 Oct", "Remove the damaged lines"):
        before = page.evaluate("localStorage.length")
        phone.tap(removal)
        assert page.evaluate("localStorage.length") == before - 1
        phone.tap("Take back")

    with page.expect_download() as download:
        phone.tap("Export")
    exported = Path(download.value.path())
    assert sorted(exported.read_text().split()) == sorted(
        Path("old.jsonl").read_text("utf-16").split()
    )
    assert "Added 6 games" in player("journal", "--import", exported).stderr


def test_a_record_that_was_laid_out_afresh_adds_its_games_or_nothing(phone, light):
    page = phone.open(light)
    array = ROOT / "tests/fixtures/files/journal-as-array.json"
    Path("pretty.json").write_text(
        "\n".join(json.dumps(item, indent=1) for item in json.loads(array.read_bytes()))
    )
    phone.screen("Record")
    page.locator("#import").set_input_files("pretty.json")
    page.get_by_text("Nothing was added").wait_for()
    assert "journal" not in page.evaluate("Object.keys(localStorage).join()")
    start_with(phone, array)
    assert (len(phone.record()), "damaged" in page.locator("#record").inner_text()) == (2, False)


def test_full_storage_harms_no_game(phone, light):
    page = phone.open(light)
    phone.win("crane")
    before = reviewed(phone)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    phone.tap("Change day")
    choose_day(phone, YESTERDAY, "Move it")
    assert ("Not saved" in page.locator("#notice").inner_text(), phone.record()) == (True, before)


def test_an_older_tab_catches_up(phone, light):
    older, newer = phone, Phone(phone.context)
    older.open(light).get_by_label("Word in row 1").fill("crane:BBBBB")
    frozen = Phone(phone.context)
    frozen.open(light).evaluate(
        "window.onstorage = window.onfocus = document.onvisibilitychange = null"
    )
    newer.open(light).get_by_label("Word in row 2").fill("moist:YBBBB")
    newer.page.get_by_label("Word in row 3").fill("dumpy:BGGGG")
    newer.page.close()
    older.page.wait_for_function("() => location.hash.includes('dumpy')")
    older.page.close()
    frozen.page.wait_for_function("() => JSON.stringify(localStorage).includes('dumpy')")
    assert frozen.words() == ["crane"]
    frozen.page.reload()
    assert (frozen.words(), frozen.whose) == (WON[:3], "Today, 20 Oct")


def test_older_games_are_reviewed_when_asked_and_give_the_terminals_habits(phone, light):
    words = ["crane", "moist", "spite", "wispy"]
    patterns = [feedback(word, "wispy") for word in words]
    game = {"score": 4, "words": words, "patterns": patterns, "skill": 50, "mood": "fine"}
    games = [{"date": f"2026-10-{day}", **game} for day in range(10, 20)]
    lines = [{"format": "wordle-journal", "version": 1}, *games]
    Path("old.jsonl").write_text("\n".join(map(json.dumps, lines)))
    phone.open(light)
    start_with(phone, "old.jsonl")
    assert "In 10 of your last 10 games" in phone.page.locator("#habits").inner_text()
    assert phone.record() == games
    phone.tap("Review my older games")
    wait_until(lambda: all("costs" in entry for entry in phone.record()), 60)
    assert all(entry.items() >= game.items() for entry in phone.record())
    player("journal", "--import", "old.jsonl")
    player("journal", "--review", "optimal")
    record = json.loads(player("stats", "--json").stdout)
    said = [found["text"].lower() for found in (*record["habits"], record["people"])]
    assert len(said) == 4
    assert list(map(str.lower, phone.page.locator("#habits p").all_inner_texts())) == said
