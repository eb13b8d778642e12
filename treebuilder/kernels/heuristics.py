"""Scoring every guess at once, for the heuristic strategies."""

import numpy as np

from treebuilder.kernels.machine.jit import inlined, kernel
from treebuilder.kernels.machine.lanes import LANES, earlier_matches, filled, lane_sum, load, store
from treebuilder.kernels.state import Array

ROW_WISE_SIZE = 100  # up to this many candidates, comparing rows beats tallying columns


@kernel
def measure_groups(
    table: Array,
    panels: Array,
    candidates: Array,
    growth: Array,
    rows: Array,
    sizes: Array,
    costs: Array,
    largest: Array,
) -> None:
    """For each guess in the given panels, the sum of its groups' costs and its largest group.

    A group of s candidates costs sum(growth[:s]). `costs`, `largest` and `sizes` must come zeroed.
    """
    for panel in panels:
        columns = slice(panel * LANES, (panel + 1) * LANES)
        for row, candidate in enumerate(candidates):
            store(rows, row * LANES, load(table[panel, candidate], 0))
        if len(candidates) <= ROW_WISE_SIZE:
            measure_by_pairs(rows, len(candidates), growth, sizes, costs[columns], largest[columns])
        else:
            measure_by_tally(rows, len(candidates), growth, sizes, costs[columns], largest[columns])


@inlined
def measure_by_pairs(
    rows: Array, count: int, growth: Array, sizes: Array, costs: Array, largest: Array
) -> None:
    # Bottom up, replace each row by its place within its group: 0 for the first member.
    for row in range(count - 1, -1, -1):
        store(rows, row * LANES, earlier_matches(rows, row, load(rows, row * LANES)))
    for place in range(count):
        wanted, groups = filled(rows.dtype.type(place)), filled(np.uint8(0))
        for row in range(place, count):
            groups = groups + (load(rows, row * LANES) == wanted)
        store(sizes, 0, groups)  # how many groups have a member at this place
        if not lane_sum(groups):
            break
        for lane in range(LANES):
            costs[lane] += growth[place] * sizes[lane]
        store(largest, 0, load(largest, 0) + (groups != filled(np.uint8(0))))
    store(sizes, 0, filled(np.uint8(0)))


@inlined
def measure_by_tally(
    rows: Array, count: int, growth: Array, sizes: Array, costs: Array, largest: Array
) -> None:
    for lane in range(LANES):
        column, cost, most = rows[lane::LANES], 0.0, 0
        for row in range(count):
            size = sizes[column[row]]
            sizes[column[row]] = size + 1
            cost += growth[size]
            most = max(most, size + 1)
        if len(sizes) < count:
            sizes[:] = 0
        else:
            for row in range(count):
                sizes[column[row]] = 0
        costs[lane], largest[lane] = cost, most


@kernel
def count_sharing_a_place(letters: Array, spellings: Array, counts: Array) -> None:
    """For each guess in letters[place, guess], how many of the spellings would show it a green."""
    for start in range(0, len(counts), LANES):
        sharing = filled(np.uint32(0))
        for spelling in spellings:
            greens = filled(np.uint8(0))
            for place, letter in enumerate(spelling):
                greens = greens + (load(letters[place], start) == filled(letter))
            sharing = sharing + (greens != filled(np.uint8(0)))
        store(counts, start, sharing)


@kernel
def add_every_letter(spellings: Array, values: Array, after_repeat: float, scores: Array) -> None:
    """Add values[place, letter] left to right, scaling the running sum after each repeated letter."""
    for word, spelling in enumerate(spellings):
        score = 0.0
        for place, letter in enumerate(spelling):
            is_repeat = False
            for earlier in range(place):
                is_repeat |= spelling[earlier] == letter
            score = (score + values[place, letter]) * (after_repeat if is_repeat else 1.0)
        scores[word] = score


@kernel
def add_distinct_letters(spellings: Array, values: Array, scores: Array) -> None:
    """Add values[place, letter], counting a letter only at the first place where it has a value."""
    for word, spelling in enumerate(spellings):
        score = 0.0
        for place, letter in enumerate(spelling):
            is_counted = False
            for earlier in range(place):
                is_counted |= spelling[earlier] == letter and values[earlier, letter] != 0
            score += 0.0 if is_counted else values[place, letter]
        scores[word] = score
