"""Sampling images and volumes at the points of a grid."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array
from refops.operators import Operator, Sample, Values, implements
from refops.operators.aten import as_given
from refops.ops.resize.grid import KERNELS, PADDINGS, Sampling
from refops.ops.resize.grid_plans import GradientPlan, InterpolationPlan, nearest_plan
from refops.ops.resize.kernels import CUBIC, LINEAR
from refops.ops.resize.layout import Layout, in_torch_layout, require_like, sums_in_output
from refops.ops.resize.weighted_sums import Precision
from refops.plans.plan import Plan

BICUBIC_PRODUCTS = ("atlas-a2", "atlas-a3", "ascend-950")
MAX_POINTS, MAX_PIXELS = 2**13 + 1, 2**18  # of a sample
MANY_CHANNELS = 2051  # more than a buffer holds for a few points
# Of the coordinates in generated data: those that lie several images away, and those on a pixel's centre or edge.
FAR_SHARE, SPECIAL_SHARE = 0.08, 0.08


class GridSampler(Operator):
    rules: Sequence[str] = (
        "grid has input's dtype and batch, and a point on its last axis: x (along the width), y and, for a volume, z.",
        "-1 and 1 are the centres of the corner pixels with alignCorners, and otherwise their outer edges.",
        "interpolationMode is 0 (linear), 1 (nearest) or, for an image, 2 (cubic).",
        "paddingMode is 0 (zeros), 1 (the border's pixels) or 2 (reflection).",
        "Nothing is promised of a point that is not finite, or so far out that float32 cannot reflect it.",
    )
    open_points: Mapping[str, str] = {
        "other-output-format": "The output is laid out as the input is, whatever format it names.",
        "beyond-limits": "The reference takes NDHWC with any dtype, mode and number of channels; the page does not.",
    }
    attributes = {
        "interpolationMode": Values(0, 1, 2, others=(3,), rotating=3),
        "paddingMode": Values(0, 1, 2, others=(3,), rotating=3),
    }
    size_values = {"batch": (0, 1, 5), "channels": (1, 4, 17, 32, 70, MANY_CHANNELS), "width": (1, 2, 257)}
    shares = {"view": 2}
    model_sizes = [{"n": 900, "width": 50, "channels": 32}]
    rank = 2  # of the image, without its batch and channels
    modes = 3

    def sampling(self, call: Call, x: Tensor, grid: Tensor, mode: int, padding: int, aligned: bool) -> Sampling:
        for tensor in (x, grid):
            call.require(tensor.rank == self.rank + 2, tensor, f"must have {self.rank + 2} axes", "rank")
        call.require(0 <= mode < self.modes, "interpolationMode", f"must be from 0 to {self.modes - 1}")
        call.require(padding in PADDINGS, "paddingMode", "must be 0, 1 or 2")
        call.require_shape(grid, (x.shape[0], *grid.shape[1:-1], self.rank))
        sampling = Sampling(x, grid, KERNELS[mode], padding, aligned)
        call.require(min(sampling.lengths) > 0, x, "has no pixels", "shape")
        return sampling

    def layouts(self, n: int, width: int) -> Iterator[tuple[str, Shape, Shape]]:
        """Names, with the lengths of a volume and of its grid. An image takes the last two."""
        yield "row", (3, 4, width), (1, 1, n)
        yield "wide-image", (2, 2, n + 1), (2, 5, 7)
        if width < 3:
            yield "narrow-image", (1, 1, width), (2, n, 1)

    def samples(self, n: int = 37, width: int = 5, channels: int = 3, batch: int = 2) -> Iterator[Sample]:
        if n > 1000:
            batch = 1
        if channels >= MANY_CHANNELS:
            image, grid = (1, channels, *(2,) * self.rank), (1, *(1,) * (self.rank - 1), 5, self.rank)
            yield Sample("deep", **self.sample("deep", image, grid).arguments, interpolationMode=0)
            return
        for name, lengths, points in self.layouts(n, width):
            lengths, points = lengths[-self.rank :], points[-self.rank :]
            if math.prod(points) <= MAX_POINTS and math.prod(lengths) <= MAX_PIXELS:
                yield self.sample(name, (batch, channels, *lengths), (batch, *points, self.rank))

    def sample(self, name: str, image: Shape, grid: Shape) -> Sample:
        return Sample(name, input=image, grid=grid)

    def invalid_samples(self) -> Iterator[Sample]:
        lengths = (4,) * self.rank
        yield self.sample("other-batch", (2, 3, *lengths), (3, *lengths, self.rank))
        yield self.sample("too-many-coordinates", (2, 3, *lengths), (2, *lengths, self.rank + 1))

    def draw_grid(self, rng: np.random.Generator, x: Tensor, grid: Tensor, aligned: bool) -> dict[str, Array]:
        """Mostly within the image or just outside it. The first point and the last are corners."""
        points = rng.uniform(-1.15, 1.15, grid.shape)
        kinds = rng.random(grid.shape)
        spans = np.maximum(np.array(Layout.of(x).lengths(x.shape)[::-1]) - aligned, 1)
        points = np.where(kinds < SPECIAL_SHARE, np.rint((points + 1) * spans) / spans - 1, points)
        points = np.where(kinds > 1 - FAR_SHARE, points * 5, points)
        flat = points.reshape(-1, self.rank)
        if len(flat) > 2:
            flat[0], flat[-1] = -1, 1
        return {grid.name: points}


class Forward(GridSampler):
    def plan(self, call: Call, x: Tensor, grid: Tensor, mode: int, padding: int, aligned: bool) -> Plan:
        sampling = self.sampling(call, x, grid, mode, padding, aligned)
        require_like(call, x)
        if sampling.kernel is CUBIC and call.product:
            call.require(call.product in BICUBIC_PRODUCTS, "interpolationMode", "must not be 2 here", "limit")
            call.require(x.dtype != "float64", x, "must not be float64 with interpolationMode 2", "dtype")
        if sampling.layout.channels_last:
            offered = x.dtype == "float32" and sampling.kernel is LINEAR and x.shape[-1] % 4 == 0
            call.mark_unspecified("beyond-limits", not offered)
        return InterpolationPlan(sampling) if sampling.kernel else nearest_plan(sampling)

    def make_inputs(self, rng: np.random.Generator, x: Tensor, grid: Tensor, *options: Any) -> dict[str, Array]:
        return self.draw_grid(rng, x, grid, aligned=options[-1])

    def in_torch(self, torch: Any, x: Any, grid: Any, *options: Any, out: Tensor) -> Any:
        function = getattr(torch.ops.aten, f"grid_sampler_{self.rank}d")
        return in_torch_layout(lambda x: function(_widened(torch, x), _widened(torch, grid), *options), x, out)


@implements("aclnnGridSampler2D")
class GridSampler2d(Forward):
    """Samples each image at the points of a grid."""

    chinese = "按网格给出的坐标对每幅图像采样。"
    aten = as_given("grid_sampler_2d")


@implements("aclnnGridSampler3D")
class GridSampler3d(Forward):
    """Samples each volume at the points of a grid."""

    chinese = "按网格给出的坐标对每个三维数据采样。"
    attributes = {**GridSampler.attributes, "interpolationMode": Values(0, 1, others=(2,), rotating=2)}
    rank = 3
    modes = 2
    aten = as_given("grid_sampler_3d")

    def samples(self, n: int = 37, width: int = 5, channels: int = 3, batch: int = 2) -> Iterator[Sample]:
        yield from super().samples(n, width, channels, batch)
        if n < 64 and channels < MANY_CHANNELS:
            image, out = (batch, 3, 4, width, 4 * channels), (batch, 2, 1, n, 4 * channels)
            tensors = Layout(self.rank, channels_last=True).sample_tensors({"input": image}, {"out": out})
            yield Sample("channels-last", grid=(*out[:-1], self.rank), interpolationMode=0, **tensors)


@implements("aclnnGridSampler2DBackward")
class GridSampler2dBackward(GridSampler):
    """The gradients of sampling images on a grid, by the images and by the grid."""

    chinese = "求网格采样对图像和对网格的梯度。"
    patterned = ("input",)
    attributes = {**GridSampler.attributes, "outputMask": Values((True, True), others=((True, False), (False, True)))}
    aten = as_given("grid_sampler_2d_backward")

    def plan(
        self,
        call: Call,
        grad: Tensor,
        x: Tensor,
        grid: Tensor,
        mode: int,
        padding: int,
        aligned: bool,
        wanted: Sequence[bool],
    ) -> Plan:
        sampling = self.sampling(call, x, grid, mode, padding, aligned)
        call.require_shape(grad, sampling.sampled_shape)
        call.require(len(wanted) == 2, "outputMask", "must hold 2 flags", "shape")
        unused = [position for position, flag in enumerate(wanted) if not flag]
        return GradientPlan(sampling, grad, Precision(x.dtype, sums=sums_in_output(call)), unused)

    def sample(self, name: str, image: Shape, grid: Shape) -> Sample:
        return Sample(name, gradOutput=(*image[:2], *grid[1:-1]), input=image, grid=grid)

    def make_inputs(
        self, rng: np.random.Generator, grad: Tensor, x: Tensor, grid: Tensor, *options: Any
    ) -> dict[str, Array]:
        _mode, _padding, aligned, _wanted = options
        return self.draw_grid(rng, x, grid, aligned)

    def in_torch(self, torch: Any, grad: Any, x: Any, grid: Any, *options: Any) -> Any:
        tensors = [_widened(torch, tensor) for tensor in (grad, x, grid)]
        return torch.ops.aten.grid_sampler_2d_backward(*tensors, *options[:-1], (True, True))


def _widened(torch: Any, tensor: Any) -> Any:
    """PyTorch's CPU kernels would compute the coordinates in 16 bits, and so miss by whole pixels."""
    return tensor.to(torch.promote_types(tensor.dtype, torch.float32))
