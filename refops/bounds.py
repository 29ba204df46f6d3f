"""For each output element, the values that a correct device may give."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from refops.allowances import Allowances
from refops.arguments import Args
from refops.blocks import Rows
from refops.call import Plan
from refops.dtypes import COMPLEX, Array, is_whole, limits, name_of
from refops.layout import Layout
from refops.numbers.device import Device, DeviceInterval
from refops.numbers.discs import Disc
from refops.numbers.intervals import scale_out
from refops.reference import BATCH, carrier_for, reference
from refops.rounding import round_to, split, widen
from specs.model import Spec


class Bound(NamedTuple):
    """Arrays in the output's shape; a complex output has a further axis for its two components."""

    value: Array  # the exact result, in a wide float
    low: Array  # the ends of what is accepted, which are values of the output's dtype; NaN demands NaN
    high: Array
    judged: Array
    flushable: Array  # zero is accepted too
    wild: Array  # anything that is not finite is accepted
    signed: Array  # a zero must have the sign of `value`


def bounds(
    spec: Spec, args: Args, plan: Plan, data: Mapping[str, Array], saturates: bool, allowances: Allowances
) -> dict[str, Bound]:
    with np.errstate(all="ignore"):
        layout = Layout(spec, args, plan, data)
        dtypes = [tensor.dtype for tensor in layout.outputs.values()]
        carrier = carrier_for({plan.dtype, *dtypes, *(name_of(each.dtype) for each in layout.rows.arrays)})
        if plan.dtype == "bool" or not layout.rows.count or not layout.rows.length:
            return {name: _exactly(values, carrier) for name, values in reference(spec, args, plan, data).items()}
        matrices = [
            [layout.matrix(name, kind, (2,) * (out in COMPLEX)) for kind in [carrier] * 3 + [bool] * 4]
            for name, out in zip(layout.outputs, dtypes, strict=True)
        ]

        def fill(where: slice, batch: Rows) -> None:
            device = Device(plan.dtype, saturates, allowances)
            lift: Any = Disc.of if plan.dtype in COMPLEX else DeviceInterval
            results = layout.run(batch, lambda values: lift(widen(values, carrier), device, name_of(values.dtype)))
            for fields, result, out in zip(matrices, results, dtypes, strict=True):
                bound = _of_disc(result, out) if plan.dtype in COMPLEX else _of_interval(result, out)
                for matrix, part in zip(fields, bound, strict=True):
                    matrix[where] = part

        layout.rows.each_batch(fill, BATCH // layout.rows.length)
        return {
            name: Bound(*(layout.restore(name, matrix) for matrix in fields))
            for name, fields in zip(layout.outputs, matrices, strict=True)
        }


def components(values: Array, carrier: Any) -> Array:
    """An output as the arrays of its Bound see it."""
    wide = widen(values, carrier)
    return split(wide) if wide.dtype.kind == "c" else wide


def _exactly(values: Array, carrier: Any) -> Bound:
    wide = components(values, carrier)
    never = np.zeros(wide.shape, bool)
    return Bound(wide, wide, wide, ~never, never, never, never)


def _rounded(ends: Array, dtype: str) -> Array:
    return widen(round_to(ends, COMPLEX.get(dtype, dtype)), ends.dtype)


def _of_interval(result: DeviceInterval, out: str) -> tuple[Any, ...]:
    device, value, target = result.device, result.value, limits(out)
    ends, doubt = result.ends, result.doubt
    if is_whole(device.storage):  # whether integers wrap or saturate is not documented
        doubt = result._operand().doubt
        if is_whole(out):
            doubt = doubt | (value >= target.max + 1.0) | (value < target.lowest)
        else:
            ends = scale_out(ends, min(target.eps, limits("float32").eps) / 2)  # the cast may go through float32
    elif result.rounding != "stored":
        ends = device.with_rounding(ends)
        if device.limits.max < target.max:
            doubt = doubt | (np.isinf(ends) & np.isfinite(result.ends)).any(axis=0)
    tiny = max(device.limits.tiny, target.tiny)
    flushable = (ends[0] < tiny) & (ends[-1] > -tiny) & (tiny > 0)
    if device.underflowed:
        doubt = doubt | ((ends[0] == 0) & (value >= target.tiny) & (value >= device.limits.tiny))
    low, high = _rounded(ends, out)[[0, -1]]
    if device.saturates:
        doubt = doubt | ~np.isfinite(value)
        low, high = np.minimum(low, target.max), np.maximum(high, target.lowest)
    signed = result.signed and device.eps > 0 and (ends[0] == 0) & (ends[-1] == 0)
    if out not in COMPLEX:
        return value, low, high, np.logical_not(doubt), flushable, result.wild, signed
    judged = np.logical_not(doubt) & np.isfinite(value)
    return split(value), split(low), split(high), judged[..., None], flushable[..., None], False, False


def _of_disc(result: Disc, out: str) -> tuple[Any, ...]:
    value, radius = split(result.value), np.broadcast_to(result.radius, result.value.shape)[..., None]
    judged = np.isfinite(radius) & (np.abs(value).max(axis=-1, keepdims=True) + radius < limits(out).max)
    reach = radius + np.abs(value) * (result.device.limits.eps / 2)
    parts = (
        value,
        _rounded(value - reach, out),
        _rounded(value + reach, out),
        judged,
        np.abs(value) - reach < limits(out).tiny,
    )
    return *(part if out in COMPLEX else part[..., 0] for part in parts), False, False
