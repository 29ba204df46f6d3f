"""How an argument of each C type crosses the ABI: through ctypes, and as C++ in a reproducer.

The Python side of the same types is in refops/calls/codecs.py.
"""

import ctypes
import math
import re
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from ctypes import c_bool, c_char_p, c_double, c_float, c_int32, c_int64, c_void_p
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from conformance.targets import abi
from conformance.targets.runtime import Runtime, StatusError
from refops.interface import Scalar, Tensor, TensorList, Value, cast, pack, storage_shape
from specs.dtypes import DTYPE_CODES, FORMAT_CODES
from specs.model import Parameter, Spec


@dataclass
class Descriptors:
    """Creates the descriptors of one call, and has `cleanup` destroy them."""

    runtime: Runtime
    addresses: Mapping[str, int]  # of each tensor's storage, by flat name
    cleanup: ExitStack

    def create(self, kind: str, *arguments: Any) -> int:
        create, destroy = getattr(self.runtime.c, f"aclCreate{kind}"), getattr(self.runtime.c, f"aclDestroy{kind}")
        if create is None:
            raise StatusError(abi.NO_DESCRIPTOR, f"aclCreate{kind} is missing")
        handle = create(*arguments)
        if not handle:
            raise StatusError(abi.NO_DESCRIPTOR, f"aclCreate{kind} failed")
        if destroy is not None:
            self.cleanup.callback(destroy, handle)
        return handle


class CType:
    """The defaults suit a descriptor. No method is given a null pointer."""

    ctypes_type: Any = c_void_p
    cpp_type = "void *"

    def marshal(self, value: Any, descriptors: Descriptors) -> Any:
        raise NotImplementedError

    def cpp(self, value: Any) -> str:
        raise NotImplementedError


@dataclass
class NumberType(CType):
    ctypes_type: Any
    cpp_type: str

    def marshal(self, value: Any, descriptors: Descriptors) -> Any:
        return value

    def cpp(self, value: bool | int | float) -> str:
        if isinstance(value, bool):
            return str(value).lower()
        if isinstance(value, int):
            if value == -(2**63):  # C has no negative literals, and 2^63 is too large for a positive one
                return "INT64_MIN"
            return f"{value}u" if value >= 2**63 else str(value)
        if math.isnan(value):
            return "NAN"
        return repr(value).replace("inf", "INFINITY")


@dataclass
class EnumType(CType):
    codes: Mapping[str, int]
    ctypes_type = c_int32
    cpp_type = "int"

    def marshal(self, value: str, descriptors: Descriptors) -> int:
        return self.codes[value]

    def cpp(self, value: str) -> str:
        return f"{self.codes[value]} /* {value} */"


class StringType(CType):
    ctypes_type = c_char_p
    cpp_type = "const char *"

    def marshal(self, value: str, descriptors: Descriptors) -> Any:
        return ctypes.create_string_buffer(value.encode())  # the APIs take it as writable

    def cpp(self, value: str) -> str:
        return _cpp_string(value.encode())


class TensorType(CType):
    def marshal(self, value: Tensor, descriptors: Descriptors) -> int:
        shape, strides = _c_array(c_int64, value.shape), _c_array(c_int64, value.steps)
        view = (shape, value.rank, DTYPE_CODES[value.dtype], strides, value.offset, FORMAT_CODES[value.format])
        extents = storage_shape(value)
        storage = (_c_array(c_int64, extents), len(extents), descriptors.addresses[value.name])
        return descriptors.create("Tensor", *view, *storage)

    def cpp(self, value: Tensor) -> str:
        """The program has made it already."""
        return f"{cpp_identifier(value.name)}_tensor"


class ScalarType(CType):
    def marshal(self, value: Scalar, descriptors: Descriptors) -> int:
        return descriptors.create("Scalar", scalar_bytes(value), DTYPE_CODES[value.dtype])

    def cpp(self, value: Scalar) -> str:
        return f"aclCreateScalar({_cpp_string(scalar_bytes(value))} /* {value.value} */, {DTYPE_CODES[value.dtype]})"


@dataclass
class SequenceType(CType):
    """An array of numbers, or a list of descriptors."""

    kind: str
    member: CType

    def marshal(self, value: Sequence[Any], descriptors: Descriptors) -> int:
        with ExitStack() as loose_members:
            members = [self.member.marshal(item, replace(descriptors, cleanup=loose_members)) for item in value]
            handle = descriptors.create(self.kind, _c_array(self.member.ctypes_type, members), len(members))
            loose_members.pop_all()  # destroying a list destroys its members
        return handle

    def cpp(self, value: Sequence[Any]) -> str:
        members = ", ".join(self.member.cpp(item) for item in value)
        return f"aclCreate{self.kind}(std::initializer_list<{self.member.cpp_type}>{{{members}}}.begin(), {len(value)})"


_NUMBERS = {
    "bool": NumberType(c_bool, "bool"),
    "float": NumberType(c_float, "float"),
    "double": NumberType(c_double, "double"),
    "int": NumberType(c_int32, "int"),
    **{
        f"{name}_t": NumberType(getattr(ctypes, f"c_{name}"), f"{name}_t")
        for name in ("int8", "int32", "int64", "uint8", "uint32", "uint64")
    },
}
C_TYPES: dict[str, CType] = {
    "aclTensor*": TensorType(),
    "aclTensorList*": SequenceType("TensorList", TensorType()),
    "aclScalar*": ScalarType(),
    "aclScalarList*": SequenceType("ScalarList", ScalarType()),
    "aclIntArray*": SequenceType("IntArray", _NUMBERS["int64_t"]),
    "aclFloatArray*": SequenceType("FloatArray", _NUMBERS["float"]),
    "aclBoolArray*": SequenceType("BoolArray", _NUMBERS["bool"]),
    "char*": StringType(),
    "aclDataType": EnumType(DTYPE_CODES),
    "aclFormat": EnumType(FORMAT_CODES),
    **_NUMBERS,
}
# What cpp_argument's expressions need, after <cmath>, <cstdint> and <initializer_list>, inside extern "C".
CPP_CONSTRUCTORS = "void *aclCreateScalar(const void *, int);\n" + "".join(
    f"void *aclCreate{ctype.kind}({ctype.member.cpp_type} const *, uint64_t);\n"
    for ctype in C_TYPES.values()
    if isinstance(ctype, SequenceType)
)


def phase_1(spec: Spec) -> abi.Prototype:
    return abi.phase_1([C_TYPES[parameter.ctype].ctypes_type for parameter in spec.parameters])


def marshal(parameter: Parameter, value: Value, descriptors: Descriptors) -> Any:
    if value is None:
        return None
    try:
        return C_TYPES[parameter.ctype].marshal(_named(parameter, value), descriptors)
    except StatusError as error:
        raise StatusError(error.status, f"{error} for {parameter.name}") from None


def cpp_argument(parameter: Parameter, value: Value) -> str:
    return "nullptr" if value is None else C_TYPES[parameter.ctype].cpp(_named(parameter, value))


def cpp_identifier(flat_name: str) -> str:
    return flat_name.replace("[", "_").removesuffix("]")


def scalar_bytes(scalar: Scalar) -> bytes:
    with np.errstate(all="ignore"):
        return pack(cast(np.array([scalar.value]), scalar.dtype)).tobytes()


def _named(parameter: Parameter, value: Value) -> Value:
    return value.named(parameter.name) if isinstance(value, Tensor | TensorList) else value


def _c_array(member: Any, values: Sequence[Any]) -> Any:
    return (member * len(values))(*values) if values else None


def _cpp_string(raw: bytes) -> str:
    return '"' + re.sub(rb"\W", lambda match: b"\\%03o" % ord(match[0]), raw).decode() + '"'
