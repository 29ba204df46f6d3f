"""The window attributes that most pooling APIs spell alike."""

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.ops.conv.windows import Windows, per_axis, require_image


def pooling_windows(
    call: Call,
    x: Tensor,
    names: tuple[str, str, str],
    kernel: Shape,
    stride: Shape,
    padding: Shape,
    ceil: bool,
    dilation: Shape = (1, 1),
) -> Windows:
    """One number stands for both axes, and an empty stride for the kernel's size."""
    require_image(call, x)
    kernel_name, stride_name, padding_name = names
    kernel = per_axis(call, kernel_name, kernel, 2, least=1, lengths=(1, 2))
    stride = per_axis(call, stride_name, stride, 2, least=1, lengths=(0, 1, 2)) or kernel
    padding = per_axis(call, padding_name, padding, 2, least=0, lengths=(1, 2))
    within_half = all(2 * margin <= extent for margin, extent in zip(padding, kernel, strict=True))
    call.require(within_half, padding_name, f"must be at most half of {kernel_name}")
    windows = Windows.over(x.shape[-2:], kernel, stride, dilation, padding, padding, ceil)
    windows.require_one(call, x)
    return windows
