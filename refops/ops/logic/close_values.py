"""Inputs that are equal or one step apart, which independent random values almost never are."""

import math
from collections.abc import Sequence

import numpy as np

from refops.calls.arguments import Tensor
from refops.dtypes.rounding import round_to, ulp, widen
from refops.dtypes.table import COMPLEX, Array, is_whole, limits

STEPS = (0, 0, -1, 1)  # from a centre, in the dtype's spacing
CENTRES_OF_EACH_KIND = 48
UNRELATED_SHARE = 0.25  # of the elements, those that lie at a centre of their own
# The first integers that a narrower integer, or a float, does not hold.
_PAST_NARROWER_TYPES = (256, 2049, 2**16, 2**24 + 1, 2**32, 2**53 + 1)


def held_by(dtype: str, values: Array) -> Array:
    """The nearest values of a real dtype, as long doubles."""
    with np.errstate(all="ignore"):
        return widen(round_to(values, dtype), np.longdouble)


def any_magnitudes(rng: np.random.Generator, dtype: str, count: int) -> Array:
    """Long doubles of either sign, at any exponent of a real dtype."""
    facts = limits(dtype)
    lowest = 1 if is_whole(dtype) else math.frexp(facts.subnormal)[1]
    exponents = rng.integers(lowest, math.frexp(facts.max)[1], count, endpoint=True)
    fractions = rng.integers(2**63, 2**64, count, np.uint64).astype(np.longdouble) / 2.0**64
    signs = rng.choice((-1, 1), count) if facts.lowest < 0 else 1
    return signs * np.ldexp(fractions, exponents.astype(np.int32))


def corner_values(dtype: str) -> Array:
    facts = limits(dtype)
    others = _PAST_NARROWER_TYPES if is_whole(dtype) else (np.nan, np.inf, -np.inf, -0.0, facts.tiny)
    return np.array([np.longdouble(value) for value in (0, 1, -1, facts.lowest, facts.max, *others)])


def varied_values(rng: np.random.Generator, dtype: str) -> Array:
    """Of a real dtype, as long doubles: ordinary values, values of any magnitude, and corners."""
    ordinary = rng.uniform(-100, 100, CENTRES_OF_EACH_KIND)
    anywhere = any_magnitudes(rng, dtype, CENTRES_OF_EACH_KIND)
    return held_by(dtype, np.concatenate([ordinary, anywhere, corner_values(dtype)]))


def neighbours(centres: Array, dtype: str) -> Array:
    """A row for each centre: the nearest value of a real dtype, moved by each of STEPS."""
    nearest = held_by(dtype, centres)[:, None]
    if dtype == "bool":
        return np.where(np.equal(STEPS, 1), 1 - nearest, nearest)
    with np.errstate(all="ignore"):
        return np.where(np.equal(STEPS, 0), nearest, nearest + ulp(nearest, dtype) * STEPS)


def _table(centres: Array, dtype: str) -> Array:
    with np.errstate(all="ignore"):
        if dtype not in COMPLEX:
            return round_to(neighbours(centres.real, dtype), dtype)
        table = neighbours(centres.real, COMPLEX[dtype]).astype(np.clongdouble)
        table.imag = neighbours(centres.imag, COMPLEX[dtype])[:, (0, 1, 3, 0)]  # either part may differ alone
        table.real[:, 2] = table.real[:, 0]
        return round_to(table, dtype)


def _around(rng: np.random.Generator, tensor: Tensor, centres: Array, chosen: Array) -> Array:
    unrelated = rng.random(tensor.shape) < UNRELATED_SHARE
    rows = np.where(unrelated, rng.integers(len(centres), size=tensor.shape), chosen)
    return np.asarray(_table(centres, tensor.dtype)[rows, rng.integers(len(STEPS), size=tensor.shape)])


def _centres(rng: np.random.Generator, dtypes: Sequence[str]) -> Array:
    real = np.concatenate([varied_values(rng, COMPLEX.get(dtype, dtype)) for dtype in dict.fromkeys(dtypes)])
    centres = real.astype(np.clongdouble)
    centres.imag[::2] = rng.uniform(-2, 2, len(centres[::2]))
    return centres


def close_tensors(rng: np.random.Generator, x: Tensor, y: Tensor) -> dict[str, Array]:
    """Most elements that meet when the two are broadcast lie at the same centre."""
    centres = _centres(rng, [x.dtype, y.dtype])
    shared_shape = [min(extents) for extents in zip(x.shape[::-1], y.shape[::-1], strict=False)][::-1]
    chosen = rng.integers(len(centres), size=[max(extent, 1) for extent in shared_shape])
    return {tensor.name: _around(rng, tensor, centres, chosen) for tensor in (x, y) if tensor.size}


def close_to_number(rng: np.random.Generator, x: Tensor, number: Array) -> dict[str, Array]:
    centres = np.concatenate([widen(number, np.clongdouble), _centres(rng, [x.dtype])])
    return {x.name: _around(rng, x, centres, np.array(0))}
