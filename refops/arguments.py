"""The arguments of a call as plain data: tensors without their contents, scalars, lists and numbers."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from refops.dtypes import COMPLEX, Array, category, is_whole, limits, name_of
from refops.rounding import round_to
from specs.documents import at, boolean, field, integer, mapping, number, one_or_more, real, record, sequence
from specs.dtypes import DTYPE_CODES, dtype_name, format_name
from specs.errors import InputError
from specs.model import Parameter, Spec

Shape = tuple[int, ...]
Args = dict[str, Any]
REDUCTIONS = ("none", "mean", "sum")
MAX_AXES = 30  # NumPy 1.x holds 32, and blocking needs two


@lru_cache(maxsize=1024)
def dense_strides(shape: Shape) -> Shape:
    return tuple(math.prod(max(1, each) for each in shape[axis + 1 :]) for axis in range(len(shape)))


@dataclass(frozen=True)
class Tensor:
    """A view on a one-dimensional storage. Strides, offset and storage count elements."""

    dtype: str
    shape: Shape
    format: str = "ND"
    strides: Shape | None = None  # None: dense
    offset: int = 0
    storage: int | None = None  # None: just enough

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def steps(self) -> Shape:
        return dense_strides(self.shape) if self.strides is None else self.strides

    @property
    def reach(self) -> int:
        """How many elements of storage the view needs."""
        if self.strides is None or not self.size:
            return self.offset + self.size
        return self.offset + 1 + sum((n - 1) * step for n, step in zip(self.shape, self.strides, strict=True))

    @property
    def storage_size(self) -> int:
        return self.reach if self.storage is None else self.storage

    @property
    def contiguous(self) -> bool:
        if self.strides is None or not self.size:
            return True
        return all(
            n == 1 or a == b for n, a, b in zip(self.shape, self.strides, dense_strides(self.shape), strict=True)
        )

    @property
    def overlaps(self) -> bool:
        """Whether two elements may share memory."""
        span = 1
        for step, extent in sorted(zip(self.steps, self.shape, strict=True)):
            if extent > 1 and step < span and self.size:
                return True
            span += (extent - 1) * step
        return False

    def view(self, storage: Array) -> Array:
        if self.strides is None or not self.size:
            return storage[self.offset : self.offset + self.size].reshape(self.shape)
        steps = [step * storage.itemsize for step in self.strides]
        return np.lib.stride_tricks.as_strided(storage[self.offset :], self.shape, steps)


@dataclass(frozen=True)
class Scalar:
    value: Any
    dtype: str

    @classmethod
    def of(cls, value: Any, dtype: str) -> "Scalar":
        """With the value that the dtype can hold."""
        if isinstance(value, complex) and dtype not in COMPLEX:
            raise InputError(f"{value} is not a value of {dtype}")
        if is_whole(dtype):
            if not limits(dtype).lowest <= integer(value) <= limits(dtype).max:
                raise InputError(f"{value} is not a value of {dtype}")
            return cls(bool(value) if dtype == "bool" else int(value), dtype)
        with np.errstate(all="ignore"):
            return cls(round_to(np.array(real(value) if isinstance(value, int) else value), dtype).item(), dtype)


def default_format(parameter: Parameter, rank: int, product: str | None) -> str:
    listed = parameter.formats.get(product or "") or ("ND",)
    return parameter.format_by_rank.get(rank, "ND" if "ND" in listed else listed[0])


def read_args(spec: Spec, given: Mapping[str, Any], product: str | None, outputs: bool = True) -> Args:
    """Arguments from JSON, YAML, arrays or Python values. Outputs may be left out if `outputs` is false."""
    names = {spec.parameter(name).name for name in given}
    args = {}
    for parameter in spec.parameters:
        with at(parameter.name):
            if parameter.name in names:
                args[parameter.name] = read_argument(parameter, given[parameter.name], product)
            elif outputs or parameter.role != "output":
                if not parameter.optional:
                    raise InputError(f"{spec.name} needs this argument")
                args[parameter.name] = None
    return args


def read_argument(parameter: Parameter, value: Any, product: str | None) -> Any:
    ctype = parameter.ctype
    if isinstance(value, Tensor | Scalar) or (value is None and ctype.endswith("*")):
        return value
    if ctype == "aclTensor*":
        return _read_tensor(parameter, value, product)
    if ctype == "aclScalar*":
        return _read_scalar(parameter, value)
    if ctype == "aclIntArray*":
        return tuple(
            map(integer, one_or_more(np.asarray(value).tolist() if isinstance(value, np.ndarray | range) else value))
        )
    if ctype == "aclDataType":
        by_code = {str(code): name for name, code in DTYPE_CODES.items()}
        return by_code.get(str(value)) or read_dtype(value)
    if ctype == "bool":
        return boolean(value)
    if ctype in ("float", "double"):
        return Scalar.of(real(value), "float32").value if ctype == "float" else real(value)
    if parameter.name == "reduction" and isinstance(value, str) and value.lower() in REDUCTIONS:
        return REDUCTIONS.index(value.lower())
    if "int" in ctype and not ctype.endswith("*"):
        return Scalar.of(integer(value), "int32" if ctype == "int" else ctype.removesuffix("_t")).value
    raise InputError(f"aclref cannot pass a parameter of type {ctype} yet")


def read_dtype(value: Any) -> str:
    return dtype_name(name_of(np.dtype(value)) if isinstance(value, type | np.dtype) else value)


def _extents(value: Any) -> Shape:
    extents = tuple(map(integer, sequence(value)))
    if min(extents, default=0) < 0:
        raise InputError(f"{list(extents)} holds a negative number")
    if len(extents) > MAX_AXES:
        raise InputError(f"more axes than the limit of {MAX_AXES}")
    return extents


def _read_tensor(parameter: Parameter, value: Any, product: str | None) -> Tensor:
    if isinstance(value, np.ndarray):
        return Tensor(name_of(value.dtype), value.shape, default_format(parameter, value.ndim, product))
    fields = record(value, ("dtype", "shape"), ("format", "strides", "offset", "storage_shape"))
    shape = field(fields, "shape", _extents)
    tensor = Tensor(
        field(fields, "dtype", read_dtype),
        shape,
        field(fields, "format", format_name, default_format(parameter, len(shape), product)),
        field(fields, "strides", _extents),
        field(fields, "offset", lambda offset: _extents([offset])[0], 0),
        field(fields, "storage_shape", lambda extents: math.prod(_extents(extents))),
    )
    if len(tensor.steps) != tensor.rank:
        raise InputError(f"{len(tensor.steps)} strides for {tensor.rank} axes")
    if tensor.reach > tensor.storage_size:
        raise InputError(f"the view needs {tensor.reach} elements, and its storage has {tensor.storage_size}")
    return tensor


def _read_scalar(parameter: Parameter, value: Any) -> Scalar:
    if isinstance(value, dict):
        fields = record(mapping(value), ("value", "dtype"))
        return Scalar.of(field(fields, "value", number), field(fields, "dtype", read_dtype))
    value = number(value.item() if isinstance(value, np.generic | np.ndarray) else value)
    natural = {bool: "bool", int: "int64", float: "float64", complex: "complex128"}[type(value)]
    listed = [name for names in parameter.dtypes.values() for name in names]
    if listed and natural not in listed:
        natural = next((name for name in listed if category(name) >= category(natural)), natural)
    return Scalar.of(value, natural)


def plain_number(value: Any) -> Any:
    """JSON has no infinities, NaNs or complex numbers: those go as text."""
    return (
        repr(value) if isinstance(value, complex) or (isinstance(value, float) and not math.isfinite(value)) else value
    )


def write_argument(value: Any) -> Any:
    """The inverse of read_argument."""
    if isinstance(value, Tensor):
        written: Args = {"dtype": value.dtype, "shape": list(value.shape), "format": value.format}
        if value.strides is not None or value.storage_size != value.size:
            written |= {"strides": list(value.steps), "offset": value.offset, "storage_shape": [value.storage_size]}
        return written
    if isinstance(value, Scalar):
        return {"value": plain_number(value.value), "dtype": value.dtype}
    return list(value) if isinstance(value, tuple) else plain_number(value)
