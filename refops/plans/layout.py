"""Between a call's tensors and the matrices that a formula works on."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from refops.calls.arguments import Shape
from refops.dtypes.table import Array
from refops.numerics.evaluation import Batch
from refops.numerics.tiling import BATCH, Index, cuts, spread


class Place(NamedTuple):
    """Where a tile lies: as ranges of rows and columns, and as indices into the kept and the reduced axes."""

    rows: slice
    columns: slice
    outer: Index
    inner: Index


class Layout:
    """Tensors that broadcast to `shape`, with a row for each index of the axes that are not reduced."""

    def __init__(self, shape: Shape, axes: Shape) -> None:
        self.shape, self.axes = shape, axes
        self.kept = tuple(axis for axis in range(len(shape)) if axis not in axes)
        self.outer = tuple(shape[axis] for axis in self.kept)
        self.inner = tuple(shape[axis] for axis in axes)
        self.count, self.length = math.prod(self.outer), math.prod(self.inner)

    def width_of(self, operand: Shape) -> int:
        """One column stands for all, if the operand does not vary along a row."""
        padded = (1,) * (len(self.shape) - len(operand)) + operand
        return self.length if any(padded[axis] > 1 for axis in self.axes) else 1

    def view(self, operand: Array) -> Array:
        """With the kept axes first. Either group of axes is broadcast only if the operand varies along it."""
        padded = (1,) * (len(self.shape) - operand.ndim) + operand.shape
        arranged = operand.reshape(padded).transpose(*self.kept, *self.axes)
        outer, inner = arranged.shape[: len(self.kept)], arranged.shape[len(self.kept) :]
        wanted = (self.outer if math.prod(outer) > 1 else outer) + (self.inner if math.prod(inner) > 1 else inner)
        return arranged if wanted == arranged.shape else np.broadcast_to(arranged, wanted)

    def _output_shape(self, size: int) -> Shape:
        """An output's shape in terms of `shape`: its rows are whole, single elements, or cut along the last axis."""
        width = size // self.count
        if width == self.length:
            return self.shape
        extents = [1 if axis in self.axes else extent for axis, extent in enumerate(self.shape)]
        extents[self.axes[-1]] = width
        return tuple(extents)

    def output_part(self, place: Place, output: Array) -> Array:
        """A view, if the output is dense."""
        arranged = output.reshape(self._output_shape(output.size)).transpose(*self.kept, *self.axes)
        inner = place.inner if output.size == self.count * self.length else ()
        return arranged[(*place.outer, *inner, ...)]

    def output_indices(self, size: int, rows: Array, columns: Array) -> Array:
        """The flat indices, in an output of this size, of some elements."""
        shape = self._output_shape(size)
        order = (*self.kept, *self.axes)
        if not order:
            return rows
        places = rows * (size // self.count) + columns
        # Flat, since NumPy 2.4 unravels a column of more than 8,192 indices wrongly.
        index = np.unravel_index(places.reshape(-1), [shape[axis] for axis in order])
        flat = np.ravel_multi_index([index[order.index(axis)] for axis in range(len(shape))], shape)
        return flat.reshape(places.shape)

    def _load(self, views: Sequence[Array], place: Place) -> list[Array]:
        matrices, split = [], len(self.kept)
        for view in views:
            many_rows, many_columns = math.prod(view.shape[:split]) > 1, math.prod(view.shape[split:]) > 1
            outer = place.outer if many_rows else (slice(None),) * split
            part = view[(*outer, *(place.inner if many_columns else ()), ...)]
            matrix = part.reshape(place.rows.stop - place.rows.start if many_rows else 1, -1)
            if 0 < matrix.strides[0] < matrix.strides[1]:  # gathered first, it is transposed within the cache
                matrix = matrix.copy(order="F")
            matrices.append(matrix)
        return matrices

    def sample(self, views: Sequence[Array], rows: Array) -> list[Array]:
        """Some whole rows of each view, as matrices."""
        index, split = np.unravel_index(rows, self.outer or (1,)), len(self.kept)
        return [
            view[index].reshape(len(rows), -1) if math.prod(view.shape[:split]) > 1 else view.reshape(1, -1)
            for view in views
        ]

    def each_batch(
        self, views: Sequence[Array], whole_rows: bool, work: Callable[[Batch, Sequence[Place]], None]
    ) -> None:
        """On several threads. A batch is a few rows in one tile, or one long row in several."""
        along = list(cuts(self.inner, self.length if whole_rows else BATCH))

        def run(parts: Sequence[tuple[slice, Index]]) -> None:
            for rows, outer in parts:
                places = [Place(rows, columns, outer, inner) for columns, inner in along]
                if len(places) == 1:
                    work(Batch.of(self._load(views, places[0]), rows.stop - rows.start), places)
                else:
                    work(Batch(1, [partial(self._load, views, place) for place in places]), places)

        spread(run, list(cuts(self.outer, max(1, BATCH // self.length))))
