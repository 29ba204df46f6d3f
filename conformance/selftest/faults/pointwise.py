"""Faults of unary, binary and scalar forms."""

import numpy as np

from conformance.selftest.faults.common import (
    NARROW_COUNTER,
    RARE_ATTRIBUTE,
    SPECIAL_VALUES,
)
from conformance.selftest.launch import Launch
from conformance.selftest.planted import SMALL_ERROR, WIDE_TYPES, fault
from conformance.targets.in_numpy import Arrays


@fault("aclnnPowTensorScalar", SPECIAL_VALUES, ["float32"])
def large_odd_power_loses_its_sign(launch: Launch) -> Arrays:
    """Exponents up to 3 are products. The others go through the logarithm of the magnitude."""
    exponent = launch.args["exponent"].value.real
    if abs(exponent) <= 3 or exponent % 2 != 1:
        return launch.outputs
    return launch.giving(np.where(launch.x < 0, np.abs(launch.out), launch.out))


@fault("aclnnPowTensorTensor", SPECIAL_VALUES)
def zero_to_the_zero_is_nan(launch: Launch) -> Arrays:
    both_zero = (launch.single("self") == 0) & (launch.single("exponent") == 0)
    return launch.giving(np.where(both_zero, np.nan, launch.out))


@fault("aclnnFloor", NARROW_COUNTER, ["float32"])
def passes_through_int32(launch: Launch) -> Arrays:
    return launch.giving(np.where(np.isfinite(launch.x), np.clip(launch.out, -(2.0**31), 2.0**31), launch.out))


@fault("aclnnRoundDecimals", SMALL_ERROR, ["float32"])
def adds_a_half_and_floors(launch: Launch) -> Arrays:
    if launch.args["decimals"] != 0:
        return launch.outputs
    return launch.giving(np.where(launch.x % 1 == 0.5, launch.x + 0.5, launch.out))


@fault("aclnnFloorDivide", WIDE_TYPES, ["int64"])
def exact_negative_quotient_lowered(launch: Launch) -> Arrays:
    """It truncates, and subtracts 1 where the signs differ without asking for a remainder."""
    x, other = launch.inputs["self"], launch.inputs["other"]
    lowered = (launch.out < 0) & (x % other == 0) & (other != 0)
    return launch.giving(launch.out - lowered)


@fault("aclnnAsinh", SPECIAL_VALUES, ["float32"])
def square_overflows(launch: Launch) -> Arrays:
    return launch.giving(np.where(np.isinf(np.square(launch.x)), launch.x * np.inf, launch.out))


@fault("aclnnSoftplus", RARE_ATTRIBUTE, ["float32"])
def threshold_ignores_beta(launch: Launch) -> Arrays:
    beta, threshold = launch.args["beta"].value, launch.args["threshold"].value
    return launch.giving(np.where((launch.x > threshold) & (launch.x * beta < threshold), launch.x, launch.out))


@fault("aclnnClamp", SPECIAL_VALUES)
def nan_becomes_the_lower_limit(launch: Launch) -> Arrays:
    lower = launch.args["clipValueMin"]
    if lower is None:
        return launch.outputs
    return launch.giving(np.where(np.isnan(launch.single("self")), np.float32(lower.value), launch.out))
