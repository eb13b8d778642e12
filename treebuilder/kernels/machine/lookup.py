"""A table of 256 entries, each four bytes, in which 64 look-ups are made at once.

With AVX-512 VBMI a look-up is a shuffle of bytes, which wants each of the four in an array of its
own. AVX2 shuffles only within a *block* of 16 entries, so it is told which blocks are needed. Other
processors fetch the entries one by one, which wants the four together. So both layouts are kept.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types

from treebuilder.kernels.machine.jit import inlined
from treebuilder.kernels.machine.lanes import (
    LANES,
    Vector,
    call_llvm,
    has_feature,
    intrinsic,
    llvm_function,
    llvm_vector,
    repeated,
)

ENTRIES, PARTS, BLOCK = 256, 4, 16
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
def look_up(_typing: Any, table: Any, indices: Any, blocks: Any) -> Any:
    """The entries at a vector of byte indices, as four vectors. `blocks` has a bit for each block that they are in."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(table)(context, builder, arguments[0]).data
        if has_feature(context, "avx512vbmi"):
            parts = _by_shuffles(builder, data, arguments[1])
        elif has_feature(context, "avx2"):
            parts = _block_by_block(builder, data, *arguments[1:])
        else:
            parts = _one_by_one(builder, data, arguments[1])
        return context.make_tuple(builder, signature.return_type, parts)

    return types.UniTuple(Vector(8), PARTS)(table, indices, types.uint64), emit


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


def _block_by_block(builder: Any, data: Any, indices: Any, blocks: Any) -> list[Any]:
    """A loop over the blocks, each of which adds its entries to the lanes that ask for them."""
    before, loop, after = builder.block, builder.append_basic_block(), builder.append_basic_block()
    builder.branch(loop)
    builder.position_at_end(loop)
    starts = [blocks, *[indices.type(None)] * PARTS]
    waiting, *parts = variables = [builder.phi(start.type) for start in starts]

    first = builder.mul(builder.cttz(waiting, ir.IntType(1)(1)), waiting.type(BLOCK))
    # A shuffle gives 0 for an index of 128 or more, and so those of other blocks are raised to that.
    within = builder.sub(indices, repeated(builder, builder.trunc(first, indices.type.element)))
    within = llvm_function("uadd.sat")(builder, within, indices.type([128 - BLOCK] * LANES))
    ends = [builder.and_(waiting, builder.sub(waiting, waiting.type(1)))]
    for part, found in enumerate(parts):
        address = builder.gep(data, [builder.add(first, first.type(part * ENTRIES))])
        ends.append(builder.or_(found, _from_16_bytes(builder, address, within)))

    for variable, start, end in zip(variables, starts, ends, strict=True):
        variable.add_incoming(start, before)
        variable.add_incoming(end, loop)
    builder.cbranch(builder.icmp_unsigned("!=", ends[0], waiting.type(0)), loop, after)
    builder.position_at_end(after)
    return ends[1:]


def _from_16_bytes(builder: Any, address: Any, indices: Any) -> Any:
    def picked(left: Any, right: Any, lanes: list[int]) -> Any:
        return builder.shuffle_vector(left, right, ir.VectorType(ir.IntType(32), len(lanes))(lanes))

    block_type, lanes = ir.VectorType(ir.IntType(8), BLOCK), list(range(LANES))
    block = builder.load(builder.bitcast(address, block_type.as_pointer()), align=1)
    twice = picked(block, block, 2 * lanes[:BLOCK])
    low, high = (
        call_llvm(
            builder, "llvm.x86.avx2.pshuf.b", twice.type, twice, picked(indices, indices, half)
        )
        for half in (lanes[: LANES // 2], lanes[LANES // 2 :])
    )
    return picked(low, high, lanes)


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
