"""Resizing by picking pixels, and its gradients."""

from refops.operators import implements
from refops.operators.aten import with_zero_for_none
from refops.ops.resize.resizing import Upsample, UpsampleBackward


@implements("aclnnUpsampleNearest1d")
class UpsampleNearest1d(Upsample):
    """Resizes a signal by repeating or dropping elements."""

    chinese = "用最近邻插值缩放一维信号。"
    rank = 1
    torch_name = "upsample_nearest1d"
    takes_scales = False
    aten = {"upsample_nearest1d": lambda x, size, _scale: (x, size)}


@implements("aclnnUpsampleNearest1dBackward")
class UpsampleNearest1dBackward(UpsampleBackward):
    """The gradient of resizing a signal by repeating or dropping elements."""

    chinese = "求用最近邻插值缩放一维信号的梯度。"
    rank = 1
    torch_name = "upsample_nearest1d"
    result_name = "out"
    aten = with_zero_for_none("upsample_nearest1d_backward")


@implements("aclnnUpsampleNearest2d")
class UpsampleNearest2d(Upsample):
    """Resizes an image by repeating or dropping elements."""

    chinese = "用最近邻插值缩放图像。"
    rank = 2
    torch_name = "upsample_nearest2d"
    takes_scales = False
    aten = {"upsample_nearest2d": lambda x, size, *_scales: (x, size)}


@implements("aclnnUpsampleNearest2dBackward")
class UpsampleNearest2dBackward(UpsampleBackward):
    """The gradient of resizing an image by repeating or dropping elements."""

    chinese = "求用最近邻插值缩放图像的梯度。"
    rank = 2
    torch_name = "upsample_nearest2d"
    aten = with_zero_for_none("upsample_nearest2d_backward")


@implements("aclnnUpsampleNearest3d")
class UpsampleNearest3d(Upsample):
    """Resizes a volume by repeating or dropping elements."""

    chinese = "用最近邻插值缩放三维数据。"
    rank = 3
    torch_name = "upsample_nearest3d"
    aten = with_zero_for_none("upsample_nearest3d")


@implements("aclnnUpsampleNearest3dBackward")
class UpsampleNearest3dBackward(UpsampleBackward):
    """The gradient of resizing a volume by repeating or dropping elements."""

    chinese = "求用最近邻插值缩放三维数据的梯度。"
    rank = 3
    torch_name = "upsample_nearest3d"
    aten = with_zero_for_none("upsample_nearest3d_backward")
