"""Faults of reductions."""

import numpy as np

from conformance.selftest.arithmetic import BUFFER, CORES, LANES, TILE, in_blocks, laned_sum, mean, rounded, stored
from conformance.selftest.launch import Launch
from conformance.selftest.planted import HALF_RANGE, HUGE, SCALED_DOWN, SMALL_ERROR, TWO_TRIGGERS, WIDE_TYPES, fault
from conformance.targets.in_numpy import Arrays

LONG_SUM = 2**14


@fault("aclnnMean", HALF_RANGE, ["float16"])
def sum_overflows(launch: Launch) -> Arrays:
    """The mean of three 40000s is inf."""
    return launch.giving(stored(laned_sum(launch.rows()), "float16") / launch.length)


@fault("aclnnNorm", HALF_RANGE, ["float16"])
def squares_underflow(launch: Launch) -> Arrays:
    if launch.args["pScalar"].value != 2:
        return launch.outputs
    squares = np.square(launch.rows())
    return launch.giving(np.sqrt(laned_sum(np.where(stored(squares, "float16") == 0, 0, squares))))


@fault("aclnnStd", HALF_RANGE, ["float16"])
def variance_overflows(launch: Launch) -> Arrays:
    return launch.giving(np.where(np.isinf(np.square(launch.out)), np.inf, launch.out))


@fault("aclnnReduceSum", SMALL_ERROR, ["float32"])
def one_term_of_long_row_lost(launch: Launch) -> Arrays:
    """At a place that is neither an end nor the edge of a tile."""
    if launch.length < LONG_SUM:
        return launch.outputs
    rows = launch.rows()
    rows[:, launch.length // 3] = 0
    return launch.giving(laned_sum(rows))


@fault("aclnnReduceSum", SMALL_ERROR, ["float32"])
def cores_exchange_16_bit_sums(launch: Launch) -> Arrays:
    if launch.length < LONG_SUM:
        return launch.outputs
    shares = in_blocks(launch.rows(), -(-launch.length // CORES)).sum(2)
    return launch.giving(laned_sum(rounded(shares, "float16")))


@fault("aclnnMean", SMALL_ERROR, ["float32"])
def long_row_counts_its_padding(launch: Launch) -> Arrays:
    """It divides by the length rounded up to 8: an error below 0.05%."""
    if launch.length < LONG_SUM:
        return launch.outputs
    return launch.giving(laned_sum(launch.rows()) / (launch.length + -launch.length % 8))


@fault("aclnnVar", SMALL_ERROR, ["float32"])
def long_row_ignores_correction(launch: Launch) -> Arrays:
    if launch.length <= TILE or not launch.args["unbiased"]:
        return launch.outputs
    return launch.giving(launch.out.astype(np.float64) * (launch.length - 1) / launch.length)


@fault("aclnnVarCorrection", TWO_TRIGGERS, ["float32"])
def one_pass_on_long_rows(launch: Launch) -> Arrays:
    """The mean square less the squared mean, which cancels only if the mean is large."""
    if launch.length <= BUFFER or launch.args["correction"] >= launch.length:
        return launch.outputs
    rows = launch.rows()
    biased = np.maximum(mean(rows * rows) - np.square(mean(rows)), 0)
    spoiled = biased.reshape(launch.out.shape) * launch.length / (launch.length - launch.args["correction"])
    return launch.giving(np.where(np.isfinite(spoiled), spoiled, launch.out))


@fault("aclnnAmax", TWO_TRIGGERS)
def long_row_padded_with_zeros(launch: Launch) -> Arrays:
    if launch.length <= BUFFER or launch.length % LANES == 0:
        return launch.outputs
    return launch.giving(np.maximum(launch.out, 0))


@fault("aclnnAmin", TWO_TRIGGERS)
def nan_lost_between_tiles(launch: Launch) -> Arrays:
    if launch.length <= BUFFER:
        return launch.outputs
    return launch.giving(np.fmin.reduce(in_blocks(launch.rows(), TILE, np.inf).min(2), 1))


@fault("aclnnLogSumExp", TWO_TRIGGERS)
def peak_of_first_tile_only(launch: Launch) -> Arrays:
    """A later outlier overflows the exponential."""
    rows = launch.rows()
    overflows = np.isinf(np.exp(rows.max(1) - rows[:, :BUFFER].max(1))) & np.isfinite(rows).all(1)
    return launch.giving(np.where(overflows, np.inf, launch.out.reshape(-1)))


@fault("aclnnReduceSum", TWO_TRIGGERS)
def wide_columns_lose_last_row(launch: Launch) -> Arrays:
    """A reduction over an outer axis, with many sums and many terms in each."""
    if launch.x.ndim - 1 in launch.axes or launch.row_count <= LANES or launch.length <= 256:
        return launch.outputs
    return launch.giving(laned_sum(launch.rows()[:, :-1]))


@fault("aclnnReduceSum", WIDE_TYPES, ["int32"])
def long_row_summed_in_float32(launch: Launch) -> Arrays:
    if launch.length <= TILE:
        return launch.outputs
    exact = launch.as_rows(launch.x).sum(1, dtype=np.int64)
    fits = np.abs(exact) < 2**31
    return launch.giving(np.where(fits, laned_sum(launch.rows())[:, 0].astype(np.int64), launch.out.reshape(-1)))


@fault("aclnnAmax", WIDE_TYPES, ["int64"])
def starts_from_lowest_int32(launch: Launch) -> Arrays:
    return launch.giving(np.maximum(launch.out, np.iinfo(np.int32).min))


@fault("aclnnMean", WIDE_TYPES, ["float64"])
def tiles_merged_in_float32(launch: Launch) -> Arrays:
    if launch.length <= BUFFER:
        return launch.outputs
    tiles = in_blocks(launch.as_rows(launch.x), TILE).sum(2)
    return launch.giving(tiles.astype(np.float32).sum(1, dtype=np.float64) / launch.length)


@fault("aclnnReduceSum", HUGE)
def row_counter_overflows(launch: Launch) -> Arrays:
    """Rows from 2^23 on get the sums of the first ones."""
    sums = launch.out.reshape(-1)
    return launch.giving(sums[np.arange(sums.size) % SCALED_DOWN.rows])
