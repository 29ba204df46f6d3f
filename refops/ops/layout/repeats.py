"""Repeating elements."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.operators import Sample, implements
from refops.operators.aten import as_given
from refops.operators.samples import leading_axes
from refops.ops.layout.movement import Movement, one_axis, with_extent
from refops.plans.exact import ExactPlan

MAX_RANK = 8
MOST_REPEATED_AXES = 4  # of which the first axis always counts as one


@implements("aclnnExpand")
class Expand(Movement):
    """Broadcasts a tensor to a given shape."""

    chinese = "把张量广播到给定的形状。"
    rules = ("size has at least the input's rank, and ends in its extents wherever those are not 1.",)
    open_points = {"kept-extent": "A size of -1 keeps the input's extent."}

    def plan(self, call: Call, x: Tensor, size: Shape) -> ExactPlan:
        added = len(size) - x.rank
        call.require(added >= 0, "size", f"must have at least {x.rank} numbers", "shape")
        call.mark_unspecified("kept-extent", -1 in size[added:])
        own = tuple(have if want == -1 else want for have, want in zip(x.shape, size[added:], strict=True))
        shape = size[:added] + own
        fits = all(have in (1, want) for have, want in zip(x.shape, own, strict=True)) and min(shape, default=0) >= 0
        call.require(fits, x, f"does not broadcast to {list(size)}", "shape")
        return self.moved(call, x, shape, lambda values: np.broadcast_to(values, shape))

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        shape = (*leading_axes(rank, rows), n) if rank else ()
        if rank:
            yield Sample("rows", self=(*[1] * (rank - 1), n), size=shape)
            yield Sample("columns", self=(*shape[:-1], 1), size=shape)
            yield Sample("new-axes", self=(n,), size=shape)
        yield Sample("scalar", self=(), size=shape)
        if rank == 2:
            yield Sample("middle", self=(rows, 1, n), size=(rows, 4, n))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("other-extent", self=(3, 4), size=(3, 8))
        yield Sample("too-few", self=(1, 4), size=(4,))
        yield Sample("kept-extent", self=(3, 1), size=(-1, 4))

    def in_torch(self, torch: Any, x: Any, size: Shape) -> Any:
        return x.expand(size)


@implements("aclnnRepeat")
class Repeat(Movement):
    """Tiles a tensor a given number of times along each axis."""

    chinese = "沿每个轴把整个张量平铺给定的次数。"
    rules = (
        "repeats has from the input's rank to 8 numbers, none negative. Further ones add axes in front.",
        "At most three axes beside the first are repeated.",
    )
    aten = as_given("repeat")

    def plan(self, call: Call, x: Tensor, repeats: Shape) -> ExactPlan:
        call.require(
            x.rank <= len(repeats) <= MAX_RANK, "repeats", f"must have {x.rank} to {MAX_RANK} numbers", "shape"
        )
        call.require(min(repeats, default=0) >= 0, "repeats", "must not be negative")
        repeated = 1 + sum(count != 1 for count in repeats[1:])
        call.require(
            repeated <= MOST_REPEATED_AXES, "repeats", "repeats more than three axes beside the first", "limit"
        )
        padded = (1,) * (len(repeats) - x.rank) + x.shape
        shape = tuple(extent * count for extent, count in zip(padded, repeats, strict=True))
        return self.moved(call, x, shape, lambda values: np.tile(values, repeats))

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        shape, ones = (*leading_axes(rank, rows), n) if rank else (), (1,) * max(0, rank - 1)
        yield Sample("last", self=shape, repeats=(*ones, 2))
        yield Sample("first", self=shape, repeats=(3, *ones))
        if rank == 2:
            yield Sample("new-axis", self=shape, repeats=(2, 2, 1))
            yield Sample("of-one", self=(rows, 1), repeats=(1, n))
            yield Sample("never", self=shape, repeats=(1, 0))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("too-few", self=(3, 4), repeats=(2,))
        yield Sample("negative", self=(3, 4), repeats=(1, -1))

    def in_torch(self, torch: Any, x: Any, repeats: Shape) -> Any:
        return x.repeat(repeats)


@implements("aclnnRepeatInterleaveIntWithDim")
class RepeatInterleaveIntWithDim(Movement):
    """Repeats each slice along an axis, so that its copies are neighbours."""

    chinese = "沿一个轴把每个切片连续重复给定的次数。"
    rules = ("repeats is not negative, and outputSize is repeats times the extent of dim.",)

    def plan(self, call: Call, x: Tensor, repeats: int, dim: int, size: int) -> ExactPlan:
        axis = one_axis(call, x, dim)
        call.require(repeats >= 0, "repeats", "must not be negative")
        call.require(size == repeats * x.shape[axis], "outputSize", f"must be {repeats * x.shape[axis]}", "limit")
        return self.moved(call, x, with_extent(x.shape, axis, size), lambda values: np.repeat(values, repeats, axis))

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        outer = leading_axes(rank, rows)
        yield Sample("last", self=(*outer, n), repeats=2, dim=-1, outputSize=2 * n)
        yield Sample("first", self=(n, *outer), repeats=3, dim=0, outputSize=3 * n)
        if rank == 2:
            yield Sample("heads", self=(2, rows, n), repeats=4, dim=1, outputSize=4 * rows)
            yield Sample("of-one", self=(rows, 1), repeats=n, dim=1, outputSize=n)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("negative", self=(3, 4), repeats=-1, dim=0, outputSize=3)
        yield Sample("dim-too-large", self=(3, 4), repeats=2, dim=2, outputSize=8)

    def in_torch(self, torch: Any, x: Any, repeats: int, dim: int, size: int) -> Any:
        return torch.repeat_interleave(x, repeats, dim, output_size=size)
