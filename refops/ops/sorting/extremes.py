"""The largest or smallest element, and where it is."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call, reduced_shape
from refops.dtypes.table import Array, can_cast
from refops.numerics.behaviour import FLUSHED_INPUT
from refops.operators import implements
from refops.operators.aten import as_given
from refops.operators.families import AlongAxis
from refops.ops.reduction.whole import WholeReduction
from refops.ops.sorting import order
from refops.ops.sorting.ranking import axis_of
from refops.plans.acceptance import Rule
from refops.plans.exact import ExactPlan


class OfWholeTensor(WholeReduction):
    rules = ("out has the shape () or (1,).", "The result is cast to the dtype of out.")
    open_points = {
        "empty-reduction": "An empty input gives 0; the vendor's code writes nothing.",
        "narrowing-dtype": "The result is cast even to a dtype of a lower category.",
        "padded-output": "An output of one element may have any rank.",
    }
    largest: bool

    def plan(self, call: Call, x: Tensor) -> ExactPlan:
        call.mark_unspecified("empty-reduction", x.size == 0)
        call.mark_unspecified("narrowing-dtype", not can_cast(x.dtype, call.out_dtype(x.dtype)))

        def extreme(values: Array) -> Array:
            if not values.size:
                return np.zeros((), values.dtype)
            native = order.as_native(values)
            return native.max() if self.largest else native.min()

        # A zero among the candidates may have either sign.
        candidates = {"a tie of zeros": extreme, FLUSHED_INPUT.name: lambda values: extreme(order.flushed(values))}
        outputs = [(self.out_shape(call), x.dtype)]
        return ExactPlan(extreme, [x], outputs, candidates, axes=tuple(range(x.rank)), compares=True)


@implements("aclnnMax")
class Max(OfWholeTensor):
    """The largest element of a tensor, or NaN if there is one."""

    chinese = "求整个张量的最大值，含 NaN 则结果为 NaN。"
    largest = True
    aten = as_given("max")

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.max(x)


@implements("aclnnMin")
class Min(OfWholeTensor):
    """The smallest element of a tensor, or NaN if there is one."""

    chinese = "求整个张量的最小值，含 NaN 则结果为 NaN。"
    largest = False
    aten = as_given("min")

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.min(x)


class WithIndex(AlongAxis):
    rules = (
        "A row that holds NaN has NaN as its result.",
        "Among equal elements any index is right. The reference takes the first.",
    )
    open_points = {
        "empty-reduction": "An empty axis gives 0; the vendor's code writes nothing.",
        "scalar-reduction": "A 0-d tensor takes dim 0 or -1, and is its own result, at index 0.",
    }
    largest = True
    with_values = True
    index_dtype = "int64"

    def plan(self, call: Call, x: Tensor, dim: int, keepdim: bool) -> ExactPlan:
        axis = axis_of(call, x, dim)
        extent = x.shape[axis] if x.rank else 1
        call.mark_unspecified("empty-reduction", extent == 0)
        shape, kept_shape = reduced_shape(x.shape, (axis,), keepdim), reduced_shape(x.shape or (1,), (axis,), True)

        def find(values: Array) -> list[Array]:
            if not extent:
                values = np.zeros(kept_shape, values.dtype)
            search = np.argmax if self.largest else np.argmin  # both find the first NaN
            indices = search(np.atleast_1d(order.as_native(values)), axis, keepdims=True)
            return [order.picked(values, indices, axis), indices] if self.with_values else [indices]

        def is_extreme(inputs: Sequence[Array], outputs: Sequence[Array]) -> Array:
            if not x.size:
                return np.ones(shape, bool)
            values, indices = inputs[0], outputs[-1].reshape(kept_shape)
            is_first = order.are_the_first_in_order(values, indices, axis, descending=self.largest)
            is_nan = np.isnan(np.atleast_1d(order.as_native(values)))
            found = np.where(is_nan.any(axis, keepdims=True), order.picked(is_nan, indices, axis), is_first)
            return (found & (indices >= 0) & (indices < extent)).reshape(shape)

        def values_match(inputs: Sequence[Array], outputs: Sequence[Array]) -> Array:
            if not x.size:
                return np.ones(shape, bool)
            pointed_to = order.picked(inputs[0], outputs[-1].reshape(kept_shape), axis)
            return order.is_copy(outputs[0], pointed_to.reshape(shape))

        outputs = [(shape, x.dtype), (shape, self.index_dtype)] if self.with_values else [(shape, self.index_dtype)]
        statement = f"each index points to a {'largest' if self.largest else 'smallest'} element of its row"
        rules = [Rule(len(outputs) - 1, statement, is_extreme)]
        if self.with_values:
            rules.append(Rule(0, "each value is the one that its index points to", values_match))
        return ExactPlan(find, [x], outputs, rules=rules, axes=(axis,) if x.rank else (), compares=True)


@implements("aclnnArgMax")
class ArgMax(WithIndex):
    """The index of the largest element along an axis."""

    chinese = "沿一个轴求最大值的下标。"
    with_values = False
    aten = {"argmax": lambda x, dim, keepdim: (x.reshape(-1), 0, False) if dim is None else (x, dim, keepdim)}

    def in_torch(self, torch: Any, x: Any, dim: int, keepdim: bool) -> Any:
        return torch.argmax(x, dim, keepdim)


@implements("aclnnMaxDim")
class MaxDim(WithIndex):
    """The largest element along an axis, and its index."""

    chinese = "沿一个轴求最大值及其下标。"
    aten = as_given("max.dim")

    def in_torch(self, torch: Any, x: Any, dim: int, keepdim: bool) -> Any:
        return torch.max(x, dim, keepdim)


@implements("aclnnMinDim")
class MinDim(WithIndex):
    """The smallest element along an axis, and its index."""

    chinese = "沿一个轴求最小值及其下标。"
    largest = False
    index_dtype = "int32"
    aten = as_given("min.dim")

    def in_torch(self, torch: Any, x: Any, dim: int, keepdim: bool) -> Any:
        return torch.min(x, dim, keepdim)
