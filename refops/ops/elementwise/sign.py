"""Functions of one element that act on its sign, and so keep integers whole."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.rounding import is_nan
from refops.dtypes.table import COMPLEX, Array
from refops.numerics.formula import Number, as_number
from refops.operators import implements
from refops.operators.aten import as_given
from refops.operators.families import Elementwise
from refops.plans.rows import RowPlan


class SameDtype(Elementwise):
    rules: Sequence[str] = ("The output has the input's shape, and a dtype to which the input's can be cast.",)

    def formula(self, x: Number) -> Number:
        raise NotImplementedError

    def plan(self, call: Call, x: Tensor) -> RowPlan:
        call.require_cast(x.dtype)
        return RowPlan(self.formula, [x], (), x.dtype, [(x.shape, x.dtype)])


@implements("aclnnNeg", "aclnnInplaceNeg")
class Neg(SameDtype):
    """The negative of each element."""

    chinese = "逐元素取相反数。"
    aten = as_given("neg")

    def formula(self, x: Number) -> Number:
        return -x

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.neg(x)


@implements("aclnnRelu", "aclnnInplaceRelu")
class Relu(SameDtype):
    """Each element, or zero where it is negative."""

    chinese = "负数元素置零，其余不变。"
    aten = as_given("relu")

    def formula(self, x: Number) -> Number:
        return x.maximum(0)

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.relu(x)


@implements("aclnnAbs")
class Abs(Elementwise):
    """The absolute value of each element, or the modulus of a complex one."""

    chinese = "逐元素求绝对值，复数则求模。"
    rules = ("The output has the input's shape and dtype; for complex input, the dtype of its components.",)
    aten = as_given("abs")

    def plan(self, call: Call, x: Tensor) -> RowPlan:
        out_dtype = COMPLEX.get(x.dtype, x.dtype)
        call.require_out_dtype(out_dtype, f" for {x.dtype} input")
        return RowPlan(abs, [x], (), x.dtype, [(x.shape, out_dtype)])

    def in_torch(self, torch: Any, x: Any) -> Any:
        if x.dtype == torch.bool:
            return x
        if x.is_complex():
            x = x.to(torch.complex64)
        return x.abs()


def _real_sign(x: Number) -> Number:
    sign = (x > 0) - (x < 0)
    return sign.admitting(lambda: (x <= math.inf).where(sign, x))


def _sign_in_numpy(x: Array) -> Array:
    sign = np.asarray(np.sign(x))
    sign[is_nan(sign)] = 0
    return sign


def _direction(z: Number) -> Number:
    negligible = as_number(math.ulp(0)).square()  # beside any modulus but 0, whose quotient it makes 0
    return z / (abs(z) + negligible)


@implements("aclnnSign")
class Sign(Elementwise):
    """1, 0 or -1 by the sign of each element; a complex one is divided by its modulus."""

    chinese = "按每个元素的符号取 1、0 或 -1，复数则除以自身的模。"
    rules = (
        "The output has the input's shape and dtype.",
        "NaN gives 0, as in the vendor's kernel. The page is silent, so NaN is accepted too.",
    )
    aten = as_given("sign", "sgn")

    def plan(self, call: Call, x: Tensor) -> RowPlan:
        call.require_out_dtype(x.dtype, f", as {x.name} is")
        formula = _direction if x.dtype in COMPLEX else _real_sign
        return RowPlan(formula, [x], (), x.dtype, [(x.shape, x.dtype)], in_numpy=_sign_in_numpy)

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.sgn(x)
