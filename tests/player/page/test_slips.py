"""The page forgives: rows that are not coloured yet, slips, second tabs and small screens."""

import re

import pytest

from player import feedback
from tests.browser import COLOURS, Phone
from tests.support import hint

FIVE_ROWS = "crane:YBYBB/batch:BGGGG/match:BGGGG/patch:BGGGG/hatch:BGGGG"


def shown(phone):
    return phone.page.locator("main").inner_text()


def red_messages(phone):
    return phone.page.locator(".problem:visible, .suspect").count()


def tap_and_watch(phone, number, pattern):
    """Colour a row tap by tap, with no verdict, error or saving on the way. Returns the count of taps."""
    taps = 0
    for tile, wanted in zip(phone.row(number).locator(".tile").all(), pattern, strict=True):
        while COLOURS[tile.get_attribute("aria-label").split()[-1]] != wanted:
            phone.click_elsewhere()
            tile.tap()
            taps += 1
            assert phone.status.startswith("Copy the colours")
            assert (red_messages(phone), phone.record()) == (0, [])
    return taps


def enter(phone, rows):
    for number, row in enumerate(rows.split("/"), 1):
        phone.page.get_by_label(f"Word in row {number}").fill(row)


def test_a_winning_sixth_row_is_never_a_loss_on_the_way(phone, daily):
    phone.open(daily)
    enter(phone, "crane:BBBBB/audio:BBBBY/vivid:BBBBB/queue:BBBBB/mamma:BBBBB")
    phone.type(6, "sloth")
    assert tap_and_watch(phone, 6, "GGGGG") == 9
    phone.tap("Yes, all green")
    assert phone.status.startswith("Solved in 6. Just in time!")
    assert [score for _, score in phone.scores()] == [6]


def test_right_colours_raise_no_error_on_the_way(phone, daily):
    phone.open(daily)
    enter(phone, "/".join(f"{word}:{feedback(word, 'wrest')}" for word in ("later", "tribe")))
    for number, word in ((3, "erect"), (4, "wrest")):
        phone.type(number, word)
        tap_and_watch(phone, number, feedback(word, "wrest"))
        phone.press_main()
        assert red_messages(phone) == 0
    assert phone.status.startswith("Solved in 4.")


def test_the_row_with_the_slip_is_named_and_not_one_that_is_all_grey(phone, daily):
    phone.open(daily)
    for number, (word, pattern) in enumerate(
        [("crane", "BBBBB"), ("moist", "BGBGG"), ("joust", "GGGGY")], 1
    ):
        phone.type(number, word)
        phone.tap_tiles(number, pattern)
    phone.tap("Done")
    assert "row 3" in phone.status
    assert "Row 3, tile 5 (T) as green" in phone.note(3).inner_text()


def test_a_hint_that_is_played_looks_uncoloured_and_all_grey_is_one_tap(phone, light):
    page = phone.open(light)
    phone.tap("Play salet")
    fill = "tile => getComputedStyle(tile).backgroundColor"
    played, empty = (phone.row(number).locator(".tile").first for number in (1, 2))
    assert played.evaluate(fill) == empty.evaluate(fill)
    assert "guaranteed" not in phone.status
    assert page.locator("#suggestion").get_attribute("data-word") is None
    phone.tap("All grey")
    assert played.evaluate(fill) != empty.evaluate(fill)
    assert (phone.address, phone.hint()) == ("salet:BBBBB", "courd")


def test_rows_that_wait_for_colours_never_turn_grey_by_themselves(phone, light):
    page, other = phone.open(light), Phone(phone.context)
    words = ["crane", "moist", "dumpy", "jumpy"]
    for number, word in enumerate(words, 1):
        phone.type(number, word)
    waiting = "/".join(f"{word}:?" for word in words)
    other.open(f"{light}#{phone.address}")
    assert (other.address, other.whose.startswith("Today")) == (waiting, True)
    other.tap("New game")
    other.page.close()
    page.reload()
    phone.tap("Undo")
    assert (phone.address, "4 rows are waiting" in phone.status) == (waiting, True)


def test_a_last_row_is_not_lost_before_it_is_done(phone, light):
    phone.open(f"{light}#{FIVE_ROWS}")
    phone.tap(f"Play {phone.hint()}")
    assert "lost" not in shown(phone)
    phone.tap("The rest are grey")
    assert "The game is lost" in phone.status


def test_the_last_word_left_is_checked_against_the_game(phone, light):
    phone.open(f"{light}#salet:BBBYB/drone:BBGBY/epoxy:GGGBB")
    assert "1 word left: EPOCH" in phone.status
    phone.tap("Play epoch")
    assert "If it does not win" in phone.status
    assert "Solved" not in phone.status
    phone.tap("Yes, all green")
    assert phone.status == "Solved in 4."


def test_rows_can_be_typed_first_and_coloured_by_the_answer(phone, light):
    phone.open(light)
    words = ["crane", "moist", "dumpy", "jumpy"]
    for number, word in enumerate(words, 1):
        phone.type(number, word)
    phone.tap_tiles(2, feedback("moist", "jumpy"))
    phone.tap_tiles(4, "GBBBB")
    assert red_messages(phone) == 0
    phone.tap("This was the answer")
    assert phone.address == "/".join(f"{word}:{feedback(word, 'jumpy')}" for word in words)
    assert phone.status.startswith("Solved in 4.")


def test_no_spoilers_shows_each_thing_only_when_asked(phone, light):
    phone.open(f"{light}#{FIVE_ROWS}")
    phone.switch("No spoilers")
    word = phone.hint()
    (other,) = {"latch", "watch"} - {word}
    for label in ("Nudge 1", "Nudge 2", "Nudge 3", "Show the word"):
        phone.tap(label)
    assert word.upper() in shown(phone)
    assert other.upper() not in shown(phone)
    phone.type(6, word)
    assert other.upper() not in shown(phone)
    phone.tap("The rest are grey")
    assert "The game is lost" in phone.status
    assert other.upper() not in shown(phone)
    phone.tap("Reveal")
    assert other.upper() in shown(phone)


def test_a_tile_stays_under_the_finger(new_phone, light):
    """Even as the first tap turns a finished game into a what-if."""
    page = new_phone.open(light)
    enter(new_phone, f"{FIVE_ROWS}/watch:GGGGG")
    page.clock.install()  # for good, in the whole profile
    page.evaluate("scrollTo(0, 0)")
    tile = new_phone.row(3).locator(".tile").nth(1)
    box = tile.bounding_box()
    for _ in range(3):
        page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
        page.clock.run_for(2000)
        assert tile.bounding_box() == box
    new_phone.tap("Done")
    assert (new_phone.address, new_phone.whose) == (f"{FIVE_ROWS}/watch:GGGGG", "What-if Not saved")


def test_a_tile_stays_though_the_first_tap_clears_a_message_above_it(phone, light):
    page = phone.open(f"{light}#crane:BYBBG")
    page.set_input_files("#picture", {"name": "a.png", "mimeType": "image/png", "buffer": b"no"})
    page.locator("#picture[data-state=failed]").wait_for()
    tile = phone.row(1).locator(".tile").first
    box = tile.bounding_box()
    tile.tap()
    assert (tile.bounding_box(), page.locator("#notice").inner_text()) == (box, "")


def test_no_tab_undoes_the_settings_of_another(phone, light):
    older, newer = phone, Phone(phone.context)
    older.open(light)
    newer.open(light)
    newer.switch("No spoilers")
    newer.page.close()
    older.page.wait_for_function("() => document.getElementById('discreet').checked")
    older.screen("Settings").get_by_label("Theme").select_option("dark")
    older.page.reload()
    assert older.page.locator("#discreet").is_checked()


def test_a_word_that_the_list_lacks_can_be_played_anyway(phone, light):
    page = phone.open(f"{light}#qwert:BBYYB")
    phone.tap("Play it anyway")
    page.reload()
    assert phone.hint() == hint("--tree", "optimal", "--anyway", "qwert:BBYYB")["guess"]
    phone.type(2, "rivex")
    phone.tap("Play it anyway")
    phone.tap("All green")
    assert phone.status == "Solved in 2."
    page.locator("#review li").nth(1).wait_for()


def test_an_illegal_word_may_be_the_fault_of_a_tile(phone, light):
    phone.open(f"{light}#hard/crane:BYBBG/tiger:BGBGG")
    assert "letter 5 must be E" in phone.note(2).inner_text()
    phone.tap("Row 1, tile 5 (E) as yellow")
    assert phone.hint() == hint("--tree", "optimal-hard", "crane:BYBBY", "tiger:BGBGG")["guess"]


def test_undo_is_one_step_by_tap_or_by_key(phone, light):
    page = phone.open(light)
    phone.type(1, "crane")
    phone.colour(1, "BYBBG")
    phone.tap("Row 1, tile 1")
    phone.button("Undo").tap()
    assert phone.address == "crane:BYBBG"
    phone.type(2, "spi")
    page.keyboard.press("Control+z")
    assert (phone.words(), phone.address) == (["crane"], "crane:BYBBG")
    page.keyboard.press("Meta+z")
    assert phone.address == "crane:?"
    page.get_by_role("switch", name="Hard mode").check()
    phone.button("Undo").tap()
    phone.button("New game").tap()
    assert phone.address == ""


@pytest.mark.parametrize("is_hard", [True, False])
def test_a_friends_link_leaves_ones_own_mode_alone(phone, light, is_hard):
    page = phone.open(light)
    switch = page.get_by_role("switch", name="Hard mode")
    switch.set_checked(is_hard)
    phone.type(1, "stare")
    phone.go("hard/" * (not is_hard) + "crane:BYBBG")
    assert switch.is_checked() != is_hard
    phone.tap("New game")
    assert switch.is_checked() == is_hard


def test_more_guesses_and_an_emptied_row_leave_nothing_behind(phone, light):
    lost = f"{FIVE_ROWS}/latch:BGGGG"
    page = phone.open(f"{light}#{lost}")
    phone.tap("My game allows more guesses")
    phone.tap("My game is over")
    assert "The game is lost" in phone.status
    phone.tap("My game allows more guesses")
    phone.go(lost.replace("latch", "watch"))
    assert "The game is lost" in phone.status

    phone.tap("Type row 6")
    page.keyboard.press("Backspace")
    page.keyboard.type("fuzzy")
    assert phone.address == f"{FIVE_ROWS}/fuzzy:?"


def is_in_view(page, selector):
    box, dock = page.locator(selector).bounding_box(), page.locator("#dock").bounding_box()
    return 0 <= box["y"] < dock["y"] - 44


def test_the_words_are_one_tap_away(phone, light):
    phone.page.set_viewport_size({"width": 390, "height": 664})
    page = phone.open(f"{light}#bacon:YBBGB")
    assert re.search(r"3 words left: \w+, \w+, \w+\.", phone.status)
    page.locator("#options table").wait_for()
    assert not is_in_view(page, "#answers")
    page.locator("#pointer").tap()
    assert is_in_view(page, "#answers")


def test_the_systems_high_contrast_is_followed(phone, light):
    page = phone.open(light)
    phone.type(1, "crane")
    page.emulate_media(contrast="more")
    phone.button("All orange").wait_for()
    phone.switch("High contrast", False)
    page.reload()
    assert phone.button("All green").is_visible()


@pytest.mark.parametrize(
    ("size", "insets"),
    [
        ({"width": 390, "height": 844}, {"top": 59, "right": 0, "bottom": 34, "left": 0}),
        ({"width": 844, "height": 390}, {"top": 0, "right": 59, "bottom": 21, "left": 59}),
        ({"width": 780, "height": 360}, {"top": 0, "right": 50, "bottom": 21, "left": 50}),
    ],
)
def test_controls_keep_to_the_safe_area(phone, light, size, insets):
    phone.page.set_viewport_size(size)
    page = phone.open(f"{light}#salet:BYBGB")
    device = phone.context.new_cdp_session(page)
    device.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    for control in page.locator("h1, #hard, #dock button:visible, nav button, #status").all():
        box = control.bounding_box()
        assert insets["left"] <= box["x"] <= size["width"] - insets["right"] - box["width"]
        assert box["y"] >= insets["top"]
        assert box["y"] + box["height"] <= size["height"] - insets["bottom"]
    device.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})


def test_the_enter_that_ends_a_composition_only_confirms(phone, light):
    page = phone.open(light)
    phone.type(1, "cra")
    field = page.get_by_label("Word in row 1")
    field.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    assert phone.note(1).inner_text() == ""
    field.dispatch_event("keydown", {"key": "Enter", "keyCode": 13})
    assert "CRA has 3 letters" in phone.note(1).inner_text()
