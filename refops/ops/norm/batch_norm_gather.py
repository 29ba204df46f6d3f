"""The middle step of a synchronised batch norm."""

import math
from typing import Any

from refops.calls.arguments import Args, Shape, Tensor
from refops.calls.call import Call
from refops.numerics.formula import Number
from refops.operators import implements
from refops.operators.aten import as_given
from refops.operators.families import (
    Form,
    PerChannel,
)
from refops.operators.samples import EPSILONS, MOMENTA
from refops.ops.norm.batch_norm_elemt import POSITIVE
from refops.plans.rows import RowPlan
from specs.model import Spec


@implements("aclnnBatchNormGatherStatsWithCounts")
class BatchNormGatherStatsWithCounts(PerChannel):
    """Merges the statistics of several devices, weighted by their counts, and updates the running ones."""

    chinese = "按各设备的元素个数加权合并其统计量，并更新滑动均值和滑动方差。"
    rules = (
        "The input only gives the number of channels, on axis 1.",
        "mean and invstd have a row for each element of counts, and a column for each channel.",
        "The running statistics and the outputs have shape [C].",
    )
    attributes = {"eps": EPSILONS, "momentum": MOMENTA}
    domain = "positive"
    patterns = {
        "mean": "normal",
        "invstd": "positive",
        "runningMean": "positive",
        "runningVar": "positive",
        "counts": "counts",
    }
    aten = as_given("batch_norm_gather_stats_with_counts")

    def plan(
        self,
        call: Call,
        x: Tensor,
        means: Tensor,
        invstds: Tensor,
        old_mean: Tensor | None,
        old_var: Tensor | None,
        momentum: float,
        eps: float,
        counts: Tensor,
    ) -> RowPlan:
        channels, devices = self.channels(call, x), counts.size
        call.require_shape(means, (devices, channels))
        call.require_shape(invstds, (devices, channels))
        call.require_shape(old_mean, (channels,))
        call.require_shape(old_var, (channels,))
        call.mark_unspecified("lone-running-statistic", (old_mean is None) != (old_var is None))
        call.mark_unspecified("empty-reduction", devices == 0 or x.size == 0)

        def update(old: Number | None, new: Number) -> Number | None:
            if old is None:
                return None
            return old.within(*POSITIVE) * (1 - momentum) + new * momentum

        def formula(
            means: Number, invstds: Number, counts: Number, old_mean: Number | None, old_var: Number | None
        ) -> tuple[Number | None, ...]:
            total = counts.within(1, math.inf).sum()
            mean = (means * counts).sum() / total
            spread = ((1 / invstds.within(*POSITIVE).square() - eps + (means - mean).square()) * counts).sum()
            running = (spread / (total - 1)).admitting(lambda: spread / total)
            return update(old_mean, mean), update(old_var, running), mean, (spread / total + eps).rsqrt()

        operands = [means, invstds, counts.reshaped((devices, 1)), old_mean, old_var]
        dtype = call.promoted(means, invstds, counts)
        outputs = [((channels,), means.dtype) for _ in call.spec.outputs]
        return RowPlan(formula, operands, (0,), dtype, outputs, empty=[math.nan, math.nan, 0, math.nan])

    # The choice of axes is the number of devices.
    def forms(self, rows: int, length: int) -> list[Form]:
        return [((2, rows), length)]

    def axes_at(self, rank: int) -> list[Any]:
        return [1, 4]

    def arguments(self, spec: Spec, shape: Shape, axes: Any) -> Args:
        gathered = (axes, *shape[1:2])
        return super().arguments(spec, shape, axes) | {"mean": gathered, "invstd": gathered, "counts": (axes,)}

    def in_torch(self, torch: Any, x: Any, means: Any, invstds: Any, *others: Any) -> Any:
        """PyTorch has no kernel for this on the CPU."""
        old_mean, old_var, momentum, eps, counts = others

        def update(old: Any, new: Any) -> Any:
            return None if old is None else old.float() * (1 - momentum) + new * momentum

        weights = counts.float()[:, None]
        total = weights.sum()
        mean = (weights * means).sum(0) / total
        spread = (weights * (invstds.float().pow(-2) - eps + (means - mean).square())).sum(0)
        return update(old_mean, mean), update(old_var, spread / (total - 1)), mean, torch.rsqrt(spread / total + eps)
