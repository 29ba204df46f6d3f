"""Correct kernels of resizing and of sampling on a grid, in float32."""

from collections.abc import Callable

import numpy as np

from conformance.selftest.arithmetic import rounded
from conformance.selftest.launch import Launch
from conformance.selftest.planted import variant
from conformance.targets.in_numpy import Arrays
from refops.interface import HALVES, Array

F32 = np.float32
NEAREST = ("aclnnUpsampleNearest1d", "aclnnUpsampleNearest2d", "aclnnUpsampleNearest3d")
LINEAR = ("aclnnUpsampleLinear1d", "aclnnUpsampleBilinear2d", "aclnnUpsampleTrilinear3d")
_SCALES = ("scales", "scalesD", "scalesH", "scalesW")
# Resizes some values along their last axis, given the lengths before and after a forward call and its scale.
AxisKernel = Callable[[Array, int, int, float], Array]


def along_each_axis(launch: Launch, kernel: AxisKernel) -> Arrays:
    values, out = launch.x.astype(F32), launch.out
    first = 1 if next(iter(launch.args.values())).format in ("NHWC", "NDHWC") else 2
    scales = [launch.args[name] for name in _SCALES if name in launch.args] or [0] * (out.ndim - 2)
    source, target = (out.shape, values.shape) if "gradOut" in launch.args else (values.shape, out.shape)
    for axis, scale in enumerate(scales, first):
        values = np.moveaxis(kernel(np.moveaxis(values, axis, -1), source[axis], target[axis], scale), -1, axis)
    return launch.giving(values)


def linear_taps(source: int, target: int, scale: float, aligned: bool) -> tuple[Array, Array, Array]:
    """The pixels to the left and to the right, and the fraction between them."""
    places = np.arange(target, dtype=F32)
    if aligned:
        coordinates = places * (F32(source - 1) / F32(max(target - 1, 1)))
    else:
        inverse = F32(scale) if scale > 0 else F32(target) / F32(source)
        coordinates = np.maximum((places + F32(0.5)) / inverse - F32(0.5), 0)
    left = np.minimum(coordinates.astype(np.int64), source - 1)
    return left, np.minimum(left + 1, source - 1), coordinates - left.astype(F32)


def add_at(total: Array, pixels: Array, terms: Array) -> None:
    """Along the last axis, one term at a time."""
    np.add.at(total.T, pixels, terms.T)


@variant(*NEAREST)
def divides_by_the_scale(launch: Launch) -> Arrays:
    def kernel(values: Array, source: int, target: int, scale: float) -> Array:
        coordinates = np.arange(target, dtype=F32) / F32(scale if scale > 0 else target / source)
        return values[..., np.minimum(coordinates.astype(np.int64), source - 1)]

    return along_each_axis(launch, kernel)


@variant(*(f"{api}Backward" for api in NEAREST))
def sums_between_ceilings(launch: Launch) -> Arrays:
    """The page's formula."""

    def kernel(values: Array, source: int, target: int, scale: float) -> Array:
        starts = np.ceil(np.arange(source, dtype=F32) * F32(scale if scale > 0 else target / source))
        total = np.zeros((*values.shape[:-1], source), F32)
        add_at(total, np.searchsorted(starts, np.arange(target), "right") - 1, values)
        return total

    return along_each_axis(launch, kernel)


@variant(*LINEAR)
def adds_a_share_of_the_difference(launch: Launch) -> Arrays:
    def kernel(values: Array, source: int, target: int, scale: float) -> Array:
        left, right, fractions = linear_taps(source, target, scale, launch.args["alignCorners"])
        return values[..., left] + (values[..., right] - values[..., left]) * fractions

    return along_each_axis(launch, kernel)


@variant(*LINEAR, dtypes=HALVES)
def rounds_weights_and_axes(launch: Launch) -> Arrays:
    """To the dtype's precision. The vendor's chain casts up, so the range stays that of float32."""

    def kernel(values: Array, source: int, target: int, scale: float) -> Array:
        left, right, fractions = linear_taps(source, target, scale, launch.args["alignCorners"])
        total = values[..., left] * rounded(1 - fractions, launch.dtype)
        return rounded(total + values[..., right] * rounded(fractions, launch.dtype), launch.dtype)

    return along_each_axis(launch, kernel)


@variant(*(f"{api}Backward" for api in LINEAR))
def scatters_along_each_axis(launch: Launch) -> Arrays:
    def kernel(values: Array, source: int, target: int, scale: float) -> Array:
        left, right, fractions = linear_taps(source, target, scale, launch.args["alignCorners"])
        total = np.zeros((*values.shape[:-1], source), F32)
        add_at(total, left, values * (1 - fractions))
        add_at(total, right, values * fractions)
        return total

    return along_each_axis(launch, kernel)


def sampled_with_zeros(launch: Launch, coordinates: Callable[[Array, int], Array]) -> Arrays:
    """The linear mode with zeros outside, given how to turn the grid's numbers into pixels along a length."""
    if (launch.args["interpolationMode"], launch.args["paddingMode"]) != (0, 0):
        return launch.outputs
    image, grid = np.moveaxis(launch.single("input"), 1, -1), launch.single("grid")
    batch, height, width, _ = image.shape
    xs, ys = coordinates(grid[..., 0], width), coordinates(grid[..., 1], height)
    total = np.zeros((*xs.shape, image.shape[-1]), F32)
    for y in (np.floor(ys), np.floor(ys) + 1):
        for x in (np.floor(xs), np.floor(xs) + 1):
            inside = (x >= 0) & (x < width) & (y >= 0) & (y < height)
            places = np.arange(batch)[:, None, None], (y * inside).astype(np.int64), (x * inside).astype(np.int64)
            weights = (1 - np.abs(xs - x)) * (1 - np.abs(ys - y))
            total += np.where(inside[..., None], image[places] * weights[..., None], 0)
    return launch.giving(np.moveaxis(total, -1, 1))


def pixel_coordinates(launch: Launch, normalised: Array, length: int) -> Array:
    return normalised * F32((length - launch.args["alignCorners"]) / 2) + F32((length - 1) / 2)


@variant("aclnnGridSampler2D")
def scales_before_it_shifts(launch: Launch) -> Arrays:
    return sampled_with_zeros(launch, lambda normalised, length: pixel_coordinates(launch, normalised, length))
