"""Parts of a set: the groups that one guess makes, read from the pattern table, and its families."""

from treebuilder.kernels.goals import weight_of
from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.lanes import LANES
from treebuilder.kernels.state import Array
from treebuilder.kernels.workspace import WORK, Pool, Search, Table

SPLIT_WORK, SPLIT_WORK_EACH = 400, 30  # what trying a guess costs, and more for each candidate


@inlined
def column_cells(table: Table, column: int) -> Array:
    """[table.row_start[candidate]] -> the pattern that the column's guess shows for that candidate."""
    return table.cells[column // LANES * table.panel_size + column % LANES :]


@inlined
def read_patterns(search: Search, pool: Pool, candidates: Array, guess: int) -> Array:
    """In a loop of its own, so that its cache misses overlap."""
    cells, row_start = column_cells(pool.table, pool.table.column_of[guess]), pool.table.row_start
    patterns = search.scratch.patterns
    for row in range(len(candidates)):
        patterns[row] = cells[row_start[candidates[row]]]
    return patterns


@helper
def sort_into_groups(
    search: Search, pool: Pool, candidates: Array, guess: int, members: Array
) -> Array:
    """Copy the candidates to `members`, group by group and each in order. Returns where each ends."""
    patterns, count, start = read_patterns(search, pool, candidates, guess), 0, 0
    places, shown = search.scratch.pattern_sizes, search.scratch.shown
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


@helper
def keep_largest_group(search: Search, pool: Pool, words: Array, guess: int) -> Array:
    """Move the largest group that a guess makes to the front of the words, and return it."""
    patterns = read_patterns(search, pool, words, guess)[: len(words)]
    sizes = search.scratch.pattern_sizes
    largest = commonest = count = 0
    for pattern in patterns:
        sizes[pattern] += 1
        if sizes[pattern] > largest:
            largest, commonest = sizes[pattern], pattern
    for row, pattern in enumerate(patterns):
        words[count], sizes[pattern] = words[row], 0
        count += pattern == commonest
    return words[:count]


@helper
def members_in(search: Search, candidates: Array, family: int, members: Array) -> Array:
    """The candidates that belong to a family, copied to `members`."""
    families, count = search.lexicon.families, 0
    place = family % families.shape[1]  # a family's number tells where its words differ
    for candidate in candidates:
        members[count] = candidate
        count += families[candidate, place] == family
    return members[:count]


@inlined
def measure_guess(
    search: Search, pool: Pool, candidates: Array, weights: Array, guess: int, limit: int
) -> tuple[int, int]:
    """The weight of the candidates that are not the first of their group, and the largest group.

    It stops as soon as that weight reaches the limit.
    """
    cells, row_start = column_cells(pool.table, pool.table.column_of[guess]), pool.table.row_start
    patterns, sizes = search.scratch.patterns, search.scratch.pattern_sizes
    clash = largest = seen = 0
    for candidate in candidates:
        pattern = patterns[seen] = cells[row_start[candidate]]
        size = sizes[pattern] + 1
        sizes[pattern] = size
        clash += weight_of(weights, candidate) * (size > 1)
        largest, seen = max(largest, size), seen + 1
        if clash >= limit:
            break
    for row in range(seen):
        sizes[patterns[row]] = 0
    return clash, largest
