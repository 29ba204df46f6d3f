"""The plan for evenly spaced values."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

import numpy as np

from refops.calls.arguments import Tensor
from refops.dtypes.rounding import round_to, widen
from refops.dtypes.table import Array, is_whole, limits
from refops.numerics.behaviour import Behaviour, Behaviours, Device
from refops.plans.acceptance import Accepted, Piece
from refops.plans.plan import Data, Output, Plan, Targets, carrier_for, flat_parts, flat_piece


@dataclass(frozen=True)
class Progression:
    start: Fraction
    step: Fraction

    def at(self, indices: Array, out: Array | None = None) -> Array:
        """In the indices' float type."""
        start, step = (
            np.longdouble(term.numerator) / np.longdouble(term.denominator) for term in (self.start, self.step)
        )
        values = np.multiply(indices, indices.dtype.type(step), out=out)
        values += indices.dtype.type(start)
        return values

    def reach(self, count: int) -> Fraction:
        """The largest value or difference that a device meets."""
        span = self.step * (count - 1)
        return max(abs(self.start), abs(span), abs(self.start + span))

    def is_exact_in(self, dtype: str, count: int) -> bool:
        """Whether the dtype holds every index, value and difference, so that no way of computing them rounds."""
        if any(term.denominator.bit_count() != 1 for term in (self.start, self.step)):
            return False
        units = max(self.start.denominator, self.step.denominator)
        facts = limits(dtype)
        return units * Fraction(facts.tiny) <= 1 and max(self.reach(count) * units, Fraction(count)) <= 2 / facts.eps


@dataclass(frozen=True)
class ProgressionPlan(Plan):
    readings: Sequence[Progression]  # the reference follows the first; anything between them is accepted
    outputs: Sequence[Output]
    dtype: str  # the float that a device computes in
    roundings: float  # how many of them lie behind one element
    operands: Sequence[Tensor] = ()

    @property
    def count(self) -> int:
        return int(np.prod(self.outputs[0][0]))

    def exact(self, data: Data) -> list[Array]:
        shape, out = self.outputs[0]
        indices = np.arange(self.count, dtype=carrier_for({out}))
        return [self.readings[0].at(indices, out=indices).reshape(shape)]

    def _error(self, reading: Progression, out: str) -> float:
        dtypes = [self.dtype] if is_whole(out) else [self.dtype, out]
        if all(reading.is_exact_in(dtype, self.count) for dtype in dtypes):
            return 0
        facts = limits(self.dtype)
        error = self.roundings * facts.eps / 2 * float(reading.reach(self.count))
        if abs(reading.step) < facts.tiny:  # a subnormal step has fewer bits
            error += self.count * facts.subnormal / 2
        return error

    def each_piece(self, data: Data, targets: Targets, device: Device, visit: Callable[[Piece], None]) -> None:
        (target,) = targets
        assert target
        exact = self.exact(data)[0].reshape(-1)
        errors = [(reading, self._error(reading, target.dtype)) for reading in self.readings]

        def accepted(first: int, _: Behaviour, places: Array) -> Iterator[Accepted]:
            indices = (first + places).astype(exact.dtype)
            low = np.min([reading.at(indices) - error for reading, error in errors], axis=0)
            high = np.max([reading.at(indices) + error for reading, error in errors], axis=0)
            low, high = (widen(round_to(end, target.dtype), exact.dtype) for end in (low, high))
            yield Accepted(low, high)

        for part in flat_parts(target.size):
            visit(flat_piece(target, part, exact[part], Behaviours(device), partial(accepted, part.start)))
