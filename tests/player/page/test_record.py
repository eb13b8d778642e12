"""After the game, on the page: the terminal's very review, the record, and friends' grids."""

import datetime
import json
import random
import re
from pathlib import Path

from benchmarks.page import ask
from player import Walk, feedback, load_tree, read_shares
from player.page.bundle import bundle
from tests.browser import page_for
from tests.chats import GRID, MESSAGES, ODD_SHARES, STYLES, chat
from tests.player.trees import skewed_tree, tree_with_history
from tests.support import ROOT, player, wait_until

FIXTURE = ROOT / "tests/fixtures/journal-v1.jsonl"
TODAY = str(datetime.date.today())


def alike(value):
    """The page writes words in capitals, names in camel case, and a row as an object."""
    if isinstance(value, dict):
        pairs = {re.sub("_", "", name).lower(): alike(each) for name, each in value.items()}
        return list(pairs.values()) if list(pairs) == ["guess", "pattern"] else pairs
    if isinstance(value, list | tuple):
        return list(map(alike, value))
    return value.lower() if isinstance(value, str) else value


def assert_same_review(page, tree, guesses, answer, given=None, hard=False, edition=None):
    walk = Walk.from_rows([(guess, feedback(guess, answer)) for guess in guesses], tree)
    theirs = ask(page, "recap", walk.turns, given, edition=edition or tree.name, hard=hard)
    assert alike(theirs) == alike(walk.recap(given))


def call(page, module, function, *arguments):
    script = f'args => {{ {bundle(module)} return modules["{module}"].{function}(...args); }}'
    return page.evaluate(script, list(arguments))


def finish(phone, *words):
    for number, word in enumerate(words, 1):
        phone.type(number, word)
    if len(words) > 1:
        phone.tap("This was the answer")
    else:
        phone.colour(1, "GGGGG")
    phone.page.locator("#review li").first.wait_for()


def stored_games(page):
    texts = page.evaluate("Object.entries(localStorage)")
    games = (json.loads(text) for key, text in texts if key.startswith("wordle-trees journal 2"))
    return sorted((game["date"], game["score"]) for game in games)


def opened(page, name):
    page.locator(f"#{name} summary").tap()
    return page.locator(f"#{name}")


def test_the_same_review_on_the_real_lists(phone, daily):
    page = phone.open(f"{daily}#crane:GGGGY")
    lost = ["crane", "bound", "found", "hound", "mound", "pound"]
    assert_same_review(page, load_tree("daily"), ["adieu", "story", "north", "worth"], "worth")
    assert_same_review(page, load_tree("everyday"), lost, "wound", "wound")
    hard = load_tree("everyday-hard")
    assert_same_review(page, hard, lost[:4], "wound", hard=True, edition="everyday")


def test_the_same_review_of_random_games(phone):
    tree, chance = load_tree(skewed_tree()), random.Random(0)
    page = phone.open(page_for("skewed.json"))
    for _ in range(60):
        answer, *guesses = chance.sample(tree.lists.guesses, chance.randint(2, 7))
        guesses += [answer] * chance.randint(0, 1)
        assert_same_review(page, tree, guesses, answer, chance.choice([None, answer]))


def test_the_same_review_after_an_update(phone):
    days = {
        f"2026-03-{day:02}": word
        for day, word in enumerate(load_tree("optimal").lists.answers[:30], 1)
    }
    tree = load_tree(tree_with_history(days | {"2026-02-01": "pudgy", "2026-03-20": "bumpy"}))
    page = phone.open(page_for("dated.json"))
    for answer in ("bumpy", "pudgy"):  # among the latest days, and before them
        assert_same_review(page, tree, ["crane", "moist", "jumpy", answer], answer)


def test_the_same_share_texts_and_figures(phone, light):
    page = phone.open(light)
    patterns = page.evaluate(
        "JSON.parse(document.getElementById('data').textContent).sharePatterns"
    )
    for text in [*map(chat, STYLES), *ODD_SHARES]:
        assert call(page, "record/shares.js", "findShares", text, patterns) == read_shares(text)
    games = [
        game
        for game in map(json.loads, FIXTURE.read_text().splitlines())
        if game.get("game") == "wordle"
    ]
    for part in (games, games[1:]):  # by the month, and by the week
        Path("part.jsonl").write_text(
            "\n".join([FIXTURE.read_text().split()[0], *map(json.dumps, part)])
        )
        ours = player("stats", "--json", "part.jsonl").stdout
        ours = json.loads(re.sub('"(period|opener)":', '"name":', ours)) | {"player": "you"}
        theirs = call(page, "record/figures.js", "journalFigures", part)
        assert theirs.pop("isWeekly") == (part != games)
        assert alike(theirs) == alike(ours)


def test_a_finished_game_is_saved_and_follows_its_corrections(phone, light):
    page = phone.open(light)
    finish(phone, "salet", "courd")
    assert stored_games(page) == [(TODAY, 2)]
    phone.colour(2, "BBBBB")
    phone.type(3, "nymph")
    phone.colour(3, "GGGGG")
    assert stored_games(page) == [(TODAY, 3)]

    phone.tap("New game")
    finish(phone, "crane")
    assert "3/6, salet courd nymph" in page.locator("#kept").inner_text()
    assert stored_games(page) == [(TODAY, 3)]
    page.locator("#day").fill("2026-01-02")
    phone.tap("Save it")
    assert stored_games(page) == [("2026-01-02", 1), (TODAY, 3)]
    page.locator("#day").fill(TODAY)
    phone.tap("Replace that game")
    assert stored_games(page) == [(TODAY, 1)]


def test_another_ending_or_a_switch_changes_no_saved_game(phone, light):
    page = phone.open(light)
    finish(phone, "salet", "courd")
    before = page.evaluate(f"localStorage['wordle-trees journal {TODAY} wordle']")
    page.get_by_role("switch", name="Hard mode").check()
    phone.type(2, "nymph")
    assert "Not in your record yet" in phone.status
    assert page.evaluate(f"localStorage['wordle-trees journal {TODAY} wordle']") == before


def test_a_game_keeps_its_day_past_midnight_and_gets_its_review_after_new(phone, light):
    page = phone.open(light)
    page.evaluate("() => { Date.now = () => new Date('2026-01-02T23:58').getTime(); }")
    phone.type(1, "crane")
    page.evaluate("() => { Date.now = () => new Date('2026-01-03T00:01').getTime(); }")
    phone.type(2, "whiff")
    page.evaluate(
        """() => {
            [...document.querySelectorAll("button")].find(b => b.textContent === "This was the answer").click();
            document.getElementById("restart").onclick(new MouseEvent("click"));
        }"""
    )
    saved = "localStorage['wordle-trees journal 2026-01-02 wordle']"
    wait_until(lambda: '"hints":4' in page.evaluate(saved), 30)
    assert phone.words() == []


def test_a_link_is_not_saved_nor_any_game_once_saving_is_off(phone, light):
    page = phone.open(f"{light}#salet:GGGGG")
    page.get_by_role("switch", name="Hard mode").check()
    page.get_by_role("switch", name="Save my games").uncheck()
    phone.tap("New game")
    page.reload()
    finish(phone, "crane")
    assert stored_games(page) == []


def test_the_record_goes_between_page_and_terminal_whole(phone, light):
    Path("old.jsonl").write_text(FIXTURE.read_text() + '{"date":"2026-1\n', "utf-16")
    page = phone.open(light)
    record = opened(page, "record")
    page.locator("#import").set_input_files("old.jsonl")
    record.get_by_text("Added 6 games").wait_for()
    assert "you took 3.50 and the hints 4.00" in record.inner_text()
    assert "1 damaged line" in record.inner_text()
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    phone.tap("Remove the game of 2026-10-05")
    assert len(stored_games(page)) == 5
    phone.tap("Put back 2026-10-05")
    with page.expect_download() as download:
        phone.tap("Export")
    exported = Path(download.value.path())
    assert sorted(exported.read_text().split()) == sorted(
        Path("old.jsonl").read_text("utf-16").split()
    )
    assert "Added 6 games" in player("journal", "--import", exported).stderr

    phone.tap("Correct the game of 2026-10-03")
    page.reload()
    phone.colour(4, "BGGGG")
    phone.type(5, "bumpy")
    phone.colour(5, "GGGGG")
    assert ("2026-10-03", 5) in stored_games(page)
    assert len(stored_games(page)) == 6


def test_two_tabs_and_full_storage_harm_no_game(phone, light):
    page, other = phone.open(light), phone.context.new_page()
    other.goto(f"{light}#salet:GGGGG")
    page.bring_to_front()  # a tab behind another draws one frame a second
    finish(phone, "crane")
    other.bring_to_front()
    other.locator("#day").fill("2026-01-02")
    other.get_by_role("button", name="Save it").tap()
    assert stored_games(other) == [("2026-01-02", 1), (TODAY, 1)]
    other.close()
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    page.locator("#day").fill("2026-01-03")
    phone.tap("Move it")
    assert "Not saved" in page.locator("#kept").inner_text()
    assert (TODAY, 1) in stored_games(page)


def test_rows_so_far_a_lost_games_answer_and_the_summary(phone, light):
    rows = [f"{letter}ound:BGGGG" for letter in "bfhmpr"]
    page = phone.open(f"{light}#{'/'.join(rows[:2])}")
    phone.tap("Review the rows so far")
    page.get_by_text("After 2 guesses: 6 words left.").wait_for()
    phone.go("/".join(rows))
    page.get_by_label("The answer", exact=True).fill("cigar")
    phone.tap("Add it")
    assert "does not fit" in page.locator("#tell-problem").inner_text()
    page.get_by_label("The answer", exact=True).fill("wound")
    phone.tap("Add it")
    page.get_by_text("You lost: the answer was WOUND.").wait_for()
    page.evaluate(
        "() => { navigator.clipboard.writeText = async text => { window.copiedText = text; }; }"
    )
    phone.tap("Copy a summary")
    ours = player("review", "--summary", "--tree", "optimal", "--answer", "wound", *rows).stdout
    assert page.evaluate("copiedText") == ours.strip()
    phone.tap("Save it")
    page.reload()
    page.get_by_text("You lost: the answer was WOUND.").wait_for()


def test_friends_grids_wait_for_ones_own_game_and_names_stay_text(phone, light):
    name = "<img src=x onerror=alert(1)>"
    page = phone.open(light)
    friends = opened(page, "friends")
    impossible = ("Player Two", "Wordle 1,111 2/6\n🟩🟩🟩🟩🟨\n" + GRID[2])
    page.locator("#chat").press_sequentially("abc")
    page.locator("#chat").fill(chat("iphone", [(name, MESSAGES[0][1]), impossible]))
    assert "wait until your own game is over" in friends.inner_text()
    assert "SLUMP" not in friends.text_content()
    assert friends.locator("bdi").all_inner_texts() == [name]
    assert (
        "Line 6, Player Two’s wordle 1,111, is left out: no word can give row 1"
        in friends.inner_text()
    )
    assert phone.words() == []

    phone.go("plumb:GGGGG")
    assert "3 words: SLUMP, CLUMP, FLUMP" in friends.inner_text()
    assert "No word can give this row for PLUMB" in friends.inner_text()
    phone.tap("These games are mine")
    assert stored_games(page) == [("2024-07-04", 3)]
