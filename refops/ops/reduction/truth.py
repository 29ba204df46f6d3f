"""Whether all elements, or any, are other than zero."""

from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call, reduced_shape
from refops.dtypes.table import Array
from refops.numerics.behaviour import FLUSHED_INPUT
from refops.operators import implements
from refops.operators.aten import axes_or_all
from refops.operators.families import Reduction
from refops.ops.reduction import row_data
from refops.ops.sorting.order import as_native, flushed
from refops.plans.exact import ExactPlan


def _over_axes(x: Any, dims: Any = None, keepdim: bool = False) -> tuple[Any, ...]:
    return x, axes_or_all(x, dims), keepdim


class Truth(Reduction):
    main_dtypes = ("bool", "float32", "float16")
    when_empty: bool  # also the truth of an element that does not decide its row

    def truth_plan(self, x: Tensor, axes: Shape, keepdim: bool) -> ExactPlan:
        def decide(values: Array) -> Array:
            truths = as_native(values).astype(bool, copy=False)
            return np.asarray(truths.all(axes) if self.when_empty else truths.any(axes))

        candidates = {FLUSHED_INPUT.name: lambda values: decide(flushed(values))}
        outputs = [(reduced_shape(x.shape, axes, keepdim), "bool")]
        return ExactPlan(decide, [x], outputs, candidates, axes=axes, compares=True)

    def make_inputs(self, rng: np.random.Generator, x: Tensor, dims: Shape, keepdim: bool) -> dict[str, Array]:
        """In two rows of three a single element decides, mostly at an edge."""
        axes = tuple(axis for axis in range(x.rank) if not dims or axis in dims or axis - x.rank in dims)
        rows, length = row_data.matrix_shape(x.shape, axes)
        usual, deciding = (
            (row_data.nonzeros, row_data.zeros) if self.when_empty else (row_data.zeros, row_data.nonzeros)
        )
        matrix = usual(rng, x.dtype, (rows, length))
        if length:
            decided = np.flatnonzero((np.arange(rows) + rng.integers(3)) % 3)
            places = np.resize([*row_data.edges(length), *rng.integers(0, length, 4)], len(decided))
            matrix[decided, places] = deciding(rng, x.dtype, decided.shape)
        return {x.name: row_data.from_matrix(matrix, x.shape, axes)}


@implements("aclnnAll")
class AllTrue(Truth):
    """Whether no element along some axes is zero."""

    chinese = "判断指定的轴上是否所有元素都非零。"
    rules = ("Each axis is in range and named once; an empty list names all.", "NaN is true, and so is an empty row.")
    open_points = {"scalar-reduction": "A 0-d tensor takes dim 0 or -1."}
    when_empty = True
    aten = dict.fromkeys(("all", "all.dim", "all.dims"), _over_axes)

    def plan(self, call: Call, x: Tensor, dims: Shape, keepdim: bool) -> ExactPlan:
        return self.truth_plan(x, call.axes(dims, x.rank), keepdim)

    def in_torch(self, torch: Any, x: Any, dims: Shape, keepdim: bool) -> Any:
        return torch.all(x, dims or None, keepdim)  # to PyTorch, an empty list names no axis


@implements("aclnnAny")
class AnyTrue(Truth):
    """Whether some element along some axes is other than zero."""

    chinese = "判断指定的轴上是否存在非零元素。"
    rules = ("Each axis is in range.", "NaN is true, and an empty row is false.")
    open_points = {
        "empty-dim": "An empty list names all axes.",
        "repeated-dim": "An axis that is named twice counts once.",
        "scalar-reduction": "A 0-d tensor takes dim 0 or -1.",
    }
    when_empty = False
    aten = dict.fromkeys(("any", "any.dim", "any.dims"), _over_axes)

    def plan(self, call: Call, x: Tensor, dims: Shape, keepdim: bool) -> ExactPlan:
        distinct = tuple({call.axes(dim, x.rank): dim for dim in dims or ()}.values())
        call.mark_unspecified("repeated-dim", len(distinct) < len(dims or ()))
        return self.truth_plan(x, call.axes(distinct, x.rank), keepdim)

    def in_torch(self, torch: Any, x: Any, dims: Shape, keepdim: bool) -> Any:
        return torch.any(x, dims or None, keepdim)
