"""Other games' squares and rules: templates, words to avoid, and Absurdle."""

import json
from pathlib import Path

import pytest

from player import Game, NoSolutionError, Walk, feedback, load_tree
from player.treefile.tree import games
from tests.player.trees import small_tree
from tests.support import hint, player, write_words

SUTOM = "maison marche menton moulin mouton raison saison"


def test_nerdle_and_sutom_squares():
    sums = write_words("sums.txt", "48-32=16 12+35=47 52-34=18")
    assert player("words", "--answers", sums, "48-32=16:🟪⬛⬛🟩🟪🟩🟪⬛").stdout == "12+35=47\n"
    clues = ["m_____", "maison:🟥🟦🟡🟦🟡🟥"]
    assert player("words", "--answers", write_words("fr", SUTOM), *clues).stdout == "moulin\n"
    small_tree(SUTOM)
    assert hint("--tree", "tree.json", *clues)["guess"] == "moulin"
    assert hint("--tree", "tree.json", "m_____")["remaining"] == 5
    assert "5 words remain" in player("assist", "--tree", "tree.json", "m_____", input="").stdout
    assert "MAISON left only MOULIN" in " ".join(
        player("review", "--tree", "tree.json", *clues, "moulin").stdout.split()
    )
    assert "mixes" in player("hint", "crane:🟥🟩🟩⬛⬛", status=2).stderr


def test_every_hint_keeps_to_the_template():
    walk = Walk(load_tree("daily"), lookup_only=False, template="Q____")
    with pytest.raises(NoSolutionError, match="q____"):
        walk.play("GBBBB", "crane")
    assert walk.guaranteed
    while not walk.solved:
        assert all(option.guess[0] == "q" for option in walk.options())
        walk.play(feedback(walk.guess, "quill"))
    assert len(walk.turns) <= 6
    player("hint", "qqq__", status=1)


def test_absurdle_is_beaten_by_its_known_line():
    game = Game(adversarial=True, attempts=None, tree=load_tree("optimal"))
    for word in ("early", "shunt", "cabin", "dingo"):
        game.guess(word)
    assert game.won


@pytest.mark.parametrize("place", [0, 1, 2])
def test_an_avoided_word_is_played_only_as_the_last_one_left(place):
    line = next(game for game in games(load_tree("optimal").root) if len(game) == 4)
    avoided, answer = line[place][0], line[-1][0]
    Path("avoid.txt").write_text(f"My words\n{avoided.upper()}\n{answer}\nhippopotamus\n")
    options = ["--tree", "optimal", "--avoid", "avoid.txt"]
    game = json.loads(player("solve", "--json", *options, answer).stdout)
    assert avoided not in game["guesses"]
    rows = map(":".join, zip(game["guesses"][:-1], game["patterns"], strict=False))
    left = hint(*options, "--likeliest", 9, *rows)["likeliest"]
    assert {each["answer"] for each in left} <= {answer, avoided}


def test_the_tree_is_kept_where_it_holds_no_avoided_word():
    tree = load_tree("optimal")
    walk = Walk(tree, avoid=["courd"])
    walk.play("BBBYB")
    assert (walk.guess, walk.guaranteed) == ("drone", True)


def test_avoiding_every_word_or_a_boards_opener():
    small_tree(SUTOM)
    write_words("fr", SUTOM)
    for flags in ([], ["--boards", 1]):
        shown = player("solve", *flags, "--tree", "tree.json", "--avoid", "fr", "saison").stdout
        assert shown.endswith(" saison\n")
    assert hint("--boards", 2, "--avoid", write_words("a", "crane"))["guess"] != "crane"
