"""Quantisation by scales that follow from the data."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array
from refops.numerics.formula import Number, as_number
from refops.operators import Operator, Sample, Values, implements
from refops.operators.samples import leading_axes
from refops.ops.quant.common import (
    FEW_LENGTHS,
    FLOAT8,
    add_dynamic_scaling,
    destination,
    is_small,
    require_whole_bytes,
    torch_quantised,
    torch_wide,
)
from refops.plans.exact import ExactPlan
from refops.plans.quantised import ExactStage, QuantisedPlan
from refops.plans.quantisers import PER_WORD, Quantiser
from refops.plans.rows import RowPlan
from refops.plans.staged import Stages
from specs.dtypes import DTYPE_CODES

OLDER = ("atlas-training", "atlas-inference")
OLDER_ALIGNMENT = 32  # elements
USUAL_LENGTH = 64
ROW_BLOCKS, COLUMN_BLOCKS = (1, 64, 128, 256, 512), (64, 128, 192, 256)
USUAL_BLOCK = (1, 128)
USUAL_COLUMNS = 300


@implements("aclnnDynamicQuant")
class DynamicQuant(Operator):
    """Scales each row so that its largest magnitude fills a narrow dtype, and rounds; gives that and the scales."""

    chinese = "缩放每一行，使其最大绝对值占满低位宽类型，再舍入；给出结果和每行的 scale。"
    rules = (
        "x is first multiplied by smoothScales, which has the length of a row. The arithmetic is float32.",
        "yOut is judged against the scale that came back, and that scale against its own bound.",
        "A row of zeros has the scale 0 and gives zeros. NaN gives the integer 0.",
        "An int32 output holds eight int4 values in each element, the first in the lowest bits.",
        "On atlas-training and atlas-inference rows are multiples of 32, and the arithmetic may be float16.",
    )
    open_points = {
        "empty-reduction": "An empty row has the scale NaN.",
        "reserved-smoothing": "The older products do not use smoothScales; the reference does.",
    }
    reduces = True
    takes_masks = False
    patterns = {"smoothScalesOptional": "positive"}
    model_sizes = [{"rows": 128, "n": 7168}]

    def plan(self, call: Call, x: Tensor, smoothing: Tensor | None) -> QuantisedPlan:
        call.require(x.rank, x, "needs an axis", "rank")
        quantiser = Quantiser.to(call.out_dtype("int8"))
        require_whole_bytes(call, x, quantiser)
        call.require_shape(smoothing, x.shape[-1:])
        call.mark_unspecified("empty-reduction", x.shape[-1] == 0)
        y = call.args.get("yOut")
        if quantiser.dtype == "int4" and isinstance(y, Tensor):
            call.require(x.contiguous and y.contiguous, "x and yOut", "must be contiguous for int4", "limit")
        dtype = "float32"
        if call.product in OLDER:
            call.require(x.shape[-1] % OLDER_ALIGNMENT == 0, x, "needs rows of a multiple of 32 here", "limit")
            call.mark_unspecified("reserved-smoothing", smoothing is not None)
            dtype = x.dtype
        stages, axes = Stages(), (x.rank - 1,)
        if smoothing:
            (x,) = stages.add(RowPlan(lambda x, by: x * by, [x, smoothing], axes, "float32", [(x.shape, "float32")]))
        results = add_dynamic_scaling(stages, x, axes, lambda x: abs(x).max() / quantiser.most, x.shape[:-1], dtype)
        return QuantisedPlan(stages.stages, results, quantisers={0: quantiser})

    def samples(self, rows: int = 3, n: int = USUAL_LENGTH, rank: int = 2) -> Iterator[Sample]:
        outer = leading_axes(rank, rows)
        x, words = (*outer, n), -(-n // PER_WORD)
        if not is_small(x):
            return
        yield Sample("plain", x=x, smoothScalesOptional=None)
        yield Sample("smoothed", x=x, smoothScalesOptional=(n,))
        packed = Tensor("int32", (*outer, words))
        yield Sample("packed", x=(*outer, words * PER_WORD), smoothScalesOptional=None, yOut=packed)
        if rank == 2 and rows == 3 and n in FEW_LENGTHS:
            for dtype in ("int4", *FLOAT8):
                y = Tensor(dtype, (rows, n + 1))
                yield Sample(dtype, x=y.shape, smoothScalesOptional=(n + 1,), yOut=y)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("odd-int4", x=(3, 33), smoothScalesOptional=None, yOut=Tensor("int4", (3, 33)))
        yield Sample("smoothing-of-rows", x=(3, 32), smoothScalesOptional=(3,))

    def in_torch(self, torch: Any, x: Any, smoothing: Any, *, out: Any) -> Any:
        quantiser, x = Quantiser.to(out.dtype), torch_wide(torch, x)
        if smoothing is not None:
            x = x * smoothing
        peak = x.abs().amax(-1) if x.shape[-1] else x.sum(-1) * torch.nan
        scale = peak / quantiser.most
        return torch_quantised(torch, x / scale[..., None], quantiser), scale


@implements("aclnnDynamicBlockQuant")
class DynamicBlockQuant(Operator):
    """Scales each block of a matrix so that its largest magnitude fills 8 bits, and rounds; gives the scales too."""

    chinese = "缩放矩阵的每个块，使其最大绝对值占满 8 位类型，再舍入；同时给出每块的 scale。"
    rules = (
        "The blocks at the edges may be smaller. Before ascend-950 a block is 1 by 128. x is not empty.",
        "minScale is not negative, and no scale is above its reciprocal.",
        "The rounding mode is round for hifloat8, and rint otherwise. The arithmetic is float32.",
        "yOut is judged against the scale that came back, and that scale against its own bound.",
        "A scale may leave infinities and NaN out of account.",
    )
    open_points = {"null-rounding": "A null rounding mode stands for the one that the dtype has."}
    attributes = {"minScale": Values(0.0, 32.0, others=(0.01, -1.0), rotating=2)}
    reduces = True
    takes_masks = False
    main_dtypes = ("float16", "bfloat16")
    model_sizes = [{"rows": 128, "n": 7168}]

    def plan(
        self, call: Call, x: Tensor, least: float, rounding: str | None, code: int, height: int, width: int
    ) -> QuantisedPlan:
        call.require(x.rank >= 2, x, "needs two axes", "rank")
        call.require(x.size, x, "must not be empty", "limit")
        quantiser = Quantiser(destination(call, code, ("int8", *FLOAT8)))
        offered = "round" if quantiser.dtype == "hifloat8" else "rint"
        call.require(rounding in (offered, None), "roundModeOptional", f"must be {offered}", "limit")
        call.mark_unspecified("null-rounding", rounding is None)
        call.require(least >= 0, "minScale", "must not be negative", "limit")
        call.require(height in ROW_BLOCKS, "rowBlockSize", f"must be one of {ROW_BLOCKS}", "limit")
        call.require(width in COLUMN_BLOCKS, "colBlockSize", f"must be one of {COLUMN_BLOCKS}", "limit")
        if call.product not in (None, "ascend-950"):
            call.require((height, width) == USUAL_BLOCK, "rowBlockSize and colBlockSize", "must be 1 and 128", "limit")
        *batch, rows, columns = x.shape
        height, width = min(height, rows), min(width, columns)
        down, across = -(-rows // height), -(-columns // width)
        padded, blocked = (*batch, down * height, across * width), (*batch, down, height, across, width)

        def in_blocks(values: Array) -> Array:
            return np.pad(values, [(0, new - old) for new, old in zip(padded, x.shape, strict=True)]).reshape(blocked)

        def cropped(values: Array) -> Array:
            return values.reshape(padded)[..., :rows, :columns]

        def scale_of(block: Number) -> Number:
            scale = abs(block).max().admitting(lambda: abs(block).finite_or_zero().max()) / quantiser.most
            return scale.minimum(1 / as_number(least)) if least else scale

        stages = Stages()
        (blocks,) = stages.add(ExactStage(in_blocks, [x], [(blocked, x.dtype)], {x.name: (x.rank - 1,)}))
        real, scale = add_dynamic_scaling(stages, blocks, (x.rank - 1, x.rank + 1), scale_of, (*batch, down, across))
        (real,) = stages.add(ExactPlan(cropped, [real], [(x.shape, "float32")]))
        return QuantisedPlan(stages.stages, [real, scale], quantisers={0: quantiser})

    def samples(self, rows: int = 3, n: int = USUAL_COLUMNS) -> Iterator[Sample]:
        if not is_small((rows, n)):
            return
        yield _block_sample("matrix", (rows, n), "int8", *USUAL_BLOCK)
        if is_small((2, rows, n)):
            yield _block_sample("batch", (2, rows, n), "int8", *USUAL_BLOCK)
        if rows == 3 and n in FEW_LENGTHS[:-1]:
            yield _block_sample("squares", (259, n), "float8_e4m3fn", 128, 128)
            yield _block_sample("tall", (2, 515, n), "float8_e5m2", 512, 64)
            yield _block_sample("wide", (67, n), "hifloat8", 64, 192)
            yield _block_sample("long", (rows, n), "float8_e4m3fn", 1, 256)

    def invalid_samples(self) -> Iterator[Sample]:
        yield _block_sample("no-rows", (3, 256), "int8", 0, 128)
        yield _block_sample("odd-block", (3, 256), "int8", 1, 100)

    def in_torch(
        self, torch: Any, x: Any, least: float, rounding: str, code: int, height: int, width: int, *, out: Any
    ) -> Any:
        quantiser, x = Quantiser(out.dtype), torch_wide(torch, x)
        scale = torch.nn.functional.max_pool2d(x.abs()[None], (height, width), ceil_mode=True)[0] / quantiser.most
        if least:
            scale = scale.clamp(max=1 / least)
        each = scale.repeat_interleave(height, -2).repeat_interleave(width, -1)[..., : x.shape[-2], : x.shape[-1]]
        return torch_quantised(torch, x / each, quantiser), scale


def _block_sample(name: str, x: tuple[int, ...], dtype: str, height: int, width: int) -> Sample:
    rounding = "round" if dtype == "hifloat8" else "rint"
    code = DTYPE_CODES[dtype]
    return Sample(name, x=x, roundModeOptional=rounding, dstType=code, rowBlockSize=height, colBlockSize=width)
