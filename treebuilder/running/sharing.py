"""One pattern table for all local workers.

Forked workers inherit the parent's. Spawned ones (macOS, Windows, Python 3.14) inherit nothing, so
there the parent keeps its table in shared memory, and hands each worker the block as it starts.
A block is no file that could be left behind by a kill.
"""

import math
import multiprocessing
from typing import Any

from treebuilder.inputs.recipe import Recipe
from treebuilder.running.limits import check_memory

own_blocks: dict[Recipe, Any] = {}  # in the parent: the table of its latest recipe
lent_blocks: dict[Recipe, Any] = {}  # in a worker: the parent's, filled already


def table_memory(recipe: Recipe, shape: tuple[int, ...], dtype: Any) -> tuple[Any, bool]:
    """An array for a recipe's table, and whether it is filled already."""
    import numpy as np  # only work on a puzzle needs it

    if recipe in lent_blocks:
        return np.frombuffer(lent_blocks[recipe], dtype).reshape(shape), True
    own_blocks.clear()
    size = math.prod(shape) * dtype.itemsize
    check_memory(size)
    method = multiprocessing.get_start_method(True) or multiprocessing.get_all_start_methods()[0]
    if method == "fork" or multiprocessing.parent_process():
        return np.empty(shape, dtype), False
    own_blocks[recipe] = multiprocessing.RawArray("B", size)
    return np.frombuffer(own_blocks[recipe], dtype).reshape(shape), False
