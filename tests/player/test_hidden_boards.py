"""Sequence games, which show a board only once those before it are solved."""

import pytest

from player import Boards, InputError, feedback
from tests.support import hint, player

ANSWERS = ["robot", "crane", "whiff", "cigar"]  # the second is the opener


def rows_as_shown(guesses):
    """All that the game shows after these guesses."""
    solved = next((place for place, word in enumerate(ANSWERS) if word not in guesses), 4)
    return [
        (
            guess,
            [
                feedback(guess, word) if place <= solved else "?"
                for place, word in enumerate(ANSWERS)
            ],
        )
        for guess in guesses
    ]


def test_a_hint_needs_only_the_first_board():
    assert hint("--boards", 4, "crane:BBYBG,?,?,?")["remaining"] == [49, 2315, 2315, 2315]
    told = player("hint", "--boards", 4, "crane:BBYBG,?,?,?", "moist:BBBBB").stderr
    assert told.splitlines()[0].endswith(", hidden, hidden, hidden")
    refusal = player("hint", "--boards", 2, "--json", "crane:GGGGG,?", status=2)
    assert "board 2 is no longer hidden" in refusal.stderr


def test_hints_win_a_whole_game():
    guesses = []
    while not set(ANSWERS) <= set(guesses):
        boards = Boards(4)
        for guess, patterns in rows_as_shown(guesses):
            boards.play(patterns, guess)
        guesses.append(boards.guess)
        assert len(guesses) <= boards.attempts


def test_a_hidden_board_learns_nothing():
    boards = Boards(2)
    boards.play(["?", "GGGGG"], "crane")
    assert (boards.turns, boards.remaining) == ((("crane", ("?", "GGGGG")),), [2315, 0])
    with pytest.raises(InputError, match="board 1 is no longer hidden"):
        assert not boards.guess


def test_the_assistant_asks_for_each_board_as_it_is_shown():
    first = [feedback("crane", "robot"), "hidden", "robot GGGGG"]
    second = ["BBBBB", "undo", "GGGGG"]  # won by the first row, so the next board is shown at once
    third = [f"{feedback('crane', 'whiff')} {feedback('robot', 'whiff')}", "whiff GGGGG"]
    typed = "\n".join([*first, *second, *third, ""])
    shown = player("assist", "--boards", 3, input=typed).stdout
    asked = [line.partition(">")[0] for line in shown.splitlines() if "> " in line]
    assert asked[3:7] == [
        "crane on board 2",
        "robot on board 2",
        "crane on board 2",
        "crane on board 3",
    ]
    assert "Not taken" not in shown
    assert shown.endswith("Solved in 3.\n")
