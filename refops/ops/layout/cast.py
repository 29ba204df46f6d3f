"""Conversion between dtypes."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.packing import is_packed
from refops.dtypes.rounding import all_patterns, round_to, ulp
from refops.dtypes.table import COMPLEX, MINIFLOATS, NUMERIC, Array, describe, limits
from refops.operators import Operator, Sample, implements
from refops.operators.aten import as_given
from refops.operators.families import Elementwise
from refops.ops.layout.conversion import SMALL_DTYPES, Conversion
from refops.ops.logic.close_values import STEPS, any_magnitudes, corner_values, held_by, neighbours
from refops.plans.exact import ExactPlan

HARD_VALUES = 4096  # for a source of more than 16 bits
_USUAL_FLOATS = {"float32", "float16", "bfloat16"}
# On ascend-950 the complex dtypes convert only with these.
_COMPLEX_ROUTES = [
    {"complex32", "complex64"},
    {"complex32", "float16"},
    {"complex64", "float32"},
    {"complex64", "bfloat16"},
]


def _has_route_on_950(source: str, target: str) -> bool:
    pair = {source, target}
    if source == target or not pair & {"complex32", "complex64", *SMALL_DTYPES}:
        return True
    if pair & {"complex32", "complex64"}:
        return pair in _COMPLEX_ROUTES
    if target == "int4":
        return source == "int32"
    if pair <= set(MINIFLOATS):
        return is_packed(source) != is_packed(target)  # between 4 bits and 8
    return bool(pair & _USUAL_FLOATS)


def _hard_values(rng: np.random.Generator, source: str, target: str) -> Array:
    """Of real dtypes: the source's nearest values to the target's corners, to its ties and to its overflow."""
    corners = np.concatenate([corner_values(source), corner_values(target), [limits(target).subnormal]])
    count = HARD_VALUES // len(STEPS) - 3 * len(corners)
    in_both_ranges = held_by(source, any_magnitudes(rng, target, count // 2))
    held = held_by(target, np.concatenate([in_both_ranges, any_magnitudes(rng, source, count - count // 2)]))
    with np.errstate(all="ignore"):
        half_steps = ulp(corners, target) / 2
        centres = [corners, corners - half_steps, corners + half_steps, held + ulp(held, target) / 2]
    return neighbours(np.concatenate(centres), source).reshape(-1)


def _converted_in_torch(torch: Any, x: Any, dtype: Any) -> Any:
    if dtype is not torch.bool and not (dtype.is_floating_point or dtype.is_complex):
        if x.is_complex():
            x = x.real
        if x.is_floating_point():
            x = x.masked_fill(x.isnan(), 0)  # the page's rule; PyTorch has none
    return x.to(dtype)


def _into_a_slice(grad: Any, _shape: Any, dim: int, start: int, end: int, step: int, *, out: Any) -> tuple[Any, Any]:
    return out[(slice(None),) * (dim % out.dim()) + (slice(start, end, step),)], grad


@implements("aclnnCast")
class Cast(Operator):
    """Converts each element to another dtype, with one rounding to nearest-even."""

    chinese = "把每个元素转换为另一种数据类型，只做一次就近舍入。"
    rules = (
        "The output has the input's shape, and the dtype that the argument names.",
        "A float becomes an integer by truncation, and NaN becomes 0. The page is silent on one that does not fit.",
        "An integer that does not fit wraps. A complex number loses its imaginary part.",
        "On ascend-950 the complex, 8-bit and 4-bit dtypes convert only along the routes that the page lists.",
    )
    aten = {"_to_copy": lambda x, _dtype, *, out: (x, out.dtype) if out.dtype != x.dtype else None}

    def plan(self, call: Call, x: Tensor, dtype: str) -> ExactPlan:
        call.require_out_dtype(dtype, ", as dtype says")
        if call.product == "ascend-950":
            call.require(_has_route_on_950(x.dtype, dtype), x, f"has no conversion from {x.dtype} to {dtype}", "limit")
        if is_packed(x.dtype) or is_packed(dtype):
            call.require(x.rank and x.shape[-1] % 2 == 0, x, "needs an even last axis for a 4-bit dtype", "limit")
        if x.dtype in ("bool", *COMPLEX) or is_packed(x.dtype) or dtype == "int4":
            call.require(x.contiguous, x, "must be contiguous for these dtypes", "limit")

        conversion = Conversion(x.dtype, dtype, call.product)
        return ExactPlan(np.asarray, [x], [(x.shape, dtype)], conversion.candidates, conversion.disclaimed)

    def samples(self, n: int = 38, rank: int = 1) -> Iterator[Sample]:
        shape = (3, 1, 2, 1, 2, 1, 2, n)[8 - rank :]
        for dtype in dict.fromkeys(("float16", *NUMERIC, *SMALL_DTYPES)):
            yield Sample(f"to-{dtype}", self=shape, dtype=dtype)

    def make_inputs(self, rng: np.random.Generator, x: Tensor, dtype: str) -> dict[str, Array]:
        """For an input of just the size: every pattern of a narrow dtype, or the hard values of a wide one."""
        bits = describe(x.dtype).bits
        if bits <= 16 and x.size == 2**bits and x.dtype != "bool":
            return {x.name: all_patterns(x.dtype).reshape(x.shape)}
        if bits <= 16 or x.size != HARD_VALUES:
            return {}
        values = _hard_values(rng, COMPLEX.get(x.dtype, x.dtype), COMPLEX.get(dtype, dtype))
        if x.dtype in COMPLEX:
            values = values.astype(np.clongdouble)
            values.imag = values.real[::-1]
        with np.errstate(all="ignore"):
            return {x.name: round_to(values, x.dtype).reshape(x.shape)}

    def in_torch(self, torch: Any, x: Any, dtype: Any) -> Any:
        return _converted_in_torch(torch, x, dtype)


def _copy_is_promised(source: str, target: str) -> bool:
    if source == target or not {source, target} & set(MINIFLOATS):
        return True
    return target in _USUAL_FLOATS or source == "float32" or (source in _USUAL_FLOATS and target == "hifloat8")


@implements("aclnnInplaceCopy")
class InplaceCopy(Elementwise):
    """Overwrites a tensor with the elements of another, broadcast to its shape and converted to its dtype."""

    chinese = "把 src 广播并转换数据类型后复制到 selfRef 中。"
    rules = ("src broadcasts to the shape of selfRef.", "Its elements are converted as aclnnCast converts them.")
    open_points = {
        "strided-complex": "Complex numbers are copied into a strided tensor too, which the page does not offer.",
        "unlisted-conversion": "An 8-bit float converts with any dtype, beyond the pairs that the page lists.",
    }
    aten = as_given("copy_") | {
        "clone": lambda x, *, out: (out, x),
        "_to_copy": lambda x, _dtype, *, out: (out, x) if out.dtype == x.dtype else None,
        "slice_backward": _into_a_slice,
        "select_backward": lambda grad, _shape, dim, index, *, out: (out.select(dim, index), grad),
    }

    def takes(self, dtype: str) -> bool:
        return dtype in (*NUMERIC, *MINIFLOATS) and not is_packed(dtype)

    def plan(self, call: Call, x: Tensor, source: Tensor) -> ExactPlan:
        shape = call.broadcast(x, source)
        call.mark_unspecified("strided-complex", not x.contiguous and x.dtype in COMPLEX)
        call.mark_unspecified("unlisted-conversion", not _copy_is_promised(source.dtype, x.dtype))
        conversion = Conversion(source.dtype, x.dtype, call.product)

        def spread(convert: Any) -> Any:
            return lambda values: np.broadcast_to(convert(values), shape)

        candidates = {cause: spread(way) for cause, way in conversion.candidates.items()}
        return ExactPlan(spread(np.asarray), [source], [(shape, x.dtype)], candidates, conversion.disclaimed)

    def in_torch(self, torch: Any, x: Any, source: Any) -> Any:
        return x.copy_(_converted_in_torch(torch, source, x.dtype))
