"""The screens as a newcomer meets them: within reach, in plain words, and with tables that can be read."""

import datetime

from tests.chats import GRID, MESSAGES, chat
from tests.support import ROOT, player

FIXTURE = ROOT / "tests/fixtures/journal-v1.jsonl"
SCREENS = {
    "Review": "#review",
    "Record": "#record",
    "Friends": "#friends",
    "Settings": "#settings",
    "Game": "#grid",
}
TOO_SMALL = """controls => controls.filter(control => {
    const {width, height} = control.getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 44;
}).map(control => control.outerHTML)"""


def cells(page, selector):
    return [" ".join(row.split()) for row in page.locator(f"{selector} tbody tr").all_inner_texts()]


def paste_chat(phone, text):
    """In one piece, as a paste is."""
    paste = "(field, text) => { field.value = text; field.dispatchEvent(new Event('input')); }"
    phone.screen("Friends").locator("#chat").evaluate(paste, text)
    return phone.page.locator("#friends")


def test_a_first_visit_says_what_to_do_and_a_win_is_cheered(new_phone, light):
    phone = new_phone
    page = phone.open(light)
    assert "Play our word in your Wordle, copy its colours here" in phone.status
    phone.tap("Play salet")
    assert "Play SALET in your game" in phone.status
    page.evaluate(
        "() => { onanimationstart = event => { window.animation = event.animationName; }; }"
    )
    phone.tap("All green")
    assert "Astonishing!" in phone.status
    page.wait_for_function("() => window.animation === 'hop'")


def test_each_screen_is_one_tap_away_and_suits_a_thumb(phone, light):
    page = phone.open(f"{light}#salet:BYBGB")
    page.locator("#import").set_input_files(FIXTURE)
    paste_chat(phone, chat("iphone"))
    phone.screen("Game").get_by_text("Explore the tree").tap()
    page.locator("#options table").wait_for()
    phone.tap("It’s my game")
    for name, part in SCREENS.items():
        phone.screen(name)
        assert 0 <= page.locator(part).bounding_box()["y"] < 300
        assert page.eval_on_selector_all("button, input, select, summary", TOO_SMALL) == []
        assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_the_explorer_keeps_each_branch_on_one_line(phone, daily):
    page = phone.open(daily)
    page.get_by_text("Explore the tree").tap()
    page.locator("#branches summary").first.tap()
    page.locator("#branches ul summary").first.wait_for()
    heights = page.eval_on_selector_all(
        "#branches summary", "all => all.map(each => each.offsetHeight)"
    )
    assert max(heights) < 50


def test_no_spoilers_hides_the_opener_under_settings(phone, light):
    page = phone.open(light)
    assert page.locator("#opener").get_attribute("placeholder") == "SALET"
    phone.switch("No spoilers")
    assert page.locator("#opener").get_attribute("placeholder") == ""


def test_the_records_tables_show_losses_and_no_signs(phone, light):
    page = phone.open(light)
    phone.screen("Record")
    page.locator("#import").set_input_files(FIXTURE)
    page.get_by_text("Openers").wait_for()
    assert cells(page, "#record") == [
        "Oct 2026 Skill 78, luck 63 3 1 2.33 0.5 fewer",
        "Jul 2024 1 0 3.00 –",
        "CRANE Skill 73, luck 64 2 1 2.50 0.3 fewer",
        "STARE Skill 93, luck 60 1 0 2.00 1.0 fewer",
    ]


def test_players_are_ranked_by_the_mean_that_is_shown_and_one_who_stopped_has_no_streak(
    phone, light
):
    page = phone.open(light)
    games = {"Player One": "22X", "Player Two": "444", "Player Three": "4", "Player Four": "333"}
    lines = [
        f"{name}: Wordle 1,11{day} {score}/6"
        for name, scores in games.items()
        for day, score in enumerate(scores)
    ]
    friends = paste_chat(phone, "\n".join(lines))
    assert cells(page, "#players") == [
        "1 Player Four 3.00 3 of 3 3",
        "2 Player One 3.67 2 of 3 0",
        "3 Player Two 4.00 3 of 3 3",
        "3 Player Three 4.00 1 of 1 0",
    ]
    assert friends.get_by_role("img", name="2 won in 2, 1 lost").is_visible()
    assert "as they stood on 5 Jul 2024" in friends.inner_text()

    friends.get_by_label("Your name in the chat").select_option("Player Two")
    phone.tap("These games are mine")
    assert len(phone.record()) == 3
    phone.tap("Take back")
    assert phone.record() == []
    assert "Unnamed player" in paste_chat(phone, "Wordle 1,111 3/6").inner_text()


def test_friends_grids_wait_for_ones_own_game_and_names_stay_text(phone, light):
    name = "<img src=x onerror=alert(1)>"
    page = phone.open(light)
    impossible = ("Player Two", "Wordle 1,111 2/6\n🟩🟩🟩🟩🟨\n" + GRID[2])
    phone.screen("Friends").locator("#chat").press_sequentially("abc")
    friends = paste_chat(phone, chat("iphone", [(name, MESSAGES[0][1]), impossible]))
    assert "wait until your own game is over" in friends.inner_text()
    assert "SLUMP" not in friends.text_content()
    assert friends.locator("bdi").all_inner_texts() == [name]
    assert (
        "Line 6, Player Two’s wordle 1,111, is left out: no word can give row 1"
        in friends.inner_text()
    )
    assert phone.words() == []

    phone.go("plumb:GGGGG")
    phone.screen("Friends")
    assert "3 words: SLUMP, CLUMP, FLUMP" in friends.inner_text()
    assert "No word can give this row for PLUMB" in friends.inner_text()
    phone.tap("These games are mine")
    assert phone.scores() == [("2024-07-04", 3)]
    assert page.locator("#toast").is_visible()


def test_todays_grids_are_read_by_the_record_even_after_new(phone, light):
    phone.open(light)
    phone.win("plumb")
    phone.tap("New game")
    number = (
        datetime.date.fromisoformat(phone.record()[0]["date"]) - datetime.date(2021, 6, 19)
    ).days
    assert "SLUMP" in paste_chat(phone, f"Wordle {number} 2/6\n⬛🟩🟩🟩🟨\n🟩🟩🟩🟩🟩").inner_text()


def test_the_review_of_rows_so_far_and_of_a_loss_and_its_summary(phone, light):
    rows = [f"{letter}ound:BGGGG" for letter in "bfhmpr"]
    page = phone.open(f"{light}#{'/'.join(rows[:2])}")
    phone.screen("Review").get_by_text("After 2 guesses: 6 words left.").wait_for()
    phone.go("/".join(rows))
    phone.tap("See the review")
    page.get_by_label("The answer", exact=True).fill("wound")
    phone.tap("Add it")
    page.get_by_text("You lost: the answer was WOUND.").wait_for()
    page.evaluate(
        "() => { navigator.clipboard.writeText = async text => { window.copiedText = text; }; }"
    )
    phone.tap("Copy a summary")
    ours = player("review", "--summary", "--tree", "optimal", "--answer", "wound", *rows).stdout
    assert page.evaluate("copiedText") == ours.strip()
    page.reload()
    page.get_by_text("You lost: the answer was WOUND.").wait_for()
