"""The calls of attention that are worth trying, by the fields of `Arguments`."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from refops.calls.arguments import Tensor
from refops.operators.samples import SWEPT
from refops.ops.attention.arguments import (
    ALL_MASK,
    BAND,
    HIGH_PERFORMANCE,
    LEFT_UP_CAUSAL,
    RIGHT_DOWN_CAUSAL,
    TRIANGLE,
    ZERO_MASKED_ROWS,
)
from refops.plans.attention_problem import shape_in

Fields = dict[str, Any]
Calls = Iterator[tuple[str, Fields]]

MASK_ALIGNMENT = 32
SMALL_SCALE = 2.0**-10  # with it, some unscaled products leave the range of float16
GGML_TOKENS = 65535
MOST_KEYS = 16386
MANY_KEYS, MANY_QUERIES, FEW_QUERIES = 500, 100, 5  # where one size is large, the others shrink
WIDE_GROUP = 32
PART_TILES = range(37, 128, 18)  # queries that end within each later fractal of a tile, each at another place
KEYS_FOR_FEATURES = (1, 16, 37, 65, 128, 129, 257, 513, 1025, 2049, 4097)


class Sizes(NamedTuple):
    keys: int
    queries: int
    depth: int
    group: int
    key_heads: int
    batch: int

    @property
    def heads(self) -> int:
        return self.key_heads * self.group

    def call(self, layout: str, **fields: Any) -> Fields:
        axes = layout.partition("_")[0]
        cache = [shape_in(axes, self.batch, self.key_heads, self.keys, self.depth)]
        query = shape_in(axes, self.batch, self.heads, self.queries, self.depth)
        plain = {"query": query, "keys": cache, "values": cache, "layout": layout, "scale": self.depth**-0.5}
        return plain | {"heads": self.heads, "key_heads": self.key_heads} | fields

    def uneven(self, whole: int) -> list[int]:
        """A length for each sequence. The last one is whole."""
        return [max(1, whole - (self.batch - 1 - index) * whole // (self.batch + 1)) for index in range(self.batch)]

    def paged(self, layout: str, cache_layout: str, block_size: int, **fields: Any) -> Fields:
        """The cache and its table each have a block to spare."""
        lengths = self.uneven(self.keys)
        used = [-(-length // block_size) for length in lengths]
        cache = [shape_in(cache_layout, sum(used) + 1, self.key_heads, block_size, self.depth)]
        paging = {"block_table": (self.batch, max(used) + 1), "block_size": block_size, "key_lengths": lengths}
        return self.call(layout, keys=cache, values=cache, **paging, **fields)

    def listed(self, layout: str, **fields: Any) -> Fields:
        """Each sequence has its keys in a tensor of its own."""
        cache = [shape_in(layout, 1, self.key_heads, length, self.depth) for length in self.uneven(self.keys)]
        return self.call(layout, keys=cache, values=cache, **fields)

    def triangle(self, layout: str, sparse_mode: int, **fields: Any) -> Fields:
        return self.call(layout, mask=(TRIANGLE, TRIANGLE), sparse_mode=sparse_mode, **fields)


def _aligned(length: int, step: int = MASK_ALIGNMENT) -> int:
    return -(-length // step) * step


USUAL = Sizes(keys=37, queries=19, depth=32, group=2, key_heads=2, batch=2)
USUAL_DECODE = USUAL._replace(queries=1, group=4)
Features = Callable[[Sizes], Calls]


def calls_at(sizes: Sizes, usual: Sizes, features: Sequence[Features]) -> Calls:
    """The plain calls meet every size. The others meet those that bear on them, so that a suite stays short."""
    if sizes.keys > MOST_KEYS:
        return
    if sizes.queries > TRIANGLE:  # past the mask that stands for the band
        yield from islice(causal(sizes._replace(depth=16, group=1, key_heads=1, batch=1)), 1)
    elif sizes.queries in PART_TILES:
        yield from islice(layouts(sizes._replace(key_heads=1, batch=1)), 1)
    elif sizes.queries != usual.queries:
        yield from _for_queries(sizes, features)
    elif sizes._replace(keys=usual.keys) != usual:
        sizes = sizes._replace(queries=min(sizes.queries, FEW_QUERIES))
        for calls in (layouts, *features):
            yield from islice(calls(sizes), 1)
    else:
        if sizes.keys > MANY_KEYS:
            # Enough rows remain for some to be aimed at the edge of each tile.
            group = WIDE_GROUP if sizes.queries == 1 else sizes.group
            sizes = sizes._replace(key_heads=1, group=group, queries=min(sizes.queries, FEW_QUERIES))
        yield from layouts(sizes)
        if sizes.keys in KEYS_FOR_FEATURES:
            yield from chain.from_iterable(calls(sizes) for calls in features)


def _for_queries(sizes: Sizes, features: Sequence[Features]) -> Calls:
    """The causal modes come only here, since their mask is too large for the other sweeps."""
    if sizes.queries > MANY_QUERIES and sizes._replace(queries=USUAL.queries) == USUAL:
        sizes = sizes._replace(key_heads=1, depth=16)
    yield from islice(layouts(sizes), 2)
    yield from causal(sizes)
    if sizes.queries < MANY_QUERIES * 2:
        yield from islice(features[0](sizes), 4)


def layouts(sizes: Sizes) -> Calls:
    yield "plain", sizes.call("BSND")
    yield "fast", sizes.call("BSH", precision=HIGH_PERFORMANCE)
    yield "lengths", sizes.call("BNSD", key_lengths=sizes.uneven(sizes.keys), wants_lse=True)


def causal(sizes: Sizes) -> Calls:
    """Mostly the keys are those of the queries, after some earlier ones."""
    keys, queries, batch = sizes.keys, sizes.queries, sizes.batch
    longer = sizes._replace(keys=keys + queries)
    yield "causal", longer.triangle("BSND", RIGHT_DOWN_CAUSAL, wants_lse=True)
    yield "causal-from-start", longer.triangle("BSH", LEFT_UP_CAUSAL, precision=HIGH_PERFORMANCE)
    history = sizes._replace(keys=16 * keys + queries)
    yield "band", history.triangle("BNSD", BAND, before=queries + 3, after=2)
    fewer_keys = sizes._replace(keys=queries - 1 - queries // 16)
    yield "causal-few-keys", fewer_keys.triangle("BNSD", RIGHT_DOWN_CAUSAL)
    query_lengths = [max(1, queries - (batch - 1 - index) * (1 + queries // 32)) for index in range(batch)]
    lengths = {"query_lengths": query_lengths, "key_lengths": [queries + length for length in sizes.uneven(keys)]}
    yield "causal-lengths", longer.triangle("BSH", RIGHT_DOWN_CAUSAL, **lengths)
    yield "causal-paged", history.paged("BSND", "BSH", 256, mask=(TRIANGLE, TRIANGLE), sparse_mode=RIGHT_DOWN_CAUSAL)


def _masked(sizes: Sizes) -> Calls:
    keys, queries = sizes.keys, sizes.queries
    mask = Tensor("uint8", (sizes.batch, 1, queries, keys))
    yield "masked-rows", sizes.call("BNSD", mask=mask, sparse_mode=ALL_MASK, precision=ZERO_MASKED_ROWS)
    yield "window", sizes.call("BSH", mask=(queries, keys), before=queries // 2 + 1, after=keys // 2)
    yield "small-scale", sizes.call("BSND", scale=SMALL_SCALE)


def prefill(sizes: Sizes) -> Calls:
    keys, queries, batch, heads = sizes.keys, sizes.queries, sizes.batch, sizes.heads
    ggml = {"before": GGML_TOKENS, "after": GGML_TOKENS, "precision": ZERO_MASKED_ROWS}
    yield "shift", sizes.call("BSND", shift=(batch, heads, queries, keys), **ggml)
    padded = {"shift": (1, heads, queries, _aligned(keys)), "mask": Tensor("int8", (batch, queries, _aligned(keys)))}
    yield "padded", sizes.call("BNSD_BSND", precision=HIGH_PERFORMANCE, wants_lse=True, **padded)
    yield from _masked(sizes)
    yield "paged", sizes._replace(keys=keys + 128).paged("BNSD", "BNSD", 128, wants_lse=True)
    yield "list", sizes.listed("BSH")


def decode(sizes: Sizes) -> Calls:
    sizes = sizes._replace(queries=1)
    keys, batch, heads = sizes.keys, sizes.batch, sizes.heads
    yield "decode-paged", sizes.paged("BSH", "BSH", 16, wants_lse=True)
    yield "decode-shift", sizes.call("BSND", shift=(batch, heads, 1, keys))
    masked = {"mask": (batch, 1, 1, _aligned(keys, 128)), "shift": (1, heads, 1, _aligned(keys, 128))}
    yield "decode-paged-masked", sizes.paged("BNSD", "BNSD", 128, **masked)
    yield "decode-masked", sizes.call("BSH", mask=Tensor("uint8", (batch, keys)), precision=HIGH_PERFORMANCE)
    yield "decode-list", sizes.listed("BNSD")
    yield "decode-one-length", sizes.call("BSND", key_lengths=[(keys + 1) // 2], scale=SMALL_SCALE)
    yield "decode-no-keys", sizes.call("BNSD", key_lengths=[0, *sizes.uneven(keys)[1:]])


def as_in_ggml(sizes: Sizes) -> Calls:
    """All heads read one shift, through a stride of 0."""
    for name, queries, precision in (("shared-shift", sizes.queries, ZERO_MASKED_ROWS), ("decode-shared-shift", 1, 0)):
        shape, area = (sizes.batch, sizes.heads, queries, sizes.keys), queries * sizes.keys
        shift = Tensor(SWEPT, shape, strides=(area, 0, sizes.keys, 1))
        band = {"before": GGML_TOKENS, "after": GGML_TOKENS}
        yield name, sizes._replace(queries=queries).call("BSND", shift=shift, precision=precision, **band)


def training(sizes: Sizes) -> Calls:
    keys, queries, batch, heads = sizes.keys, sizes.queries, sizes.batch, sizes.heads
    scores = (batch, heads, queries, keys)
    yield "shift", sizes.call("SBH", shift=scores)
    yield "shift-by-key", sizes.call("BNSD", shift=(batch, heads, 1, keys), mask=scores)
    yield from _masked(sizes)
    values = [(batch, keys, sizes.key_heads, max(1, sizes.depth * 2 // 3))]
    yield "shallow-values", sizes.call("BSND", values=values)


def mistakes(sizes: Sizes) -> Calls:
    keys, queries, batch, heads = sizes.keys, sizes.queries, sizes.batch, sizes.heads
    yield "other-layout", sizes.call("BSND") | {"layout": "BDNS"}
    yield "other-heads", sizes.call("BNSD", heads=heads * 2)
    yield "uneven-groups", sizes._replace(key_heads=3).call("BSH", query=(batch, queries, 4 * sizes.depth), heads=4)
    yield "length-past-the-keys", sizes.call("BSH", key_lengths=[keys + 1] * batch)
    yield "short-mask", sizes.call("BSH", mask=(batch, 1, queries, keys - 1))
    yield "short-shift", sizes.call("BSH", shift=(batch, heads, queries, keys - 1))
    yield "paged-without-lengths", sizes.paged("BSH", "BSH", 128) | {"key_lengths": None}
    yield "odd-blocks", sizes.paged("BSH", "BSH", 24)
    if queries > 1:
        yield "small-triangle", sizes.call("BSH", mask=(queries, keys), sparse_mode=RIGHT_DOWN_CAUSAL)
        yield "empty-band", sizes.triangle("BSH", BAND, before=2, after=-3)
        yield "other-sparse-mode", sizes.call("BSH", mask=(queries, keys), sparse_mode=9)
