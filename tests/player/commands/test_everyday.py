"""The switch between familiar words and the fewest guesses, and the favourite opener and mode."""

import json
import shlex
import shutil
from pathlib import Path

import pytest

from player import OffTreeError, Walk, load_tree
from player.words.vocabulary import familiar_words
from tests.support import ROOT, hint, player, write_words

EVERYDAY = load_tree("everyday")


@pytest.mark.parametrize(
    ("flags", "options", "name"),
    [
        ([], {}, "everyday"),
        (["--familiar"], {"familiar": True}, "everyday"),
        (["--fewest"], {"familiar": False}, "daily"),
        (["--hard"], {"hard": True}, "everyday-hard"),
        (["--hard", "--fewest"], {"hard": True, "familiar": False}, "daily-hard"),
    ],
)
def test_every_command_and_the_api_give_the_same_hints_and_skill(flags, options, name):
    rows = ["crane:BBYBG", "value:GGGGG"]
    walk = Walk.from_rows(rows, **options)
    opener, skill = load_tree(name).opener, f"SKILL {walk.recap()['skill']} "
    assert walk.tree.name == name
    assert hint(*flags)["guess"] == opener
    assert json.loads(player("solve", "--json", *flags, "river").stdout)["tree"] == name
    assert skill in player("review", *flags, *rows).stdout
    played = player("play", "--answer", "value", *flags, input="?\ncrane\nvalue\n").stdout
    assisted = player(*flags, input="\n".join(rows)).stdout
    assert f"Hint: {opener}" in played and skill in played
    assert f"Guess 1: {opener}" in assisted and skill in assisted


def test_the_default_tree_is_not_for_the_fewest_guesses():
    assert load_tree().name == "everyday"
    assert "leave --tree out" in player("hint", "--fewest", "--tree", "everyday", status=2).stderr


def test_the_command_that_replaces_a_saved_game_grades_it_as_the_assistant_did():
    player("review", "--save", "crane")
    result = player("--fewest", "--hard", input="crane BBYBG\nvalue GGGGG\n")
    command = result.stderr.partition("To replace it: wordle-player ")[2]
    replaced = player(*shlex.split(command))
    assert "in place of 1/6" in replaced.stderr
    assert result.stdout.split()[-80:] == replaced.stdout.split()[-80:]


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
    assert f"Guess 2: {hint('crane:BYBBY')['guess']}" in first
    assert "Hint: crane" in player("play", "--hard", input="?\n").stdout
    assert hint()["guess"] == EVERYDAY.opener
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


def test_the_assistants_mode_is_remembered_and_shown_until_it_is_changed():
    def is_hard(*arguments):
        shown = player(*arguments, input="crane:BBYBG\nmoist:BBBBB\n").stdout
        assert ("Hard mode" in shown) == ("in hard mode" in shown) != ("Normal mode" in shown)
        return "Hard mode" in shown

    assert not is_hard()
    player("--hard", "--opener", "crnae", status=2)
    player("play", "--hard")
    assert is_hard("--tree", "optimal", "--hard")
    assert not is_hard()

    assert is_hard("--hard", "--opener", "stare")
    assert is_hard() and is_hard("--fewest")
    for command in ("assist", "play"):
        shown = " ".join(player(command).stdout.split())
        assert "--normal goes back" in shown and "Your opener, stare," in shown
    assert "That cost no turn" in player("play", "--answer", "value", input="crane\nmoist\n").stdout
    assert "Normal mode" in player("play", "--normal").stdout
    assert not is_hard("--tree", "optimal")
    assert is_hard()

    assert not is_hard("--normal")
    assert not is_hard()


def test_a_stored_mode_opens_and_changes_no_script():
    Path("data").mkdir()
    shutil.copy(ROOT / "tests/fixtures/favourite-mode-v1.txt", "data/favourite-mode.txt")
    assert "Hard mode" in player().stdout
    for command in ("hint", "review"):
        player(command, "crane:BBYBG", "moist:BBBBB")
    assert json.loads(player("solve", "--json", "river").stdout)["tree"] == "everyday"
    assert "Guess 1: crane" in player("--boards", 2).stdout


def test_a_mode_that_cannot_be_read_or_stored_stops_no_game():
    Path("data/favourite-mode.txt").mkdir(parents=True)
    result = player()
    assert "Normal mode" in result.stdout and "favourite-mode.txt is passed over" in result.stderr
    assert "not remembered" not in result.stderr
    result = player("--hard")
    assert "Hard mode." in result.stdout and "not remembered" in result.stderr
