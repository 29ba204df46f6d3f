"""Faults of extrema, products and logical reductions."""

import numpy as np

from conformance.selftest.arithmetic import LANES, TILE
from conformance.selftest.faults.common import (
    BLOCK_BYTES,
    SPECIAL_VALUES,
    block,
    via_float32,
)
from conformance.selftest.launch import Launch
from conformance.selftest.planted import TWO_TRIGGERS, WIDE_TYPES, fault
from conformance.targets.in_numpy import Arrays


@fault("aclnnMax", TWO_TRIGGERS, ["float32"])
def tail_padded_with_zeros(launch: Launch) -> Arrays:
    """On the path for more than a tile. It shows only if every element is negative."""
    if launch.x.size <= TILE or launch.x.size % block(launch.x) == 0:
        return launch.outputs
    return launch.giving(np.maximum(launch.out, 0))


@fault("aclnnMin", SPECIAL_VALUES, ["float16"])
def merge_of_tiles_drops_nan(launch: Launch) -> Arrays:
    """Only the first tile's NaN survives `if (next < least)`."""
    x = launch.x.ravel()
    if np.isnan(x[:TILE]).any():
        return launch.outputs
    return launch.giving(np.nanmin(x))


@fault("aclnnMinDim", TWO_TRIGGERS, ["bfloat16"])
def chains_merged_the_wrong_way(launch: Launch) -> Arrays:
    """A long middle axis over an unaligned last one is halved, and the larger of the two minima is kept."""
    x = launch.x
    if x.ndim < 3 or launch.axes[0] in (0, x.ndim - 1) or x.shape[-1] % block(x) == 0 or launch.length < LANES:
        return launch.outputs
    rows, half = launch.rows(), launch.length // 2
    places = np.stack([rows[:, :half].argmin(1), half + rows[:, half:].argmin(1)], 1)
    minima = np.take_along_axis(rows, places, 1)
    return launch.giving(minima.max(1), np.take_along_axis(places, minima.argmax(1)[:, None], 1))


@fault("aclnnMaxDim", SPECIAL_VALUES, ["float32"])
def starts_from_the_lowest_finite_value(launch: Launch) -> Arrays:
    """A row that is masked out with -inf."""
    return launch.giving(np.maximum(launch.out, np.finfo(np.float32).min))


@fault("aclnnAll", TWO_TRIGGERS, ["bool"])
def tail_of_long_row_skipped(launch: Launch) -> Arrays:
    if launch.length <= TILE:
        return launch.outputs
    return launch.giving(launch.rows()[:, : launch.length - launch.length % BLOCK_BYTES].min(1))


@fault("aclnnProdDim", WIDE_TYPES, ["int64"])
def multiplies_in_float32(launch: Launch) -> Arrays:
    return launch.giving(via_float32(launch.out))
