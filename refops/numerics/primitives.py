"""The functions that formulas are made of. A new function is one row of PRIMITIVES."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import numpy as np

from refops.dtypes.table import Array
from refops.numerics.allowances import Allowances
from refops.numerics.interval import Interval

# From the allowances, the first operand and the result: a device's error in ULP of the result, and in ULP of 1.
Error = Callable[[Allowances, Interval, Interval], tuple[Any, Any]]
_ERFC_TAIL = 2


class Extremes(Enum):
    """Where a function has its extremes over intervals."""

    RISING = auto()  # in every operand
    FALLING = auto()
    RISING_THEN_FALLING = auto()  # rises with the first operand, and falls with the second
    FALLING_THEN_RISING = auto()
    CORNERS = auto()
    CORNERS_OR_ZERO = auto()  # or where the first operand is zero
    PERIODIC = auto()  # anywhere, but the slope is at most 1
    RISING_BETWEEN_POLES = auto()  # which lie π apart


@dataclass(frozen=True)
class Primitive:
    numpy: Callable[..., Array]
    mpmath: Callable[..., Any]  # takes an mpmath context first
    extremes: Extremes
    error: Error | None = None  # None: a device computes it exactly
    domain_start: float = -np.inf  # below this the result is NaN
    domain_end: float = np.inf  # and above this
    singular: bool = False  # finite operands may have no finite result, even with unlimited range
    integers: bool = False  # whether it has a meaning in integer arithmetic
    slope: Callable[[Array, Array], Any] | None = None  # |f'(z)| from z and f(z), for a function of one complex number
    keeps_zero_sign: bool = False
    basic: bool = False  # one operation of the hardware, so a result that the arithmetic can hold is exact
    float64_only: bool = False  # whether the host has no more precise form of it

    @property
    def arity(self) -> int:
        return self.numpy.nin if isinstance(self.numpy, np.ufunc) else self.numpy.__code__.co_argcount


def _ulps(name: str) -> Error:
    return lambda allowed, x, result: (allowed[name], 0)


def _ulps_and_absolute(name: str) -> Error:
    return lambda allowed, x, result: (allowed[name], allowed[f"{name}-absolute"])


def _exp_error(allowed: Allowances, x: Interval, result: Interval) -> tuple[Any, Any]:
    return allowed["exp"] + allowed["exp-argument"] * x.magnitude, 0


def _expm1_error(allowed: Allowances, x: Interval, result: Interval) -> tuple[Any, Any]:
    return allowed["exp"] + allowed["exp-argument"] * np.maximum(x.high, 0), 0


def _power_error(allowed: Allowances, x: Interval, result: Interval) -> tuple[Any, Any]:
    return allowed["power"] + allowed["power-argument"] * np.abs(np.log(result.magnitude)), 0


def _sin_error(allowed: Allowances, x: Interval, result: Interval) -> tuple[Any, Any]:
    return allowed["sin"], allowed["sin-absolute"] + allowed["sin-argument"] * x.magnitude


def _tan_error(allowed: Allowances, x: Interval, result: Interval) -> tuple[Any, Any]:
    in_the_angle = allowed["tan-absolute"] + allowed["tan-argument"] * x.magnitude
    return allowed["tan"], in_the_angle * (1 + np.square(result.magnitude))


def _asin_error(allowed: Allowances, x: Interval, result: Interval) -> tuple[Any, Any]:
    """A power series in x, or in sqrt(1 - x^2) if that is smaller, is at its worst where the two are equal."""
    nearest_zero = np.maximum(np.maximum(x.low, -x.high), 0)
    square = np.minimum(np.square(x.magnitude), 1 - np.square(nearest_zero)).clip(0, 0.5)
    return allowed["asin"], allowed["asin-absolute"] + allowed["asin-argument"] * (2 * square) ** 4


def _sinh_error(allowed: Allowances, x: Interval, result: Interval) -> tuple[Any, Any]:
    return allowed["sinh"] + allowed["sinh-argument"] * x.magnitude, allowed["sinh-absolute"]


def _erfinv_error(allowed: Allowances, x: Interval, result: Interval) -> tuple[Any, Any]:
    slope = np.sqrt(np.pi) / 2 * np.exp(np.square(result.magnitude))
    return allowed["erfinv"], allowed["erfinv-argument"] * x.magnitude * slope


def _from_scipy(name: str, x: Array) -> Array:
    from scipy import special  # slow to import

    return getattr(special, name)(x.astype(np.float64, copy=False)).astype(x.dtype, copy=False)


def _erf(x: Array) -> Array:
    return _from_scipy("erf", x)


def _erfc(x: Array) -> Array:
    """In the tail, SciPy's own loses about x^2 ULP to the rounding of x^2."""
    result, in_tail = _from_scipy("erfc", x), x > _ERFC_TAIL
    tail = x[in_tail].astype(np.longdouble)
    result[in_tail] = _from_scipy("erfcx", tail) * np.exp(-np.square(tail))
    return result


def _erfinv(x: Array) -> Array:
    """SciPy takes a hundred times as long over a domain error."""
    inside = np.abs(x) <= 1
    return np.where(inside, _from_scipy("erfinv", np.where(inside, x, 0)), np.nan)


def _long_erfinv(mp: Any, x: Any) -> Any:
    return mp.erfinv(x) if abs(x) <= 1 else mp.nan


def _truth(comparison: np.ufunc) -> Callable[[Array, Array], Array]:
    return lambda x, y: comparison(x, y).astype(x.dtype)


def _unless_nan(choose: Callable[..., Any]) -> Callable[..., Any]:
    return lambda mp, x, y: mp.nan if mp.isnan(x) or mp.isnan(y) else choose(x, y)


def _named(name: str) -> Callable[..., Any]:
    return lambda mp, *operands: getattr(mp, name)(*operands)


def _cosh_of_imaginary(z: Array, result: Array) -> Array:
    return np.cosh(z.imag)


def _cosh_of_real(z: Array, result: Array) -> Array:
    return np.cosh(z.real)


def _beside_cut(slope: Array, along: Array, across: Array) -> Array:
    """Infinite on a branch cut, where the sign of a zero, or a flushed subnormal, picks the side."""
    return np.where(along & (np.abs(across) < np.finfo(np.float32).tiny), np.inf, slope)


def _asinh_slope(z: Array, result: Array) -> Array:
    return _beside_cut(1 / np.sqrt(np.abs(1 + z * z)), np.abs(z.imag) >= 1, z.real)


def _acosh_slope(z: Array, result: Array) -> Array:
    return _beside_cut(1 / np.sqrt(np.abs(1 - z * z)), z.real <= 1, z.imag)


def _atanh_slope(z: Array, result: Array) -> Array:
    return _beside_cut(1 / np.abs(1 - z * z), np.abs(z.real) >= 1, z.imag)


# fmt: off
PRIMITIVES = {
    "add": Primitive(np.add, _named("fadd"), Extremes.RISING, _ulps("add"), integers=True, basic=True),
    "subtract": Primitive(
        np.subtract, _named("fsub"), Extremes.RISING_THEN_FALLING, _ulps("add"), integers=True, basic=True),
    "multiply": Primitive(
        np.multiply, _named("fmul"), Extremes.CORNERS, _ulps("multiply"), integers=True, keeps_zero_sign=True),
    "divide": Primitive(
        np.divide, _named("fdiv"), Extremes.CORNERS, _ulps("divide"), singular=True, keeps_zero_sign=True),
    "square": Primitive(
        np.square, lambda mp, x: x * x, Extremes.CORNERS_OR_ZERO, _ulps("multiply"), integers=True,
        slope=lambda z, _: 2 * np.abs(z), keeps_zero_sign=True, basic=True),
    "power": Primitive(np.power, _named("power"), Extremes.CORNERS_OR_ZERO, _power_error, singular=True),
    "negative": Primitive(
        np.negative, _named("fneg"), Extremes.FALLING, integers=True, slope=lambda z, _: 1, keeps_zero_sign=True),
    "abs": Primitive(
        np.absolute, _named("fabs"), Extremes.CORNERS_OR_ZERO, integers=True, slope=lambda z, _: 1,
        keeps_zero_sign=True),
    "conjugate": Primitive(np.conjugate, _named("conj"), Extremes.RISING, slope=lambda z, _: 1, keeps_zero_sign=True),
    "maximum": Primitive(np.maximum, _unless_nan(max), Extremes.RISING, integers=True),
    "minimum": Primitive(np.minimum, _unless_nan(min), Extremes.RISING, integers=True),
    "less": Primitive(_truth(np.less), lambda mp, x, y: mp.mpf(x < y), Extremes.FALLING_THEN_RISING, integers=True),
    "less_equal": Primitive(
        _truth(np.less_equal), lambda mp, x, y: mp.mpf(x <= y), Extremes.FALLING_THEN_RISING, integers=True),
    "floor": Primitive(np.floor, _named("floor"), Extremes.RISING),
    "ceil": Primitive(np.ceil, _named("ceil"), Extremes.RISING),
    "round": Primitive(np.rint, _named("nint"), Extremes.RISING),
    "trunc": Primitive(np.trunc, lambda mp, x: mp.ceil(x) if x < 0 else mp.floor(x), Extremes.RISING),
    "sqrt": Primitive(
        np.sqrt, _named("sqrt"), Extremes.RISING, _ulps("sqrt"), domain_start=0, singular=True,
        slope=lambda z, root: np.abs(root / z), keeps_zero_sign=True),
    "exp": Primitive(np.exp, _named("exp"), Extremes.RISING, _exp_error, slope=lambda z, power: np.abs(power)),
    "expm1": Primitive(np.expm1, _named("expm1"), Extremes.RISING, _expm1_error, slope=lambda z, _: np.exp(z.real)),
    "log": Primitive(
        np.log, _named("ln"), Extremes.RISING, _ulps_and_absolute("log"), domain_start=0, singular=True,
        slope=lambda z, _: 2 / np.abs(z)),
    "log2": Primitive(
        np.log2, lambda mp, x: mp.log(x, 2), Extremes.RISING, _ulps_and_absolute("log"), domain_start=0, singular=True,
        slope=lambda z, _: 2 / np.abs(z)),
    "log10": Primitive(
        np.log10, _named("log10"), Extremes.RISING, _ulps_and_absolute("log"), domain_start=0, singular=True),
    "log1p": Primitive(
        np.log1p, _named("log1p"), Extremes.RISING, _ulps("log"), domain_start=-1, singular=True,
        slope=lambda z, _: 2 / np.abs(1 + z)),
    "sin": Primitive(np.sin, _named("sin"), Extremes.PERIODIC, _sin_error, slope=_cosh_of_imaginary),
    "cos": Primitive(np.cos, _named("cos"), Extremes.PERIODIC, _sin_error, slope=_cosh_of_imaginary),
    "tan": Primitive(
        np.tan, _named("tan"), Extremes.RISING_BETWEEN_POLES, _tan_error,
        slope=lambda z, result: 1 + np.abs(result) ** 2),
    "asin": Primitive(
        np.arcsin, _named("asin"), Extremes.RISING, _asin_error, domain_start=-1, domain_end=1, singular=True),
    "acos": Primitive(
        np.arccos, _named("acos"), Extremes.FALLING, _asin_error, domain_start=-1, domain_end=1, singular=True),
    "atan": Primitive(np.arctan, _named("atan"), Extremes.RISING, _ulps_and_absolute("atan")),
    "sinh": Primitive(np.sinh, _named("sinh"), Extremes.RISING, _sinh_error, slope=_cosh_of_real),
    "cosh": Primitive(np.cosh, _named("cosh"), Extremes.CORNERS_OR_ZERO, _sinh_error, slope=_cosh_of_real),
    "tanh": Primitive(
        np.tanh, _named("tanh"), Extremes.RISING, _ulps_and_absolute("tanh"),
        slope=lambda z, result: 1 + np.abs(result) ** 2),
    "asinh": Primitive(np.arcsinh, _named("asinh"), Extremes.RISING, _ulps_and_absolute("asinh"), slope=_asinh_slope),
    "acosh": Primitive(
        np.arccosh, _named("acosh"), Extremes.RISING, _ulps_and_absolute("acosh"), domain_start=1, singular=True,
        slope=_acosh_slope),
    "atanh": Primitive(
        np.arctanh, _named("atanh"), Extremes.RISING, _ulps_and_absolute("asinh"), domain_start=-1, domain_end=1,
        singular=True, slope=_atanh_slope),
    "erf": Primitive(_erf, _named("erf"), Extremes.RISING, _ulps_and_absolute("erf"), float64_only=True),
    "erfc": Primitive(_erfc, _named("erfc"), Extremes.FALLING, _ulps_and_absolute("erf"), float64_only=True),
    "erfinv": Primitive(
        _erfinv, _long_erfinv, Extremes.RISING, _erfinv_error, domain_start=-1, domain_end=1,
        singular=True, float64_only=True),
}
# fmt: on
COMPARISONS = ("less", "less_equal")
COMPLEX_ARITHMETIC = ("add", "subtract", "multiply", "divide")
