"""Division by a scalar, and division that rounds its quotient to a whole number."""

from dataclasses import replace
from typing import Any

import numpy as np

from refops.calls.arguments import Scalar, Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.table import COMPLEX, Array, is_whole, limits
from refops.numerics.formula import Number, as_number
from refops.operators import Values, implements
from refops.operators.aten import as_given
from refops.operators.families import Elementwise, promoted_in_torch
from refops.ops.elementwise.scalar_operands import is_out_of_range, operand_of, promoted_with_scalar, widened_in_torch
from refops.plans.plan import Plan
from refops.plans.quotients import quotient_plan
from refops.plans.rows import RowPlan

TRUE_DIVISION, TRUNC, FLOOR = 0, 1, 2
ROUNDINGS = {TRUNC: "trunc", FLOOR: "floor"}
MODES = Values(FLOOR, TRUNC, TRUE_DIVISION, others=(3, -1))
DIVISORS = Values(3, -0.3, others=(1, -1, -7, 0, 0.125, 1e-9, 1e5, 2**24 + 1, float("inf")))
SMALL_DIVISOR_SHARE = 0.75


def _require_quotient_cast(call: Call, promoted: str) -> None:
    """For a quotient that is a float even if the operands are integers."""
    call.require_cast(promoted)
    if is_whole(promoted) and is_whole(call.out_dtype("float32")):
        call.mark_unspecified("integer-quotient")


def _true_division(call: Call, x: Tensor, y: Tensor | Scalar, promoted: str, shape: Shape) -> Plan:
    _require_quotient_cast(call, promoted)
    dtype = "float32" if is_whole(promoted) else promoted
    if isinstance(y, Tensor):
        return RowPlan(lambda x, y: x / y, [x, y], (), dtype, [(shape, dtype)])
    if is_whole(x.dtype) and dtype not in COMPLEX:  # whatever the scalar's width
        dtype = "float32"

    def formula(x: Number) -> Number:
        quotient = x / operand_of(y)
        if dtype in COMPLEX:
            return quotient
        return quotient.admitting(lambda: x * (1 / as_number(y.value)))

    return RowPlan(formula, [x], (), dtype, [(shape, dtype)])


def _division(call: Call, x: Tensor, y: Tensor | Scalar, mode: int) -> Plan:
    call.require(mode in (TRUE_DIVISION, *ROUNDINGS), "mode", f"is {mode}, not 0, 1 or 2")
    if isinstance(y, Tensor):
        dtype, shape = call.promoted(x, y), call.broadcast(x, y)
    else:
        dtype, shape = promoted_with_scalar(call, x, y), x.shape
    if mode == TRUE_DIVISION:
        return _true_division(call, x, y, dtype, shape)
    call.require(dtype not in COMPLEX, "mode", f"is {mode}, but a complex quotient cannot be rounded", "dtype")
    call.require_cast(dtype)
    if isinstance(y, Scalar) and is_whole(dtype):
        call.mark_unspecified("integer-divisor", y.value == 0 or is_out_of_range(y, dtype))
    if dtype == "bool":
        return replace(quotient_plan(ROUNDINGS[mode], [x, y], "uint8", shape), outputs=[(shape, "float32")])
    in_float32 = mode == TRUNC and call.product != "ascend-950" and (is_whole(dtype) or dtype == "float64")
    return quotient_plan(ROUNDINGS[mode], [x, y], dtype, shape, in_float32)


def _nonzero_divisors(rng: np.random.Generator, x: Tensor, y: Tensor) -> dict[str, Array]:
    """Small ones and ones of every size. An integer division by zero has no result, and may stop a device."""
    if not (is_whole(x.dtype) and is_whole(y.dtype)):
        return {}
    ends = limits(y.dtype)
    bits = int(ends.max).bit_length()
    any_size = rng.integers(0, int(ends.max), y.shape, endpoint=True) >> rng.integers(0, bits, y.shape)
    sizes = np.where(rng.random(y.shape) < SMALL_DIVISOR_SHARE, rng.integers(1, 5, y.shape), np.maximum(any_size, 1))
    return {y.name: sizes * rng.choice([1, -1] if ends.lowest < 0 else [1], y.shape)}


def _division_in_torch(torch: Any, x: Any, y: Any, mode: int) -> Any:
    if mode == TRUE_DIVISION:
        return torch.div(x, y)
    if x.dtype == torch.bool:  # PyTorch rounds no quotient of bools
        x = x.long()
    if not x.is_floating_point():  # the lowest integer divided by -1 would kill the process
        y = torch.as_tensor(y, device=x.device).long()
        return torch.div(torch.where(y == -1, -x, x), torch.where(y == -1, 1, y), rounding_mode=ROUNDINGS[mode])
    quotient = torch.div(x, y, rounding_mode=ROUNDINGS[mode])
    if mode == FLOOR:  # the pages say floor(x / y), which differs at the infinities
        return torch.where(x.isinf() | (abs(y) == torch.inf), torch.floor(x / y), quotient)
    return quotient


def _with_rounding(x: Any, y: Any, rounding: str | None) -> tuple[Any, Any, int] | None:
    return None if rounding is None else (x, y, {"trunc": TRUNC, "floor": FLOOR}[rounding])


@implements("aclnnDivs", "aclnnInplaceDivs")
class Divs(Elementwise):
    """A tensor divided by a scalar; integers are divided as floats."""

    chinese = "张量逐元素除以一个标量，整数按浮点数相除。"
    rules = (
        "The dtype is self's, unless other is of a higher category; it can be cast to the output's.",
        "An integer self is divided in float32. A device may multiply by the reciprocal.",
    )
    open_points = {
        "disputed-cast": "Float to integer, and complex to float, are refused.",
        "integer-quotient": "An integer output is the quotient cut towards zero.",
    }
    attributes = {"other": DIVISORS}
    aten = as_given("div.Scalar", "div.Tensor", "div.Tensor_mode")

    def plan(self, call: Call, x: Tensor, other: Scalar) -> Plan:
        return _division(call, x, other, TRUE_DIVISION)

    def in_torch(self, torch: Any, x: Any, other: Any) -> Any:
        return torch.div(widened_in_torch(torch, x, other), other)


@implements("aclnnDivMods", "aclnnInplaceDivMods")
class DivMods(Elementwise):
    """A tensor divided by a scalar: mode 0 keeps the quotient, 1 rounds it towards zero and 2 down."""

    chinese = "张量逐元素除以一个标量：mode 为 0 不舍入，1 向零取整，2 向下取整。"
    rules = (
        "The dtype is self's, unless other is of a higher category; it can be cast to the output's.",
        "Modes 1 and 2 take no complex numbers. Before ascend-950, mode 1 may divide in float32 whatever the dtype.",
    )
    open_points = {
        "disputed-cast": "Float to integer, and complex to float, are refused.",
        "integer-quotient": "In mode 0, an integer output is the quotient cut towards zero.",
        "integer-divisor": "An integer divided by zero gives 0. A divisor that the integer dtype cannot hold wraps.",
    }
    attributes = {"other": DIVISORS, "mode": MODES}
    aten = {"div.Tensor_mode": _with_rounding}

    def plan(self, call: Call, x: Tensor, other: Scalar, mode: int) -> Plan:
        return _division(call, x, other, mode)

    def in_torch(self, torch: Any, x: Any, other: Any, mode: int) -> Any:
        return _division_in_torch(torch, widened_in_torch(torch, x, other), other, mode)


@implements("aclnnDivMod", "aclnnInplaceDivMod")
class DivMod(Elementwise):
    """The quotient of two tensors: mode 0 keeps it, 1 rounds it towards zero and 2 down."""

    chinese = "两个张量逐元素相除：mode 为 0 不舍入，1 向零取整，2 向下取整。"
    rules = (
        "The inputs broadcast, and their dtypes promote to one that can be cast to the output's.",
        "Modes 1 and 2 take no complex numbers. Before ascend-950, mode 1 may divide in float32 whatever the dtype.",
        "In those modes an integer divided by zero gives 0, and is not judged.",
    )
    open_points = {
        "disputed-cast": "Float to integer, and complex to float, are refused.",
        "integer-quotient": "In mode 0, an integer output is the quotient cut towards zero.",
    }
    attributes = {"mode": MODES}
    aten = {"div.Tensor_mode": _with_rounding}

    def plan(self, call: Call, x: Tensor, y: Tensor, mode: int) -> Plan:
        return _division(call, x, y, mode)

    def make_inputs(self, rng: np.random.Generator, x: Tensor, y: Tensor, mode: int) -> dict[str, Array]:
        return {} if mode == TRUE_DIVISION else _nonzero_divisors(rng, x, y)

    def in_torch(self, torch: Any, x: Any, y: Any, mode: int) -> Any:
        x, y = promoted_in_torch(torch, x, y)
        return _division_in_torch(torch, x, y, mode)


@implements("aclnnFloorDivide", "aclnnInplaceFloorDivide")
class FloorDivide(Elementwise):
    """The quotient of two tensors, rounded down."""

    chinese = "两个张量逐元素相除，并向下取整。"
    rules = (
        "The inputs broadcast, and their dtypes promote to one that can be cast to the output's.",
        "An integer divided by zero gives 0, and is not judged.",
    )
    open_points = {"disputed-cast": "Float to integer is refused."}
    aten = as_given("floor_divide")

    def plan(self, call: Call, x: Tensor, y: Tensor) -> Plan:
        return _division(call, x, y, FLOOR)

    def make_inputs(self, rng: np.random.Generator, x: Tensor, y: Tensor) -> dict[str, Array]:
        return _nonzero_divisors(rng, x, y)

    def in_torch(self, torch: Any, x: Any, y: Any) -> Any:
        x, y = promoted_in_torch(torch, x, y)
        return _division_in_torch(torch, x, y, FLOOR)
