"""Functions that are linear in each operand, on data that holds infinities and NaN."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from refops.dtypes.table import Array
from refops.numerics.interval import NEVER

Function = Callable[[Sequence[Array]], Array]
_CANCELLED = 1e-12  # of two sums of weights that are equal but for the host's rounding


class Multilinear(NamedTuple):
    on_values: Function
    on_sizes: Function  # the same, with the sizes of any weights of its own

    def exact(self, arrays: Sequence[Array]) -> Array:
        """Several operands multiply as IEEE says, padding included. One reaches only the results that weigh it."""
        if len(arrays) > 1 or np.isfinite(arrays[0]).all():
            return self.on_values(arrays)
        return self._term_by_term(arrays)

    def either(self, arrays: Sequence[Array]) -> tuple[Array, Any]:
        """The results if zeros of the function's own, such as padding, are skipped; and where else they give NaN."""
        result = self.exact(arrays)
        if len(arrays) == 1 or not np.isnan(result).any():
            return result, NEVER
        return self._term_by_term(arrays), np.isnan(result)

    def reached(self, marks: Sequence[Array]) -> Any:
        """Which results have a term with a marked factor."""
        found: Any = NEVER
        for position, marked in enumerate(marks):
            if marked.any():
                arrays = [other * 1.0 if n == position else np.ones(other.shape) for n, other in enumerate(marks)]
                found = found | (self.on_sizes(arrays) > 0)
        return found

    def _term_by_term(self, arrays: Sequence[Array]) -> Array:
        """The finite terms are summed, and the others are counted by their kind."""
        finite = [np.isfinite(array) for array in arrays]

        def over_other_terms(function: Function, factors: Sequence[Array]) -> Any:
            total: Any = 0
            for first, is_finite in enumerate(finite):  # the first factor of the term that is not finite
                if not is_finite.all():
                    earlier = [factor * mask for factor, mask in zip(factors[:first], finite, strict=False)]
                    total = total + function([*earlier, factors[first] * ~is_finite, *factors[first + 1 :]])
            return total

        signs = [np.nan_to_num(np.sign(array)) for array in arrays]
        others = over_other_terms(self.on_sizes, [np.ones(array.shape) for array in arrays])
        balance = over_other_terms(self.on_values, signs)
        result = self.on_values([np.where(mask, array, 0) for array, mask in zip(arrays, finite, strict=True)])
        result = np.where(others > 0, np.copysign(np.inf, balance), result)
        # A NaN term, or infinite ones of both signs, leave the balance short of the count.
        return np.where(others * (1 - _CANCELLED) > np.abs(balance), np.nan, result)
