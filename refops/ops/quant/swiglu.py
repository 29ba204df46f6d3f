"""The swish-gated linear unit between two quantised matrix products."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.packing import byte_size
from refops.dtypes.table import Array
from refops.numerics.formula import Number, as_number
from refops.operators import Operator, Sample, implements
from refops.operators.samples import leading_axes
from refops.ops.quant.common import (
    add_dynamic_scaling,
    add_scaling,
    divided,
    draw_integers,
    draw_scales,
    torch_quantised,
    torch_wide,
)
from refops.plans.plan import ValueRange
from refops.plans.quantised import ExactStage, QuantisedPlan
from refops.plans.quantisers import Quantiser
from refops.plans.rows import RowPlan
from refops.plans.staged import Stages

INT8 = Quantiser("int8")
LONGEST_OUTPUT_ROW = 5120  # on ascend-950
BUFFER_BYTES = 192 * 1024  # on atlas-a2
LARGEST_SAMPLE = 2**18  # elements of the output


def _group_of_rows(counts: Array, rows: int) -> Array:
    """A row past the last group gets the number of groups."""
    return np.searchsorted(np.cumsum(counts), np.arange(rows), side="right")


def _by_row(rows: int, values: Array, counts: Array) -> Array:
    return values.reshape(len(counts), -1).take(_group_of_rows(counts, rows), axis=0, mode="clip")


def _is_grouped(rows: int, counts: Array) -> Array:
    return (_group_of_rows(counts, rows) < len(counts)).astype(np.float32)


@implements("aclnnDequantSwigluQuant")
class DequantSwigluQuant(Operator):
    """Dequantises, multiplies the swish of one half of each row by the other half, and quantises that to int8."""

    chinese = "先反量化，用每行一半的 swish 乘以另一半，再量化到 int8。"
    rules = (
        "An int32 x needs weightScale. An int32 bias is added before the scales multiply, and a float one after.",
        "In dynamic mode the result is multiplied by quantScale, and then quantised as by aclnnDynamicQuant.",
        "In static mode it is divided by quantScale, quantOffset is added, and scaleOut has no meaning.",
        "groupIndex counts the rows of each group, which has its own scales and bias. Later rows are not judged.",
        "The arithmetic is float32. ascend-950 has only the dynamic mode, and output rows of at most 5,120.",
        "On atlas-a2 ten rows of x and the other inputs fit in 192 KB. Groups in static mode are not modelled.",
    )
    open_points = {
        "unused-inputs": "The scales and bias of a float x, and quantOffset in dynamic mode, are ignored.",
        "static-defaults": "In static mode, a null quantScale is 1 and a null quantOffset is 0.",
        "empty-input": "An empty row has the scale NaN.",
    }
    reduces = True
    takes_masks = False
    main_dtypes = ("int32", "bfloat16")
    model_sizes = [{"rows": 64, "half": 1536}]

    def plan(
        self,
        call: Call,
        x: Tensor,
        weight_scale: Tensor | None,
        row_scale: Tensor | None,
        bias: Tensor | None,
        scale: Tensor | None,
        offset: Tensor | None,
        counts: Tensor | None,
        left: bool,
        mode: str | None,
    ) -> QuantisedPlan:
        call.require(x.rank >= 2, x, "needs two axes", "rank")
        call.require(x.shape[-1] % 2 == 0, x, "needs rows of even length", "shape")
        call.require(mode in (None, "static", "dynamic"), "quantModeOptional", f"must be static or dynamic, not {mode}")
        dynamic, outer, half = mode == "dynamic", x.shape[:-1], x.shape[-1] // 2
        rows, shape = math.prod(outer), (*outer, half)
        call.not_modelled("groups in static mode", counts and not dynamic)
        call.mark_unspecified("empty-input", not x.size)
        self._check_limits(call, x, dynamic, offset)
        if x.dtype == "int32":
            call.require(weight_scale, "weightScaleOptional", "is needed for an int32 x", "limit")
        elif weight_scale or row_scale or bias:
            call.require(call.product != "ascend-950", x, "must be int32 to be dequantised", "limit")
            call.mark_unspecified("unused-inputs")
            weight_scale = row_scale = bias = None
        call.mark_unspecified("unused-inputs", dynamic and offset is not None)
        call.mark_unspecified("static-defaults", not dynamic and not (scale and offset))
        if row_scale:
            call.require(row_scale.shape in (outer, (*outer, 1)), row_scale, "needs an element for each row", "shape")
            row_scale = row_scale.reshaped((*outer, 1))
        stages = Stages()

        def for_each_row(tensor: Tensor | None, length: int) -> Tensor | None:
            if tensor is None:
                return None
            groups = counts.size if counts else 1
            fits = tensor.shape == (groups, length) or (groups == 1 and tensor.shape == (length,))
            call.require(fits, tensor, f"must have shape {[groups, length] if counts else [length]}", "shape")
            if counts is None:
                return tensor
            return stages.add(ExactStage(partial(_by_row, rows), [tensor, counts], [((*outer, length), tensor.dtype)]))[
                0
            ]

        grouped = None
        if counts:
            call.require(counts.rank == 1 and counts.size, counts, "must list at least one group", "shape")
            outputs, ranges = [((*outer, 1), "float32")], [ValueRange(counts, 0, rows)]
            (grouped,) = stages.add(ExactStage(partial(_is_grouped, rows), [counts], outputs, value_ranges=ranges))
        whole_bias = bias is not None and bias.dtype == "int32"

        def activate(x: Number, weight_scale: Any, row_scale: Any, bias: Any, grouped: Any) -> Number:
            if whole_bias:
                x = x + bias
            for factor in filter(None, (weight_scale, row_scale)):
                x = x * factor
            if bias and not whole_bias:
                x = x + bias
            gate, value = x.split(2) if left else x.split(2)[::-1]
            result = gate * gate.sigmoid() * value
            return result * grouped.within(1, 1) if grouped else result

        operands = [x, for_each_row(weight_scale, 2 * half), row_scale, for_each_row(bias, 2 * half), grouped]
        (real,) = stages.add(RowPlan(activate, operands, (len(outer),), "float32", [(shape, "float32")]))
        if dynamic:
            if scale:
                real = add_scaling(stages, lambda x, scale: x * scale, real, for_each_row(scale, half))
            results = add_dynamic_scaling(stages, real, (len(outer),), lambda x: abs(x).max() / INT8.most, outer)
            return QuantisedPlan(stages.stages, results, quantisers={0: INT8})
        for tensor in filter(None, (scale, offset)):
            call.require(tensor.shape == (1,), tensor, "must have shape [1] in static mode", "limit")
        real = add_scaling(
            stages, lambda x, scale, offset: divided(x, scale or as_number(1), offset), real, scale, offset
        )
        (unused,) = stages.add(ExactStage(partial(np.zeros, outer), [], [(outer, "float32")]))
        return QuantisedPlan(stages.stages, [real, unused], (1,), {0: INT8})

    def _check_limits(self, call: Call, x: Tensor, dynamic: bool, offset: Tensor | None) -> None:
        if call.product == "ascend-950":
            call.require(dynamic, "quantModeOptional", "must be dynamic on ascend-950", "limit")
            call.require(offset is None, "quantOffsetOptional", "must be null on ascend-950", "limit")
            call.require(x.shape[-1] <= 2 * LONGEST_OUTPUT_ROW, x, "has too long rows for ascend-950", "limit")
        elif call.product:
            names = ("weightScaleOptional", "biasOptional", "quantScaleOptional", "quantOffsetOptional")
            given = [tensor for name in names if isinstance(tensor := call.args[name], Tensor)]
            row_scales = 2 if call.args["activationScaleOptional"] else 1
            needed = sum(byte_size(tensor.dtype, tensor.size) for tensor in given)
            needed += byte_size("float32", row_scales * math.prod(x.shape[:-1])) // 40
            needed += 10 * byte_size(x.dtype, x.shape[-1])
            call.require(needed < BUFFER_BYTES, x, "and the other inputs need more than 192 KB", "limit")

    def samples(self, rows: int = 5, half: int = 37, rank: int = 2) -> Iterator[Sample]:
        if half > LONGEST_OUTPUT_ROW or rows * half > LARGEST_SAMPLE or rank < 2:
            return
        outer, full = leading_axes(rank, rows), 2 * half
        x, sums = (*outer, full), Tensor("int32", (*outer, full))
        scaled = {"weightScaleOptional": (full,), "activationScaleOptional": (*outer, 1)}
        yield _sample("plain", x=x, quantScaleOptional=(half,))
        yield _sample("dequantised", x=sums, **scaled)
        yield _sample("whole-bias", x=sums, **scaled, biasOptional=Tensor("int32", (full,)), quantScaleOptional=(half,))
        static = {"quantScaleOptional": (1,), "quantOffsetOptional": (1,), "quantModeOptional": "static"}
        yield _sample("static", x=sums, **scaled, biasOptional=Tensor("float32", (full,)), **static)
        if rank == 2:
            by_group = {"weightScaleOptional": (3, full), "quantScaleOptional": (3, half)}
            counts = Tensor("int64", (3,))
            yield _sample("groups", x=sums, **by_group, activationScaleOptional=(rows,), groupIndexOptional=counts)

    def invalid_samples(self) -> Iterator[Sample]:
        yield _sample("odd", x=(3, 33))
        yield _sample("other-mode", x=(3, 32), quantModeOptional="none")

    def make_inputs(self, rng: np.random.Generator, x: Tensor, *others: Any) -> dict[str, Array]:
        weight_scale, row_scale, bias, scale, offset, counts, _, mode = others
        made = {}
        if x.dtype == "int32":  # sums of products of int8, which the scales bring near 1
            made[x.name] = draw_integers(rng, x.shape, 17)
        for tensor, lowest in ((weight_scale, -9), (row_scale, -8), (scale, -1 if mode == "dynamic" else -4)):
            if tensor:
                made[tensor.name] = draw_scales(rng, tensor.shape, lowest, lowest + 2)
        if bias and bias.dtype == "int32":
            made[bias.name] = draw_integers(rng, bias.shape, 15)
        if offset:
            made[offset.name] = draw_integers(rng, offset.shape, 6) / 2
        if counts:
            rows = math.prod(x.shape[:-1])
            made[counts.name] = np.diff([0, *np.sort(rng.integers(0, rows + 1, counts.size - 1)), rows])
        return made

    def in_torch(self, torch: Any, x: Any, *others: Any) -> Any:
        weight_scale, row_scale, bias, scale, offset, counts, left, mode = others
        outer = x.shape[:-1]

        def for_each_row(values: Any) -> Any:
            if counts is None:
                return values
            groups = torch.bucketize(torch.arange(outer.numel(), device=x.device), counts.cumsum(0), right=True)
            return values.reshape(len(counts), -1)[groups.clamp(max=len(counts) - 1)].unflatten(0, outer)

        if x.dtype == torch.int32:
            if bias is not None and bias.dtype == torch.int32:
                x, bias = x + for_each_row(bias), None
            x = x * for_each_row(weight_scale)
            if row_scale is not None:
                x = x * row_scale.reshape(*outer, 1)
            if bias is not None:
                x = x + for_each_row(bias)
        gate, value = torch_wide(torch, x).tensor_split(2, -1)[:: 1 if left else -1]
        real = torch.nn.functional.silu(gate) * value
        if mode != "dynamic":
            real = real / (1 if scale is None else scale) + (0 if offset is None else offset)
            return torch_quantised(torch, real, INT8), real.new_zeros(outer)
        if scale is not None:
            real = real * for_each_row(scale)
        scales = (real.abs().amax(-1) if real.shape[-1] else real.sum(-1) * torch.nan) / INT8.most
        return torch_quantised(torch, real / scales[..., None], INT8), scales


def _sample(name: str, **given: Any) -> Sample:
    optional = ("weightScale", "activationScale", "bias", "quantScale", "quantOffset", "groupIndex")
    absent = {f"{stem}Optional": None for stem in optional}
    return Sample(name, **{**absent, "quantModeOptional": "dynamic", **given})
