"""The plans of sampling an image on a grid, and of its gradients."""

import itertools
import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.dtypes.rounding import widen
from refops.dtypes.table import Array
from refops.numerics.behaviour import DISCLAIMED, Behaviour, Event
from refops.numerics.interval import Interval
from refops.ops.resize.grid import GridAxis, Sampling
from refops.ops.resize.kernels import (
    LINEAR,
    Taps,
)
from refops.ops.resize.separable import ON_A_BOUNDARY
from refops.ops.resize.weighted_sums import Precision, WeightedSum
from refops.plans.exact import ExactPlan
from refops.plans.plan import Data, Enclosed, Plan, carrier_for


def nearest_plan(sampling: Sampling) -> ExactPlan:
    def pick(sides: Sequence[int], image: Array, grid: Array) -> Array:
        indices = [axis.nearest(side) for axis, side in zip(sampling.axes(grid), sides, strict=True)]
        return sampling.as_sampled(np.take(sampling.pixels_of(image), sampling.rows(indices), 0))

    def disclaimed(image: Array, grid: Array) -> Array:
        return sampling.as_sampled(_lost(sampling.axes(grid))[..., None])

    rank = sampling.layout.rank
    candidates = {
        f"{ON_A_BOUNDARY}, with errors of the signs {list(sides)}": partial(pick, sides)
        for sides in itertools.product((-1, 1), repeat=rank)
    }
    operands, output = [sampling.image, sampling.grid], (sampling.sampled_shape, sampling.image.dtype)
    return ExactPlan(partial(pick, (0,) * rank), operands, [output], candidates, disclaimed)


class InterpolationPlan(Plan):
    def __init__(self, sampling: Sampling) -> None:
        self.sampling, self.dtype = sampling, sampling.image.dtype
        self.operands = [sampling.image, sampling.grid]
        self.outputs = [(sampling.sampled_shape, self.dtype)]

    def exact(self, data: Data) -> list[Array]:
        sampling, (image, grid) = self.sampling, self.arrays(data)
        taps = [axis.taps(sampling.kernel, None) for axis in sampling.axes(grid)]
        return [sampling.as_sampled(sampling.gather(taps, sampling.pixels_of(widen(image)), *_weights(taps)))]

    def enclose(self, data: Enclosed, behaviour: Behaviour) -> list[Interval]:
        sampling, (image, grid) = self.sampling, self.arrays(data)
        axes, precision = sampling.axes(grid), Precision(self.dtype, weights=True)
        taps = [axis.taps(sampling.kernel, precision) for axis in axes]
        pixels = sampling.pixels_of(widen(image, carrier_for({self.dtype})))
        result = _enclosed(sampling.gather, taps, [pixels], _corners(taps), precision, behaviour)
        return [_disclaimed(result, _lost(axes)[..., None], behaviour).rearranged(sampling.as_sampled)]


class GradientPlan(Plan):
    """By the image, and by the grid."""

    def __init__(self, sampling: Sampling, grad: Tensor, precision: Precision, unused: Sequence[int]) -> None:
        self.sampling, self.precision, self.unused, self.dtype = sampling, precision, unused, grad.dtype
        self.operands = [grad, sampling.image, sampling.grid]
        self.outputs = [(sampling.image.shape, self.dtype), (sampling.grid.shape, self.dtype)]

    def _prepared(self, data: Enclosed, carrier: Any) -> tuple[Array, Array, list[GridAxis]]:
        sampling, (grad, image, grid) = self.sampling, self.arrays(data)
        return sampling.points_of(widen(grad, carrier)), sampling.pixels_of(widen(image, carrier)), sampling.axes(grid)

    def _as_grid(self, by_axis: Sequence[Array]) -> Array:
        return np.stack(by_axis[::-1], -1).reshape(self.sampling.grid.shape)

    def exact(self, data: Data) -> list[Array]:
        sampling, (points, pixels, axes) = self.sampling, self._prepared(data, np.float64)
        taps = [axis.taps(sampling.kernel, None) for axis in axes]
        by_image = sampling.scatter(taps, points, *_weights(taps))
        if sampling.kernel is None:
            return [by_image, np.zeros(sampling.grid.shape)]
        slopes = [axis.slopes(sampling.kernel, None) for axis in axes]
        by_axis = [sampling.project(own, points, pixels, *_weights(own)) for own in _each_replaced(taps, slopes)]
        return [by_image, self._as_grid(by_axis)]

    def enclose(self, data: Enclosed, behaviour: Behaviour) -> list[Interval]:
        sampling, (points, pixels, axes) = self.sampling, self._prepared(data, carrier_for({self.dtype}))
        taps = [axis.taps(sampling.kernel, self.precision) for axis in axes]
        terms = sampling.scatter(taps, np.ones((*points.shape[:2], 1)), *(own.weights.marks for own in taps))
        by_image = _enclosed(sampling.scatter, taps, [points], terms, self.precision, behaviour)
        spoilt_images = np.reshape(_lost(axes).any(1), (-1,) + (1,) * (sampling.image.rank - 1))
        return [_disclaimed(by_image, spoilt_images, behaviour), self._by_grid(points, pixels, axes, taps, behaviour)]

    def _by_grid(
        self, points: Array, pixels: Array, axes: Sequence[GridAxis], taps: Sequence[Taps], behaviour: Behaviour
    ) -> Interval:
        sampling = self.sampling
        if sampling.kernel is None or not points.size:
            return Interval.point(np.zeros(sampling.grid.shape))._replace(signed=False)
        side = _side_taken(behaviour) if sampling.kernel is LINEAR else None
        slopes = [axis.slopes(sampling.kernel, self.precision, side) for axis in axes]
        by_axis = []
        for own in _each_replaced(taps, slopes):
            terms = points.shape[-1] * _corners(own)
            result = _enclosed(sampling.project, own, [points, pixels], terms, self.precision, behaviour)
            by_axis.append(_disclaimed(result, _lost(axes), behaviour))
        parts = [(own.low, own.high, np.broadcast_to(own.nan, own.low.shape)) for own in by_axis]
        low, high, nan = map(self._as_grid, zip(*parts, strict=True))
        return by_axis[0]._replace(low=low, high=high, nan=nan)


def _side_taken(behaviour: Behaviour) -> int | None:
    return next((side for side in (-1, 0, 1) if behaviour.has(Event(ON_A_BOUNDARY, side))), None)


def _each_replaced(taps: Sequence[Taps], slopes: Sequence[Taps]) -> list[list[Taps]]:
    return [[*taps[:axis], slope, *taps[axis + 1 :]] for axis, slope in enumerate(slopes)]


def _weights(taps: Sequence[Taps]) -> list[Array]:
    return [own.weights.values for own in taps]


def _corners(taps: Sequence[Taps]) -> int:
    return math.prod(len(own.pixels) for own in taps)


def _lost(axes: Sequence[GridAxis]) -> Array:
    return np.any([axis.lost for axis in axes], 0)


def _enclosed(
    function: Callable[..., Array],
    taps: Sequence[Taps],
    tensors: Sequence[Array],
    terms: Any,
    precision: Precision,
    behaviour: Behaviour,
) -> Interval:
    weights = [own.weights for own in taps]
    return WeightedSum(partial(function, taps), tensors, weights, terms, precision).enclose(behaviour)


def _disclaimed(result: Interval, where: Array, behaviour: Behaviour) -> Interval:
    if where.any() and behaviour.has(DISCLAIMED):
        return result.unknown_where(where)
    return result
