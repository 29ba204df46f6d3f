"""Plans that run one formula on rows: elementwise operators, reductions and norms."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.dtypes.rounding import cast, plain_nans
from refops.dtypes.table import COMPLEX, Array, name_of, numpy_dtype
from refops.numerics.arithmetic import Floats
from refops.numerics.behaviour import Behaviour, Device
from refops.numerics.device import DeviceIntervals
from refops.numerics.evaluation import Batch, Evaluation
from refops.numerics.formula import Number, as_number
from refops.numerics.interval import Interval
from refops.numerics.kernels import KERNEL_DTYPES, Kernel
from refops.numerics.steps import Formula, Step
from refops.numerics.tiling import Rows
from refops.plans.acceptance import Piece, Rule
from refops.plans.layout import Layout, Place
from refops.plans.plan import Data, Enclosed, Output, Plan, Reading, Targets, ValueRange, carrier_for
from refops.plans.row_bounds import BatchBounds
from refops.plans.row_reference import BatchReference
from refops.plans.truncation import unexplained_bias
from specs.errors import InputError

NUMPY_FLOATS = ("float16", "float32", "float64")


@dataclass(frozen=True)
class RowPlan(Plan):
    """The operands broadcast to one shape, and the formula works along `axes` of it."""

    formula: Callable[..., Any]  # from a Number (or None) for each operand, to one for each output
    operands: Sequence[Tensor | None]  # each in the shape to read it in; None for a null pointer
    axes: Shape
    dtype: str
    outputs: Sequence[Output]
    cast: str | None = None  # the reference converts its operands to this first
    empty: Sequence[float] | None = None  # the outputs where nothing is reduced, if not NaN
    kernel: Kernel | None = None  # a fast way to the same results, which are then correctly rounded
    stores_steps: bool = False  # whether any step may be a kernel of its own, whose result has `dtype`'s range
    rules: Sequence[Rule] = ()
    value_ranges: Sequence[ValueRange] = ()
    # For an elementwise formula that rounds nothing: NumPy's function for it, which needs no wider type.
    in_numpy: Callable[..., Array] | None = None

    @cached_property
    def shape(self) -> Shape:
        return np.broadcast_shapes(*(operand.shape for operand in self.operands if operand))

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.shape, self.axes)

    def reading(self, name: str) -> Reading | None:
        for operand in self.operands:
            if operand and operand.name == name:
                missing = len(self.shape) - operand.rank
                return Reading(operand.shape, tuple(axis - missing for axis in self.axes if axis >= missing))
        return None

    @property
    def reduced_length(self) -> int:
        return self.layout.length

    @property
    def is_empty(self) -> bool:
        return not self.layout.count or not self.layout.length

    def device_arithmetic(self, formula: Formula, carrier: Any, behaviour: Behaviour) -> DeviceIntervals:
        elementwise = not formula.reduces
        return DeviceIntervals(carrier, self.dtype, behaviour, elementwise=elementwise, stores_steps=self.stores_steps)

    def bind(self, data: Enclosed) -> tuple[Formula, list[Array]]:
        """The formula's steps, and the views that they read: one of a tensor, and three of an interval."""
        views: list[Array] = []
        counts = []
        for operand, contents in zip(self.operands, self.arrays(data), strict=True):
            arrays: Sequence[Array] = []
            if operand is not None:
                arrays = np.broadcast_arrays(*contents[:3]) if isinstance(contents, Interval) else [contents]
                views += [self.layout.view(array.reshape(operand.shape)) for array in arrays]
            counts.append(len(arrays))
        return self._traced(tuple(counts)), views

    @cached_property
    def _traced(self) -> Callable[[tuple[int, ...]], Formula]:
        """Kept, because a behaviour names the steps at which its events happen."""
        return cache(self._trace)

    def _trace(self, view_counts: tuple[int, ...]) -> Formula:
        numbers: list[Number | None] = []
        first_view = 0
        for operand, count in zip(self.operands, view_counts, strict=True):
            if operand is None:
                numbers.append(None)
                continue
            own = slice(first_view, first_view + count)
            numbers.append(Number(Step("operand", width=self.layout.width_of(operand.shape), detail=own)))
            first_view += count
        formula = Formula(self._results(self.formula(*numbers)))
        formula.require_meaning_in(self.dtype)
        return formula

    def _results(self, returned: Any) -> list[Step]:
        results = returned if isinstance(returned, tuple | list) else [returned]
        if len(results) != len(self.outputs):
            raise InputError(f"the formula returns {len(results)} results, for {len(self.outputs)} outputs")
        steps = [as_number(math.nan if result is None else result).step for result in results]
        for position, (step, (shape, _)) in enumerate(zip(steps, self.outputs, strict=True), 1):
            width, remainder = divmod(math.prod(shape), self.layout.count)
            if remainder or not width or step.width not in (1, width) or (width != 1 and not self.axes):
                raise InputError(
                    f"result {position} of the formula has {self.layout.count} rows of {step.width}, "
                    f"which do not fill an output of shape {list(shape)}"
                )
        return steps

    def _carrier(self, targets: Targets) -> Any:
        given = {operand.dtype for operand in self.operands if operand}
        return carrier_for({self.dtype, *given, *(target.dtype for target in targets if target)})

    def _when_empty(self) -> list[Array]:
        fills = self.empty or [math.nan] * len(self.outputs)
        return [np.full(shape, fill, np.float64) for (shape, _), fill in zip(self.outputs, fills, strict=True)]

    def tiles_of(self, position: int, places: Sequence[Place]) -> range:
        """The tiles in which an output has elements: a statistic of a long row is in the first alone."""
        return range(1 if math.prod(self.outputs[position][0]) == self.layout.count else len(places))

    def reference(self, data: Data, targets: Targets) -> dict[str, Array]:
        if self.is_empty:
            return super().reference(data, targets)
        wanted = [(position, target) for position, target in enumerate(targets) if target]
        operands = [data[operand.name].reshape(operand.shape) for operand in self.operands if operand]
        dtypes = {name_of(array.dtype) for array in operands} | {target.dtype for _, target in wanted}
        if self.in_numpy and dtypes == {self.dtype} and self.dtype in NUMPY_FLOATS:
            result = plain_nans(np.asarray(self.in_numpy(*operands), order="C"))
            return {target.name: result.reshape(target.shape) for _, target in wanted}
        if self.kernel and all(targets) and not self.cast and dtypes <= KERNEL_DTYPES:
            results = self.kernel.run(Rows.of(operands, self.shape, self.axes), [target.dtype for _, target in wanted])
            pairs = zip(wanted, results, strict=True)
            return {target.name: result.reshape(target.shape) for (_, target), result in pairs}
        formula, views = self.bind(data)
        outputs = {target.name: np.empty(target.shape, numpy_dtype(target.dtype)) for _, target in wanted}
        carrier = self._carrier(targets)
        is_complex = any(dtype in COMPLEX for dtype in (self.dtype, self.cast))

        def fill(batch: Batch, places: Sequence[Place]) -> None:
            batch = _converted(batch, self.cast)
            reference = BatchReference(formula, batch, self.dtype, carrier, is_complex, self.kernel is not None)
            for position, target in wanted:
                for number in self.tiles_of(position, places):
                    values = reference.rounded(formula.results[position], batch.tiles[number], target.dtype)
                    self._write(outputs[target.name], places[number], values)

        self.layout.each_batch(views, formula.needs_whole_rows, fill)
        return outputs

    def each_piece(self, data: Data, targets: Targets, device: Device, visit: Callable[[Piece], None]) -> None:
        if self.is_empty:
            super().each_piece(data, targets, device, visit)
            return
        formula, views = self.bind(data)
        carrier = self._carrier(targets)

        def cover(batch: Batch, places: Sequence[Place]) -> None:
            converted = _converted(batch, None if self.cast in COMPLEX and self.dtype not in COMPLEX else self.cast)
            bounds = BatchBounds(self, formula, batch, converted, carrier, device)
            for position, target in enumerate(targets):
                if target is None:
                    continue
                for number in self.tiles_of(position, places):
                    visit(bounds.piece(formula.results[position], target, number, places[number]))

        self.layout.each_batch(views, formula.needs_whole_rows, cover)

    def truncation(self, data: Data, position: int, output: Array, device: Device) -> float | None:
        return unexplained_bias(self, data, position, output, device)

    # As a stage

    def exact(self, data: Data) -> list[Array]:
        if self.is_empty:
            return self._when_empty()
        formula, views = self.bind(data)
        carrier = self._carrier(())
        outputs = [np.empty(shape, carrier) for shape, _ in self.outputs]

        def fill(batch: Batch, places: Sequence[Place]) -> None:
            batch = _converted(batch, self.cast)
            evaluation = Evaluation(formula, batch, Floats(carrier))
            for step, output in zip(formula.results, outputs, strict=True):
                self._write(output, places[0], evaluation.on_tile(step, batch.tiles[0]))

        self.layout.each_batch(views, True, fill)
        return outputs

    def enclose(self, data: Enclosed, behaviour: Behaviour) -> list[Interval]:
        if self.is_empty:
            return [Interval.point(values)._replace(signed=False) for values in self._when_empty()]
        formula, views = self.bind(data)
        carrier = self._carrier(())
        outputs = [
            Interval(np.empty(shape, carrier), np.empty(shape, carrier), np.empty(shape, bool), signed=False)
            for shape, _ in self.outputs
        ]

        def fill(batch: Batch, places: Sequence[Place]) -> None:
            evaluation = Evaluation(formula, batch, self.device_arithmetic(formula, carrier, behaviour))
            for position, step in enumerate(formula.results):
                result = evaluation.on_tile(step, batch.tiles[0])
                for whole, part in zip(outputs[position][:3], result[:3], strict=True):
                    self._write(whole, places[0], part)
                outputs[position] = outputs[position]._replace(rounding=result.rounding)

        self.layout.each_batch(views, True, fill)
        return outputs

    def _write(self, output: Array, place: Place, matrix: Array) -> None:
        part, rows = self.layout.output_part(place, output), place.rows.stop - place.rows.start
        part[...] = np.broadcast_to(matrix, (rows, part.size // rows)).reshape(part.shape)


def _converted(batch: Batch, dtype: str | None) -> Batch:
    if dtype is None:
        return batch
    tiles = [lambda tile=tile: [cast(matrix, dtype) for matrix in tile()] for tile in batch.tiles]
    return Batch(batch.rows, tiles)
