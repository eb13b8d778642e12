"""Using the proof's ceilings (see proof/ceiling.py) to rule out guesses for weighted candidates."""

from treebuilder.kernels.beam.state import Beam
from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.lanes import LANES, bit_count, lowest_bit
from treebuilder.kernels.proof.ceiling import NO_CEILING, above, set_ceilings
from treebuilder.kernels.proof.state import Pool
from treebuilder.kernels.state import Array

SCREEN_SIZE = 18  # smaller sets are counted sooner than they are screened


@inlined
def screen(beam: Beam, pool: Pool, candidates: Array) -> bool:
    """Set the ceiling of every open column, if that pays. Returns whether it did."""
    if len(candidates) >= SCREEN_SIZE:
        set_ceilings(beam.search, pool, candidates)
    return len(candidates) >= SCREEN_SIZE


@inlined
def too_few_groups(weights: Array, candidates: Array, limit: int) -> int:
    """The most groups that still leave a clash of `limit`, even if the heaviest each lead one."""
    groups, clash = len(candidates), 0
    while groups and clash < limit:
        groups -= 1
        clash += weights[candidates[groups]]
    return min(groups, NO_CEILING - 1)


@helper
def clash_of_all_but(beam: Beam, pool: Pool, goal: int, candidates: Array, exceptions: int) -> int:
    """A clash that the ceilings prove for all guesses of the pool but about so many."""
    low, high = 0, NO_CEILING - 1
    while low < high:
        middle = (low + high) // 2
        count = 0
        for panel in range(len(pool.open)):
            count += bit_count(above(beam.search, pool, panel, middle))
        low, high = (middle + 1, high) if count > exceptions else (low, middle)
    clash = 0
    for candidate in candidates[low:]:
        clash += beam.weights[goal, candidate]
    return clash


@helper
def most_promising(beam: Beam, pool: Pool) -> int:
    """The pool's guess with the highest ceiling."""
    best = highest = 0
    for panel in range(len(pool.open)):
        while highest < NO_CEILING and above(beam.search, pool, panel, highest):
            best = panel * LANES + lowest_bit(above(beam.search, pool, panel, highest))
            highest = beam.search.counting.ceilings[best]
    return int(pool.words[best])
