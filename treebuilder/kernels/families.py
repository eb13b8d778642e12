"""Families: words that differ in one place only, such as bills, dills, fills and so on.

A guess tells a family apart only by the letters it shares with it, so families are what a depth
limit founders on. This is a guide for the beam, and no proof rests on it.
"""

import numpy as np

from treebuilder.kernels.counting import copy_row, earlier_matches
from treebuilder.kernels.machine.jit import helper, inlined, int64
from treebuilder.kernels.machine.lanes import LANES, filled, store
from treebuilder.kernels.machine.queue import ranked, score_and_guess
from treebuilder.kernels.state import Array, Pool, Search

STRAIN_SHIFT = 32  # above any other score
MOST_STRAIN = 255


@inlined
def easy_size(search: Search, depth: int) -> int:
    """The largest family that so many guesses tell apart with ease: two letters of each go to waste."""
    return 1 + (len(search.board.slots) - 2) * (depth - 1)


@helper
def measure_strain(search: Search, pool: Pool, candidates: Array, depth: int) -> bool:
    """Fill scratch.strain[guess]: by how many words the families it leaves are too large.

    Returns False, and fills nothing, if no family is too large for `depth` guesses as it is.
    """
    families, scratch = search.board.families, search.scratch
    sizes, easy, is_strained = scratch.family_sizes, easy_size(search, depth), False
    for candidate in candidates:
        for family in families[candidate]:
            sizes[family] += 1
    for first, candidate in enumerate(candidates):
        for place, family in enumerate(families[candidate]):
            if easy < sizes[family] < 256:
                if not is_strained:
                    scratch.strain[:], is_strained = 0, True
                count = 0
                for other in candidates[first:]:
                    scratch.order[count] = other
                    count += families[other, place] == family
                add_strain(search, pool, scratch.order[:count], easy)
            sizes[family] = 0
    return is_strained


@inlined
def add_strain(search: Search, pool: Pool, family: Array, easy: int) -> None:
    scratch = search.scratch
    for tile in range(len(pool.open)):
        if pool.open[tile]:
            together = filled(np.uint8(1))
            for row in range(len(family)):
                patterns = copy_row(pool, family[row], tile, scratch.tile, row)
                together = together + (
                    earlier_matches(scratch.tile, row, patterns) != filled(np.uint8(0))
                )
            store(scratch.scores, 0, together)
            for lane, guess in enumerate(pool.words[tile * LANES : (tile + 1) * LANES]):
                scratch.strain[guess] += max(int64(scratch.scores[lane]) - easy, 0)


@inlined
def put_strained_last(search: Search, queue: Array) -> None:
    for place, entry in enumerate(queue):
        score, guess = score_and_guess(entry)
        queue[place] = ranked(
            score + (min(search.scratch.strain[guess], MOST_STRAIN) << STRAIN_SHIFT), guess
        )
