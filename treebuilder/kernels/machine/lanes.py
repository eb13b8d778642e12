"""Vectors of 64 unsigned numbers, one lane for each of 64 guesses, and a few bit tricks.

LLVM maps a vector onto whatever registers the processor has. The usual operators work lane by lane;
the narrower side is widened, and a comparison gives 0 or 1. A *mask* is a 64-bit integer with a bit
for each lane.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.extending import models, register_model

from treebuilder.kernels.machine.jit import inlined

LANES = 64

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
intrinsic: Decorator = extending.intrinsic
overload: Callable[..., Decorator] = extending.overload


class Vector(types.Type):  # type: ignore[misc]
    def __init__(self, bits: int) -> None:
        self.bits = bits
        super().__init__(f"Vector{bits}")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: Vector) -> None:
        super().__init__(manager, vector, llvm_vector(vector.bits))


def has_feature(context: Any, name: str) -> bool:
    """Whether the processor that is being compiled for has a feature, such as "avx2"."""
    return f"+{name}" in context.codegen().magic_tuple()[2].split(",")


def llvm_vector(bits: int) -> Any:
    return ir.VectorType(ir.IntType(bits), LANES)


def vector_address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """A vector pointer to arguments[0][arguments[1]]."""
    array_type, index_type = signature.args[:2]
    data = context.make_array(array_type)(context, builder, arguments[0]).data
    index = context.cast(builder, arguments[1], index_type, types.intp)
    pointer = llvm_vector(array_type.dtype.bitwidth).as_pointer()
    return builder.bitcast(builder.gep(data, [index]), pointer)


def _widened(builder: Any, vector: Any, bits: int) -> Any:
    narrow = vector.type.element.width < bits
    return builder.zext(vector, llvm_vector(bits)) if narrow else vector


def repeated(builder: Any, value: Any) -> Any:
    empty = llvm_vector(value.type.width)(None)
    first = builder.insert_element(empty, value, ir.IntType(32)(0))
    return builder.shuffle_vector(first, empty, llvm_vector(32)(None))


def call_llvm(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    signature = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(builder.module.declare_intrinsic(name, fnty=signature), arguments)


@intrinsic
def load(_typing: Any, array: Any, start: Any) -> Any:
    """array[start : start + LANES] as a vector."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(vector_address(context, builder, signature, arguments), align=1)

    return Vector(array.dtype.bitwidth)(array, start), emit


@intrinsic
def load_bits(_typing: Any, bits: Any, start: Any) -> Any:
    """The 512 bits from bits[start] on, as a vector of bytes."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address = vector_address(context, builder, signature, arguments)
        return builder.load(builder.bitcast(address, llvm_vector(8).as_pointer()), align=1)

    return Vector(8)(bits, start), emit


@intrinsic
def store(_typing: Any, array: Any, start: Any, vector: Any) -> Any:
    """array[start : start + LANES] = vector."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        value = _widened(builder, arguments[2], array.dtype.bitwidth)
        builder.store(value, vector_address(context, builder, signature, arguments), align=1)

    return types.void(array, start, vector), emit


@intrinsic
def prefetch(_typing: Any, array: Any, start: Any) -> Any:
    """Start fetching array[start] from memory. The index may lie outside the array."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = builder.bitcast(
            vector_address(context, builder, signature, arguments), ir.IntType(8).as_pointer()
        )
        for_reading, keep_close, is_data = (ir.IntType(32)(flag) for flag in (0, 3, 1))
        call_llvm(
            builder, "llvm.prefetch.p0", ir.VoidType(), address, for_reading, keep_close, is_data
        )

    return types.void(array, start), emit


@intrinsic
def filled(_typing: Any, value: Any) -> Any:
    """A vector with the value, at the value's own width, in every lane."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return repeated(builder, arguments[0])

    return Vector(value.bitwidth)(value), emit


@intrinsic
def below(_typing: Any, vector: Any, limit: Any) -> Any:
    """A 64-bit mask of the lanes that are less than a limit of the vector's width."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.bitcast(builder.icmp_unsigned("<", *arguments), ir.IntType(LANES))

    return types.uint64(vector, limit), emit


@intrinsic
def lane_sum(_typing: Any, vector: Any) -> Any:
    """The sum of all lanes, which must fit 32 bits."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        name = f"llvm.vector.reduce.add.v{LANES}i32"
        total = call_llvm(builder, name, ir.IntType(32), _widened(builder, arguments[0], 32))
        return builder.zext(total, ir.IntType(64))

    return types.int64(vector), emit


@intrinsic
def lowest_bit(_typing: Any, mask: Any) -> Any:
    """The place of the lowest set bit of a non-zero 64-bit mask."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], ir.IntType(1)(1))

    return types.int64(mask), emit


@intrinsic
def bit_count(_typing: Any, mask: Any) -> Any:
    """The number of set bits in a 64-bit mask."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(mask), emit


@inlined
def without_lowest_bit(mask: Any) -> Any:
    return mask & (mask - np.uint64(1))


@inlined
def has_bit(bits: Any, place: int) -> bool:
    return bool(bits[place // LANES] >> np.uint64(place % LANES) & np.uint64(1))


@inlined
def set_bit(bits: Any, place: int) -> None:
    bits[place // LANES] |= np.uint64(1) << np.uint64(place % LANES)


@inlined
def keep_bits(bits: Any, others: Any, value: bool) -> None:
    """Clear each bit whose fellow among the others does not have this value."""
    flip = np.uint64(0) if value else ~np.uint64(0)
    for index in range(len(bits)):
        bits[index] &= others[index] ^ flip


@inlined
def copy(source: Any, target: Any) -> Any:
    """Returns the part that it filled. Assigning to a slice takes numba far longer to compile."""
    for index in range(len(source)):
        target[index] = source[index]
    return target[: len(source)]


@inlined
def fill(target: Any, value: int) -> None:
    for index in range(len(target)):
        target[index] = value


@inlined
def list_bits(bits: Any, places: Any) -> Any:
    """The place of each set bit, in order, written to `places`."""
    count = 0
    for index, waiting in enumerate(bits):
        while waiting:
            places[count] = index * LANES + lowest_bit(waiting)
            waiting, count = without_lowest_bit(waiting), count + 1
    return places[:count]


@inlined
def earlier_matches(rows: Any, row: int, vector: Any) -> Any:
    """In each lane, how many of the rows before this one equal the vector."""
    matches = filled(np.uint8(0))
    for earlier in range(row):
        matches = matches + (load(rows, earlier * LANES) == vector)
    return matches


@intrinsic
def where(_typing: Any, condition: Any, chosen: Any, other: Any) -> Any:
    """Lane by lane, `chosen` where the condition is not 0, and else `other`."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        holds = builder.icmp_unsigned("!=", arguments[0], arguments[0].type(None))
        return builder.select(holds, *arguments[1:])

    return chosen(condition, chosen, other), emit


def _lane_by_lane(instruction: Callable[..., Any], is_comparison: bool = False) -> Any:
    @intrinsic
    def apply(_typing: Any, left: Any, right: Any) -> Any:
        bits = max(left.bits, right.bits)
        result = Vector(8 if is_comparison else bits)

        def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            operands = (_widened(builder, argument, bits) for argument in arguments)
            return _widened(builder, instruction(builder, *operands), result.bits)

        return result(left, right), emit

    return apply


def llvm_function(name: str) -> Callable[..., Any]:
    """One of LLVM's built-in functions of two like vectors, such as "umin"."""

    def instruction(builder: Any, left: Any, right: Any) -> Any:
        full_name = f"llvm.{name}.v{left.type.count}i{left.type.element.width}"
        return call_llvm(builder, full_name, left.type, left, right)

    return instruction


minimum = _lane_by_lane(llvm_function("umin"))
maximum = _lane_by_lane(llvm_function("umax"))
capped_sum = _lane_by_lane(llvm_function("uadd.sat"))  # stops at the largest value of a lane


def _define_operator(python_operator: Any, instruction: Callable[..., Any]) -> None:
    apply = _lane_by_lane(instruction, python_operator in (operator.eq, operator.ne))

    @overload(python_operator, jit_options={"forceinline": True})
    def _select(left: Any, right: Any) -> Any:
        if isinstance(left, Vector) and isinstance(right, Vector):

            def on_vectors(left: Any, right: Any) -> Any:
                return apply(left, right)

            return on_vectors
        return None


_define_operator(operator.add, ir.IRBuilder.add)
_define_operator(operator.sub, ir.IRBuilder.sub)
_define_operator(operator.xor, ir.IRBuilder.xor)
_define_operator(operator.mul, ir.IRBuilder.mul)
_define_operator(operator.and_, ir.IRBuilder.and_)
_define_operator(operator.eq, lambda builder, *pair: builder.icmp_unsigned("==", *pair))
_define_operator(operator.ne, lambda builder, *pair: builder.icmp_unsigned("!=", *pair))
