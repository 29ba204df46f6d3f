"""Faults of operators that only move elements."""

import numpy as np

from conformance.selftest.arithmetic import BUFFER, LANES, TILE
from conformance.selftest.faults.common import (
    MAX_BLOCKS,
    MAX_REPEATS,
    NARROW_COUNTER,
    RARE_ATTRIBUTE,
    SPECIAL_VALUES,
    block,
    via_float32,
)
from conformance.selftest.launch import Launch
from conformance.selftest.planted import TWO_TRIGGERS, WIDE_TYPES, fault
from conformance.targets.in_numpy import Arrays


@fault("aclnnCat", NARROW_COUNTER)
def second_batch_of_tensors_overwrites_the_first(launch: Launch) -> Arrays:
    """One launch joins 32 tensors, and the next starts at offset 0 again."""
    rest = list(launch.inputs.values())[32:]
    if not rest:
        return launch.outputs
    out = launch.out
    joined = np.concatenate(rest, launch.args["dim"])
    out[tuple(map(slice, joined.shape))] = joined
    return launch.giving(out)


@fault("aclnnCat", TWO_TRIGGERS, ["float16"])
def padding_of_long_row_spills(launch: Launch) -> Arrays:
    """On the last axis, a piece longer than a tile is written in whole blocks, after its neighbour."""
    out, width = launch.out, launch.x.shape[-1]
    if launch.args["dim"] % out.ndim == out.ndim - 1 and width > TILE and out.size > out.shape[-1]:
        out[..., width : width + -width % block(out)] = 0
    return launch.giving(out)


@fault("aclnnTriu", TWO_TRIGGERS)
def diagonal_a_block_from_the_corner(launch: Launch) -> Arrays:
    """A run of zeros that is left of the diagonal in the first row, and of whole blocks, is one block short."""
    out, diagonal = launch.out, launch.args["diagonal"]
    if 0 < diagonal < out.shape[-1] and diagonal % block(out) == 0:
        last_block = slice(diagonal - block(out), diagonal)
        out[..., 0, last_block] = launch.x[..., 0, last_block]
    return launch.giving(out)


@fault("aclnnTril", SPECIAL_VALUES)
def multiplies_by_a_mask(launch: Launch) -> Arrays:
    x = launch.single("self")
    mask = np.tril(np.ones(x.shape[-2:], np.float32), np.clip(launch.args["diagonal"], -x.size, x.size))
    return launch.giving(np.where(np.isfinite(x), launch.out, x * mask))


@fault("aclnnTril", NARROW_COUNTER)
def diagonal_held_in_int32(launch: Launch) -> Arrays:
    """Programs pass the largest int64 to keep everything."""
    diagonal = launch.args["diagonal"]
    narrowed = int(np.int64(diagonal).astype(np.int32))
    if narrowed == diagonal:
        return launch.outputs
    return launch.giving(np.tril(launch.x, narrowed))


@fault("aclnnRoll", RARE_ATTRIBUTE)
def shift_reduced_only_once(launch: Launch) -> Arrays:
    """A negative shift has the extent added, and is dropped if it is still negative."""
    if not launch.args["dims"]:
        return launch.outputs
    out = launch.x
    for shift, axis in zip(launch.args["shifts"], launch.args["dims"], strict=True):
        if shift >= -out.shape[axis]:
            out = np.roll(out, shift, axis)
    return launch.giving(out)


@fault("aclnnPermute", NARROW_COUNTER, ["float16"])
def row_count_of_a_copy_wraps(launch: Launch) -> Arrays:
    """A transposition moves a column in one strided copy, whose count has 12 bits."""
    out = launch.out
    if out.ndim > 1 and launch.args["dims"][-1] % out.ndim != out.ndim - 1 and out.size > out.shape[-1]:
        out[..., MAX_BLOCKS:] = 0
    return launch.giving(out)


@fault("aclnnFlip", TWO_TRIGGERS)
def long_rows_flipped_tile_by_tile(launch: Launch) -> Arrays:
    out = launch.out
    if out.ndim == 0 or out.ndim - 1 not in [axis % out.ndim for axis in launch.args["dims"]]:
        return launch.outputs
    tiles = np.split(out[..., ::-1], range(BUFFER, out.shape[-1], BUFFER), -1)
    return launch.giving(np.concatenate([tile[..., ::-1] for tile in tiles], -1))


@fault("aclnnSlice", TWO_TRIGGERS)
def step_restarts_with_each_tile(launch: Launch) -> Arrays:
    axis, step = launch.args["dim"], launch.args["step"]
    if launch.x.ndim == 0 or step >= TILE:
        return launch.outputs
    taken = np.arange(launch.x.shape[axis])[launch.args["start"] : launch.args["end"] : step]
    into_tile = (taken - taken[0]) % TILE
    return launch.giving(np.take(launch.x, taken - into_tile % step, axis))


@fault("aclnnConstantPadNd", WIDE_TYPES, ["int32", "int64"])
def value_held_in_float32(launch: Launch) -> Arrays:
    out = launch.out
    is_padding = (out == launch.args["value"].value) & ~np.isin(out, launch.x)
    return launch.giving(np.where(is_padding, via_float32(out), out))


@fault("aclnnReflectionPad1d", TWO_TRIGGERS)
def wide_padding_reflected_in_one_register(launch: Launch) -> Arrays:
    out = launch.out
    out[..., : max(launch.args["padding"][0] - LANES, 0)] = 0
    return launch.giving(out)


@fault("aclnnRepeat", NARROW_COUNTER)
def repeat_count_has_eight_bits(launch: Launch) -> Arrays:
    out = launch.out
    if launch.x.ndim and launch.args["repeats"][-1] > MAX_REPEATS:
        out[..., launch.args["repeats"][-1] % (MAX_REPEATS + 1) * launch.x.shape[-1] :] = 0
    return launch.giving(out)
