"""Sums and means, in a dtype that the caller names."""

from dataclasses import replace
from typing import Any

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.table import COMPLEX, can_cast, is_whole
from refops.operators import implements
from refops.operators.aten import axes_or_all
from refops.operators.families import Reduction
from refops.plans.rows import RowPlan


def refuse_empty_into_complex(call: Call, x: Tensor, dtype: str) -> None:
    fits = x.size > 0 or call.out_dtype(dtype) not in COMPLEX
    call.require(fits, "out", "cannot be complex for an empty input", "dtype")


@implements("aclnnReduceSum")
class ReduceSum(Reduction):
    """The sum over some axes."""

    chinese = "沿指定的轴求和。"
    rules = (
        "Each axis is in range and named once; an empty list names all.",
        "The input is cast to dtype first, and the output has that dtype.",
        "An empty input cannot have a complex output.",
        "A single sum may be given the shape (1,) in place of ().",
    )
    aten = {
        "sum": lambda x, dtype: (x, axes_or_all(x), False, dtype),
        "sum.dim_IntList": lambda x, dims, keepdim, dtype: (x, axes_or_all(x, dims), keepdim, dtype),
    }

    def plan(self, call: Call, x: Tensor, dims: Shape, keepdim: bool, dtype: str) -> RowPlan:
        call.require_out_dtype(dtype, ", as dtype says")
        call.mark_unspecified("narrowing-dtype", not can_cast(x.dtype, dtype))
        refuse_empty_into_complex(call, x, dtype)
        plan = self.reduce(call, x, dims, keepdim, lambda x: x.sum(), dtype=dtype, cast=dtype, empty=[0])
        out = call.args.get("out")
        if out is not None and (out.shape, plan.outputs[0][0]) == ((1,), ()):
            return replace(plan, outputs=[(out.shape, dtype)])
        return plan

    def in_torch(self, torch: Any, x: Any, dims: Shape, keepdim: bool, dtype: Any) -> Any:
        return torch.sum(x, dims, keepdim, dtype=dtype)


@implements("aclnnMean")
class Mean(Reduction):
    """The mean over some axes."""

    chinese = "沿指定的轴求均值。"
    rules = (
        "Each axis is in range and named once; an empty list names all.",
        "The input's dtype can be cast to dtype, and that to the output's.",
        "An empty input cannot have a complex output.",
    )
    aten = {
        "mean": lambda x, dtype: (x, axes_or_all(x), False, dtype),
        "mean.dim": lambda x, dims, keepdim, dtype: (x, axes_or_all(x, dims), keepdim, dtype),
    }

    def plan(self, call: Call, x: Tensor, dims: Shape, keepdim: bool, dtype: str) -> RowPlan:
        call.require_cast(x.dtype, dtype, "dtype")
        call.require_cast(dtype)
        call.mark_unspecified("integer-quotient", is_whole(dtype))
        refuse_empty_into_complex(call, x, dtype)
        return self.reduce(call, x, dims, keepdim, lambda x: x.mean(), dtype=dtype, cast=dtype)

    def in_torch(self, torch: Any, x: Any, dims: Shape, keepdim: bool, dtype: Any) -> Any:
        return torch.mean(x, dims, keepdim, dtype=dtype)
