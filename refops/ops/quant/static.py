"""Quantisation by scales that the caller gives."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array
from refops.numerics.formula import Number
from refops.operators import Operator, Sample, Values, implements
from refops.operators.samples import leading_axes
from refops.ops.quant.common import (
    FEW_LENGTHS,
    FLOAT8,
    add_scaling,
    along,
    destination,
    divided,
    draw_integers,
    draw_scales,
    is_small,
    require_whole_bytes,
    shifted,
    torch_quantised,
    torch_wide,
)
from refops.plans.quantised import QuantisedPlan
from refops.plans.quantisers import PER_WORD, ROUNDINGS, Quantiser
from refops.plans.staged import Stages
from specs.dtypes import DTYPE_CODES

INT8, INT32, INT4 = (DTYPE_CODES[dtype] for dtype in ("int8", "int32", "int4"))
USUAL_LENGTH = 37


@implements("aclnnAscendQuantV3")
class AscendQuantV3(Operator):
    """Multiplies by a scale, adds an offset, and rounds to a narrow dtype; both may vary along one axis."""

    chinese = "乘以 scale、加上 offset，再舍入到低位宽类型；两者可沿一个轴变化。"
    rules: Sequence[str] = (
        "The axis is one of the last two, and the last on atlas-inference.",
        "scale has one element, or one for each place on the axis; it has one axis, or as many as x.",
        "With sqrtMode, x is multiplied by the scale twice. The arithmetic is float32.",
        "Under round, ties go to even. Integers saturate, and NaN gives 0.",
        "An int32 output holds eight int4 values in each element, the first in the lowest bits.",
        "FRACTAL_NZ tensors and the hybrid rounding of hifloat8 are not modelled.",
    )
    attributes = {
        "sqrtMode": Values(False, True, rotating=2),
        "roundMode": Values("round", "floor", "ceil", "trunc", others=("nearest",), rotating=4),
    }
    main_dtypes = ("float16", "float32")
    model_sizes = [{"rows": 16, "n": 7168}]

    def plan(
        self,
        call: Call,
        x: Tensor,
        scale: Tensor,
        offset: Tensor | None,
        twice: bool,
        rounding: str,
        code: int,
        axis: int,
    ) -> QuantisedPlan:
        tensors = [value for value in call.args.values() if isinstance(value, Tensor)]
        call.not_modelled("FRACTAL_NZ", any(tensor.format == "FRACTAL_NZ" for tensor in tensors))
        call.require(x.rank, x, "needs an axis", "rank")
        dtype = destination(call, code, ("int8", "int32", "int4", *FLOAT8))
        call.not_modelled("hybrid rounding", (dtype, rounding) == ("hifloat8", "hybrid"))
        offered = ["round"] if dtype in FLOAT8 else list(ROUNDINGS)
        call.require(rounding in offered, "roundMode", f"must be {' or '.join(offered)} for {dtype}, not {rounding}")
        quantiser = Quantiser.to(dtype, rounding)
        require_whole_bytes(call, x, quantiser)
        (axis,) = call.axes(axis, x.rank, "axis")
        last_axes = 1 if call.product == "atlas-inference" else 2
        call.require(axis >= x.rank - last_axes, "axis", f"must be among the last {last_axes}", "limit")
        on_the_axis = scale.rank == 1 or (scale.rank == x.rank and scale.shape[axis] == scale.size)
        fits = on_the_axis and scale.size in (1, x.shape[axis])
        call.require(fits, scale, f"must have 1 or {x.shape[axis]} elements, along axis {axis}", "shape")
        call.require_shape(offset, scale.shape)
        call.require(x.dtype in ("float32", scale.dtype), scale, f"must be {x.dtype}, as {x.name} is", "dtype")

        def formula(x: Number, scale: Number, offset: Number | None) -> Number:
            if twice:
                return shifted((x * scale * scale).admitting(lambda: x * (scale * scale)), offset)
            return shifted(x * scale, offset)

        stages = Stages()
        real = add_scaling(stages, formula, x, along(scale, axis, x.rank), along(offset, axis, x.rank))
        return QuantisedPlan(stages.stages, [real], quantisers={0: quantiser})

    def samples(self, rows: int = 3, n: int = USUAL_LENGTH, rank: int = 2) -> Iterator[Sample]:
        outer = leading_axes(rank, rows)
        x, words = (*outer, n), n + -n % PER_WORD
        if not is_small(x):
            return
        yield Sample("channels", x=x, scale=(n,), offset=(n,), dstType=INT8, axis=-1)
        yield Sample("one-scale", x=x, scale=(1,), offset=None, dstType=INT8, axis=-1)
        yield Sample("packed", x=(*outer, words), scale=(words,), offset=(words,), dstType=INT32, axis=rank - 1)
        if rank > 1:
            column = (*[1] * (rank - 2), rows, 1)
            yield Sample("rows", x=x, scale=column, offset=column, dstType=INT8, axis=-2)
        if rank == 2 and rows == 3 and n in (USUAL_LENGTH, *FEW_LENGTHS):
            yield Sample("int4", x=(rows, n + 1), scale=(1,), offset=(1,), dstType=INT4, axis=-1)
            for dtype in FLOAT8:
                code = DTYPE_CODES[dtype]
                yield Sample(dtype, x=x, scale=(n,), offset=(n,), roundMode="round", dstType=code, axis=-1)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("odd-int4", x=(3, 7), scale=(7,), offset=None, dstType=INT4, axis=-1)
        yield Sample("part-of-a-word", x=(3, 12), scale=(12,), offset=None, dstType=INT32, axis=-1)
        yield Sample("scale-for-each", x=(3, 8), scale=(3, 8), offset=None, dstType=INT8, axis=-1)
        yield Sample("float-output", x=(3, 8), scale=(8,), offset=None, dstType=0, axis=-1)
        yield Sample("axis-too-large", x=(3, 8), scale=(8,), offset=None, dstType=INT8, axis=2)

    def make_inputs(
        self, rng: np.random.Generator, x: Tensor, scale: Tensor, offset: Tensor | None, twice: bool, *rest: Any
    ) -> dict[str, Array]:
        """Ordinary data then fills the output's range, and some of it saturates."""
        bits = 4 if rest[1] in (INT4, INT32) else 8
        made = {scale.name: draw_scales(rng, scale.shape, -1, (bits - 2) // (1 + twice))}
        if offset:
            made[offset.name] = draw_integers(rng, offset.shape, bits - 1) / 2
        return made

    def in_torch(
        self, torch: Any, x: Any, scale: Any, offset: Any, twice: bool, rounding: str, code: int, axis: int, *, out: Any
    ) -> Any:
        shape = (scale.numel(), *[1] * (x.ndim - axis % x.ndim - 1))
        scale = torch_wide(torch, scale).reshape(shape)
        real = torch_wide(torch, x) * (scale.square() if twice else scale)
        if offset is not None:
            real = real + offset.reshape(shape)
        return torch_quantised(torch, real, Quantiser.to(out.dtype, rounding))


@implements("aclnnAscendQuant")
class AscendQuant(AscendQuantV3):
    """Multiplies by a scale, adds an offset, and rounds to int8 or int4; both may vary along the last axis."""

    chinese = "乘以 scale、加上 offset，再舍入到 int8 或 int4；两者可沿最后一个轴变化。"
    rules = ("It is aclnnAscendQuantV3 along the last axis.",)

    def plan(  # type: ignore[override]
        self, call: Call, x: Tensor, scale: Tensor, offset: Tensor | None, twice: bool, rounding: str, code: int
    ) -> QuantisedPlan:
        return super().plan(call, x, scale, offset, twice, rounding, code, -1)

    def samples(self, rows: int = 3, n: int = USUAL_LENGTH, rank: int = 2) -> Iterator[Sample]:
        return _without_axis(super().samples(rows, n, rank), (-1, rank - 1))

    def invalid_samples(self) -> Iterator[Sample]:
        return _without_axis(super().invalid_samples(), (-1,))

    def in_torch(self, torch: Any, *inputs: Any, out: Any) -> Any:  # type: ignore[override]
        x, scale, offset, twice, rounding, code = inputs
        return super().in_torch(torch, x, scale, offset, twice, rounding, code, -1, out=out)


def _without_axis(samples: Iterator[Sample], last: tuple[int, ...]) -> Iterator[Sample]:
    for sample in samples:
        if sample.arguments.pop("axis") in last and sample.name not in FLOAT8:
            yield sample


@implements("aclnnQuantize")
class Quantize(Operator):
    """Divides by a scale, adds a zero point, and rounds to a narrow dtype; both may vary along one axis."""

    chinese = "除以 scale、加上零点，再舍入到低位宽类型；两者可沿一个轴变化。"
    rules = (
        "scales and zeroPoints have one element, and then the axis is ignored, or one for each place on the axis.",
        "scales has the dtype of x or is float32. If it or zeroPoints is bfloat16, all three inputs are.",
        "The arithmetic is float32. Ties go to even, integers saturate, and NaN gives 0.",
    )
    open_points = {"mixed-scales": "The page wants 16-bit inputs to have scales of their dtype; the code takes others."}
    main_dtypes = ("float32", "bfloat16")
    model_sizes = [{"rows": 16, "n": 7168}]

    def plan(self, call: Call, x: Tensor, scales: Tensor, zeros: Tensor | None, dtype: str, axis: int) -> QuantisedPlan:
        call.require(x.rank, x, "needs an axis", "rank")
        call.require_out_dtype(dtype, ", as dtype says")
        call.require_shape(zeros, scales.shape)
        if scales.size == 1:
            axis = x.rank - 1
        (axis,) = call.axes(axis, x.rank, "axis")
        call.require(scales.size in (1, x.shape[axis]), scales, f"must have 1 or {x.shape[axis]} elements", "shape")
        given = [tensor for tensor in (scales, zeros, x) if tensor]
        if any(tensor.dtype == "bfloat16" for tensor in given[:-1]):
            for tensor in given:
                call.require(tensor.dtype == "bfloat16", tensor, "must be bfloat16, as another input is", "dtype")
        call.mark_unspecified("mixed-scales", x.dtype not in ("float32", scales.dtype))
        stages = Stages()
        real = add_scaling(stages, divided, x, along(scales, axis, x.rank), along(zeros, axis, x.rank))
        return QuantisedPlan(stages.stages, [real], quantisers={0: Quantiser(dtype)})

    def samples(self, rows: int = 3, n: int = USUAL_LENGTH, rank: int = 2) -> Iterator[Sample]:
        outer = leading_axes(rank, rows)
        x = (*outer, n)
        if not is_small(x):
            return
        yield Sample("channels", x=x, scales=(n,), zeroPoints=(n,), dtype="int8", axis=-1)
        yield Sample("one-scale", x=x, scales=(1,), zeroPoints=(1,), dtype="uint8", axis=9)
        yield Sample("first", x=(n, *outer), scales=(n,), zeroPoints=None, dtype="int32", axis=0)
        if rank == 2 and rows == 3 and n in (USUAL_LENGTH, *FEW_LENGTHS):
            yield Sample("middle", x=(2, rows, n), scales=(rows,), zeroPoints=(rows,), dtype="int8", axis=1)
            for dtype in FLOAT8:
                yield Sample(dtype, x=x, scales=(n,), zeroPoints=None, dtype=dtype, axis=-1)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("other-axis", x=(3, 8), scales=(8,), zeroPoints=None, dtype="int8", axis=0)
        yield Sample("axis-too-large", x=(3, 8), scales=(8,), zeroPoints=None, dtype="int8", axis=2)
        yield Sample("one-zero-point", x=(3, 8), scales=(8,), zeroPoints=(1,), dtype="int8", axis=1)

    def make_inputs(
        self, rng: np.random.Generator, x: Tensor, scales: Tensor, zeros: Tensor | None, dtype: str, axis: int
    ) -> dict[str, Array]:
        lowest = -6
        if dtype == "int32":  # results past 2^24, but no subnormal scale, which a device may flush
            lowest = -14 if scales.dtype == "float16" else -24
        made = {scales.name: draw_scales(rng, scales.shape, lowest, 2)}
        if zeros:
            made[zeros.name] = draw_integers(rng, zeros.shape, 6) + (90 if dtype == "uint8" else 0)
        return made

    def in_torch(self, torch: Any, x: Any, scales: Any, zeros: Any, dtype: Any, axis: int, *, out: Any) -> Any:
        """PyTorch's own quantisers add the zero point after they round, which moves ties."""
        shape = (scales.numel(), *[1] * (x.ndim - axis % x.ndim - 1))
        real = torch_wide(torch, x) / scales.reshape(shape)
        if zeros is not None:
            real = real + zeros.reshape(shape)
        return torch_quantised(torch, real, Quantiser(out.dtype))
