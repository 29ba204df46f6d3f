"""Activations that keep positive elements and shrink negative ones, and their gradients."""

import math
from collections.abc import Iterator
from typing import Any

from refops.calls.arguments import Scalar, Tensor
from refops.calls.call import Call, reduced_shape
from refops.numerics.formula import Number, as_number
from refops.operators import Operator, Sample, Values, implements
from refops.operators.aten import as_given
from refops.operators.families import Elementwise, promoted_in_torch
from refops.ops.activation.common import activation_plan, product, real_values, require_same_dtype, with_either_zero
from refops.ops.elementwise.arithmetic import binary_plan
from refops.plans.rows import RowPlan

SLOPES = Values(0.2, others=(0.01, 0.0, 1.0, 3.0, -0.5))
# No two defaults are alike, or 1, so that a factor in the wrong place shows.
ELU_FACTORS = {
    "alpha": Values(1.75, others=(1.0, 0.0, -0.5)),
    "scale": Values(1.25, others=(1.0, -2.0)),
    "inputScale": Values(0.75, others=(1.0, 3.0, -1.0)),
}


@implements("aclnnLeakyRelu", "aclnnInplaceLeakyRelu")
class LeakyRelu(Elementwise):
    """Each element, times a slope where it is negative."""

    chinese = "负数元素乘以一个斜率，其余不变。"
    rules = ("The output has the input's shape, and a dtype to which the input's can be cast.",)
    attributes = {"negativeSlope": SLOPES}
    aten = as_given("leaky_relu")

    def plan(self, call: Call, x: Tensor, negative_slope: Scalar) -> RowPlan:
        (slope,) = real_values(call, negativeSlope=negative_slope)
        return activation_plan(call, x, lambda x: with_either_zero((x > 0).where(x, x * slope)))

    def in_torch(self, torch: Any, x: Any, slope: float) -> Any:
        return torch.nn.functional.leaky_relu(x, slope)


@implements("aclnnLeakyReluBackward")
class LeakyReluBackward(Elementwise):
    """The incoming gradient, times a slope where self is not positive."""

    chinese = "self 不为正处的上游梯度乘以一个斜率，其余不变。"
    rules = (
        "The inputs broadcast, and the output has their common shape.",
        "Their dtypes promote to one that can be cast to the output's.",
        "If selfIsResult is set, the slope is not negative.",
        "The vendor rounds the slope to float32, even for doubles. The page is silent, so either is accepted.",
    )
    attributes = {"negativeSlope": SLOPES}
    aten = as_given("leaky_relu_backward")

    def plan(self, call: Call, grad: Tensor, x: Tensor, negative_slope: Scalar, is_result: bool) -> RowPlan:
        (slope,) = real_values(call, negativeSlope=negative_slope)
        call.require(not (is_result and slope < 0), "negativeSlope", "must not be negative if selfIsResult is set")

        def formula(grad: Number, x: Number) -> Number:
            shrunk = (grad * slope).admitting(lambda: grad * Scalar.of(slope, "float32").value)
            return (x > 0).where(grad, shrunk)

        return binary_plan(call, grad, x, formula)

    def in_torch(self, torch: Any, grad: Any, x: Any, slope: float, is_result: bool) -> Any:
        return torch.ops.aten.leaky_relu_backward(*promoted_in_torch(torch, grad, x), slope, is_result)


@implements("aclnnPreluBackward")
class PreluBackward(Operator):
    """The gradients of PReLU, a leaky ReLU whose slope is a weight for each channel or one for all."""

    chinese = "求 PReLU 对输入和权重的梯度，权重为每个通道一个或全体共用一个。"
    rules = (
        "All tensors have one dtype, and gradOutput broadcasts to the shape of self.",
        "weight has one element, or one for each channel on axis 1 of self.",
        "gradInput has the shape of self, and gradWeight that of weight.",
    )
    open_points = {
        "shaped-weight": "gradWeight has the shape of a weight such as [1, C, 1, 1]; the vendor's code wants [C].",
        "empty-sum": "For an empty self, gradWeight is 0; the vendor's code writes nothing.",
    }
    reduces = True
    takes_masks = False
    aten = {"_prelu_kernel_backward": lambda grad, x, weight: (grad, x, weight.flatten())}

    def plan(self, call: Call, grad: Tensor, x: Tensor, weight: Tensor) -> RowPlan:
        require_same_dtype(call, x, grad, weight)
        call.require(call.broadcast(grad, x) == x.shape, grad, f"must broadcast to {list(x.shape)}", "shape")
        channels = x.shape[1] if x.rank > 1 else 1
        call.require(weight.size in (1, channels), weight, f"must have 1 or {channels} elements", "shape")
        call.mark_unspecified("shaped-weight", weight.size != 1 and weight.rank > 1)
        call.mark_unspecified("empty-sum", x.size == 0)
        axes = tuple(axis for axis in range(x.rank) if axis != 1 or weight.size == 1)
        slopes = Tensor(weight.dtype, reduced_shape(x.shape, axes, keepdim=True), name=weight.name)

        def formula(grad: Number, x: Number, slope: Number) -> tuple[Number, Number]:
            terms = (x > 0).where(0, grad * x).stored()  # a second kernel sums them
            return (x > 0).where(grad, grad * slope), terms.sum()

        outputs = [(x.shape, x.dtype), (weight.shape, x.dtype)]
        return RowPlan(formula, [grad, x, slopes], axes, x.dtype, outputs, empty=[0, 0])

    def samples(self, channels: int = 3, n: int = 19, rank: int = 2) -> Iterator[Sample]:
        shape = (n, channels, 2, 1, 2, 1, 1, 2)[:rank]
        if rank > 1:
            yield Sample("channels", gradOutput=shape, weight=(channels,))
        yield Sample("shared", gradOutput=shape, weight=(1,))
        if rank == 2:
            planes = (2, channels, n)
            yield Sample("planes", gradOutput=planes, weight=(channels,))
            yield Sample("broadcast", gradOutput=(channels, 1), self=planes, weight=(channels,))
            yield Sample("scalar-weight", gradOutput=shape, weight=())

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("other-channels", gradOutput=(4, 3), weight=(4,))
        yield Sample("larger-gradient", gradOutput=(4, 3), self=(1, 3), weight=(3,))

    def in_torch(self, torch: Any, grad: Any, x: Any, weight: Any) -> Any:
        with torch.enable_grad():
            x, weight = x.clone().requires_grad_(), weight.clone().requires_grad_()
            return torch.autograd.grad(torch.prelu(x, weight.flatten()), (x, weight), grad.expand_as(x))


@implements("aclnnElu", "aclnnInplaceElu")
class Elu(Elementwise):
    """scale * x where x is positive, and alpha * scale * (exp(inputScale * x) - 1) elsewhere."""

    chinese = "x 为正时取 scale * x，否则取 alpha * scale * (exp(inputScale * x) - 1)。"
    rules = ("The output has the input's shape, and a dtype to which the input's can be cast.", "The scalars are real.")
    open_points = {
        "infinite-factor": "The formula holds for an alpha or inputScale that is not finite; "
        "the vendor's code then gives -alpha * scale wherever x is not positive."
    }
    attributes = ELU_FACTORS
    aten = as_given("elu")

    def plan(self, call: Call, x: Tensor, alpha: Scalar, scale: Scalar, input_scale: Scalar) -> RowPlan:
        depth, gain, rate = real_values(call, alpha=alpha, scale=scale, inputScale=input_scale)
        call.mark_unspecified("infinite-factor", not (math.isfinite(depth) and math.isfinite(rate)))

        def formula(x: Number) -> Number:
            exponent = x if rate == 1 else x * rate
            below = exponent.expm1().admitting(lambda: exponent.exp() - 1)
            return (x > 0).where(x, below * depth) * gain

        return activation_plan(call, x, formula)

    def in_torch(self, torch: Any, x: Any, alpha: float, scale: float, input_scale: float) -> Any:
        return torch.ops.aten.elu(x, alpha, scale, input_scale)


@implements("aclnnEluBackward")
class EluBackward(Elementwise):
    """The incoming gradient times the slope of ELU, from its input or from its result."""

    chinese = "用上游梯度乘以 ELU 的导数，导数由其输入或其结果求得。"
    rules = (
        "The tensors have one shape, and the inputs one dtype, which can be cast to the output's.",
        "The scalars are real. If isResult is set, alpha is not negative.",
        "Where selfOrResult is NaN, the vendor's kernel takes the positive branch. NaN is accepted too.",
    )
    attributes = ELU_FACTORS
    broadcasts = False
    aten = as_given("elu_backward")

    def plan(
        self, call: Call, grad: Tensor, alpha: Scalar, scale: Scalar, input_scale: Scalar, is_result: bool, x: Tensor
    ) -> RowPlan:
        depth, gain, rate = real_values(call, alpha=alpha, scale=scale, inputScale=input_scale)
        call.require(not (is_result and depth < 0), "alpha", "must not be negative if isResult is set")
        require_same_dtype(call, grad, x)
        call.require_shape(x, grad.shape)

        def formula(grad: Number, x: Number) -> Number:
            if is_result:
                below = product(grad, as_number(rate), x + as_number(depth) * gain)
            else:
                below = product(grad, as_number(rate) * depth * gain, (x * rate).exp())
            return (x <= 0).where(below, grad * gain).admitting(lambda: (x > 0).where(grad * gain, below))

        return binary_plan(call, grad, x, formula)

    def in_torch(self, torch: Any, grad: Any, *others: Any) -> Any:
        return torch.ops.aten.elu_backward(grad, *others)


@implements("aclnnSoftplus")
class Softplus(Elementwise):
    """log(1 + exp(beta * x)) / beta, or x itself where beta * x is above a threshold."""

    chinese = "逐元素求 log(1 + exp(beta * x)) / beta；beta * x 大于阈值时取 x 本身。"
    rules = ("The output has the input's shape, and a dtype to which the input's can be cast.", "The scalars are real.")
    attributes = {"beta": Values(1.0, 2.5, others=(0.125, -1.0)), "threshold": Values(20.0, 1.0, others=(-1.0, 80.0))}
    aten = as_given("softplus")

    def plan(self, call: Call, x: Tensor, beta: Scalar, threshold: Scalar) -> RowPlan:
        sharpness, linear_from = real_values(call, beta=beta, threshold=threshold)

        def formula(x: Number) -> Number:
            scaled = x if sharpness == 1 else x * sharpness
            curve = scaled.maximum(0) + (-abs(scaled)).exp().log1p()
            curve = curve.admitting(lambda: (1 + scaled.exp()).log())
            return (scaled > linear_from).where(x, curve / sharpness)

        return activation_plan(call, x, formula)

    def in_torch(self, torch: Any, x: Any, beta: float, threshold: float) -> Any:
        return torch.nn.functional.softplus(x, beta, threshold)
