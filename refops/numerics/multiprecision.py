"""Numbers long enough to count as exact. Slow: for the few elements that floats cannot decide."""

import math
import threading
from collections.abc import Sequence
from typing import Any

import numpy as np

from refops.dtypes.rounding import round_to, widen
from refops.dtypes.table import Array
from refops.numerics.arithmetic import Floats
from refops.numerics.primitives import PRIMITIVES
from refops.numerics.steps import Step

# Sums of float32 squares, and of float64 values, need fewer bits than EXACT_BITS. Cutting to RESULT_BITS at the end
# undoes the error of any division on the way, so that a tie is seen as one.
EXACT_BITS, RESULT_BITS, FUNCTION_BITS = 2700, 2400, 300


_local = threading.local()  # mpmath's functions change their context's precision as they work


def _context(bits: int) -> Any:
    contexts = vars(_local).setdefault("contexts", {})
    if bits not in contexts:
        import mpmath  # slow to import, and seldom needed

        contexts[bits] = mpmath.mp.clone()
        contexts[bits].prec = bits
    return contexts[bits]


def _as_float(value: Any) -> Array:
    """Of the right class and sign, however large or small."""
    if value == 0 or not _context(EXACT_BITS).isfinite(value):
        return np.array([float(value)])
    return np.array([math.copysign(min(max(abs(float(value)), 1e-300), 1e300), float(value))])


def _evaluate(name: str, *operands: Any) -> Any:
    primitive, exact = PRIMITIVES[name], _context(EXACT_BITS)
    algebraic = not primitive.error or primitive.basic or name in ("multiply", "divide", "sqrt")
    context = exact if algebraic else _context(FUNCTION_BITS)
    if all(exact.isfinite(operand) for operand in operands):
        try:
            result = primitive.mpmath(context, *map(context.convert, operands))
            return exact.nan if isinstance(result, context.mpc) else exact.convert(result)
        except ZeroDivisionError:
            pass
    elif name in ("maximum", "minimum"):
        return primitive.mpmath(exact, *operands)
    return exact.mpf(float(primitive.numpy(*map(_as_float, operands))[0]))  # IEEE settles infinities and NaN


class Multiprecision(Floats):
    def __init__(self) -> None:
        super().__init__(object)

    def function(self, name: str) -> Any:
        return np.frompyfunc(lambda *operands: _evaluate(name, *operands), PRIMITIVES[name].arity, 1)

    def operand(self, step: Step, matrices: Sequence[Array]) -> Array:
        values = matrices[0]
        if values.dtype.kind not in "biu":
            values = widen(values)
        return np.frompyfunc(_context(EXACT_BITS).mpf, 1, 1)(values.astype(object))

    def constant(self, step: Step) -> Array:
        return np.array([[_context(EXACT_BITS).mpf(step.detail)]], object)

    def cast(self, number: Array, dtype: str) -> Array:
        return self.operand(Step("operand"), [rounded(number, dtype)])


def rounded(values: Array, dtype: str) -> Array:
    convert = float if dtype in ("float64", "complex128") else _float_rounded_to_odd
    return round_to(np.array(np.frompyfunc(convert, 1, 1)(values), np.float64), dtype)


def _float_rounded_to_odd(value: Any) -> float:
    """A float64 from which a second rounding gives what one would have."""
    nearest = float(value)
    if not math.isfinite(nearest) or nearest == 0 or nearest / math.ulp(nearest) % 2:
        return nearest
    result = _context(RESULT_BITS).mpf(value)
    if result == nearest:
        return nearest
    return math.nextafter(nearest, math.inf if result > nearest else -math.inf)
