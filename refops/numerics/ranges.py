"""What happens to a device's numbers at the ends of their range."""

from typing import Any

import numpy as np

from refops.dtypes.rounding import round_to, widen
from refops.dtypes.table import Array, limits
from refops.numerics.behaviour import FLUSH, OVERFLOW, SATURATION, UNDERFLOW, Behaviour, Event
from refops.numerics.interval import Interval

SUBNORMAL_ULPS = 2  # the error of any one step whose result is subnormal


def may_flush(dtype: str, elementwise: bool) -> bool:
    """A subnormal float16 is an ordinary float32, so only a kernel that computes in float16 can lose it."""
    return dtype in ("float32", "bfloat16", "float64") or (dtype == "float16" and elementwise)


def has_subnormals(number: Interval, dtype: str) -> bool:
    tiny = limits(dtype).tiny
    return any(end[np.abs(end) < tiny].any() for end in number.ends)


def has_overflow(number: Interval, dtype: str, or_infinity: bool = False) -> bool:
    most = limits(dtype).max
    if number.high.max() <= most and number.low.min() >= -most:
        return False
    return any(((np.abs(end) > most) & (or_infinity | np.isfinite(end))).any() for end in number.ends)


def flushed(number: Interval, dtype: str) -> Interval:
    tiny = limits(dtype).tiny
    return number.mapped(lambda end: np.where(np.abs(end) < tiny, end * 0, end))


def _underflowed(number: Interval, dtype: str) -> Interval:
    tiny, grid = limits(dtype).tiny, limits(dtype).subnormal

    def on_grid(end: Array, direction: int) -> Array:
        moved = end + direction * np.minimum(np.abs(end), SUBNORMAL_ULPS * grid)
        return np.where(np.abs(end) < tiny, np.copysign(np.rint(moved / grid) * grid, end), end)

    return number.with_ends(on_grid(number.low, -1), on_grid(number.high, 1))


def _overflowed(number: Interval, dtype: str, behaviour: Behaviour) -> Interval:
    most = limits(dtype).max
    beyond: Any = most if behaviour.has(SATURATION) else np.inf
    result = number.mapped(lambda end: np.where(np.abs(end) > most, np.copysign(beyond, end), end))
    return result.unknown_where(result.unknown | number.unknown)


def in_range(number: Interval, arithmetic: str, behaviour: Behaviour) -> Interval:
    """The result of a step. Where nothing happens, the range is unlimited, as it is for a kernel that scales."""
    if has_subnormals(number, arithmetic):
        if behaviour.has(FLUSH):
            number = flushed(number, arithmetic)
        elif behaviour.has(UNDERFLOW):
            number = _underflowed(number, arithmetic)
    if has_overflow(number, arithmetic, or_infinity=behaviour.device.saturates) and behaviour.has(OVERFLOW):
        number = _overflowed(number, arithmetic, behaviour)
    return number


def stored(number: Interval, dtype: str, place: object, behaviour: Behaviour, elementwise: bool) -> Interval:
    """A value that a device may write to memory in a narrower dtype than it computes in."""
    small, large = has_subnormals(number, dtype), has_overflow(number, dtype)
    if not (small or large) or not behaviour.has(Event(f"the range of {dtype}", place)):
        return number
    tiny, most = limits(dtype).tiny, limits(dtype).max
    saturates = large and behaviour.has(SATURATION)

    def narrowed(end: Array) -> Array:
        rounded = end.clip(-most, most) if saturates else end
        return np.where((np.abs(end) < tiny) | (np.abs(end) > most), widen(round_to(rounded, dtype), end.dtype), end)

    result = number.mapped(narrowed)
    if small and may_flush(dtype, elementwise) and behaviour.has(FLUSH):
        result = flushed(result, dtype)
    return result.unknown_where(result.unknown | number.unknown)


def to_precision(values: Array, dtype: str) -> Array:
    """Rounded to nearest-even with the dtype's precision, but with unlimited range."""
    scale = 2 / limits(dtype).eps
    significand, exponent = np.frexp(values)
    return np.ldexp(np.rint(significand * scale) / scale, exponent)
