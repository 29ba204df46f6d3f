"""Finding a truncating final cast that the intervals of several 16-bit steps hide.

Truncation errs by -0.5 ULP on average, but so can a permitted rounding that many elements share. So the mean signed
error counts only beyond what each permitted rounding does to this very data, and only over many independent rows.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np

from refops.dtypes.rounding import round_to, ulp, widen
from refops.dtypes.table import HALVES, Array, limits, name_of
from refops.numerics.arithmetic import Floats, Tiles
from refops.numerics.behaviour import Behaviour, Behaviours, Device
from refops.numerics.device import DeviceIntervals, device_way
from refops.numerics.evaluation import Batch, Evaluation
from refops.numerics.primitives import PRIMITIVES
from refops.numerics.ranges import may_flush, to_precision
from refops.numerics.steps import Formula, Step
from refops.plans.plan import Data

if TYPE_CHECKING:
    from refops.plans.rows import RowPlan

MIN_ROWS = 64
MAX_ROWS, MAX_ELEMENTS = 2**14, 2**21  # of the sample
MAX_ULPS = 2  # one element counts for no more, so that results that cancel do not dominate
NO_ROUNDING = 64  # ULP: an error this large comes from a flush, an overflow or the like, and does not count
MARGIN = 0.15  # ULP, for what the roundings do together and not each alone
SIGMAS = 5
ROUNDING_SIGMA = 0.3  # ULP: the standard deviation of one rounding
MAX_CLUSTERING = 0.2


def signed_errors(actual: Array, nearest: Array, dtype: str) -> Array:
    """In ULP of the correctly rounded result, and negative towards zero."""
    errors = (actual - nearest) * np.sign(nearest) / ulp(nearest, dtype)
    return np.where(np.abs(errors) < NO_ROUNDING, errors, 0).clip(-MAX_ULPS, MAX_ULPS)


class _Rounding(Floats):
    """A device that rounds the chosen steps to 16 bits, and is otherwise exact. It keeps the values of all steps."""

    def __init__(self, dtype: str, behaviour: Behaviour, chosen: Collection[Step]) -> None:
        super().__init__(np.float64)
        self.dtype, self.behaviour, self.chosen = dtype, behaviour, chosen
        self.values: dict[Step, Array] = {}

    def _noted(self, step: Step, values: Array) -> Array:
        self.values[step] = values
        return to_precision(values, self.dtype) if step in self.chosen else values

    def way(self, either: Step) -> Step:
        return device_way(either, self.behaviour)

    def operand(self, step: Step, matrices: Sequence[Array]) -> Array:
        return self._noted(step, super().operand(step, matrices))

    def compute(self, step: Step, operands: Sequence[Array]) -> Array:
        return self._noted(step, super().compute(step, operands))

    def reduce(self, step: Step, tiles: Tiles[Array], statistics: Sequence[Array]) -> Array:
        return self._noted(step, super().reduce(step, tiles, statistics))


def _clustering(values: Array, dtype: str) -> float:
    """0 if the values lie evenly between the 16-bit numbers, and 1 if all lie alike."""
    significands = np.frexp(values[np.isfinite(values)])[0]
    angles = significands * (4 * math.pi / limits(dtype).eps)
    return math.hypot(np.cos(angles).mean(), np.sin(angles).mean())


def _rounds(step: Step) -> bool:
    if step.operation in PRIMITIVES:
        return PRIMITIVES[step.operation].error is not None
    return step.operation not in ("max", "min", "stored", "within", "where", "take", "concatenate")


class _Sample:
    def __init__(
        self, formula: Formula, result: Step, batch: Batch, width: int, promoted: str, out: str, may_be_flushed: Array
    ) -> None:
        self.formula, self.result, self.batch, self.promoted, self.out = formula, result, batch, promoted, out
        exact = Evaluation(formula, batch, Floats(np.float64)).on_tile(result, batch.tiles[0])
        self.shape = batch.rows, width
        exact = self._by_unit(exact)
        self.nearest = widen(round_to(exact, out))
        size = np.abs(self.nearest)
        self.counted = (self.nearest != exact) & (size >= limits(out).tiny) & (size < limits(out).max)
        self.counted &= ~self._by_unit(may_be_flushed)
        # Rows that repeat are no further evidence.
        _, distinct = np.unique(np.where(self.counted, np.abs(exact), 0).max(axis=1), return_index=True)
        self.rows = distinct[self.counted[distinct].any(axis=1)]

    def _by_unit(self, values: Array) -> Array:
        """A row for each independent result: without a reduction, that is each element."""
        values = np.broadcast_to(values, self.shape)
        return values if self.formula.reduces else values.reshape(-1, 1)

    def biases(self, values: Array) -> Array:
        """The mean signed error of each row."""
        errors = signed_errors(widen(round_to(self._by_unit(values), self.out)), self.nearest, self.out) * self.counted
        return errors[self.rows].sum(axis=1) / self.counted[self.rows].sum(axis=1)

    def _run(self, arithmetic: _Rounding) -> Array:
        return Evaluation(self.formula, self.batch, arithmetic).on_tile(self.result, self.batch.tiles[0])

    def arithmetic_bias(self, device: Device) -> float:
        """The most that the allowances of float32 explain."""
        arithmetic = DeviceIntervals(np.float64, "float32", Behaviour(device), elementwise=False)
        interval = Evaluation(self.formula, self.batch, arithmetic).on_tile(self.result, self.batch.tiles[0])
        return self.biases(np.where(interval.middle > 0, interval.low, interval.high)).mean()

    def rounding_biases(self, device: Device) -> Iterator[tuple[float, float]]:
        """For each way to compute the formula: the bias that rounding explains, and the uncertainty of that."""
        for behaviour in Behaviours(device):
            unrounded = _Rounding(self.promoted, behaviour, ())
            self._run(unrounded)
            values = unrounded.values
            if self.out == self.promoted:
                values.popitem()  # the last rounding is the cast in question
            inexact = [step for step in values if _rounds(step) and _is_inexact(values[step], self.promoted)]
            each_alone, variance = 0.0, 0.0
            for step in inexact:
                each_alone += min(0, self.biases(self._run(_Rounding(self.promoted, behaviour, [step]))).mean())
                if _follows(step, inexact):  # so what its rounding does here is only one of the possibilities
                    evenly_spread = _clustering(values[step], self.promoted) < MAX_CLUSTERING
                    count = len(np.unique(values[step]))
                    variance += ROUNDING_SIGMA**2 / count if evenly_spread else 0.5**2
            together = self.biases(self._run(_Rounding(self.promoted, behaviour, inexact))).mean()
            yield min(each_alone, together), math.sqrt(variance)


def _is_inexact(values: Array, dtype: str) -> bool:
    return not np.array_equal(to_precision(values, dtype), values, equal_nan=True)


def _follows(step: Step, inexact: Collection[Step]) -> bool:
    """Whether earlier errors, of a rounding or of a sum, reach the step."""
    if step.operation in ("sum", "mean", "running sum", "deviations"):
        return True
    return any(operand in inexact or _follows(operand, inexact) for operand in step.operands)


def _rows_with_subnormals(matrices: Sequence[Array], elementwise: bool) -> Array:
    """As a column. A device that flushes those makes results smaller, as one that truncates does."""
    found = np.zeros((1, 1), bool)
    for matrix in matrices:
        dtype = name_of(matrix.dtype)
        if may_flush(dtype, elementwise):
            sizes = np.abs(widen(matrix))
            found = found | ((sizes > 0) & (sizes < limits(dtype).tiny)).any(axis=1, keepdims=True)
    return found


def unexplained_bias(plan: "RowPlan", data: Data, position: int, output: Array, device: Device) -> float | None:
    layout, out = plan.layout, name_of(output.dtype)
    count = min(layout.count, MAX_ROWS, MAX_ELEMENTS // max(1, layout.length))
    if out not in HALVES or plan.dtype not in HALVES or output.size < MIN_ROWS or not count:
        return None
    formula, views = plan.bind(data)
    rows = np.arange(count) * layout.count // count
    width = output.size // layout.count
    actual = widen(np.take(output, layout.output_indices(output.size, rows[:, np.newaxis], np.arange(width))))
    matrices = layout.sample(views, rows)
    flushable = _rows_with_subnormals(matrices, elementwise=not formula.reduces)
    sample = _Sample(formula, formula.results[position], Batch.of(matrices, count), width, plan.dtype, out, flushable)
    if len(sample.rows) < MIN_ROWS:
        return None
    observed = sample.biases(actual)
    bias, noise = observed.mean(), observed.std() / math.sqrt(len(observed))
    excess = bias + MARGIN - min(0, sample.arithmetic_bias(device))
    for explained, uncertainty in sample.rounding_biases(device):
        if excess - explained > -SIGMAS * max(noise, uncertainty):
            return None
    return float(bias)
