"""Weights and familiar words for other games: from the real wordfreq, and from a file of weights."""

import functools
import json
import sys
from pathlib import Path

import jsonschema_rs
import pytest
import wordfreq

from player import Boards, Game, InputError, Walk, load_tree
from player.advice.model import model_for
from player.game.tiles import without_accents
from player.page.data import page_data
from player.treefile.tree import games, tree_bytes
from tests.support import ROOT, builder, built, some_words, write_words
from treebuilder import build_tree, rank_openers
from treebuilder.build import build
from treebuilder.inputs.recipe import recipe_of

FIXTURE = ROOT / "tests/fixtures/frequent-tree-v3.json"
EVERYDAY = [
    *("muito", "pedra", "órgão", "força", "carro", "noite", "terra", "falar", "lugar"),
    *("verde", "canto", "mundo", "tempo", "porta", "festa", "março", "livro", "campo"),
    *("praia", "leite", "gosto", "monte", "ponte", "fonte", "conta"),
]
RARE = ["tâmil", "roías", "criva", "ralem", "lanar", "cimos", "sorna"]
PORTUGUESE = ["--answers", "pt.txt", "--fold-accents", "--jobs", 1]


@pytest.fixture(scope="module", autouse=True)
def lists_read_once():
    """Each build reads wordfreq's list of every language, to check the one that it was given."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(wordfreq, "read_cBpack", functools.cache(wordfreq.read_cBpack))
        yield
    wordfreq.get_frequency_dict.cache_clear()  # a large process is slow to fork
    wordfreq.get_frequency_list.cache_clear()


@pytest.fixture(autouse=True)
def dictionary():
    write_words("pt.txt", [*EVERYDAY, *RARE, "forca"])


def familiar_in(document):
    return set(document["lists"]["frequent"]["words"])


def weight_in(document, word):
    return document["weights"]["words"].get(word, document["weights"]["default"])


def test_the_plain_command_gives_everyday_hints_and_the_commonest_spellings():
    document = built(*PORTUGUESE, "--frequencies", "pt-BR")
    assert document["strategy"] == "daily"
    assert document["options"] == {"opener": [], "familiar": True, "frequencies": "pt"}
    assert familiar_in(document) == set(EVERYDAY)
    muito, orgao, tamil, roias = (weight_in(document, w) for w in ("muito", "órgão", *RARE[:2]))
    assert 130 * roias > muito > orgao > tamil > roias
    jsonschema_rs.validate(json.loads((ROOT / "docs/tree.schema.json").read_text()), document)
    builder("verify", "tree.json")

    tree = load_tree("tree.json")
    assert tree_bytes(build(recipe_of(tree), 1)) == Path("tree.json").read_bytes()
    like = ["--like", "tree.json", "--strategy", "daily", "--familiar", "--jobs", 1]
    assert built(*like, out="like.json") == document


def test_a_program_and_a_manifest_choose_the_same():
    Path("m.toml").write_text('made = "--answers pt.txt --fold-accents --frequencies pt"')
    builder("make", "m.toml", "--jobs", 1)
    tree = build_tree("daily", "pt.txt", frequencies="pt", tiles={"fold_accents": True})
    assert tree_bytes(tree) == Path("made.json").read_bytes()


def test_a_list_without_accents_has_the_frequencies_of_the_accented_words():
    bare = [without_accents(word) for word in [*EVERYDAY, *RARE]]
    assert wordfreq.zipf_frequency("orgao", "pt") < 3.4
    assert "orgao" in build_tree("daily", bare, frequencies="pt").frequent


def test_words_are_looked_up_as_wordfreq_spells_them():
    words = ["größe", "heißt", "nicht", "einen", "geäst"]
    assert set(build_tree("daily", words, frequencies="de").frequent) == set(words[:4])


def test_a_games_own_answers_keep_their_spelling_and_outweigh_its_other_words():
    write_words("answers.txt", "forca tâmil pedra")
    document = built(
        *PORTUGUESE, "--answers", "answers.txt", "--guesses", "pt.txt", "--frequencies", "pt"
    )
    assert document["lists"]["likely"]["words"] == ["forca", "pedra", "tâmil"]
    assert weight_in(document, "tâmil") > weight_in(document, "muito")


def test_an_optimal_tree_takes_the_weights():
    tree = build_tree("optimal", EVERYDAY, guesses=RARE, frequencies="pt")
    assert set(tree.weights) == set(EVERYDAY)
    best = rank_openers(words=EVERYDAY, guesses=RARE, frequencies="pt", top=1)[0]
    assert best["total"] == tree.header.stats.weighted_total


def test_what_a_dictionary_says_never_to_suggest_is_played_last():
    Path("pt.aff").write_text("SET UTF-8\nNOSUGGEST !")
    entries = [f"{word}/!" if word == "monte" else word for word in EVERYDAY]
    Path("pt.dic").write_text("\n".join(["25", *entries]), "utf-8")
    document = built("--answers", "pt.dic", "--frequencies", "pt", "--jobs", 1)
    assert familiar_in(document) == set(EVERYDAY) - {"monte"}
    probes = {guess for game in games(document["root"]) for guess, _ in game[:-1]}
    assert (weight_in(document, "monte"), "monte" in probes) == (1, False)


def test_english_obscenities_are_not_familiar():
    tree = build_tree("daily", ["about", "house", "fucks"], frequencies="en")
    assert tree.frequent == ("about", "house")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--frequencies", "eu"], "no language 'eu': choose from ar "),  # wordfreq would take es
        (["--frequencies", "portuguese"], "no language 'portuguese'"),
        (["--frequencies", ""], "no language ''"),
        (["--frequencies", "fi"], " in pt; check --answers"),
        (["--frequencies", "pt", "--weights", "pt.txt"], "--weights and --frequencies each set"),
        (["--frequencies", "pt", "--history", "pt.txt"], "--frequencies and --history each set"),
        (["--frequencies", "pt", "--strategy", "entropy"], "does not apply to the entropy"),
        ([], "--strategy is required"),
    ],
)
def test_refusals(options, cause):
    assert cause in builder("build", *PORTUGUESE, *options, "--out", "t.json", status=2).stderr
    assert not Path("t.json").exists()


def test_words_of_no_language_are_refused():
    with pytest.raises(InputError, match="has 0 of them as common there; check"):
        build_tree("daily", ["12345", "23456"], frequencies="pt")


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    result = builder("build", *PORTUGUESE, "--frequencies", "pt", "--out", "t.json", status=2)
    assert 'pip install ".[frequencies]"' in result.stderr


WORDS = some_words(200, 4, "abcdefgh")
COUNTS = {word: 1 if place % 3 else 1000 for place, word in enumerate(WORDS)}


def test_the_player_keeps_to_the_heaviest_words_of_a_stored_tree():
    """The fixture is `build_tree("daily", WORDS, familiar=True, weights=COUNTS)`."""
    tree, familiar = load_tree(FIXTURE), set(WORDS[::3])
    assert set(tree.frequent) == familiar
    builder("verify", FIXTURE)
    for answer, opener in zip(WORDS[::15], WORDS[1::15], strict=True):
        rows = [(opener, tree.feedback(opener, answer))]
        assert Walk.from_rows(rows, tree).guess in familiar
    assert Boards(2, tree).guess in familiar
    assert all(Game(seed=seed, tree=tree).answer in familiar for seed in range(9))
    data = page_data([tree], [])
    model = data["trees"][0]["listed"]
    assert set(data["lists"][model["guesses"]].split()[: model["familiar"]]) == familiar


def test_hard_mode_plays_for_the_familiar_words_only_in_a_tree_that_keeps_to_them():
    options = {"weights": COUNTS, "mode": "hard", "max_depth": 4}
    tree = build_tree("daily", WORDS, familiar=True, **options)
    assert recipe_of(tree).played_for == model_for(tree, False).likely == set(WORDS[::3])
    won = [game for game in games(tree.root) if game[-1][0] in tree.frequent]
    assert {guess for game in won for guess, _ in game} == set(tree.frequent)
    assert not recipe_of(build_tree("daily", WORDS, **options)).played_for


@pytest.mark.parametrize(
    ("weights", "familiar"),
    [
        (COUNTS, WORDS[::3]),
        (dict.fromkeys(WORDS, 5), WORDS),
        ({word: 0.5**place for place, word in enumerate(WORDS)}, WORDS[:21]),
    ],
)
def test_the_heaviest_words_of_a_weights_file_are_familiar(weights, familiar):
    Path("w.json").write_text(json.dumps(weights))
    options = ["--answers", write_words("w.txt", WORDS), "--weights", "w.json", "--jobs", 1]
    assert familiar_in(built("--strategy", "daily", "--familiar", *options)) == set(familiar)


def test_a_damaged_list_of_familiar_words_is_noticed():
    document = json.loads(FIXTURE.read_bytes())
    document["lists"]["frequent"]["words"].pop()
    Path("t.json").write_text(json.dumps(document))
    assert "damaged tree" in builder("verify", "t.json", status=2).stderr
