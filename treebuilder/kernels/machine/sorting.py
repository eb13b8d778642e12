"""Counting the different values in each lane of some rows of vectors, by sorting all lanes at once.

A sorting network is a fixed list of exchanges, each of which puts two rows in order. It never
branches on the values, so one `minimum` and one `maximum` serve all 64 lanes. This one is Batcher's:
blocks of 16 rows are sorted in registers, and then joined by bitonic merges.
"""

from collections.abc import Iterator
from typing import Any

from llvmlite import ir
from numba import types

from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.lanes import (
    LANES,
    filled,
    has_feature,
    intrinsic,
    llvm_function,
    load,
    minimum,
    vector_address,
)

BLOCK = 16


def sorting_network(size: int) -> Iterator[tuple[int, int]]:
    """The exchanges of an odd-even merge sort, for a size that is a power of two.

    >>> list(sorting_network(4))
    [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)]
    """
    for run in (1 << power for power in range(size.bit_length() - 1)):
        for gap in (run >> power for power in range(run.bit_length())):
            for low in range(size - gap):
                if (low - gap % run) // gap % 2 == 0 and low // (2 * run) == (low + gap) // (
                    2 * run
                ):
                    yield low, low + gap


def merging_network(size: int) -> Iterator[tuple[int, int]]:
    """The exchanges that sort a sequence which rises and then falls.

    >>> list(merging_network(4))
    [(0, 2), (1, 3), (0, 1), (2, 3)]
    """
    for gap in (size >> power for power in range(1, size.bit_length())):
        yield from ((low, low + gap) for low in range(size) if not low & gap)


def _in_registers(network: list[tuple[int, int]]) -> Any:
    """A compiled function that applies a network to the rows from `start` on, `step` rows apart."""

    @intrinsic
    def apply(_typing: Any, rows: Any, start: Any, step: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
            first = vector_address(context, builder, signature, arguments)
            places = [
                builder.gep(first, [builder.mul(arguments[2], ir.IntType(64)(row))])
                for row in range(1 + max(map(max, network)))
            ]
            # A register's width of each row at a time, or a block would not fit in the registers.
            lanes = (512 if has_feature(context, "avx512bw") else 256) // rows.dtype.bitwidth
            pointer = ir.VectorType(ir.IntType(rows.dtype.bitwidth), lanes).as_pointer()
            for piece in map(ir.IntType(32), range(LANES // lanes)):
                pieces = [builder.gep(builder.bitcast(at, pointer), [piece]) for at in places]
                _emit_exchanges(builder, network, pieces)

        return types.void(rows, types.int64, types.int64), emit

    return apply


def _emit_exchanges(builder: Any, network: list[tuple[int, int]], places: list[Any]) -> None:
    values = [builder.load(place, align=1) for place in places]
    for low, high in network:
        pair = builder, values[low], values[high]
        values[low], values[high] = (llvm_function(end)(*pair) for end in ("umin", "umax"))
    for value, place in zip(values, places, strict=True):
        builder.store(value, place, align=1)


exchange = _in_registers([(0, 1)])
sort_block = _in_registers(list(sorting_network(BLOCK)))
merge_block = _in_registers(list(merging_network(BLOCK)))


@inlined
def sort_rows(rows: Any, count: int) -> None:
    """Rows past the count act as if they held infinity, so no exchange with one is needed."""
    for start in range(0, count, BLOCK):
        sort_block(rows, start * LANES, 1)
    run = BLOCK  # so many rows at a time are sorted
    while run < count:
        for middle in range(run, count, 2 * run):
            for away in range(min(run, count - middle)):
                exchange(rows, (middle - 1 - away) * LANES, 2 * away + 1)
        gap = run // 2
        while gap >= BLOCK:
            for start in range(0, count - gap, 2 * gap):
                for row in range(start, min(start + gap, count - gap)):
                    exchange(rows, row * LANES, gap)
            gap //= 2
        for start in range(0, count, BLOCK):
            merge_block(rows, start * LANES, 1)
        run *= 2


@helper
def count_changes(rows: Any, count: int) -> Any:
    """In each lane, one less than the number of different values. The count is of whole blocks."""
    sort_rows(rows, count)
    changes, one = filled(rows.dtype.type(0)), filled(rows.dtype.type(1))
    for row in range(1, count):
        changes = changes + minimum(load(rows, row * LANES) ^ load(rows, (row - 1) * LANES), one)
    return changes
