"""The page, in a real browser at the width of the smallest phone."""

import json
import time
from urllib.parse import quote

import pytest

from tests.browser import Phone, page_for, solved
from tests.player.trees import small_tree
from tests.support import ROOT, hint, player

MISSES = "/".join(f"{letter}ills:BGGGG" for letter in "bdfghk")


def choose_tree(phone, name):
    phone.screen("Settings").get_by_role("combobox", name="Tree").select_option(name)
    phone.screen("Game")


@pytest.mark.parametrize(("tree", "answer"), [("everyday", "zills"), ("daily-hard", "emoji")])
def test_a_whole_game_by_touch_matches_the_command_line(phone, daily, tree, answer):
    page = phone.open(daily)
    page.get_by_role("switch", name="Hard mode").set_checked(tree == "daily-hard")
    phone.switch("Everyday words", tree == "everyday")
    guesses = phone.follow_hints(answer)
    assert guesses == solved(answer, "--tree", tree)
    assert phone.status.startswith(f"Solved in {len(guesses)}.")
    assert phone.address.startswith("tree=daily/hard/") == (tree == "daily-hard")


def test_the_choice_of_words_outlasts_a_game_but_a_link_does_not_make_it(phone, daily):
    page = phone.open(f"{daily}#tree=daily/sared:BYBYB")
    switch = page.locator("#everyday")
    assert not switch.is_checked()
    phone.button("New game").tap()
    assert phone.hint() == "later"
    phone.switch("Everyday words", False)
    phone.go("later:BBBBB")
    assert switch.is_checked()
    phone.button("New game").tap()
    page.goto(daily)
    assert phone.hint() == "trine"
    assert not phone.screen("Settings").get_by_role("combobox", name="Tree").count()


def test_a_favourite_opener_is_remembered(phone, daily):
    page = phone.open(daily)

    def choose(text):
        phone.screen("Settings").get_by_label("Favourite opener").fill(text)
        page.get_by_label("Favourite opener").press("Enter")

    choose("Crane")
    choose("crnae")
    assert "CRNAE is not in the word list" in page.locator("#opener-problem").inner_text()
    page.reload()
    assert (phone.hint(), "Win guaranteed" in phone.status) == ("crane", False)
    assert phone.follow_hints("river")[:2] == ["crane", hint("crane:BYBBY")["guess"]]
    phone.button("New game").tap()
    choose("")
    assert phone.hint() == "later"


def test_a_game_by_keys_alone(browser, light):
    with browser.new_context() as context:
        desk = Phone(context)
        page = desk.open(light)
        page.keyboard.type("Cranx")
        page.keyboard.press("Backspace")
        page.keyboard.type("ebybbgbroke\n")
        assert desk.address == "crane:BYBBG/broke:?"
        page.keyboard.type("bybbg")
        assert desk.address == "crane:BYBBG/broke:BYBBG"
        page.get_by_role("button", name="Row 1, tile 2, r: yellow").focus()
        page.keyboard.press("ArrowDown")
        page.keyboard.press("ArrowRight")
        page.keyboard.type("ybg")
        assert desk.address == "crane:BYBBG/broke:BYYBG"
        guess = desk.hint()
        page.keyboard.type("\nggggg")
        assert desk.address == f"crane:BYBBG/broke:BYYBG/{guess}:GGGGG"
        # After a click on a tile, B begins a word and is no colour.
        desk.go("crane:BBBBB")
        page.get_by_role("button", name="Row 1, tile 1").click()
        page.keyboard.type("bloc")
        assert (desk.words(), desk.address) == (["crane", "bloc"], "crane:?")
        page.keyboard.type("k\nybbgb")
        page.keyboard.press("Enter")
        assert (desk.words(), desk.address) == (["crane", "block"], "crane:YBBBB/block:YBBGB")
        assert not desk.problems


def test_what_is_in_the_grid_counts(phone, daily):
    page = phone.open(daily)
    assert "LATER" in phone.status
    phone.row(1).locator(".line").tap()
    page.keyboard.type("Bacon")
    phone.colour(1, "YBBGB")
    assert phone.hint() == hint("bacon:YBBGB")["guess"]
    assert "LATER" not in page.locator("main").inner_text()
    phone.button("more words").tap()
    shown = [text.split()[0].lower() for text in page.locator("#answers li").all_inner_texts()]
    assert shown == player("words", "bacon:YBBGB").stdout.split()
    # A new row starts with the colours that are certain, and a retyped one keeps its own.
    phone.type(2, "robot")
    phone.tap("The rest are grey")
    assert phone.address == "bacon:YBBGB/robot:BBYGB"
    phone.button("Type row 1").tap()
    page.keyboard.type("baton")
    assert phone.address == "baton:YBBGB/robot:BBYGB"
    page.get_by_label("Word in row 1").fill("crane:⬛🟨⬛⬛⬛")
    assert phone.address.startswith("crane:BYBBB/")
    page.get_by_label("Word in row 1").fill("crane 🟦🟡🟦🟦🟥")
    assert phone.address.startswith("crane:BYBBG/")


def test_an_early_slip_is_named_and_mended_and_later_rows_stay(phone, light):
    page = phone.open(f"{light}#crane:BYBBG/moist:BGBBY/route:GGGGG")
    assert phone.status == "Solved in 3."
    phone.colour(2, "BBBBY")
    assert page.locator("#suggestion").get_attribute("data-word") is None
    assert "No word fits row 3" in phone.note(3).inner_text()
    phone.tap("Row 2, tile 2 (O) as green")
    assert phone.status == "Solved in 3."
    assert not page.locator(".problem:visible").count()

    phone.go("rigor:YGGGG/moist:BYBBB")
    assert "No word can give the colours of row 1" in phone.note(1).inner_text()
    assert not phone.note(2).inner_text()
    phone.go("rigor:YGGGG")
    terminal = player("hint", "rigor:YGGGG", status=1).stderr
    mends = phone.note(1).get_by_role("button").all_inner_texts()
    assert f"mend it: {'; or '.join(mends).lower()}. " in terminal


def test_a_mistake_is_explained_beside_its_row_and_on_screen(phone, light):
    page = phone.open(f"{light}#{MISSES.rpartition('/')[0]}")
    for typed, cause in [
        ("\n", "Type a word of 5 letters"),
        ("zil\n", "ZIL has 3 letters"),
        ("lz", "ZILLZ is not in the word list"),
    ]:
        phone.type(6, typed)
        assert cause in phone.note(6).inner_text()
        page.wait_for_function(
            """() => document.querySelector("#grid .problem").getBoundingClientRect().bottom
                <= document.querySelector("#dock").getBoundingClientRect().top"""
        )
    page.get_by_label("Word in row 6").fill("zillion")
    assert "ZILLION has 7 letters" in phone.note(6).inner_text()
    phone.go("crane:GGGGG/moist:BBBBB")
    assert "The game ended before this row" in phone.note(2).inner_text()


def test_six_misses_lose_the_game(phone, light):
    page = phone.open(f"{light}#{MISSES}")
    assert "The game is lost" in phone.status
    assert page.locator("#suggestion").get_attribute("data-word") is None
    assert page.locator("#grid > li").count() == 6
    phone.button("My game allows more guesses").tap()
    assert phone.hint() == hint("--tree", "optimal", *MISSES.split("/"))["guess"]
    assert "guaranteed" not in phone.status


def test_two_quick_taps_are_one_action(phone, light):
    page = phone.open(light)
    box = page.locator("#suggestion").bounding_box()
    device, start = phone.context.new_cdp_session(page), time.time()

    def tap(seconds):
        """The time is given, so that a busy machine cannot draw the taps apart."""
        place = {"x": box["x"] + 50, "y": box["y"] + 20, "button": "left", "clickCount": 1}
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "timestamp": start + seconds, **place}
            device.send("Input.dispatchMouseEvent", event)

    tap(0)
    tap(0.2)
    assert phone.address == "salet:?"
    tap(0.7)
    assert phone.address == "salet:BBBBB"
    for seconds in (2, 2.2):
        key = {
            "key": "Enter",
            "text": "\r",
            "windowsVirtualKeyCode": 13,
            "timestamp": start + seconds,
        }
        for kind in ("keyDown", "keyUp"):
            device.send("Input.dispatchKeyEvent", {"type": kind, **key})
    assert phone.address == "salet:BBBBB/courd:?"


def test_undo_brings_back_a_game_after_new(phone, light):
    page = phone.open(f"{light}#sared:BYBYB")
    phone.button("New game").tap()
    assert (phone.words(), phone.address) == ([], "")
    assert page.evaluate("document.activeElement.id") == "restart"
    page.reload()
    phone.button("Undo").tap()
    assert (phone.words(), phone.address) == (["sared"], "sared:BYBYB")


def test_the_game_outlasts_the_tab(phone, light):
    page = phone.open(f"{light}#hard/sared:BYBYB")
    phone.type(2, "lea")
    page.reload()
    assert phone.words() == ["sared", "lea"]
    page.close()
    phone.open(light)
    assert (phone.words(), phone.address) == (["sared", "lea"], "hard/sared:BYBYB")


def test_a_stored_game_of_version_1_opens_and_a_damaged_one_is_dropped(phone, light):
    page = phone.open(light)
    key, stored = (ROOT / "tests/fixtures/page-game-v1.txt").read_text("utf-8").splitlines()
    for text, words in [(stored, ["sared", "lea"]), (stored.replace("BYBYB", "<>"), []), ("[", [])]:
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
        page.goto(light)
        assert phone.words() == words


def test_the_hard_mode_switch_keeps_the_rows(phone, light):
    page = phone.open(f"{light}#crane:BYBBG/moist:BYBBB")
    page.get_by_role("switch", name="Hard mode").check()
    assert phone.address == "hard/crane:BYBBG/moist:BYBBB"
    assert "not allowed in hard mode: letter 5 must be E" in phone.note(2).inner_text()
    phone.button("Turn hard mode off").tap()
    assert phone.hint() == hint("--tree", "optimal", "crane:BYBBG", "moist:BYBBB")["guess"]


def test_a_malformed_address_gives_a_message_and_an_empty_grid(phone, light):
    page = phone.open(light)
    page.get_by_label("Word in row 1").fill("sared:BYBYB")
    phone.go("Sared%3a01010/")
    assert phone.address == "sared:BYBYB"
    for address, cause in [
        ("crane", "is not a row"),
        ("cran:BBBBB", "has 4 letters"),
        ("crane:BBB", "needs 5 colours"),
        ("crane:BBBBB/moist:BBQBB", "needs 5 colours"),
        ("crane:BBBBB/hard", "is not a row"),
        ("%E0%A4", "stray %"),
        ("tree=other/crane:BBBBB", "no tree named"),
        ("crane:BBBBB/" * 101, "more than 100 rows"),
        ("<b>" + "x" * 5000, "“<b>xxx"),
    ]:
        phone.go(address)
        assert cause in page.locator("#notice").inner_text()
        assert phone.words() == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    phone.button("Undo").tap()
    assert phone.words() == ["sared"]


def test_the_explorer_filters_by_colours_or_word(phone, light):
    page = phone.open(light)
    page.get_by_text("Explore the tree").tap()
    search, branches = page.get_by_role("searchbox"), page.locator("#branches > li")
    search.fill("bbbbb")
    assert branches.count() == 1
    page.get_by_text("221 words").tap()
    page.locator("#branches ul li").first.wait_for()
    search.fill("??ggg")
    root = json.loads((ROOT / "trees/optimal.json").read_bytes())["root"]
    assert branches.count() == sum(pattern.endswith("GGG") for pattern in root["next"]) > 1
    search.fill("Whiff")
    page.locator("#branches").get_by_text("WHIFF").wait_for()
    path = page.locator("#branches .word").all_inner_texts()
    assert [word.lower() for word in path] == solved("whiff", "--tree", "optimal")[1:]
    search.fill("qqq")
    assert "No branch" in page.locator("#filter-count").inner_text()

    phone.go("salet:BBBBB")
    choose_tree(phone, "greedy")
    assert (phone.address, phone.hint()) == ("tree=greedy/salet:BBBBB", "minor")


def test_every_colour_has_a_shape(phone, light):
    page = phone.open(f"{light}#salet:BYBGB")

    def looks(part, property):
        return page.eval_on_selector_all(
            "#grid .full .tile",
            "(tiles, [part, name]) => [0, 1, 3].map(n => getComputedStyle(tiles[n], part)[name])",
            [part, property],
        )

    light = looks(None, "backgroundColor")
    phone.screen("Settings").get_by_label("Theme").select_option("dark")
    page.get_by_label("High contrast").check()
    page.reload()
    assert not set(light).intersection(looks(None, "backgroundColor"))
    page.emulate_media(forced_colors="active")
    assert len(set(looks(None, "backgroundColor"))) == 3
    shapes = zip(looks("::after", "content"), looks("::after", "backgroundColor"), strict=True)
    assert len(set(shapes)) == 3


def test_words_stay_text(phone):
    words = ["</script>", "<b>bo</b>", "<!--<img>", "&lt&gt$_$", "a:b/c%20#"]
    small_tree(words, out="<i>.json")
    page = phone.open(page_for("<i>.json", "<i>.json"))
    shown = [text.split()[0].lower() for text in page.locator("#answers li").all_inner_texts()]
    assert sorted(shown) == sorted(words)
    page.get_by_label("Word in row 1").fill(words[-1])
    page.evaluate("localStorage.clear()")
    page.reload()
    assert phone.words() == words[-1:]
    phone.go("<b>xy<%2Fb>:BBBBBBBBB")
    assert "<B>XY</B> is not in the word list" in phone.note(1).inner_text()
    assert page.locator("main").locator("b, i, img").count() == 0


def test_other_alphabets_and_a_tree_that_starts_after_a_row(phone):
    small_tree("חלום שלום ספרה", out="he")
    small_tree("kırık kirik kılık kısık sınır", turns=[("sınır", "BGBGB")], out="tr")
    page = phone.open(page_for("./he", "./tr"))
    first, *_, last = phone.row(1).locator(".tile").all()
    assert first.bounding_box()["x"] > last.bounding_box()["x"]
    choose_tree(phone, "tr")
    assert page.get_by_role("img", name="sınır: grey, green, grey, green, grey").is_visible()
    page.get_by_label("Word in row 2").fill("KILIK")
    phone.button("All green").tap()
    assert phone.status.startswith("Solved in 2.")


def test_tiles_are_the_trees_own(phone):
    """Each game has a word, a way to type it, and its tiles."""
    games = {
        "pt": ("órgão barão pedra", {"fold_accents": True}, "ORGAO", "Ó R G Ã O"),
        "es": ("añí aní", {"fold_accents": True, "keep": "ñ", "same": ["iy"]}, "añy", "A Ñ Í"),
        "nl": ("blijft tafel", {"digraphs": ["ij"]}, "blijft", "B L IJ F T"),
        "hu": ("megy alak", {"digraphs": ["gy", "ak"]}, "megy", "M E GY"),
        "ko": ("학교 사람", {"unit": "jamo"}, "학교", "ㅎ ㅏ ㄱ ㄱ ㅛ"),
        "ta": ("குதிரை மரம்", {"unit": "graphemes"}, "குதிரை", "கு தி ரை"),
    }
    for name, (words, options, _, _) in games.items():
        small_tree(words, tiles=options, out=name)
    page = phone.open(page_for(*(f"./{name}" for name in games)))
    for name, (words, _, typed, tiles) in games.items():
        word, won = words.split()[0], "G" * len(tiles.split())
        choose_tree(phone, name)
        page.locator("#restart").dispatch_event("click")
        assert phone.hint() in words.split()
        assert word.upper() in page.locator("#answers").inner_text()
        phone.type(1, typed)
        assert phone.row(1).locator(".tile").all_inner_texts() == tiles.split()
        phone.note(1).get_by_role("button", name="All green").tap()
        assert (phone.status.startswith("Solved in 1."), phone.hint()) == (True, word)
        assert phone.address.endswith(f"{quote(word)}:{won}")
    phone.go(f"tree=ko/{quote('사람')}:BGBBB")
    assert phone.hint() == "학교"
    phone.type(2, "학")
    page.reload()
    assert phone.words() == ["ㅅㅏㄹㅏㅁ", "ㅎㅏㄱ"]
