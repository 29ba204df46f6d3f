"""The last step of a synchronised batch norm."""

import math
from typing import Any

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.table import limits
from refops.numerics.formula import Number, as_number
from refops.operators import implements
from refops.operators.aten import as_given
from refops.operators.families import (
    PerChannel,
)
from refops.operators.samples import EPSILONS
from refops.ops.norm.affine import affine, read_as
from refops.plans.rows import RowPlan

POSITIVE = (limits("float64").tiny, math.inf)


@implements("aclnnBatchNormElemt")
class BatchNormElemt(PerChannel):
    """Standardises each channel with a given mean and invstd, then scales and shifts it."""

    chinese = "用给定的均值和标准差的倒数对每个通道做标准化，再缩放和平移。"
    rules = (
        "The channels are on axis 1, and there is at least one.",
        "The weight, bias, mean and invstd have shape [C], and invstd is positive.",
    )
    attributes = {"eps": EPSILONS}
    aten = as_given("batch_norm_elemt")

    def plan(
        self,
        call: Call,
        x: Tensor,
        weight: Tensor | None,
        bias: Tensor | None,
        mean: Tensor,
        invstd: Tensor,
        eps: float,
    ) -> RowPlan:
        channels = self.channels(call, x)
        operands: list[Tensor | None] = [x]
        for tensor in (weight, bias, mean, invstd):
            call.require_shape(tensor, (channels,))
            call.mark_unspecified("null-affine", tensor is None)
            operands.append(read_as(tensor, (channels,) + (1,) * (x.rank - 2)))

        def formula(x: Number, weight: Number | None, bias: Number | None, mean: Number, invstd: Number) -> Number:
            # The page's formula goes by the variance, and so does the vendor's code, with a kernel for each step.
            variance = ((1 / invstd.square().stored()).stored() - as_number(eps).stored()).stored()
            rstd = invstd.within(*POSITIVE).admitting(lambda: (variance + eps).rsqrt())
            return affine(x, x - mean, mean, rstd, weight, bias)

        return RowPlan(formula, operands, (), x.dtype, [(x.shape, x.dtype)])

    def in_torch(self, torch: Any, x: Any, weight: Any, bias: Any, mean: Any, invstd: Any, eps: float) -> Any:
        """PyTorch has no kernel for this on the CPU."""
        shape = (-1,) + (1,) * (x.ndim - 2)
        weight, bias, mean, invstd = (tensor.float().reshape(shape) for tensor in (weight, bias, mean, invstd))
        return (x - mean) * invstd * weight + bias
