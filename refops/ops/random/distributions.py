"""Distributions whose elements are independent, with the rules that judge a draw.

Each has a slack: how far a device's rounding may move a value or a probability from that of an ideal draw.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

import numpy as np

from refops.dtypes.rounding import cast, widen
from refops.dtypes.table import COMPLEX, Array, is_whole, limits
from refops.ops.random.concentration import has_no_period, plausible, shares_up_to, surprise_limit
from refops.plans.acceptance import Rule
from refops.plans.draws import Distribution

BINS = 16
NORMAL_THRESHOLDS = np.arange(-4, 4.5, 0.5)  # in standard deviations
NO_PERIOD = "no stretch of the output repeats another"


def resolution(dtype: str) -> float:
    """Of the arithmetic behind a draw. The vendor draws integers and doubles in float32."""
    single = float(limits("float32").eps)
    return single if is_whole(dtype) else max(single, float(limits(COMPLEX.get(dtype, dtype)).eps))


def each_element(statement: str, holds: Callable[..., Any]) -> Rule:
    """`holds` takes the output, and then the operands."""
    return Rule(0, statement, lambda operands, outputs: holds(outputs[0], *operands))


def whole_sample(statement: str, holds: Callable[..., Any]) -> Rule:
    """Likewise, for a test of all elements together. No elements pass it."""
    return each_element(statement, lambda output, *operands: output.size == 0 or holds(output, *operands))


def flat_reals(output: Array) -> Array:
    return widen(output).real.reshape(-1)


def log_chance_of_all(chance: float, count: int) -> float:
    return count * math.log(min(1, chance))


@dataclass(frozen=True)
class Constant(Distribution):
    size: int
    dtype: str
    value: float

    def draw(self, rng: np.random.Generator, *_: Array) -> Array:
        return np.full(self.size, self.value, np.float64)

    def rules(self) -> list[Rule]:
        return [each_element(f"every value is {self.value}", self._is_the_value)]

    def _is_the_value(self, output: Array) -> Array:
        return np.isin(widen(output), _as_a_device_holds(self.value, self.dtype))

    def log_chance_of_a_repeat(self, *_: Array) -> float:
        return 0


def _as_a_device_holds(value: float, dtype: str) -> list[float]:
    """An attribute may pass through float32 on its way to the output's dtype."""
    exact = np.array([value], np.float64)
    return [widen(cast(given, dtype)).item() for given in (exact, cast(exact, "float32"))]


@dataclass(frozen=True)
class Uniform(Distribution):
    """Over the reals from low up to high."""

    size: int
    dtype: str
    low: float
    high: float

    @property
    def width(self) -> float:
        return self.high - self.low

    @property
    def slack(self) -> float:
        """As a share of the width, for low + width * u: u is cut, and all else rounded, to the resolution."""
        magnitude = max(abs(self.low), abs(self.high), limits(self.dtype).tiny)
        return resolution(self.dtype) * (2 + magnitude / self.width)

    @property
    def grain(self) -> float:
        """The chance of one value in an ideal draw."""
        return 0

    def draw(self, rng: np.random.Generator, *_: Array) -> Array:
        return rng.uniform(self.low, self.high, self.size)

    def in_range(self, output: Array) -> Array:
        """Rounding may give high itself."""
        values = widen(output)
        lowest, highest = min(_as_a_device_holds(self.low, self.dtype)), max(_as_a_device_holds(self.high, self.dtype))
        return (lowest <= values) & (values <= highest)

    def rules(self) -> list[Rule]:
        return [
            each_element(f"every value lies in [{self.low}, {self.high})", self.in_range),
            whole_sample("the mean and the variance are those of a uniform distribution", self._has_the_moments),
            whole_sample("each part of the range gets its share of the values", self._has_the_shares),
            whole_sample(NO_PERIOD, self._has_no_period),
        ]

    def _places(self, output: Array) -> Array:
        """From 0 to 1. An integer stands at the middle of its part of the range."""
        return np.clip((flat_reals(output) - self.low) / self.width + self.grain / 2, 0, 1)

    def _chances_up_to(self, places: Any) -> tuple[Any, Any]:
        return places - self.slack, places + self.slack

    def _thresholds(self) -> Array:
        return np.arange(1, BINS) / BINS

    def _has_the_moments(self, output: Array) -> bool:
        places = self._places(output)
        means = [places.mean(), np.square(2 * places - 1).mean()]
        expected, slack = np.array([1 / 2, (1 - self.grain**2) / 3]), np.array([1, 4]) * self.slack
        return plausible(means, places.size, expected - slack, expected + slack)

    def _has_the_shares(self, output: Array) -> bool:
        thresholds = self._thresholds()
        return plausible(shares_up_to(self._places(output), thresholds), output.size, *self._chances_up_to(thresholds))

    def _has_no_period(self, output: Array) -> bool:
        thresholds = self._thresholds()
        middle = thresholds[len(thresholds) // 2]
        return has_no_period(self._places(output) <= middle, *self._chances_up_to(middle))

    def log_chance_of_a_repeat(self, *_: Array) -> float:
        return log_chance_of_all(self.grain + 2 * self.slack, self.size)


@dataclass(frozen=True)
class UniformIntegers(Uniform):
    """Over the integers from low up to high, all of which the dtype holds."""

    low: int
    high: int

    @property
    def slack(self) -> float:
        """A device draws a real in float32, and cuts it to an integer."""
        return resolution("float32") * (2 + max(abs(self.low), abs(self.high)) / self.width)

    @property
    def grain(self) -> float:
        return 1 / self.width

    def draw(self, rng: np.random.Generator, *_: Array) -> Array:
        return rng.integers(self.low, self.high, self.size)

    def in_range(self, output: Array) -> Array:
        values = widen(output, np.longdouble if output.itemsize >= np.dtype(np.int64).itemsize else np.float64)
        low, high = np.array([self.low, self.high], np.int64).astype(values.real.dtype)
        return (values == np.floor(values.real)) & (low <= values.real) & (values.real < high)

    def _thresholds(self) -> Array:
        """Each lies between two integers."""
        return np.unique(np.ceil(super()._thresholds() * self.width)).clip(1, self.width - 1) / self.width


@dataclass(frozen=True)
class Normal(Distribution):
    size: int
    dtype: str
    mean: float
    std: float

    @property
    def absolute_slack(self) -> float:
        """In standard deviations, for mean + std * z with every operand and result rounded."""
        rounding = resolution(self.dtype) * max(abs(self.mean), limits(self.dtype).tiny)
        cut_to_an_integer = 1 if is_whole(self.dtype) else 0
        return (rounding + cut_to_an_integer) / self.std

    @property
    def relative_slack(self) -> float:
        return 2 * resolution(self.dtype)

    def draw(self, rng: np.random.Generator, *_: Array) -> Array:
        return rng.normal(self.mean, self.std, self.size)

    def rules(self) -> list[Rule]:
        return [
            each_element(f"no value lies further from {self.mean} than chance allows", self._is_in_reach),
            whole_sample(f"the mean is {self.mean} and the standard deviation {self.std}", self._has_the_moments),
            whole_sample("each part of the bell curve gets its share of the values", self._has_the_shares),
            whole_sample(NO_PERIOD, self._has_no_period),
        ]

    def _scores(self, output: Array) -> Array:
        return (widen(output) - self.mean) / self.std

    def _slack_at(self, scores: Any) -> Any:
        return (self.absolute_slack + self.relative_slack * abs(scores)) / (1 - self.relative_slack)

    def _chances_up_to(self, score: float) -> tuple[float, float]:
        return NormalDist().cdf(score - self._slack_at(score)), NormalDist().cdf(score + self._slack_at(score))

    def _is_in_reach(self, output: Array) -> Array:
        """A standard normal value exceeds t with a chance of at most exp(-t^2 / 2)."""
        reach = math.sqrt(2 * surprise_limit(self.size))
        return np.abs(self._scores(output)) <= reach + self._slack_at(reach)

    def _has_the_moments(self, output: Array) -> bool:
        """The mean has that tail too. The sum of squares has those of Laurent and Massart (2000, lemma 1)."""
        scores, share = self._scores(output), surprise_limit(2) / self.size
        lowest = math.sqrt(max(0, 1 - 2 * math.sqrt(share)))
        highest = math.sqrt(1 + 2 * math.sqrt(share) + 2 * share)
        slack, spread = self._slack_at(highest), math.sqrt(np.square(scores).mean())
        return abs(scores.mean()) <= math.sqrt(2 * share) + slack and lowest - slack <= spread <= highest + slack

    def _has_the_shares(self, output: Array) -> bool:
        lowest, highest = np.transpose([self._chances_up_to(score) for score in NORMAL_THRESHOLDS])
        return plausible(shares_up_to(self._scores(output), NORMAL_THRESHOLDS), self.size, lowest, highest)

    def _has_no_period(self, output: Array) -> bool:
        return has_no_period(self._scores(output).reshape(-1) <= 0, *self._chances_up_to(0))

    def log_chance_of_a_repeat(self, *_: Array) -> float:
        """The density, and the density times the score, are below 1/2."""
        return log_chance_of_all(2 * self._slack_at(1), self.size)
