"""The arguments of the attention APIs under one set of names, and the problem that they describe."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from refops.calls.arguments import Tensor
from refops.plans.attention_problem import BY_HEAD, UNLIMITED, Attention, Band, extents

DEFAULT_MASK, ALL_MASK, LEFT_UP_CAUSAL, RIGHT_DOWN_CAUSAL, BAND = range(5)  # sparseMode
TRIANGLE_MODES = (LEFT_UP_CAUSAL, RIGHT_DOWN_CAUSAL, BAND)
TRIANGLE = 2048  # the extents of the mask that those modes take, whatever the sequence
HIGH_PERFORMANCE, ZERO_MASKED_ROWS = 1, 2  # the bits of innerPrecise


class Arguments(NamedTuple):
    """Tensors are `Tensor`s, or torch's. The defaults are those that the pages suggest."""

    query: Any
    keys: Any  # a list, even where the API takes one tensor
    values: Any
    heads: int
    layout: str
    scale: float = 1.0
    key_heads: int = 0  # 0: as many as heads
    shift: Any = None
    mask: Any = None
    query_lengths: Sequence[int] | None = None
    key_lengths: Sequence[int] | None = None
    before: int = UNLIMITED
    after: int = UNLIMITED
    sparse_mode: int = DEFAULT_MASK
    precision: int = 0
    block_table: Any = None
    block_size: int = 0
    wants_lse: bool = False
    keep_probability: float = 1.0
    # Which of the vendor's kernels serves the call. They differ in what they ignore.
    decodes: bool = False
    trains: bool = False

    @property
    def in_layout(self) -> str:
        return self.layout.partition("_")[0]

    @property
    def out_layout(self) -> str:
        return self.layout.rpartition("_")[2]

    @property
    def key_layout(self) -> str:
        if self.block_table is None:
            return self.in_layout
        return BY_HEAD if len(self.keys[0].shape) == len(BY_HEAD) else "BSH"

    @property
    def has_triangle(self) -> bool:
        return self.mask is not None and self.sparse_mode in TRIANGLE_MODES

    @property
    def band(self) -> Band:
        if self.mask is None or self.sparse_mode == ALL_MASK:
            return Band()
        if self.sparse_mode in (LEFT_UP_CAUSAL, RIGHT_DOWN_CAUSAL):
            return Band(after=0, from_end=self.sparse_mode == RIGHT_DOWN_CAUSAL)
        before, after = (max(-UNLIMITED, min(tokens, UNLIMITED)) for tokens in (self.before, self.after))
        return Band(before, after, from_end=self.sparse_mode == BAND)

    @property
    def stored_lengths(self) -> list[int]:
        """How many keys each sequence has room for."""
        batch = self.query.shape[self.in_layout.index("B")]
        if self.block_table is not None:
            return [self.block_table.shape[1] * self.block_size] * batch
        lengths = [key.shape[self.in_layout.index("S")] for key in self.keys]
        return lengths * batch if len(lengths) == 1 else lengths


# By the C name, less any "Optional".
FIELDS = {
    "query": "query",
    "key": "keys",
    "value": "values",
    "numHeads": "heads",
    "headNum": "heads",
    "inputLayout": "layout",
    "scaleValue": "scale",
    "numKeyValueHeads": "key_heads",
    "pseShift": "shift",
    "realShift": "shift",
    "attenMask": "mask",
    "actualSeqLengths": "query_lengths",
    "actualSeqLengthsKv": "key_lengths",
    "preTokens": "before",
    "nextTokens": "after",
    "sparseMode": "sparse_mode",
    "innerPrecise": "precision",
    "blockTable": "block_table",
    "blocktable": "block_table",
    "blockSize": "block_size",
    "softmaxLseFlag": "wants_lse",
    "keepProb": "keep_probability",
}


def for_each_sequence(given: Sequence[int] | None, whole: Sequence[int]) -> list[int]:
    """One actual length stands for all, and spare ones are ignored."""
    if given is None:
        return list(whole)
    return list(given) * len(whole) if len(given) == 1 else list(given[: len(whole)])


def mask_by_score(arguments: Arguments) -> Tensor:
    """The mask with the axes batch, heads, queries and keys."""
    mask: Tensor = arguments.mask
    if mask.rank == 2 and arguments.decodes:
        return mask.reshaped((mask.shape[0], 1, 1, mask.shape[1]))
    if mask.rank == 2:
        return mask.reshaped((1, 1, *mask.shape))
    if mask.rank == 3:
        return mask.reshaped((mask.shape[0], 1, *mask.shape[1:]))
    return mask


def problem_of(arguments: Arguments) -> Attention:
    """For arguments that have passed their checks."""
    batch, _, queries, _ = extents(arguments.query.shape, arguments.in_layout, arguments.heads)
    has_full_mask = arguments.mask is not None and not arguments.has_triangle
    # A prefill with a shift is always computed in high precision, and training has no other.
    may_hurry = not arguments.trains and (arguments.decodes or arguments.shift is None)
    return Attention(
        query=arguments.query,
        keys=arguments.keys,
        values=arguments.values,
        layout=arguments.in_layout,
        key_layout=arguments.key_layout,
        out_layout=arguments.out_layout,
        heads=arguments.heads,
        key_heads=arguments.key_heads,
        scale=arguments.scale,
        query_lengths=for_each_sequence(arguments.query_lengths, [queries] * batch),
        key_lengths=for_each_sequence(arguments.key_lengths, arguments.stored_lengths),
        band=arguments.band,
        shift=arguments.shift,
        shift_scale=arguments.scale if arguments.trains else 1.0,
        mask=mask_by_score(arguments) if has_full_mask else None,
        triangle=arguments.mask if arguments.has_triangle else None,
        block_table=arguments.block_table,
        zeroes_masked_rows=bool(arguments.precision & ZERO_MASKED_ROWS) and not arguments.decodes,
        half_steps=may_hurry and bool(arguments.precision & HIGH_PERFORMANCE) and arguments.query.dtype == "float16",
    )
