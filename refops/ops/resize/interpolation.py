"""Resizing by linear and cubic interpolation, and its gradients."""

from collections.abc import Iterator, Sequence

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.operators import Sample, implements
from refops.operators.aten import with_zero_for_none
from refops.ops.resize.kernels import CUBIC, LINEAR
from refops.ops.resize.layout import require_like
from refops.ops.resize.resizing import SCALE_NAMES, Geometry, Upsample, UpsampleBackward
from refops.ops.resize.separable import Axis

MAX_LINEAR_GROWTH = 500
MAX_TRILINEAR_RATIO = 50


@implements("aclnnUpsampleLinear1d")
class UpsampleLinear1d(Upsample):
    """Resizes a signal by linear interpolation."""

    chinese = "用线性插值缩放一维信号。"
    rank = 1
    kernel = LINEAR
    torch_name = "upsample_linear1d"
    refuses_conflicts = True
    no_scale = -1.0
    aten = with_zero_for_none("upsample_linear1d")

    def check_limits(self, call: Call, x: Tensor, axes: Sequence[Axis]) -> None:
        call.mark_unspecified("conflicting-scale", axes[0].scale == 0)  # the code takes it for a scale, and refuses it


@implements("aclnnUpsampleLinear1dBackward")
class UpsampleLinear1dBackward(UpsampleBackward):
    """The gradient of resizing a signal by linear interpolation."""

    chinese = "求用线性插值缩放一维信号的梯度。"
    rank = 1
    kernel = LINEAR
    torch_name = "upsample_linear1d"
    result_name = "out"
    main_dtypes = ("float32", "float16")
    aten = with_zero_for_none("upsample_linear1d_backward")

    def check_limits(self, call: Call, x: Tensor, axes: Sequence[Axis]) -> None:
        (axis,) = axes
        if call.product in ("atlas-a2", "atlas-a3"):
            too_steep = max(axis.scale, axis.target / axis.source) > MAX_LINEAR_GROWTH
            call.mark_unspecified("beyond-limits", too_steep or (x.dtype == "bfloat16" and axis.source != axis.target))


@implements("aclnnUpsampleBilinear2d")
class UpsampleBilinear2d(Upsample):
    """Resizes an image by bilinear interpolation."""

    chinese = "用双线性插值缩放图像。"
    rank = 2
    kernel = LINEAR
    torch_name = "upsample_bilinear2d"
    aten = with_zero_for_none("upsample_bilinear2d")

    def check_limits(self, call: Call, x: Tensor, axes: Sequence[Axis]) -> None:
        for axis, name in zip(axes, SCALE_NAMES[self.rank], strict=True):
            call.require(axis.scale >= 0, name, "must not be negative")
        call.mark_unspecified("beyond-limits", x.dtype == "float64" and x.format != "NHWC")

    def invalid_samples(self) -> Iterator[Sample]:
        yield from super().invalid_samples()
        yield self.sample("negative-scale", Geometry((3, 4), (6, 8), (-1.0, -1.0)))


@implements("aclnnUpsampleBilinear2dBackward")
class UpsampleBilinear2dBackward(UpsampleBackward):
    """The gradient of resizing an image by bilinear interpolation."""

    chinese = "求用双线性插值缩放图像的梯度。"
    rank = 2
    kernel = LINEAR
    torch_name = "upsample_bilinear2d"
    result_name = "out"
    aten = with_zero_for_none("upsample_bilinear2d_backward")

    def check_result(self, call: Call, grad: Tensor) -> None:
        may_narrow = grad.dtype == "float32" and call.product in (None, "ascend-950")
        require_like(call, grad, call.out_dtype(grad.dtype) if may_narrow else None)


@implements("aclnnUpsampleTrilinear3d")
class UpsampleTrilinear3d(Upsample):
    """Resizes a volume by trilinear interpolation."""

    chinese = "用三线性插值缩放三维数据。"
    rank = 3
    kernel = LINEAR
    torch_name = "upsample_trilinear3d"
    aten = with_zero_for_none("upsample_trilinear3d")

    def check_limits(self, call: Call, x: Tensor, axes: Sequence[Axis]) -> None:
        steepest = max(max(axis.scale, axis.source / axis.target) for axis in axes)
        call.mark_unspecified("beyond-limits", steepest > MAX_TRILINEAR_RATIO)


@implements("aclnnUpsampleTrilinear3dBackward")
class UpsampleTrilinear3dBackward(UpsampleBackward):
    """The gradient of resizing a volume by trilinear interpolation."""

    chinese = "求用三线性插值缩放三维数据的梯度。"
    rank = 3
    kernel = LINEAR
    torch_name = "upsample_trilinear3d"
    aten = with_zero_for_none("upsample_trilinear3d_backward")


@implements("aclnnUpsampleBicubic2d")
class UpsampleBicubic2d(Upsample):
    """Resizes an image by cubic convolution with a = -0.75."""

    chinese = "用双三次插值（a = -0.75）缩放图像。"
    rank = 2
    kernel = CUBIC
    torch_name = "upsample_bicubic2d"
    refuses_conflicts = True
    aten = with_zero_for_none("upsample_bicubic2d")


@implements("aclnnUpsampleBicubic2dBackward")
class UpsampleBicubic2dBackward(UpsampleBackward):
    """The gradient of resizing an image by cubic convolution with a = -0.75."""

    chinese = "求用双三次插值（a = -0.75）缩放图像的梯度。"
    rank = 2
    kernel = CUBIC
    torch_name = "upsample_bicubic2d"
    aten = with_zero_for_none("upsample_bicubic2d_backward")
