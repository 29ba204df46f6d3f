"""Entrywise p-norms."""

import math
from dataclasses import replace
from typing import Any

from refops.calls.arguments import Scalar, Shape, Tensor
from refops.calls.call import Call, reduced_shape
from refops.numerics import kernels
from refops.operators import implements
from refops.operators.aten import axes_or_all
from refops.operators.families import (
    Reduction,
)
from refops.operators.samples import NORM_ORDERS
from refops.plans.rows import RowPlan

VENDOR_INFINITY = 2**31  # the order that stands for infinity in the vendor's code, before ascend-950


class PNorm(Reduction):
    attributes = {"pScalar": NORM_ORDERS, "ord": NORM_ORDERS}
    open_points = {"nan-order": "An order of NaN is not judged."}

    def norm(self, call: Call, x: Tensor, order: Scalar, dims: Shape, keepdim: bool) -> RowPlan:
        p = order.value
        call.require(not isinstance(p, complex), call.spec.inputs[1].name, "must be real", "dtype")
        call.mark_unspecified("zero-order", p == 0)
        call.mark_unspecified("huge-order", abs(p) == VENDOR_INFINITY)
        call.mark_unspecified("nan-order", math.isnan(p))
        if abs(p) == VENDOR_INFINITY and call.product != "ascend-950":
            p = math.copysign(math.inf, p)
        return self.reduce(call, x, dims, keepdim, lambda x: x.norm(p), empty=[0], kernel=kernels.Norm(p))


@implements("aclnnNorm")
class Norm(PNorm):
    """The p-norm over some axes, taken entry by entry and never as a matrix norm."""

    chinese = "沿指定的轴求 p 范数，始终按元素计算，而非矩阵范数。"
    rules = (
        "Each axis is in range and named once; an empty list names all.",
        "p is real, and may be infinite or negative.",
    )

    def plan(self, call: Call, x: Tensor, p: Scalar, dims: Shape, keepdim: bool) -> RowPlan:
        return self.norm(call, x, p, dims, keepdim)

    def in_torch(self, torch: Any, x: Any, p: float, dims: Shape, keepdim: bool) -> Any:
        return torch.linalg.vector_norm(x, p, dims, keepdim)


@implements("aclnnLinalgVectorNorm")
class LinalgVectorNorm(PNorm):
    """The vector norm of any order over some axes, in a dtype that the caller names."""

    chinese = "沿指定的轴求任意阶的向量范数，计算类型由调用方指定。"
    rules = (
        "Each axis is in range and named once; an empty list names all.",
        "The order is real, and may be infinite or negative.",
        "dtype is float32 or the input's, and the output has it.",
    )
    aten = {
        "linalg_vector_norm": lambda x, order, dims, keepdim, dtype: (x, order, axes_or_all(x, dims), keepdim, dtype)
    }

    def plan(self, call: Call, x: Tensor, order: Scalar, dims: Shape, keepdim: bool, dtype: str) -> RowPlan:
        plan = self.norm(call, x, order, dims, keepdim)
        call.require(dtype in ("float32", x.dtype), "dtype", f"must be float32 or {x.dtype}", "dtype")
        call.require_out_dtype(dtype, ", as dtype says")
        return replace(plan, dtype=dtype, outputs=[(reduced_shape(x.shape, plan.axes, keepdim), dtype)])

    def in_torch(self, torch: Any, x: Any, order: float, dims: Shape, keepdim: bool, dtype: Any) -> Any:
        return torch.linalg.vector_norm(x, order, dims, keepdim, dtype=dtype)
