"""What the norms share: standardising a row, then scaling and shifting it."""

import math
from collections.abc import Callable

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.numerics.formula import Number, as_number

EMPTY_ROW = (math.nan, 0, math.nan)  # the vendor's output, mean and rstd for an empty row


def scaled_by_gamma(normalised: Number, gamma: Number) -> Number:
    """The vendor's RmsNorm, like most models', casts to the input's dtype first. That may give a subnormal."""
    return normalised.stored() * gamma


def affine(
    x: Number, centred: Number, mean: Number, rstd: Number, weight: Number | None, bias: Number | None
) -> Number:
    def shifted(value: Number) -> Number:
        return value if bias is None else value + bias

    scale = rstd if weight is None else rstd * weight
    stepwise = centred * rstd
    if weight is not None:
        stepwise = scaled_by_gamma(stepwise, weight).admitting(lambda: centred * scale)

    def folded() -> Number:
        """x * scale + (bias - mean * scale), as kernels often have it. Both products take the very same scale."""
        errors = (x * scale).rounding_error() + (-mean * scale).rounding_error()
        if bias is not None:
            errors = errors + shifted(-mean * scale).rounding_error()
        return shifted(centred * scale) + errors

    return shifted(stepwise).admitting(folded)


def standardise(eps: float, rstd_in_steps: bool = False) -> Callable[..., tuple[Number, ...]]:
    """`rstd_in_steps`: whether further kernels make the rstd output from a stored variance."""

    def formula(x: Number, weight: Number | None, bias: Number | None) -> tuple[Number, ...]:
        mean, variance, centred = x.standardised()
        rstd = (variance + eps).rsqrt()
        normalised = affine(x, centred, mean, rstd, weight, bias)
        if rstd_in_steps:
            rstd = (variance.stored() + as_number(eps).stored()).stored().rsqrt()
        return normalised, mean, rstd

    return formula


def read_as(tensor: Tensor | None, shape: Shape) -> Tensor | None:
    return None if tensor is None else tensor.reshaped(shape)


def require_weight_dtype(call: Call, x: Tensor, weight: Tensor, float32_too: bool = True) -> None:
    fits = weight.dtype == x.dtype or (float32_too and weight.dtype == "float32")
    call.require(fits, weight, f"cannot be {weight.dtype} for this {x.name}", "dtype")
