"""Products of rows, whose partial products may leave any float's range though the whole does not."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from refops.dtypes.table import Array

GROUP = 512  # so many significands, each at least a half, multiply to a normal float64
LARGEST_EXPONENT = 2**20  # beyond every float's


def row_products(tiles: Iterable[Array]) -> Array:
    """Significands and exponents are kept apart until the end."""
    significand: Any = 1
    exponent: Any = 0
    for tile in tiles:
        with suppress(FloatingPointError), np.errstate(over="raise", under="raise"):
            tile = tile.prod(axis=1, keepdims=True)  # mostly the range suffices
        while tile.shape[1] > 1:
            significands, exponents = np.frexp(tile)
            exponent = exponent + exponents.sum(axis=1, keepdims=True, dtype=np.int64)
            tile = np.multiply.reduceat(significands, np.arange(0, tile.shape[1], GROUP), axis=1)
        last_significand, last_exponent = np.frexp(tile)
        significand, carried = np.frexp(significand * last_significand)
        exponent = exponent + last_exponent + carried
    return np.ldexp(significand, np.clip(exponent, -LARGEST_EXPONENT, LARGEST_EXPONENT).astype(np.int32))


def roundings(tiles: Iterable[Array]) -> Array:
    """How many multiplications of each row may round: one by a power of two never does."""
    inexact = sum((np.abs(np.frexp(tile)[0]) != 0.5).sum(axis=1, keepdims=True) for tile in tiles)
    return np.maximum(inexact - 1, 0)


class Reach(NamedTuple):
    """The sizes between which all partial products lie, in any order. Zeros and infinities do not count."""

    smallest: Array
    largest: Array


def reach(sizes: list[Array]) -> Reach:
    return Reach(
        row_products(np.where((size > 0) & (size < 1), size, 1) for size in sizes),
        row_products(np.where((size > 1) & (size < np.inf), size, 1) for size in sizes),
    )
