"""Plans that write updates into a copy of a tensor, where several updates may meet in one element."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np

from refops.calls.arguments import Tensor, TensorList
from refops.dtypes.rounding import round_to, widen
from refops.dtypes.table import COMPLEX, Array, is_whole, limits
from refops.numerics.behaviour import Behaviour, Behaviours, Device
from refops.ops.indexing import accumulation
from refops.ops.indexing.accumulation import Groups
from refops.plans.acceptance import Accepted, Piece, Rule, components
from refops.plans.exact import ExactPlan
from refops.plans.plan import Data, Targets, ValueRange, carrier_for, flat_parts, flat_piece


class Writes(NamedTuple):
    """As in NumPy's `base[key] = updates`."""

    base: Array
    key: Any
    updates: Array

    def places(self) -> Array:
        """For each element that is written, its flat position in the base."""
        return np.arange(self.base.size).reshape(self.base.shape)[self.key]


Describe = Callable[..., Writes]  # from an array for each operand
Operands = Sequence[Tensor | TensorList]


@dataclass(frozen=True)
class CheckedPlan(ExactPlan):
    check: Callable[[Data], None] | None = None  # for what no range can say; it raises MeaninglessDataError

    def check_data(self, data: Data) -> None:
        super().check_data(data)
        if self.check:
            self.check(data)


def overwriting(writes: Describe, operands: Operands, x: Tensor, ranges: Sequence[ValueRange]) -> CheckedPlan:
    """The last update stays in the reference, and any may on a device, which can decide for each element anew."""

    def overwrite(*arrays: Any) -> Array:
        base, key, updates = writes(*arrays)
        result = base.copy()
        result[key] = updates
        return result

    def holds_an_update(inputs: Sequence[Array], outputs: Sequence[Array]) -> Array:
        written = writes(*inputs)
        places, actual = written.places(), outputs[0].reshape(-1)
        is_right = _same(actual, written.base.reshape(-1))
        is_right[places] = False
        is_right[places[_same(actual[places], written.updates)]] = True
        return is_right.reshape(x.shape)

    rule = Rule(0, "an element holds one of the updates that name it, or its old value if none does", holds_an_update)
    return CheckedPlan(overwrite, operands, [(x.shape, x.dtype)], rules=[rule], value_ranges=ranges)


def _same(x: Array, y: Array) -> Array:
    """Bit for bit, except that any NaN equals any other."""
    if x.dtype.kind in "biu":
        return x == y
    if x.dtype.kind == "c":
        return _same(x.real, y.real) & _same(x.imag, y.imag)
    x, y = widen(x), widen(y)
    return ((x == y) & (np.signbit(x) == np.signbit(y))) | (np.isnan(x) & np.isnan(y))


@dataclass(frozen=True)
class AccumulatingPlan(CheckedPlan):
    """`function` gives Writes, whose updates are added to the base or multiply it, in any order."""

    multiplies: bool = False
    alpha: Any = 1  # scales each update
    averages: bool = False  # whether each sum is divided by the number of its updates
    # `dtype` is that of the accumulator.

    @property
    def _out(self) -> str:
        return str(self.outputs[0][1])

    @property
    def _operation(self) -> np.ufunc:
        return np.multiply if self.multiplies else np.add

    @property
    def _carrier(self) -> Any:
        """Long products need the range of a longdouble."""
        return np.longdouble if self.multiplies else carrier_for({self._out})

    def _scaled(self, updates: Array) -> Array:
        wide = widen(updates, self._carrier)
        return wide if self.alpha == 1 else wide * self.alpha

    def _result(self, writes: Writes) -> Array:
        """Integers wrap; floats are wide, and not rounded."""
        if is_whole(self._out):
            result, updates = writes.base.copy(), writes.updates * np.array(self.alpha).astype(self._out)
        else:
            result, updates = widen(writes.base, self._carrier, "C"), self._scaled(writes.updates)
        self._operation.at(result, writes.key, updates)
        if self.averages:
            result /= np.bincount(writes.places().reshape(-1), minlength=result.size).clip(1).reshape(result.shape)
        return result.reshape(self.outputs[0][0])

    def exact(self, data: Data) -> list[Array]:
        return [widen(self._result(self.function(*self.arrays(data))), self._carrier)]

    def reference(self, data: Data, targets: Targets) -> dict[str, Array]:
        result = self._result(self.function(*self.arrays(data)))
        return {
            target.name: result if is_whole(self._out) else round_to(result, self._out) for target in targets if target
        }

    def _groups(self, data: Data) -> Groups:
        writes = self.function(*self.arrays(data))
        places = writes.places()
        updates = np.broadcast_to(self._scaled(writes.updates), places.shape).reshape(-1)
        return Groups(widen(writes.base, self._carrier).reshape(-1), places.reshape(-1), updates)

    def _bounds(self, data: Data, exact: Array, device: Device) -> list[Accepted]:
        """For each real number of the output."""
        groups = self._groups(data)
        if is_whole(self._out):
            return accumulation.of_integers(groups, exact, self._operation, self._out)
        accumulator = accumulation.Accumulator(
            COMPLEX.get(self.dtype, self.dtype), COMPLEX.get(self._out, self._out), device
        )
        if self.multiplies:
            return accumulation.of_products(groups, exact, accumulator)
        return accumulation.of_sums(groups.real_parts(), exact, accumulator, self.alpha, self.averages)

    def each_piece(self, data: Data, targets: Targets, device: Device, visit: Callable[[Piece], None]) -> None:
        (target,) = targets
        if target is None:
            return
        exact = self.exact(data)[0].reshape(-1)
        bounds = cache(lambda: self._bounds(data, components(exact), device))
        parts_per_element = 2 if target.dtype in COMPLEX else 1

        def accepted(start: int, _: Behaviour, places: Array) -> Iterator[Accepted]:
            for bound in bounds():
                yield _written(bound, start + places, COMPLEX.get(target.dtype, target.dtype), device)

        for part in flat_parts(target.size):
            acceptance = partial(accepted, part.start * parts_per_element)
            visit(flat_piece(target, part, components(exact[part]), Behaviours(device), acceptance))


def _written(bound: Accepted, places: Array, dtype: str, device: Device) -> Accepted:
    """Some elements of a bound, once their ends are rounded to the output's dtype."""
    low, high, nan, unbounded = (
        np.broadcast_to(part, bound.low.shape)[places] for part in (bound.low, bound.high, bound.nan, bound.unbounded)
    )
    if not is_whole(dtype):
        low, high = (widen(round_to(end, dtype), end.dtype) for end in (low, high))
        if device.saturates:
            largest = limits(dtype).max
            low, high = np.minimum(low, largest), np.maximum(high, -largest)
    return Accepted(low, high, bound.cause, nan=nan, unbounded=unbounded)
