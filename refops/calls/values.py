"""The arguments of a call as plain data: tensors without their contents, scalars, lists, numbers and strings."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Generic, TypeVar

import numpy as np

from refops.dtypes.rounding import round_to, widen
from refops.dtypes.table import COMPLEX, Array, is_whole, limits
from specs.documents import number, real
from specs.errors import InputError

Shape = tuple[int, ...]
Number = bool | int | float | complex
# NumPy counts bytes in 63 bits, even those of an empty array, and the widest working type takes 32 bytes.
MAX_ELEMENTS_LOG2 = 56


@lru_cache(maxsize=1024)
def dense_strides(shape: Shape) -> Shape:
    return tuple(math.prod(max(1, extent) for extent in shape[axis + 1 :]) for axis in range(len(shape)))


@dataclass(frozen=True)
class Tensor:
    """A view on a one-dimensional storage. Strides, offset and storage count elements."""

    dtype: str
    shape: Shape
    format: str = "ND"
    strides: Shape | None = None  # None: dense
    offset: int = 0
    storage: int | None = None  # None: just enough
    name: str = field(default="", compare=False)  # its parameter's, or `tensors[0]` for a member of a list

    def __post_init__(self) -> None:
        if self.strides is not None and len(self.strides) != self.rank:
            raise InputError(f"{len(self.strides)} strides for {self.rank} axes")
        limit = 2**MAX_ELEMENTS_LOG2
        if math.prod(filter(None, self.shape)) > limit:
            raise InputError(f"the extents {list(self.shape)} span more than 2^{MAX_ELEMENTS_LOG2} elements")
        if self.strides and max(self.strides) > limit:
            raise InputError(f"the strides {list(self.strides)} step over more than 2^{MAX_ELEMENTS_LOG2} elements")
        if self.storage_size > limit:
            raise InputError(f"a storage of {self.storage_size} elements is more than 2^{MAX_ELEMENTS_LOG2}")

    def named(self, name: str) -> "Tensor":
        if self.name == name:
            return self
        renamed = object.__new__(Tensor)  # `replace` would check the extents again, dozens of times for each case
        vars(renamed).update(vars(self), name=name)
        return renamed

    def reshaped(self, shape: Shape) -> "Tensor":
        """The same elements, for a plan to read in another shape."""
        return Tensor(self.dtype, shape, name=self.name)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def steps(self) -> Shape:
        """The strides, those of a dense tensor too."""
        return dense_strides(self.shape) if self.strides is None else self.strides

    @property
    def reach(self) -> int:
        """How many elements of storage the view needs."""
        if self.strides is None or not self.size:
            return self.offset + self.size
        last = sum((extent - 1) * stride for extent, stride in zip(self.shape, self.strides, strict=True))
        return self.offset + last + 1

    @property
    def storage_size(self) -> int:
        return self.reach if self.storage is None else self.storage

    @property
    def contiguous(self) -> bool:
        if self.strides is None or not self.size:
            return True
        axes = zip(self.shape, self.strides, dense_strides(self.shape), strict=True)
        return all(extent == 1 or stride == dense for extent, stride, dense in axes)

    @property
    def overlaps(self) -> bool:
        """Whether two elements may share memory."""
        if not self.size:
            return False
        span = 1
        for stride, extent in sorted(zip(self.steps, self.shape, strict=True)):
            if extent > 1 and stride < span:
                return True
            span += (extent - 1) * stride
        return False

    def view(self, storage: Array) -> Array:
        if self.strides is None or not self.size:
            return storage[self.offset : self.offset + self.size].reshape(self.shape)
        byte_strides = [stride * storage.itemsize for stride in self.strides]
        start = self.offset * storage.itemsize
        return np.ndarray(self.shape, storage.dtype, storage.view(np.uint8), start, byte_strides)


@dataclass(frozen=True)
class Scalar:
    value: Any  # a Python number of the dtype's kind
    dtype: str

    @classmethod
    def of(cls, value: Any, dtype: str) -> "Scalar":
        """With the value that the dtype can hold."""
        if isinstance(value, complex) and dtype not in COMPLEX:
            raise InputError(f"{value} is not a value of {dtype}")
        if is_whole(dtype):
            whole = number(value).real
            if whole % 1 != 0 or not limits(dtype).lowest <= whole <= limits(dtype).max:
                raise InputError(f"{value} is not a value of {dtype}")
            return cls(bool(whole) if dtype == "bool" else int(whole), dtype)
        if isinstance(value, int):
            value = real(value)
        with np.errstate(all="ignore"):
            return cls(widen(round_to(np.array(value), dtype)).item(), dtype)


Member = TypeVar("Member")


@dataclass(frozen=True)
class _List(Generic[Member]):
    members: tuple[Member, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "members", tuple(self.members))  # so that any iterable will do

    def __iter__(self) -> Iterator[Member]:
        return iter(self.members)

    def __len__(self) -> int:
        return len(self.members)

    def __getitem__(self, index: int) -> Member:
        return self.members[index]


def member_name(name: str, index: int) -> str:
    return f"{name}[{index}]"


class TensorList(_List[Tensor]):
    def named(self, name: str) -> "TensorList":
        return TensorList(tuple(tensor.named(member_name(name, index)) for index, tensor in enumerate(self)))


class ScalarList(_List[Scalar]):
    pass


# Int, float and bool arrays are tuples. Dtypes and formats are their names. None is a null pointer.
Value = (
    Tensor | TensorList | Scalar | ScalarList | tuple[int, ...] | tuple[float, ...] | bool | int | float | str | None
)
# A Value for each parameter, by its C name. Which kind of Value is for the spec to say, so no static type can.
Args = dict[str, Any]


def tensors_in(name: str, value: Value) -> list[Tensor]:
    """The tensors that one argument holds, with their flat names."""
    if isinstance(value, Tensor):
        return [value.named(name)]
    if isinstance(value, TensorList):
        return list(value.named(name))
    return []
