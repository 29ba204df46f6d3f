"""Keeping the elements that meet a condition, so that the output's size depends on the data."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array, can_cast
from refops.numerics.behaviour import FLUSHED_INPUT
from refops.operators import Operator, Sample, implements
from refops.operators.aten import as_given
from refops.ops.reduction import row_data
from refops.ops.sorting.order import as_native, flushed
from refops.plans.plan import ValueRange
from refops.plans.resizing import ResizingPlan

SHARES_KEPT = (0.5, 0.5, 0.5, 0.02, 0.98, 0, 1)


def _kept(rng: np.random.Generator, shape: Shape) -> Array:
    """Half, few, most, none or all; mostly with the last element, which a kernel most easily loses."""
    share = SHARES_KEPT[rng.integers(len(SHARES_KEPT))]
    kept = rng.random(math.prod(shape)) < share
    if share and rng.integers(4):
        kept[-1:] = True
    return kept.reshape(shape)


def shape_of(rows: int, n: int, rank: int) -> Shape:
    return (2, 1, 3, 1, 2, 2, rows, n)[8 - rank :]


@implements("aclnnNonzero")
class Nonzero(Operator):
    """The coordinates of the elements that are not zero, in row-major order."""

    chinese = "按行优先的顺序返回所有非零元素的坐标。"
    rules = (
        "The caller gives out a row for each element of self; after the call, aclGetViewShape gives its real shape.",
        "NaN is not zero.",
    )
    open_points = {
        "scalar": "A 0-d tensor gives one empty row or none; the vendor's code leaves the shape of out as it is.",
        "other-out-shape": "An out of another shape is refused; the vendor's code does not check it.",
    }
    main_dtypes = ("bool", "float32", "float16")
    aten = as_given("nonzero")

    def plan(self, call: Call, x: Tensor) -> ResizingPlan:
        call.mark_unspecified("scalar", x.rank == 0)
        largest, out = (x.size, x.rank), call.args.get("out")
        fits = not isinstance(out, Tensor) or out.shape == largest
        call.require(fits, "out", f"must have shape {list(largest)}", "shape", "other-out-shape")

        def coordinates(values: Array) -> list[Array]:
            return [np.argwhere(as_native(values).astype(bool, copy=False))]

        candidates = {FLUSHED_INPUT.name: lambda values: coordinates(flushed(values))}
        return ResizingPlan(coordinates, [x], [(largest, "int64")], candidates)

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        yield Sample("tensor", self=shape_of(rows, n, rank))
        if rank == 2:
            yield Sample("vector", self=(rows * n,))

    def make_inputs(self, rng: np.random.Generator, x: Tensor) -> dict[str, Array]:
        nonzeros, zeros = row_data.nonzeros(rng, x.dtype, x.shape), row_data.zeros(rng, x.dtype, x.shape)
        return {x.name: np.where(_kept(rng, x.shape), nonzeros, zeros)}

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.nonzero(x)


@implements("aclnnMaskedSelect")
class MaskedSelect(Operator):
    """The elements where a mask is true, as a vector in row-major order."""

    chinese = "按行优先的顺序取出掩码为真处的元素，组成一维张量。"
    rules = (
        "self and mask broadcast, and mask holds only 0 and 1.",
        "The caller gives out the broadcast number of elements; after the call, aclGetViewShape gives its real length.",
        "The elements are cast to the dtype of out.",
    )
    open_points = {"narrowing-dtype": "Elements are cast even to a dtype of a lower category."}
    aten = as_given("masked_select")

    def plan(self, call: Call, x: Tensor, mask: Tensor) -> ResizingPlan:
        shape = call.broadcast(x, mask)
        call.mark_unspecified("narrowing-dtype", not can_cast(x.dtype, call.out_dtype(x.dtype)))

        def select(values: Array, kept: Array) -> list[Array]:
            return [np.broadcast_to(values, shape)[np.broadcast_to(kept.astype(bool, copy=False), shape)]]

        return ResizingPlan(select, [x, mask], [((math.prod(shape),), x.dtype)], value_ranges=[ValueRange(mask, 0, 1)])

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        shape = shape_of(rows, n, rank)
        yield Sample("same", self=shape, mask=shape)
        if rank == 2:
            yield Sample("bool", self=shape, mask=Tensor("bool", shape))
            yield Sample("columns", self=shape, mask=Tensor("bool", (n,)))
            yield Sample("outer", self=(1, n), mask=Tensor("bool", (rows, 1)))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("no-broadcast", self=(3, 4), mask=(3,))

    def make_inputs(self, rng: np.random.Generator, x: Tensor, mask: Tensor) -> dict[str, Array]:
        return {mask.name: _kept(rng, mask.shape)}

    def in_torch(self, torch: Any, x: Any, mask: Any) -> Any:
        return torch.masked_select(x, mask.bool())  # PyTorch takes no uint8 mask
