"""Functions of two elements, with broadcasting and promotion."""

import operator
from collections.abc import Callable
from dataclasses import replace

from refops.call import Call, Plan
from refops.dtypes import can_cast, category, is_whole
from refops.numbers.number import Number
from refops.registry import define

Formula = Callable[[Number, Number], Number]


def binary(formula: Formula) -> Callable[..., Plan]:
    def plan(call: Call, x: str, y: str) -> Plan:
        dtype = call.promoted(x, y)
        call.require_cast(dtype)
        return Plan(formula, call.shapes(x, y), (), dtype, [(call.broadcast(x, y), dtype)])

    return plan


def with_alpha(formula: Formula) -> Callable[..., Plan]:
    def plan(call: Call, x: str, y: str, alpha: str) -> Plan:
        scalar, dtype = call.args[alpha], call.promoted(x, y)
        call.touch("bool-arithmetic", dtype == "bool" and (formula is operator.sub or scalar.dtype != "bool"))
        fits = is_whole(scalar.dtype) if dtype == "bool" else can_cast(scalar.dtype, dtype)
        point = "disputed-cast" if category(scalar.dtype) - 1 == category(dtype) else None
        call.require(fits, alpha, f"is {scalar.dtype}, which cannot be cast to {dtype}", "dtype", point)
        factor = bool(scalar.value) if dtype == "bool" else scalar.value
        return binary(lambda a, b: formula(a, b if factor == 1 else b * factor))(call, x, y)

    return plan


def divide(call: Call, x: str, y: str) -> Plan:
    plan = binary(operator.truediv)(call, x, y)
    if not is_whole(plan.dtype):
        return plan
    call.touch("integer-quotient", is_whole(call.out_dtype("float32")))
    return replace(plan, dtype="float32", outputs=[(plan.shape, "float32")])


define("Add", "elementwise", with_alpha(operator.add), inplace=True)
define("Sub", "elementwise", with_alpha(operator.sub), inplace=True)
define("Mul", "elementwise", binary(operator.mul), inplace=True)
define("Div", "elementwise", divide, inplace=True)
define("Maximum", "elementwise", binary(lambda x, y: x.maximum(y)))
define("Minimum", "elementwise", binary(lambda x, y: x.minimum(y)))
