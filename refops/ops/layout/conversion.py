"""What a device may give when it converts values from one dtype to another."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from refops.calls.arguments import Scalar
from refops.dtypes.rounding import cast, round_to, widen
from refops.dtypes.table import COMPLEX, FLOATS, MINIFLOATS, Array, is_whole, limits, name_of, numpy_dtype
from refops.numerics.behaviour import FLUSH, SATURATION

SMALL_DTYPES = (*MINIFLOATS, "int4")
_EXACT_TO_INT8 = (-2047, 1919)  # from int32, before ascend-950
_EXACT_ON_INFERENCE = {("float32", "int64"), ("float32", "uint8"), ("int64", "float32")}  # within int32's range


def scalar_array(scalar: Scalar) -> Array:
    """Of one element, in the scalar's dtype."""
    if is_whole(scalar.dtype):
        return np.array([scalar.value], numpy_dtype(scalar.dtype))
    return round_to(np.array([scalar.value]), scalar.dtype)


def without_subnormals(values: Array, tiny: float = 0) -> Array:
    """With zero for each subnormal part, and for each below `tiny`."""
    dtype = name_of(values.dtype)
    wide = widen(values.reshape(-1))
    parts = wide.view(np.float64)
    parts[np.abs(parts) < max(tiny, limits(dtype).tiny)] = 0
    return round_to(wide, dtype).reshape(values.shape)


@dataclass(frozen=True)
class Conversion:
    source: str
    target: str
    product: str | None

    @property
    def truncates(self) -> bool:
        return is_whole(self.target) and self.target != "bool" and not is_whole(self.source)

    @property
    def candidates(self) -> dict[str, Callable[[Array], Array]]:
        """The right answers beside the one of `cast`, by cause."""
        ways: dict[str, Callable[[Array], Array]] = {}
        if self.source == self.target:
            return ways
        if self.truncates:
            ways["a wrap"] = self._wrapped
        if COMPLEX.get(self.source, self.source) in FLOATS and COMPLEX.get(self.target, self.target) in (
            *FLOATS,
            "bool",
        ):
            ways[FLUSH.name] = self._flushed
        if self.target in SMALL_DTYPES:  # the page does not say what a value past these formats' ends becomes
            ways["a clamp"] = self._clamped
        elif self.target in (*FLOATS, *COMPLEX):
            ways[SATURATION.name] = self._clamped
        return ways

    def after(self, cause: str, values: Array) -> Array:
        """The usual result, if that cause does not bear on this conversion."""
        way = self.candidates.get(cause)
        return way(values) if way else cast(values, self.target)

    def disclaimed(self, values: Array) -> Array:
        lowest, most = self._promised_range()
        whole = np.trunc(widen(values, np.longdouble).real)
        return (whole < np.longdouble(lowest)) | (whole > np.longdouble(most))

    def _promised_range(self) -> tuple[float, float]:
        pair = self.source, self.target
        if pair == ("int32", "int8") and self.product != "ascend-950":
            return _EXACT_TO_INT8
        lowest, most = -np.inf, np.inf
        if self.truncates:
            lowest, most = limits(self.target).lowest, limits(self.target).max
        if pair in _EXACT_ON_INFERENCE and self.product == "atlas-inference":
            return max(lowest, limits("int32").lowest), min(most, limits("int32").max)
        return lowest, most

    def _wrapped(self, values: Array) -> Array:
        return cast(cast(values, "int64"), self.target)

    def _flushed(self, values: Array) -> Array:
        return cast(without_subnormals(values, limits(self.target).tiny), self.target)

    def _clamped(self, values: Array) -> Array:
        ends = limits(self.target)
        wide = widen(values.reshape(-1), np.longdouble)
        parts = wide.view(np.longdouble)
        parts[...] = np.nan_to_num(parts).clip(ends.lowest, ends.max)
        return round_to(wide, self.target).reshape(values.shape)
