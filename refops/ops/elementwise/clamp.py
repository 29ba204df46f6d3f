"""Limiting elements to a range."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from refops.calls.arguments import Scalar, Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.rounding import cast
from refops.dtypes.scalars import promote_scalar_by_category
from refops.dtypes.table import Array, is_whole
from refops.numerics.formula import Number
from refops.operators import Sample, Values, implements
from refops.operators.aten import as_given
from refops.operators.families import Elementwise
from refops.ops.elementwise.scalar_operands import is_out_of_range, operand_of, widened_in_torch
from refops.plans.elements import integer_plan
from refops.plans.plan import Plan
from refops.plans.rows import RowPlan

INFINITY = float("inf")
LOWER_LIMITS = Values(1, -0.3, others=(0, -2, 5, 1e-9, -1e5, 2**24 + 1, -INFINITY, float("nan")))
UPPER_LIMITS = Values(2, 1.7, others=(0, -2, 100, 1e-9, 1e5, 2**24 + 1, INFINITY, float("nan")))

Limit = Tensor | Scalar | None


def _clamp_plan(call: Call, x: Tensor, low: Limit, high: Limit, dtypes: Sequence[str], shape: Shape) -> Plan:
    """A device computes in the first dtype; for integers, each of the others gives a right answer too."""
    dtype = dtypes[0]
    given = [limit for limit in (low, high) if limit is not None]
    call.require(given, call.spec.inputs[1].name, "is a null pointer, and so there is no limit at all", "null")
    operations = [name for name, limit in (("maximum", low), ("minimum", high)) if limit is not None]
    # If the limits cross, the one that is applied last wins: the upper in the kernel, the lower on the page.
    as_in_kernel, as_on_page = slice(None), slice(None, None, -1)

    def on_integers(order: slice, dtype: str, values: Array, *limits: Array) -> Array:
        values = cast(values, dtype)
        for operation, limit in zip(operations[order], limits[order], strict=True):
            values = getattr(np, operation)(values, cast(limit, dtype))
        return values

    def on_floats(order: slice, values: Number, limits: Sequence[Number]) -> Number:
        for operation, limit in zip(operations[order], limits[order], strict=True):
            values = getattr(values, operation)(limit)
        return values

    def formula(values: Number, *tensors: Number) -> Number:
        limits = tensors or [operand_of(limit) for limit in given if isinstance(limit, Scalar)]
        return on_floats(as_in_kernel, values, limits).admitting(lambda: on_floats(as_on_page, values, limits))

    def in_numpy(values: Array, *tensors: Array) -> Array:
        limits = tensors or [Scalar.of(limit.value, dtype).value for limit in given if isinstance(limit, Scalar)]
        return np.clip(values, None if low is None else limits[0], None if high is None else limits[-1])

    if is_whole(dtype):
        first, *others = (partial(on_integers, order, own) for own in dtypes for order in (as_in_kernel, as_on_page))
        return integer_plan(first, [x, *given], dtype, shape, others)
    operands = [x, *(limit for limit in given if isinstance(limit, Tensor))]
    return RowPlan(formula, operands, (), dtype, [(shape, dtype)], in_numpy=in_numpy)


class ScalarLimits(Elementwise):
    rules: Sequence[str] = (
        "Before ascend-950, self and the limits are cast to the output's dtype, to which self must be castable.",
        "On ascend-950 they promote to a dtype that can be cast to the output's.",
    )
    open_points = {
        "disputed-cast": "A float self is refused for an integer output; so is a float limit on ascend-950.",
        "float-limit": "A float limit for an integer output is cut towards zero.",
        "limit-out-of-range": "A limit that the integer dtype cannot hold wraps.",
    }
    attributes = {"clipValueMin": LOWER_LIMITS, "clipValueMax": UPPER_LIMITS}

    def between(self, call: Call, x: Tensor, low: Scalar | None, high: Scalar | None) -> Plan:
        limits = [limit for limit in (low, high) if limit is not None]
        promoted = x.dtype
        for limit in limits:
            promoted = promote_scalar_by_category(promoted, limit.dtype) or promoted
        dtype = promoted if call.product == "ascend-950" else call.out_dtype(promoted)
        call.require_cast(promoted if call.product == "ascend-950" else x.dtype, call.out_dtype(promoted))
        dtypes = [dtype]
        if is_whole(dtype):
            call.mark_unspecified("float-limit", not is_whole(promoted))
            call.mark_unspecified("limit-out-of-range", any(is_out_of_range(limit, dtype) for limit in limits))
            dtypes.append("int64")  # by the page, nothing is narrowed before it is limited
        return _clamp_plan(call, x, low, high, dtypes, x.shape)


def _with_scalars_in_torch(torch: Any, x: Any, low: Any, high: Any) -> Any:
    """CANN converts the limits to the output's dtype, which may be wider than self's; PyTorch to self's."""
    x = widened_in_torch(torch, x, low, high)
    return torch.clamp(x.double() if x.is_floating_point() else x.long(), low, high)


@implements("aclnnClamp")
class Clamp(ScalarLimits):
    """Each element limited to the range between two scalars, of which one may be absent."""

    chinese = "将每个元素限制在两个标量之间，其中一个可以缺省。"
    rules = (
        "Before ascend-950, self and the limits are cast to the output's dtype, to which self must be castable.",
        "On ascend-950 they promote to a dtype that can be cast to the output's.",
        "If the limits cross, the kernel gives the upper and the page's formula the lower. Both are accepted.",
    )
    aten = as_given("clamp")

    def plan(self, call: Call, x: Tensor, low: Scalar | None, high: Scalar | None) -> Plan:
        return self.between(call, x, low, high)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("no-limits", self=(3, 4), clipValueMin=None, clipValueMax=None)

    def in_torch(self, torch: Any, x: Any, low: Any, high: Any) -> Any:
        return _with_scalars_in_torch(torch, x, low, high)


@implements("aclnnClampMin")
class ClampMin(ScalarLimits):
    """Each element raised to a scalar, if it is less."""

    chinese = "将小于给定标量的元素置为该标量。"
    aten = as_given("clamp_min")

    def plan(self, call: Call, x: Tensor, low: Scalar) -> Plan:
        return self.between(call, x, low, None)

    def in_torch(self, torch: Any, x: Any, low: Any) -> Any:
        return _with_scalars_in_torch(torch, x, low, None)


@implements("aclnnClampMax", "aclnnInplaceClampMax")
class ClampMax(ScalarLimits):
    """Each element lowered to a scalar, if it is greater."""

    chinese = "将大于给定标量的元素置为该标量。"
    aten = as_given("clamp_max")

    def plan(self, call: Call, x: Tensor, high: Scalar) -> Plan:
        return self.between(call, x, None, high)

    def in_torch(self, torch: Any, x: Any, high: Any) -> Any:
        return _with_scalars_in_torch(torch, x, None, high)


@implements("aclnnClampTensor")
class ClampTensor(Elementwise):
    """Each element limited to the range between those of two tensors, of which one may be absent."""

    chinese = "将每个元素限制在两个张量的对应元素之间，其中一个可以缺省。"
    rules = (
        "The inputs broadcast, and their dtypes promote to one that can be cast to the output's.",
        "If the limits cross, the kernel gives the upper and the page's formula the lower. Both are accepted.",
    )
    open_points = {"disputed-cast": "Float to integer is refused."}
    aten = as_given("clamp.Tensor")

    def plan(self, call: Call, x: Tensor, low: Tensor | None, high: Tensor | None) -> Plan:
        tensors = [tensor for tensor in (x, low, high) if tensor is not None]
        dtype = call.promoted(*tensors)
        call.require_cast(dtype)
        return _clamp_plan(call, x, low, high, [dtype], call.broadcast(*tensors))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("no-limits", self=(3, 4), clipValueMin=None, clipValueMax=None)

    def in_torch(self, torch: Any, x: Any, low: Any, high: Any) -> Any:
        return torch.clamp(x, low, high)
