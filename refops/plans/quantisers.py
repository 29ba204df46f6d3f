"""The last step of a quantisation: from a real number to a small integer, or to a float of 8 bits."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from refops.dtypes.rounding import round_to, widen
from refops.dtypes.table import Array, is_whole, limits
from refops.numerics.behaviour import OVERFLOW
from refops.numerics.interval import Interval
from refops.plans.acceptance import Accepted

ROUNDINGS: dict[str, Any] = {"round": np.rint, "floor": np.floor, "ceil": np.ceil, "trunc": np.trunc}
PER_WORD = 8  # int4 values in an int32, the first in the lowest bits
_SHIFTS = np.arange(PER_WORD, dtype=np.int32) * 4


def pack_words(values: Array) -> Array:
    """Along the last axis."""
    nibbles = values.astype(np.int32).reshape(*values.shape[:-1], values.shape[-1] // PER_WORD, PER_WORD) & 0xF
    return np.bitwise_or.reduce(nibbles << _SHIFTS, axis=-1)


def unpack_words(words: Array) -> Array:
    """Along the last axis, as int8."""
    values = (words[..., None] << _SHIFTS[::-1]) >> _SHIFTS[-1]
    return values.astype(np.int8).reshape(*words.shape[:-1], words.shape[-1] * PER_WORD)


class Quantiser(NamedTuple):
    """Integers saturate, and NaN gives 0. A float of 8 bits may do both, or give what a plain cast does."""

    element: str  # a dtype
    rounding: str = "round"  # of integers; ties go to even
    packed: bool = False  # whether the output is int32, and its elements int4

    @classmethod
    def to(cls, dtype: str, rounding: str = "round") -> "Quantiser":
        """For the operators that mean packed int4 by int32."""
        return cls("int4", rounding, packed=True) if dtype == "int32" else cls(dtype, rounding)

    @property
    def dtype(self) -> str:
        return "int32" if self.packed else self.element

    @property
    def per_word(self) -> int:
        return PER_WORD if self.packed else 1

    @property
    def most(self) -> float:
        return limits(self.element).max

    def _saturated(self, values: Array) -> Array:
        values = values.clip(limits(self.element).lowest, self.most)
        if is_whole(self.element):
            return ROUNDINGS[self.rounding](values, out=values)
        return widen(round_to(values, self.element))

    def exact(self, values: Array) -> Array:
        """In a wide float, from which a plain cast gives the output."""
        if not is_whole(self.element):
            return values
        whole = self._saturated(values)
        whole[np.isnan(whole)] = 0
        return pack_words(whole).astype(np.float64) if self.packed else whole

    def accepted(self, real: Interval, cause: str) -> Iterator[Accepted]:
        """`real` has a row for each element of the output."""
        low, high = self._saturated(real.low), self._saturated(real.high)
        nan = real.nan | np.isnan(low)
        if self.packed:
            yield from _words(np.fmin(low, np.where(nan, 0, low)), np.fmax(high, np.where(nan, 0, high)), cause)
            return
        low, high, nan = low.ravel(), high.ravel(), nan.ravel()
        unbounded = (low == limits(self.element).lowest) & (high == self.most)
        yield Accepted(low, high, cause, nan=nan & (not is_whole(self.element)), unbounded=unbounded)
        zero = np.where(nan & ~unbounded, 0.0, np.nan)
        yield Accepted(zero, zero, "a NaN")
        if not is_whole(self.element):
            for end in real.ends:
                plain = widen(round_to(end.ravel(), self.element))
                yield Accepted(plain, plain, OVERFLOW.name, nan=np.isnan(plain), unbounded=unbounded)


def _words(low: Array, high: Array, cause: str) -> Iterator[Accepted]:
    """Each choice between the two ends of the values in a word. A word with a wider choice is not judged."""
    bit_of_value = 1 << np.arange(PER_WORD)
    undecided = np.unique((low < high) @ bit_of_value)
    for choice in range(2**PER_WORD):
        if (undecided & choice == choice).any():
            words = pack_words(np.where(choice & bit_of_value, high, low)).ravel().astype(np.float64)
            yield Accepted(words, words, cause)
    is_open = (high - low > 1).any(axis=1)
    ends = np.where(is_open, np.inf, np.nan)
    yield Accepted(-ends, ends, cause, unbounded=is_open)
