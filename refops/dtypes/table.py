"""CANN's dtypes as NumPy holds them, and CANN's rules for mixing them."""

from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np

from specs.errors import InputError

Array = np.ndarray[Any, Any]


class Category(IntEnum):
    """In the order in which values may be cast."""

    BOOL = 0
    INTEGER = 1
    FLOAT = 2
    COMPLEX = 3


class Limits(NamedTuple):
    eps: float  # the spacing at 1
    tiny: float  # the smallest normal number
    subnormal: float
    lowest: float
    max: float


class Dtype(NamedTuple):
    name: str
    category: Category
    bits: int  # on a device and in a file; on the host, an element takes at least a byte
    numpy: np.dtype[Any]
    limits: Limits  # of a complex type, those of its parts


def _integer(name: str) -> Dtype:
    numpy = np.dtype(getattr(ml_dtypes, name, name))
    info = ml_dtypes.iinfo(numpy)
    return Dtype(name, Category.INTEGER, info.bits, numpy, Limits(0, 0, 0, int(info.min), int(info.max)))


def _float(name: str) -> Dtype:
    numpy = np.dtype(getattr(ml_dtypes, name, name))
    info = ml_dtypes.finfo(numpy)
    facts = (info.eps, info.tiny, info.smallest_subnormal, info.min, info.max)
    return Dtype(name, Category.FLOAT, info.bits, numpy, Limits(*map(float, facts)))


def _opaque_float(name: str, bits: int, limits: Limits) -> Dtype:
    """A float that NumPy lacks, held as its bits in a record, so that nothing takes them for an integer."""
    return Dtype(name, Category.FLOAT, bits, np.dtype([(name, "u1")]), limits)


def _complex(name: str, numpy: Any) -> Dtype:
    part = _float(COMPLEX[name])
    return Dtype(name, Category.COMPLEX, 2 * part.bits, np.dtype(numpy), part.limits)


COMPLEX32 = np.dtype([("real", "<f2"), ("imag", "<f2")])  # NumPy has no such type
HALVES = ("float16", "bfloat16")
FLOATS = (*HALVES, "float32", "float64")
COMPLEX = {"complex32": "float16", "complex64": "float32", "complex128": "float64"}  # and the dtype of a part
SIGNED = ("int8", "int16", "int32", "int64")
WIDE_UNSIGNED = ("uint16", "uint32", "uint64")
INTEGERS = (*SIGNED, "uint8", *WIDE_UNSIGNED)
NUMERIC = ("bool", *INTEGERS, *FLOATS, *COMPLEX)  # those that operators compute in; the rest only store values

DTYPES = {
    dtype.name: dtype
    for dtype in (
        Dtype("bool", Category.BOOL, 8, np.dtype(bool), Limits(0, 0, 0, 0, 1)),
        *map(_integer, INTEGERS),
        *map(_float, FLOATS),
        _complex("complex32", COMPLEX32),
        _complex("complex64", np.complex64),
        _complex("complex128", np.complex128),
        _integer("int4"),
        _float("float8_e4m3fn"),
        _float("float8_e5m2"),
        _float("float8_e8m0fnu"),
        _float("float6_e2m3fn"),
        _float("float6_e3m2fn"),
        _float("float4_e2m1fn"),
        _opaque_float("float4_e1m2", 4, Limits(0.25, 1.0, 0.25, -1.75, 1.75)),
        _opaque_float("hifloat8", 8, Limits(2.0**-3, 2.0**-15, 2.0**-22, -(2.0**15), 2.0**15)),
    )
}
MINIFLOATS = tuple(name for name, dtype in DTYPES.items() if dtype.category == Category.FLOAT and dtype.bits <= 8)


def can_hold(name: str) -> bool:
    return name in DTYPES


def describe(name: str) -> Dtype:
    if name not in DTYPES:
        raise InputError(f"aclref cannot hold values of dtype {name}")
    return DTYPES[name]


def numpy_dtype(name: str) -> np.dtype[Any]:
    return describe(name).numpy


def limits(name: str) -> Limits:
    return describe(name).limits


@cache
def name_of(numpy: np.dtype[Any]) -> str:
    return next((dtype.name for dtype in DTYPES.values() if dtype.numpy == numpy), numpy.name)


def category(name: str) -> Category:
    """A dtype that cannot be held counts as a float, so that a call that has one can still be reviewed."""
    return DTYPES[name].category if name in DTYPES else Category.FLOAT


def is_whole(name: str) -> bool:
    return category(name) <= Category.INTEGER


def can_cast(source: str, target: str) -> bool:
    return category(source) <= category(target)


def promote(first: str, second: str) -> str | None:
    """The dtype in which CANN combines two tensors, or None if it does not."""
    if first == second:
        return first
    if any(name not in NUMERIC or name in WIDE_UNSIGNED for name in (first, second)):
        return None
    low, high = sorted((first, second), key=category)
    if category(low) == category(high) == Category.INTEGER:
        return np.promote_types(low, high).name
    if is_whole(low):
        return high
    parts = {COMPLEX.get(low, low), COMPLEX.get(high, high)}
    part = "float32" if parts == set(HALVES) else max(parts, key=FLOATS.index)
    if high in FLOATS:
        return part
    return next(name for name in COMPLEX if COMPLEX[name] == part)
