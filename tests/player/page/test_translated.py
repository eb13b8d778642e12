"""Another game's page, on every screen: under a translation, and with nothing of the real game."""

import re
from pathlib import Path

from player import feedback
from tests.player.trees import small_tree
from tests.support import ROOT, player
from tests.translations import pseudo_catalog, saved

WORDS = "termo pedra porta corta morta torta horta certo perto festa"
TITLE = """</title></script><!-- <b>"R&amp;B's" $data ${page.title} {word}"""
CHAT = "Ана: Termo #7 2/6\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\nИван: Termo #7 1/6\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩"
ALL_WORDING = """() => {
    const shown = [...document.querySelectorAll("body *:not(script, noscript, textarea, .tile)")];
    const texts = shown.flatMap(each => [...each.childNodes]).map(node => node.data ?? "");
    const labels = ["aria-label", "placeholder", "title", "alt"].flatMap(name =>
        Array.from(document.querySelectorAll(`[${name}]`), each => each.getAttribute(name)));
    return [document.querySelector("[name=description]").content, ...texts, ...labels].join("\\n");
}"""


def termo_page(*options):
    player("web", "--tree", small_tree(WORDS, out="./termo"), "--out", "termo.html", *options)
    return Path("termo.html").absolute().as_uri()


def wording_of_a_tour(phone, address):
    """All that is shown or read aloud, from a first visit to a saved game and its friends, nudges and boards."""
    page, seen = phone.open(address), []

    def look(wait_for):
        page.locator(wait_for).first.wait_for()
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        seen.append(page.evaluate(ALL_WORDING))

    def press(selector):
        phone.click_elsewhere()
        page.locator(selector).first.tap()

    press("#explorer summary")
    look("#branches li")
    for rows in ("festa:GGGGY", "termo:GGBBB/pedra:BBBBB", "porta"):
        phone.go(rows)
        look(".note.problem p")
    for number, word in enumerate(["festa", "pedra", "porta", "horta"]):
        page.locator("#grid input").nth(number).fill(f"{word}:{feedback(word, 'horta')}")
        look("#options table" if word != "horta" else "#review li")
    press("nav [data-screen=record]")
    page.locator("#import").set_input_files(ROOT / "tests/fixtures/journal-v1.jsonl")
    look("#record .games")
    press("nav [data-screen=friends]")
    page.locator("#chat").fill(CHAT)
    look("#players table")
    press("nav [data-screen=settings]")
    page.locator("#discreet").check()
    phone.go("festa:BBBGG")
    for _ in range(3):
        press("#suggestion")
        look("#status")
    phone.go("boards=2/festa:BBBGG,BGBGB")
    look("#boards-strip")
    return "\n".join(seen)


def test_a_translated_page_shows_no_english(phone):
    wording = wording_of_a_tour(phone, termo_page("--language", saved(pseudo_catalog())))
    latin = {word.lower() for word in re.findall("[A-Za-z]{2,}", wording)}
    assert {word for word in latin if word not in WORDS} == {"bybbg"}  # the explorer's example


def test_another_games_page_has_its_title_as_text_and_nothing_of_the_real_game(phone):
    wording = wording_of_a_tour(phone, termo_page("--title", TITLE))
    assert phone.page.title() == phone.page.locator("h1").text_content() == TITLE
    assert re.findall("(?i).*(?:wordle|past answer|answer before|answer on).*", wording) == []
