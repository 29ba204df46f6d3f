"""What is accepted for a batch of rows."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.dtypes.rounding import cast, widen
from refops.dtypes.table import COMPLEX, Array, is_whole
from refops.numerics.arithmetic import Arithmetic, Floats
from refops.numerics.behaviour import Behaviour, Behaviours, Device
from refops.numerics.discs import Discs
from refops.numerics.evaluation import Batch, Evaluation, Tile
from refops.numerics.integers import WideIntegers, WrappingIntegers
from refops.numerics.steps import Formula, Step
from refops.plans.acceptance import Accepted, Piece, components
from refops.plans.layout import Place
from refops.plans.results import as_complex, complex_results, integer_results, real_results

if TYPE_CHECKING:
    from refops.plans.rows import RowPlan


class BatchBounds:
    def __init__(
        self, plan: "RowPlan", formula: Formula, batch: Batch, converted: Batch, carrier: Any, device: Device
    ) -> None:
        """`converted` is the batch as the reference reads it."""
        self.plan, self.formula, self.batch, self.carrier, self.device = plan, formula, batch, carrier, device
        self.behaviours = Behaviours(device)
        self._by_behaviour: dict[Behaviour, Evaluation[Any]] = {}
        self._exact: Evaluation[Any]
        if is_whole(plan.dtype):
            self._exact = Evaluation(formula, converted, WrappingIntegers(plan.dtype))
        elif plan.dtype in COMPLEX:
            self._exact = Evaluation(formula, converted, Discs(plan.dtype, device.allowances))
        else:
            self._exact = Evaluation(formula, converted, Floats(carrier))

    def piece(self, step: Step, target: Tensor, tile_number: int, place: Place) -> Piece:
        layout = self.plan.layout
        width = target.size // layout.count
        if width == layout.length:
            width = place.columns.stop - place.columns.start
        parts = 2 if target.dtype in COMPLEX else 1
        exact = np.broadcast_to(self._exact_values(step, tile_number, target.dtype), (self.batch.rows, width))

        def locate(positions: Array) -> Array:
            rows, columns = np.divmod(positions // parts, width)
            indices = layout.output_indices(target.size, place.rows.start + rows, place.columns.start + columns)
            return indices * parts + positions % parts

        def accepted(behaviour: Behaviour, positions: Array) -> Iterator[Accepted]:
            rows, columns = np.divmod(positions // parts, width)
            tile, imaginary = self.batch.tiles[tile_number], positions % parts == 1
            if self.plan.dtype in COMPLEX:
                evaluation = self._evaluation(behaviour, Discs(self.plan.dtype, self.device.allowances))
                disc = evaluation.at(step, tile, rows, columns)
                return complex_results(disc, target.dtype, self.plan.dtype, imaginary)
            results = self._real_results(step, tile, rows, columns, COMPLEX.get(target.dtype, target.dtype), behaviour)
            return as_complex(results, imaginary) if target.dtype in COMPLEX else results

        return Piece(target, components(exact), partial(layout.output_part, place), locate, self.behaviours, accepted)

    def _exact_values(self, step: Step, tile_number: int, out: str) -> Array:
        values = self._exact.on_tile(step, self._exact.batch.tiles[tile_number])
        if self.plan.dtype in COMPLEX:
            return values.value if out in COMPLEX else values.value.real
        if is_whole(self.plan.dtype):
            values = cast(values, self.plan.dtype)
            values = widen(cast(values, out) if is_whole(out) else values, self.carrier)
        return values.astype(np.promote_types(self.carrier, np.complex64)) if out in COMPLEX else values

    def _evaluation(self, behaviour: Behaviour, arithmetic: Arithmetic[Any]) -> Evaluation[Any]:
        """Kept, so that the statistics of a long row serve all its tiles."""
        return self._by_behaviour.setdefault(behaviour, Evaluation(self.formula, self.batch, arithmetic))

    def _real_results(
        self, step: Step, tile: Tile, rows: Array, columns: Array, out: str, behaviour: Behaviour
    ) -> Iterator[Accepted]:
        promoted = self.plan.dtype
        if not is_whole(promoted):
            arithmetic = self.plan.device_arithmetic(self.formula, self.carrier, behaviour)
            result = self._evaluation(behaviour, arithmetic).at(step, tile, rows, columns)
            yield from real_results(result, out, arithmetic)
            return

        def results_in(integers: Arithmetic[Array], held_in: str | None) -> Iterator[Accepted]:
            values = Evaluation(self.formula, self.batch, integers).at(step, tile, rows, columns)
            if held_in:
                values = cast(values, held_in)
            return integer_results(values, out, self.carrier, self.device.saturates)

        yield from results_in(WrappingIntegers(promoted), promoted)
        if promoted != "bool":
            yield from results_in(WideIntegers(saturating_in=promoted), promoted)
            yield from results_in(WrappingIntegers("int64"), None if is_whole(out) else promoted)
            yield from results_in(WideIntegers(saturating_in=None), None)
