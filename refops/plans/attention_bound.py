"""How far a correct device may be from attention's exact results.

Whatever the tiles and their order, a device gives key j a weight w_j e^d_j in place of w_j = exp(score_j - max), and
every rounding on that key's way counts towards a limit on |d_j|. With the excess x_j = w_j (e^limit - 1), the output
o = Σ w v / Σ w moves by at most Σ x_j (|v_j| + |o|) / Σ (w_j - x_j). The error of a score is the same in both sums,
so for its share of the excess |v_j - o| may stand in place of |v_j| + |o|.
"""

import math
from functools import cached_property

import numpy as np

from refops.dtypes.table import HALVES, Array, limits
from refops.numerics.behaviour import Device
from refops.numerics.interval import Interval
from refops.plans.attention_blocks import Block, grouped_product
from refops.plans.bilinear import TRUNCATING

SHORTEST_TILE = 16  # keys, after each of which the running sums may be rescaled
SHORTEST_HALF_TILE = 128  # the same, where they are kept in float16
SCALINGS = 3  # roundings of a product: as it is stored, of the scale, and of the two multiplied
HALF_ROUNDINGS_PER_TILE = 4  # of the tile's sum, of the factor that rescales, of the rescaled sum, of the new sum
HALF_ROUNDINGS_PER_ROW = 4  # two for the exponential, one each for the divisor and the quotient
MOST_EXCESS = 0.5  # as a share of the weights: beyond this nothing is known of a row


class BlockBound:
    """Intervals for the results of one block. Where nothing is promised they run from -inf to inf."""

    def __init__(self, block: Block, device: Device) -> None:
        self.block, self.attention, self.device = block, block.attention, device
        self.dtype = self.attention.query.dtype
        self.arithmetic = limits("float64" if self.dtype == "float64" else "float32")
        self.narrowest = limits(self.dtype) if self.attention.half_steps else self.arithmetic
        self.error = {name: ulps * self.arithmetic.eps for name, ulps in device.allowances.items()}
        self.half_rounding = limits(self.dtype).eps / 2 if self.dtype in HALVES else 0.0
        self.half_step = self.half_rounding if self.attention.half_steps else 0.0
        self.step = max(self.error["add"], self.error["multiply"]) + self.half_step
        self.keys = block.span.stop - block.span.start
        self.half_tiles = math.ceil(self.keys / SHORTEST_HALF_TILE)

    @cached_property
    def _query_norms(self) -> Array:
        return np.linalg.norm(self.block.queries, axis=-1, keepdims=True)

    def _sum_error(self, terms: int) -> float:
        """Relative to the largest partial sum, in an accumulator that may truncate."""
        return terms * TRUNCATING * self.error["sum"] + self.error["multiply"]

    def _highest_gaps(self, per_gap: float, per_key: float) -> Array:
        """Each score's distance below the maximum, plus its error, with these further errors."""
        block = self.block
        # No partial sum of q·k passes (|q| |k| + |q·k|) / 2.
        per_partial_sum = self._sum_error(self.attention.depth) / 2
        highest = np.abs(block.products)
        highest *= per_partial_sum + SCALINGS * self.step
        scaled_norms = self._query_norms * (abs(self.attention.scale) * per_partial_sum)
        highest += scaled_norms * block.source.key_norms[:, None, None, block.span]
        # A score is at most |max| + |gap|. It is rounded if it is shifted, or turned to base 2 along with the max.
        per_score = 2 * (self.step if self.attention.shift else self.error["multiply"])
        highest += np.where(block.blind, 0, np.abs(block.top)) * per_score + per_key
        highest += block.gaps * (1 - per_score - per_gap)
        return highest

    def _excess_with(self, per_key: float) -> Array:
        """From the errors of the scores, and this further relative error."""
        # A gap is rounded once within its tile, and once more over all the rescalings.
        excess = self._highest_gaps(self.error["exp-argument"] + 2 * self.step, per_key)
        np.exp(excess, out=excess)
        excess -= self.block.weights
        return excess

    @cached_property
    def _excess(self) -> Array:
        block, error = self.block, self.error
        rescaling = math.ceil(self.keys / SHORTEST_TILE) * (error["exp"] + error["multiply"] + error["add"])
        per_key = error["exp"] + self.half_rounding + rescaling + self._sum_error(self.keys) + error["divide"]
        per_key += (HALF_ROUNDINGS_PER_ROW + HALF_ROUNDINGS_PER_TILE * self.half_tiles) * self.half_step
        excess = self._excess_with(per_key)
        excess += np.minimum(block.weights, self._underflow * block.total)
        return excess

    @property
    def _underflow(self) -> float:
        """The error of a tiny number: float16 rounds its subnormals, and the other dtypes may flush theirs."""
        tiny = limits(self.dtype).tiny
        return tiny * self.half_rounding if self.dtype == "float16" else tiny

    @cached_property
    def _total_excess(self) -> Array:
        return self._excess.sum(-1, keepdims=True)

    @cached_property
    def _top_error(self) -> Array:
        return self._highest_gaps(0, 0).max(-1, keepdims=True, initial=0)

    @cached_property
    def _unknown_rows(self) -> Array:
        block, attention = self.block, self.attention
        largest_key = block.source.key_norms.max(-1, initial=0)[:, None, None, None]
        # Each comparison is false for a NaN. A device may multiply by keys that it then hides.
        known = self._query_norms * largest_key * max(1, abs(attention.scale)) < self.arithmetic.max
        known &= self._total_excess <= MOST_EXCESS * block.total
        if attention.half_steps:
            largest = np.abs(block.products).max(-1, keepdims=True, initial=0)
            known &= largest * (1 + self._sum_error(attention.depth)) <= self.narrowest.max * abs(attention.scale)
        if self.device.saturates and block.shift is not None:
            known &= np.isfinite(block.shift).all(-1, keepdims=True)
        if block.mask is not None:  # a device uses the band only to skip whole tiles, so the mask must agree with it
            outside = block.outside_band(slice(0, block.mask.shape[-1]))
            known &= ~(outside & ~block.mask).any(-1, keepdims=True)
        return ~known | (block.blind & ~self._zeroed_rows)

    @cached_property
    def _zeroed_rows(self) -> Array:
        """Those that see no key, and for which a device must give zeros."""
        block = self.block
        zeroed = block.starts == block.stops
        if self.attention.zeroes_masked_rows and block.hidden is not None:
            zeroed = zeroed | block.hidden.all(-1, keepdims=True)
        rows = np.arange(self.attention.queries)[block.index[-1], None]
        return zeroed & (rows < self.attention.query_lengths[block.source.sequence])

    def _by_size(self, excess: Array) -> Array:
        """Σ x (|v| + |o|)"""
        block = self.block
        sizes = grouped_product(excess, block.source.value_sizes[:, block.span])
        return sizes + np.abs(block.out) * excess.sum(-1, keepdims=True)

    def _by_distance(self, excess: Array) -> Array:
        """At least Σ x |v - o|, by Cauchy-Schwarz."""
        out, values = self.block.out, self.block.source.values[:, self.block.span]
        total = excess.sum(-1, keepdims=True)
        squares = grouped_product(excess, values**2) - 2 * out * grouped_product(excess, values) + out**2 * total
        return np.fmin(np.sqrt(total * np.abs(squares)), self._by_size(excess))

    def output(self) -> Interval:
        block, source = self.block, self.block.source
        if self.half_rounding > self.step:  # the scores' errors matter little beside the rounding of the weights
            moved = self._by_size(self._excess)
        else:
            of_scores = self._excess_with(0)
            moved = self._by_distance(of_scores) + self._by_size(self._excess - of_scores)
        error = moved / (block.total - self._total_excess)
        error += self.keys * self.arithmetic.tiny
        if self.attention.half_steps:
            error += HALF_ROUNDINGS_PER_TILE * self.half_tiles * self._underflow
        error = np.where(block.blind, 0, error)
        may_overflow = ~(source.value_totals[:, None, None] < self.narrowest.max * (1 - MOST_EXCESS))
        return _interval(block.out - error, block.out + error, self._unknown_rows | may_overflow)

    def _statistic(self, low: Array, high: Array) -> Interval:
        return _interval(low, high, self._unknown_rows | self.block.blind)

    def maximum(self) -> Interval:
        return self._statistic(self.block.top - self._top_error, self.block.top + self._top_error)

    def total(self) -> Interval:
        """It is relative to the device's own maximum, whose error moves every term but the maximum's own 1."""
        total, excess, factor = self.block.total, self._total_excess, np.exp(self._top_error)
        return self._statistic(1 + (total - 1 - excess) / factor, 1 + (total - 1 + excess) * factor)

    def log_sum_exp(self) -> Interval:
        top, total, excess = self.block.top, self.block.total, self._total_excess
        error = self.error["log-absolute"] + (self.error["log"] + self.error["add"]) * np.log(total + excess)
        error += self.error["add"] * np.abs(top)
        return self._statistic(top + np.log(total - excess) - error, top + np.log(total + excess) + error)


def _interval(low: Array, high: Array, unknown: Array) -> Interval:
    interval = Interval(low, high, signed=False)
    return interval.unknown_where(np.broadcast_to(unknown, low.shape)) if unknown.any() else interval
