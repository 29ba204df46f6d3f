"""Complex numbers, each with the radius of the disc in which a correct device's result lies."""

from typing import Any

import numpy as np

from refops.dtypes import Array
from refops.numbers.device import Device
from refops.numbers.intervals import exact_row_sums
from refops.numbers.number import Number
from refops.rounding import join


def _quotient(a: Array, b: Array) -> Array:
    """By the textbook formula, which is exact where a component cancels; longdouble has the range for it."""
    top, bottom = a * b.conj(), b.real * b.real + b.imag * b.imag
    return join(np.stack([top.real / bottom, top.imag / bottom], -1))


class Disc(Number):
    """A radius that is not finite means that the element is not judged."""

    def __init__(self, value: Array, device: Device, radius: Any = 0.0) -> None:
        self.value, self.device, self.radius = value, device, radius

    @classmethod
    def of(cls, value: Array, device: Device, dtype: str) -> "Disc":
        rounded = np.abs(value) * device.limits.eps * (dtype != device.storage)
        return cls(value.astype(np.promote_types(value.dtype, np.complex64)), device, rounded)

    def _constant(self, value: Any) -> "Disc":
        return Disc.of(np.full((1, 1), value, self.value.dtype), self.device, self.device.storage if value == 1 else "")

    def _result(self, value: Array, radius: Any, scale: Any = 0) -> "Disc":
        device, size = self.device, np.abs(value)
        radius = radius + device.error("complex") * (size + scale) + 2 * device.limits.tiny
        return Disc(value, device, np.where(size + radius < device.limits.max, radius, np.inf))

    def _unscaled(self) -> Array:
        """The modulus; NaN where a kernel that squares it would overflow or underflow."""
        size, limits = np.abs(self.value), self.device.limits
        return np.where((size * size < limits.max) & (size * size > limits.tiny / limits.eps), size, np.nan)

    def _combine(self, operation: np.ufunc, other: "Disc") -> "Disc":
        a, b = np.abs(self.value), np.abs(other.value)
        flush = self.device.limits.tiny
        if operation is np.multiply:
            spread = a * other.radius + b * self.radius + self.radius * other.radius
            return self._result(self.value * other.value, spread + (a + b) * flush)
        if operation is np.divide:
            value, room = _quotient(self.value, other.value), (other._unscaled() - other.radius).clip(0)
            spread = (self.radius + flush + flush / b + np.abs(value) * other.radius) / room
            return self._result(value, np.where(a * b < self.device.limits.max, spread, np.inf))
        return self._result(operation(self.value, other.value), self.radius + other.radius)

    def _apply(self, function: np.ufunc) -> "Disc":
        value, size = function(self.value).astype(self.value.dtype), np.abs(self.value)
        if function is np.negative:
            return Disc(value, self.device, np.where(np.isfinite(size), self.radius + self.device.limits.tiny, np.inf))
        if function in (np.exp, np.sin, np.cos):
            slope = np.abs(value) if function is np.exp else np.cosh(self.value.imag)
            return self._result(value, slope * self.radius, slope * (1 + size / 4))
        # On the branch cut the sign of a zero, or a flushed subnormal, picks the side.
        on_cut = function is not np.absolute and (self.value.real < 0) & (
            np.abs(self.value.imag) < self.device.limits.tiny
        )
        logarithm = function in (np.log, np.log2)
        slope = (2 if logarithm else np.abs(value)) / self._unscaled()
        return self._result(value, np.where(on_cut, np.inf, slope * self.radius), logarithm)

    def rsqrt(self) -> "Disc":
        root = self.sqrt()
        value = join(np.stack([root.value.real, -root.value.imag], -1) / np.abs(self.value)[..., None])
        return self._result(value, root.radius / np.abs(self.value))

    def _reduce(self, operation: np.ufunc) -> "Disc":
        value = join(np.stack([exact_row_sums(self.value.real), exact_row_sums(self.value.imag)], -1))
        sizes = np.abs(self.value).sum(axis=1, keepdims=True)
        spread = np.broadcast_to(self.radius + self.device.limits.tiny, self.value.shape).sum(axis=1, keepdims=True)
        spread += 2 * self.length * self.device.error("sum") * sizes
        return self._result(value, np.where(sizes < self.device.limits.max, spread, np.inf))
