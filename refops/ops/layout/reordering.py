"""The same elements in another order."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array
from refops.operators import Sample, implements
from refops.operators.aten import as_given
from refops.operators.samples import leading_axes
from refops.ops.layout.movement import Movement
from refops.plans.exact import ExactPlan


@implements("aclnnPermute")
class Permute(Movement):
    """Puts the axes in another order."""

    chinese = "按给定顺序重排各个轴。"
    rules = ("dims names each axis once, and may count from the end.",)

    def plan(self, call: Call, x: Tensor, dims: Shape) -> ExactPlan:
        call.require(len(dims) == x.rank, "dims", f"must name all {x.rank} axes", "shape")
        call.axes(dims, x.rank, "dims")
        return self.moved(call, x, tuple(x.shape[dim] for dim in dims), lambda values: values.transpose(dims))

    def samples(self, rows: int = 5, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        shape = (*leading_axes(rank, rows), n) if rank else ()
        yield Sample("reversed", self=shape, dims=tuple(range(rank))[::-1])
        yield Sample("rotated", self=shape, dims=tuple(range(-1, rank - 1)))
        if rank == 2:
            yield Sample("heads", self=(2, rows, 3, n), dims=(0, 2, 1, 3))
            yield Sample("channels-last", self=(2, rows, n), dims=(0, -1, 1))
            yield Sample("unchanged", self=shape, dims=(0, 1))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("axis-twice", self=(3, 3), dims=(0, 0))
        yield Sample("axis-too-large", self=(3, 4), dims=(0, 2))
        yield Sample("too-few", self=(3, 4), dims=(0,))

    def in_torch(self, torch: Any, x: Any, dims: Shape) -> Any:
        return x.permute(dims)


@implements("aclnnFlip")
class Flip(Movement):
    """Reverses the order of the elements along some axes."""

    chinese = "沿若干个轴反转元素的顺序。"
    rules = ("Each axis is in range and named once.",)
    open_points = {"no-axes": "An empty list of axes leaves the tensor as it is."}
    aten = as_given("flip")

    def plan(self, call: Call, x: Tensor, dims: Shape) -> ExactPlan:
        call.mark_unspecified("no-axes", not dims)
        axes = call.axes(dims, x.rank, "dims") if dims else ()
        return self.moved(call, x, x.shape, lambda values: np.flip(values, axes))

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        outer = leading_axes(rank, rows)
        yield Sample("last", self=(*outer, n), dims=(-1,))
        yield Sample("first", self=(n, *outer), dims=(0,))
        yield Sample("all", self=(*outer, n), dims=tuple(range(rank)))
        if rank == 2:
            yield Sample("apart", self=(rows, 2, n), dims=(2, 0))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("axis-twice", self=(3, 4), dims=(1, 1))
        yield Sample("axis-too-large", self=(3, 4), dims=(2,))
        yield Sample("no-axes", self=(3, 4), dims=())

    def in_torch(self, torch: Any, x: Any, dims: Shape) -> Any:
        return torch.flip(x, dims)


@implements("aclnnRoll")
class Roll(Movement):
    """Shifts the elements along some axes; those that leave at one end come in at the other."""

    chinese = "沿若干个轴循环移动元素。"
    rules = (
        "shifts has one number for each of dims. An axis may be named again.",
        "With no dims, the one shift applies to the flattened tensor. A 0-d tensor takes only that form.",
    )
    aten = as_given("roll")

    def plan(self, call: Call, x: Tensor, shifts: Shape, dims: Shape) -> ExactPlan:
        call.require(len(shifts) == max(1, len(dims)), "shifts", "must have one number for each axis, or one for none")
        for dim in dims:
            call.require(-x.rank <= dim < x.rank, "dims", f"holds {dim}, which is no axis of {x.name}")

        def roll(values: Array) -> Array:
            return np.roll(values, shifts, dims) if dims else np.roll(values, shifts[0])

        return self.moved(call, x, x.shape, roll)

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        shape = (*leading_axes(rank, rows), n) if rank else ()
        if rank:
            yield Sample("last", x=shape, shifts=(5,), dims=(-1,))
            yield Sample("first", x=shape[::-1], shifts=(-3,), dims=(0,))
            yield Sample("past-the-end", x=shape, shifts=(2**32 + 1, -2 * n - 1), dims=(0, -1))
        yield Sample("flat", x=shape, shifts=(n // 2 + 1,), dims=())

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("too-few-shifts", x=(3, 4), shifts=(1,), dims=(0, 1))
        yield Sample("two-flat-shifts", x=(3, 4), shifts=(1, 1), dims=())
        yield Sample("axis-too-large", x=(3, 4), shifts=(1,), dims=(2,))

    def in_torch(self, torch: Any, x: Any, shifts: Shape, dims: Shape) -> Any:
        return torch.roll(x, shifts, dims)
