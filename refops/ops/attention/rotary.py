"""Rotary position embeddings: each element of a head is turned together with a partner."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array
from refops.numerics.formula import Number
from refops.operators import Operator, Sample, Values, implements
from refops.ops.activation.common import require_same_dtype
from refops.plans.joint import JointPlan
from refops.plans.rows import RowPlan

HALF, INTERLEAVE, QUARTER, INTERLEAVE_HALF = range(4)
MAX_HEAD_SIZE = 1024
ATLAS_HEAD_SIZE_LIMIT, ATLAS_HEAD_LIMIT = 896, 1000  # atlas-a2 and atlas-a3 stay below these
FUSED_HEAD_SIZE, BSND = 128, 1
BUFFER_BYTES = 192 * 1024
MAX_SAMPLE = 2**19  # elements
PATTERNS = ("normal", "special", "wide", "offset", "large", "tiny", "sparse", "periodic")


def _pairs(mode: int, size: int) -> tuple[Array, Array]:
    """The places of the first and of the second member of each pair."""
    run = {HALF: size // 2, QUARTER: size // 4}.get(mode, 1)
    places = np.arange(size).reshape(-1, 2, run)
    return places[:, 0].reshape(-1), places[:, 1].reshape(-1)


def rotation(x: Tensor, cos: Tensor, sin: Tensor, mode: int) -> RowPlan:
    def formula(x: Number, cos: Number, sin: Number) -> Number:
        pairing = mode
        if mode == INTERLEAVE_HALF:
            x, pairing = x[::2].concatenate(x[1::2]), HALF
        first, second = _pairs(pairing, x.length)
        turned = (-x[second.tolist()]).concatenate(x[first.tolist()])
        if pairing != HALF:
            turned = turned[np.argsort(np.concatenate([first, second])).tolist()]
        return (x * cos).stored() + (turned * sin).stored()  # the vendor's float16 kernels compute in float16

    return RowPlan(formula, [x, cos, sin], (3,), x.dtype, [(x.shape, x.dtype)])


def _rotated_in_torch(torch: Any, x: Any, cos: Any, sin: Any, mode: int) -> Any:
    if mode == INTERLEAVE:
        turned = torch.stack((-x[..., 1::2], x[..., ::2]), -1).flatten(-2)
    elif mode == QUARTER:
        first, second, third, fourth = x.tensor_split(4, -1)
        turned = torch.cat((-second, first, -fourth, third), -1)
    else:
        if mode == INTERLEAVE_HALF:
            x = torch.cat((x[..., ::2], x[..., 1::2]), -1)
        first, second = x.tensor_split(2, -1)
        turned = torch.cat((-second, first), -1)
    return x * cos + turned * sin


def _is_promised_on_atlas(x: Shape, table: Shape, mode: int) -> bool:
    """The call does not say which layout x has, so any will do."""
    for layout in ("BNSD", "BSND", "SBND"):
        batch, heads = x[layout.index("B")], x[layout.index("N")]
        if (max(batch, heads) if mode == HALF else batch * heads) >= ATLAS_HEAD_LIMIT:
            continue
        for varying in ("SD", "BSD", "BSND") if mode == HALF else ("SD",):
            if table == tuple(extent if axis in varying else 1 for axis, extent in zip(layout, x, strict=True)):
                return x[-1] < ATLAS_HEAD_SIZE_LIMIT
    return False


@implements("aclnnRotaryPositionEmbedding")
class RotaryPositionEmbedding(Operator):
    """x * cos + turned(x) * sin, where turning puts (-b, a) in the place of each pair (a, b) of a head."""

    chinese = "求 x * cos + rotate(x) * sin，其中 rotate 把每个头内的每对元素 (a, b) 换成 (-b, a)。"
    rules = (
        "Mode 0 pairs the two halves of the last axis, 1 its neighbours, and 2 the quarters within each half.",
        "Mode 3 first moves the even places to the front, and then is mode 0.",
        "The last extent is at most 1024, and even; in mode 2, a multiple of 4.",
        "cos and sin have one shape: that of x, with 1 for any leading extents, but not for the first alone.",
    )
    open_points = {
        "later-mode": "On atlas-a2 and atlas-a3 the page has only modes 0 and 1, and the tiling takes others for 0.",
        "beyond-atlas-limits": "For atlas-a2 and atlas-a3 the page lists fewer shapes than it does in general.",
    }
    attributes = {"mode": Values(HALF, INTERLEAVE, others=(QUARTER, INTERLEAVE_HALF, 4, -1), rotating=2)}
    only_patterns = PATTERNS
    size_values = {"pairs": (1, 3, 7, 9, 17, 32, 40, 64, 65, 128, 447, 513), "heads": (1, 2, 8, 33, 49, 257)}
    model_sizes = [{"tokens": 64, "heads": 32, "pairs": 64}, {"tokens": 1, "heads": 32, "pairs": 64}]

    def plan(self, call: Call, x: Tensor, cos: Tensor, sin: Tensor, mode: int) -> RowPlan:
        call.require(HALF <= mode <= INTERLEAVE_HALF, "mode", f"must lie in [0, 3], but is {mode}")
        if not x.size:
            return RowPlan(lambda x: x, [x], (), x.dtype, [(x.shape, x.dtype)])
        size, multiple = x.shape[-1], 4 if mode == QUARTER else 2
        call.require(size % multiple == 0, x, f"needs a last extent that is a multiple of {multiple}", "shape")
        call.require(size <= MAX_HEAD_SIZE, x, f"has a last extent above {MAX_HEAD_SIZE}", "limit")
        call.require_shape(sin, cos.shape)
        fits = cos.shape[-1] == size and all(own in (1, full) for own, full in zip(cos.shape, x.shape, strict=True))
        call.require(fits, cos, f"must have shape {list(x.shape)}, or 1 for some of its leading extents", "shape")
        first_alone = cos.shape[0] < x.shape[0] and min(cos.shape[1:3]) > 1
        call.require(not first_alone, cos, "may not be repeated along the first axis alone", "limit")
        if call.product in ("atlas-a2", "atlas-a3"):
            call.mark_unspecified("later-mode", mode > INTERLEAVE)
            call.mark_unspecified("beyond-atlas-limits", not _is_promised_on_atlas(x.shape, cos.shape, mode))
        return rotation(x, cos, sin, mode)

    def samples(self, tokens: int = 37, heads: int = 3, pairs: int = 8) -> Iterator[Sample]:
        size = 2 * pairs

        def sample(name: str, x: Shape, table: Shape, **attributes: int) -> Sample:
            return Sample(name, x=(*x, size), cos=(*table, size), sin=(*table, size), **attributes)

        if 2 * tokens * heads * size > MAX_SAMPLE:
            return
        yield sample("bsnd", (2, tokens, heads), (1, tokens, 1))
        if pairs == 8:
            yield sample("bnsd", (2, heads, tokens), (1, 1, tokens))
        else:  # each mode has kernels of its own, and so gets every head size
            yield sample("halves", (2, heads, tokens), (1, 1, tokens), mode=HALF)
            yield sample("neighbours", (2, heads, tokens), (1, 1, tokens), mode=INTERLEAVE)
        if tokens <= 129 and heads == 3 and pairs in (8, 9, 64):
            yield sample("sbnd", (tokens, 2, heads), (tokens, 1, 1))
            yield sample("by-batch", (2, tokens, heads), (2, tokens, 1), mode=HALF)
        if tokens == 37 and pairs in (8, 9, 64):
            yield sample("by-head", (2, heads, tokens), (2, heads, tokens), mode=HALF)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("odd", x=(2, 3, 2, 7), mode=HALF)
        yield Sample("no-quarters", x=(2, 3, 2, 6), mode=QUARTER)
        yield Sample("half-a-table", x=(2, 3, 2, 16), cos=(1, 3, 1, 8), sin=(1, 3, 1, 8), mode=HALF)

    def in_torch(self, torch: Any, x: Any, cos: Any, sin: Any, mode: int) -> Any:
        return _rotated_in_torch(torch, x, cos, sin, mode) if x.numel() else x


def _buffer_bytes(heads: int, dtype: str) -> int:
    """What the page says that the heads of one token need."""
    computed, stored = (2 if dtype == "float16" else 4), (4 if dtype == "float32" else 2)
    return FUSED_HEAD_SIZE * (5 * heads * computed + 4 * stored + (8 if dtype == "bfloat16" else 0))


@implements("aclnnApplyRotaryPosEmb")
class ApplyRotaryPosEmb(Operator):
    """Applies the rotary embedding to the query and the key in place, pairing the two halves of each head."""

    chinese = "对 query 和 key 原地做旋转位置编码，每个头的前后两半两两配对。"
    rules = (
        "layout is 1: the query and the key are [B, S, heads, 128], and cos and sin are [B, S, 1, 128].",
        "The tensors have one dtype, and none is empty.",
    )
    open_points = {"too-many-heads": "The page supports only as many heads as fit the device's buffer."}
    attributes = {"layout": Values(BSND, others=(0, 2, 3))}
    only_patterns = PATTERNS
    size_values = {"heads": (1, 3, 8, 17, 32, 64), "key_heads": (2, 3, 8, 33), "batch": (1, 3, 49)}
    model_sizes = [{"tokens": 64, "heads": 32, "key_heads": 8}, {"tokens": 1, "heads": 32, "key_heads": 8}]

    def plan(self, call: Call, query: Tensor, key: Tensor, cos: Tensor, sin: Tensor, layout: int) -> JointPlan:
        call.require(layout == BSND, "layout", "must be 1, for BSND", "limit")
        require_same_dtype(call, query, key, cos, sin)
        batch, tokens, heads, size = query.shape
        call.require(size == FUSED_HEAD_SIZE, query, f"needs a last extent of {FUSED_HEAD_SIZE}", "limit")
        call.require_shape(key, (batch, tokens, key.shape[2], size))
        for table in (cos, sin):
            call.require_shape(table, (batch, tokens, 1, size))
        for tensor in (query, key):
            call.require(tensor.size, tensor, "must not be empty", "limit")
        call.mark_unspecified("too-many-heads", _buffer_bytes(heads + key.shape[2], query.dtype) > BUFFER_BYTES)
        return JointPlan.of(rotation(query, cos, sin, HALF), rotation(key, cos, sin, HALF))

    def samples(self, tokens: int = 5, heads: int = 2, key_heads: int = 1, batch: int = 2) -> Iterator[Sample]:
        if batch * tokens * heads * FUSED_HEAD_SIZE <= MAX_SAMPLE:
            query, key, table = ((batch, tokens, count, FUSED_HEAD_SIZE) for count in (heads, key_heads, 1))
            yield Sample("bsnd", queryRef=query, keyRef=key, cos=table, sin=table)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("short-heads", queryRef=(2, 3, 1, 96))
        yield Sample("table-for-each-head", queryRef=(2, 3, 2, 128))

    def in_torch(self, torch: Any, query: Any, key: Any, cos: Any, sin: Any, layout: int) -> Any:
        return [_rotated_in_torch(torch, x, cos, sin, HALF) for x in (query, key)]
