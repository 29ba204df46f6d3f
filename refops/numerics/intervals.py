"""Interval arithmetic that encloses the exact result, whatever the host's own rounding."""

import functools
import itertools
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from refops.dtypes.rounding import round_to, widen
from refops.dtypes.table import Array
from refops.numerics import products
from refops.numerics.arithmetic import Arithmetic, Tiles, side_by_side
from refops.numerics.estimates import HOST_ULPS
from refops.numerics.expansions import exact_row_sums
from refops.numerics.interval import NEVER, Interval, Rounding
from refops.numerics.primitives import COMPARISONS, PRIMITIVES, Extremes, Primitive
from refops.numerics.steps import SCANS, Step
from refops.numerics.tiling import PAIRWISE_DEPTH


def image(name: str, operands: Sequence[Interval]) -> Interval:
    """All the results that a primitive has on these intervals, without any error of its own."""
    primitive = PRIMITIVES[name]
    if all(operand.is_point for operand in operands):
        result = Interval.point(primitive.numpy(*(operand.low for operand in operands)))
    else:
        result = settled(_extremes(primitive, operands))
        if name == "divide":
            result = _with_poles(result, operands[1])
    for operand in operands:
        if not operand.nan.any():
            continue
        if name in COMPARISONS:  # NaN compares false
            result = result.with_ends(np.where(operand.nan, 0, result.low), result.high)
        else:
            result = result._replace(nan=result.nan | operand.nan)
        result = result.unknown_where(operand.unknown)
    return result


def _over_domain(primitive: Primitive, x: Interval) -> Interval:
    """For a function that rises or falls throughout its domain, and is NaN outside it."""
    start, end = primitive.domain_start, primitive.domain_end
    starts_outside, ends_outside = (x.low < start) & (x.high >= start), (x.high > end) & (x.low <= end)
    first = primitive.numpy(np.where(starts_outside, start, x.low))
    last = primitive.numpy(np.where(ends_outside, end, x.high))
    if primitive.extremes is Extremes.FALLING:
        first, last = last, first
    return Interval(first, last, starts_outside | ends_outside)


def _extremes(primitive: Primitive, operands: Sequence[Interval]) -> Interval:
    function, extremes, x, y = primitive.numpy, primitive.extremes, operands[0], operands[-1]
    if primitive.domain_start > -np.inf:
        return _over_domain(primitive, x)
    if extremes is Extremes.RISING:
        return Interval(function(*(part.low for part in operands)), function(*(part.high for part in operands)))
    if extremes is Extremes.FALLING:
        return Interval(function(x.high), function(x.low))
    if extremes is Extremes.RISING_THEN_FALLING:
        return Interval(function(x.low, y.high), function(x.high, y.low))
    if extremes is Extremes.FALLING_THEN_RISING:
        return Interval(function(x.high, y.low), function(x.low, y.high))
    if extremes is Extremes.PERIODIC:
        radius = np.fmin((x.high - x.low) * 0.5 + np.spacing(x.magnitude) * (x.low != x.high), 2)
        around = Interval.point(function(x.middle)).shifted_out(radius)
        return around.mapped(lambda end: end.clip(-1, 1)).unknown_where(~x.finite & (x.low < x.high))
    if extremes is Extremes.RISING_BETWEEN_POLES:
        ends = Interval(function(x.low), function(x.high))
        # Over less than half the way between poles, only a pole makes it fall, and by far more than rounding can.
        return ends.unknown_where((x.high - x.low > np.pi / 2) | (ends.low > ends.high + 1))
    choices = [list(operand.ends) for operand in operands]
    if extremes is Extremes.CORNERS_OR_ZERO and (spans_zero := (x.low < 0) & (x.high > 0)).any():
        choices[0] += [np.where(spans_zero, zero, x.low) for zero in (0.0, -0.0)]
    corners = [function(*corner) for corner in itertools.product(*choices)]
    low, high = functools.reduce(np.minimum, corners), functools.reduce(np.maximum, corners)
    some_nan = np.isnan(low)
    if some_nan.any():
        return Interval(functools.reduce(np.fmin, corners), functools.reduce(np.fmax, corners), some_nan)
    return Interval(low, high)


def _with_poles(quotient: Interval, divisor: Interval) -> Interval:
    if divisor.is_point:
        return quotient
    pole = np.signbit(divisor.low) & ~np.signbit(divisor.high) & (divisor.low <= divisor.high)
    return quotient.unknown_where(pole) if pole.any() else quotient


def settled(result: Interval) -> Interval:
    """After inf - inf at one end only, NaN is possible beside the other end. What is unknown may be NaN too."""
    if result.is_point or result.finite.all():
        return result
    nan = result.nan | np.isnan(result.low) | np.isnan(result.high) | result.unknown
    return result._replace(low=np.fmin(result.low, result.high), high=np.fmax(result.low, result.high), nan=nan)


def in_any_column(condition: Any) -> Any:
    return condition.any(axis=1, keepdims=True) if condition.any() else NEVER


def reduced(operation: np.ufunc, tiles: Iterable[Interval]) -> Interval:
    """The sum, maximum or minimum of each row, without any error of its own."""
    parts = []
    for tile in tiles:
        part = tile.mapped(lambda end: operation.reduce(np.ascontiguousarray(end), axis=1, keepdims=True))
        if tile.nan.any():
            part = part._replace(nan=in_any_column(tile.nan)).unknown_where(in_any_column(tile.unknown))
        parts.append(settled(part))
    return parts[0] if len(parts) == 1 else reduced(operation, [joined(parts)])


def joined(parts: Sequence[Interval]) -> Interval:
    low = side_by_side([part.low for part in parts])
    high = low if all(part.is_point for part in parts) else side_by_side([part.high for part in parts])
    nan: Any = NEVER
    if any(part.nan.any() for part in parts):
        nan = side_by_side([part.nan | np.zeros(part.low.shape, bool) for part in parts])
    return Interval(low, high, nan, max(part.rounding for part in parts), all(part.signed for part in parts))


class Intervals(Arithmetic[Interval]):
    def __init__(self, carrier: Any) -> None:
        self.carrier, self.host_eps = carrier, float(np.finfo(carrier).eps)

    def operand(self, step: Step, matrices: Sequence[Array]) -> Interval:
        return Interval.point(widen(matrices[0], self.carrier, "C"))

    def constant(self, step: Step) -> Interval:
        return Interval.point(np.full((1, 1), step.detail, self.carrier))

    def primitive(self, step: Step, operands: Sequence[Interval]) -> Interval:
        result = image(step.operation, operands)
        primitive = PRIMITIVES[step.operation]
        if not primitive.error:
            return result
        eps = float(np.finfo(np.float64).eps) if primitive.float64_only else self.host_eps
        return result.scaled_out(HOST_ULPS * eps)

    def reduce(self, step: Step, tiles: Tiles[Interval], statistics: Sequence[Interval]) -> Interval:
        if step.operation == "first":
            return self.rearranged(next(iter(tiles())), lambda matrix: matrix[:, :1])
        if step.operation in ("max", "min"):
            return reduced(np.maximum if step.operation == "max" else np.minimum, tiles())._replace(signed=False)
        if step.operation == "product":
            return multiplied(tiles, self.host_eps)
        total = self._sum(tiles)
        if step.operation == "mean":
            total = total.mapped(lambda end: end / step.operands[0].width)
        return total.scaled_out(HOST_ULPS * self.host_eps)

    def _sum(self, tiles: Tiles[Interval]) -> Interval:
        if all(tile.is_point for tile in tiles()):
            return Interval.point(exact_row_sums(tile.low for tile in tiles()))
        magnitudes = sum(tile.magnitude.sum(axis=1, keepdims=True) for tile in tiles())
        return reduced(np.add, tiles()).shifted_out(PAIRWISE_DEPTH * self.host_eps * magnitudes)

    def rearranged(self, number: Interval, move: Callable[[Array], Array]) -> Interval:
        return number.rearranged(move)

    def concatenated(self, parts: Sequence[Interval]) -> Interval:
        return joined(parts)

    def scan(self, step: Step, number: Interval) -> Interval:
        result = accumulated(SCANS[step.operation], number)
        if step.operation != "cumsum":
            return result
        return result.shifted_out(self.host_eps * result.magnitude.cumsum(axis=1))  # each addition rounds its result

    def where(self, condition: Interval, then: Interval, otherwise: Interval) -> Interval:
        result = then.where(condition.high != 0, otherwise)
        if condition.is_point and not condition.nan.any():
            return result
        undecided = (condition.low <= 0) & (condition.high >= 0) & ((condition.low != condition.high) | condition.nan)
        return then.hull(otherwise).where(undecided, result).unknown_where(condition.unknown)

    def cast(self, number: Interval, dtype: str) -> Interval:
        result = number.mapped(lambda end: widen(round_to(end, dtype), self.carrier))._replace(rounding=Rounding.NONE)
        return result.unknown_where(number.unknown) if number.nan.any() else result


def multiplied(tiles: Tiles[Interval], one_rounding: float) -> Interval:
    """The product of each row, where each multiplication may err by this share."""
    product = Interval.point(products.row_products(tile.middle for tile in tiles()))
    roundings = products.roundings(tile.middle for tile in tiles())
    if not all(tile.is_point for tile in tiles()):
        spread = products.row_products(tile.magnitude for tile in tiles()) - np.abs(product.low)
        product = product.shifted_out(spread).unknown_where(~np.isfinite(spread))._replace(signed=False)
        roundings = np.asarray(sum(tile.low.shape[1] for tile in tiles()))
    for tile in tiles():
        product = product._replace(nan=product.nan | in_any_column(tile.nan))
    return product.scaled_out(np.expm1(roundings * one_rounding).astype(product.low.dtype))


def accumulated(name: str, terms: Interval) -> Interval:
    operation: Any = PRIMITIVES[name].numpy
    result = terms.mapped(lambda end: operation.accumulate(end, axis=1))._replace(signed=False)
    if terms.nan.any():
        result = result._replace(nan=np.logical_or.accumulate(terms.nan, axis=1))
        result = result.unknown_where(np.logical_or.accumulate(terms.unknown, axis=1))
    return settled(result)
