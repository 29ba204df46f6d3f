"""PyTorch's fused attention as torch_npu passes it to aclnnFlashAttentionScore."""

import math
from typing import Any

ALL_TOKENS = 2**31 - 1
CAUSAL_MASK_SIDE = 2048
MASK_AS_GIVEN, CAUSAL_FROM_THE_START = 0, 2
ZEROES_HIDDEN_ROWS = 2  # an innerPrecise


def from_fused_attention(
    query: Any, key: Any, value: Any, dropout: float, is_causal: bool, shift: Any, scale: float | None
) -> tuple[Any, ...] | None:
    """`shift` is added to the scores. torch_npu uses the fused kernel only if it is a mask."""
    hidden, after, precision, mode = None, ALL_TOKENS, 0, MASK_AS_GIVEN
    if shift is not None:
        if is_causal or not (shift.isneginf() | (shift == 0)).all():
            return None
        hidden = shift.isneginf().expand(*shift.shape[:-2], query.shape[2], key.shape[2]).contiguous()
        precision = ZEROES_HIDDEN_ROWS
    elif is_causal:
        hidden = query.new_ones(CAUSAL_MASK_SIDE, CAUSAL_MASK_SIDE).triu(1).bool()
        after, mode = 0, CAUSAL_FROM_THE_START
    if scale is None:
        scale = 1 / math.sqrt(query.shape[-1])
    tensors = query, key, value, None, None, None, hidden
    return *tensors, None, scale, 1 - dropout, ALL_TOKENS, after, query.shape[1], "BNSD", precision, mode
