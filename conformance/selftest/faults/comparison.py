"""Faults of comparisons, logic and bits."""

import numpy as np

from conformance.selftest.arithmetic import TILE
from conformance.selftest.faults.common import (
    ANY_CALL,
    SPECIAL_VALUES,
)
from conformance.selftest.launch import Launch
from conformance.selftest.planted import TWO_TRIGGERS, WIDE_TYPES, fault
from conformance.targets.in_numpy import Arrays


def _all_are(launch: Launch, dtype: str) -> bool:
    return launch.dtype == dtype and all(values.dtype == launch.x.dtype for values in launch.inputs.values())


@fault("aclnnEqTensor", WIDE_TYPES, ANY_CALL)
def compares_the_low_words(launch: Launch) -> Arrays:
    if not _all_are(launch, "int64"):
        return launch.outputs
    return launch.giving(launch.x.astype(np.int32) == launch.inputs["other"].astype(np.int32))


@fault("aclnnGeTensor", SPECIAL_VALUES, ANY_CALL)
def equal_infinities_are_unordered(launch: Launch) -> Arrays:
    """It tests the sign of the difference."""
    if not _all_are(launch, "float32"):
        return launch.outputs
    return launch.giving(launch.x - launch.inputs["other"] >= 0)


@fault("aclnnNeTensor", SPECIAL_VALUES, ANY_CALL)
def zeros_of_two_signs_differ(launch: Launch) -> Arrays:
    if not _all_are(launch, "bfloat16"):
        return launch.outputs
    x, other = launch.single("self"), launch.single("other")
    return launch.giving((x != other) | (np.signbit(x) != np.signbit(other)))


@fault("aclnnGtScalar", WIDE_TYPES, ANY_CALL)
def compares_int32_as_float32(launch: Launch) -> Arrays:
    other = launch.args["other"].value
    if launch.dtype != "int32" or not isinstance(other, int) or abs(other) >= 2**31:
        return launch.outputs
    return launch.giving(launch.single("self") > np.float32(other))


@fault("aclnnEqual", TWO_TRIGGERS, ANY_CALL)
def tail_of_long_integers_not_compared(launch: Launch) -> Arrays:
    """Integers are compared as bytes, but the last tile's offset is still counted in elements."""
    x, other = launch.x, launch.inputs["other"]
    if not _all_are(launch, "int32") or x.shape != other.shape or x.size <= TILE:
        return launch.outputs
    compared = x.size - x.size % TILE
    return launch.giving(np.array(np.array_equal(x.ravel()[:compared], other.ravel()[:compared])))


@fault("aclnnLogicalAnd", WIDE_TYPES, ANY_CALL)
def operands_narrowed_to_a_byte(launch: Launch) -> Arrays:
    """256 counts as false."""
    if not _all_are(launch, "int32"):
        return launch.outputs
    return launch.giving(np.logical_and(launch.x.astype(np.int8), launch.inputs["other"].astype(np.int8)))


@fault("aclnnBitwiseAndScalar", WIDE_TYPES, ["int64"])
def scalar_held_in_int32(launch: Launch) -> Arrays:
    """The mask 0xFFFFFFFF becomes -1."""
    other = launch.args["other"].value
    if abs(other) >= 2**63:
        return launch.outputs
    return launch.giving(launch.x & np.int64(other).astype(np.int32))


@fault("aclnnSWhere", SPECIAL_VALUES, ANY_CALL)
def blends_by_multiplying(launch: Launch) -> Arrays:
    x, other, out = launch.inputs["self"], launch.inputs["other"], launch.out
    if not x.dtype == other.dtype == out.dtype == np.float16:
        return launch.outputs
    unchosen = np.where(launch.inputs["condition"], other, x)
    return launch.giving(np.where(np.isfinite(unchosen), out, np.nan))
