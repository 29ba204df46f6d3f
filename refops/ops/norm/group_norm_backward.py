"""The gradients of group normalisation."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array
from refops.operators import Operator, Sample, implements
from refops.operators.aten import as_given
from refops.ops.norm.affine import read_as, require_weight_dtype
from refops.ops.norm.gradients import (
    GRADIENT_PATTERNS,
    MAX_SAMPLE,
    OUTPUT_MASKS,
    input_gradient,
    require_three_flags,
    weight_and_bias_gradients,
    widened,
    with_statistics,
)
from refops.plans.joint import JointPlan
from refops.plans.rows import RowPlan

MAX_CHANNELS, MAX_GROUP_SIZE = 240_000, 8000


@implements("aclnnGroupNormBackward")
class GroupNormBackward(Operator):
    """The gradients of aclnnGroupNorm with respect to its input, gamma and beta, given each group's mean and rstd."""

    chinese = "给定每组的均值和标准差的倒数，求 aclnnGroupNorm 对输入、gamma 和 beta 的梯度。"
    rules = (
        "gradOut and the input have N * C * HxW elements, mean and rstd N * group, and gamma C. A null gamma is 1.",
        "group is a positive divisor of C.",
        "The statistics have the input's dtype; on ascend-950 they may be float32.",
        "outputMask has three flags. An output that it leaves out may be null, and is not judged.",
    )
    open_points = {
        "empty-reduction": "For an empty input the sums are 0. Before ascend-950, the vendor's code writes nothing.",
        "many-channels": "The page allows 240,000 channels, and 8,000 in a group. Only some products refuse more.",
    }
    attributes = {"outputMask": OUTPUT_MASKS}
    reduces, takes_masks = True, False
    only_patterns = GRADIENT_PATTERNS
    size_values = {"batch": (1, 3, 49, 257), "groups": (1, 3, 32, 49), "members": (1, 3, 8, 17, 65, 1025)}
    model_sizes = [{"area": 256, "groups": 32, "members": 10}]
    aten = as_given("native_group_norm_backward")

    def plan(
        self,
        call: Call,
        grad: Tensor,
        x: Tensor,
        mean: Tensor,
        rstd: Tensor,
        gamma: Tensor | None,
        batch: int,
        channels: int,
        area: int,
        groups: int,
        mask: Sequence[bool],
    ) -> JointPlan:
        require_three_flags(call, mask)
        require_weight_dtype(call, x, mean, float32_too=call.product in (None, "ascend-950"))
        call.require(groups > 0 and channels % groups == 0, "group", f"must be a positive divisor of {channels}")
        call.require(min(batch, channels, area) >= 0, "N, C and HxW", "must not be negative")
        members = channels // groups
        whole, statistic, affine = (batch, groups, members, area), (batch, groups, 1, 1), (groups, members, 1)
        for tensor, shape in ((grad, whole), (x, whole), (mean, statistic), (rstd, statistic), (gamma, affine)):
            if tensor is not None:
                call.require(tensor.size == math.prod(shape), tensor, f"must have {math.prod(shape)} elements", "shape")
        call.mark_unspecified("empty-reduction", x.size == 0)
        call.mark_unspecified("many-channels", channels > MAX_CHANNELS or members > MAX_GROUP_SIZE)
        shared = [grad.reshaped(whole), x.reshaped(whole), mean.reshaped(statistic), rstd.reshaped(statistic)]
        per_channel = (gamma.shape if gamma else (channels,)), mean.dtype
        plan = JointPlan.of(
            RowPlan(input_gradient, [*shared, read_as(gamma, affine)], (2, 3), x.dtype, [(x.shape, x.dtype)]),
            RowPlan(weight_and_bias_gradients, shared, (0, 3), x.dtype, [per_channel] * 2, empty=[0, 0]),
        ).masked(call, mask)
        is_chain = call.product == "atlas-training" and x.dtype == "float16"
        call.not_modelled("the chain of float16 kernels on atlas-training", is_chain)
        return plan

    def samples(self, area: int = 9, batch: int = 2, groups: int = 2, members: int = 2) -> Iterator[Sample]:
        channels = groups * members

        def sample(name: str, extents: Shape, **others: Any) -> Sample:
            arguments = {"mean": (batch, groups), "rstd": (batch, groups), "gamma": (channels,)}
            sizes = {"N": batch, "C": channels, "HxW": math.prod(extents), "group": groups}
            return Sample(name, gradOut=(batch, channels, *extents), **sizes, **(arguments | others))

        if batch * channels * area > MAX_SAMPLE:
            return
        yield sample("sequence", (area,))
        if area == 9:
            yield sample("image", (8, area))
        if (area, batch, groups) == (9, 2, 2):
            yield sample("flat", ())
            null = dict.fromkeys(("gamma", "gradGammaOut", "gradBetaOut"))
            yield sample("no-affine", (area,), outputMask=(True, False, False), **null)

    def invalid_samples(self) -> Iterator[Sample]:
        tensors = {"gradOut": (2, 6, 5), "mean": (2, 4), "rstd": (2, 4), "gamma": (6,)}
        yield Sample("uneven-groups", N=2, C=6, HxW=5, group=4, **tensors)
        yield Sample("no-groups", N=2, C=6, HxW=5, group=0, **tensors)
        yield Sample("other-groups", N=2, C=6, HxW=5, group=3, **tensors)

    def make_inputs(
        self, rng: np.random.Generator, _: Tensor, x: Tensor, mean: Tensor, rstd: Tensor, *others: Any
    ) -> dict[str, Array]:
        drawn = with_statistics(rng, (mean.size, x.size // max(mean.size, 1)), (1,))
        return {tensor.name: part.reshape(tensor.shape) for tensor, part in zip((x, mean, rstd), drawn, strict=True)}

    def in_torch(self, torch: Any, grad: Any, x: Any, mean: Any, rstd: Any, gamma: Any, *attributes: Any) -> Any:
        batch, channels, area, groups, _ = attributes
        gamma = x.new_ones(channels) if gamma is None else gamma
        mean, rstd, flat_gamma = widened(torch, mean, rstd, gamma.reshape(-1))
        grad, dense = (tensor.reshape(batch, channels, area).contiguous() for tensor in (grad, x))
        of_x, of_gamma, of_beta = torch.ops.aten.native_group_norm_backward(
            grad, dense, mean, rstd, flat_gamma, batch, channels, area, groups, [True] * 3
        )
        return of_x.reshape(x.shape), of_gamma.reshape(gamma.shape), of_beta.reshape(gamma.shape)
