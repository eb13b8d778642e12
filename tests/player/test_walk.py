"""Playing a tree from a program."""

import subprocess
import sys

import pytest

from player import InputError, NoSolutionError, OffTreeError, Walk, feedback, load_tree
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
