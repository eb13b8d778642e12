"""The page's planner, in a real browser, gives the very advice of the terminal's."""

from pathlib import Path

from player import Walk, load_tree
from player.game.figures import percent
from player.game.rules import why_illegal
from tests.browser import page_for, solved
from tests.player.trees import weighted_real_tree
from tests.support import player, write_words


def walk_through(tree, rows, avoid=()):
    walk = Walk(tree, lookup_only=False, avoid=avoid)
    for row in rows.split():
        walk.play(*row.split(":")[::-1])
    return walk


def test_the_same_advice_from_a_tree_that_weighs_only_its_answers(phone):
    weighted_real_tree().save("mine.json")
    phone.open(page_for("mine.json"))
    assert phone.follow_hints("cigar") == solved("cigar", "--tree", "mine.json")


def test_the_same_advice_with_words_to_avoid(phone):
    tree = load_tree("optimal")
    avoid = [walk_through(tree, rows).guess for rows in ("salet:BGBBB", "crane:BYBBG")]
    player("web", "--tree", "optimal", "--avoid", write_words("avoid.txt", avoid))
    phone.open(Path("wordle.html").absolute().as_uri() + "#salet:BGBBB")
    assert phone.hint() not in avoid


def test_words_to_avoid_in_hard_mode(phone):
    """The rescue of real answers sees only avoided ones here."""
    rows, avoid = "crane:BYBBY after:BYBGG lifer:BBYGG", ["fewer", "fever", "foyer"]
    player("web", "--tree", "daily-hard", "--avoid", write_words("avoid.txt", avoid))
    phone.open(Path("wordle.html").absolute().as_uri() + f"#{rows.replace(' ', '/')}")
    assert phone.hint() == walk_through(load_tree("daily-hard"), rows, avoid).guess
    assert phone.hint() not in avoid


def test_a_clones_spare_yellows_are_explained(phone, daily):
    phone.open(f"{daily}#mamma:GGYYY")
    assert "Some clones colour" in phone.note(1).inner_text()
    phone.go("crane:GGGGY")
    assert "clones" not in phone.note(1).inner_text()


def test_the_page_shows_the_risk_the_options_and_the_chances(phone, daily):
    rows = "juste:BBBBB swads:BBYBB"
    walk = walk_through(load_tree("everyday"), rows)
    page = phone.open(f"{daily}#{rows.replace(' ', '/')}")
    assert phone.hint() == walk.guess
    assert 0 < walk.risk < 0.01
    assert f"Very likely a win, on all but {len(walk.at_risk())} unlikely word" in phone.status
    assert not any(word.upper() in phone.status for word in walk.at_risk())
    chances = [f"{word.upper()} {percent(chance)}" for word, chance in walk.chances().items()]
    assert page.locator("#answers li").all_text_contents() == chances[:6]

    field = page.get_by_label("A word to compare")
    field.fill("qqqqq")
    field.press("Enter")
    assert "not in the word list" in page.locator("#try-problem").inner_text()
    field.fill("Fuzzy")
    field.press("Enter")
    page.locator("#options").get_by_role("button", name="FUZZY").wait_for()
    shown = [row.split()[:2] for row in page.locator("#options tbody tr").all_inner_texts()]
    assert shown == [[one.guess.upper(), f"{one.expected:.2f}"] for one in walk.options(5, "fuzzy")]
    phone.button("FUZZY").tap()
    assert phone.words()[-1] == "fuzzy"

    trap = "crane:BBBGB bound:BGGGG found:BGGGG hound:BGGGG mound:BGGGG"
    phone.go(trap.replace(" ", "/"))
    phone.hint()
    risk = percent(walk_through(load_tree("everyday"), trap).risk)
    assert f"the chance of losing is {risk}" in phone.status
    phone.go("qajaq:BBBBB")
    phone.hint()
    assert "too early to promise" in phone.status


def test_nudges_come_before_the_word(phone, daily):
    walk = walk_through(load_tree("everyday"), "crane:BYBBG")
    page = phone.open(f"{daily}#crane:BYBBG")
    phone.switch("No spoilers")
    page.reload()
    assert phone.hint() == walk.guess
    for level in (1, 2, 3):
        phone.button(f"Nudge {level} of 3").tap()
        assert walk.nudge(level) in phone.status
        shown = page.locator("main").inner_text()
        assert not any(word.upper() in shown for word in (walk.guess, walk.candidates()[0]))
        page.locator("h1").tap()
    phone.button("Show the word").tap()
    assert phone.button(f"Play {walk.guess}").is_visible()


def test_a_promise_holds_by_touch_and_the_review_is_the_terminals(phone, daily):
    page = phone.open(f"{daily}#crane:BYBBG/fuzzy:BBBBB")
    phone.hint()
    assert "Win guaranteed" in phone.status
    assert len(phone.follow_hints("shire")) <= 6
    page.locator("#review li").first.wait_for()
    game = walk_through(load_tree("everyday"), phone.address.replace("/", " ")).recap()
    body, sums = page.locator("#review-body"), game["turns"][1]["arithmetic"][0]
    shown = body.inner_text()
    for sentence in (*game["headline"][:-1], *(turn["verdict"] for turn in game["turns"])):
        assert sentence in shown
    assert body.locator(".scores strong").all_inner_texts() == [
        str(game[s]) for s in ("skill", "luck")
    ]
    assert sums not in shown
    body.get_by_role("switch", name="Show the arithmetic").check()
    assert sums in body.inner_text()
    link = body.locator(".lesson").get_by_role("link", name="FUZZY").first
    assert link.get_attribute("href") == "https://en.wiktionary.org/wiki/fuzzy"


def test_the_reason_stands_by_the_hint_and_keeps_a_secret(phone, daily):
    rows = "later:BBYYB twang:YBBBB skips:BBBBB emote:YBBYB"
    page = phone.open(f"{daily}#{rows.replace(' ', '/')}")
    phone.hint()
    why = walk_through(load_tree("everyday"), rows).why
    assert page.locator("#why").inner_text() == why and "DEBUT" in why
    phone.switch("No spoilers")
    for nudges in range(4):
        assert not page.locator("#why").inner_text(), nudges
        phone.click_elsewhere()
        page.locator("#suggestion").tap()
    assert page.locator("#why").inner_text() == why.partition(" DEBUT")[0]


def test_a_late_reply_for_rows_that_are_gone_is_never_shown(phone, daily):
    phone.open(f"{daily}#hard/adieu:BBBBB")
    phone.go("hard/crane:BBBBB")
    phone.go("crane:GGBBG")
    assert phone.hint() == walk_through(load_tree("everyday"), "crane:GGBBG").guess


def test_hard_mode_is_planned_where_there_is_no_hard_tree(phone):
    page = phone.open(page_for("optimal") + "#salet:BGBBB")
    assert why_illegal(phone.hint(), [("salet", "BGBBB")], "hard")
    page.get_by_role("switch", name="Hard mode").check()
    assert not why_illegal(phone.hint(), [("salet", "BGBBB")], "hard")


def test_without_a_worker_the_tree_still_plays(phone, daily):
    page = phone.open(f"{daily}#crane:BYBBB/crane:GGGGG")  # no advice, so no worker yet
    page.evaluate("delete window.Worker")
    phone.go("crane:BYBBG")
    assert "could not run" in phone.status
    phone.go("later:BYBYB")
    assert phone.hint() == walk_through(load_tree("everyday"), "later:BYBYB").guess


def test_hard_mode_promises_the_likely_words_only_where_that_holds(phone, daily):
    for rows in ("least:BBBBB", "raise:GYBBY", "raise:YBBYG", "least:BGGYB/jeans:BGGBG"):
        walk = Walk.from_rows(rows.split("/"), hard=True)
        phone.open(f"{daily}#hard/{rows}")
        assert phone.hint() == walk.guess
        assert ("A sure win on every likely word" in phone.status) == walk.guaranteed_if_likely
