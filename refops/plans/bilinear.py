"""Plans that sum products: matmul, convolution and their kin. One function, run on values and on magnitudes."""

import math
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.dtypes.rounding import round_to, widen
from refops.dtypes.table import HALVES, Array, is_whole, limits, numpy_dtype
from refops.numerics import tiling
from refops.numerics.behaviour import FLUSH, Behaviour, Behaviours, Device, Event
from refops.numerics.device import DeviceIntervals
from refops.numerics.factors import Factor, as_multiplied, grid_of
from refops.numerics.interval import Interval, Rounding
from refops.numerics.multilinear import Multilinear
from refops.numerics.steps import Step
from refops.plans.acceptance import Accepted, Piece
from refops.plans.plan import Data, Enclosed, Output, Plan, Reading, Targets, flat_part, flat_parts, flat_piece
from refops.plans.results import real_results

TRUNCATING = 2  # a matrix unit's accumulator may truncate, which errs twice as far as rounding
_TIMES_ALPHA, _TIMES_BETA, _ADD = Step("multiply"), Step("multiply"), Step("add")


class Sums(NamedTuple):
    """What the bound needs to know of the sums of products. Each array has the output's shape, or is one number."""

    value: Array
    magnitude: Array  # the sum of the finite terms' sizes
    spread: Any  # how far the operands' and weights' own errors may move the value
    nan: Any  # where NaN is possible as well
    unknown: Any
    addend: Interval | None  # times beta
    grid: float  # a power of two of which all products are multiples
    addend_grid: float

    def picked(self, pick: Callable[[Array], Array]) -> "Sums":
        arrays = {name: pick(part) for name, part in self._asdict().items() if isinstance(part, np.ndarray)}
        return self._replace(**arrays, addend=self.addend and self.addend.rearranged(pick))  # type: ignore[arg-type]


@dataclass(frozen=True)
class BilinearPlan(Plan):
    """alpha * function(*operands) + beta * addend."""

    function: Callable[..., Array]  # of a float64 array for each operand: sums of products, one factor from each
    operands: Sequence[Tensor]
    terms: int  # the most products in one sum
    dtype: str
    outputs: Sequence[Output]  # one
    operand_precision: str | None = None  # "hf32" or "float16", to which a device may narrow float32 operands
    summed_axes: Mapping[str, Shape] = field(default_factory=dict)  # by operand; data patterns follow them
    addend: Tensor | None = None  # such as a bias, reshaped so that it broadcasts to the output
    alpha: float = 1
    beta: float = 1
    stores_steps: bool = False  # whether the vendor's chain writes the sums in `dtype`, where they may overflow
    # For a function with weights of its own, such as a mean or an interpolation: how far a device's weights may be off.
    # Either a share of each weight, or a function that takes the operands' magnitudes and bounds each result's error.
    weight_error: float | Callable[..., Array] = 0
    with_positive_weights: Callable[..., Array] | None = None  # the function with its weights' sizes, if any is < 0

    def reading(self, name: str) -> Reading | None:
        for operand in self.operands:
            if operand.name == name and name in self.summed_axes:
                return Reading(operand.shape, self.summed_axes[name])
        return None

    @property
    def reduced_length(self) -> int:
        return self.terms

    def _shaped(self, function: Callable[..., Array]) -> Callable[[Sequence[Array]], Array]:
        def apply(arrays: Sequence[Array]) -> Array:
            shaped = [array.reshape(operand.shape) for array, operand in zip(arrays, self.operands, strict=True)]
            return np.asarray(function(*shaped), order="C").reshape(self.outputs[0][0])

        return apply

    @property
    def _linear(self) -> Multilinear:
        return Multilinear(self._shaped(self.function), self._shaped(self.with_positive_weights or self.function))

    def _broadcast(self, addend: Array) -> Array:
        assert self.addend
        return np.broadcast_to(addend.reshape(self.addend.shape), self.outputs[0][0])

    # The reference

    def _products(self, data: Data) -> Array:
        return self._linear.exact([widen(array) for array in self.arrays(data)])

    def _with_addend(self, products: Array, data: Data) -> Array:
        if self.alpha != 1:
            products = self.alpha * products
        if self.addend:
            products = products + self._broadcast(self.beta * widen(data[self.addend.name]))
        return np.asarray(products)

    def exact(self, data: Data) -> list[Array]:
        return [self._with_addend(self._products(data), data)]

    def reference(self, data: Data, targets: Targets) -> dict[str, Array]:
        target = targets[0]
        if target is None:
            return {}
        (exact,) = self.exact(data)
        rounded = np.empty(exact.size, numpy_dtype(target.dtype))

        def round_parts(parts: Sequence[slice]) -> None:
            for part in parts:
                rounded[part] = round_to(flat_part(part, exact), target.dtype)

        tiling.spread(round_parts, flat_parts(exact.size))
        return {target.name: rounded.reshape(exact.shape)}

    # The bound

    def enclose(self, data: Enclosed, behaviour: Behaviour) -> list[Interval]:
        return [self._bound(self._sums(data, behaviour), behaviour)]

    def each_piece(self, data: Data, targets: Targets, device: Device, visit: Callable[[Piece], None]) -> None:
        """Only the sums are worked out for the whole output. Intervals are for the elements that need one."""
        target = targets[0]
        if target is None:
            return
        products = self._products(data)
        exact, lock = self._with_addend(products, data), threading.Lock()

        @cache
        def sums_with(events: frozenset[Event]) -> tuple[Sums, list[Event]]:
            behaviour = Behaviour(device, events)
            return self._sums(data, behaviour, products), list(behaviour.possible)

        def sums_for(behaviour: Behaviour) -> Sums:
            """Behaviours that do the same to the operands share their sums."""
            events = frozenset[Event]()
            while True:
                with lock:
                    sums, possible = sums_with(events)
                happening = frozenset(filter(behaviour.has, possible))
                if happening <= events:
                    return sums
                events |= happening

        def accepted(part: slice, behaviour: Behaviour, places: Array) -> Iterator[Accepted]:
            sums = sums_for(behaviour).picked(lambda whole: flat_part(part, whole)[places])
            return real_results(self._bound(sums, behaviour), target.dtype, self._arithmetic(behaviour))

        def visit_parts(parts: Sequence[slice]) -> None:
            for part in parts:
                visit(flat_piece(target, part, flat_part(part, exact), Behaviours(device), partial(accepted, part)))

        tiling.spread(visit_parts, flat_parts(target.size))

    def _arithmetic(self, behaviour: Behaviour, dtype: str | None = None) -> DeviceIntervals:
        promoted = "float64" if is_whole(self.dtype) else dtype or self.dtype
        return DeviceIntervals(np.float64, promoted, behaviour, elementwise=False, stores_steps=self.stores_steps)

    def _sums(self, data: Enclosed, behaviour: Behaviour, products: Array | None = None) -> Sums:
        """`products` are those of the operands as they are given, if known."""
        linear, arithmetic = self._linear, self._arithmetic(behaviour)
        factors = [Factor.of(contents, arithmetic, self.operand_precision) for contents in self.arrays(data)]
        nan: Any = np.False_
        if products is None or not all(factor.as_given and factor.all_finite for factor in factors):
            products, nan = linear.either([factor.number.middle for factor in factors])
        addend, addend_grid = self._addend(data, behaviour)
        if is_whole(self.dtype):
            return Sums(products, products, 0, nan, np.False_, addend, 1, 1)
        sizes = [factor.sizes for factor in factors]
        magnitude = linear.on_sizes(sizes)
        spread: Any = 0
        if not all(factor.is_point for factor in factors):
            spread = magnitude - linear.on_sizes([factor.middle_sizes for factor in factors])
        unknown = linear.reached([factor.unsure for factor in factors])
        relative = math.prod(1 + factor.relative_error for factor in factors) - 1
        if callable(self.weight_error):
            error = self._shaped(self.weight_error)
            spread = spread + error(sizes)
            # A weight that should be 0 need not be, and the reverse.
            unknown = unknown | Multilinear(error, error).reached([factor.not_finite for factor in factors])
        else:
            relative += self.weight_error * (1 + relative)
        if relative:
            spread = spread + relative * magnitude
        grid = math.prod(factor.grid for factor in factors)
        return Sums(products, magnitude, spread, nan, unknown, addend, grid, addend_grid)

    def _addend(self, data: Enclosed, behaviour: Behaviour) -> tuple[Interval | None, float]:
        """Times beta, and its grid."""
        if not self.addend or not self.addend.size:
            return None, math.inf
        precision = None if self.operand_precision == "hf32" else self.operand_precision
        addend = as_multiplied(data[self.addend.name], self._arithmetic(behaviour), precision)
        grid = grid_of(np.where(addend.finite, addend.magnitude * abs(self.beta), 0))
        if self.stores_steps and self.addend.dtype in HALVES and self.addend.dtype != self.dtype:
            own = self._arithmetic(behaviour, self.addend.dtype)  # a kernel of its own may scale it before any cast
            scaled = own.read(_times(addend, self.beta, _TIMES_BETA, own))._replace(rounding=Rounding.NEAREST)
        else:
            scaled = _times(addend, self.beta, _TIMES_BETA, self._arithmetic(behaviour))
        return scaled.rearranged(self._broadcast), grid

    def _bound(self, sums: Sums, behaviour: Behaviour) -> Interval:
        if is_whole(self.dtype) or not sums.value.size:
            total = self.alpha * sums.value + (sums.addend.middle if sums.addend else 0)
            return Interval.point(np.asarray(total))._replace(signed=False)
        arithmetic = self._arithmetic(behaviour)
        result = _times(self._accumulated(sums, arithmetic), self.alpha, _TIMES_ALPHA, arithmetic)
        if sums.addend:
            result = arithmetic.primitive(_ADD, [result, sums.addend])
        if np.any(sums.unknown):
            result = result.unknown_where(sums.unknown)
        return result._replace(signed=False)

    def _accumulated(self, sums: Sums, arithmetic: DeviceIntervals) -> Interval:
        """The sums of products, with all the error that an accumulator may add to them."""
        allowances, eps, facts = arithmetic.allowances, arithmetic.eps, limits(arithmetic.arithmetic)
        # No partial sum passes the sum of the positive terms, or that of the negative ones.
        # Beside a term that is not finite, the others may all have either sign.
        finite = np.isfinite(sums.value)
        partial_sum = (sums.magnitude + np.where(finite, np.abs(sums.value), sums.magnitude)) / 2 + sums.spread
        grid, multiplications = sums.grid, 1
        if self.alpha not in (0, 1) and math.isfinite(self.alpha):  # which may scale each term
            grid, multiplications = grid * grid_of(np.array([abs(self.alpha)], float)) / abs(self.alpha), 2
        if sums.addend and self.alpha:  # from which the accumulator may start
            start = sums.addend.magnitude
            partial_sum = partial_sum + np.where(np.isfinite(start), start, 0) / abs(self.alpha)
            grid = min(grid, sums.addend_grid / abs(self.alpha))
        error = self.terms * TRUNCATING * allowances["sum"] * eps * partial_sum
        error = error + multiplications * allowances["multiply"] * eps * (sums.magnitude + sums.spread)
        error = np.where((sums.spread == 0) & (partial_sum <= grid * 2 / eps), 0, error)
        if self.weight_error or grid < facts.tiny:
            flushable = np.minimum(sums.magnitude + sums.spread, self.terms * facts.tiny)
            if (flushable > eps * sums.magnitude).any() and arithmetic.behaviour.has(FLUSH):
                error = error + flushable
        result = Interval(sums.value, sums.value, sums.nan, Rounding.NEAREST, False).shifted_out(sums.spread + error)
        if (partial_sum + error > facts.max).any():
            # The smaller of the two sums falls short of the larger by the whole.
            whole = np.where(finite, sums.value, 0)
            highest, lowest = partial_sum + np.minimum(whole, 0), partial_sum - np.maximum(whole, 0)
            result = arithmetic.with_overflow(result, highest + error, lowest + error)
        return arithmetic.finished(result, "the sum of products")


def _times(number: Interval, factor: float, step: Step, arithmetic: DeviceIntervals) -> Interval:
    if factor == 1:
        return number
    constant = arithmetic.constant(Step("constant", detail=factor)).rearranged(lambda end: end.reshape(()))
    return arithmetic.primitive(step, [number, constant])
