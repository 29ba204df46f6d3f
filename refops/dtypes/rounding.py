"""Widening exactly, and narrowing with one rounding. Callers silence NumPy's floating-point warnings."""

from typing import Any

import numpy as np

from refops.dtypes.halves import FRACTION_BITS, round_to_half
from refops.dtypes.minifloats import minifloat
from refops.dtypes.table import COMPLEX, HALVES, MINIFLOATS, Array, describe, is_whole, limits, name_of, numpy_dtype

NEAR_TIE = 8  # units in the last place of a float64
_FLOAT16_MAGNITUDE, _FLOAT16_INFINITY = np.uint16(0x7FFF), np.uint16(0x7C00)  # as bits
_C_FLOATS = ("float32", "float64")  # the processor converts between these and integers as we do
_C_INTEGERS = tuple(f"{sign}int{width}" for sign in ("", "u") for width in (8, 16, 32, 64))


def all_patterns(name: str) -> Array:
    """Every value of a type of at most 16 bits, indexed by its bits."""
    dtype = describe(name)
    return np.arange(2**dtype.bits, dtype=f"u{dtype.numpy.itemsize}").view(dtype.numpy)


def bits(values: Array) -> Array:
    return values.view(f"u{values.itemsize}")


def split(values: Array) -> Array:
    """Complex values as a last axis of two reals."""
    return np.stack([values.real, values.imag], -1)


def join(parts: Array) -> Array:
    return np.ascontiguousarray(parts).view(np.promote_types(parts.dtype, np.complex64))[..., 0]


def widen(values: Array, carrier: Any = np.float64, order: Any = "K") -> Array:
    """A copy in float64 or longdouble, or in their complex forms."""
    name = name_of(values.dtype)
    if name == "bfloat16":
        values = values.astype(np.float32)
    elif name == "int4":
        values = values.astype(np.int8)
    elif name in MINIFLOATS:
        values = minifloat(name).widen(values)
    elif name == "complex32":
        values = join(np.stack([values["real"], values["imag"]], -1).astype(np.float32))
    if values.dtype.kind == "c":
        carrier = np.promote_types(carrier, np.complex64)
    return values.astype(carrier, order=order)


def round_to(wide: Array, name: str) -> Array:
    """Round once, to nearest-even (minifloats.py has the exceptions). Every NaN gets the same bits.

    Integers are cut towards zero and clamped, and NaN gives 0.
    """
    dtype, wide = numpy_dtype(name), np.asarray(wide)
    if not wide.ndim:  # NumPy's functions would return scalars
        return round_to(wide.reshape(1), name).reshape(())
    if name in COMPLEX:
        return np.ascontiguousarray(round_to(split(wide), COMPLEX[name])).view(dtype)[..., 0]
    if name == "bool":
        return wide != 0
    wide = wide.real
    if name in HALVES:
        return round_to_half(_round_to_odd(wide), name)
    if name in MINIFLOATS:
        return minifloat(name).round(_round_to_odd(wide))
    if is_whole(name):
        return _truncate(wide, name)
    return plain_nans(wide.astype(dtype))


def is_nan(values: Array) -> Array:
    if values.dtype == np.float16:  # NumPy tests these one at a time
        return (bits(values) & _FLOAT16_MAGNITUDE) > _FLOAT16_INFINITY
    return np.isnan(values)


def plain_nans(values: Array) -> Array:
    """In place: processors differ in the sign and payload of the NaNs that they make."""
    nans = is_nan(values)
    if np.count_nonzero(nans):
        values[nans] = np.nan
    return values


def _round_to_odd(wide: Array) -> Array:
    """To float64, with the last bit set if inexact, so that a second rounding gives what a single one would."""
    if wide.dtype == np.float64 or wide.itemsize < 8:
        return wide.astype(np.float64, copy=False)
    wide = wide.astype(np.longdouble, copy=False)
    double = wide.astype(np.float64)
    inexact, rounded_up = double != wide, np.abs(double) > np.abs(wide)
    pattern = bits(double)
    pattern -= rounded_up
    pattern |= inexact
    return double


def _truncate(wide: Array, name: str) -> Array:
    dtype = describe(name)
    carrier = np.longdouble if dtype.bits == 64 or wide.itemsize > 8 else np.float64  # holds the limits exactly
    clamped = wide.astype(carrier).clip(carrier(dtype.limits.lowest), carrier(dtype.limits.max))
    clamped[np.isnan(clamped)] = 0
    if name == "int4":
        clamped = clamped.astype(np.int8)
    return clamped.astype(dtype.numpy)


def round_with_ties(wide: Array, name: str) -> tuple[Array, Array]:
    """round_to for a row of float64 and a 16- or 32-bit float; also the places within NEAR_TIE of a tie."""
    facts = limits(name)
    unit = int(facts.eps * 2**FRACTION_BITS)  # of a normal result, in units of the float64
    from_tie = bits(wide) - np.uint64(unit // 2 - NEAR_TIE)  # the margin makes the two sides one range
    from_tie &= np.uint64(unit - 1)
    near = from_tie <= 2 * NEAR_TIE

    subnormal = np.flatnonzero((wide < facts.tiny) & (wide > -facts.tiny))  # these have their ties elsewhere
    units = np.abs(wide[subnormal]) / facts.subnormal
    near[subnormal] = np.abs(units - np.floor(units) - 0.5) <= units * (NEAR_TIE * 2.0**-FRACTION_BITS)
    return round_to(wide, name), np.flatnonzero(near)


def cast(values: Array, name: str) -> Array:
    """Convert as a device does: integers wrap, and everything else rounds once."""
    source = name_of(values.dtype)
    if source == name:
        return values.astype(numpy_dtype(name), copy=False)
    if source == "int4":
        values = values.astype(np.int8)
    if source in _C_FLOATS and name in _C_INTEGERS and _lies_within(values, name):
        return values.astype(name)
    if not is_whole(source):
        return round_to(values if values.dtype in (np.longdouble, np.clongdouble) else widen(values), name)
    if is_whole(name) or name in _C_FLOATS:
        return values.astype(numpy_dtype(name))
    fits_float64 = values.itemsize < 8 or _lies_within(values, "int32")
    return round_to(values.astype(np.float64 if fits_float64 else np.longdouble), name)


def _lies_within(values: Array, name: str) -> bool:
    return values.size > 0 and limits(name).lowest < float(values.min()) and float(values.max()) < limits(name).max


def ulp(wide: Array, name: str) -> Array:
    """The spacing of a type at each value: at the largest one, the spacing below it. 1 for integers."""
    if is_whole(name):
        return np.ones_like(wide)
    if name in MINIFLOATS:
        return minifloat(name).spacing(wide).astype(wide.dtype)
    facts = limits(name)
    exponent = np.frexp(np.minimum(np.fmax(np.abs(wide), facts.tiny), facts.max))[1]
    return np.ldexp(wide.dtype.type(facts.eps), exponent - 1)
