"""Choosing between two tensors."""

from functools import partial
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.rounding import cast
from refops.dtypes.table import FLOATS, Array, can_cast
from refops.operators import implements
from refops.operators.aten import as_given
from refops.operators.families import Elementwise, promoted_in_torch
from refops.ops.layout.conversion import Conversion
from refops.ops.logic.logical import truth_values
from refops.plans.exact import ExactPlan

POISONED_SHARE = 0.5


@implements("aclnnSWhere")
class SWhere(Elementwise):
    """Takes each element from self where the condition holds, and from other where it does not."""

    chinese = "条件成立处取 self 的元素，否则取 other 的元素。"
    rules = (
        "All three inputs broadcast. self and other promote to one dtype, which is then cast to the output's.",
        "The element that is not taken has no effect, even if it is NaN or infinite.",
    )
    open_points = {
        "lower-output": "An output of a lower category than the inputs gets what aclnnCast would give.",
        "converted-bools": "Two bool inputs are cast to an output of another dtype. The vendor's code has no cast.",
    }
    aten = as_given("where.self")

    def plan(self, call: Call, condition: Tensor, x: Tensor, y: Tensor) -> ExactPlan:
        dtype = call.promoted(x, y)
        shape = call.broadcast(condition, x, y)
        out = call.out_dtype(dtype)
        call.mark_unspecified("lower-output", not can_cast(dtype, out))
        call.mark_unspecified("converted-bools", dtype == "bool" and out != "bool")
        of_x, of_y = Conversion(x.dtype, dtype, call.product), Conversion(y.dtype, dtype, call.product)
        of_result = Conversion(dtype, out, call.product)

        def chosen(mask: Array, first: Array, second: Array) -> Array:
            return np.where(mask, cast(first, dtype), cast(second, dtype))

        def chosen_after(cause: str, mask: Array, first: Array, second: Array) -> Array:
            return of_result.after(cause, chosen(mask, of_x.after(cause, first), of_y.after(cause, second)))

        causes = {**of_x.candidates, **of_y.candidates, **of_result.candidates}
        return ExactPlan(
            chosen,
            [condition, x, y],
            [(shape, dtype)],
            {cause: partial(chosen_after, cause) for cause in causes},
            disclaimed=lambda *arrays: of_result.disclaimed(chosen(*arrays)),
        )

    def make_inputs(self, rng: np.random.Generator, condition: Tensor, x: Tensor, y: Tensor) -> dict[str, Array]:
        """Some float inputs hold NaN and infinities wherever they are not taken. The rest keep their patterns."""
        mask = truth_values(rng, condition)
        data = {condition.name: mask}
        for tensor, taken in ((x, mask != 0), (y, mask == 0)):
            if tensor.dtype in FLOATS and tensor.shape == condition.shape and rng.random() < POISONED_SHARE:
                poison = rng.choice([np.nan, np.inf, -np.inf], tensor.shape)
                data[tensor.name] = np.where(taken, rng.uniform(-4, 4, tensor.shape), poison)
        return data

    def in_torch(self, torch: Any, condition: Any, x: Any, y: Any) -> Any:
        return torch.where(condition.bool(), *promoted_in_torch(torch, x, y))
