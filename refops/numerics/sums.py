"""The error of a floating-point sum, in any order that does not depend on the values (docs/architecture.md)."""

from functools import partial
from typing import Any, NamedTuple

import numpy as np

from refops.dtypes.table import Array, limits
from refops.numerics.arithmetic import Tiles

LANES = 192  # a multiple of every usual number of lanes, and of three interleaved channels
SEGMENTS = 8
SHORT_ROW = 32  # up to which the worst case is about as narrow as the statistical bound
SIGMAS = 3


class Terms(NamedTuple):
    """What the terms of each row add up to. Those that are not finite count as zero."""

    positive: Array
    negative: Array  # as a magnitude

    @property
    def magnitude(self) -> Array:
        return self.positive + self.negative


def _row_sums(tile: Array) -> Array:
    return tile.sum(axis=1, keepdims=True)


def finite_terms(tiles: Tiles[Array]) -> Tiles[Array]:
    return lambda: (np.where(np.isfinite(tile), tile, 0) for tile in tiles())


def add_up(tiles: Tiles[Array]) -> Terms:
    positive: Any = 0
    negative: Any = 0
    for tile in tiles():
        if tile.min() >= 0:
            positive = positive + _row_sums(tile)
        else:
            positive = positive + _row_sums(np.maximum(tile, 0))
            negative = negative - _row_sums(np.minimum(tile, 0))
    positive, negative = np.broadcast_arrays(positive, negative + 0.0)
    return Terms(positive, negative)


def reach(tiles: Tiles[Array], terms: Terms, length: int) -> Array:
    """How large a partial sum gets."""
    certain = np.maximum(terms.positive, terms.negative)
    if length <= SHORT_ROW or not np.minimum(terms.positive, terms.negative).any():
        return certain
    total, prefix, squares, start = np.zeros_like(certain), np.zeros_like(certain), np.zeros_like(certain), 0
    lanes = np.zeros((len(certain), LANES), certain.dtype)
    for tile in tiles():
        running = tile.cumsum(axis=1)
        prefix = np.maximum(prefix, total + running.max(axis=1, keepdims=True))
        prefix = np.maximum(prefix, -total - running.min(axis=1, keepdims=True))
        total = total + running[:, -1:]
        squares = squares + _row_sums(tile * tile)
        lanes += np.roll(_lane_sums(tile), start, axis=1)
        start += tile.shape[1]
    by_lanes = (_row_sums(np.abs(lanes)) + np.abs(total)) / 2
    return np.minimum(certain, np.maximum(2 * prefix + 4 * np.sqrt(squares), by_lanes))


def _lane_sums(tile: Array) -> Array:
    whole = tile.shape[1] // LANES * LANES
    sums = tile[:, :whole].reshape(len(tile), -1, LANES).sum(axis=1)
    sums[:, : tile.shape[1] - whole] += tile[:, whole:]
    return sums


def _spacing(size: Array, arithmetic: str) -> Array:
    """Of the arithmetic's numbers at this size, were its range unlimited."""
    return np.ldexp(size.dtype.type(limits(arithmetic).eps), np.frexp(size)[1] - 1)


def exactly_summable(tiles: Tiles[Array], terms: Terms, arithmetic: str) -> Array:
    """Whether every partial sum in every order is a number of the arithmetic."""
    grid = _spacing(np.maximum(terms.positive, terms.negative), arithmetic)
    exact = np.ones(grid.shape, bool)
    for tile in tiles():
        for part in (tile[:, :SHORT_ROW], tile[:, SHORT_ROW:]):  # ordinary data is told by its first terms
            steps = part / grid
            exact &= (np.rint(steps) == steps).all(axis=1, keepdims=True)
            if not exact.any():
                return exact
    return exact


def _root_of_repeats(tile: Array, arithmetic: str) -> Array:
    """The root of the summed squares of how often each value but zero occurs: repeats err in one direction."""
    ordered = np.sort(tile.astype(arithmetic), axis=1)
    is_new = np.ones(ordered.shape, bool)
    np.not_equal(ordered[:, 1:], ordered[:, :-1], out=is_new[:, 1:])
    starts = np.flatnonzero(is_new)
    counts = np.diff(starts, append=ordered.size)
    counts[ordered.reshape(-1)[starts] == 0] = 0
    first_of_row = np.searchsorted(starts, np.arange(len(tile)) * tile.shape[1])
    return np.sqrt(np.add.reduceat(counts * counts, first_of_row))[:, np.newaxis]


def _common_bias(steps: Array) -> Array:
    """An accumulator rounds each term to its own grid. Terms that are close, though distinct, then err alike.

    Which way a tie goes depends on the accumulator, and on regular data such as a ramp all may go the same way.
    """
    errors = steps - np.rint(steps)
    ties = _row_sums(np.abs(errors) == 0.5)
    starts = np.arange(0, steps.shape[1], -(-steps.shape[1] // SEGMENTS))
    return _row_sums(np.abs(np.add.reduceat(errors, starts, axis=1))) + ties / 2


def sum_error(tiles: Tiles[Array], partial_sum: Array, length: int, arithmetic: str, allowance: float) -> Array:
    """`partial_sum` is how large one gets; `allowance` is the error of one addition, in ULP."""
    one_addition = allowance * limits(arithmetic).eps * partial_sum
    worst_case = (length - 1) * one_addition
    if length <= SHORT_ROW:
        return worst_case
    grid = _spacing(partial_sum, arithmetic)
    likely = np.zeros_like(partial_sum)
    for tile in tiles():
        sizes, steps = np.abs(tile), tile / grid
        absorbed = _row_sums(np.minimum(sizes, one_addition) * (sizes < 2 * one_addition))
        likely += SIGMAS * _root_of_repeats(steps, arithmetic) * one_addition
        likely += np.maximum(absorbed, _common_bias(steps) * grid)
    return np.minimum(worst_case, likely)


def scan_error(values: Array, so_far: Terms, uncertainty: Array, arithmetic: str, allowance: float) -> Array:
    """For each running sum: the bound for a sum of the first 32, 64, 128... terms, whichever first includes it.

    `so_far` and `uncertainty` go by element, as the result does.
    """
    length = values.shape[1]
    largest = np.maximum(so_far.positive, so_far.negative) + uncertainty
    error = np.arange(length) * allowance * limits(arithmetic).eps * largest  # the worst case
    start, bound = 0, np.zeros_like(error[:, :1])
    while start < length:
        stop = min(length, max(SHORT_ROW, 2 * start))
        last = np.s_[:, stop - 1 : stop]
        tiles: Tiles[Array] = partial(list, [values[:, :stop]])
        terms = Terms(so_far.positive[last], so_far.negative[last])
        inexact = (uncertainty[last] > 0) | ~exactly_summable(tiles, terms, arithmetic)
        partial_sum = reach(tiles, terms, stop) + uncertainty[last]
        bound = np.maximum(bound, np.where(inexact, sum_error(tiles, partial_sum, stop, arithmetic, allowance), 0))
        error[:, start:stop] = np.minimum(error[:, start:stop], bound)
        start = stop
    return error
