"""The memo: a hash table from a question about a set to the best bound known for it.

A question's key is the sum of 128 random bits for each candidate, for each fact that binds the pool,
and for its goal. The proof assumes that no two keys collide: with a billion entries the
chance is under 10⁻²⁰.

The table starts small, doubles while it has room, and then forgets small groups first. Forgetting only
costs time.
"""

import numpy as np

from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.lanes import prefetch
from treebuilder.kernels.state import IMPOSSIBLE, TOTAL, Array, Goal
from treebuilder.kernels.workspace import (
    COUNTED,
    FRESH,
    SETTLED,
    STOP,
    Group,
    Key,
    Memo,
    Pool,
    Search,
)

ENTRY = np.dtype(
    [
        ("key", np.uint64),
        ("check", np.uint64),
        ("bound", np.int64),
        ("stage", np.int32),
        ("size", np.int32),  # 0 marks an empty entry
    ]
)
WAYS = 2  # entries in a bucket, which is one cache line
BUCKETS, STORED = range(2)  # places in Memo.usage
FINISHING = 2  # the question of finishing.py, numbered after the measures: 0 or IMPOSSIBLE
CAPPING = 3  # and of caps.py


@inlined
def set_key(search: Search, group: Group, pool_key: Key, members: Array, goal: Goal) -> None:
    lexicon = search.lexicon
    # A best tree is never deeper than it has candidates, so all greater limits are alike.
    most = min(len(members), lexicon.goal_keys.shape[1] - 1)
    within, depth = min(goal.within, most), min(goal.depth, most)
    key = pool_key[0] + lexicon.goal_keys[goal.measure, within, depth, 0]
    check = pool_key[1] + lexicon.goal_keys[goal.measure, within, depth, 1]
    word_keys = lexicon.word_keys
    for member in members:
        key += word_keys[member, 0]
        check += word_keys[member, 1]
    group.key, group.check = key, check


@inlined
def first_entry(memo: Memo, key: int) -> int:
    return WAYS * int(np.int64(key) & (memo.usage[BUCKETS] - 1))


@inlined
def prefetch_entry(search: Search, group: Group) -> None:
    prefetch(search.memo.entries, first_entry(search.memo, group.key))


@inlined
def recall(search: Search, group: Group) -> None:
    """Raise a group's bound and stage to what the memo knows."""
    first = first_entry(search.memo, group.key)
    for way in range(WAYS):
        entry = search.memo.entries[first + way]
        if entry.key == group.key and entry.check == group.check and entry.size:
            group.bound = max(group.bound, entry.bound)
            group.stage = max(group.stage, entry.stage)


@helper
def recall_deeper(search: Search, group: Group, goal: Goal) -> None:
    """Raise a group's bound to that for one more guess, with which a plain total can only be less."""
    keys, depth = search.lexicon.goal_keys[TOTAL], goal.depth
    is_exact = group.size <= search.effort.exact_size
    if is_exact and goal.measure == TOTAL and goal.within == depth < min(group.size, len(keys) - 1):
        deeper = search.scratch.question[0]
        deeper.key = group.key - keys[depth, depth, 0] + keys[depth + 1, depth + 1, 0]
        deeper.check = group.check - keys[depth, depth, 1] + keys[depth + 1, depth + 1, 1]
        deeper.bound, deeper.stage = group.bound, group.stage
        recall(search, deeper)
        group.bound, group.stage = deeper.bound, min(deeper.stage, COUNTED)


@helper
def remember(search: Search, group: Group) -> None:
    """Store a group's bound and stage, unless the search was stopped and they mean nothing."""
    memo = search.memo
    if search.signals[STOP]:
        return
    if 2 * memo.usage[STORED] > memo.usage[BUCKETS]:
        grow(memo)
    first = first_entry(memo, group.key)
    entry, other = memo.entries[first], memo.entries[first + 1]
    if other.key == group.key or (entry.key != group.key and other.size < entry.size):
        entry = other
    memo.usage[STORED] += entry.size == 0
    entry.key, entry.check = group.key, group.check
    entry.bound, entry.stage, entry.size = group.bound, group.stage, group.size


@inlined
def finishing_question(search: Search, pool: Pool, candidates: Array, depth: int) -> Group:
    question = search.scratch.question[0]
    question.size, question.bound, question.stage = len(candidates), 0, FRESH
    set_key(search, question, pool.key, candidates, Goal(FINISHING, depth, depth))
    return question


@helper
def recall_finishing(
    search: Search, pool: Pool, candidates: Array, depth: int
) -> tuple[bool, bool]:
    """Whether the memo knows if the candidates can be finished in time, and whether they can."""
    question = finishing_question(search, pool, candidates, depth)
    recall(search, question)
    return question.stage == SETTLED, question.bound == 0


@helper
def remember_finishing(
    search: Search, pool: Pool, candidates: Array, depth: int, finishes: bool
) -> None:
    question = finishing_question(search, pool, candidates, depth)
    question.bound, question.stage = 0 if finishes else IMPOSSIBLE, SETTLED
    remember(search, question)


@inlined
def grow(memo: Memo) -> None:
    """Double the table if there is room. Each entry stays, or moves into the new half."""
    old_size = WAYS * memo.usage[BUCKETS]
    if 2 * old_size > len(memo.entries):
        return
    memo.usage[BUCKETS] *= 2
    for place in range(old_size):
        entry = memo.entries[place]
        if entry.size and first_entry(memo, entry.key) >= old_size:
            memo.entries[old_size + place] = entry
            entry.size = 0
