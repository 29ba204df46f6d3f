"""Reading slices or elements by index."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.calls.review import MAX_RANK
from refops.dtypes.table import Array
from refops.operators import Operator, Sample, implements
from refops.operators.aten import as_given
from refops.ops.indexing.indices import (
    PAST_16_BITS,
    along_axis,
    axis_of,
    draw_indices,
    outer_axes,
    require_something_to_index,
    require_within,
    shape_of,
    with_extents,
)
from refops.plans.exact import ExactPlan
from refops.plans.plan import ValueRange


def _take(call: Call, x: Tensor, axis: int, index: Tensor, shape: Shape) -> ExactPlan:
    extent = shape_of(x)[axis]
    require_something_to_index(call, index, extent)
    call.require(len(shape) <= MAX_RANK, index, f"gives the output more than {MAX_RANK} axes", "rank")

    def take(values: Array, places: Array) -> Array:
        return np.take(np.atleast_1d(values), places.reshape(-1), axis)

    return ExactPlan(take, [x, index], [(shape, x.dtype)], value_ranges=[ValueRange(index, 0, extent - 1)])


@implements("aclnnIndexSelect")
class IndexSelect(Operator):
    """The slices of a tensor at the listed places along an axis."""

    chinese = "按下标列表，沿一个轴取出张量的切片。"
    rules: Sequence[str] = (
        "index has at most one axis; a 0-d one counts as a list of one.",
        "Each index lies in [0, extent of dim).",
        "A 0-d input takes one index.",
    )
    open_points = {"empty-axis": "An index into an empty axis is refused."}
    model_sizes = [{"n": 151936, "rows": 8, "picks": 512}]
    aten = as_given("index_select")

    def plan(self, call: Call, x: Tensor, dim: int, index: Tensor) -> ExactPlan:
        call.require(index.rank <= 1, index, "must have at most one axis", "shape")
        call.require(x.rank or index.size == 1, index, "must hold one index for a 0-d input", "shape")
        axis = axis_of(call, x, dim)
        return _take(call, x, axis, index, with_extents(x.shape, axis, index.size) if x.rank else ())

    def samples(self, rows: int = 3, n: int = 37, picks: int = 11, rank: int = 2) -> Iterator[Sample]:
        if rank == 0:
            yield Sample("scalar", self=(), dim=0, index=(1,))
            return
        outer, picks = outer_axes(rank, rows), picks if n else 0
        yield Sample("last", self=(*outer, n), dim=-1, index=(picks,))
        yield Sample("first", self=(n, *outer), dim=0, index=Tensor("int32", (picks,)))
        if n:
            yield Sample("one-index", self=(n, *outer), dim=0, index=())
        if rank == 2 and rows:
            yield Sample("long-slices", self=(rows, n), dim=0, index=(min(picks, 5),))
            yield Sample("middle", self=(rows, n, 5), dim=1, index=(picks,))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("dim-too-large", self=(3, 4), dim=2, index=(2,))
        yield Sample("dim-too-small", self=(3, 4), dim=-3, index=(2,))
        yield Sample("index-matrix", self=(3, 4), dim=0, index=(2, 2))

    def make_inputs(self, rng: np.random.Generator, x: Tensor, dim: int, index: Tensor) -> dict[str, Array]:
        return {index.name: draw_indices(rng, index.shape, shape_of(x)[dim])}

    def in_torch(self, torch: Any, x: Any, dim: int, index: Any) -> Any:
        return torch.index_select(x, dim, index.reshape(-1))


@implements("aclnnGatherV2")
class GatherV2(IndexSelect):
    """The slices of a tensor along an axis, arranged as the index is."""

    chinese = "沿一个轴按下标取出切片，并按下标张量的形状排列。"
    rules = ("The index's axes take the place of dim in the output.", "Each index lies in [0, extent of dim).")

    def plan(self, call: Call, x: Tensor, dim: int, index: Tensor) -> ExactPlan:
        axis = axis_of(call, x, dim)
        return _take(call, x, axis, index, with_extents(x.shape, axis, *shape_of(index)))

    def samples(self, rows: int = 3, n: int = 37, picks: int = 11, rank: int = 2) -> Iterator[Sample]:
        outer, picks = outer_axes(rank, rows), picks if n else 0
        yield Sample("last", self=(*outer, n), dim=-1, index=(picks,))
        yield Sample("first", self=(n, *outer), dim=0, index=Tensor("int32", (picks,)))
        if rank == 2 and rows:
            yield Sample("long-slices", self=(rows, n), dim=0, index=(min(picks, 2), 2))
            yield Sample("middle", self=(rows, n, 5), dim=1, index=(2, 1, picks))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("dim-too-large", self=(3, 4), dim=2, index=(2,))
        yield Sample("dim-too-small", self=(3, 4), dim=-3, index=(2,))

    def in_torch(self, torch: Any, x: Any, dim: int, index: Any) -> Any:
        shape = with_extents(x.shape, dim % x.dim(), *index.shape)
        return torch.index_select(x, dim, index.reshape(-1)).reshape(shape)


@implements("aclnnEmbedding")
class Embedding(Operator):
    """The row of a matrix for each index."""

    chinese = "按下标取出嵌入矩阵的行。"
    rules = ("The output has the shape of indices, and then a row's length.", "Each index lies in [0, number of rows).")
    open_points = {"empty-axis": "An index into a matrix without rows is refused."}
    size_values = {"index_rank": range(MAX_RANK)}
    model_sizes = [{"rows": PAST_16_BITS, "n": 8, "picks": 512}, {"rows": 512, "n": 1024, "picks": 300}]
    aten = {"embedding": lambda weight, indices, *_: (weight, indices)}

    def plan(self, call: Call, weight: Tensor, indices: Tensor) -> ExactPlan:
        call.require(weight.rank == 2, weight, "must be a matrix", "rank")
        return _take(call, weight, 0, indices, (*indices.shape, weight.shape[1]))

    def samples(self, rows: int = 5, n: int = 37, picks: int = 4, index_rank: int = 1) -> Iterator[Sample]:
        shape = (*outer_axes(index_rank, 2), picks if rows else 0) if index_rank else ()
        yield Sample("long-rows", weight=(rows, n), indices=shape)
        yield Sample("many-rows", weight=(n, rows), indices=Tensor("int32", (2, 3 * picks if n else 0)))

    def make_inputs(self, rng: np.random.Generator, weight: Tensor, indices: Tensor) -> dict[str, Array]:
        return {indices.name: draw_indices(rng, indices.shape, weight.shape[0])}

    def in_torch(self, torch: Any, weight: Any, indices: Any) -> Any:
        return torch.embedding(weight, indices)


@implements("aclnnGather")
class Gather(Operator):
    """For each element of the index, the element at that place along an axis."""

    chinese = "对下标张量的每个元素，沿一个轴取出对应位置的元素。"
    rules = (
        "index has the input's rank, and is no longer on any axis but dim. A 0-d tensor counts as a vector.",
        "Each index lies in [-extent of dim, extent of dim); a negative one counts from the end.",
    )
    open_points = {"empty-index": "An empty index is held to the rules on shapes too."}
    model_sizes = [{"rows": 4, "n": 151936, "picks": 50}]
    aten = {"gather": lambda x, dim, index, _sparse: (x, dim, index)}

    def plan(self, call: Call, x: Tensor, dim: int, index: Tensor) -> ExactPlan:
        axis = axis_of(call, x, dim)
        extent = shape_of(x)[axis]
        require_within(call, index, x, axis, point=None if index.size else "empty-index")
        require_something_to_index(call, index, extent)

        def gather(values: Array, places: Array) -> Array:
            return np.atleast_1d(values)[along_axis(places, axis)]

        ranges = [ValueRange(index, -extent, extent - 1)]
        return ExactPlan(gather, [x, index], [(index.shape, x.dtype)], value_ranges=ranges)

    def samples(self, rows: int = 3, n: int = 37, picks: int = 11, rank: int = 2) -> Iterator[Sample]:
        if rank == 0:
            yield Sample("scalar", self=(), dim=0, index=())
            return
        outer, picks = outer_axes(rank, rows), picks if n else 0
        yield Sample("last", self=(*outer, n), dim=-1, index=(*outer, picks))
        yield Sample("first", self=(n, *outer), dim=0, index=Tensor("int64", (picks, *outer)))
        if rank == 2 and rows:
            yield Sample("long-index", self=(rows, n), dim=1, index=Tensor("int64", (rows, n)))
            yield Sample("part", self=(rows + 1, n, 5), dim=1, index=(rows, picks, 3))
            yield Sample("expanded", self=(rows, n), dim=0, index=Tensor("int64", (4, n), strides=(1, 0)))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("dim-too-large", self=(3, 4), dim=2, index=(3, 2))
        yield Sample("dim-too-small", self=(3, 4), dim=-3, index=(3, 2))
        yield Sample("other-rank", self=(3, 4), dim=0, index=(2,))
        yield Sample("index-too-long", self=(3, 4), dim=1, index=(4, 2))
        yield Sample("empty-axis", self=(3, 0), dim=1, index=(3, 2))

    def make_inputs(self, rng: np.random.Generator, x: Tensor, dim: int, index: Tensor) -> dict[str, Array]:
        return {index.name: draw_indices(rng, index.shape, shape_of(x)[dim], negative=True)}

    def in_torch(self, torch: Any, x: Any, dim: int, index: Any) -> Any:
        extent = torch.atleast_1d(x).shape[dim]
        return torch.gather(x, dim, torch.where(index < 0, index + extent, index).long())  # it takes no negative index
