"""Each kernel encloses its results in float64, and can state them exactly for the rows where that does not decide."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import numpy as np

from refops.blocks import TILE, Rows, row_sums
from refops.dtypes import HALVES, Array, name_of, numpy_dtype
from refops.exact.expansions import Expansion, Ratio
from refops.rounding import all_patterns, bits, round_to, round_with_ties, widen

EPS = 2.0**-52  # twice the rounding error of one operation
Enclosure = tuple[Array, Array]


class Kernel:
    def run(self, rows: Rows, dtypes: Sequence[str]) -> list[Array]:
        results = [np.empty(rows.count, numpy_dtype(dtype)) for dtype in dtypes]

        def settle(where: slice, batch: Rows) -> None:
            for position, (dtype, (low, high)) in enumerate(zip(dtypes, self.enclose(batch), strict=True)):
                result = results[position][where]
                result[:] = round_to(low, dtype)
                undecided = np.flatnonzero(bits(result) != bits(round_to(high, dtype)))
                for numbers, hard in batch.select(undecided):
                    result[numbers] = self.exactly(hard, position).rounded(dtype)

        rows.each_batch(settle, TILE // 2)
        return results

    def enclose(self, rows: Rows) -> Sequence[Enclosure]:
        """Bounds on each output."""
        raise NotImplementedError

    def exactly(self, rows: Rows, position: int) -> Ratio:
        raise NotImplementedError


def _within(value: Array, steps: int) -> Enclosure:
    """For a value that is not negative, and that went through so many roundings."""
    return value * (1 - steps * EPS), value * (1 + steps * EPS)


def _exact_sums(rows: Rows, terms: Callable[..., Sequence[Array]]) -> Expansion:
    """The row sums of terms that float64 holds exactly, such as products of two inputs."""
    levels: list[Array] = []
    for where, index in rows.tiles():
        part = Expansion(np.concatenate([each.T for each in terms(*rows.load(where, index))])).terms
        levels.append(np.zeros((len(part), rows.count)))
        levels[-1][:, where] = part
        if len(levels) > 16:
            levels = [Expansion(np.concatenate(levels)).terms]
    return Expansion(np.concatenate(levels))


class SquaredError(Kernel):
    def __init__(self, mean: bool) -> None:
        self.mean = mean

    def run(self, rows: Rows, dtypes: Sequence[str]) -> list[Array]:
        if rows.length > 1:
            return super().run(rows, dtypes)
        result = np.empty(rows.count, numpy_dtype(dtypes[0]))

        def settle(where: slice, batch: Rows) -> None:
            x, y = (widen(each).reshape(-1) for each in batch.arrays)
            square = x - y
            square *= square
            result[where], near = round_with_ties(square, dtypes[0])
            # Single squares are often exact ties. A difference of 26 bits has an exact square.
            x, y, difference = x[near], y[near], x[near] - y[near]
            exact = (bits(difference) << np.uint64(37) == 0) & (x - difference == y) & (difference + y == x)
            for numbers, hard in batch.select(near[~exact]):
                result[where][numbers] = self.exactly(hard, 0).rounded(dtypes[0])

        rows.each_batch(settle)
        return [result]

    def enclose(self, rows: Rows) -> Sequence[Enclosure]:
        def measure(_: slice, x: Array, y: Array) -> list[Array]:
            x -= y
            x *= x
            return [row_sums(x)]

        (total,) = rows.fold(measure)
        return [_within(total / rows.length if self.mean else total, rows.depth + 4)]

    def exactly(self, rows: Rows, position: int) -> Ratio:
        return Ratio(_exact_sums(rows, lambda x, y: [x * x, -2 * x * y, y * y]), rows.length if self.mean else 1)


class Norm(Kernel):
    def __init__(self, p: float) -> None:
        self.p = p

    def enclose(self, rows: Rows) -> Sequence[Enclosure]:
        p = self.p
        if p in (1, 2):
            (total,) = rows.fold(lambda _, x: [row_sums((np.abs if p == 1 else np.square)(x, out=x))])
            return [_within(total if p == 1 else np.sqrt(total), rows.depth + 2)]
        if p == 0:
            (count,) = rows.fold(lambda _, x: [np.count_nonzero(x, axis=1) * 1.0])
            return [(count, count)]
        pick: Any = np.maximum if p > 0 else np.minimum
        (peak,) = rows.fold(lambda _, x: [pick.reduce(np.abs(x, out=x), axis=1)], pick)
        if not np.isinf(p):  # scaled, so that no power overflows
            scale = np.where(np.isfinite(peak) & (peak > 0), peak, 1)

            def measure(where: slice, x: Array) -> list[Array]:
                np.abs(x, out=x)
                x /= scale[where, None]
                return [row_sums(np.power(x, p, out=x))]

            peak = scale * rows.fold(measure)[0] ** (1 / p)
        return [(peak, peak)]

    def exactly(self, rows: Rows, position: int) -> Ratio:
        return Ratio(_exact_sums(rows, lambda x: [np.abs(x) if self.p == 1 else x * x]), 1, 1 / self.p)


class Moments(Kernel):
    """(variance, mean), or with `eps`, (mean, 1 / sqrt(variance + eps))."""

    def __init__(self, correction: int = 0, eps: float | None = None) -> None:
        self.correction, self.eps = correction, eps

    def enclose(self, rows: Rows) -> Sequence[Enclosure]:
        # Measuring from an element of the row keeps the one-pass formula from cancelling.
        origin = np.nan_to_num(rows.firsts(), posinf=0, neginf=0)

        def measure(where: slice, x: Array) -> list[Array]:
            x -= origin[where, None]
            return [row_sums(x), row_sums(np.square(x, out=x))]

        total, squares = rows.fold(measure)
        n, slack = rows.length, (rows.depth + 4) * EPS
        mean = origin + total / n
        error = np.nan_to_num(slack * np.sqrt(squares / n) + EPS * np.abs(mean), posinf=0)
        means = mean - error, mean + error
        spread, error = squares - total * total / n, 2 * slack * squares
        freedom = float(max(0, n - self.correction))
        if not freedom:  # all that matters is whether the row is constant
            variance = np.where(np.isfinite(squares), squares, np.nan) / freedom
            return [(variance, variance), means]
        low, high = np.maximum(spread - error, 0) / freedom, (spread + error) / freedom
        if self.eps is None:
            return [(low, high), means]
        inverses = 1 / np.sqrt(high + self.eps), 1 / np.sqrt(low + self.eps)
        return [means, (inverses[0] * (1 - 4 * EPS), inverses[1] * (1 + 4 * EPS))]

    def exactly(self, rows: Rows, position: int) -> Ratio:
        n, total = rows.length, _exact_sums(rows, lambda x: [x])
        if position == (self.eps is None):
            return Ratio(total, n)
        spread = _exact_sums(rows, lambda x: [x * x]) * n - total * total
        if self.eps is None:
            return Ratio(spread, n * (n - self.correction))
        return Ratio(spread + spread.constant(self.eps) * (n * n), n * n, -0.5)


@cache
def _rsqrt_table(source: str, target: str) -> Array:
    return bits(round_to(1 / np.sqrt(widen(all_patterns(source))), target))


class Rsqrt(Kernel):
    """float64 and one rounding is right for every input of at most 32 bits, which the tests try in full."""

    def run(self, rows: Rows, dtypes: Sequence[str]) -> list[Array]:
        result, source = np.empty(rows.count, numpy_dtype(dtypes[0])), name_of(rows.arrays[0].dtype)

        def settle(where: slice, batch: Rows) -> None:
            x = batch.arrays[0].reshape(-1)
            if source in HALVES:
                _rsqrt_table(source, dtypes[0]).take(bits(x), out=bits(result[where]), mode="wrap")
            else:
                root = np.sqrt(x, dtype=np.float64)
                result[where] = round_to(np.divide(1, root, out=root), dtypes[0])

        rows.each_batch(settle)
        return [result]
