"""Draws of 0 or 1, with the rules that judge them."""

from dataclasses import dataclass

import numpy as np

from refops.dtypes.rounding import widen
from refops.dtypes.table import Array
from refops.ops.random.concentration import has_no_period, plausible
from refops.ops.random.distributions import (
    BINS,
    NO_PERIOD,
    each_element,
    flat_reals,
    log_chance_of_all,
    resolution,
    whole_sample,
)
from refops.plans.acceptance import Rule
from refops.plans.draws import Distribution
from refops.plans.plan import MeaninglessDataError


@dataclass(frozen=True)
class Coins(Distribution):
    """Ones with one chance, and otherwise zeros."""

    size: int
    chance: float
    chance_dtype: str  # in which a device may hold the chance, and the number that it compares with it

    @property
    def chances(self) -> tuple[float, float]:
        slack = 0 if self.chance in (0, 1) else resolution(self.chance_dtype)
        return self.chance - slack, self.chance + slack

    def draw(self, rng: np.random.Generator, *_: Array) -> Array:
        return rng.random(self.size) < self.chance

    def ones(self, output: Array) -> Array:
        return flat_reals(output) == 1

    def rules(self) -> list[Rule]:
        return [each_element("every value is 0 or 1", _is_zero_or_one), *self.sample_rules()]

    def sample_rules(self) -> list[Rule]:
        return [
            whole_sample(f"the share of ones is {self.chance:g}", self._has_the_share),
            whole_sample(NO_PERIOD, lambda output: has_no_period(self.ones(output), *self.chances)),
        ]

    def _has_the_share(self, output: Array) -> bool:
        return plausible(self.ones(output).mean(), self.size, *self.chances)

    def log_chance_of_a_repeat(self, *_: Array) -> float:
        lowest, highest = self.chances
        return log_chance_of_all(max(highest, 1 - lowest), self.size)


def _is_zero_or_one(output: Array, *_: Array) -> Array:
    values = widen(output)
    return (values == 0) | (values == 1)


@dataclass(frozen=True)
class UnlikeCoins(Distribution):
    """Ones, each with the chance that the operand has in its place."""

    size: int
    chance_dtype: str

    def _chances(self, prob: Array) -> Array:
        return np.resize(flat_reals(prob), self.size)

    def check(self, *operands: Array) -> None:
        chances = flat_reals(*operands)
        outside = chances[~((chances >= 0) & (chances <= 1))]
        if outside.size:
            raise MeaninglessDataError(f"prob holds {outside[0]}, outside [0, 1]")

    def draw(self, rng: np.random.Generator, *operands: Array) -> Array:
        return rng.random(self.size) < self._chances(*operands)

    def rules(self) -> list[Rule]:
        return [
            each_element("every value is 0 or 1", _is_zero_or_one),
            each_element("a value is certain where prob is 0 or 1", self._is_possible),
            whole_sample("elements of like prob have that share of ones", self._has_the_shares),
        ]

    def _is_possible(self, output: Array, prob: Array) -> Array:
        chances = self._chances(prob)
        return (~_is_zero_or_one(chances) | (chances == flat_reals(output))).reshape(output.shape)

    def _has_the_shares(self, output: Array, prob: Array) -> bool:
        chances, ones, slack = self._chances(prob), flat_reals(output), resolution(self.chance_dtype)
        bins = (chances * BINS).astype(np.int64)
        # The last sample is the whole output.
        counts, hits, expected = (
            np.append(sums, sums.sum()) for sums in (np.bincount(bins, weights) for weights in (None, ones, chances))
        )
        used = counts > 0
        shares = expected[used] / counts[used]
        return plausible(hits[used] / counts[used], counts[used], shares - slack, shares + slack)

    def log_chance_of_a_repeat(self, *operands: Array) -> float:
        chances = self._chances(*operands)
        return float(np.log(np.minimum(1, np.maximum(chances, 1 - chances) + resolution(self.chance_dtype))).sum())
