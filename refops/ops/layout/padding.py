"""Adding elements at the ends of axes."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from refops.calls.arguments import Scalar, Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.rounding import cast
from refops.dtypes.table import MINIFLOATS, Array, is_whole, limits
from refops.operators import Sample, Values, implements
from refops.operators.aten import as_given
from refops.operators.samples import leading_axes
from refops.ops.layout.movement import Movement
from refops.plans.exact import ExactPlan


@implements("aclnnConstantPadNd")
class ConstantPadNd(Movement):
    """Pads the last axes with a constant; a negative amount cuts."""

    chinese = "用常数填充末尾若干轴的两端；数量为负时则裁剪。"
    rules = (
        "pad has a pair (before, after) for each of some axes, from the last backwards.",
        "No cut passes the extent. If anything is added, no padded axis ends up empty.",
        "value is converted to the input's dtype, with which it must promote. The 8-bit floats are never cut.",
    )
    open_points = {"value-out-of-range": "A value that an integer dtype cannot hold is converted as Cast does it."}
    attributes = {"value": Values(3, others=(0, -1, 2.5, 1e5, -math.inf, 2**24 + 1))}
    aten = as_given("constant_pad_nd")

    def plan(self, call: Call, x: Tensor, pad: Shape, value: Scalar) -> ExactPlan:
        call.require(
            len(pad) % 2 == 0 and len(pad) <= 2 * x.rank, "pad", "must have a pair for each of some axes", "shape"
        )
        call.require(min(pad, default=0) >= 0 or x.dtype not in MINIFLOATS, "pad", f"cannot cut {x.dtype}", "limit")
        pairs = [(0, 0)] * (x.rank - len(pad) // 2) + list(zip(pad[::2], pad[1::2], strict=True))[::-1]
        shape = tuple(extent + before + after for extent, (before, after) in zip(x.shape, pairs, strict=True))
        fits = all(extent + min(pair) >= 0 for extent, pair in zip(x.shape, pairs, strict=True))
        call.require(fits and min(shape, default=0) >= 0, "pad", "cuts more than there is", "shape")
        emptied = 0 in shape[x.rank - len(pad) // 2 :]
        call.require(not emptied or max(pad) <= 0, "pad", "adds elements, yet leaves an axis empty", "limit")
        if is_whole(x.dtype) and x.dtype != "bool":
            held = limits(x.dtype).lowest <= value.value.real <= limits(x.dtype).max
            call.mark_unspecified("value-out-of-range", not held)

        def padded(values: Array) -> Array:
            result = np.full(shape, cast(np.array([value.value]), x.dtype)[0])
            source, target = [], []
            for extent, (before, after) in zip(x.shape, pairs, strict=True):
                start = max(0, -before)
                stop = max(start, extent + min(0, after))
                source.append(slice(start, stop))
                target.append(slice(start + before, stop + before))
            result[tuple(target)] = values[tuple(source)]
            return result

        return self.moved(call, x, shape, padded)

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        if not rank:
            yield Sample("nothing", self=(), pad=())
            return
        shape = (*leading_axes(rank, rows), n)
        yield Sample("last", self=shape, pad=(3, 2))
        yield Sample("all", self=shape[::-1], pad=(0, 1) * (rank - 1) + (2, 0))
        if n >= 3:
            yield Sample("cut-and-pad", self=shape, pad=(-2, 5))
            yield Sample("cut", self=shape, pad=(-1, -1))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("odd", self=(3, 4), pad=(1,))
        yield Sample("too-many", self=(4,), pad=(1, 1, 1, 1))
        yield Sample("cuts-too-much", self=(3, 4), pad=(-5, 3))

    def in_torch(self, torch: Any, x: Any, pad: Shape, value: Any) -> Any:
        converted = torch.tensor(value, dtype=torch.complex128 if isinstance(value, complex) else torch.float64)
        return torch.constant_pad_nd(x, pad, converted.to(x.dtype).item())  # PyTorch refuses a value that overflows


@implements("aclnnReflectionPad1d")
class ReflectionPad1d(Movement):
    """Pads the last axis with its own mirror image, without repeating the elements at its ends."""

    chinese = "用最后一个轴的镜像填充其两端，端点元素不重复。"
    rules = (
        "padding is (left, right), each less than the last extent.",
        "Only the first of three axes may be empty.",
    )
    open_points = {"negative-padding": "A negative amount cuts."}
    aten = as_given("reflection_pad1d")

    def plan(self, call: Call, x: Tensor, padding: Shape) -> ExactPlan:
        call.require(x.rank >= 2, x, "needs two or three axes", "rank")
        call.require(len(padding) == 2, "padding", "must have two numbers", "shape")
        (left, right), length = padding, x.shape[-1]
        call.require(all(x.shape[-2:]), x, "may be empty only on the first of three axes", "limit")
        call.require(max(padding) < length, "padding", f"must be less than {length}")
        call.mark_unspecified("negative-padding", min(padding) < 0)
        call.require(length + left + right >= 0, "padding", "cuts more than there is", "shape")

        def reflected(values: Array) -> Array:
            before, after = values[..., max(0, left) : 0 : -1], values[..., -2 : -2 - max(0, right) : -1]
            start = max(0, -left)
            return np.concatenate([before, values, after], -1)[..., start : start + left + length + right]

        return self.moved(call, x, (*x.shape[:-1], length + left + right), reflected)

    def samples(self, rows: int = 3, n: int = 37) -> Iterator[Sample]:
        most = max(0, n - 1)
        yield Sample("matrix", self=(rows, n), padding=(min(3, most), min(2, most)))
        yield Sample("batch", self=(rows, 2, n), padding=(0, min(5, most)))
        yield Sample("widest", self=(rows, n), padding=(most, most))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("too-wide", self=(3, 4), padding=(4, 0))
        yield Sample("one-number", self=(3, 4), padding=(1,))
        yield Sample("negative", self=(3, 4), padding=(-1, 2))

    def in_torch(self, torch: Any, x: Any, padding: Shape) -> Any:
        return torch.ops.aten.reflection_pad1d(x, padding)
