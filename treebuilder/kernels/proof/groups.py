"""Splitting candidates into groups, each with a bound that costs nothing to find."""

from treebuilder.kernels.machine.jit import helper, inlined, pasted
from treebuilder.kernels.machine.lanes import LANES
from treebuilder.kernels.proof.memo import prefetch_entry, set_key
from treebuilder.kernels.proof.pools import key_after
from treebuilder.kernels.proof.state import FRESH, WORK, Group, Pool, Search
from treebuilder.kernels.state import IMPOSSIBLE, TOTAL, Array

SPLIT_WORK, SPLIT_WORK_EACH = 400, 30  # what trying a guess costs, and more for each candidate


@inlined
def free_bound(size: int, depth: int, most_groups: int) -> int:
    """A lower bound on a group's total, which is exact for one or two words.

    The next guess finds one word at best and the others need two, which makes 2·size − 1. And no
    guess splits a group into more parts than it splits the whole set, so the rule of bounds.py
    applies with the whole set's `most_groups`.

    >>> [free_bound.py_func(size, depth=4, most_groups=10) for size in (1, 2, 10, 30)]
    [1, 3, 19, 79]
    >>> free_bound.py_func(2, depth=1, most_groups=10) == IMPOSSIBLE
    True
    """
    if depth < min(size, 2):
        return IMPOSSIBLE
    return max(2 * size - 1, 3 * size - most_groups - 1)


@helper
def split(
    search: Search, pool: Pool, candidates: Array, depth: int, guess: int, most_groups: int
) -> tuple[int, Array]:
    """A bound on the total after a guess, and its groups of three or more, largest first."""
    members, groups = search.levels.members[depth], search.levels.groups[depth]
    read_patterns(search, pool, candidates, guess)
    total, count, start = len(candidates), 0, 0
    for end in sort_by_pattern(search, candidates, members):
        size = end - start
        bound = free_bound(size, depth - 1, most_groups)
        total += bound if members[start] != guess else 0
        if size > 2:
            group = insert_by_size(groups, count, size)
            group.start, group.bound, group.stage = start, bound, FRESH
            their_pool = key_after(search, pool, guess, members[start])
            set_key(search, group, their_pool, members[start:end], TOTAL, depth - 1)
            prefetch_entry(search, group)
            count += 1
        start = end
    return total, groups[:count]


@pasted
def members_of(search: Search, level: int, group: Group) -> Array:
    return search.levels.members[level, group.start : group.start + group.size]


@pasted
def column_cells(pool: Pool, guess: int) -> Array:
    """[pool.row_start[candidate]] -> the pattern that the guess shows for that candidate."""
    column = pool.column_of[guess]
    return pool.cells[column // LANES * pool.panel_size + column % LANES :]


@inlined
def read_patterns(search: Search, pool: Pool, candidates: Array, guess: int) -> None:
    """Fill scratch.patterns, in a loop of its own so that its cache misses overlap."""
    cells, row_start, patterns = column_cells(pool, guess), pool.row_start, search.scratch.patterns
    for row in range(len(candidates)):
        patterns[row] = cells[row_start[candidates[row]]]


@pasted
def sort_by_pattern(search: Search, candidates: Array, members: Array) -> Array:
    """Copy the candidates to `members` by scratch.patterns, and return where each group ends.

    It is a counting sort, so each group keeps its order.
    """
    scratch, count, start = search.scratch, 0, 0
    patterns, places, shown = scratch.patterns, scratch.pattern_sizes, scratch.shown
    search.signals[WORK] += SPLIT_WORK + SPLIT_WORK_EACH * len(candidates)
    for row in range(len(candidates)):
        pattern = patterns[row]
        size = places[pattern]
        shown[count], places[pattern] = pattern, size + 1
        count += size == 0
    for index in range(count):
        start, places[shown[index]] = start + places[shown[index]], start
    for row in range(len(candidates)):
        pattern = patterns[row]
        place = places[pattern]
        members[place], places[pattern] = candidates[row], place + 1
    for index in range(count):
        pattern = shown[index]
        shown[index], places[pattern] = places[pattern], 0
    return shown[:count]


@inlined
def insert_by_size(groups: Array, count: int, size: int) -> Group:
    """Make room among `count` groups, which are largest first, for one of this size."""
    while count and groups[count - 1].size < size:
        groups[count] = groups[count - 1]
        count -= 1
    groups[count].size = size
    return groups[count]


@inlined
def measure_guess(
    search: Search, pool: Pool, candidates: Array, guess: int, limit: int
) -> tuple[int, int]:
    """A guess's clash (candidates less groups) and largest group. Stops if the clash hits the limit."""
    cells, row_start = column_cells(pool, guess), pool.row_start
    patterns, sizes = search.scratch.patterns, search.scratch.pattern_sizes
    clash = largest = seen = 0
    for candidate in candidates:
        pattern = patterns[seen] = cells[row_start[candidate]]
        size = sizes[pattern] + 1
        sizes[pattern] = size
        clash, largest, seen = clash + (size > 1), max(largest, size), seen + 1
        if clash >= limit:
            break
    for row in range(seen):
        sizes[patterns[row]] = 0
    return clash, largest
