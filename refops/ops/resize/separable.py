"""Resizing, one axis at a time, and its transpose."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from refops.calls.arguments import Tensor
from refops.dtypes.rounding import widen
from refops.dtypes.table import Array, limits
from refops.numerics.behaviour import Behaviour, Event
from refops.numerics.interval import Interval
from refops.ops.resize.kernels import COORDINATE_ULPS, LINEAR, Kernel, Taps, exact_taps, rough_taps
from refops.ops.resize.weighted_sums import Factor, Precision, WeightedSum
from refops.plans.bilinear import TRUNCATING
from refops.plans.exact import ExactPlan
from refops.plans.plan import Data, Enclosed, Output, Plan, Reading, carrier_for

COORDINATE_ERROR = COORDINATE_ULPS * limits("float32").eps  # relative; scales are float32 whatever the data is
MAX_LENGTH = round(0.5 / COORDINATE_ERROR)  # up to which a coordinate is within half a pixel
ON_A_BOUNDARY = "a coordinate on the boundary between two pixels"


class Axis(NamedTuple):
    """One axis of a forward call."""

    position: int  # among the tensor's axes
    source: int  # the length before
    target: int  # and after
    scale: float  # as the caller gave it; the lengths decide unless it is positive
    aligned: bool  # whether the centres of the corner pixels coincide, rather than their outer edges

    @property
    def step(self) -> float:
        """From one target pixel to the next, in source pixels."""
        if self.aligned:
            return (self.source - 1) / (self.target - 1) if self.target > 1 else 0
        return 1 / self.scale if self.scale > 0 else self.source / self.target

    @property
    def relative_error(self) -> float:
        """Multiplying by a power of two is exact, and so is dividing by its inverse."""
        return 0 if math.frexp(self.step)[0] in (0, 0.5) else COORDINATE_ERROR

    def coordinates(self, kernel: Kernel) -> Array:
        """Of the centre of each target pixel."""
        if self.aligned:
            return np.arange(self.target, dtype=np.float64) * self.step
        coordinates = (np.arange(self.target) + 0.5) * self.step - 0.5
        return coordinates.clip(0 if kernel is LINEAR else None, self.source + kernel.width)

    def nearest(self, other_side: bool = False) -> Array:
        """The source of each target pixel, as float32 finds it. On a boundary, the other side is right too."""
        last, targets = self.source - 1, np.arange(self.target)
        pixels = np.floor((targets.astype(np.float32) * np.float32(self.step)).clip(0, self.source)).astype(np.int64)
        if other_side:
            coordinates = np.minimum(targets * self.step, self.source)
            boundaries = np.rint(coordinates).astype(np.int64)
            on_boundary = np.abs(coordinates - boundaries) < self.relative_error * coordinates
            pixels = np.where(on_boundary, 2 * boundaries - 1 - pixels, pixels)
        return np.minimum(pixels, last)


def nearest_plan(x: Tensor, axes: Sequence[Axis], output: Output) -> ExactPlan:
    def pick(flipped: Sequence[Axis], values: Array) -> Array:
        if not values.size:
            return np.zeros(output[0], values.dtype)
        for axis in reversed(axes):
            values = np.take(values, axis.nearest(axis in flipped), axis.position)
        return values

    rough = [axis for axis in axes if axis.relative_error]
    candidates = {}
    for count in range(1, len(rough) + 1):
        for flipped in itertools.combinations(rough, count):
            where = " and ".join(f"axis {axis.position}" for axis in flipped)
            candidates[f"{ON_A_BOUNDARY}, along {where}"] = partial(pick, flipped)
    return ExactPlan(partial(pick, ()), [x], [output], candidates)


@dataclass(frozen=True)
class ResizePlan(Plan):
    """An interpolation, or the gradient of one or of picking the nearest pixels."""

    operands: Sequence[Tensor]  # one
    axes: Sequence[Axis]
    kernel: Kernel | None  # None picks the nearest
    transposed: bool
    precision: Precision
    outputs: Sequence[Output]

    @property
    def dtype(self) -> str:  # type: ignore[override]
        return self.precision.dtype

    def reading(self, name: str) -> Reading:
        return Reading(self.operands[0].shape, (self.axes[-1].position,))

    def exact(self, data: Data) -> list[Array]:
        values = widen(self.arrays(data)[0])
        if not values.size:
            return [np.zeros(self.outputs[0][0])]
        taps = [self._exact_taps(axis) for axis in self.axes]
        return [self._apply(taps, values, *(own.weights.values for own in taps))]

    def enclose(self, data: Enclosed, behaviour: Behaviour) -> list[Interval]:
        values = widen(self.arrays(data)[0], carrier_for({self.dtype}))
        if not values.size:
            return [Interval.point(np.zeros(self.outputs[0][0]))]
        taps = [self._rough_taps(axis, behaviour) for axis in self.axes]
        weights = [own.weights for own in taps]
        counts = list(map(self._terms, self.axes, taps))
        terms = max(math.prod(counts), TRUNCATING * sum(counts))  # in one sum, or by a matrix product for each axis
        return [WeightedSum(partial(self._apply, taps), [values], weights, terms, self.precision).enclose(behaviour)]

    def _exact_taps(self, axis: Axis) -> Taps:
        if self.kernel is None or (axis.step == 1 and axis.source == axis.target):
            return _single_taps(axis.nearest())
        return _clamped(exact_taps(self.kernel, axis.coordinates(self.kernel)), axis)

    def _rough_taps(self, axis: Axis, behaviour: Behaviour) -> Taps:
        if self.kernel is None:
            return _single_taps(_nearest_on_device(axis, behaviour))
        coordinates = axis.coordinates(self.kernel)
        error = axis.relative_error * (np.abs(coordinates) + 1) + self.precision.fraction_error
        return _clamped(rough_taps(self.kernel, coordinates, error, self.precision.eps), axis)

    def _terms(self, axis: Axis, taps: Taps) -> int:
        if self.transposed:
            return int(np.bincount(taps.pixels.ravel(), taps.weights.marks.ravel()).max())
        return self.kernel.width if self.kernel else 1

    def _apply(self, taps: Sequence[Taps], values: Array, *weights: Array) -> Array:
        # Axes that shrink go first, so that no intermediate is larger than both tensors.
        steps = sorted(zip(self.axes, taps, weights, strict=True), key=lambda step: self._growth(step[0]))
        for axis, own, own_weights in steps:
            along = own_weights.reshape(own_weights.shape + (1,) * (values.ndim - 1 - axis.position))
            values = (_scatter if self.transposed else _gather)(values, axis, own.pixels, along)
        return values

    def _growth(self, axis: Axis) -> float:
        return axis.source / axis.target if self.transposed else axis.target / axis.source


def _nearest_on_device(axis: Axis, behaviour: Behaviour) -> Array:
    """Each source pixel lies between an even boundary and an odd one, so two events give all its possible sums."""
    pixels, others = axis.nearest(), axis.nearest(other_side=True)
    boundaries = np.maximum(pixels, others)
    for parity in (0, 1):
        movable = (pixels != others) & (boundaries % 2 == parity)
        if movable.any() and behaviour.has(Event(ON_A_BOUNDARY, (axis.position, parity))):
            pixels = np.where(movable, others, pixels)
    return pixels


def _single_taps(pixels: Array) -> Taps:
    return Taps(pixels[None], Factor(np.ones((1, pixels.size))))


def _clamped(taps: Taps, axis: Axis) -> Taps:
    return taps._replace(pixels=taps.pixels.clip(0, axis.source - 1))


def _gather(values: Array, axis: Axis, pixels: Array, weights: Array) -> Array:
    total = np.take(values, pixels[0], axis.position) * weights[0]
    for own_pixels, own_weights in zip(pixels[1:], weights[1:], strict=True):
        total += np.take(values, own_pixels, axis.position) * own_weights
    return total


def _scatter(values: Array, axis: Axis, pixels: Array, weights: Array) -> Array:
    """The pixels of each tap never fall, so those that are equal stand together."""
    before = (slice(None),) * axis.position
    shape = (*values.shape[: axis.position], axis.source, *values.shape[axis.position + 1 :])
    total = np.zeros(shape, values.dtype)
    for own_pixels, own_weights in zip(pixels, weights, strict=True):
        starts = np.flatnonzero(np.diff(own_pixels, prepend=-1))
        total[(*before, own_pixels[starts])] += np.add.reduceat(values * own_weights, starts, axis.position)
    return total
