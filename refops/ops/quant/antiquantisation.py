"""What a device may multiply, where only the weights of a matrix product are quantised."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from refops.calls.arguments import Tensor
from refops.dtypes.rounding import round_to, widen
from refops.dtypes.table import Array
from refops.numerics.behaviour import Behaviour, Event
from refops.numerics.interval import Interval
from refops.ops.quant.matrices import repeated, unpacked
from refops.plans.plan import Data, Enclosed, Output, Plan, Reading

WIDE_SUM = Event("an offset added in float32")
WIDE_WEIGHTS = Event("a scale applied in float32")
DIGITS = Event("activations split into integer digits")
# What the digits leave over, as a share of the row's largest magnitude: half a unit of the last one.
INT8_REMAINDER = 0.5 / (127 * 254)
INT4_REMAINDER = 0.5 / (7.49 * 14.98 * 14.98)


@dataclass(frozen=True)
class Weights(Plan):
    """(weight + offset) * scale. Each step is rounded to `dtype` or not: four narrow bounds, and not their hull."""

    operands: Sequence[Tensor | None]  # the weight, the scale and the offset
    group: int  # how many rows share a scale; 0 for all
    dtype: str
    outputs: Sequence[Output]

    def _terms(self, data: Enclosed) -> tuple[Array, Array, Array | None]:
        assert self.operands[0]
        weight, scale, offset = self.arrays(data)

        def for_each(values: Array) -> Array:
            if self.group:
                return repeated(widen(values), (self.group, 1), self.outputs[0][0])
            return widen(values).ravel()

        return unpacked(self.operands[0], weight), for_each(scale), None if offset is None else for_each(offset)

    def exact(self, data: Data) -> list[Array]:
        weight, scale, offset = self._terms(data)
        if offset is not None:
            weight += offset
        weight *= scale
        return [weight]

    def enclose(self, data: Enclosed, behaviour: Behaviour) -> list[Interval]:
        def rounded(values: Array, unless: Event) -> Array:
            narrow = widen(round_to(values, self.dtype))
            return values if np.array_equal(narrow, values) or behaviour.has(unless) else narrow

        weight, scale, offset = self._terms(data)
        if offset is not None:
            weight = rounded(weight + offset, unless=WIDE_SUM)
        return [Interval.point(rounded(weight * scale, unless=WIDE_WEIGHTS))]


@dataclass(frozen=True)
class Digits(Plan):
    """For a few rows, the vendor's kernels write x as two or three integer matrices, and multiply in integers."""

    operands: Sequence[Tensor]
    remainder: float
    dtype: str
    outputs: Sequence[Output]

    def reading(self, name: str) -> Reading | None:
        (x,) = self.operands
        return Reading(x.shape, (1,)) if name == x.name else None

    def exact(self, data: Data) -> list[Array]:
        return self.arrays(data)

    def enclose(self, data: Enclosed, behaviour: Behaviour) -> list[Interval]:
        if not behaviour.has(DIGITS):
            return self.arrays(data)
        x = widen(self.arrays(data)[0])
        peaks = np.abs(x).max(axis=1, keepdims=True)
        return [Interval.point(x).shifted_out(peaks * self.remainder).unknown_where(~np.isfinite(peaks))]
