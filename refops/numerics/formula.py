"""What a formula may do with its operands. It is run once, on Numbers, which record its steps."""

import math
import numbers
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from refops.calls.arguments import read_dtype
from refops.numerics.primitives import PRIMITIVES
from refops.numerics.steps import Step
from specs.errors import InputError


class Number:
    """A tensor, seen as rows. Reductions run along a row, and their results broadcast back."""

    __array_ufunc__ = None  # so that a NumPy scalar on the left leaves the operation to us

    def __init__(self, step: Step) -> None:
        self.step = step

    @property
    def length(self) -> int:
        """Of a row."""
        return self.step.width

    def _then(self, operation: str, *others: Any, detail: Any = None) -> "Number":
        operands = tuple(as_number(operand).step for operand in (self, *others))
        widths = {operand.width for operand in operands} - {1}
        if len(widths) > 1:
            raise InputError(f"the formula applies {operation} to rows of different lengths: {sorted(widths)}")
        return Number(Step(operation, operands, max(widths, default=1), detail))

    def _reduced(self, operation: str, *statistics: "Number") -> "Number":
        return Number(Step(operation, (self.step, *(statistic.step for statistic in statistics))))

    def __getattr__(self, name: str) -> Callable[..., "Number"]:
        """Each primitive is a method: x.exp(), x.maximum(y)."""
        if name not in PRIMITIVES:
            raise AttributeError(f"a formula's tensors have no {name!r}; the functions are {', '.join(PRIMITIVES)}")
        return partial(self._apply, name)

    def _apply(self, name: str, *others: Any) -> "Number":
        wanted = PRIMITIVES[name].arity - 1
        if len(others) != wanted:  # NumPy would take one more as the place for its result
            raise InputError(f"x.{name}() takes {'one argument' if wanted else 'no argument'}, but gets {len(others)}")
        return self._then(name, *others)

    def __add__(self, other: Any) -> "Number":
        return self.add(other)

    def __sub__(self, other: Any) -> "Number":
        return self.subtract(other)

    def __mul__(self, other: Any) -> "Number":
        return self.multiply(other)

    def __truediv__(self, other: Any) -> "Number":
        return self.divide(other)

    def __pow__(self, other: Any) -> "Number":
        if isinstance(other, numbers.Real) and other == 2:
            return self.square()
        return self.power(other)

    def __radd__(self, other: Any) -> "Number":
        return self + other

    def __rsub__(self, other: Any) -> "Number":
        return as_number(other) - self

    def __rmul__(self, other: Any) -> "Number":
        return self * other

    def __rtruediv__(self, other: Any) -> "Number":
        return as_number(other) / self

    def __rpow__(self, other: Any) -> "Number":
        return as_number(other).power(self)

    def __neg__(self) -> "Number":
        return self.negative()

    def __abs__(self) -> "Number":
        return self.abs()

    def rsqrt(self) -> "Number":
        return 1 / self.sqrt()

    def sigmoid(self) -> "Number":
        return 1 / (1 + (-self).exp())

    # Comparisons give 1 or 0.

    def __lt__(self, other: Any) -> "Number":
        return self.less(other)

    def __le__(self, other: Any) -> "Number":
        return self.less_equal(other)

    def __gt__(self, other: Any) -> "Number":
        return as_number(other).less(self)

    def __ge__(self, other: Any) -> "Number":
        return as_number(other).less_equal(self)

    def __eq__(self, other: Any) -> Any:
        if other is None:
            return False
        return (self <= other).where(self >= other, 0)

    def __ne__(self, other: Any) -> Any:
        if other is None:
            return True
        return (self == other).where(0, 1)

    def __bool__(self) -> bool:
        """An operand is true, as opposed to the None of an absent tensor."""
        if self.step.operation != "operand":
            raise InputError("a formula cannot branch on a tensor's values; write (x < y).where(a, b)")
        return True

    def where(self, then: Any, otherwise: Any) -> "Number":
        """`then` where this is not zero."""
        return self._then("where", then, otherwise)

    def cast(self, dtype: Any) -> "Number":
        """Rounded to a dtype, as a step that every device takes."""
        return self._then("cast", detail=read_dtype(dtype))

    def finite_or_zero(self) -> "Number":
        return (abs(self) < math.inf).where(self, 0)

    # Parts of a row.

    def __getitem__(self, columns: slice | Sequence[int] | int) -> "Number":
        """A slice of each row, or the listed elements of it."""
        if isinstance(columns, tuple) and columns[0] is Ellipsis:
            columns = columns[1]
        try:
            chosen = np.arange(self.length)[columns].reshape(-1)
        except IndexError:
            raise InputError(f"the formula takes {columns} of a row of {self.length} elements") from None
        if not chosen.size:
            raise InputError(f"the formula's slice {columns} of a row of {self.length} elements is empty")
        return Number(Step("take", (self.step,), chosen.size, columns if isinstance(columns, slice) else chosen))

    def split(self, parts: int) -> list["Number"]:
        size, remainder = divmod(self.length, parts)
        if remainder:
            raise InputError(f"the formula splits a row of {self.length} elements into {parts} equal parts")
        return [self[part * size : (part + 1) * size] for part in range(parts)]

    def concatenate(self, *others: "Number") -> "Number":
        parts = (self.step, *(other.step for other in others))
        return Number(Step("concatenate", parts, sum(part.width for part in parts)))

    # Reductions and scans.

    def sum(self) -> "Number":
        return self._reduced("sum")

    def mean(self) -> "Number":
        return self._reduced("mean")

    def prod(self) -> "Number":
        return self._reduced("product")

    def max(self) -> "Number":
        return self._reduced("max")

    def min(self) -> "Number":
        return self._reduced("min")

    def cumsum(self) -> "Number":
        return self._then("cumsum")

    def cummax(self) -> "Number":
        return self._then("cummax")

    def cummin(self) -> "Number":
        return self._then("cummin")

    def standardised(self, correction: int = 0, stored_mean: bool = False) -> tuple["Number", "Number", "Number"]:
        """The mean, the variance, and each element less the mean. A device takes two passes or Welford's recurrence."""
        running_sum = self._reduced("running sum")
        mean = running_sum / self.length
        if stored_mean:
            mean = mean.stored()
        # Going by the first element makes a constant row exactly zero.
        shifted = self - self._reduced("first")
        centred = shifted - shifted.mean()
        squares = abs(centred).square().sum()._on_a_device(self._reduced("deviations", running_sum, mean))
        variance = squares / max(0, self.length - correction)
        if self.length <= correction:
            variance = variance._on_a_device(as_number(math.inf), as_number(math.nan))
        return self.mean()._on_a_device(mean), variance, centred._on_a_device(self - mean)

    def moments(self, correction: int = 0, stored_mean: bool = False) -> tuple["Number", "Number"]:
        """The mean and the variance."""
        return self.standardised(correction, stored_mean)[:2]

    def norm(self, p: float) -> "Number":
        size = abs(self)
        if p == 0:
            return (self != 0).sum()
        if p == 1:
            return size.sum()
        if p == 2:
            return size.square().sum().sqrt()
        if math.isinf(p):
            return size.max() if p > 0 else size.min()
        peak = (size.max() if p > 0 else size.min()).finite_or_zero()
        scale = (peak == 0).where(1, peak)
        root = (1 / as_number(p))._on_a_device(Number(Step("constant", detail=Unrounded(1 / p))))
        scaled = (size / scale).power(p).sum().power(root) * scale
        return scaled._on_a_device(size.power(p).sum().power(root), scaled)

    # What a device may do differently.

    def _on_a_device(self, *ways: "Number") -> "Number":
        return self._then("either", *ways)

    def admitting(self, other_way: Callable[[], "Number"]) -> "Number":
        """The same value; a device may also compute it the other way."""
        return self._on_a_device(self, other_way())

    def rounding_error(self) -> "Number":
        """For a way whose large terms cancel: what computing this value adds to the result, which is exactly 0."""
        return self._then("rounding error")

    def stored(self) -> "Number":
        """The same value; a device may pass it between kernels in the promoted dtype, whose range it may leave."""
        return self._then("stored")

    def within(self, lowest: float, highest: float) -> "Number":
        """The same value; the page promises nothing for what follows from it outside this range."""
        return self._then("within", detail=(lowest, highest))

    def disclaimed(self) -> "Number":
        """The same value; the page promises nothing for it."""
        return self.within(math.inf, -math.inf)


class Unrounded(float):
    """A constant that no device rounds to 16 bits."""


def as_number(value: Any) -> Number:
    if isinstance(value, Number):
        return value
    if isinstance(value, np.generic):
        value = value.item()
    if not isinstance(value, int | float | complex):
        raise InputError(f"a formula computes with its tensors and with numbers, not with {type(value).__name__}")
    return Number(Step("constant", detail=value))
