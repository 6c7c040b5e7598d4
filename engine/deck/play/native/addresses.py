"""Records and their lists as numba types of our own, each a bare address.

numba's own nested arrays build a whole array header at each use, and test each index for being
negative. With these a field or an item is one addition, so the code compiles sooner and runs
faster. An index must not be negative. Only the compiling process imports this.
"""

import operator
from collections.abc import Callable
from typing import Any, NamedTuple

import numba
import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_global


class Address(types.Type):  # type: ignore[misc]
    def __init__(self, dtype: np.dtype[Any]) -> None:
        self.layout = dtype
        number = _NUMBERS.setdefault(dtype, len(_NUMBERS))
        super().__init__(f"{type(self).__name__}{number}")


class RecordAt(Address):
    """`layout` is the record's."""


class ListAt(Address):
    """`layout` is an item's."""


_NUMBERS: dict[np.dtype[Any], int] = {}


def type_of(dtype: np.dtype[Any]) -> Any:
    if dtype.subdtype:
        return ListAt(dtype.base)
    return RecordAt(dtype) if dtype.names else numba.from_dtype(dtype)


class _Place(NamedTuple):
    offset: Any
    kind: Any
    name: str  # places of different names never overlap


def _tagged(builder: Any, access: Any, name: str) -> Any:
    """Tell LLVM that writing one field changes no other, so that it need not read them again."""
    add, start = builder.module.add_metadata, ir.IntType(64)(0)
    scalar = add([name, add(["fields"]), start])
    access.set_metadata("tbaa", add([scalar, scalar, start]))
    return access


def _read(context: Any, builder: Any, base: Any, place: _Place) -> Any:
    address = builder.gep(base, [place.offset], inbounds=True)
    if isinstance(place.kind, Address):
        return address
    model = context.data_model_manager[place.kind]
    load = builder.load(builder.bitcast(address, model.get_data_type().as_pointer()))
    return model.from_data(builder, _tagged(builder, load, place.name))


def _write(context: Any, builder: Any, base: Any, place: _Place, value: Any) -> None:
    address = builder.gep(base, [place.offset], inbounds=True)
    model = context.data_model_manager[place.kind]
    typed = builder.bitcast(address, model.get_data_type().as_pointer())
    _tagged(builder, builder.store(model.as_data(builder, value), typed), place.name)


def _field(record: Any, name: str) -> _Place:
    dtype, offset = record.layout.fields[name]
    return _Place(ir.IntType(64)(offset), type_of(dtype), f"{record.name}.{name}")


def _item(context: Any, builder: Any, signature: Any, index: Any) -> _Place:
    items = signature.args[0]
    wide = context.cast(builder, index, signature.args[1], types.int64)
    offset = builder.mul(wide, ir.IntType(64)(items.layout.itemsize), flags=["nsw"])
    return _Place(offset, type_of(items.layout), items.name)


def _get_field(context: Any, builder: Any, record: Any, base: Any, name: str) -> Any:
    return _read(context, builder, base, _field(record, name))


def _set_field(context: Any, builder: Any, signature: Any, args: Any, name: str) -> None:
    place = _field(signature.args[0], name)
    value = context.cast(builder, args[1], signature.args[1], place.kind)
    _write(context, builder, args[0], place, value)


def _get_item(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return _read(context, builder, args[0], _item(context, builder, signature, args[1]))


def _set_item(context: Any, builder: Any, signature: Any, args: Any) -> None:
    _write(context, builder, args[0], _item(context, builder, signature, args[1]), args[2])


class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = RecordAt

    def generic_resolve(self, record: Any, name: str) -> Any:
        return _field(record, name).kind if name in record.layout.fields else None


def _items(signature_of: Callable[[Any, Any], Any]) -> type:
    class Items(AbstractTemplate):  # type: ignore[misc]
        def generic(self, args: Any, _: Any) -> Any:
            if isinstance(args[0], ListAt) and isinstance(args[1], types.Integer):
                return signature_of(args[0], type_of(args[0].layout))
            return None

    return Items


def register() -> None:
    for kind in (RecordAt, ListAt):
        extending.register_model(kind)(extending.models.OpaqueModel)
    extending.infer_getattr(_Fields)
    extending.lower_getattr_generic(RecordAt)(_get_field)
    extending.lower_setattr_generic(RecordAt)(_set_field)
    infer_global(operator.getitem)(_items(lambda items, item: item(items, types.int64)))
    infer_global(operator.setitem)(_items(lambda items, item: types.none(items, types.int64, item)))
    extending.lower_builtin(operator.getitem, ListAt, types.Integer)(_get_item)
    extending.lower_builtin(operator.setitem, ListAt, types.Integer, types.Any)(_set_item)
