"""Average pooling to a given size."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.operators import Operator, Sample, implements
from refops.operators.aten import as_given
from refops.ops.conv.planes import CHANNELS, HEIGHT, LARGEST_IMAGE, SMALL_IMAGE, WIDTH, Draws
from refops.ops.conv.precision import Precision
from refops.ops.conv.windows import per_axis, require_image
from refops.ops.pooling.means import Means, Ranges
from refops.plans.staged import StagedPlan


def _ranges(extent: int, count: int) -> Ranges:
    edges = np.arange(count + 1) * extent
    return Ranges(edges[:-1] // count, -(-edges[1:] // count), extent)


def _means(x: Tensor, size: Shape) -> Means:
    down, across = map(_ranges, x.shape[-2:], size)
    return Means([down, across], np.outer(down.lengths, across.lengths).astype(np.float64), Precision(x.dtype))


class AdaptivePooling(Operator):
    """A `mixture` is a seed, from which all sizes are drawn together."""

    size_values = {"height": (1, 16, 37, 65), "mixture": range(1, 25)}
    model_sizes = [{"channels": 2048, "height": 7, "width": 7}, {"channels": 16, "height": 97, "width": 97}]

    def sample(self, name: str, shape: Shape, size: Shape) -> Sample:
        raise NotImplementedError

    def samples(
        self, channels: int = CHANNELS, width: int = WIDTH, height: int = HEIGHT, mixture: int = 0
    ) -> Iterator[Sample]:
        if mixture:
            draws = Draws(mixture)
            yield self.sample("mixed", (draws.between(1, 3), *draws.several(3, 1, 35)), draws.several(2, 1, 20))
            return
        if channels * width > LARGEST_IMAGE:
            return
        is_small = channels * width <= SMALL_IMAGE
        shape = (2 if is_small else 1, channels, height if is_small or height != HEIGHT else 2, width)
        yield self.sample("uneven", shape, (3, width // 3 + 1))
        yield self.sample("global", shape, (1, 1))
        if channels == CHANNELS:
            # The product of a place and an extent passes what float32 holds exactly.
            yield self.sample("tall", (channels, width, height), (width * 6 // 7 + 1, 2))
        if channels == 0:
            yield self.sample("no-batch", (0, CHANNELS, height, width), (3, 5))
        if (channels, width) == (CHANNELS, WIDTH):
            yield self.sample("even", (2, channels, 2 * height, 3 * width), (height, width))
            yield self.sample("same", shape, (height, width))
            yield self.sample("larger", shape, (2 * height + 1, width + 6))
        if height != HEIGHT:
            yield self.sample("coarse", shape, (3, 2))  # windows that are large and overlap, as in a pooling pyramid


@implements("aclnnAdaptiveAvgPool2d")
class AdaptiveAvgPool2d(AdaptivePooling):
    """The means of as many windows of an image as outputSize asks for."""

    chinese = "按 outputSize 把图像划分为窗口，并求各窗口的平均值。"
    rules = (
        "self is [N, C, H, W] or [C, H, W], of which only N may be 0. outputSize has two positive numbers.",
        "Along an axis of n elements, window i of m runs from floor(i * n / m) up to ceil((i + 1) * n / m).",
    )
    open_points = {"empty-image": "The page refuses an empty image or output, some of which the vendor's code takes."}
    aten = as_given("_adaptive_avg_pool2d")

    def plan(self, call: Call, x: Tensor, size: Shape) -> StagedPlan:
        require_image(call, x)
        call.require(all(size), "outputSize", "must not hold 0", point="empty-image")
        return _means(x, per_axis(call, "outputSize", size, 2, least=1)).forward(x)

    def sample(self, name: str, shape: Shape, size: Shape) -> Sample:
        return Sample(name, self=shape, outputSize=size)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("one-size", self=(2, 3, 6, 8), outputSize=(3,))
        yield Sample("negative-size", self=(2, 3, 6, 8), outputSize=(3, -1))

    def in_torch(self, torch: Any, x: Any, size: Shape) -> Any:
        return torch.nn.functional.adaptive_avg_pool2d(x, size)


@implements("aclnnAdaptiveAvgPool2dBackward")
class AdaptiveAvgPool2dBackward(AdaptivePooling):
    """Shares the gradient of each adaptive window among its elements."""

    chinese = "把每个自适应窗口的梯度均分给窗口内的元素。"
    rules = (
        "gradOutput has the shape of an output of aclnnAdaptiveAvgPool2d for self.",
        "The values of self do not count.",
    )
    open_points = {
        "empty-image": "The page does not speak of empty planes, for which the vendor's code writes nothing.",
        "out-dtype": "The page does not tie the dtype of out to that of self, and only some paths cast to it.",
        "out-plane": "Neither the page nor the vendor's checks give out the height and width of self.",
    }
    aten = as_given("_adaptive_avg_pool2d_backward")

    def plan(self, call: Call, grad: Tensor, x: Tensor) -> StagedPlan:
        require_image(call, x)
        call.require_shape(grad, (*x.shape[:-2], *(1, 1, *grad.shape)[-2:]))
        require_image(call, grad)
        call.mark_unspecified("out-dtype", call.out_dtype(x.dtype) != x.dtype)
        out = call.args.get("out")
        call.mark_unspecified(
            "out-plane", isinstance(out, Tensor) and out.shape[:-2] == x.shape[:-2] and out.shape != x.shape
        )
        return _means(x, grad.shape[-2:]).backward(grad, x)

    def sample(self, name: str, shape: Shape, size: Shape) -> Sample:
        return Sample(name, gradOutput=(*shape[:-2], *size), self=shape)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("other-channels", gradOutput=(2, 4, 3, 3), self=(2, 3, 6, 8))
        yield Sample("other-rank", gradOutput=(3, 3, 3), self=(1, 3, 6, 8))

    def in_torch(self, torch: Any, grad: Any, x: Any) -> Any:
        return torch.ops.aten._adaptive_avg_pool2d_backward(grad, x)
