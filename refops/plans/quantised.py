"""Staged plans whose outputs are quantised, and the kinds of stage that they need.

What is rounded has an interval like any other value, and both ends are rounded. So an element has two right answers
only if its interval holds a rounding boundary.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.dtypes.rounding import widen
from refops.dtypes.table import Array, limits
from refops.numerics.behaviour import Behaviour, Behaviours, Device
from refops.numerics.device import DeviceIntervals
from refops.numerics.interval import Interval
from refops.numerics.primitives import PRIMITIVES, Primitive
from refops.numerics.steps import Formula
from refops.plans.acceptance import Accepted, Piece
from refops.plans.plan import (
    Data,
    Enclosed,
    Output,
    Plan,
    Reading,
    Targets,
    ValueRange,
    flat_part,
    flat_parts,
    flat_piece,
)
from refops.plans.quantisers import Quantiser
from refops.plans.results import real_results
from refops.plans.rows import RowPlan
from refops.plans.staged import StagedPlan


@dataclass(frozen=True)
class ExactStage(Plan):
    """Unpacks, decodes or multiplies inputs with no error. Later stages take the result as if it were an input."""

    function: Callable[..., Array]  # from an array for each operand, to one of the output's dtype
    operands: Sequence[Tensor | None]
    outputs: Sequence[Output]  # one
    summed_axes: Mapping[str, Shape] = field(default_factory=dict)  # by operand; data patterns follow them
    value_ranges: Sequence[ValueRange] = ()
    dtype: str = "float32"

    def reading(self, name: str) -> Reading | None:
        for operand in self.operands:
            if operand and operand.name == name and name in self.summed_axes:
                return Reading(operand.shape, self.summed_axes[name])
        return None

    def exact(self, data: Data) -> list[Array]:
        return [self.function(*self.arrays(data))]

    def enclose(self, data: Enclosed, behaviour: Behaviour) -> list[Any]:
        return [self.function(*self.arrays(data))]


class _KeepingExactProducts(DeviceIntervals):
    def _with_error(self, primitive: Primitive, operands: Sequence[Interval], result: Interval) -> Interval:
        widened = super()._with_error(primitive, operands, result)
        if primitive not in (PRIMITIVES["multiply"], PRIMITIVES["divide"]):
            return widened
        exact = (result.low == result.high) & (result.low.astype(self.arithmetic) == result.low)
        if primitive is PRIMITIVES["divide"]:  # a device may multiply by the reciprocal
            exact &= np.abs(np.frexp(operands[1].low)[0]) == 0.5
        return result.where(exact, widened)


class ScalingPlan(RowPlan):
    """A product that float32 holds has no error here, so that a tie stays one, and must follow the rounding mode."""

    def device_arithmetic(self, formula: Formula, carrier: Any, behaviour: Behaviour) -> DeviceIntervals:
        return _KeepingExactProducts(carrier, self.dtype, behaviour, elementwise=not formula.reduces)


@dataclass(frozen=True)
class ReturnedScale(Plan):
    """Hands a scale on to the stage that divides by it: the one that came back, if there is a device's to judge."""

    operands: Sequence[Tensor]  # one, which is an output of the whole plan too
    returned: Array | None = None
    dtype: str = "float32"

    @property
    def outputs(self) -> Sequence[Output]:  # type: ignore[override]
        return [(self.operands[0].shape, self.dtype)]

    def _usable(self, shape: Shape) -> tuple[Array, Array]:
        """A scale that was flushed or is not finite says nothing of the factor that the device used."""
        assert self.returned is not None
        values = widen(self.returned).reshape(shape)
        return values, np.isfinite(values) & (values >= limits(self.dtype).tiny)

    def exact(self, data: Data) -> list[Array]:
        (own,) = self.arrays(data)
        if self.returned is None:
            return [own]
        values, usable = self._usable(own.shape)
        return [np.where(usable, values, own)]

    def enclose(self, data: Enclosed, behaviour: Behaviour) -> list[Interval]:
        (scale,) = self.arrays(data)
        if self.returned is not None:
            values, usable = self._usable(scale.low.shape)
            scale = Interval.point(values).where(usable & ~scale.unknown, scale)
        # A device may get its factor from the peak by a division of its own, and not from the scale.
        return [scale.scaled_out(behaviour.device.allowances["divide"] * limits(self.dtype).eps)]


@dataclass(frozen=True)
class QuantisedPlan(StagedPlan):
    quantisers: Mapping[int, Quantiser] = field(default_factory=dict)  # by the positions of the outputs that have one

    @property
    def outputs(self) -> Sequence[Output]:  # type: ignore[override]
        outputs = list(super().outputs)
        for position, quantiser in self.quantisers.items():
            *outer, length = self.results[position].shape
            outputs[position] = (*outer, length // quantiser.per_word), quantiser.dtype
        return outputs

    @property
    def dtype(self) -> str:  # type: ignore[override]
        """Errors are counted in steps of each output's own dtype."""
        return "int8"

    def given_outputs(self, outputs: Sequence[Array | None]) -> Plan:
        by_result = {result.name: values for result, values in zip(self.results, outputs, strict=True)}
        stages = list(self.stages)
        for number, stage in enumerate(stages):
            if isinstance(stage.plan, ReturnedScale):
                stages[number] = stage._replace(
                    plan=replace(stage.plan, returned=by_result[stage.plan.operands[0].name])
                )
        return replace(self, stages=stages)

    def exact(self, data: Data) -> list[Array]:
        results = super().exact(data)
        for position, quantiser in self.quantisers.items():
            results[position] = quantiser.exact(results[position])
        return results

    def _dtype_of_stage(self, result: Tensor) -> str:
        return next(stage.plan.dtype for stage in self.stages if result.name in (own.name for own in stage.results))

    def each_piece(self, data: Data, targets: Targets, device: Device, visit: Callable[[Piece], None]) -> None:
        behaviours = Behaviours(device)
        enclosures = cache(partial(self.enclose, data))

        def accepted(position: int, out: str, start: int, behaviour: Behaviour, places: Array) -> Iterator[Accepted]:
            whole, quantiser = enclosures(behaviour)[position], self.quantisers.get(position)
            if quantiser:
                real = whole.rearranged(lambda end: end.reshape(-1, quantiser.per_word)[start + places])
                return quantiser.accepted(real, behaviour.cause)
            promoted = self._dtype_of_stage(self.results[position])
            arithmetic = DeviceIntervals(whole.low.dtype, promoted, behaviour, elementwise=False)
            return real_results(whole.rearranged(lambda end: np.take(end, start + places)), out, arithmetic)

        for position, (target, exact) in enumerate(zip(targets, self.exact(data), strict=True)):
            if target is None:
                continue
            for part in flat_parts(target.size):
                acceptance = partial(accepted, position, target.dtype, part.start)
                visit(flat_piece(target, part, flat_part(part, exact), behaviours, acceptance))
