"""The logarithm of a sum of exponentials."""

import math
from typing import Any

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.numerics.formula import Number
from refops.operators import implements
from refops.operators.aten import as_given
from refops.operators.families import (
    Reduction,
)
from refops.ops.elementwise.floating import floating_dtype
from refops.plans.rows import RowPlan


@implements("aclnnLogSumExp")
class LogSumExp(Reduction):
    """log(sum(exp(x))) over some axes, without overflow."""

    chinese = "沿指定的轴计算 log(sum(exp(x)))，中间结果不溢出。"
    rules = ("Each axis is in range and named once; an empty list names all.", "Integer input gives a float.")
    aten = as_given("logsumexp")

    def plan(self, call: Call, x: Tensor, dims: Shape, keepdim: bool) -> RowPlan:
        def formula(x: Number) -> Number:
            peak = x.max().finite_or_zero()
            return (x - peak).exp().sum().log() + peak

        return self.reduce(call, x, dims, keepdim, formula, dtype=floating_dtype(call, x), empty=[-math.inf])

    def in_torch(self, torch: Any, x: Any, dims: Shape, keepdim: bool) -> Any:
        return torch.logsumexp(x, dims, keepdim)
