"""Sorting along an axis."""

from typing import Any

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.table import can_cast
from refops.operators import implements
from refops.operators.aten import as_given
from refops.operators.families import AlongAxis
from refops.ops.sorting.ranking import axis_of, ranking_plan
from refops.plans.exact import ExactPlan


def _is_single_bfloat16(call: Call, x: Tensor, axis: int) -> bool:
    """The pages rule out a bfloat16 "axis 1" before Ascend 950. The vendor's check shows that they mean its extent."""
    return x.dtype == "bfloat16" and x.shape[axis : axis + 1] == (1,) and call.product not in (None, "ascend-950")


@implements("aclnnArgsort")
class Argsort(AlongAxis):
    """The indices that sort each row along an axis."""

    chinese = "沿一个轴排序，返回各元素的下标。"
    rules = (
        "NaN counts as the largest value.",
        "Among equal elements any order is right. The reference takes the earliest first.",
        "Before Ascend 950, the axis of a bfloat16 tensor cannot have an extent of 1.",
    )
    open_points = {"scalar-reduction": "A 0-d tensor takes dim 0 or -1, and gives 0."}
    model_forms = [((2048, 128), -1)]

    def plan(self, call: Call, x: Tensor, dim: int, descending: bool) -> ExactPlan:
        axis = axis_of(call, x, dim)
        call.require(not _is_single_bfloat16(call, x, axis), x, "is bfloat16, so its axis cannot be 1 long", "limit")
        return ranking_plan(x, axis, descending, with_values=False)

    def in_torch(self, torch: Any, x: Any, dim: int, descending: bool) -> Any:
        return torch.argsort(x, dim, descending)


@implements("aclnnSort")
class Sort(AlongAxis):
    """Each row along an axis in order, and the indices that its elements had."""

    chinese = "沿一个轴排序，返回排序后的值及其原下标。"
    rules = (
        "NaN counts as the largest value.",
        "Equal elements keep their order if stable is set. Otherwise any order is right.",
        "The sorted values are cast to the dtype of valuesOut.",
    )
    open_points = {
        "narrowing-dtype": "Values are cast even to a dtype of a lower category.",
        "single-bfloat16": "A bfloat16 axis of extent 1 is copied: the page rules it out, but the code takes it.",
    }
    aten = as_given("sort.stable") | {"sort": lambda x, dim, descending: (x, False, dim, descending)}

    def plan(self, call: Call, x: Tensor, stable: bool, dim: int, descending: bool) -> ExactPlan:
        axis = axis_of(call, x, dim)
        call.mark_unspecified("single-bfloat16", _is_single_bfloat16(call, x, axis))
        call.mark_unspecified("narrowing-dtype", not can_cast(x.dtype, call.out_dtype(x.dtype)))
        return ranking_plan(x, axis, descending, stable=stable)

    def in_torch(self, torch: Any, x: Any, stable: bool, dim: int, descending: bool) -> Any:
        return torch.sort(x, stable=stable, dim=dim, descending=descending)
