"""Faults of resizing and of sampling on a grid."""

import numpy as np

from conformance.selftest.arithmetic import TILE, stored
from conformance.selftest.faults.common import RARE_ATTRIBUTE, SPECIAL_VALUES, block
from conformance.selftest.launch import Launch
from conformance.selftest.planted import HALF_RANGE, SMALL_ERROR, TWO_TRIGGERS, fault
from conformance.selftest.variants.resize import (
    add_at,
    along_each_axis,
    linear_taps,
    pixel_coordinates,
    sampled_with_zeros,
)
from conformance.targets.in_numpy import Arrays
from refops.interface import HALVES, Array


def _interpolated(values: Array, left: Array, right: Array, fractions: Array) -> Array:
    return values[..., left] * (1 - fractions) + values[..., right] * fractions


@fault("aclnnUpsampleBilinear2d", RARE_ATTRIBUTE)
def ignores_the_scales(launch: Launch) -> Arrays:
    def kernel(values: Array, source: int, target: int, scale: float) -> Array:
        return _interpolated(values, *linear_taps(source, target, 0, launch.args["alignCorners"]))

    return along_each_axis(launch, kernel)


@fault("aclnnUpsampleLinear1d", SMALL_ERROR, ["float32"])
def fractions_in_float16(launch: Launch) -> Arrays:
    def kernel(values: Array, source: int, target: int, scale: float) -> Array:
        left, right, fractions = linear_taps(source, target, scale, launch.args["alignCorners"])
        return _interpolated(values, left, right, stored(fractions, "float16"))

    return along_each_axis(launch, kernel)


@fault("aclnnUpsampleTrilinear3d", TWO_TRIGGERS)
def aligned_single_pixel_divides_by_zero(launch: Launch) -> Arrays:
    if launch.args["alignCorners"] and launch.args["outputSize"] == (1, 1, 1):
        return launch.giving(np.full(launch.out.shape, np.nan))
    return launch.outputs


@fault("aclnnUpsampleNearest2d", HALF_RANGE, ["float16"])
def coordinates_in_float16(launch: Launch) -> Arrays:
    """Only past 2048, where float16 lacks the odd numbers."""

    def kernel(values: Array, source: int, target: int, scale: float) -> Array:
        pixels = np.arange(target) * source // target
        return values[..., np.minimum(stored(pixels.astype(np.float32), "float16"), source - 1).astype(np.int64)]

    return along_each_axis(launch, kernel)


@fault("aclnnUpsampleNearest1d", SMALL_ERROR)
def exact_boundary_goes_left(launch: Launch) -> Arrays:
    """Only when doubling, where no rounding error excuses it."""
    length = launch.x.shape[-1]
    if launch.out.shape[-1] != 2 * length:
        return launch.outputs
    return launch.giving(launch.x[..., np.maximum(np.arange(2 * length) - 1, 0) // 2])


@fault("aclnnUpsampleNearest1dBackward", SMALL_ERROR)
def boundary_counted_on_both_sides(launch: Launch) -> Arrays:
    """Only when tripling, where either side alone would be right."""
    out = launch.out.astype(np.float32)
    if launch.x.shape[-1] == 3 * out.shape[-1]:
        out[..., :-1] += launch.single("gradOut")[..., 3::3]
    return launch.giving(out)


@fault("aclnnUpsampleLinear1dBackward", SMALL_ERROR, ["float16"])
def sums_in_16_bits(launch: Launch) -> Arrays:
    def kernel(values: Array, source: int, target: int, scale: float) -> Array:
        left, right, fractions = linear_taps(source, target, scale, launch.args["alignCorners"])
        total = np.zeros((*values.shape[:-1], source), np.float16)
        add_at(total, left, values * (1 - fractions))
        add_at(total, right, values * fractions)
        return total

    return along_each_axis(launch, kernel)


@fault("aclnnUpsampleBicubic2dBackward", TWO_TRIGGERS, HALVES)
def loses_what_crosses_a_tile(launch: Launch) -> Arrays:
    out = launch.out
    if launch.args["alignCorners"] and out.shape[-1] > TILE:
        out[..., TILE] = out[..., TILE].astype(np.float32) * 0.9
    return launch.giving(out)


@fault("aclnnUpsampleBicubic2d", SPECIAL_VALUES)
def nan_spreads_through_a_matrix_product(launch: Launch) -> Arrays:
    """The zeros of a banded matrix carry it along the row."""
    return launch.giving(np.where(np.isnan(launch.out).any(-1, keepdims=True), np.nan, launch.out))


@fault("aclnnGridSampler2D", SMALL_ERROR, ["float16"])
def grid_scaled_in_16_bits(launch: Launch) -> Arrays:
    def coordinates(normalised: Array, length: int) -> Array:
        return stored(pixel_coordinates(launch, normalised, length), launch.dtype)

    return sampled_with_zeros(launch, coordinates)


@fault("aclnnGridSampler3D", TWO_TRIGGERS)
def reflects_only_once(launch: Launch) -> Arrays:
    if launch.args["paddingMode"] != 2 or launch.args["input"].format == "NDHWC":
        return launch.outputs
    far = (np.abs(launch.single("grid")) > 3).any(-1)
    return launch.giving(np.where(np.expand_dims(far, 1), 0, launch.out))


@fault("aclnnGridSampler2DBackward", RARE_ATTRIBUTE)
def reflection_keeps_the_sign(launch: Launch) -> Arrays:
    if launch.args["paddingMode"] != 2:
        return launch.outputs
    mirrored, by_grid = np.abs(np.abs(launch.single("grid")) - 2) < 1, launch.outputs["gridGrad"]
    return launch.giving(gridGrad=np.where(mirrored, -by_grid, by_grid))


@fault("aclnnGridSampler2DBackward", TWO_TRIGGERS)
def loses_the_channel_after_a_block(launch: Launch) -> Arrays:
    out = launch.out
    if out.shape[1] > 1 and out.shape[1] % block(out) == 1:
        out[:, -1] = 0
    return launch.giving(out)
