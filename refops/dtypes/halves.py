"""Rounding float64 to float16 and bfloat16 with one addition, which is several times as fast as NumPy's casts.

Add to x a float64 whose last bit is worth one unit in the last place of x's result. The processor then rounds x to
a whole number of those units, ties to even, and leaves that number in the low bits of the sum. The addend's own low
bits hold the result's sign and exponent, so the low 16 bits of the sum are the result.
"""

from functools import cache

import ml_dtypes
import numpy as np

from refops.dtypes.table import Array, numpy_dtype

FRACTION_BITS, EXPONENT_BIAS, EXPONENTS = 52, 1023, 2048  # of float64
_SHIFT = np.uint64(FRACTION_BITS)
_SIGN = np.uint64(0x8000)


@cache
def _addends(name: str) -> Array:
    """By the sign and exponent of x; infinite where x is beyond the type's exponents."""
    info = ml_dtypes.finfo(numpy_dtype(name))
    exponent = np.arange(EXPONENTS) - EXPONENT_BIAS
    kept = exponent.clip(info.minexp, info.maxexp)  # subnormals have the unit of the smallest normal number
    high_bits = (kept - info.nmant + FRACTION_BITS + EXPONENT_BIAS) << FRACTION_BITS
    low_bits = (kept - info.minexp) << info.nmant  # one less than the result's exponent: its leading 1 carries in
    pattern = (high_bits | low_bits).astype(np.uint64)
    addends = np.stack([pattern.view(np.float64), -(pattern | _SIGN).view(np.float64)])
    addends[:, exponent >= info.maxexp] *= np.inf
    return addends.reshape(-1)


def round_to_half(wide: Array, name: str) -> Array:
    """`wide` is float64, and has at least one axis."""
    sign_and_exponent = np.right_shift(wide.view(np.uint64), _SHIFT, order="C").view(np.int64)
    # Each addend replaces its own index: a second large temporary would cost more in page faults than all the rest.
    total = _addends(name).take(sign_and_exponent, out=sign_and_exponent.view(np.float64), mode="clip")
    total += wide
    rounded = total.view(np.uint64).astype(np.uint16).view(numpy_dtype(name))
    finite = np.isfinite(total)
    if np.count_nonzero(finite) != finite.size:
        beyond = total[~finite].astype(np.float32)
        beyond[np.isnan(beyond)] = np.nan
        rounded[~finite] = beyond.astype(rounded.dtype)
    return rounded
