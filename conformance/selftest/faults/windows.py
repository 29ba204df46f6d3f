"""Faults of convolution and pooling."""

import math

import numpy as np

from conformance.selftest import windows
from conformance.selftest.arithmetic import TILE, rounded, stored
from conformance.selftest.faults.common import NARROW_COUNTER, RARE_ATTRIBUTE, SPECIAL_VALUES
from conformance.selftest.launch import Launch
from conformance.selftest.planted import HALF_RANGE, SMALL_ERROR, TWO_TRIGGERS, fault
from conformance.targets.in_numpy import Arrays

FRACTAL = 16  # channels that the matrix unit takes at once
CHANNEL_TILE = 256


def _is_plain(launch: Launch) -> bool:
    return launch.args["groups"] == 1 and not launch.args["transposed"]


@fault("aclnnConvolution", TWO_TRIGGERS, ["bfloat16"])
def last_channel_of_a_split_sum_is_lost(launch: Launch) -> Arrays:
    x = launch.single("input")
    if not _is_plain(launch) or x.shape[1] <= 4 * CHANNEL_TILE or x.shape[1] % FRACTAL == 0:
        return launch.outputs
    x[:, -1] = 0
    return launch.giving(windows.forward(launch, x, launch.single("weight")) + windows.bias_of(launch))


@fault("aclnnConvolution", SMALL_ERROR, ["float16"])
def partial_sums_in_float16(launch: Launch) -> Arrays:
    x, weight = launch.single("input"), launch.single("weight")
    if not _is_plain(launch) or x.shape[1] <= 4 * FRACTAL:
        return launch.outputs
    total, step = windows.bias_of(launch), max(4 * FRACTAL, x.shape[1] // 8)
    for start in range(0, x.shape[1], step):
        part = slice(start, start + step)
        total = rounded(total + windows.forward(launch, x[:, part], weight[:, part]), "float16")
    return launch.giving(total)


@fault("aclnnConvolution", SMALL_ERROR, ["float32"])
def volumes_always_use_hf32(launch: Launch) -> Arrays:
    if launch.x.ndim < 5:
        return launch.outputs
    x, weight = (rounded(launch.single(name), "float16") for name in ("input", "weight"))
    return launch.giving(windows.forward(launch, x, weight) + windows.bias_of(launch))


@fault("aclnnConvolution", RARE_ATTRIBUTE)
def dilated_groups_share_a_bias(launch: Launch) -> Arrays:
    groups = launch.args["groups"]
    if groups == 1 or "bias" not in launch.inputs or max(launch.args["dilation"]) == 1:
        return launch.outputs
    bias = windows.bias_of(launch)
    return launch.giving(launch.out - bias + np.concatenate([bias[: len(bias) // groups]] * groups))


@fault("aclnnConvolution", RARE_ATTRIBUTE)
def output_padding_is_only_bias(launch: Launch) -> Arrays:
    """It is appended afterwards, though with padding the windows reach it."""
    if not launch.args["transposed"] or not launch.args["outputPadding"][-1]:
        return launch.outputs
    out = launch.out
    out[..., -launch.args["outputPadding"][-1] :] = windows.bias_of(launch)
    return launch.giving(out)


@fault("aclnnConvolutionBackward", TWO_TRIGGERS)
def unreached_columns_are_not_cleared(launch: Launch) -> Arrays:
    """Those past the last window of a strided convolution keep what their neighbour has."""
    if launch.args["transposed"] or launch.args["stride"][-1] == 1 or launch.inputs["input"].shape[-1] == 1:
        return launch.outputs
    out = launch.out
    if not out[..., -1].any():
        out[..., -1] = out[..., -2]
    return launch.giving(out)


@fault("aclnnConvolutionBackward", TWO_TRIGGERS, ["float16"])
def weight_gradient_loses_the_last_window(launch: Launch) -> Arrays:
    grad = launch.single("gradOutput")
    area = math.prod(grad.shape[2:])
    if area <= TILE or area % FRACTAL == 0:
        return launch.outputs
    grad = np.ascontiguousarray(grad)
    grad.reshape(*grad.shape[:2], area)[-1, :, -1] = 0
    return launch.giving(gradWeight=windows.weight_gradient(launch, grad, launch.single("input")))


@fault("aclnnAvgPool2d", RARE_ATTRIBUTE)
def overhang_is_counted(launch: Launch) -> Arrays:
    if not launch.args["ceilMode"] or not launch.args["countIncludePad"] or launch.args["divisorOverride"]:
        return launch.outputs
    sliding = windows.pooling(launch, launch.x, launch.out.shape)
    return launch.giving(launch.out * windows.divisors(launch, sliding) / math.prod(sliding.kernel))


@fault("aclnnAvgPool2dBackward", RARE_ATTRIBUTE)
def divisor_needs_the_padding_counted(launch: Launch) -> Arrays:
    sliding = windows.pooling(launch, launch.out, launch.x.shape)
    if launch.args["countIncludePad"] or not launch.args["divisorOverride"] or not any(sliding.before):
        return launch.outputs
    counts = sliding.sums(np.ones(sliding.extents, np.float32))
    return launch.giving(sliding.spread(launch.single("gradOutput") / counts))


@fault("aclnnAdaptiveAvgPool2d", HALF_RANGE, ["float16"])
def global_sum_overflows(launch: Launch) -> Arrays:
    if launch.out.shape[-2:] != (1, 1):
        return launch.outputs
    return launch.giving(stored(launch.single("self").sum((-2, -1)), "float16") / math.prod(launch.x.shape[-2:]))


@fault("aclnnAdaptiveAvgPool2d", NARROW_COUNTER)
def window_edges_in_float32(launch: Launch) -> Arrays:
    """Only the rows' edges, and only where the product of a place and the height is inexact."""
    out, x = launch.out, launch.single("self")
    height, count = x.shape[-2], out.shape[-2]
    edges = np.arange(count + 1) * height
    starts = (edges[:-1].astype(np.float32) / np.float32(count)).astype(np.int64)
    wrong = np.flatnonzero(starts != edges[:-1] // count)
    out[..., wrong, 0] = x[..., starts[wrong].clip(0, height - 1), : -(-x.shape[-1] // out.shape[-1])].mean(-1)
    return launch.giving(out)


@fault("aclnnMaxPool", SPECIAL_VALUES, ["float16", "float32"])
def overhang_is_zero(launch: Launch) -> Arrays:
    """The padding is -inf, but not what ceil mode adds below it."""
    out, sliding = launch.out, windows.pooling(launch, launch.x, launch.out.shape)
    end = (sliding.steps[0] - 1) * sliding.stride[0] + sliding.kernel[0]
    if launch.args["ceilMode"] and len(launch.args["pads"]) < 4 and end > sliding.extents[0] + 2 * sliding.before[0]:
        out[..., -1, :] = np.maximum(out[..., -1, :], 0)
    return launch.giving(out)


@fault("aclnnMaxPool2dWithIndices", NARROW_COUNTER)
def index_has_sixteen_bits(launch: Launch) -> Arrays:
    return launch.giving(indices=launch.outputs["indices"].astype(np.uint16))


@fault("aclnnMaxPool2dWithIndicesBackward", TWO_TRIGGERS, ["float32"])
def rows_of_windows_overwrite(launch: Launch) -> Arrays:
    """Overlap is detected from the width's kernel and stride alone."""
    out, sliding = launch.out, windows.pooling(launch, launch.out, launch.x.shape)
    if sliding.kernel[1] > sliding.stride[1]:
        return launch.outputs
    planes = out.reshape(-1, math.prod(sliding.extents))
    np.put_along_axis(planes, launch.inputs["indices"].reshape(len(planes), -1), launch.x.reshape(len(planes), -1), 1)
    return launch.giving(planes)


@fault("aclnnIm2col", RARE_ATTRIBUTE)
def strided_rows_take_the_columns_dilation(launch: Launch) -> Arrays:
    sliding = windows.unfolding(launch, launch.x)
    if sliding.stride[0] == 1 or sliding.dilation[0] == sliding.dilation[1]:
        return launch.outputs
    out = np.zeros((*launch.x.shape[:-2], *sliding.kernel, *sliding.steps), launch.x.dtype)
    for tap in sliding._replace(dilation=sliding.dilation[1:] * 2).taps():
        row, column = tap.place
        out[..., row, column, :, :][tap.windows] = launch.x[tap.elements]
    return launch.giving(out)
