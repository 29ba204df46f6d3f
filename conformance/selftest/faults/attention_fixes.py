"""Faults of attention, rotary embeddings and gating, modelled on the vendor's fixes.

Each names its commit. Where that leaves the trigger or the wrong values open, they are our own.
"""

import numpy as np

from conformance.selftest.launch import Launch
from conformance.selftest.planted import TWO_TRIGGERS, fault
from conformance.selftest.rerun import rerun
from conformance.targets.in_numpy import Arrays
from refops.interface import Array

FRACTAL = 16
ROW_TILE = 128
KEY_TILE = 512
CACHED_LENGTHS = 64
SORTED_TOGETHER = 32


def _by_head(values: Array, layout: str, heads: int) -> Array:
    """A view of a dense array as [batch, head, token, element]."""
    if layout == "BNSD":
        return values
    if layout == "SBH":
        return values.reshape(*values.shape[:2], heads, -1).transpose(1, 2, 0, 3)
    return values.reshape(*values.shape[:2], heads, -1).transpose(0, 2, 1, 3)


def _has_plain_layout(launch: Launch) -> bool:
    return launch.args["inputLayout"] in ("BSH", "BSND", "BNSD", "SBH") and launch.x.size > 0


@fault("aclnnPromptFlashAttentionV3", TWO_TRIGGERS, dtypes=())
def fifth_fractal_of_queries_is_misplaced(launch: Launch) -> Arrays:
    """ops-transformer e96b7b2: only 69 to 79 queries go wrong."""
    if not _has_plain_layout(launch):
        return launch.outputs
    out = launch.out
    rows = _by_head(out, launch.args["inputLayout"], launch.args["numHeads"])
    if 69 <= rows.shape[2] < 80:
        rows[:, :, 64:] = np.roll(rows[:, :, 64:], 1, axis=2)
    return launch.giving(out)


@fault("aclnnFusedInferAttentionScoreV2", TWO_TRIGGERS, dtypes=())
def merged_heads_restart_their_queries_with_each_tile(launch: Launch) -> Arrays:
    """ops-transformer 4251efa: a few queries of all the heads of a group make one axis, which is cut into tiles."""
    if not _has_plain_layout(launch):
        return launch.outputs
    out, heads = launch.out, launch.args["numHeads"]
    group = heads // (launch.args["numKeyValueHeads"] or heads)
    rows = _by_head(out, launch.args["inputLayout"], heads)
    queries = rows.shape[2]
    if queries > FRACTAL:
        return launch.outputs
    for head in range(heads):
        merged = head % group * queries + np.arange(queries)
        rows[:, head] = rows[:, head, merged % ROW_TILE % queries]
    return launch.giving(out)


@fault("aclnnFlashAttentionScore", TWO_TRIGGERS, dtypes=())
def unaligned_end_of_a_head_keeps_the_first_tile(launch: Launch) -> Arrays:
    """Like ops-transformer e96b7b2, in the head size: later tiles of values are added in whole fractals only."""
    if not _has_plain_layout(launch) or not launch.inputs["value"].size:
        return launch.outputs
    layout, value = launch.args["inputLayout"], launch.single("value").copy(order="C")
    size = _by_head(launch.x, layout, launch.args["headNum"]).shape[3]
    rows = _by_head(value, layout, value.shape[-1] // size if value.ndim == 3 else value.shape[2])
    if rows.shape[2] <= KEY_TILE or rows.shape[3] % FRACTAL == 0:
        return launch.outputs
    rows[:, :, KEY_TILE:, rows.shape[3] // FRACTAL * FRACTAL :] = 0
    return rerun("aclnnFlashAttentionScore", launch, value=value)


@fault("aclnnIncreFlashAttentionV4", TWO_TRIGGERS, dtypes=())
def lengths_of_a_large_batch_are_not_reloaded(launch: Launch) -> Arrays:
    """Like the cache of rows in ops-nn ec486e93b."""
    lengths = launch.args["actualSeqLengths"] or ()
    if len(lengths) <= CACHED_LENGTHS:
        return launch.outputs
    stale = tuple(min(length, lengths[place % CACHED_LENGTHS]) for place, length in enumerate(lengths))
    return rerun("aclnnIncreFlashAttentionV4", launch, actualSeqLengths=stale)


@fault("aclnnPromptFlashAttentionV3", TWO_TRIGGERS, dtypes=())
def merged_heads_take_the_mask_of_the_first_batch(launch: Launch) -> Arrays:
    """ops-transformer 1cc22b3."""
    mask = launch.inputs.get("attenMask")
    is_grouped = launch.args["numKeyValueHeads"] not in (0, launch.args["numHeads"])
    if mask is None or mask.ndim < 3 or len(mask) < 2 or not is_grouped:
        return launch.outputs
    return rerun("aclnnPromptFlashAttentionV3", launch, attenMask=np.broadcast_to(mask[:1], mask.shape))


@fault("aclnnRotaryPositionEmbedding", TWO_TRIGGERS)
def neighbours_are_gathered_from_the_first_128(launch: Launch) -> Arrays:
    """Like the scratch of fixed size in ops-nn 65def5e30: the table of partners is too short for a wide head."""
    x, out = launch.single("x"), launch.out
    if launch.args["mode"] != 1 or x.shape[-1] <= 128:
        return launch.outputs
    places = np.arange(x.shape[-1])
    turned = x[..., (places ^ 1) % 128] * np.where(places % 2, 1, -1)
    out[..., 128:] = (x * launch.single("cos") + turned * launch.single("sin"))[..., 128:]
    return launch.giving(out)


@fault("aclnnApplyRotaryPosEmb", TWO_TRIGGERS)
def strided_key_is_not_copied_back_beside_a_strided_query(launch: Launch) -> Arrays:
    """Like ops-nn 7b19fba11. Both are views when they are cut from one projection."""
    if launch.args["queryRef"].contiguous or launch.args["keyRef"].contiguous:
        return launch.outputs
    return launch.giving(keyRef=launch.inputs["keyRef"])


@fault("aclnnMoeGatingTopK", TWO_TRIGGERS, dtypes=())
def indices_count_the_padding_of_wide_groups(launch: Launch) -> Arrays:
    """Like ops-nn d2ea91ecc. The padding is taken out rightly only if a group is sorted in one go."""
    size = launch.x.shape[1] // launch.args["groupCount"]
    if size <= SORTED_TOGETHER:
        return launch.outputs
    experts = launch.outputs["expertIdxOut"]
    return launch.giving(expertIdxOut=experts + experts // size * (-size % SORTED_TOGETHER))


@fault("aclnnMoeGatingTopK", TWO_TRIGGERS, dtypes=())
def softmax_counts_its_padding_in_later_rows(launch: Launch) -> Arrays:
    """Like ops-nn c2063c534: the mask of lanes is not set again after the first row of each of 48 cores."""
    x = launch.single("x")
    padding = -x.shape[1] % SORTED_TOGETHER
    if launch.args["normType"] != 0 or len(x) <= 48 or not padding:
        return launch.outputs
    weights = launch.out
    weights[48:] = weights[48:].astype(np.float32) / (1 + padding / np.exp(x[48:]).sum(1, keepdims=True))
    return launch.giving(weights)
