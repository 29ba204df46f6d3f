"""Correct kernels of attention."""

from functools import partial

import numpy as np

from conformance.selftest.arithmetic import stored
from conformance.selftest.faults.common import ANY_CALL
from conformance.selftest.flash_kernel import (
    FUSED,
    INCREMENTAL,
    LOWEST,
    PROMPT,
    TRAINING,
    FlashKernel,
    Running,
    SplitKernel,
    planted,
)
from conformance.selftest.planted import variant
from refops.interface import Array

correct = partial(planted, partial(variant, dtypes=ANY_CALL))
FRACTAL = 16  # the terms that a matrix unit adds at once


def _cut_to_float32(values: Array) -> Array:
    nearest = values.astype(np.float32)
    return np.where(np.abs(nearest) > np.abs(values), np.nextafter(nearest, np.float32(0)), nearest)


def _truncating_product(left: Array, right: Array) -> Array:
    total = left[..., :0] @ right[..., :0, :]
    for start in range(0, left.shape[-1], FRACTAL):
        terms = slice(start, start + FRACTAL)
        total = _cut_to_float32(total + left[..., terms].astype(np.float64) @ right[..., terms, :])
    return total


@correct(FUSED, PROMPT, INCREMENTAL, TRAINING)
class OnlineSoftmax(FlashKernel):
    pass


@correct(FUSED, INCREMENTAL)
class SplitKeys(SplitKernel):
    pass


@correct(FUSED, TRAINING)
class BackwardsInBaseTwo(FlashKernel):
    """Short tiles, from the last key to the first. The divisor is the sum of the rounded weights."""

    tile = 32

    def exp(self, gaps: Array) -> Array:
        return np.exp2(gaps * np.float32(np.log2(np.e)))

    def weighted(self, weights: Array, values: Array) -> tuple[Array, Array]:
        return super().weighted(stored(weights, self.dtype), values)

    def softmax(self, scores: Array, values: Array) -> Running:
        return super().softmax(scores[..., ::-1], values[:, :, ::-1])


@correct(PROMPT, TRAINING)
class WholeRowsOnTruncatingUnits(FlashKernel):
    """The probabilities are normalised before they are rounded."""

    def products(self, queries: Array, keys: Array) -> Array:
        return _truncating_product(queries, keys.swapaxes(-1, -2)) * np.float32(self.attention.scale)

    def softmax(self, scores: Array, values: Array) -> Running:
        top = scores.max(-1, keepdims=True, initial=LOWEST)
        weights = np.exp(scores - top)
        total = weights.sum(-1, keepdims=True)
        probabilities = stored(weights / np.maximum(total, 1), self.dtype)
        return Running(top, total, _truncating_product(probabilities, values))

    def normalised(self, running: Running, values: Array) -> Array:
        return running.out


@correct(FUSED, INCREMENTAL)
class HalfSteps(FlashKernel):
    """Where innerPrecise allows it, all but the maximum and the sum are kept in float16."""

    def kept(self, values: Array) -> Array:
        return stored(values, "float16") if self.attention.half_steps else values

    def products(self, queries: Array, keys: Array) -> Array:
        scale = self.kept(np.array(self.attention.scale, np.float32))
        return self.kept(self.kept(queries @ keys.swapaxes(-1, -2)) * scale)

    def exp(self, gaps: Array) -> Array:
        return self.kept(np.exp(self.kept(gaps)))

    def step(self, running: Running, scores: Array, values: Array) -> Running:
        stepped = super().step(running._replace(out=np.zeros_like(running.out)), scores, values)
        rescaled = self.kept(running.out * self.exp(running.top - stepped.top))
        return stepped._replace(out=self.kept(rescaled + self.kept(stepped.out)))

    def normalised(self, running: Running, values: Array) -> Array:
        return super().normalised(running._replace(total=self.kept(running.total)), values)
