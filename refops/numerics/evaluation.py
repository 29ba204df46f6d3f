"""Running a formula on a batch of rows: a tile at a time, or on single elements."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple

import numpy as np

from refops.dtypes.table import Array
from refops.numerics.arithmetic import Arithmetic, N
from refops.numerics.steps import REDUCTIONS, Formula, Step

# Loads some columns of a batch: a matrix for each operand, in which a single row or column stands for all.
Tile = Callable[[], Sequence[Array]]


class Batch(NamedTuple):
    rows: int
    tiles: Sequence[Tile]  # several only for one long row

    @classmethod
    def of(cls, matrices: Sequence[Array], rows: int) -> "Batch":
        return cls(rows, [lambda: matrices])


def elements(matrix: Array, rows: Array, columns: Array) -> Array:
    """Single elements, as a column."""
    height, width = matrix.shape
    if height == width == 1:
        return matrix
    if height == 1 or width == 1:
        return matrix.reshape(-1, 1)[rows if width == 1 else columns]
    return matrix[rows, columns][:, np.newaxis]


class Evaluation(Generic[N]):
    """The statistics of a batch are computed once, when they are first needed."""

    def __init__(self, formula: Formula, batch: Batch, arithmetic: Arithmetic[N]) -> None:
        self.formula, self.batch, self.arithmetic = formula, batch, arithmetic
        self._statistics: dict[Step, N] = {}
        self._only_tile: dict[Step, N] = {}

    def on_tile(self, step: Step, tile: Tile) -> N:
        known = self._only_tile if len(self.batch.tiles) == 1 else {}
        return self._compute(step, tile(), known, self._statistic)

    def at(self, step: Step, tile: Tile, rows: Array, columns: Array) -> N:
        """Some elements of a tile, as a column (or a single value for all)."""
        reads_whole_rows = self.formula.needs_whole_rows or (self.formula.reduces and not self._statistics)
        if self.batch.rows > 1 and reads_whole_rows:
            needed, places = np.unique(rows, return_inverse=True)
            if len(needed) < self.batch.rows / 4:
                matrices = [matrix if len(matrix) == 1 else matrix[needed] for matrix in tile()]
                fewer = Batch.of(matrices, len(needed))
                return Evaluation(self.formula, fewer, self.arithmetic).at(step, fewer.tiles[0], places, columns)

        def pick(number: N) -> N:
            return self.arithmetic.rearranged(number, lambda matrix: elements(matrix, rows, columns))

        if self.formula.needs_whole_rows:
            return pick(self.on_tile(step, tile))
        picked = [elements(matrix, rows, columns) for matrix in tile()]
        return self._compute(step, picked, {}, lambda statistic: pick(self._statistic(statistic)))

    def _compute(
        self, step: Step, matrices: Sequence[Array], known: dict[Step, N], statistic: Callable[[Step], N]
    ) -> N:
        if step in known:
            return known[step]
        if step.is_statistic:
            number = statistic(step)
        elif step.operation == "operand":
            number = self.arithmetic.operand(step, matrices[step.detail])
        elif step.operation == "either":
            number = self._compute(self.arithmetic.way(step), matrices, known, statistic)
        else:
            operands = [self._compute(operand, matrices, known, statistic) for operand in step.operands]
            number = self.arithmetic.compute(step, operands)
        known[step] = number
        return number

    def _statistic(self, step: Step) -> N:
        if step not in self._statistics:
            self._statistics[step] = self._new_statistic(step)
        return self._statistics[step]

    def _new_statistic(self, step: Step) -> N:
        if step.operation == "either":
            return self._statistic(self.arithmetic.way(step))
        if step.operation not in REDUCTIONS:
            return self.arithmetic.compute(step, [self._statistic(operand) for operand in step.operands])
        terms, *statistics = step.operands

        def tiles() -> Iterator[N]:
            for tile in self.batch.tiles if terms.width > 1 else self.batch.tiles[:1]:
                yield self.on_tile(terms, tile)

        return self.arithmetic.reduce(step, tiles, [self._statistic(statistic) for statistic in statistics])
