"""GELU and its gradient, in the exact form and in the tanh approximation.

Each is written so that nothing cancels for negative x. A device may use the textbook form, in which much does.
"""

import math
from collections.abc import Callable
from typing import Any

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.numerics.formula import Number
from refops.operators import Values, implements
from refops.operators.aten import as_given
from refops.operators.families import Elementwise, promoted_in_torch
from refops.ops.activation.common import activation_plan
from refops.ops.elementwise.arithmetic import binary_plan
from refops.plans.rows import RowPlan

CUBIC = 0.044715
SQRT_HALF = math.sqrt(0.5)
SQRT_2_OVER_PI = math.sqrt(2 / math.pi)
# Past these, a device's erf and tanh are ±1. Their usual error, times a large x, would excuse any result.
ERF_TAIL, TANH_TAIL = 6, 10


def normal_distribution(x: Number) -> Number:
    share = 0.5 * (x * -SQRT_HALF).erfc()
    return share.admitting(lambda: (x < -ERF_TAIL).where(share, 0.5 + 0.5 * (x * SQRT_HALF).erf()))


def _with_tails(argument: Number, of_tanh: Callable[[Number], Number]) -> Number:
    sign = (argument > 0).where(1, -1)
    return (abs(argument) > TANH_TAIL).where(of_tanh(sign), of_tanh(argument.tanh()))


def _tanh_argument(x: Number) -> Number:
    return SQRT_2_OVER_PI * (x + CUBIC * x.square() * x)


def exact_gelu(x: Number) -> Number:
    share = normal_distribution(x)
    return (x * share).admitting(lambda: x * (2 * share) * 0.5)  # halving last, which may overflow


def tanh_gelu(x: Number) -> Number:
    argument = _tanh_argument(x)
    return (x * (2 * argument).sigmoid()).admitting(lambda: _with_tails(argument, lambda tanh: 0.5 * x * (1 + tanh)))


def exact_slope(x: Number) -> Number:
    return normal_distribution(x) + x * (-0.5 * x.square()).exp() * (SQRT_2_OVER_PI / 2)


def tanh_slope(x: Number) -> Number:
    argument = _tanh_argument(x)
    growth = x * (SQRT_2_OVER_PI * (1 + 3 * CUBIC * x.square()))  # x times the slope of the argument
    below, above = (2 * argument).sigmoid(), (-2 * argument).sigmoid()
    slope = below + 2 * below * above * growth

    def textbook(tanh: Number) -> Number:
        return 0.5 * (1 + tanh) + 0.5 * (1 - tanh.square()) * growth

    return slope.admitting(lambda: _with_tails(argument, textbook))


def gradient(grad: Number, x: Number, slope_at: Callable[[Number], Number]) -> Number:
    """At an infinite x the formula gives NaN, and the vendor's kernel the limit."""
    slope = slope_at(x)
    return grad * slope.admitting(lambda: (abs(x) >= math.inf).where(x > 0, slope))


@implements("aclnnGelu")
class Gelu(Elementwise):
    """GELU of each element, in its tanh approximation."""

    chinese = "逐元素求 GELU，采用 tanh 近似。"
    rules = ("The output has the input's shape and dtype.", "For the exact form, see aclnnGeluV2.")

    def plan(self, call: Call, x: Tensor) -> RowPlan:
        return activation_plan(call, x, tanh_gelu)

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.nn.functional.gelu(x, approximate="tanh")


@implements("aclnnGeluV2")
class GeluV2(Elementwise):
    """GELU of each element, in its exact form or its tanh approximation."""

    chinese = "逐元素求 GELU，可取精确形式或 tanh 近似。"
    rules = ("The output has the input's shape and dtype.", "approximate is 0 for the exact form, or 1 for tanh.")
    open_points = {"other-approximate": "Any other value stands for the exact form, as in the vendor's code."}
    attributes = {"approximate": Values(0, 1, others=(2, -1))}
    aten = {"gelu": lambda x, approximate: (x, int(approximate == "tanh"))}

    def plan(self, call: Call, x: Tensor, approximate: int) -> RowPlan:
        call.mark_unspecified("other-approximate", approximate not in (0, 1))
        return activation_plan(call, x, tanh_gelu if approximate == 1 else exact_gelu)

    def in_torch(self, torch: Any, x: Any, approximate: int) -> Any:
        return torch.nn.functional.gelu(x, approximate="tanh" if approximate == 1 else "none")


@implements("aclnnGeluBackward")
class GeluBackward(Elementwise):
    """The incoming gradient times the slope of GELU's tanh approximation."""

    chinese = "用上游梯度乘以 GELU 的 tanh 近似的导数。"
    rules = (
        "The inputs broadcast, and the output has their common shape.",
        "Their dtypes promote to one that can be cast to the output's.",
        "The vendor's kernel uses the tanh form, as aclnnGelu does. The page's exact slope is accepted too.",
    )

    def plan(self, call: Call, grad: Tensor, x: Tensor) -> RowPlan:
        def either_slope(x: Number) -> Number:
            return tanh_slope(x).admitting(lambda: exact_slope(x))

        return binary_plan(call, grad, x, lambda grad, x: gradient(grad, x, either_slope))

    def in_torch(self, torch: Any, grad: Any, x: Any) -> Any:
        return torch.ops.aten.gelu_backward(*promoted_in_torch(torch, grad, x), approximate="tanh")


@implements("aclnnGeluBackwardV2")
class GeluBackwardV2(Elementwise):
    """The incoming gradient times the slope of GELU, in its exact form or its tanh approximation."""

    chinese = "用上游梯度乘以 GELU 的导数，可取精确形式或 tanh 近似。"
    rules = (
        "The inputs broadcast, and the output has their common shape and promoted dtype.",
        'approximate is "none" or "tanh".',
    )
    attributes = {"approximate": Values("none", "tanh", others=("Tanh", ""))}
    aten = as_given("gelu_backward")

    def plan(self, call: Call, grad: Tensor, x: Tensor, approximate: str) -> RowPlan:
        call.require(approximate in ("none", "tanh"), "approximate", f'must be "none" or "tanh", not {approximate!r}')
        dtype = call.promoted(grad, x)
        call.require(call.out_dtype(dtype) == dtype, "gradInput", f"must be {dtype}, the promoted dtype", "limit")
        slope_at = exact_slope if approximate == "none" else tanh_slope
        return binary_plan(call, grad, x, lambda grad, x: gradient(grad, x, slope_at))

    def in_torch(self, torch: Any, grad: Any, x: Any, approximate: str) -> Any:
        return torch.ops.aten.gelu_backward(*promoted_in_torch(torch, grad, x), approximate=approximate)
