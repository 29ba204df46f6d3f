"""What kernels in NumPy are built from. A sum takes a float32 matrix, and gives a column."""

from typing import NamedTuple

import numpy as np

from refops.interface import Array, bits, limits, numpy_dtype

LANES = 64  # float32 values in a vector register
CORES = 48  # vector cores of an Atlas A2
TILE = 2048  # elements that a kernel loads at once
BUFFER = 8192  # the longest row that a kernel keeps whole in its local buffer


def stored(values: Array, dtype: str) -> Array:
    """After a trip through memory: with the dtype's precision and its range."""
    return values.astype(numpy_dtype(dtype)).astype(np.float32)


def rounded(values: Array, dtype: str) -> Array:
    """With the dtype's precision, but float32's range."""
    significand, exponent = np.frexp(values)
    return np.ldexp(stored(significand, dtype), exponent)


def truncated(values: Array, dtype: str) -> Array:
    """Cast towards zero."""
    nearest = np.array(values, numpy_dtype(dtype), ndmin=1)
    too_large = np.isfinite(nearest) & (np.abs(nearest.astype(np.float32)) > np.abs(values))
    bits(nearest)[too_large] -= 1
    return nearest


def flushed(values: Array, dtype: str = "float32") -> Array:
    return np.where(np.abs(values) < limits(dtype).tiny, values * np.float32(0), values)


def in_blocks(rows: Array, size: int, padding: float = 0) -> Array:
    """Each row as a matrix with `size` columns."""
    padded = np.pad(rows, [(0, 0), (0, -rows.shape[1] % size)], constant_values=padding)
    return padded.reshape(len(rows), -1, size)


def sequential_sum(rows: Array) -> Array:
    return rows.cumsum(1)[:, -1:]


def pairwise_sum(rows: Array) -> Array:
    while rows.shape[1] > 1:
        pairs = in_blocks(rows, 2)
        rows = pairs[..., 0] + pairs[..., 1]
    return rows


def laned_sum(rows: Array) -> Array:
    return pairwise_sum(in_blocks(rows, LANES).cumsum(1)[:, -1])


def blocked_sum(rows: Array) -> Array:
    """Each core sums its share of the row from left to right."""
    share = -(-rows.shape[1] // CORES)
    return sequential_sum(in_blocks(rows, share).cumsum(2)[..., -1])


def mean(rows: Array) -> Array:
    return laned_sum(rows) / np.float32(rows.shape[1])


class Moments(NamedTuple):
    weight: Array  # the number of values
    mean: Array
    squares: Array  # the sum of the squared deviations


def merged(left: Moments, right: Moments) -> Moments:
    """Chan's formula. With one value on the right, it is Welford's."""
    weight = left.weight + right.weight
    distance, share = right.mean - left.mean, right.weight / weight
    squares = left.squares + right.squares + distance * (distance * share) * left.weight
    return Moments(weight, left.mean + distance * share, squares)


def chan_moments(rows: Array) -> Moments:
    """Neighbours are merged, level by level."""
    level = Moments(np.ones_like(rows[:1]), rows, rows - rows)
    while (length := level.weight.shape[1]) > 1:
        left, right = (Moments(*(part[:, start : length // 2 * 2 : 2] for part in level)) for start in (0, 1))
        odd = [part[:, length // 2 * 2 :] for part in level]
        level = Moments(*(np.hstack(parts) for parts in zip(merged(left, right), odd, strict=True)))
    return level


def welford_moments(rows: Array) -> Moments:
    """The recurrence in each lane of a tile, over the row's tiles; then the lanes and the tail are merged."""
    width = min(TILE, rows.shape[1])
    whole = rows.shape[1] // width * width
    lanes = Moments(np.ones_like(rows[:1, :width]), rows[:, :width], np.zeros_like(rows[:, :width]))
    for start in range(width, whole, width):
        tile = rows[:, start : start + width]
        lanes = merged(lanes, Moments(np.ones_like(tile[:1]), tile, np.zeros_like(tile)))
    centre = mean(lanes.mean)
    squares = laned_sum(lanes.squares + np.square(lanes.mean - centre) * lanes.weight)
    total = Moments(np.full((1, 1), whole, np.float32), centre, squares)
    if whole == rows.shape[1]:
        return total
    return merged(total, chan_moments(rows[:, whole:]))


def online_exp_sum(rows: Array) -> tuple[Array, Array]:
    """Each row's maximum, and its sum of exp(x - maximum), in one pass: the sum is rescaled as the maximum rises."""
    peak = np.full_like(rows[:, :1], -np.inf)
    total = np.zeros_like(peak)
    for start in range(0, rows.shape[1], TILE):
        tile = rows[:, start : start + TILE]
        new_peak = np.maximum(peak, tile.max(1, keepdims=True))
        shift = np.where(np.isneginf(new_peak), np.float32(0), new_peak)
        total = total * np.exp(peak - shift) + laned_sum(np.exp(tile - shift))
        peak = new_peak
    return peak, total
