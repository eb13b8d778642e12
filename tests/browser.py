"""Driving the page in a real browser, as a player on a small phone does."""

import contextlib
import json
import os
import shutil
from pathlib import Path

import pytest

from benchmarks.page import OFFLINE, chromium_path
from player import feedback
from tests.support import player

# The shell has no toolbar to draw, and takes a third less time.
CHROMIUM = shutil.which("chromium-headless-shell") or chromium_path()
PHONE = {
    "viewport": {"width": 320, "height": 568},
    "has_touch": True,
    "is_mobile": True,
    "reduced_motion": "reduce",  # or the processor draws sixty frames a second
}
COLOURS = {"coloured": "B", "grey": "B", "yellow": "Y", "green": "G"}


class Phone:
    """One browser profile, and a tab in it."""

    def __init__(self, context):
        self.context, self.problems, self.page = context, [], None

    def open(self, url):
        if not self.page or self.page.is_closed():
            self.page = self.context.new_page()
            self.page.on("pageerror", lambda error: self.problems.append(error))
            self.page.on("console", lambda message: self.problems.append(message.text))
        self.page.goto(url)
        return self.page

    def wipe(self):
        """Leave the profile fit for another test, which costs far less than a new one."""
        Path("blank.html").touch()
        page = self.open(Path("blank.html").absolute().as_uri())
        for other in set(self.context.pages) - {page}:
            other.close()
        page.evaluate("localStorage.clear(); sessionStorage.clear()")
        page.emulate_media(forced_colors="none", contrast="no-preference")
        page.set_viewport_size(PHONE["viewport"])
        problems, self.problems = self.problems, []
        assert not problems

    def go(self, address):
        """Follow a link to another game, in the same tab."""
        self.page.evaluate(
            """address => new Promise(done => {
                addEventListener("hashchange", () => done(), {once: true});
                location.hash = address;
            })""",
            address,
        )

    @property
    def address(self):
        return self.page.evaluate("location.hash.slice(1)")

    @property
    def status(self):
        return self.page.get_by_role("status").inner_text()

    @property
    def whose(self):
        """What the strip above the grid says that the game is."""
        return " ".join(self.page.locator("#whose p").inner_text().split())

    def record(self):
        """The journal's entries, by date."""
        items = sorted(self.page.evaluate("Object.entries(localStorage)"))
        return [json.loads(text) for key, text in items if key.startswith("wordle-trees journal 2")]

    def scores(self):
        return [(entry["date"], entry["score"]) for entry in self.record()]

    def click_elsewhere(self):
        """So that the next tap is no double tap."""
        self.page.evaluate("document.querySelector('h1').click()")

    def screen(self, name):
        self.click_elsewhere()
        self.page.get_by_role("navigation").get_by_role("button", name=name).tap()
        return self.page.locator("main")

    def switch(self, name, is_on=True):
        """Turn a switch under Settings, and come back."""
        self.screen("Settings").get_by_role("switch", name=name).set_checked(is_on)
        self.screen("Game")

    def hint(self):
        return self.page.locator("#suggestion[data-word]").get_attribute("data-word")

    def row(self, number):
        return self.page.locator("#grid > li").nth(number - 1)

    def words(self):
        rows = self.page.locator("#grid .tiles").all_text_contents()
        return [word.lower() for word in rows if word]

    def note(self, number):
        return self.row(number).locator(".note")

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def tap(self, name):
        self.click_elsewhere()
        self.button(name).tap()

    def type(self, number, text):
        self.page.get_by_label(f"Word in row {number}").focus()
        self.page.keyboard.type(text)

    def tap_tiles(self, number, pattern):
        """Tap each tile until it shows its colour. One that is not coloured will do for grey."""
        tiles = self.row(number).locator(".tile").all()
        for tile, wanted in zip(tiles, pattern, strict=True):
            shown = COLOURS[tile.get_attribute("aria-label").split()[-1]]
            for _ in range(("BYG".index(wanted) - "BYG".index(shown)) % 3):
                self.click_elsewhere()
                tile.tap()

    def press_main(self):
        self.click_elsewhere()
        self.page.locator("#suggestion").tap()

    def colour(self, number, pattern):
        self.tap_tiles(number, pattern)
        self.press_main()

    def win(self, *words):
        """Type a whole game, whose last word is the answer."""
        for number, word in enumerate(words, 1):
            self.type(number, word)
        self.tap("This was the answer" if len(words) > 1 else "All green")

    def follow_hints(self, answer):
        while "Solved" not in self.status:
            guess = self.hint()
            self.press_main()
            self.colour(len(self.words()), feedback(guess, answer))
        return self.words()


@contextlib.contextmanager
def launched_browser():
    if not CHROMIUM and not os.environ.get("CI"):
        pytest.skip("no Chromium on PATH: install it to test the page")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)


def page_for(*trees, folder=Path()):
    options = (option for tree in trees for option in ("--tree", tree))
    player(
        "web",
        *options,
        "--out",
        folder / "wordle.html",
        env={"WORDLE_TREES_DATA": str(folder / "data")},
    )
    return (folder / "wordle.html").absolute().as_uri()


def solved(answer, *options):
    return json.loads(player("solve", "--json", *options, answer).stdout)["guesses"]
