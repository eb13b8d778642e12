"""The memo: a hash table from a group's 128-bit key to the best bound known for it.

It starts small, doubles while it has room, and then forgets small groups first. Forgetting only
costs time.
"""

import numpy as np

from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.state import Group, Memo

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


@inlined
def first_entry(memo: Memo, key: int) -> int:
    return WAYS * int(np.int64(key) & (memo.usage[BUCKETS] - 1))


@inlined
def recall(memo: Memo, group: Group) -> None:
    """Raise a group's bound and stage to what the memo knows."""
    first = first_entry(memo, group.key)
    for way in range(WAYS):
        entry = memo.entries[first + way]
        if entry.key == group.key and entry.check == group.check and entry.size:
            group.bound = max(group.bound, entry.bound)
            group.stage = max(group.stage, entry.stage)


@inlined
def remember(memo: Memo, group: Group) -> None:
    if 2 * memo.usage[STORED] > memo.usage[BUCKETS]:
        grow(memo)
    first = first_entry(memo, group.key)
    entry, other = memo.entries[first], memo.entries[first + 1]
    if other.key == group.key or (entry.key != group.key and other.size < entry.size):
        entry = other
    memo.usage[STORED] += entry.size == 0
    entry.key, entry.check = group.key, group.check
    entry.bound, entry.stage, entry.size = group.bound, group.stage, group.size


@helper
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
