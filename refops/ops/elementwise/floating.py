"""Functions of one element whose result is a float, whatever the input is."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.table import COMPLEX, HALVES, is_whole
from refops.numerics import kernels
from refops.numerics.formula import Number
from refops.operators import implements
from refops.operators.aten import as_given
from refops.operators.families import Elementwise
from refops.plans.rows import RowPlan


def floating_dtype(call: Call, x: Tensor) -> str:
    """Integers are computed in float32, or cast to a narrower output's dtype first."""
    if not is_whole(x.dtype):
        return x.dtype
    out = call.out_dtype("float32")
    return out if out in HALVES else "float32"


class Floating(Elementwise):
    rules: Sequence[str] = (
        "The output has the input's shape.",
        "The output is a float or complex, even for integer input.",
    )
    kernel: kernels.Kernel | None = None

    def formula(self, x: Number) -> Number:
        raise NotImplementedError

    def plan(self, call: Call, x: Tensor) -> RowPlan:
        dtype = floating_dtype(call, x)
        call.require_cast(dtype)
        cast = "complex128" if is_whole(x.dtype) and call.out_dtype(dtype) in COMPLEX else None
        return RowPlan(self.formula, [x], (), dtype, [(x.shape, dtype)], cast=cast, kernel=self.kernel)


@implements("aclnnRsqrt", "aclnnInplaceRsqrt")
class Rsqrt(Floating):
    """One over the square root of each element."""

    chinese = "逐元素求平方根的倒数。"
    domain = "positive"
    kernel = kernels.Rsqrt()
    aten = as_given("rsqrt")

    def formula(self, x: Number) -> Number:
        return x.rsqrt()

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.rsqrt(x)


@implements("aclnnSqrt", "aclnnInplaceSqrt")
class Sqrt(Floating):
    """The square root of each element."""

    chinese = "逐元素求平方根。"
    domain = "positive"
    aten = as_given("sqrt")

    def formula(self, x: Number) -> Number:
        return x.sqrt()

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.sqrt(x)


@implements("aclnnReciprocal", "aclnnInplaceReciprocal")
class Reciprocal(Floating):
    """One over each element."""

    chinese = "逐元素求倒数。"
    aten = as_given("reciprocal")

    def formula(self, x: Number) -> Number:
        return 1 / x

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.reciprocal(x)


@implements("aclnnExp", "aclnnInplaceExp")
class Exp(Floating):
    """e to the power of each element."""

    chinese = "逐元素求 e 的幂。"
    aten = as_given("exp")

    def formula(self, x: Number) -> Number:
        return x.exp()

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.exp(x)


@implements("aclnnExpm1", "aclnnInplaceExpm1")
class Expm1(Floating):
    """exp(x) - 1 of each element, accurate near zero."""

    chinese = "逐元素求 exp(x) - 1，在零附近仍保持精度。"
    aten = as_given("expm1")

    def formula(self, x: Number) -> Number:
        return x.expm1()

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.expm1(x)


@implements("aclnnLog", "aclnnInplaceLog")
class Log(Floating):
    """The natural logarithm of each element."""

    chinese = "逐元素求自然对数。"
    domain = "positive"
    aten = as_given("log")

    def formula(self, x: Number) -> Number:
        return x.log()

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.log(x)


@implements("aclnnLog1p", "aclnnInplaceLog1p")
class Log1p(Floating):
    """log(1 + x) of each element, accurate near zero."""

    chinese = "逐元素求 log(1 + x)，在零附近仍保持精度。"
    domain = "positive"
    aten = as_given("log1p")

    def formula(self, x: Number) -> Number:
        return x.log1p()

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.log1p(x)


@implements("aclnnLog2", "aclnnInplaceLog2")
class Log2(Floating):
    """The logarithm to base 2 of each element."""

    chinese = "逐元素求以 2 为底的对数。"
    domain = "positive"
    aten = as_given("log2")

    def formula(self, x: Number) -> Number:
        return x.log2()

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.log2(x)


@implements("aclnnLog10", "aclnnInplaceLog10")
class Log10(Floating):
    """The logarithm to base 10 of each element."""

    chinese = "逐元素求以 10 为底的对数。"
    rules = ("The output has the input's shape and dtype; for integer or bool input it is float32.",)
    domain = "positive"
    aten = as_given("log10")

    def formula(self, x: Number) -> Number:
        return x.log10()

    def plan(self, call: Call, x: Tensor) -> RowPlan:
        call.require_out_dtype("float32" if is_whole(x.dtype) else x.dtype, f" for {x.dtype} input")
        plan = super().plan(call, x)
        if x.dtype in COMPLEX:
            return replace(plan, formula=lambda z: z.log() / math.log(10))
        return plan

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.log10(x)


@implements("aclnnErf", "aclnnInplaceErf")
class Erf(Floating):
    """The error function of each element."""

    chinese = "逐元素求误差函数。"
    aten = as_given("erf")

    def formula(self, x: Number) -> Number:
        return x.erf()

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.erf(x)


@implements("aclnnErfinv", "aclnnInplaceErfinv")
class Erfinv(Floating):
    """The inverse of the error function, for each element from -1 to 1."""

    chinese = "逐元素求误差函数的反函数，定义域为 -1 到 1。"
    domain = "unit"
    aten = as_given("erfinv")

    def formula(self, x: Number) -> Number:
        return x.erfinv()

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.erfinv(x)


@implements("aclnnSigmoid", "aclnnInplaceSigmoid")
class Sigmoid(Floating):
    """1 / (1 + exp(-x)) of each element."""

    chinese = "逐元素求 1 / (1 + exp(-x))。"
    aten = as_given("sigmoid")

    def formula(self, x: Number) -> Number:
        return x.sigmoid()

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.sigmoid(x)


@implements("aclnnSilu")
class Silu(Floating):
    """Each element times its sigmoid, also called swish."""

    chinese = "每个元素乘以自身的 sigmoid，又称 swish。"
    aten = as_given("silu")

    def formula(self, x: Number) -> Number:
        return x * x.sigmoid()

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.nn.functional.silu(x)
