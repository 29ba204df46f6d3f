"""Intervals that enclose whatever a correct device may compute (docs/bound.md)."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from refops.allowances import Allowances
from refops.dtypes import COMPLEX, Array, is_whole, limits
from refops.numbers.intervals import EXACT_STEPS, Interval, scale_out, shift_out
from refops.rounding import round_to, widen

_PRIMITIVES: dict[np.ufunc, str] = {
    np.add: "add", np.subtract: "add", np.multiply: "multiply", np.divide: "divide", np.sqrt: "sqrt",
    np.exp: "exp", np.expm1: "exp", np.log: "log", np.log1p: "log", np.log2: "log", np.power: "power",
    np.sin: "sin", np.cos: "sin", np.tanh: "tanh",
}  # fmt: skip
_KEEP_SIGN_OF_ZERO = (np.multiply, np.divide, np.sqrt, np.negative, np.absolute)


@dataclass
class Device:
    storage: str  # the dtype that intermediates may be rounded to
    saturates: bool
    allowances: Allowances
    underflowed: bool = False

    def __post_init__(self) -> None:
        self.limits = limits(self.storage)
        # Arithmetic is at least float32; integers have no error.
        self.eps = min(self.limits.eps, limits("float32").eps)

    def error(self, primitive: str) -> float:
        return self.allowances.get(primitive, 0) * self.eps

    def with_rounding(self, ends: Array) -> Array:
        """The ends, whether or not they are rounded to storage."""
        if is_whole(self.storage):
            return ends
        rounded = widen(round_to(ends, COMPLEX.get(self.storage, self.storage)), ends.dtype)
        if len(ends) == 1 and (rounded == ends).all():
            return ends
        return np.array([np.minimum(ends[0], rounded[0]), np.maximum(ends[-1], rounded[-1])])


class DeviceInterval(Interval):
    # How this number reaches storage: "stored" already; "rounded" as its ends would be; or "drifting" by a relative
    # half ULP, because a device may group the products and quotients that led here differently.
    rounding = "stored"
    signed = True  # whether the sign of an exact zero is determined
    _ready = False  # whether the next step reads it as it is
    wild: Any = False  # where any value that is not finite will do

    def __init__(self, value: Array, device: Device, dtype: str) -> None:
        super().__init__(value)
        self.device, self.rounding = device, "stored" if dtype == device.storage else "rounded"
        self._read: DeviceInterval | None = None

    def _with(self, value: Array, ends: Array, doubt: Any) -> "DeviceInterval":
        result = super()._with(value, ends, doubt)
        result._read, result._ready = None, False
        return result

    def _constant(self, value: Any) -> "DeviceInterval":
        constant = super()._constant(value)
        constant.rounding, constant.signed, constant.wild = "rounded", True, False
        if isinstance(value, int) and self.device.eps and (abs(value) <= 256 or abs(value) > self.device.limits.max):
            constant._ready = True  # exact in every type, or a count that only the arithmetic can hold
        return constant

    def _operand(self) -> "DeviceInterval":
        if not self._ready and self._read is None:
            self._read = self._stored()
            self._read._ready, self._read.rounding = True, "stored"
        return self._read or self

    def _stored(self) -> "DeviceInterval":
        device, ends, doubt = self.device, self.ends, self.doubt
        eps, tiny, subnormal, lowest, most = device.limits
        outside = (ends > most) | (ends < lowest) if eps else (ends >= most + 1.0) | (ends < lowest)
        if device.saturates:
            doubt = doubt | (outside | np.isnan(ends)).any(axis=0)
        elif outside.any():
            doubt = doubt | (outside & np.isfinite(ends)).any(axis=0)
        small = (np.abs(ends) < tiny) & (ends != 0)
        if self.rounding == "rounded":
            ends = device.with_rounding(ends)
        elif self.rounding == "drifting" and eps:
            ends = scale_out(ends, eps / 2)
        if small.any():  # may be flushed, or rounded on the subnormal grid
            device.underflowed = True
            low, high, grid = ends[0], ends[-1], subnormal * (self.rounding != "stored")
            low = np.where(small[0], np.where(low >= 0, 0, low - grid), low)
            ends = np.array([low, np.where(small[-1], np.where(high <= 0, 0, high + grid), high)])
        return self._with(self.value, ends, doubt)

    def _step(
        self, step: np.ufunc, operands: tuple["DeviceInterval", ...], value: Array, ends: Array, doubt: Any
    ) -> "DeviceInterval":
        if step not in EXACT_STEPS and self.device.eps:
            ends = self._with_error(step, operands, ends)
        result = self._with(value, ends, doubt)
        result.rounding = "stored" if step in EXACT_STEPS else "rounded" if _PRIMITIVES[step] == "add" else "drifting"
        result.signed = step is np.absolute or (step in _KEEP_SIGN_OF_ZERO and all(each.signed for each in operands))
        result.wild = step is np.sqrt and self.wild
        return result

    def _with_error(self, step: np.ufunc, operands: tuple["DeviceInterval", ...], ends: Array) -> Array:
        name, error = _PRIMITIVES[step], self.device.error
        relative: Any = error(name)
        absolute: Any = error(f"{name}-absolute")
        if name in ("exp", "power"):
            x, carrier = operands[0].value, np.finfo(ends.dtype)
            if step is not np.expm1:  # the host's own overflow or underflow must not pass for an exact inf or 0
                ends = np.where(np.isfinite(x) & (x != 0), ends.clip(carrier.tiny * 4, carrier.max / 4), ends)
            growth = np.abs(np.log(ends[-1])) if name == "power" else np.abs(x) if step is np.exp else x.clip(0)
            relative = np.minimum(relative + error(f"{name}-argument") * np.nan_to_num(growth), 0.5)
        if name == "sin":
            absolute = absolute + error("sin-argument") * np.abs(operands[0].value)
        ends = scale_out(ends, relative)
        return shift_out(ends, absolute) if np.any(absolute) else ends

    def _total(self, doubt: Any) -> "DeviceInterval":
        device = self.device
        # The largest and the smallest partial sum, in any order.
        most = self.high.clip(0).sum(axis=1, keepdims=True)
        least = self.low.clip(None, 0).sum(axis=1, keepdims=True)
        top = limits("float32" if device.limits.eps > device.eps else device.storage)
        doubt = doubt | ((most > top.max) & np.isfinite(most)) | ((least < top.lowest) & np.isfinite(least))
        ends = self.ends.sum(axis=2, keepdims=True)
        if device.eps:
            ends = shift_out(ends, (self.length - 1) * device.error("sum") * (most - least))
            ends[0] = np.where(least == 0, ends[0].clip(0), ends[0])
        return self._hull(np.add, (), self.value.sum(axis=1, keepdims=True), ends, doubt)

    def mean(self) -> "DeviceInterval":
        mean = self.sum() / self.length
        # Terms that are scaled before they are summed may underflow in the arithmetic.
        floor = limits("float32" if self.device.eps > 1e-10 else "float64").tiny
        lost = np.where(np.abs(self.value) < floor * self.length, np.abs(self.value), 0).mean(axis=1, keepdims=True)
        return mean._with(mean.value, shift_out(mean.ends, lost), mean.doubt) if lost.any() else mean

    def centred(self, mean: "DeviceInterval") -> "DeviceInterval":
        return self - mean

    def moments(self, correction: int = 0) -> tuple["DeviceInterval", "DeviceInterval"]:
        """Two passes or Welford's recurrence. Plain propagation would count the mean's error once for each term."""
        x, n, device = self._operand(), self.length, self.device
        eps, tiny, subnormal, _, _ = device.limits

        def total(terms: Array) -> Array:
            return terms.sum(axis=1, keepdims=True)

        mean = x.mean()
        drift = (n + 2) * device.error("sum") * total(np.abs(x.value)) / n  # of Welford's running mean
        lone = shift_out(mean.value[None], drift)
        mean = mean._with(
            mean.value, np.array([np.minimum(mean.low, lone[0]), np.maximum(mean.high, lone[1])]), mean.doubt
        )
        mean.wild = np.isinf(mean.value)  # Welford's recurrence turns an infinite mean into NaN
        miss = np.abs(device.with_rounding(mean.ends) - mean.value).max(axis=0) + tiny * (np.abs(mean.value) < tiny)
        shifted = x.value - x.value[:, :1]
        distance = np.abs(shifted - total(shifted) / n)
        squares, flushed = total(distance * distance), x.high - x.low
        slack = drift * np.sqrt(n * squares) + total((2 * (distance + miss) + flushed) * flushed)
        relative = 1.5 * eps + 2 * device.error("add") + device.error("multiply") + (n + 2) * device.error("sum")
        faint = distance - miss < np.sqrt(tiny)
        device.underflowed |= bool((faint & (distance > 0)).any())
        lost = total(np.where(faint, np.minimum(np.square(distance + miss), tiny), 0))
        low = ((squares - slack) * (1 - relative) - lost).clip(0)
        high = (squares + slack + n * miss * miss) * (1 + relative) + total(faint) * subnormal
        spread = x._with(squares, np.array([low, high]), mean.doubt | (np.isinf(high) & np.isfinite(squares)))
        spread.rounding, spread.signed = "drifting", False
        if n > correction:
            return mean, spread / (n - correction)
        variance = x._like(squares / 0)
        variance.doubt, variance.wild = device.saturates, True
        return mean, variance

    def _general_norm(self, p: float) -> "DeviceInterval":
        power, root = self._constant(p), self._constant(1 / p)
        root._ready = True
        norm = self._power(power).sum()._power(root)
        # A device that scales, or keeps p in float32, is right too.
        exact = Interval(self.value)._general_norm(p).value
        return norm._with(exact, norm.ends, norm.doubt)

    def admitting(self, other_way: Callable[[], "DeviceInterval"]) -> "DeviceInterval":
        other = other_way()
        corners = np.concatenate(np.broadcast_arrays(self.ends[[0, -1]], other.ends[[0, -1]]))
        either = self._hull(np.maximum, (self, other), self.value, corners, False)
        either.rounding = "drifting"
        return either

    def within(self, lowest: float, highest: float) -> "DeviceInterval":
        return self._with(self.value, self.ends, self.doubt | (self.value < lowest) | (self.value > highest))
