"""The squared error, and its gradient."""

from dataclasses import replace
from typing import Any

from refops.calls.arguments import REDUCTIONS, Tensor
from refops.calls.call import Call
from refops.numerics import kernels
from refops.numerics.formula import Number
from refops.operators import implements
from refops.operators.aten import as_given
from refops.operators.families import Elementwise, Form, Loss, promoted_in_torch
from refops.operators.samples import LOSS_REDUCTIONS
from refops.ops.loss.difference import loss_plan, reduction_name
from refops.plans.rows import RowPlan


class SquaredError(Loss):
    rules = (
        "The inputs broadcast, and their dtypes promote to one that can be cast to the output's.",
        "reduction is 0 (none), 1 (mean) or 2 (sum).",
    )
    attributes = {"reduction": LOSS_REDUCTIONS}
    first_axis_only = False

    def term(self, difference: Number) -> Number:
        return difference.square()

    def plan(self, call: Call, x: Tensor, target: Tensor, code: int) -> RowPlan:
        reduction = reduction_name(call, code)
        plan = loss_plan(call, x, target, reduction, self.term, self.first_axis_only)
        return replace(plan, kernel=kernels.SquaredError(mean=reduction == "mean"))


@implements("aclnnMseLoss")
class MseLoss(SquaredError):
    """The squared differences, or their mean or sum over all axes."""

    chinese = "求差的平方，或其在所有轴上的均值或总和。"
    aten = as_given("mse_loss")

    def in_torch(self, torch: Any, x: Any, target: Any, code: int) -> Any:
        return torch.nn.functional.mse_loss(*promoted_in_torch(torch, x, target), reduction=REDUCTIONS[code])


@implements("aclnnMseLossOut")
class MseLossOut(SquaredError):
    """The squared differences, or their mean or sum over axis 0 only, unlike PyTorch's."""

    chinese = "求差的平方，或其仅沿第 0 轴的均值或总和，这一点与 PyTorch 不同。"
    first_axis_only = True

    def term(self, difference: Number) -> Number:
        return difference.square().stored()  # the vendor reduces the squares in a second kernel

    def forms(self, rows: int, length: int) -> list[Form]:
        return [((length, rows), None), ((length,), None), ((length, rows, 2), None)]

    def in_torch(self, torch: Any, x: Any, target: Any, code: int) -> Any:
        terms = torch.nn.functional.mse_loss(*promoted_in_torch(torch, x, target), reduction="none")
        if REDUCTIONS[code] == "none":
            return terms
        return terms.mean(0) if REDUCTIONS[code] == "mean" else terms.sum(0)


@implements("aclnnMseLossBackward")
class MseLossBackward(Elementwise):
    """The gradient of the squared error with respect to self."""

    chinese = "求均方误差对 self 的梯度。"
    rules = (
        "The three inputs broadcast, and the output has their common shape.",
        "reduction is 0 (none), 1 (mean) or 2 (sum).",
        "The mean divides by the size of self before broadcasting.",
    )
    attributes = {"reduction": LOSS_REDUCTIONS}
    # The page wants an axis, which the gradient of a reduced loss lacks.
    aten = {"mse_loss_backward": lambda grad, *others: (grad.reshape(grad.shape or 1), *others)}

    def plan(self, call: Call, grad: Tensor, x: Tensor, target: Tensor, code: int) -> RowPlan:
        count = x.size if reduction_name(call, code) == "mean" else 1
        shape = call.broadcast(grad, x, target)

        def formula(grad: Number, x: Number, target: Number) -> Number:
            return (grad * (x - target) * 2 / count).admitting(lambda: (x - target) * (2 / count) * grad)

        return RowPlan(formula, [grad, x, target], (), x.dtype, [(shape, x.dtype)])

    def in_torch(self, torch: Any, grad: Any, x: Any, target: Any, code: int) -> Any:
        operands = torch.broadcast_tensors(grad, x, target)
        if REDUCTIONS[code] == "mean" and operands[1].numel() > x.numel():
            return torch.ops.aten.mse_loss_backward(*operands, REDUCTIONS.index("sum")) / x.numel()
        return torch.ops.aten.mse_loss_backward(*operands, code)
