"""Correct kernels of softmax and the normalisations, in float32."""

import math

import numpy as np

from conformance.selftest.arithmetic import (
    blocked_sum,
    chan_moments,
    flushed,
    laned_sum,
    mean,
    online_exp_sum,
    rounded,
    sequential_sum,
    stored,
    welford_moments,
)
from conformance.selftest.launch import Launch
from conformance.selftest.planted import variant
from conformance.targets.in_numpy import Arrays
from refops.interface import HALVES, Array


def _shifted(launch: Launch) -> Array:
    rows = launch.rows()
    return rows - rows.max(1, keepdims=True)


def _flat(launch: Launch, name: str, default: float) -> Array:
    if name not in launch.inputs:
        return np.full(1, default, np.float32)
    return launch.single(name).reshape(-1)


@variant("aclnnSoftmax")
def online(launch: Launch) -> Arrays:
    rows = launch.rows()
    peak, total = online_exp_sum(rows)
    return launch.giving(launch.from_rows(np.exp(rows - peak) / total))


@variant("aclnnSoftmax")
def base_two_flushing(launch: Launch) -> Arrays:
    powers = flushed(np.exp2(_shifted(launch) * np.float32(math.log2(math.e))))
    return launch.giving(launch.from_rows(flushed(powers * (1 / sequential_sum(powers)))))


@variant("aclnnSoftmax", dtypes=HALVES)
def rounded_softmax(launch: Launch) -> Arrays:
    dtype = launch.dtype
    powers = rounded(np.exp(rounded(_shifted(launch), dtype)), dtype)
    return launch.giving(launch.from_rows(powers * rounded(1 / rounded(blocked_sum(powers), dtype), dtype)))


@variant("aclnnLogSoftmax")
def online_logarithm(launch: Launch) -> Arrays:
    rows = launch.rows()
    peak, total = online_exp_sum(rows)
    return launch.giving(launch.from_rows(rows - peak - np.log(total)))


@variant("aclnnLogSoftmax", dtypes=HALVES)
def rounded_logarithm(launch: Launch) -> Arrays:
    dtype = launch.dtype
    shifted = rounded(_shifted(launch), dtype)
    total = rounded(sequential_sum(rounded(np.exp(shifted), dtype)), dtype)
    return launch.giving(launch.from_rows(shifted - rounded(np.log(total), dtype)))


@variant("aclnnRmsNorm")
def prescaled_squares(launch: Launch) -> Arrays:
    """As the vendor's kernel, which also casts before it multiplies by gamma."""
    rows = launch.rows()
    mean_square = laned_sum(rows * rows * np.float32(1 / launch.length))
    rstd = 1 / np.sqrt(mean_square + np.float32(launch.args["epsilon"]))
    return launch.giving(stored(rows * rstd, launch.dtype) * _flat(launch, "gamma", 1), rstd)


@variant("aclnnRmsNorm", dtypes=HALVES)
def rounded_statistics(launch: Launch) -> Arrays:
    rows, dtype = launch.rows(), launch.dtype
    mean_square = rounded(sequential_sum(rounded(rows * rows, dtype)) / launch.length, dtype)
    rstd = rounded(1 / np.sqrt(rounded(mean_square + np.float32(launch.args["epsilon"]), dtype)), dtype)
    return launch.giving(rounded(rows * rstd, dtype) * _flat(launch, "gamma", 1), rstd)


@variant("aclnnLayerNorm")
def welford(launch: Launch) -> Arrays:
    rows = launch.rows()
    moments = welford_moments(rows)
    rstd = 1 / np.sqrt(moments.squares / launch.length + np.float32(launch.args["eps"]))
    y = (rows - moments.mean) * rstd * _flat(launch, "weightOptional", 1) + _flat(launch, "biasOptional", 0)
    return launch.giving(y, meanOutOptional=moments.mean, rstdOutOptional=rstd)


@variant("aclnnLayerNorm", dtypes=HALVES)
def rounded_two_passes(launch: Launch) -> Arrays:
    rows, dtype = launch.rows(), launch.dtype
    centre = mean(rows)
    deviations = rounded(rows - rounded(centre, dtype), dtype)
    variance = rounded(mean(rounded(deviations * deviations, dtype)), dtype)
    rstd = rounded(1 / np.sqrt(variance + np.float32(launch.args["eps"])), dtype)
    scaled = rounded(rounded(deviations * rstd, dtype) * _flat(launch, "weightOptional", 1), dtype)
    return launch.giving(scaled + _flat(launch, "biasOptional", 0), meanOutOptional=centre, rstdOutOptional=rstd)


@variant("aclnnGroupNorm")
def one_scale_and_shift(launch: Launch) -> Arrays:
    batch, groups = launch.args["N"], launch.args["group"]
    x = launch.single("self").reshape(batch, groups, launch.args["C"] // groups, -1)
    moments = chan_moments(x.reshape(batch * groups, -1))
    rstd = 1 / np.sqrt(moments.squares / moments.weight + np.float32(launch.args["eps"]))
    gamma, beta = (
        np.resize(_flat(launch, name, default), (*x.shape[1:3], 1)) for name, default in (("gamma", 1), ("beta", 0))
    )
    scale = rstd.reshape(batch, groups, 1, 1) * gamma
    shift = beta - moments.mean.reshape(batch, groups, 1, 1) * scale
    return launch.giving(x * scale + shift, moments.mean, rstd)


@variant("aclnnBatchNormElemt")
def stored_variance(launch: Launch) -> Arrays:
    """The vendor's chain: it recovers the variance from invstd, with a kernel for each step."""
    dtype, eps = launch.dtype, np.array(launch.args["eps"], np.float32)
    weight, bias, centre, invstd = (
        _flat(launch, name, default).reshape((-1,) + (1,) * (launch.x.ndim - 2))
        for name, default in (("weight", 1), ("bias", 0), ("mean", 0), ("invstd", 1))
    )
    variance = stored(stored(1 / stored(invstd * invstd, dtype), dtype) - stored(eps, dtype), dtype)
    return launch.giving((launch.single("input") - centre) / np.sqrt(variance + eps) * weight + bias)
