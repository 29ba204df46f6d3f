"""The means of rectangles of a plane, and their gradients. Fixed and adaptive windows differ only in the rectangles."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.dtypes.table import Array, limits
from refops.numerics.factors import HF32_EPS
from refops.ops.conv.precision import Precision
from refops.plans.bilinear import BilinearPlan
from refops.plans.staged import StagedPlan, Stages

SCALING_ERROR = 4 * limits("float32").eps  # of a reciprocal, or of a division by each side of a window in turn


class Ranges(NamedTuple):
    """Of one axis. Neither the starts nor the stops ever fall."""

    starts: Array
    stops: Array
    extent: int

    @property
    def lengths(self) -> Array:
        return self.stops - self.starts

    def adjoint(self) -> "Ranges":
        """For each element, the ranges that hold it."""
        elements = np.arange(self.extent)
        starts, stops = (np.searchsorted(ends, elements, side="right") for ends in (self.stops, self.starts))
        return Ranges(starts, stops, len(self.starts))

    def sums(self, values: Array, axis: int) -> Array:
        """Term by term, since differences of running sums would cancel."""
        longest = int(self.lengths.max())
        if longest > len(self.starts):
            terms = np.moveaxis(values, axis, -1)
            return np.stack([terms[..., start:stop].sum(-1) for start, stop in zip(*self[:2], strict=True)], axis)
        total = self._terms(values, axis, 0)
        total += 0  # as in any sum, negative zeros alone give 0
        for offset in range(1, longest):
            total += self._terms(values, axis, offset)
        return total

    def _terms(self, values: Array, axis: int, offset: int) -> Array:
        terms = values.take(self.starts + offset, axis, mode="clip")
        np.moveaxis(terms, axis, 0)[self.lengths <= offset] = 0
        return terms


def _sums(plane: Sequence[Ranges], values: Array) -> Array:
    down, across = plane
    return across.sums(down.sums(values, -2), -1)


def _most_terms(plane: Sequence[Ranges]) -> int:
    down, across = plane
    return int(down.lengths.max()) * int(across.lengths.max())


class Means(NamedTuple):
    plane: Sequence[Ranges]
    divisors: Array  # broadcasts to the plane of the means
    precision: Precision

    def shape_for(self, x: Tensor) -> Shape:
        return (*x.shape[:-2], *(len(ranges.starts) for ranges in self.plane))

    def _division(self, x: Tensor, out: str, stores: bool) -> BilinearPlan:
        """A device may multiply by a reciprocal that it keeps in the dtype, where it may be subnormal."""
        dtype, narrowed = self.precision
        facts = limits(dtype)
        error = SCALING_ERROR + max(facts.eps, facts.subnormal * float(np.abs(self.divisors).max())) / 2
        if narrowed:
            error += HF32_EPS

        def divide(values: Array) -> Array:
            return values / self.divisors

        def by_sizes(values: Array) -> Array:
            return values / np.abs(self.divisors)

        options = {"weight_error": error, "with_positive_weights": by_sizes, "stores_steps": stores}
        return BilinearPlan(divide, [x], 1, dtype, [(x.shape, out)], narrowed, **options)  # type: ignore[arg-type]

    def forward(self, x: Tensor, stores_sums: bool = False) -> StagedPlan:
        stages, dtype = Stages(), self.precision.dtype
        summation = BilinearPlan(
            partial(_sums, self.plane),
            [x],
            _most_terms(self.plane),
            dtype,
            [(self.shape_for(x), dtype)],
            stores_steps=stores_sums,
            weight_error=SCALING_ERROR,  # the terms may be scaled first, and then no sum is exact
        )
        (sums,) = stages.add(summation)
        return stages.giving(*stages.add(self._division(sums, x.dtype, stores=False)))

    def backward(self, grad: Tensor, x: Tensor) -> StagedPlan:
        stages, dtype = Stages(), self.precision.dtype
        (shares,) = stages.add(self._division(grad, dtype, stores=True))
        plane = [ranges.adjoint() for ranges in self.plane]
        summation = BilinearPlan(partial(_sums, plane), [shares], _most_terms(plane), dtype, [(x.shape, x.dtype)])
        return stages.giving(*stages.add(summation))
