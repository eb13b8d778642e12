"""What the page does with a picture. test_picture_reader.py tries the reader itself."""

import pytest

from tests.pictures import PHONE, STEP, TILE, game_of, patch
from tests.player.page.giving import WAYS, give

GAME = game_of("crane", "moist", "dumpy", "jumpy")


@pytest.mark.parametrize("way", WAYS)
def test_a_picture_fills_the_grid_and_undo_takes_it_back(phone, light, way):
    phone.open(f"{light}#salet:BBBBB")
    assert give(phone, GAME, way, **PHONE) == "read"
    assert (phone.address, phone.status[:12]) == ("/".join(GAME), "Solved in 4.")
    phone.button("Undo").tap()
    assert phone.address == "salet:BBBBB"


def test_a_picture_of_something_else_leaves_the_game_as_it_was(phone, light):
    page = phone.open(f"{light}#salet:BBBBB")
    assert give(phone, []) == "failed"
    assert "picture" in page.locator("#notice").inner_text()
    assert (phone.address, phone.hint()) == ("salet:BBBBB", "courd")


def test_a_row_that_cannot_be_read_holds_up_the_advice_until_it_is_typed(phone, light):
    page = phone.open(light)
    banner = patch("banner", 40, STEP - 2, 250, TILE + 4, "Splendid")
    assert give(phone, GAME[:3], patches=[banner]) == "unsure"
    page.reload()
    assert "could not be read" in phone.note(2).inner_text()
    assert page.locator("#suggestion").get_attribute("data-word") is None
    phone.type(2, "moist")
    phone.colour(2, GAME[1][6:])
    assert phone.address == "/".join(GAME[:3])
    assert phone.hint() in ("bumpy", "jumpy", "lumpy")


def test_a_doubtful_row_is_marked_and_one_tap_mends_it(phone, light):
    page = phone.open(light)
    assert give(phone, [GAME[0], GAME[1].replace("moist", "moisf")]) == "unsure"
    assert phone.row(2).locator(".suspect").count() > 0
    phone.button("It is MOIST").tap()
    assert phone.address == "/".join(GAME[:2])
    assert not page.locator(".suspect, .problem:visible").count()


def test_the_old_hint_gives_way_to_a_sign_of_work(phone, light):
    page = phone.open(f"{light}#salet:BBBBB")
    page.evaluate(
        """() => {
            const [decode, text] = [createImageBitmap, id => document.getElementById(id).textContent];
            createImageBitmap = file => {
                window.meanwhile = [text("status"), text("suggestion"), suggestion.dataset.word ?? null];
                return decode(file);
            };
        }"""
    )
    give(phone, GAME[:2])
    assert page.evaluate("meanwhile") == ["Reading the picture…", "One moment…", None]
