"""All blocking and threading: operands seen as a matrix with a row for each result, cut into cache-sized tiles."""

import math
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import numpy as np

from refops.calls.arguments import Shape
from refops.dtypes.rounding import widen
from refops.dtypes.table import Array

TILE = 2**17  # elements
BATCH = 2**16  # elements, for formulas, which hold many temporaries
THREADS = min(4, os.cpu_count() or 1)
_SHORT = 32  # NumPy's inner loop is not worth running on fewer elements than this
_MOST_SELECTED = TILE // 8  # rows: exact arithmetic holds several floats for each
_ROWS_ACROSS = 1024  # in a tile, where neighbours in memory belong to different rows
PAIRWISE_DEPTH = 160  # NumPy sums a contiguous axis in runs of at most 128, and those pairwise
_inside = threading.local()
Index = tuple[Any, ...]
T = TypeVar("T")


def cuts(shape: Shape, limit: int) -> Iterator[tuple[slice, Index]]:
    """Cover a shape in C order with pieces of at most `limit` elements: each one's flat range, and its index."""
    axis, inner = len(shape), 1
    while axis and inner * shape[axis - 1] <= limit:
        axis -= 1
        inner *= shape[axis]
    whole = (slice(None),) * (len(shape) - axis)
    if not axis:
        yield slice(0, inner), whole
        return
    step, extent, start = limit // inner, shape[axis - 1], 0
    for outer in np.ndindex(*shape[: axis - 1]):
        for first in range(0, extent, step):
            size = (min(first + step, extent) - first) * inner
            yield slice(start, start + size), (*(slice(i, i + 1) for i in outer), slice(first, first + step), *whole)
            start += size


def spread(work: Callable[[Sequence[Any]], T], items: Sequence[Any]) -> list[T]:
    """Give each thread a run of the items, unless they are few or this is such a thread already."""
    if len(items) < 2 * THREADS or getattr(_inside, "thread", False):
        return [work(items)]

    def run(part: int) -> T:
        _inside.thread = True
        with np.errstate(all="ignore"):
            return work(items[part * len(items) // THREADS : (part + 1) * len(items) // THREADS])

    # Freeing one large block raises glibc's threshold for returning memory, which else it does after every tile.
    np.empty(2**24, np.uint8)
    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(run, range(THREADS)))


class Rows:
    """Views of the operands, whose first `split` axes number the rows and whose others run along a row."""

    def __init__(self, arrays: Sequence[Array], split: int, across: bool) -> None:
        self.arrays, self.split = arrays, split
        self.across = across  # whether neighbours in memory belong to different rows
        self.outer, self.inner = arrays[0].shape[:split], arrays[0].shape[split:]
        self.count, self.length = math.prod(self.outer), math.prod(self.inner)

    @classmethod
    def of(cls, operands: Sequence[Array], shape: Shape, axes: Shape) -> "Rows":
        kept = [axis for axis in range(len(shape)) if axis not in axes]
        arrays = [np.broadcast_to(operand, shape) for operand in operands]
        last_kept = max((axis for axis in kept if shape[axis] > 1), default=-1)
        across = math.prod(shape[last_kept + 1 :]) < _SHORT <= math.prod(shape[axis] for axis in kept)
        return cls([array.transpose(*kept, *axes)[np.newaxis] for array in arrays], len(kept) + 1, across)

    def _part(self, index: Index) -> "Rows":
        return Rows([array[index] for array in self.arrays], self.split, self.across)

    def each_batch(self, work: Callable[[slice, "Rows"], None], rows: int = TILE) -> None:
        """Call `work` on batches of rows, so that what is kept for each row stays small."""

        def run(pieces: Sequence[tuple[slice, Index]]) -> None:
            for where, index in pieces:
                work(where, self._part(index))

        spread(run, list(cuts(self.outer, max(1, rows))))

    def select(self, chosen: Array) -> Iterator[tuple[Array, "Rows"]]:
        """Some rows, in groups small enough to copy. A long row stays a view."""
        group = min(_MOST_SELECTED, TILE // self.length)
        if len(chosen) == self.count <= _MOST_SELECTED:
            yield chosen, self
            return
        for start in range(0, len(chosen), max(1, group)):
            numbers = chosen[start : start + max(1, group)]
            index = np.unravel_index(numbers, self.outer)
            if group:
                yield numbers, Rows([array[index] for array in self.arrays], 1, self.length < _SHORT)
            else:
                yield numbers, self._part(tuple(slice(i[0], i[0] + 1) for i in index))

    def firsts(self) -> Array:
        """The first element of each row of the first operand, in float64."""
        return widen(self.arrays[0][(...,) + (0,) * len(self.inner)]).reshape(-1)

    def _tiling(self) -> tuple[int, int]:
        rows = max(1, TILE // self.length)
        rows = min(self.count, max(rows, _ROWS_ACROSS) if self.across else rows)
        return rows, TILE // rows

    def tiles(self) -> list[tuple[slice, Index]]:
        rows, columns = self._tiling()
        along = [index for _, index in cuts(self.inner, columns)]
        return [(where, outer + inner) for where, outer in cuts(self.outer, rows) for inner in along]

    def load(self, where: slice, index: Index) -> list[Array]:
        """One tile of each operand as a fresh float64 matrix, laid out so that summing its rows is fast."""
        rows = where.stop - where.start
        if not self.across:
            return [widen(array[index], order="C").reshape(rows, -1) for array in self.arrays]
        order = (*range(self.split, self.arrays[0].ndim), *range(self.split))
        return [widen(array[index].transpose(order), order="C").reshape(-1, rows).T for array in self.arrays]

    def fold(self, measure: Callable[..., Sequence[Array]], combine: Any = np.add) -> Sequence[Array]:
        """Combine, for each row, what `measure(where, *tiles)` finds in each tile of it."""
        tiles = self.tiles()
        if len(tiles) == 1:
            return measure(tiles[0][0], *self.load(*tiles[0]))

        def run(part: Sequence[tuple[slice, Index]]) -> Array:
            totals = None
            for where, index in part:
                found = measure(where, *self.load(where, index))
                if totals is None:
                    start = {np.add: 0.0, np.maximum: -np.inf, np.minimum: np.inf}[combine]
                    totals = np.full((len(found), self.count), start)
                for total, part_of_row in zip(totals, found, strict=True):
                    combine(total[where], part_of_row, out=total[where])
            return totals  # type: ignore[return-value]

        return combine.reduce(spread(run, tiles))

    @property
    def depth(self) -> int:
        """The most additions that one element passes through when `fold` sums tiles with `row_sums`."""
        columns = min(self.length, self._tiling()[1])
        within = columns if self.across else min(columns, PAIRWISE_DEPTH)
        return within + 2 * (self.length // columns) + THREADS


def row_sums(tile: Array) -> Array:
    return tile[:, 0].copy() if tile.shape[1] == 1 else np.add.reduce(tile, axis=1)
