"""The operands of a sum of products, as a device's multipliers see them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from refops.dtypes.halves import FRACTION_BITS
from refops.dtypes.rounding import bits, round_to, widen
from refops.dtypes.table import Array, limits
from refops.numerics.behaviour import Event
from refops.numerics.device import DeviceIntervals
from refops.numerics.interval import Interval
from refops.numerics.steps import Step
from refops.numerics.tiling import BATCH, spread

HF32_EPS = limits("float16").eps  # HF32 has its 11 bits, with the range of float32
_BELOW_HF32 = np.uint64(HF32_EPS * 2**FRACTION_BITS - 1)  # the bits of a float64 that it lacks
_FRACTION = np.uint64(2**FRACTION_BITS - 1)
_OPERAND = Step("operand")


def as_multiplied(contents: Array | Interval, arithmetic: DeviceIntervals, precision: str | None) -> Interval:
    """But for a narrowing to HF32."""
    if isinstance(contents, Interval):
        return arithmetic.read(contents)
    if not contents.size:
        return Interval.point(widen(contents))
    number = arithmetic.read(arithmetic.operand(_OPERAND, [np.atleast_1d(contents)]))
    if precision == "float16" and arithmetic.behaviour.has(Event("operands cast to float16")):
        return number.mapped(lambda end: widen(round_to(end, "float16")))
    return number


def grid_of(sizes: Array) -> float:
    """The largest power of two of which all are multiples. They are finite float64, and not negative."""
    sizes = sizes.reshape(-1)
    pattern = bits(sizes)
    without_lowest_bit = (pattern & (pattern - np.uint64(1))).view(np.float64)
    lowest_bits = sizes - without_lowest_bit * ((pattern & _FRACTION) != 0)
    lowest_bits[sizes == 0] = math.inf
    return float(lowest_bits.min(initial=math.inf))


class _Survey(NamedTuple):
    grid: float
    narrowed: bool
    is_point: bool
    all_finite: bool


@dataclass
class Factor:
    """One operand. Most are single finite values, for which no interval of the whole is ever held."""

    contents: Array | Interval
    arithmetic: DeviceIntervals
    precision: str | None
    sizes: Array  # the largest that each element may have; 0 where it is not finite
    grid: float = math.inf
    relative_error: float = 0  # beyond its intervals
    is_point: bool = True
    as_given: bool = True  # whether the multipliers see the very values of `contents`
    all_finite: bool = True

    @classmethod
    def of(cls, contents: Array | Interval, arithmetic: DeviceIntervals, precision: str | None) -> "Factor":
        if isinstance(contents, Interval):
            factor = cls(contents, arithmetic, precision, np.empty(contents.low.shape), as_given=False)
            factor._note([factor._survey(factor.number.rearranged(np.ravel), slice(None))])
            return factor
        factor, flat = cls(contents, arithmetic, precision, np.empty(contents.shape)), contents.reshape(-1)

        def survey(starts: Sequence[int]) -> list[_Survey]:
            parts = (slice(start, start + BATCH) for start in starts)
            return [factor._survey(as_multiplied(flat[part], arithmetic, precision), part) for part in parts]

        factor._note([found for run in spread(survey, range(0, flat.size, BATCH)) for found in run])
        factor.as_given = factor.is_point and not arithmetic.behaviour.events
        return factor

    def _survey(self, number: Interval, part: slice) -> _Survey:
        """Also fills that part of `sizes`."""
        sizes = number.magnitude
        finite = np.isfinite(sizes)
        all_finite = bool(finite.all())
        if not all_finite:
            sizes[~finite] = 0
        self.sizes.reshape(-1)[part] = sizes
        narrowed = self.precision == "hf32" and (not number.is_point or bool((bits(sizes) & _BELOW_HF32).any()))
        return _Survey(grid_of(sizes), narrowed, number.is_point, all_finite and not number.nan.any())

    def _note(self, surveys: Sequence[_Survey]) -> None:
        self.grid = min((survey.grid for survey in surveys), default=math.inf)
        self.relative_error = HF32_EPS * any(survey.narrowed for survey in surveys)  # by rounding or by cutting
        self.is_point = all(survey.is_point for survey in surveys)
        self.all_finite = all(survey.all_finite for survey in surveys)

    @cached_property
    def number(self) -> Interval:
        return as_multiplied(self.contents, self.arithmetic, self.precision)

    @property
    def middle_sizes(self) -> Array:
        return self.sizes if self.is_point else np.where(self.number.finite, np.abs(self.number.middle), 0)

    @property
    def not_finite(self) -> Array:
        return np.broadcast_to(False, self.sizes.shape) if self.all_finite else ~self.number.finite

    @property
    def unsure(self) -> Array:
        """Where it may or may not be finite."""
        if self.all_finite:
            return self.not_finite
        return self.number.nan | (self.not_finite & (self.number.low < self.number.high))
