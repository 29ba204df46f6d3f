"""Faults of the losses."""

import numpy as np

from conformance.selftest.arithmetic import CORES, TILE, mean, stored, truncated
from conformance.selftest.launch import Launch
from conformance.selftest.planted import HALF_RANGE, TRUNCATION, TWO_TRIGGERS, fault
from conformance.targets.in_numpy import Arrays
from refops.interface import REDUCTIONS, Array


def _differences(launch: Launch) -> Array:
    """As one row."""
    return np.reshape(launch.single("self") - launch.single("target"), (1, -1))


def _reduction(launch: Launch) -> str:
    return REDUCTIONS[launch.args["reduction"]]


@fault("aclnnMseLoss", HALF_RANGE, ["float16"])
def squares_overflow(launch: Launch) -> Arrays:
    """The mean for [300, 0, 0, 0] against zeros is inf."""
    if _reduction(launch) != "mean" or np.isfinite(stored(np.square(_differences(launch)), "float16")).all():
        return launch.outputs
    return launch.giving(launch.out + np.float16(np.inf))


@fault("aclnnMseLossBackward", HALF_RANGE, ["float16"])
def count_overflows(launch: Launch) -> Arrays:
    """The number of elements is held in float16, so the gradient of a large mean is zero."""
    if _reduction(launch) != "mean" or launch.inputs["self"].size <= np.finfo(np.float16).max.item():
        return launch.outputs
    return launch.giving(launch.out * np.float16(0))


@fault("aclnnMseLoss", TRUNCATION, ["bfloat16"])
def squares_truncated(launch: Launch) -> Arrays:
    if _reduction(launch) != "none":
        return launch.outputs
    return launch.giving(truncated(np.square(_differences(launch)), launch.dtype))


@fault("aclnnL1Loss", TWO_TRIGGERS, ["float32"])
def mean_of_unequal_shares(launch: Launch) -> Arrays:
    """It averages the cores' means, though the last core has fewer elements."""
    terms = np.abs(_differences(launch))
    if _reduction(launch) != "mean" or terms.size <= 4 * TILE:
        return launch.outputs
    share = TILE * -(-terms.size // (CORES * TILE))
    means = [mean(terms[:, start : start + share]) for start in range(0, terms.size, share)]
    return launch.giving(mean(np.hstack(means)))
