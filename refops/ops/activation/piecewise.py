"""Activations made of straight lines and parabolas, and their gradients."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from refops.calls.arguments import Scalar, Tensor
from refops.calls.call import Call
from refops.dtypes.rounding import cast
from refops.dtypes.table import Array, is_whole, limits, numpy_dtype
from refops.numerics.formula import Number
from refops.operators import Values, implements
from refops.operators.aten import as_given
from refops.operators.families import Elementwise
from refops.ops.activation.common import (
    activation_plan,
    real_values,
    require_alike,
    require_same_dtype,
    with_either_zero,
)
from refops.ops.elementwise.arithmetic import binary_plan
from refops.plans.exact import ExactPlan
from refops.plans.plan import Plan
from refops.plans.rows import RowPlan

KNEE = 3  # the hard sigmoid rises from -KNEE to KNEE


def _converted(call: Call, dtype: str, **scalars: Scalar) -> list[Any]:
    """The values of scalars in a tensor's dtype, to which the vendor converts them."""
    reals = real_values(call, **scalars)
    if not is_whole(dtype):
        return [Scalar.of(real, dtype).value for real in reals]
    integers = [int(cast(np.array(scalar.value, numpy_dtype(scalar.dtype)), dtype)) for scalar in scalars.values()]
    call.mark_unspecified("scalar-does-not-fit", integers != [scalar.value for scalar in scalars.values()])
    return integers


def _converted_in_torch(torch: Any, value: Any, x: Any) -> Any:
    """CANN converts a scalar to the tensor's dtype first, and PyTorch does not."""
    return torch.tensor(value, dtype=torch.float64 if isinstance(value, float) else torch.int64).to(x.dtype).item()


@implements("aclnnThreshold", "aclnnInplaceThreshold")
class Threshold(Elementwise):
    """Each element that is above a threshold, and a given value in place of the others."""

    chinese = "大于阈值的元素保持不变，其余替换为给定的值。"
    rules = (
        "The output has the input's shape, and a dtype to which the input's can be cast.",
        "Both scalars are converted to the input's dtype.",
        "NaN stays, as in the vendor's kernel. The page's formula replaces it, which is accepted too.",
        "The page warns that int32 is inexact past ±2^24, so a device may pass it through float32.",
    )
    open_points = {"scalar-does-not-fit": "For integers, a float scalar is truncated and an integer one wraps."}
    attributes = {"threshold": Values(1, others=(0, -1, 0.3)), "value": Values(7, others=(0, -2, 0.3))}
    aten = as_given("threshold")

    def plan(self, call: Call, x: Tensor, threshold: Scalar, value: Scalar) -> Plan:
        limit, fill = _converted(call, x.dtype, threshold=threshold, value=value)

        def formula(x: Number) -> Number:
            return (x <= limit).where(fill, x).admitting(lambda: with_either_zero((x > limit).where(x, fill)))

        def in_int32(values: Array) -> Array:
            return np.where(values > limit, values, np.int32(fill))

        def in_float32(values: Array) -> Array:
            floats = values.astype(np.float32)
            return cast(np.where(floats > np.float32(limit), floats, np.float32(fill)), "int32")

        plan = activation_plan(call, x, formula)
        if x.dtype == "int32":
            return ExactPlan(in_int32, [x], plan.outputs, {"a pass through float32": in_float32})
        return plan

    def in_torch(self, torch: Any, x: Any, threshold: Any, value: Any) -> Any:
        return torch.threshold(x, _converted_in_torch(torch, threshold, x), _converted_in_torch(torch, value, x))


@implements("aclnnThresholdBackward")
class ThresholdBackward(Elementwise):
    """The incoming gradient where self is above a threshold, and 0 elsewhere; with 0, the gradient of ReLU."""

    chinese = "self 大于阈值处取上游梯度，其余取 0；阈值为 0 时即 ReLU 的梯度。"
    rules = (
        "The tensors have one dtype. The inputs broadcast, and the output has their common shape.",
        "Where self is NaN the gradient passes, as in the vendor's kernel. The page's 0 is accepted too.",
        "For a threshold of 0 the vendor multiplies by a mask, so a gradient that is not finite may give NaN for 0.",
    )
    open_points = {
        "scalar-does-not-fit": "For integers, a threshold past the dtype's range is clamped to it.",
        "threshold-on-950": "Any threshold is taken, as by the vendor's code; the page offers ascend-950 only 0.",
    }
    attributes = {"threshold": Values(0, 1, others=(-1, 0.3))}
    aten = as_given("threshold_backward")

    def plan(self, call: Call, grad: Tensor, x: Tensor, threshold: Scalar) -> RowPlan:
        require_same_dtype(call, x, grad)
        (limit,) = real_values(call, threshold=threshold)
        call.mark_unspecified("threshold-on-950", call.product == "ascend-950" and limit != 0)
        if is_whole(x.dtype):
            lowest, most = limits(x.dtype).lowest, limits(x.dtype).max
            call.mark_unspecified("scalar-does-not-fit", not lowest <= limit <= most)
            limit = math.floor(min(most, max(lowest, limit)))

        def formula(grad: Number, x: Number) -> Number:
            chosen = (x <= limit).where(0, grad).admitting(lambda: with_either_zero((x > limit).where(grad, 0)))
            if limit == 0:
                return chosen.admitting(lambda: chosen + 0 * grad)
            return chosen

        return binary_plan(call, grad, x, formula)

    def in_torch(self, torch: Any, grad: Any, x: Any, threshold: Any) -> Any:
        return torch.ops.aten.threshold_backward(grad, x, threshold)


@implements("aclnnHardtanh", "aclnnInplaceHardtanh")
class Hardtanh(Elementwise):
    """Each element, clamped between two scalars."""

    chinese = "把每个元素限制在两个标量之间。"
    rules = (
        "The output has the input's shape and dtype.",
        "clipValueMin is not above clipValueMax. Both are converted to the input's dtype.",
    )
    open_points = {"scalar-does-not-fit": "For integers, a float scalar is truncated and an integer one wraps."}
    attributes = {"clipValueMin": Values(0, -1, others=(-0.3, 2, 3)), "clipValueMax": Values(2, others=(1, 6, 0.3))}
    aten = as_given("hardtanh")

    def plan(self, call: Call, x: Tensor, lowest: Scalar, highest: Scalar) -> RowPlan:
        least, most = real_values(call, clipValueMin=lowest, clipValueMax=highest)
        call.require(not least > most, "clipValueMin", "is above clipValueMax")
        low, high = _converted(call, x.dtype, clipValueMin=lowest, clipValueMax=highest)
        plan = activation_plan(call, x, lambda x: x.maximum(low).minimum(high))
        return replace(plan, in_numpy=lambda x: np.clip(x, low, high))

    def in_torch(self, torch: Any, x: Any, lowest: Any, highest: Any) -> Any:
        return torch.ops.aten.hardtanh(x, lowest + 0, highest + 0)  # adding 0 makes a bool an int


@implements("aclnnHardtanhBackward")
class HardtanhBackward(Elementwise):
    """The incoming gradient where self lies between two scalars, and 0 elsewhere."""

    chinese = "self 位于两个标量之间处取上游梯度，其余取 0。"
    rules = (
        "The tensors have one shape and one dtype.",
        "At min and max the vendor's kernel gives 0, and the page the gradient. Either is accepted.",
        "The page multiplies by a mask, so a gradient that is not finite may give NaN for 0.",
    )
    open_points = {"empty": "Empty tensors are taken, as by the vendor's code; the page does not offer them."}
    attributes = {"min": Values(-1, others=(0, -0.3, 3)), "max": Values(2, others=(1, 6, 0.3))}
    broadcasts = False
    aten = as_given("hardtanh_backward")

    def plan(self, call: Call, grad: Tensor, x: Tensor, lowest: Scalar, highest: Scalar) -> RowPlan:
        require_alike(call, grad, x)
        call.mark_unspecified("empty", x.size == 0)
        low, high = real_values(call, min=lowest, max=highest)

        def formula(grad: Number, x: Number) -> Number:
            chosen = (x <= low).where(0, (x >= high).where(0, grad))
            by_the_page = (x < low).where(0, (x > high).where(0, grad))
            return chosen.admitting(lambda: by_the_page + 0 * grad)

        return binary_plan(call, grad, x, formula)

    def in_torch(self, torch: Any, grad: Any, x: Any, lowest: Any, highest: Any) -> Any:
        return torch.ops.aten.hardtanh_backward(grad, x, lowest, highest)


@implements("aclnnHardsigmoid", "aclnnInplaceHardsigmoid")
class Hardsigmoid(Elementwise):
    """x / 6 + 1 / 2 of each element, clamped between 0 and 1."""

    chinese = "逐元素求 x / 6 + 1 / 2，并限制在 0 到 1 之间。"
    rules = ("The output has the input's shape and dtype.", "An integer result is truncated: 1 from 3 up, or else 0.")
    aten = as_given("hardsigmoid")

    def plan(self, call: Call, x: Tensor) -> RowPlan:
        call.require_out_dtype(x.dtype, f", as {x.name} is")
        if is_whole(x.dtype):
            return activation_plan(call, x, lambda x: x >= KNEE)

        def formula(x: Number) -> Number:
            line = ((x + KNEE) / (2 * KNEE)).admitting(lambda: x * (0.5 / KNEE) + 0.5)
            return line.maximum(0).minimum(1)

        return activation_plan(call, x, formula)

    def in_torch(self, torch: Any, x: Any) -> Any:
        if x.is_floating_point():
            return torch.nn.functional.hardsigmoid(x)
        return torch.nn.functional.hardsigmoid(x.double()).to(x.dtype)  # PyTorch has none for integers


@implements("aclnnHardswish", "aclnnInplaceHardswish")
class Hardswish(Elementwise):
    """Each element times its hard sigmoid: 0 up to -3, the element from 3 up, and x * (x + 3) / 6 between."""

    chinese = "x 不大于 -3 时取 0，不小于 3 时取 x，其间取 x * (x + 3) / 6。"
    rules = ("The output has the input's shape, and a dtype to which the input's can be cast.",)
    aten = as_given("hardswish")

    def plan(self, call: Call, x: Tensor) -> RowPlan:
        def formula(x: Number) -> Number:
            x = x.maximum(-KNEE)  # so that -inf gives 0
            by_cases = (x >= KNEE).where(x, x * (x + KNEE) / (2 * KNEE))
            return by_cases.admitting(lambda: x * (x + KNEE).minimum(2 * KNEE) * (0.5 / KNEE))

        return activation_plan(call, x, formula)

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.nn.functional.hardswish(x.clamp(min=-KNEE))  # at -inf the page has 0, and PyTorch NaN


@implements("aclnnHardswishBackward")
class HardswishBackward(Elementwise):
    """The incoming gradient times the slope of the hard swish."""

    chinese = "用上游梯度乘以 hard swish 的导数。"
    rules = (
        "The tensors have one shape and one dtype.",
        "The slope is x / 3 + 1 / 2 from -3 to 3, both included; it is 0 below, and 1 above.",
        "Where self is NaN the slope is 1, as in the vendor's kernel. The page is silent, so NaN is accepted too.",
    )
    broadcasts = False
    aten = as_given("hardswish_backward")

    def plan(self, call: Call, grad: Tensor, x: Tensor) -> RowPlan:
        require_alike(call, grad, x)

        def formula(grad: Number, x: Number) -> Number:
            line = ((x + KNEE / 2) / KNEE).admitting(lambda: x * (1 / KNEE) + 0.5)
            upper = (x <= KNEE).where(line, 1).admitting(lambda: (x > KNEE).where(1, line))
            return grad * (x < -KNEE).where(0, upper)

        return binary_plan(call, grad, x, formula)

    def in_torch(self, torch: Any, grad: Any, x: Any) -> Any:
        result = torch.ops.aten.hardswish_backward(grad, x)
        # PyTorch leaves out both ends of the middle part, and selects 0 where the page multiplies by it.
        result = torch.where(x < -KNEE, grad * 0, result)
        return torch.where(x.abs() == KNEE, grad * (x / KNEE + 0.5), result)
