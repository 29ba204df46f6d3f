"""Indices drawn in proportion to weights."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.rounding import widen
from refops.dtypes.table import Array
from refops.operators import Operator, Sample, implements
from refops.operators.aten import OFFSET, SEED
from refops.ops.random.concentration import plausible
from refops.ops.random.distributions import BINS, each_element, log_chance_of_all, resolution, whole_sample
from refops.ops.random.seeded import STREAMS, check_offset, torch_generator
from refops.plans.acceptance import Rule
from refops.plans.draws import Distribution, RandomPlan
from refops.plans.plan import MeaninglessDataError

MAX_CATEGORIES = 2**24
ROUNDINGS = 4  # the vendor stores the sum, the quotients, their running sums and the draw in self's dtype
ZERO_SHARE = 0.3  # of the weights in generated data
LARGEST_SUM = 1000  # of a generated row, roughly: far inside float16's range
MANY_DRAWS = 4099


def _matrix(values: Array) -> Array:
    return np.atleast_2d(values)


def _chances(weights: Array) -> Array:
    wide = _matrix(widen(weights))
    return wide / wide.sum(axis=1, keepdims=True)


@dataclass(frozen=True)
class Categories(Distribution):
    """With replacement the draws of a row are independent, but the vendor's rows share their random numbers.

    Without it the rows are independent, and the first draw of each follows the weights.
    """

    draws: int
    replacement: bool
    slack: float  # of a running sum of chances

    @property
    def by_row(self) -> bool:
        return self.replacement and self.draws > 1

    def check(self, *operands: Array) -> None:
        weights = _matrix(widen(*operands))
        if not np.all(np.isfinite(weights) & (weights >= 0)):
            raise MeaninglessDataError("self holds a weight that is negative or not finite")
        needed = 1 if self.replacement else self.draws
        short = np.flatnonzero(np.count_nonzero(weights, axis=1) < needed)
        if short.size:
            raise MeaninglessDataError(f"row {short[0]} of self has fewer than {needed} weights above 0")

    def draw(self, rng: np.random.Generator, *operands: Array) -> Array:
        chances = _chances(*operands)
        if self.by_row:
            return np.array([rng.choice(len(row), self.draws, p=row) for row in chances], np.int64)
        if not chances.size:
            return np.empty(0, np.int64)
        # Each category waits an exponential time, at the rate of its chance.
        waits = rng.standard_exponential(chances.shape) / chances
        earliest = np.argpartition(waits, self.draws - 1, axis=1)[:, : self.draws]
        return np.take_along_axis(earliest, np.argsort(np.take_along_axis(waits, earliest, 1), axis=1), 1)

    def rules(self) -> list[Rule]:
        rules = [
            each_element("every index names a category whose weight is above 0", self._is_possible),
            whole_sample("the categories are drawn in proportion to their weights", self._has_the_shares),
        ]
        if not self.replacement:
            rules.append(each_element("no index comes twice in a row", self._is_new))
        return rules

    def _is_possible(self, output: Array, weights: Array) -> Array:
        inside = (output >= 0) & (output < weights.shape[-1])
        return inside & (widen(np.take_along_axis(weights, np.where(inside, output, 0), -1)) > 0)

    def _is_new(self, output: Array, weights: Array) -> Array:
        order = np.argsort(output, axis=-1, kind="stable")
        is_new = np.empty(output.shape, bool)
        np.put_along_axis(is_new, order, np.diff(np.take_along_axis(output, order, -1), prepend=-1) != 0, -1)
        return is_new

    def _has_the_shares(self, output: Array, weights: Array) -> bool:
        """Of the first few categories, the first few more and so on; and of those that are heavier than the mean."""
        chances = _chances(weights)
        categories = chances.shape[1]
        indices = _matrix(output) if self.by_row else _matrix(output)[:, :1]
        ends = np.unique(np.arange(BINS) * categories // BINS)
        heavy = chances > 1 / categories
        events = [*(indices <= end for end in ends), np.take_along_axis(heavy, indices, 1)]
        shares = np.stack([event.mean(axis=1) for event in events], axis=1)
        expected = np.column_stack([chances.cumsum(axis=1)[:, ends], (chances * heavy).sum(axis=1)])
        slack = np.full(len(events), self.slack)
        if self.by_row:
            slack[-1] *= categories  # every running sum may be an edge of the heavy ones
            return plausible(shares, self.draws, expected - slack, expected + slack)
        expected = expected.mean(axis=0)
        return plausible(shares.mean(axis=0), len(chances), expected - slack, expected + slack)

    def log_chance_of_a_repeat(self, *operands: Array) -> float:
        chances = _chances(*operands)
        if not chances.size:
            return 0
        likeliest = np.minimum(1, chances.max(axis=1) + 2 * self.slack)
        if self.by_row:
            return log_chance_of_all(likeliest.min(), self.draws)
        return float(np.log(likeliest).sum())


@implements("aclnnMultinomial")
class Multinomial(Operator):
    """For each row, indices drawn in proportion to its weights, with or without replacement."""

    chinese = "对每一行按其权重有放回或无放回地抽取下标。"
    rules = (
        "self has one or two axes, and at most 2^24 categories along the last.",
        "numsamples is positive, and without replacement at most the number of categories.",
        "Weights are finite and not negative, and each row has enough that are above 0.",
        "The same seed and offset give the same bits, and others give other bits.",
        "Range and statistics are judged. The reference is one fixed draw that passes, and no device's stream.",
    )
    open_points = {
        "no-categories": "The code writes nothing for rows without categories; the reference refuses them.",
        "unaligned-offset": "On ascend-950 an offset must be a multiple of 4; the reference takes any.",
    }
    attributes = STREAMS
    model_sizes = [{"rows": 4, "n": 151936}, {"rows": MANY_DRAWS, "n": 8}]
    aten = {"multinomial": lambda x, count, replacement: (x, count, replacement, SEED, OFFSET)}

    def plan(self, call: Call, x: Tensor, draws: int, replacement: bool, seed: int, offset: int) -> RandomPlan:
        call.require(x.rank in (1, 2), x, "must have one or two axes", "rank")
        categories = x.shape[-1]
        call.require(draws > 0, "numsamples", f"must be positive, but is {draws}")
        call.require(replacement or draws <= categories, "numsamples", f"must be at most {categories}, but is {draws}")
        call.require(categories <= MAX_CATEGORIES, x, f"has more than {MAX_CATEGORIES} categories", "limit")
        call.require(categories, x, "has no categories", "shape", "no-categories")
        check_offset(call, offset)
        distribution = Categories(draws, replacement, ROUNDINGS * resolution(x.dtype))
        return RandomPlan(distribution, ((*x.shape[:-1], draws), "int64"), seed, offset, [x])

    def samples(self, rows: int = 3, n: int = 37) -> Iterator[Sample]:
        yield Sample("few", self=(rows, n), numsamples=max(1, min(5, n // 2)), replacement=False)
        yield Sample("one", self=(rows, n), numsamples=1, replacement=True)
        if rows * n <= MANY_DRAWS * 2:
            yield Sample("replaced", self=(rows, n), numsamples=257, replacement=True)
        if (rows, n) == (3, 37):
            yield Sample("all", self=(rows, n), numsamples=n, replacement=False)
            yield Sample("many-draws", self=(7,), numsamples=MANY_DRAWS, replacement=True)
            yield Sample("many-rows", self=(MANY_DRAWS, 7), numsamples=2, replacement=False)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("no-draws", self=(3, 4), numsamples=0, replacement=True)
        yield Sample("too-many-draws", self=(3, 4), numsamples=5, replacement=False)
        yield Sample("three-axes", self=(2, 3, 4), numsamples=1, replacement=True)

    def make_inputs(
        self, rng: np.random.Generator, x: Tensor, draws: int, replacement: bool, *_: int
    ) -> dict[str, Array]:
        """Weights that do not sum to 1, with zeros wherever a row can spare them."""
        weights = 2 ** rng.uniform(-5, 1, x.shape) * min(1, LARGEST_SUM / x.shape[-1])
        zeros = rng.random(x.shape) < ZERO_SHARE
        spare = x.shape[-1] - (1 if replacement else draws)
        if not x.overlaps:
            weights[zeros & (zeros.cumsum(axis=-1) <= spare)] = 0
        return {x.name: weights}

    def in_torch(self, torch: Any, x: Any, draws: int, replacement: bool, seed: int, offset: int) -> Any:
        return torch.multinomial(x, draws, replacement, generator=torch_generator(torch, x.device, seed, offset))
