"""Operators that rescale each element by statistics of its row."""

import math
from collections.abc import Callable

from refops.arguments import Shape
from refops.call import Call, Plan, reduced_shape
from refops.dtypes import limits, numpy_dtype
from refops.numbers.number import Number
from refops.registry import define

EMPTY = (math.nan, 0, math.nan)  # the vendor's output, mean and rstd for an empty row


def along_axis(formula: Callable[[Number], Number]) -> Callable[..., Plan]:
    def plan(call: Call, name: str, dim: str) -> Plan:
        x = call.tensor(name)
        return Plan(formula, call.shapes(name), call.axes(dim, x.rank), x.dtype, [(x.shape, x.dtype)])

    return plan


def softmax(x: Number) -> Number:
    powers = (x - x.max()).exp()
    return powers * (1 / powers.sum())


def log_softmax(x: Number) -> Number:
    shifted = x - x.max()
    return shifted - shifted.exp().sum().log()


def affine(
    x: Number, centred: Number, mean: Number, rstd: Number, weight: Number | None, bias: Number | None
) -> Number:
    def shifted(value: Number) -> Number:
        return value if bias is None else value + bias

    # Kernels often fold the statistics into one scale and one shift for each row.
    scale = rstd if weight is None else rstd * weight
    stepwise = centred * rstd if weight is None else (centred * rstd * weight).admitting(lambda: centred * scale)
    return shifted(stepwise).admitting(lambda: x * scale + shifted(-mean * scale))


def standardise(eps: float) -> Callable[..., tuple[Number, ...]]:
    def formula(x: Number, weight: Number | None, bias: Number | None) -> tuple[Number, ...]:
        mean, variance = x.moments()
        rstd = (variance + eps).rsqrt()
        return affine(x, x.centred(mean), mean, rstd, weight, bias), mean, rstd

    return formula


def _trailing_axes(call: Call, x: str, name: str, extents: Shape) -> Shape:
    shape = call.tensor(x).shape
    call.require(
        extents and shape[-len(extents) :] == extents, name, f"must match the last axes of {list(shape)}", "shape"
    )
    return tuple(range(len(shape) - len(extents), len(shape)))


def _require_weight_dtype(call: Call, x: str, weight: str, allowed: tuple[str, ...]) -> None:
    given = call.tensor(weight).dtype
    call.require(given in (call.tensor(x).dtype, *allowed), weight, f"cannot be {given} for this {x}", "dtype")


def layer_norm(call: Call, name: str, normalized: str, weight: str, bias: str, eps: str) -> Plan:
    x, axes = call.tensor(name), _trailing_axes(call, name, normalized, call.args[normalized])
    given = [each for each in (weight, bias) if call.args[each]]
    for each in given:
        call.require_shape(each, call.args[normalized])
        _require_weight_dtype(call, name, each, ("float32",))
    call.require(
        len({call.tensor(each).dtype for each in given}) < 2, bias, f"must have the dtype of {weight}", "dtype"
    )
    call.touch("empty-reduction", not x.size)
    statistic = reduced_shape(x.shape, axes, keepdim=True), x.dtype
    outputs = [(x.shape, x.dtype), statistic, statistic]
    return Plan(standardise(call.args[eps]), call.shapes(name, weight, bias), axes, x.dtype, outputs, empty=EMPTY)


def rms_norm(call: Call, name: str, gamma: str, eps: str) -> Plan:
    x, axes = call.tensor(name), _trailing_axes(call, name, gamma, call.tensor(gamma).shape)
    inference = call.product == "atlas-inference"
    _require_weight_dtype(call, name, gamma, () if inference else ("float32",))
    call.require(call.out_dtype(x.dtype) == x.dtype, "yOut", f"must have the dtype of {name}", "dtype")
    call.require(call.tensor(gamma).size, gamma, "must not be empty", "limit")
    long_enough = not inference or x.shape[-1] * numpy_dtype(x.dtype).itemsize >= 32
    call.require(long_enough, name, "needs a last axis of at least 32 bytes on atlas-inference", "limit")
    finite = limits(x.dtype)[-2:]

    def formula(x: Number, gamma: Number) -> tuple[Number, Number]:
        rstd = (x.within(*finite).square().mean() + call.args[eps]).rsqrt()
        return x * rstd * gamma, rstd

    outputs = [(x.shape, x.dtype), (reduced_shape(x.shape, axes, keepdim=True), "float32")]
    return Plan(formula, call.shapes(name, gamma), axes, x.dtype, outputs)


def group_norm(call: Call, name: str, gamma: str, beta: str, n: str, c: str, hxw: str, group: str, eps: str) -> Plan:
    x, groups = call.tensor(name), call.args[group]
    call.require(x.rank >= 2, name, "needs a batch and a channel axis", "rank")
    batch, channels, area = *x.shape[:2], math.prod(x.shape[2:])
    for stated, actual in ((n, batch), (c, channels), (hxw, area)):
        call.require(call.args[stated] == actual, stated, f"must be {actual} for {name} of shape {list(x.shape)}")
    call.require(groups > 0 and channels % groups == 0, group, f"must be a positive divisor of {channels}")
    call.require(call.args[eps] > 0, eps, "must be positive")
    call.touch("empty-reduction", not x.size)
    operands: dict[str, Shape | None] = {name: (batch, groups, channels // groups, area)}
    for each in (gamma, beta):
        call.require_shape(each, (channels,))
        call.touch("null-affine", not call.args[each])
        operands[each] = call.args[each] and (groups, channels // groups, 1)
    outputs = [(x.shape, x.dtype), *[((batch, groups), x.dtype)] * 2]
    return Plan(standardise(call.args[eps]), operands, (2, 3), x.dtype, outputs, empty=EMPTY)


define("Softmax", "softmax", along_axis(softmax))
define("LogSoftmax", "softmax", along_axis(log_softmax))
define("LayerNorm", "trailing norm", layer_norm)
define("RmsNorm", "trailing norm", rms_norm)
define("GroupNorm", "group norm", group_norm)
