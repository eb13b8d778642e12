"""Workers share one pattern table."""

import subprocess
import sys
from pathlib import Path

SCRIPT = """
import multiprocessing
from player.words.lists import make_lists
from treebuilder.inputs.recipe import Recipe
from treebuilder.puzzle.prepare import puzzle_for
from treebuilder.running.workers import local_workers

def first_cell(recipe, _):
    return int(puzzle_for(recipe).table[0, 0, 0])

if __name__ == "__main__":
    multiprocessing.set_start_method("spawn")
    recipe = Recipe("entropy", make_lists(["cigar", "rebut"]))
    table = puzzle_for(recipe).table
    with local_workers(recipe, 2) as workers:
        for table[0, 0, 0] in (77, 78):
            print(*(cell for _, cell in workers.run(first_cell, range(4))))
"""


def test_spawned_workers_see_the_parents_table():
    """Only a table that is shared can show a change made after the workers have started."""
    Path("script.py").write_text(SCRIPT)
    output = subprocess.check_output([sys.executable, "script.py"], text=True)
    assert output.split() == ["77"] * 4 + ["78"] * 4
