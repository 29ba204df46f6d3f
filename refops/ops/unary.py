"""Functions of one element."""

from collections.abc import Callable
from typing import Any

from refops.call import Call, Plan
from refops.dtypes import COMPLEX, HALVES, is_whole
from refops.exact import kernels
from refops.numbers.number import Number
from refops.registry import define

Formula = Callable[[Number], Number]
ACCURATE_ANGLES = (-65504, 65504)  # the narrowest range for which the pages promise accuracy


def floating_dtype(call: Call, name: str) -> str:
    """Integers are computed in float32, or cast to a narrower output's dtype first."""
    dtype, out = call.tensor(name).dtype, call.out_dtype("float32")
    return dtype if not is_whole(dtype) else out if out in HALVES else "float32"


def floating(formula: Formula, kernel: Any = None) -> Callable[..., Plan]:
    def plan(call: Call, name: str) -> Plan:
        x, dtype = call.tensor(name), floating_dtype(call, name)
        call.require_cast(dtype)
        cast = "complex128" if is_whole(x.dtype) and call.out_dtype(dtype) in COMPLEX else None
        return Plan(formula, call.shapes(name), (), dtype, [(x.shape, dtype)], cast=cast, kernel=kernel)

    return plan


def same_dtype(formula: Formula) -> Callable[..., Plan]:
    def plan(call: Call, name: str) -> Plan:
        x = call.tensor(name)
        call.require_cast(x.dtype)
        return Plan(formula, call.shapes(name), (), x.dtype, [(x.shape, x.dtype)])

    return plan


def absolute(call: Call, name: str) -> Plan:
    x = call.tensor(name)
    out = COMPLEX.get(x.dtype, x.dtype)
    call.require(call.out_dtype(out) == out, "out", f"must be {out} for {x.dtype} input", "dtype")
    return Plan(abs, call.shapes(name), (), x.dtype, [(x.shape, out)])


def sigmoid(x: Number) -> Number:
    return 1 / (1 + (-x).exp())


define("Rsqrt", "elementwise", floating(lambda x: x.rsqrt(), kernels.Rsqrt()), inplace=True, domain="positive")
define("Sqrt", "elementwise", floating(lambda x: x.sqrt()), inplace=True, domain="positive")
define("Reciprocal", "elementwise", floating(lambda x: 1 / x), inplace=True)
define("Exp", "elementwise", floating(lambda x: x.exp()), inplace=True, domain="small")
define("Expm1", "elementwise", floating(lambda x: x.expm1()), inplace=True, domain="small")
define("Log", "elementwise", floating(lambda x: x.log()), inplace=True, domain="positive")
define("Log1p", "elementwise", floating(lambda x: x.log1p()), inplace=True, domain="positive")
define("Log2", "elementwise", floating(lambda x: x.log2()), inplace=True, domain="positive")
define("Sin", "elementwise", floating(lambda x: x.within(*ACCURATE_ANGLES).sin()), inplace=True, domain="small")
define("Cos", "elementwise", floating(lambda x: x.within(*ACCURATE_ANGLES).cos()), inplace=True, domain="small")
define("Tanh", "elementwise", floating(lambda x: x.tanh()), inplace=True, domain="small")
define("Sigmoid", "elementwise", floating(sigmoid), inplace=True, domain="small")
define("Silu", "elementwise", floating(lambda x: x * sigmoid(x)), domain="small")
define("Neg", "elementwise", same_dtype(lambda x: -x), inplace=True)
define("Relu", "elementwise", same_dtype(lambda x: x.maximum(0)), inplace=True)
define("Abs", "elementwise", absolute)
