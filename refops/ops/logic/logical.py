"""Logic on the truth of elements."""

from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.calls.review import MAX_RANK
from refops.dtypes.rounding import round_to
from refops.dtypes.table import COMPLEX, Array
from refops.operators import implements
from refops.operators.aten import as_given
from refops.operators.families import Elementwise
from refops.ops.logic.close_values import varied_values
from refops.ops.logic.predicates import PredicatePlan, predicate_plan


def truth_values(rng: np.random.Generator, tensor: Tensor) -> Array:
    """Half are zero. The rest include those that a narrower dtype would take for zero, such as 0.5 and 2^32."""
    values = varied_values(rng, COMPLEX.get(tensor.dtype, tensor.dtype))
    values = np.concatenate([values, np.copysign(0, values)])
    if tensor.dtype in COMPLEX:
        values = values.astype(np.clongdouble)
        values.imag[::2], values.real[::2] = values.real[::2], 0
    return np.asarray(round_to(values, tensor.dtype)[rng.integers(len(values), size=tensor.shape)])


class Logical(Elementwise):
    rules = (
        "Zero is false, and every other value is true, NaN included. The inputs broadcast, and need not promote.",
        "The output holds 1 or 0 in any listed dtype.",
    )
    main_dtypes = ("bool", "float32", "float16")
    function: np.ufunc

    def plan(self, call: Call, x: Tensor, y: Tensor) -> PredicatePlan:
        return predicate_plan(self.answer, [x, y], call.broadcast(x, y))

    def answer(self, *operands: Array) -> Array:
        return self.function(*(values.astype(bool, copy=False) for values in operands))

    def make_inputs(self, rng: np.random.Generator, *tensors: Tensor) -> dict[str, Array]:
        return {tensor.name: truth_values(rng, tensor) for tensor in tensors}

    def in_torch(self, torch: Any, *tensors: Any) -> Any:
        # PyTorch would promote first, which can turn a value into zero.
        return getattr(torch, self.function.__name__)(*(tensor.bool() for tensor in tensors))


@implements("aclnnLogicalNot", "aclnnInplaceLogicalNot")
class LogicalNot(Logical):
    """Whether each element is zero."""

    chinese = "逐元素计算逻辑非。"
    rules = (
        "Zero is false, and every other value is true, NaN included.",
        "The output holds 1 or 0 in any listed dtype.",
    )
    function = np.logical_not
    aten = as_given("logical_not")

    def plan(self, call: Call, x: Tensor) -> PredicatePlan:  # type: ignore[override]
        return predicate_plan(self.answer, [x], x.shape)


@implements("aclnnLogicalAnd", "aclnnInplaceLogicalAnd")
class LogicalAnd(Logical):
    """Whether both of two elements are other than zero."""

    chinese = "逐元素计算逻辑与。"
    function = np.logical_and
    aten = as_given("logical_and")


@implements("aclnnLogicalOr", "aclnnInplaceLogicalOr")
class LogicalOr(Logical):
    """Whether either of two elements is other than zero."""

    chinese = "逐元素计算逻辑或。"
    function = np.logical_or
    aten = as_given("logical_or")


@implements("aclnnLogicalXor")
class LogicalXor(Logical):
    """Whether exactly one of two elements is other than zero."""

    chinese = "逐元素计算逻辑异或。"
    rules = (
        "Zero is false, and every other value is true, NaN included. The inputs broadcast, and need not promote.",
        "A complex input has at most 7 axes. The output holds 1 or 0 in any listed dtype.",
    )
    function = np.logical_xor
    aten = as_given("logical_xor")

    def plan(self, call: Call, x: Tensor, y: Tensor) -> PredicatePlan:
        plan = super().plan(call, x, y)
        for tensor in (x, y):
            if tensor.dtype in COMPLEX:
                call.require(tensor.rank < MAX_RANK, tensor, f"is complex, and has {MAX_RANK} axes", "rank")
        return plan
