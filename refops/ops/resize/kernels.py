"""Interpolation kernels: the pixels and weights for coordinates that a device knows only roughly."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from refops.dtypes.table import Array
from refops.ops.resize.weighted_sums import Factor

# A device rounds the scale, the product with it, and a shift or a reflection. In ULP of the largest of these values.
COORDINATE_ULPS = 4
A = -0.75  # the free parameter of Keys' cubic convolution
CUBIC_CURVATURE = 4.5  # the largest size of its second derivative
# The absolute errors of its two polynomials. Horner's rule takes the outer one through 4.5 to a weight near 0.
INNER_ULPS, OUTER_ULPS = 4, 12


class Kernel(NamedTuple):
    """A pixel's weight, as a function of the offset: the coordinate minus the pixel's index."""

    width: int  # in pixels
    weight: Callable[[Array], Array]
    # How far a device's weight may be from it, given the offsets, their error and the arithmetic's epsilon.
    slack: Callable[[Array, Array, float], Array]


class Taps(NamedTuple):
    """The pixels that some coordinates read along one axis. The arrays' first axis goes through those of one."""

    pixels: Array
    weights: Factor


def _triangle(offsets: Array) -> Array:
    return np.maximum(1 - np.abs(offsets), 0)


def _triangle_slope(offsets: Array) -> Array:
    """For the two pixels around a coordinate. At a whole number it is the slope to the right."""
    return np.where(offsets < 0, 1.0, -1.0)


def _cubic(offsets: Array) -> Array:
    distance = np.minimum(np.abs(offsets), 2)
    inner = ((A + 2) * distance - (A + 3)) * distance * distance + 1
    return np.where(distance <= 1, inner, A * (distance - 1) * (distance - 2) ** 2)


def _cubic_slope(offsets: Array) -> Array:
    distance = np.minimum(np.abs(offsets), 2)
    inner = (3 * (A + 2) * distance - 2 * (A + 3)) * distance
    return np.sign(offsets) * np.where(distance <= 1, inner, A * (distance - 2) * (3 * distance - 4))


def _triangle_slack(offsets: Array, error: Array, eps: float) -> Array:
    """The epsilon is for 1 - t, or for forming a + (b - a) * t."""
    return error + eps


def _cubic_slack(offsets: Array, error: Array, eps: float) -> Array:
    drift = error * (np.abs(_cubic_slope(offsets)) + CUBIC_CURVATURE / 2 * error)
    return drift + np.where(np.abs(offsets) + error < 1, INNER_ULPS, OUTER_ULPS) * eps


def _cubic_slope_slack(offsets: Array, error: Array, eps: float) -> Array:
    return CUBIC_CURVATURE * error + OUTER_ULPS * eps


LINEAR = Kernel(2, _triangle, _triangle_slack)
LINEAR_SLOPE = Kernel(2, _triangle_slope, lambda offsets, error, eps: np.zeros_like(error))
CUBIC = Kernel(4, _cubic, _cubic_slack)
CUBIC_SLOPE = Kernel(4, _cubic_slope, _cubic_slope_slack)


def exact_taps(kernel: Kernel, coordinates: Array) -> Taps:
    """Pixels outside the image are the caller's to replace."""
    pixels = _window(kernel, coordinates, kernel.width)
    return Taps(pixels, Factor(kernel.weight(coordinates - pixels)))


def rough_taps(kernel: Kernel, coordinates: Array, error: Array, eps: float) -> Taps:
    """With one more pixel where an error, of at most half a pixel, may carry a coordinate past a whole number."""
    crosses = np.floor(coordinates - error) != np.floor(coordinates + error)
    pixels = _window(kernel, coordinates - error, kernel.width + int(crosses.any()))
    read: Any = np.ones(pixels.shape, bool)
    read[kernel.width :] = crosses
    offsets = coordinates - pixels
    slack = read * kernel.slack(offsets, error, eps)
    return Taps(pixels, Factor(kernel.weight(offsets), slack, read))


def _window(kernel: Kernel, coordinates: Array, width: int) -> Array:
    first = np.floor(coordinates).astype(np.int64) - (kernel.width // 2 - 1)
    return np.add.outer(np.arange(width), first)
