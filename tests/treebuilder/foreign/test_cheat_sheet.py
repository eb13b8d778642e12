"""`export --format cheat-sheet`: what the page says, and that it prints as one page."""

import html
import itertools
import json
import re
from collections import Counter
from pathlib import Path

import pytest

from player import Walk, feedback, load_tree
from player.game.figures import percent
from player.game.rules import why_illegal
from tests.browser import launched_browser
from tests.support import ORIGINAL, ROOT, builder, built, some_words, write_words

SHIPPED = sorted(path.stem for path in ROOT.glob("trees/*.json"))
FEW = ORIGINAL.answers[::20]
MARKUP = ["<b>&a", "<i>&b", "&ampx", "</td>", "<!--a", "a'b=c"]
HEBREW = "מוגדר לבנים שולחן חברים"
# The cells that are too narrow for their text, and whatever lies outside the body or its own box.
OVERFLOWING = """[...document.querySelectorAll("body, header, #opening, main, td, th")]
    .filter(box => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1)
    .map(box => box.outerHTML.slice(0, 200))"""


def export(tree, *options, **settings):
    return builder("export", tree, "--format", "cheat-sheet", *options, **settings)


def tree_of(words, *options, out="tree.json"):
    lists = ["--answers", write_words("list", words), "--max-depth", "none"]
    built("--strategy", "entropy", "--jobs", 1, *lists, *options, out=out)
    return out


def text_of(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def rows_of(sheet):
    """[patterns, guess, chance, words left] for each row."""
    cells = [text_of(cell) for cell in re.findall(r"<td.*?</td>", sheet)]
    return [cells[start : start + 4] for start in range(0, len(cells), 4)]


@pytest.mark.parametrize("name", ["daily", "everyday-hard", "optimal"])
def test_each_row_is_what_the_player_would_say(name):
    tree, result = load_tree(name), export(name)
    weights, shares = tree.weights or dict.fromkeys(tree.lists.answers, 1), Counter()
    for answer, weight in weights.items():
        shares[feedback(tree.opener, answer)] += weight
    expected = []
    for pattern in sorted(shares.keys() - {"GGGGG"}, key=lambda each: (-shares[each], each)):
        walk = Walk(tree, lookup_only=False)
        walk.play(pattern)
        left = "✓ 1" if walk.remaining == 1 else f"{walk.remaining:,}"
        expected.append([pattern, walk.guess, percent(shares[pattern] / shares.total()), left])
    assert (rows_of(result.stdout), result.stderr) == (expected, "")
    for fact in (f"sheet: {name}", f"{tree.mode.capitalize()} mode", f"Open with {tree.opener}"):
        assert fact in text_of(result.stdout)
    assert not re.search(r"<script|src=|href=|url\(|@import", result.stdout)


def test_it_takes_the_detours():
    tree, sheet = load_tree("optimal"), export("optimal").stdout
    plain, clean = (root["next"]["BBGBB"]["guess"] for root in (tree.root, tree.played_root))
    assert plain != clean
    assert ["BBGBB", clean] in [row[:2] for row in rows_of(sheet)]
    assert f"play {clean}," in text_of(export("optimal", "--from", "BBGBB").stdout)


def test_options():
    result = builder("export", "optimal", "--format", "cheatsheet", "--out", "sheet.html")
    assert (result.stdout, result.stderr) == ("", "wrote sheet.html\n")
    assert Path("sheet.html").read_text("utf-8") == export("optimal").stdout
    assert "only to --format dot" in export("optimal", "--depth", 2, status=2).stderr


def test_a_tree_that_starts_in_the_middle():
    sheet = export(tree_of([*FEW, "fuzzy"], "--from", "fuzzy:BBBBB", "--hard")).stdout
    assert "After 1 turn, play" in sheet
    assert 'aria-label="fuzzy BBBBB"' in sheet


def test_a_tree_of_one_word():
    sheet = export(tree_of("cigar")).stdout
    assert "Open with cigar, which is the answer." in text_of(sheet)
    assert rows_of(sheet) == []


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_fixed_openers_share_a_row(mode):
    openers = FEW[10], FEW[50]
    path = tree_of(FEW, "--opener", "+".join(openers), "--mode", mode)
    sheet = export(path).stdout
    rows = {patterns: (guess, left) for patterns, guess, _, left in rows_of(sheet)}
    for answer in set(FEW) - set(openers):
        walk, patterns = Walk(load_tree(path)), []
        while " ".join(patterns) not in rows:
            assert walk.guess == openers[len(patterns)]
            patterns.append(feedback(walk.guess, answer))
            walk.play(patterns[-1])
        guess, left = rows[" ".join(patterns)]
        assert (guess, "✓" in left) == (walk.guess, walk.remaining == 1)
        assert len(patterns) == 2 or why_illegal(openers[1], walk.turns, mode)
    assert "these 2 words" in sheet


def test_the_likeliest_patterns_are_kept_and_the_rest_counted():
    words = some_words(1500, 11)
    result = export(tree_of(words, "--opener", words[0]))
    sizes = Counter(feedback(words[0], answer) for answer in words[1:])
    kept = [sizes.pop(row[0]) for row in rows_of(result.stdout)]
    assert min(kept) >= max(sizes.values())
    note = (
        f"{len(sizes):,} patterns of {len(sizes) + len(kept):,}, "
        f"with a chance of {percent(sizes.total() / len(words))}"
    )
    assert note in result.stdout
    assert note in result.stderr


def test_words_and_names_stay_text():
    sheet = export(tree_of(MARKUP, "--opener", MARKUP[0], out="a&lt.json")).stdout
    assert "sheet: a&lt" in text_of(sheet)
    assert f"Open with {MARKUP[0]}," in text_of(sheet)
    assert {row[1] for row in rows_of(sheet)} < set(MARKUP)
    assert not any(word in sheet for word in MARKUP if word not in ("</td>", "&ampx"))


def test_words_are_spelt_as_listed_and_the_markup_is_not():
    words = "táble blijft stýle krijgt"
    sheet = export(tree_of(words, "--fold-accents", "--digraph", "ij", "--opener", "krijgt")).stdout
    assert {row[1] for row in rows_of(sheet)} <= set(words.split())
    assert all(part in sheet for part in (">ij</span>", ">blijft<", "<table ", "<style>"))


def test_a_damaged_tree():
    document = json.loads((ROOT / "trees/daily.json").read_bytes())
    document["root"]["next"]["BBBBB"] = {"guess": "zzzzz"}
    Path("tree.json").write_text(json.dumps(document))
    assert "damaged tree" in export("tree.json", status=2).stderr


@pytest.fixture(scope="module")
def tab():
    with launched_browser() as browser:
        yield browser.new_page(offline=True)


def printed(tab, tree):
    """The open sheet, once it is known to fit one page of each paper."""
    export(tree, "--out", "sheet.html")
    tab.goto(Path("sheet.html").absolute().as_uri())
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", tab.pdf(format=paper))) == 1
    assert tab.evaluate(OVERFLOWING) == []
    return tab


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_tree_fits_one_page_whole(tab, name):
    printed(tab, name)
    assert tab.locator("tbody tr").count() == len(load_tree(name).root["next"])
    assert tab.evaluate("find('BYBBB')")


def test_every_pattern_of_five_letters_fits(tab):
    words = map("".join, itertools.product("abcdez", repeat=5))
    one_of_each = {feedback("abcde", word): word for word in words}
    printed(tab, tree_of(one_of_each.values(), "--opener", "abcde"))
    assert tab.locator("tbody tr").count() == len(one_of_each) - 1 == 237


LONG = some_words(1500, 11)
ODD_TREES = {
    "one word": ("cigar", []),
    "long words": (LONG, []),
    "a long pair": (LONG, ["--opener", f"{LONG[0]}+{LONG[700]}"]),
    "a pair": (ORIGINAL.answers, ["--opener", "raise+clout", "--hard"]),
    "many turns": ([*FEW, "fuzzy"], ["--from", *["fuzzy:BBBBB"] * 30]),
    "wide letters": (some_words(900, 7, "あいうえおかきく"), []),
    "markup": (MARKUP, []),
}


@pytest.mark.parametrize("kind", ODD_TREES)
def test_any_tree_fits_one_page(tab, kind):
    words, options = ODD_TREES[kind]
    printed(tab, tree_of(words, *options, out=f"{'long name ' * 20}.json"))


def test_many_fixed_openers_fit_across_the_page(tab):
    openers, answers = LONG[:8], LONG[100::20]
    lines = [openers[:count] for count in range(1, 9)] + [[*openers, word] for word in answers]
    builder("import", write_words("paths", map(",".join, lines)), "--out", "tree.json")
    document = json.loads(Path("tree.json").read_bytes())
    document["options"]["opener"] = openers
    Path("tree.json").write_text(json.dumps(document))
    assert "these 8 words" in printed(tab, "tree.json").inner_text("header")


def test_tiles_run_the_way_of_the_script(tab):
    printed(tab, tree_of(HEBREW, "--same", "םמ"))
    for row in (tab.locator("#opening p"), tab.locator("td .pattern").first):
        lefts = [tile.bounding_box()["x"] for tile in row.locator("span").all()]
        assert lefts == sorted(set(lefts), reverse=True)
