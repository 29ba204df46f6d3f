"""Average pooling with windows of one size."""

from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.operators import Sample, Values, implements
from refops.ops.conv.planes import Geometry, OnPlanes
from refops.ops.conv.precision import (
    ALLOW_LOWER_PRECISION,
    KEEP_DTYPE,
    USE_HF32,
    WITHOUT_FLOAT32_UNITS,
    Precision,
    cube_precision,
    require_listed_mode,
)
from refops.ops.conv.windows import Windows
from refops.ops.pooling.attributes import pooling_windows
from refops.ops.pooling.means import Means, Ranges
from refops.plans.staged import StagedPlan

LARGEST_OLD_DIVISOR = 255


def _means(call: Call, windows: Windows, counts_padding: bool, divisor: int, precision: Precision) -> Means:
    plane, counts = [], []
    for slide in windows.slides:
        starts, stops = slide.starts, slide.starts + slide.kernel
        plane.append(Ranges(starts.clip(0), stops.clip(None, slide.extent), slide.extent))
        counts.append(stops.clip(None, slide.extent + slide.after) - starts if counts_padding else plane[-1].lengths)
    hangs_over = any(slide.overhang > slide.after for slide in windows.slides)
    is_old = call.product in WITHOUT_FLOAT32_UNITS
    call.mark_unspecified("overhang", hangs_over and counts_padding and not divisor and is_old)
    return Means(plane, np.array(float(divisor)) if divisor else np.outer(*counts).astype(np.float64), precision)


class AveragePooling(OnPlanes):
    attributes = {
        "countIncludePad": Values(True, False, rotating=2),
        "divisorOverride": Values(0, 0, 7, others=(-3, 1000), rotating=3),  # two cases in three have none
        "cubeMathType": Values(0, others=(1, 2, 3)),
    }

    def window_arguments(self, geometry: Geometry) -> dict[str, Any]:
        values = geometry.kernel, geometry.stride, geometry.padding
        return dict(zip(self.attribute_names, values, strict=True)) | {"ceilMode": geometry.ceil}


@implements("aclnnAvgPool2d")
class AvgPool2d(AveragePooling):
    """The mean of each sliding window of an image."""

    chinese = "图像每个滑动窗口的平均值。"
    rules = (
        "self is [N, C, H, W] or [C, H, W]. Empty strides are kernelSize. paddings are at most half of kernelSize.",
        "The divisor is divisorOverride, unless that is 0. Else it counts the window's elements, and its padding if "
        "countIncludePad; never what hangs over the padding in ceilMode.",
        "cubeMathType 2 lets a device compute float32 in float16. The reference never does.",
    )
    open_points = {
        "empty-batch": "The page excludes empty tensors, but the vendor's code takes an empty batch.",
        "long-kernel": "The page gives kernelSize one or two numbers, and the vendor's code ignores any more.",
        "overhang": "On the oldest products the vendor's code may count what hangs over the padding.",
        "unlisted-mode": "The page excludes this cubeMathType for the dtype, but the vendor's code may take it.",
    }
    attribute_names = ("kernelSize", "strides", "paddings")
    aten = {"avg_pool2d": lambda *arguments: (*arguments[:-1], arguments[-1] or 0, KEEP_DTYPE)}

    def plan(
        self,
        call: Call,
        x: Tensor,
        kernel: Shape,
        stride: Shape,
        padding: Shape,
        ceil: bool,
        counts_padding: bool,
        divisor: int,
        mode: int,
    ) -> StagedPlan:
        call.mark_unspecified("long-kernel", len(kernel) > 2)
        windows = pooling_windows(call, x, self.attribute_names, kernel, stride, padding, ceil)
        call.mark_unspecified("empty-batch", not x.size)
        precision = cube_precision(call, x.dtype, mode)
        if call.product == "ascend-950" and mode == ALLOW_LOWER_PRECISION:  # the page names no lower precision here
            precision = Precision(x.dtype)
        require_listed_mode(call, mode != USE_HF32 and not precision.operands, x.dtype, mode)
        # Without the padding in the count, the vendor's chain sums in one kernel and divides in the next.
        stores_sums = not counts_padding and not divisor and call.product != "ascend-950"
        return _means(call, windows, counts_padding, divisor, precision).forward(x, stores_sums)

    def sample(self, name: str, geometry: Geometry) -> Sample:
        return Sample(name, self=geometry.shape, **self.window_arguments(geometry))

    def in_torch(
        self,
        torch: Any,
        x: Any,
        kernel: Shape,
        stride: Shape,
        padding: Shape,
        ceil: bool,
        counts_padding: bool,
        divisor: int,
        mode: int,
    ) -> Any:
        return torch.nn.functional.avg_pool2d(x, kernel, stride, padding, ceil, counts_padding, divisor or None)


@implements("aclnnAvgPool2dBackward")
class AvgPool2dBackward(AveragePooling):
    """Shares each window's gradient among its elements."""

    chinese = "把每个窗口的梯度均分给窗口内的元素。"
    rules = (
        "The attributes are those of aclnnAvgPool2d, and gradOutput has its output's shape.",
        "The values of self do not count.",
        "On the oldest products, divisorOverride lies in [-255, 255].",
        "cubeMathType lets a device narrow float32 to HF32 or float16. The reference never does.",
    )
    open_points = {
        "empty-image": "The page excludes empty tensors, but the vendor's code takes them.",
        "gradient-shape": "Neither the page nor the vendor's checks relate the shapes of gradOutput and self.",
        "lower-precision": "With cubeMathType 1 the page narrows to HF32 at most, but the vendor's code to float16.",
        "overhang": "On the oldest products the vendor's code counts what hangs over the padding.",
        "unlisted-mode": "The page excludes this cubeMathType for the dtype, but the vendor's code may take it.",
    }
    aten = {"avg_pool2d_backward": lambda *arguments: (*arguments[:-1], arguments[-1] or 0, KEEP_DTYPE)}

    def plan(
        self,
        call: Call,
        grad: Tensor,
        x: Tensor,
        kernel: Shape,
        stride: Shape,
        padding: Shape,
        ceil: bool,
        counts_padding: bool,
        divisor: int,
        mode: int,
    ) -> StagedPlan:
        call.require(grad.rank == x.rank, grad, f"must have as many axes as {x.name}", "rank")
        dtype = call.out_dtype(x.dtype)
        call.require(grad.dtype == dtype, grad, f"must be {dtype} as gradInput is", "dtype")
        windows = pooling_windows(call, x, self.attribute_names, kernel, stride, padding, ceil)
        call.mark_unspecified("empty-image", not x.size)
        is_old = call.product in WITHOUT_FLOAT32_UNITS
        call.require(abs(divisor) <= LARGEST_OLD_DIVISOR or not is_old, "divisorOverride", "is too large", "limit")
        precision = cube_precision(call, dtype, mode)
        require_listed_mode(call, mode != USE_HF32 or dtype == "float32", dtype, mode)
        call.mark_unspecified("lower-precision", mode == ALLOW_LOWER_PRECISION and precision.dtype != "float16")
        means = _means(call, windows, counts_padding, divisor, precision)
        shape = means.shape_for(x)
        call.require(grad.shape == shape, grad, f"must have shape {list(shape)}", "shape", "gradient-shape")
        return means.backward(grad, x)

    def sample(self, name: str, geometry: Geometry) -> Sample:
        return Sample(name, gradOutput=geometry.pooled, self=geometry.shape, **self.window_arguments(geometry))

    def in_torch(
        self,
        torch: Any,
        grad: Any,
        x: Any,
        kernel: Shape,
        stride: Shape,
        padding: Shape,
        ceil: bool,
        counts_padding: bool,
        divisor: int,
        mode: int,
    ) -> Any:
        backward = torch.ops.aten.avg_pool2d_backward
        return backward(grad, x, kernel, stride, padding, ceil, counts_padding, divisor or None)
