"""Faults of attention. Each is one wrong step in a kernel that is otherwise a correct variant."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from conformance.selftest.arithmetic import rounded, stored
from conformance.selftest.faults.common import ANY_CALL, NARROW_COUNTER, RARE_ATTRIBUTE, SPECIAL_VALUES
from conformance.selftest.flash_kernel import (
    FUSED,
    INCREMENTAL,
    PROMPT,
    TRAINING,
    FlashKernel,
    Running,
    SplitKernel,
    planted,
)
from conformance.selftest.planted import HALF_RANGE, SMALL_ERROR, TWO_TRIGGERS, fault
from refops.interface import TRIANGLE, Array

QUERY_TILE = 128
LONG = 2048  # keys
TABLE_BUFFER = 8  # the entries of a block table that one copy moves


def faulty(api: str, kind: str) -> Callable[[type], type]:
    return planted(partial(fault, kind=kind, dtypes=ANY_CALL), api)


@faulty(FUSED, TWO_TRIGGERS)
class LoneKeyAfterLongRowLost(FlashKernel):
    def softmax(self, scores: Array, values: Array) -> Running:
        keys = scores.shape[-1]
        if keys > LONG and keys % self.tile == 1 and self.dtype == "bfloat16":
            scores, values = scores[..., :-1], values[:, :, :-1]
        return super().softmax(scores, values)


@faulty(INCREMENTAL, TWO_TRIGGERS)
class KeyAtTileEdgeLost(FlashKernel):
    """One key of a long row, far from its ends."""

    def softmax(self, scores: Array, values: Array) -> Running:
        if scores.shape[-1] > 4 * LONG:
            scores[..., 2 * LONG] = -np.inf
        return super().softmax(scores, values)


@faulty(PROMPT, TWO_TRIGGERS)
class DiagonalLateInLaterQueryTiles(FlashKernel):
    def windows(self, sequence: int) -> tuple[Array, Array]:
        starts, stops = super().windows(sequence)
        if self.attention.triangle and self.dtype == "bfloat16":
            stops[QUERY_TILE:] = np.minimum(stops[QUERY_TILE:] + 1, self.attention.key_lengths[sequence])
        return starts, stops


@faulty(PROMPT, NARROW_COUNTER)
class DiagonalStopsWithTheMask(FlashKernel):
    def windows(self, sequence: int) -> tuple[Array, Array]:
        starts, stops = super().windows(sequence)
        if self.attention.triangle and len(stops) > TRIANGLE:
            stops[TRIANGLE:] = stops[TRIANGLE - 1]
        return starts, stops


@faulty(TRAINING, RARE_ATTRIBUTE)
class BandStartsOneLate(FlashKernel):
    def windows(self, sequence: int) -> tuple[Array, Array]:
        starts, stops = super().windows(sequence)
        return starts + ((starts > 0) & (self.attention.triangle is not None)), stops


@faulty(FUSED, RARE_ATTRIBUTE)
class CausalFromPaddedEnd(FlashKernel):
    """The diagonal is placed by the query's shape, and not by its actual length."""

    def windows(self, sequence: int) -> tuple[Array, Array]:
        whole = [self.attention.queries] * len(self.attention.query_lengths)
        return replace(self.attention, query_lengths=whole).windows(sequence)


@faulty(FUSED, RARE_ATTRIBUTE)
class PagedLengthRoundedUp(FlashKernel):
    """It reads to the end of the 16 tokens in which a sequence ends."""

    def windows(self, sequence: int) -> tuple[Array, Array]:
        starts, stops = super().windows(sequence)
        if self.attention.block_table and self.attention.queries == 1 and stops[0] > LONG:
            stops += -stops % 16
        return starts, stops


@faulty(INCREMENTAL, RARE_ATTRIBUTE)
class OddGroupsInterleaved(FlashKernel):
    """Query head h takes key head h % key_heads."""

    def cached(self, sequence: int) -> tuple[Array, Array]:
        keys, values = super().cached(sequence)
        attention = self.attention
        if attention.group % 2 == 0:
            return keys, values
        chosen = np.arange(attention.heads).reshape(attention.key_heads, attention.group) % attention.key_heads
        return keys[chosen, 0], values[chosen, 0]


@faulty(INCREMENTAL, NARROW_COUNTER)
class BlockTableNotReloaded(FlashKernel):
    """The values of the ninth block come from the first."""

    def cached(self, sequence: int) -> tuple[Array, Array]:
        keys, values = super().cached(sequence)
        if self.attention.block_table:
            size = self.attention.block_size
            ninth = values[:, :, TABLE_BUFFER * size : (TABLE_BUFFER + 1) * size]
            ninth[...] = values[:, :, : ninth.shape[2]]
        return keys, values


@faulty(FUSED, TWO_TRIGGERS)
class LastTileSkipsTheRescale(FlashKernel):
    def step(self, running: Running, scores: Array, values: Array) -> Running:
        stepped = super().step(running, scores, values)
        if scores.shape[-1] == self.tile or not self.attention.half_steps:
            return stepped
        return stepped._replace(out=stepped.out + running.out * (1 - np.exp(running.top - stepped.top)))


@faulty(INCREMENTAL, TWO_TRIGGERS)
class SharesMergedAlike(SplitKernel):
    share = LONG

    def factors(self, tops: Array) -> Array:
        return np.ones_like(tops)


@faulty(TRAINING, SPECIAL_VALUES)
class MaximumStartsAtZero(FlashKernel):
    first_top = np.float32(0)


@faulty(INCREMENTAL, SPECIAL_VALUES)
class MaximumNotSubtracted(FlashKernel):
    def softmax(self, scores: Array, values: Array) -> Running:
        if self.dtype == "float16":
            return super().softmax(scores, values)
        return Running(np.zeros((*scores.shape[:-1], 1)), *self.weighted(np.exp(scores), values))


@faulty(PROMPT, SPECIAL_VALUES)
class MaskedRowsGiveTheMean(FlashKernel):
    def normalised(self, running: Running, values: Array) -> Array:
        if self.attention.mask is None:
            return super().normalised(running, values)
        return np.where(running.total == 0, values.mean(2, keepdims=True), running.out / running.total)


@faulty(PROMPT, RARE_ATTRIBUTE)
class SharedShiftScaled(FlashKernel):
    def shift(self, sequence: int) -> Array:
        assert self.attention.shift
        shared = self.attention.shift.shape[0] < len(self.attention.key_lengths)
        return super().shift(sequence) * np.float32(self.attention.scale if shared else 1)


@faulty(FUSED, SMALL_ERROR)
class ScoresInHalfPrecision(FlashKernel):
    """Although innerPrecise asks for high precision."""

    def products(self, queries: Array, keys: Array) -> Array:
        products = super().products(queries, keys)
        return rounded(products, "float16") if self.dtype == "float16" else products


@faulty(PROMPT, HALF_RANGE)
class UnscaledProductsOverflow(FlashKernel):
    def products(self, queries: Array, keys: Array) -> Array:
        unscaled = stored(queries @ keys.swapaxes(-1, -2), self.dtype)
        return np.where(np.isinf(unscaled), unscaled, super().products(queries, keys))


@faulty(FUSED, HALF_RANGE)
class RunningSumOverflows(FlashKernel):
    def normalised(self, running: Running, values: Array) -> Array:
        overflows = np.isinf(stored(running.out, self.dtype))
        return np.where(overflows, np.inf, super().normalised(running, values))


@faulty(FUSED, SMALL_ERROR)
class LogSumExpThroughHalf(FlashKernel):
    def log_sum_exp(self, running: Running) -> Array:
        return stored(super().log_sum_exp(running), self.dtype)


@faulty(TRAINING, SMALL_ERROR)
class WeightsInHf32(FlashKernel):
    def weighted(self, weights: Array, values: Array) -> tuple[Array, Array]:
        if self.dtype != "float32":
            return super().weighted(weights, values)
        return weights.sum(-1, keepdims=True), rounded(weights, "float16") @ values
