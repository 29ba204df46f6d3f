"""Plans whose results are exact: casts, comparisons, and moving or choosing elements."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor, TensorList
from refops.dtypes.rounding import cast, widen
from refops.dtypes.table import COMPLEX, FLOATS, Array, limits, name_of
from refops.numerics.behaviour import DISCLAIMED, SATURATION, Behaviour, Behaviours, Device
from refops.numerics.interval import Interval
from refops.plans.acceptance import Accepted, Piece, Rule, components
from refops.plans.plan import (
    Data,
    Enclosed,
    Plan,
    Reading,
    Targets,
    ValueRange,
    carrier_for,
    flat_part,
    flat_parts,
    flat_piece,
)


def _as_list(results: Any) -> list[Array]:
    """Flat: an output that is a tensor list stands as its members."""
    if isinstance(results, tuple | list):
        return [array for result in results for array in _as_list(result)]
    return [np.asarray(results)]


def _anything_where(is_open: Array) -> Accepted:
    ends = np.where(is_open, np.inf, np.nan)
    return Accepted(-ends, ends, DISCLAIMED.name, nan=is_open, unbounded=is_open)


@dataclass(frozen=True)
class ExactPlan(Plan):
    """Outputs are compared bit for bit, except that any NaN equals any other."""

    # From an array for each operand (a list of them for a tensor list), to one for each output. A result of another
    # dtype than its output's is cast to that, as refops.dtypes.rounding.cast does.
    function: Callable[..., Any]
    operands: Sequence[Tensor | TensorList | None]
    outputs: Sequence[Any]  # an Output for each, or a list of them for a tensor list
    # Other right answers for single elements, by cause: functions like the first. "saturation" counts only on a
    # device that saturates.
    candidates: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    disclaimed: Callable[..., Any] | None = None  # likewise: a mask of the elements that the page leaves open
    rules: Sequence[Rule] = ()
    axes: Shape = ()  # of the first operand, along which elements are compared; data patterns follow them
    value_ranges: Sequence[ValueRange] = ()
    dtype: str = "bool"  # nothing is rounded
    compares: bool = False  # whether it compares the first operand's values, rather than only moving them

    def promises_nothing(self, data: Data, device: Device) -> bool:
        """A device that saturates has no infinities or NaN to compare."""
        return self.compares and device.saturates and not np.isfinite(widen(self.arrays(data)[0])).all()

    def reading(self, name: str) -> Reading | None:
        first = self.operands[0]
        return Reading(first.shape, self.axes) if isinstance(first, Tensor) and first.name == name else None

    @property
    def reduced_length(self) -> int:
        first = self.operands[0]
        return int(np.prod([first.shape[axis] for axis in self.axes])) if isinstance(first, Tensor) else 1

    def arrays(self, data: Enclosed) -> list[Any]:
        arrays: list[Any] = []
        for operand in self.operands:
            if isinstance(operand, TensorList):
                arrays.append([data[member.name] for member in operand])
            else:
                arrays.append(None if operand is None else data[operand.name])
        return arrays

    def _results(self, function: Callable[..., Any], data: Data, targets: Targets) -> dict[str, Array]:
        pairs = zip(targets, _as_list(function(*self.arrays(data))), strict=True)
        return {target.name: cast(values, target.dtype).reshape(target.shape) for target, values in pairs if target}

    def reference(self, data: Data, targets: Targets) -> dict[str, Array]:
        outputs: dict[str, Array] = {}
        for name, values in self._results(self.function, data, targets).items():
            if any(np.may_share_memory(values, other) for other in (*data.values(), *outputs.values())):
                values = values.copy()
            outputs[name] = np.require(values, requirements=("C_CONTIGUOUS", "WRITEABLE"))
        return outputs

    def each_piece(self, data: Data, targets: Targets, device: Device, visit: Callable[[Piece], None]) -> None:
        results = cache(lambda function: self._results(function, data, targets))
        masks = cache(lambda: _as_list(self.disclaimed(*self.arrays(data))))  # type: ignore[misc]

        def wide(function: Callable[..., Any], target: Tensor, part: slice) -> Array:
            return components(widen(flat_part(part, results(function)[target.name]), carrier_for({target.dtype})))

        def converts_to_float(target: Tensor) -> bool:
            indices = {value_range.tensor.name for value_range in self.value_ranges}
            sources = {name_of(array.dtype) for name, array in data.items() if name not in indices}
            return target.dtype in FLOATS and bool(sources - {target.dtype, "bool"})

        def accepted(position: int, target: Tensor, part: slice, _: Behaviour, places: Array) -> Iterator[Accepted]:
            yield Accepted.exactly(wide(self.function, target, part)[places])
            for cause, function in self.candidates.items():
                if cause != SATURATION.name or device.saturates:
                    yield Accepted.exactly(wide(function, target, part)[places], cause)._replace(signed=False)
            if device.saturates and converts_to_float(target):
                most = limits(target.dtype).max
                saturated = np.nan_to_num(wide(self.function, target, part)[places]).clip(-most, most)
                yield Accepted.exactly(saturated, SATURATION.name)._replace(signed=False)
            if self.promises_nothing(data, device):
                yield _anything_where(np.ones(places.shape, bool))
            elif self.disclaimed:
                elements = places // 2 if target.dtype in COMPLEX else places
                yield _anything_where(flat_part(part, np.broadcast_to(masks()[position], target.shape))[elements])

        for position, target in enumerate(targets):
            if target is None:
                continue
            for part in flat_parts(target.size):
                exact, acceptance = wide(self.function, target, part), partial(accepted, position, target, part)
                visit(flat_piece(target, part, exact, Behaviours(device), acceptance))

    # As a stage after the first, the function may only move elements.

    def exact(self, data: Data) -> list[Array]:
        return _as_list(self.function(*self.arrays(data)))

    def enclose(self, data: Enclosed, behaviour: Behaviour) -> list[Interval]:
        def moved(part: Callable[[Interval], Array]) -> list[Array]:
            return self.exact({name: part(x) if isinstance(x, Interval) else x for name, x in data.items()})

        lows, highs = moved(lambda x: x.low), moved(lambda x: x.high)
        with_nans = moved(lambda x: np.where(x.nan, np.nan, x.low))
        rounding = max((x.rounding for x in data.values() if isinstance(x, Interval)), default=0)
        return [
            Interval(widen(low), widen(high), np.isnan(widen(with_nan)), rounding, signed=False)  # type: ignore[arg-type]
            for low, high, with_nan in zip(lows, highs, with_nans, strict=True)
        ]
