"""A hash table from 128-bit keys to a bound and a stage.

It starts small, doubles while it has room, and then forgets the entries of least size first.
"""

from typing import Any, NamedTuple

import numpy as np

from treebuilder.kernels.machine.jit import inlined
from treebuilder.kernels.machine.lanes import prefetch
from treebuilder.kernels.state import Array

ENTRY = np.dtype(
    [
        ("key", np.uint64),
        ("check", np.uint64),  # the other half of the key
        ("bound", np.int64),
        ("stage", np.int32),
        ("size", np.int32),  # 0 marks an empty entry
    ]
)
WAYS = 2  # entries in a bucket, which is one cache line
BUCKETS, STORED = range(2)  # places in HashTable.usage


class HashTable(NamedTuple):
    entries: Array
    usage: Array  # buckets in use, entries stored


@inlined
def first_entry(table: HashTable, key: int) -> int:
    return WAYS * int(key & (table.usage[BUCKETS] - 1))


@inlined
def prefetch_entry(table: HashTable, record: Any) -> None:
    prefetch(table.entries, first_entry(table, record.key))


@inlined
def find(table: HashTable, record: Any) -> tuple[int, int]:
    """The bound and stage that are stored under a record's key, or else its own."""
    first = first_entry(table, record.key)
    for way in range(WAYS):
        entry = table.entries[first + way]
        if entry.key == record.key and entry.check == record.check and entry.size:
            return entry.bound, int(entry.stage)
    return record.bound, record.stage


@inlined
def put(table: HashTable, record: Any) -> None:
    if 2 * table.usage[STORED] > table.usage[BUCKETS]:
        grow(table)
    first = first_entry(table, record.key)
    entry, other = table.entries[first], table.entries[first + 1]
    if other.key == record.key or (entry.key != record.key and other.size < entry.size):
        entry = other
    table.usage[STORED] += entry.size == 0
    entry.key, entry.check = record.key, record.check
    entry.bound, entry.stage, entry.size = record.bound, record.stage, record.size


@inlined
def grow(table: HashTable) -> None:
    """Double the table if there is room. Each entry stays, or moves into the new half."""
    old_size = WAYS * table.usage[BUCKETS]
    if 2 * old_size > len(table.entries):
        return
    table.usage[BUCKETS] *= 2
    for place in range(old_size):
        entry = table.entries[place]
        if entry.size and first_entry(table, entry.key) >= old_size:
            table.entries[old_size + place] = entry
            entry.size = 0
