"""The GELU-gated linear unit, and the gradient of the swish-gated one."""

from collections.abc import Iterator
from typing import Any

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.table import numpy_dtype
from refops.numerics.formula import Number
from refops.operators import Operator, Sample, Values, implements
from refops.operators.samples import leading_axes
from refops.ops.activation.common import product, require_same_dtype
from refops.ops.activation.gelu import exact_gelu, tanh_gelu
from refops.plans.rows import RowPlan

GRADIENT_ALIGNMENT = 64  # bytes
MAX_SAMPLE = 2**19  # elements
PATTERNS = ("normal", "special", "wide", "offset", "large", "tiny", "sparse", "magnitudes", "periodic")


def _halved(call: Call, x: Tensor, dim: int) -> tuple[int, Shape]:
    """The axis, and the shape of one half."""
    call.require(x.rank, x, "needs an axis", "shape")
    (axis,) = call.axes(dim, x.rank)
    call.require(x.shape[axis] % 2 == 0, x, f"must have an even extent on axis {axis}", "shape")
    return axis, (*x.shape[:axis], x.shape[axis] // 2, *x.shape[axis + 1 :])


@implements("aclnnGeGluV3")
class GeGluV3(Operator):
    """Halves a tensor along an axis, and multiplies the GELU of one half by the other; also gives that GELU."""

    chinese = "把张量沿一个轴对半切分，用其中一半的 GELU 乘以另一半，并给出该 GELU。"
    rules = (
        "The axis has an even extent, which is halved in both outputs.",
        "approximate is 0 for the exact form, or 1 for tanh.",
        "activateLeft applies GELU to the first half; otherwise it goes to the second.",
    )
    attributes = {"approximate": Values(1, 0, others=(2, -1), rotating=2)}
    only_patterns = PATTERNS
    size_values = {"rows": (1, 2, 49, 257, 4097)}
    model_sizes = [{"rows": 16, "half": 14336}]

    def plan(self, call: Call, x: Tensor, dim: int, approximate: int, activate_left: bool) -> RowPlan:
        axis, shape = _halved(call, x, dim)
        call.require(approximate in (0, 1), "approximate", f"must be 0 or 1, not {approximate}")

        def formula(x: Number) -> tuple[Number, Number]:
            left, right = x.split(2)
            gate, value = (left, right) if activate_left else (right, left)
            gelu = tanh_gelu(gate) if approximate else exact_gelu(gate)
            return gelu.stored() * value, gelu

        return RowPlan(formula, [x], (axis,), x.dtype, [(shape, x.dtype)] * 2)

    def samples(self, rows: int = 3, half: int = 32, rank: int = 2) -> Iterator[Sample]:
        if rank and 2 * half * rows <= MAX_SAMPLE:
            outer = leading_axes(rank, rows)
            yield Sample("last", self=(*outer, 2 * half), dim=-1)
            yield Sample("first", self=(2 * half, *outer), dim=0)
            if rank == 2:
                yield Sample("middle", self=(rows, 2, half), dim=1)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("odd", self=(3, 32), dim=0)
        yield Sample("dim-too-large", self=(4, 32), dim=2)

    def in_torch(self, torch: Any, x: Any, dim: int, approximate: int, activate_left: bool) -> Any:
        left, right = x.tensor_split(2, dim)
        gate, value = (left, right) if activate_left else (right, left)
        gelu = torch.nn.functional.gelu(gate, approximate="tanh" if approximate else "none")
        return gelu * value, gelu


def _swi_glu_gradient(grad: Number, gate: Number, value: Number) -> Number:
    share = gate.sigmoid()
    rest = (-gate).sigmoid().admitting(lambda: 1 - share)
    swish = gate * share
    slope = (share + swish * rest).admitting(lambda: share * (1 + gate * rest))
    return product(grad, slope, value).concatenate(grad * swish)


@implements("aclnnSwiGluGrad")
class SwiGluGrad(Operator):
    """The gradient of aclnnSwiGlu with respect to both halves of its input."""

    chinese = "求 aclnnSwiGlu 对其输入前后两半的梯度。"
    rules = (
        "The axis of x has an even extent, which is halved in yGrad. The output has the shape of x.",
        "The tensors have one dtype, and none is empty.",
    )
    open_points = {
        "unaligned": "The page rules out shapes that are not aligned to 64 bytes, without saying along which axis."
    }
    only_patterns = PATTERNS
    size_values = {"rows": (1, 2, 49, 257, 4097)}
    model_sizes = [{"rows": 16, "blocks": 448}]

    def plan(self, call: Call, grad: Tensor, x: Tensor, dim: int) -> RowPlan:
        axis, half = _halved(call, x, dim)
        require_same_dtype(call, grad, x)
        call.require_out_dtype(x.dtype, f", as {x.name} is")
        call.require_shape(grad, half)
        call.require(x.size, x, "must not be empty", "limit")
        call.mark_unspecified("unaligned", x.shape[-1] * numpy_dtype(x.dtype).itemsize % GRADIENT_ALIGNMENT != 0)
        # With the halves on an axis of their own, the gradient broadcasts to both.
        before, after = half[:axis], half[axis:]
        operands = [grad.reshaped((*before, 1, *after)), x.reshaped((*before, 2, *after))]

        def formula(grad: Number, x: Number) -> Number:
            return _swi_glu_gradient(grad, x[0], x[1])

        return RowPlan(formula, operands, (axis,), x.dtype, [(x.shape, x.dtype)])

    def samples(self, rows: int = 3, blocks: int = 4, rank: int = 2) -> Iterator[Sample]:
        half = 16 * blocks
        if 2 * half * rows > MAX_SAMPLE:
            return
        outer = leading_axes(rank, rows)
        yield Sample("last", yGrad=(*outer, half), x=(*outer, 2 * half), dim=-1)
        if rank == 2 and 4 * half * rows <= MAX_SAMPLE:
            yield Sample("first", yGrad=(rows, 2 * half), x=(2 * rows, 2 * half), dim=0)
            yield Sample("middle", yGrad=(rows, blocks, 32), x=(rows, 2 * blocks, 32), dim=1)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("odd", yGrad=(1, 32), x=(3, 32), dim=0)
        yield Sample("not-halved", yGrad=(4, 64), x=(4, 64), dim=1)
        yield Sample("dim-too-large", yGrad=(4, 32), x=(4, 64), dim=2)

    def in_torch(self, torch: Any, grad: Any, x: Any, dim: int) -> Any:
        wide = torch.promote_types(x.dtype, torch.float32)  # or the steps would have the range of 16 bits
        x = x.to(wide).requires_grad_()
        gate, value = x.tensor_split(2, dim)
        return torch.autograd.grad(torch.nn.functional.silu(gate) * value, x, grad.to(wide))[0]
