"""Matrix products whose operands have a scale for each block: of 128 elements, or of 32 for microscaling."""

from functools import partial
from typing import Any

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.rounding import widen
from refops.dtypes.table import Array
from refops.ops.quant.matrices import repeated
from refops.plans.quantised import ExactStage
from refops.plans.staged import Stages

E8M0 = "float8_e8m0fnu"
BLOCK, MICROSCALED_BLOCK = 128, 32
FIELD_BITS = 16


def group_size(m: int, n: int, k: int) -> int:
    return m << 2 * FIELD_BITS | n << FIELD_BITS | k


def blocks_of(call: Call, given: int, extents: Shape, x1_scale: Tensor, transposed: bool) -> Shape:
    """A block's extents along m, n and k. A field of groupSize that is 0 follows from the shapes."""
    fields = [given >> position * FIELD_BITS & 2**FIELD_BITS - 1 for position in (2, 1, 0)]
    if x1_scale.dtype == E8M0:
        blocks = (1, 1, MICROSCALED_BLOCK)
    else:
        one_row = x1_scale.shape[-1 if transposed else -2] == extents[0] and fields[0] != BLOCK
        blocks = (1 if one_row else BLOCK, BLOCK, BLOCK)
    for field, block, extent in zip(fields, blocks, extents, strict=True):
        call.require(field in (0, block), "groupSize", f"must stand for {list(blocks)}, not {fields}", "limit")
        call.mark_unspecified("inferred-groups", not field and extent % block != 0)
    return blocks


def _dequantised(block: Shape, depth_axis: int, microscaled: bool, values: Array, scales: Array) -> Array:
    scales = widen(scales)
    if microscaled and depth_axis == -1:
        scales = scales.reshape(*scales.shape[:-2], -1)
    elif microscaled:
        scales = scales.swapaxes(-1, -2).reshape(*scales.shape[:-3], -1, values.shape[-1])
    return widen(values) * repeated(scales, block, values.shape[-2:])


def add_dequantised(call: Call, stages: Stages, x: Tensor, scale: Tensor, across: int, deep: int, axis: int) -> Tensor:
    """`axis` is the summed one, -1 or -2. Microscales come in pairs along it, which have a last axis of their own."""
    block = (across, deep) if axis == -1 else (deep, across)
    counts = [-(-extent // size) for extent, size in zip(x.shape[-2:], block, strict=True)]
    microscaled = scale.dtype == E8M0
    if microscaled:
        counts[axis] = -(-counts[axis] // 2)
        counts.append(2)
    call.require_shape(scale, (*x.shape[:-2], *counts))
    function = partial(_dequantised, block, axis, microscaled)
    return stages.add(ExactStage(function, [x, scale], [(x.shape, "float64")]))[0]


def torch_dequantised(torch: Any, x: Any, scale: Any, axis: int) -> Any:
    if scale.ndim > x.ndim:
        scale = scale.float().movedim(-1, axis).flatten(axis - 1, axis).repeat_interleave(MICROSCALED_BLOCK, axis)
    for axis in (-1, -2):
        if scale.shape[axis] < x.shape[axis]:
            scale = scale.repeat_interleave(BLOCK, axis)
    return x.float() * scale[..., : x.shape[-2], : x.shape[-1]]
