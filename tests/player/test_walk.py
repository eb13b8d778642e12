"""Playing a tree from a program."""

import json
import subprocess
import sys

import pytest

from player import (
    Boards,
    Game,
    InputError,
    NoSolutionError,
    OffTreeError,
    Walk,
    feedback,
    load_tree,
)
from tests.support import ORIGINAL


def test_a_lookup_imports_no_numpy_and_the_planner_no_builder():
    script = """
import importlib, pkgutil, sys, player
from player.commands import assist, hint, play, solve
heavy = lambda: sorted({"treebuilder", "numpy", "numba"} & set(sys.modules))
walk = player.Walk(player.load_tree("daily-hard"), lookup_only=False)
walk.play("BBBBB")
walk.guess, walk.risk, walk.at_risk(), walk.chances(), walk.nudge(), walk.worst_case, walk.review()
print(heavy())
for module in pkgutil.walk_packages(player.__path__, "player."):
    importlib.import_module(module.name)
walk.play("BBBBB", "crony")
walk.options()
print(heavy())
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n['numpy']\n"


def test_walking_solves_every_answer_in_the_stated_total():
    walk, total = Walk(load_tree("optimal")), 0
    for answer in ORIGINAL.answers:
        walk.restart()
        while not walk.solved:
            walk.play(feedback(walk.guess, answer))
        assert walk.guess == answer
        total += len(walk.turns)
    assert total == 7920


def test_undo_and_errors_leave_the_walk_as_it_was():
    walk = Walk(load_tree("optimal"))
    walk.play("⬛⬛⬛⬛⬛")
    state = (walk.guess, walk.remaining, walk.turns)
    for arguments, error in [
        (("BBB",), InputError),
        (("BBBBB", "qqqqq"), InputError),
        (("BBBBB", "crony"), OffTreeError),
        (("GGGGY",), NoSolutionError),
    ]:
        with pytest.raises(error):
            walk.play(*arguments)
        assert (walk.guess, walk.remaining, walk.turns) == state
    assert walk.remaining == len(walk.candidates()) == 221
    walk.undo()
    assert (walk.guess, walk.guaranteed, walk.worst_case) == ("salet", True, 5)
    with pytest.raises(InputError):
        walk.undo()


@pytest.mark.parametrize("name", ["optimal", "everyday"])
def test_a_trees_games_add_up_to_its_figures(name):
    tree = load_tree(name)
    rows = json.loads(json.dumps(tree.games()))
    assert [row["answer"] for row in rows] == list(tree.lists.answers)
    assert sum(row["turns"] for row in rows) / len(rows) == tree.mean
    assert sum(row["turns"] * row["chance"] for row in rows) == pytest.approx(tree.expected)
    for row in rows[::100]:
        assert [feedback(guess, row["answer"]) for guess in row["guesses"]] == row["patterns"]


def test_a_repr_is_a_summary_and_a_grid_that_gives_no_answer_away():
    tree, game, boards = load_tree("optimal"), Game("value"), Boards(2)
    assert repr(tree) == (
        "<Tree optimal: normal mode, opens salet, 2,315 answers, 3.4212 guesses expected, 5 at most>"
    )
    walk = Walk.from_rows([("crane", game.guess("crane"))], tree)
    assert repr(walk) == "<Walk on optimal: normal mode, 49 answers left>\n⬛⬛🟨⬛🟩 crane"
    assert repr(game) == "<Game: normal mode, in play after 1 guess>\n⬛⬛🟨⬛🟩 crane"
    boards.play(["GGGGG", "BBYBG"], "crane")
    boards.play(["GGGGG"], "value")
    assert [line.split() for line in repr(boards).splitlines()] == [
        ["<Boards:", "2", "of", "2", "solved>"],
        ["🟩🟩🟩🟩🟩", "⬛⬛🟨⬛🟩", "crane"],
        ["🟩🟩🟩🟩🟩", "value"],
    ]
