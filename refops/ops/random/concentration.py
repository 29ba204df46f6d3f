"""Tests of a sample that a correct generator fails with a chance of at most FALSE_ALARM, at every sample size.

They rest on Hoeffding's inequality in its relative-entropy form (1963, theorem 1): the mean of n independent values
in [0, 1], whose expectation is p, reaches q or lies beyond it with a chance of at most exp(-n KL(q, p)).
"""

import math
from typing import Any

import numpy as np

from refops.dtypes.table import Array
from refops.plans.draws import FALSE_ALARM

SEARCHED_FOR_REPEATS = 2**17  # elements, from the first
FEWEST_PAIRS = 64  # no lag with fewer could ever fail


def surprise_limit(tests: int = 1) -> float:
    """The exponent at which this many two-sided tests share FALSE_ALARM, by the union bound."""
    return math.log(2 * max(1, tests) / FALSE_ALARM)


def _relative_entropy(q: Array, p: Array) -> Array:
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(q > 0, q * np.log(q / p), 0) + np.where(q < 1, (1 - q) * np.log((1 - q) / (1 - p)), 0)


def plausible(means: Any, count: Any, lowest: Any, highest: Any) -> bool:
    """Whether each mean, of `count` independent values in [0, 1], fits an expectation from lowest to highest."""
    means = np.asarray(means, np.float64)
    expected = np.clip(means, np.clip(lowest, 0, 1), np.clip(highest, 0, 1))
    return bool(np.all(count * _relative_entropy(means, expected) <= surprise_limit(means.size)))


def shares_up_to(values: Array, thresholds: Array) -> Array:
    return np.array([np.count_nonzero(values <= threshold) for threshold in thresholds]) / values.size


def has_no_period(events: Array, lowest: float, highest: float) -> bool:
    """Whether events, each with a chance from lowest to highest, differ as often as they should at every lag.

    That fails where tiles or cores repeat one stream. The pairs of a lag fall into two sets of independent ones, so
    the inequality holds with half their number (Hoeffding, section 5).
    """
    events = events[:SEARCHED_FOR_REPEATS]
    size = events.size
    lags = np.arange(1, size - FEWEST_PAIRS)
    if not lags.size:
        return True
    padded = 1 << (2 * size - 1).bit_length()
    spectrum = np.fft.rfft(np.where(events, 1.0, -1.0), padded)
    agreement = np.rint(np.fft.irfft(spectrum * spectrum.conj(), padded)[lags])
    pairs = size - lags
    lowest, highest = max(lowest, 0), min(highest, 1)
    chances = [2 * p * (1 - p) for p in (lowest, highest, min(max(0.5, lowest), highest))]
    return plausible((1 - agreement / pairs) / 2, pairs / 2, min(chances), max(chances))
