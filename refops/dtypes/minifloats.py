"""Floats of at most 8 bits. They have so few values that tables do all the work."""

import math
from functools import cache

import numpy as np

from refops.dtypes.table import Array, describe

# The value that would follow the largest. What rounds to it is infinite, or NaN in a type without infinities.
# The other types have neither, and saturate.
_OVERFLOW = {"float8_e4m3fn": 480.0, "float8_e5m2": 2.0**16, "float8_e8m0fnu": 2.0**128, "hifloat8": 1.5 * 2**15}
_NAN_CODES = {"float8_e4m3fn": 0x7F, "float8_e5m2": 0x7E, "float8_e8m0fnu": 0xFF, "hifloat8": 0x80}
# The vendor's cast to hifloat8 rounds ties away from zero. e8m0 has no fraction bit that could be even.
_TIES_AWAY = ("hifloat8", "float8_e8m0fnu")
# A hifloat8 is a sign, one of these prefixes, an exponent of the width that it stands for, and a fraction.
_HIFLOAT8_EXPONENT_WIDTHS = {"11": 4, "10": 3, "01": 2, "001": 1, "0001": 0}


def _hifloat8(code: int) -> float:
    """As "Ascend HiFloat8 Format for Deep Learning" (arXiv:2409.16626) defines it."""
    if code == 0x80:
        return math.nan
    if code > 0x80:
        return -_hifloat8(code - 0x80)
    digits = f"{code:07b}"
    for prefix, width in _HIFLOAT8_EXPONENT_WIDTHS.items():
        if digits.startswith(prefix):
            rest = digits.removeprefix(prefix)
            exponent_digits, fraction = rest[:width], rest[width:]
            exponent = 0
            if width:  # a sign, then a magnitude without its leading 1
                magnitude = int("1" + exponent_digits[1:], 2)
                exponent = -magnitude if exponent_digits[0] == "1" else magnitude
            value = math.ldexp(int("1" + fraction, 2), exponent - len(fraction))
            return math.inf if value == _OVERFLOW["hifloat8"] else value
    return math.ldexp(1, code - 23) if code else 0.0  # the subnormals are powers of two


def _values_by_code(name: str) -> Array:
    codes = np.arange(2 ** describe(name).bits, dtype=np.uint8)
    if name == "hifloat8":
        return np.array([_hifloat8(code) for code in codes.tolist()])
    if name == "float4_e1m2":
        return np.where(codes < 8, 0.25, -0.25) * (codes % 8)
    with np.errstate(invalid="ignore"):
        return codes.view(describe(name).numpy).astype(np.float64)


class Minifloat:
    def __init__(self, name: str) -> None:
        self.dtype = describe(name)
        self.ties_away = name in _TIES_AWAY
        self.values = _values_by_code(name)
        finite = np.flatnonzero(np.isfinite(self.values) & ~np.signbit(self.values))
        codes = finite[np.argsort(self.values[finite])]
        self.magnitudes = steps = self.values[codes]
        if name in _OVERFLOW:
            steps = np.append(steps, _OVERFLOW[name])
            codes = np.append(codes, self._code_of(math.inf))
        self.midpoints = (steps[:-1] + steps[1:]) / 2
        self.positive_codes = codes.astype(np.uint8)
        self.negative_codes = np.array([self._code_of(-value) for value in self.values[codes]], np.uint8)
        self.nan_code = self._code_of(math.nan)

    def _code_of(self, value: float) -> int:
        """For a value that the type lacks, its NaN; without one, zero. -0 may be 0."""
        equal = self.values == value
        for found in (equal & (np.signbit(self.values) == np.signbit(value)), equal):
            if found.any():
                return int(found.argmax())
        return _NAN_CODES.get(self.dtype.name, 0)

    def widen(self, held: Array) -> Array:
        return np.asarray(self.values.take(held.view(np.uint8), mode="wrap"))

    def round(self, wide: Array) -> Array:
        magnitude = np.abs(wide)
        step = np.searchsorted(self.midpoints, magnitude, side="right")  # ties go up
        if not self.ties_away:
            step = np.where(step % 2, np.searchsorted(self.midpoints, magnitude, side="left"), step)
        codes = np.where(np.signbit(wide), self.negative_codes[step], self.positive_codes[step])
        codes[np.isnan(wide)] = self.nan_code
        if self.magnitudes[0]:  # the type has no zero
            codes[wide == 0] = self.nan_code
        return codes.view(self.dtype.numpy)

    def spacing(self, wide: Array) -> Array:
        below = np.searchsorted(self.magnitudes, np.fmax(np.abs(wide), 0), side="right") - 1
        return np.diff(self.magnitudes).take(below, mode="clip")


@cache
def minifloat(name: str) -> Minifloat:
    return Minifloat(name)
