"""Rounding to whole numbers or to decimal places, and replacing what is not finite."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.rounding import round_to
from refops.dtypes.table import Array, is_whole
from refops.numerics.formula import Number
from refops.operators import Values, implements
from refops.operators.aten import as_given
from refops.operators.families import Elementwise
from refops.plans.exact import ExactPlan
from refops.plans.plan import Plan
from refops.plans.rows import RowPlan

ACCURATE_DECIMALS = 347_000  # the page promises decimal places only for elements smaller than this
MAX_DECIMALS = 38  # of a power of ten that float32 holds
MAX_FLOAT64_DECIMALS = 308


def _on_floats(
    call: Call, x: Tensor, formula: Callable[[Number], Number], in_numpy: Callable[[Array], Array] | None = None
) -> Plan:
    """Integers are copied."""
    call.require_out_dtype(x.dtype, f", as {x.name} is")
    if is_whole(x.dtype):
        return ExactPlan(lambda integers: integers, [x], [(x.shape, x.dtype)])
    return RowPlan(formula, [x], (), x.dtype, [(x.shape, x.dtype)], in_numpy=in_numpy)


class ToWhole(Elementwise):
    rules: Sequence[str] = ("The output has the input's shape and dtype.",)


@implements("aclnnFloor", "aclnnInplaceFloor")
class Floor(ToWhole):
    """The largest whole number that is not above each element."""

    chinese = "逐元素向下取整。"
    aten = as_given("floor")

    def plan(self, call: Call, x: Tensor) -> Plan:
        return _on_floats(call, x, lambda x: x.floor(), np.floor)

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.floor(x)


@implements("aclnnCeil", "aclnnInplaceCeil")
class Ceil(ToWhole):
    """The smallest whole number that is not below each element."""

    chinese = "逐元素向上取整。"
    aten = as_given("ceil")

    def plan(self, call: Call, x: Tensor) -> Plan:
        return _on_floats(call, x, lambda x: x.ceil(), np.ceil)

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.ceil(x)


@implements("aclnnRoundDecimals", "aclnnInplaceRoundDecimals")
class RoundDecimals(Elementwise):
    """Each element rounded to a number of decimal places, with ties to even."""

    chinese = "把每个元素舍入到指定的小数位数，恰在中间时取偶数。"
    rules = (
        "The output has the input's shape and dtype.",
        "Negative decimals round to tens, hundreds and so on, for integers too.",
        "Ties go to even, as in the vendor's kernel. A device may scale in floats first, which moves a near tie.",
        "Unless decimals is 0, accuracy is judged for elements from -347000 to 347000.",
    )
    open_points = {"many-decimals": "Past ±38 the reference still rounds; the vendor's kernel gives NaN."}
    attributes = {"decimals": Values(0, 1, -1, others=(2, 5, -2, -9, 39))}
    aten = as_given("round.decimals")

    def plan(self, call: Call, x: Tensor, decimals: int) -> Plan:
        call.mark_unspecified("many-decimals", abs(decimals) > MAX_DECIMALS)
        power = 10.0 ** min(abs(decimals), MAX_FLOAT64_DECIMALS)

        def formula(x: Number) -> Number:
            if decimals == 0:
                return x.round()
            x = x.within(-ACCURATE_DECIMALS, ACCURATE_DECIMALS)
            if decimals > 0:
                return (x * power).round() / power
            return (x / power).round() * power

        def to_multiples(integers: Array) -> Array:
            return round_to(np.rint(integers.astype(np.longdouble) / power) * power, x.dtype)

        def too_large(integers: Array) -> Array:
            return (integers < -ACCURATE_DECIMALS) | (integers > ACCURATE_DECIMALS)

        plan = _on_floats(call, x, formula)
        if is_whole(x.dtype) and decimals < 0:
            return ExactPlan(to_multiples, [x], plan.outputs, disclaimed=too_large)
        return plan

    def in_torch(self, torch: Any, x: Any, decimals: int) -> Any:
        if x.is_floating_point():
            return torch.round(x, decimals=decimals)
        # PyTorch has no decimals for integers.
        return x if decimals >= 0 else torch.round(x.double(), decimals=decimals).to(x.dtype)


@implements("aclnnNanToNum", "aclnnInplaceNanToNum")
class NanToNum(Elementwise):
    """Replaces NaN, inf and -inf with three given numbers."""

    chinese = "把 NaN、正无穷和负无穷分别替换为给定的三个数。"
    rules = (
        "The output has the input's shape and dtype.",
        "The replacements are rounded to that dtype, so one that is too large for it is infinite again.",
    )
    domain = "extended"
    attributes = {
        "nan": Values(0.3, others=(0.0, math.nan, math.inf)),
        "posinf": Values(1000.0, others=(65504.0, 3e38, math.inf, -math.inf)),
        "neginf": Values(-77.0, others=(-65504.0, -3e38, -math.inf, math.nan)),
    }

    def plan(self, call: Call, x: Tensor, nan: float, posinf: float, neginf: float) -> Plan:
        def formula(x: Number) -> Number:
            replacement = (x > 0).where(posinf, (x < 0).where(neginf, nan))
            return (abs(x) < math.inf).where(x, replacement)

        return _on_floats(call, x, formula, partial(np.nan_to_num, nan=nan, posinf=posinf, neginf=neginf))

    def in_torch(self, torch: Any, x: Any, nan: float, posinf: float, neginf: float) -> Any:
        return torch.nan_to_num(x, nan, posinf, neginf)
