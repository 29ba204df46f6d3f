"""Writing single elements by index."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from refops.calls.arguments import Scalar, Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array
from refops.operators import Operator, Sample, Values, implements
from refops.operators.aten import AtenForm, as_given
from refops.ops.indexing.indices import (
    CROWDED,
    along_axis,
    axis_of,
    converted,
    draw_factors,
    draw_indices,
    outer_axes,
    require_something_to_index,
    require_within,
    shape_of,
    summable_if_crowded,
)
from refops.ops.indexing.writes import AccumulatingPlan, Describe, Writes, overwriting
from refops.plans.plan import Plan, ValueRange

REPLACE, ADD, MULTIPLY = range(3)
TORCH_REDUCTIONS: list[dict[str, str]] = [{}, {"reduce": "add"}, {"reduce": "multiply"}]
VALUE_REPEATS = 3  # on average; no choice of data makes many copies of one value exactly summable


def _checked_axis(call: Call, x: Tensor, dim: int, index: Tensor, *others: Tensor) -> int:
    point = None if index.size else "empty-index"
    call.require(-len(shape_of(x)) <= dim < len(shape_of(x)), "dim", f"is no axis of {x.name}", point=point)
    axis = axis_of(call, x, dim)
    for tensor in (index, *others):
        is_scalar_for_vector = len(shape_of(tensor)) == len(shape_of(x))
        message = f"must have the rank of {x.name}"
        call.require(tensor.rank == x.rank, tensor, message, "shape", "0-d" if is_scalar_for_vector else point)
    require_within(call, index, x, axis, point)
    for tensor in others:
        require_within(call, index, tensor, None, point)
    require_something_to_index(call, index, shape_of(x)[axis])
    return axis


def _scatter(call: Call, writes: Describe, operands: list[Tensor], axis: int, reduce: int) -> Plan:
    x, index = operands[:2]
    call.require(reduce in (REPLACE, ADD, MULTIPLY), "reduce", f"must be 0, 1 or 2, not {reduce}", point="other-reduce")
    ranges = [ValueRange(index, 0, shape_of(x)[axis] - 1)]
    if reduce == REPLACE:
        return overwriting(writes, operands, x, ranges)
    outputs = [(x.shape, x.dtype)]
    return AccumulatingPlan(
        writes, operands, outputs, value_ranges=ranges, dtype=x.dtype, multiplies=reduce == MULTIPLY
    )


class Scattering(Operator):
    open_points = {
        "0-d": "A 0-d tensor does not count as a vector, as it does in the vendor's code for the 950.",
        "empty-axis": "An index into an empty axis is refused.",
        "empty-index": "An empty index is held to the rules on dim and on shapes too.",
        "lossy-scalar": "A value that the tensor's dtype cannot hold is converted as aclnnCast would.",
        "other-reduce": "Any other reduce is refused.",
    }
    attributes = {"reduce": Values(REPLACE, others=(ADD, MULTIPLY))}

    def sample(self, name: str, x: Shape, dim: int, index: Tensor | Shape, **others: Any) -> Sample:
        others.setdefault("src", index.shape if isinstance(index, Tensor) else index)
        return Sample(name, self=x, dim=dim, index=index, **others)

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        if rank == 0:
            yield self.sample("scalar", (), 0, Tensor("int64", ()))
            return
        outer, half = outer_axes(rank, rows), n // 2
        yield self.sample("last", (*outer, n), -1, (*outer, n))
        yield self.sample("first", (n, *outer), 0, Tensor("int64", (half, *outer)))
        if rank != 2 or not rows:
            return
        yield self.sample("part", (rows + 1, n, 3), 1, Tensor("int32", (rows, half, 2)), src=(rows + 2, half + 1, 3))
        # As PyTorch sends whole rows. The vendor has kernels of its own for this.
        yield self.sample("expanded", (rows, n), 0, Tensor("int64", (4, n), strides=(1, 0)))
        yield from self.crowded_samples(rows, n)

    def crowded_samples(self, rows: int, n: int) -> Iterator[Sample]:
        index = Tensor("int64", (rows, n))
        yield self.sample("crowded-sum", (rows, self.crowded_extent(n)), 1, index, reduce=ADD)
        yield self.sample("crowded-product", (rows, self.crowded_extent(n)), 1, index, reduce=MULTIPLY)

    def crowded_extent(self, n: int) -> int:
        return 3

    def invalid_samples(self) -> Iterator[Sample]:
        yield self.sample("dim-too-large", (3, 4), 2, Tensor("int64", (3, 2)))
        yield self.sample("dim-too-small", (3, 4), -3, Tensor("int64", (3, 2)))
        yield self.sample("other-rank", (3, 4), 0, Tensor("int64", (2,)))
        yield self.sample("index-too-long", (3, 4), 1, Tensor("int64", (4, 2)))


@implements("aclnnScatter", "aclnnInplaceScatter")
class Scatter(Scattering):
    """Each element of src replaces, is added to or multiplies the one that the index names along an axis."""

    chinese = "沿一个轴，用 src 的元素替换、累加或累乘下标所指的元素。"
    rules: Sequence[str] = (
        "The tensors have one rank. index is nowhere longer than src, and longer than self only on dim.",
        "Each index lies in [0, extent of dim).",
        "reduce is 0 (replace), 1 (add) or 2 (multiply).",
        "Of several replacements for one element any may stay. The reference keeps the last.",
        "Sums and products may be formed in any order, in the output's dtype.",
    )
    aten: Mapping[str, AtenForm] = {"scatter.src": lambda x, dim, index, source: (x, dim, index, source, 0)}

    def plan(self, call: Call, x: Tensor, dim: int, index: Tensor, src: Tensor, reduce: int = ADD) -> Plan:
        axis = _checked_axis(call, x, dim, index, src)
        part = tuple(map(slice, shape_of(index)))

        def writes(base: Array, places: Array, updates: Array) -> Writes:
            return Writes(np.atleast_1d(base), along_axis(places, axis), np.atleast_1d(updates)[part])

        return _scatter(call, writes, [x, index, src], axis, reduce)

    def invalid_samples(self) -> Iterator[Sample]:
        yield from super().invalid_samples()
        yield self.sample("src-too-short", (3, 4), 1, Tensor("int64", (3, 2)), src=(3, 1))

    def make_inputs(
        self, rng: np.random.Generator, x: Tensor, dim: int, index: Tensor, src: Tensor, reduce: int = ADD
    ) -> dict[str, Array]:
        extent = shape_of(x)[dim]
        made = {index.name: draw_indices(rng, index.shape, extent)}
        crowd = shape_of(index)[dim] / max(extent, 1)
        if reduce == ADD:
            made |= summable_if_crowded(rng, x, src, crowd)
        elif reduce == MULTIPLY and crowd >= CROWDED:
            made[src.name] = draw_factors(rng, src, crowd)
        return made

    def in_torch(self, torch: Any, x: Any, dim: int, index: Any, src: Any, reduce: int = ADD) -> Any:
        return torch.scatter(x, dim, index.long(), src, **TORCH_REDUCTIONS[reduce])


@implements("aclnnScatterAdd")
class ScatterAdd(Scatter):
    """Adds each element of src to the one that the index names along an axis."""

    chinese = "沿一个轴，把 src 的元素累加到下标所指的元素上。"
    rules = (
        "The tensors have one rank. index is nowhere longer than src, and longer than self only on dim.",
        "Each index lies in [0, extent of dim).",
        "Sums may be formed in any order, in the output's dtype.",
    )
    attributes = {}
    aten = as_given("scatter_add")

    def crowded_samples(self, rows: int, n: int) -> Iterator[Sample]:
        yield self.sample("crowded", (rows, self.crowded_extent(n)), 1, Tensor("int64", (rows, n)))

    def in_torch(self, torch: Any, x: Any, dim: int, index: Any, src: Any, reduce: int = ADD) -> Any:
        return torch.scatter_add(x, dim, index.long(), src)


@implements("aclnnScatterValue", "aclnnInplaceScatterValue")
class ScatterValue(Scattering):
    """One value replaces, is added to or multiplies each element that the index names along an axis."""

    chinese = "沿一个轴，用一个标量替换、累加或累乘下标所指的元素。"
    rules = (
        "index has the input's rank, and is longer only on dim.",
        "Each index lies in [0, extent of dim).",
        "value is first converted to the input's dtype. A complex one needs a complex input.",
        "reduce is 0 (replace), 1 (add) or 2 (multiply). Each step may round to the output's dtype.",
    )
    attributes = {**Scattering.attributes, "value": Values(3.0, others=(0.0, -1.0, 0.3, 1.0))}
    aten = {"scatter.value": lambda x, dim, index, value: (x, dim, index, value, 0)}

    def plan(self, call: Call, x: Tensor, dim: int, index: Tensor, value: Scalar, reduce: int) -> Plan:
        axis = _checked_axis(call, x, dim, index)
        update = converted(call, value, "value", x.dtype)

        def writes(base: Array, places: Array) -> Writes:
            return Writes(np.atleast_1d(base), along_axis(places, axis), update)

        return _scatter(call, writes, [x, index], axis, reduce)

    def sample(self, name: str, x: Shape, dim: int, index: Tensor | Shape, **others: Any) -> Sample:
        others.pop("src", None)
        return Sample(name, self=x, dim=dim, index=index, **others)

    def crowded_extent(self, n: int) -> int:
        return n // VALUE_REPEATS + 1

    def invalid_samples(self) -> Iterator[Sample]:
        yield from super().invalid_samples()
        yield Sample("complex-value", self=(3, 4), dim=1, index=(3, 2), value=Scalar(1j, "complex64"))

    def make_inputs(self, rng: np.random.Generator, x: Tensor, dim: int, index: Tensor, *_: Any) -> dict[str, Array]:
        return {index.name: draw_indices(rng, index.shape, shape_of(x)[dim])}

    def in_torch(self, torch: Any, x: Any, dim: int, index: Any, value: Any, reduce: int) -> Any:
        return torch.scatter(x, dim, index.long(), value, **TORCH_REDUCTIONS[reduce])
