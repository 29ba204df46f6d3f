"""How a grouped matmul cuts its tensors into single products."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array
from refops.plans.plan import MeaninglessDataError

UNGROUPED, BY_ROWS, BY_DEPTH = -1, 0, 2  # groupType
ENDS, SIZES, INDEXED_SIZES = range(3)  # groupListType
MAX_MEMBERS, MAX_GROUPS = 128, 1024


class Product(NamedTuple):
    """One group's operands, which are NumPy's or PyTorch's, and its place in the output."""

    x: Any
    weight: Any
    expert: int  # whose bias and scale it has
    member: int
    first_row: int  # counted through all matrices of that member


@dataclass(frozen=True)
class Grouping:
    group_type: int
    list_type: int

    def groups(self, listed: Array) -> list[tuple[int, int]]:
        """Each one's expert and size, in the order in which they lie."""
        if self.list_type == INDEXED_SIZES:
            return [(expert, size) for expert, size in listed.tolist()]
        return list(enumerate((np.diff(listed, prepend=0) if self.list_type == ENDS else listed).tolist()))

    def group_list(self, sizes: Array) -> Array:
        if self.list_type == INDEXED_SIZES:
            empty_last = np.argsort(sizes == 0, kind="stable")
            return np.stack([empty_last, sizes[empty_last]], -1)
        return sizes.cumsum() if self.list_type == ENDS else sizes

    def check(self, name: str, listed: Array, xs: Sequence[Tensor]) -> None:
        experts, sizes = zip(*self.groups(listed), strict=True)
        room = xs[0].shape[1 if self.group_type == BY_DEPTH else 0]
        if min(sizes) < 0 or not 0 <= min(experts) <= max(experts) < len(listed):
            raise MeaninglessDataError(f"{name} gives a group a negative size, or names one that there is not")
        if len(xs) > 1 and self.groups(listed) != [(member, x.shape[0]) for member, x in enumerate(xs)]:
            raise MeaninglessDataError(f"{name} must give each group the rows of its member of x")
        if len(xs) == 1 and sum(sizes) > room:
            raise MeaninglessDataError(f"{name} has groups of {sum(sizes)} in all, where x has {room}")

    def products(self, xs: Sequence[Any], weights: Sequence[Any], listed: Array | None) -> Iterator[Product]:
        if self.group_type == UNGROUPED:
            for member, (x, weight) in enumerate(zip(xs, weights, strict=True)):
                yield Product(x, weight, member, member, 0)
            return
        if listed is None or len(xs) > 1:
            groups = list(enumerate(len(tensor) for tensor in (weights if self.group_type == BY_DEPTH else xs)))
        else:
            groups = self.groups(listed)
        start = 0
        for expert, size in groups:
            span = slice(start, start + size)
            if self.group_type == BY_ROWS:
                x = xs[expert] if len(xs) > 1 else xs[0][span]
                yield Product(x, weights[expert] if len(weights) > 1 else weights[0][expert], expert, 0, start)
            elif listed is None:
                yield Product(xs[0][:, span], weights[expert], expert, expert, 0)
            else:
                yield Product(xs[0][:, span], weights[0][span], expert, 0, expert * len(xs[0]))
            start += size

    def output_shapes(
        self, call: Call, xs: Sequence[Tensor], weights: Sequence[Tensor], listed: Tensor | None
    ) -> list[Shape]:
        """Refuses tensors that do not fit."""
        stacked = self.group_type == BY_ROWS and len(weights) == 1
        for x in xs:
            call.require(x.rank == 2 or (self.group_type == UNGROUPED and 2 < x.rank <= 6), x, "needs 2 axes", "shape")
        for weight in weights:
            call.require(weight.rank == 2 + stacked, weight, f"needs {2 + stacked} axes", "shape")
        if listed:
            self._check_list(call, listed, weights[0].shape[0] if stacked else len(weights))
        if self.group_type == BY_DEPTH:
            return self._shapes_by_depth(call, xs, weights, listed)
        one_each = len(xs) == len(weights) or (self.group_type == BY_ROWS and len(xs) == 1)
        call.require(one_each, "x", "must have as many members as weight", "shape")
        for member, weight in enumerate(weights):
            depth = xs[member % len(xs)].shape[-1]
            call.require(weight.shape[-2] == depth, weight, f"must have {depth} rows, as x has columns", "shape")
        if self.group_type == UNGROUPED:
            call.require(not listed, "groupListOptional", "must be null without groups", "limit")
            return [(*x.shape[:-1], weight.shape[1]) for x, weight in zip(xs, weights, strict=True)]
        call.require(listed or len(xs) > 1, "groupListOptional", "is needed to cut x into groups")
        call.require(len({weight.shape[-1] for weight in weights}) == 1, "weight", "must be alike in width", "shape")
        return [(sum(x.shape[0] for x in xs), weights[0].shape[-1])]

    def _check_list(self, call: Call, listed: Tensor, experts: int) -> None:
        call.require(listed.rank and listed.size, listed, "must hold a group", "shape")
        call.require(not listed.overlaps, listed, "must not repeat its elements", "limit")
        count = listed.shape[0] if self.group_type == BY_DEPTH else experts
        call.require_shape(listed, (count, 2) if self.list_type == INDEXED_SIZES else (count,))
        call.mark_unspecified("many-groups", count > MAX_GROUPS)

    def _shapes_by_depth(
        self, call: Call, xs: Sequence[Tensor], weights: Sequence[Tensor], listed: Tensor | None
    ) -> list[Shape]:
        call.require(len(xs) == 1, "x", "must have one member for groups along k", "shape")
        rows, depth = xs[0].shape
        if listed:
            call.require(len(weights) == 1, listed, "must be null for several weights", "limit")
            call.require(weights[0].shape[0] == depth, weights[0], f"must have {depth} rows", "shape")
            return [(listed.shape[0], rows, weights[0].shape[1])]
        call.require(len(weights) > 1, "groupListOptional", "is needed to cut x into groups")
        total = sum(weight.shape[0] for weight in weights)
        call.require(total <= depth, "weight", f"has {total} rows in all, where x has {depth} columns", "shape")
        return [(rows, weight.shape[1]) for weight in weights]
