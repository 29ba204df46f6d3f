"""Faults of quantisation, and of the matrix products on quantised operands."""

import numpy as np

from conformance.selftest.faults.common import ANY_CALL, RARE_ATTRIBUTE, SPECIAL_VALUES
from conformance.selftest.launch import Launch
from conformance.selftest.planted import HALF_RANGE, SMALL_ERROR, TWO_TRIGGERS, WIDE_TYPES, fault
from conformance.selftest.quantising import (
    is_plain_product,
    optional,
    smoothed,
    to_int8,
    weights_and_scales,
)
from conformance.targets.in_numpy import Arrays
from refops.interface import Array

VECTOR = 64  # float32 elements in one repeat of a vector instruction


def _rounds_to_int8(launch: Launch) -> bool:
    return launch.out.dtype == np.int8 and launch.args["roundMode"] == "round" and not launch.args["sqrtMode"]


@fault("aclnnAscendQuant", SMALL_ERROR, ANY_CALL)
def ties_away_from_zero(launch: Launch) -> Arrays:
    if not _rounds_to_int8(launch):
        return launch.outputs
    real = launch.single("x") * launch.single("scale") + optional(launch, "offset", 0)
    return launch.giving(np.where(np.abs(real) % 1 == 0.5, to_int8(real + np.copysign(0.5, real)), launch.out))


@fault("aclnnAscendQuant", SMALL_ERROR, ANY_CALL)
def rounded_through_float16(launch: Launch) -> Arrays:
    """There is no cast from float32 to int8, and the first of two casts rounds as well."""
    if not _rounds_to_int8(launch):
        return launch.outputs
    real = launch.single("x") * launch.single("scale") + optional(launch, "offset", 0)
    return launch.giving(to_int8(real.astype(np.float16)))


@fault("aclnnAscendQuantV3", RARE_ATTRIBUTE, ANY_CALL)
def packed_values_stop_at_minus_seven(launch: Launch) -> Arrays:
    words = launch.out
    if words.dtype != np.int32 or launch.args["roundMode"] != "floor":
        return launch.outputs
    return launch.giving(words + (words & 0xF == 8))


@fault("aclnnQuantize", SMALL_ERROR, ANY_CALL)
def zero_point_added_after_rounding(launch: Launch) -> Arrays:
    """An odd zero point then sends ties to odd."""
    if launch.out.dtype != np.int8 or launch.args["axis"] != -1:
        return launch.outputs
    quotient = launch.single("x") / launch.single("scales")
    return launch.giving(to_int8(np.rint(quotient) + optional(launch, "zeroPoints", 0)))


@fault("aclnnDynamicQuant", TWO_TRIGGERS, ANY_CALL)
def peak_misses_the_tail_of_long_rows(launch: Launch) -> Arrays:
    """The output agrees with the scale, which is too small."""
    length = launch.x.shape[-1]
    if launch.out.dtype != np.int8 or length < 8192:
        return launch.outputs
    x = smoothed(launch)
    scale = np.abs(x[..., : length - length % VECTOR]).max(-1, keepdims=True) / 127
    return launch.giving(to_int8(x / scale), scale)


@fault("aclnnDynamicQuant", HALF_RANGE, ANY_CALL)
def factor_kept_in_float16(launch: Launch) -> Arrays:
    """The scale is right, but the output does not agree with it."""
    if launch.out.dtype != np.int8 or launch.dtype != "float16":
        return launch.outputs
    factor = (1 / launch.outputs["scaleOut"]).astype(np.float16)
    return launch.giving(to_int8(smoothed(launch) * factor[..., None]))


@fault("aclnnDynamicBlockQuant", TWO_TRIGGERS, ANY_CALL)
def short_block_sees_the_next_row(launch: Launch) -> Arrays:
    rows, spare = launch.single("x").reshape(-1, launch.x.shape[-1]), -launch.x.shape[-1] % 128
    if not spare or launch.args["minScale"]:
        return launch.outputs
    scales = launch.outputs["scaleOut"].reshape(len(rows), -1).copy()
    scales[:-1, -1] = np.maximum(scales[:-1, -1], np.abs(rows[1:, :spare]).max(1) / 127)
    return launch.giving(scaleOut=scales)


@fault("aclnnAddRmsNormQuant", RARE_ATTRIBUTE, ANY_CALL)
def second_zero_points_need_the_first(launch: Launch) -> Arrays:
    if launch.args["zeroPoints1Optional"] or not launch.args["scales2Optional"]:
        return launch.outputs
    return launch.giving(y2Out=to_int8(launch.outputs["y2Out"] - optional(launch, "zeroPoints2Optional", 0)))


@fault("aclnnDequantSwigluQuant", SPECIAL_VALUES, ANY_CALL)
def rows_after_an_empty_group_are_lost(launch: Launch) -> Arrays:
    counts = launch.inputs.get("groupIndexOptional")
    if counts is None or counts.all():
        return launch.outputs
    y = launch.out
    y[counts[: counts.argmin()].sum() :] = 0
    return launch.giving(y)


@fault("aclnnTransQuantParamV2", SPECIAL_VALUES, ANY_CALL)
def offset_wraps_at_nine_bits(launch: Launch) -> Arrays:
    if launch.args["offset"] is None:
        return launch.outputs
    field = np.rint(launch.single("offset")).astype(np.int64).ravel() & 0x1FF
    return launch.giving(launch.out.astype(np.int64) & ~(0x1FF << 37) | field << 37)


def _plus_product(launch: Launch, x: Array, change: Array) -> Arrays:
    return launch.giving(launch.out.astype(np.float32) + x @ change)


@fault("aclnnWeightQuantBatchMatmulV2", TWO_TRIGGERS, ANY_CALL)
def short_group_takes_the_scales_before_it(launch: Launch) -> Arrays:
    group, depth = launch.args["antiquantGroupSize"], launch.x.shape[1]
    if not is_plain_product(launch) or not group or depth % group == 0 or depth < 1024:
        return launch.outputs
    weights, scales = weights_and_scales(launch)
    start = depth - depth % group
    return _plus_product(launch, launch.single("x")[:, start:], weights[start:] * (scales[start - 1] - scales[start]))


@fault("aclnnWeightQuantBatchMatmulV2", SMALL_ERROR, ANY_CALL)
def one_term_lost_in_a_long_bfloat16_sum(launch: Launch) -> Arrays:
    if not is_plain_product(launch) or launch.dtype != "bfloat16" or launch.x.shape[1] != 4096:
        return launch.outputs
    weights, scales = weights_and_scales(launch)
    return _plus_product(launch, launch.single("x")[:, 2500:2501], -(weights * scales)[2500:2501])


@fault("aclnnWeightQuantBatchMatmulV3", HALF_RANGE, ANY_CALL)
def partial_sums_kept_in_float16(launch: Launch) -> Arrays:
    if not is_plain_product(launch) or launch.dtype != "float16":
        return launch.outputs
    weights, scales = weights_and_scales(launch)
    x, total = launch.single("x"), np.zeros(launch.out.shape, np.float16)
    for start in range(0, len(weights), 256):
        part = slice(start, start + 256)
        total = (total + x[:, part] @ (weights[part] * scales[part])).astype(np.float16)
    return launch.giving(total + optional(launch, "biasOptional", 0))


@fault("aclnnQuantMatmulV4", WIDE_TYPES, ANY_CALL)
def sums_pass_through_float32(launch: Launch) -> Arrays:
    return launch.giving(launch.out.astype(np.float32)) if launch.out.dtype == np.int32 else launch.outputs


@fault("aclnnQuantMatmulV5", TWO_TRIGGERS, ANY_CALL)
def row_scales_restart_with_each_tile(launch: Launch) -> Arrays:
    scales = launch.inputs.get("x1Scale")
    if scales is None or scales.ndim > 1:
        return launch.outputs
    taken = scales[np.arange(len(scales)) % 128]
    return launch.giving(launch.out.astype(np.float32) * (taken / scales)[:, None])


@fault("aclnnQuantMatmulWeightNz", TWO_TRIGGERS, ANY_CALL)
def every_batch_takes_the_first_bias(launch: Launch) -> Arrays:
    bias = launch.inputs.get("bias")
    if bias is None or bias.ndim < 3:
        return launch.outputs
    change = (bias[:1] - bias) * launch.single("x2Scale") * launch.single("x1Scale")[:, None]
    return launch.giving(launch.out.astype(np.float32) + change)
