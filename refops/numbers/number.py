"""What a formula may do with its operands: arithmetic, functions, and reductions along the operator's axes."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

from refops.dtypes import Array

N = TypeVar("N", bound="Number")


class Number:
    """A matrix with a row for each result. Reductions run along a row, and their results broadcast back."""

    value: Array

    def _constant(self: N, value: Any) -> N:
        raise NotImplementedError

    def _combine(self: N, operation: np.ufunc, other: N) -> N:
        raise NotImplementedError

    def _apply(self: N, function: np.ufunc) -> N:
        raise NotImplementedError

    def _reduce(self: N, operation: np.ufunc) -> N:
        raise NotImplementedError

    def _like(self: N, value: Array) -> N:
        """Values that are exact."""
        raise NotImplementedError

    def _lift(self: N, other: Any) -> N:
        return other if isinstance(other, Number) else self._constant(other)  # type: ignore[return-value]

    def __add__(self: N, other: Any) -> N:
        return self._combine(np.add, self._lift(other))

    def __sub__(self: N, other: Any) -> N:
        return self._combine(np.subtract, self._lift(other))

    def __mul__(self: N, other: Any) -> N:
        return self._combine(np.multiply, self._lift(other))

    def __truediv__(self: N, other: Any) -> N:
        return self._combine(np.divide, self._lift(other))

    def __radd__(self: N, other: Any) -> N:
        return self + other

    def __rmul__(self: N, other: Any) -> N:
        return self * other

    def __rsub__(self: N, other: Any) -> N:
        return self._lift(other) - self

    def __rtruediv__(self: N, other: Any) -> N:
        return self._lift(other) / self

    def __neg__(self: N) -> N:
        return self._apply(np.negative)

    def abs(self: N) -> N:
        return self._apply(np.absolute)

    __abs__ = abs

    def maximum(self: N, other: Any) -> N:
        return self._combine(np.maximum, self._lift(other))

    def minimum(self: N, other: Any) -> N:
        return self._combine(np.minimum, self._lift(other))

    def square(self: N) -> N:
        size = self.abs()
        return size * size

    def sqrt(self: N) -> N:
        return self._apply(np.sqrt)

    def rsqrt(self: N) -> N:
        return 1 / self.sqrt()

    def exp(self: N) -> N:
        return self._apply(np.exp)

    def expm1(self: N) -> N:
        return self._apply(np.expm1)

    def log(self: N) -> N:
        return self._apply(np.log)

    def log1p(self: N) -> N:
        return self._apply(np.log1p)

    def log2(self: N) -> N:
        return self._apply(np.log2)

    def sin(self: N) -> N:
        return self._apply(np.sin)

    def cos(self: N) -> N:
        return self._apply(np.cos)

    def tanh(self: N) -> N:
        return self._apply(np.tanh)

    def below(self: N, limit: float, then: N, otherwise: N) -> N:
        """`then` where this is less than the limit, else `otherwise`."""
        return self._like(np.where(self.value < self._constant(limit).value, then.value, otherwise.value))

    def finite_or_zero(self: N) -> N:
        return self.abs().below(np.inf, self, self._constant(0))

    @property
    def length(self) -> int:
        return self.value.shape[1]

    def sum(self: N) -> N:
        return self._reduce(np.add)

    def max(self: N) -> N:
        return self._reduce(np.maximum)

    def min(self: N) -> N:
        return self._reduce(np.minimum)

    def mean(self: N) -> N:
        return self.sum() / self.length

    def centred(self: N, mean: N) -> N:
        """Each element less the row's mean. Going by the first element makes a constant row exactly zero."""
        shifted = self - self._like(self.value[:, :1])
        return shifted - shifted.mean()

    def moments(self: N, correction: int = 0) -> tuple[N, N]:
        """The mean and the variance."""
        mean = self.mean()
        return mean, self.centred(mean).square().sum() / max(0, self.length - correction)

    def norm(self: N, p: float) -> N:
        size = self.abs()
        if p == 0:
            return self._count_nonzero()
        if np.isinf(p):
            return size.max() if p > 0 else size.min()
        if p in (1, 2):
            return size.sum() if p == 1 else size.square().sum().sqrt()
        return size._general_norm(p)

    def _count_nonzero(self: N) -> N:
        return self._like(np.where(self.value != 0, self._constant(1).value, self._constant(0).value)).sum()

    def _general_norm(self: N, p: float) -> N:
        peak = (self.max() if p > 0 else self.min()).finite_or_zero().value
        scale = self._like(np.where(peak == 0, self._constant(1).value, peak))
        return (self / scale)._power(self._constant(p)).sum()._power(1 / self._constant(p)) * scale

    def _power(self: N, exponent: N) -> N:
        return self._combine(np.power, exponent)

    def admitting(self: N, other_way: Callable[[], N]) -> N:
        """The same value; a device may also compute it the other way."""
        return self

    def within(self: N, lowest: float, highest: float) -> N:
        """The same value; what follows from it is judged only where it lies in this range."""
        return self
