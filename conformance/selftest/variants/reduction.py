"""Correct kernels of reductions, in float32."""

import numpy as np

from conformance.selftest.arithmetic import (
    blocked_sum,
    chan_moments,
    laned_sum,
    mean,
    online_exp_sum,
    pairwise_sum,
    sequential_sum,
    stored,
    welford_moments,
)
from conformance.selftest.launch import Launch
from conformance.selftest.planted import variant
from conformance.targets.in_numpy import Arrays
from refops.interface import HALVES, Array


def _variance(launch: Launch, squares: Array) -> Array:
    correction = launch.args["unbiased"] if "unbiased" in launch.args else launch.args["correction"]
    return squares / np.float32(max(0, launch.length - correction))


@variant("aclnnMean")
def prescaled(launch: Launch) -> Arrays:
    return launch.giving(sequential_sum(launch.rows() * np.float32(1 / launch.length)))


@variant("aclnnMean")
def split_over_cores(launch: Launch) -> Arrays:
    return launch.giving(blocked_sum(launch.rows()) * np.float32(1 / launch.length))


@variant("aclnnReduceSum")
def folded_in_pairs(launch: Launch) -> Arrays:
    return launch.giving(pairwise_sum(launch.rows()))


@variant("aclnnVar")
def chan(launch: Launch) -> Arrays:
    return launch.giving(_variance(launch, chan_moments(launch.rows()).squares))


@variant("aclnnStdMeanCorrection")
def welford_in_lanes(launch: Launch) -> Arrays:
    moments = welford_moments(launch.rows())
    return launch.giving(np.sqrt(_variance(launch, moments.squares)), moments.mean)


@variant("aclnnVarMean", dtypes=HALVES)
def stored_mean(launch: Launch) -> Arrays:
    """The vendor's chain on Atlas A2: the mean is a kernel of its own."""
    rows = launch.rows()
    centre = stored(mean(rows), launch.dtype)
    return launch.giving(_variance(launch, laned_sum(np.square(rows - centre))), centre)


@variant("aclnnNorm")
def scaled_by_peak(launch: Launch) -> Arrays:
    """As in BLAS: no square overflows."""
    if launch.args["pScalar"].value != 2:
        return launch.outputs
    rows = launch.rows()
    peak = np.abs(rows).max(1, keepdims=True)
    scale = np.where(np.isfinite(peak) & (peak > 0), peak, np.float32(1))
    return launch.giving(np.sqrt(laned_sum(np.square(rows / scale))) * scale)


@variant("aclnnLogSumExp")
def online(launch: Launch) -> Arrays:
    peak, total = online_exp_sum(launch.rows())
    return launch.giving(np.where(np.isposinf(peak), peak, np.log(total) + peak))
