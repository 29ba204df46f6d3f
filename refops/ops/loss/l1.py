"""The absolute error, plain and smoothed, and the gradient of the smoothed one."""

from dataclasses import replace
from typing import Any

from refops.calls.arguments import REDUCTIONS, Tensor
from refops.calls.call import Call
from refops.dtypes.table import is_whole
from refops.numerics.formula import Number
from refops.operators import implements
from refops.operators.aten import as_given
from refops.operators.families import Elementwise, Loss, promoted_in_torch
from refops.operators.samples import BETAS, LOSS_REDUCTIONS
from refops.ops.loss.difference import loss_plan, reduction_name
from refops.plans.rows import RowPlan


@implements("aclnnL1Loss")
class L1Loss(Loss):
    """The absolute differences, or their mean or sum over all axes."""

    chinese = "求差的绝对值，或其在所有轴上的均值或总和。"
    rules = (
        "The inputs broadcast, and their dtypes promote to one that can be cast to the output's.",
        "reduction is 0 (none), 1 (mean) or 2 (sum).",
        "Without a reduction, target is a float only if self is. The mean needs a float among them.",
    )
    attributes = {"reduction": LOSS_REDUCTIONS}

    def plan(self, call: Call, x: Tensor, target: Tensor, code: int) -> RowPlan:
        reduction = reduction_name(call, code)
        if reduction == "none" and is_whole(x.dtype):
            call.require(is_whole(target.dtype), target, f"cannot be a float unless {x.name} is", "dtype")
        if reduction == "mean" and is_whole(x.dtype):
            either = f"{x.name} or {target.name}"
            call.require(not is_whole(target.dtype), either, "must be a float for the mean", "dtype")
        return loss_plan(call, x, target, reduction, abs)

    def in_torch(self, torch: Any, x: Any, target: Any, code: int) -> Any:
        return torch.nn.functional.l1_loss(*promoted_in_torch(torch, x, target), reduction=REDUCTIONS[code])


@implements("aclnnSmoothL1Loss")
class SmoothL1Loss(Loss):
    """A loss that is quadratic for differences below beta and linear above, or its mean or sum."""

    chinese = "差小于 beta 时为二次、否则为线性的损失，或其均值或总和。"
    rules = (
        "The inputs broadcast, and their dtypes promote to one that can be cast to the output's.",
        "reduction is 0 (none), 1 (mean) or 2 (sum).",
        "beta is not negative.",
        "A reduced result has shape [1].",
    )
    attributes = {"reduction": LOSS_REDUCTIONS, "beta": BETAS}
    aten = as_given("smooth_l1_loss")

    def plan(self, call: Call, x: Tensor, target: Tensor, code: int, beta: float) -> RowPlan:
        call.require(beta >= 0, "beta", f"must not be negative, but is {beta}")
        call.mark_unspecified("zero-beta", beta == 0)
        reduction = reduction_name(call, code)

        def term(difference: Number) -> Number:
            size = abs(difference)
            if beta == 0:
                return size
            return (size < beta).where(size * size * 0.5 / beta, size - 0.5 * beta)

        plan = loss_plan(call, x, target, reduction, term)
        return plan if reduction == "none" else replace(plan, outputs=[((1,), plan.dtype)])

    def in_torch(self, torch: Any, x: Any, target: Any, code: int, beta: float) -> Any:
        reduction = REDUCTIONS[code]
        loss = torch.nn.functional.smooth_l1_loss(*promoted_in_torch(torch, x, target), reduction=reduction, beta=beta)
        return loss if reduction == "none" else loss.reshape(1)


@implements("aclnnSmoothL1LossBackward")
class SmoothL1LossBackward(Elementwise):
    """The gradient of the smoothed absolute error with respect to self."""

    chinese = "求平滑 L1 损失对 self 的梯度。"
    rules = (
        "The three inputs broadcast, and their dtypes promote to one that can be cast to the output's.",
        "reduction is 0 (none), 1 (mean) or 2 (sum).",
        "beta is not negative.",
        "The mean divides by the size of self before broadcasting.",
    )
    open_points = {"zero-beta": "The page's formula divides by beta; the reference takes the sign of the difference."}
    attributes = {"reduction": LOSS_REDUCTIONS, "beta": BETAS}
    aten = as_given("smooth_l1_loss_backward")

    def plan(self, call: Call, grad: Tensor, x: Tensor, target: Tensor, code: int, beta: float) -> RowPlan:
        call.require(beta >= 0, "beta", f"must not be negative, but is {beta}")
        call.mark_unspecified("zero-beta", beta == 0)
        count = x.size if reduction_name(call, code) == "mean" else 1
        shape, dtype = call.broadcast(grad, x, target), call.promoted(grad, x, target)
        call.require_cast(dtype)

        def formula(grad: Number, x: Number, target: Number) -> Number:
            if beta == 0:
                return ((x > target) - (x < target)) * grad / count
            slope = ((x - target) / beta).maximum(-1).minimum(1)
            return (slope * grad / count).admitting(lambda: slope * (1 / count) * grad)

        return RowPlan(formula, [grad, x, target], (), dtype, [(shape, dtype)])

    def in_torch(self, torch: Any, grad: Any, x: Any, target: Any, code: int, beta: float) -> Any:
        dtype = torch.promote_types(grad.dtype, torch.promote_types(x.dtype, target.dtype))
        operands = [operand.to(dtype) for operand in torch.broadcast_tensors(grad, x, target)]
        if REDUCTIONS[code] == "mean" and operands[1].numel() > x.numel():
            return torch.ops.aten.smooth_l1_loss_backward(*operands, REDUCTIONS.index("sum"), beta) / x.numel()
        return torch.ops.aten.smooth_l1_loss_backward(*operands, code, beta)
