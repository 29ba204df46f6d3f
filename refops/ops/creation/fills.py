"""Overwriting a tensor, or its diagonal, with one value."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from refops.calls.arguments import Scalar, Tensor
from refops.calls.call import Call
from refops.dtypes.rounding import cast
from refops.dtypes.table import COMPLEX, HALVES, NUMERIC, Array, promote
from refops.operators import Operator, Sample, Values, implements
from refops.operators.aten import as_given
from refops.operators.families import Elementwise
from refops.ops.elementwise.scalar_operands import is_out_of_range
from refops.ops.layout.conversion import scalar_array
from refops.plans.exact import ExactPlan

FILL_VALUES = Values(3, others=(0, -1, 0.1, -2.75, -0.0, Scalar(0.3, "float64"), 2**24 + 1, 2**53 + 1, -np.inf, np.nan))


def _fill_plan(x: Tensor, scalar: Scalar, fill: Callable[[Array, Array], Array]) -> ExactPlan:
    """`fill` takes the value in the tensor's dtype, and the tensor's old contents."""

    def filled_through(dtype: str, old: Array) -> Array:
        return fill(cast(cast(scalar_array(scalar), dtype), x.dtype).reshape(()), old)

    candidates = {"a cast through float32": partial(filled_through, "float32")} if x.dtype in HALVES else {}
    return ExactPlan(partial(filled_through, x.dtype), [x], [(x.shape, x.dtype)], candidates)


def _everywhere(value: Array, old: Array) -> Array:
    return np.broadcast_to(value, old.shape)


def _filled(*arguments: Any, out: Any) -> tuple[Any, Any]:
    *_, value, _dtype = arguments
    return out, value


class Fill(Elementwise):
    rules: Sequence[str] = ("The old contents have no effect, even if they are NaN or infinite.",)
    domain = "extended"


@implements("aclnnInplaceZero")
class InplaceZero(Fill):
    """Sets every element to zero."""

    chinese = "把所有元素置为 0。"
    aten = as_given("zero_") | dict.fromkeys(("zeros", "zeros_like", "new_zeros"), lambda *_, out: (out,))

    def takes(self, dtype: str) -> bool:
        return dtype in NUMERIC or dtype in ("hifloat8", "float8_e5m2", "float8_e4m3fn")

    def plan(self, call: Call, x: Tensor) -> ExactPlan:
        return _fill_plan(x, Scalar(0, "int64"), _everywhere)

    def in_torch(self, torch: Any, x: Any) -> Any:
        return x.zero_()


@implements("aclnnInplaceOne")
class InplaceOne(Fill):
    """Sets every element to one."""

    chinese = "把所有元素置为 1。"
    aten = {name: lambda *_, out: (out,) for name in ("ones", "ones_like", "new_ones")}

    def plan(self, call: Call, x: Tensor) -> ExactPlan:
        return _fill_plan(x, Scalar(1, "int64"), _everywhere)

    def in_torch(self, torch: Any, x: Any) -> Any:
        return x.fill_(1)


@implements("aclnnInplaceFillScalar")
class InplaceFillScalar(Fill):
    """Sets every element to a scalar."""

    chinese = "把所有元素置为给定的标量。"
    rules = (
        "The scalar's dtype promotes with the tensor's. Its value is converted as aclnnCast converts it.",
        "The old contents have no effect, even if they are NaN or infinite.",
    )
    open_points = {
        "value-overflow": "A value that the tensor's dtype cannot hold becomes what aclnnCast makes of it.",
        "complex-to-real": "A complex value loses its imaginary part in a real tensor.",
    }
    attributes = {"value": FILL_VALUES}
    aten = as_given("fill_.Scalar") | dict.fromkeys(("full", "full_like", "new_full", "scalar_tensor"), _filled)

    def plan(self, call: Call, x: Tensor, value: Scalar) -> ExactPlan:
        message = f"is {value.dtype}, which does not promote with {x.dtype}"
        call.require(promote(x.dtype, value.dtype), "value", message, "dtype")
        call.mark_unspecified("value-overflow", x.dtype != "bool" and is_out_of_range(value, x.dtype))
        call.mark_unspecified("complex-to-real", value.dtype in COMPLEX and x.dtype not in COMPLEX)
        return _fill_plan(x, value, _everywhere)

    def in_torch(self, torch: Any, x: Any, value: Any) -> Any:
        return x.fill_(value)


def _on_diagonal(wrap: bool, value: Array, old: Array) -> Array:
    result = np.array(old, order="C")
    np.fill_diagonal(result, value, wrap)
    return result


@implements("aclnnInplaceFillDiagonal")
class InplaceFillDiagonal(Operator):
    """Sets the elements of the main diagonal to a scalar."""

    chinese = "把主对角线上的元素置为给定的标量。"
    rules = (
        "The tensor is a matrix, or has more axes that are all of one length.",
        "With wrap, the diagonal of a tall matrix starts again after each gap of one row.",
        "The value is real, and within the range of the tensor's dtype.",
    )
    open_points = {
        "more-axes": "Elements whose indices are all equal are set. The page both allows and rules out over 2 axes.",
        "unchecked-overflow": "A value past the range of bfloat16, or a negative one for uint8, is refused.",
    }
    attributes = {"fillValue": FILL_VALUES}
    aten = as_given("fill_diagonal_")

    def takes(self, dtype: str) -> bool:
        return dtype in NUMERIC

    def plan(self, call: Call, x: Tensor, value: Scalar, wrap: bool) -> ExactPlan:
        call.require(x.rank >= 2, x, "needs two axes", "rank")
        call.require(x.rank == 2 or len(set(x.shape)) == 1, x, "has over two axes, of different lengths", "shape")
        call.mark_unspecified("more-axes", x.rank > 2)
        call.require(value.dtype not in COMPLEX, "fillValue", "must be real", "dtype")
        unchecked = x.dtype == "bfloat16" or (x.dtype == "uint8" and value.value < 0)
        fits = x.dtype == "bool" or not is_out_of_range(value, x.dtype)
        call.require(fits, "fillValue", f"does not fit {x.dtype}", "limit", "unchecked-overflow" if unchecked else None)
        return _fill_plan(x, value, partial(_on_diagonal, wrap))

    def samples(self, side: int = 5, n: int = 37) -> Iterator[Sample]:
        yield Sample("tall", self=(n, side))
        yield Sample("wide", self=(side, n))
        yield Sample("square", self=(side, side))
        yield Sample("cube", self=(side, side, side))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("vector", self=(4,), fillValue=1, wrap=False)
        yield Sample("unequal-axes", self=(3, 3, 4), fillValue=1, wrap=False)

    def in_torch(self, torch: Any, x: Any, value: Any, wrap: bool) -> Any:
        return x.contiguous().fill_diagonal_(value, wrap)  # PyTorch's wrapping assumes dense rows
