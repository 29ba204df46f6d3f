"""Windows as the columns of a matrix, and back."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.rounding import widen
from refops.dtypes.table import Array
from refops.operators import Sample, implements
from refops.operators.aten import as_given
from refops.ops.conv.planes import Geometry, OnPlanes
from refops.ops.conv.windows import Windows, per_axis, require_image
from refops.ops.indexing.writes import AccumulatingPlan, Writes
from refops.plans.exact import ExactPlan
from refops.plans.plan import Data, Plan, Targets


def _windows(call: Call, plane: Shape, kernel: Shape, dilation: Shape, padding: Shape, stride: Shape) -> Windows:
    kernel = per_axis(call, "kernelSize", kernel, 2, least=1)
    dilation = per_axis(call, "dilation", dilation, 2, least=1)
    padding = per_axis(call, "padding", padding, 2, least=0)
    stride = per_axis(call, "stride", stride, 2, least=1)
    return Windows.over(plane, kernel, stride, dilation, padding, padding, ceil=False)


def _columns(image: Shape, windows: Windows) -> Shape:
    return (*image[:-3], image[-3] * windows.taps, math.prod(max(0, steps) for steps in windows.steps))


class Unfolding(OnPlanes):
    has_dilation = True
    pools = False

    def arguments(self, geometry: Geometry) -> dict[str, Any]:
        raise NotImplementedError

    def sample(self, name: str, geometry: Geometry) -> Sample:
        full = geometry.in_full()._replace(ceil=False)
        windows = {"kernelSize": full.kernel, "dilation": full.dilation, "padding": full.padding, "stride": full.stride}
        return Sample(name, **self.arguments(full), **windows)


@implements("aclnnIm2col")
class Im2col(Unfolding):
    """Copies each sliding window of an image, with all its channels, into a column."""

    chinese = "把图像的每个滑动窗口连同全部通道复制为一列。"
    rules = (
        "self is [N, C, H, W] or [C, H, W], of which only N may be 0; out is [N, C * kH * kW, windows], or lacks N.",
        "Every attribute has two numbers. The padding is zeros, and at least one window fits.",
    )
    open_points = {
        "empty-image": "The page allows empty tensors, but the vendor's code only an empty batch.",
        "out-dtype": "The page does not relate the dtypes of self and out. The vendor's code casts.",
    }
    aten = as_given("im2col")

    def plan(self, call: Call, x: Tensor, kernel: Shape, dilation: Shape, padding: Shape, stride: Shape) -> ExactPlan:
        require_image(call, x)
        windows = _windows(call, x.shape[-2:], kernel, dilation, padding, stride)
        windows.require_one(call, x)
        call.mark_unspecified("out-dtype", call.out_dtype(x.dtype) != x.dtype)
        shape = _columns(x.shape, windows)
        return ExactPlan(lambda image: windows.unfolded(image).reshape(shape), [x], [(shape, x.dtype)])

    def arguments(self, geometry: Geometry) -> dict[str, Any]:
        return {"self": geometry.shape}

    def in_torch(self, torch: Any, x: Any, kernel: Shape, dilation: Shape, padding: Shape, stride: Shape) -> Any:
        return torch.nn.functional.unfold(x, kernel, dilation, padding, stride)


@dataclass(frozen=True, kw_only=True)
class FoldPlan(AccumulatingPlan):
    """The bound of a scatter, with a reference that needs no indices."""

    fold: Callable[[Array], Array]

    def exact(self, data: Data) -> list[Array]:
        return [self.fold(widen(*self.arrays(data)))]

    def reference(self, data: Data, targets: Targets) -> dict[str, Array]:
        return Plan.reference(self, data, targets)


@implements("aclnnIm2colBackward")
class Im2colBackward(Unfolding):
    """Adds each column back onto its sliding window of an image."""

    chinese = "把每一列累加回图像中对应的滑动窗口。"
    rules = (
        "gradOutput is [N, C * kH * kW, windows] or lacks N; out is [N, C, *inputSize], or lacks N.",
        "Every attribute has two numbers. What falls on the padding is dropped.",
        "A device may add in any order, in the dtype of gradOutput.",
    )
    open_points = {
        "no-channels": "The page does not speak of an image without channels, which aclnnIm2col refuses.",
        "no-window": "The page does not say whether at least one window must fit inputSize.",
    }
    aten = as_given("col2im")

    def plan(
        self, call: Call, grad: Tensor, plane: Shape, kernel: Shape, dilation: Shape, padding: Shape, stride: Shape
    ) -> FoldPlan:
        call.require(grad.rank in (2, 3), grad, f"must have 2 or 3 axes, not {grad.rank}", "rank")
        call.require(all(plane), "inputSize", "must not be empty", point="no-window")
        windows = _windows(call, per_axis(call, "inputSize", plane, 2, least=1), kernel, dilation, padding, stride)
        call.require(
            min(windows.steps) > 0, "inputSize", "with its padding is smaller than a window", point="no-window"
        )
        call.mark_unspecified("no-channels", not grad.shape[-2])
        leading = (*grad.shape[:-2], grad.shape[-2] // windows.taps)
        shape, by_tap = (*leading, *plane), (*leading, *windows.kernel, *windows.steps)
        call.require_shape(grad, _columns(shape, windows))

        def writes(columns: Array) -> Writes:
            zeros = np.zeros(math.prod(shape), columns.dtype)
            places = windows.unfolded(np.arange(zeros.size).reshape(shape), fill=-1)
            inside = places >= 0
            return Writes(zeros, places[inside], columns.reshape(by_tap)[inside])

        def fold(columns: Array) -> Array:
            return windows.folded(columns.reshape(by_tap))

        return FoldPlan(writes, [grad], [(shape, call.out_dtype(grad.dtype))], dtype=grad.dtype, fold=fold)

    def arguments(self, geometry: Geometry) -> dict[str, Any]:
        return {"gradOutput": _columns(geometry.shape, geometry.windows), "inputSize": geometry.shape[-2:]}

    def in_torch(
        self, torch: Any, grad: Any, plane: Shape, kernel: Shape, dilation: Shape, padding: Shape, stride: Shape
    ) -> Any:
        return torch.nn.functional.fold(grad, plane, kernel, dilation, padding, stride)
