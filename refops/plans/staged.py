"""Plans in sequence, each taking the intervals of the earlier ones."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from refops.calls.arguments import Tensor
from refops.dtypes.table import Array, limits
from refops.numerics.behaviour import Behaviour, Device
from refops.numerics.interval import Interval
from refops.plans.acceptance import Piece
from refops.plans.plan import Data, Enclosed, Output, Plan, Reading, Targets


class Stage(NamedTuple):
    plan: Plan
    results: Sequence[Tensor]


class Stages:
    """Builds a StagedPlan. `add` returns tensors that later stages may take as operands."""

    def __init__(self) -> None:
        self.stages: list[Stage] = []

    def add(self, plan: Plan) -> list[Tensor]:
        prefix = f"stage {len(self.stages) + 1}, result"
        results = [Tensor(dtype, shape, name=f"{prefix} {n}") for n, (shape, dtype) in enumerate(plan.outputs, 1)]
        self.stages.append(Stage(plan, results))
        return results

    def giving(self, *outputs: Tensor) -> "StagedPlan":
        return StagedPlan(self.stages, outputs)


@dataclass(frozen=True)
class StagedPlan(Plan):
    stages: Sequence[Stage]
    results: Sequence[Tensor]  # of any stages, one for each output
    unused: Sequence[int] = ()

    @property
    def outputs(self) -> Sequence[Output]:  # type: ignore[override]
        return [(result.shape, result.dtype) for result in self.results]

    @property
    def dtype(self) -> str:  # type: ignore[override]
        return max((stage.plan.dtype for stage in self.stages), key=lambda dtype: limits(dtype).eps)

    def check_data(self, data: Data) -> None:
        for stage in self.stages:
            stage.plan.check_data(data)

    def reading(self, name: str) -> Reading | None:
        readings = [stage.plan.reading(name) for stage in self.stages]
        return next((reading for reading in readings if reading), None)

    @property
    def reduced_length(self) -> int:
        return max(stage.plan.reduced_length for stage in self.stages)

    def exact(self, data: Data) -> list[Array]:
        return self._run(data, lambda stage, known: stage.plan.exact(known))

    def enclose(self, data: Enclosed, behaviour: Behaviour) -> list[Interval]:
        return self._run(data, lambda stage, known: stage.plan.enclose(known, behaviour))

    def _run(self, data: Mapping[str, Any], run_stage: Callable[[Stage, Any], Sequence[Any]]) -> list[Any]:
        known = dict(data)
        for stage in self.stages:
            known.update(zip((result.name for result in stage.results), run_stage(stage, known), strict=True))
        return [known[result.name] for result in self.results]


@dataclass(frozen=True)
class PreparedPlan(StagedPlan):
    """An exact first stage that rearranges the inputs, and then one plan for each output, which takes no intervals."""

    @classmethod
    def of(cls, stages: Stages, unused: Sequence[int] = ()) -> "PreparedPlan":
        return cls(stages.stages, [result for _, (result,) in stages.stages[1:]], unused)

    def _prepared(self, data: Data) -> Data:
        plan, results = self.stages[0]
        return {**data, **dict(zip((result.name for result in results), plan.exact(data), strict=True))}

    def _wanted(self, targets: Targets) -> list[tuple[Plan, Tensor]]:
        return [(stage.plan, target) for stage, target in zip(self.stages[1:], targets, strict=True) if target]

    def reference(self, data: Data, targets: Targets) -> dict[str, Array]:
        known = self._prepared(data)
        return {target.name: plan.reference(known, [target])[target.name] for plan, target in self._wanted(targets)}

    def each_piece(self, data: Data, targets: Targets, device: Device, visit: Callable[[Piece], None]) -> None:
        known = self._prepared(data)
        for plan, target in self._wanted(targets):
            plan.each_piece(known, [target], device, visit)

    def truncation(self, data: Data, position: int, output: Array, device: Device) -> float | None:
        return self.stages[1 + position].plan.truncation(self._prepared(data), 0, output, device)
