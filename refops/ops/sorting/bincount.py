"""Counting how often each number occurs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.rounding import widen
from refops.dtypes.table import Array, limits
from refops.numerics import sums
from refops.numerics.behaviour import DISCLAIMED, FLUSH, Behaviour
from refops.numerics.device import DeviceIntervals
from refops.numerics.interval import Interval
from refops.operators import Operator, Sample, implements
from refops.operators.aten import as_given
from refops.plans.plan import Data, Enclosed, Output, Plan, Reading, Targets, ValueRange

MOST_BINS = 2**31 - 1  # the API's limit, which stands for the length of an output that the caller has not given
USED_BINS = 100  # by generated data, unless minlength asks for more; int8 reaches that far


@dataclass(frozen=True)
class BincountPlan(Plan):
    operands: Sequence[Any]  # the numbers, and their weights or None
    minlength: int
    outputs: Sequence[Output]
    dtype: str  # in which weights are added
    value_ranges: Sequence[ValueRange]
    sized_by_caller: bool = True

    def reading(self, name: str) -> Reading:
        return Reading(self.operands[0].shape, (0,))

    def _length(self, data: Enclosed) -> int:
        ((length,), _) = self.outputs[0]
        numbers = self.arrays(data)[0]
        if length < MOST_BINS:
            return length
        return max(self.minlength, int(numbers.max()) + 1 if numbers.size else 0)

    def with_real_shapes(self, data: Data, targets: Targets, rows: int | None = None) -> tuple[Plan, Targets]:
        return self, [target.reshaped((self._length(data),)) if target else None for target in targets]

    def _by_bin(self, data: Enclosed, weights: Array | None = None) -> Array:
        numbers, length = self.arrays(data)[0], self._length(data)
        if weights is None or weights.dtype == np.float64:
            return np.bincount(numbers, weights, length).astype(np.float64, copy=False)
        totals = np.zeros(length, weights.dtype)
        np.add.at(totals, numbers, weights)
        return totals

    def _weights(self, data: Enclosed) -> Array | None:
        weights = self.arrays(data)[1]
        if weights is None:
            return None
        return widen(weights, np.longdouble if weights.itemsize == 8 else np.float64)

    def exact(self, data: Data) -> list[Array]:
        return [self._by_bin(data, self._weights(data))]

    def enclose(self, data: Enclosed, behaviour: Behaviour) -> list[Interval]:
        """The order of the additions depends on the data, so each bin has the worst-case bound."""
        weights = self._weights(data)
        totals = Interval.point(self._by_bin(data, weights))._replace(signed=False)
        if weights is None or not weights.size:
            return [totals]
        finite = np.where(np.isfinite(weights), weights, 0)
        parts = sums.Terms(self._by_bin(data, np.maximum(finite, 0)), self._by_bin(data, np.maximum(-finite, 0)))
        facts, counts = limits(self.dtype), self._by_bin(data)
        error = counts * behaviour.device.allowances["sum"] * facts.eps * np.maximum(parts.positive, parts.negative)
        if sums.exactly_summable(lambda: [finite[np.newaxis]], sums.add_up(lambda: [finite[np.newaxis]]), self.dtype):
            error = np.zeros_like(error)
        flushable = np.minimum(parts.magnitude, counts * facts.tiny)
        if (flushable > facts.eps * parts.magnitude).any() and behaviour.has(FLUSH):
            error = error + flushable
        arithmetic = DeviceIntervals(weights.dtype, self.dtype, behaviour, elementwise=False)
        totals = arithmetic.with_overflow(totals.shifted_out(error), parts.positive + error, parts.negative + error)
        if behaviour.device.saturates and behaviour.has(DISCLAIMED):
            totals = totals.unknown_where(~totals.finite)
        return [totals]


@implements("aclnnBincount")
class Bincount(Operator):
    """How often each non-negative integer occurs, or the sum of its weights."""

    chinese = "统计每个非负整数出现的次数，或对其权重求和。"
    rules = (
        "self is a vector without negative values, and weights has its shape.",
        "out is as long as minlength, or as the largest value plus one if that is more. Further elements get 0.",
        "Weights are added in float32 if they are float32, and otherwise in float64; the sums are cast to out's dtype.",
    )
    open_points = {
        "negative-minlength": "It counts as 0.",
        "empty-input": "All of out is 0; with a minlength of 0, the vendor's code writes nothing.",
    }
    main_dtypes = ("int32", "int64")
    reduces = True
    takes_masks = False
    size_values = {"bins": (101, 128, 256, 257, 1025, 32769, 70001)}
    aten = as_given("bincount")

    def plan(self, call: Call, x: Tensor, weights: Tensor | None, minlength: int) -> BincountPlan:
        call.require(x.rank == 1, x, "must be a vector", "rank")
        call.require_shape(weights, x.shape)
        call.mark_unspecified("negative-minlength", minlength < 0)
        out = call.args.get("out")
        length = MOST_BINS
        if isinstance(out, Tensor):
            call.require(out.rank == 1, out, "must be a vector", "shape")
            length = out.size
            call.require(length >= minlength, out, f"must have at least minlength = {minlength} elements", "shape")
            call.require(length <= MOST_BINS, out, f"must have at most {MOST_BINS} elements", "limit")
            call.mark_unspecified("empty-input", x.size == 0 and minlength == 0 and length > 0)
        dtype = "float32" if weights and weights.dtype == "float32" else "float64"
        outputs = [((length,), dtype if weights else "int64")]
        return BincountPlan([x, weights], minlength, outputs, dtype, [ValueRange(x, 0, length - 1)])

    def samples(self, n: int = 300, bins: int = USED_BINS) -> Iterator[Sample]:
        minlength = 0 if n and bins == USED_BINS else bins
        vector = {"self": (n,), "minlength": minlength}
        yield Sample("counts", **vector, weights=None, out=(bins,))
        yield Sample("minlength", self=(n,), weights=None, minlength=bins + 28, out=(bins + 28,))
        yield Sample("float32", **vector, weights=Tensor("float32", (n,)), out=Tensor("float32", (bins,)))
        yield Sample("float64", **vector, weights=Tensor("float64", (n,)), out=Tensor("float64", (bins,)))
        yield Sample("integers", **vector, weights=(n,), out=Tensor("float64", (bins,)))
        if (n, bins) == (300, USED_BINS):
            yield Sample("small-minlength", self=(n,), weights=None, minlength=7, out=(bins,))
            yield Sample("float16", **vector, weights=Tensor("float16", (n,)), out=Tensor("float32", (bins,)))
            yield Sample("bool", **vector, weights=Tensor("bool", (n,)), out=Tensor("int64", (bins,)))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("matrix", self=(3, 4), weights=None, minlength=0, out=(USED_BINS,))
        yield Sample("fewer-weights", self=(5,), weights=(4,), minlength=0, out=(USED_BINS,))

    def make_inputs(
        self, rng: np.random.Generator, x: Tensor, weights: Tensor | None, minlength: int
    ) -> dict[str, Array]:
        """Half of them fall into the first bin, which so passes what a 16-bit float can count. The last is used too."""
        bins = int(min(max(minlength, USED_BINS), limits(x.dtype).max + 1))
        numbers = rng.integers(0, bins, x.shape) * rng.integers(0, 2, x.shape)
        numbers[-1:] = bins - 1
        return {x.name: numbers}

    def in_torch(self, torch: Any, x: Any, weights: Any, minlength: int) -> Any:
        return torch.bincount(x, weights, minlength)
