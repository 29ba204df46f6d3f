"""A matrix of intervals."""

from collections.abc import Callable
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np

from refops.dtypes.table import Array

NEVER = np.False_


class Rounding(IntEnum):
    """What rounding to 16 bits may still do to a device's result before the next step reads it."""

    NONE = 0  # it is a 16-bit value already
    NEAREST = 1  # its ends move to their nearest 16-bit values
    RELATIVE = 2  # half a ULP either way, as a device may group the products and quotients that led here differently


class Interval(NamedTuple):
    """Ends that are NaN mean that the value is NaN. An interval from -inf to inf means that nothing is known."""

    low: Array
    high: Array  # the very same array as `low` where all are single values
    nan: Any = NEVER  # where NaN is possible as well
    rounding: Rounding = Rounding.NONE
    signed: bool = True  # whether the sign of a zero is determined

    @classmethod
    def point(cls, values: Array, rounding: Rounding = Rounding.NONE) -> "Interval":
        return cls(values, values, NEVER, rounding)

    @property
    def is_point(self) -> bool:
        return self.low is self.high

    @property
    def ends(self) -> tuple[Array, ...]:
        return (self.low,) if self.is_point else (self.low, self.high)

    @property
    def middle(self) -> Array:
        return self.low if self.is_point else self.low * 0.5 + self.high * 0.5

    @property
    def magnitude(self) -> Array:
        return np.abs(self.low) if self.is_point else np.maximum(-self.low, self.high)

    @property
    def finite(self) -> Array:
        return np.isfinite(self.low) & np.isfinite(self.high)

    @property
    def unknown(self) -> Array:
        return (self.low == -np.inf) & (self.high == np.inf)

    def with_ends(self, low: Array, high: Array) -> "Interval":
        return Interval(low, high, self.nan, self.rounding, self.signed)

    def mapped(self, rising: Callable[[Array], Array]) -> "Interval":
        """The image under a function that never falls."""
        low = rising(self.low)
        return self.with_ends(low, low if self.is_point else rising(self.high))

    def rearranged(self, move: Callable[[Array], Array]) -> "Interval":
        moved = self.mapped(move)
        if not self.nan.any():
            return moved._replace(nan=NEVER)
        return moved._replace(nan=move(np.broadcast_to(self.nan, np.broadcast_shapes(self.nan.shape, self.low.shape))))

    def scaled_out(self, relative: Any) -> "Interval":
        """Both ends moved outwards by a share of their size. Zeros and infinities stay."""
        shrink, grow = 1 - relative, 1 + relative
        if self.is_point:
            inner, outer = self.low * shrink, self.low * grow
            return self.with_ends(np.minimum(inner, outer), np.maximum(inner, outer))
        low = np.minimum(self.low * shrink, self.low * grow)
        return self.with_ends(low, np.maximum(self.high * shrink, self.high * grow))

    def shifted_out(self, absolute: Any) -> "Interval":
        absolute = np.where(np.isfinite(absolute), absolute, 0)
        return self.with_ends(self.low - absolute, self.high + absolute)

    def where(self, condition: Array, other: "Interval") -> "Interval":
        """This interval where the condition holds, and the other one elsewhere."""
        low = np.where(condition, self.low, other.low)
        high = low if self.is_point and other.is_point else np.where(condition, self.high, other.high)
        nan = np.where(condition, self.nan, other.nan) if self.nan.any() or other.nan.any() else NEVER
        return Interval(low, high, nan, max(self.rounding, other.rounding), self.signed and other.signed)

    def hull(self, other: "Interval") -> "Interval":
        nan = self.nan | other.nan | np.isnan(self.low) | np.isnan(other.low)
        low, high = np.fmin(self.low, other.low), np.fmax(self.high, other.high)
        return Interval(low, high, nan, max(self.rounding, other.rounding), False)

    def unknown_where(self, condition: Array) -> "Interval":
        low, high = np.where(condition, -np.inf, self.low), np.where(condition, np.inf, self.high)
        return Interval(low, high, self.nan | condition, self.rounding, self.signed)
