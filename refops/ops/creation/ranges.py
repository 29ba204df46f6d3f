"""Evenly spaced values."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

import numpy as np

from refops.calls.arguments import Scalar, Shape
from refops.calls.call import Call
from refops.dtypes.rounding import cast, widen
from refops.dtypes.table import COMPLEX, NUMERIC, is_whole, limits, numpy_dtype
from refops.operators import Operator, Sample, implements
from refops.ops.creation.progression import Progression, ProgressionPlan
from refops.ops.layout.conversion import scalar_array
from refops.plans.exact import ExactPlan
from refops.plans.plan import Plan

ROUNDINGS = 5  # of the start, the step, the index or a core's offset, the product and the sum
FIRST_BLOCK = 128  # Linspace's kernel doubles a block of at least this many elements, with two roundings each time
# Before ascend-950, Linspace's kernel computes these in float16 (ops-math c41933244, op_kernel/lin_space.cpp).
_COMPUTED_IN_FLOAT16 = ("float16", "int8", "uint8", "int16")


def _require_finite_reals(call: Call, **scalars: Scalar) -> None:
    for name, scalar in scalars.items():
        call.require(scalar.dtype not in COMPLEX, name, "must be real", "dtype")
        call.require(math.isfinite(scalar.value), name, "must be finite", point="not-finite")


def _fits(dtype: str, *values: Any) -> bool:
    return all(limits(dtype).lowest <= value <= limits(dtype).max for value in values)


def _given_shape(call: Call) -> Shape | None:
    out = call.args.get("out")
    return out.shape if out else None


def _count(start: Any, end: Any, step: Any) -> int:
    if all(isinstance(value, int) for value in (start, end, step)):
        return -((start - end) // step)
    with np.errstate(all="ignore"):
        quotient = (end - start) / step
    return math.ceil(quotient) if math.isfinite(quotient) else -1


@implements("aclnnArange")
class Arange(Operator):
    """The values from start up to, but without, end, in steps of a given size."""

    chinese = "按给定步长生成区间 [start, end) 内的一维序列。"
    rules = (
        "step is not zero, and leads from start towards end. For an integer output that holds of their whole parts.",
        "The output is a vector of ceil((end - start) / step) elements.",
        "Integers are exact. Floats may have a few roundings of float32; float64 may be summed step by step.",
    )
    open_points = {
        "empty-range": "Equal ends give no elements. The page asks for different ends, but lists no such error.",
        "fraction-for-integers": "For an integer output, each value is truncated.",
        "other-length": "An output of another size gets that many values. The vendor's code does not check it.",
        "length-in-float32": "The length is worked out in float64, where the page's float32 gives another.",
        "overflow": "Values past the output's range become what aclnnCast makes of them.",
        "not-finite": "An infinite or NaN argument is refused.",
    }
    main_dtypes = ("float32", "float16", "bfloat16", "int32", "int64")
    aten = {
        "arange": lambda end, _dtype: (0, end, 1),
        "arange.start": lambda start, end, _dtype: (start, end, 1),
        "arange.start_step": lambda start, end, step, _dtype: (start, end, step),
    }

    def takes(self, dtype: str) -> bool:
        return dtype in NUMERIC

    def plan(self, call: Call, start: Scalar, end: Scalar, step: Scalar) -> Plan:
        _require_finite_reals(call, start=start, end=end, step=step)
        values = first, last, stride = start.value, end.value, step.value
        out = call.out_dtype("int64" if all(isinstance(value, int) for value in values) else "float32")
        has_fraction = any(value % 1 for value in values)
        call.require(int(stride) if is_whole(out) else stride, "step", f"is zero for an output of {out}")
        call.mark_unspecified("fraction-for-integers", is_whole(out) and has_fraction)
        call.require(first == last or (first < last) == (stride > 0), "step", "leads away from end")
        call.mark_unspecified("empty-range", first == last)

        count = _count(*values)
        call.require(count >= 0, "step", "gives more elements than can be counted")
        shape = _given_shape(call)
        if shape is None:
            shape = (count,)
        call.mark_unspecified("other-length", shape != (count,))
        if out != "float64" and not is_whole(out):
            with np.errstate(all="ignore"):
                call.mark_unspecified("length-in-float32", _count(*map(np.float32, values)) != count)
        call.mark_unspecified("overflow", not _fits(out, first, first + stride * max(count - 1, 0)))

        if is_whole(out) and not has_fraction and _fits(out, *values):
            return self._integers(int(first), int(stride), shape, out)
        progression = Progression(Fraction(first), Fraction(stride))
        if out == "float64":  # the page's formula adds the step to the element before
            return ProgressionPlan([progression], [(shape, out)], "float64", ROUNDINGS + count)
        return ProgressionPlan([progression], [(shape, out)], "float32", ROUNDINGS)

    def _integers(self, start: int, step: int, shape: Shape, out: str) -> ExactPlan:
        def values() -> Any:
            result = np.arange(math.prod(shape), dtype=numpy_dtype(out))
            result *= step
            result += start
            return result

        return ExactPlan(lambda _: values(), [None], [(shape, out)])

    def samples(self, n: int = 37) -> Iterator[Sample]:
        yield Sample("counting", start=0, end=n, step=1, out=(n,))
        yield Sample("falling", start=50, end=51 - 3 * n if n else 50, step=-3, out=(n,))
        yield Sample("tenths", start=-1.3, end=-1.3 + max(n - 0.5, 0) / 10, step=0.1, out=(n,))
        span = max(7 * n - 3, 0)  # it ends amid a step, so that ends rounded to float64 give the same length
        for power in (24, 53):
            start, end = Scalar(2**power + 1, "int64"), Scalar(2**power + 1 + span, "int64")
            yield Sample(f"past-2^{power}", start=start, end=end, step=Scalar(7, "int64"), out=(n,))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("zero-step", start=0, end=4, step=0, out=(4,))
        yield Sample("rising-away", start=4, end=0, step=1, out=(4,))
        yield Sample("falling-away", start=0, end=4, step=-1, out=(4,))

    def in_torch(self, torch: Any, start: Any, end: Any, step: Any) -> Any:
        if all(isinstance(value, int) for value in (start, end, step)):
            return torch.arange(int(start), int(end), int(step))
        return torch.arange(start, end, step, dtype=torch.float64)


def _between(start: Any, end: Any, count: int) -> Progression:
    return Progression(Fraction(start), (Fraction(end) - Fraction(start)) / max(count - 1, 1))


@implements("aclnnLinspace")
class Linspace(Operator):
    """A given number of evenly spaced values from start to end, both included."""

    chinese = "在 [start, end] 上生成给定个数的等间隔数值。"
    rules = (
        "steps is not negative, and the output has that many elements.",
        "The ends are first converted to the output's dtype, as in the vendor's code; leaving them is accepted too.",
        "A device computes in float32, and truncates for an integer output. Before ascend-950 it may compute "
        "float16, int8, uint8 and int16 in float16.",
    )
    open_points = {
        "no-steps": "No steps give no elements. The page allows that, but rules out an empty output.",
        "more-axes": "An output of the right size that is no vector is filled in row-major order.",
        "overflow": "Ends, or a distance between them, past the range of the dtypes involved are used as they are.",
        "not-finite": "An infinite or NaN end is refused.",
    }
    aten = {"linspace": lambda start, end, steps, _dtype: (start, end, steps)}

    def takes(self, dtype: str) -> bool:
        return dtype in NUMERIC and dtype not in COMPLEX

    def plan(self, call: Call, start: Scalar, end: Scalar, steps: int) -> ProgressionPlan:
        _require_finite_reals(call, start=start, end=end)
        call.require(steps >= 0, "steps", "is negative")
        out, shape = call.out_dtype("float32"), _given_shape(call)
        if shape is None:
            shape = (steps,)
        call.require(math.prod(shape) == steps, "out", f"must have {steps} elements", "shape")
        call.mark_unspecified("no-steps", steps == 0)
        call.mark_unspecified("more-axes", len(shape) != 1)

        dtype = "float64" if out == "float64" else "float32"
        if out in _COMPUTED_IN_FLOAT16 and call.product != "ascend-950":
            dtype = "float16"
        readings = [_between(start.value, end.value, steps)]
        if _fits(out, start.value, end.value) and _fits(dtype, end.value - start.value):
            first, last = (widen(cast(scalar_array(scalar), out)).real.item() for scalar in (start, end))
            readings.insert(0, _between(first, last, steps))
        else:
            call.mark_unspecified("overflow")
        doublings = (steps // FIRST_BLOCK).bit_length()
        return ProgressionPlan(readings, [(shape, out)], dtype, ROUNDINGS + 2 * doublings)

    def samples(self, n: int = 37) -> Iterator[Sample]:
        yield Sample("rising", start=20, end=100, steps=n, out=(n,))
        yield Sample("falling", start=7.3, end=-2.1, steps=n, out=(n,))
        yield Sample("counting", start=0, end=n - 1, steps=n, out=(n,))
        yield Sample("constant", start=3, end=3, steps=n, out=(n,))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("negative-steps", start=0, end=1, steps=-1, out=(1,))
        yield Sample("other-length", start=0, end=1, steps=4, out=(5,))

    def in_torch(self, torch: Any, start: Any, end: Any, steps: int) -> Any:
        return torch.linspace(float(start), float(end), steps, dtype=torch.float64)
