"""Writing whole slices by index."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from refops.calls.arguments import Scalar, Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array, can_cast, is_whole, limits
from refops.operators import Operator, Sample, Values, implements
from refops.operators.aten import as_given
from refops.ops.indexing.indices import (
    PAST_16_BITS,
    axis_of,
    converted,
    draw_indices,
    outer_axes,
    require_something_to_index,
    shape_of,
    summable_if_crowded,
    with_extents,
)
from refops.ops.indexing.writes import AccumulatingPlan, Describe, Writes, overwriting
from refops.plans.exact import ExactPlan
from refops.plans.plan import Plan, ValueRange

MOST_COORDINATES = 7  # in an index of ScatterNdUpdate
MOST_LISTED = 300  # indices in a sample's aclIntArray


def _slice_writes(call: Call, x: Tensor, dim: int, index: Tensor, source: Tensor) -> tuple[Describe, list[ValueRange]]:
    axis = axis_of(call, x, dim)
    extent, shape = shape_of(x)[axis], with_extents(shape_of(x), axis, index.size)
    call.require(index.rank <= 1, index, "must have at most one axis", "shape")
    point = "0-d" if 0 in (x.rank, source.rank) and source.size == math.prod(shape) else None
    message = f"must have shape {list(shape)}, not {list(source.shape)}"
    call.require(shape_of(source) == shape, source, message, "shape", point)
    call.mark_unspecified("0-d", x.rank != source.rank)
    require_something_to_index(call, index, extent)

    def writes(base: Array, places: Array, updates: Array) -> Writes:
        return Writes(np.atleast_1d(base), (*[slice(None)] * axis, places.reshape(-1)), updates.reshape(shape))

    return writes, [ValueRange(index, 0, extent - 1)]


class FromSource(Operator):
    open_points = {
        "0-d": "Beside a tensor that has axes, a 0-d one counts as a vector of one element.",
        "empty-axis": "An index into an empty axis is refused.",
    }
    model_sizes = [{"rows": PAST_16_BITS, "n": 4}]

    def samples(self, rows: int = 5, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        if rank == 0:
            yield Sample("scalar", self=(), dim=0, index=Tensor("int64", (1,)), source=())
            return
        if rank == 2:
            yield Sample("long-slices", self=(rows, n), dim=0, index=(rows,), source=(rows, n))
        outer, few = outer_axes(rank, rows), (n + 2) // 3
        yield Sample("last", self=(*outer, n), dim=-1, index=Tensor("int64", (n,)), source=(*outer, n))
        yield Sample("first", self=(n, *outer), dim=0, index=Tensor("int32", (few,)), source=(few, *outer))
        if rank == 2:
            yield Sample("middle", self=(rows, n, 3), dim=1, index=Tensor("int64", (few,)), source=(rows, few, 3))
            yield Sample("crowded", self=(3, rows), dim=0, index=Tensor("int64", (n,)), source=(n, rows))
            yield Sample("one-index", self=(3, n), dim=0, index=Tensor("int64", ()), source=(1, n))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("dim-too-large", self=(3, 4), dim=2, index=(2,), source=(3, 2))
        yield Sample("dim-too-small", self=(3, 4), dim=-3, index=(2,), source=(3, 2))
        yield Sample("index-matrix", self=(3, 4), dim=1, index=(2, 1), source=(3, 2))
        yield Sample("other-count", self=(3, 4), dim=1, index=(2,), source=(3, 3))
        yield Sample("other-extent", self=(3, 4), dim=1, index=(2,), source=(2, 2))


@implements("aclnnIndexCopy", "aclnnInplaceIndexCopy")
class IndexCopy(FromSource):
    """Copies the slices of source to the listed places along an axis."""

    chinese = "沿一个轴，把 source 的切片复制到下标所指的位置。"
    rules = (
        "index has at most one axis. source has the input's shape, but one slice for each index.",
        "Each index lies in [0, extent of dim).",
        "Where an index is repeated, each element may come from any of its slices. The reference keeps the last.",
    )
    aten = as_given("index_copy")

    def plan(self, call: Call, x: Tensor, dim: int, index: Tensor, source: Tensor) -> Plan:
        writes, ranges = _slice_writes(call, x, dim, index, source)
        return overwriting(writes, [x, index, source], x, ranges)

    def make_inputs(self, rng: np.random.Generator, x: Tensor, dim: int, index: Tensor, _: Tensor) -> dict[str, Array]:
        return {index.name: draw_indices(rng, index.shape, shape_of(x)[dim])}

    def in_torch(self, torch: Any, x: Any, dim: int, index: Any, source: Any) -> Any:
        return torch.index_copy(x, dim, index.long(), source)


@implements("aclnnIndexAdd")
class IndexAdd(FromSource):
    """Adds the slices of source, times alpha, to the listed places along an axis."""

    chinese = "沿一个轴，把 source 的切片乘以 alpha 后累加到下标所指的位置。"
    rules = (
        "index has at most one axis. source has the input's shape, but one slice for each index.",
        "Each index lies in [0, extent of dim).",
        "alpha, its products and the sums may be rounded to the output's dtype, and the sums formed in any order.",
    )
    open_points = {
        "0-d": "Beside a tensor that has axes, a 0-d one counts as a vector of one element.",
        "empty-axis": "An index into an empty axis is refused.",
        "lossy-scalar": "An alpha of a higher kind, or outside the dtype's range, is cast only for integers.",
    }
    attributes = {"alpha": Values(1, others=(-3, 2, 0, 0.3))}
    aten = as_given("index_add")

    def plan(self, call: Call, x: Tensor, dim: int, index: Tensor, source: Tensor, alpha: Scalar) -> Plan:
        writes, ranges = _slice_writes(call, x, dim, index, source)
        narrowed = converted(call, alpha, "alpha", x.dtype)
        call.mark_unspecified("lossy-scalar", not can_cast(alpha.dtype, x.dtype))
        call.mark_unspecified("lossy-scalar", not is_whole(x.dtype) and 0 < abs(alpha.value) < limits(x.dtype).tiny)
        factor = narrowed.item() if is_whole(x.dtype) else alpha.value
        outputs = [(x.shape, x.dtype)]
        return AccumulatingPlan(writes, [x, index, source], outputs, value_ranges=ranges, dtype=x.dtype, alpha=factor)

    def samples(self, rows: int = 5, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        yield from super().samples(rows, n, rank)
        if rank == 2:
            yield Sample("scaled", self=(rows, n), dim=0, index=(rows,), source=(rows, n), alpha=3)

    def make_inputs(
        self, rng: np.random.Generator, x: Tensor, dim: int, index: Tensor, source: Tensor, _: Scalar
    ) -> dict[str, Array]:
        extent = shape_of(x)[dim]
        summable = summable_if_crowded(rng, x, source, index.size / max(extent, 1))
        return {index.name: draw_indices(rng, index.shape, extent), **summable}

    def in_torch(self, torch: Any, x: Any, dim: int, index: Any, source: Any, alpha: Any) -> Any:
        return torch.index_add(x, dim, index, source, alpha=alpha)


@implements("aclnnIndexFillTensor", "aclnnInplaceIndexFillTensor")
class IndexFill(Operator):
    """Fills the slices at the listed places along an axis with one value."""

    chinese = "沿一个轴，用一个标量填充下标所指的切片。"
    rules = (
        "Each index lies in [-extent of dim, extent of dim); a negative one counts from the end.",
        "value is converted to the input's dtype, and is not complex.",
    )
    open_points = {
        "empty-input": "dim and the indices are checked for an empty input too.",
        "lossy-scalar": "A value that the tensor's dtype cannot hold is converted as aclnnCast would.",
    }
    attributes = {"value": Values(1.0, others=(0.0, -7.0, 0.3, -math.inf, 2**24 + 1))}
    model_sizes = [{"rows": 2, "n": 151936}]

    def plan(self, call: Call, x: Tensor, dim: int, index: Shape, value: Scalar) -> ExactPlan:
        call.mark_unspecified("empty-input", not x.size and not -x.rank <= dim < x.rank)
        axis = axis_of(call, x, dim)
        extent, point = shape_of(x)[axis], None if x.size else "empty-input"
        for place in index:
            message = f"holds {place}, outside [{-extent}, {extent - 1}]"
            call.require(-extent <= place < extent, "index", message, point=point)
        filling = converted(call, value, "value", x.dtype)

        def fill(values: Array) -> Array:
            result = np.atleast_1d(values).copy()
            np.moveaxis(result, axis, 0)[list(index)] = filling
            return result

        return ExactPlan(fill, [x], [(x.shape, x.dtype)])

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        if rank == 0:
            yield Sample("scalar", self=(), dim=0, index=(0,))
            return
        outer, ends = outer_axes(rank, rows), (n - 1, 0, n // 2, n - 1) if n else ()
        yield Sample("last", self=(*outer, n), dim=-1, index=ends)
        yield Sample("negative", self=(n, *outer), dim=0, index=tuple(place - n for place in ends))
        if rank == 2 and rows:
            yield Sample("long-slices", self=(rows, n), dim=0, index=(rows - 1,))
            yield Sample("many", self=(rows, n, 3), dim=1, index=tuple(range(0, n, 2))[-MOST_LISTED:])
            yield Sample("none", self=(rows, n), dim=1, index=())

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("dim-too-large", self=(3, 4), dim=2, index=(0,))
        yield Sample("dim-too-small", self=(3, 4), dim=-3, index=(0,))
        yield Sample("index-too-large", self=(3, 4), dim=1, index=(0, 4))

    def in_torch(self, torch: Any, x: Any, dim: int, index: Any, value: Any) -> Any:
        return torch.index_fill(x, dim, torch.tensor(index, dtype=torch.int64, device=x.device), value)


@implements("aclnnScatterNdUpdate")
class ScatterNdUpdate(Operator):
    """Replaces the slices whose leading coordinates are listed."""

    chinese = "用 updates 替换由前几维坐标指定的切片。"
    rules = (
        "indices has at least two axes. Its last holds 1 to 7 coordinates, and no more than varRef has axes.",
        "updates has the other axes of indices, and then those of varRef that have no coordinate.",
        "Each coordinate lies in [0, extent of its axis).",
        "Where an index is repeated, each element may come from any of its slices. The reference keeps the last.",
    )
    open_points = {"empty-axis": "An index into an empty axis is refused."}
    model_sizes = [{"rows": PAST_16_BITS, "n": 4}]

    def plan(self, call: Call, x: Tensor, indices: Tensor, updates: Tensor) -> Plan:
        call.require(indices.rank >= 2, indices, "needs at least two axes", "shape")
        depth, most = indices.shape[-1], min(x.rank, MOST_COORDINATES)
        call.require(1 <= depth <= most, indices, f"must end in an axis of 1 to {most} coordinates", "shape")
        call.require_shape(updates, indices.shape[:-1] + x.shape[depth:])
        require_something_to_index(call, indices, min(x.shape[:depth]))

        def writes(base: Array, coordinates: Array, values: Array) -> Writes:
            return Writes(base, tuple(np.moveaxis(coordinates, -1, 0)), values)

        return overwriting(writes, [x, indices, updates], x, [ValueRange(indices, 0, np.array(x.shape[:depth]) - 1)])

    def samples(self, rows: int = 5, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        if rank == 2:
            yield Sample("rows", varRef=(rows, n), indices=(rows, 1), updates=(rows, n))
            pairs = Tensor("int64", (2, min(rows, 3), 2))
            yield Sample("pairs", varRef=(4, rows, n), indices=pairs, updates=(*pairs.shape[:-1], n))
        shape, depth = (n, *outer_axes(rank, rows)), min(rank, MOST_COORDINATES)
        count = n if rows else 0
        yield Sample("elements", varRef=shape, indices=(count, depth), updates=(count, *shape[depth:]))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("too-many-coordinates", varRef=(3, 4), indices=(2, 3), updates=(2,))
        yield Sample("other-count", varRef=(3, 4), indices=(2, 1), updates=(3, 4))

    def make_inputs(self, rng: np.random.Generator, x: Tensor, indices: Tensor, _: Tensor) -> dict[str, Array]:
        coordinates = [draw_indices(rng, indices.shape[:-1], extent) for extent in x.shape[: indices.shape[-1]]]
        return {indices.name: np.stack(coordinates, -1)}

    def in_torch(self, torch: Any, x: Any, indices: Any, updates: Any) -> Any:
        return torch.index_put(x, indices.unbind(-1), updates)
