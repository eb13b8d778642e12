"""Workers share one pattern table."""

import subprocess
import sys

from tests.support import (
    ROOT,
)
from treebuilder.puzzle.prepare import puzzle_for


def first_cell(recipe, _):
    return int(puzzle_for(recipe).table[0, 0, 0])


def test_spawned_workers_see_the_parents_table():
    """Only a table that is shared can show a change made after the workers have started."""
    script = """
import multiprocessing
from player.words.lists import make_lists
from tests.treebuilder.running.test_sharing import first_cell, puzzle_for
from treebuilder.inputs.recipe import Recipe
from treebuilder.running.workers import local_workers
multiprocessing.set_start_method("spawn")
recipe = Recipe("entropy", make_lists(["cigar", "rebut"]))
table = puzzle_for(recipe).table
with local_workers(recipe, 2) as workers:
    for table[0, 0, 0] in (77, 78):
        print(*(cell for _, cell in workers.run(first_cell, range(4))))
"""
    output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert output.split() == ["77"] * 4 + ["78"] * 4
