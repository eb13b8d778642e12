"""Games in other languages: what a tile is, and which letters count as the same."""

import json
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from player import Boards, Game, InputError, TreeError, Walk, load_tree
from player.game.tiles import make_tiling
from player.words.lists import make_lists
from tests.support import ROOT, builder, built, hint, player, write_words
from treebuilder import build_tree

PORTUGUESE = "barão órgão carro pedra irmão"
GAMES = {
    "portuguese": (PORTUGUESE, ["--fold-accents"], 5),
    "hebrew": ("מוגדר לבנים שולחן חברים", ["--same", "םמ"], 5),
    "korean": ("사람 바람 하늘 학교 친구", ["--tiles", "jamo"], 5),
    "tamil": ("மரம் கடல் முயல் குதிரை", ["--tiles", "graphemes"], 3),
    "dutch": ("blijft krijgt tafel ijzers", ["--digraph", "ij"], 5),
}


def words(text, *arguments, **options):
    return player("words", "--answers", write_words("list", text), *arguments, **options)


def tree_of(language, strategy="entropy", *more):
    text, options, _ = GAMES[language]
    return built("--strategy", strategy, "--answers", write_words("list", text), *options, *more)


def test_accents_count_unless_they_are_folded():
    folded = words(PORTUGUESE, "--fold-accents", "pedra:BBBYY").stdout.split()
    assert sorted(folded) == ["barão", "irmão", "órgão"]
    plain = words(PORTUGUESE, "pedra:BBBYY")
    assert (plain.stdout, "--fold-accents" in plain.stderr) == ("barão\n", True)
    spanish = ["año ano aún", "--fold-accents", "--keep", "Ñ"]
    assert words(*spanish, "_n_").stdout.split() == ["ano"]
    assert words(*spanish, "_u_").stdout.split() == ["aún"]


def test_letters_that_count_as_one():
    text, options, _ = GAMES["hebrew"]
    assert words(text, *options, "לבנים:BBBBY").stdout == "מוגדר\n"
    assert "With --same" in words(text, "לבנים:BBBBY", status=1).stderr
    ligature = words("blĳft tafel krijgt", "--digraph", "ij", "--same", "ij=ĳ", "__ij__")
    assert ligature.stdout.split() == ["blĳft", "krijgt"]


@pytest.mark.parametrize("language", ["korean", "tamil", "dutch"])
def test_an_uneven_list_names_the_option_that_it_needs(language):
    text, options, length = GAMES[language]
    assert f"{' '.join(options)}, they have {length}" in words(text, status=2).stderr
    assert sorted(words(text, *options, "_" * length).stdout.split()) == sorted(text.split())


@pytest.mark.parametrize("language", GAMES)
def test_the_tree_carries_its_tiles(language):
    text, _, length = GAMES[language]
    document = tree_of(language)
    assert (document["version"], document["length"]) == (2, length)
    assert document["lists"]["answers"]["words"] == sorted(text.split())
    tree = load_tree("tree.json")
    tree.save("again.json")
    assert Path("again.json").read_bytes() == Path("tree.json").read_bytes()
    for answer in text.split():
        for opener in text.split():
            game, walk = Game(answer, tree=tree), Walk(tree, lookup_only=False)
            typed = unicodedata.normalize("NFD", opener.upper())
            walk.play(game.guess(typed), typed)
            while not game.over:
                assert {*walk.candidates(), *(each.guess for each in walk.options())} <= set(
                    text.split()
                )
                walk.play(game.guess(walk.guess))
            assert walk.turns == game.turns
            assert (walk.guess, game.answer, walk.review()[0].guess) == (answer, answer, opener)
    assert Boards(2, tree).guess in text.split()


def test_every_command_shows_words_as_the_list_spells_them():
    tree_of("dutch", "optimal", "--opener", "KRIJGT", "--mode", "hard")
    tree = ["--tree", "tree.json"]
    builder("export", "tree.json", "--format", "selby", "--out", "theirs")
    results = [
        builder("verify", "tree.json"),
        builder("compare", "tree.json", "--answers", "list"),
        builder("openers", "--like", "tree.json", "krijgt", "blijft"),
        builder("review", "--like", "tree.json", "krijgt", "blijft"),
        builder("export", "tree.json", "--format", "dot"),
        builder("import", "theirs", "--like", "tree.json", "--out", "ours.json"),
        builder("certify", "tree.json", "--out", "proof"),
        builder("verify", "tree.json", "--certificate", "proof"),
        player("solve", *tree, "ijzers"),
        player("review", *tree, "krijgt", "blijft"),
        player("hint", *tree, "--top", 3),
        player("hint", *tree, "krijgt:BBGBG", "tafel:BBBBB", status=2),
        player("hint", *tree, "krijgt:GGGGY", status=1),
        player("play", *tree, "--answer", "blijft", input="/nudge\n" * 3 + "krijgt\nblijft\n"),
    ]
    for result in results:
        shown = result.stdout + result.stderr
        assert "ij" in shown, shown
        assert not any(
            unicodedata.east_asian_width(symbol) == "W" for symbol in shown if symbol.isalpha()
        )
    assert " K   R  [IJ]  G  [T]" in results[-1].stdout
    assert load_tree("ours.json").opener == "krijgt"


def test_words_are_accepted_without_their_accents_and_twins_are_one_answer():
    Path("weights").write_text("ORGAO 90\nirmão 5\n", "utf-8")
    options = ["--answers", write_words("list", f"{PORTUGUESE} barao"), "--fold-accents"]
    document = built(
        "--strategy", "daily", "--weights", "weights", *options, "--from", "pédra:BBBYY"
    )
    assert (document["stats"]["answers"], document["root"]["guess"]) == (3, "órgão")
    assert hint("--tree", "tree.json", "orgao:GGGGG")["guess"] == "órgão"


def test_without_the_options_a_tree_stays_version_1():
    document = built("--strategy", "entropy", "--answers", write_words("list", PORTUGUESE))
    assert (document["version"], "tiles" in document) == (1, False)
    assert (
        "did you mean órgão? (--fold-accents"
        in player("solve", "--tree", "tree.json", "orgao", status=2).stderr
    )


def test_version_2_trees_still_open():
    path = ROOT / "tests/fixtures/tree-v2.json"
    builder("verify", path)
    assert player("solve", "--lookup-only", "--tree", path, "IDEEEN").stdout.split()[-1] == "ideeën"


@pytest.mark.parametrize(
    "damage",
    [
        lambda document: document.pop("tiles"),
        lambda document: document["tiles"].update(unit="bytes"),
        lambda document: document["tiles"].update(digraphs=[]),
        lambda document: document["tiles"].update(same=[[]]),
        lambda document: document["root"].update(guess="nonsense"),
        lambda document: document["root"].update(next={"BBBBB": 7}),
        lambda document: document["lists"]["answers"]["words"].pop(),
    ],
)
def test_a_damaged_version_2_tree_is_refused(damage):
    document = json.loads((ROOT / "tests/fixtures/tree-v2.json").read_bytes())
    damage(document)
    Path("tree.json").write_text(json.dumps(document))
    with pytest.raises(TreeError, match="damaged"):
        load_tree("tree.json").lists  # noqa: B018


@pytest.mark.parametrize(
    "options", [{"keep": "ñ"}, {"digraphs": ["i"]}, {"same": ["a"]}, {"same": ["ss=ß"]}]
)
def test_options_that_make_no_sense(options):
    with pytest.raises(InputError):
        make_tiling(**options)


@given(
    st.lists(st.text("aáãijyĳñ각ம்", min_size=1, max_size=6), min_size=1, max_size=20),
    st.sampled_from(["letters", "graphemes", "jamo"]),
    st.booleans(),
)
def test_words_share_symbols_just_where_they_share_tiles(texts, unit, fold_accents):
    tiling = make_tiling(unit, fold_accents, digraphs=["ij"], same=["ij=ĳ", "yñ"])
    alphabet = make_lists(texts, (), tiling).alphabet
    symbol_of = {}
    for text in texts:
        word = alphabet.read(text)
        assert tiling.coloured(alphabet.spelt(word)) == tiling.coloured(text)
        for tile, symbol in zip(tiling.coloured(text), word, strict=True):
            assert symbol_of.setdefault(tile, symbol) == symbol
    assert len(set(symbol_of.values())) == len(symbol_of)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("crnae", "crane"), ("whife", "white"), ("wiff", "whiff"), ("nymphh", "nymph")],
)
def test_a_mistyped_word_gets_a_suggestion(typed, meant):
    with pytest.raises(InputError, match=f"did you mean .*{meant}"):
        Game().guess(typed)


def test_a_capital_sigma_is_final_at_the_end_of_a_template():
    greek = "λόγος νόμος σκύλα"
    assert words(greek, "____Σ").stdout.split() == ["λόγος", "νόμος"]
    words(greek, "--exclude", "Σ", status=1)


def test_the_api_builds_and_colours_by_tiles():
    tree = build_tree(
        "entropy", ["blijft", "Tafel", "geëis"], tiles={"digraphs": "ij", "fold_accents": True}
    )
    assert tree.feedback("geeis", "geëis") == "GGGGG"
    assert tree.feedback("tafel", "blijft") == "YBYBY"
    assert "IJ" in Walk(
        build_tree("entropy", ["ijzer", "ijver", "ijker"], tiles={"digraphs": ["ij"]})
    ).nudge(3)
    with pytest.raises(InputError, match="tiles takes"):
        build_tree("entropy", ["tafel"], tiles={"digraph": ["ij"]})
