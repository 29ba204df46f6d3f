"""Exact plans whose outputs have a number of rows that depends on the data."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from refops.dtypes.table import Array
from refops.plans.exact import ExactPlan
from refops.plans.plan import Data, Plan, Targets


@dataclass(frozen=True)
class ResizingPlan(ExactPlan):
    """The function, and each candidate, returns a list of outputs at their real shapes.

    A candidate is another right answer as a whole, and counts where a device reports its number of rows.
    A plan with rules judges all its resized outputs by them, and so the reported number too.
    """

    resized: Sequence[int] = (0,)
    unused: Sequence[int] = ()

    def with_real_shapes(self, data: Data, targets: Targets, rows: int | None = None) -> tuple[Plan, Targets]:
        first = self.resized[0]
        largest_shape, _ = self.outputs[first]
        if self.rules and rows is not None and 0 < rows <= largest_shape[0]:
            return self, self._resized(targets, rows)
        results = self._answer(data, rows)
        return replace(self, function=lambda *_: results, candidates={}), self._resized(targets, len(results[first]))

    def _resized(self, targets: Targets, rows: int) -> Targets:
        return [
            target.reshaped((rows, *target.shape[1:])) if target and position in self.resized else target
            for position, target in enumerate(targets)
        ]

    def _answer(self, data: Data, rows: int | None) -> Sequence[Array]:
        first, arrays = self.resized[0], self.arrays(data)
        usual = self.function(*arrays)
        if rows not in (None, len(usual[first])):
            for candidate in self.candidates.values():
                other = candidate(*arrays)
                if len(other[first]) == rows:
                    return other
        return usual
