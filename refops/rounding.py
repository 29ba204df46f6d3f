"""Widening exactly, and narrowing with one rounding. Callers silence NumPy's floating-point warnings."""

from functools import cache
from typing import Any

import numpy as np

from refops.dtypes import COMPLEX, COMPLEX32, HALVES, Array, is_whole, limits, numpy_dtype


def all_patterns(name: str) -> Array:
    """Every value of a 16-bit type, indexed by its bits."""
    return np.arange(2**16, dtype=np.uint16).view(numpy_dtype(name))


@cache
def _float16_table() -> Array:
    return all_patterns("float16").astype(np.float64)


def widen(values: Array, carrier: Any = np.float64, order: Any = "K") -> Array:
    """A copy in float64 or longdouble, or in their complex forms."""
    if values.dtype == COMPLEX32:
        values = join(np.stack([values["real"], values["imag"]], -1).astype(np.float32))
    if values.dtype.kind == "c":
        return values.astype(np.promote_types(carrier, np.complex64), order=order)
    if values.dtype == np.float16 and values.size > 1000:  # a table is faster than NumPy's cast
        values = _float16_table().take(values.view(np.uint16), mode="wrap")
        return values.astype(carrier, order=order, copy=False)
    if values.dtype == numpy_dtype("bfloat16"):
        values = values.astype(np.float32)
    return values.astype(carrier, order=order)


def split(values: Array) -> Array:
    """Complex values as a last axis of two reals."""
    return np.stack([values.real, values.imag], -1)


def join(parts: Array) -> Array:
    return np.ascontiguousarray(parts).view(np.promote_types(parts.dtype, np.complex64))[..., 0]


def bits(values: Array) -> Array:
    return values.view(f"u{values.itemsize}")


def round_to(wide: Array, name: str) -> Array:
    """Round to nearest-even once. Every NaN gets the same bits. Integers are cut towards zero and clamped."""
    dtype, wide = numpy_dtype(name), np.asarray(wide)
    if name in COMPLEX:
        return np.ascontiguousarray(round_to(split(wide), COMPLEX[name])).view(dtype)[..., 0]
    if name == "bool":
        return np.asarray(wide != 0)
    wide = wide.real
    if is_whole(name):
        lowest, most = (np.longdouble(each) for each in limits(name)[-2:])
        return np.asarray(np.nan_to_num(wide.astype(np.longdouble)).clip(lowest, most)).astype(dtype)
    return plain_nans(_round_to_odd(wide) if name in HALVES else wide.astype(dtype)).astype(dtype, copy=False)


def plain_nans(values: Array) -> Array:
    """In place: processors differ in the sign and payload of the NaNs that they make."""
    nans = np.isnan(values)
    if nans.any():
        values[nans] = np.nan
    return values


def _round_to_odd(wide: Array) -> Array:
    """To float32, keeping a sticky bit, so that a second rounding to 16 bits gives what one would have."""
    single = wide.astype(np.float32)
    pattern, inexact = bits(single), single != wide
    pattern -= np.abs(single) > np.abs(wide)
    pattern |= inexact
    return single


def round_with_ties(wide: Array, name: str) -> tuple[Array, Array]:
    """A faster round_to for many float64 values; also returns every place that is within 8 ULP of a tie."""
    single = plain_nans(wide.astype(np.float32))
    tiny = np.abs(single) < limits(name).tiny
    if name == "float32":
        near = (bits(wide).astype(np.uint32) + 8 - 2**28) & 2**29 - 1 <= 16
    else:  # going through float32 is harmless unless it lands on a tie
        half = 0x8000 if name == "bfloat16" else 0x1000
        near = bits(single) & 2 * half - 1 == half
        tiny &= bits(single) & half - 1 == 0
    places = np.flatnonzero(near | (tiny & (wide != 0)))  # subnormals have their ties elsewhere
    rounded = single.astype(numpy_dtype(name), copy=False)
    rounded[places] = round_to(wide[places], name)
    return rounded, places


def cast(values: Array, name: str) -> Array:
    """Convert as a device does: integers wrap, and everything else rounds once."""
    if values.dtype == numpy_dtype(name) or (values.dtype.kind in "biu" and is_whole(name)):
        return values.astype(numpy_dtype(name), copy=False)
    return round_to(widen(values, np.longdouble if values.dtype.kind in "iu" else np.float64), name)


def ulp(wide: Array, name: str) -> Array:
    """The spacing of a type at each value: at the largest one, the spacing below it. 1 for integers."""
    eps, tiny, _, _, most = limits(name)
    if not eps:
        return np.ones_like(wide)
    exponent = np.frexp(np.minimum(np.fmax(np.abs(wide), tiny), most))[1]
    return np.ldexp(wide.dtype.type(eps), exponent - 1)
