"""A tensor plus, minus or times a scalar."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from refops.calls.arguments import Scalar, Tensor
from refops.calls.call import Call
from refops.dtypes.rounding import cast, round_to, widen
from refops.dtypes.table import Array, is_whole
from refops.numerics.formula import Number
from refops.operators import Values, implements
from refops.operators.aten import as_given
from refops.operators.families import Elementwise
from refops.ops.elementwise.arithmetic import alpha_factor
from refops.ops.elementwise.scalar_operands import asks_for_float32, operand_of, promoted_with_scalar, widened_in_torch
from refops.plans.elements import integer_plan
from refops.plans.plan import Plan
from refops.plans.quotients import FLOAT32_INTEGERS
from refops.plans.rows import RowPlan

# No 16-bit float holds 0.3. float16 has no room for 1e-9 or 1e5, and float32 lacks 2^24 + 1.
OPERANDS = Values(3, 0.3, others=(0, 1, -7, -2.5, 1e-9, 1e5, 2**24 + 1, float("inf"), float("nan")))
WIDE_INTEGERS = ("int32", "int64")


def arithmetic_dtype(call: Call, x: Tensor, other: Scalar) -> str:
    dtype = promoted_with_scalar(call, x, other)
    return "float32" if is_whole(x.dtype) and asks_for_float32(call, other) else dtype


class ScalarWithAlpha(Elementwise):
    rules: Sequence[str] = (
        "The dtype is self's, unless other is of a higher category; it can be cast to the output's.",
        "alpha can be cast to that dtype: integers take no float.",
    )
    open_points = {
        "disputed-cast": "Float to integer, and complex to float, are refused.",
        "bool-arithmetic": "Two bools give true where the integer result is not 0, and take any integer alpha.",
    }
    attributes = {"other": OPERANDS, "alpha": Values(2, 1, others=(0, -3, 0.3))}
    defined_for_bools = True

    def formula(self, x: Number, scaled: Number) -> Number:
        raise NotImplementedError

    def plan(self, call: Call, x: Tensor, other: Scalar, alpha: Scalar) -> RowPlan:
        dtype = arithmetic_dtype(call, x, other)
        factor = alpha_factor(call, alpha, dtype, self.defined_for_bools)
        call.require_cast(dtype)
        call.mark_unspecified("large-integer", dtype in WIDE_INTEGERS and abs(other.value) > FLOAT32_INTEGERS)
        scaled = operand_of(other) if factor == 1 else operand_of(other) * factor
        return RowPlan(lambda x: self.formula(x, scaled), [x], (), dtype, [(x.shape, dtype)])


@implements("aclnnAdds", "aclnnInplaceAdds")
class Adds(ScalarWithAlpha):
    """self + alpha * other, where other is a scalar."""

    chinese = "逐元素计算 self + alpha * other，other 为标量。"
    open_points = {
        "disputed-cast": "Float to integer, and complex to float, are refused.",
        "bool-arithmetic": "Two bools give true where the integer result is not 0, and take any integer alpha.",
        "large-integer": "An integer other above 2^24 is added exactly, though the page warns that it may not be.",
    }
    aten = as_given("add.Scalar", "add.Tensor")

    def formula(self, x: Number, scaled: Number) -> Number:
        return x + scaled

    def in_torch(self, torch: Any, x: Any, other: Any, alpha: Any) -> Any:
        return torch.add(widened_in_torch(torch, x, other), other, alpha=alpha + 0)  # adding 0 makes a bool an int


@implements("aclnnSubs", "aclnnInplaceSubs")
class Subs(ScalarWithAlpha):
    """self - alpha * other, where other is a scalar."""

    chinese = "逐元素计算 self - alpha * other，other 为标量。"
    defined_for_bools = False
    aten = as_given("sub.Scalar", "sub.Tensor")

    def formula(self, x: Number, scaled: Number) -> Number:
        return x - scaled

    def in_torch(self, torch: Any, x: Any, other: Any, alpha: Any) -> Any:
        x = widened_in_torch(torch, x, other)
        if x.dtype == torch.bool:  # PyTorch subtracts no bools
            x = x.long()
        return torch.sub(x, other + 0, alpha=alpha + 0)


@implements("aclnnMuls", "aclnnInplaceMuls")
class Muls(Elementwise):
    """A tensor times a scalar."""

    chinese = "张量逐元素乘以一个标量。"
    rules = (
        "The dtype is self's, unless other is of a higher category; it can be cast to the output's.",
        "The page warns that int32 and int64 lose precision, so their product in float32 is accepted too.",
    )
    open_points = {"disputed-cast": "Float to integer, and complex to float, are refused."}
    attributes = {"other": OPERANDS}
    aten = as_given("mul.Scalar", "mul.Tensor")

    def plan(self, call: Call, x: Tensor, other: Scalar) -> Plan:
        dtype = arithmetic_dtype(call, x, other)
        call.require_cast(dtype)
        if dtype in WIDE_INTEGERS:
            return _wide_integer_product(x, other, dtype)
        return RowPlan(lambda x: x * operand_of(other), [x], (), dtype, [(x.shape, dtype)])

    def in_torch(self, torch: Any, x: Any, other: Any) -> Any:
        return torch.mul(widened_in_torch(torch, x, other), other)


def _wide_integer_product(x: Tensor, other: Scalar, dtype: str) -> Plan:
    def wrapped(x: Array, y: Array) -> Array:
        return cast(x, dtype) * cast(y, dtype)

    def unlimited(x: Array, y: Array) -> Array:
        return widen(x, np.longdouble) * widen(y, np.longdouble)

    def saturated(x: Array, y: Array) -> Array:
        return round_to(unlimited(x, y), dtype)

    def in_float32(x: Array, y: Array) -> Array:
        return round_to(cast(x, "float32") * cast(y, "float32"), dtype)

    return integer_plan(wrapped, [x, other], dtype, x.shape, [saturated, unlimited, in_float32])
