"""The gradients of the norms that work along the last axes."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array, numpy_dtype
from refops.numerics.formula import Number
from refops.operators import Operator, Sample, implements
from refops.operators.aten import as_given
from refops.operators.samples import leading_axes
from refops.ops.norm.affine import read_as, require_weight_dtype
from refops.ops.norm.gradients import (
    GRADIENT_PATTERNS,
    MAX_SAMPLE,
    OUTPUT_MASKS,
    input_gradient,
    require_three_flags,
    weight_and_bias_gradients,
    widened,
    with_statistics,
)
from refops.ops.norm.rms_norm import BLOCK_BYTES
from refops.plans.joint import JointPlan
from refops.plans.rows import RowPlan

ROW_COUNTS = (1, 2, 8, 47, 49, 65, 257, 1025, 4097)
MANY_LONG_ROWS = {"rows": 51, "n": 5120}  # more than a chip has cores; those of the crossed sweep are past MAX_SAMPLE


def _as_matrix(call: Call, x: Tensor, extents: Shape, name: str) -> tuple[int, int]:
    """The number of rows and their length, where the argument called `name` gives the extents of a row."""
    matches = len(extents) > 0 and x.shape[-len(extents) :] == extents
    call.require(matches, name, f"must match the last axes of {list(x.shape)}", "shape")
    return math.prod(x.shape[: -len(extents)]), math.prod(extents)


def _without_last_ones(shape: Shape) -> Shape:
    return _without_last_ones(shape[:-1]) if shape[-1:] == (1,) else shape


def _rms_input_gradient(grad: Number, x: Number, rstd: Number, gamma: Number) -> Number:
    weighted, normalised = grad * gamma, x * rstd
    return (weighted - normalised * (weighted * normalised).mean()) * rstd


def _rms_gamma_gradient(grad: Number, x: Number, rstd: Number) -> Number:
    return (grad * (x * rstd).stored()).sum()  # the forward pass casts to the input's dtype before gamma


@implements("aclnnRmsNormGrad")
class RmsNormGrad(Operator):
    """The gradients of aclnnRmsNorm with respect to its input and to gamma, given each row's rstd."""

    chinese = "给定每行的 rstd，求 aclnnRmsNorm 对输入和 gamma 的梯度。"
    rules = (
        "dy has the shape of x, and gamma's shape equals their last extents, but not all of them.",
        "rstd has the other extents, with or without a 1 for each normalised axis.",
        "dgammaOut is float32, and sums over the rows.",
        "On atlas-inference the last axis takes at least 32 bytes.",
    )
    open_points = {"empty-reduction": "Without rows, dgammaOut is 0."}
    reduces, takes_masks = True, False
    only_patterns = GRADIENT_PATTERNS
    size_values = {"rows": ROW_COUNTS}
    model_sizes = [{"rows": 64, "n": 4096}, MANY_LONG_ROWS]

    def plan(self, call: Call, grad: Tensor, x: Tensor, rstd: Tensor, gamma: Tensor) -> JointPlan:
        call.require_shape(x, grad.shape)
        rows, length = _as_matrix(call, x, gamma.shape, gamma.name)
        call.require(gamma.rank < x.rank, gamma, f"must have fewer axes than {x.name}", "limit")
        outer = x.shape[: -gamma.rank]
        fits = _without_last_ones(rstd.shape) == _without_last_ones(outer)
        call.require(fits, rstd, f"must have shape {list(outer)}, not {list(rstd.shape)}", "shape")
        if call.product == "atlas-inference":
            long_enough = x.shape[-1] * numpy_dtype(x.dtype).itemsize >= BLOCK_BYTES
            call.require(long_enough, x, "needs a last axis of at least 32 bytes on atlas-inference", "limit")
        call.mark_unspecified("empty-reduction", rows == 0)
        shared = [grad.reshaped((rows, length)), x.reshaped((rows, length)), rstd.reshaped((rows, 1))]
        return JointPlan.of(
            RowPlan(_rms_input_gradient, [*shared, gamma.reshaped((length,))], (1,), x.dtype, [(x.shape, x.dtype)]),
            RowPlan(_rms_gamma_gradient, shared, (0,), x.dtype, [(gamma.shape, "float32")], empty=[0]),
        )

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        if rows * n <= MAX_SAMPLE:
            outer = leading_axes(rank, rows)
            yield Sample("last", dy=(*outer, n), rstd=(*outer, 1), gamma=(n,))
            if rank == 2 and n <= 257:
                yield Sample("two-axes", dy=(rows, 2, n), rstd=(rows,), gamma=(2, n))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("gamma-for-first-axis", dy=(4, 32), rstd=(4,), gamma=(4,))
        yield Sample("rstd-for-last-axis", dy=(4, 32), rstd=(32,), gamma=(32,))

    def make_inputs(self, rng: np.random.Generator, _: Tensor, x: Tensor, rstd: Tensor, gamma: Tensor) -> Any:
        values, _mean, inverse = with_statistics(rng, (rstd.size, gamma.size), (1,))
        return {x.name: values.reshape(x.shape), rstd.name: inverse.reshape(rstd.shape)}

    def in_torch(self, torch: Any, grad: Any, x: Any, rstd: Any, gamma: Any) -> Any:
        """PyTorch has no kernel for this on the CPU."""
        grad, x, rstd, gamma = widened(torch, grad, x, rstd, gamma)
        outer = x.shape[: -gamma.ndim]
        rstd = rstd.reshape(outer + (1,) * gamma.ndim)
        share = (grad * gamma * x).mean(tuple(range(len(outer), x.ndim)), keepdim=True)
        return grad * gamma * rstd - x * share * rstd**3, (grad * x * rstd).sum(tuple(range(len(outer))))


@implements("aclnnLayerNormBackward")
class LayerNormBackward(Operator):
    """The gradients of aclnnLayerNorm with respect to its input, weight and bias, given each row's mean and rstd."""

    chinese = "给定每行的均值和标准差的倒数，求 aclnnLayerNorm 对输入、权重和偏置的梯度。"
    rules = (
        "gradOut has the input's shape. normalizedShape equals its last extents, and is the weight's and the bias's.",
        "mean and rstd have one shape, with an element for each row.",
        "The weight has the input's dtype, or float32. A null weight is 1.",
        "outputMask has three flags. An output that it leaves out may be null, and is not judged.",
    )
    open_points = {
        "empty": "The page rules out empty tensors. The vendor's code takes them, and gives sums of 0.",
        "other-dtypes": "The page ties the dtypes of the statistics, the bias and the outputs; the code casts them.",
    }
    attributes = {"outputMask": OUTPUT_MASKS}
    reduces, takes_masks = True, False
    only_patterns = GRADIENT_PATTERNS
    size_values = {"rows": ROW_COUNTS}
    model_sizes = [{"rows": 197, "n": 768}, MANY_LONG_ROWS]
    aten = as_given("native_layer_norm_backward")

    def plan(
        self,
        call: Call,
        grad: Tensor,
        x: Tensor,
        extents: Shape,
        mean: Tensor,
        rstd: Tensor,
        weight: Tensor | None,
        bias: Tensor | None,
        mask: Sequence[bool],
    ) -> JointPlan:
        require_three_flags(call, mask)
        call.require_shape(x, grad.shape)
        rows, length = _as_matrix(call, x, extents, "normalizedShape")
        call.require(mean.size == rows, mean, f"must have {rows} elements, one for each row", "shape")
        call.require_shape(rstd, mean.shape)
        call.require_shape(weight, extents)
        call.require_shape(bias, extents)
        if weight is not None:
            require_weight_dtype(call, x, weight)
        affine_dtype = (weight or bias or x).dtype
        tied = {rstd.name: mean.dtype, "gradInputOut": x.dtype}
        tied |= dict.fromkeys(("biasOptional", "gradWeightOut", "gradBiasOut"), affine_dtype)
        given = {name: call.args[name].dtype for name in tied if call.args.get(name)}
        for name in ("gradWeightOut", "gradBiasOut"):
            if given.get(name) == "float32":  # as the kernels give them, and torch_npu always asks
                del given[name]
        differ = any(dtype != tied[name] for name, dtype in given.items())
        call.mark_unspecified("other-dtypes", differ or not {mean.dtype, affine_dtype} <= {x.dtype, "float32"})
        call.mark_unspecified("empty", x.size == 0)
        shared = [tensor.reshaped((rows, length)) for tensor in (grad, x)]
        shared += [tensor.reshaped((rows, 1)) for tensor in (mean, rstd)]
        return JointPlan.of(
            RowPlan(input_gradient, [*shared, read_as(weight, (length,))], (1,), x.dtype, [(x.shape, x.dtype)]),
            RowPlan(weight_and_bias_gradients, shared, (0,), x.dtype, [(extents, affine_dtype)] * 2, empty=[0, 0]),
        ).masked(call, mask)

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        def sample(name: str, outer: Shape, inner: Shape, dtype: str | None = None, **others: Any) -> Sample:
            shape = (*outer, *(1,) * len(inner))
            statistic = Tensor(dtype, shape) if dtype else shape
            arguments = {"mean": statistic, "rstd": statistic, "weightOptional": inner, "biasOptional": inner}
            return Sample(name, gradOut=(*outer, *inner), normalizedShape=inner, **(arguments | others))

        if rows * n > MAX_SAMPLE:
            return
        yield sample("last", leading_axes(rank, rows), (n,))
        if rank == 2 and n <= 257:
            yield sample("two-axes", (rows,), (2, n), "float32")
        if (rows, n, rank) == (3, 37, 2):
            null = dict.fromkeys(("weightOptional", "biasOptional", "gradWeightOut", "gradBiasOut"))
            yield sample("no-affine", (rows,), (n,), "float32", outputMask=(True, False, False), **null)
            sums = dict.fromkeys(("gradWeightOut", "gradBiasOut"), Tensor("float32", (n,)))
            yield sample("float32-sums", (rows,), (n,), "float32", **sums)

    def invalid_samples(self) -> Iterator[Sample]:
        affine = {"normalizedShape": (8,), "weightOptional": (8,), "biasOptional": (8,)}
        yield Sample("mean-for-last-axis", gradOut=(4, 8), mean=(1, 8), rstd=(1, 8), **affine)

    def make_inputs(
        self, rng: np.random.Generator, _: Tensor, x: Tensor, extents: Shape, mean: Tensor, rstd: Tensor, *others: Any
    ) -> dict[str, Array]:
        drawn = with_statistics(rng, (mean.size, math.prod(extents)), (1,))
        return {tensor.name: part.reshape(tensor.shape) for tensor, part in zip((x, mean, rstd), drawn, strict=True)}

    def in_torch(self, torch: Any, grad: Any, x: Any, extents: Shape, mean: Any, rstd: Any, *others: Any) -> Any:
        weight = x.new_ones(extents) if others[0] is None else others[0]
        mean, rstd, weight = widened(torch, mean, rstd, weight)
        backward, others = torch.ops.aten.native_layer_norm_backward, (extents, mean, rstd, weight, weight)
        of_x, _, _ = backward(grad, x, *others, [True, False, False])
        # On the CPU, PyTorch sums these over the rows in the input's dtype.
        _, of_weight, of_bias = backward(*widened(torch, grad, x), *others, [False, True, True])
        return of_x, of_weight, of_bias
