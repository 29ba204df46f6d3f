"""Joining tensors along a new axis."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor, TensorList
from refops.calls.call import Call
from refops.dtypes.rounding import cast
from refops.dtypes.table import Array
from refops.operators import Sample, implements
from refops.operators.aten import as_given
from refops.operators.samples import leading_axes
from refops.ops.layout.movement import Movement
from refops.plans.exact import ExactPlan

MANY = 70  # more tensors than one of the vendor's kernels joins


@implements("aclnnStack")
class Stack(Movement):
    """Joins tensors of one shape along a new axis."""

    chinese = "沿一个新的轴拼接形状相同的多个张量。"
    rules = (
        "The tensors have one shape, and dim is an axis of the output.",
        "Their dtypes promote to one that can be cast to the output's.",
    )
    open_points = {"empty-list": "An empty list is refused."}
    aten = as_given("stack")

    def plan(self, call: Call, tensors: TensorList, dim: int) -> ExactPlan:
        call.require(len(tensors), "tensors", "must not be empty", point="empty-list")
        first = tensors[0]
        for tensor in tensors:
            call.require_shape(tensor, first.shape)
        (axis,) = call.axes(dim, first.rank + 1)
        dtype = call.promoted(*tensors)
        call.require_cast(dtype)

        def stack(arrays: list[Array]) -> Array:
            return np.stack([cast(array, dtype) for array in arrays], axis)

        return ExactPlan(stack, [tensors], [((*first.shape[:axis], len(tensors), *first.shape[axis:]), dtype)])

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        shape = (*leading_axes(rank, rows), n)
        yield Sample("first", tensors=[shape] * 2, dim=0)
        yield Sample("last", tensors=[shape] * 3, dim=-1)
        yield Sample("one", tensors=[shape], dim=1)
        if rank == 2:
            yield Sample("mixed", tensors=[shape, Tensor("float16", shape), Tensor("int32", shape)], dim=1)
        if rank == 2 and rows * n <= 2**10:
            yield Sample("many", tensors=[shape] * MANY, dim=1)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("other-shape", tensors=[(3, 4), (3, 5)], dim=0)
        yield Sample("dim-too-large", tensors=[(3, 4), (3, 4)], dim=3)
        yield Sample("dim-too-small", tensors=[(3, 4), (3, 4)], dim=-4)

    def in_torch(self, torch: Any, tensors: Any, dim: int) -> Any:
        return torch.stack(tensors, dim)
