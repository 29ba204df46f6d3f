"""Matrix products of two quantised operands."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.calls.fractal import NZ
from refops.dtypes.table import Array, is_whole
from refops.operators import Operator, Sample, implements
from refops.ops.quant import matmul_samples
from refops.ops.quant.blocks import E8M0, torch_dequantised
from refops.ops.quant.common import draw_integers, draw_scales, torch_quantised
from refops.ops.quant.matrices import (
    FLOAT4,
    FOUR_BITS,
    made_matrix,
    torch_unpacked,
)
from refops.ops.quant.packed_scales import (
    made_scales,
    torch_offsets,
    torch_scales,
)
from refops.ops.quant.scaled_sums import Inputs, quantised_product
from refops.plans.quantised import QuantisedPlan
from refops.plans.quantisers import Quantiser

LONG_SUM = 2000  # terms


@implements("aclnnQuantMatmulV4")
class QuantMatmulV4(Operator):
    """Multiplies int8 or int4 matrices exactly, and scales the sums by column and by row."""

    chinese = "对 int8 或 int4 矩阵做精确的矩阵乘，再按列和按行缩放。"
    rules: Sequence[str] = (
        "The sums are exact. An int32 bias is added to them, and a float bias after the scales, in float32.",
        "An int32 input holds eight int4 values that are neighbours in memory. Matrices are dense or transposed.",
        "A 64-bit scale is one from aclnnTransQuantParamV2. A device may cut a lone float32 scale to 19 bits as well.",
        "An int8 output adds the offset, or the one in the packed scale. An int32 output ignores the scale.",
        "Scales for the rows go with float scales for the columns, which need them for a float16 output or for int4.",
    )
    open_points = {
        "empty-input": "The page refuses empty tensors, and the code takes some; an empty sum is 0.",
        "transposed-fractals": "Before ascend-950 the page wants contiguous fractals, but programs pass views.",
    }
    main_dtypes: Sequence[str] = ("int8",)
    model_sizes = [{"m": 1, "k": 4096, "n": 256}, {"m": 130, "k": 1024, "n": 264}]
    format = "ND"  # of the samples' weights

    def inputs(self, *values: Any) -> Inputs:
        x1, x2, scale, offset, row_scale, bias, transposes_x1, transposes_x2 = values
        return Inputs(x1, x2, row_scale, scale, offset, bias, transposes_x1, transposes_x2)

    def named(self, sample: Sample) -> Sample:
        """From the names that aclnnQuantMatmulV5 has."""
        names = {"x2Scale": "scale", "x2Offset": "offset", "x1Scale": "pertokenScaleOptional"}
        return Sample(sample.name, **{names.get(name, name): value for name, value in sample.arguments.items()})

    def plan(self, call: Call, *values: Any) -> QuantisedPlan:
        given = self.inputs(*values)
        call.require(given.x2_scale.rank == 1, given.x2_scale, "must have one axis", "rank")
        return quantised_product(call, given)

    def samples(self, m: int = 5, n: int = 24, k: int = matmul_samples.USUAL_DEPTH) -> Iterator[Sample]:
        return map(self.named, matmul_samples.by_row_and_column(m, n, k, self.format))

    def invalid_samples(self) -> Iterator[Sample]:
        return map(self.named, matmul_samples.invalid(self.format))

    def make_inputs(self, rng: np.random.Generator, *values: Any) -> dict[str, Array]:
        """With ordinary data in x1, an int8 output fills its range."""
        x1, x2, x1_scale, x2_scale, offset, bias, transposes_x1, transposes_x2, _ = self.inputs(*values)
        depth = x1.shape[-2 if transposes_x1 else -1]
        made, scales = made_matrix(rng, x2), draw_scales(rng, x2_scale.shape, -3, -1) / math.sqrt(depth or 1)
        if x1.dtype == "int32":
            made |= made_matrix(rng, x1)
        elif x1.dtype == x2.dtype == "int8" and depth > LONG_SUM:
            made |= made_matrix(rng, x1)
            scales /= 32
            # One sum is of large positive products alone, and so has more bits than a float32.
            for matrix, is_column in ((x1, transposes_x1), (x2, not transposes_x2)):
                line = made[matrix.name][..., :1] if is_column else made[matrix.name][..., :1, :]
                line[...] = rng.integers(96, 128, line.shape)
        made |= made_scales(rng, x2_scale, scales, offset)
        if x1_scale:
            made[x1_scale.name] = draw_scales(rng, x1_scale.shape, -4, 0)
        if bias and is_whole(bias.dtype):
            made[bias.name] = draw_integers(rng, bias.shape, 11)
        return made

    def in_torch(self, torch: Any, *values: Any, out: Any) -> Any:
        x1, x2, x1_scale, x2_scale, offset, bias, transposes_x1, transposes_x2, _ = self.inputs(*values)
        x1, x2 = torch_unpacked(torch, x1), torch_unpacked(torch, x2)
        has_blocks = x2_scale.ndim > 1
        if has_blocks:
            x1 = torch_dequantised(torch, x1, x1_scale, -2 if transposes_x1 else -1)
            x2 = torch_dequantised(torch, x2, x2_scale, -1 if transposes_x2 else -2)
        wide = torch.float64 if out.dtype == "float64" else torch.float32
        dtype = wide if x1.is_floating_point() else torch.int32
        y = (x1.mT if transposes_x1 else x1).to(dtype) @ (x2.mT if transposes_x2 else x2).to(dtype)
        if bias is not None and (has_blocks or not (bias.is_floating_point() and x2_scale.is_floating_point())):
            y, bias = y + bias, None
        if has_blocks or out.dtype == "int32":
            return y
        y = y.to(wide) * torch_scales(torch, x2_scale)
        if out.dtype == "int8":
            return torch_quantised(torch, y + torch_offsets(torch, x2_scale, offset), Quantiser("int8"))
        if x1_scale is not None:
            y = y * x1_scale[:, None]
        return y if bias is None else y + bias


@implements("aclnnQuantMatmulV5")
class QuantMatmulV5(QuantMatmulV4):
    """Multiplies quantised matrices, with scales for their rows, their columns or their blocks."""

    chinese = "对量化矩阵做矩阵乘，scale 可按行、按列或按块给出。"
    rules: Sequence[str] = (
        "For integers with scales by row and by column, it is aclnnQuantMatmulV4.",
        "Floats of 8 and 4 bits are summed in float32. With a packed scale, their bias is added first.",
        "Blocks are 1 or 128 rows of x1 by 128, with 128 by 128 of x2; under e8m0 scales, 32 elements along k.",
        "Not modelled: int4 in groups, and operands of different widths other than float8 by microscaled float4.",
    )
    open_points = {
        "empty-input": "The page refuses empty tensors, and the code takes some; an empty sum is 0.",
        "transposed-fractals": "Before ascend-950 the page wants contiguous fractals, but programs pass views.",
        "inferred-groups": "A field of groupSize that is 0 stands for the usual block, even if the last one is short.",
        "strided-scales": "Blocks of scales must be transposed as their matrix is; the reference takes any view.",
    }
    main_dtypes = ("int8", "float8_e4m3fn")
    null_if_empty = ("x1Offset", "yOffset")  # torch_npu always passes them so, in the output's dtype

    def inputs(self, *values: Any) -> Inputs:
        x1, x2, x1_scale, x2_scale, _, _, offset, _, bias, transposes_x1, transposes_x2, group_size = values
        return Inputs(x1, x2, x1_scale, x2_scale, offset, bias, transposes_x1, transposes_x2, group_size)

    def named(self, sample: Sample) -> Sample:
        return Sample(
            sample.name, **{"yScale": None, "x1Offset": None, "yOffset": None, "groupSize": 0, **sample.arguments}
        )

    def plan(self, call: Call, *values: Any) -> QuantisedPlan:
        given = self.inputs(*values)
        narrow = given.x2.dtype in FOUR_BITS
        if narrow and given.x1.dtype not in FOUR_BITS:
            microscaled = given.x2.dtype == FLOAT4 and given.x2_scale.dtype == E8M0
            call.not_modelled("operands of different widths, but for microscaled float4", not microscaled)
            offered = given.x1.rank == given.x2.rank == 2 and given.transposes_x2 and not given.transposes_x1
            call.require(
                offered and given.x1.shape[1] % 8 == 0, "x1 and x2", "must be rows of a multiple of 8", "limit"
            )
        call.not_modelled("int4 in groups", narrow and is_whole(given.x2.dtype) and given.x2_scale.rank > 1)
        for name in ("yScale", "x1Offset", "yOffset"):
            tensor = call.args[name]
            call.require(not isinstance(tensor, Tensor) or not tensor.size, name, "must be null here", "limit")
        return quantised_product(call, given)

    def samples(self, m: int = 5, n: int = 24, k: int = matmul_samples.USUAL_DEPTH) -> Iterator[Sample]:
        yield from super().samples(m, n, k)
        yield from map(self.named, matmul_samples.by_block(m, n, k, self.format))
        yield from map(self.named, matmul_samples.as_in_torch_npu(m, n, k, self.format))


@implements("aclnnQuantMatmulWeightNz")
class QuantMatmulWeightNz(QuantMatmulV5):
    """Multiplies quantised matrices and scales the sums, for an x2 in fractals."""

    chinese = "对量化矩阵做矩阵乘并缩放，x2 为 FRACTAL_NZ 格式。"
    rules = ("It is aclnnQuantMatmulV5 with x2 in fractals, which has no extent of 1.",)
    format = NZ
