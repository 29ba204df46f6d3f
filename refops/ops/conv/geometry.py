"""The shapes and attributes that a convolution and its gradients check alike."""

import math
from typing import NamedTuple

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.ops.conv.filtering import Filtering
from refops.ops.conv.windows import Slide, Windows, per_axis

# Within these, the pages and the vendor's checks agree that every product takes a call.
LARGEST_WINDOW, LARGEST_STRIDE, LARGEST_EXTENT, MOST_GROUPS = 255, 63, 10**6, 65535
LARGEST_INFERENCE_PLANE = 4096


class Convolving(NamedTuple):
    filtering: Filtering
    weight: Shape
    output: Shape

    @property
    def terms_of_responses(self) -> int:
        return math.prod(self.weight[1:])

    @property
    def terms_of_image(self) -> int:
        windows, groups = self.filtering
        return self.weight[0] // groups * math.prod(slide.overlap for slide in windows.slides)


def slides_of(
    extents: Shape, kernel: Shape, stride: Shape, dilation: Shape, padding: Shape, extra: Shape, transposed: bool
) -> list[Slide]:
    """The windows of a transposed convolution slide over its output. Twice as many pads are each axis's two sides."""
    before, after = (padding, padding) if len(padding) == len(extents) else (padding[0::2], padding[1::2])
    slides = [Slide.over(*axis) for axis in zip(extents, kernel, stride, dilation, before, after, strict=True)]
    if not transposed:
        return slides
    return [
        s._replace(steps=s.extent, extent=(s.extent - 1) * s.stride + s.span - s.before - s.after + more)
        for s, more in zip(slides, extra, strict=True)
    ]


def convolving(
    call: Call,
    x: Tensor,
    weight: Tensor,
    stride: Shape,
    padding: Shape,
    dilation: Shape,
    transposed: bool,
    extra: Shape,
    groups: int,
    takes_sides: bool,
) -> Convolving:
    """`takes_sides`: whether the padding may differ between the two sides of an axis."""
    call.require(x.rank in (3, 4, 5), x, f"must have 3 to 5 axes, not {x.rank}", "rank")
    call.require(weight.rank == x.rank, weight, f"must have as many axes as {x.name}", "shape")
    rank = x.rank - 2
    stride = per_axis(call, "stride", stride, rank, least=1)
    dilation = per_axis(call, "dilation", dilation, rank, least=1)
    call.require(min(padding, default=0) >= 0, "padding", "must not be negative", point="negative-padding")
    padding = per_axis(call, "padding", padding, rank, least=0, lengths=(rank, 2 * rank) if takes_sides else None)
    if transposed:
        extra = per_axis(call, "outputPadding", extra, rank, least=0)
        fits = all(more < max(steps) for more, *steps in zip(extra, stride, dilation, strict=True))
        call.require(fits, "outputPadding", "must be below the stride or the dilation")

    call.require(groups > 0, "groups", f"must be positive, not {groups}")
    call.require(all(x.shape[1:]) and weight.size, x, "may be empty only in its batch axis", "shape", "empty")
    channels = weight.shape[0] if transposed else weight.shape[1] * groups
    call.require(x.shape[1] == channels, x, f"must have {channels} channels to fit {weight.name}", "shape")
    call.require(weight.shape[0] % groups == 0, weight, f"must have a multiple of {groups} in its first axis", "shape")

    windows = Windows(slides_of(x.shape[2:], weight.shape[2:], stride, dilation, padding, extra, transposed))
    if transposed:
        call.require(min(windows.extents) > 0, "padding", "leaves no output", "shape", "empty")
        output = (x.shape[0], weight.shape[1] * groups, *windows.extents)
    else:
        windows.require_one(call, x)
        output = (x.shape[0], weight.shape[0], *windows.steps)
    call.mark_unspecified("large-window", groups > MOST_GROUPS or _passes_a_limit(call, x, windows, transposed))
    return Convolving(Filtering(windows, groups), weight.shape, output)


def _passes_a_limit(call: Call, x: Tensor, windows: Windows, transposed: bool) -> bool:
    if max(x.shape) > LARGEST_EXTENT:
        return True
    if call.product == "atlas-inference" and max(x.shape[2:]) > LARGEST_INFERENCE_PLANE:
        return True
    if transposed and windows.rank == 3 and any(slide.before >= slide.span for slide in windows.slides):
        return True
    # Older kernels refuse a dilated window that reaches too far, though the pages limit only its factors.
    limits_reach = transposed or call.product != "ascend-950"
    return any(
        max(slide.span if limits_reach else slide.kernel, slide.dilation, slide.before, slide.after) > LARGEST_WINDOW
        or slide.stride > LARGEST_STRIDE
        for slide in windows.slides
    )
