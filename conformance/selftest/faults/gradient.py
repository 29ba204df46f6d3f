"""Faults of activation gradients."""

import numpy as np

from conformance.selftest.arithmetic import BUFFER, CORES, LANES, truncated
from conformance.selftest.faults.common import (
    SPECIAL_VALUES,
    via_float32,
)
from conformance.selftest.launch import Launch
from conformance.selftest.planted import HALF_RANGE, TRUNCATION, TWO_TRIGGERS, WIDE_TYPES, fault
from conformance.targets.in_numpy import Arrays


@fault("aclnnThresholdBackward", WIDE_TYPES, ["int32"])
def gradient_selected_as_float32(launch: Launch) -> Arrays:
    return launch.giving(via_float32(launch.out))


@fault("aclnnLeakyReluBackward", SPECIAL_VALUES)
def zero_counts_as_positive(launch: Launch) -> Arrays:
    return launch.giving(np.where(launch.single("self") == 0, launch.inputs["gradOutput"], launch.out))


@fault("aclnnSiluBackward", SPECIAL_VALUES, ["float32"])
def nan_once_exp_overflows(launch: Launch) -> Arrays:
    """The slope is written with exp(-x) above and below the line."""
    x = launch.inputs["self"]
    return launch.giving(np.where(np.isfinite(x) & np.isinf(np.exp(-x)), np.nan, launch.out))


@fault("aclnnGeluBackward", HALF_RANGE, ["float16"])
def square_overflows(launch: Launch) -> Arrays:
    """Past 256 the square is infinite, and is multiplied by a density of 0."""
    x = launch.inputs["self"]
    return launch.giving(np.where(np.isfinite(x) & np.isinf(np.square(x)), np.nan, launch.out))


@fault("aclnnSigmoidBackward", TRUNCATION, ["bfloat16"])
def truncates(launch: Launch) -> Arrays:
    y = launch.single("output")
    return launch.giving(truncated(launch.single("gradOutput") * y * (1 - y), launch.dtype))


@fault("aclnnSoftmaxBackward", TWO_TRIGGERS, ["float16"])
def sum_of_long_row_misses_the_tail(launch: Launch) -> Arrays:
    if launch.length <= BUFFER or launch.length % LANES == 0:
        return launch.outputs
    gradient, y = launch.rows(), launch.as_rows(launch.single("output"))
    summed = launch.length - launch.length % LANES
    return launch.giving(launch.from_rows(y * (gradient - (gradient * y)[:, :summed].sum(1, keepdims=True))))


@fault("aclnnPreluBackward", TWO_TRIGGERS, ["float32"])
def weight_gradient_of_one_sample_per_core(launch: Launch) -> Arrays:
    """With more samples than cores, a core's sum is overwritten by its next sample's."""
    x = launch.inputs["self"]
    if x.ndim < 2 or len(x) <= CORES or launch.inputs["weight"].size == 1:
        return launch.outputs
    terms = (np.minimum(x, 0) * launch.inputs["gradOutput"])[-CORES:]
    return launch.giving(gradWeight=np.moveaxis(terms, 1, 0).reshape(x.shape[1], -1).sum(1))
