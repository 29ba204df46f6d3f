"""The fixed tolerances that the field uses, for comparison with the bound (docs/bound.md)."""

import numpy as np

from refops.dtypes import COMPLEX, Array, is_whole
from refops.rounding import round_to, ulp, widen

NAMES = ("mere-mare", "mixed-a", "mixed-b", "torch")
# By output dtype. The vendor's standards take float32's figures for any other float.
_MERE = {"float16": 2**-10, "bfloat16": 2**-7, "float32": 2**-13}
_MIXED = {  # rtol, atol, and the floor of the limit on the largest error
    "mixed-a": {"float16": (2**-9, 2**-9, 0.1), "bfloat16": (2**-6, 2**-6, 1), "float32": (2**-10, 2**-16, 0.01)},
    "mixed-b": {"float16": (2**-10, 2**-10, 0.1), "bfloat16": (2**-7, 2**-7, 0.1), "float32": (2**-13, 2**-13, 0.01)},
}
_TORCH = {"float16": (1e-3, 1e-5), "bfloat16": (1.6e-2, 1e-5), "float32": (1.3e-6, 1e-5), "float64": (1e-7, 1e-7)}


def verdicts(actual: Array, golden: Array, dtype: str) -> dict[str, bool]:
    """Whether each standard passes these real values. NaN agrees with NaN, and inf with what rounds to it."""
    dtype, count = COMPLEX.get(dtype, dtype), actual.size
    if is_whole(dtype):
        return dict.fromkeys(NAMES, bool((actual == golden).all()))
    finite = np.isfinite(actual) & np.isfinite(golden)
    if not finite.all():
        odd, rounded = actual[~finite], widen(round_to(golden[~finite], dtype))
        if not ((odd == rounded) | (np.isnan(odd) & np.isnan(rounded))).all():
            return dict.fromkeys(NAMES, False)
        actual, golden = actual[finite], golden[finite]
    if not actual.size:
        return dict.fromkeys(NAMES, True)
    error, size = np.abs(actual - golden).reshape(-1), np.abs(golden).reshape(-1)
    column, worst = dtype if dtype in _MERE else "float32", error.argmax()
    relative = error / (size + 1e-7)
    passed = {"mere-mare": relative.mean() < _MERE[column] and relative.max() < 10 * _MERE[column]}
    for name, table in _MIXED.items():
        rtol, atol, floor = table[column]
        within_limit = error[worst] <= floor or error[worst] <= 32 * ulp(widen(round_to(size[worst], dtype)), dtype)
        passed[name] = within_limit and 100 * np.count_nonzero(error > atol + rtol * size) <= count
    rtol, atol = _TORCH[dtype]
    passed["torch"] = (error <= atol + rtol * size).all()
    return {name: bool(each) for name, each in passed.items()}
