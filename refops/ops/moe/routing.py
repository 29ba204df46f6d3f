"""Choosing each token's experts. Scores that are within their bounds of each other may be ranked either way."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.dtypes.rounding import round_to, widen
from refops.dtypes.table import Array, limits
from refops.numerics.behaviour import Behaviour, Device
from refops.numerics.formula import Number
from refops.numerics.interval import Interval
from refops.plans.acceptance import Piece, Rule
from refops.plans.plan import Data, Output, Plan, Reading, Targets
from refops.plans.rows import RowPlan

WEIGHTS, EXPERTS, SCORES = range(3)
_FLOAT32 = limits("float32")


def _rounded_out(low: Array, high: Array) -> Interval:
    """The result of one addition in float32."""
    return Interval(low, high).scaled_out(_FLOAT32.eps / 2)


@dataclass(frozen=True)
class RoutingPlan(Plan):
    x: Tensor
    bias: Tensor | None
    k: int
    groups: int
    chosen_groups: int
    leaders: int  # how many of a group's best scores add up to its own
    score: Callable[[Number], Number]  # from a row of x
    weigh: Callable[[Number], Number]  # from the scores of the chosen experts
    unused: Sequence[int] = ()
    dtype: str = "float32"
    device: Device = field(default_factory=Device)

    @property
    def operands(self) -> Sequence[Tensor | None]:  # type: ignore[override]
        return self.x, self.bias

    @property
    def outputs(self) -> Sequence[Output]:  # type: ignore[override]
        chosen = (self.x.shape[0], self.k)
        return (chosen, self.x.dtype), (chosen, "int32"), (self.x.shape, "float32")

    @property
    def rules(self) -> Sequence[Rule]:  # type: ignore[override]
        return (
            Rule(EXPERTS, "a token's experts exist and differ", self._are_distinct),
            Rule(EXPERTS, "the experts come in descending order of score plus bias", self._are_ordered),
            Rule(EXPERTS, "the experts are the best of the best groups", self._are_the_best),
            Rule(WEIGHTS, "each weight is within the bound for the experts that were chosen", self._are_their_weights),
        )

    def reading(self, name: str) -> Reading | None:
        return self._scores.reading(name)

    @property
    def reduced_length(self) -> int:
        return self.x.shape[1]

    def given_device(self, device: Device) -> Plan:
        return replace(self, device=device)

    def promises_nothing(self, data: Data, device: Device) -> bool:
        """A score that is NaN has no rank, and a device that saturates has no infinities."""
        given = [widen(values) for values in self.arrays(data) if values is not None]
        if device.saturates and not all(np.isfinite(values).all() for values in given):
            return True
        return bool(np.isnan(sum(given[1:], self._scores.exact(data)[0])).any())

    @cached_property
    def _scores(self) -> RowPlan:
        return RowPlan(self.score, [self.x], (1,), self.dtype, [self.outputs[SCORES]])

    @cached_property
    def _weights(self) -> RowPlan:
        shape, _ = self.outputs[WEIGHTS]
        return RowPlan(self.weigh, [Tensor(self.dtype, shape, name="chosen")], (1,), self.dtype, [(shape, self.dtype)])

    def _by_group(self, ranks: Array) -> Array:
        return ranks.reshape(len(ranks), self.groups, self.reduced_length // self.groups)

    def _group_ranks(self, ranks: Array) -> Array:
        return np.sort(self._by_group(ranks))[..., -self.leaders :].sum(-1)

    def exact(self, data: Data) -> list[Array]:
        (scores,) = self._scores.exact(data)
        ranks = scores if self.bias is None else scores + widen(data[self.bias.name])
        places = np.argsort(np.argsort(-self._group_ranks(ranks), kind="stable"))
        left_out = np.repeat(places >= self.chosen_groups, self.reduced_length // self.groups, 1)
        experts = np.lexsort((-ranks, left_out))[:, : self.k]
        (weights,) = self._weights.exact({"chosen": np.take_along_axis(scores, experts, 1)})
        return [weights, experts.astype(np.float64), scores]

    def each_piece(self, data: Data, targets: Targets, device: Device, visit: Callable[[Piece], None]) -> None:
        if targets[SCORES]:
            self._scores.each_piece(data, [targets[SCORES]], device, visit)

    # The rules

    def _enclosed(self, plan: RowPlan, data: Any) -> Interval:
        """Wide enough for a subnormal that is flushed."""
        return plan.enclose(data, Behaviour(self.device))[0].shifted_out(_FLOAT32.tiny)

    def _ranks(self, x: Array, bias: Array | None) -> Interval:
        scores = self._enclosed(self._scores, {self.x.name: x})
        return scores if bias is None else _rounded_out(scores.low + widen(bias), scores.high + widen(bias))

    def _are_distinct(self, _: Sequence[Array], outputs: Sequence[Array]) -> Array:
        experts = outputs[EXPERTS]
        repeats = (np.diff(np.sort(experts)) == 0).any(1, keepdims=True)
        return (experts >= 0) & (experts < self.reduced_length) & ~repeats

    def _are_ordered(self, inputs: Sequence[Array], outputs: Sequence[Array]) -> Array:
        chosen = self._of_the_chosen(self._ranks(*inputs), outputs)
        return chosen.low <= np.minimum.accumulate(chosen.high, 1)

    def _are_the_best(self, inputs: Sequence[Array], outputs: Sequence[Array]) -> Array:
        ranks = self._ranks(*inputs)
        is_chosen = np.zeros(self.x.shape, bool)
        np.put_along_axis(is_chosen, self._experts(outputs), True, 1)
        weakest = self._of_the_chosen(ranks, outputs).high.min(1, keepdims=True)
        used = self._by_group(is_chosen).any(-1)
        passed_over = self._by_group(~is_chosen & (ranks.low > weakest)).any(-1)  # so it cannot have been a candidate
        groups = _rounded_out(self._group_ranks(ranks.low), self._group_ranks(ranks.high))
        # The groups that were chosen are not an output. Some score must divide them from the rest.
        explained = np.zeros(len(weakest), bool)
        for divide in groups.high.T[..., np.newaxis]:
            must, may = used | (groups.low > divide), (groups.high >= divide) & ~passed_over
            explained |= (must <= may).all(1) & (must.sum(1) <= self.chosen_groups) & (self.chosen_groups <= may.sum(1))
        return explained[:, np.newaxis]

    def _are_their_weights(self, inputs: Sequence[Array], outputs: Sequence[Array]) -> Array:
        chosen = self._of_the_chosen(self._enclosed(self._scores, {self.x.name: inputs[0]}), outputs)
        weights = self._enclosed(self._weights, {"chosen": chosen.mapped(lambda end: end.clip(0))})
        low, high = (widen(round_to(end, self.x.dtype)) for end in (weights.low, weights.high))
        actual = widen(outputs[WEIGHTS])
        return ((low <= actual) & (actual <= high)) | (np.isnan(actual) & (weights.nan | np.isnan(low)))

    def _experts(self, outputs: Sequence[Array]) -> Array:
        """The first rule reports those that do not exist."""
        return outputs[EXPERTS].clip(0, self.reduced_length - 1)

    def _of_the_chosen(self, values: Interval, outputs: Sequence[Array]) -> Interval:
        return values.rearranged(lambda whole: np.take_along_axis(whole, self._experts(outputs), 1))
