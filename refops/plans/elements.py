"""Elementwise plans whose right answers lie apart, so that no one interval can stand for them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from refops.calls.arguments import Scalar, Shape, Tensor
from refops.dtypes.rounding import cast, round_to, widen
from refops.dtypes.table import COMPLEX, Array, is_whole, name_of, numpy_dtype
from refops.numerics.behaviour import DISCLAIMED, Behaviour, Behaviours, Device
from refops.plans.acceptance import Accepted, Piece, components
from refops.plans.plan import Data, Output, Plan, Targets, carrier_for, flat_part, flat_parts, flat_piece
from refops.plans.results import as_complex, integer_results

# From some elements of each input, the output's real dtype, a wide float type and the device's behaviour.
Acceptance = Callable[[Sequence[Array], str, Any, Behaviour], Iterable[Accepted]]


@dataclass(frozen=True)
class ElementPlan(Plan):
    function: Callable[..., Array]  # from an array for each input, to integers or to wide floats
    acceptance: Acceptance
    inputs: Sequence[Tensor | Scalar]
    dtype: str
    outputs: Sequence[Output]

    @property
    def operands(self) -> Sequence[Tensor]:  # type: ignore[override]
        return [given for given in self.inputs if isinstance(given, Tensor)]

    def _contents(self, data: Data) -> list[Array]:
        """With at least one axis, since NumPy's functions turn 0-d arrays into scalars."""
        contents = []
        for given in self.inputs:
            if isinstance(given, Tensor):
                contents.append(np.atleast_1d(data[given.name]))
            else:
                contents.append(np.array([given.value], numpy_dtype(given.dtype)))
        return contents

    def exact(self, data: Data) -> list[Array]:
        return [self.function(*self._contents(data)).reshape(self.outputs[0][0])]

    def reference(self, data: Data, targets: Targets) -> dict[str, Array]:
        values = self.exact(data)[0]
        convert = cast if is_whole(name_of(values.dtype)) else round_to
        return {target.name: np.asarray(convert(values, target.dtype), order="C") for target in targets if target}

    def each_piece(self, data: Data, targets: Targets, device: Device, visit: Callable[[Piece], None]) -> None:
        (target,) = targets
        assert target
        contents = np.broadcast_arrays(*self._contents(data))
        carrier = carrier_for({self.dtype, target.dtype, *(given.dtype for given in self.inputs)})
        is_complex = target.dtype in COMPLEX

        def accepted(inputs: Sequence[Array], behaviour: Behaviour, places: Array) -> Iterable[Accepted]:
            if not is_complex:
                return self.acceptance([values[places] for values in inputs], target.dtype, carrier, behaviour)
            chosen = [values[places // 2] for values in inputs]
            return as_complex(self.acceptance(chosen, COMPLEX[target.dtype], carrier, behaviour), places % 2 == 1)

        for part in flat_parts(target.size):
            inputs = [flat_part(part, values) for values in contents]
            exact = self.function(*inputs)
            if is_whole(self.dtype) and is_whole(target.dtype):
                exact = cast(exact, target.dtype)
            exact = widen(exact, np.promote_types(carrier, np.complex64) if is_complex else carrier)
            visit(flat_piece(target, part, components(exact), Behaviours(device), partial(accepted, inputs)))


def integer_plan(
    function: Callable[..., Array],
    inputs: Sequence[Tensor | Scalar],
    dtype: str,
    shape: Shape,
    other_ways: Sequence[Callable[..., Array]] = (),
    disclaimed: Callable[..., Array] | None = None,
) -> ElementPlan:
    """The functions take the inputs in their own dtypes. `disclaimed` gives a mask of the elements left open."""

    def acceptance(arrays: Sequence[Array], out: str, carrier: Any, behaviour: Behaviour) -> Iterator[Accepted]:
        for way in (function, *other_ways):
            yield from integer_results(way(*arrays), out, carrier, behaviour.device.saturates)
        if disclaimed:
            is_open = disclaimed(*arrays)
            ends = np.where(is_open, np.inf, np.nan)
            yield Accepted(-ends, ends, DISCLAIMED.name, nan=is_open, unbounded=is_open)

    return ElementPlan(function, acceptance, inputs, dtype, [(shape, dtype)])
