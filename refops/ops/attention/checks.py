"""The rules that the attention APIs share."""

from collections.abc import Mapping, Sequence

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.table import MINIFLOATS, is_whole
from refops.ops.attention.arguments import (
    BAND,
    DEFAULT_MASK,
    TRIANGLE,
    Arguments,
    for_each_sequence,
    mask_by_score,
    problem_of,
)
from refops.plans.attention_problem import BY_HEAD, Attention, extents, shape_in

MAX_HEADS, MAX_GROUP, MAX_LIST = 256, 64, 256
MAX_DEPTH, MAX_TRAINING_DEPTH = 512, 768
MAX_BLOCK_SIZE = 512
DECODE_BLOCK_STEP, PREFILL_BLOCK_STEP = 16, 128
ALIBI_ROWS = 1024  # a training shift with this many rows, for more queries, is a compressed ALiBi


class Checks:
    def __init__(self, call: Call, arguments: Arguments, names: Mapping[str, str]) -> None:
        """`names` has the C name of each field."""
        self.call, self.arguments, self.names = call, arguments, names

    def require(self, condition: object, subject: Tensor | str, message: str) -> None:
        """The pages give all of this in their prose, with no status: it is the tiling that refuses such a call."""
        if isinstance(subject, str):
            subject = self.names.get(subject, subject)
        self.call.require(condition, subject, message, "limit")

    def require_shape(self, tensor: Tensor, shape: Shape) -> None:
        self.require(tensor.shape == shape, tensor, f"must have shape {list(shape)}, not {list(tensor.shape)}")

    def problem(self) -> Attention:
        self._check_query()
        self._check_keys()
        self._check_lengths()
        attention = problem_of(self.arguments)
        if attention.block_table:
            self._check_blocks(attention)
        if attention.queries and attention.key_lengths:
            self._check_shift(attention)
            self._check_mask(attention)
            self._check_band(attention)
        return attention

    def _check_query(self) -> None:
        query, layout, heads = self.arguments.query, self.arguments.in_layout, self.arguments.heads
        self.require(query.rank == len(layout), query, f"must have the {len(layout)} axes {layout}")
        self.require(0 < heads <= MAX_HEADS, "heads", f"must be 1 to {MAX_HEADS}, not {heads}")
        batch, _, queries, depth = extents(query.shape, layout, heads)
        fits = query.shape == shape_in(layout, batch, heads, queries, depth)
        self.require(fits, query, f"must have {heads} heads, which {list(query.shape)} in the layout {layout} has not")
        most = MAX_TRAINING_DEPTH if self.arguments.trains else MAX_DEPTH
        self.require(depth <= most, query, f"has heads of depth {depth}, more than {most}")

    def _check_keys(self) -> None:
        arguments = self.arguments
        keys, values, key_heads, heads = arguments.keys, arguments.values, arguments.key_heads, arguments.heads
        batch, _, _, depth = extents(arguments.query.shape, arguments.in_layout, heads)
        self.require(key_heads > 0 and heads % key_heads == 0, "key_heads", f"must divide the {heads} query heads")
        shared_by_few = arguments.trains or heads // key_heads <= MAX_GROUP
        self.require(shared_by_few, "key_heads", f"must be at least 1/{MAX_GROUP} of the query heads")
        paged = arguments.block_table is not None
        one_each = 0 < len(keys) == batch <= MAX_LIST and not paged
        self.require(
            len(keys) == 1 or one_each, "keys", "must hold one tensor, or without paging one for each sequence"
        )
        self.require(len(values) == len(keys), "values", f"must hold {len(keys)} tensors")
        layout = arguments.key_layout
        for key, value in zip(keys, values, strict=True):
            for tensor in (key, value):
                self.call.not_modelled("quantised keys and values", when=_is_quantised(tensor))
                self.require(tensor.dtype == arguments.query.dtype, tensor, f"must be {arguments.query.dtype}")
                self.require(tensor.rank == len(layout), tensor, f"must have the {len(layout)} axes {layout}")
            blocks, _, length, _ = extents(key.shape, layout, key_heads)
            leading = blocks if paged else batch // len(keys)
            self.require_shape(key, shape_in(layout, leading, key_heads, length, depth))
            value_depth = min(depth, extents(value.shape, layout, key_heads)[-1]) if arguments.trains else depth
            self.require_shape(value, shape_in(layout, leading, key_heads, length, value_depth))
        if paged:
            self._check_paging(batch)

    def _check_paging(self, batch: int) -> None:
        arguments = self.arguments
        key, table, size = arguments.keys[0], arguments.block_table, arguments.block_size
        step = DECODE_BLOCK_STEP if arguments.decodes else PREFILL_BLOCK_STEP
        listed = 0 < size <= MAX_BLOCK_SIZE and size % step == 0
        self.require(listed, "block_size", f"must be a multiple of {step} up to {MAX_BLOCK_SIZE}, not {size}")
        self.require(key.shape[arguments.key_layout.index("S")] == size, key, f"must have blocks of {size} tokens")
        self.require(arguments.key_layout != BY_HEAD or arguments.in_layout == BY_HEAD, key, "must have 3 axes")
        self.require(table.rank == 2 and table.shape[0] == batch, table, f"must be a matrix of {batch} rows")
        self.require(arguments.key_lengths, "key_lengths", "must be given with a block table")

    def _check_lengths(self) -> None:
        arguments = self.arguments
        batch, _, queries, _ = extents(arguments.query.shape, arguments.in_layout, arguments.heads)
        self._check_length_list("query_lengths", arguments.query_lengths, [queries] * batch)
        self._check_length_list("key_lengths", arguments.key_lengths, arguments.stored_lengths)

    def _check_length_list(self, field: str, given: Sequence[int] | None, whole: Sequence[int]) -> None:
        if given is None:
            return
        self.require(len(given) == 1 or len(given) >= len(whole), field, f"must hold 1 length, or {len(whole)}")
        for length, most in zip(for_each_sequence(given, whole), whole, strict=True):
            self.require(0 <= length <= most, field, f"holds {length}, outside [0, {most}]")

    def _check_blocks(self, attention: Attention) -> None:
        needed = sum(attention.blocks_used)
        self.require(attention.keys[0].shape[0] >= needed, attention.keys[0], f"must have at least {needed} blocks")

    def _keys_to_cover(self, attention: Attention) -> int:
        """Of a shift or a mask."""
        if attention.block_table:
            return max(attention.blocks_used) * attention.block_size
        return max(self.arguments.stored_lengths)

    def _check_scores(self, attention: Attention, tensor: Tensor, heads: Sequence[int], one_row: bool = False) -> None:
        """That a shift or a mask has a value for each score. Only inference takes padded ones."""
        batch, queries, keys = len(attention.key_lengths), attention.queries, self._keys_to_cover(attention)
        self.require(tensor.rank == len(BY_HEAD), tensor, f"cannot have {tensor.rank} axes")
        self.require(tensor.shape[0] in (1, batch), tensor, f"must be for 1 sequence, or for all {batch}")
        self.require(tensor.shape[1] in heads, tensor, f"cannot be for {tensor.shape[1]} heads")
        rows, columns = tensor.shape[2:]
        if self.arguments.trains:
            fits = (rows == queries or (one_row and rows == 1)) and columns == keys
        else:
            fits = rows >= queries and columns >= keys
        self.require(fits, tensor, f"must cover {queries} queries and {keys} keys, not {rows} and {columns}")

    def _check_shift(self, attention: Attention) -> None:
        shift = attention.shift
        if shift is None:
            return
        self.require(shift.dtype == attention.query.dtype, shift, f"must be {attention.query.dtype}")
        compressed = self.arguments.trains and shift.shape[2:3] == (ALIBI_ROWS,) and attention.queries > ALIBI_ROWS
        self.call.not_modelled("a compressed ALiBi shift", when=compressed)
        self._check_scores(attention, shift, [attention.heads], one_row=True)

    def _check_mask(self, attention: Attention) -> None:
        arguments, mode = self.arguments, self.arguments.sparse_mode
        self.require(DEFAULT_MASK <= mode <= BAND, "sparse_mode", f"must be 0 to 4, not {mode}")
        if arguments.mask is None:
            needs_none = mode == DEFAULT_MASK or arguments.trains or not any(arguments.stored_lengths)
            self.require(needs_none, "mask", f"must be given in sparse mode {mode}")
        elif attention.triangle:
            square = attention.triangle.shape[-2:] == (TRIANGLE, TRIANGLE) and attention.triangle.size == TRIANGLE**2
            self.require(square, "mask", f"must be {TRIANGLE} by {TRIANGLE} in sparse mode {mode}")
        else:
            self._check_scores(attention, mask_by_score(arguments), [1, attention.heads] if arguments.trains else [1])

    def _check_band(self, attention: Attention) -> None:
        band = attention.band
        self.require(band.before + band.after >= 0, "after", "must leave a band: with preTokens it sums to less than 0")
        if min(band.before, band.after) < 0:
            sees_nothing = any(np.array_equal(*attention.windows(index)) for index in range(len(attention.key_lengths)))
            self.call.mark_unspecified("band-outside", sees_nothing)


def _is_quantised(tensor: Tensor) -> bool:
    return is_whole(tensor.dtype) or tensor.dtype in MINIFLOATS
