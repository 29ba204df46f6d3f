"""Whether a tensor's dtype can hold the values that a case file asks for."""

import cmath
import math
from typing import Any

from conformance.cases.case import MEANINGLESS, CannotRunError
from refops.interface import Scalar, Tensor, can_hold, is_whole, limits
from specs.documents import number, real
from specs.errors import InputError


def check_recipe(tensor: Tensor, recipe: Any) -> str | None:
    """Listed values must be the dtype's. A range is cut to the dtype's, if anything is left of it then.

    Returns a remark if a value that the range is to include is lost.
    """
    if not isinstance(recipe, dict) or not tensor.size or not can_hold(tensor.dtype):
        return None
    for value in dict.fromkeys(recipe.get("values", ())):
        if not _holds(tensor.dtype, number(value)):
            raise InputError(f"{tensor.name}: data: {value} is not a value of {tensor.dtype}")
    if "uniform" in recipe and is_whole(tensor.dtype) and tensor.dtype != "bool":
        _require_overlap(tensor, *sorted(map(real, recipe["uniform"])))
    for value in recipe.get("include", ()):
        if value not in recipe["uniform"] and not _holds(tensor.dtype, number(value)):
            return f"a range includes {value}, which is not a value of {tensor.dtype}; another stands in for it"
    return None


def has_value_between(dtype: str, one_end: float, other_end: float) -> bool:
    if math.isnan(one_end) or math.isnan(other_end):  # which asks for NaN
        return not is_whole(dtype)
    low, high = sorted((one_end, other_end))
    if low == high and math.isinf(low):  # which stands for that end of the dtype
        return True
    return low <= float(limits(dtype).max) and high >= limits(dtype).lowest


def _require_overlap(tensor: Tensor, low: float, high: float) -> None:
    if not has_value_between(tensor.dtype, low, high):
        reason = f"{tensor.name} is {tensor.dtype}, which has no value in the range [{low:g}, {high:g}]"
        raise CannotRunError(reason, MEANINGLESS)


def _holds(dtype: str, value: Any) -> bool:
    """A float may be rounded, but not to an infinity."""
    try:
        return _is_finite(Scalar.of(value, dtype).value) == _is_finite(value)
    except InputError:
        return False


def _is_finite(value: Any) -> bool:
    return isinstance(value, int) or cmath.isfinite(value)
