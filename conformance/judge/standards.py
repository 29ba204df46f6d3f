"""The fixed tolerances that the field uses, for comparison with the bound (docs/bound.md)."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from refops.interface import STANDARDS, Array, is_whole, round_to, ulp, widen

NAMES = STANDARDS
MEANINGS = {
    "mere-mare": "the vendor's limits on the mean and the largest relative error",
    "mixed-a": "the vendor's looser rtol and atol, which 99% of the elements must meet",
    "mixed-b": "the vendor's tighter rtol and atol, which 99% of the elements must meet",
    "torch": "the defaults of torch.testing.assert_close",
}


class Tolerance(NamedTuple):
    rtol: float
    atol: float
    largest_error: float = 0  # that is always allowed


# By output dtype. The vendor's standards take float32's figures for any other float.
_MERE = {"float16": 2**-10, "bfloat16": 2**-7, "float32": 2**-13}
_MARE_FACTOR = 10
_RELATIVE_FLOOR = 1e-7
_TOLERANCES = {
    "mixed-a": {
        "float16": Tolerance(2**-9, 2**-9, 0.1),
        "bfloat16": Tolerance(2**-6, 2**-6, 1),
        "float32": Tolerance(2**-10, 2**-16, 0.01),
    },
    "mixed-b": {
        "float16": Tolerance(2**-10, 2**-10, 0.1),
        "bfloat16": Tolerance(2**-7, 2**-7, 0.1),
        "float32": Tolerance(2**-13, 2**-13, 0.01),
    },
    "torch": {
        "float16": Tolerance(1e-3, 1e-5),
        "bfloat16": Tolerance(1.6e-2, 1e-5),
        "float32": Tolerance(1.3e-6, 1e-5),
        "float64": Tolerance(1e-7, 1e-7),
    },
}
_MIXED_LARGEST_ULPS = 32
_MIXED_SHARE_OUTSIDE = 0.01


def _tolerance(name: str, dtype: str) -> Tolerance:
    return _TOLERANCES[name].get(dtype, _TOLERANCES[name]["float32"])


@dataclass
class Errors:
    """What the standards need to know of one output's real values. It is gathered a piece at a time."""

    dtype: str
    count: int = 0
    finite: int = 0
    mismatch: bool = False  # of an integer, or of what is not finite
    relative_sum: float = 0
    relative_max: float = 0
    largest: tuple[float, float] = (0, 0)  # the error, and the size of the golden value there
    outside: dict[str, int] = field(default_factory=lambda: dict.fromkeys(_TOLERANCES, 0))

    @classmethod
    def of(cls, actual: Array, golden: Array, dtype: str) -> "Errors":
        """NaN agrees with NaN, and inf with what rounds to it."""
        errors = cls(dtype, count=actual.size)
        if is_whole(dtype):
            errors.mismatch = bool((actual != golden).any())
            return errors
        error = np.abs(actual - golden)
        if not np.isfinite(error.max(initial=0)):
            finite = np.isfinite(error)
            special, rounded = actual[~finite], widen(round_to(golden[~finite], dtype))
            errors.mismatch = not np.array_equal(special, rounded, equal_nan=True)
            error, golden = error[finite], golden[finite]
        if error.size:
            errors._measure(error, np.abs(golden))
        return errors

    def _measure(self, error: Array, size: Array) -> None:
        relative, worst = error / (size + _RELATIVE_FLOOR), error.argmax()
        self.finite, self.largest = error.size, (error[worst], size[worst])
        self.relative_sum, self.relative_max = relative.sum(), relative.max()
        for name in _TOLERANCES:
            rtol, atol, _ = _tolerance(name, self.dtype)
            # If no relative error is that large, no element is outside, and a pass over all is saved.
            if self.relative_max > min(rtol, atol / _RELATIVE_FLOOR) and error[worst] > atol:
                self.outside[name] = int(np.count_nonzero(error > atol + rtol * size))

    def add(self, other: "Errors") -> None:
        self.count += other.count
        self.finite += other.finite
        self.mismatch |= other.mismatch
        self.relative_sum += other.relative_sum
        self.relative_max = max(self.relative_max, other.relative_max)
        self.largest = max(self.largest, other.largest)
        for name, count in other.outside.items():
            self.outside[name] += count

    def verdicts(self) -> dict[str, bool]:
        if self.mismatch or not self.finite:
            return dict.fromkeys(NAMES, not self.mismatch)
        threshold = _MERE.get(self.dtype, _MERE["float32"])
        mean = self.relative_sum / self.finite
        passed = {"mere-mare": mean < threshold and self.relative_max < _MARE_FACTOR * threshold}
        error, size = self.largest
        spacing = float(ulp(widen(round_to(np.array(size), self.dtype)), self.dtype))
        for name in ("mixed-a", "mixed-b"):
            limit = max(_tolerance(name, self.dtype).largest_error, _MIXED_LARGEST_ULPS * spacing)
            passed[name] = error <= limit and self.outside[name] <= _MIXED_SHARE_OUTSIDE * self.count
        passed["torch"] = not self.outside["torch"]
        return {name: bool(verdict) for name, verdict in passed.items()}
