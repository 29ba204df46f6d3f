"""What a device may give when it adds or multiplies the updates of each element in any order.

The order may depend on the indices, and atomic operations round in the output's dtype. Each function gives bounds
for the whole output, flat, the usual one first. Their ends are not yet rounded.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from refops.dtypes.table import Array, limits
from refops.numerics.behaviour import Device
from refops.plans.acceptance import Accepted, components

SCALING_ROUNDINGS = 2  # of alpha, and of its product with an update
COMPLEX_ROUNDINGS = 4  # for each complex multiplication, relative to the modulus
MEANINGLESS = 1 / 4  # a relative error from which a bound says next to nothing


class Groups(NamedTuple):
    """Each element of the base, with the updates that go to it. All are flat, and the values are wide."""

    base: Array
    places: Array
    updates: Array

    @property
    def counts(self) -> Array:
        return np.bincount(self.places, minlength=self.base.size)

    def combined(self, operation: np.ufunc, mapping: Callable[[Array], Array]) -> Array:
        result = np.array(mapping(self.base))
        operation.at(result, self.places, mapping(self.updates))
        return result

    def sums_by_sign(self) -> tuple[Array, Array]:
        """Of the finite negative terms and of the finite positive ones. No partial sum lies outside these."""
        return (
            self.combined(np.add, lambda x: np.minimum(_finite_or(x, 0), 0)),
            self.combined(np.add, lambda x: np.maximum(_finite_or(x, 0), 0)),
        )

    def real_parts(self) -> "Groups":
        if self.base.dtype.kind != "c":
            return self
        places = (2 * self.places[:, None] + np.arange(2)).reshape(-1)
        return Groups(components(self.base), places, components(self.updates))


class Accumulator(NamedTuple):
    dtype: str  # a real float
    out: str  # the output's, likewise
    device: Device

    @property
    def underflow(self) -> float:
        """What one step may lose near zero. The subnormals of float16 are not flushed."""
        facts = limits(self.dtype)
        return facts.subnormal if self.dtype == "float16" else facts.tiny

    def relative_error(self, roundings: Array, allowance: str) -> Array:
        return np.expm1(roundings * self.device.allowances[allowance] * limits(self.dtype).eps)


def _finite_or(values: Array, other: float) -> Array:
    return np.where(np.isfinite(values), values, other)


def _lowest_bit(values: Array) -> Array:
    """The largest power of two of which each is a multiple."""
    digits = min(np.finfo(values.dtype).nmant + 1, 64)
    significands, exponents = np.frexp(np.abs(_finite_or(values, 0)))
    whole = np.ldexp(significands, digits).astype(np.uint64)
    lowest = np.ldexp((whole & -whole).astype(values.dtype), exponents - digits)
    return np.where(whole == 0, np.inf, lowest)


def _only_where(condition: Array, low: Array | float, high: Array | float, cause: str) -> Accepted:
    return Accepted(np.where(condition, low, np.nan), np.where(condition, high, np.nan), cause)


def _around(exact: Array, error: Array, meaningless: Array) -> Accepted:
    error = np.where(np.isfinite(exact), error, 0)
    return Accepted(exact - error, exact + error, nan=np.isnan(exact), unbounded=meaningless & (error > 0))


def _saturated_sums(total: Array, negative: Array, positive: Array, error: Array | int, dtype: str) -> Accepted:
    """After a partial sum is clamped, only terms of the other sign can move it."""
    lowest, largest = (total.dtype.type(end) for end in (limits(dtype).lowest, limits(dtype).max))
    low, high = np.minimum(total, largest + negative) - error, np.maximum(total, lowest + positive) + error
    overflows = (positive + error > largest) | (negative - error < lowest)
    low, high = low.clip(lowest, largest), high.clip(lowest, largest)
    return _only_where(overflows, low, high, "saturation")._replace(unbounded=high - low > MEANINGLESS * largest)


def of_integers(groups: Groups, wrapped: Array, operation: np.ufunc, dtype: str) -> list[Accepted]:
    """A result that overflows may wrap or saturate."""
    usual, total = Accepted(wrapped, wrapped), groups.combined(operation, np.asarray)
    if dtype == "bool":
        return [usual]
    if operation is np.add:
        return [usual, _saturated_sums(total, *groups.sums_by_sign(), 0, dtype)]
    lowest, largest = (total.dtype.type(end) for end in (limits(dtype).lowest, limits(dtype).max))
    clamped = total.clip(lowest, largest)
    return [usual, _only_where(np.abs(total) > largest, clamped, np.maximum(clamped, -largest), "saturation")]


def of_sums(groups: Groups, exact: Array, accumulator: Accumulator, alpha: float, averages: bool) -> list[Accepted]:
    facts, counts = limits(accumulator.dtype), groups.counts
    negative, positive = groups.sums_by_sign()
    partial_sum, grid = np.maximum(positive, -negative), groups.combined(np.minimum, _lowest_bit)

    # The last addition is the rounding of the bound's ends, unless something follows it.
    is_last = accumulator.dtype == accumulator.out and not averages
    relative = accumulator.relative_error(np.maximum(counts - is_last, 0), "sum")
    error = (relative + counts * np.finfo(exact.dtype).eps) * partial_sum
    if alpha != 1:
        error += accumulator.relative_error(np.minimum(counts, 1) * SCALING_ROUNDINGS, "sum") * (positive - negative)
    error[partial_sum <= grid * 2 / facts.eps] = 0  # every partial sum is exact
    underflow = accumulator.underflow * max(1, abs(alpha))
    error += np.where((grid < underflow) & (counts > 0), (2 * counts + 1) * underflow, 0)
    overflows_up, overflows_down = positive + error > facts.max, negative - error < -facts.max

    if averages:  # each term may be divided, and then no sum is exact
        inexact = accumulator.relative_error(np.where(counts > 1, counts + 2, 0), "divide") * partial_sum
        error = (error + inexact) / counts.clip(1) + (counts > 1) * (partial_sum > 0) * counts * accumulator.underflow
    bounds = [_around(exact, error, relative > MEANINGLESS), _flushed(exact, accumulator)]
    if accumulator.device.saturates:
        saturated = _saturated_sums(groups.combined(np.add, np.asarray), negative, positive, error, accumulator.dtype)
        divisors = counts.clip(1) if averages else 1
        return [*bounds, saturated._replace(low=saturated.low / divisors, high=saturated.high / divisors)]
    is_finite = np.isfinite(exact)
    infinities_meet = (overflows_up | (exact == np.inf)) & (overflows_down | (exact == -np.inf))
    return [
        *bounds,
        _only_where(overflows_up & is_finite, np.inf, np.inf, "overflow"),
        _only_where(overflows_down & is_finite, -np.inf, -np.inf, "overflow")._replace(nan=infinities_meet),
    ]


def _flushed(exact: Array, accumulator: Accumulator) -> Accepted:
    """Even an element without updates may pass through a cast."""
    return _only_where(np.abs(exact) < accumulator.underflow, 0.0, 0.0, "flushing")


def of_products(groups: Groups, exact: Array, accumulator: Accumulator) -> list[Accepted]:
    facts, counts = limits(accumulator.dtype), groups.counts
    # No partial product is larger than that of the large factors, or smaller than that of the small ones.
    highest = groups.combined(np.multiply, lambda x: np.maximum(_finite_or(np.abs(x), 1), 1))
    lowest = groups.combined(np.multiply, lambda x: np.where(x == 0, 1, np.fmin(np.abs(x), 1)))
    is_complex = groups.base.dtype.kind == "c"
    relative = accumulator.relative_error(counts * (COMPLEX_ROUNDINGS if is_complex else 1), "multiply")
    underflows = (lowest < facts.tiny) & (counts > 0)
    overflows = (highest * (1 + relative) > facts.max) & (counts > 0)
    modulus = groups.combined(np.multiply, np.abs)
    error = relative * modulus + np.where(underflows, (2 * counts + 1) * accumulator.underflow * highest, 0)

    if is_complex:  # libraries differ in what they make of an infinite part
        is_open = np.repeat(overflows | (~np.isfinite(modulus) & (counts > 0)), 2)
        anything = _only_where(is_open, -np.inf, np.inf, "overflow")._replace(nan=is_open, unbounded=is_open)
        return [_around(exact, np.repeat(error, 2), np.repeat(relative > MEANINGLESS, 2)), anything]

    bounds = [_around(exact, error, relative > MEANINGLESS), _flushed(exact, accumulator)]
    if accumulator.device.saturates:  # the small factors may follow the clamped product
        least = np.copysign(np.minimum(facts.max * lowest, modulus) * (1 - relative), exact)
        return [*bounds, _only_where(overflows, np.minimum(least, exact), np.maximum(least, exact), "saturation")]
    infinity = np.copysign(np.inf, exact)
    zero_meets_infinity = (overflows | np.isinf(exact)) & (underflows | (exact == 0))
    overflowed = _only_where(overflows & (modulus > 0), infinity, infinity, "overflow")
    return [*bounds, overflowed._replace(nan=zero_meets_infinity)]
