"""Correct kernels of quantisation, in the orders that the vendor's have."""

import numpy as np

from conformance.selftest.arithmetic import stored
from conformance.selftest.launch import Launch
from conformance.selftest.planted import variant
from conformance.selftest.quantising import is_plain_product, optional, smoothed, to_int8, weights_and_scales
from conformance.targets.in_numpy import Arrays

ONE, MOST = np.float32(1), np.float32(127)


@variant("aclnnQuantize", dtypes=())
def times_the_reciprocal(launch: Launch) -> Arrays:
    if launch.out.dtype != np.int8 or launch.args["axis"] != -1:
        return launch.outputs
    real = launch.single("x") * (ONE / launch.single("scales")) + optional(launch, "zeroPoints", 0)
    return launch.giving(to_int8(real))


@variant("aclnnDynamicQuant", dtypes=())
def factor_from_the_peak(launch: Launch) -> Arrays:
    """The scale that it returns plays no part in the output."""
    if launch.out.dtype != np.int8 or not launch.x.size:
        return launch.outputs
    x = smoothed(launch)
    peak = np.abs(x).max(-1, keepdims=True)
    return launch.giving(to_int8(x * (ONE / peak * MOST)), peak * (ONE / MOST))


@variant("aclnnAddRmsNormQuant", dtypes=())
def norm_in_16_bits(launch: Launch) -> Arrays:
    """The sum is normalised before it is rounded, and each later product is rounded."""
    if not launch.x.size:
        return launch.outputs
    total = launch.single("x1") + launch.single("x2")
    mean = np.square(total).mean(launch.axes, keepdims=True)
    normalised = stored(total * (ONE / np.sqrt(mean + np.float32(launch.args["epsilon"]))), launch.dtype)
    y = stored(normalised * launch.single("gamma"), launch.dtype)
    return launch.giving(to_int8(y / launch.single("scales1") + optional(launch, "zeroPoints1Optional", 0)))


@variant("aclnnWeightQuantBatchMatmulV2", dtypes=())
def each_group_scaled_after_its_sum(launch: Launch) -> Arrays:
    if not is_plain_product(launch):
        return launch.outputs
    x, (weights, scales) = launch.single("x"), weights_and_scales(launch)
    group, total = launch.args["antiquantGroupSize"] or len(weights), optional(launch, "biasOptional", 0)
    for start in range(0, len(weights), group):
        total = total + x[:, start : start + group] @ weights[start : start + group] * scales[start]
    return launch.giving(total)


@variant("aclnnWeightQuantBatchMatmulV2", dtypes=())
def two_integer_digits(launch: Launch) -> Arrays:
    """For a few rows and aligned extents, x becomes two int8 matrices."""
    (m, k), n = launch.x.shape, launch.out.shape[1]
    if not is_plain_product(launch) or launch.args["antiquantGroupSize"] or m > 64 or k % 32 or n % 32:
        return launch.outputs
    x, (weights, scales) = launch.single("x"), weights_and_scales(launch)
    unit = np.abs(x).max(1, keepdims=True) / MOST
    first = np.rint(x / unit)
    second = np.rint((x / unit - first) * 254)
    total = (first @ weights + second @ weights / 254) * unit * scales[0]
    return launch.giving(total + optional(launch, "biasOptional", 0))


@variant("aclnnQuantMatmulV5", dtypes=())
def scales_multiplied_first(launch: Launch) -> Arrays:
    if launch.dtype != "int8" or "x1Scale" not in launch.inputs or launch.inputs["x1Scale"].ndim > 1:
        return launch.outputs
    x1, x2 = (
        launch.inputs[name].swapaxes(-1, -2) if launch.args[flag] else launch.inputs[name]
        for name, flag in (("x1", "transposeX1"), ("x2", "transposeX2"))
    )
    sums, bias = x1.astype(np.float64) @ x2, launch.inputs.get("bias", np.int32(0))
    scales = launch.single("x1Scale")[:, None] * launch.single("x2Scale")
    if bias.dtype == np.int32:
        return launch.giving((sums + bias).astype(np.float32) * scales)
    return launch.giving(sums.astype(np.float32) * scales + launch.single("bias"))
