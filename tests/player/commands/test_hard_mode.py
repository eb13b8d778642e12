"""--hard goes with any tree, in every command."""

import json
from pathlib import Path

import pytest

from player.game.rules import why_illegal
from player.treefile.catalog import shipped_trees
from tests.support import hint, player

FLAGS = ("--tree", "optimal", "--hard")
TURNS = [("salet", "BGBBB")]


def test_every_command_plans_hard_mode_for_a_normal_tree():
    assert why_illegal(hint("--tree", "optimal", "salet:BGBBB")["guess"], TURNS, "hard")
    guess = hint(*FLAGS, "salet:BGBBB")["guess"]
    assert not why_illegal(guess, TURNS, "hard")
    assert f"salet {guess}" in player("solve", *FLAGS, "march").stdout
    assert f"Guess 2: {guess}" in player("assist", *FLAGS, input="BGBBB\n").stdout
    played = player("play", *FLAGS, "--answer", "march", input="salet\n?\n")
    assert f"Hint: {guess}" in played.stdout
    assert "in hard mode" in player("review", *FLAGS, "salet", "crony", "march", status=2).stderr


def test_the_opener_that_is_kept_still_keeps_to_the_limits():
    Path("avoid.txt").write_text("salet\n")
    assert hint(*FLAGS)["guess"] == "salet"
    assert hint(*FLAGS, "--avoid", "avoid.txt")["guess"] != "salet"
    assert hint(*FLAGS, "--familiar")["guess"] != "salet"


def test_a_tree_whose_first_guess_breaks_hard_mode_is_refused():
    tree = json.loads(shipped_trees()["optimal"].read_bytes())
    start = {"from": [{"guess": "salet", "pattern": "BGBBB"}], "detours": {}}
    Path("t.json").write_text(json.dumps(tree | start | {"root": tree["root"]["next"]["BGBBB"]}))
    assert "letter 2 must be 'a'" in player("hint", "--tree", "t.json", "--hard", status=2).stderr


@pytest.mark.parametrize(
    ("rows", "is_sure"),
    [
        ([], True),
        (["raise:GYBBY"], True),  # off the tree
        (["raise:YBBYG"], False),  # shore cannot be saved
        (["least:BGGYB", "jeans:BGGBG"], False),  # no likely word is left
        (["fuzzy:BBBBB"], False),  # not worked out
    ],
)
def test_the_promise_on_likely_words_is_made_only_where_it_holds(rows, is_sure):
    advice = hint("--hard", *rows)
    assert (advice["guaranteed"], advice["guaranteed_if_likely"]) == (False, is_sure)
    assert ("a sure win on every likely word" in player("hint", "--hard", *rows).stderr) == is_sure
