"""A table of 256 entries, each four bytes, in which 64 look-ups are made at once.

With AVX-512 VBMI a look-up is a shuffle of bytes, which wants each of the four in an array of its
own. Other processors fetch the entries one by one, which wants them together. So both are kept.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types

from treebuilder.kernels.machine.jit import inlined
from treebuilder.kernels.machine.lanes import LANES, Vector, call_llvm, intrinsic, llvm_vector

ENTRIES, PARTS = 256, 4
TOGETHER = ENTRIES * PARTS  # where the second copy starts


def new_table(value: int) -> Any:
    return np.full(2 * TOGETHER, value, np.uint8)


@inlined
def set_entry(table: Any, index: int, parts: tuple[int, int, int, int]) -> None:
    """A part that is too large for a byte is stored as 255."""
    for part in range(PARTS):
        value = min(parts[part], 255)
        table[part * ENTRIES + index] = table[TOGETHER + index * PARTS + part] = value


@intrinsic
def look_up(_typing: Any, table: Any, indices: Any) -> Any:
    """The entries at a vector of byte indices, as four vectors."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(table)(context, builder, arguments[0]).data
        can_shuffle = "+avx512vbmi" in context.codegen().magic_tuple()[2].split(",")
        parts = (_by_shuffles if can_shuffle else _one_by_one)(builder, data, arguments[1])
        return context.make_tuple(builder, signature.return_type, parts)

    return types.UniTuple(Vector(8), PARTS)(table, indices), emit


def _by_shuffles(builder: Any, data: Any, indices: Any) -> list[Any]:
    vectors = builder.bitcast(data, indices.type.as_pointer())

    def from_128_bytes(half: int) -> Any:
        low, high = (
            builder.load(builder.gep(vectors, [ir.IntType(32)(2 * half + step)]), align=1)
            for step in (0, 1)
        )
        name = "llvm.x86.avx512.vpermi2var.qi.512"
        return call_llvm(builder, name, indices.type, low, indices, high)

    is_late = builder.icmp_signed("<", indices, indices.type(None))  # the index is 128 or more
    return [
        builder.select(is_late, from_128_bytes(2 * part + 1), from_128_bytes(2 * part))
        for part in range(PARTS)
    ]


def _one_by_one(builder: Any, data: Any, indices: Any) -> list[Any]:
    number = ir.IntType(32)
    table = builder.bitcast(builder.gep(data, [number(TOGETHER)]), number.as_pointer())
    entries = llvm_vector(32)(None)
    for lane in map(number, range(LANES)):
        index = builder.zext(builder.extract_element(indices, lane), number)
        entry = builder.load(builder.gep(table, [index]), align=1)
        entries = builder.insert_element(entries, entry, lane)
    as_bytes = builder.bitcast(entries, ir.VectorType(ir.IntType(8), LANES * PARTS))
    return [
        builder.shuffle_vector(
            as_bytes, as_bytes, llvm_vector(32)(list(range(part, LANES * PARTS, PARTS)))
        )
        for part in range(PARTS)
    ]
