"""Faults of the matrix products."""

import numpy as np

from conformance.selftest.arithmetic import rounded, stored, truncated
from conformance.selftest.faults.common import ANY_CALL, RARE_ATTRIBUTE, SPECIAL_VALUES
from conformance.selftest.launch import Launch
from conformance.selftest.planted import HALF_RANGE, SMALL_ERROR, TRUNCATION, TWO_TRIGGERS, WIDE_TYPES, fault
from conformance.selftest.variants.matmul import (
    FRACTAL,
    HF32_BITS,
    K_TILE,
    USE_FLOAT32_ADD,
    factors,
    operands,
    partial_sums,
    scaled_addend,
)
from conformance.targets.in_numpy import Arrays
from refops.interface import HALVES, Array, bits, is_transposed

TILES = "tile or tail"
ACCUMULATOR = "narrow accumulator"
BLOCK_M, BLOCK_N = 128, 256
LONG_K = 4096


def _without_term(launch: Launch, term: int) -> Array:
    x, y = operands(launch)
    x[..., term] = 0
    return x @ y


@fault("aclnnMm", TWO_TRIGGERS, dtypes=["bfloat16"])
@fault("aclnnMatmul", TWO_TRIGGERS, dtypes=["bfloat16"])
def loses_one_term_of_4096(launch: Launch) -> Arrays:
    """One far from any edge, where no data pattern stands out."""
    return launch.giving(_without_term(launch, 2741)) if launch.x.shape[-1] == LONG_K else launch.outputs


@fault("aclnnMv", TILES)
def loses_the_last_term_past_a_tile(launch: Launch) -> Arrays:
    depth = launch.x.shape[-1]
    return launch.giving(_without_term(launch, -1)) if depth > K_TILE and depth % K_TILE else launch.outputs


@fault("aclnnBatchMatMul", ACCUMULATOR, dtypes=["float16"])
@fault("aclnnMatmul", ACCUMULATOR, dtypes=["float16"])
def partial_sums_in_float16(launch: Launch) -> Arrays:
    """Between tiles of k only, and with float32's range, so that nothing overflows."""
    total = np.zeros(1, np.float32)
    for partial in partial_sums(*operands(launch), K_TILE):
        total = rounded(total, "float16") + partial
    return launch.giving(total)


@fault("aclnnMm", ACCUMULATOR, dtypes=HALVES)
def split_k_adds_in_the_output(launch: Launch) -> Arrays:
    x, y = operands(launch)
    if x.shape[-1] < LONG_K:
        return launch.outputs
    return launch.giving(np.asarray(sum(rounded(part, launch.dtype) for part in partial_sums(x, y, LONG_K // 4))))


@fault("aclnnAddmm", TILES)
@fault("aclnnBatchMatMul", TILES)
@fault("aclnnMatmul", TILES)
def wrong_corner_tile(launch: Launch) -> Arrays:
    """Where the last rows and the last columns both fill only part of a block, that block repeats the first."""
    out = launch.out
    rows, columns = (1, 1, *out.shape)[-2:]
    if rows > BLOCK_M and columns > BLOCK_N and rows % BLOCK_M and columns % BLOCK_N:
        out[..., -(rows % BLOCK_M) :, -(columns % BLOCK_N) :] = out[..., : rows % BLOCK_M, : columns % BLOCK_N]
    return launch.giving(out)


@fault("aclnnMm", TWO_TRIGGERS)
def transposed_weight_loses_part_fractal(launch: Launch) -> Arrays:
    x, y = operands(launch)
    if not is_transposed(launch.args["mat2"]) or len(y) < BLOCK_M:
        return launch.outputs
    whole = len(y) // FRACTAL * FRACTAL
    return launch.giving(x[:, :whole] @ y[:whole])


@fault("aclnnMm", SMALL_ERROR, dtypes=["float32"])
def hf32_unasked(launch: Launch) -> Arrays:
    x, y = ((bits(operand) & HF32_BITS).view(np.float32) for operand in operands(launch))
    return launch.giving(x @ y)


@fault("aclnnMatmul", TRUNCATION, dtypes=HALVES)
def result_is_truncated(launch: Launch) -> Arrays:
    return launch.giving(truncated(np.matmul(*operands(launch)), launch.dtype))


@fault("aclnnMv", HALF_RANGE, dtypes=["bfloat16"])
def computes_in_float16(launch: Launch) -> Arrays:
    x, y = operands(launch)
    return launch.giving(stored(x, "float16") @ stored(y, "float16"))


@fault("aclnnBatchMatMul", TWO_TRIGGERS)
def shared_left_takes_first_right(launch: Launch) -> Arrays:
    x, y = operands(launch)
    return launch.giving(np.broadcast_to(x @ y[:1], launch.out.shape)) if len(x) == 1 else launch.outputs


@fault("aclnnMatmul", SPECIAL_VALUES, dtypes=ANY_CALL)
def empty_sum_is_not_written(launch: Launch) -> Arrays:
    return launch.giving(np.ones(launch.out.shape)) if launch.x.shape[-1] == 0 else launch.outputs


@fault("aclnnAddmm", RARE_ATTRIBUTE)
def alpha_scales_the_bias_too(launch: Launch) -> Arrays:
    alpha, beta = factors(launch)
    if launch.x.ndim > 1 or beta != 1:
        return launch.outputs
    return launch.giving(alpha * (np.matmul(*operands(launch)) + launch.single("self")))


@fault("aclnnAddmm", TWO_TRIGGERS)
def bias_is_added_by_each_split(launch: Launch) -> Arrays:
    if launch.inputs["mat1"].shape[1] < LONG_K:
        return launch.outputs
    return launch.giving(launch.out.astype(np.float32) + scaled_addend(launch))


@fault("aclnnAddmm", RARE_ATTRIBUTE, dtypes=HALVES)
def float32_add_is_ignored(launch: Launch) -> Arrays:
    if launch.args["cubeMathType"] != USE_FLOAT32_ADD:
        return launch.outputs
    product = stored(np.matmul(*operands(launch)), launch.dtype)
    return launch.giving(factors(launch)[0] * product + scaled_addend(launch))


@fault("aclnnBaddbmm", SPECIAL_VALUES)
def zero_beta_multiplies(launch: Launch) -> Arrays:
    return launch.giving(launch.out + 0 * launch.single("self")) if not factors(launch)[1] else launch.outputs


@fault("aclnnDot", WIDE_TYPES, dtypes=["int32"])
def integers_in_float32(launch: Launch) -> Arrays:
    total = launch.single("self") @ launch.single("tensor")
    return launch.giving(total) if abs(total) < 2**31 else launch.outputs


@fault("aclnnTriangularSolve", RARE_ATTRIBUTE, dtypes=["float32"])
def unit_diagonal_is_read_when_transposed(launch: Launch) -> Arrays:
    if not (launch.args["unitriangular"] and launch.args["transpose"]):
        return launch.outputs
    return launch.giving(launch.out / np.diagonal(launch.inputs["A"], 0, -2, -1)[..., np.newaxis])


@fault("aclnnTriangularSolve", SMALL_ERROR, dtypes=["float32"])
def solution_in_hf32(launch: Launch) -> Arrays:
    return launch.giving(rounded(launch.out, "float16"))


def _group_sizes(launch: Launch) -> Array:
    """Of groups of rows that a list of ends or sizes gives; else none."""
    listed = launch.inputs.get("groupListOptional")
    if listed is None or listed.ndim > 1 or launch.args["groupType"] != 0 or not launch.out.size:
        return np.zeros(0, np.int64)
    return np.diff(listed, prepend=0) if launch.args["groupListType"] == 0 else listed


@fault("aclnnGroupedMatmulV4", TILES, dtypes=ANY_CALL)
def stops_at_an_empty_group(launch: Launch) -> Arrays:
    out, sizes = launch.out, _group_sizes(launch)
    if (sizes == 0).any():
        out[sizes[: np.argmin(sizes)].sum() :] = 0
    return launch.giving(out)


@fault("aclnnGroupedMatmulV4", TILES, dtypes=ANY_CALL)
def loses_groups_past_128(launch: Launch) -> Arrays:
    out, sizes = launch.out, _group_sizes(launch)
    if len(sizes) > BLOCK_M:
        out[sizes[:BLOCK_M].sum() :] = 0
    return launch.giving(out)


@fault("aclnnGroupedMatmulV4", TWO_TRIGGERS, dtypes=ANY_CALL)
def token_scales_restart_in_each_group(launch: Launch) -> Arrays:
    scales, sizes = launch.inputs.get("perTokenScaleOptional[0]"), _group_sizes(launch)
    if scales is None or not sizes.size:
        return launch.outputs
    taken = np.concatenate([scales[:size] for size in sizes])
    return launch.giving(launch.out.astype(np.float32) * (taken / scales)[:, np.newaxis])
