"""NumPy's view of CANN's dtypes, and CANN's rules for mixing them."""

from functools import cache
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np

from specs.errors import InputError

Array = np.ndarray[Any, Any]

COMPLEX32 = np.dtype([("real", "<f2"), ("imag", "<f2")])  # NumPy has no such type
HALVES = ("float16", "bfloat16")
FLOATS = (*HALVES, "float32", "float64")
COMPLEX = {"complex32": "float16", "complex64": "float32", "complex128": "float64"}
SIGNED = ("int8", "int16", "int32", "int64")
INTEGERS = (*SIGNED, "uint8", "uint16", "uint32", "uint64")
NUMERIC = ("bool", *INTEGERS, *FLOATS, *COMPLEX)


@cache
def numpy_dtype(name: str) -> np.dtype[Any]:
    if name not in NUMERIC:
        raise InputError(f"aclref cannot hold values of dtype {name}")
    return COMPLEX32 if name == "complex32" else np.dtype(getattr(ml_dtypes, name, name))


@cache
def name_of(dtype: np.dtype[Any]) -> str:
    return "complex32" if dtype == COMPLEX32 else dtype.name


def is_whole(name: str) -> bool:
    return name == "bool" or name in INTEGERS


class Limits(NamedTuple):
    eps: float  # the spacing at 1
    tiny: float  # the smallest normal number
    subnormal: float
    lowest: float
    max: float


@cache
def limits(name: str) -> Limits:
    """Of the type, or of a complex type's components."""
    if is_whole(name):
        lowest, most = (0, 1) if name == "bool" else (np.iinfo(name).min, np.iinfo(name).max)
        return Limits(0, 0, 0, lowest, most)
    info = ml_dtypes.finfo(numpy_dtype(COMPLEX.get(name, name)))
    return Limits(*map(float, (info.eps, info.tiny, info.smallest_subnormal, info.min, info.max)))


def category(name: str) -> int:
    """0 for bool, 1 for integers, 2 for floats, 3 for complex."""
    return 3 if name in COMPLEX else 0 if name == "bool" else 1 if name in INTEGERS else 2


def can_cast(source: str, target: str) -> bool:
    return category(source) <= category(target)


def promote(first: str, second: str) -> str | None:
    """The dtype in which CANN combines two tensors, or None if it does not."""
    low, high = sorted((first, second), key=category)
    if low == high:
        return low
    if not {low, high} <= set(NUMERIC) - {"uint16", "uint32", "uint64"}:
        return None
    if category(high) == 1 and category(low) == 1:
        return np.promote_types(low, high).name
    if is_whole(low):
        return high
    parts = {COMPLEX.get(low, low), COMPLEX.get(high, high)}
    part = "float32" if parts == set(HALVES) else max(parts, key=FLOATS.index)
    return part if high in FLOATS else next(name for name in COMPLEX if COMPLEX[name] == part)
