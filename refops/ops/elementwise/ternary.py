"""Interpolation, and adding a scaled product or quotient."""

import functools
from collections.abc import Sequence
from typing import Any

from refops.calls.arguments import Scalar, Tensor
from refops.calls.call import Call
from refops.dtypes.table import is_whole
from refops.numerics.formula import Number
from refops.operators import Values, implements
from refops.operators.aten import as_given
from refops.operators.families import Elementwise
from refops.ops.elementwise.arithmetic import require_scalar_cast
from refops.ops.elementwise.scalar_operands import is_out_of_range, operand_of
from refops.plans.rows import RowPlan


def _interpolated(start: Number, end: Number, weight: Number) -> Number:
    """For a weight of a half or more, kernels go back from the end."""
    span = end - start
    return (start + weight * span).admitting(lambda: end + (weight - 1) * span)


def _all_promoted_in_torch(torch: Any, *tensors: Any) -> Any:
    dtype = functools.reduce(torch.promote_types, (tensor.dtype for tensor in tensors))
    return [tensor.to(dtype) for tensor in tensors]


@implements("aclnnLerp", "aclnnInplaceLerp")
class Lerp(Elementwise):
    """self + weight * (end - self), element by element."""

    chinese = "逐元素线性插值：self + weight * (end - self)。"
    rules = ("The inputs broadcast, and all tensors have one dtype.",)
    aten = as_given("lerp.Tensor")

    def plan(self, call: Call, start: Tensor, end: Tensor, weight: Tensor) -> RowPlan:
        shape = call.broadcast(start, end, weight)
        return RowPlan(_interpolated, [start, end, weight], (), start.dtype, [(shape, start.dtype)])

    def in_torch(self, torch: Any, start: Any, end: Any, weight: Any) -> Any:
        return torch.lerp(start, end, weight)


@implements("aclnnLerps", "aclnnInplaceLerps")
class Lerps(Elementwise):
    """self + weight * (end - self), where the weight is a scalar."""

    chinese = "逐元素线性插值：self + weight * (end - self)，weight 为标量。"
    rules = ("self and end broadcast, and have one dtype, to which the weight can be cast.",)
    open_points = {"disputed-cast": "A complex weight is refused."}
    attributes = {"weight": Values(0.3, 0.75, others=(0.0, 1.0, 0.5, 0.999, 1e-4, -1.5, 3.0))}
    aten = as_given("lerp.Scalar")

    def plan(self, call: Call, start: Tensor, end: Tensor, weight: Scalar) -> RowPlan:
        require_scalar_cast(call, "weight", weight, start.dtype)
        formula = functools.partial(_interpolated, weight=operand_of(weight))
        return RowPlan(formula, [start, end], (), start.dtype, [(call.broadcast(start, end), start.dtype)])

    def in_torch(self, torch: Any, start: Any, end: Any, weight: Any) -> Any:
        return torch.lerp(start, end, weight)


class AddScaled(Elementwise):
    rules: Sequence[str] = (
        "The tensors broadcast, and their dtypes promote to one that can be cast to the output's.",
        "value can be cast to the promoted dtype: integers take no float.",
    )
    attributes = {"value": Values(3, 1, others=(0, -2, 0.3, -1e-3, 1e-9, 1e5))}

    def term(self, first: Number, second: Number, value: Number) -> Number:
        raise NotImplementedError

    def arithmetic(self, call: Call, promoted: str) -> str:
        return promoted

    def plan(self, call: Call, x: Tensor, first: Tensor, second: Tensor, value: Scalar) -> RowPlan:
        dtype = call.promoted(first, second, x)
        require_scalar_cast(call, "value", value, dtype)
        call.require_cast(dtype)
        call.mark_unspecified("value-out-of-range", is_whole(dtype) and is_out_of_range(value, dtype))

        def formula(x: Number, first: Number, second: Number) -> Number:
            return x + self.term(first, second, operand_of(value))

        outputs = [(call.broadcast(x, first, second), dtype)]
        return RowPlan(formula, [x, first, second], (), self.arithmetic(call, dtype), outputs)


@implements("aclnnAddcmul", "aclnnInplaceAddcmul")
class Addcmul(AddScaled):
    """self + value * tensor1 * tensor2, element by element."""

    chinese = "逐元素计算 self + value * tensor1 * tensor2。"
    open_points = {
        "disputed-cast": "Float to integer is refused.",
        "value-out-of-range": "A value that the integer dtype cannot hold wraps.",
    }
    aten = as_given("addcmul")

    def term(self, first: Number, second: Number, value: Number) -> Number:
        return (first * second * value).admitting(lambda: value * first * second)

    def in_torch(self, torch: Any, x: Any, first: Any, second: Any, value: Any) -> Any:
        return torch.addcmul(*_all_promoted_in_torch(torch, x, first, second), value=value)


@implements("aclnnAddcdiv", "aclnnInplaceAddcdiv")
class Addcdiv(AddScaled):
    """self + value * tensor1 / tensor2, element by element."""

    chinese = "逐元素计算 self + value * tensor1 / tensor2。"
    open_points = {
        "disputed-cast": "Float to integer is refused.",
        "integer-quotient": "Integers are divided as floats, and an integer output is the result cut towards zero.",
    }
    aten = as_given("addcdiv")

    def term(self, first: Number, second: Number, value: Number) -> Number:
        return (first / second * value).admitting(lambda: value * first / second)

    def arithmetic(self, call: Call, promoted: str) -> str:
        call.mark_unspecified("integer-quotient", is_whole(promoted))
        return "float64" if is_whole(promoted) else promoted

    def in_torch(self, torch: Any, x: Any, first: Any, second: Any, value: Any) -> Any:
        return torch.addcdiv(*_all_promoted_in_torch(torch, x, first, second), value=value)
