"""What one call of attention asks for, whichever API it came through."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.dtypes.table import Array
from refops.plans.plan import Data

UNLIMITED = 2**31 - 1  # tokens
BY_HEAD = "BNSD"  # batch, heads, sequence, depth. An H in a layout stands for N and D together.


def extents(shape: Shape, layout: str, heads: int) -> Shape:
    """Batch, heads, sequence and depth."""
    named = dict(zip(layout, shape, strict=True))
    if "H" in named:
        named |= {"N": heads, "D": named["H"] // heads}
    return tuple(named[axis] for axis in BY_HEAD)


def shape_in(layout: str, batch: int, heads: int, sequence: int, depth: int) -> Shape:
    named = {"B": batch, "N": heads, "S": sequence, "D": depth, "H": heads * depth}
    return tuple(named[axis] for axis in layout)


def by_head(array: Array, layout: str, heads: int) -> Array:
    """A view with the axes BNSD."""
    axes = layout.replace("H", "ND")
    split = array.reshape(shape_in(axes, *extents(array.shape, layout, heads)))
    return split.transpose([axes.index(axis) for axis in BY_HEAD])


class Band(NamedTuple):
    """How many keys a query sees before and after its own place."""

    before: int = UNLIMITED
    after: int = UNLIMITED
    from_end: bool = False  # whether the last query's place is the last key, or else the first one's the first


@dataclass(frozen=True)
class Attention:
    """softmax(scale * query @ key.T + shift_scale * shift) @ value, over the keys that each query sees."""

    query: Tensor
    keys: Sequence[Tensor]  # one for the whole batch, or one for each sequence
    values: Sequence[Tensor]
    layout: str
    key_layout: str  # with a block table, its B counts blocks and its S the tokens of a block
    out_layout: str
    heads: int
    key_heads: int
    scale: float
    query_lengths: Sequence[int]  # for each sequence
    key_lengths: Sequence[int]
    band: Band
    shift: Tensor | None  # this and the mask have the axes batch, heads, queries and keys, which may be padded
    shift_scale: float
    mask: Tensor | None  # true hides a key
    triangle: Tensor | None  # a mask that only stands for the band
    block_table: Tensor | None
    zeroes_masked_rows: bool  # whether a row of which the mask leaves nothing must be zero
    half_steps: bool  # whether scores and running sums may be kept in float16

    @property
    def group(self) -> int:
        """How many query heads share a key head."""
        return self.heads // self.key_heads

    @property
    def queries(self) -> int:
        return self.query.shape[self.layout.index("S")]

    @property
    def depth(self) -> int:
        return extents(self.query.shape, self.layout, self.heads)[-1]

    @property
    def value_depth(self) -> int:
        return extents(self.values[0].shape, self.key_layout, self.key_heads)[-1]

    @property
    def out_shape(self) -> Shape:
        return shape_in(self.out_layout, len(self.key_lengths), self.heads, self.queries, self.value_depth)

    @property
    def block_size(self) -> int:
        return self.keys[0].shape[self.key_layout.index("S")]

    @property
    def blocks_used(self) -> list[int]:
        return [-(-length // self.block_size) for length in self.key_lengths]

    def grouped(self, array: Array, layout: str, sequence: int) -> Array:
        """A view of one sequence of the query or of an output, with the axes key heads, group, queries and depth."""
        heads = by_head(array, layout, self.heads)[sequence]
        return heads.reshape(self.key_heads, self.group, *heads.shape[1:])

    def per_score(self, data: Data, tensor: Tensor, sequence: int) -> Array:
        """A view of the shift or the mask for one sequence, with the axes key heads, group, queries and keys."""
        array = data[tensor.name].reshape(tensor.shape)
        heads = array[sequence if len(array) > 1 else 0, :, : self.queries]
        rest = (self.queries, heads.shape[-1])
        return np.broadcast_to(heads, (self.heads, *rest)).reshape(self.key_heads, self.group, *rest)

    def cached(self, data: Data, tensors: Sequence[Tensor], sequence: int, key_heads: slice) -> Array:
        """The keys or values of one sequence, by head. Whatever is stored past its length follows them."""
        if len(tensors) > 1:
            return by_head(data[tensors[sequence].name], self.key_layout, self.key_heads)[0, key_heads]
        stored = by_head(data[tensors[0].name], self.key_layout, self.key_heads)[:, key_heads]
        if self.block_table is None:
            return stored[sequence]
        blocks = stored[data[self.block_table.name][sequence, : self.blocks_used[sequence]]]
        count, heads, size, depth = blocks.shape
        return blocks.swapaxes(0, 1).reshape(heads, count * size, depth)

    def windows(self, sequence: int) -> tuple[Array, Array]:
        """For each query, the first key in its band and the one after the last. They are equal if there is none."""
        queries, keys = self.query_lengths[sequence], self.key_lengths[sequence]
        rows = np.arange(self.queries)
        places = rows + (keys - queries if self.band.from_end else 0)
        starts = np.clip(places - self.band.before, 0, keys)
        stops = np.clip(places + self.band.after + 1, starts, keys)
        return starts, np.where(rows < queries, stops, starts)
