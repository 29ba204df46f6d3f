"""The first step of a synchronised batch norm."""

import math
from typing import Any

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.numerics import kernels
from refops.numerics.formula import Number
from refops.operators import implements
from refops.operators.aten import as_given
from refops.operators.families import (
    PerChannel,
)
from refops.operators.samples import EPSILONS
from refops.plans.rows import RowPlan


@implements("aclnnBatchNormStats")
class BatchNormStats(PerChannel):
    """The mean of each channel, and one over its standard deviation."""

    chinese = "求每个通道的均值和标准差的倒数。"
    rules = (
        "The channels are on axis 1, and there is at least one.",
        "The variance is the biased one, and eps is added inside the root.",
        "Both outputs are float32, of shape [C].",
    )
    attributes = {"eps": EPSILONS}
    model_forms = [((4, 24, 28, 28), None)]
    aten = as_given("batch_norm_stats")

    def plan(self, call: Call, x: Tensor, eps: float) -> RowPlan:
        statistic = (self.channels(call, x),), "float32"
        call.mark_unspecified("empty-reduction", x.size == 0)

        def formula(x: Number) -> tuple[Number, Number]:
            mean, variance = x.moments()
            return mean, (variance + eps).rsqrt()

        axes = (0, *range(2, x.rank))
        kernel = kernels.MeanAndInverseDeviation(eps)
        return RowPlan(formula, [x], axes, "float32", [statistic, statistic], empty=[0, math.nan], kernel=kernel)

    def in_torch(self, torch: Any, x: Any, eps: float) -> Any:
        """PyTorch has no kernel for this on the CPU."""
        variance, mean = torch.var_mean(x.float(), (0, *range(2, x.ndim)), correction=0)
        return mean, torch.rsqrt(variance + eps)
