"""Splitting candidates into groups, each with a bound that costs nothing to find."""

from treebuilder.kernels.goals import (
    a_turn_later,
    may_guess,
    no_weights,
    weight_of,
    weight_of_all,
    weights_for,
)
from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.lanes import LANES
from treebuilder.kernels.proof.memo import prefetch_entry, set_key
from treebuilder.kernels.proof.pools import key_after
from treebuilder.kernels.state import IMPOSSIBLE, NO_GUESS, TOTAL, Array, Goal
from treebuilder.kernels.workspace import FRESH, WORK, Group, Pool, Search

SPLIT_WORK, SPLIT_WORK_EACH = 400, 30  # what trying a guess costs, and more for each candidate
EASY_TRIES = 16  # candidates that are tried before the pool is ranked


@inlined
def free_bound(goal: Goal, size: int, weight: int, heaviest: int, most_groups: int) -> int:
    """A lower bound on a group's cost.

    The next guess finds one word at best and the others need two. And no guess splits a group into
    more parts than it splits the whole set, so the words beyond the set's `most_groups` need three.

    >>> [free_bound.py_func(Goal(TOTAL, 4, 4), n, n, 1, most_groups=10) for n in (1, 2, 10, 30)]
    [1, 3, 19, 79]
    """
    need_three = max(size - most_groups, 0)  # and each weighs at least 1
    if goal.depth < min(size, 2) or (goal.depth == 2 and need_three):
        return IMPOSSIBLE
    if goal.measure == TOTAL:
        return 2 * weight - heaviest + need_three
    if goal.within < 2:
        return weight - heaviest * goal.within
    return need_three if goal.within == 2 else 0


@inlined
def is_settled_at_once(goal: Goal, size: int) -> bool:
    """Whether guessing the words one by one, heaviest first, meets the free bound."""
    return size <= (2 if goal.measure == TOTAL else guesses_at_no_more_loss(goal))


@inlined
def guesses_at_no_more_loss(goal: Goal) -> int:
    """With one guess in time or none, the free bound has already given up all later words."""
    return goal.within if goal.within >= 2 else goal.depth


@helper
def split(
    search: Search,
    pool: Pool,
    level: int,
    candidates: Array,
    goal: Goal,
    guess: int,
    most_groups: int,
) -> tuple[int, Array]:
    """A bound on the cost after a guess, and its groups that are not yet settled, largest first."""
    members, groups = search.levels.members[level], search.levels.groups[level]
    weights, later = weights_for(search, goal), a_turn_later(goal)
    read_patterns(search, pool, candidates, guess)
    cost, count, start = weight_of_all(weights, candidates) if goal.measure == TOTAL else 0, 0, 0
    for end in sort_by_pattern(search, candidates, members):
        size, first = end - start, members[start]
        weight = weight_of_all(weights, members[start:end]) if len(weights) else size
        if first != guess:
            bound = free_bound(later, size, weight, weight_of(weights, first), most_groups)
            cost += bound
            if not is_settled_at_once(later, size):
                group = insert_by_size(groups, count, size)
                group.start, group.weight, group.bound, group.stage = start, weight, bound, FRESH
                group.best_guess = NO_GUESS
                their_pool = key_after(search, pool, guess, first)
                set_key(search, group, their_pool, members[start:end], later)
                prefetch_entry(search, group)
                count += 1
        elif goal.within == 0:  # a win that comes too late, which only a LOSS meets
            cost += weight
        start = end
    return cost, groups[:count]


@inlined
def members_of(search: Search, level: int, group: Group) -> Array:
    return search.levels.members[level, group.start : group.start + group.size]


@inlined
def column_cells(pool: Pool, guess: int) -> Array:
    """[pool.table.row_start[candidate]] -> the pattern that the guess shows for that candidate."""
    column = pool.table.column_of[guess]
    return pool.table.cells[column // LANES * pool.table.panel_size + column % LANES :]


@inlined
def read_patterns(search: Search, pool: Pool, candidates: Array, guess: int) -> None:
    """Fill scratch.patterns, in a loop of its own so that its cache misses overlap."""
    cells, row_start, patterns = (
        column_cells(pool, guess),
        pool.table.row_start,
        search.scratch.patterns,
    )
    for row in range(len(candidates)):
        patterns[row] = cells[row_start[candidates[row]]]


@inlined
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
    search: Search, pool: Pool, candidates: Array, weights: Array, guess: int, limit: int
) -> tuple[int, int]:
    """A guess's clash (see weighing.py) and largest group. Stops if the clash hits the limit."""
    cells, row_start = column_cells(pool, guess), pool.table.row_start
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


@helper
def easy_guess(search: Search, pool: Pool, candidates: Array, goal: Goal) -> int:
    """A candidate whose groups can be guessed word by word at no more than the free LOSS, if seen."""
    guesses, counts = guesses_at_no_more_loss(goal), no_weights(search)
    limit = 1 if guesses == 2 else len(candidates)
    # With one guess in time, it must go to the heaviest.
    for candidate in candidates[: 1 if goal.within == 1 else EASY_TRIES]:
        is_easy = may_guess(search, candidates, candidate) and (
            measure_guess(search, pool, candidates, counts, candidate, limit)[1] < guesses
        )
        if is_easy:
            return int(candidate)
    return NO_GUESS
