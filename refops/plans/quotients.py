"""Rounded quotients and remainders, which jump.

A quotient that is within a division's error of a whole number may fall on either side. Both results are accepted,
and nothing between them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from refops.calls.arguments import Scalar, Shape, Tensor
from refops.dtypes.rounding import cast, widen
from refops.dtypes.table import Array, is_whole, limits
from refops.numerics import ranges
from refops.numerics.behaviour import Behaviour
from refops.numerics.device import DeviceIntervals, arithmetic_for
from refops.numerics.interval import Interval, Rounding
from refops.numerics.steps import Step
from refops.plans.acceptance import Accepted
from refops.plans.elements import ElementPlan, integer_plan
from refops.plans.plan import carrier_for
from refops.plans.results import integer_results, real_results

FLOAT32_INTEGERS = 2**24  # float32 holds every integer up to this
Inputs = Sequence[Tensor | Scalar]

# An overflow is told from another by its step, so these must be the same objects for every behaviour.
_DIVIDEND, _DIVISOR = Step("operand"), Step("operand")
_DIVIDE, _FLOOR, _MULTIPLY, _SUBTRACT = map(Step, ("divide", "floor", "multiply", "subtract"))


class WholeNumbers(Accepted):
    """Only the whole numbers of each interval."""

    def holds(self, actual: Array) -> Array:
        return super().holds(actual) & (self.unbounded | ~(np.floor(actual) < actual))


def beyond_float32(*integers: Array) -> Array:
    return np.any([(values > FLOAT32_INTEGERS) | (values < -FLOAT32_INTEGERS) for values in integers], axis=0)


def quotient_plan(rounding: str, inputs: Inputs, dtype: str, shape: Shape, in_float32: bool = False) -> ElementPlan:
    """`rounding` is "floor" or "trunc". With `in_float32`, a device may divide in that, whatever the dtype."""
    make_plan = _integer_quotient_plan if is_whole(dtype) else _float_quotient_plan
    usual = make_plan(rounding, inputs, dtype, shape)
    if not in_float32:
        return usual

    def acceptance(arrays: Sequence[Array], out: str, carrier: Any, behaviour: Behaviour) -> Iterator[Accepted]:
        yield from usual.acceptance(arrays, out, carrier, behaviour)
        inexact = beyond_float32(*(cast(values, "int64") for values in arrays)) if is_whole(dtype) else True
        for coarse in _device_quotients(rounding, "float32", arrays, out, carrier, behaviour):
            yield coarse._replace(low=np.where(inexact, coarse.low, np.nan), cause="a division in float32")

    return replace(usual, acceptance=acceptance)


def _float_quotient_plan(rounding: str, inputs: Inputs, dtype: str, shape: Shape) -> ElementPlan:
    # A float64 scalar alone needs no more than float64, in which the quotient's rounding is undone.
    carrier = carrier_for({dtype, *(given.dtype for given in inputs if given.dtype != "float64")})
    function, acceptance = partial(_rounded_quotient, rounding, carrier), partial(_device_quotients, rounding, dtype)
    return ElementPlan(function, acceptance, inputs, dtype, [(shape, dtype)])


def _rounded_quotient(rounding: str, carrier: Any, x: Array, y: Array) -> Array:
    x, y = np.broadcast_arrays(widen(x, carrier), widen(y, carrier))
    quotient = x / y
    result = getattr(np, rounding)(quotient)
    # The division may have rounded to a whole number. NumPy's slower function goes by the exact remainder.
    whole = np.nonzero(result == quotient)
    x, y, quotient = x[whole], y[whole], quotient[whole]
    exact = x // y if rounding == "floor" else np.copysign(np.abs(x) // np.abs(y), quotient)
    result[whole] = np.where(np.isfinite(quotient) & np.isfinite(y), exact, quotient)
    return result


def _device_quotients(
    rounding: str, dtype: str, arrays: Sequence[Array], out: str, carrier: Any, behaviour: Behaviour
) -> Iterator[Accepted]:
    device = DeviceIntervals(carrier, dtype, behaviour, elementwise=True)
    operands = [device.operand(_DIVIDEND, arrays[:1]), device.operand(_DIVISOR, arrays[1:])]
    quotient = device.stored(device.primitive(_DIVIDE, operands), _DIVIDE)
    rounded = device.primitive(Step(rounding), [quotient])._replace(rounding=Rounding.NEAREST)
    return map(WholeNumbers._make, real_results(rounded, out, device))


def _integer_quotient_plan(rounding: str, inputs: Inputs, dtype: str, shape: Shape) -> ElementPlan:
    """Only the lowest integer divided by -1 overflows. A division by zero gives 0, and is not judged."""

    def wrapped(x: Array, y: Array) -> Array:
        x, y = cast(x, dtype), cast(y, dtype)
        return x // y if rounding == "floor" else (x - np.fmod(x, y)) // y

    def unlimited(x: Array, y: Array) -> Array:
        return np.where(y == -1, -widen(x, np.longdouble), wrapped(x, y))

    def saturated(x: Array, y: Array) -> Array:
        return np.minimum(unlimited(x, y), np.longdouble(limits(dtype).max))

    return integer_plan(wrapped, inputs, dtype, shape, [saturated, unlimited], lambda x, y: y == 0)


def remainder_plan(inputs: Inputs, dtypes: Sequence[str], shape: Shape) -> ElementPlan:
    """The inputs are converted to the first dtype; a device may convert them to any of the others instead."""
    dtype = dtypes[0]
    if is_whole(dtype):
        first, *others = (partial(_integer_remainder, own) for own in dtypes)
        return integer_plan(first, inputs, dtype, shape, others, _imprecise if dtype == "int32" else None)

    def function(x: Array, y: Array) -> Array:
        return np.remainder(widen(cast(x, dtype)), widen(cast(y, dtype)))

    def acceptance(arrays: Sequence[Array], out: str, carrier: Any, behaviour: Behaviour) -> Iterator[Accepted]:
        for own in dict.fromkeys([*dtypes, arithmetic_for(dtype), "float64"]):
            if is_whole(own):
                yield from integer_results(_integer_remainder(own, *arrays), out, carrier, behaviour.device.saturates)
            else:
                yield from _device_remainders(own, arrays, out, carrier, behaviour)

    return ElementPlan(function, acceptance, inputs, dtype, [(shape, dtype)])


def _integer_remainder(dtype: str, x: Array, y: Array) -> Array:
    x, y = cast(x, dtype), cast(y, dtype)
    return np.where(y == 0, x, np.remainder(x, y))


def _imprecise(x: Array, y: Array) -> Array:
    return beyond_float32(cast(x, "int64"))


def _device_remainders(
    dtype: str, arrays: Sequence[Array], out: str, carrier: Any, behaviour: Behaviour
) -> Iterator[Accepted]:
    """The exact remainder, and the page's x - floor(x / y) * y for each floor that a device may find."""
    arithmetic = arithmetic_for(dtype)
    device = DeviceIntervals(carrier, arithmetic, behaviour, elementwise=True)
    writer = DeviceIntervals(carrier, dtype, behaviour, elementwise=True)
    x, y = (device.operand(_DIVIDEND, [cast(cast(values, dtype), arithmetic)]) for values in arrays)
    exact = np.remainder(x.low, y.low)
    inexact = ranges.to_precision(exact, arithmetic) != exact  # where the divisor is added to turn the sign
    result = Interval.point(exact, Rounding.NEAREST).scaled_out(inexact * device.allowances["add"] * device.eps)
    yield from real_results(result._replace(signed=False), out, writer)

    floors = device.primitive(_FLOOR, [device.primitive(_DIVIDE, [x, y])])
    many = floors.high - floors.low > 1  # then the page's formula has no correct digit left
    for floor in floors.ends:
        product = device.primitive(_MULTIPLY, [floors.where(many, Interval.point(floor)), y])
        for accepted in real_results(device.primitive(_SUBTRACT, [x, product]), out, writer):
            yield accepted._replace(cause=accepted.cause or "a rounded quotient", unbounded=accepted.unbounded | many)
