"""The gradients of the sigmoid, and of the activations that are built on it."""

from typing import Any

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.table import COMPLEX
from refops.numerics.formula import Number
from refops.operators import implements
from refops.operators.aten import as_given
from refops.operators.families import Elementwise, promoted_in_torch
from refops.ops.activation.common import product, require_alike, require_same_dtype
from refops.ops.elementwise.arithmetic import binary_plan
from refops.plans.rows import RowPlan

# Past this, a device's sigmoid is 1. Its usual error, times a large x, would excuse any result.
SIGMOID_TAIL = 32


@implements("aclnnSigmoidBackward")
class SigmoidBackward(Elementwise):
    """The incoming gradient times y * (1 - y), where y is the result of the sigmoid."""

    chinese = "用上游梯度乘以 y * (1 - y)，y 为 sigmoid 的结果。"
    rules = (
        "The inputs broadcast, and the output has their common shape.",
        "Their dtypes promote to one that can be cast to the output's.",
    )
    open_points = {"complex-slope": "A complex slope is conjugated, as in the vendor's kernel."}
    aten = as_given("sigmoid_backward")

    def plan(self, call: Call, grad: Tensor, y: Tensor) -> RowPlan:
        call.mark_unspecified("complex-slope", y.dtype in COMPLEX)

        def formula(grad: Number, y: Number) -> Number:
            y = y.conjugate()
            return product(grad, 1 - y, y)

        return binary_plan(call, grad, y, formula)

    def in_torch(self, torch: Any, grad: Any, y: Any) -> Any:
        return torch.ops.aten.sigmoid_backward(*promoted_in_torch(torch, grad, y))


@implements("aclnnTanhBackward")
class TanhBackward(Elementwise):
    """The incoming gradient times 1 - y^2, where y is the result of tanh."""

    chinese = "用上游梯度乘以 1 - y^2，y 为 tanh 的结果。"
    rules = ("The tensors have one dtype. The inputs broadcast, and the output has their common shape.",)
    aten = as_given("tanh_backward")

    def plan(self, call: Call, grad: Tensor, y: Tensor) -> RowPlan:
        return binary_plan(call, grad, y, lambda grad, y: grad * (1 - y.square()))

    def in_torch(self, torch: Any, grad: Any, y: Any) -> Any:
        return torch.ops.aten.tanh_backward(grad, y)


@implements("aclnnSiluBackward")
class SiluBackward(Elementwise):
    """The incoming gradient times the slope of x * sigmoid(x)."""

    chinese = "用上游梯度乘以 x * sigmoid(x) 的导数。"
    rules = ("The tensors have one dtype and one shape. On ascend-950 the inputs may broadcast to the output's.",)
    aten = as_given("silu_backward")

    def plan(self, call: Call, grad: Tensor, x: Tensor) -> RowPlan:
        require_same_dtype(call, grad, x)
        call.require_out_dtype(grad.dtype, f", as {grad.name} is")
        if call.product not in (None, "ascend-950"):
            call.require(x.shape == grad.shape, x, f"must have the shape of {grad.name} on {call.product}", "limit")

        def formula(grad: Number, x: Number) -> Number:
            sigmoid = x.sigmoid()
            rest = (-x).sigmoid().admitting(lambda: (x > SIGMOID_TAIL).where(0, 1 - sigmoid))
            return product(grad, sigmoid, 1 + x * rest)

        return binary_plan(call, grad, x, formula)

    def in_torch(self, torch: Any, grad: Any, x: Any) -> Any:
        return torch.ops.aten.silu_backward(grad, x)


@implements("aclnnLogSigmoidBackward")
class LogSigmoidBackward(Elementwise):
    """The incoming gradient times 1 / (1 + exp(x)), the slope of log(sigmoid(x))."""

    chinese = "用上游梯度乘以 log(sigmoid(x)) 的导数 1 / (1 + exp(x))。"
    rules = ("The tensors have one shape and one dtype.", "buffer is never read.")
    open_points = {"other-buffer": "A buffer of any shape and dtype is taken, as by the vendor's code."}
    broadcasts = False
    aten = as_given("log_sigmoid_backward")

    def plan(self, call: Call, grad: Tensor, x: Tensor, buffer: Tensor) -> RowPlan:
        require_alike(call, grad, x)
        call.mark_unspecified("other-buffer", (buffer.shape, buffer.dtype) != (x.shape, x.dtype))

        def formula(grad: Number, x: Number) -> Number:
            power = (-abs(x)).exp()
            slope = (x < 0).where(1, power) / (1 + power)
            return grad * slope.admitting(lambda: (-x).sigmoid())

        return binary_plan(call, grad, x, formula)

    def in_torch(self, torch: Any, grad: Any, x: Any, buffer: Any) -> Any:
        _, own_buffer = torch.ops.aten.log_sigmoid_forward(x)  # PyTorch does read it
        return torch.ops.aten.log_sigmoid_backward(grad, x, own_buffer)
