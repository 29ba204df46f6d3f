"""Convolution in one to three dimensions, plain or transposed, and its gradients."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.operators import Sample, Values, implements
from refops.ops.conv.geometry import convolving
from refops.ops.conv.layers import Layer, OnLayers
from refops.ops.conv.precision import ALLOW_LOWER_PRECISION, WITHOUT_FLOAT32_UNITS, cube_precision
from refops.plans.bilinear import BilinearPlan
from refops.plans.joint import JointPlan
from refops.plans.rows import RowPlan

EIGHT_BIT_FLOATS = ("hifloat8", "float8_e4m3fn")
GRADIENTS = ("gradInput", "gradWeight", "gradBias")


def _evenly_padded(torch: Any, x: Any, padding: Shape) -> tuple[Any, Shape]:
    """PyTorch pads both sides alike."""
    if len(padding) == x.dim() - 2:
        return x, padding
    last_axis_first = [side for axis in reversed(range(0, len(padding), 2)) for side in padding[axis : axis + 2]]
    return torch.nn.functional.pad(x, last_axis_first), (0,) * (x.dim() - 2)


def _cropped(values: Any, padding: Shape) -> Any:
    """Without padding that has two numbers for each axis."""
    for axis, (before, after) in enumerate(zip(padding[0::2], padding[1::2], strict=True), 2):
        values = values.narrow(axis, before, values.shape[axis] - before - after)
    return values


@implements("aclnnConvolution")
class Convolution(OnLayers):
    """Slides filters over a signal of one to three dimensions, or does the transpose of that, and adds a bias."""

    chinese = "对一至三维输入做卷积或转置卷积，并加上偏置。"
    rules = (
        "input is [N, C, ...], and weight [O, C / groups, ...]; if transposed, [C, O / groups, ...]. bias is [O].",
        "padding has a number for each axis, or two (before, after) in 2-D and in 1-D unless transposed.",
        "outputPadding counts only if transposed, and is then below the stride or the dilation.",
        "The dtypes of input and weight promote.",
        "cubeMathType lets a device narrow float32 operands to HF32 or float16. The reference never does.",
        "cubeMathType 0 takes float32 from atlas-a2 on, as the vendor's code does, though the page excludes it.",
    )
    open_points = {
        "empty": "The page and the vendor's code differ on tensors that are empty in another axis than the batch.",
        "large-window": "The limits on large kernels, strides, pads and dilations vary with the product and the path.",
        "negative-padding": "The page excludes negative padding, but the vendor's checks do not.",
        "other-dtype": "The page wants output and bias in the promoted dtype, but the vendor's code casts them.",
        "unlisted-mode": "The page excludes this cubeMathType for the dtype, but the vendor's code may take it.",
    }
    aten = {"convolution": lambda *arguments: (*arguments, ALLOW_LOWER_PRECISION)}

    def takes(self, dtype: str) -> bool:
        return dtype not in EIGHT_BIT_FLOATS

    def plan(
        self,
        call: Call,
        x: Tensor,
        weight: Tensor,
        bias: Tensor | None,
        stride: Shape,
        padding: Shape,
        dilation: Shape,
        transposed: bool,
        extra: Shape | None,
        groups: int,
        mode: int,
    ) -> BilinearPlan:
        call.require(extra is not None or not transposed, "outputPadding", "is a null pointer", "null")
        call.not_modelled("8-bit floats", {x.dtype, weight.dtype, call.out_dtype(x.dtype)} & {*EIGHT_BIT_FLOATS})
        takes_sides = x.rank == 4 or (x.rank == 3 and not transposed)
        layer = convolving(call, x, weight, stride, padding, dilation, transposed, extra or (), groups, takes_sides)
        promoted = call.promoted(x, weight)
        offered = {
            "atlas-200i-500-a2": x.rank == 4 and not transposed,
            "atlas-inference": x.rank < 5 or (promoted == "float16" and not transposed),
        }
        call.require(offered.get(call.product or "", True), x, f"has no such convolution on {call.product}", "limit")
        call.mark_unspecified("other-dtype", call.out_dtype(promoted) != promoted)
        filters = layer.output[1]
        call.require_shape(bias, (filters,))
        if bias:
            call.mark_unspecified("other-dtype", bias.dtype not in (x.dtype, weight.dtype, promoted))
            bias = bias.reshaped((filters,) + (1,) * (x.rank - 2))
        dtype, narrowed = cube_precision(call, promoted, mode)
        return BilinearPlan(
            layer.filtering.image if transposed else layer.filtering.responses,
            [x, weight],
            layer.terms_of_image if transposed else layer.terms_of_responses,
            dtype,
            [(layer.output, promoted)],
            narrowed,
            {x.name: (1,)},
            addend=bias,
            stores_steps=transposed and bias is not None,  # a kernel of its own adds the bias
        )

    def sample(self, name: str, layer: Layer) -> Sample:
        bias = (layer.filters,) if layer.has_bias else None
        return Sample(name, input=layer.shape, weight=layer.weight, bias=bias, **layer.attributes)

    def invalid_samples(self) -> Iterator[Sample]:
        yield from super().invalid_samples()
        too_much = Layer((2, 4, 6, 8), 6, (3, 3), stride=(2, 2), transposed=True, output_padding=(0, 2))
        yield self.sample("output-padding-too-large", too_much)

    def in_torch(
        self,
        torch: Any,
        x: Any,
        weight: Any,
        bias: Any,
        stride: Shape,
        padding: Shape,
        dilation: Shape,
        transposed: bool,
        extra: Shape | None,
        groups: int,
        mode: int,
    ) -> Any:
        dtype, zeros = torch.promote_types(x.dtype, weight.dtype), (0,) * (x.dim() - 2)
        x, weight, bias = x.to(dtype), weight.to(dtype), None if bias is None else bias.to(dtype)
        if not transposed:
            x, padding = _evenly_padded(torch, x, padding)
            return torch.convolution(x, weight, bias, stride, padding, dilation, False, zeros, groups)
        if len(padding) == len(zeros):
            return torch.convolution(x, weight, bias, stride, padding, dilation, True, extra, groups)
        return _cropped(torch.convolution(x, weight, bias, stride, zeros, dilation, True, extra, groups), padding)


@implements("aclnnConvolutionBackward")
class ConvolutionBackward(OnLayers):
    """The gradients of a convolution's input, weight and bias."""

    chinese = "卷积对输入、权重和偏置的梯度。"
    rules = (
        "The attributes are those of aclnnConvolution, and gradOutput has its output's shape.",
        "Only 2-D padding may differ by side. outputPadding is below the stride, and 0 unless transposed.",
        "outputMask has three flags. A gradient that it leaves out may be null, and is not judged.",
        "The dtypes of gradOutput, input and weight promote.",
        "cubeMathType lets a device narrow float32 operands to HF32 or float16. The reference never does.",
    )
    open_points = {
        "bias-sizes": "The page wants the bias's shape in biasSizes, which the code reads only for empty input.",
        "empty": "The page and the vendor's code differ on tensors that are empty in another axis than the batch.",
        "large-window": "The limits on large kernels, strides, pads and dilations vary with the product and the path.",
        "other-dtype": "Only the code for ascend-950 ties the dtype of gradWeight to that of weight.",
        "output-padding": "The page wants outputPadding below the stride, which the vendor's code checks only in 3-D.",
        "unlisted-mode": "The page excludes this cubeMathType for the dtype, but the vendor's code may take it.",
    }
    most_channels = 1025  # no gradient sums over the input's channels
    attributes = OnLayers.attributes | {  # type: ignore[operator]
        "outputMask": Values(
            (True, True, True),
            others=((True, False, False), (False, True, False), (False, False, True), (False, True, True)),
        )
    }
    aten = {"convolution_backward": lambda *arguments: (*arguments, ALLOW_LOWER_PRECISION)}

    def plan(
        self,
        call: Call,
        grad: Tensor,
        x: Tensor,
        weight: Tensor,
        bias_shape: Shape | None,
        stride: Shape,
        padding: Shape,
        dilation: Shape,
        transposed: bool,
        extra: Shape,
        groups: int,
        mask: Sequence[bool],
        mode: int,
    ) -> JointPlan:
        call.require(len(mask) == len(GRADIENTS), "outputMask", f"must have length 3, not {len(mask)}")
        for name, is_wanted in zip(GRADIENTS, mask, strict=True):
            call.require(not is_wanted or call.args.get(name, True), name, "is a null pointer", "null")
        call.require(transposed or not any(extra), "outputPadding", "must be zeros unless transposed")
        fits = len(extra) == len(stride) and all(more < step for more, step in zip(extra, stride, strict=True))
        call.require(fits or not all(stride), "outputPadding", "must be below each stride", point="output-padding")
        layer = convolving(call, x, weight, stride, padding, dilation, transposed, extra, groups, x.rank == 4)
        call.require_shape(grad, layer.output)
        is_old = call.product in WITHOUT_FLOAT32_UNITS
        call.require(x.rank < 5 or not is_old, x, f"cannot be a volume on {call.product}", "limit")
        call.mark_unspecified("empty", is_old and not x.size)
        if mask[2] and (bias_shape or not x.size):
            call.mark_unspecified("bias-sizes", bias_shape != grad.shape[1:2])
        given = call.args.get("gradWeight")
        call.mark_unspecified("other-dtype", isinstance(given, Tensor) and given.dtype != weight.dtype)
        dtype, narrowed = cube_precision(call, call.promoted(grad, x, weight), mode)

        def product(function: Any, operands: list[Tensor], terms: int, like: Tensor) -> BilinearPlan:
            return BilinearPlan(function, operands, terms, dtype, [(like.shape, like.dtype)], narrowed)

        filtering = layer.filtering
        if transposed:
            of_input = product(filtering.responses, [grad, weight], layer.terms_of_responses, x)
        else:
            of_input = product(filtering.image, [grad, weight], layer.terms_of_image, x)
        terms = x.shape[0] * filtering.windows.count
        of_weight = product(filtering.filters, [x, grad] if transposed else [grad, x], terms, weight)
        others = (0, *range(2, grad.rank))
        of_bias = RowPlan(lambda g: g.sum(), [grad], others, grad.dtype, [(grad.shape[1:2], grad.dtype)], empty=[0])
        unused = [position for position, is_wanted in enumerate(mask) if not is_wanted]
        return replace(JointPlan.of(of_input, of_weight, of_bias), unused=unused)

    def sample(self, name: str, layer: Layer) -> Sample:
        tensors = {"gradOutput": layer.output, "input": layer.shape, "weight": layer.weight}
        sample = Sample(name, **tensors, biasSizes=(layer.filters,), **layer.attributes)
        if not layer.has_bias:  # as PyTorch calls it
            sample.arguments |= {"biasSizes": (0,), "outputMask": (True, True, False), "gradBias": None}
        elif name not in ("same", "transposed"):
            sample.arguments["outputMask"] = (True, True, True)
        return sample

    def invalid_samples(self) -> Iterator[Sample]:
        yield from super().invalid_samples()
        yield self.sample("output-padding", Layer((2, 4, 6, 8), 6, (3, 3), stride=(2, 2), output_padding=(0, 1)))

    def in_torch(
        self,
        torch: Any,
        grad: Any,
        x: Any,
        weight: Any,
        bias_shape: Shape | None,
        stride: Shape,
        padding: Shape,
        dilation: Shape,
        transposed: bool,
        extra: Shape,
        groups: int,
        mask: Sequence[bool],
        mode: int,
    ) -> Any:
        dtype = torch.promote_types(grad.dtype, torch.promote_types(x.dtype, weight.dtype))
        grad, x, weight = grad.to(dtype), x.to(dtype), weight.to(dtype)
        if transposed:
            grad, even = _evenly_padded(torch, grad, padding)
        else:
            x, even = _evenly_padded(torch, x, padding)
        attributes = stride, even, dilation, transposed, extra, groups
        of_input, *others = torch.ops.aten.convolution_backward(
            grad, x, weight, grad.shape[1:2], *attributes, [True] * 3
        )
        return [of_input if transposed or even == padding else _cropped(of_input, padding), *others]
