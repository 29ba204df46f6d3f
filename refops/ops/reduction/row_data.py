"""Data for operators whose results the usual patterns would make all alike."""

import math

import numpy as np

from refops.calls.arguments import Shape
from refops.dtypes.rounding import round_to
from refops.dtypes.table import Array, is_whole, limits

BLOCK_LENGTHS = (8, 64, 1024)  # kernels tend to lose what follows their last whole block
MOST_ROWS = 4099  # a prime, so that an offset that wraps at a power of two lands on another row


def matrix_shape(shape: Shape, axes: Shape) -> tuple[int, int]:
    """A row for each result of a reduction over these axes, but so few that a huge tensor needs no wide copy."""
    rows = math.prod(extent for axis, extent in enumerate(shape) if axis not in axes)
    return min(rows, MOST_ROWS), math.prod(shape[axis] for axis in axes)


def from_matrix(matrix: Array, shape: Shape, axes: Shape) -> Array:
    """The rows repeat if they are too few."""
    reduced_last = [axis for axis in range(len(shape)) if axis not in axes] + list(axes)
    return np.resize(matrix, [shape[axis] for axis in reduced_last]).transpose(np.argsort(reduced_last).tolist())


def edges(length: int) -> Array:
    """The places of a row that is not empty at which its blocks begin and end, the last first."""
    starts = [(length - 1) // block * block for block in BLOCK_LENGTHS]
    return np.array([length - 1, 0, *starts, *(max(0, start - 1) for start in starts)])


def zeros(rng: np.random.Generator, dtype: str, shape: Shape) -> Array:
    """Of either sign."""
    return round_to(np.array([0.0, -0.0]), dtype)[rng.integers(0, 2, shape)]


def nonzeros(rng: np.random.Generator, dtype: str, shape: Shape) -> Array:
    """Many of these become zero in a narrower dtype, or fail a test of being positive."""
    facts = limits(dtype)
    if is_whole(dtype):
        values = [1, -1, 2, 128, 256, 2**16, 2**32, facts.lowest, facts.max]
        values = [value for value in values if value and facts.lowest <= value <= facts.max]
    else:
        values = [1, -1, 0.25, -0.5, 256, facts.tiny, facts.lowest, math.inf, math.nan]
    return round_to(np.array(values, np.longdouble), dtype)[rng.integers(0, len(values), shape)]
