"""Calls whose outputs are computed apart, each from the inputs alone."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from refops.calls.call import Call
from refops.dtypes.table import Array, numpy_dtype
from refops.numerics.behaviour import Device
from refops.plans.acceptance import Piece
from refops.plans.plan import Data, Output, Plan, Reading, Targets


@dataclass(frozen=True)
class JointPlan(Plan):
    parts: Sequence[Plan]  # their outputs, in order, are the call's. Any that the call has after those are unused.
    outputs: Sequence[Output]
    unused: Sequence[int] = ()

    @classmethod
    def of(cls, *parts: Plan) -> "JointPlan":
        return cls(parts, [output for part in parts for output in part.outputs])

    def masked(self, call: Call, wanted: Sequence[bool]) -> "JointPlan":
        """An output that is not wanted may be a null pointer, or have any shape. The others must be there."""
        outputs = list(self.outputs)
        for position, parameter in enumerate(call.spec.outputs):
            if parameter.name not in call.args:
                continue
            given = call.args[parameter.name]
            if wanted[position]:
                call.require(given is not None, parameter.name, "is a null pointer, though it is asked for", "null")
            elif given is not None:
                outputs[position] = given.shape, given.dtype
        return JointPlan(self.parts, outputs, [position for position, used in enumerate(wanted) if not used])

    @property
    def dtype(self) -> str:  # type: ignore[override]
        return self.parts[-1].dtype

    def reading(self, name: str) -> Reading | None:
        return next(filter(None, (part.reading(name) for part in self.parts)), None)

    @property
    def reduced_length(self) -> int:
        return self.parts[0].reduced_length

    def _positions(self) -> Iterator[tuple[Plan, range]]:
        start = 0
        for part in self.parts:
            yield part, range(start, start + len(part.outputs))
            start += len(part.outputs)

    def _wanted(self, targets: Targets) -> Iterator[tuple[Plan, Targets]]:
        for part, positions in self._positions():
            own = [None if position in self.unused else targets[position] for position in positions]
            if any(own):
                yield part, own

    def reference(self, data: Data, targets: Targets) -> dict[str, Array]:
        outputs = {target.name: np.zeros(target.shape, numpy_dtype(target.dtype)) for target in targets if target}
        for part, own in self._wanted(targets):
            outputs |= part.reference(data, own)
        return outputs

    def each_piece(self, data: Data, targets: Targets, device: Device, visit: Callable[[Piece], None]) -> None:
        for part, own in self._wanted(targets):
            part.each_piece(data, own, device, visit)

    def truncation(self, data: Data, position: int, output: Array, device: Device) -> float | None:
        for part, positions in self._positions():
            if position in positions:
                return part.truncation(data, positions.index(position), output, device)
        return None
