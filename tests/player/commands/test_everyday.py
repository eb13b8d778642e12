"""The switch between everyday words and the fewest guesses, and the favourite opener."""

import json
import re
import shutil
from pathlib import Path

import pytest

from player import OffTreeError, Walk, load_tree
from player.words.vocabulary import familiar_words
from tests.support import ROOT, hint, player, write_words

EVERYDAY = load_tree("everyday")


def test_who_gets_which_tree():
    def tree_of(*arguments):
        return json.loads(player("solve", "--json", *arguments, "river").stdout)["tree"]

    def opener_of(*arguments):
        return re.search(r"(?:Guess 1|Hint): (\w+)", player(*arguments, input="?\n").stdout)[1]

    assert (tree_of(), tree_of("--familiar", "--hard")) == ("daily", "everyday-hard")
    assert (hint()["guess"], hint("--hard")["guess"], load_tree().name) == (
        "sared",
        "least",
        "daily",
    )
    assert hint("--familiar")["guess"] == opener_of() == opener_of("play") == EVERYDAY.opener
    assert opener_of("--fewest") == opener_of("play", "--fewest") == "sared"
    assert "Skill 99" in player("review", "--familiar", EVERYDAY.opener).stdout
    player("hint", "--fewest", "--tree", "everyday", status=2)
    player("hint", "--familiar", "--boards", 2, status=2)


def test_another_tree_can_be_held_to_familiar_words():
    guesses = json.loads(
        player("solve", "--json", "--tree", "optimal", "--familiar", "whiff").stdout
    )["guesses"]
    assert familiar_words().issuperset(guesses)
    with pytest.raises(OffTreeError):
        Walk(load_tree("optimal"), familiar=True)
    walk = Walk(EVERYDAY, familiar=True, avoid=["qqqqq"])
    assert (walk.guess, walk.guaranteed) == (EVERYDAY.opener, True)


def test_a_favourite_opener_is_remembered_until_it_is_forgotten():
    assert "did you mean crane" in player("--opener", "crnae", status=2).stderr
    first = player("--opener", "CRANE", input="BYBBY\n").stdout
    assert "Guess 1: crane" in first
    assert "guaranteed" not in first.partition("BYBBY\n")[0]
    assert f"Guess 2: {hint('--familiar', 'crane:BYBBY')['guess']}" in first
    assert "Hint: crane" in player("play", "--hard", input="?\n").stdout
    assert hint()["guess"] == "sared"
    assert "Guess 1: salet" in player("--tree", "optimal", input="").stdout
    player("--tree", "optimal", "--opener", "stare", status=2)

    assert "Guess 1: stare" in player(input="opener stare\n").stdout
    assert "Guess 1: stare" in player("--fewest", input="").stdout
    assert f"Guess 1: {EVERYDAY.opener}" in player("--opener", "none", input="").stdout


def test_a_stored_opener_opens_and_a_damaged_one_is_passed_over():
    Path("data").mkdir()
    shutil.copy(ROOT / "tests/fixtures/favourite-opener-v1.txt", "data/favourite-opener.txt")
    assert "Guess 1: crane" in player(input="").stdout
    write_words("data/favourite-opener.txt", "crane stare")
    result = player(input="")
    assert f"Guess 1: {EVERYDAY.opener}" in result.stdout
    assert "favourite-opener.txt is passed over" in result.stderr
