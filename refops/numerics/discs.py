"""Complex numbers, each with the radius of the disc in which a correct device's result lies."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from refops.dtypes.rounding import join, round_to, widen
from refops.dtypes.table import Array, limits, name_of
from refops.numerics import products
from refops.numerics.allowances import Allowances
from refops.numerics.arithmetic import Arithmetic, Tiles, reduce_tiles, side_by_side
from refops.numerics.device import arithmetic_for
from refops.numerics.expansions import exact_row_sums
from refops.numerics.primitives import PRIMITIVES
from refops.numerics.steps import Step

_THROUGH_MODULUS = ("abs", "sqrt", "log", "log2", "log1p")  # kernels square the components for these
_LOGARITHMS = ("log", "log2", "log1p")


class Disc(NamedTuple):
    value: Array
    radius: Array  # not finite where nothing is known: the pages are silent on complex infinities and branch cuts
    out_of_range: Array  # where a step may have overflowed or underflowed, giving inf, NaN or 0 in a component


def _quotient(x: Array, y: Array) -> Array:
    """By the textbook formula, which is exact where a component cancels; longdouble has the range for it."""
    top, bottom = x * y.conj(), y.real * y.real + y.imag * y.imag
    return join(np.stack([top.real / bottom, top.imag / bottom], -1))


class Discs(Arithmetic[Disc]):
    def __init__(self, promoted: str, allowances: Allowances) -> None:
        self.promoted, self.limits = promoted, limits(promoted)
        eps = limits(arithmetic_for(promoted)).eps
        self.step_error, self.sum_error = allowances["complex"] * eps, allowances["sum"] * eps

    def _given(self, value: Array, exact: bool) -> Disc:
        value = value.astype(np.clongdouble)
        size = np.abs(value)
        radius = np.zeros_like(size) if exact else size * self.limits.eps
        return Disc(value, np.where(np.isfinite(size), radius, np.inf), size > self.limits.max)

    def operand(self, step: Step, matrices: Sequence[Array]) -> Disc:
        return self._given(widen(matrices[0], np.longdouble), name_of(matrices[0].dtype) == self.promoted)

    def constant(self, step: Step) -> Disc:
        return self._given(np.full((1, 1), step.detail, np.clongdouble), step.detail == 1)

    def _result(self, value: Array, radius: Any, out_of_range: Array, scale: Any = 0) -> Disc:
        """A step's own error is relative to the modulus of its result, plus `scale`."""
        size = np.abs(value)
        radius = radius + self.step_error * (size + scale) + 2 * self.limits.tiny
        return Disc(value, radius, out_of_range | ~(size + radius < self.limits.max))

    def _squared_modulus(self, z: Array) -> tuple[Array, Array]:
        """Where squaring the components leaves the range, and the relative error that underflow adds before that."""
        squared = np.square(np.abs(z))
        lost = (squared > self.limits.max) | (squared < 2 * self.limits.tiny)
        return lost, np.where(squared > self.limits.subnormal / 2, np.minimum(2 * self.limits.tiny / squared, 1), 0)

    def primitive(self, step: Step, operands: Sequence[Disc]) -> Disc:
        if len(operands) == 1:
            return self._function(step.operation, operands[0])
        x, y = operands
        if step.operation == "power":
            return self._power(x, y)
        x_size, y_size, flush = np.abs(x.value), np.abs(y.value), self.limits.tiny
        out_of_range = x.out_of_range | y.out_of_range
        if step.operation == "multiply":
            spread = x_size * (y.radius + flush) + y_size * (x.radius + flush) + x.radius * y.radius
            return self._result(x.value * y.value, spread, out_of_range)
        if step.operation == "divide":
            value, (lost, underflow) = _quotient(x.value, y.value), self._squared_modulus(y.value)
            size, room = np.abs(value), np.maximum(y_size - y.radius - flush, 0)
            numerator_flush = np.minimum(flush / y_size, x_size)
            spread = (x.radius + flush + numerator_flush + size * (y.radius + flush)) / room + size * underflow
            return self._result(value, spread, out_of_range | lost | (x_size * y_size > self.limits.max))
        return self._result(PRIMITIVES[step.operation].numpy(x.value, y.value), x.radius + y.radius, out_of_range)

    def _power(self, base: Disc, exponent: Disc) -> Disc:
        """As exp(exponent * log(base)), where an error of the product is a relative error of the result."""
        value, logarithm = np.power(base.value, exponent.value), np.abs(np.log(base.value))
        lost, underflow = self._squared_modulus(base.value)
        log_error = (base.radius + self.limits.tiny) / np.abs(base.value) + underflow
        log_error += self.step_error * (1 + logarithm)
        error = np.abs(exponent.value) * log_error + (exponent.radius + self.limits.tiny) * logarithm
        # Just below the branch cut, a flush or a lost sign picks the other side.
        imaginary = base.value.imag
        on_cut = (base.value.real < 0) & np.signbit(imaginary) & (imaginary > -self.limits.tiny)
        unknown = on_cut | lost | ~(error < 1)
        spread = np.where(unknown, np.inf, np.abs(value) * np.expm1(error))
        return self._result(value, spread, base.out_of_range | exponent.out_of_range)

    def _function(self, name: str, z: Disc) -> Disc:
        primitive = PRIMITIVES[name]
        assert primitive.slope
        value = primitive.numpy(z.value).astype(np.clongdouble)
        if name == "negative":
            return Disc(value, z.radius + self.limits.tiny, z.out_of_range)
        slope = primitive.slope(z.value, value)
        spread = slope * (z.radius + self.limits.tiny)
        if name not in _THROUGH_MODULUS:
            return self._result(value, spread, z.out_of_range, slope * (1 + np.abs(z.value) / 4))
        shifted = z.value - primitive.domain_start if name != "abs" else z.value
        lost, underflow = self._squared_modulus(shifted)
        spread = spread + underflow * (2 if name in _LOGARITHMS else np.abs(value))
        if name != "abs":  # on the branch cut the sign of a zero, or a flushed subnormal, picks the side
            spread = np.where((shifted.real < 0) & (np.abs(shifted.imag) < self.limits.tiny), np.inf, spread)
        return self._result(value, spread, z.out_of_range | lost, 1 if name in _LOGARITHMS else 0)

    def reduce(self, step: Step, tiles: Tiles[Disc], statistics: Sequence[Disc]) -> Disc:
        if step.operation == "first":
            return self.rearranged(next(iter(tiles())), lambda matrix: matrix[:, :1])
        length = step.operands[0].width
        if step.operation == "product":
            return self._product(list(tiles()), length)
        real, imaginary = exact_row_sums(z.value.real for z in tiles()), exact_row_sums(z.value.imag for z in tiles())
        sizes = sum(np.abs(z.value).sum(axis=1, keepdims=True) for z in tiles())
        spread = sum((z.radius + self.limits.tiny).sum(axis=1, keepdims=True) for z in tiles())
        spread += 2 * length * self.sum_error * sizes
        out_of_range: Any = sum(z.out_of_range.sum(axis=1, keepdims=True) for z in tiles()) > 0
        divisor = length if step.operation == "mean" else 1
        value = join(np.stack([real / divisor, imaginary / divisor], -1))
        return self._result(value, spread / divisor, out_of_range | (sizes > self.limits.max))

    def _product(self, tiles: list[Disc], length: int) -> Disc:
        """Nothing is known where a partial product may leave the range."""
        sizes = [np.abs(z.value) for z in tiles]
        value = reduce_tiles(np.multiply, (z.value for z in tiles))
        largest = products.row_products(np.abs(z.value) + z.radius for z in tiles)
        spread = largest * np.exp(length * self.step_error) - np.abs(value)
        reach = products.reach(sizes)
        in_range = (reach.smallest > self.limits.tiny) & (2 * reach.largest < self.limits.max)
        out_of_range = reduce_tiles(np.logical_or, (z.out_of_range for z in tiles))
        return self._result(value, np.where(in_range, spread, np.inf), out_of_range)

    def scan(self, step: Step, number: Disc) -> Disc:
        """A running sum, with the worst-case bound."""
        value, radius, out_of_range = np.broadcast_arrays(*number)
        sizes = np.abs(value).cumsum(axis=1)
        spread = (radius + self.limits.tiny).cumsum(axis=1) + 2 * np.arange(step.width) * self.sum_error * sizes
        out_of_range = np.logical_or.accumulate(out_of_range, axis=1) | (sizes > self.limits.max)
        return self._result(value.cumsum(axis=1), spread, out_of_range)

    def rearranged(self, number: Disc, move: Callable[[Array], Array]) -> Disc:
        return Disc(*map(move, np.broadcast_arrays(*number)))

    def concatenated(self, parts: Sequence[Disc]) -> Disc:
        return Disc(*map(side_by_side, zip(*(np.broadcast_arrays(*part) for part in parts), strict=True)))

    def cast(self, number: Disc, dtype: str) -> Disc:
        value = widen(round_to(number.value, dtype), np.longdouble).astype(np.clongdouble)
        return Disc(value, number.radius + np.abs(value) * limits(dtype).eps, number.out_of_range)
