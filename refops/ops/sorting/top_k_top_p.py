"""Filtering logits before a token is sampled."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.rounding import widen
from refops.dtypes.table import Array, limits
from refops.numerics.behaviour import Behaviour, Device
from refops.numerics.formula import Number
from refops.operators import Operator, Sample, implements
from refops.plans.exact import ExactPlan
from refops.plans.plan import ValueRange
from refops.plans.rows import RowPlan

USUAL_K = (1, 2, 5, 20, 50, 64, 1024, 1025)
USUAL_P = (0.0, 0.5, 0.9, 0.95, 1.0)
MAX_SAMPLE = 2**20  # elements


def _total_probability(logits: Number) -> Number:
    powers = (logits - logits.max()).exp()
    return (powers * (1 / powers.sum())).sum()


def _doubt(ascending: Array, device: Device) -> Array:
    """For each row, how far a running sum of its probabilities in float32, less 1 - p, may be from the exact one."""
    logits = Tensor("float32", ascending.shape, name="logits")
    plan = RowPlan(_total_probability, [logits], (1,), "float32", [((len(ascending), 1), "float32")])
    (total,) = plan.enclose({logits.name: ascending.astype(np.float32)}, Behaviour(device))
    return np.maximum(total.high - 1, 1 - total.low) + limits("float32").eps


def _filtered(logits: Array, p: Array | None, k: Array | None, lean: int = 0, device: Device | None = None) -> Array:
    """With a `lean` of 1 an element that is in doubt is dropped, and with -1 it is kept."""
    if not logits.size:
        return logits
    values, length = widen(logits), logits.shape[1]
    if k is not None:
        count = np.where((k > 0) & (k < length), k, length)
        lowest = np.take_along_axis(np.sort(values), (length - count)[:, np.newaxis], 1)
        values = np.where(values < lowest, -np.inf, values)
    if p is not None:
        order = np.argsort(values, kind="stable")
        ascending = np.take_along_axis(values, order, 1)
        running = np.exp(ascending - ascending[:, -1:]).cumsum(1)
        threshold = 1 - widen(p)[:, np.newaxis]
        if lean:
            threshold = threshold + lean * _doubt(ascending, device or Device())
        dropped = running / running[:, -1:] <= threshold
        dropped[:, -1] = False
        np.put_along_axis(values, order, np.where(dropped, -np.inf, ascending), 1)
    return values


def _without_probabilities(logits: Array, p: Array | None, k: Array | None) -> Array:
    peak = widen(logits).max(1, keepdims=True, initial=-np.inf)
    return np.isnan(peak) if p is None else ~(peak < np.inf)


class _FilterPlan(ExactPlan):
    def given_device(self, device: Device) -> ExactPlan:
        candidates = {
            "a running sum that is rounded down": partial(_filtered, lean=1, device=device),
            "a running sum that is rounded up": partial(_filtered, lean=-1, device=device),
        }
        return replace(self, candidates=candidates)


@implements("aclnnApplyTopKTopP")
class ApplyTopKTopP(Operator):
    """Sets to -inf the logits below the k-th largest, and then the least likely ones that sum to at most 1 - p."""

    chinese = "把小于第 k 大值的 logits 置为 -inf，再把概率最小且累计不超过 1 - p 的那些置为 -inf。"
    rules = (
        "p and k have an element for each row, and at least one of them is given. p lies in [0, 1].",
        "A k outside [1, row length) filters nothing. All logits that equal the k-th largest stay.",
        "Of equal logits, p drops the earlier first. The last of the largest always stays.",
        "A logit may go either way only where the running sum, in float32, is within its bound of 1 - p.",
        "A row with NaN is not judged, nor under p one with +inf.",
    )
    reduces = True
    only_patterns = (
        *("normal", "spikes", "pits", "constant", "offset", "close", "sparse", "negative", "minus-inf"),
        *("masked", "far-negative", "outliers", "periodic"),
    )
    size_values = {"rows": (1, 2, 49, 257, 1025)}
    model_sizes = [{"rows": 2, "n": 151936}]

    def plan(self, call: Call, logits: Tensor, p: Tensor | None, k: Tensor | None) -> ExactPlan:
        call.require(p or k, "p", "is a null pointer, and so is k", "null")
        call.require_shape(p, logits.shape[:1])
        call.require_shape(k, logits.shape[:1])
        return _FilterPlan(
            _filtered,
            [logits, p, k],
            [(logits.shape, logits.dtype)],
            disclaimed=_without_probabilities,
            axes=(1,),
            value_ranges=[ValueRange(p, 0, 1)] if p else [],
            compares=True,
        ).given_device(Device())

    def samples(self, rows: int = 6, n: int = 37) -> Iterator[Sample]:
        if rows * n <= MAX_SAMPLE:
            yield Sample("both", logits=(rows, n), p=(rows,), k=(rows,))
            yield Sample("top-p", logits=(rows, n), p=(rows,), k=None)
            yield Sample("top-k", logits=(rows, n), p=None, k=(rows,))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("k-for-each-column", logits=(3, 8), p=(3,), k=(8,))
        yield Sample("neither", logits=(3, 8), p=None, k=None)

    def make_inputs(self, rng: np.random.Generator, logits: Tensor, *others: Any) -> dict[str, Array]:
        rows, length = logits.shape
        unfiltered = (0, -1, length, length + 1)
        k = np.where(rng.random(rows) < 0.4, rng.integers(0, length + 1, rows), rng.choice(USUAL_K + unfiltered, rows))
        return {"p": np.where(rng.random(rows) < 0.6, rng.random(rows), rng.choice(USUAL_P, rows)), "k": k}

    def in_torch(self, torch: Any, logits: Any, p: Any, k: Any) -> Any:
        if not logits.numel():
            return logits
        wide, length = torch.promote_types(logits.dtype, torch.float32), logits.shape[1]
        values, order = logits.to(wide).sort(stable=True)
        if k is not None:
            start = torch.where((k > 0) & (k < length), length - k, 0).long()
            values = values.masked_fill(values < values.gather(1, start[:, None]), -torch.inf)
        if p is not None:
            dropped = values.softmax(1).cumsum(1) <= 1 - p.to(wide)[:, None]
            dropped[:, -1] = False
            values = values.masked_fill(dropped, -torch.inf)
        return values.scatter(1, order, values)
