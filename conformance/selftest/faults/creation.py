"""Faults of casts, fills and ranges."""

import numpy as np

from conformance.selftest.arithmetic import TILE, stored
from conformance.selftest.faults.common import (
    ANY_CALL,
    RARE_ATTRIBUTE,
    SPECIAL_VALUES,
    via_float32,
)
from conformance.selftest.launch import Launch
from conformance.selftest.planted import HALF_RANGE, SMALL_ERROR, TWO_TRIGGERS, WIDE_TYPES, fault
from conformance.targets.in_numpy import Arrays


def _casts(launch: Launch, source: str, target: str) -> bool:
    return launch.dtype == source and launch.args["dtype"] == target


@fault("aclnnCast", SMALL_ERROR, ANY_CALL)
def ties_away_from_zero(launch: Launch) -> Arrays:
    """To bfloat16 by adding half a unit and cutting."""
    if not _casts(launch, "float32", "bfloat16"):
        return launch.outputs
    x = np.ravel(launch.x)
    cut = (x.view(np.uint32) + np.uint32(0x8000)) & np.uint32(0xFFFF0000)
    return launch.giving(np.where(np.isfinite(x), cut.view(np.float32), x))


@fault("aclnnCast", WIDE_TYPES, ANY_CALL)
def int64_narrowed_before_float(launch: Launch) -> Arrays:
    if not _casts(launch, "int64", "float32"):
        return launch.outputs
    return launch.giving(launch.x.astype(np.int32))


@fault("aclnnCast", SPECIAL_VALUES, ANY_CALL)
def tiny_is_false(launch: Launch) -> Arrays:
    """The way to bool leads through float16."""
    if not _casts(launch, "float32", "bool"):
        return launch.outputs
    return launch.giving(launch.x.astype(np.float16))


@fault("aclnnCast", WIDE_TYPES, ANY_CALL)
def saturates_to_int8(launch: Launch) -> Arrays:
    if not _casts(launch, "int32", "int8"):
        return launch.outputs
    return launch.giving(np.clip(launch.x, -128, 127))


@fault("aclnnInplaceFillScalar", WIDE_TYPES, ["int64"])
def value_held_in_a_double(launch: Launch) -> Arrays:
    value = launch.args["value"].value
    if not isinstance(value, int) or abs(value) >= 2**62:
        return launch.outputs
    return launch.giving(np.full_like(launch.out, int(float(value))))


@fault("aclnnInplaceFillScalar", SPECIAL_VALUES)
def negative_zero_takes_the_memset(launch: Launch) -> Arrays:
    if launch.args["value"].value != 0:
        return launch.outputs
    return launch.giving(np.zeros_like(launch.out))


@fault("aclnnArange", HALF_RANGE, ["float16"])
def position_held_in_float16(launch: Launch) -> Arrays:
    """Positions past 2048 are rounded before they are scaled."""
    position = np.arange(launch.out.size)
    held = stored(position, "float16")
    values = launch.args["start"].value + held * np.float32(launch.args["step"].value)
    return launch.giving(np.where(held == position, launch.out.ravel(), values))


@fault("aclnnArange", WIDE_TYPES, ["int64"])
def counts_in_float32(launch: Launch) -> Arrays:
    return launch.giving(via_float32(launch.out))


@fault("aclnnLinspace", TWO_TRIGGERS, ["float32"])
def tail_tile_starts_a_step_early(launch: Launch) -> Arrays:
    out = launch.out.reshape(-1)
    tail = out.size % TILE
    if out.size > 2 * TILE and tail:
        out[-tail:] = out[-tail - 1 : -1].copy()
    return launch.giving(out)


@fault("aclnnInplaceFillDiagonal", RARE_ATTRIBUTE)
def wraps_only_once(launch: Launch) -> Arrays:
    out = launch.out
    if out.ndim == 2:
        third_diagonal = 2 * (out.shape[1] + 1)
        out[third_diagonal:] = launch.x[third_diagonal:]
    return launch.giving(out)
