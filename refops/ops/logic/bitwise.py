"""Logic on the bits of integers."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from refops.calls.arguments import Scalar, Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.rounding import cast
from refops.dtypes.scalars import promote_scalar_by_category
from refops.dtypes.table import Array, is_whole, limits, numpy_dtype, promote
from refops.operators import Values, implements
from refops.operators.aten import as_given
from refops.operators.families import Elementwise, promoted_in_torch
from refops.ops.elementwise.scalar_operands import is_out_of_range
from refops.plans.elements import ElementPlan, integer_plan


class Bitwise(Elementwise):
    main_dtypes = ("int32", "bool")
    function: Callable[..., Any]  # of arrays, or of PyTorch's tensors

    def plan_in(self, call: Call, dtype: str, inputs: Sequence[Tensor | Scalar], shape: Shape) -> ElementPlan:
        call.require(is_whole(dtype), call.spec.inputs[0].name, f"is combined in {dtype}, which has no bits", "dtype")
        call.require_cast(dtype)
        return integer_plan(lambda *arrays: self.function(*(cast(x, dtype) for x in arrays)), inputs, dtype, shape)

    def make_inputs(self, rng: np.random.Generator, *inputs: Tensor | Scalar) -> dict[str, Array]:
        """Every bit is as likely to be set."""
        data = {}
        for x in inputs:
            if isinstance(x, Tensor):
                ends = int(limits(x.dtype).lowest), int(limits(x.dtype).max)
                data[x.name] = rng.integers(*ends, x.shape, numpy_dtype(x.dtype), endpoint=True)
        return data


@implements("aclnnBitwiseNot")
class BitwiseNot(Bitwise):
    """Inverts every bit of an integer, or negates a bool."""

    chinese = "整数按位取反，布尔值取逻辑非。"
    rules = ("The output has the input's shape and dtype.",)
    function = staticmethod(operator.invert)
    aten = as_given("bitwise_not")

    def plan(self, call: Call, x: Tensor) -> ElementPlan:
        return self.plan_in(call, x.dtype, [x], x.shape)

    def in_torch(self, torch: Any, x: Any) -> Any:
        return ~x


class BitwiseWithTensor(Bitwise):
    rules = ("The inputs broadcast, and promote to a dtype that can be cast to the output's.",)

    def plan(self, call: Call, x: Tensor, y: Tensor) -> ElementPlan:
        return self.plan_in(call, call.promoted(x, y), [x, y], call.broadcast(x, y))

    def in_torch(self, torch: Any, x: Any, y: Any) -> Any:
        return self.function(*promoted_in_torch(torch, x, y))


class BitwiseWithScalar(Bitwise):
    rules = (
        "Before ascend-950 the two promote as tensors do. On it, an integer tensor keeps its dtype.",
        "That dtype can be cast to the output's, which has the input's shape.",
    )
    attributes = {"other": Values(0x5A, others=(0, 1, -1, -0x5B, 2**24 + 1, 2**53 + 1))}

    def plan(self, call: Call, x: Tensor, scalar: Scalar) -> ElementPlan:
        narrow = promote_scalar_by_category(x.dtype, scalar.dtype)
        dtype = narrow if call.product == "ascend-950" else promote(x.dtype, scalar.dtype)
        call.require(dtype, x, f"is {x.dtype}, which does not promote with a scalar of {scalar.dtype}", "dtype")
        assert narrow and dtype
        if not is_out_of_range(scalar, narrow):  # more bits would only repeat the sign
            dtype = narrow
        return replace(self.plan_in(call, dtype, [x, scalar], x.shape), outputs=[(x.shape, narrow)])

    def in_torch(self, torch: Any, x: Any, scalar: Any) -> Any:
        return self.function(x, scalar)


@implements("aclnnBitwiseAndTensor", "aclnnInplaceBitwiseAndTensor")
class BitwiseAndTensor(BitwiseWithTensor):
    """The bitwise AND of two tensors."""

    chinese = "计算两个张量的按位与。"
    function = staticmethod(operator.and_)
    aten = as_given("bitwise_and.Tensor")


@implements("aclnnBitwiseAndScalar", "aclnnInplaceBitwiseAndScalar")
class BitwiseAndScalar(BitwiseWithScalar):
    """The bitwise AND of a tensor and a scalar."""

    chinese = "计算张量与标量的按位与。"
    function = staticmethod(operator.and_)
    aten = as_given("bitwise_and.Scalar")


@implements("aclnnBitwiseOrTensor", "aclnnInplaceBitwiseOrTensor")
class BitwiseOrTensor(BitwiseWithTensor):
    """The bitwise OR of two tensors."""

    chinese = "计算两个张量的按位或。"
    function = staticmethod(operator.or_)
    aten = as_given("bitwise_or.Tensor")


@implements("aclnnBitwiseOrScalar", "aclnnInplaceBitwiseOrScalar")
class BitwiseOrScalar(BitwiseWithScalar):
    """The bitwise OR of a tensor and a scalar."""

    chinese = "计算张量与标量的按位或。"
    function = staticmethod(operator.or_)
    aten = as_given("bitwise_or.Scalar")


@implements("aclnnBitwiseXorTensor", "aclnnInplaceBitwiseXorTensor")
class BitwiseXorTensor(BitwiseWithTensor):
    """The bitwise XOR of two tensors."""

    chinese = "计算两个张量的按位异或。"
    function = staticmethod(operator.xor)
    aten = as_given("bitwise_xor.Tensor")


@implements("aclnnBitwiseXorScalar", "aclnnInplaceBitwiseXorScalar")
class BitwiseXorScalar(BitwiseWithScalar):
    """The bitwise XOR of a tensor and a scalar."""

    chinese = "计算张量与标量的按位异或。"
    function = staticmethod(operator.xor)
    aten = as_given("bitwise_xor.Scalar")
