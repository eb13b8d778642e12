"""Keeping the record alive. Chromium stands in for Safari here, with the few traits that the page looks at."""

from pathlib import Path

import pytest

from tests.browser import PHONE, Phone
from tests.support import ROOT, player

FIXTURE = ROOT / "tests/fixtures/journal-v1.jsonl"
PERSIST = """window.asked = 0;
    navigator.storage.persisted = async () => false;
    navigator.storage.persist = async () => { asked++; return %s; };"""
APPLE = """navigator.standalone = %s;
    navigator.share = async ({files}) => { window.shared = await files[0].text(); };
    navigator.clipboard.writeText = async text => { window.clipboard = text; };
    navigator.clipboard.readText = async () => window.clipboard ?? Promise.reject(new Error("denied"));
    navigator.serviceWorker.register = async () => {};"""


@pytest.fixture
def site():
    """Its address. It needs no server, as its worker is not registered."""
    player("web", "--site", "site", "--tree", "optimal")
    return Path("site/index.html").absolute().as_uri()


def offers(phone):
    return phone.page.locator("#offers").inner_text()


@pytest.mark.parametrize("is_granted", [True, False])
def test_persistence_is_asked_for_at_the_first_save_and_a_copy_is_offered_without_it(
    new_phone, light, is_granted
):
    phone = new_phone
    phone.context.add_init_script(PERSIST % str(is_granted).lower())
    page = phone.open(light)
    phone.tap("Play salet")
    assert page.evaluate("asked") == 0
    phone.tap("All green")
    assert (page.evaluate("asked"), offers(phone)) == (1, "")
    page.locator("#import").set_input_files(FIXTURE)
    page.locator("#toast").get_by_text("Added").wait_for()
    assert offers(phone) == "Keep my record safe…" * (not is_granted)


def test_the_record_moves_from_safari_to_the_home_screen(browser, new_phone, site):
    safari = new_phone
    safari.context.add_init_script(APPLE % "false")
    safari.open(site)
    assert offers(safari) == ""
    safari.win("salet", "courd")
    safari.page.locator("#review li").first.wait_for()
    safari.tap("Stop Safari erasing my record")
    assert "Add to Home Screen" in safari.page.locator("#safekeeping").inner_text()
    safari.tap("Copy my record")
    safari.screen("Game")
    assert offers(safari) == ""

    with browser.new_context(**PHONE, offline=True) as context:
        context.add_init_script(APPLE % "true")
        app = Phone(context)
        page = app.open(site)
        app.tap("Bring my record from Safari")
        app.tap("Paste my record")
        page.get_by_placeholder("Paste it here").fill("not a record")  # the clipboard was denied
        assert app.record() == []
        page.evaluate("text => { window.clipboard = text; }", safari.page.evaluate("clipboard"))
        app.tap("Paste my record")
        page.locator("#toast").get_by_text("Added 1 game").wait_for()
        assert app.record() == safari.record()

        app.tap("Export")
        page.wait_for_function("() => window.shared")
        assert page.evaluate("shared") == safari.page.evaluate("clipboard")
