"""The right answer for a batch of rows: by floats, then intervals where those do not decide, then long numbers."""

from functools import partial
from typing import Any

import numpy as np

from refops.dtypes.rounding import bits, cast, round_to, ulp
from refops.dtypes.table import COMPLEX, Array, is_whole, limits
from refops.numerics import multiprecision
from refops.numerics.allowances import DEFAULT
from refops.numerics.discs import Discs
from refops.numerics.estimates import Estimate, Estimates
from refops.numerics.evaluation import Batch, Evaluation, Tile
from refops.numerics.integers import WrappingIntegers
from refops.numerics.interval import Interval
from refops.numerics.intervals import Intervals
from refops.numerics.kernels import KERNEL_DTYPES
from refops.numerics.steps import Formula, Step

CARRIER_ULPS = 64  # what is asked of a result whose dtype is nearly as fine as the carrier
FEW_UNDECIDED = 0.01  # of a tile


class BatchReference:
    def __init__(
        self, formula: Formula, batch: Batch, promoted: str, carrier: Any, is_complex: bool, correctly_rounded: bool
    ) -> None:
        """Results are within 1 ULP; with `correctly_rounded`, those of up to 32 bits are the nearest."""
        self.promoted, self.is_complex, self.correctly_rounded = promoted, is_complex, correctly_rounded
        self.first: Evaluation[Any]
        if is_whole(promoted):
            self.first = Evaluation(formula, batch, WrappingIntegers(promoted))
        elif is_complex:
            self.first = Evaluation(formula, batch, Discs("complex128", DEFAULT))
        else:
            self.first = Evaluation(formula, batch, Estimates(carrier))
        self.long_estimates = Evaluation(formula, batch, Estimates(np.longdouble))
        carriers = dict.fromkeys([carrier, np.longdouble])
        self.intervals = [Evaluation(formula, batch, Intervals(wide)) for wide in carriers]
        self.multiprecision = Evaluation(formula, batch, multiprecision.Multiprecision())

    def rounded(self, step: Step, tile: Tile, dtype: str) -> Array:
        first = self.first.on_tile(step, tile)
        if is_whole(self.promoted):
            return cast(cast(first, self.promoted), dtype)
        if self.is_complex:
            return round_to(first.value, dtype)
        result = round_to(first.value, dtype)
        real_dtype = COMPLEX.get(dtype, dtype)
        must_be_nearest = is_whole(dtype) or (self.correctly_rounded and real_dtype in KERNEL_DTYPES)
        rows, columns = np.divmod(_undecided_by_estimate(first, real_dtype, must_be_nearest), first.value.shape[1])
        for estimates in (self.first, self.long_estimates):
            if 0 < rows.size < FEW_UNDECIDED * result.size:  # these alone have a smaller bound than the whole tile
                estimate = estimates.at(step, tile, rows, columns)
                estimate = estimate._replace(value=_as_vector(estimate.value, len(rows)))
                result[rows, columns] = round_to(estimate.value, dtype)
                undecided = _undecided_by_estimate(estimate, real_dtype, must_be_nearest)
                rows, columns = rows[undecided], columns[undecided]
        for intervals in self.intervals:
            if not rows.size:
                return result
            interval = intervals.at(step, tile, rows, columns).rearranged(partial(_as_vector, length=len(rows)))
            value = first.value[rows, columns]
            value = np.where((value < interval.low) | (value > interval.high), interval.middle, value)
            result[rows, columns] = round_to(value, dtype)
            undecided = _undecided_by_interval(interval, value, real_dtype, must_be_nearest)
            rows, columns = rows[undecided], columns[undecided]
        if rows.size:
            exact = self.multiprecision.at(step, tile, rows, columns)
            result[rows, columns] = multiprecision.rounded(exact[:, 0], dtype)
        return result


def _as_vector(column: Array, length: int) -> Array:
    return np.broadcast_to(column, (length, 1))[:, 0]


def _undecided_by_estimate(estimate: Estimate, dtype: str, must_be_nearest: bool) -> Array:
    """Flat positions."""
    nowhere = np.empty(0, np.intp)
    if estimate.is_exact:
        return nowhere
    # A quarter of a ULP for each part of the error, and a half for the rounding.
    relative = max(limits(dtype).eps / 8, CARRIER_ULPS / 2 * np.finfo(estimate.value.dtype).eps)
    if must_be_nearest or not (estimate.relative <= relative and np.isfinite(estimate.absolute)):
        return np.arange(estimate.value.size)
    if estimate.absolute <= limits(dtype).subnormal / 4:
        return nowhere
    return np.flatnonzero(np.abs(estimate.value) < estimate.absolute / relative)


def _undecided_by_interval(interval: Interval, value: Array, dtype: str, must_be_nearest: bool) -> Array:
    maybe_nan = interval.nan & ~np.isnan(interval.low)
    if must_be_nearest:
        return maybe_nan | (bits(round_to(interval.low, dtype)) != bits(round_to(interval.high, dtype)))
    enough = np.maximum(ulp(value, dtype) / 2, CARRIER_ULPS * np.finfo(value.dtype).eps * np.abs(value))
    return maybe_nan | (interval.high - interval.low > enough)
