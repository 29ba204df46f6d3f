"""Correct kernels of convolution and pooling."""

import math

import numpy as np

from conformance.selftest import windows
from conformance.selftest.arithmetic import stored
from conformance.selftest.launch import Launch
from conformance.selftest.planted import variant
from conformance.targets.in_numpy import Arrays
from refops.interface import Array

USE_FLOAT16 = 2
HF32_MODES = (1, 3)
HF32_BITS = np.uint32(0xFFFFE000)
MOST_TAPS = 4096  # a loop over more would be slow


def _operand(launch: Launch, name: str) -> Array:
    """As narrow as cubeMathType allows."""
    values, mode = launch.single(name), launch.args["cubeMathType"]
    if launch.dtype == "float32" and mode in HF32_MODES:
        return (values.view(np.uint32) & HF32_BITS).view(np.float32)
    return stored(values, "float16") if mode == USE_FLOAT16 else values


def _kernel_dtype(launch: Launch) -> str:
    return "float16" if launch.args["cubeMathType"] == USE_FLOAT16 else launch.dtype


@variant("aclnnConvolution")
def tap_by_tap(launch: Launch) -> Arrays:
    """As in the vendor's chain, a second kernel adds the bias of a transposed convolution."""
    total = windows.forward(launch, _operand(launch, "input"), _operand(launch, "weight"))
    if launch.args["transposed"]:
        total = stored(total, _kernel_dtype(launch))
    return launch.giving(stored(total + stored(windows.bias_of(launch), _kernel_dtype(launch)), _kernel_dtype(launch)))


@variant("aclnnConvolutionBackward")
def split_by_image(launch: Launch) -> Arrays:
    grad, x, weight = (_operand(launch, name) for name in ("gradOutput", "input", "weight"))
    of_input = stored(windows.convolved(launch, grad, weight, x, not launch.args["transposed"]), _kernel_dtype(launch))
    of_bias = launch.single("gradOutput").reshape(*grad.shape[:2], -1).sum(2).sum(0)
    return launch.giving(gradInput=of_input, gradWeight=windows.weight_gradient(launch, grad, x), gradBias=of_bias)


@variant("aclnnAvgPool2d")
def as_a_convolution(launch: Launch) -> Arrays:
    """The vendor's chain: one weight in the dtype, or else weights of 1 and a second kernel that divides."""
    sliding, dtype = windows.pooling(launch, launch.x, launch.out.shape), _kernel_dtype(launch)
    if math.prod(sliding.kernel) > MOST_TAPS:
        return launch.outputs
    x, reciprocals = _operand(launch, "self"), stored(1 / windows.divisors(launch, sliding), dtype)
    if np.ptp(reciprocals) == 0:
        return launch.giving(stored(sliding.sums(x * reciprocals.flat[0]), dtype))
    sums = sliding.sums(x) if launch.args["countIncludePad"] else stored(sliding.sums(x), dtype)
    return launch.giving(stored(sums * reciprocals, dtype))


@variant("aclnnAvgPool2dBackward")
def stored_shares(launch: Launch) -> Arrays:
    sliding, dtype = windows.pooling(launch, launch.out, launch.x.shape), _kernel_dtype(launch)
    if math.prod(sliding.kernel) > MOST_TAPS:
        return launch.outputs
    shares = stored(_operand(launch, "gradOutput") * stored(1 / windows.divisors(launch, sliding), dtype), dtype)
    return launch.giving(stored(sliding.spread(shares), dtype))


@variant("aclnnAdaptiveAvgPool2dBackward")
def filled_with_the_reciprocal(launch: Launch) -> Arrays:
    """The vendor's chain for a global mean."""
    if launch.x.shape[-2:] != (1, 1):
        return launch.outputs
    weights = np.full(launch.out.shape, 1 / math.prod(launch.out.shape[-2:]), np.float32)
    return launch.giving(stored(weights, launch.dtype) * launch.single("gradOutput"))


@variant("aclnnMaxPool2dWithIndices")
def last_of_equals(launch: Launch) -> Arrays:
    sliding, x = windows.pooling(launch, launch.x, launch.out.shape), launch.single("self")
    if math.prod(sliding.kernel) > MOST_TAPS:
        return launch.outputs
    places = np.arange(math.prod(sliding.extents)).reshape(sliding.extents)
    maxima, indices = launch.out.astype(np.float32), launch.outputs["indices"].copy()
    for tap in sliding.taps():
        indices[tap.windows] = np.where(
            x[tap.elements] == maxima[tap.windows], places[tap.elements], indices[tap.windows]
        )
    return launch.giving(indices=indices)


@variant("aclnnIm2colBackward")
def added_in_the_dtype(launch: Launch) -> Arrays:
    sliding, total = windows.unfolding(launch, launch.out), np.zeros(launch.out.shape, np.float32)
    if math.prod(sliding.kernel) > MOST_TAPS:
        return launch.outputs
    terms = launch.single("gradOutput").reshape(*total.shape[:-2], *sliding.kernel, *sliding.steps)
    for tap in reversed(list(sliding.taps())):
        row, column = tap.place
        total[tap.elements] = stored(total[tap.elements] + terms[..., row, column, :, :][tap.windows], launch.dtype)
    return launch.giving(total)
