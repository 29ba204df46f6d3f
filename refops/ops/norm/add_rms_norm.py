"""A residual addition fused with root mean square normalisation."""

from typing import Any

from refops.calls.arguments import Args, Shape, Tensor
from refops.calls.call import Call, reduced_shape
from refops.numerics.formula import Number
from refops.operators import Values, implements
from refops.operators.families import TrailingNorm
from refops.ops.norm.affine import scaled_by_gamma
from refops.plans.rows import RowPlan
from refops.plans.staged import StagedPlan, Stages
from specs.model import Spec


@implements("aclnnAddRmsNorm")
class AddRmsNorm(TrailingNorm):
    """Adds two tensors and applies RmsNorm to the sum; gives that, each row's rstd, and the sum."""

    chinese = "把两个张量相加后做 RmsNorm，给出其结果、每行的 rstd 以及两者之和。"
    rules = (
        "x2 has the shape of x1, and gamma's shape equals their last extents.",
        "epsilon is not negative.",
        "rstdOut is float32, and keeps the normalised axes with extent 1. If it is given, so is xOut.",
        "On atlas-inference the page calls rstdOut invalid, so a wrong one counts as unjudged.",
        "Without rstdOut, the inputs have 16 bits and gamma has shape [1, N], for the last axis alone.",
    )
    open_points = {
        "empty-reduction": "An empty row gives an rstd of NaN.",
    }
    attributes = {"epsilon": Values(1e-6, 0.25, others=(1e-12, 0.0, 3.0, -1.0))}

    def plan(self, call: Call, x1: Tensor, x2: Tensor, gamma: Tensor, eps: float) -> StagedPlan:
        null = {name for name, value in call.args.items() if value is None}
        if "rstdOut" in null:
            one_row = gamma.shape == (1, *x1.shape[-1:]) and x1.dtype != "float32"
            call.require(one_row, "rstdOut", "may be null only for 16 bits and a gamma of [1, N]", "limit")
            gamma = gamma.reshaped(gamma.shape[1:])
        else:
            call.require("xOut" not in null, "xOut", "is a null pointer, though rstdOut is not", "null")
        call.require_shape(x2, x1.shape)
        call.require(eps >= 0, "epsilon", "must not be negative", "limit")
        axes = self.trailing_axes(call, x1, gamma.shape, gamma.name)
        call.mark_unspecified("empty-reduction", gamma.size == 0)
        whole, statistic = (x1.shape, x1.dtype), (reduced_shape(x1.shape, axes, keepdim=True), "float32")

        def normalise(x: Number, gamma: Number) -> tuple[Number, Number]:
            rstd = (x.square().mean() + eps).rsqrt()
            if call.product == "atlas-inference":
                return scaled_by_gamma(x * rstd, gamma), rstd.disclaimed()
            return scaled_by_gamma(x * rstd, gamma), rstd

        stages = Stages()
        (total,) = stages.add(RowPlan(lambda x1, x2: (x1 + x2).stored(), [x1, x2], (), x1.dtype, [whole]))
        y, rstd = stages.add(RowPlan(normalise, [total, gamma], axes, x1.dtype, [whole, statistic]))
        return stages.giving(y, rstd, total)

    def arguments(self, spec: Spec, shape: Shape, axes: Any) -> Args:
        return super().arguments(spec, shape, axes) | {"x2": shape}

    def in_torch(self, torch: Any, x1: Any, x2: Any, gamma: Any, eps: float) -> Any:
        total = x1 + x2
        rstd = torch.rsqrt(total.float().square().mean(tuple(range(-gamma.ndim, 0)), keepdim=True) + eps)
        return torch.nn.functional.rms_norm(total, gamma.shape, gamma, eps), rstd, total
