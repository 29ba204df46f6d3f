"""Powers, of which the base or the exponent may be a scalar."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from refops.calls.arguments import Scalar, Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.rounding import cast, round_to, widen
from refops.dtypes.table import COMPLEX, FLOATS, Array, is_whole, limits
from refops.numerics.formula import Number
from refops.operators import Values, implements
from refops.operators.aten import as_given
from refops.operators.families import Elementwise, promoted_in_torch
from refops.ops.elementwise.scalar_operands import (
    asks_for_float32,
    is_out_of_range,
    operand_of,
    promoted_with_scalar,
    widened_in_torch,
)
from refops.plans.elements import integer_plan
from refops.plans.plan import Plan
from refops.plans.rows import RowPlan

# The vendor has kernels of their own for these exponents, which differ from a power at -0, -inf and in range.
SHORTCUTS = {
    0.5: lambda x: x.sqrt(),
    -0.5: lambda x: 1 / x.sqrt(),
    -1: lambda x: 1 / x,
    -2: lambda x: 1 / x.square(),
    3: lambda x: x.square() * x,
}
INT8_SQUARE_LIMIT = 1920  # from here on, the page promises nothing for the square of an int8
# Small enough for no integer kernel to time out, and large enough to overflow every dtype.
INTEGER_EXPONENTS = (0, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 11, 15, 19, 30, 31, 39, 62, 63, 64, 127)
NEGATIVE_EXPONENTS = (-1, -2, -3)


def _wrapped_power(dtype: str, base: Array, exponent: Array) -> Array:
    """A negative exponent gives the power cut towards zero."""
    base, exponent = cast(base, dtype), cast(exponent, dtype)
    power = np.power(base, np.where(exponent < 0, exponent & 1, exponent))
    return np.where((exponent < 0) & (np.abs(base) != 1), 0, power).astype(base.dtype)


def _integer_power_plan(base: Tensor | Scalar, exponent: Tensor | Scalar, dtype: str, shape: Shape) -> Plan:
    squares_int8 = base.dtype == "int8" and isinstance(exponent, Scalar) and exponent.value == 2

    def unlimited(x: Array, y: Array) -> Array:
        return np.trunc(np.power(widen(x, np.longdouble), widen(y, np.longdouble)))

    def saturated(x: Array, y: Array) -> Array:
        return round_to(unlimited(x, y), dtype)

    def disclaimed(x: Array, y: Array) -> Array:
        return unlimited(x, y) >= INT8_SQUARE_LIMIT if squares_int8 else (x == 0) & (y < 0)

    other_ways: list[Callable[..., Array]] = [saturated, partial(_wrapped_power, "int64")]
    return integer_plan(partial(_wrapped_power, dtype), [base, exponent], dtype, shape, other_ways, disclaimed)


def _power(base: Number, exponent: Number, dtype: str) -> Number:
    """Converting a large odd exponent makes it even, and so turns the sign of a negative base's power."""
    power = base.power(exponent)
    return power if dtype in COMPLEX else power.admitting(lambda: base.power(exponent.cast(dtype)))


def _integer_exponents(rng: np.random.Generator, base: Tensor | Scalar, exponent: Tensor) -> dict[str, Array]:
    if not (is_whole(base.dtype) and is_whole(exponent.dtype)) or exponent.dtype == "bool":
        return {}
    choices: Sequence[int] = INTEGER_EXPONENTS
    if limits(exponent.dtype).lowest < 0:
        choices = (*INTEGER_EXPONENTS, *NEGATIVE_EXPONENTS)
    return {exponent.name: rng.choice(choices, exponent.shape)}


class Power(Elementwise):
    open_points = {
        "disputed-cast": "Float to integer, and complex to float, are refused.",
        "base-out-of-range": "A scalar base that the integer dtype cannot hold wraps.",
    }

    def check(self, call: Call, base: Tensor | Scalar, exponent: Tensor | Scalar, dtype: str) -> None:
        call.require(not base.dtype == exponent.dtype == "bool", "exponent", "is bool, and so is the base", "dtype")
        call.require_cast(dtype)


@implements("aclnnPowTensorTensor", "aclnnInplacePowTensorTensor")
class PowTensorTensor(Power):
    """Each element to the power of its element in another tensor."""

    chinese = "以 self 的元素为底数、exponent 的对应元素为指数求幂。"
    rules = (
        "The inputs broadcast, and are not both bool. Their dtypes promote to one that can be cast to the output's.",
        "An integer to a negative power is cut towards zero. Zero to such a power is not judged.",
    )
    open_points = {"disputed-cast": "Float to integer, and complex to float, are refused."}
    aten = as_given("pow.Tensor_Tensor")

    def plan(self, call: Call, base: Tensor, exponent: Tensor) -> Plan:
        dtype, shape = call.promoted(base, exponent), call.broadcast(base, exponent)
        self.check(call, base, exponent, dtype)
        if is_whole(dtype):
            return _integer_power_plan(base, exponent, dtype, shape)
        return RowPlan(partial(_power, dtype=dtype), [base, exponent], (), dtype, [(shape, dtype)])

    def make_inputs(self, rng: np.random.Generator, base: Tensor, exponent: Tensor) -> dict[str, Array]:
        return _integer_exponents(rng, base, exponent)

    def in_torch(self, torch: Any, base: Any, exponent: Any) -> Any:
        return torch.pow(*promoted_in_torch(torch, base, exponent))


@implements("aclnnPowTensorScalar", "aclnnInplacePowTensorScalar")
class PowTensorScalar(Power):
    """Each element to the power of a scalar."""

    chinese = "以 self 的元素为底数、一个标量为指数求幂。"
    rules = (
        "The dtype is self's, unless the exponent is of a higher category; it can be cast to the output's.",
        "The exponent lies in that dtype's range, and is not negative if that is an integer. Not both are bool.",
    )
    open_points = {"disputed-cast": "Float to integer, and complex to float, are refused."}
    attributes = {"exponent": Values(3, 2, others=(0.5, -0.5, -1, -2, 0, 1, 4, 7, -3, 0.3, 2.5, 200, float("inf")))}
    aten = as_given("pow.Tensor_Scalar")

    def plan(self, call: Call, base: Tensor, exponent: Scalar) -> Plan:
        dtype = promoted_with_scalar(call, base, exponent)
        self.check(call, base, exponent, dtype)
        call.require(not is_out_of_range(exponent, dtype), "exponent", f"is outside the range of {dtype}", "limit")
        if is_whole(dtype):
            call.require(exponent.value >= 0, "exponent", "is negative, and the base is an integer", "limit")
            return _integer_power_plan(base, exponent, dtype, base.shape)
        if dtype == "float64" and asks_for_float32(call, exponent):
            dtype = "float32"

        def formula(x: Number) -> Number:
            if exponent.value == 2:
                return x.square()
            power = _power(x, operand_of(exponent), dtype)
            if dtype in FLOATS and exponent.value in SHORTCUTS:
                return power.admitting(lambda: SHORTCUTS[exponent.value](x))
            return power

        return RowPlan(formula, [base], (), dtype, [(base.shape, dtype)])

    def in_torch(self, torch: Any, base: Any, exponent: Any) -> Any:
        return torch.pow(widened_in_torch(torch, base, exponent), exponent)


@implements("aclnnPowScalarTensor")
class PowScalarTensor(Power):
    """A scalar to the power of each element."""

    chinese = "以一个标量为底数、exponent 的元素为指数求幂。"
    rules = (
        "The dtype is the exponent's, unless the base is of a higher category; it can be cast to the output's.",
        "An integer to a negative power is cut towards zero. Zero to such a power is not judged.",
    )
    attributes = {"self": Values(2, 0.9, others=(10, 10000.0, 1, 0, -1, -3, -0.5, float("inf")))}
    aten = as_given("pow.Scalar")

    def plan(self, call: Call, base: Scalar, exponent: Tensor) -> Plan:
        dtype = promoted_with_scalar(call, exponent, base)
        self.check(call, base, exponent, dtype)
        if is_whole(dtype):
            call.mark_unspecified("base-out-of-range", is_out_of_range(base, dtype))
            return _integer_power_plan(base, exponent, dtype, exponent.shape)
        if asks_for_float32(call, exponent):
            dtype = "float32"
        return RowPlan(lambda y: _power(operand_of(base), y, dtype), [exponent], (), dtype, [(exponent.shape, dtype)])

    def make_inputs(self, rng: np.random.Generator, base: Scalar, exponent: Tensor) -> dict[str, Array]:
        return _integer_exponents(rng, base, exponent)

    def in_torch(self, torch: Any, base: Any, exponent: Any) -> Any:
        return torch.pow(base, widened_in_torch(torch, exponent, base))
