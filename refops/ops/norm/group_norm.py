"""Group normalisation."""

import math
from typing import Any

from refops.calls.arguments import Args, Shape, Tensor
from refops.calls.call import Call
from refops.operators import implements
from refops.operators.aten import as_given
from refops.operators.families import (
    Form,
    PerChannel,
)
from refops.operators.samples import EPSILONS
from refops.ops.norm.affine import EMPTY_ROW, read_as, standardise
from refops.plans.rows import RowPlan
from specs.model import Spec


@implements("aclnnGroupNorm")
class GroupNorm(PerChannel):
    """Standardises each group of channels of each sample, then scales and shifts each channel."""

    chinese = "对每个样本的每组通道做标准化，再按通道缩放和平移。"
    rules = (
        "N and C are the input's first two extents, and HxW is the product of the rest.",
        "group is a positive divisor of C, and eps is positive.",
        "gamma and beta have shape [C], or are null and stand for 1 and 0.",
        "The mean and rstd have shape [N, group].",
    )
    attributes = {"eps": EPSILONS}
    model_forms = [((2, 16, 48, 48), 4)]
    aten = as_given("native_group_norm")

    def plan(
        self,
        call: Call,
        x: Tensor,
        gamma: Tensor | None,
        beta: Tensor | None,
        batch: int,
        channels: int,
        area: int,
        groups: int,
        eps: float,
    ) -> RowPlan:
        call.require(x.rank >= 2, x, "needs a batch and a channel axis", "rank")
        for (name, actual), stated in zip(_sizes(x.shape).items(), (batch, channels, area), strict=True):
            call.require(stated == actual, name, f"must be {actual} for {x.name} of shape {list(x.shape)}")
        call.require(groups > 0 and channels % groups == 0, "group", f"must be a positive divisor of {channels}")
        call.require(eps > 0, "eps", "must be positive")
        call.mark_unspecified("empty-reduction", x.size == 0)
        operands = [read_as(x, (batch, groups, channels // groups, area))]
        for tensor in (gamma, beta):
            call.require_shape(tensor, (channels,))
            operands.append(read_as(tensor, (groups, channels // groups, 1)))
        statistic = (batch, groups), x.dtype
        outputs = [(x.shape, x.dtype), statistic, statistic]
        formula = standardise(eps, rstd_in_steps=call.product == "atlas-training")
        return RowPlan(formula, operands, (2, 3), x.dtype, outputs, empty=EMPTY_ROW)

    # The choice of axes is the number of channels in a group, or None for one group.
    def forms(self, rows: int, length: int) -> list[Form]:
        return [((2, rows, length), 1), ((rows, 2 * length), length)]

    def axes_at(self, rank: int) -> list[Any]:
        return [1, None]

    def arguments(self, spec: Spec, shape: Shape, axes: Any) -> Args:
        sizes = _sizes(shape)
        groups = 1 if axes is None else sizes["C"] // axes
        return super().arguments(spec, shape, axes) | sizes | {"group": groups}

    def in_torch(self, torch: Any, x: Any, gamma: Any, beta: Any, *attributes: Any) -> Any:
        affine = [None if tensor is None else tensor.contiguous() for tensor in (gamma, beta)]
        return torch.native_group_norm(x.contiguous(), *affine, *attributes)


def _sizes(shape: Shape) -> dict[str, int]:
    batch, channels = (*shape, 1, 1)[:2]  # invalid cases have fewer than two axes
    return {"N": batch, "C": channels, "HxW": math.prod(shape[2:])}
