"""The largest element of each window, its place, and the gradient that goes to that place."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array, is_whole, limits, name_of
from refops.numerics.behaviour import FLUSH, Device
from refops.operators import Sample, Values, implements
from refops.operators.aten import as_given
from refops.ops.conv.planes import Geometry, OnPlanes
from refops.ops.conv.windows import Windows, per_axis, require_image
from refops.ops.indexing.writes import AccumulatingPlan, Writes
from refops.ops.pooling.attributes import pooling_windows
from refops.ops.sorting.order import as_native, flushed, keys_of
from refops.plans.acceptance import Rule
from refops.plans.exact import ExactPlan
from refops.plans.plan import Data, MeaninglessDataError, ValueRange

BEFORE_950 = ("atlas-a2", "atlas-a3")


def _maxima(windows: Windows, values: Array) -> Array:
    """Exact, though perhaps in a wider dtype."""
    values = as_native(values)
    dtype = name_of(values.dtype)
    taps = windows.unfolded(values, limits(dtype).lowest if is_whole(dtype) else -np.inf)
    if windows.taps > windows.count:
        return taps.max((-4, -3))
    maxima = taps[..., 0, 0, :, :].copy()
    for row, column in np.ndindex(*windows.kernel):
        np.maximum(maxima, taps[..., row, column, :, :], out=maxima)
    return maxima


def _first_places(windows: Windows, values: Array) -> Array:
    """Of each window's first maximum, as row * width + column."""
    keys = keys_of(values).reshape(-1, 1, *windows.extents)
    taps = windows.unfolded(keys, np.iinfo(keys.dtype).min)
    best = np.empty((len(keys), 1, *windows.steps), np.int64)
    for unfolded, pooled in windows.blocks(len(keys), 1):
        block = np.moveaxis(taps[unfolded], (2, 3), (-2, -1))
        best[pooled] = block.reshape(*block.shape[:-2], windows.taps).argmax(-1)
    down, across = windows.slides
    rows = down.starts[:, None] + best // across.kernel * down.dilation
    columns = across.starts + best % across.kernel * across.dilation
    return (rows * across.extent + columns).reshape(*values.shape[:-2], *windows.steps)


def _lie_in_their_windows(windows: Windows, places: Array) -> Array:
    down, across = windows.slides
    rows, columns = np.divmod(places, across.extent)
    inside = (rows >= 0) & (rows < down.extent)
    for slide, offsets in ((down, rows - down.starts[:, None]), (across, columns - across.starts)):
        inside &= (offsets >= 0) & (offsets < slide.span) & (offsets % slide.dilation == 0)
    return inside


def _are_maxima(windows: Windows, values: Array, places: Array) -> Array:
    area = math.prod(windows.extents)
    keys = keys_of(values)
    picked = np.take_along_axis(keys.reshape(-1, area), places.reshape(-1, windows.count).clip(0, area - 1), 1)
    return picked.reshape(places.shape) == _maxima(windows, keys)


def _other_maxima(windows: Windows, outputs: int) -> Mapping[str, Any]:
    """A candidate's zeros have either sign."""
    return {
        "the other zero": lambda values: [_maxima(windows, values)] * outputs,
        FLUSH.name: lambda values: [_maxima(windows, flushed(values))] * outputs,
    }


def _require_elements(call: Call, x: Tensor, windows: Windows) -> None:
    is_empty = any(slide.has_empty_window for slide in windows.slides)
    call.require(not is_empty, x, "has no element in some window", point="empty-window")


@implements("aclnnMaxPool")
class MaxPool(OnPlanes):
    """The largest element of each sliding window of an image."""

    chinese = "图像每个滑动窗口内的最大元素。"
    rules = (
        "self is [N, C, H, W] or [C, H, W], of which only N may be 0.",
        "Empty strides are 1. Four pads are top, left, bottom, right; those of an axis sum to at most its kernel.",
        "autoPad is 0, and every dilation 1.",
        "A window that holds NaN gives NaN.",
    )
    open_points = {
        "empty-window": "The page gives no value for a window that lies wholly in the padding.",
        "negative-pads": "The page does not forbid negative pads, nor give them a meaning.",
    }
    attribute_names = ("kernelShape", "strides", "pads")
    attributes = {"autoPad": Values(0, others=(1,)), "dilations": Values((1, 1), others=((), (1, 1, 1, 1), (1, 2)))}

    def plan(
        self,
        call: Call,
        x: Tensor,
        kernel: Shape,
        stride: Shape,
        auto_pad: int,
        pads: Shape,
        dilation: Shape,
        ceil: int,
    ) -> ExactPlan:
        require_image(call, x)
        kernel = per_axis(call, "kernelShape", kernel, 2, least=1, lengths=(1, 2))
        stride = per_axis(call, "strides", stride, 2, least=1, lengths=(0, 1, 2)) or (1, 1)
        call.require(auto_pad == 0, "autoPad", f"must be 0, not {auto_pad}", "limit")
        call.require(min(pads, default=0) >= 0, "pads", "must not be negative", point="negative-pads")
        pads = per_axis(call, "pads", pads, 2, least=0, lengths=(0, 1, 2, 4)) or (0, 0)
        dilation = per_axis(call, "dilations", dilation, 2, least=1, lengths=(0, 1, 2, 4))
        call.require(set(dilation) <= {1}, "dilations", "must all be 1", "limit")
        windows = Windows.over(x.shape[-2:], kernel, stride, (1, 1), pads[:2], pads[-2:], bool(ceil))
        fits = all(slide.before + slide.after <= slide.kernel for slide in windows.slides)
        call.require(fits, "pads", "must sum to at most kernelShape along each axis")
        windows.require_one(call, x)
        _require_elements(call, x, windows)
        outputs = [((*x.shape[:-2], *windows.steps), x.dtype)]
        return ExactPlan(partial(_maxima, windows), [x], outputs, _other_maxima(windows, 1), compares=True)

    def sample(self, name: str, geometry: Geometry) -> Sample:
        shape, kernel, stride, pads, ceil, _ = geometry
        if name == "mixed":  # half of these lean to the top and the right
            lean = [int(0 < margin < extent - 1 and shape[1] % 2) for margin, extent in zip(pads, kernel, strict=True)]
            pads = (pads[0] + lean[0], pads[1] - lean[1], pads[0] - lean[0], pads[1] + lean[1])
        return Sample(name, self=shape, kernelShape=kernel, strides=stride, pads=pads, ceilMode=int(ceil))

    def in_torch(
        self,
        torch: Any,
        x: Any,
        kernel: Shape,
        stride: Shape,
        auto_pad: int,
        pads: Shape,
        dilation: Shape,
        ceil: int,
        *,
        out: Tensor,
    ) -> Any:
        top, left, bottom, right = (tuple(pads or [0]) * 4)[:4]
        if (top, left) == (bottom, right):
            return torch.max_pool2d(x, kernel, stride or 1, (top, left), 1, bool(ceil))
        lowest = -math.inf if x.is_floating_point() else torch.iinfo(x.dtype).min
        padded = x.new_full((*x.shape[:-2], top + x.shape[-2] + bottom, left + x.shape[-1] + right), lowest)
        padded[..., top : top + x.shape[-2], left : left + x.shape[-1]] = x
        return torch.max_pool2d(padded, kernel, stride or 1, 0, 1, bool(ceil))[..., : out.shape[-2], : out.shape[-1]]


@dataclass(frozen=True)
class IndexedMaximaPlan(ExactPlan):
    takes_nan: bool = True  # and -inf

    def promises_nothing(self, data: Data, device: Device) -> bool:
        if not self.takes_nan and not (as_native(*self.arrays(data)) > -np.inf).all():
            return True
        return super().promises_nothing(data, device)


class WithIndices(OnPlanes):
    has_dilation = True

    def windows(
        self, call: Call, x: Tensor, kernel: Shape, stride: Shape, padding: Shape, dilation: Shape, ceil: bool
    ) -> Windows:
        call.not_modelled("the format NHWC", x.format == "NHWC")
        dilation = per_axis(call, "dilation", dilation, 2, least=1, lengths=(1, 2))
        call.require(dilation == (1, 1) or call.product not in BEFORE_950, "dilation", "must be 1 here", "limit")
        windows = pooling_windows(call, x, self.attribute_names, kernel, stride, padding, ceil, dilation)
        _require_elements(call, x, windows)
        return windows

    def window_arguments(self, geometry: Geometry) -> dict[str, Any]:
        _, kernel, stride, padding, ceil, dilation = geometry
        return {"kernelSize": kernel, "stride": stride, "padding": padding, "dilation": dilation, "ceilMode": ceil}


@implements("aclnnMaxPool2dWithIndices")
class MaxPool2dWithIndices(WithIndices):
    """The largest element of each sliding window of an image, and its place in the plane."""

    chinese = "图像每个滑动窗口内的最大元素及其在平面内的位置。"
    rules = (
        "self is [N, C, H, W] or [C, H, W], of which only N may be 0.",
        "An empty stride is kernelSize. padding is at most half of kernelSize. Before ascend-950, dilation is 1.",
        "An index is row * W + column. Among equal elements any is right; the reference takes the first.",
        "NaN counts as the largest value. Before ascend-950, an input that holds NaN or -inf is not judged.",
    )
    open_points = {"empty-window": "The page gives no value for a dilated window that misses every element."}
    aten = as_given("max_pool2d_with_indices")

    def plan(
        self, call: Call, x: Tensor, kernel: Shape, stride: Shape, padding: Shape, dilation: Shape, ceil: bool
    ) -> ExactPlan:
        windows = self.windows(call, x, kernel, stride, padding, dilation, ceil)
        shape = (*x.shape[:-2], *windows.steps)

        def pool(values: Array) -> list[Array]:
            return [_maxima(windows, values), _first_places(windows, values)]

        def in_window(inputs: Sequence[Array], outputs: Sequence[Array]) -> Array:
            return _lie_in_their_windows(windows, outputs[1])

        def at_maximum(inputs: Sequence[Array], outputs: Sequence[Array]) -> Array:
            holds = _are_maxima(windows, inputs[0], outputs[1])
            return holds if holds.all() else holds | _are_maxima(windows, flushed(inputs[0]), outputs[1])

        rules = [
            Rule(1, "an index names an element of its own window", in_window),
            Rule(1, "an index names a largest element", at_maximum),
        ]
        outputs, takes_nan = [(shape, x.dtype), (shape, "int32")], call.product not in BEFORE_950
        return IndexedMaximaPlan(
            pool, [x], outputs, _other_maxima(windows, 2), rules=rules, compares=True, takes_nan=takes_nan
        )

    def sample(self, name: str, geometry: Geometry) -> Sample:
        return Sample(name, self=geometry.shape, **self.window_arguments(geometry))

    def in_torch(
        self, torch: Any, x: Any, kernel: Shape, stride: Shape, padding: Shape, dilation: Shape, ceil: bool
    ) -> Any:
        return torch.ops.aten.max_pool2d_with_indices(x, kernel, stride, padding, dilation, ceil)


@implements("aclnnMaxPool2dWithIndicesBackward")
class MaxPool2dWithIndicesBackward(WithIndices):
    """Adds each window's gradient to the element that its index names."""

    chinese = "把每个窗口的梯度累加到其下标所指的元素上。"
    rules = (
        "The attributes are those of aclnnMaxPool2dWithIndices, and gradOutput and indices have its output's shape.",
        "Each index names an element of its own window. The values of self do not count.",
        "A device may add in any order, in the dtype of gradOutput.",
    )
    open_points = {
        "empty-window": "The page gives no index for a dilated window that misses every element.",
        "mixed-dtypes": "The page lists the dtypes of gradOutput, self and gradInput apart, and relates none.",
    }
    patterns = {"self": "normal"}
    only_patterns = ("normal", "wide", "offset", "large", "tiny", "sparse", "outliers", "periodic")  # no NaN or -inf
    aten = {"max_pool2d_with_indices_backward": lambda grad, x, *rest: (grad, x, rest[-1].int(), *rest[:-1])}

    def plan(
        self,
        call: Call,
        grad: Tensor,
        x: Tensor,
        indices: Tensor,
        kernel: Shape,
        stride: Shape,
        padding: Shape,
        dilation: Shape,
        ceil: bool,
    ) -> AccumulatingPlan:
        windows = self.windows(call, x, kernel, stride, padding, dilation, ceil)
        for tensor in (grad, indices):
            call.require_shape(tensor, (*x.shape[:-2], *windows.steps))
        call.mark_unspecified("mixed-dtypes", len({grad.dtype, x.dtype, call.out_dtype(x.dtype)}) > 1)
        area = math.prod(windows.extents)

        def writes(gradient: Array, places: Array) -> Writes:
            in_image = places.reshape(-1, windows.count) + np.arange(0, x.size, area)[:, None]
            return Writes(np.zeros(x.size, gradient.dtype), in_image.reshape(-1), gradient.reshape(-1))

        def check(data: Data) -> None:
            strays = np.argwhere(~_lie_in_their_windows(windows, data[indices.name]))
            if len(strays):
                raise MeaninglessDataError(f"{indices.name}{strays[0].tolist()} lies outside its own window")

        outputs, ranges = [(x.shape, call.out_dtype(x.dtype))], [ValueRange(indices, 0, area - 1)]
        return AccumulatingPlan(writes, [grad, indices], outputs, value_ranges=ranges, dtype=grad.dtype, check=check)

    def make_inputs(
        self,
        rng: np.random.Generator,
        grad: Tensor,
        x: Tensor,
        indices: Tensor,
        kernel: Shape,
        stride: Shape,
        padding: Shape,
        dilation: Shape,
        ceil: bool,
    ) -> dict[str, Array]:
        """The places of real maxima, which overlapping windows often share."""
        windows = Geometry(x.shape, kernel, stride, padding, ceil, dilation).windows
        return {indices.name: _first_places(windows, rng.random(x.shape, np.float32))}

    def sample(self, name: str, geometry: Geometry) -> Sample:
        tensors = {"gradOutput": geometry.pooled, "self": geometry.shape, "indices": geometry.pooled}
        return Sample(name, **tensors, **self.window_arguments(geometry))

    def in_torch(
        self,
        torch: Any,
        grad: Any,
        x: Any,
        indices: Any,
        kernel: Shape,
        stride: Shape,
        padding: Shape,
        dilation: Shape,
        ceil: bool,
    ) -> Any:
        backward = torch.ops.aten.max_pool2d_with_indices_backward
        return backward(grad, x, kernel, stride, padding, dilation, ceil, indices.long())
