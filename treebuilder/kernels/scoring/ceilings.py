"""A ceiling on the number of groups that each guess can make, from letter counts alone.

A *slot* is one letter of a guess at its place, such as "the first e, in second place". It sorts the
candidates into a few classes, such as green, yellow and grey. If the slots before it made k groups,
a class of s candidates meets at most min(k, s) of them, so there are now at most Σ min(k, s) groups.
One look-up a letter thus rules out most of the pool before any pattern is read.
"""

from typing import Any

import numpy as np

from treebuilder.kernels.machine.jit import helper, inlined, int64
from treebuilder.kernels.machine.lanes import (
    LANES,
    below,
    capped_sum,
    filled,
    lane_sum,
    load,
    maximum,
    minimum,
    store,
)
from treebuilder.kernels.machine.lookup import look_up, set_entry
from treebuilder.kernels.scoring.facts import count_facts
from treebuilder.kernels.state import Array
from treebuilder.kernels.workspace import WORK, Pool, Search

NO_CEILING = 255  # ceilings are bytes; this one stands for any larger number too
OTHER_SLOT = 255  # for the rarest slots of a large alphabet: all its classes have NO_CEILING words
PANEL_WORK = 70


@inlined
def class_sizes(size: int, placed: int, present: int, is_repeat: bool) -> tuple[int, int, int, int]:
    """The most candidates of which both of a slot's facts, one, the other and neither can be true.

    A letter's first copy is present wherever it is in place; for a repeat, any mix may occur.

    >>> class_sizes.py_func(100, placed=10, present=30, is_repeat=False)  # green, none, yellow, grey
    (10, 0, 20, 70)
    """
    if is_repeat:
        return min(placed, present), placed, present, size - max(placed, present)
    return placed, 0, present - placed, size - present


@helper
def set_ceilings(search: Search, pool: Pool, candidates: Array) -> None:
    """Fill counting.ceilings for each panel of the pool that has an open column."""
    true_of, slot_facts = count_facts(search, candidates), search.lexicon.slot_facts
    classes, ceilings = search.counting.classes, search.counting.ceilings
    for slot in range(len(slot_facts)):
        placed, present = int64(true_of[slot_facts[slot, 0]]), int64(true_of[slot_facts[slot, 1]])
        set_entry(
            classes, slot, class_sizes(len(candidates), placed, present, slot_facts[slot, 2] > 0)
        )
    slots, steps, is_open = pool.table.slots, search.lexicon.slots.shape[1], pool.open
    for panel in range(len(is_open)):
        if is_open[panel]:
            groups = filled(np.uint8(1))
            for step in range(panel * steps, (panel + 1) * steps):
                both, placed_only, present_only, neither = look_up(
                    classes, load(slots, step * LANES), pool.table.slot_blocks[step]
                )
                groups = capped_sum(
                    capped_sum(minimum(groups, both), minimum(groups, placed_only)),
                    capped_sum(minimum(groups, present_only), minimum(groups, neither)),
                )
            store(ceilings, panel * LANES, minimum(groups, load(pool.ceilings, panel * LANES)))
    search.signals[WORK] += PANEL_WORK * len(is_open)


@inlined
def above(search: Search, pool: Pool, panel: int, groups: int) -> Any:
    """The mask of a panel's open guesses that might make more than so many groups."""
    threshold = filled(np.uint8(min(groups, NO_CEILING - 1)))
    return pool.open[panel] & below(threshold, load(search.counting.ceilings, panel * LANES))


@inlined
def high_ceiling(search: Search, pool: Pool) -> int:
    """A ceiling that about one panel's worth of guesses exceed: the mean of each lane's highest."""
    highest = filled(np.uint8(1))
    for panel in range(len(pool.open)):
        if pool.open[panel]:
            highest = maximum(highest, load(search.counting.ceilings, panel * LANES))
    return int(lane_sum(highest)) // LANES - 1


@inlined
def last_ceilings(search: Search, pool: Pool) -> Array:
    """The ceilings of the open guesses after a scan by count, which lowers those that it counts."""
    return search.counting.ceilings[: len(pool.open) * LANES]
