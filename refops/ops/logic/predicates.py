"""Plans for operators that answer yes or no."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import reduce

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.dtypes.rounding import widen
from refops.dtypes.table import Array, is_whole, name_of
from refops.numerics.behaviour import FLUSH, Device
from refops.ops.layout.conversion import without_subnormals
from refops.plans.acceptance import Piece
from refops.plans.exact import ExactPlan
from refops.plans.plan import Data, Targets

Predicate = Callable[..., Array]


class PredicatePlan(ExactPlan):
    """A device that saturates has no infinities or NaN, so an answer about one is not judged there."""

    def each_piece(self, data: Data, targets: Targets, device: Device, visit: Callable[[Piece], None]) -> None:
        plan = replace(self, disclaimed=self._not_finite) if device.saturates else self
        ExactPlan.each_piece(plan, data, targets, device, visit)

    def _not_finite(self, *operands: Array) -> Array:
        mask = reduce(np.logical_or, [~np.isfinite(widen(values)) for values in operands])
        answers_once = self.outputs[0][0] == (1,)
        return np.asarray(mask.any()) if answers_once else mask


def flushed(values: Array) -> Array:
    return values if is_whole(name_of(values.dtype)) else without_subnormals(values)


def predicate_plan(
    predicate: Predicate, operands: Sequence[Tensor], shape: Shape, other_ways: Mapping[str, Predicate] | None = None
) -> PredicatePlan:
    """Unless `other_ways` says how a flush acts, it acts on the operands."""
    candidates = {FLUSH.name: lambda *arrays: predicate(*map(flushed, arrays)), **(other_ways or {})}
    return PredicatePlan(predicate, operands, [(shape, "bool")], candidates)
