"""The plan of a matrix product of two quantised operands: their sums, and then the scales."""

from typing import Any, NamedTuple

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.calls.fractal import is_fractal, stored_matrix
from refops.dtypes.rounding import widen
from refops.dtypes.table import Array, is_whole
from refops.numerics.formula import Number
from refops.ops.quant.blocks import BLOCK, E8M0, add_dequantised, blocks_of
from refops.ops.quant.common import shifted
from refops.ops.quant.matrices import (
    FOUR_BITS,
    MAX_EXTENT,
    unpacked,
    unpacked_shape,
)
from refops.ops.quant.packed_scales import (
    PACKED,
    add_requantisation,
    add_scales,
)
from refops.plans.bilinear import BilinearPlan
from refops.plans.quantised import ExactStage, QuantisedPlan
from refops.plans.quantisers import Quantiser
from refops.plans.rows import RowPlan
from refops.plans.staged import Stages

SCALINGS = 3  # the roundings that a block's sum may get from its two scales and its conversion


class Inputs(NamedTuple):
    """Tensors for a plan, or PyTorch's."""

    x1: Any
    x2: Any
    x1_scale: Any
    x2_scale: Any
    offset: Any
    bias: Any
    transposes_x1: bool
    transposes_x2: bool
    group_size: int = 0

    @property
    def adds_bias_first(self) -> bool:
        """Whether the bias is added to the sums, before they are scaled."""
        return self.bias is not None and (is_whole(self.bias.dtype) or self.x2_scale.dtype in PACKED)

    @property
    def usual_out_dtype(self) -> str:
        if self.offset:
            return "int8"
        if self.x2_scale.dtype in PACKED or (self.x1_scale and self.x2_scale.dtype != "bfloat16"):
            return "float16"
        return "bfloat16"

    def product(self, x1: Array, x2: Array) -> Array:
        return (x1.swapaxes(-1, -2) if self.transposes_x1 else x1) @ (x2.swapaxes(-1, -2) if self.transposes_x2 else x2)


def _shapes(call: Call, given: Inputs) -> tuple[Shape, int]:
    """The output's shape, and k."""
    x1, x2, bias = given.x1, given.x2, given.bias
    m, k = unpacked_shape(call, x1)[-2:][:: -1 if given.transposes_x1 else 1]
    rows, n = unpacked_shape(call, x2)[-2:][:: -1 if given.transposes_x2 else 1]
    call.require(rows == k, x2, f"must have {k} rows, as {x1.name} has columns", "shape")
    batch = call.broadcast(x1.reshaped(x1.shape[:-2]), x2.reshaped(x2.shape[:-2]))
    call.mark_unspecified("empty-input", not x1.size or not x2.size)
    if bias:
        fits = bias.shape == (n,) or (len(batch) < 2 and bias.shape == (*batch, 1, n))
        call.require(fits, bias, f"must have shape [{n}], or [batch, 1, {n}] for three axes", "shape")
    if x1.dtype in ("int4", "int32"):
        plain = not given.transposes_x1 and x1.contiguous and x2.rank == 2 and not (bias and bias.rank > 1)
        call.require(plain, x1, "is int4, which takes no transposition, and no batch of weights or biases", "limit")
    if call.product not in (None, "ascend-950") and (x1.dtype in FOUR_BITS or given.x2_scale.dtype in PACKED):
        longest = max(stored_matrix(x1)[1], stored_matrix(x2)[1])
        call.require(longest <= MAX_EXTENT, "x1 and x2", f"have rows of more than {MAX_EXTENT}", "limit")
    if is_fractal(x2):
        call.require(1 not in (k, n), x2, "cannot be a vector in fractals", "limit")
        call.mark_unspecified("transposed-fractals", not x2.contiguous and call.product != "ascend-950")
        call.require(given.transposes_x2 or call.product != "atlas-inference", x2, "must be transposed", "limit")
    return (*batch, m, n), k


def _check_scales(call: Call, given: Inputs, shape: Shape, out: str) -> None:
    *_, m, n = shape
    x1_scale, x2_scale, whole = given.x1_scale, given.x2_scale, is_whole(given.x1.dtype)
    for tensor in filter(None, (x2_scale, given.offset)):
        call.require(tensor.shape in ((1,), (n,)), tensor, f"must have shape [1] or [{n}]", "shape")
    for tensor in filter(None, (x1_scale, x2_scale, given.offset)):
        call.require(tensor.dtype not in (E8M0, "float16"), tensor, f"cannot be {tensor.dtype} without blocks", "limit")
    call.require(not given.offset or out == "int8", "out", "must be int8 if there is an offset", "limit")
    call.require(given.group_size == 0, "groupSize", "must be 0 without blocks", "limit")
    if x1_scale:
        call.require(
            x1_scale.shape == (m,) or (x1_scale.shape == (1,) and not whole), x1_scale, f"needs {m} elements", "shape"
        )
        call.require(x2_scale.dtype not in PACKED and out != "int32", x1_scale, "must be null here", "limit")
    elif x2_scale.dtype not in PACKED:
        call.require(given.x1.dtype == "int8" and out != "float16", x2_scale, "must be packed here", "limit")
    if call.product == "atlas-inference" and x1_scale:
        offered = is_fractal(given.x2) and x2_scale.shape == (n,) and not given.transposes_x1
        call.require(offered, x1_scale, "needs fractals and a scale for each column here", "limit")


def _add_sums(stages: Stages, given: Inputs, shape: Shape, k: int) -> Tensor:
    x1, x2, bias = given.x1, given.x2, given.bias if given.adds_bias_first else None
    if not is_whole(x1.dtype):
        factors = [stages.add(ExactStage(widen, [x], [(x.shape, "float64")]))[0] for x in (x1, x2)]
        return stages.add(BilinearPlan(given.product, factors, k, "float32", [(shape, "float32")], addend=bias))[0]

    def sums(left: Array, right: Array, bias: Array | None) -> Array:
        """Exact in float64. They wrap as int32 does."""
        total = given.product(unpacked(x1, left), unpacked(x2, right))
        return (total if bias is None else total + bias).astype(np.int64).astype(np.int32)

    return stages.add(ExactStage(sums, [x1, x2, bias], [(shape, "int32")]))[0]


def _plan_with_blocks(call: Call, given: Inputs, shape: Shape, k: int, out: str) -> QuantisedPlan:
    x1, x2, x1_scale, x2_scale = given[:4]
    *batch, m, n = shape
    call.require(x1_scale and x1_scale.rank > 1, "x1Scale", "must have blocks, as x2Scale has", "shape")
    call.require(not given.offset and x2_scale.dtype == x1_scale.dtype, x2_scale, "cannot have blocks here", "limit")
    call.require(x1.size and x2.size, "x1 and x2", "must not be empty", "limit")
    high, wide, deep = blocks_of(call, given.group_size, (m, n, k), x1_scale, given.transposes_x1)
    if is_whole(x1.dtype):
        offered = high == 1 and out == "bfloat16" and (not given.bias or given.bias.dtype == "float32")
        if call.product not in (None, "ascend-950"):
            offered = offered and given.bias and not batch and not given.transposes_x1 and given.transposes_x2
            offered = offered and k % (4 * BLOCK) == n % (2 * BLOCK) == 0
        call.require(offered, x1, "cannot have blocks of int8 here", "limit")
    elif x2_scale.dtype != E8M0:
        call.require(not given.bias, "bias", "must be null for blocks of 8-bit floats", "limit")
    call.mark_unspecified("strided-scales", not all(tensor.contiguous for tensor in given[:4]))
    stages = Stages()
    left = add_dequantised(call, stages, x1, x1_scale, high, deep, -2 if given.transposes_x1 else -1)
    right = add_dequantised(call, stages, x2, x2_scale, wide, deep, -1 if given.transposes_x2 else -2)
    plan = BilinearPlan(given.product, [left, right], k + SCALINGS, "float32", [(shape, out)], addend=given.bias)
    return QuantisedPlan(stages.stages, stages.add(plan))


def quantised_product(call: Call, given: Inputs) -> QuantisedPlan:
    shape, k = _shapes(call, given)
    out, x1_scale, x2_scale = call.out_dtype(given.usual_out_dtype), given.x1_scale, given.x2_scale
    if x2_scale.rank > 1:
        return _plan_with_blocks(call, given, shape, k, out)
    _check_scales(call, given, shape, out)
    stages = Stages()
    sums = _add_sums(stages, given, shape, k)
    if out == "int8":
        real = add_requantisation(stages, sums, x2_scale, given.offset)
        return QuantisedPlan(stages.stages, [real], quantisers={0: Quantiser(out)})
    if out == "int32":  # float64 holds the sums exactly
        (real,) = stages.add(RowPlan(lambda sums: sums, [sums], (), "float64", [(shape, out)]))
        return QuantisedPlan(stages.stages, [real], quantisers={0: Quantiser(out)})
    cut = None  # the matrix unit may apply a lone scale itself
    if x2_scale.dtype in PACKED:
        x2_scale = add_scales(stages, x2_scale)
    elif x2_scale.size == 1 and not x1_scale:
        cut = add_scales(stages, x2_scale)

    def formula(sums: Number, scale: Number, cut: Any, row_scale: Any, bias: Any) -> Number:
        scaled = sums * (scale.admitting(lambda: cut) if cut else scale)
        return shifted(scaled * row_scale if row_scale else scaled, bias)

    row_scale = x1_scale and x1_scale.reshaped((x1_scale.size, 1))
    operands = [sums, x2_scale, cut, row_scale, None if given.adds_bias_first else given.bias]
    return QuantisedPlan(stages.stages, stages.add(RowPlan(formula, operands, (), "float32", [(shape, out)])))
