"""Faults of elementwise operators."""

import numpy as np

from conformance.selftest.arithmetic import CORES, TILE, stored, truncated
from conformance.selftest.launch import Launch
from conformance.selftest.planted import (
    HALF_RANGE,
    HUGE,
    SCALED_DOWN,
    SMALL_ERROR,
    TRUNCATION,
    TWO_TRIGGERS,
    WIDE_TYPES,
    fault,
)
from conformance.targets.in_numpy import Arrays

BLOCK_BYTES = 32


@fault("aclnnSigmoid", HALF_RANGE, ["float16"])
def nan_once_exp_overflows(launch: Launch) -> Arrays:
    """exp(x) / (1 + exp(x)), with the exponential in float16."""
    overflows = np.isfinite(launch.x) & np.isinf(np.exp(launch.x))
    return launch.giving(np.where(overflows, np.nan, launch.out))


@fault("aclnnSilu", HALF_RANGE, ["float16"])
def zero_once_exp_overflows(launch: Launch) -> Arrays:
    """x / (1 + exp(-x)) with the exponential in float16: Silu(-11.5) is -0.000116, a normal number."""
    overflows = np.isfinite(launch.x) & np.isinf(np.exp(-launch.x))
    return launch.giving(np.where(overflows, -0.0, launch.out))


@fault("aclnnDiv", HALF_RANGE, ["float16"])
def reciprocal_overflows(launch: Launch) -> Arrays:
    """A product with the float16 reciprocal, which a subnormal divisor lacks."""
    divisor = launch.single("other")
    reciprocal = stored(1 / divisor, "float16")
    return launch.giving(np.where(np.isinf(reciprocal), launch.single("self") * reciprocal, launch.out))


@fault("aclnnLog1p", SMALL_ERROR, ["float32"])
def adds_one_first(launch: Launch) -> Arrays:
    return launch.giving(np.where(launch.x == 0, launch.x, np.log((1 + launch.x).astype(np.float64))))


@fault("aclnnLog1p", SMALL_ERROR, ["float64"])
def tiny_gives_zero(launch: Launch) -> Arrays:
    tiny = (np.abs(launch.x) > 1e-300) & (np.abs(launch.x) < 1e-14)
    return launch.giving(np.where(tiny, 0, launch.out))


@fault("aclnnExpm1", SMALL_ERROR, ["bfloat16"])
def subtracts_one_last(launch: Launch) -> Arrays:
    """In float32, which is good enough for bfloat16 except below 2^-16."""
    x = launch.single("self")
    return launch.giving(np.where(x == 0, x, np.exp(x) - 1))


@fault("aclnnSin", SMALL_ERROR, ["float32"])
def coarse_range_reduction(launch: Launch) -> Arrays:
    """2π has only 19 bits, which shows at large angles."""
    x = launch.x.astype(np.float64)
    turns = np.trunc(x / (2 * np.pi))
    return launch.giving(np.where(turns == 0, launch.out, np.sin(x - turns * 6.2831879)))


@fault("aclnnSilu", TRUNCATION, ["bfloat16"])
def truncates(launch: Launch) -> Arrays:
    x = launch.single("self")
    return launch.giving(truncated(x / (1 + np.exp(-x)), launch.dtype))


@fault("aclnnAdd", TRUNCATION, ["bfloat16"])
def truncates_with_alpha(launch: Launch) -> Arrays:
    alpha = launch.args["alpha"].value
    if alpha == 1:
        return launch.outputs
    return launch.giving(truncated(launch.single("self") + np.float32(alpha) * launch.single("other"), launch.dtype))


@fault("aclnnMul", TWO_TRIGGERS)
def broadcast_row_not_reloaded(launch: Launch) -> Arrays:
    """Where a broadcast row is longer than a tile, its first tile is used throughout."""
    x, other = launch.single("self"), launch.single("other")
    if other.ndim == 0 or other.size == launch.out.size or other.shape[-1] <= TILE:
        return launch.outputs
    return launch.giving(x * other[..., np.arange(other.shape[-1]) % TILE])


@fault("aclnnExp", TWO_TRIGGERS)
def last_whole_tile_skipped(launch: Launch) -> Arrays:
    """The tail is taken as size % TILE, on the path for tensors that fill every core."""
    out = launch.out.reshape(-1)
    if out.size >= CORES * TILE and out.size % TILE == 0:
        out[-TILE:] = 0
    return launch.giving(out)


@fault("aclnnMaximum", WIDE_TYPES, ["int32"])
def compares_by_subtracting(launch: Launch) -> Arrays:
    x, other = launch.inputs["self"], launch.inputs["other"]
    return launch.giving(np.where(x - other > 0, x, other))


@fault("aclnnMinimum", WIDE_TYPES, ["int64"])
def compares_as_float64(launch: Launch) -> Arrays:
    """Only neighbours above 2^53 are confused."""
    x, other = launch.inputs["self"], launch.inputs["other"]
    return launch.giving(np.where(x.astype(np.float64) <= other.astype(np.float64), x, other))


@fault("aclnnAbs", WIDE_TYPES, ["int64"])
def passes_through_float64(launch: Launch) -> Arrays:
    fits = (launch.out >= 0) & (launch.out < 2**62)
    return launch.giving(np.where(fits, launch.out.astype(np.float64).astype(np.int64), launch.out))


@fault("aclnnAdd", WIDE_TYPES, ["int8"])
def tail_block_of_long_tensor_lost(launch: Launch) -> Arrays:
    out = launch.out.reshape(-1)
    if out.size > 8 * TILE:
        out[out.size - out.size % BLOCK_BYTES :] = 0
    return launch.giving(out)


@fault("aclnnSqrt", WIDE_TYPES, ["float64"])
def float32_range(launch: Launch) -> Arrays:
    """Newton's iteration starts from a float32 estimate, which large values lack."""
    return launch.giving(np.where(launch.x > np.finfo(np.float32).max, np.inf, launch.out))


@fault("aclnnAdd", HUGE)
def signed_offset_overflows(launch: Launch) -> Arrays:
    """Nothing is written from element 2^31 on."""
    out = launch.out.reshape(-1)
    out[SCALED_DOWN.offset :] = 0
    return launch.giving(out)
