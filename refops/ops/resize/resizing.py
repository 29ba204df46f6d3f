"""What the operators that resize images share: their arguments, their samples and their PyTorch forms."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.operators import Operator, Sample
from refops.ops.resize.kernels import CUBIC, Kernel
from refops.ops.resize.layout import CHANNELS_LAST, Layout, in_torch_layout, require_like, sums_in_output
from refops.ops.resize.separable import MAX_LENGTH, Axis, ResizePlan, nearest_plan
from refops.ops.resize.weighted_sums import Precision
from refops.plans.plan import Plan

SCALE_NAMES = {1: ("scales",), 2: ("scalesH", "scalesW"), 3: ("scalesD", "scalesH", "scalesW")}
LONG_ROW = 256
MAX_ELEMENTS = {1: 2**17, 2: 2**17, 3: 2**16}  # by rank: of a sample's larger tensor, unless its sizes are a model's


class Geometry(NamedTuple):
    """A sample's lengths along the depth, the height and the width. Operators with fewer axes take the last."""

    sources: Shape
    targets: Shape
    scales: Sequence[float] = ()
    channels_last: bool = False


class Resizing(Operator):
    rules: Sequence[str] = (
        "outputSize has a positive length for each resized axis. The batch, channels, dtype and format stay.",
        "NHWC and NDHWC have their channels last, and every other format has them on axis 1.",
        "A positive scale gives the step between pixels, as its inverse; otherwise the two lengths do.",
        "The resized length is the original one times its scale, rounded down.",
        "With alignCorners the centres of the corner pixels coincide, and the scales play no part.",
    )
    open_points: Mapping[str, str] = {
        "empty": "The page takes no empty tensor; the code, like the reference, takes an empty batch.",
        "other-output-format": "The output is laid out as the input is, whatever format it names.",
        "conflicting-scale": "A scale that does not lead to outputSize is used as it is; some kernels ignore it.",
        "some-scales": "Each positive scale is used, as on the page; some kernels use all of them or none.",
        "scaled-to-same-length": "A scale is used though it leaves the length as it is; some kernels then copy.",
        "beyond-limits": "The reference takes the ratios, and the pairs of dtype and format, that the page rules out.",
    }
    size_values = {"batch": (0, 2), "channels": (1, 16, 70), "rows": (1, 2, 67)}
    shares = {"view": 2}
    model_sizes = [{"n": 40, "rows": 40, "channels": 32}]

    rank: int  # how many axes are resized
    kernel: Kernel | None = None  # None picks the nearest pixel
    torch_name: str
    takes_scales = True
    refuses_conflicts = False  # whether the page's error list has a scale that does not lead to outputSize
    no_scale = 0.0  # what callers pass to let the lengths decide

    def check_limits(self, call: Call, x: Tensor, axes: Sequence[Axis]) -> None:
        """Those of one API."""

    def axes(self, call: Call, x: Tensor, sources: Shape, targets: Shape, options: Sequence[Any]) -> list[Axis]:
        """`options` are alignCorners and the scales, as far as the API has them."""
        call.require(len(targets) == self.rank, "outputSize", f"must hold {self.rank} lengths", "shape")
        call.require(min(targets) > 0, "outputSize", "must hold positive lengths")
        call.not_modelled(f"an axis longer than {MAX_LENGTH}", max(*sources, *targets) > MAX_LENGTH)
        call.mark_unspecified("empty", not x.size)
        aligned = bool(self.kernel and options[0])
        scales = options[-self.rank :] if self.takes_scales else (0,) * self.rank
        places = zip(Layout.of(x).spatial, sources, targets, scales, strict=True)
        axes = [Axis(*place, aligned) for place in places]
        for axis, name in zip(axes, SCALE_NAMES[self.rank], strict=True):
            call.require(math.isfinite(axis.scale), name, "must be finite", point="conflicting-scale")
            if axis.scale > 0:
                self._check_scale(call, axis, name, all_given=min(scales) > 0)
        self.check_limits(call, x, axes)
        return axes

    def _check_scale(self, call: Call, axis: Axis, name: str, all_given: bool) -> None:
        scaled = axis.source * axis.scale
        if not axis.target <= scaled < axis.target + 1:
            refused = self.refuses_conflicts and call.product not in (None, "ascend-950")
            message = f"turns a length of {axis.source} into {scaled:g}, not {axis.target}"
            # The ratio of the two lengths may fall short by its own rounding.
            call.require(not refused or math.isclose(scaled, axis.target, rel_tol=1e-5), name, message)
            call.mark_unspecified("conflicting-scale")
        if scaled != axis.target and not axis.aligned and axis.source > 1:
            call.mark_unspecified("some-scales", not all_given)
            call.mark_unspecified("scaled-to-same-length", axis.source == axis.target)

    def geometries(self, n: int, rows: int, plainest: bool) -> Iterator[tuple[str, Geometry]]:
        yield "up", Geometry((2, rows, n), (3, rows + 2, n + n // 2 + 2))
        yield "down", Geometry((3, rows + 4, n), (2, rows // 2 + 1, n * 2 // 5 + 1))
        if self.rank > 1 and self.kernel is not CUBIC:  # which only the 950 offers so
            yield "channels-last", Geometry((2, rows + 1, n), (3, rows, 2 * n + 1), channels_last=True)
        if plainest:
            return
        yield "doubled", self._scaled((1, rows, n), (2.0, 2.0, 2.0))
        if self.takes_scales:
            yield "scaled", self._scaled((3, rows + 2, n + 2), (1.5, 0.7, 1.7))

    def rare_geometries(self, n: int) -> Iterator[tuple[str, Geometry]]:
        """Those for which kernels have a branch of their own."""
        yield "same", Geometry((2, 3, n), (2, 3, n))
        yield "tripled", Geometry((2, 7, n), (2, 21, 3 * n))
        yield "one-to-many", Geometry((1, 1, 1), (2, 3, n + 1))
        yield "many-to-one", Geometry((2, 3, n), (1, 1, 1))
        yield "steep-up", Geometry((1, 18, n), (2, 2, 61 * n))
        yield "steep-down", Geometry((2, 2, 45 * n), (2, 19, n))
        if self.rank > 1:
            yield "column", Geometry((2, n, 1), (5, 2 * n + 1, 1))
            yield "channels-last-down", Geometry((3, 4, 2 * n + 1), (2, 5, n), channels_last=True)

    def _scaled(self, sources: Shape, scales: Sequence[float]) -> Geometry:
        targets = tuple(int(length * scale) for length, scale in zip(sources, scales, strict=True))
        return Geometry(sources, targets, scales)

    def samples(self, n: int = 6, rows: int = 3, channels: int = 3, batch: int = 1) -> Iterator[Sample]:
        is_model = any(sizes["n"] == n and sizes["channels"] == channels for sizes in self.model_sizes)
        # Every sample gets every listed size, so few samples have many images, and only few rows have the rare ones.
        geometries = [*self.geometries(n, 1 if n > LONG_ROW else rows, plainest=(batch, channels) != (1, 3))]
        if rows < 3:
            geometries = [*geometries[:2], *self.rare_geometries(n + rows)]
        if n > LONG_ROW:
            channels = 1
        for name, geometry in geometries:
            pixels = max(math.prod(lengths[-self.rank :]) for lengths in (geometry.sources, geometry.targets))
            if is_model or batch * channels * pixels <= MAX_ELEMENTS[self.rank]:
                yield self.sample(name, geometry, batch, channels)

    def sample(self, name: str, geometry: Geometry, batch: int = 1, channels: int = 3, **changes: Any) -> Sample:
        layout = Layout(self.rank, geometry.channels_last)
        targets = geometry.targets[-self.rank :]
        small, large = (layout.shape(batch, channels, own) for own in (geometry.sources[-self.rank :], targets))
        arguments = self.tensor_arguments(layout, small, large) | {"outputSize": targets}
        if self.takes_scales:
            scales = geometry.scales[-self.rank :] or (self.no_scale,) * self.rank
            arguments |= zip(SCALE_NAMES[self.rank], scales, strict=True)
        return Sample(name, **arguments | changes)

    def tensor_arguments(self, layout: Layout, source: Shape, target: Shape) -> dict[str, Any]:
        raise NotImplementedError

    def invalid_samples(self) -> Iterator[Sample]:
        geometry = Geometry((2, 3, 4), (4, 6, 8))
        yield self.sample("zero-length", geometry, outputSize=(0,) * self.rank)
        if self.refuses_conflicts:
            yield self.sample("conflicting-scale", geometry._replace(scales=(3.0, 3.0, 3.0)))

    def torch_options(self, options: Sequence[Any]) -> list[Any]:
        """PyTorch takes None for a scale that is not given."""
        flags = 1 if self.kernel else 0
        return [*options[:flags], *(scale if scale > 0 else None for scale in options[flags:])]


class Upsample(Resizing):
    def plan(self, call: Call, x: Tensor, targets: Shape, *options: Any) -> Plan:
        call.require(x.rank == self.rank + 2, x, f"must have {self.rank + 2} axes", "rank")
        layout = Layout.of(x)
        sources = layout.lengths(x.shape)
        call.require(min(sources) > 0, x, "has no pixels", "shape", "empty")
        axes = self.axes(call, x, sources, targets, options)
        require_like(call, x)
        output = layout.shape(x.shape[0], x.shape[layout.channel], targets), x.dtype
        if self.kernel is None:
            return nearest_plan(x, axes, output)
        return ResizePlan([x], axes, self.kernel, False, Precision(x.dtype, weights=True), [output])

    def tensor_arguments(self, layout: Layout, source: Shape, target: Shape) -> dict[str, Any]:
        return layout.sample_tensors({"self": source}, {"out": target})

    def in_torch(self, torch: Any, x: Any, targets: Shape, *options: Any, out: Tensor) -> Any:
        function = getattr(torch.ops.aten, self.torch_name)
        return in_torch_layout(lambda x: function(x, targets, *self.torch_options(options)), x, out)


class UpsampleBackward(Resizing):
    rules = (
        "gradOut has the lengths in outputSize. inputSize is the whole shape of the result, in gradOut's format.",
        "The batch and the channels of the two agree, and every length is positive.",
        "A positive scale gives the step between pixels, as its inverse; otherwise the two lengths do.",
        "Each length in outputSize is the one in inputSize times its scale, rounded down.",
        "With alignCorners the centres of the corner pixels coincide, and the scales play no part.",
    )
    result_name = "gradInput"

    def plan(self, call: Call, grad: Tensor, targets: Shape, shape: Shape, *options: Any) -> Plan:
        call.require(grad.rank == self.rank + 2, grad, f"must have {self.rank + 2} axes", "rank")
        call.require(len(shape) == grad.rank, "inputSize", f"must hold {grad.rank} lengths", "shape")
        layout = Layout.of(grad)
        sources = layout.lengths(shape)
        call.require(min(sources) > 0 and min(shape) >= 0, "inputSize", "must hold positive lengths")
        axes = self.axes(call, grad, sources, targets, options)
        call.require_shape(grad, layout.shape(shape[0], shape[layout.channel], targets))
        self.check_result(call, grad)
        precision = Precision(call.out_dtype(grad.dtype), sums=sums_in_output(call))
        return ResizePlan([grad], axes, self.kernel, True, precision, [(shape, grad.dtype)])

    def check_result(self, call: Call, grad: Tensor) -> None:
        require_like(call, grad)

    def tensor_arguments(self, layout: Layout, source: Shape, target: Shape) -> dict[str, Any]:
        return layout.sample_tensors({"gradOut": target}, {self.result_name: source}) | {"inputSize": source}

    def invalid_samples(self) -> Iterator[Sample]:
        yield from super().invalid_samples()
        geometry = Geometry((2, 3, 4), (4, 6, 8))
        yield self.sample("other-lengths", geometry, outputSize=(5,) * self.rank)
        yield self.sample("too-many-lengths", geometry, outputSize=(*geometry.targets[-self.rank :], 1))
        yield self.sample("short-input-size", geometry, inputSize=geometry.sources[-self.rank :])

    def in_torch(self, torch: Any, grad: Any, targets: Shape, shape: Shape, *options: Any, out: Tensor) -> Any:
        function = getattr(torch.ops.aten, f"{self.torch_name}_backward")
        if out.format in CHANNELS_LAST:
            shape = (shape[0], shape[-1], *shape[1:-1])
        return in_torch_layout(lambda grad: function(grad, targets, shape, *self.torch_options(options)), grad, out)
