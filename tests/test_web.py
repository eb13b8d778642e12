"""The page, in a real browser at phone width."""

import json
import os
import shutil
from pathlib import Path

import pytest

from player import feedback
from tests.support import built, player, write_words

BROWSER = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
]


@pytest.fixture(scope="module")
def browser():
    if not BROWSER and not os.environ.get("CI"):
        pytest.skip("no Chromium on PATH: install it to test the page")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER, args=OFFLINE)


@pytest.fixture
def open_page(browser):
    problems = []
    context = browser.new_context(
        viewport={"width": 360, "height": 740}, has_touch=True, offline=True
    )

    def open_page(*options):
        player("web", *options)
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: problems.append(message.text))
        page.goto(Path("wordle.html").absolute().as_uri())
        return page

    yield open_page
    context.close()
    assert not problems


def suggestion(page):
    return "".join(page.locator("#tiles button").all_inner_texts()).lower()


def tap_in(page, pattern):
    for tile, colour in zip(page.locator("#tiles button").all(), pattern, strict=True):
        for _ in range("BYG".index(colour)):
            tile.tap()
    page.get_by_role("button", name="Next guess").tap()


@pytest.mark.parametrize(("tree", "answer"), [("daily", "zills"), ("daily-hard", "emoji")])
def test_a_whole_game_by_touch_matches_the_command_line(open_page, tree, answer):
    page = open_page()
    page.get_by_label("Tree", exact=False).first.select_option(tree)
    guesses = json.loads(player("solve", "--json", "--tree", tree, answer).stdout)["guesses"]
    for guess in guesses:
        assert suggestion(page) == guess
        tap_in(page, feedback(guess, answer))
    assert page.get_by_role("status").inner_text() == f"Solved in {len(guesses)}."
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_keyboard_labels_undo_and_impossible_colours(open_page):
    page = open_page("--tree", "optimal")
    page.keyboard.type("ggggy\n")
    assert "No word fits row 1" in page.get_by_role("alert").inner_text()
    for _ in range(4):
        page.keyboard.press("ArrowLeft")
    page.keyboard.type("bbbyb\n")
    assert page.get_by_role(
        "img", name="salet: s absent, a absent, l absent, e elsewhere"
    ).first.is_visible()
    page.get_by_role("button", name="Undo").click()
    assert page.get_by_role("button", name="Letter 4, e: elsewhere in the word").is_visible()


def test_a_guess_of_ones_own_lists_what_remains(open_page):
    page = open_page()
    page.get_by_label("Played another word?").fill("Bacon")
    page.keyboard.press("Enter")
    tap_in(page, "YBBGB")
    assert "left the tree" in page.get_by_role("status").inner_text()
    page.get_by_role("button", name="13 more…").click()
    assert (
        page.locator("#words button").all_inner_texts()
        == player("words", "bacon:YBBGB").stdout.split()
    )


def test_exploring_and_appearance(open_page):
    page = open_page("--tree", "optimal")
    page.get_by_text("Explore the tree").click()
    page.get_by_text("(221 words)").click()
    page.locator("#branches ul li").first.wait_for()

    def colours():
        return page.evaluate(
            "['--paper', '--G'].map(c => getComputedStyle(document.body).getPropertyValue(c))"
        )

    light = colours()
    page.get_by_label("Theme").select_option("dark")
    page.get_by_label("High contrast").check()
    assert all(before != after for before, after in zip(light, colours(), strict=True))


def test_words_stay_text(open_page):
    words = ["</script>", "<b>bo</b>", "<!--<img>", "&lt&gt$_$"]
    built("--strategy", "entropy", "--answers", write_words("a.txt", words), out="<i>.json")
    page = open_page("--tree", "<i>.json")
    assert sorted(page.locator("#words button").all_inner_texts()) == sorted(words)
    assert page.locator("b, i, img").count() == 0


def test_the_game_survives_a_reload_and_a_change_of_tree(open_page):
    page = open_page()
    page.get_by_label("Tree").first.select_option("daily-hard")
    tap_in(page, "BYBBB")
    status = page.get_by_role("status").inner_text()
    page.reload()
    assert page.get_by_role("status").inner_text() == status
    page.get_by_label("Tree").first.select_option("daily")
    assert page.locator("#played li").count() == 1
    page.get_by_role("button", name="more…").click()
    assert page.locator("#words button").count() > 200


def test_hebrew_runs_from_the_right(open_page):
    built("--strategy", "entropy", "--answers", write_words("a.txt", "חלום שלום ספרה"))
    first, *_, last = open_page("--tree", "tree.json").locator("#tiles button").all()
    assert first.bounding_box()["x"] > last.bounding_box()["x"]
