"""Several boards on the page. logic/boards.test.js holds their state to its rules."""

import re

from player import feedback
from tests.browser import COLOURS, solved
from tests.support import hint

SMALLEST_CONTROL = """Math.min(...[...document.querySelectorAll("button, input")]
    .filter(control => control.offsetParent)
    .flatMap(control => [control.offsetWidth, control.offsetHeight]))"""


def colour(phone, pattern):
    for tile, wanted in zip(phone.page.locator("#boards-tiles .tile").all(), pattern, strict=True):
        while COLOURS[tile.get_attribute("aria-label").split()[-1]] != wanted:
            phone.click_elsewhere()
            tile.tap()
    phone.press_main()


def test_a_whole_game_by_taps_leaves_the_days_game_and_the_record_alone(phone, daily):
    answers, words = ["emoji", "robot"], []  # the first is off the list
    page = phone.open(daily)
    phone.type(1, "crane")
    phone.screen("Boards")
    phone.tap("2 boards")
    while "Solved" not in phone.status:
        if cell := re.search(r"Board (\d), row (\d)", phone.status):
            colour(phone, feedback(words[int(cell[2]) - 1], answers[int(cell[1]) - 1]))
            continue
        words.append(phone.hint())
        phone.press_main()
        if len(words) == 2:
            page.reload()
            assert page.evaluate(SMALLEST_CONTROL) >= 44
            assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert words == solved(answers[1], "--boards", 2, answers[0])
    phone.screen("Game")
    assert (phone.address, phone.record()) == ("crane:?", [])


def test_a_link_a_word_of_my_own_and_a_slip(phone, daily):
    page = phone.open(f"{daily}#boards=4/crane:BBYBG,?,?,?")
    assert phone.hint() == hint("--boards", 4, "crane:BBYBG,?,?,?")["guess"]
    phone.go("boards=2/crane:BBYBG,BBBBB")
    page.keyboard.type("slate\nBYYBY")
    assert "Board 2, row 2" in phone.status
    page.keyboard.type("BBBBB")
    assert "No word fits the colours of board 1" in phone.status
    phone.tap("Row 2, tile 5 (E) as green")
    assert phone.address == "boards=2/crane:BBYBG,BBBBB/slate:BYYBG,BBBBB"
    assert phone.hint() == hint("--boards", 2, *phone.address.split("/")[1:])["guess"]
    phone.go("crane:BBYBG")
    assert phone.words() == ["crane"]
