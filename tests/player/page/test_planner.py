"""The page's planner, in a real browser, gives the very advice of the terminal's."""

import importlib
import random
import re
from pathlib import Path

import pytest

from benchmarks.page import ask
from player import Walk, feedback, load_tree
from player.game.figures import percent
from player.game.rules import why_illegal
from tests.browser import page_for, solved
from tests.player.expected_hints import CASES, expected
from tests.player.trees import skewed_tree, small_tree, weighted_real_tree
from tests.support import ROOT, player, some_words, write_words


def walk_through(tree, rows, avoid=()):
    walk = Walk(tree, lookup_only=False, avoid=avoid)
    for row in rows.split():
        walk.play(*row.split(":")[::-1])
    return walk


def assert_same_advice(page, walk, top, **choice):
    theirs = ask(page, "options", walk.turns, top, **choice)
    figures = [(one["guess"], one["expected"], one["risk"], one["canWin"]) for one in theirs]
    assert figures == list(map(tuple, walk.options(top))), walk.turns
    assert set(theirs[0]["atRisk"] or ()) == set(walk.at_risk() or ())


@pytest.mark.parametrize("name", ["advisor", "choice", "nudges", "planner", "ranking", "scores"])
def test_both_have_the_same_constants(name):
    """A difference here would change only some hints, which the positions below might miss."""
    script = (ROOT / f"player/page/advice/{name}.js").read_text("utf-8")
    numbers = dict(re.findall(r"const ([A-Z_]+) = ([\d_]+);", script))
    numbers.pop("NUDGE_LEVELS", None)
    twin = importlib.import_module(f"player.advice.{name}")
    assert numbers
    assert {key: int(value) for key, value in numbers.items()} == {
        key: getattr(twin, key) for key in numbers
    }


def test_the_expected_hints_in_the_expected_steps(phone, daily):
    page = phone.open(f"{daily}#crane:GGGGG")
    for case in CASES:
        edition, _, hard = case["tree"].partition("-")
        turns = [row.split(":") for row in case["rows"].split()]
        hint, *_ = options = ask(
            page, "options", turns, case["top"], edition=edition, hard=bool(hard)
        )
        assert expected(case) == {
            "options": [
                [one["guess"], one["expected"], one["risk"], one["canWin"]] for one in options
            ],
            "at_risk": sorted(hint["atRisk"] or ()),
            "steps": hint.get("steps", 0),
        }, case["rows"]


def test_the_same_regard_for_a_promise(phone):
    page = phone.open(page_for(skewed_tree()))
    for rows in ("abd:BBB", "aaf:BBG"):
        assert_same_advice(page, walk_through(load_tree("skewed.json"), rows), 3, edition="skewed")


def test_the_same_advice_from_a_tree_that_weighs_only_its_answers(phone):
    weighted_real_tree().save("mine.json")
    page, tree = phone.open(page_for("mine.json")), load_tree("mine.json")
    assert phone.follow_hints("cigar") == solved("cigar", "--tree", "mine.json")
    for rows in ("salet:BYBBB", "crane:BYBBG", "tares:BBBGG"):  # on the tree, off it, off its list
        assert_same_advice(page, walk_through(tree, rows), 3, edition="mine")


def test_the_same_nudges(phone, daily):
    page = phone.open(daily)
    page.get_by_role("switch", name="No spoilers").check()
    for rows in (
        "",
        "crane:YBYBB batch:BGGGG",
        "least:YYYYY",
        "quilt:GGGGB",
        "later:BBBBB spiny:BBBGG bunny:BGGGG",
        "crane:BBYBG fuzzy:BBGBB",
    ):
        phone.go(rows.replace(" ", "/") or "/")
        for _ in range(3):
            page.locator("#suggestion").dispatch_event("click", {"detail": 0})
            page.locator("#lead").tap()
        assert walk_through(load_tree("everyday"), rows).nudge(3) in phone.status


def test_the_same_advice_on_random_games_of_every_kind(phone):
    """Each mode, each width of pattern, a tight limit, and answers that are not on the list."""
    kinds = {
        "normal": (3, "abcdefghi", 6),
        "hard": (6, "abç𝔡", 5),
        "strict": (11, "ab", 6),
    }
    for mode, (length, alphabet, limit) in kinds.items():
        words = some_words(300, length, alphabet)
        small_tree(words[::2], words, f"{mode}.json", mode=mode, max_depth=limit)
    page = phone.open(page_for(*(f"{mode}.json" for mode in kinds)))
    chance = random.Random(0)
    for mode in kinds:
        tree = load_tree(f"{mode}.json")
        for answer in chance.sample(tree.lists.guesses, 5):
            walk = Walk(tree, lookup_only=False)
            while not walk.solved and len(walk.turns) <= tree.attempts:
                assert_same_advice(page, walk, 3, edition=mode)
                legal = [w for w in tree.lists.guesses if not why_illegal(w, walk.turns, mode)]
                guess = chance.choice(legal)
                walk.play(feedback(guess, answer), guess)


def test_the_same_advice_with_words_to_avoid(phone):
    tree = load_tree("optimal")
    avoid = [walk_through(tree, rows).guess for rows in ("salet:BGBBB", "crane:BYBBG")]
    player("web", "--tree", "optimal", "--avoid", write_words("avoid.txt", avoid))
    page = phone.open(Path("wordle.html").absolute().as_uri() + "#salet:BGBBB")
    assert phone.hint() not in avoid
    for rows in ("", "salet:BGBBB", "salet:GGBBB", "crane:BYBBG"):
        assert_same_advice(page, walk_through(tree, rows, avoid), 1, edition="optimal")


def test_words_to_avoid_in_hard_mode(phone):
    """The rescue of protected words sees only avoided ones here."""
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
    assert f"not guaranteed: {percent(walk.risk)} risk" in phone.status
    assert walk.at_risk()[0].upper() in phone.status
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

    phone.go("qajaq:BBBBB")
    phone.hint()
    assert "not yet worked out" in phone.status


def test_nudges_come_before_the_word(phone, daily):
    walk = walk_through(load_tree("everyday"), "crane:BYBBG")
    page = phone.open(f"{daily}#crane:BYBBG")
    page.get_by_role("switch", name="No spoilers").check()
    page.reload()
    assert phone.hint() == walk.guess
    for level in (1, 2, 3):
        phone.button(f"Nudge {level} of 3").tap()
        assert walk.nudge(level) in phone.status
        shown = page.locator("main").inner_text()
        assert not any(word.upper() in shown for word in (walk.guess, walk.candidates()[0]))
        page.locator("#lead").tap()
    phone.button("Show the word").tap()
    assert phone.button(f"Play {walk.guess}").is_visible()


def test_a_promise_holds_by_touch_and_the_review_is_the_terminals(phone, daily):
    page = phone.open(f"{daily}#crane:BYBBG/fuzzy:BBBBB")
    phone.hint()
    assert "Win guaranteed" in phone.status
    assert len(phone.follow_hints("shire")) <= 6
    page.locator("#review li").first.wait_for()
    game = walk_through(load_tree("everyday"), phone.address.replace("/", " ")).recap()
    shown = " ".join(page.locator("#review-body p").all_inner_texts())
    sentences = [*game["headline"], *(turn["verdict"] for turn in game["turns"])]
    assert shown.lower() == " ".join(sentences).lower()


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
