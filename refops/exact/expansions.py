"""Exact arithmetic on many numbers at once, each held as an unevaluated sum of floats."""

from typing import NamedTuple

import numpy as np

from refops.dtypes import Array, limits
from refops.rounding import round_to, widen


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
            parts = [float(other >> shift & 2**50 - 1) * 2.0**shift for shift in range(0, other.bit_length() + 1, 50)]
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
    scaled = terms * (2.0**27 + 1)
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
        inner, outer = (widen(round_to(value * (1 + slack), dtype)) for slack in (-(2.0**-45), 2.0**-45))
        close = np.flatnonzero(np.abs(inner) < np.abs(outer))
        if close.size:  # the two are neighbours: find on which side of their midpoint the value lies
            beyond = 2.0 ** np.frexp(limits(dtype).max)[1]
            tie = (inner[close] + outer[close].clip(-beyond, beyond)) / 2
            top = Expansion(self.numerator.terms[:, close])
            bottom = top.constant(self.denominator)
            gap = (
                bottom - top * (tie * tie) if self.power < 0 else top - bottom * (tie if self.power == 1 else tie * tie)
            )
            value[close] = tie + np.sign(gap.nearly()) * np.abs(tie) * 2.0**-40
        return round_to(value, dtype)
