"""A leaky ReLU with a learned slope for each channel."""

from collections.abc import Iterator
from typing import Any

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.numerics.formula import Number
from refops.operators import Operator, Sample, implements
from refops.plans.rows import RowPlan


def _prelu(x: Number, slope: Number) -> Number:
    """The page's formula differs for a slope that is not finite, and in the sign of a zero."""
    return (x > 0).where(x, x * slope).admitting(lambda: x.maximum(0) + slope * x.minimum(0))


@implements("aclnnPrelu")
class Prelu(Operator):
    """Each positive element as it is, and any other times the weight of its channel."""

    chinese = "正元素保持不变，其余元素乘以所在通道的权重。"
    rules = (
        "weight has one element, or one for each channel. The channels are axis 1; below rank 2 there is one.",
        "The dtypes promote to one that can be cast to the output's.",
    )
    aten = {"_prelu_kernel": lambda x, weight: (x, weight.flatten())}

    def plan(self, call: Call, x: Tensor, weight: Tensor) -> RowPlan:
        channels = x.shape[1] if x.rank > 1 else 1
        message = f"has {weight.size} elements, not 1 or one for each of {channels} channels"
        call.require(weight.size in (1, channels), weight, message, "shape")
        dtype = call.promoted(x, weight)
        call.require_cast(dtype)
        along_channels = (weight.size, *(1,) * (x.rank - 2)) if x.rank > 1 else ()
        return RowPlan(_prelu, [x, weight.reshaped(along_channels)], (), dtype, [(x.shape, dtype)])

    def samples(self, channels: int = 5, n: int = 37, batch: int = 2, rank: int = 3) -> Iterator[Sample]:
        if rank > 2:
            yield Sample("per-channel", self=(batch, channels, *(1,) * (rank - 3), n), weight=(channels,))
        if rank > 1:
            yield Sample("channels-last", self=(channels, n), weight=(n,))
            yield Sample("weight-with-axes", self=(batch, channels, n), weight=(1, channels, 1))
        yield Sample("shared", self=(n, channels, *(2,) * rank)[:rank], weight=(1,))
        yield Sample("scalar-weight", self=(n,), weight=())

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("weight-for-last-axis", self=(2, 3, 4), weight=(4,))
        yield Sample("weight-for-each-element", self=(4,), weight=(4,))

    def in_torch(self, torch: Any, x: Any, weight: Any) -> Any:
        dtype = torch.promote_types(x.dtype, weight.dtype)
        return torch.prelu(x.to(dtype), weight.to(dtype).reshape(-1))
