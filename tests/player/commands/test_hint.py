"""`hint` and `solve`, on the tree and off it."""

import json

import pytest

from player import Walk, load_tree
from player.game.rules import fitting
from tests.player.trees import small_tree
from tests.support import ORIGINAL, hint, player


def test_hint_and_solve():
    assert hint("--tree", "optimal") == {
        "guess": "salet",
        "remaining": 2315,
        "solved": False,
        "turn": 1,
        "guaranteed": True,
        "risk": 0,
        "why": "Whatever its colours, SALET leaves at most 221 of the 2,315 words.",
    }
    assert hint()["remaining"] == 14855
    game = json.loads(player("solve", "--json", "WHIFF").stdout)
    turns = [
        f"{guess}:{pattern}"
        for guess, pattern in zip(game["guesses"], game["patterns"], strict=True)
    ]
    assert hint(*turns[:-1])["guess"] == game["answer"] == "whiff"
    assert hint(*turns)["solved"]


@pytest.mark.parametrize(
    "rows",
    [
        ["crane", "BBYBG", "gulps", "BBYBB"],
        ["crane BBYBG", "gulps:BBYBB"],
        ["CRANE", "__y_g", "gulps", "0 0 1 0 0"],
        ["crane:BBYBG", "gulps", "..Y.."],
    ],
)
def test_a_row_may_be_written_as_the_assistant_takes_it(rows):
    usual = ["crane:BBYBG", "gulps:BBYBB"]
    for command in ("hint", "review", "words"):
        assert player(command, *rows).stdout == player(command, *usual).stdout
    assert Walk.from_rows(rows).turns == Walk.from_rows("crane BBYBG gulps ⬛⬛🟨⬛⬛").turns


def test_a_word_is_not_taken_for_colours_nor_a_slip_in_colours_for_a_word():
    assert "You won in 2" in player("review", "crane", "buggy").stdout
    assert "'Q' in 'BBYBQ' is not a colour" in player("hint", "crane", "BBYBQ", status=2).stderr
    assert "GUESS:PATTERN" in player("hint", "crane", "moist", status=2).stderr


def test_rows_of_several_boards_may_be_written_as_the_assistant_takes_them():
    usual = hint("--boards", 3, "crane:BBBBB,BYBBG,?", "buggy:BBBBB,BBBBB,?")
    for rows in (
        "crane BBBBB BYBBG ? buggy BBBBB BBBBB ?",
        "crane BBBBB,BYBBG,? buggy:BBBBB, BBBBB ?",
    ):
        assert hint("--boards", 3, *rows.split()) == usual


def test_an_answer_off_the_list_widens_to_every_word():
    result = player("hint", "--tree", "optimal", "salet:BBBYB", "drone:BBGBY", "epoch:GBGBB")
    assert result.stdout == "emoji\n"
    assert "every allowed word" in result.stderr
    assert (
        json.loads(player("solve", "--json", "--tree", "optimal-hard", "kefir").stdout)["guesses"][
            -1
        ]
        == "kefir"
    )


def test_a_game_too_late_to_win_still_gets_a_hint():
    turns = [f"{guess}:BGGGG" for guess in ("batch", "catch", "hatch", "watch", "ratch", "natch")]
    assert hint("--tree", "optimal", *turns)["remaining"] == 3
    assert hint("--hard", *turns)["guess"].endswith("atch")


def test_the_last_guess_is_one_that_can_win():
    rows = ["fuzzy:BBBBB", "mamma:BGBBB", "queue:BBBBB", "vivid:BBBBB", "cocco:BBBGB"]
    result = player("hint", "--tree", "optimal", *rows)
    assert result.stdout.strip() in player("words", "--words", "original", *rows).stdout.split()
    assert "a win within 6 is not guaranteed" in result.stderr
    assert "all 6 guesses have been used" in player("hint", *rows, "batch:BGGGG").stderr


def test_lookup_only_stops_at_the_edge_of_the_tree():
    assert "left the tree" in player("hint", "--lookup-only", "bacon:YBBGB", status=1).stderr


def test_impossible_colours_name_the_row_and_the_tile():
    message = player("hint", "rigor:YGGGG", status=1).stderr
    assert "row 1, rigor:YGGGG: no word can give" in message
    assert "row 1, tile 1 (r) as grey" in message
    assert "row 2" in player("hint", "crane:GGGGB", "moist:GBBBB", status=1).stderr


def test_a_tree_that_starts_in_mid_game():
    guess = load_tree(small_tree(ORIGINAL.answers, turns=[("crane", "BBBBB")])).opener
    assert hint("--tree", "tree.json") == hint("--tree", "tree.json", "crane:BBBBB")
    assert player("solve", "--tree", "tree.json", "moist").stdout.split()[3:5] == ["crane", guess]


def test_a_word_that_the_list_lacks_can_be_played_anyway():
    assert "--anyway plays it" in player("hint", "qwert:BBYYB", status=2).stderr
    assert hint("--anyway", "qwert:BBYYB")["remaining"] == len(
        fitting(load_tree().lists.answers, [("qwert", "BBYYB")])
    )
    assert hint("--anyway", "qwert:BBYYB", "rivex:GGGGG")["solved"]
    player("hint", "--anyway", "qwert:BBYYB", "qwerx:GGGGG", status=1)
    player("hint", "--anyway", "--hard", "crane:GBBBB", "qwert:BBBBB", status=2)
    reviewed = player("review", "--anyway", "qwert", "rivex").stdout
    assert "You won in 2." in reviewed
    assert "Found, though it is not on the list" in reviewed.split("2. rivex: ")[1]
    shown = player(input="anyway\nqwert BBYYB\n/anyway\nrivex\nanyway\nGGGGG\n").stdout
    assert shown.count("Not taken") == 3
    assert "Solved in 2" in shown
