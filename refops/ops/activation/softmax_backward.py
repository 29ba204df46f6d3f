"""The gradients of softmax and of its logarithm."""

from collections.abc import Sequence
from typing import Any

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.numerics.formula import Number
from refops.operators import implements
from refops.operators.families import AlongAxis
from refops.plans.rows import RowPlan


class FromResult(AlongAxis):
    rules: Sequence[str] = (
        "The tensors have one shape, and the inputs one dtype.",
        "dim is an axis of theirs, and may count from the end.",
    )
    takes_masks = False

    def formula(self, grad: Number, y: Number) -> Number:
        raise NotImplementedError

    def plan(self, call: Call, grad: Tensor, y: Tensor, dim: int) -> RowPlan:
        call.require_shape(y, grad.shape)
        return RowPlan(self.formula, [grad, y], call.axes(dim, grad.rank), grad.dtype, [(grad.shape, grad.dtype)])


@implements("aclnnSoftmaxBackward")
class SoftmaxBackward(FromResult):
    """y * (grad - sum(grad * y)) along an axis, where y is the result of the softmax."""

    chinese = "沿一个轴求 y * (grad - sum(grad * y))，y 为 softmax 的结果。"
    aten = {"_softmax_backward_data": lambda grad, y, dim, _dtype: (grad, y, dim)}

    def formula(self, grad: Number, y: Number) -> Number:
        weighted = grad * y
        total = weighted.sum()
        return (y * (grad - total)).admitting(lambda: weighted - total * y)

    def in_torch(self, torch: Any, grad: Any, y: Any, dim: int) -> Any:
        return torch.ops.aten._softmax_backward_data(grad, y, dim, y.dtype)


@implements("aclnnLogSoftmaxBackward")
class LogSoftmaxBackward(FromResult):
    """grad - sum(grad) * exp(y) along an axis, where y is the result of the log-softmax."""

    chinese = "沿一个轴求 grad - sum(grad) * exp(y)，y 为 log-softmax 的结果。"
    aten = {"_log_softmax_backward_data": lambda grad, y, dim, _dtype: (grad, y, dim)}

    def formula(self, grad: Number, y: Number) -> Number:
        return grad - grad.sum() * y.exp()

    def in_torch(self, torch: Any, grad: Any, y: Any, dim: int) -> Any:
        return torch.ops.aten._log_softmax_backward_data(grad, y, dim, y.dtype)
