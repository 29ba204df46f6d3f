"""Faults of quantisation, modelled on the vendor's fixes.

Each names its commit. Where that leaves the trigger or the wrong values open, they are our own.
"""

import numpy as np

from conformance.selftest.launch import Launch
from conformance.selftest.planted import TWO_TRIGGERS, fault
from conformance.selftest.rerun import rerun
from conformance.targets.in_numpy import Arrays
from refops.interface import name_of

LONG_ROW = 8192
BLOCK = 2048
FRACTAL = 16


@fault("aclnnDynamicQuant", TWO_TRIGGERS, dtypes=())
def smoothing_restarts_in_a_long_row(launch: Launch) -> Arrays:
    """ops-nn 2b47f6a01."""
    smoothing = launch.inputs.get("smoothScalesOptional")
    if smoothing is None or smoothing.size <= LONG_ROW:
        return launch.outputs
    return rerun("aclnnDynamicQuant", launch, smoothScalesOptional=np.resize(smoothing[:LONG_ROW], smoothing.shape))


@fault("aclnnDynamicQuant", "special values", dtypes=())
def subnormal_rows_count_as_zero(launch: Launch) -> Arrays:
    """ops-nn 209181c57."""
    if launch.dtype != "float16" or not launch.x.size:
        return launch.outputs
    is_subnormal = np.abs(launch.x).max(-1, keepdims=True) < np.finfo(np.float16).tiny
    if not is_subnormal.any():
        return launch.outputs
    return rerun("aclnnDynamicQuant", launch, x=np.where(is_subnormal, 0, launch.x))


@fault("aclnnAddRmsNormQuant", TWO_TRIGGERS, dtypes=())
def empty_tail_adds_the_last_block_again(launch: Launch) -> Arrays:
    """ops-nn d97de0912: a row that is split into whole blocks has no tail, but its buffer is summed."""
    length = launch.inputs["gamma"].size
    if length <= LONG_ROW or length % BLOCK or not launch.x.size:
        return launch.outputs
    squares = np.square(launch.single("x1") + launch.single("x2"), dtype=np.float64).reshape(-1, length)
    shrinking = np.nan_to_num(1 + squares[:, -BLOCK:].sum(1) / squares.sum(1), nan=1) ** -0.5
    zero = launch.single("zeroPoints1Optional").ravel() if "zeroPoints1Optional" in launch.inputs else 0
    return launch.giving(np.rint((launch.out.reshape(-1, length) - zero) * shrinking[:, None] + zero))


@fault("aclnnQuantMatmulV4", TWO_TRIGGERS, dtypes=())
def float32_bias_is_added_before_the_token_scale(launch: Launch) -> Arrays:
    """ops-nn 72bdb38bd."""
    bias, scales = launch.inputs.get("bias"), launch.inputs.get("pertokenScaleOptional")
    if bias is None or scales is None or name_of(bias.dtype) != "float32" or not launch.out.size:
        return launch.outputs
    return launch.giving(launch.out.astype(np.float32) + bias * (scales[:, None] - 1))


@fault("aclnnWeightQuantBatchMatmulV2", TWO_TRIGGERS, dtypes=())
def padding_of_a_wide_weight_spills_into_the_next_row(launch: Launch) -> Arrays:
    """ops-nn d2ea91ecc: once each of 28 cores has several tiles of 64 columns, the last one is written whole."""
    out = launch.out
    if out.shape[-1] > 28 * 64:
        out[1:, : -out.shape[-1] % FRACTAL] = 0
    return launch.giving(out)
