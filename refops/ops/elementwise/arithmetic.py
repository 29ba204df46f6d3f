"""Functions of two elements, with broadcasting and promotion."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from refops.calls.arguments import Scalar, Tensor
from refops.calls.call import Call
from refops.dtypes.table import can_cast, category, is_whole
from refops.numerics.formula import Number
from refops.operators import implements
from refops.operators.aten import as_given
from refops.operators.families import Elementwise, promoted_in_torch
from refops.operators.samples import ALPHAS
from refops.plans.rows import RowPlan


def binary_plan(call: Call, x: Tensor, y: Tensor, formula: Callable[[Number, Number], Number]) -> RowPlan:
    dtype = call.promoted(x, y)
    call.require_cast(dtype)
    return RowPlan(formula, [x, y], (), dtype, [(call.broadcast(x, y), dtype)])


def require_scalar_cast(call: Call, name: str, scalar: Scalar, dtype: str) -> None:
    point = "disputed-cast" if category(scalar.dtype) - 1 == category(dtype) else None
    message = f"is {scalar.dtype}, which cannot be cast to {dtype}"
    call.require(can_cast(scalar.dtype, dtype), name, message, "dtype", point)


def alpha_factor(call: Call, alpha: Scalar, dtype: str, defined_for_bools: bool) -> Any:
    """Applies the rules for alpha, and returns its value in the promoted dtype."""
    if dtype == "bool":
        call.mark_unspecified("bool-arithmetic", not defined_for_bools or alpha.dtype != "bool")
        call.require(is_whole(alpha.dtype), "alpha", f"is {alpha.dtype}, which cannot be cast to bool", "dtype")
        return bool(alpha.value)
    require_scalar_cast(call, "alpha", alpha, dtype)
    return alpha.value


class Binary(Elementwise):
    rules: Sequence[str] = (
        "The inputs broadcast, and the output has their common shape.",
        "Their dtypes promote to one that can be cast to the output's.",
    )

    def formula(self, x: Number, y: Number) -> Number:
        raise NotImplementedError

    def plan(self, call: Call, x: Tensor, y: Tensor) -> RowPlan:
        return binary_plan(call, x, y, self.formula)


class WithAlpha(Elementwise):
    rules = (
        "The inputs broadcast, and the output has their common shape.",
        "Their dtypes promote to one that can be cast to the output's.",
        "alpha can be cast to the promoted dtype: integers take no float.",
    )
    attributes = {"alpha": ALPHAS}
    defined_for_bools = True

    def formula(self, x: Number, scaled: Number) -> Number:
        raise NotImplementedError

    def plan(self, call: Call, x: Tensor, y: Tensor, alpha: Scalar) -> RowPlan:
        dtype = call.promoted(x, y)
        factor = alpha_factor(call, alpha, dtype, self.defined_for_bools)

        def formula(x: Number, y: Number) -> Number:
            return self.formula(x, y if factor == 1 else y * factor)

        return binary_plan(call, x, y, formula)


@implements("aclnnAdd", "aclnnInplaceAdd")
class Add(WithAlpha):
    """self + alpha * other, element by element."""

    chinese = "逐元素计算 self + alpha * other。"
    aten = as_given("add.Tensor")

    def formula(self, x: Number, scaled: Number) -> Number:
        return x + scaled

    def in_torch(self, torch: Any, x: Any, y: Any, alpha: Any) -> Any:
        return torch.add(*promoted_in_torch(torch, x, y), alpha=alpha + 0)  # adding 0 makes a bool an int


@implements("aclnnSub", "aclnnInplaceSub")
class Sub(WithAlpha):
    """self - alpha * other, element by element."""

    chinese = "逐元素计算 self - alpha * other。"
    defined_for_bools = False
    aten = as_given("sub.Tensor")

    def formula(self, x: Number, scaled: Number) -> Number:
        return x - scaled

    def in_torch(self, torch: Any, x: Any, y: Any, alpha: Any) -> Any:
        return torch.sub(*promoted_in_torch(torch, x, y), alpha=alpha + 0)  # adding 0 makes a bool an int


@implements("aclnnMul", "aclnnInplaceMul")
class Mul(Binary):
    """The product of two tensors, element by element."""

    chinese = "两个张量逐元素相乘。"
    aten = as_given("mul.Tensor")

    def formula(self, x: Number, y: Number) -> Number:
        return x * y

    def in_torch(self, torch: Any, x: Any, y: Any) -> Any:
        return torch.mul(*promoted_in_torch(torch, x, y))


@implements("aclnnDiv", "aclnnInplaceDiv")
class Div(Binary):
    """The quotient of two tensors, element by element; integers are divided as floats."""

    chinese = "两个张量逐元素相除，整数按浮点数相除。"
    aten = as_given("div.Tensor", "div.Tensor_mode")

    def formula(self, x: Number, y: Number) -> Number:
        return x / y

    def plan(self, call: Call, x: Tensor, y: Tensor) -> RowPlan:
        plan = super().plan(call, x, y)
        if not is_whole(plan.dtype):
            return plan
        call.mark_unspecified("integer-quotient", is_whole(call.out_dtype("float32")))
        return replace(plan, dtype="float32", outputs=[(plan.shape, "float32")])

    def in_torch(self, torch: Any, x: Any, y: Any) -> Any:
        return torch.div(*promoted_in_torch(torch, x, y))


class Extreme(Binary):
    rules = (
        "The inputs broadcast, and the output has their common shape.",
        "Their dtypes promote to one that can be cast to the output's.",
        "On ascend-950 a 0-d input is cast to the other's dtype, if both are integers or both are floats.",
    )

    def plan(self, call: Call, x: Tensor, y: Tensor) -> RowPlan:
        plan = super().plan(call, x, y)
        one_is_scalar = (x.rank == 0) != (y.rank == 0)
        if call.product != "ascend-950" or not one_is_scalar or category(x.dtype) != category(y.dtype):
            return plan
        dtype = x.dtype if x.rank else y.dtype
        return replace(plan, dtype=dtype, cast=dtype, outputs=[(plan.shape, dtype)])


@implements("aclnnMaximum")
class Maximum(Extreme):
    """The larger of two elements, or NaN if either is."""

    chinese = "逐元素取两者中的较大值，任一为 NaN 则结果为 NaN。"
    aten = as_given("maximum")

    def formula(self, x: Number, y: Number) -> Number:
        return x.maximum(y)

    def in_torch(self, torch: Any, x: Any, y: Any) -> Any:
        return torch.maximum(*promoted_in_torch(torch, x, y))


@implements("aclnnMinimum")
class Minimum(Extreme):
    """The smaller of two elements, or NaN if either is."""

    chinese = "逐元素取两者中的较小值，任一为 NaN 则结果为 NaN。"
    aten = as_given("minimum")

    def formula(self, x: Number, y: Number) -> Number:
        return x.minimum(y)

    def in_torch(self, torch: Any, x: Any, y: Any) -> Any:
        return torch.minimum(*promoted_in_torch(torch, x, y))
