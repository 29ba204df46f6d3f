"""The right answer: floats with an error bound first, and decimals for the elements that those leave in doubt."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from refops.allowances import DEFAULT
from refops.arguments import Args
from refops.blocks import TILE, Rows
from refops.call import Plan
from refops.dtypes import COMPLEX, HALVES, Array, is_whole, name_of, numpy_dtype
from refops.layout import Layout
from refops.numbers.device import Device
from refops.numbers.discs import Disc
from refops.numbers.intervals import Interval
from refops.numbers.plain import Decimals, Integers
from refops.rounding import bits, cast, round_to, ulp, widen
from specs.model import Spec

NARROW = {*HALVES, "float32"}
BATCH = TILE // 4  # elements; intervals hold many temporaries


def carrier_for(dtypes: set[str]) -> Any:
    """A float type that holds these exactly, with bits to spare."""
    return np.longdouble if dtypes & {"float64", "complex128", "int64", "uint64"} else np.float64


def reference(spec: Spec, args: Args, plan: Plan, data: Mapping[str, Array]) -> dict[str, Array]:
    """The outputs of an accepted call, by parameter name."""
    with np.errstate(all="ignore"):
        if plan.cast:
            data = {name: cast(values, plan.cast) for name, values in data.items()}
        layout = Layout(spec, args, plan, data)
        rows, dtypes = layout.rows, [tensor.dtype for tensor in layout.outputs.values()]
        if not rows.count or not rows.length:
            fills = dict(zip((each.name for each in spec.outputs), plan.empty or (), strict=False))
            return {
                name: round_to(np.full(tensor.shape, fills.get(name, np.nan), np.float64), tensor.dtype)
                for name, tensor in layout.outputs.items()
            }
        inputs = {name_of(each.dtype) for each in rows.arrays}
        if plan.kernel and inputs | set(dtypes) <= NARROW:
            matrices = [each[:, None] for each in plan.kernel.run(rows, dtypes)]
        else:
            matrices = [layout.matrix(name, numpy_dtype(each.dtype)) for name, each in layout.outputs.items()]

            def fill(where: slice, batch: Rows) -> None:
                for matrix, result in zip(matrices, _compute(layout, batch, inputs, dtypes), strict=True):
                    matrix[where] = result

            rows.each_batch(fill, BATCH // rows.length)
        return {name: layout.restore(name, matrix) for name, matrix in zip(layout.outputs, matrices, strict=True)}


def _compute(layout: Layout, rows: Rows, inputs: set[str], dtypes: list[str]) -> list[Array]:
    dtype = layout.plan.dtype
    if is_whole(dtype):
        held = "int64" if dtype == "bool" else dtype
        results = layout.run(rows, lambda values: Integers(cast(values, held)))
        return [cast(cast(each.value, dtype), out) for each, out in zip(results, dtypes, strict=True)]
    if inputs & COMPLEX.keys():
        device = Device("complex128", False, DEFAULT)
        results = layout.run(rows, lambda values: Disc.of(widen(values, np.longdouble), device, device.storage))
        return [round_to(each.value, out) for each, out in zip(results, dtypes, strict=True)]
    carrier = carrier_for(inputs | set(dtypes))
    estimates = layout.run(rows, lambda values: Interval(widen(values, carrier, "C")))
    results = [round_to(each.value, out) for each, out in zip(estimates, dtypes, strict=True)]
    exactly = layout.plan.kernel is not None
    doubts = [_in_doubt(each, COMPLEX.get(out, out), exactly) for each, out in zip(estimates, dtypes, strict=True)]
    for numbers, hard in rows.select(np.flatnonzero(sum(doubt.any(axis=1) for doubt in doubts))):
        with Decimals.context():
            for result, doubt, out, exact in zip(results, doubts, dtypes, layout.run(hard, Decimals.of), strict=True):
                result[numbers] = np.where(doubt[numbers], exact.rounded(out), result[numbers])
    return results


def _in_doubt(estimate: Interval, dtype: str, exactly: bool) -> Array:
    """Where the estimate may not round correctly, or with `exactly` false, may be more than 1 ULP off."""
    low, high, value = estimate.low, estimate.high, estimate.value
    if is_whole(dtype):
        return np.zeros(value.shape, bool)
    if exactly and dtype in NARROW:
        return estimate.doubt | (bits(round_to(low, dtype)) != bits(round_to(high, dtype)))
    return estimate.doubt | (
        high - low > np.maximum(ulp(value, dtype) / 2, 64 * np.finfo(value.dtype).eps * abs(value))
    )
