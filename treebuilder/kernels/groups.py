"""Splitting candidates into groups, each with its memo key and its first, free bound."""

import numpy as np

from treebuilder.kernels.counting import read_column
from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.lanes import has_bit
from treebuilder.kernels.pools import is_new_binding
from treebuilder.kernels.state import (
    FALSE,
    FRESH,
    IMPOSSIBLE,
    LOSS,
    NORMAL,
    SETTLED,
    TOTAL,
    WORK,
    Array,
    Board,
    Group,
    Pool,
    Search,
)

Key = tuple[np.uint64, np.uint64]


@inlined
def weight_of(board: Board, candidates: Array) -> int:
    weight = 0
    for candidate in candidates:
        weight += board.weights[candidate]
    return weight


@inlined
def first_bound(goal: int, depth: int, size: int, weight: int, heaviest: int) -> tuple[int, int]:
    """(bound, stage) from the weights alone: only one candidate can be found by the next guess."""
    if goal == LOSS:
        if depth <= 1:
            return weight - heaviest * depth, SETTLED
        return 0, SETTLED if size <= depth else FRESH
    if goal == TOTAL and depth < min(size, 2):
        return IMPOSSIBLE, SETTLED
    return 2 * weight - heaviest, SETTLED if size <= 2 else FRESH


@inlined
def pool_key(board: Board, pool: Pool) -> Key:
    """The part of a memo key that stands for the pool: the facts that bind it."""
    key = check = np.uint64(0)
    if board.mode != NORMAL:
        for fact, known in enumerate(pool.known):
            if known:
                key += board.fact_keys[fact, known - FALSE, 0]
                check += board.fact_keys[fact, known - FALSE, 1]
    return key, check


@inlined
def add_to_key(group: Group, numbers: Array) -> None:
    group.key += numbers[0]
    group.check += numbers[1]


@inlined
def describe(board: Board, group: Group, members: Array, goal: int, depth: int) -> None:
    """Set a group's weight and first bound, and add its members, goal and depth to its key."""
    weight = weight_of(board, members)
    for member in members:
        add_to_key(group, board.word_keys[member])
    # No tree is deeper than it has candidates, so all greater depths are alike.
    add_to_key(group, board.depth_keys[goal, min(depth, len(members))])
    group.size, group.weight = len(members), weight
    group.bound, group.stage = first_bound(
        goal, depth, len(members), weight, board.weights[members[0]]
    )


@helper
def split(
    search: Search,
    pool: Pool,
    key: Key,
    level: int,
    candidates: Array,
    guess: int,
    goal: int,
    depth: int,
) -> tuple[int, Array]:
    """Group the candidates that a guess does not find, each with `depth` guesses left.

    Returns the sum of all first bounds, and the groups that those do not settle, largest first.
    """
    board, scratch = search.board, search.scratch
    members, groups = search.levels.members[level], search.levels.groups[level]
    places, patterns = scratch.pattern_sizes, scratch.patterns
    shown = scratch.order
    search.signals[WORK] += len(candidates)
    # A counting sort by pattern, which keeps each group heaviest first.
    count = 0
    read_column(board, candidates, guess, patterns)
    for pattern in patterns[: len(candidates)]:
        shown[count] = pattern
        count += places[pattern] == 0
        places[pattern] += 1
    start = 0
    for pattern in shown[:count]:
        start, places[pattern] = start + places[pattern], start
    for index, candidate in enumerate(candidates):
        members[places[patterns[index]]] = candidate
        places[patterns[index]] += 1

    bound = unsettled = start = 0
    for pattern in shown[:count]:
        end, places[pattern] = places[pattern], 0
        if members[start] != guess:
            group = groups[-1]  # a spare record
            group.start = start
            group.key, group.check = key
            describe(board, group, members[start:end], goal, depth)
            bound += group.bound
            if group.stage != SETTLED:
                add_bindings(board, pool, group, guess, members[start])
                insert_by_size(groups, unsettled, group)
                unsettled += 1
        start = end
    return bound, groups[:unsettled]


@inlined
def add_bindings(board: Board, pool: Pool, group: Group, guess: int, answer: int) -> None:
    if board.mode != NORMAL:
        for fact in board.facts[guess]:
            truth = has_bit(board.holds[fact], answer)
            if is_new_binding(board, pool, fact, truth):
                add_to_key(group, board.fact_keys[fact, int(truth)])


@inlined
def insert_by_size(groups: Array, count: int, group: Group) -> None:
    while count and groups[count - 1].size < group.size:
        groups[count] = groups[count - 1]
        count -= 1
    groups[count] = group
