"""Cutting a tensor along an axis."""

import itertools
from collections.abc import Iterator
from typing import Any

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array
from refops.operators import Sample, implements
from refops.operators.samples import leading_axes
from refops.ops.layout.movement import Movement, along, one_axis, with_extent
from refops.plans.exact import ExactPlan

MANY = 70  # more parts than one of the vendor's kernels writes


def split_plan(call: Call, x: Tensor, axis: int, sizes: Shape) -> ExactPlan:
    call.mark_unspecified("conversion", any(part.dtype != x.dtype for part in call.args.get("out") or ()))
    ends = list(itertools.accumulate(sizes, initial=0))

    def split(values: Array) -> list[Array]:
        return [values[along(axis, slice(start, stop))] for start, stop in itertools.pairwise(ends)]

    return ExactPlan(split, [x], [[(with_extent(x.shape, axis, size), x.dtype) for size in sizes]])


@implements("aclnnSlice")
class Slice(Movement):
    """Every step-th slice along an axis, from start up to end."""

    chinese = "沿一个轴，从 start 到 end 按步长 step 取切片。"
    rules = ("step is positive.", "start and end may count from the end, and are clamped to the axis.")

    def plan(self, call: Call, x: Tensor, dim: int, start: int, end: int, step: int) -> ExactPlan:
        axis, part = one_axis(call, x, dim), slice(start, end, step)
        call.require(step > 0, "step", f"must be positive, but is {step}")
        shape = with_extent(x.shape, axis, len(range(x.shape[axis])[part]))
        return self.moved(call, x, shape, lambda values: values[along(axis, part)])

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        outer = leading_axes(rank, rows)
        yield Sample("last", self=(*outer, n), dim=-1, start=n // 3, end=n, step=1)
        yield Sample("first", self=(n, *outer), dim=0, start=1, end=-1, step=2)
        yield Sample("stepped", self=(*outer, n), dim=-1, start=-n + 1, end=2**63 - 1, step=3)
        yield Sample("clamped", self=(*outer, n), dim=-1, start=-n - 5, end=n + 5, step=1)
        if rank == 2:
            yield Sample("long-step", self=(rows, n), dim=1, start=0, end=n, step=2**32 + 1)
            yield Sample("backwards", self=(rows, n), dim=1, start=5, end=2, step=1)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("no-step", self=(3, 4), dim=1, start=0, end=2, step=0)
        yield Sample("negative-step", self=(3, 4), dim=1, start=2, end=0, step=-1)
        yield Sample("dim-too-large", self=(3, 4), dim=2, start=0, end=2, step=1)

    def in_torch(self, torch: Any, x: Any, dim: int, start: int, end: int, step: int) -> Any:
        return torch.ops.aten.slice(x, dim, start, end, step)


@implements("aclnnSplitWithSize")
class SplitWithSize(Movement):
    """Cuts a tensor along an axis into parts of the listed sizes."""

    chinese = "沿一个轴把张量切成给定大小的若干块。"
    rules = ("The sizes are not negative, and sum to the extent of dim.",)
    open_points = {"conversion": "An output of another dtype gets the elements as Cast converts them."}

    def plan(self, call: Call, x: Tensor, sizes: Shape, dim: int) -> ExactPlan:
        axis = one_axis(call, x, dim)
        call.require(sum(sizes) == x.shape[axis], "splitSize", f"must sum to {x.shape[axis]}", "shape")
        call.require(min(sizes, default=0) >= 0, "splitSize", "must not be negative")
        return split_plan(call, x, axis, sizes)

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        if not rank:
            return
        outer, thirds = leading_axes(rank, rows), (n // 3, n - n // 3)
        yield Sample("last", self=(*outer, n), splitSize=thirds, dim=-1)
        yield Sample("first", self=(n, *outer), splitSize=(n // 2, 0, n - n // 2), dim=0)
        yield Sample("one", self=(*outer, n), splitSize=(n,), dim=-1)
        if rank == 2:
            yield Sample("many", self=(rows, n + MANY), splitSize=(*[1] * MANY, n), dim=1)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("other-total", self=(3, 4), splitSize=(2, 3), dim=1)
        yield Sample("dim-too-large", self=(3, 4), splitSize=(1, 3), dim=2)

    def in_torch(self, torch: Any, x: Any, sizes: Shape, dim: int) -> Any:
        return torch.split_with_sizes(x, sizes, dim)


@implements("aclnnSplitTensor")
class SplitTensor(Movement):
    """Cuts a tensor along an axis into parts of one size, of which the last may be smaller."""

    chinese = "沿一个轴把张量等分为给定大小的块，最后一块可以较小。"
    rules = ("splitSections is 0 if the axis is empty, and only then.", "The outputs share a dtype.")
    open_points = {"conversion": "Outputs of another dtype get the elements as Cast converts them."}

    def plan(self, call: Call, x: Tensor, size: int, dim: int) -> ExactPlan:
        axis = one_axis(call, x, dim)
        extent = x.shape[axis]
        call.require((size == 0) == (extent == 0), "splitSections", "must be 0 for an empty axis, and only then")
        outputs = call.args.get("out") or ()
        call.require(len({part.dtype for part in outputs}) <= 1, "out", "must hold tensors of one dtype", "dtype")
        sizes = tuple(min(size, extent - start) for start in range(0, extent, size)) if extent else (0,)
        return split_plan(call, x, axis, sizes)

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        outer = leading_axes(rank, rows)
        yield Sample("last", self=(*outer, n), splitSections=-(-n // 3), dim=-1)
        yield Sample("first", self=(n, *outer), splitSections=-(-n // 2), dim=0)
        yield Sample("one", self=(*outer, n), splitSections=2 * n, dim=-1)
        if rank == 2:
            yield Sample("many", self=(rows, n + MANY), splitSections=n // MANY + 1, dim=1)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("no-size", self=(3, 4), splitSections=0, dim=1)
        yield Sample("dim-too-large", self=(3, 4), splitSections=2, dim=2)

    def in_torch(self, torch: Any, x: Any, size: int, dim: int) -> Any:
        return torch.split(x, size, dim)
