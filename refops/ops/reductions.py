"""Reductions of one tensor over a list of axes."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from refops.call import Call, Plan, reduced_shape
from refops.dtypes import COMPLEX, can_cast, is_whole
from refops.exact import kernels
from refops.numbers.number import Number
from refops.ops.unary import floating_dtype
from refops.registry import define


def reduce(call: Call, name: str, dim: str, keepdim: str, formula: Callable[..., Any], **details: Any) -> Plan:
    x = call.tensor(name)
    axes, dtype = call.axes(dim, x.rank), details.pop("dtype", x.dtype)
    call.touch("empty-reduction", not x.size)
    outputs = [(reduced_shape(x.shape, axes, call.args[keepdim]), dtype)] * len(call.spec.outputs)
    return Plan(formula, call.shapes(name), axes, dtype, outputs, **details)


def _refuse_empty_into_complex(call: Call, x: str, dtype: str) -> None:
    fits = call.tensor(x).size or call.out_dtype(dtype) not in COMPLEX
    call.require(fits, "out", "cannot be complex for an empty input", "dtype")


def reduce_sum(call: Call, x: str, dim: str, keepdim: str, dtype_name: str) -> Plan:
    dtype = call.args[dtype_name]
    call.require(call.out_dtype(dtype) == dtype, "out", f"must be {dtype}, as {dtype_name} says", "dtype")
    call.touch("narrowing-dtype", not can_cast(call.tensor(x).dtype, dtype))
    _refuse_empty_into_complex(call, x, dtype)
    return reduce(call, x, dim, keepdim, lambda x: x.sum(), dtype=dtype, cast=dtype, empty=[0])


def mean(call: Call, x: str, dim: str, keepdim: str, dtype_name: str) -> Plan:
    dtype = call.args[dtype_name]
    call.require_cast(call.tensor(x).dtype, dtype_name)
    call.require_cast(dtype)
    call.touch("integer-quotient", is_whole(dtype))
    _refuse_empty_into_complex(call, x, dtype)
    return reduce(call, x, dim, keepdim, lambda x: x.mean(), dtype=dtype, cast=dtype)


def extreme(formula: Callable[[Number], Number]) -> Callable[..., Plan]:
    def plan(call: Call, x: str, dim: str, keepdim: str) -> Plan:
        made = reduce(call, x, dim, keepdim, formula)
        call.require(all(made.shape[axis] for axis in made.axes), x, "is empty along a reduced axis", "shape")
        return made

    return plan


def log_sum_exp(call: Call, x: str, dim: str, keepdim: str) -> Plan:
    def formula(x: Number) -> Number:
        peak = x.max().finite_or_zero()
        return (x - peak).exp().sum().log() + peak

    return reduce(call, x, dim, keepdim, formula, dtype=floating_dtype(call, x), empty=[-math.inf])


def dispersion(outputs: Callable[[Number, Number], Any], fast: bool = False) -> Callable[..., Plan]:
    """`outputs` picks the results from the mean and the variance. A bool for the correction counts as 0 or 1."""

    def plan(call: Call, x: str, dim: str, correction_name: str, keepdim: str) -> Plan:
        correction = int(call.args[correction_name])
        kernel = kernels.Moments(correction) if fast else None
        return reduce(call, x, dim, keepdim, lambda x: outputs(*x.moments(correction)), kernel=kernel)

    return plan


def norm(call: Call, x: str, order: str, dim: str, keepdim: str) -> Plan:
    p = call.args[order].value
    call.require(not isinstance(p, complex), order, "must be real", "dtype")
    call.touch("zero-order", p == 0)
    call.touch("huge-order", abs(p) == 2**31)
    if math.isnan(p):
        call.points.add("nan-order")
    if abs(p) == 2**31 and call.product != "ascend-950":
        p *= math.inf
    return reduce(call, x, dim, keepdim, lambda x: x.norm(p), empty=[0], kernel=kernels.Norm(p))


def vector_norm(call: Call, x: str, order: str, dim: str, keepdim: str, dtype_name: str) -> Plan:
    dtype, plan = call.args[dtype_name], norm(call, x, order, dim, keepdim)
    call.require(dtype in ("float32", plan.dtype), dtype_name, f"must be float32 or {plan.dtype}", "dtype")
    call.require(call.out_dtype(dtype) == dtype, "out", f"must be {dtype}, as {dtype_name} says", "dtype")
    return replace(plan, dtype=dtype, outputs=[(plan.outputs[0][0], dtype)])


define("Norm", "reduction", norm)
define("LinalgVectorNorm", "reduction", vector_norm)
define("VarMean", "reduction", dispersion(lambda mean, var: (var, mean), fast=True))
define("Var", "reduction", dispersion(lambda mean, var: var))
define("VarCorrection", "reduction", dispersion(lambda mean, var: var))
define("Std", "reduction", dispersion(lambda mean, var: var.sqrt()))
define("StdMeanCorrection", "reduction", dispersion(lambda mean, var: (var.sqrt(), mean)))
define("ReduceSum", "reduction", reduce_sum)
define("Mean", "reduction", mean)
define("Amax", "reduction", extreme(lambda x: x.max()))
define("Amin", "reduction", extreme(lambda x: x.min()))
define("LogSumExp", "reduction", log_sum_exp)
