"""Fast, correctly rounded kernels for inputs and outputs of at most 32 bits.

Each encloses its results in float64, and can state them exactly for the rows where that does not decide.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import numpy as np

from refops.dtypes.rounding import all_patterns, bits, round_to, round_with_ties, widen
from refops.dtypes.table import HALVES, Array, name_of, numpy_dtype
from refops.numerics.expansions import Expansion, Ratio
from refops.numerics.tiling import TILE, Rows, row_sums

KERNEL_DTYPES = {*HALVES, "float32"}
EPS = 2.0**-52  # twice the rounding error of one operation
MAX_LEVELS = 16  # partial expansions that are held before they are merged
# A float64 whose low bits are zero has 26 significant ones, and so an exact square.
LOW_27_BITS = np.uint64(2**27 - 1)
Enclosure = tuple[Array, Array]


class Kernel:
    def run(self, rows: Rows, dtypes: Sequence[str]) -> list[Array]:
        results = [np.empty(rows.count, numpy_dtype(dtype)) for dtype in dtypes]

        def settle(where: slice, batch: Rows) -> None:
            for position, (low, high) in enumerate(self.enclose(batch)):
                result, dtype = results[position][where], dtypes[position]
                result[:] = round_to(low, dtype)
                undecided = np.flatnonzero(bits(result) != bits(round_to(high, dtype)))
                for numbers, hard_rows in batch.select(undecided):
                    result[numbers] = self.exactly(hard_rows, position).rounded(dtype)

        rows.each_batch(settle, TILE // 2)
        return results

    def enclose(self, rows: Rows) -> Sequence[Enclosure]:
        """Bounds on each output."""
        raise NotImplementedError

    def exactly(self, rows: Rows, position: int) -> Ratio:
        """The output at this position."""
        raise NotImplementedError


def _within(value: Array, roundings: int) -> Enclosure:
    """For a value that is not negative."""
    return value * (1 - roundings * EPS), value * (1 + roundings * EPS)


def _exact_sums(rows: Rows, terms: Callable[..., Sequence[Array]]) -> Expansion:
    """The row sums of terms that float64 holds exactly, such as products of two inputs."""
    levels: list[Array] = []
    for where, index in rows.tiles():
        part = Expansion(np.concatenate([matrix.T for matrix in terms(*rows.load(where, index))])).terms
        levels.append(np.zeros((len(part), rows.count)))
        levels[-1][:, where] = part
        if len(levels) > MAX_LEVELS:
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
            x, y = (widen(operand).reshape(-1) for operand in batch.arrays)
            square = x - y
            square *= square
            result[where], near_tie = round_with_ties(square, dtypes[0])
            # Single squares are often exact ties, which float64 has rounded rightly already.
            x, y = x[near_tie], y[near_tie]
            difference = x - y
            exact_difference = (x - difference == y) & (difference + y == x)
            exact_square = exact_difference & ((bits(difference) & LOW_27_BITS) == 0)
            for numbers, hard_rows in batch.select(near_tie[~exact_square]):
                result[where][numbers] = self.exactly(hard_rows, 0).rounded(dtypes[0])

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
        total = _exact_sums(rows, lambda x, y: [x * x, -2 * x * y, y * y])
        return Ratio(total, rows.length if self.mean else 1)


class Norm(Kernel):
    """Only the orders 1 and 2 have an error to enclose: 0 and inf are exact, and the rest promise 2 ULP."""

    def __init__(self, p: float) -> None:
        self.p = p

    def enclose(self, rows: Rows) -> Sequence[Enclosure]:
        if self.p == 1:
            (total,) = rows.fold(lambda _, x: [row_sums(np.abs(x, out=x))])
            return [_within(total, rows.depth + 2)]
        if self.p == 2:
            (total,) = rows.fold(lambda _, x: [row_sums(np.square(x, out=x))])
            return [_within(np.sqrt(total), rows.depth + 2)]
        if self.p == 0:
            (norm,) = rows.fold(lambda _, x: [np.count_nonzero(x, axis=1).astype(np.float64)])
        elif np.isinf(self.p):
            norm = self._peak(rows)
        else:
            norm = self._scaled_norm(rows)
        return [(norm, norm)]

    def _peak(self, rows: Rows) -> Array:
        """The magnitude that counts most."""
        pick: Any = np.maximum if self.p > 0 else np.minimum
        return rows.fold(lambda _, x: [pick.reduce(np.abs(x, out=x), axis=1)], pick)[0]

    def _scaled_norm(self, rows: Rows) -> Array:
        """Scaled, so that no power overflows."""
        peak = self._peak(rows)
        scale = np.where(np.isfinite(peak) & (peak > 0), peak, 1)

        def measure(where: slice, x: Array) -> list[Array]:
            np.abs(x, out=x)
            x /= scale[where, np.newaxis]
            return [row_sums(np.power(x, self.p, out=x))]

        return scale * rows.fold(measure)[0] ** (1 / self.p)

    def exactly(self, rows: Rows, position: int) -> Ratio:
        if self.p == 1:
            return Ratio(_exact_sums(rows, lambda x: [np.abs(x)]))
        return Ratio(_exact_sums(rows, lambda x: [x * x]), power=0.5)


def _enclose_moments(rows: Rows) -> tuple[Enclosure, Array, Array]:
    """The mean; the summed squares of the distances to it; and the error of those."""
    # Measuring from an element of the row keeps the one-pass formula from cancelling.
    origin = np.nan_to_num(rows.firsts(), posinf=0, neginf=0)

    def measure(where: slice, x: Array) -> list[Array]:
        x -= origin[where, np.newaxis]
        return [row_sums(x), row_sums(np.square(x, out=x))]

    total, squares = rows.fold(measure)
    n, relative_error = rows.length, (rows.depth + 4) * EPS
    mean = origin + total / n
    mean_error = np.nan_to_num(relative_error * np.sqrt(squares / n) + EPS * np.abs(mean), posinf=0)
    return (mean - mean_error, mean + mean_error), squares - total * total / n, 2 * relative_error * squares


def _exact_mean(rows: Rows) -> Ratio:
    return Ratio(_exact_sums(rows, lambda x: [x]), rows.length)


def _exact_spread(rows: Rows) -> Expansion:
    """The summed squares of the distances to the mean, times the length."""
    total = _exact_sums(rows, lambda x: [x])
    return _exact_sums(rows, lambda x: [x * x]) * rows.length - total * total


class VarianceAndMean(Kernel):
    def __init__(self, correction: int) -> None:
        self.correction = correction

    def enclose(self, rows: Rows) -> Sequence[Enclosure]:
        mean, spread, error = _enclose_moments(rows)
        freedom = float(max(0, rows.length - self.correction))
        if not freedom:  # inf, or NaN for a row that is constant or not finite: the error is 0 only for the first
            variance = np.where(np.isfinite(error), error, np.nan) / freedom
            return [(variance, variance), mean]
        return [(np.maximum(spread - error, 0) / freedom, (spread + error) / freedom), mean]

    def exactly(self, rows: Rows, position: int) -> Ratio:
        if position == 0:
            return Ratio(_exact_spread(rows), rows.length * (rows.length - self.correction))
        return _exact_mean(rows)


class MeanAndInverseDeviation(Kernel):
    """The second is 1 / sqrt(variance + eps)."""

    def __init__(self, eps: float) -> None:
        self.eps = eps

    def enclose(self, rows: Rows) -> Sequence[Enclosure]:
        mean, spread, error = _enclose_moments(rows)
        low = 1 / np.sqrt((spread + error) / rows.length + self.eps)
        high = 1 / np.sqrt(np.maximum(spread - error, 0) / rows.length + self.eps)
        return [mean, (low * (1 - 4 * EPS), high * (1 + 4 * EPS))]

    def exactly(self, rows: Rows, position: int) -> Ratio:
        if position == 0:
            return _exact_mean(rows)
        spread, squared_length = _exact_spread(rows), rows.length**2
        return Ratio(spread + spread.constant(self.eps) * squared_length, squared_length, power=-0.5)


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
