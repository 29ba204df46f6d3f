"""A plan for each group of rows, where the data says which rows those are."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from refops.calls.arguments import Tensor
from refops.dtypes.table import Array, numpy_dtype
from refops.numerics.behaviour import DISCLAIMED, Behaviour, Behaviours, Device
from refops.plans.acceptance import Accepted, Piece
from refops.plans.plan import Data, Plan, Reading, Targets, flat_part, flat_parts, flat_piece


class Group(NamedTuple):
    plan: Plan  # with one output
    data: Data
    member: int  # of the output list
    start: int  # the flat index there of its first result

    @property
    def part(self) -> slice:
        return slice(self.start, self.start + math.prod(self.plan.outputs[0][0]))

    def target(self, whole: Tensor) -> Tensor:
        return whole.reshaped(self.plan.outputs[0][0])


def _anything(_: Behaviour, places: Array) -> Iterator[Accepted]:
    ends = np.full(places.shape, np.inf)
    yield Accepted(-ends, ends, DISCLAIMED.name, nan=True, unbounded=True)


def _visit_in_whole(visit: Callable[[Piece], None], whole: Tensor, part: slice, piece: Piece) -> None:
    def select(output: Array) -> Array:
        return piece.select(flat_part(part, output).reshape(piece.output.shape))

    visit(replace(piece, output=whole, select=select, locate=lambda places: piece.locate(places) + part.start))


@dataclass(frozen=True)
class GroupedPlan(Plan):
    """The groups fill the members of the first output from their start. A device need not write what is left."""

    groups: Callable[[Data], Iterator[Group]]
    outputs: Sequence[Any]  # for each, a list of shapes with dtypes
    dtype: str
    readings: Mapping[str, Reading]
    check: Callable[[Data], object]  # raises if the groups do not fit their tensors
    operands: Sequence[Tensor] = ()

    def reading(self, name: str) -> Reading | None:
        return self.readings.get(name)

    def check_data(self, data: Data) -> None:
        self.check(data)

    def _members(self, targets: Targets) -> dict[int, Tensor]:
        return {member: target for member, target in enumerate(targets[: len(self.outputs[0])]) if target}

    def reference(self, data: Data, targets: Targets) -> dict[str, Array]:
        members = self._members(targets)
        outputs = {target.name: np.zeros(target.shape, numpy_dtype(target.dtype)) for target in members.values()}
        for group in self.groups(data):
            target = members[group.member]
            results = group.plan.reference(group.data, [group.target(target)])
            outputs[target.name].reshape(-1)[group.part] = results[target.name].reshape(-1)
        return outputs

    def each_piece(self, data: Data, targets: Targets, device: Device, visit: Callable[[Piece], None]) -> None:
        members = self._members(targets)
        filled = dict.fromkeys(members, 0)
        for group in self.groups(data):
            if target := members.get(group.member):
                in_whole = partial(_visit_in_whole, visit, target, group.part)
                group.plan.each_piece(group.data, [group.target(target)], device, in_whole)
                filled[group.member] = group.part.stop
        for member, target in members.items():
            for part in flat_parts(target.size - filled[member]):
                left = slice(part.start + filled[member], min(part.stop + filled[member], target.size))
                visit(flat_piece(target, left, np.zeros(left.stop - left.start), Behaviours(device), _anything))
