"""An arithmetic gives the steps of a formula their meaning. This one is plain floating point."""

import functools
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar

import numpy as np

from refops.dtypes.rounding import round_to, widen
from refops.dtypes.table import Array
from refops.numerics.primitives import PRIMITIVES
from refops.numerics.products import row_products
from refops.numerics.steps import SCANS, Step

N = TypeVar("N")
Tiles = Callable[[], Iterable[N]]  # some columns of the rows at a time; a long row is computed anew on each call


class Arithmetic(Generic[N]):
    """N is its kind of matrix."""

    def way(self, either: Step) -> Step:
        """The first way is the accurate one; the others are a device's."""
        return either.operands[0]

    def operand(self, step: Step, matrices: Sequence[Array]) -> N:
        raise NotImplementedError

    def compute(self, step: Step, operands: Sequence[N]) -> N:
        """Any step but an operand or a reduction."""
        operation = step.operation
        if operation in PRIMITIVES:
            return self.primitive(step, operands)
        if operation == "constant":
            return self.constant(step)
        if operation == "take":
            return self.rearranged(operands[0], lambda matrix: matrix[:, step.detail])
        if operation == "concatenate":
            return self.concatenated(operands)
        if operation in SCANS:
            return self.scan(step, operands[0])
        if operation == "where":
            return self.where(*operands)
        if operation == "cast":
            return self.cast(operands[0], step.detail)
        if operation in ("stored", "within"):
            return operands[0]
        if operation == "rounding error":
            return self.constant(Step("constant", detail=0))
        raise KeyError(f"{operation} is not in the table of primitives")

    def reduce(self, step: Step, tiles: Tiles[N], statistics: Sequence[N]) -> N:
        raise NotImplementedError

    def primitive(self, step: Step, operands: Sequence[N]) -> N:
        raise NotImplementedError

    def constant(self, step: Step) -> N:
        raise NotImplementedError

    def rearranged(self, number: N, move: Callable[[Array], Array]) -> N:
        raise NotImplementedError

    def concatenated(self, parts: Sequence[N]) -> N:
        raise NotImplementedError

    def scan(self, step: Step, number: N) -> N:
        raise NotImplementedError

    def where(self, condition: N, then: N, otherwise: N) -> N:
        raise NotImplementedError

    def cast(self, number: N, dtype: str) -> N:
        raise NotImplementedError


def side_by_side(matrices: Sequence[Array]) -> Array:
    """A matrix of one row stands for as many as the others have."""
    rows = max(len(matrix) for matrix in matrices)
    return np.concatenate([np.broadcast_to(matrix, (rows, matrix.shape[1])) for matrix in matrices], axis=1)


def reduce_tiles(operation: np.ufunc, tiles: Iterable[Array]) -> Array:
    return functools.reduce(operation, (operation.reduce(tile, 1, tile.dtype, keepdims=True) for tile in tiles))


class Floats(Arithmetic[Array]):
    def __init__(self, carrier: Any) -> None:
        self.carrier = carrier

    def function(self, name: str) -> Any:
        return PRIMITIVES[name].numpy

    def operand(self, step: Step, matrices: Sequence[Array]) -> Array:
        return widen(matrices[0], self.carrier, "C")

    def constant(self, step: Step) -> Array:
        return np.full((1, 1), step.detail, self.carrier)

    def primitive(self, step: Step, operands: Sequence[Array]) -> Array:
        return self.function(step.operation)(*operands)

    def reduce(self, step: Step, tiles: Tiles[Array], statistics: Sequence[Array]) -> Array:
        if step.operation == "first":
            return next(iter(tiles()))[:, :1]
        if step.operation in ("max", "min"):
            return reduce_tiles(self.function(f"{step.operation}imum"), tiles())
        if step.operation == "product":
            if np.dtype(self.carrier).kind == "f":
                return row_products(tiles())
            return reduce_tiles(self.function("multiply"), tiles())
        if step.operation == "deviations":
            mean = statistics[-1]
            return reduce_tiles(np.add, (np.square(tile - mean) for tile in tiles()))
        total = reduce_tiles(self.function("add"), tiles())
        return total / step.operands[0].width if step.operation == "mean" else total

    def rearranged(self, number: Array, move: Callable[[Array], Array]) -> Array:
        return move(number)

    def concatenated(self, parts: Sequence[Array]) -> Array:
        return side_by_side(parts)

    def scan(self, step: Step, number: Array) -> Array:
        return self.function(SCANS[step.operation]).accumulate(number, 1, number.dtype)

    def where(self, condition: Array, then: Array, otherwise: Array) -> Array:
        return np.where(condition != 0, then, otherwise)

    def cast(self, number: Array, dtype: str) -> Array:
        return widen(round_to(number, dtype), self.carrier)
