"""Batch normalisation, in training and in inference."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.numerics.formula import Number, as_number
from refops.operators import Operator, Sample, Values, implements
from refops.operators.aten import as_given
from refops.operators.samples import EPSILONS, MOMENTA
from refops.ops.norm.affine import affine, read_as
from refops.ops.norm.gradients import MAX_SAMPLE, widened
from refops.plans.exact import ExactPlan
from refops.plans.joint import JointPlan
from refops.plans.rows import RowPlan

ALONG_A_CHANNEL = (0, 2)
SIZE_VALUES = {"batch": (1, 8, 49, 1025), "channels": (1, 16, 17, 64, 65, 2049)}
TRAINING = Values(True, False)


class Channels(NamedTuple):
    """A tensor as three axes, with the channels in the middle."""

    before: int
    number: int
    after: int

    @classmethod
    def of(cls, x: Tensor) -> "Channels":
        axis = x.rank - 1 if x.format in ("NHWC", "NDHWC") else 1
        return cls(math.prod(x.shape[:axis]), x.shape[axis], math.prod(x.shape[axis + 1 :]))

    def whole(self, tensor: Tensor) -> Tensor:
        return tensor.reshaped(tuple(self))

    def each(self, call: Call, *tensors: Tensor | None) -> list[Tensor | None]:
        """Tensors that have a value for each channel, or are null."""
        for tensor in tensors:
            call.require_shape(tensor, (self.number,))
        return [read_as(tensor, (self.number, 1)) for tensor in tensors]


def saves_variance(product: str | None) -> bool:
    """Whether saveInvstd holds the biased variance, in spite of its name."""
    return product != "ascend-950"


def given_or(value: Number | None, default: int) -> Number:
    return as_number(default) if value is None else value


def inverse_deviation(variance: Number | None, eps: float) -> Number:
    return (given_or(variance, 1).within(0, math.inf) + eps).rsqrt()


def sample_shapes(batch: int, channels: int, area: int, rank: int) -> dict[str, Shape]:
    if batch * channels * area > MAX_SAMPLE:
        return {}
    if rank != 3:
        return {"image": (batch, channels, *(2, 1, 1, 2, 1, area)[8 - rank :])}
    if area > 65 or batch != 2:
        return {"image": (batch, channels, area)}
    return {"image": (batch, channels, area), "flat": (area, channels)}


@implements("aclnnBatchNorm")
class BatchNorm(Operator):
    """Standardises each channel, then scales and shifts it; in training, also updates the running statistics."""

    chinese = "对每个通道做标准化，再缩放和平移；训练时还更新滑动均值和滑动方差。"
    rules = (
        "The channels are on axis 1, or last in NHWC and NDHWC. The tensors beside the output have shape [C].",
        "A null weight or runningVar is 1, and a null bias or runningMean is 0.",
        "Training uses the batch's mean and biased variance. The running variance takes the unbiased one.",
        "saveInvstd is the biased variance; only on ascend-950 is it 1 / sqrt(variance + eps).",
        "Inference uses the running statistics and leaves them as they are. saveMean and saveInvstd are not judged.",
    )
    open_points = {
        "empty-reduction": "An empty batch gives a saveMean of 0, and NaN for the other statistics.",
        "single-value": "A channel of one value has no unbiased variance. The running variance takes 0 for it.",
    }
    attributes = {"training": TRAINING, "momentum": MOMENTA, "eps": EPSILONS}
    patterns = {"runningVar": "positive"}
    reduces, takes_masks = True, False
    size_values = SIZE_VALUES
    model_sizes = [{"batch": 4, "channels": 64, "area": 784}]
    aten = as_given("native_batch_norm")

    def plan(
        self,
        call: Call,
        x: Tensor,
        weight: Tensor | None,
        bias: Tensor | None,
        old_mean: Tensor | None,
        old_var: Tensor | None,
        training: bool,
        momentum: float,
        eps: float,
    ) -> JointPlan:
        channels = Channels.of(x)
        operands = [channels.whole(x), *channels.each(call, weight, bias, old_mean, old_var)]
        running = [((channels.number,), (tensor or x).dtype) for tensor in (old_mean, old_var)]
        output, saved = (x.shape, x.dtype), [((channels.number,), "float32")] * 2
        wanted = [old_mean is not None, old_var is not None, True, training, training]

        def infer(x: Number, weight: Number | None, bias: Number | None, mean: Any, variance: Any) -> Number:
            mean = given_or(mean, 0)
            return affine(x, x - mean, mean, inverse_deviation(variance, eps), weight, bias)

        def updated(old: Number | None, new: Number) -> Number | None:
            return None if old is None else old * (1 - momentum) + new * momentum

        def train(x: Number, weight: Number | None, bias: Number | None, old_mean: Any, old_var: Any) -> Any:
            mean, variance, centred = x.standardised()
            rstd = (variance + eps).rsqrt()
            unbiased = variance * (x.length / max(x.length - 1, 1))
            y = affine(x, centred, mean, rstd, weight, bias)
            spread = variance if saves_variance(call.product) else rstd
            return updated(old_mean, mean), updated(old_var, unbiased), y, mean, spread

        if not training:
            unchanged = ExactPlan(lambda *statistics: statistics, [old_mean, old_var], running)
            normalised = RowPlan(infer, operands, (), x.dtype, [output])
            return JointPlan([unchanged, normalised], [*running, output, *saved]).masked(call, wanted)
        call.mark_unspecified("empty-reduction", x.size == 0)
        call.mark_unspecified("single-value", old_var is not None and channels.before * channels.after == 1)
        empty = [math.nan, math.nan, math.nan, 0, math.nan]
        plan = RowPlan(train, operands, ALONG_A_CHANNEL, x.dtype, [*running, output, *saved], empty=empty)
        return JointPlan.of(plan).masked(call, wanted)

    def samples(self, area: int = 37, channels: int = 3, batch: int = 2, rank: int = 3) -> Iterator[Sample]:
        names = ("weight", "bias", "runningMean", "runningVar")
        for name, shape in sample_shapes(batch, channels, area, rank).items():
            yield Sample(name, input=shape, **dict.fromkeys(names, (channels,)))
        if (area, batch, rank) == (37, 2, 3) and channels in (3, 64):
            in_float32 = dict.fromkeys(names, Tensor("float32", (channels,)))
            yield Sample("autocast", input=(batch, channels, 5, 7), **in_float32)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("channels-last", input=(2, 3, 4), weight=(4,), bias=(4,), runningMean=(4,), runningVar=(4,))

    def in_torch(
        self,
        torch: Any,
        x: Any,
        weight: Any,
        bias: Any,
        mean: Any,
        variance: Any,
        *attributes: Any,
        product: str | None,
    ) -> Any:
        training, momentum, eps = attributes
        ones = x.new_ones(x.shape[1])
        mean, variance = (0 * ones if mean is None else mean), (ones if variance is None else variance)
        weight, bias, mean, variance, wide = widened(torch, weight, bias, mean, variance, x)
        y, saved_mean, rstd = torch.native_batch_norm(x, weight, bias, mean, variance, training, momentum, eps)
        spread = wide.var((0, *range(2, x.ndim)), correction=0) if saves_variance(product) else rstd
        return mean, variance, y, saved_mean, spread
