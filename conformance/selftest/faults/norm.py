"""Faults of softmax and the normalisations."""

import numpy as np

from conformance.selftest.arithmetic import BUFFER, CORES, TILE, in_blocks, laned_sum, mean, stored, truncated
from conformance.selftest.launch import Launch
from conformance.selftest.planted import (
    HALF_RANGE,
    HUGE,
    SCALED_DOWN,
    SMALL_ERROR,
    TRUNCATION,
    TWO_TRIGGERS,
    fault,
)
from conformance.targets.in_numpy import Arrays
from refops.interface import Array

CACHED_ROWS = 256


def _rms_norm(launch: Launch, mean_square: Array) -> tuple[Array, Array]:
    rstd = 1 / np.sqrt(mean_square + np.float32(launch.args["epsilon"]))
    return launch.rows() * rstd * launch.single("gamma").reshape(-1), rstd


def _softmax(rows: Array) -> Array:
    powers = np.exp(rows - rows.max(1, keepdims=True))
    return powers / laned_sum(powers)


def _with_rows(launch: Launch, spoiled: Array, values: Array | float) -> Arrays:
    """The right outputs, except where the matrix or column `spoiled` is true."""
    return launch.giving(launch.from_rows(np.where(spoiled, values, launch.as_rows(launch.out).astype(np.float32))))


@fault("aclnnRmsNorm", HALF_RANGE, ["float16"])
def squares_overflow(launch: Launch) -> Arrays:
    """One input of 256 or more zeroes its row."""
    squares = np.square(launch.rows())
    return launch.giving(*_rms_norm(launch, mean(np.where(np.isinf(stored(squares, "float16")), np.inf, squares))))


@fault("aclnnLayerNorm", HALF_RANGE, ["float16"])
def sum_of_squares_overflows(launch: Launch) -> Arrays:
    rows = launch.rows()
    overflows = np.isinf(stored(laned_sum(np.square(rows - mean(rows))), "float16"))
    bias = launch.single("biasOptional").reshape(-1) if "biasOptional" in launch.inputs else 0
    return _with_rows(launch, overflows, bias)


@fault("aclnnSoftmax", HALF_RANGE, ["float16"])
def subnormal_results_flushed(launch: Launch) -> Arrays:
    """Over a vocabulary that is nearly all of them. Short rows take another path."""
    if launch.length <= BUFFER:
        return launch.outputs
    return launch.giving(np.where(launch.out < np.finfo(np.float16).tiny, 0, launch.out))


@fault("aclnnLogSoftmax", HALF_RANGE, ["float16"])
def logarithm_of_stored_softmax(launch: Launch) -> Arrays:
    return _with_rows(launch, stored(_softmax(launch.rows()), "float16") == 0, -np.inf)


@fault("aclnnRmsNorm", SMALL_ERROR, ["float32"])
def eps_outside_the_root(launch: Launch) -> Arrays:
    rows = launch.rows()
    rstd = 1 / (np.sqrt(mean(rows * rows)) + np.float32(launch.args["epsilon"]))
    return launch.giving(rows * rstd * launch.single("gamma").reshape(-1), rstd)


@fault("aclnnSoftmax", SMALL_ERROR, ["float32"])
def long_sum_lacks_its_tail(launch: Launch) -> Arrays:
    """Up to seven terms of more than 16,384."""
    if launch.length <= 2 * BUFFER:
        return launch.outputs
    rows = launch.rows()
    powers = np.exp(rows - rows.max(1, keepdims=True))
    return launch.giving(launch.from_rows(powers / laned_sum(powers[:, : launch.length // 8 * 8])))


@fault("aclnnRmsNorm", TRUNCATION, ["bfloat16"])
def result_truncated(launch: Launch) -> Arrays:
    y, rstd = _rms_norm(launch, mean(np.square(launch.rows())))
    return launch.giving(truncated(y, launch.dtype), rstd)


@fault("aclnnSoftmax", TRUNCATION, ["float16"])
def quotient_truncated(launch: Launch) -> Arrays:
    """Subnormal results are rounded, since they would give the fault away one by one."""
    exact = _softmax(launch.rows())
    return _with_rows(launch, exact >= np.finfo(np.float16).tiny, truncated(exact, launch.dtype))


@fault("aclnnLayerNorm", TRUNCATION, ["bfloat16"])
def affine_result_truncated(launch: Launch) -> Arrays:
    if not {"weightOptional", "biasOptional"} <= launch.inputs.keys():
        return launch.outputs
    rows = launch.rows().astype(np.float64)
    standard = (rows - rows.mean(1, keepdims=True)) / np.sqrt(rows.var(1, keepdims=True) + launch.args["eps"])
    y = standard * launch.single("weightOptional").reshape(-1) + launch.single("biasOptional").reshape(-1)
    return launch.giving(truncated(y, launch.dtype))


@fault("aclnnRmsNorm", TWO_TRIGGERS)
def last_whole_tile_of_long_row_lost(launch: Launch) -> Arrays:
    if launch.length <= BUFFER or launch.length % TILE:
        return launch.outputs
    return launch.giving(*_rms_norm(launch, laned_sum(np.square(launch.rows()[:, :-TILE])) / launch.length))


@fault("aclnnSoftmax", TWO_TRIGGERS)
def masked_tile_gives_nan(launch: Launch) -> Arrays:
    """Each tile of a long row subtracts its own maximum, even if that is -inf."""
    if launch.length <= BUFFER:
        return launch.outputs
    peaks = in_blocks(launch.rows(), TILE, -np.inf).max(2)
    return _with_rows(launch, np.isneginf(peaks.min(1, keepdims=True)), np.nan)


@fault("aclnnLogSoftmax", TWO_TRIGGERS)
def masked_start_gives_nan(launch: Launch) -> Arrays:
    """The online form rescales by exp(-inf + inf) after a first tile that is masked, as left padding makes it."""
    if launch.length <= BUFFER:
        return launch.outputs
    return _with_rows(launch, np.isneginf(launch.rows()[:, :TILE].max(1, keepdims=True)), np.nan)


@fault("aclnnSoftmax", TWO_TRIGGERS)
def running_peak_starts_at_zero(launch: Launch) -> Arrays:
    """A long row that is far below zero underflows whole."""
    if launch.length <= BUFFER:
        return launch.outputs
    return _with_rows(launch, np.exp(launch.rows().max(1, keepdims=True)) == 0, np.nan)


@fault("aclnnLayerNorm", TWO_TRIGGERS)
def second_long_row_of_a_core_stale(launch: Launch) -> Arrays:
    """On the path for long rows, a core does not clear its sum between rows."""
    if launch.length <= BUFFER or launch.row_count <= CORES:
        return launch.outputs
    means = mean(launch.rows())
    means[CORES:] += means[:-CORES]
    return launch.giving(meanOutOptional=means)


@fault("aclnnLayerNorm", TWO_TRIGGERS)
def cache_of_statistics_overrun(launch: Launch) -> Arrays:
    """Rows longer than a tile keep their statistics in a cache, whose index is not reset when it is full."""
    if launch.length <= TILE or launch.row_count <= CACHED_ROWS:
        return launch.outputs
    return _with_rows(launch, np.arange(launch.row_count)[:, None] >= CACHED_ROWS, 0)


@fault("aclnnRmsNorm", TWO_TRIGGERS)
def outliers_clamped_at_model_sizes(launch: Launch) -> Arrays:
    """The path for hidden sizes from 4096 to 8192 clamps what it squares."""
    if not 4096 <= launch.length <= 8192:
        return launch.outputs
    return launch.giving(*_rms_norm(launch, mean(np.square(launch.rows().clip(-1024, 1024)))))


@fault("aclnnGroupNorm", TWO_TRIGGERS)
def large_group_uses_first_beta(launch: Launch) -> Arrays:
    """Where a group has several channels and does not fit the buffer, the shift is that of its first channel."""
    per_group = launch.args["C"] // launch.args["group"]
    if per_group == 1 or launch.args["HxW"] <= TILE or "beta" not in launch.inputs:
        return launch.outputs
    beta = launch.single("beta")
    error = (np.repeat(beta[::per_group], per_group) - beta)[:, None]
    return launch.giving(launch.out.astype(np.float32).reshape(launch.args["N"], launch.args["C"], -1) + error)


@fault("aclnnRmsNorm", HUGE)
def unsigned_offset_wraps(launch: Launch) -> Arrays:
    """A row that starts past element 2^32 is read from the start of the tensor."""
    starts = np.arange(launch.row_count) * launch.length
    wrapped = launch.single("x").reshape(-1)[(starts % (2 * SCALED_DOWN.offset))[:, None] + np.arange(launch.length)]
    rstd = 1 / np.sqrt(mean(wrapped * wrapped) + np.float32(launch.args["epsilon"]))
    y = wrapped * rstd * launch.single("gamma").reshape(-1)
    return _with_rows(launch, (starts >= 2 * SCALED_DOWN.offset)[:, None], y)
