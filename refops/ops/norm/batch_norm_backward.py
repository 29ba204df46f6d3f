"""The gradients of batch normalisation, and the first step of those of a synchronised one."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array
from refops.numerics.formula import Number
from refops.operators import Operator, Sample, Values, implements
from refops.operators.aten import as_given
from refops.operators.samples import EPSILONS
from refops.ops.norm.batch_norm import (
    ALONG_A_CHANNEL,
    SIZE_VALUES,
    TRAINING,
    Channels,
    given_or,
    inverse_deviation,
    sample_shapes,
    saves_variance,
)
from refops.ops.norm.gradients import (
    GRADIENT_PATTERNS,
    OUTPUT_MASKS,
    centred_sum,
    input_gradient,
    require_three_flags,
    widened,
    with_statistics,
)
from refops.plans.joint import JointPlan
from refops.plans.rows import RowPlan

NEAR_ONE = (-2, 2)  # octaves; the same saveInvstd is a variance on one product and an rstd on another
ASKED_FOR = Values(True, others=(False,))


def _drawn(rng: np.random.Generator, x: Tensor) -> tuple[Array, Array, Array]:
    values, mean, rstd = with_statistics(rng, tuple(Channels.of(x)), ALONG_A_CHANNEL, NEAR_ONE)
    return values.reshape(x.shape), mean.reshape(-1), rstd.reshape(-1)


def _as_in_pytorch(x: Tensor, dtypes: Mapping[str, str]) -> bool:
    """The layer's own tensors have one dtype. What is saved for them, and their gradients, may be float32."""
    of_the_layer = {dtype for name, dtype in dtypes.items() if not name.startswith(("save", "grad"))}
    return len(of_the_layer) <= 1 and set(dtypes.values()) <= {x.dtype, "float32"}


def _check_dtypes(call: Call, x: Tensor) -> None:
    pairs = [("runningMean", "runningVar"), ("saveMean", "saveInvstd"), ("gradWeight", "gradBias")]
    names = ["weight", *(name for pair in pairs for name in pair)]
    dtypes = {name: call.args[name].dtype for name in names if call.args.get(name)}
    if call.product != "ascend-950":
        call.mark_unspecified("mixed-dtypes", call.product is not None and not _as_in_pytorch(x, dtypes))
        return
    for name, dtype in dtypes.items():
        usual = dtypes.get("weight", dtype) if name.startswith("grad") else x.dtype
        call.require(dtype in (usual, "float32"), name, f"must be {usual} or float32", "dtype")
    for first, second in pairs:
        if first in dtypes and second in dtypes:
            call.require(dtypes[first] == dtypes[second], second, f"must have the dtype of {first}", "dtype")


def _with_saved_variance(*arguments: Any) -> tuple[Any, ...]:
    """Other devices have saved 1 / sqrt(variance + eps)."""
    *tensors, saved, training, eps, mask = arguments
    if saved is not None and saved.device.type != "npu":
        saved = (saved.double() ** -2 - eps).clamp_min(0).to(saved.dtype)
    return *tensors, saved, training, eps, mask


@implements("aclnnBatchNormBackward")
class BatchNormBackward(Operator):
    """The gradients of aclnnBatchNorm with respect to its input, weight and bias."""

    chinese = "求 aclnnBatchNorm 对输入、权重和偏置的梯度。"
    rules = (
        "gradOut has the input's shape. The channels are on axis 1, or last in NHWC and NDHWC.",
        "Training uses saveMean and saveInvstd, and inference the running statistics. They have shape [C].",
        "saveInvstd is what aclnnBatchNorm gives: the biased variance, or on ascend-950 1 / sqrt(variance + eps).",
        "A null mean is 0. A null weight, variance or saveInvstd is 1.",
        "outputMask has three flags. An output that it leaves out may be null, and is not judged.",
    )
    open_points = {
        "empty-reduction": "For an empty input the sums are 0. The vendor's code writes nothing.",
        "mixed-dtypes": "Before ascend-950 the page wants one dtype. Only the mixes of torch_npu are judged.",
    }
    attributes = {"training": TRAINING, "eps": EPSILONS, "outputMask": OUTPUT_MASKS}
    patterns = {"runningVar": "positive"}
    reduces, takes_masks = True, False
    only_patterns = GRADIENT_PATTERNS
    size_values = SIZE_VALUES
    model_sizes = [{"batch": 4, "channels": 64, "area": 784}]
    aten = {"native_batch_norm_backward": _with_saved_variance}

    def plan(
        self,
        call: Call,
        grad: Tensor,
        x: Tensor,
        weight: Tensor | None,
        running_mean: Tensor | None,
        running_var: Tensor | None,
        saved_mean: Tensor | None,
        saved_spread: Tensor | None,
        training: bool,
        eps: float,
        mask: Sequence[bool],
    ) -> JointPlan:
        require_three_flags(call, mask)
        call.require_shape(x, grad.shape)
        _check_dtypes(call, x)
        channels = Channels.of(x)
        statistics = channels.each(call, running_mean, running_var)
        if training:
            statistics = channels.each(call, saved_mean, saved_spread)
        else:
            channels.each(call, *(tensor for tensor in (saved_mean, saved_spread) if tensor and tensor.size))
        call.mark_unspecified("empty-reduction", x.size == 0)

        def formula(grad: Number, x: Number, weight: Number | None, mean: Any, spread: Any) -> tuple[Number, ...]:
            mean = given_or(mean, 0)
            is_rstd = training and not saves_variance(call.product)
            rstd = given_or(spread, 1) if is_rstd else inverse_deviation(spread, eps)
            of_x = input_gradient(grad, x, mean, rstd, weight) if training else grad * (rstd * given_or(weight, 1))
            return of_x, centred_sum(grad, x, mean) * rstd, grad.sum()

        operands = [channels.whole(grad), channels.whole(x), *channels.each(call, weight), *statistics]
        outputs = [(x.shape, x.dtype), *[((channels.number,), (weight or x).dtype)] * 2]
        plan = RowPlan(formula, operands, ALONG_A_CHANNEL, x.dtype, outputs, empty=[0, 0, 0])
        return JointPlan.of(plan).masked(call, mask)

    def samples(self, area: int = 9, channels: int = 5, batch: int = 2, rank: int = 3) -> Iterator[Sample]:
        each = dict.fromkeys(("weight", "runningMean", "runningVar", "saveMean", "saveInvstd"), (channels,))
        for name, shape in sample_shapes(batch, channels, area, rank).items():
            yield Sample(name, gradOut=shape, **each)
        if (area, channels, batch, rank) == (9, 5, 2, 3):
            nothing_saved = each | {"saveMean": (0,), "saveInvstd": (0,)}
            yield Sample("nothing-saved", gradOut=(batch, channels, 3, 7), training=False, **nothing_saved)
            in_float32 = dict.fromkeys((*each, "gradWeight", "gradBias"), Tensor("float32", (channels,)))
            yield Sample("autocast", gradOut=(batch, channels, 5, 7), **in_float32)

    def invalid_samples(self) -> Iterator[Sample]:
        each = dict.fromkeys(("weight", "runningMean", "runningVar", "saveMean", "saveInvstd"), (4,))
        yield Sample("channels-last", gradOut=(2, 3, 4), **each)

    def make_inputs(self, rng: np.random.Generator, _: Tensor, x: Tensor, *others: Any) -> dict[str, Array]:
        values, mean, rstd = _drawn(rng, x)
        training = others[5]
        mean_name, variance_name = ("saveMean", "saveInvstd") if training else ("runningMean", "runningVar")
        return {x.name: values, mean_name: mean, variance_name: rstd**-2}

    def in_torch(self, torch: Any, grad: Any, x: Any, weight: Any, *others: Any, product: str | None) -> Any:
        *statistics, training, eps, _ = others
        mean, variance = statistics[2:] if training else statistics[:2]
        ones = x.new_ones(x.shape[1])
        given = [(weight, ones), (mean, 0 * ones), (variance, ones)]
        weight, mean, variance = widened(torch, *(default if tensor is None else tensor for tensor, default in given))
        if not x.numel():  # PyTorch would divide by zero
            return x, 0 * ones, 0 * ones
        rstd = variance if training and not saves_variance(product) else torch.rsqrt(variance + eps)
        return torch.ops.aten.native_batch_norm_backward(
            grad, x, weight, mean, variance, mean, rstd, training, eps, [True] * 3
        )


def _channel_sums(grad: Number, x: Number, mean: Number, invstd: Number) -> tuple[Number, ...]:
    total, centred = grad.sum(), centred_sum(grad, x, mean)
    return total, centred, centred * invstd, total


@implements("aclnnBatchNormReduceBackward")
class BatchNormReduceBackward(Operator):
    """For each channel, the sums of grad and of grad * (x - mean), and the gradients of the weight and the bias."""

    chinese = "对每个通道求 grad 之和、grad * (x - mean) 之和，以及权重和偏置的梯度。"
    rules = (
        "gradOut has the input's shape. The channels are on axis 1, and there is at least one.",
        "mean, invstd and the outputs have shape [C]. The weight plays no part, and may be null.",
        "inputG asks for sumDy and sumDyXmu. An output that is not asked for may be null, and is not judged.",
        "The inputs are cast to float32 first.",
    )
    open_points = {
        "empty-reduction": "For an empty input the sums are 0. Before ascend-950, the vendor's code writes nothing."
    }
    attributes = {"inputG": ASKED_FOR, "weightG": ASKED_FOR, "biasG": ASKED_FOR}
    reduces, takes_masks = True, False
    only_patterns = GRADIENT_PATTERNS
    size_values = SIZE_VALUES
    model_sizes = [{"batch": 4, "channels": 64, "area": 784}]
    aten = as_given("batch_norm_backward_reduce")

    def plan(
        self, call: Call, grad: Tensor, x: Tensor, mean: Tensor, invstd: Tensor, weight: Tensor | None, *asked: bool
    ) -> JointPlan:
        call.require_shape(grad, x.shape)
        channels = Channels.of(x)
        call.require(channels.number, x, "has no channels", "limit")
        call.require_shape(weight, (channels.number,))
        call.mark_unspecified("empty-reduction", x.size == 0)
        operands = [channels.whole(grad), channels.whole(x), *channels.each(call, mean, invstd)]
        outputs = [((channels.number,), mean.dtype)] * 4
        plan = RowPlan(_channel_sums, operands, ALONG_A_CHANNEL, "float32", outputs, empty=[0] * 4)
        return JointPlan.of(plan).masked(call, [asked[0], *asked])

    def samples(self, area: int = 37, channels: int = 3, batch: int = 2, rank: int = 3) -> Iterator[Sample]:
        for name, shape in sample_shapes(batch, channels, area, rank).items():
            yield Sample(name, gradOut=shape, mean=(channels,), invstd=(channels,), weight=(channels,))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("no-channels", gradOut=(2, 0, 4), mean=(0,), invstd=(0,), weight=(0,))

    def make_inputs(self, rng: np.random.Generator, _: Tensor, x: Tensor, *others: Any) -> dict[str, Array]:
        return dict(zip((x.name, "mean", "invstd"), _drawn(rng, x), strict=True))

    def in_torch(self, torch: Any, grad: Any, x: Any, mean: Any, invstd: Any, *others: Any) -> Any:
        """PyTorch has no kernel for this on the CPU."""
        grad, x, mean, invstd = widened(torch, grad, x, mean, invstd)
        axes = (0, *range(2, x.ndim))
        total, centred = grad.sum(axes), (grad * (x - mean.reshape((-1,) + (1,) * (x.ndim - 2)))).sum(axes)
        return total, centred, centred * invstd, total
