"""Losses between two tensors that broadcast."""

from collections.abc import Callable
from dataclasses import replace

from refops.arguments import REDUCTIONS
from refops.call import Call, Plan, reduced_shape
from refops.dtypes import is_whole
from refops.exact import kernels
from refops.numbers.number import Number
from refops.registry import define


def _reduction(call: Call, name: str) -> str:
    code = call.args[name]
    call.require(0 <= code <= 2, name, f"must be 0 (none), 1 (mean) or 2 (sum), not {code}")
    return REDUCTIONS[code]


def loss(
    call: Call, x: str, y: str, reduction: str, term: Callable[[Number], Number], axes: slice = slice(None)
) -> Plan:
    """`term` is the loss of one difference."""
    mode, shape, dtype = _reduction(call, reduction), call.broadcast(x, y), call.promoted(x, y)
    call.require_cast(dtype)
    reduced = () if mode == "none" else tuple(range(len(shape)))[axes]
    call.touch("empty-reduction", any(shape[axis] == 0 for axis in reduced))
    call.touch("scalar-reduction", mode != "none" and not shape)

    def formula(x: Number, y: Number) -> Number:
        terms = term(x - y)
        return terms if mode == "none" else terms.mean() if mode == "mean" else terms.sum()

    outputs = [(reduced_shape(shape, reduced), dtype)]
    return Plan(formula, call.shapes(x, y), reduced, dtype, outputs, empty=[0] if mode == "sum" else None)


def squared_error(axes: slice) -> Callable[..., Plan]:
    def plan(call: Call, x: str, y: str, reduction: str) -> Plan:
        made = loss(call, x, y, reduction, lambda difference: difference.square(), axes)
        return replace(made, kernel=kernels.SquaredError(mean=_reduction(call, reduction) == "mean"))

    return plan


def l1_loss(call: Call, x: str, y: str, reduction: str) -> Plan:
    mode, whole = _reduction(call, reduction), [is_whole(call.tensor(name).dtype) for name in (x, y)]
    call.require(mode != "none" or whole != [True, False], y, f"cannot be a float unless {x} is", "dtype")
    call.require(mode != "mean" or not all(whole), f"{x} or {y}", "must be a float for the mean", "dtype")
    return loss(call, x, y, reduction, abs)


def smooth_l1_loss(call: Call, x: str, y: str, reduction: str, beta_name: str) -> Plan:
    beta = call.args[beta_name]
    call.require(beta >= 0, beta_name, f"must not be negative, but is {beta}")
    call.touch("zero-beta", beta == 0)

    def term(difference: Number) -> Number:
        size = abs(difference)
        return size.below(beta, size * size * 0.5 / beta, size - 0.5 * beta) if beta else size

    plan = loss(call, x, y, reduction, term)
    return plan if _reduction(call, reduction) == "none" else replace(plan, outputs=[((1,), plan.dtype)])


def mse_loss_backward(call: Call, grad: str, x: str, y: str, reduction: str) -> Plan:
    count = call.tensor(x).size if _reduction(call, reduction) == "mean" else 1
    shape, dtype = call.broadcast(grad, x, y), call.tensor(x).dtype

    def formula(grad: Number, x: Number, y: Number) -> Number:
        return (grad * (x - y) * 2 / count).admitting(lambda: (x - y) * (2 / count) * grad)

    return Plan(formula, call.shapes(grad, x, y), (), dtype, [(shape, dtype)])


define("MseLossOut", "first-axis loss", squared_error(slice(1)))
define("MseLoss", "loss", squared_error(slice(None)))
define("L1Loss", "loss", l1_loss)
define("SmoothL1Loss", "loss", smooth_l1_loss)
define("MseLossBackward", "elementwise", mse_loss_backward)
