"""What activations and their gradients share."""

from collections.abc import Callable

from refops.calls.arguments import Scalar, Tensor
from refops.calls.call import Call
from refops.numerics.formula import Number
from refops.plans.rows import RowPlan


def activation_plan(call: Call, x: Tensor, formula: Callable[[Number], Number]) -> RowPlan:
    call.require_cast(x.dtype)
    return RowPlan(formula, [x], (), x.dtype, [(x.shape, x.dtype)])


def require_same_dtype(call: Call, first: Tensor, *others: Tensor) -> None:
    for other in others:
        call.require(other.dtype == first.dtype, other, f"must be {first.dtype}, as {first.name} is", "dtype")


def require_alike(call: Call, first: Tensor, *others: Tensor) -> None:
    """That these inputs and the output have one shape and one dtype."""
    require_same_dtype(call, first, *others)
    call.require_out_dtype(first.dtype, f", as {first.name} is")
    for other in others:
        call.require_shape(other, first.shape)


def real_values(call: Call, **scalars: Scalar) -> list[float]:
    """Of scalars that the vendor passes to its kernel as floats, by their C names."""
    for name, scalar in scalars.items():
        call.require(not isinstance(scalar.value, complex), name, f"is {scalar.dtype}, but must be real", "dtype")
    return [float(scalar.value) for scalar in scalars.values()]


def with_either_zero(result: Number) -> Number:
    """The same value; a zero may have either sign, as the bound leaves open for any sum."""
    return result.admitting(lambda: result + 0)


def product(first: Number, second: Number, third: Number) -> Number:
    """In any grouping: they differ in what overflows or underflows on the way."""
    usual = first * second * third
    return usual.admitting(lambda: first * (second * third)).admitting(lambda: first * third * second)
