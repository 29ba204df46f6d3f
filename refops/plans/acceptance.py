"""Comparing the elements of an output with what is accepted for them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from refops.calls.arguments import Tensor
from refops.dtypes.rounding import bits, round_to, split, widen
from refops.dtypes.table import COMPLEX, Array
from refops.numerics.behaviour import Behaviour, Behaviours


class Accepted(NamedTuple):
    """An interval for each of some elements, with ends of the output's dtype. Ends that are NaN accept no number."""

    low: Array
    high: Array
    cause: str = ""  # what leads a device here; nothing for the usual result
    nan: Any = False  # where NaN is accepted
    signed: Any = False  # where a zero must have the sign of `low`
    unbounded: Any = False  # where lying within says next to nothing

    @classmethod
    def exactly(cls, values: Array, cause: str = "") -> "Accepted":
        return cls(values, values, cause, nan=np.isnan(values), signed=True)

    def holds(self, actual: Array) -> Array:
        inside = (self.low <= actual) & (actual <= self.high)
        wrong_sign = self.signed & (actual == 0) & (np.signbit(actual) != np.signbit(self.low))
        return (inside & ~wrong_sign) | (self.nan & np.isnan(actual))


@dataclass(frozen=True)
class Piece:
    """Some elements of one output, flat. The two components of a complex number count as two elements."""

    output: Tensor
    exact: Array  # in a wide float
    select: Callable[[Array], Array]  # these elements, from a whole output
    locate: Callable[[Array], Array]  # from positions in the piece, to flat indices in the output
    behaviours: Behaviours
    accepted: Callable[[Behaviour, Array], Iterable[Accepted]]  # at some positions; the usual result comes first

    @property
    def real_dtype(self) -> str:
        return COMPLEX.get(self.output.dtype, self.output.dtype)


class Rule(NamedTuple):
    """A predicate, for an output that has too many right answers to list. Such an output is judged by rules alone."""

    output: int  # its position among the outputs
    statement: str  # what must hold, for the message
    holds: Callable[[Sequence[Array], Sequence[Array]], Array]  # from the operands and all outputs, for each element


def components(values: Array) -> Array:
    """Wide values, flat, as a piece has them."""
    return (split(values) if values.dtype.kind == "c" else values).reshape(-1)


class Attempt(NamedTuple):
    suspects: Array  # which of the comparison's suspects were tried
    accepted: Accepted


class Comparison:
    """The correctly rounded result is always right, so a bound is worked out only for the other elements."""

    def __init__(self, piece: Piece, output: Array) -> None:
        self.piece, carrier = piece, piece.exact.dtype
        stored = np.ascontiguousarray(piece.select(output)).reshape(-1)
        nearest = round_to(piece.exact, piece.real_dtype)
        stored = stored.view(nearest.dtype)
        self.actual = widen(stored, carrier)
        self.suspects = np.flatnonzero(bits(stored) != bits(nearest))
        self.nearest = widen(nearest[self.suspects], carrier)
        both_nan = np.isnan(self.nearest) & np.isnan(self.actual[self.suspects])
        self.suspects, self.nearest = self.suspects[~both_nan], self.nearest[~both_nan]
        # The rest go by suspect.
        self.passed = np.zeros(len(self.suspects), bool)
        self.unjudged = np.zeros(len(self.suspects), bool)
        # The ends of the interval that accepted it, or else of the usual one.
        self.low, self.high = np.full((2, len(self.suspects)), np.nan, carrier)
        self.attempts: list[Attempt] = []
        self._try_behaviours()

    @property
    def wrong(self) -> Array:
        return ~(self.passed | self.unjudged)

    def _try_behaviours(self) -> None:
        for behaviour in self.piece.behaviours:
            remaining = np.flatnonzero(~self.passed)
            if not remaining.size:
                return
            positions = self.suspects[remaining]
            for accepted in self.piece.accepted(behaviour, positions):
                self._try(accepted, remaining, self.actual[positions])
                if self.passed.all():
                    return

    def _try(self, accepted: Accepted, remaining: Array, actual: Array) -> None:
        holds = accepted.holds(actual) & ~self.passed[remaining]
        passes = holds & ~np.asarray(accepted.unbounded)
        noted = passes if self.attempts else slice(None)
        self.low[remaining[noted]] = np.broadcast_to(accepted.low, actual.shape)[noted]
        self.high[remaining[noted]] = np.broadcast_to(accepted.high, actual.shape)[noted]
        self.passed[remaining[passes]] = True
        self.unjudged[remaining[holds]] = ~passes[holds]
        self.attempts.append(Attempt(remaining, accepted))

    def accepted_for(self, suspect: int) -> list[Accepted]:
        """All that was tried for one wrong element, as single numbers."""
        return [
            element_of(accepted, len(tried), int(np.searchsorted(tried, suspect))) for tried, accepted in self.attempts
        ]


def element_of(accepted: Accepted, count: int, position: int) -> Accepted:
    fields = accepted._asdict()
    del fields["cause"]
    picked = {name: np.broadcast_to(values, (count,))[position] for name, values in fields.items()}
    return Accepted(cause=accepted.cause, **picked)
