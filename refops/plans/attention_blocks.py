"""Attention in float64, a block of queries at a time, so that memory grows only linearly with the sequence."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from refops.dtypes.rounding import widen
from refops.dtypes.table import Array
from refops.numerics.tiling import Index, cuts
from refops.plans.attention_problem import Attention
from refops.plans.plan import Data

BLOCK_SCORES = 2**19


class KeyHeads:
    """Some key heads of one sequence."""

    def __init__(self, attention: Attention, data: Data, sequence: int, heads: slice) -> None:
        self.sequence, self.heads = sequence, heads
        length = attention.key_lengths[sequence]
        self.keys, self.values = (
            widen(attention.cached(data, tensors, sequence, heads)[:, :length], order="C")
            for tensors in (attention.keys, attention.values)
        )
        self.starts, self.stops = attention.windows(sequence)

    @cached_property
    def key_norms(self) -> Array:
        return np.linalg.norm(self.keys, axis=-1)

    @cached_property
    def value_sizes(self) -> Array:
        return np.abs(self.values)

    @cached_property
    def value_totals(self) -> Array:
        """For each head and column. No running sum of weighted values passes this."""
        return self.value_sizes.sum(1)


def grouped_product(left: Array, right: Array) -> Array:
    """Key heads, group, queries and k, times key heads, k and n. A group's rows go to BLAS as one matrix."""
    heads, group, queries, inner = left.shape
    return (left.reshape(heads, group * queries, inner) @ right).reshape(heads, group, queries, right.shape[-1])


class Block:
    """The softmax of some queries. Its arrays have the axes key heads, group, queries, and keys or depth."""

    def __init__(self, attention: Attention, data: Data, source: KeyHeads, members: slice, rows: slice) -> None:
        self.attention, self.data, self.source = attention, data, source
        self.index: Index = (source.heads, members, rows)
        self.starts, self.stops = source.starts[rows, None], source.stops[rows, None]
        self.span = slice(int(self.starts.min()), int(self.stops.max()))  # of the keys that any of them may see
        self.queries = widen(self.part_of(data[attention.query.name], attention.layout), order="C")
        self.products = grouped_product(self.queries * attention.scale, source.keys[:, self.span].swapaxes(1, 2))
        scores = self._scores()
        self.top = scores.max(-1, keepdims=True, initial=-np.inf)
        self.blind = self.top == -np.inf  # such a row gives zeros
        self.gaps = scores - np.where(self.blind, 0, self.top)
        self.weights = np.exp(self.gaps)
        self.total = self.weights.sum(-1, keepdims=True)
        self.out = np.where(self.blind, 0, grouped_product(self.weights, source.values[:, self.span]) / self.total)

    def part_of(self, array: Array, layout: str) -> Array:
        return self.attention.grouped(array, layout, self.source.sequence)[self.index]

    @property
    def shift(self) -> Array | None:
        if self.attention.shift is None:
            return None
        whole = self.attention.per_score(self.data, self.attention.shift, self.source.sequence)
        return whole[self.index][..., self.span]

    @property
    def mask(self) -> Array | None:
        """Over all the keys of the sequence."""
        if self.attention.mask is None:
            return None
        whole = self.attention.per_score(self.data, self.attention.mask, self.source.sequence)
        return whole[self.index][..., : self.source.keys.shape[1]].astype(bool, copy=False)

    def outside_band(self, keys: slice) -> Array:
        places = np.arange(keys.start, keys.stop)
        return (places < self.starts) | (places >= self.stops)

    @cached_property
    def hidden(self) -> Array | None:
        mask = self.mask
        if (self.stops - self.starts == self.span.stop - self.span.start).all():
            return None if mask is None else mask[..., self.span]
        outside = self.outside_band(self.span)
        return outside if mask is None else outside | mask[..., self.span]

    def _scores(self) -> Array:
        scores, shift = self.products, self.shift
        if shift is not None:
            scores = scores + widen(shift) * self.attention.shift_scale
        return scores if self.hidden is None else np.where(self.hidden, -np.inf, scores)


def blocks(attention: Attention, data: Data) -> Iterator[Block]:
    """One after another: most of the time goes to BLAS, whose own threads would compete with any of ours."""
    rows = attention.group * attention.queries
    if not rows:
        return
    for sequence, length in enumerate(attention.key_lengths):
        width = max(1, length, attention.depth)
        together = max(1, BLOCK_SCORES // (width * max(rows, attention.depth)))
        for first in range(0, attention.key_heads, together):
            source = KeyHeads(attention, data, sequence, slice(first, first + together))
            for _, (members, queries) in cuts((attention.group, attention.queries), max(1, BLOCK_SCORES // width)):
                yield Block(attention, data, source, members, queries)
