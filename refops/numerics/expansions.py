"""Exact arithmetic on many numbers at once, each held as an unevaluated sum of floats."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from refops.dtypes.rounding import round_to, widen
from refops.dtypes.table import Array, limits

DIGIT_BITS = 50  # of the floats into which a large integer is cut
SPLITTER = 2.0**27 + 1  # Veltkamp's, for float64
ESTIMATE_ERROR = 2.0**-45  # relative: well above what `nearly` and a root lose
NUDGE = 2.0**-40  # relative: moves a tie to one side, by far less than a float32 ULP


class Expansion:
    """The exact sums of the columns of `terms`, which must be finite."""

    def __init__(self, terms: Array) -> None:
        # Peel off the leading bits on a grid so coarse that they add without rounding; repeat on what is left.
        levels, headroom = [], len(terms).bit_length() + 1
        while (top := np.abs(terms).max(axis=0, initial=0)).max(initial=0) > 0:
            anchor = np.ldexp(terms.dtype.type(1), np.frexp(top)[1] + headroom)
            leading = terms + anchor
            leading -= anchor
            levels.append(leading.sum(axis=0))
            terms = terms - leading
        self.terms = np.array(levels or [np.zeros(terms.shape[1], terms.dtype)])

    def _lift(self, other: "Expansion | Array | float") -> Array:
        if isinstance(other, Expansion):
            return other.terms
        if isinstance(other, int):
            shifts = range(0, other.bit_length() + 1, DIGIT_BITS)
            parts = [float((other >> shift) % 2**DIGIT_BITS) * 2.0**shift for shift in shifts]
            return np.broadcast_to(np.array(parts)[:, None], (len(parts), self.terms.shape[1]))
        return np.broadcast_to(other, (1, self.terms.shape[1]))

    def __add__(self, other: "Expansion") -> "Expansion":
        return Expansion(np.concatenate([self.terms, other.terms]))

    def __sub__(self, other: "Expansion") -> "Expansion":
        return Expansion(np.concatenate([self.terms, -other.terms]))

    def __mul__(self, other: "Expansion | Array | float") -> "Expansion":
        products = _halves(self.terms)[:, None] * _halves(self._lift(other))
        return Expansion(products.reshape(-1, self.terms.shape[1]))

    def constant(self, value: Array | float) -> "Expansion":
        """A float, an array of them or a natural number, as many times as this expansion has columns."""
        return Expansion(self._lift(value))

    def nearly(self) -> Array:
        """The sums to a few ULP, with their exact signs: adding the levels in order rounds only once they dominate."""
        return sum(self.terms[1:], self.terms[0])


def _halves(terms: Array) -> Array:
    """Terms of at most 26 bits, whose products are exact in float64."""
    scaled = terms * SPLITTER
    high = scaled - (scaled - terms)
    low = terms - high
    return np.concatenate([high, low]) if low.any() else high


class Ratio(NamedTuple):
    """(numerator / denominator) ** power, for a power of 1, 1/2 or -1/2."""

    numerator: Expansion
    denominator: int = 1
    power: float = 1

    def rounded(self, dtype: str) -> Array:
        value = self.numerator.nearly() / self.denominator
        if self.power != 1:
            value = np.sqrt(value) if self.power > 0 else 1 / np.sqrt(value)
        elif self.denominator.bit_count() == 1 and len(self.numerator.terms) == 1:
            return round_to(value, dtype)
        inner, outer = (widen(round_to(value * (1 + slack), dtype)) for slack in (-ESTIMATE_ERROR, ESTIMATE_ERROR))
        close = np.flatnonzero(np.abs(inner) < np.abs(outer))
        if close.size:  # the two are neighbours: find on which side of their midpoint the value lies
            beyond = 2.0 ** np.frexp(limits(dtype).max)[1]
            tie = (inner[close] + outer[close].clip(-beyond, beyond)) / 2
            top = Expansion(self.numerator.terms[:, close])
            bottom = top.constant(self.denominator)
            if self.power == 1:
                gap = top - bottom * tie
            elif self.power > 0:
                gap = top - bottom * (tie * tie)
            else:
                gap = bottom - top * (tie * tie)
            value[close] = tie + np.sign(gap.nearly()) * np.abs(tie) * NUDGE
        return round_to(value, dtype)


def exact_row_sums(tiles: Iterable[Array]) -> Array:
    """As a column, to a few ULP however much cancels. A row that is not finite sums as IEEE has it."""
    levels, plain_sums, finite_rows = [], [], []
    for tile in tiles:
        finite = np.isfinite(tile)
        levels.append(Expansion(np.where(finite, tile, 0).T).terms)
        plain_sums.append(tile.sum(axis=1))
        finite_rows.append(finite.all(axis=1))
    exact, plain = Expansion(np.concatenate(levels)).nearly(), np.sum(plain_sums, axis=0)
    # Where they are equal, the plain sum has the right sign of zero.
    return np.where(np.all(finite_rows, axis=0) & (plain != exact), exact, plain)[:, np.newaxis]
