"""Equality of whole tensors."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.rounding import cast, round_to, widen
from refops.dtypes.table import NUMERIC, Array
from refops.operators import Operator, Sample, implements
from refops.operators.aten import as_given
from refops.operators.samples import leading_axes
from refops.ops.logic.close_values import held_by, neighbours, varied_values
from refops.ops.logic.predicates import PredicatePlan, predicate_plan

EQUAL_SHARE = 0.4  # of the generated pairs; the others differ in one element
BLOCK = 8  # elements


def _next_to(element: Array, dtype: str) -> Any:
    """Another value, one step away."""
    with np.errstate(all="ignore"):
        near = round_to(neighbours(widen(element, np.longdouble), dtype), dtype)
    return near[near != element][-1]


@implements("aclnnEqual")
class Equal(Operator):
    """Whether two tensors have the same shape and the same elements."""

    chinese = "判断两个张量的形状和所有元素是否都相同。"
    rules = (
        "The inputs are compared in the dtype that they promote to. They do not broadcast: other shapes give false.",
        "The output is a bool of shape [1].",
    )
    open_points = {"nan": "NaN is unequal to itself. The answer for inputs that hold one is not judged."}
    aten = as_given("equal")

    def takes(self, dtype: str) -> bool:
        return dtype in NUMERIC

    def plan(self, call: Call, x: Tensor, y: Tensor) -> PredicatePlan:
        dtype = call.promoted(x, y)

        def equal(first: Array, second: Array) -> Array:
            return np.array([np.array_equal(cast(first, dtype), cast(second, dtype))])

        def holds_nan(first: Array, second: Array) -> Array:
            return np.array([np.isnan(widen(first)).any() or np.isnan(widen(second)).any()])

        if x.shape != y.shape:
            return predicate_plan(lambda _: np.array([False]), [x], (1,))
        return replace(predicate_plan(equal, [x, y], (1,)), disclaimed=holds_nan)

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        shape = (*leading_axes(rank, rows), n) if rank else ()
        yield Sample("same-shape", self=shape, other=shape)
        if rank == 2:
            yield Sample("other-shape", self=shape, other=(1, *shape))

    def make_inputs(self, rng: np.random.Generator, x: Tensor, y: Tensor) -> dict[str, Array]:
        """Equal throughout, or but for one step in the first element, the last, or any other."""
        if x.size != y.size or not x.size:
            return {}
        pool = held_by(x.dtype, held_by(y.dtype, varied_values(rng, x.dtype)))
        pool = pool[np.isfinite(pool) & np.isfinite(held_by(y.dtype, pool))]
        chosen = rng.integers(len(pool), size=x.size)
        first, second = round_to(pool, x.dtype)[chosen], round_to(pool, y.dtype)[chosen]
        if x.rank and x.shape[-1] % BLOCK == 1:  # one element past a whole block, which a kernel may never compare
            second[-1] = _next_to(second[-1:], y.dtype)
        elif rng.random() > EQUAL_SHARE:
            place = rng.choice([0, x.size - 1, int(rng.integers(x.size))])
            second[place] = _next_to(second[[place]], y.dtype)
        return {x.name: first.reshape(x.shape), y.name: second.reshape(y.shape)}

    def in_torch(self, torch: Any, x: Any, y: Any) -> Any:
        dtype = torch.promote_types(x.dtype, y.dtype)
        return torch.tensor([torch.equal(x.to(dtype), y.to(dtype))])
