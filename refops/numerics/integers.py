"""Integer arithmetic. The pages do not say whether it wraps or saturates; the reference wraps."""

from collections.abc import Sequence

import numpy as np

from refops.dtypes.rounding import cast
from refops.dtypes.table import Array, limits, numpy_dtype
from refops.numerics.arithmetic import Floats, Tiles, reduce_tiles
from refops.numerics.steps import Step


class WrappingIntegers(Floats):
    def __init__(self, dtype: str) -> None:
        self.dtype = "int64" if dtype == "bool" else dtype
        super().__init__(numpy_dtype(self.dtype))

    def operand(self, step: Step, matrices: Sequence[Array]) -> Array:
        return cast(matrices[0], self.dtype)

    def constant(self, step: Step) -> Array:
        return np.array([[int(step.detail) % 2**64]], np.uint64).astype(self.carrier)

    def reduce(self, step: Step, tiles: Tiles[Array], statistics: Sequence[Array]) -> Array:
        if step.operation != "mean":
            return super().reduce(step, tiles, statistics)
        length = step.operands[0].width
        total = reduce_tiles(np.add, (tile.astype(np.int64) for tile in tiles()))
        return ((total - np.fmod(total, length)) // length).astype(self.carrier)

    def cast(self, number: Array, dtype: str) -> Array:
        return cast(cast(number, dtype), self.dtype)


class WideIntegers(Floats):
    """Exact up to 2^64; with a dtype, each result saturates at its ends."""

    def __init__(self, saturating_in: str | None) -> None:
        super().__init__(np.longdouble)
        self.saturating_in = saturating_in

    def compute(self, step: Step, operands: Sequence[Array]) -> Array:
        number = super().compute(step, operands)
        return number if step.operation == "constant" else self._fitted(number)

    def reduce(self, step: Step, tiles: Tiles[Array], statistics: Sequence[Array]) -> Array:
        return self._fitted(np.trunc(super().reduce(step, tiles, statistics)))

    def _fitted(self, number: Array) -> Array:
        if self.saturating_in is None:
            return number
        ends = limits(self.saturating_in)
        return number.clip(np.longdouble(ends.lowest), np.longdouble(ends.max))
