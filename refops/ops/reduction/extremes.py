"""The largest and the smallest element."""

from typing import Any

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.numerics.formula import Number
from refops.operators import implements
from refops.operators.aten import axes_or_all
from refops.operators.families import Reduction
from refops.plans.rows import RowPlan


class Extreme(Reduction):
    rules = ("Each axis is in range and named once; an empty list names all.", "No reduced axis is empty.")

    def formula(self, x: Number) -> Number:
        raise NotImplementedError

    def plan(self, call: Call, x: Tensor, dims: Shape, keepdim: bool) -> RowPlan:
        plan = self.reduce(call, x, dims, keepdim, self.formula)
        call.require(plan.reduced_length > 0, x, "is empty along a reduced axis", "shape")
        return plan


@implements("aclnnAmax")
class Amax(Extreme):
    """The largest element over some axes, or NaN if there is one."""

    chinese = "沿指定的轴求最大值，含 NaN 则结果为 NaN。"
    aten = {"amax": lambda x, dims, keepdim: (x, axes_or_all(x, dims), keepdim)}

    def formula(self, x: Number) -> Number:
        return x.max()

    def in_torch(self, torch: Any, x: Any, dims: Shape, keepdim: bool) -> Any:
        return torch.amax(x, dims, keepdim)


@implements("aclnnAmin")
class Amin(Extreme):
    """The smallest element over some axes, or NaN if there is one."""

    chinese = "沿指定的轴求最小值，含 NaN 则结果为 NaN。"
    aten = {"amin": lambda x, dims, keepdim: (x, axes_or_all(x, dims), keepdim)}

    def formula(self, x: Number) -> Number:
        return x.min()

    def in_torch(self, torch: Any, x: Any, dims: Shape, keepdim: bool) -> Any:
        return torch.amin(x, dims, keepdim)
