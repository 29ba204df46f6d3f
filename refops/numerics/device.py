"""Intervals that enclose whatever a correct device computes under one behaviour (docs/bound.md)."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from refops.dtypes.table import Array, limits, name_of
from refops.numerics import products, ranges, sums
from refops.numerics.arithmetic import Tiles
from refops.numerics.behaviour import (
    ANOTHER_WAY,
    DISCLAIMED,
    FLUSH,
    FLUSHED_INPUT,
    SUM_OVERFLOW_DOWN,
    SUM_OVERFLOW_UP,
    UNDERFLOW,
    Behaviour,
    Event,
)
from refops.numerics.formula import Unrounded
from refops.numerics.interval import Interval, Rounding
from refops.numerics.intervals import Intervals, accumulated, image, multiplied, reduced, settled
from refops.numerics.primitives import COMPARISONS, PRIMITIVES, Primitive
from refops.numerics.steps import Step

MAX_ERROR = 0.5  # of one step: relative to its result, or to 1
# Welford's drift changes slowly, so distances of both signs cancel its effect (docs/architecture.md).
DRIFT_BY_PARTS = 1.5
LONG_ROW = 1024  # below this, that gains too little to be worth a pass
PRODUCT_OVERFLOW = Event("overflow", "a product")
_EXACT_IN_EVERY_DTYPE = {0.5, *range(-256, 257)}
_JUMPS = (*COMPARISONS, "floor", "ceil", "round", "trunc")  # exact, but a rounding before them changes their result


def arithmetic_for(dtype: str) -> str:
    """The dtype in which a device computes."""
    return "float64" if dtype in ("float64", "complex128") else "float32"


def device_way(either: Step, behaviour: Behaviour) -> Step:
    _, usual, *others = either.operands
    for way in others:
        if behaviour.has(Event(ANOTHER_WAY, way)):
            return way
    return usual


class DeviceIntervals(Intervals):
    def __init__(
        self, carrier: Any, promoted: str, behaviour: Behaviour, *, elementwise: bool, stores_steps: bool = False
    ) -> None:
        """`stores_steps`: whether any step may be a kernel of its own, with a result in the promoted dtype."""
        super().__init__(carrier)
        self.promoted, self.behaviour, self.elementwise = promoted, behaviour, elementwise
        self.arithmetic = arithmetic_for(promoted)
        self.eps = limits(self.arithmetic).eps
        self.allowances = behaviour.device.allowances
        self.narrow = promoted != self.arithmetic
        # bfloat16 has almost the range of float32, so leaving that is an overflow at any step.
        self.stores_steps = stores_steps or promoted == "bfloat16"

    def way(self, either: Step) -> Step:
        return device_way(either, self.behaviour)

    # Values

    def operand(self, step: Step, matrices: Sequence[Array]) -> Interval:
        if len(matrices) > 1:  # the result of an earlier stage
            low, high, nan = matrices
            return Interval(low, high, nan, Rounding.RELATIVE, signed=False)
        number, dtype = super().operand(step, matrices), name_of(matrices[0].dtype)
        flushable = ranges.may_flush(dtype, self.elementwise) and ranges.has_subnormals(number, dtype)
        if flushable and self.behaviour.has(FLUSHED_INPUT):
            number = ranges.flushed(number, dtype)
        if self.behaviour.device.saturates:
            number = self._disclaimed(number, ~np.isfinite(number.low))
        if dtype == self.promoted:
            return number
        return self.stored(self._converted(number), step)

    def constant(self, step: Step) -> Interval:
        if step.detail in _EXACT_IN_EVERY_DTYPE:
            return super().constant(step)
        number = self._converted(super().constant(step))
        if isinstance(step.detail, Unrounded):
            return number._replace(rounding=Rounding.NONE)
        if self.stores_steps and isinstance(step.detail, float):
            return self.stored(number, step)
        return number

    def _converted(self, point: Interval) -> Interval:
        """A value of another dtype, which a device holds in its arithmetic and may round on from there."""
        number = point._replace(rounding=Rounding.NEAREST)
        inexact = ranges.to_precision(point.low, self.arithmetic) != point.low
        if inexact.any():
            number = number.scaled_out(inexact * (self.eps / 2))
        return ranges.in_range(number, self.arithmetic, self.behaviour)

    def _disclaimed(self, number: Interval, where: Array) -> Interval:
        if where.any() and self.behaviour.has(DISCLAIMED):
            return number.unknown_where(where)
        return number

    def stored(self, number: Interval, place: object) -> Interval:
        if not self.narrow:
            return number
        return ranges.stored(number, self.promoted, place, self.behaviour, self.elementwise)

    def read(self, number: Interval) -> Interval:
        """A result as the next step may see it: rounded to the promoted dtype's precision, or not."""
        if number.rounding is Rounding.NONE or not self.narrow:
            return number
        if number.rounding is Rounding.RELATIVE:
            return number.scaled_out(limits(self.promoted).eps / 2)._replace(rounding=Rounding.NONE)
        rounded = number.mapped(lambda end: ranges.to_precision(end, self.promoted))
        if number.is_point and np.array_equal(rounded.low, number.low):
            return number._replace(rounding=Rounding.NONE)
        low, high = np.minimum(number.low, rounded.low), np.maximum(number.high, rounded.high)
        return number._replace(low=low, high=high, rounding=Rounding.NONE)

    def finished(self, number: Interval, place: object) -> Interval:
        number = ranges.in_range(number, self.arithmetic, self.behaviour)
        return self.stored(number, place) if self.stores_steps else number

    # Steps

    def compute(self, step: Step, operands: Sequence[Interval]) -> Interval:
        if step.operation == "stored":
            return self.stored(operands[0], step)
        if step.operation == "within":
            lowest, highest = step.detail
            return self._disclaimed(operands[0], (operands[0].high < lowest) | (operands[0].low > highest))
        if step.operation == "cast":
            return self.cast(self.read(operands[0]), step.detail)._replace(rounding=Rounding.NEAREST)
        if step.operation == "rounding error":
            return self._rounding_error(operands[0])
        return super().compute(step, operands)

    def _rounding_error(self, number: Interval) -> Interval:
        """A value that is not finite does not cancel."""
        error = number.magnitude * (limits(self.promoted).eps / 2 + self.allowances["multiply"] * self.eps)
        return Interval(-error, error, number.nan, signed=False).where(number.finite, number)

    def primitive(self, step: Step, operands: Sequence[Interval]) -> Interval:
        return self._primitive(step.operation, operands, step)

    def _primitive(self, name: str, operands: Sequence[Interval], place: object) -> Interval:
        primitive = PRIMITIVES[name]
        signed = name in ("abs", "square")
        signed |= primitive.keeps_zero_sign and all(operand.signed for operand in operands)
        if not primitive.error and name not in _JUMPS:  # rounding may as well follow such a step
            rounding = max(operand.rounding for operand in operands)
            return image(name, operands)._replace(rounding=rounding, signed=signed)
        operands = [self.read(operand) for operand in operands]
        result = image(name, operands)
        if not primitive.error:
            return result._replace(signed=False)
        if primitive.singular and self.behaviour.device.saturates:
            undefined = ~result.finite | result.nan
            for operand in operands:
                undefined = undefined & operand.finite
            result = self._disclaimed(result, undefined)
        rounding = Rounding.NEAREST if primitive.basic else Rounding.RELATIVE
        result = self._with_error(primitive, operands, result)._replace(rounding=rounding, signed=signed)
        return self.finished(result, place)

    def _with_error(self, primitive: Primitive, operands: Sequence[Interval], result: Interval) -> Interval:
        assert primitive.error
        relative, absolute = primitive.error(self.allowances, operands[0], result)
        relative = np.fmin(relative * self.eps, MAX_ERROR)
        if primitive.basic:
            inexact = self._inexact(operands, result)
            if not inexact.any():
                return result
            relative = relative * inexact
        result = result.scaled_out(relative)
        if not np.any(absolute):
            return result
        meaningless = (absolute * self.eps > MAX_ERROR) & result.finite  # as for the sine of a huge angle
        return result.shifted_out(absolute * self.eps).unknown_where(meaningless)

    def _inexact(self, operands: Sequence[Interval], result: Interval) -> Array:
        """Where the result of an addition or a square is not surely one number of the arithmetic."""
        inexact = result.low.astype(self.arithmetic) != result.high
        if not result.is_point:
            inexact |= result.low != result.high
        if len(operands) == 2 and not inexact.all():  # the host may have rounded a far smaller operand away
            smaller = np.minimum(operands[0].magnitude, operands[1].magnitude)
            inexact |= (smaller > 0) & (smaller < result.magnitude * (2 * self.host_eps / self.eps))
        return inexact

    def scan(self, step: Step, number: Interval) -> Interval:
        if step.operation != "cumsum":
            return super().scan(step, number)
        terms = self.read(number)
        totals = accumulated("add", terms)._replace(rounding=Rounding.NEAREST)
        values = np.where(terms.finite, terms.middle, 0)
        parts = sums.Terms(np.maximum(values, 0).cumsum(axis=1), np.maximum(-values, 0).cumsum(axis=1))
        uncertainty = np.where(totals.finite, totals.high - totals.low, 0)
        error = sums.scan_error(values, parts, uncertainty, self.arithmetic, self.allowances["sum"])
        flushable = np.minimum(parts.magnitude, limits(self.arithmetic).tiny * np.arange(1, step.width + 1))
        if (flushable > self.eps * parts.magnitude).any() and self.behaviour.has(FLUSH):
            error = error + flushable
        totals = self.with_overflow(totals.shifted_out(error), parts.positive + error, parts.negative + error)
        return self.finished(totals, step)

    # Reductions

    def reduce(self, step: Step, tiles: Tiles[Interval], statistics: Sequence[Interval]) -> Interval:
        if step.operation in ("first", "max", "min"):
            return super().reduce(step, tiles, statistics)
        length = step.operands[0].width
        terms = _kept_if_single(lambda: (self.read(tile) for tile in tiles()))
        if step.operation == "product":
            return self.finished(self._product(terms, length), step)
        if step.operation == "deviations":
            return self.finished(self._deviations(terms, length, *statistics), step)
        total = self._sum(terms, length, step.operation)
        if step.operation == "sum":
            return self.finished(total, step)
        if step.operation == "running sum":  # like the sum of a mean, it need never be formed
            return total
        if self.stores_steps:
            total = self.stored(total, (step, "its sum"))
        count = self.constant(Step("constant", detail=length))
        return self._primitive("divide", [total, count], step)._replace(signed=False)

    def _sum(self, terms: Tiles[Interval], length: int, kind: str) -> Interval:  # type: ignore[override]
        """A "sum" is plain. A "mean" may scale its terms first. A "running sum" is N times Welford's running mean."""
        total = reduced(np.add, terms())._replace(rounding=Rounding.NEAREST, signed=False)
        values = _kept_if_single(lambda: (tile.middle for tile in terms()))
        if not total.finite.all():
            values = _kept_if_single(sums.finite_terms(values))
        parts, allowance = sums.add_up(values), self.allowances["sum"]
        uncertainty = np.where(total.finite, total.high - total.low, 0)
        partial_sum = sums.reach(values, parts, length) + uncertainty
        if kind == "running sum":  # its increments may be alike though the terms are not, so the worst case it is
            error = allowance * self.eps * ((length + 2) * partial_sum + 6 * parts.magnitude)
            total = total._replace(nan=total.nan | np.isinf(total.low))  # the recurrence takes inf from inf
        else:
            error = sums.sum_error(values, partial_sum, length, self.arithmetic, allowance)
            if kind == "mean":
                if length.bit_count() > 1:  # terms that are scaled first lie otherwise on the accumulator's grid
                    scaled = _kept_if_single(lambda: (tile / length for tile in values()))
                    of_scaled = sums.sum_error(scaled, partial_sum / length, length, self.arithmetic, allowance)
                    error = np.maximum(error, of_scaled * length)
                error = error + self.allowances["multiply"] * self.eps * parts.magnitude
            elif not uncertainty.all():
                error = error * ((uncertainty > 0) | ~sums.exactly_summable(values, parts, self.arithmetic))
        # Each partial sum, and each term that is scaled first, may be subnormal.
        flushable = np.minimum(parts.magnitude, limits(self.arithmetic).tiny * length ** (1 if kind == "sum" else 2))
        if (flushable > self.eps * parts.magnitude).any() and self.behaviour.has(FLUSH):
            error = error + flushable
        widened = total.shifted_out(error)
        # Rounding never changes the sign of a sum of like terms.
        low = np.where((parts.negative == 0) & (total.low >= uncertainty), np.maximum(widened.low, 0), widened.low)
        total = widened.with_ends(low, widened.high)
        if kind == "running sum":
            parts = sums.Terms(parts.magnitude * (parts.positive > 0), parts.magnitude * (parts.negative > 0))
        return self.with_overflow(total, parts.positive + error, parts.negative + error * (parts.negative > 0), kind)

    def with_overflow(self, total: Interval, highest: Array, lowest: Array, kind: str = "sum") -> Interval:
        """A partial sum may overflow though the whole does not."""
        for event, size, sign in ((SUM_OVERFLOW_UP, highest, 1), (SUM_OVERFLOW_DOWN, lowest, -1)):
            overflows = size > limits(self.arithmetic).max
            if not overflows.any() or not self.behaviour.has(event):
                continue
            infinity = Interval.point(np.where(overflows, sign * np.inf, 0.0))
            total = settled(image("add", [total, infinity]))._replace(signed=False)
            if kind == "running sum":
                total = total._replace(nan=total.nan | overflows)
            if self.behaviour.device.saturates:  # where it sticks depends on the order
                total = self._disclaimed(total, overflows)
        return total

    def _product(self, factors: Tiles[Interval], length: int) -> Interval:
        """In any order, so a partial product may leave the range though the whole does not."""
        result = multiplied(factors, self.allowances["multiply"] * self.eps)._replace(rounding=Rounding.NEAREST)
        facts, reach = limits(self.arithmetic), products.reach([tile.magnitude for tile in factors()])
        margin = 1 + length * self.allowances["multiply"] * self.eps
        underflows, overflows = reach.smallest < facts.tiny * margin, reach.largest * margin > facts.max
        sign = Interval.point(products.row_products(np.copysign(1, tile.middle) for tile in factors()))
        if underflows.any() and self.behaviour.has(FLUSH):
            is_finite = reduced(np.maximum, (Interval.point(tile.magnitude) for tile in factors())).finite
            result = sign.mapped(lambda end: np.where(is_finite, end * 0, np.nan)).where(underflows, result)
        elif underflows.any() and self.behaviour.has(UNDERFLOW):  # later factors magnify what a subnormal has lost
            lost = np.where(underflows, length * facts.subnormal * reach.largest, 0)
            low, high = result.low - lost, result.high + lost
            positive = sign.low > 0
            result = result.with_ends(
                np.where(positive, low.clip(0), low), np.where(positive, high, high.clip(None, 0))
            )
        if overflows.any() and self.behaviour.has(PRODUCT_OVERFLOW):
            smallest = reduced(np.minimum, (Interval.point(tile.magnitude) for tile in factors())).low
            meets_zero = ~(smallest > 0) | (underflows & (FLUSH in self.behaviour.events))
            result = sign.mapped(lambda end: np.where(meets_zero, np.nan, end * np.inf)).where(overflows, result)
            if self.behaviour.device.saturates:  # where it sticks depends on the order
                result = self._disclaimed(result, overflows)
        return result

    def _deviations(self, terms: Tiles[Interval], length: int, total: Interval, mean: Interval) -> Interval:
        """The summed squares of the distances to the mean. Plain propagation would count its error in each term."""
        centre, drift = total.middle / length, (total.high - total.low) / (2 * length)
        mean = self.read(mean)
        miss = np.maximum(mean.high - centre, centre - mean.low)
        tiny, subnormal = limits(self.arithmetic).tiny, limits(self.arithmetic).subnormal
        centred = _kept_if_single(lambda: (tile.middle - centre for tile in terms()))
        distances = _kept_if_single(lambda: (np.abs(tile) for tile in centred()))
        squares = _kept_if_single(lambda: (np.square(distance) for distance in distances()))
        exact = sum(tile.sum(axis=1, keepdims=True) for tile in squares()) + np.zeros_like(centre)
        exposure = np.sqrt(length * exact)
        if length > LONG_ROW:
            exposure = np.fmin(exposure, DRIFT_BY_PARTS * sums.reach(centred, sums.add_up(centred), length))
        slack = drift * exposure
        all_finite: Any = True
        for tile, distance in zip(terms(), distances(), strict=True):
            all_finite = all_finite & tile.finite.all(axis=1, keepdims=True)
            if not tile.is_point:
                width = tile.high - tile.low
                slack = slack + ((distance + miss + width) * width).sum(axis=1, keepdims=True)
        low, high = exact - slack, exact + slack + length * miss * miss
        error = sums.sum_error(squares, high, length, self.arithmetic, self.allowances["sum"])
        # Each distance, which counts twice, and each square may be rounded.
        relative = (2 * self.allowances["add"] + self.allowances["multiply"] + 3 * self.allowances["sum"]) * self.eps
        relative += 1.5 * limits(self.promoted).eps
        low, high = low * (1 - relative) - error, high * (1 + relative) + error
        if ((high > 0) & (low * self.eps < length * tiny)).any():
            if self.behaviour.has(FLUSH):
                low = low - length * tiny
            elif self.behaviour.has(UNDERFLOW):
                low, high = low - length * subnormal, high + np.minimum(high, length * subnormal)
        spread = Interval(np.maximum(low, 0), high, mean.nan, Rounding.RELATIVE, signed=False)
        overflowed = all_finite & ~mean.finite
        if overflowed.any():
            infinite = np.full_like(centre, np.inf)
            spread = Interval(infinite, infinite, overflowed).where(overflowed, spread)
        return spread.unknown_where(mean.unknown) if mean.nan.any() else spread


def _kept_if_single(tiles: Tiles[Any]) -> Tiles[Any]:
    """Short rows are one tile, which need not be computed again for each pass."""
    stream = iter(tiles())
    first = next(stream)
    return (lambda: [first]) if next(stream, None) is None else tiles
