"""Inputs on which a mistake of attention shows.

On plain random data each of n keys has a weight near 1/n, and losing one hides in the rounding. So each query is aimed
at a few keys: at the edges of what it sees, at the edges of tiles, and at a neighbour that it must not see.
"""

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.dtypes.table import Array
from refops.plans.attention import upper_triangle
from refops.plans.attention_problem import Attention, Band, by_head

TILES = (16, 32, 64, 128, 256, 512, 1024, 2048)
DIFFUSE_SHARE = 1 / 6  # of the queries, those that are aimed at nothing
# All keys agree in their first column, by which some queries move all their scores past the range of exp.
COMMON_KEY, OFFSET, OFFSET_SHARE = 4.0, 100.0, 1 / 8
MIN_DEPTH_FOR_OFFSET = 8
LARGE_VALUE = 4096.0  # of one column, whose running sum then leaves the range of float16
MASKED_SHARE, SHIFT_SIGMA = 0.25, 1.5
LATE_START_SHARE, MASKED_ROW_SHARE = 1 / 4, 1 / 8  # rows whose first half is masked; rows that are masked whole


def attention_data(rng: np.random.Generator, attention: Attention) -> dict[str, Array]:
    data = {}
    for key, value in zip(attention.keys, attention.values, strict=True):
        data[key.name], data[value.name] = _keys(rng, attention, key), _values(rng, attention, value)
    if attention.block_table:
        data[attention.block_table.name] = _block_table(rng, attention, attention.block_table)
    if attention.triangle:
        data[attention.triangle.name] = upper_triangle(attention.triangle.shape[-1])
    if attention.mask:
        data[attention.mask.name] = _mask(rng, attention, attention.mask)
    if attention.shift:
        data[attention.shift.name] = _shift(rng, attention, attention.shift)
    query = np.zeros(attention.query.shape, np.float32)
    for sequence in range(len(attention.key_lengths)):
        keys = attention.cached(data, attention.keys, sequence, slice(None))
        attention.grouped(query, attention.layout, sequence)[...] = _queries(rng, attention, keys, sequence)
    return data | {attention.query.name: query}


def _keys(rng: np.random.Generator, attention: Attention, tensor: Tensor) -> Array:
    """All are about as long, so that a query which points at one scores highest there."""
    keys = rng.random(tensor.shape, np.float32) - 0.5
    keys += np.copysign(0.75, keys)
    if attention.depth >= MIN_DEPTH_FOR_OFFSET:
        by_head(keys, attention.key_layout, attention.key_heads)[..., 0] = COMMON_KEY
    return keys


def _values(rng: np.random.Generator, attention: Attention, tensor: Tensor) -> Array:
    """Every other column is positive, so that its mean over many keys does not cancel."""
    values = rng.random(tensor.shape, np.float32) * 4 - 2
    columns = by_head(values, attention.key_layout, attention.key_heads)
    columns[..., 1::2] += 2
    if not attention.half_steps:
        columns[..., 1:2] *= LARGE_VALUE
    return values


def _block_table(rng: np.random.Generator, attention: Attention, table: Tensor) -> Array:
    """The sequences' blocks lie scattered. Spare entries name some block too."""
    blocks = attention.keys[0].shape[0]
    entries = rng.integers(max(1, blocks), size=table.shape)
    used = np.arange(table.shape[1]) < np.reshape(attention.blocks_used, (-1, 1))
    entries[used] = rng.permutation(blocks)[: used.sum()]
    return entries


def _mask(rng: np.random.Generator, attention: Attention, tensor: Tensor) -> Array:
    """It hides all that the band does. The padding is true, as the pages ask."""
    mask = np.ones(tensor.shape, bool)
    places = np.arange(max(attention.key_lengths, default=0))
    for sequence, heads in enumerate(mask):
        starts, stops = (end[:, None] for end in attention.windows(sequence))
        rows = (len(heads), attention.queries, 1)
        hidden = rng.random((*rows[:2], len(places))) < MASKED_SHARE
        hidden |= (rng.random(rows) < LATE_START_SHARE) & (places < (starts + stops) // 2)
        hidden &= places != starts + (rng.uniform(0.5, 1, rows) * (stops - starts)).astype(int)
        if attention.zeroes_masked_rows:
            hidden |= rng.random(rows) < MASKED_ROW_SHARE
        if attention.band != Band():
            hidden |= (places < starts) | (places >= stops)
        heads[:, : attention.queries, : len(places)] = hidden
    return mask


def _shift(rng: np.random.Generator, attention: Attention, tensor: Tensor) -> Array:
    """Half of the time it also masks the end of each row with -inf, as ggml's does. Its padding may hold anything."""
    shift = rng.standard_normal(tensor.shape, np.float32) * SHIFT_SIGMA / (abs(attention.shift_scale) or 1)
    keys, places = max(attention.key_lengths, default=0), np.arange(tensor.shape[-1])
    if rng.random() < 0.5 and attention.mask is None and attention.band == Band() and attention.shift_scale > 0:
        shift[places > rng.uniform(0.5, 1, (*tensor.shape[:-1], 1)) * keys] = -np.inf
    if attention.block_table is None:
        shift[..., max(key.shape[attention.key_layout.index("S")] for key in attention.keys) :] = np.nan
    return shift


def _queries(rng: np.random.Generator, attention: Attention, keys: Array, sequence: int) -> Array:
    rows = (attention.key_heads, attention.group, attention.queries)
    depth, stored = attention.depth, keys.shape[1]
    queries = rng.standard_normal((*rows, depth)) * (0.5 / max(1, depth) ** 0.5)
    if stored and depth:
        starts, stops = attention.windows(sequence)
        aimed = rng.random((*rows, 1)) >= DIFFUSE_SHARE
        # Such a score outweighs all the other keys together.
        peak = np.log(np.maximum(2, stops - starts))[:, None]
        free = slice(int(depth >= MIN_DEPTH_FOR_OFFSET), None)
        for targets in _targets(rng, rows, starts, stops, stored):
            key = keys[np.arange(rows[0])[:, None, None], targets][..., free]
            height = peak + rng.uniform(0, 2, (*rows, 1))
            queries[..., free] += aimed * height * key / np.square(key).sum(-1, keepdims=True)
    if depth >= MIN_DEPTH_FOR_OFFSET:
        queries[..., 0] += (rng.random(rows) < OFFSET_SHARE) * rng.choice((-OFFSET, OFFSET), rows) / COMMON_KEY
    return queries / (attention.scale or 1)


def _targets(rng: np.random.Generator, rows: Shape, starts: Array, stops: Array, stored: int) -> list[Array]:
    """For each query: an end of its window, the key just outside that end, and a key within."""
    at_start = rng.random(rows) < np.where(starts > 0, 1 / 2, 1 / 4)
    end = np.where(at_start, starts, stops - 1)
    outside = np.where(at_start, starts - 1, stops)
    anywhere = starts + (rng.random(rows) * (stops - starts)).astype(int)
    tile = rng.choice(TILES, rows)
    tile_edge = (anywhere + tile // 2) // tile * tile - rng.integers(2, size=rows)
    within = np.where((starts < tile_edge) & (tile_edge < stops), tile_edge, anywhere)
    outside = np.where((outside >= 0) & (outside < stored), outside, anywhere)
    return [target.clip(0, stored - 1) for target in (end, outside, within)]
