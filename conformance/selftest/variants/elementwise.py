"""Correct kernels of elementwise operators, in float32."""

import numpy as np

from conformance.selftest.arithmetic import flushed, rounded
from conformance.selftest.launch import Launch
from conformance.selftest.planted import variant
from conformance.targets.in_numpy import Arrays
from refops.interface import HALVES

TANH_IS_ONE = 9.1  # from here on, in float32


@variant("aclnnSigmoid")
def flushing_sigmoid(launch: Launch) -> Arrays:
    x = flushed(launch.single("self"), launch.dtype)
    return launch.giving(flushed(1 / (1 + flushed(np.exp(-x))), launch.dtype))


@variant("aclnnSigmoid")
def two_branches(launch: Launch) -> Arrays:
    """The exponential never overflows."""
    x = launch.single("self")
    power = np.exp(-np.abs(x))
    return launch.giving(np.where(x < 0, power, np.float32(1)) / (1 + power))


@variant("aclnnSilu")
def one_division(launch: Launch) -> Arrays:
    x = launch.single("self")
    return launch.giving(x / (1 + np.exp(-x)))


@variant("aclnnSilu", dtypes=HALVES)
def rounded_steps(launch: Launch) -> Arrays:
    x, dtype = launch.single("self"), launch.dtype
    return launch.giving(x * rounded(1 / rounded(1 + rounded(np.exp(-x), dtype), dtype), dtype))


@variant("aclnnTanh")
def by_exponential(launch: Launch) -> Arrays:
    x = launch.single("self")
    power = np.exp(2 * np.clip(x, -TANH_IS_ONE, TANH_IS_ONE))
    return launch.giving(np.copysign((power - 1) / (power + 1), x))


@variant("aclnnLog1p")
def corrected_logarithm(launch: Launch) -> Arrays:
    """Kahan's: the error of 1 + x cancels."""
    x = launch.single("self")
    total = 1 + x
    corrected = np.where(np.isposinf(x), x, np.log(total) * (x / (total - 1)))
    return launch.giving(np.where(total == 1, x, corrected))


@variant("aclnnAdd", dtypes=HALVES)
def rounded_product(launch: Launch) -> Arrays:
    alpha = rounded(np.array(launch.args["alpha"].value, np.float32), launch.dtype)
    return launch.giving(launch.single("self") + rounded(alpha * launch.single("other"), launch.dtype))
