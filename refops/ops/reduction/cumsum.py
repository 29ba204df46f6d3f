"""Running sums."""

import math
from typing import Any

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.table import can_cast
from refops.operators import implements
from refops.operators.aten import as_given
from refops.operators.families import AlongAxis
from refops.plans.rows import RowPlan

# From this many rows of this length on, these products give the last axis of these dtypes to the matrix unit.
MATRIX_UNIT_ROWS, MATRIX_UNIT_LENGTH = 12800, 512
MATRIX_UNIT_PRODUCTS = ("atlas-a2", "atlas-a3")
MATRIX_UNIT_DTYPES = ("float32", "float16", "bfloat16")


@implements("aclnnCumsum")
class Cumsum(AlongAxis):
    """The sum of each element and those before it along an axis."""

    chinese = "沿一个轴求累加和。"
    rules = ("The input is cast to dtype first, and the output has that dtype.", "A 0-d tensor takes dim 0 or -1.")
    open_points = {
        "narrowing-dtype": "The input is cast even to a dtype of a lower category.",
        "matrix-unit": "On A2 and A3, 12,800 or more rows of 512 or more floats along the last axis go to a kernel "
        "on the matrix unit, whose precision the vendor does not publish. The reference is as for any other shape.",
    }
    takes_masks = False
    aten = as_given("cumsum")

    def plan(self, call: Call, x: Tensor, dim: int, dtype: str) -> RowPlan:
        axes = call.axes(dim, x.rank)
        call.require_out_dtype(dtype, ", as dtype says")
        call.mark_unspecified("narrowing-dtype", not can_cast(x.dtype, dtype))
        if call.product in MATRIX_UNIT_PRODUCTS and dtype in MATRIX_UNIT_DTYPES and axes == (x.rank - 1,):
            is_large = math.prod(x.shape[:-1]) >= MATRIX_UNIT_ROWS and x.shape[-1] >= MATRIX_UNIT_LENGTH
            call.mark_unspecified("matrix-unit", is_large)
        return RowPlan(lambda x: x.cumsum(), [x], axes, dtype, [(x.shape, dtype)], cast=dtype)

    def in_torch(self, torch: Any, x: Any, dim: int, dtype: Any) -> Any:
        return torch.cumsum(x, dim, dtype=dtype)
