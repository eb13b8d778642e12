"""Passing a named tuple to a helper by its address.

numba passes a tuple member by member, and an array as seven numbers, so one call that hands on the
search's fifty arrays would copy hundreds of values. `by_reference(record)` reads like the record
itself and is one pointer. It lasts until the function that made it returns, or with `kept_in`,
until that memory is used again.

This needs parts of `numba.core`, and nothing can take its place if they change.
"""

import zlib
from typing import Any

from numba import extending, types
from numba.core import cgutils, imputils
from numba.core.typing.templates import AttributeTemplate

from treebuilder.kernels.machine.lanes import intrinsic

RECORD_WORDS = 128  # the 64-bit numbers that `kept_in` may fill


class Reference(types.Type):  # type: ignore[misc]
    def __init__(self, record: Any) -> None:
        self.record = record
        super().__init__(f"Reference({record})")

    @property
    def mangling_args(self) -> tuple[str, tuple[()]]:
        """Spelling out fifty arrays would make a symbol's name huge, so a checksum stands for them."""
        checksum = zlib.crc32(str(self.record).encode())
        return f"{self.record.instance_class.__name__}{checksum:08x}", ()


@extending.register_model(Reference)
class _ReferenceModel(extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, reference: Reference) -> None:
        pointer = manager.lookup(reference.record).get_value_type().as_pointer()
        super().__init__(manager, reference, pointer)


@extending.infer_getattr
class _FieldTypes(AttributeTemplate):  # type: ignore[misc]
    key = Reference

    def generic_resolve(self, reference: Reference, name: str) -> Any:
        if name not in reference.record.fields:
            return None
        field = reference.record[reference.record.fields.index(name)]
        return Reference(field) if isinstance(field, types.BaseNamedTuple) else field


def _read_field(context: Any, builder: Any, reference: Reference, pointer: Any, name: str) -> Any:
    index = reference.record.fields.index(name)
    field, address = reference.record[index], cgutils.gep_inbounds(builder, pointer, 0, index)
    if isinstance(field, types.BaseNamedTuple):
        return address
    return imputils.impl_ret_borrowed(context, builder, field, builder.load(address))


extending.lower_getattr_generic(Reference)(_read_field)


@intrinsic
def by_reference(_typing: Any, record: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return cgutils.alloca_once_value(builder, arguments[0])

    return Reference(record)(record), emit


@intrinsic
def kept_in(_typing: Any, memory: Any, record: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        assert context.get_abi_sizeof(arguments[1].type) <= 8 * RECORD_WORDS
        data = context.make_array(memory)(context, builder, arguments[0]).data
        address = builder.bitcast(data, arguments[1].type.as_pointer())
        builder.store(arguments[1], address)
        return address

    return Reference(record)(memory, record), emit
