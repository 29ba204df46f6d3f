"""The remainder of a division that rounds down, which has the divisor's sign."""

from collections.abc import Sequence
from typing import Any

from refops.calls.arguments import Scalar, Tensor
from refops.calls.call import Call
from refops.dtypes.table import FLOATS, is_whole
from refops.operators import Values, implements
from refops.operators.aten import as_given
from refops.operators.families import Elementwise, promoted_in_torch
from refops.ops.elementwise.scalar_operands import is_out_of_range, promoted_with_scalar, widened_in_torch
from refops.plans.plan import Plan
from refops.plans.quotients import remainder_plan

KERNEL_DTYPES = ("int32", "int64", *FLOATS)


def _remainder_in_torch(torch: Any, x: Any, y: Any) -> Any:
    if x.is_floating_point():
        return torch.remainder(x, y)
    by_zero = y == 0  # the pages define it, and PyTorch refuses it
    return torch.where(by_zero, x, torch.remainder(x, torch.where(by_zero, 1, y)))


def _with_scalar_in_torch(torch: Any, tensor: Any, scalar: Any) -> tuple[Any, Any]:
    tensor = widened_in_torch(torch, tensor, scalar)
    return tensor, torch.tensor(scalar, dtype=torch.float64 if isinstance(scalar, float) else None).to(tensor)


class Remainder(Elementwise):
    rules: Sequence[str] = (
        "The dtype is the tensor's, unless the scalar is of a higher category; it can be cast to the output's.",
        "An integer's remainder by zero is that integer. An int32 dividend beyond 2^24 is not judged.",
    )
    open_points = {
        "disputed-cast": "Float to integer is refused.",
        "scalar-out-of-range": "A scalar that the integer dtype cannot hold wraps.",
    }

    def check(self, call: Call, tensor: Tensor, dtype: str) -> None:
        call.require(dtype in KERNEL_DTYPES, tensor, f"promotes to {dtype}, which has no kernel", "dtype")
        call.require_cast(dtype)


@implements("aclnnRemainderTensorTensor", "aclnnInplaceRemainderTensorTensor")
class RemainderTensorTensor(Remainder):
    """self - floor(self / other) * other, element by element."""

    chinese = "逐元素计算 self - floor(self / other) * other，结果与 other 同号。"
    rules = (
        "The inputs broadcast. Their dtypes promote to int32, int64 or a float that can be cast to the output's.",
        "An integer's remainder by zero is that integer. An int32 dividend beyond 2^24 is not judged.",
    )
    open_points = {"disputed-cast": "Float to integer is refused."}
    aten = as_given("remainder.Tensor")

    def plan(self, call: Call, x: Tensor, y: Tensor) -> Plan:
        dtype = call.promoted(x, y)
        self.check(call, x, dtype)
        return remainder_plan([x, y], [dtype], call.broadcast(x, y))

    def in_torch(self, torch: Any, x: Any, y: Any) -> Any:
        return _remainder_in_torch(torch, *promoted_in_torch(torch, x, y))


@implements("aclnnRemainderTensorScalar", "aclnnInplaceRemainderTensorScalar")
class RemainderTensorScalar(Remainder):
    """The remainder of each element by a scalar, with the scalar's sign."""

    chinese = "每个元素除以一个标量的余数，结果与该标量同号。"
    attributes = {"other": Values(3, -0.7, others=(1, -1, -7, 0, 0.125, 360.0, 1e5, 2**24 + 1, float("inf")))}
    aten = as_given("remainder.Scalar")

    def plan(self, call: Call, x: Tensor, other: Scalar) -> Plan:
        dtype = promoted_with_scalar(call, x, other)
        self.check(call, x, dtype)
        call.mark_unspecified("scalar-out-of-range", is_whole(dtype) and is_out_of_range(other, dtype))
        return remainder_plan([x, other], [dtype], x.shape)

    def in_torch(self, torch: Any, x: Any, other: Any) -> Any:
        return _remainder_in_torch(torch, *_with_scalar_in_torch(torch, x, other))


@implements("aclnnRemainderScalarTensor")
class RemainderScalarTensor(Remainder):
    """The remainder of a scalar by each element, with the element's sign."""

    chinese = "一个标量除以每个元素的余数，结果与该元素同号。"
    rules = (
        "The dtype is the tensor's, unless the scalar is of a higher category; it can be cast to the output's.",
        "Before ascend-950 the inputs are cast to the output's dtype instead. Both results are accepted.",
        "An integer's remainder by zero is that integer. An int32 dividend beyond 2^24 is not judged.",
    )
    attributes = {"self": Values(5, -2.7, others=(1, -7, 0, 360.0, 1e5, 2**24 + 1, float("inf")))}
    aten = as_given("remainder.Scalar_Tensor")

    def plan(self, call: Call, dividend: Scalar, y: Tensor) -> Plan:
        promoted = promoted_with_scalar(call, y, dividend)
        self.check(call, y, promoted)
        dtype = promoted if call.product == "ascend-950" else call.out_dtype(promoted)
        call.mark_unspecified("scalar-out-of-range", is_whole(dtype) and is_out_of_range(dividend, dtype))
        dtypes = [dtype] if is_whole(dtype) and not is_whole(promoted) else [dtype, promoted]
        return remainder_plan([dividend, y], dtypes, y.shape)

    def in_torch(self, torch: Any, dividend: Any, y: Any) -> Any:
        y, x = _with_scalar_in_torch(torch, y, dividend)
        return _remainder_in_torch(torch, x, y)
