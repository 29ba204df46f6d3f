"""Joining tensors along an axis."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor, TensorList
from refops.calls.call import Call
from refops.dtypes.rounding import cast
from refops.dtypes.table import Array
from refops.operators import Operator, Sample, implements
from refops.operators.samples import leading_axes
from refops.plans.exact import ExactPlan

MANY = 70  # more tensors than one of the vendor's kernels joins


@implements("aclnnCat")
class Cat(Operator):
    """Joins tensors along one of their axes."""

    chinese = "沿一个轴拼接多个张量。"
    rules = (
        "The tensors have one rank, and the same extents on every other axis.",
        "Their dtypes promote to one that can be cast to the output's.",
        "With a 4-bit float, each tensor's extents from dim on have an even product.",
    )
    open_points = {
        "empty-list": "An empty list is refused.",
        "empty-vector": "A tensor of shape [0] is left out, whatever the shape of the others.",
    }
    aten = {"cat": lambda tensors, dim: ([tensor for tensor in tensors if tensor.shape != (0,)] or tensors, dim)}

    def plan(self, call: Call, tensors: TensorList, dim: int) -> ExactPlan:
        call.require(len(tensors), "tensors", "must not be empty", point="empty-list")
        joined = [tensor for tensor in tensors if tensor.shape != (0,)] or list(tensors)
        first = joined[0]
        call.mark_unspecified("empty-vector", first.rank > 1 and len(joined) < len(tensors))
        call.require(first.rank, first, "needs an axis", "rank")
        (axis,) = call.axes(dim, first.rank)
        for tensor in joined:
            fits = (
                tensor.rank == first.rank
                and tensor.shape[:axis] + tensor.shape[axis + 1 :] == first.shape[:axis] + first.shape[axis + 1 :]
            )
            call.require(fits, tensor, f"must match {first.name} on every axis but {axis}", "shape")
            if tensor.dtype.startswith("float4"):
                call.require(math.prod(tensor.shape[axis:]) % 2 == 0, tensor, "must join in whole bytes", "limit")
        dtype = call.promoted(*tensors)
        call.require_cast(dtype)
        shape = (*first.shape[:axis], sum(tensor.shape[axis] for tensor in joined), *first.shape[axis + 1 :])

        def join(arrays: list[Array]) -> Array:
            return np.concatenate([cast(array, dtype) for array in arrays], axis)

        return ExactPlan(join, [TensorList(tuple(joined))], [(shape, dtype)])

    def samples(self, rows: int = 3, n: int = 38, rank: int = 2) -> Iterator[Sample]:
        outer = leading_axes(rank, rows)
        yield Sample("last", tensors=[(*outer, n), (*outer, 6), (*outer, n)], dim=-1)
        yield Sample("first", tensors=[(n, *outer), (2, *outer)], dim=0)
        yield Sample("one", tensors=[(*outer, n)], dim=0)
        yield Sample("with-empty", tensors=[(*outer, 0), (*outer, n), (*outer, 0)], dim=-1)
        if rank == 2:
            yield Sample("rows", tensors=[(rows, n), (1, n)], dim=0)
            yield Sample("middle", tensors=[(rows, 1, n), (rows, 3, n)], dim=1)
            yield Sample("mixed", tensors=[(rows, n), Tensor("float16", (rows, 4)), Tensor("int32", (rows, 2))], dim=1)
        if rank == 2 and rows * n <= 2**10:
            yield Sample("many", tensors=[(rows, n + place % 3 * 2) for place in range(MANY)], dim=1)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("other-extent", tensors=[(3, 4), (2, 4)], dim=1)
        yield Sample("other-rank", tensors=[(3, 4), (3, 4, 1)], dim=1)
        yield Sample("dim-too-large", tensors=[(3, 4), (3, 4)], dim=2)
        yield Sample("dim-too-small", tensors=[(3, 4), (3, 4)], dim=-3)

    def in_torch(self, torch: Any, tensors: Any, dim: int) -> Any:
        return torch.cat(tensors, dim)
