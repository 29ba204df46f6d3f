"""Matrix products of 16-bit activations with quantised weights."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.calls.fractal import NZ, is_fractal, is_transposed
from refops.dtypes.table import Array, is_whole
from refops.operators import Operator, Sample, Values, implements
from refops.operators.samples import laid_out
from refops.ops.quant.antiquantisation import INT4_REMAINDER, INT8_REMAINDER, Digits, Weights
from refops.ops.quant.blocks import E8M0
from refops.ops.quant.common import FEW_LENGTHS, draw_scales, torch_quantised, torch_wide
from refops.ops.quant.matrices import (
    FLOAT4,
    FOUR_BITS,
    MAX_EXTENT,
    WORDS,
    fits_a_sample,
    made_matrix,
    require_dense,
    torch_unpacked,
    unpacked_shape,
)
from refops.ops.quant.packed_scales import (
    PACKED,
    add_requantisation,
    add_scales,
    made_scales,
    torch_offsets,
    torch_scales,
)
from refops.plans.bilinear import BilinearPlan
from refops.plans.quantised import QuantisedPlan
from refops.plans.quantisers import PER_WORD, Quantiser
from refops.plans.staged import Stages

GROUP_UNIT = 32
GROUPS_IN_FRACTALS = (64, 128)
MAX_ROWS_IN_DIGITS = 64
GROUP_PER_ROW_IN_DIGITS = 8  # with groups, x has at most an eighth as many rows as a group
MAX_ROWS_WITH_PACKED_SCALE = 96
USUAL_DEPTH = 70


def _check_columns(call: Call, tensor: Tensor | None, n: int, or_one: bool = True) -> None:
    shapes = [(n,), (1, n), *([(1,), (1, 1)] if or_one else [])]
    if tensor:
        call.require(tensor.shape in shapes, tensor, f"must have one of the shapes {list(map(list, shapes))}", "shape")


def _check_dtypes(call: Call, x: Tensor, weight: Tensor, scale: Tensor, offset: Any, bias: Any) -> None:
    microscaled = weight.dtype in (FLOAT4, "float32") and scale.dtype == E8M0
    call.require(scale.dtype in (x.dtype, *PACKED) or microscaled, scale, f"must be {x.dtype}, as x is", "dtype")
    if offset:
        wanted = "int32" if scale.dtype in PACKED else x.dtype
        call.require(offset.dtype == wanted, offset, f"must be {wanted}", "dtype")
        call.require(is_whole(weight.dtype), offset, "goes only with integer weights", "limit")
    if bias:
        allowed = [x.dtype]
        if x.dtype == "bfloat16" and is_whole(weight.dtype):
            allowed = ["float32", x.dtype]
        call.require(bias.dtype in allowed, bias, f"must be {' or '.join(allowed)}", "dtype")


def _may_use_digits(call: Call, m: int, n: int, k: int, group: int) -> bool:
    if call.product not in (None, "atlas-a2", "atlas-a3") or n % GROUP_UNIT or k % GROUP_UNIT:
        return False
    return m <= (group // GROUP_PER_ROW_IN_DIGITS if group else MAX_ROWS_IN_DIGITS)


@implements("aclnnWeightQuantBatchMatmulV2")
class WeightQuantBatchMatmulV2(Operator):
    """Multiplies x by (weight + offset) * scale and adds a bias; may quantise the result to int8."""

    chinese = "用 x 乘以 (weight + offset) * scale 并加上 bias；可再把结果量化为 int8。"
    rules: Sequence[str] = (
        "There is one scale, one for each column, or one for each group of rows of a column. The last may be short.",
        "A group has a multiple of 32 rows, and fewer than k. The offset has the shape of the scale.",
        "An int32 holds eight neighbouring int4 values, and a float32 float4 ones. Matrices are dense or transposed.",
        "A device may round weight + offset, and its product with the scale, to the dtype of x. It sums in float32.",
        "On atlas-a2 and atlas-a3, a few aligned rows of x may keep only 16 bits below their peak; for int4, 11.7.",
        "Not modelled: batches and fractals on atlas-inference.",
    )
    open_points = {
        "empty-input": "The page refuses empty tensors, and the code takes some; the reference gives the bias.",
        "scales-laid-out-otherwise": "The page does not say whether the scales of groups must lie as the weight does.",
    }
    reduces = True
    takes_masks = False
    main_dtypes = ("float16", "bfloat16")
    only_patterns = (
        *("normal", "spikes", "pits", "constant", "offset", "large", "tiny", "sparse", "zeros", "nan", "inf"),
        *("outliers", "small-integers", "scales", "big-sums"),
    )
    model_sizes = [{"m": 1, "k": 4096, "n": 256}, {"m": 130, "k": 1024, "n": 264}]
    format = "ND"  # of the samples' weights

    def plan(
        self,
        call: Call,
        x: Tensor,
        weight: Tensor,
        scale: Tensor,
        offset: Tensor | None,
        out_scale: Tensor | None,
        out_offset: Tensor | None,
        bias: Tensor | None,
        group: int,
    ) -> QuantisedPlan:
        call.require(out_scale or not out_offset, "quantScaleOptional", "is null, though its offset is not", "null")
        if call.product == "atlas-inference":
            call.not_modelled("batches and fractals here", max(x.rank, weight.rank) > 2 or is_fractal(weight))
            call.not_modelled("a column of scales", not group and scale.shape[1:] == (1,) and scale.size > 1)
            call.require(out_scale is None, "quantScaleOptional", "must be null on atlas-inference", "limit")
        call.require((x.rank, weight.rank) == (2, 2), "x and weight", "must be matrices", "rank")
        (m, k), (rows, n) = x.shape, unpacked_shape(call, weight)
        call.require(rows == k, weight, f"must have {k} rows, as {x.name} has columns", "shape")
        call.mark_unspecified("empty-input", not m * n * k)
        _check_dtypes(call, x, weight, scale, offset, bias)
        if group:
            valid = group % GROUP_UNIT == 0 and group >= GROUP_UNIT and (group < k or scale.dtype == E8M0)
            call.require(valid, "antiquantGroupSize", f"must be a multiple of 32 below {k}, not {group}")
            call.require_shape(scale, (-(-k // group), n))
        else:
            _check_columns(call, scale, n)
        call.require_shape(offset, scale.shape)
        _check_columns(call, bias, n, or_one=False)
        _check_columns(call, out_scale, n)
        call.require_shape(out_offset, out_scale.shape if out_scale else ())
        call.require_out_dtype("int8" if out_scale else x.dtype, " for these inputs")
        self._check_limits(call, x, weight, scale, offset, n, group)

        stages = Stages()
        if scale.dtype in PACKED:
            scale = add_scales(stages, scale)
        (weights,) = stages.add(Weights([weight, scale, offset], group, x.dtype, [((k, n), x.dtype)]))
        if k and _may_use_digits(call, m, n, k, group):
            remainder = INT4_REMAINDER if weight.dtype in FOUR_BITS else INT8_REMAINDER
            (x,) = stages.add(Digits([x], remainder, x.dtype, [(x.shape, x.dtype)]))
        outputs = [((m, n), x.dtype)]
        terms = k + 1  # the scale may follow the sum
        (y,) = stages.add(BilinearPlan(np.matmul, [x, weights], terms, x.dtype, outputs, None, {x.name: (1,)}, bias))
        if out_scale is None:
            return QuantisedPlan(stages.stages, [y])
        y = add_requantisation(stages, y, out_scale, out_offset)
        return QuantisedPlan(stages.stages, [y], quantisers={0: Quantiser("int8")})

    def _check_limits(
        self, call: Call, x: Tensor, weight: Tensor, scale: Tensor, offset: Tensor | None, n: int, group: int
    ) -> None:
        (m, k), quantises = x.shape, call.args["quantScaleOptional"] is not None
        for tensor in (x, scale, offset):
            require_dense(call, tensor)
        for tensor in filter(None, (scale, offset)):
            if group and min(tensor.shape) > 1:
                call.mark_unspecified("scales-laid-out-otherwise", is_transposed(tensor) != is_transposed(weight))
        if weight.dtype in ("hifloat8", "float8_e4m3fn"):
            call.require(not group and scale.size == n, scale, "must have one element for each column", "limit")
        if weight.dtype in (FLOAT4, "float32"):
            offered = group == GROUP_UNIT if scale.dtype == E8M0 else group and self.format == NZ
            call.require(offered, weight, "needs e8m0 scales for groups of 32", "limit")
        if scale.dtype in PACKED:
            offered = x.dtype == "float16" and x.contiguous and m <= MAX_ROWS_WITH_PACKED_SCALE and not quantises
            offered &= weight.dtype == "int8" and is_transposed(weight) and not is_fractal(weight)
            call.require(
                offered and scale.size == n and k % 64 == n % 64 == group == 0, scale, "cannot be packed here", "limit"
            )
        if call.product == "ascend-950":
            call.require(x.contiguous, x, "must be contiguous on ascend-950", "limit")
            call.require(is_fractal(weight) == (self.format == NZ), weight, f"must be {self.format} here", "limit")
        elif call.product:
            longest = max(k, n, m if is_transposed(x) else 0)
            call.require(longest <= MAX_EXTENT, "x and weight", f"have an extent above {MAX_EXTENT}", "limit")
            if is_fractal(weight):
                by_column = not group and scale.size == n and (weight.dtype == "int8" or is_transposed(weight))
                by_group = group in GROUPS_IN_FRACTALS and k % group == n % 64 == 0 and weight.dtype in FOUR_BITS
                offered = by_column or (by_group and x.contiguous and weight.contiguous)
                call.require(offered and not quantises, weight, "cannot be in fractals here", "limit")

    def samples(self, m: int = 5, n: int = 24, k: int = USUAL_DEPTH) -> Iterator[Sample]:
        if not fits_a_sample(m, n, k):
            return
        yield _sample("columns", (m, k), (k, n), (n,), antiquantOffsetOptional=(n,), biasOptional=(n,))
        yield _sample("one-scale", laid_out((m, k), transposed=True), (k, n), (1,))
        if k > GROUP_UNIT:
            groups, words = -(-k // GROUP_UNIT), -(-n // PER_WORD)
            scales = laid_out((groups, n), transposed=True)
            yield _sample("q8_0", (m, k), laid_out((k, n), transposed=True), scales, GROUP_UNIT)
            if k % 2 == 0:
                yield _sample("q4_0", (m, k), laid_out((k, n), transposed=True, dtype="int4"), scales, GROUP_UNIT)
            group = 128 if k > 128 else 64 if k > 64 else GROUP_UNIT
            shape = (-(-k // group), words * PER_WORD)
            yield _sample("packed", (m, k), Tensor("int32", (k, words)), shape, group, antiquantOffsetOptional=shape)
        if (m, n) == (5, 24) and k in (USUAL_DEPTH, *FEW_LENGTHS):
            yield from _rare_samples(m, n, k)

    def invalid_samples(self) -> Iterator[Sample]:
        weight = laid_out((96, 32), self.format, dtype="int8")
        yield _sample("other-depth", (3, 64), weight, (32,))
        yield _sample("odd-group", (3, 96), weight, (2, 32), 48)
        yield _sample("too-few-groups", (3, 96), weight, (2, 32), 32)

    def make_inputs(self, rng: np.random.Generator, x: Tensor, weight: Tensor, *others: Any) -> dict[str, Array]:
        scale, offset, out_scale, out_offset = others[:4]
        lowest = -4 if weight.dtype in FOUR_BITS else -8
        made = made_matrix(rng, weight) | made_scales(
            rng, scale, draw_scales(rng, scale.shape, lowest, lowest + 3), None
        )
        if offset:
            made[offset.name] = rng.integers(-64, 64, offset.shape) / 16
        if out_scale:
            values = draw_scales(rng, out_scale.shape, 3, 5) / math.sqrt(x.shape[1] or 1)
            made |= made_scales(rng, out_scale, values, out_offset)
        return made

    def in_torch(self, torch: Any, x: Any, weight: Any, *others: Any) -> Any:
        scale, offset, out_scale, out_offset, bias, group = others[:6]

        def for_each(values: Any) -> Any:
            values = values.to(x.dtype)
            return values.repeat_interleave(group, 0)[: x.shape[1]] if group else values

        weight = torch_unpacked(torch, weight).to(x.dtype)
        if offset is not None:
            weight = weight + for_each(offset)
        weight = weight * for_each(torch_scales(torch, scale))
        if out_scale is None:
            return x @ weight if bias is None else x @ weight + bias
        y = torch_wide(torch, x) @ torch_wide(torch, weight) + (0 if bias is None else bias)
        real = y * torch_scales(torch, out_scale) + torch_offsets(torch, out_scale, out_offset)
        return torch_quantised(torch, real, Quantiser("int8"))


def _sample(name: str, x: Any, weight: Any, scale: Any, group: int = 0, **given: Any) -> Sample:
    absent = dict.fromkeys(f"{stem}Optional" for stem in ("antiquantOffset", "quantScale", "quantOffset", "bias"))
    return Sample(name, x=x, weight=weight, antiquantScale=scale, antiquantGroupSize=group, **{**absent, **given})


def _rare_samples(m: int, n: int, k: int) -> Iterator[Sample]:
    depth = k + -k % 64
    packed, offsets = Tensor("uint64", (n,)), Tensor("float32", (n,))
    requantised: dict[str, Any] = {
        "quantScaleOptional": packed,
        "quantOffsetOptional": offsets,
        "y": Tensor("int8", (m, n)),
    }
    yield _sample("to-int8", (m, k), (k, n), (1, n), **requantised)
    yield _sample("fractals", (m, k), laid_out((k, n), NZ), (n,))
    weight = laid_out((depth // PER_WORD, n), transposed=True, dtype="int32")
    yield _sample("packed-rows", (m, depth), weight, (n,))
    weight, offsets = laid_out((depth, 64), transposed=True), Tensor("int32", (64,))
    yield _sample("packed-scale", (m, depth), weight, Tensor("uint64", (64,)), antiquantOffsetOptional=offsets)
    yield _sample("float8", (m, k), Tensor("float8_e4m3fn", (k, n)), (n,))
    scales = Tensor(E8M0, (depth // GROUP_UNIT, n))
    yield _sample("microscaled", (m, depth), Tensor(FLOAT4, (depth, n)), scales, GROUP_UNIT)
    yield _sample("microscaled-words", (m, depth), Tensor("float32", (depth, n // PER_WORD)), scales, GROUP_UNIT)


@implements("aclnnWeightQuantBatchMatmulV3")
class WeightQuantBatchMatmulV3(WeightQuantBatchMatmulV2):
    """Multiplies x by (weight + offset) * scale and adds a bias, in a precise or a fast mode."""

    chinese = "用 x 乘以 (weight + offset) * scale 并加上 bias，可选高精度或高性能模式。"
    rules = ("It is aclnnWeightQuantBatchMatmulV2, with an innerPrecise of 0 or 1 that ascend-950 ignores.",)
    open_points = {
        "empty-input": "The page refuses empty tensors, and the code takes some; the reference gives the bias.",
        "scales-laid-out-otherwise": "The page does not say whether the scales of groups must lie as the weight does.",
        "fast-mode": "With innerPrecise, groups of int4 lose precision, and the page does not say how much.",
    }
    attributes = {"innerPrecise": Values(0, others=(1, 2))}

    def plan(self, call: Call, x: Tensor, weight: Tensor, *others: Any) -> QuantisedPlan:  # type: ignore[override]
        scale, offset, out_scale, out_offset, bias, group, fast = others
        call.require(fast in (0, 1), "innerPrecise", f"must be 0 or 1, not {fast}")
        call.mark_unspecified(
            "fast-mode", fast and group and weight.dtype in FOUR_BITS and call.product != "ascend-950"
        )
        return super().plan(call, x, weight, scale, offset, out_scale, out_offset, bias, group)


@implements("aclnnWeightQuantBatchMatmulNz")
class WeightQuantBatchMatmulNz(WeightQuantBatchMatmulV2):
    """Multiplies x by (weight + offset) * scale and adds a bias, for a weight in fractals."""

    chinese = "用 x 乘以 (weight + offset) * scale 并加上 bias，weight 为 FRACTAL_NZ 格式。"
    rules = (
        "It is aclnnWeightQuantBatchMatmulV2 without quantisation of the result.",
        "An int8 weight has a scale for each of its 2 to 65,535 columns, and at most 65,535 rows.",
        "4-bit weights are not transposed. They are modelled only as int32 or float32 in FRACTAL_NZ_C0_2.",
    )
    format = NZ

    def plan(self, call: Call, x: Tensor, weight: Tensor, *others: Any) -> QuantisedPlan:  # type: ignore[override]
        plan = super().plan(call, x, weight, *others)
        if weight.dtype == "int8":
            (k, n), scale, bias, group = weight.shape, others[0], others[-2], others[-1]
            call.require(not group and scale.size == n, scale, "must have one element for each column", "limit")
            call.require(n != 1 and max(k, n) <= MAX_EXTENT, weight, "has too few or too many elements", "limit")
            call.require(not bias or bias.dtype != "bfloat16", "biasOptional", "must be float32 here", "limit")
        else:
            call.require(weight.contiguous, weight, "must not be transposed", "limit")
        call.require(weight.dtype in WORDS or weight.format == NZ, weight, f"must be {NZ}", "limit")
        return plan

    def samples(self, m: int = 5, n: int = 24, k: int = USUAL_DEPTH) -> Iterator[Sample]:
        if not fits_a_sample(m, n, k):
            return
        yield _sample("columns", (m, k), laid_out((k, n), NZ), (n,), antiquantOffsetOptional=(n,), biasOptional=(n,))
        yield _sample("transposed", (m, k), laid_out((k, n), NZ, transposed=True), (1, n))
        words = -(-n // PER_WORD)
        weight, group = laid_out((k, words), f"{NZ}_C0_2", dtype="int32"), GROUP_UNIT * (k > GROUP_UNIT)
        scales = (-(-k // group) if group else 1, words * PER_WORD)
        yield _sample("packed", (m, k), weight, scales, group, antiquantOffsetOptional=scales)
