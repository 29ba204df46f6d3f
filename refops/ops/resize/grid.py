"""The pixels and weights with which the points of a grid sample an image."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.dtypes.rounding import widen
from refops.dtypes.table import Array
from refops.ops.resize.kernels import (
    COORDINATE_ULPS,
    CUBIC,
    CUBIC_SLOPE,
    LINEAR,
    LINEAR_SLOPE,
    Kernel,
    Taps,
    exact_taps,
    rough_taps,
)
from refops.ops.resize.layout import Layout
from refops.ops.resize.weighted_sums import Factor, Precision

KERNELS = (LINEAR, None, CUBIC)  # by interpolationMode; None picks the nearest pixel
ZEROS, BORDER, REFLECTION = PADDINGS = range(3)
MARGIN = 3  # pixels outside the image, beyond which no kernel reaches it
MAX_ERROR = 0.25  # of a coordinate, in pixels; nothing is promised of a point that is known less well


class GridAxis(NamedTuple):
    """Where the points lie along one axis of the image. Index `length` stands for a pixel of zeros."""

    length: int
    padding: int
    aligned: bool
    coordinates: Array  # in pixels, before any padding: a row for each image
    error: Array  # of a device's coordinates
    lost: Array  # the points that are not finite, or too far out to be reflected

    @classmethod
    def of(cls, normalised: Array, length: int, padding: int, aligned: bool, eps: float) -> "GridAxis":
        half = (length - 1 if aligned else length) / 2
        coordinates = normalised * half + (length - 1) / 2
        error = COORDINATE_ULPS * eps * ((np.abs(normalised) + 1) * half + 0.5)
        if padding != REFLECTION:
            outside = (coordinates + error < -MARGIN) | (coordinates - error > length + MARGIN)
            coordinates, error = coordinates.clip(-MARGIN, length + MARGIN), np.where(outside, 0, error)
        lost = ~(error <= MAX_ERROR)
        return cls(length, padding, aligned, np.where(lost, -MARGIN, coordinates), np.where(lost, 0, error), lost)

    @property
    def span(self) -> int:
        """In pixels, from -1 to 1."""
        return self.length - 1 if self.aligned else self.length

    def padded(self, coordinates: Array) -> tuple[Array, Any]:
        """The coordinates moved into the image, and the slope of that move."""
        slope: Any = 1
        if self.padding == ZEROS:
            return coordinates, slope
        if self.padding == REFLECTION and self.span:
            start = 0 if self.aligned else -0.5
            phase = (coordinates - start) % (2 * self.span)
            coordinates, slope = start + np.minimum(phase, 2 * self.span - phase), np.where(phase < self.span, 1, -1)
        last = self.length - 1
        return coordinates.clip(0, last), slope * ((coordinates > 0) & (coordinates < last))

    def indices(self, pixels: Array) -> Array:
        if self.padding == ZEROS:
            return np.where((pixels >= 0) & (pixels < self.length), pixels, self.length)
        return self.padded(pixels)[0].astype(np.int64)

    def nearest(self, side: int = 0) -> Array:
        """Ties go to the even pixel. `side` is the sign of the device's error."""
        coordinates, _ = self.padded(self.coordinates + side * self.error)
        return self.indices(np.rint(coordinates).astype(np.int64))

    def taps(self, kernel: Kernel | None, precision: Precision | None) -> Taps:
        """Exact ones, without a precision."""
        if kernel is None:
            return self._nearest_taps(rough=precision is not None)
        # The cubic kernel pads each pixel that it reads, and the linear one the coordinate.
        coordinates = self.padded(self.coordinates)[0] if kernel is LINEAR else self.coordinates
        if precision is None:
            taps = exact_taps(kernel, coordinates)
        else:
            taps = rough_taps(kernel, coordinates, self.error + precision.fraction_error, precision.eps)
        return taps._replace(pixels=self.indices(taps.pixels))

    def _nearest_taps(self, rough: bool) -> Taps:
        if not rough:
            return Taps(self.nearest()[None], Factor(np.ones((1, *self.coordinates.shape))))
        pixels = np.stack([self.nearest(-1), self.nearest(1)])
        slack = np.stack([np.where(pixels[0] != pixels[1], 0.5, 0)] * 2)  # each of two gets from none to all
        weights = np.stack([1 - slack[0], slack[1]])
        return Taps(pixels, Factor(weights, slack, weights > 0))

    def slopes(self, kernel: Kernel, precision: Precision | None, side: int | None = None) -> Taps:
        """The weights' derivatives by the normalised coordinate.

        The linear kernel's jump at whole numbers. A device may land on either `side` of one, or with 0 right on it.
        """
        if kernel is CUBIC:
            pixels, (weights, slack, read) = self.taps(CUBIC_SLOPE, precision)
            return Taps(pixels, Factor(weights * (self.span / 2), slack * (self.span / 2), read))
        coordinates = self.coordinates
        if side is not None:
            whole = np.rint(coordinates)
            coordinates = np.where(np.abs(coordinates - whole) < self.error, whole + side * MAX_ERROR, coordinates)
        coordinates, slope = self.padded(coordinates)
        taps = exact_taps(LINEAR_SLOPE, coordinates)
        return Taps(self.indices(taps.pixels), Factor(taps.weights.values * slope * (self.span / 2)))


@dataclass(frozen=True)
class Sampling:
    """The arrays here have their channels last, and the pixels or the points of each image flat."""

    image: Tensor
    grid: Tensor
    kernel: Kernel | None
    padding: int
    aligned: bool

    @property
    def layout(self) -> Layout:
        return Layout.of(self.image)

    @property
    def lengths(self) -> Shape:
        return self.layout.lengths(self.image.shape)

    @property
    def sampled_shape(self) -> Shape:
        return self.layout.shape(self.image.shape[0], self.image.shape[self.layout.channel], self.grid.shape[1:-1])

    @property
    def _padded_shape(self) -> Shape:
        return (self.image.shape[0], *(length + 1 for length in self.lengths))

    def axes(self, grid: Array) -> list[GridAxis]:
        """In the image's order. A point of the grid has the last axis first."""
        points = widen(grid).reshape(len(grid), math.prod(grid.shape[1:-1]), self.layout.rank)
        eps = Precision(self.image.dtype).eps
        return [
            GridAxis.of(points[..., -1 - axis], length, self.padding, self.aligned, eps)
            for axis, length in enumerate(self.lengths)
        ]

    def pixels_of(self, image: Array) -> Array:
        """A row for each pixel, with one of zeros after the end of each axis."""
        channels_last = np.moveaxis(image, self.layout.channel, -1)
        padded = np.zeros((*self._padded_shape, channels_last.shape[-1]), image.dtype)
        padded[self._unpadded] = channels_last
        return padded.reshape(math.prod(self._padded_shape), padded.shape[-1])

    def as_image(self, pixels: Array) -> Array:
        padded = pixels.reshape(*self._padded_shape, pixels.shape[-1])
        return np.moveaxis(padded[self._unpadded], -1, self.layout.channel)

    @property
    def _unpadded(self) -> tuple[slice, ...]:
        return (slice(None), *(slice(length) for length in self.lengths))

    def points_of(self, sampled: Array) -> Array:
        channels_last = np.moveaxis(sampled, self.layout.channel, -1)
        return channels_last.reshape(len(sampled), math.prod(self.grid.shape[1:-1]), channels_last.shape[-1])

    def as_sampled(self, points: Array) -> Array:
        return np.moveaxis(points.reshape(*self.grid.shape[:-1], points.shape[-1]), -1, self.layout.channel)

    def rows(self, indices: Sequence[Array]) -> Array:
        """Of the pixels at these indices along each axis."""
        rows = np.arange(self.image.shape[0])[:, None]
        for own, length in zip(indices, self.lengths, strict=True):
            rows = rows * (length + 1) + own
        return rows

    def _corners(self, taps: Sequence[Taps], weights: Sequence[Array]) -> Iterator[tuple[Array, Array]]:
        for corner in itertools.product(*(range(len(own)) for own in weights)):
            rows = self.rows([own.pixels[tap] for own, tap in zip(taps, corner, strict=True)])
            yield rows, reduce(np.multiply, (own[tap] for own, tap in zip(weights, corner, strict=True)))[..., None]

    def gather(self, taps: Sequence[Taps], pixels: Array, *weights: Array) -> Array:
        return reduce(np.add, (np.take(pixels, rows, 0) * weight for rows, weight in self._corners(taps, weights)))

    def scatter(self, taps: Sequence[Taps], points: Array, *weights: Array) -> Array:
        channels = points.shape[-1]
        total = np.zeros(math.prod(self._padded_shape) * channels, points.dtype)
        for rows, weight in self._corners(taps, weights):
            np.add.at(total, (rows[..., None] * channels + np.arange(channels)).ravel(), (points * weight).ravel())
        return self.as_image(total.reshape(math.prod(self._padded_shape), channels))

    def project(self, taps: Sequence[Taps], points: Array, pixels: Array, *weights: Array) -> Array:
        """What is gathered, times the points, summed over the channels."""
        return (points * self.gather(taps, pixels, *weights)).sum(-1)
