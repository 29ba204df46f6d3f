"""Plain floats with one bound on the error of a whole tile, which costs almost nothing and mostly suffices."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from refops.dtypes.table import Array
from refops.numerics.arithmetic import Arithmetic, Floats, Tiles, reduce_tiles, side_by_side
from refops.numerics.primitives import PRIMITIVES
from refops.numerics.products import row_products
from refops.numerics.steps import Step
from refops.numerics.tiling import PAIRWISE_DEPTH

HOST_ULPS = 8  # of any one function of NumPy's
_SLOPE_AT_MOST_ONE = ("negative", "abs", "maximum", "minimum", "sin", "cos", "tanh", "atan", "asinh")
_FLOAT64_EPS = float(np.finfo(np.float64).eps)
_FIRST_ORDER_LIMIT = 1e-4  # up to which a relative error propagates linearly, within the slack of HOST_ULPS


class Estimate(NamedTuple):
    """Each element is off by at most relative * |value| + absolute. An error that is not finite is unknown."""

    value: Array
    relative: Any = 0.0
    absolute: Any = 0.0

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
        return Estimate(self.floats.operand(step, matrices))

    def constant(self, step: Step) -> Estimate:
        return Estimate(self.floats.constant(step))

    def primitive(self, step: Step, operands: Sequence[Estimate]) -> Estimate:
        value = self.floats.primitive(step, [operand.value for operand in operands])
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
        combine = {"max": np.maximum, "min": np.minimum}.get(step.operation, np.add)
        parts, relative, absolute, least, most = [], 0.0, 0.0, math.inf, -math.inf
        for tile in tiles():
            parts.append(combine.reduce(np.ascontiguousarray(tile.value), axis=1, keepdims=True))
            relative, absolute = np.maximum(relative, tile.relative), np.maximum(absolute, tile.absolute)
            least, most = np.minimum(least, tile.value.min()), np.maximum(most, tile.value.max())
        value = reduce_tiles(combine, [side_by_side(parts)])
        if combine is not np.add:
            return Estimate(value, relative, absolute)
        relative += 2 * PAIRWISE_DEPTH * self.eps
        if not least >= 0:  # the terms may cancel
            relative, absolute = 0.0, absolute + relative * np.maximum(most, -least)
        if step.operation == "mean":
            return Estimate(value / length, relative + self.eps, absolute)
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
            absolute += 2 * x.absolute * y.largest
        if y.absolute:
            absolute += 2 * y.absolute * x.largest
        return x.relative + y.relative, absolute
    if operation == "divide":
        return x.relative + 2 * y.as_relative, 2 * x.absolute / y.smallest if x.absolute else 0.0
    if operation in ("negative", "abs"):
        return x.relative, x.absolute
    if operation in _SLOPE_AT_MOST_ONE:
        return 0.0, x.as_absolute + (0.0 if y is None else y.as_absolute)
    if operation == "sqrt":
        return x.as_relative, 0.0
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
