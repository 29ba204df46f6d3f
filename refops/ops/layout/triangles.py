"""Keeping one triangle of each matrix."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array
from refops.operators import Sample, Values, implements
from refops.operators.aten import as_given
from refops.operators.samples import leading_axes
from refops.ops.layout.movement import Movement
from refops.plans.exact import ExactPlan


class Triangle(Movement):
    rules = (
        "The matrices are the last two axes. The output has the input's shape and dtype.",
        "diagonal counts from the main one, upwards to the right.",
    )
    # 32 is a whole number of blocks in every dtype.
    attributes = {"diagonal": Values(0, 1, -2, others=(-1, 5, 36, 37, -4, -5, 2**33 + 1, -(2**33), 32, -32))}
    model_sizes = [{"rows": 512, "n": 512}]

    def kept(self, values: Array, diagonal: int) -> Array:
        raise NotImplementedError

    def plan(self, call: Call, x: Tensor, diagonal: int) -> ExactPlan:
        call.require(x.rank >= 2, x, "needs two axes", "rank")
        rows, columns = x.shape[-2:]
        within_reach = max(-rows, min(diagonal, columns))
        return self.moved(call, x, x.shape, lambda values: self.kept(values, within_reach))

    def samples(self, rows: int = 5, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        if rank >= 2:
            yield Sample("wide", self=(*leading_axes(rank, rows), n))
            yield Sample("tall", self=(*leading_axes(rank - 1, 3), n, rows))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("vector", self=(4,))


@implements("aclnnTriu", "aclnnInplaceTriu")
class Triu(Triangle):
    """Keeps the elements on and above a diagonal of each matrix, and zeroes the rest."""

    chinese = "保留每个矩阵某条对角线及其右上方的元素，其余置零。"
    aten = as_given("triu")

    def kept(self, values: Array, diagonal: int) -> Array:
        return np.triu(values, diagonal)

    def in_torch(self, torch: Any, x: Any, diagonal: int) -> Any:
        return torch.triu(x, diagonal)


@implements("aclnnTril", "aclnnInplaceTril")
class Tril(Triangle):
    """Keeps the elements on and below a diagonal of each matrix, and zeroes the rest."""

    chinese = "保留每个矩阵某条对角线及其左下方的元素，其余置零。"
    aten = as_given("tril")

    def kept(self, values: Array, diagonal: int) -> Array:
        return np.tril(values, diagonal)

    def in_torch(self, torch: Any, x: Any, diagonal: int) -> Any:
        return torch.tril(x, diagonal)
