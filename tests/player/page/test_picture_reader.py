"""The page's reader of screenshots, alone in a blank tab, on pictures that are drawn here."""

import base64
import struct
from pathlib import Path

import pytest

from benchmarks.pictures import load_reader, verdict
from player import load_tree
from player.page.bundle import bundle
from tests.browser import page_for
from tests.pictures import (
    DESKTOP,
    DRAW,
    PHONE,
    STEP,
    THEMES,
    TILE,
    game_of,
    patch,
    picture,
    tint,
    veil,
)
from tests.player.trees import small_tree

GAME = game_of("crane", "moist", "dumpy", "jumpy")
ALPHABET = game_of("brick", "glent", "jumpy", "vozhd", "waqfs", "taxes")
ROOMY = {"screen": (390, 560), "corner": (30, 90)}  # a row would fit above the grid, and one below
FIXTURES = Path(__file__).parents[2] / "fixtures" / "pictures"


@pytest.fixture(scope="module")
def tab(browser):
    tab = browser.new_page()
    load_reader(tab, load_tree("greedy"))
    return tab


@pytest.fixture(scope="module")
def spare_tab(browser):
    """For games with other words."""
    return browser.new_page()


def read(tab, rows, **options):
    return tab.evaluate(f"async each => read(await ({DRAW})(each))", picture(rows, **options))


def read_bytes(tab, content):
    script = "async text => read(await (await fetch(`data:;base64,${text}`)).blob())"
    return tab.evaluate(script, base64.b64encode(content).decode())


def shown(reading):
    """Each row as text, with a question mark if it has doubts."""
    assert not isinstance(reading, str), reading
    return [f"{row['word']}:{row['pattern']}{'?' * bool(row['doubts'])}" for row in reading]


def doubted(row, kind):
    return [doubt["place"] for doubt in row["doubts"] if doubt["kind"] == kind]


@pytest.mark.parametrize("theme", THEMES)
def test_every_letter_in_every_theme(tab, theme):
    assert shown(read(tab, ALPHABET, theme=theme)) == ALPHABET


@pytest.mark.parametrize(
    "options",
    [
        PHONE | {"scale": 3, "theme": "dark"},
        DESKTOP,
        {"corner": (-3, -3), "screen": (324, 258)},
        {"scale": 0.5, "jpeg": 0.6, "theme": "dark"},
        {"font": "600 SIZE 'Liberation Sans Narrow', 'Arial Narrow', sans-serif"},
        {"selected": "#3367d1", "theme": "dark"},
        {"selected": "#b3d7ff"},
    ],
    ids=["phone", "desktop", "crop", "jpeg", "narrow", "selected", "selected pale"],
)
def test_kinds_of_screenshot(tab, options):
    assert shown(read(tab, GAME, **options)) == GAME


@pytest.mark.parametrize("theme", ["light", "light contrast"])
@pytest.mark.parametrize("row", ["crane:BYBBY", "crane:GBBBG", "moist:BBBBB"])
def test_one_colour_alone_keeps_its_meaning(tab, row, theme):
    assert shown(read(tab, [row], theme=theme)) == [row]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_row_that_is_only_typed_is_left_out(tab, theme):
    assert shown(read(tab, [*GAME[:2], "dumpy:"], theme=theme, **PHONE)) == GAME[:2]


@pytest.mark.parametrize(
    ("banner", "index", "left"),
    [
        (patch("banner", 120, -15, 90, 50, "Splendid"), 0, ":BBBBB?"),
        (patch("banner", 60, -5, 210, 72, "Not in word list"), 0, ":?"),
        (patch("banner", -10, -5, 350, 70, "An advertisement"), 0, ":?"),
        (patch("paper", -5, STEP - 2, 340, STEP), 1, ":?"),
    ],
    ids=["toast", "wide toast", "whole row", "gap"],
)
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_covered_row_is_kept_as_unread(tab, banner, index, left, theme):
    reading = read(tab, GAME, theme=theme, patches=[banner], **PHONE)
    assert shown(reading) == [*GAME[:index], left, *GAME[index + 1 :]]
    assert doubted(reading[index], "letter") == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("name", ["sheet", "dialog", "toast"])
def test_a_covered_phone_is_told_what_to_do(tab, name):
    message = read_bytes(tab, (FIXTURES / f"under-a-{name}.png").read_bytes())
    assert "close the dialog, or wait for the message to go" in message


@pytest.mark.parametrize(
    ("theme", "shade"), [("light", "#fff8"), ("dark", "#0008"), ("light", "#0000")]
)
@pytest.mark.parametrize("top", [STEP - 2, STEP + 30, 2 * STEP + 3, 3 * STEP - 2])
def test_a_sheet_over_the_last_rows_is_refused(tab, top, theme, shade):
    sheet = [veil(shade), patch("paper", -30, top, 390, 500)]
    assert "close the dialog" in read(tab, GAME, theme=theme, patches=sheet, **ROOMY)


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize(
    ("rows", "top"), [(GAME, 4 * STEP - 2), (GAME[:2], 2 * STEP + 45)], ids=["won", "playing"]
)
def test_a_sheet_that_cannot_hide_a_played_row_does_no_harm(tab, rows, top, theme):
    sheet = [veil("#0008"), patch("paper", -30, top, 390, 500)]
    assert (
        shown(read(tab, rows, theme=theme, patches=sheet, **(ROOMY | {"corner": (30, 10)}))) == rows
    )


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize(
    ("rows", "cover"),
    [
        (GAME, [patch("paper", -30, -90, 390, 88 + STEP)]),
        (GAME, [patch("paper", -30, -90, 390, 120 + STEP)]),
        (ALPHABET, [patch("paper", -30, -90, 390, 88 + STEP)]),
        (ALPHABET, [veil("#8888"), patch("paper", -30, -90, 390, 88 + 2 * STEP)]),
        (GAME, [patch("banner", -10, 3 * STEP - 2, 350, STEP, "Splendid")]),
        (GAME[:1], [patch("banner", 90, 5, 150, 48, "Not in word list")]),
        (GAME[:1], [patch("banner", -10, -5, 350, 70, "An advertisement")]),
        (GAME[:1], [patch("paper", -10, -5, 350, 70)]),
        (GAME, [veil("#0008"), patch("paper", 15, 14, 300, 250)]),
        (GAME, [patch("paper", 4 * STEP - 2, -90, 200, 600)]),
    ],
    ids=[
        "first",
        "first and a half",
        "of six, with no shade",
        "of six",
        "last",
        "toast",
        "banner",
        "only",
        "dialog",
        "column",
    ],
)
def test_a_cover_that_may_hide_a_whole_row_is_refused(tab, rows, cover, theme):
    assert "close the dialog" in read(tab, rows, theme=theme, patches=cover, **ROOMY)


def test_empty_tiles_that_are_filled_with_grey_are_no_cover(tab):
    assert shown(read(tab, [GAME[0], *[([""] * 5, "BBBBB")] * 5], **ROOMY)) == GAME[:1]


def test_a_toast_over_an_empty_row_does_no_harm(tab):
    toast = patch("banner", 90, STEP - 2, 150, 48, "Not enough letters")
    assert shown(read(tab, GAME[:1], patches=[toast], **ROOMY)) == GAME[:1]


def test_rows_cut_by_a_crop_are_kept_as_unread(tab):
    reading = read(tab, GAME, corner=(10, -45), screen=(350, 175))
    assert shown(reading) == [":BBBBB?", *GAME[1:3], ":GGGGG?"]


def test_letters_that_are_no_word_are_kept(tab):
    (row,) = read(tab, ["cranf:BYBBB"])
    assert (row["word"], doubted(row, "letter")) == ("cranf", [0, 1, 2, 3, 4])
    assert "crane" in row["others"]
    assert len(row["others"]) <= 3


def test_a_colour_that_no_answer_fits_is_doubted(tab):
    reading = read(tab, ["crane:BBBBB", "moist:YBBGB", "dumpy:BGGGG", "jumpy:GGGGG"])
    assert [doubted(row, "colour") for row in reading] == [[], [3], [], []]
    assert reading[1]["pattern"] == "YBBGB"


def test_a_colour_of_no_theme_is_doubted(tab):
    stain = patch("#f0f6", 0, 0, TILE, TILE)
    assert doubted(read(tab, ["crane:BBBBB"], patches=[stain])[0], "colour") == [0]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(
    "light",
    [
        *map(tint, ["#ffdbba", "#b8d9ff", "#c0ffc0"]),
        *map(veil, ["#ff8c004d", "#0008", "#fff8"]),
    ],
    ids=lambda light: light["colour"],
)
def test_a_tint_or_a_shade_is_undone(tab, light, theme):
    rows = ["stare:GYBBB", "sloth:GBBGB"]
    assert shown(read(tab, rows, theme=theme, patches=[light])) == rows


def test_a_phone_under_a_night_light(tab):
    assert shown(read_bytes(tab, (FIXTURES / "tinted.png").read_bytes())) == ["stare:GBBBB"]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(
    "light", [tint("#ff994d"), veil("#000b"), veil("#fffb")], ids=lambda light: light["colour"]
)
def test_colours_in_a_poor_light_are_doubted(tab, light, theme):
    (row,) = read(tab, ["sharp:GGGGG"], theme=theme, patches=[light])
    assert doubted(row, "colour") == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("colour", ["#ffdbba", "#ffb273", "#ff994d"])
def test_a_tint_with_no_grey_to_check_it_is_doubted(tab, colour):
    """Yellow under a night light can be just what grey is under an orange veil."""
    (row,) = read(tab, ["least:YYYYY"], patches=[tint(colour)])
    assert doubted(row, "colour") == [0, 1, 2, 3, 4]


def test_a_strong_tint_is_undone_by_pale_paper_but_doubted_on_dark(tab):
    rows = ["stare:YYBBB", "moist:BGGGG"]
    assert shown(read(tab, rows, theme="light contrast", patches=[tint("#ffb273")])) == rows
    reading = read(tab, rows, theme="dark contrast", patches=[tint("#ff994d")], jpeg=0.6)
    assert [doubted(row, "colour") for row in reading] == [[0, 1, 2, 3, 4]] * 2


@pytest.mark.parametrize("light", [tint("#ff8500"), veil("#000d")], ids=["no blue", "no letters"])
def test_a_light_that_leaves_too_little_is_refused(tab, light):
    message = read(tab, ["least:YYYYY"], theme="dark contrast", patches=[light])
    assert "too dim or too tinted" in message


def test_the_answer_decides_between_near_words(tab):
    """The fourth letter is given as C and G alike, as in a blurred picture."""
    script = """rows => {
        const costsOf = letters => [...game.letters].map(letter => [letter, letters.includes(letter) ? 0.1 : 0.5]);
        const seen = (letters, colour) =>
            ({colour, isSure: true, costs: new Map(costsOf(letters).sort((one, other) => one[1] - other[1]))});
        return readRows(rows.map(([tiles, pattern]) => tiles.map((tile, place) => seen(tile, pattern[place]))), game);
    }"""
    blurred = ["t", "o", "u", "cg", "h"]
    (alone,) = tab.evaluate(with_words_module(script), [[blurred, "BGGGG"]])
    assert {alone["word"], alone["others"][0]} == {"touch", "tough"}
    assert doubted(alone, "letter") == [3]
    first, _ = tab.evaluate(
        with_words_module(script), [[blurred, "BGGGG"], [list("rough"), "GGGGG"]]
    )
    assert first["word"] == "tough"


def with_words_module(script):
    names = 'const {readRows} = modules["picture/words.js"];'
    return f"rows => {{ {bundle('picture/words.js')} {names} return ({script})(rows); }}"


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        ([], PHONE, "No row has been played"),
        ([], PHONE | {"theme": "dark"}, "No row has been played"),
        (["crane:"], {}, "No row has been played"),
        ([([""] * 5, "BYBBG"), ([""] * 5, "GGGGG")], {}, "colours but no letters"),
        (["planet:BYBBGB"], {"length": 6}, "rows of 6 tiles, but words here have 5"),
        (["word:BYBB"], {"length": 4}, "rows of 4 tiles, but words here have 5"),
        (["%&@*~:BYBBG"], {}, "could be read as this game's letters"),
        ([], PHONE | {"patches": [patch("paper", -5, -5, 340, 405)]}, "No grid"),
    ],
    ids=["empty", "empty dark", "typed", "shared", "longer", "shorter", "symbols", "keyboard"],
)
def test_other_pictures_are_refused(tab, rows, options, message):
    assert message in read(tab, rows, **options)


def test_two_games_in_one_picture_are_refused(tab):
    script = f"""async pictures => {{
        const canvas = new OffscreenCanvas(800, 417);
        for (const [place, each] of pictures.entries()) {{
            canvas.getContext("2d").drawImage(await createImageBitmap(await ({DRAW})(each)), 400 * place, 0);
        }}
        return read(await canvas.convertToBlob());
    }}"""
    assert "more than one grid" in tab.evaluate(script, [picture(GAME), picture(GAME[:2])])
    assert shown(tab.evaluate(script, [picture(GAME), picture(GAME)])) == GAME


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp"])
def test_a_file_that_is_cut_short_is_refused(tab, kind):
    script = f"""async each => {{
        const file = await ({DRAW})(each);
        return [await read(file), await read(file.slice(0, 0.7 * file.size)), await read(file.slice(0, 20))];
    }}"""
    whole, *parts = tab.evaluate(script, picture(GAME, type=f"image/{kind}"))
    assert shown(whole) == GAME
    assert all("damaged" in part for part in parts)


@pytest.mark.parametrize("content", [b"", b"crane:BYBBG, and no picture at all"])
def test_a_file_of_another_kind_is_refused(tab, content):
    assert "not a picture" in read_bytes(tab, content)


def test_a_huge_picture_is_refused_before_it_is_decoded(tab):
    header = b"\x89PNG\r\n\x1a\n" + struct.pack(">I4sII9x", 13, b"IHDR", 30_000, 30_000)
    assert "the most is 40 million pixels" in read_bytes(tab, header)
    assert "the most is 25 MB" in tab.evaluate("read(new Blob([new Uint8Array(25_000_001)]))")


@pytest.mark.parametrize(
    ("words", "options", "tiles", "expected"),
    [
        ("книга школа жизнь ветер шляпа", {}, "ЖИЗНЬ ШЛЯПА ШКОЛА", "жизнь шляпа школа"),
        ("sana sänä säde sade pöly", {}, "SÄNÄ PÖLY SADE", "sänä pöly sade"),
        ("órgão pedra irmãs maçãs", {"fold_accents": True}, "MAÇÃS ÓRGÃO", "macas orgao"),
        ("שלום ספרי תודה", {}, "הדות ירפס", "תודה ספרי"),
        ("planets strange thought", {}, "THOUGHT PLANETS", "thought planets"),
    ],
    ids=["cyrillic", "accents", "folded accents", "right to left", "seven letters"],
)
def test_other_alphabets_and_lengths(spare_tab, words, options, tiles, expected):
    play_with(spare_tab, words, **options)
    rows = game_of(*expected.split())
    order = -1 if "ש" in words else 1
    drawn = [
        (list(faces), row.split(":")[1][::order])
        for faces, row in zip(tiles.split(), rows, strict=True)
    ]
    assert shown(read(spare_tab, drawn, length=len(drawn[0][0]))) == rows


def test_a_digraph_is_one_tile(spare_tab):
    play_with(spare_tab, "blijft schijn kraan blind", digraphs=["ij"])
    (row,) = read(spare_tab, [(["B", "L", "IJ", "F", "T"], "GGGGG")])
    assert not row["doubts"]
    assert spare_tab.evaluate("word => game.tiles.get([...word][2])", row["word"]) == "ij"


def play_with(tab, words, **tiles):
    load_reader(tab, load_tree(small_tree(words, tiles=tiles)))


@pytest.mark.parametrize("rows", [GAME, GAME[:2]], ids=["won", "playing"])
def test_a_screenshot_of_this_page(browser, tab, rows):
    page = browser.new_page(viewport={"width": 390, "height": 664}, device_scale_factor=2)
    page.goto(f"{page_for('greedy')}#{'/'.join(rows)}")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert shown(read_bytes(tab, page.screenshot())) == rows


def test_the_benchmark_counts_a_lost_or_wrong_row_as_silent():
    sure = {"word": "crane", "pattern": "BBBBB", "doubts": []}
    unread = {"word": "", "pattern": "", "doubts": [{"place": 0, "kind": "letter"}]}
    assert verdict([sure], GAME[:1]) == "right and sure"
    assert verdict([sure, unread], GAME[:2]) == "flagged"
    assert verdict([sure], GAME[:2]) == verdict([unread, sure], GAME[:2]) == "silently wrong"
