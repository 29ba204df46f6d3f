"""Softmax and its logarithm."""

from collections.abc import Sequence
from typing import Any

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.table import limits
from refops.numerics.formula import Number
from refops.operators import implements
from refops.operators.families import AlongAxis
from refops.plans.rows import RowPlan


class SoftmaxLike(AlongAxis):
    rules: Sequence[str] = (
        "dim is an axis of the input, and may count from the end.",
        "The output has the input's shape.",
    )


@implements("aclnnSoftmax")
class Softmax(SoftmaxLike):
    """The exponentials of the elements, scaled to sum to 1 along an axis."""

    chinese = "对元素取指数，再沿一个轴归一化，使其和为 1。"
    aten = {"_softmax": lambda x, dim, _widen: (x, dim), "_safe_softmax": lambda x, dim, _dtype: (x, dim)}

    def plan(self, call: Call, x: Tensor, dim: int) -> RowPlan:
        def formula(x: Number) -> Number:
            powers = (x - x.max()).exp()
            return powers * (1 / powers.sum())

        return RowPlan(formula, [x], call.axes(dim, x.rank), x.dtype, [(x.shape, x.dtype)])

    def in_torch(self, torch: Any, x: Any, dim: int) -> Any:
        return torch.softmax(x, dim)


@implements("aclnnLogSoftmax")
class LogSoftmax(SoftmaxLike):
    """The logarithm of the softmax along an axis."""

    chinese = "沿一个轴求 softmax 的对数。"
    rules = (
        "dim is an axis of the input, and may count from the end.",
        "The output has the input's shape.",
        "The vendor casts the input to the output's dtype first. The page is silent, so casting last is accepted too.",
    )
    aten = {"_log_softmax": lambda x, dim, _widen: (x, dim)}

    def plan(self, call: Call, x: Tensor, dim: int) -> RowPlan:
        out = call.out_dtype(x.dtype)

        def formula(given: Number) -> Number:
            values = given if out == x.dtype else given.cast(out).admitting(lambda: given)
            shifted = values - values.max()
            return shifted - shifted.exp().sum().log()

        coarser = max(x.dtype, out, key=lambda dtype: limits(dtype).eps)
        return RowPlan(formula, [x], call.axes(dim, x.rank), coarser, [(x.shape, x.dtype)])

    def in_torch(self, torch: Any, x: Any, dim: int) -> Any:
        return torch.log_softmax(x, dim)
