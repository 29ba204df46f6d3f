"""Scales in the 64-bit form that a matrix unit applies to its sums."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array
from refops.numerics.formula import Number
from refops.operators import Operator, Sample, implements
from refops.ops.quant.common import draw_integers, shifted
from refops.plans.exact import ExactPlan
from refops.plans.quantised import ExactStage
from refops.plans.rows import RowPlan
from refops.plans.staged import Stages

PACKED = ("uint64", "int64")
SCALE_MASK = 0xFFFFE000  # the highest 19 bits of a float32
OFFSET_SHIFT, OFFSET_MASK = 37, 0x1FF
LOWEST_OFFSET, HIGHEST_OFFSET = -256, 255
SIGNED_OUTPUT = 1 << 46


def pack_scales(scale: Array, offset: Array | None = None) -> Array:
    words = scale.astype(np.float32).view(np.uint32).astype(np.int64) & SCALE_MASK | SIGNED_OUTPUT
    if offset is None:
        return words
    whole = np.rint(offset).clip(LOWEST_OFFSET, HIGHEST_OFFSET).astype(np.int64)
    return words | (whole & OFFSET_MASK) << OFFSET_SHIFT


def _scales_in(words: Array) -> Array:
    return (words.astype(np.int64) & SCALE_MASK).astype(np.uint32).view(np.float32)


def _offsets_in(words: Array) -> Array:
    field = words.astype(np.int64) >> OFFSET_SHIFT & OFFSET_MASK
    return np.where(field > HIGHEST_OFFSET, field - (OFFSET_MASK + 1), field).astype(np.float32)


def add_scales(stages: Stages, scale: Tensor) -> Tensor:
    """As floats. Packing a float32 cuts it to 19 bits."""

    def unpacked(values: Array) -> Array:
        return _scales_in(values if scale.dtype in PACKED else pack_scales(values))

    return stages.add(ExactStage(unpacked, [scale], [(scale.shape, "float32")]))[0]


def add_requantisation(stages: Stages, sums: Tensor, packed: Tensor, offset: Tensor | None) -> Tensor:
    """What is then rounded to int8. Callers give the offset twice: in the packed scale, and as a tensor."""
    (packed_offset,) = stages.add(ExactStage(_offsets_in, [packed], [(packed.shape, "float32")]))

    def formula(sums: Number, scale: Number, packed_offset: Number, offset: Number | None) -> Number:
        scaled = sums * scale
        in_nine_bits = scaled.round().maximum(LOWEST_OFFSET).minimum(HIGHEST_OFFSET)
        return shifted(scaled, offset or packed_offset).admitting(lambda: in_nine_bits + packed_offset)

    operands = [sums, add_scales(stages, packed), packed_offset, offset]
    return stages.add(RowPlan(formula, operands, (), "float32", [(sums.shape, "float32")]))[0]


def made_scales(rng: np.random.Generator, scale: Tensor, values: Array, offset: Tensor | None) -> dict[str, Array]:
    """The contents of a scale that may be packed, and of the offset that it then holds too."""
    if scale.dtype not in PACKED:
        return {scale.name: values}
    if offset is None:
        return {scale.name: pack_scales(values)}
    offsets = draw_integers(rng, offset.shape if offset.shape == scale.shape else (1,), 6)
    return {scale.name: pack_scales(values, offsets), offset.name: np.broadcast_to(offsets, offset.shape)}


def torch_scales(torch: Any, scale: Any) -> Any:
    if scale.is_floating_point():
        return scale
    return (scale.view(torch.int64) & SCALE_MASK).int().view(torch.float32)


def torch_offsets(torch: Any, packed: Any, offset: Any) -> Any:
    if offset is not None:
        return offset
    field = packed.view(torch.int64) >> OFFSET_SHIFT & OFFSET_MASK
    return torch.where(field > HIGHEST_OFFSET, field - (OFFSET_MASK + 1), field)


@implements("aclnnTransQuantParamV2")
class TransQuantParamV2(Operator):
    """Packs each float32 scale, with its offset, into the 64 bits that the quantised matrix products take."""

    chinese = "把每个 float32 的 scale 连同 offset 打包成量化矩阵乘所用的 64 位数。"
    rules = (
        "Bits 13 to 31 are those of the scale, and bit 46 is set.",
        "The offset is rounded, ties to even, and clamped to [-256, 255]. It takes bits 37 to 45.",
        "Each input has shape [n] or [1, n], or one element. On ascend-950 a scale without offset may have more rows.",
        "The inputs are not empty. An element with an infinity or NaN is not judged.",
    )
    only_patterns = ("normal", "wide", "offset", "close", "huge", "tiny", "sparse", "magnitudes", "outliers")

    def plan(self, call: Call, scale: Tensor, offset: Tensor | None) -> ExactPlan:
        shape = scale.shape
        for tensor in filter(None, (scale, offset)):
            call.require(tensor.rank and tensor.size, tensor, "must not be empty", "shape")
            if offset or call.product not in (None, "ascend-950"):
                call.require(tensor.size == tensor.shape[-1], tensor, "must have one row", "shape")
        if offset:
            if scale.shape == (1,):
                shape = (offset.size,)
            call.require(offset.size in (1, shape[-1]), offset, f"must have 1 or {shape[-1]} elements", "shape")

        def not_finite(scale: Array, offset: Array | None) -> Array:
            return ~(np.isfinite(scale) & np.isfinite(0 if offset is None else offset.ravel()))

        return ExactPlan(pack_scales, [scale, offset], [(shape, "uint64")], disclaimed=not_finite)

    def samples(self, n: int = 37) -> Iterator[Sample]:
        yield Sample("channels", scale=(n,), offset=(n,))
        yield Sample("no-offset", scale=(1, n), offset=None)
        yield Sample("one-offset", scale=(n,), offset=(1,))
        yield Sample("one-scale", scale=(1,), offset=(n,))
        yield Sample("groups", scale=(3, n), offset=None)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("offsets-of-groups", scale=(3, 8), offset=(3, 8))

    def make_inputs(self, rng: np.random.Generator, scale: Tensor, offset: Tensor | None) -> dict[str, Array]:
        """Quarters, so that there are ties, from below the range to above it."""
        return {offset.name: rng.integers(-1200, 1200, offset.shape) / 4} if offset else {}

    def in_torch(self, torch: Any, scale: Any, offset: Any) -> Any:
        words = scale.float().view(torch.int32).long() & SCALE_MASK | SIGNED_OUTPUT
        if offset is None:
            return words
        whole = offset.flatten().round().clamp(LOWEST_OFFSET, HIGHEST_OFFSET).long()
        return words | (whole & OFFSET_MASK) << OFFSET_SHIFT
