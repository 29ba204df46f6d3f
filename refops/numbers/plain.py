"""Numbers without error bounds: wrapping integers, and decimals long enough to count as exact."""

import decimal
import math
from collections.abc import Callable
from contextlib import AbstractContextManager
from decimal import Decimal
from typing import Any

import numpy as np

from refops.dtypes import Array
from refops.numbers.number import Number
from refops.rounding import round_to, widen


class Integers(Number):
    def __init__(self, value: Array) -> None:
        self.value = value

    def _like(self, value: Array) -> "Integers":
        return Integers(value)

    def _constant(self, value: Any) -> "Integers":
        return Integers(np.array([[int(value)]]).astype(self.value.dtype))

    def _combine(self, operation: np.ufunc, other: "Integers") -> "Integers":
        return Integers(operation(self.value, other.value))

    def _apply(self, function: np.ufunc) -> "Integers":
        return Integers(function(self.value))

    def _reduce(self, operation: np.ufunc) -> "Integers":
        return Integers(operation.reduce(self.value, axis=1, keepdims=True, dtype=self.value.dtype))

    def mean(self) -> "Integers":
        total = self.value.sum(axis=1, keepdims=True, dtype=np.int64)
        return Integers(((total - np.fmod(total, self.length)) // self.length).astype(self.value.dtype))


def _context(digits: int) -> decimal.Context:
    return decimal.Context(prec=digits, Emax=decimal.MAX_EMAX, Emin=decimal.MIN_EMIN, traps=[])


# Sums of float32 squares, and of float64 values, need fewer digits than _EXACT has. Cutting to _RESULT at the end
# undoes the error of any division on the way, so that a tie is seen as one.
_EXACT, _RESULT, _FUNCTIONS = _context(800), _context(700), _context(80)


def _tanh(x: Decimal) -> Decimal:
    small = _FUNCTIONS.exp(-2 * abs(x))
    return ((1 - small) / (1 + small)).copy_sign(x)


_DECIMAL: dict[np.ufunc, Callable[..., Decimal]] = {
    np.maximum: lambda a, b: a + b if a.is_nan() or b.is_nan() else max(a, b),
    np.minimum: lambda a, b: a + b if a.is_nan() or b.is_nan() else min(a, b),
    np.power: lambda a, b: _FUNCTIONS.power(_FUNCTIONS.plus(a), _FUNCTIONS.plus(b)),
    np.negative: Decimal.copy_negate,
    np.exp: _FUNCTIONS.exp,
    np.expm1: lambda x: _FUNCTIONS.exp(x) - 1,
    np.log: _FUNCTIONS.ln,
    np.log1p: lambda x: _FUNCTIONS.ln(1 + x),
    np.log2: lambda x: _FUNCTIONS.ln(x) / _FUNCTIONS.ln(2),
    np.tanh: _tanh,
    # decimal has no trigonometry, so these two are only as good as float64.
    np.sin: lambda x: Decimal(np.sin(float(x))),
    np.cos: lambda x: Decimal(np.cos(float(x))),
}


class Decimals(Number):
    """Slow: for the few elements that floats cannot decide. Use inside `Decimals.context()`."""

    def __init__(self, value: Array) -> None:
        self.value = value

    @staticmethod
    def context() -> AbstractContextManager[decimal.Context]:
        return decimal.localcontext(_EXACT)

    @classmethod
    def of(cls, values: Array) -> "Decimals":
        exact = values if values.dtype.kind in "biu" else widen(values)
        return cls(np.frompyfunc(Decimal, 1, 1)(exact.astype(object)))

    def _like(self, value: Array) -> "Decimals":
        return Decimals(value)

    def _constant(self, value: Any) -> "Decimals":
        return Decimals(np.array([[Decimal(value)]], object))

    @staticmethod
    def _ufunc(function: np.ufunc) -> np.ufunc:
        return np.frompyfunc(_DECIMAL[function], function.nin, 1) if function in _DECIMAL else function

    def _combine(self, operation: np.ufunc, other: "Decimals") -> "Decimals":
        return Decimals(self._ufunc(operation)(self.value, other.value))

    def _apply(self, function: np.ufunc) -> "Decimals":
        return Decimals(self._ufunc(function)(self.value))

    def _reduce(self, operation: np.ufunc) -> "Decimals":
        return Decimals(self._ufunc(operation).reduce(self.value, axis=1, keepdims=True))

    def rounded(self, dtype: str) -> Array:
        convert = float if dtype in ("float64", "complex128") else _float_rounded_to_odd
        return round_to(np.array(np.frompyfunc(convert, 1, 1)(self.value), np.float64), dtype)


def _float_rounded_to_odd(value: Decimal) -> float:
    nearest = float(value)
    if not math.isfinite(nearest) or nearest == 0 or nearest / math.ulp(nearest) % 2:
        return nearest
    side = _RESULT.plus(value).compare(Decimal(nearest))
    return math.nextafter(nearest, float(side) * math.inf) if side else nearest
