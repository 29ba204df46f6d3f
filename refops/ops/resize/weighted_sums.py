"""What a correct device may give for sums of pixels times weights, where the weights are known only roughly."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from refops.dtypes.table import Array, limits
from refops.numerics.behaviour import DISCLAIMED, Behaviour, Event
from refops.numerics.device import arithmetic_for
from refops.numerics.interval import Interval, Rounding

_INFINITY = "an infinite term or partial sum"


class Factor(NamedTuple):
    values: Array
    slack: Any = 0  # how far a device's values may be from these
    read: Any = True  # where a device may multiply by them at all, if only by a zero

    @property
    def largest(self) -> Array:
        return np.abs(self.values) + self.slack

    @property
    def marks(self) -> Array:
        return np.broadcast_to(self.read, self.values.shape).astype(np.float64)


class Precision(NamedTuple):
    """Where a device may round to a 16-bit dtype, beside the result."""

    dtype: str
    weights: bool = False  # the fraction of a coordinate, each weight, and the result of each axis
    sums: bool = False  # each term and each partial sum, as atomic additions to the output do

    @property
    def eps(self) -> float:
        return limits(arithmetic_for(self.dtype)).eps

    @property
    def weight_eps(self) -> float:
        """Zero if weights keep the precision of the arithmetic."""
        narrow = self.weights and self.dtype != arithmetic_for(self.dtype)
        return limits(self.dtype).eps if narrow else 0

    @property
    def fraction_error(self) -> float:
        """Half a ULP of a number below 1."""
        return self.weight_eps / 4

    @property
    def accumulator(self) -> str:
        return self.dtype if self.sums else arithmetic_for(self.dtype)


@dataclass(frozen=True)
class WeightedSum:
    function: Callable[..., Array]  # sums of products, with one factor from each tensor and then from each of weights
    tensors: Sequence[Array]
    weights: Sequence[Factor]  # for each axis
    terms: Any  # the most products in a sum: a number, or an array that broadcasts to the result
    precision: Precision

    def enclose(self, behaviour: Behaviour) -> Interval:
        finite = [np.where(np.isfinite(tensor), tensor, 0) for tensor in self.tensors]
        sizes = [np.abs(tensor) for tensor in finite]
        middle = self.function(*finite, *(factor.values for factor in self.weights))
        largest = self.function(*sizes, *(factor.largest for factor in self.weights))
        error = self._rounding_error(largest, behaviour)
        if any(np.any(factor.slack) for factor in self.weights):
            error += largest - self.function(*sizes, *(np.abs(factor.values) for factor in self.weights))
        result = Interval(middle - error, middle + error, rounding=Rounding.NEAREST, signed=False)
        return self._with_infinities(result, self._may_overflow(sizes), behaviour)

    def _rounding_error(self, largest: Array, behaviour: Behaviour) -> Array:
        allowances, precision = behaviour.device.allowances, self.precision
        products = len(self.tensors) + len(self.weights)
        relative = (self.terms * allowances["sum"] + products * allowances["multiply"]) * precision.eps
        relative += (1 + precision.weight_eps) ** len(self.weights) - 1
        lost = limits(arithmetic_for(precision.dtype)).tiny  # of a term that is flushed
        if precision.accumulator != arithmetic_for(precision.dtype):
            relative += (self.terms + 1) * limits(precision.accumulator).eps / 2
            lost = max(lost, limits(precision.accumulator).subnormal)
        return relative * largest + (largest > 0) * (self.terms * lost)

    def _may_overflow(self, sizes: Sequence[Array]) -> Any:
        """A device may add or subtract neighbours before it weights them."""
        weights = [np.maximum(factor.largest, factor.marks) for factor in self.weights]
        most = limits(self.precision.accumulator).max
        if np.prod([np.max(factor, initial=0) for factor in (self.terms, *sizes, *weights)]) <= most:
            return np.False_
        return self.function(*sizes, *weights) > most

    def _reached(self, test: Callable[[Array], Array], surely: bool = False) -> Any:
        """The sums that may read an element which passes the test, or else that surely give one a weight."""
        reached: Any = np.False_
        for position, tensor in enumerate(self.tensors):
            found = test(tensor)
            if not found.any():
                continue
            if surely:
                marks = [other != 0 for other in self.tensors]
                marks += [np.abs(factor.values) > factor.slack for factor in self.weights]
            else:
                marks = [np.ones(other.shape) for other in self.tensors] + [factor.marks for factor in self.weights]
            marks[position] = found
            reached = reached | (self.function(*(mark.astype(np.float64) for mark in marks)) > 0)
        return reached

    def _with_infinities(self, result: Interval, overflows: Any, behaviour: Behaviour) -> Interval:
        """A weight of zero may be skipped or multiplied, and an infinity may be subtracted from itself."""
        touched = overflows | self._reached(_not_finite)
        if not touched.any():
            return result
        if behaviour.device.saturates and behaviour.has(DISCLAIMED):
            return result.unknown_where(touched)
        spoilt = self._reached(_not_finite, surely=True)
        result = result.mapped(lambda end: np.where(spoilt, np.nan, end))._replace(nan=touched)
        keeps_sign = len(self.tensors) == 1 and all((factor.values >= 0).all() for factor in self.weights)
        for infinity, has_its_sign in ((np.inf, np.isposinf), (-np.inf, np.isneginf)):
            if behaviour.has(Event(_INFINITY, infinity)):
                reached = self._reached(has_its_sign if keeps_sign else np.isinf)
                infinite = (overflows | reached) & ~self._reached(np.isnan, surely=True)
                return Interval.point(np.full_like(result.low, infinity)).where(infinite, result)
        return result


def _not_finite(values: Array) -> Array:
    return ~np.isfinite(values)
