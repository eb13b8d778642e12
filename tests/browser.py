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
PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
COLOURS = {"grey": "B", "yellow": "Y", "green": "G"}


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
        """After a click elsewhere, so that it is no double tap."""
        self.page.locator("h1").dispatch_event("click")
        self.button(name).tap()

    def type(self, number, text):
        self.page.get_by_label(f"Word in row {number}").focus()
        self.page.keyboard.type(text)

    def colour(self, number, pattern):
        """Tap each tile until it shows its colour."""
        tiles = self.row(number).locator(".tile").all()
        for tile, wanted in zip(tiles, pattern, strict=True):
            shown = COLOURS[tile.get_attribute("aria-label").split()[-1]]
            for _ in range(("BYG".index(wanted) - "BYG".index(shown)) % 3):
                tile.tap()

    def follow_hints(self, answer):
        while "Solved" not in self.status:
            guess = self.hint()  # or the last word, while it waits to be checked
            self.page.locator("#lead").tap()  # so that the next is no double tap
            self.page.locator("#suggestion").tap()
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
