"""One codec for each C type: how its arguments are read, written, named and handed to PyTorch.

The C side of the same types is in conformance/targets/marshalling.py.
"""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from refops.calls.torch_tensors import is_torch_dtype, is_torch_tensor, torch_dtype_name
from refops.calls.values import Scalar, ScalarList, Shape, Tensor, TensorList, Value, member_name
from refops.dtypes.table import Array, category, name_of
from specs.documents import at, boolean, field, integer, number, one_or_more, real, record, sequence
from specs.dtypes import DTYPE_CODES, FORMAT_CODES, dtype_name, format_name
from specs.errors import InputError
from specs.model import Parameter

MAX_AXES = 30  # NumPy 1.x holds 32, and blocking needs two
REDUCTIONS = ("none", "mean", "sum")

TensorFromWord = Callable[[str, str], Any]  # (flat name, word) -> an array or a description
ToArray = Callable[[Any], Array]  # a framework's tensor or number -> NumPy


class Codec:
    """The defaults suit a C type that is one number or name. No method is given a null pointer."""

    def read(self, parameter: Parameter, given: Any, product: str | None) -> Value:
        """From YAML, JSON or Python."""
        raise NotImplementedError

    def from_words(self, name: str, words: Sequence[str], tensor: TensorFromWord) -> Any:
        """What `read` takes, from the VALUE of every NAME=VALUE on a command line that has this name."""
        return _only(words)

    def from_golden(self, given: Any, to_array: ToArray) -> Any:
        """What `read` takes, from what TTK passes to a golden function."""
        return given

    def write(self, value: Any) -> Any:
        """The inverse of `read`, fit for JSON."""
        return plain_number(value)

    def word(self, value: Any) -> str:
        """For a case's id."""
        return f"{value:g}" if isinstance(value, float) else str(value).lower()

    def to_torch(self, value: Any, torch: Any, tensor: Callable[[Tensor], Any]) -> Any:
        return value


class TensorCodec(Codec):
    def read(self, parameter: Parameter, given: Any, product: str | None) -> Tensor:
        if isinstance(given, Tensor):
            return given.named(parameter.name)
        if isinstance(given, np.ndarray):
            layout = default_format(parameter, given.ndim, product)
            return Tensor(name_of(given.dtype), given.shape, layout, name=parameter.name)
        if is_torch_tensor(given):
            given = {"dtype": given.dtype, "shape": tuple(given.shape)}
        fields = record(given, ("dtype", "shape"), ("format", "strides", "offset", "storage_shape"))
        shape = field(fields, "shape", _extents)
        tensor = Tensor(
            field(fields, "dtype", read_dtype),
            shape,
            field(fields, "format", format_name, default_format(parameter, len(shape), product)),
            field(fields, "strides", _extents),
            field(fields, "offset", lambda offset: _extents([offset])[0], 0),
            field(fields, "storage_shape", lambda extents: math.prod(_extents(extents))),
            parameter.name,
        )
        if tensor.reach > tensor.storage_size:
            raise InputError(f"the view needs {tensor.reach} elements, and its storage has {tensor.storage_size}")
        return tensor

    def from_words(self, name: str, words: Sequence[str], tensor: TensorFromWord) -> Any:
        return tensor(name, _only(words))

    def from_golden(self, given: Any, to_array: ToArray) -> Array:
        return to_array(given)

    def write(self, value: Tensor) -> dict[str, Any]:
        written: dict[str, Any] = {"dtype": value.dtype, "shape": list(value.shape), "format": value.format}
        if value.strides is not None or value.storage_size != value.size:
            written |= {"strides": list(value.steps), "offset": value.offset, "storage_shape": [value.storage_size]}
        return written

    def word(self, value: Tensor) -> str:
        return "x".join(map(str, value.shape)) or "scalar"

    def to_torch(self, value: Tensor, torch: Any, tensor: Callable[[Tensor], Any]) -> Any:
        return tensor(value)


class ScalarCodec(Codec):
    _NATURAL = {bool: "bool", int: "int64", float: "float64", complex: "complex128"}

    def read(self, parameter: Parameter, given: Any, product: str | None) -> Scalar:
        """A bare number gets the dtype that PyTorch would send, or else the first listed one that can take it."""
        if isinstance(given, Scalar):
            return given
        if isinstance(given, dict):
            fields = record(given, ("value", "dtype"))
            return Scalar.of(field(fields, "value", number), field(fields, "dtype", read_dtype))
        if isinstance(given, np.generic | np.ndarray) or is_torch_tensor(given):
            if math.prod(given.shape) != 1:
                raise InputError(f"expected a number, found a tensor of shape {list(given.shape)}")
            given = given.item()
        value = number(given)
        dtype = self._NATURAL[type(value)]
        anywhere = [name for names in parameter.dtypes.values() for name in names]
        listed = parameter.dtypes.get(product or "") or anywhere
        if dtype not in listed:
            dtype = next((name for name in listed if category(name) >= category(dtype)), dtype)
        return Scalar.of(value, dtype)

    def from_golden(self, given: Any, to_array: ToArray) -> Scalar:
        array = to_array(given)
        return Scalar(array.item(), name_of(array.dtype))

    def write(self, value: Scalar) -> dict[str, Any]:
        return {"value": plain_number(value.value), "dtype": value.dtype}

    def word(self, value: Scalar) -> str:
        return super().word(value.value)

    def to_torch(self, value: Scalar, torch: Any, tensor: Callable[[Tensor], Any]) -> Any:
        return value.value


class BoolCodec(Codec):
    def read(self, parameter: Parameter, given: Any, product: str | None) -> bool:
        return boolean(given)


@dataclass
class IntegerCodec(Codec):
    dtype: str

    def read(self, parameter: Parameter, given: Any, product: str | None) -> int:
        if parameter.name == "reduction" and isinstance(given, str) and given.lower() in REDUCTIONS:
            return REDUCTIONS.index(given.lower())
        return Scalar.of(number(given) if self.dtype == "uint64" else integer(given), self.dtype).value


@dataclass
class RealCodec(Codec):
    dtype: str

    def read(self, parameter: Parameter, given: Any, product: str | None) -> float:
        return Scalar.of(real(given), self.dtype).value


class StringCodec(Codec):
    def read(self, parameter: Parameter, given: Any, product: str | None) -> str:
        if not isinstance(given, str):
            raise InputError(f"expected text, found {given!r:.60}")
        if re.search("[\0\ud800-\udfff]", given):
            raise InputError(f"{given!r:.60} holds a character that a C string cannot")
        return given

    def word(self, value: str) -> str:
        """Letter case is kept, since it matters to the API."""
        return re.sub(r"[^\w.+-]", lambda match: f"%{ord(match[0]):02x}", value) or "empty"


class DtypeCodec(Codec):
    def read(self, parameter: Parameter, given: Any, product: str | None) -> str:
        return _name_of_code(DTYPE_CODES, given) or read_dtype(given)

    def to_torch(self, value: str, torch: Any, tensor: Callable[[Tensor], Any]) -> Any:
        return getattr(torch, value)


class FormatCodec(Codec):
    def read(self, parameter: Parameter, given: Any, product: str | None) -> str:
        return _name_of_code(FORMAT_CODES, given) or format_name(given)


@dataclass
class SequenceCodec(Codec):
    """An array or a list, whose members have a codec of their own."""

    member: Codec
    container: Callable[[Any], Any] = tuple

    def read(self, parameter: Parameter, given: Any, product: str | None) -> Any:
        if isinstance(given, np.ndarray) or is_torch_tensor(given):
            given = given.tolist()
        elif isinstance(given, range | ScalarList):
            given = list(given)
        return self.container(tuple(self.member.read(parameter, item, product) for item in one_or_more(given)))

    def from_words(self, name: str, words: Sequence[str], tensor: TensorFromWord) -> Any:
        """Such as `0,2` or `[0, 2]`."""
        return re.findall(r"[^][(), ]+", _only(words))

    def from_golden(self, given: Any, to_array: ToArray) -> Any:
        if isinstance(given, list | tuple):
            return [self.member.from_golden(item, to_array) for item in given]
        return given

    def write(self, value: Any) -> list[Any]:
        return [self.member.write(item) for item in value]

    def word(self, value: Any) -> str:
        return "_".join(self.member.word(item) for item in value) or "none"

    def to_torch(self, value: Any, torch: Any, tensor: Callable[[Tensor], Any]) -> Any:
        return tuple(self.member.to_torch(item, torch, tensor) for item in value)


class TensorListCodec(SequenceCodec):
    def read(self, parameter: Parameter, given: Any, product: str | None) -> TensorList:
        members = []
        for index, item in enumerate(given if isinstance(given, TensorList) else sequence(given)):
            with at(f"member {index}"):
                members.append(self.member.read(parameter, item, product))
        return self.container(members).named(parameter.name)

    def from_words(self, name: str, words: Sequence[str], tensor: TensorFromWord) -> Any:
        """The name is repeated, once for each member."""
        return [tensor(member_name(name, index), word) for index, word in enumerate(words)]


CODECS: dict[str, Codec] = {
    "aclTensor*": TensorCodec(),
    "aclTensorList*": TensorListCodec(TensorCodec(), TensorList),
    "aclScalar*": ScalarCodec(),
    "aclScalarList*": SequenceCodec(ScalarCodec(), ScalarList),
    "aclIntArray*": SequenceCodec(IntegerCodec("int64")),
    "aclFloatArray*": SequenceCodec(RealCodec("float32")),
    "aclBoolArray*": SequenceCodec(BoolCodec()),
    "char*": StringCodec(),
    "aclDataType": DtypeCodec(),
    "aclFormat": FormatCodec(),
    "bool": BoolCodec(),
    "float": RealCodec("float32"),
    "double": RealCodec("float64"),
    "int": IntegerCodec("int32"),
    **{f"{sign}int{width}_t": IntegerCodec(f"{sign}int{width}") for sign in ("", "u") for width in (8, 32, 64)},
}
# Writing and naming need no spec: C types whose values share a Python type are written and named alike.
_BY_PYTHON_TYPE = {
    Tensor: CODECS["aclTensor*"],
    TensorList: CODECS["aclTensorList*"],
    Scalar: CODECS["aclScalar*"],
    ScalarList: CODECS["aclScalarList*"],
    tuple: CODECS["aclIntArray*"],
    str: CODECS["char*"],
}


def codec_for(parameter: Parameter) -> Codec:
    if parameter.ctype not in CODECS:
        raise InputError(f"aclref cannot pass a parameter of type {parameter.ctype} yet")
    return CODECS[parameter.ctype]


def codec_of_value(value: Value) -> Codec:
    return _BY_PYTHON_TYPE.get(type(value), CODECS["double"])


def default_format(parameter: Parameter, rank: int, product: str | None) -> str:
    if rank in parameter.format_by_rank:
        return parameter.format_by_rank[rank]
    listed = parameter.formats.get(product or next(iter(parameter.dtypes), ""))
    if listed and "ND" not in listed:
        return listed[0]
    return "ND"


def read_dtype(given: Any) -> str:
    if is_torch_dtype(given):
        return torch_dtype_name(given)
    if isinstance(given, type | np.dtype):
        given = name_of(np.dtype(given))
    return dtype_name(given)


def plain_number(value: Any) -> Any:
    """JSON has no infinities, NaNs or complex numbers: those go as text."""
    if isinstance(value, complex) or (isinstance(value, float) and not math.isfinite(value)):
        return repr(value)
    return value


def _only(words: Sequence[str]) -> str:
    if len(words) != 1:
        raise InputError("expected NAME=VALUE once; only a tensor list repeats its name")
    return words[0]


def _name_of_code(codes: dict[str, int], given: Any) -> str | None:
    return next((name for name, code in codes.items() if str(code) == str(given)), None)


def _extents(given: Any) -> Shape:
    extents = tuple(map(integer, sequence(given)))
    if min(extents, default=0) < 0:
        raise InputError(f"{list(extents)} holds a negative number")
    if len(extents) > MAX_AXES:
        raise InputError(f"more axes than the limit of {MAX_AXES}")
    return extents
