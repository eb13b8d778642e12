"""Links and bookmarks: each opens the game that was meant, and leaves the player's own alone."""

from tests.browser import Phone
from tests.pictures import game_of
from tests.player.page.giving import give


def test_a_bookmark_of_the_empty_grid_opens_the_game(phone, light):
    page = phone.open(light)
    page.get_by_role("switch", name="Hard mode").check()
    bookmark = page.url
    for number, row in enumerate(["crane:BYBBG", "spire:BBBYG"], 1):
        page.get_by_label(f"Word in row {number}").fill(row)
    phone.go("hard")
    assert phone.words() == ["crane", "spire"]
    page.close()
    phone.open(bookmark)
    assert (bookmark[-5:], phone.words(), phone.whose[:5]) == ("#hard", ["crane", "spire"], "Today")


def test_a_links_mode_ends_with_its_game(phone, light):
    phone.open(f"{light}#hard/crane:BYBBG")
    rows = game_of("crane", "moist", "route")[:2]
    assert give(phone, rows) == "read"
    assert (phone.address, phone.whose[:5]) == ("/".join(rows), "Today")
    assert phone.hint()


def test_a_shared_game_with_a_word_played_anyway_opens_as_the_same(phone, new_phone, light):
    page = phone.open(light)
    page.get_by_label("Word in row 1").fill("qwert:BBYYB")
    phone.tap("Play it anyway")
    page.evaluate(
        "() => { navigator.clipboard.writeText = async text => { window.copiedText = text; }; }"
    )
    phone.tap("Share a link")
    new_phone.open(page.evaluate("copiedText"))
    assert (new_phone.words(), new_phone.hint()) == (["qwert"], phone.hint())


def test_my_game_waits_behind_a_link(phone, light):
    page = phone.open(light)
    page.get_by_label("Word in row 1").fill("crane:BYBBG")
    phone.go("salet:BBBBB")
    other = Phone(phone.context)
    other.open(light)
    assert (other.words(), other.whose) == (["salet"], "From a link Not saved")
    other.page.close()
    page.go_back()
    page.locator("#whose").get_by_text("Today").wait_for()
    assert phone.words() == ["crane"]
