"""Plain floats with one bound on the error of a whole tile, which costs almost nothing and mostly suffices."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from refops.dtypes.table import Array, name_of
from refops.numerics.arithmetic import Arithmetic, Floats, Tiles, reduce_tiles, side_by_side
from refops.numerics.kernels import KERNEL_DTYPES
from refops.numerics.primitives import PRIMITIVES
from refops.numerics.products import row_products
from refops.numerics.steps import Step
from refops.numerics.tiling import PAIRWISE_DEPTH

HOST_ULPS = 8  # of any one function of NumPy's
_SLOPE_AT_MOST_ONE = ("sin", "cos", "tanh", "atan", "asinh")
_TO_WHOLE = ("floor", "ceil", "round", "trunc")
_FLOAT64_EPS = float(np.finfo(np.float64).eps)
_FIRST_ORDER_LIMIT = 1e-4  # up to which a relative error propagates linearly, within the slack of HOST_ULPS


class Estimate(NamedTuple):
    """Each element is off by at most relative * |value| + absolute. An error that is not finite is unknown."""

    value: Array
    relative: Any = 0.0
    absolute: Any = 0.0
    fits_float32: bool = False  # and is exact, so that a product of two is exact too

    @property
    def is_exact(self) -> bool:
        return self.relative == 0 and self.absolute == 0

    @property
    def largest(self) -> Any:
        return np.maximum(self.value.max(), -self.value.min())

    @property
    def smallest(self) -> Any:
        return np.abs(self.value).min()

    @property
    def as_absolute(self) -> Any:
        return self.absolute + self.relative * self.largest if self.relative else self.absolute

    @property
    def as_relative(self) -> Any:
        error = self.relative + self.absolute / self.smallest if self.absolute else self.relative
        return error if error < _FIRST_ORDER_LIMIT else math.inf


class Estimates(Arithmetic[Estimate]):
    def __init__(self, carrier: Any) -> None:
        self.floats, self.eps = Floats(carrier), float(np.finfo(carrier).eps)

    def operand(self, step: Step, matrices: Sequence[Array]) -> Estimate:
        return Estimate(self.floats.operand(step, matrices), fits_float32=name_of(matrices[0].dtype) in KERNEL_DTYPES)

    def constant(self, step: Step) -> Estimate:
        return Estimate(self.floats.constant(step), fits_float32=float(np.float32(step.detail)) == step.detail)

    def primitive(self, step: Step, operands: Sequence[Estimate]) -> Estimate:
        value = self.floats.primitive(step, [operand.value for operand in operands])
        if step.operation in ("multiply", "square") and all(operand.fits_float32 for operand in operands):
            return Estimate(value)
        primitive = PRIMITIVES[step.operation]
        eps = _FLOAT64_EPS if primitive.float64_only else self.eps
        own = HOST_ULPS * eps if primitive.error else 0.0
        if all(operand.is_exact for operand in operands):
            return Estimate(value, own)
        relative, absolute = _propagated(step.operation, *operands)
        return Estimate(value, relative + own, absolute)

    def reduce(self, step: Step, tiles: Tiles[Estimate], statistics: Sequence[Estimate]) -> Estimate:
        if step.operation == "first":
            first = next(iter(tiles()))
            return first._replace(value=first.value[:, :1])
        length = step.operands[0].width
        if step.operation == "product":
            product = row_products(tile.value for tile in tiles())
            return Estimate(product, length * (self.eps + max(tile.as_relative for tile in tiles())))
        if step.operation in ("max", "min"):
            return self._extreme(np.maximum if step.operation == "max" else np.minimum, tiles)
        total = self._sum(tiles, length)
        if step.operation == "mean":
            return Estimate(total.value / length, total.relative + self.eps, total.absolute / length)
        return total

    def _extreme(self, combine: np.ufunc, tiles: Tiles[Estimate]) -> Estimate:
        parts, relative, absolute = [], 0.0, 0.0
        for tile in tiles():
            parts.append(combine.reduce(np.ascontiguousarray(tile.value), axis=1, keepdims=True))
            relative, absolute = np.maximum(relative, tile.relative), np.maximum(absolute, tile.absolute)
        return Estimate(reduce_tiles(combine, [side_by_side(parts)]), relative, absolute)

    def _sum(self, tiles: Tiles[Estimate], length: int) -> Estimate:
        parts, relative, absolute, may_cancel = [], 0.0, 0.0, False
        sizes: Any = 0.0  # the sum of the terms' magnitudes, for each row
        for tile in tiles():
            part = np.add.reduce(np.ascontiguousarray(tile.value), axis=1, keepdims=True)
            parts.append(part)
            relative, absolute = np.maximum(relative, tile.relative), np.maximum(absolute, tile.absolute)
            if tile.value.min() >= 0:
                sizes = sizes + part
            else:
                sizes, may_cancel = sizes + np.abs(tile.value).sum(axis=1, keepdims=True), True
        value = reduce_tiles(np.add, [side_by_side(parts)])
        depth = PAIRWISE_DEPTH + min(len(parts), PAIRWISE_DEPTH)
        relative += depth * self.eps / 2
        if may_cancel:
            return Estimate(value, 0.0, absolute * length + relative * np.max(sizes))
        return Estimate(value, relative, absolute * length)

    def rearranged(self, number: Estimate, move: Callable[[Array], Array]) -> Estimate:
        return number._replace(value=move(number.value))

    def concatenated(self, parts: Sequence[Estimate]) -> Estimate:
        value = side_by_side([part.value for part in parts])
        return Estimate(value, sum(part.relative for part in parts), sum(part.absolute for part in parts))

    def scan(self, step: Step, number: Estimate) -> Estimate:
        result = Estimate(self.floats.scan(step, number.value))
        if step.operation != "cumsum":
            return result._replace(absolute=number.as_absolute)
        if number.is_exact and _adds_exactly(number.value, result.value):
            return result
        return result._replace(absolute=step.width * (number.as_absolute + self.eps * result.largest))

    def where(self, condition: Estimate, then: Estimate, otherwise: Estimate) -> Estimate:
        value = self.floats.where(condition.value, then.value, otherwise.value)
        if not condition.is_exact:
            return Estimate(value, math.inf)
        return Estimate(value, then.relative + otherwise.relative, then.absolute + otherwise.absolute)

    def cast(self, number: Estimate, dtype: str) -> Estimate:
        return Estimate(self.floats.cast(number.value, dtype), 0.0 if number.is_exact else math.inf)


def _adds_exactly(terms: Array, totals: Array) -> bool:
    """Whether no addition of a running sum was rounded: taking away the larger operand is always exact."""
    before, after, added = totals[:, :-1], totals[:, 1:], terms[:, 1:]
    return np.array_equal(after - before, added) and np.array_equal(after - added, before)


def _stays_clear_of_jumps(to_whole: Callable[[Array], Array], x: Estimate) -> bool:
    margin = np.abs(x.value) * (2 * x.relative + np.finfo(x.value.dtype).eps) + 2 * x.absolute
    return np.array_equal(to_whole(x.value - margin), to_whole(x.value + margin))


def _propagated(operation: str, x: Estimate, y: Any = None) -> tuple[Any, Any]:
    """The relative and the absolute error that the operands pass on. A function without a rule leaves it unknown."""
    if operation == "add" and x.value.min() >= 0 and y.value.min() >= 0:
        return x.relative + y.relative, x.absolute + y.absolute
    if operation in ("add", "subtract"):
        return 0.0, x.as_absolute + y.as_absolute
    if operation in ("multiply", "square"):
        y = x if y is None else y
        absolute = x.absolute * y.absolute
        if x.absolute:
            absolute += x.absolute * y.largest * (1 + y.relative)
        if y.absolute:
            absolute += y.absolute * x.largest * (1 + x.relative)
        return x.relative + y.relative, absolute
    if operation == "divide":
        of_reciprocal = 2 * y.as_relative
        return x.relative + of_reciprocal, x.absolute / y.smallest * (1 + of_reciprocal) if x.absolute else 0.0
    if operation in ("negative", "abs"):
        return x.relative, x.absolute
    if operation in ("maximum", "minimum") and x.relative + y.relative < _FIRST_ORDER_LIMIT:
        return x.relative + y.relative, x.absolute + y.absolute
    if operation in _TO_WHOLE and _stays_clear_of_jumps(PRIMITIVES[operation].numpy, x):
        return 0.0, 0.0
    if operation in _SLOPE_AT_MOST_ONE:
        return 0.0, x.as_absolute
    if operation == "sqrt":
        return x.as_relative, 0.0
    if operation == "power" and x.is_exact and x.value.min() > 0:
        return np.expm1(np.abs(np.log(x.value)).max() * y.as_absolute), 0.0
    if operation == "exp":
        return np.expm1(x.as_absolute), 0.0
    if operation in ("log", "log2"):
        return 0.0, 2 * x.as_relative
    if operation == "log1p" and x.value.min() >= 0:  # it is concave there, with a slope of at most 1
        return x.relative, x.absolute
    if operation == "expm1":
        highest = np.maximum(x.value.max(), 0)
        return x.relative * (1 + highest), 2 * x.absolute * np.exp(highest) if x.absolute else 0.0
    if operation == "erf":
        return x.relative, 2 * x.absolute
    if operation == "erfc":  # its logarithm's slope is below 2 |x| + 2
        return np.expm1((2 * x.largest + 2) * x.as_absolute), 0.0
    return math.inf, 0.0
