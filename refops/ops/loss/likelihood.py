"""The negative log-likelihood of class indices, and its gradient."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from refops.calls.arguments import REDUCTIONS, Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array, limits
from refops.numerics.formula import Number
from refops.operators import Operator, Sample, Values, implements
from refops.operators.samples import LOSS_REDUCTIONS
from refops.ops.indexing.indices import PAST_16_BITS, draw_indices
from refops.ops.loss.difference import is_one_number, one_number_shape, reduction_name
from refops.plans.exact import ExactPlan
from refops.plans.plan import ValueRange
from refops.plans.rows import RowPlan
from refops.plans.staged import PreparedPlan, StagedPlan, Stages

NONE, MEAN, SUM = map(REDUCTIONS.index, ("none", "mean", "sum"))
IGNORED_SHARE = 0.2  # of the targets in generated data
TOTAL_WEIGHT = 1  # its position among the outputs


def _forward_with_weights(x: Any, target: Any, weight: Any, *attributes: Any) -> tuple[Any, ...]:
    if weight is None:
        weight = x.new_ones(x.shape[min(1, x.dim() - 1)])
    return x, target, weight, *attributes


def _backward_with_weights(grad: Any, *others: Any) -> tuple[Any, ...]:
    return grad, *_forward_with_weights(*others)


@dataclass(frozen=True)
class Labels:
    """How a target picks from scores of some shape."""

    scores: Shape
    target: Tensor
    ignored: int

    @property
    def axis(self) -> int:
        return 1 if len(self.scores) > 1 else 0

    @property
    def classes(self) -> int:
        return self.scores[self.axis]

    @property
    def value_range(self) -> ValueRange:
        return ValueRange(self.target, 0, self.classes - 1, also=self.ignored)

    def _indices(self, target: Array) -> tuple[Array, Array]:
        """Indices that are all in range, and which of them count."""
        indices = target.astype(np.int64)
        counts = indices != self.ignored
        return np.where(counts, indices, 0), counts

    def weights(self, weight: Array, target: Array) -> Array:
        indices, counts = self._indices(target)
        return np.where(counts, weight[indices], np.zeros((), weight.dtype))

    def gathered(self, scores: Array, target: Array) -> Array:
        indices, counts = self._indices(target)
        picked = np.take_along_axis(scores, np.expand_dims(indices, self.axis), self.axis)
        return np.where(counts, picked.reshape(target.shape), np.zeros((), scores.dtype))

    def scattered(self, values: Array, target: Array) -> Array:
        indices, counts = self._indices(target)
        scores = np.zeros(self.scores, values.dtype)
        if scores.size:
            kept = np.expand_dims(np.where(counts, values, 0), self.axis)
            np.put_along_axis(scores, np.expand_dims(indices, self.axis), kept, self.axis)
        return scores

    def draw(self, rng: np.random.Generator) -> Array:
        held = limits(self.target.dtype)
        indices = draw_indices(rng, self.target.shape, min(self.classes, int(held.max) + 1))
        if held.lowest <= self.ignored <= held.max:
            inner = indices.reshape(-1)[2:-1]  # the ends count, so that losing one shows
            inner[rng.random(inner.size) < IGNORED_SHARE] = self.ignored
        return indices


class Likelihood(Operator):
    attributes = {"reduction": LOSS_REDUCTIONS, "ignoreIndex": Values(-100, others=(0, 1, -1, 255))}
    patterns = {"weight": "positive", "totalWeight": "positive"}
    size_values = {"classes": (1, 2, 7, 8, 9, 17, 255, 256, 257, 1000)}
    ranks: Shape = (1, 2)  # of self

    def labels(self, call: Call, x: Tensor, target: Tensor, weight: Tensor, ignored: int) -> Labels:
        call.require(x.rank in self.ranks, x, f"has rank {x.rank}, not one of {list(self.ranks)}", "rank")
        call.require(weight.dtype == x.dtype, weight, f"must be {x.dtype} as {x.name} is", "dtype")
        labels = Labels(x.shape, target, ignored)
        call.require_shape(target, x.shape[: labels.axis] + x.shape[labels.axis + 1 :])
        call.require_shape(weight, (labels.classes,))
        call.require(labels.classes or not target.size, x, "has no class for the targets", "shape", "no-classes")
        return labels

    def shapes(self, n: int, classes: int) -> Iterator[tuple[str, dict[str, Any]]]:
        """Named layouts of about n targets."""
        yield "batch", {"self": (n, classes), "target": (n,), "weight": (classes,)}
        yield "ignored-class", {"self": (n, classes), "target": (n,), "weight": (classes,), "ignoreIndex": 1}
        if n:
            yield "single", {"self": (n,), "target": (), "weight": (n,)}


class OfImages(Likelihood):
    ranks = (4,)

    def shapes(self, n: int, classes: int) -> Iterator[tuple[str, dict[str, Any]]]:
        for name, (batch, height, width) in {"wide": (1, 1, n), "tall": (2, n, 2), "batch": (n, 1, 1)}.items():
            shapes = {"self": (batch, classes, height, width), "target": (batch, height, width), "weight": (classes,)}
            yield name, shapes


@implements("aclnnNLLLoss")
class NllLoss(Likelihood):
    """Minus the weighted score of each target's class, or their sum, or that sum over the targets' total weight."""

    chinese = "求每个目标类别的加权得分的相反数，或其总和，或总和除以目标的总权重。"
    rules: Sequence[str] = (
        "The classes lie along axis 1 of self, or along its only axis. target has self's other axes.",
        "weight has self's dtype, and an element for each class.",
        "Each target is a class or ignoreIndex. An ignored one adds nothing, whatever its scores are.",
        "reduction is 0 (none), 1 (mean) or 2 (sum). Without one, totalWeightOut has no meaning.",
        "An output of one number has shape [1] or []. The mean of nothing is NaN.",
    )
    reduces = True
    takes_masks = False
    model_sizes = [{"n": 4, "classes": PAST_16_BITS}, {"n": 256, "classes": 1000}]
    aten = {"nll_loss_forward": _forward_with_weights}

    def plan(self, call: Call, x: Tensor, target: Tensor, weight: Tensor, code: int, ignored: int) -> StagedPlan:
        reduction = reduction_name(call, code)
        labels = self.labels(call, x, target, weight, ignored)
        shape = target.shape or (1,)
        every_axis = tuple(range(len(shape)))

        def gather(x: Array, target: Array, weight: Array) -> tuple[Array, Array]:
            return labels.gathered(x, target).reshape(shape), labels.weights(weight, target).reshape(shape)

        def loss(scores: Number, weights: Number) -> Number:
            terms = 0 - scores * weights  # unlike a negation, this leaves the sign of a zero open
            if reduction == "none":
                return terms
            return terms.sum() / weights.sum() if reduction == "mean" else terms.sum()

        stages = Stages()
        batch_axes = tuple(axis for axis in range(x.rank) if axis != labels.axis)
        gathered = [(shape, x.dtype)] * 2
        scores, weights = stages.add(
            ExactPlan(gather, [x, target, weight], gathered, axes=batch_axes, value_ranges=[labels.value_range])
        )
        axes, out_shape = every_axis, one_number_shape(call, "out")
        if reduction == "none" and target.rank:
            axes, out_shape = (), shape
        empty = [0] if reduction == "sum" else None
        stages.add(RowPlan(loss, [scores, weights], axes, x.dtype, [(out_shape, x.dtype)], empty=empty))
        total_output = (one_number_shape(call, "totalWeightOut"), x.dtype)
        stages.add(RowPlan(Number.sum, [weights], every_axis, x.dtype, [total_output], empty=[0]))
        return PreparedPlan.of(stages, unused=[TOTAL_WEIGHT] if reduction == "none" else [])

    def samples(self, n: int = 37, classes: int = 5) -> Iterator[Sample]:
        for name, arguments in self.shapes(n, classes):
            yield Sample(name, **arguments)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("three-axes", self=(3, 4, 2), target=(3, 2), weight=(4,))
        yield Sample("target-of-two-axes", self=(3, 4), target=(3, 1), weight=(4,))

    def make_inputs(
        self, rng: np.random.Generator, x: Tensor, target: Tensor, weight: Tensor, code: int, ignored: int
    ) -> dict[str, Array]:
        return {target.name: Labels(x.shape, target, ignored).draw(rng)}

    def in_torch(self, torch: Any, x: Any, target: Any, weight: Any, code: int, ignored: int) -> Any:
        forward = torch.ops.aten.nll_loss2d_forward if x.dim() > 2 else torch.ops.aten.nll_loss_forward
        return forward(x, target.long(), weight, code, ignored)


@implements("aclnnNLLLoss2d")
class NllLoss2d(OfImages, NllLoss):
    """The negative log-likelihood of each pixel's class, or their sum, or that sum over the pixels' total weight."""

    chinese = "求每个像素类别的负对数似然，或其总和，或总和除以像素的总权重。"
    rules = (
        "self has shape [N, C, H, W], target [N, H, W] and weight [C].",
        "Each target is a class or ignoreIndex. An ignored one adds nothing, whatever its scores are.",
        "reduction is 0 (none), 1 (mean) or 2 (sum). Without one, totalWeightOut has no meaning.",
        "An output of one number has shape [1] or []. The mean of nothing is NaN.",
    )
    aten = {"nll_loss2d_forward": _forward_with_weights}


@implements("aclnnNLLLossBackward")
class NllLossBackward(Likelihood):
    """The gradient of the negative log-likelihood: minus the weighted gradOutput at each target's class, else 0."""

    chinese = "求负对数似然的梯度：目标类别处为加权 gradOutput 的相反数，其余为 0。"
    rules = (
        "The classes lie along axis 1 of self, or along its only axis. target has self's other axes.",
        "All floats have self's dtype. weight has an element for each class, and totalWeight is one number.",
        "Each target is a class or ignoreIndex. An ignored one has a gradient of 0.",
        "reduction is 0 (none), 1 (mean) or 2 (sum). Only the mean reads totalWeight, and divides by it.",
        "gradOutput has target's shape without a reduction, and is otherwise one number.",
    )
    open_points = {"no-classes": "The code does nothing for targets without classes; the reference refuses them."}
    model_sizes = [{"n": 4, "classes": PAST_16_BITS}, {"n": 256, "classes": 1000}]
    aten = {"nll_loss_backward": _backward_with_weights}

    def plan(
        self,
        call: Call,
        grad: Tensor,
        x: Tensor,
        target: Tensor,
        weight: Tensor,
        code: int,
        ignored: int,
        total: Tensor,
    ) -> StagedPlan:
        reduction = reduction_name(call, code)
        labels = self.labels(call, x, target, weight, ignored)
        call.require(grad.dtype == x.dtype, grad, f"must be {x.dtype} as {x.name} is", "dtype")
        call.require(total.size == 1, total, "must have one element", "shape")
        if reduction == "none" and target.rank:
            call.require_shape(grad, target.shape)
        else:
            call.require(is_one_number(grad), grad, "must have shape [1] or []", "shape")
        shape = target.shape or (1,)

        def gather(weight: Array, target: Array) -> Array:
            return labels.weights(weight, target).reshape(shape)

        def gradient(grad: Number, weights: Number, total: Number) -> Number:
            if reduction != "mean":
                return -(grad * weights)
            return -(grad * weights / total).admitting(lambda: grad / total * weights)

        def scatter(values: Array, target: Array) -> Array:
            return labels.scattered(values.reshape(target.shape), target)

        stages, per_target = Stages(), [(shape, x.dtype)]
        (weights,) = stages.add(ExactPlan(gather, [weight, target], per_target, value_ranges=[labels.value_range]))
        (values,) = stages.add(RowPlan(gradient, [grad, weights, total], (), x.dtype, per_target))
        return stages.giving(*stages.add(ExactPlan(scatter, [values, target], [(x.shape, x.dtype)])))

    def samples(self, n: int = 37, classes: int = 5) -> Iterator[Sample]:
        for name, arguments in self.shapes(n, classes):
            common = {"totalWeight": (1,), **arguments}
            yield Sample(f"{name}-none", gradOutput=arguments["target"], reduction=NONE, **common)
            yield Sample(f"{name}-mean", gradOutput=(1,), reduction=MEAN, **common)
        yield Sample("sum", gradOutput=(), reduction=SUM, **common)

    def invalid_samples(self) -> Iterator[Sample]:
        _, arguments = next(self.shapes(3, 4))
        yield Sample("bad-reduction", gradOutput=(1,), reduction=3, totalWeight=(1,), **arguments)
        yield Sample("one-gradient-for-all", gradOutput=(1,), reduction=NONE, totalWeight=(1,), **arguments)
        yield Sample("many-gradients-for-a-sum", gradOutput=(3,), reduction=SUM, totalWeight=(1,), **arguments)

    def make_inputs(
        self, rng: np.random.Generator, grad: Tensor, x: Tensor, target: Tensor, *others: Any
    ) -> dict[str, Array]:
        _weight, _code, ignored, _total = others
        return {target.name: Labels(x.shape, target, ignored).draw(rng)}

    def in_torch(self, torch: Any, grad: Any, x: Any, target: Any, weight: Any, *others: Any) -> Any:
        backward = torch.ops.aten.nll_loss2d_backward if x.dim() > 2 else torch.ops.aten.nll_loss_backward
        return backward(grad, x.contiguous(), target.long(), weight, *others)


@implements("aclnnNLLLoss2dBackward")
class NllLoss2dBackward(OfImages, NllLossBackward):
    """The gradient of each pixel's negative log-likelihood: minus the weighted gradOutput at its class, else 0."""

    chinese = "求每个像素负对数似然的梯度：其类别处为加权 gradOutput 的相反数，其余为 0。"
    rules = (
        "self has shape [N, C, H, W], target [N, H, W] and weight [C]. totalWeight is one number.",
        "All floats have self's dtype.",
        "Each target is a class or ignoreIndex. An ignored one has a gradient of 0.",
        "reduction is 0 (none), 1 (mean) or 2 (sum). Only the mean reads totalWeight, and divides by it.",
        "gradOutput has target's shape without a reduction, and is otherwise one number.",
    )
    aten = {"nll_loss2d_backward": _backward_with_weights}
