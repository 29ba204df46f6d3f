"""What the operators that take an aclScalar as an operand share."""

from typing import Any

from refops.calls.arguments import Scalar, Tensor
from refops.calls.call import Call
from refops.dtypes.scalars import promote_scalar
from refops.dtypes.table import COMPLEX, is_whole, limits
from refops.numerics.formula import Number, as_number


def promoted_with_scalar(call: Call, x: Tensor, scalar: Scalar) -> str:
    dtype = promote_scalar(x.dtype, scalar.dtype, call.product)
    call.require(dtype, x, f"is {x.dtype}, which does not promote with a scalar of {scalar.dtype}", "dtype")
    return str(dtype)


def asks_for_float32(call: Call, operand: Tensor | Scalar) -> bool:
    """Before ascend-950, several APIs compute in float32 if a float64 operand goes to a float32 output."""
    return call.product != "ascend-950" and operand.dtype == "float64" and call.out_dtype("") == "float32"


def operand_of(scalar: Scalar) -> Number:
    """The vendor makes it a tensor of the promoted dtype, whose range it may leave."""
    return as_number(scalar.value).stored()


def is_out_of_range(scalar: Scalar, dtype: str) -> bool:
    """Infinities and NaN are in the range of every float."""
    parts = (scalar.value.real, scalar.value.imag) if scalar.dtype in COMPLEX else (scalar.value,)
    ends = limits(dtype)
    if is_whole(dtype):
        return not all(ends.lowest <= part <= ends.max for part in parts)
    return any(ends.max < abs(part) < float("inf") for part in parts)


def widened_in_torch(torch: Any, x: Any, *scalars: Any) -> Any:
    """Where a scalar of a higher category sets the dtype, CANN may keep its 64 bits, and PyTorch never does."""
    if not x.is_complex() and any(isinstance(scalar, complex) for scalar in scalars):
        return x.to(torch.complex128)
    if not (x.is_complex() or x.is_floating_point()) and any(isinstance(scalar, float) for scalar in scalars):
        return x.double()
    return x
