"""The swish-gated linear unit."""

from collections.abc import Iterator
from typing import Any

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.table import numpy_dtype
from refops.numerics.formula import Number
from refops.operators import Operator, Sample, implements
from refops.operators.samples import leading_axes
from refops.plans.rows import RowPlan

INFERENCE_ALIGNMENT = 64  # bytes


@implements("aclnnSwiGlu")
class SwiGlu(Operator):
    """Halves a tensor along an axis, and multiplies the swish of the first half by the second."""

    chinese = "把张量沿一个轴对半切分，用前一半的 swish 乘以后一半。"
    rules = (
        "The axis has an even extent, which is halved in the output. The output has the input's dtype.",
        "On atlas-inference the input is not empty, and its last axis takes a multiple of 64 bytes.",
    )
    model_sizes = [{"rows": 16, "half": 14336}]

    def plan(self, call: Call, x: Tensor, dim: int) -> RowPlan:
        call.require(x.rank, x, "needs an axis", "rank")
        (axis,) = call.axes(dim, x.rank)
        call.require(x.shape[axis] % 2 == 0, x, f"must have an even extent on axis {axis}", "shape")
        call.require_out_dtype(x.dtype, f", as {x.name} is")
        if call.product == "atlas-inference":
            aligned = x.size and x.shape[-1] * numpy_dtype(x.dtype).itemsize % INFERENCE_ALIGNMENT == 0
            call.require(aligned, x, "needs rows of a multiple of 64 bytes on atlas-inference", "limit")
        shape = (*x.shape[:axis], x.shape[axis] // 2, *x.shape[axis + 1 :])

        def formula(x: Number) -> Number:
            gate, value = x.split(2)
            return (gate * gate.sigmoid()).stored() * value  # as where the two steps are not fused

        return RowPlan(formula, [x], (axis,), x.dtype, [(shape, x.dtype)])

    def samples(self, rows: int = 3, half: int = 32, rank: int = 2) -> Iterator[Sample]:
        if rank:
            outer = leading_axes(rank, rows)
            yield Sample("last", x=(*outer, 2 * half), dim=-1)
            yield Sample("first", x=(2 * half, *outer), dim=0)
        if rank == 2:
            yield Sample("middle", x=(rows, 2, half), dim=1)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("odd", x=(3, 32), dim=0)
        yield Sample("dim-too-large", x=(4, 32), dim=2)

    def in_torch(self, torch: Any, x: Any, dim: int) -> Any:
        gate, value = x.tensor_split(2, dim)
        return torch.nn.functional.silu(gate) * value
