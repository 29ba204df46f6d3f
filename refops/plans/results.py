"""From what a device computes to what it writes: the last rounding, flush or saturation."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from refops.dtypes.rounding import cast, round_to, widen
from refops.dtypes.table import COMPLEX, Array, is_whole, limits
from refops.numerics import ranges
from refops.numerics.behaviour import DISCLAIMED, FLUSH, OVERFLOW, SATURATION
from refops.numerics.device import DeviceIntervals
from refops.numerics.discs import Disc
from refops.numerics.interval import Interval, Rounding
from refops.plans.acceptance import Accepted


def _rounded(values: Array, dtype: str) -> Array:
    return widen(round_to(values, dtype), values.dtype)


def _only_where(condition: Array, value: Any, cause: str) -> Accepted:
    values = np.where(condition, value, np.nan)
    return Accepted(values, values, cause)


def _anything_where(condition: Array) -> Accepted:
    low, high = np.where(condition, -np.inf, np.nan), np.where(condition, np.inf, np.nan)
    return Accepted(low, high, DISCLAIMED.name, nan=condition, unbounded=condition)


def _saturated(usual: Accepted, out: str) -> Iterator[Accepted]:
    most = limits(out).max
    yield Accepted(
        usual.low.clip(-most, most), usual.high.clip(-most, most), SATURATION.name, False, False, usual.unbounded
    )
    yield _only_where(usual.nan & ~np.asarray(usual.unbounded), 0.0, SATURATION.name)


def real_results(result: Interval, out: str, arithmetic: DeviceIntervals) -> Iterator[Accepted]:
    """`out` is a real dtype."""
    if out != arithmetic.promoted:  # the kernel may write the promoted dtype, for a cast to read
        result = arithmetic.stored(result, "the result")
    # An output that a later step reads too, such as a mean, may be rounded twice. That shows only in a subnormal.
    if out != arithmetic.promoted or (out == "float16" and ranges.has_subnormals(result, out)):
        result = arithmetic.read(result._replace(rounding=min(result.rounding, Rounding.NEAREST)))
    result = result.rearranged(lambda column: column.reshape(-1))
    low, high = _rounded(result.low, out), _rounded(result.high, out)
    zero = (result.low == 0) & (result.high == 0)
    usual = Accepted(
        low,
        high,
        arithmetic.behaviour.cause,
        nan=result.nan | np.isnan(low),
        signed=zero & result.signed & (not is_whole(out)),
        unbounded=~result.finite & (low < high),
    )
    yield usual
    if ranges.may_flush(out, arithmetic.elementwise):
        tiny = limits(out).tiny
        yield _only_where((result.low < tiny) & (result.high > -tiny) & ~zero & ~usual.unbounded, 0.0, FLUSH.name)
    if arithmetic.behaviour.device.saturates:
        yield from _saturated(usual, out)


def integer_results(result: Array, out: str, carrier: Any, saturates: bool) -> Iterator[Accepted]:
    """`result` holds integers, in any dtype."""
    values = widen(result.reshape(-1), np.longdouble)
    if is_whole(out):
        if result.dtype.kind in "iu":
            wrapped = widen(cast(result.reshape(-1), out), carrier)
            yield Accepted(wrapped, wrapped, OVERFLOW.name)
        clamped = _rounded(values, out).astype(carrier)
        yield Accepted(clamped, clamped, SATURATION.name)
        return
    # The cast may go through float32.
    through = "float64" if out == "float64" else "float32"
    ends = Interval.point(values).scaled_out((_rounded(values, through) != values) * (limits(through).eps / 2))
    usual = Accepted(_rounded(ends.low, out).astype(carrier), _rounded(ends.high, out).astype(carrier), OVERFLOW.name)
    yield usual
    if saturates:
        yield from _saturated(usual, out)


def as_complex(results: Iterable[Accepted], imaginary: Array) -> Iterator[Accepted]:
    """Real results in a complex output. `imaginary` says which positions are imaginary parts."""
    for real in results:
        nowhere = np.isnan(real.low)
        zero = np.where(nowhere, np.nan, 0.0)
        low, high = np.where(imaginary, zero, real.low), np.where(imaginary, zero, real.high)
        yield Accepted(low, high, real.cause, nan=real.nan, unbounded=real.unbounded)
        # A device may make its operands complex first, and then has other answers outside the real domain.
        yield _anything_where(real.nan | np.isinf(real.low) | np.isinf(real.high))


def complex_results(result: Disc, out: str, promoted: str, imaginary: Array) -> Iterator[Accepted]:
    value, radius, out_of_range = (np.reshape(part, -1) for part in result)
    part = np.where(imaginary, value.imag, value.real)
    reach = radius + np.abs(part) * (limits(promoted).eps / 2)
    real_dtype, known = COMPLEX.get(out, out), np.isfinite(reach)
    low, high = _rounded(part - reach, real_dtype), _rounded(part + reach, real_dtype)
    yield Accepted(np.where(known, low, np.nan), np.where(known, high, np.nan))
    yield _only_where(known & ((np.abs(part) - reach < limits(out).tiny) | out_of_range), 0.0, FLUSH.name)
    for extreme in (np.inf, -np.inf):
        yield _only_where(known & out_of_range, extreme, OVERFLOW.name)._replace(nan=known & out_of_range)
    yield _anything_where(~known)
