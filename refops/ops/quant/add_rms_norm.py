"""A residual addition, root mean square normalisation and static quantisation in one."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array
from refops.numerics.formula import Number
from refops.operators import Operator, Sample, Values, implements
from refops.operators.samples import leading_axes
from refops.ops.norm.affine import scaled_by_gamma
from refops.ops.quant.common import (
    add_scaling,
    divided,
    draw_integers,
    draw_scales,
    in_its_dtype,
    shifted,
    torch_quantised,
    torch_wide,
)
from refops.plans.quantised import QuantisedPlan
from refops.plans.quantisers import Quantiser
from refops.plans.rows import RowPlan
from refops.plans.staged import Stages

SHORTEST_INFERENCE_ROW = 32  # bytes, and so elements of an output
LARGEST_SAMPLE = 2**18  # elements


def _multiplied(x: Number, scale: Number, offset: Number | None) -> Number:
    return shifted(x * scale, offset)


@implements("aclnnAddRmsNormQuant")
class AddRmsNormQuant(Operator):
    """Adds two tensors, applies RmsNorm to the sum and quantises that once or twice; gives the sum too."""

    chinese = "把两个张量相加后做 RmsNorm，再量化一次或两次；同时给出两者之和。"
    rules = (
        "x2 has the shape of x1. gamma's shape equals their last extents, and the scales and zero points have it too.",
        "divMode divides by the scales, and before ascend-950 must be set; otherwise they multiply. axis is ignored.",
        "The norm may round to 16 bits, and the quantisation is in float32. Ties go to even, and integers saturate.",
        "Without scales2, y2Out is passed but has no meaning.",
        "On atlas-inference a row takes at least 32 bytes in every tensor.",
    )
    open_points = {
        "negative-epsilon": "The page only advises a positive epsilon; the reference adds any.",
        "shape-of-unused-output": "Without scales2, the vendor's code takes a y2Out of any shape.",
    }
    attributes = {
        "axis": Values(-1),
        "epsilon": Values(1e-6, 0.25, others=(1e-12, 0.0, 3.0), rotating=2),
        "divMode": Values(True, others=(False,)),
    }
    reduces = True
    takes_masks = False
    model_sizes = [{"rows": 16, "n": 7168}]

    def plan(
        self,
        call: Call,
        x1: Tensor,
        x2: Tensor,
        gamma: Tensor,
        scales1: Tensor,
        scales2: Tensor | None,
        zeros1: Tensor | None,
        zeros2: Tensor | None,
        axis: int,
        eps: float,
        divides: bool,
    ) -> QuantisedPlan:
        trailing = 0 < gamma.rank <= x1.rank and x1.shape[-gamma.rank :] == gamma.shape
        call.require(trailing, gamma, f"must have the last extents of {list(x1.shape)}", "shape")
        call.require_shape(x2, x1.shape)
        for tensor in (scales1, scales2, zeros1, zeros2):
            call.require_shape(tensor, gamma.shape)
        call.require(divides or call.product in (None, "ascend-950"), "divMode", "must be true here", "limit")
        call.mark_unspecified("negative-epsilon", eps < 0)
        y2 = call.args.get("y2Out")
        call.mark_unspecified("shape-of-unused-output", not scales2 and isinstance(y2, Tensor) and y2.shape != x1.shape)
        quantiser = Quantiser(call.out_dtype("int8"))
        if call.product == "atlas-inference":
            long_enough = gamma.size >= SHORTEST_INFERENCE_ROW
            call.require(long_enough, gamma, "is too short for atlas-inference", "limit")
        axes, whole = tuple(range(x1.rank - gamma.rank, x1.rank)), [(x1.shape, x1.dtype)]

        def normalise(x: Number, gamma: Number) -> Number:
            return in_its_dtype(scaled_by_gamma(x * (x.square().mean() + eps).rsqrt(), gamma))

        stages = Stages()
        (total,) = stages.add(RowPlan(lambda x1, x2: (x1 + x2).stored(), [x1, x2], axes, x1.dtype, whole))
        (y,) = stages.add(RowPlan(normalise, [total, gamma], axes, x1.dtype, whole))
        formula = divided if divides else _multiplied
        first = add_scaling(stages, formula, y, scales1, zeros1)
        second = add_scaling(stages, formula, y, scales2, zeros2) if scales2 else first
        return QuantisedPlan(
            stages.stages, [first, second, total], () if scales2 else (1,), {0: quantiser, 1: quantiser}
        )

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        x = (*leading_axes(rank, rows), n)
        if rows * n > LARGEST_SAMPLE:
            return
        yield _sample("once", x, (n,), scales2Optional=None, zeroPoints2Optional=None)
        yield _sample("twice", x, (n,), zeroPoints1Optional=None)
        if rank > 2:
            yield _sample("two-axes", x, x[-2:])

    def invalid_samples(self) -> Iterator[Sample]:
        yield _sample("other-gamma", (3, 64), (32,))

    def make_inputs(self, rng: np.random.Generator, *inputs: Any) -> dict[str, Array]:
        lowest, highest = (-6, 0) if inputs[-1] else (0, 6)
        made = {scales.name: draw_scales(rng, scales.shape, lowest, highest) for scales in inputs[3:5] if scales}
        return made | {zeros.name: draw_integers(rng, zeros.shape, 6) for zeros in inputs[5:7] if zeros}

    def in_torch(self, torch: Any, *inputs: Any, out: Any) -> Any:
        x1, x2, gamma, scales1, scales2, zeros1, zeros2, _, eps, divides = inputs
        total = x1 + x2
        y = torch_wide(torch, torch.nn.functional.rms_norm(total, gamma.shape, gamma, eps))

        def quantised(scales: Any, zeros: Any) -> Any:
            real = y / scales if divides else y * scales
            return torch_quantised(torch, real if zeros is None else real + zeros, Quantiser(out.dtype))

        first = quantised(scales1, zeros1)
        return first, first if scales2 is None else quantised(scales2, zeros2), total


def _sample(name: str, x: tuple[int, ...], row: tuple[int, ...], **absent: None) -> Sample:
    names = ("gamma", "scales1", "scales2Optional", "zeroPoints1Optional", "zeroPoints2Optional")
    return Sample(name, x1=x, **{**dict.fromkeys(names, row), **absent})
