"""The cross-entropy of probabilities and of logits, and its gradients."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from refops.calls.arguments import REDUCTIONS, Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array
from refops.numerics.formula import Number
from refops.operators import Operator, Sample, implements
from refops.operators.aten import as_given
from refops.operators.samples import LOSS_REDUCTIONS, leading_axes
from refops.ops.indexing.indices import draw_indices, require_broadcast_to
from refops.ops.loss.difference import one_number_shape, reduced, reduction_name
from refops.plans.plan import ValueRange
from refops.plans.rows import RowPlan

# The page is silent on probabilities of 0 and 1. The vendor's kernels have these limits, and so has PyTorch.
LOWEST_LOG = -100
LOWEST_VARIANCE = 1e-12
NEAR_THE_ENDS = (2.0**-14, 2.0**-7, 1 - 2.0**-7)  # every float type holds these
RARE = 0.03  # the share of the probabilities that are near an end, and of those that are at one


def draw_predictions(rng: np.random.Generator, x: Tensor, target: Tensor, with_ends: bool) -> dict[str, Array]:
    """Hard and soft labels. A prediction of 0 or 1 is always right, so any finite limit gives the same result."""
    labels = rng.random(target.shape)
    labels = np.where(rng.random(target.shape) < 0.5, np.rint(labels), labels)
    kinds = rng.random(x.shape)
    predictions = np.where(kinds < RARE, rng.choice(NEAR_THE_ENDS, x.shape), rng.uniform(0.01, 0.99, x.shape))
    if with_ends and not (x.overlaps or target.overlaps):
        predictions = np.where((kinds > 1 - RARE) & (labels % 1 == 0), labels, predictions)
    return {x.name: predictions, target.name: labels}


@implements("aclnnBinaryCrossEntropy")
class BinaryCrossEntropy(Operator):
    """The weighted cross-entropy of each probability against its label, or their mean or sum."""

    chinese = "求每个概率与其标签的加权二元交叉熵，或其均值或总和。"
    rules = (
        "self, target and weight have one shape and one dtype. weight may be null.",
        "self and target lie in [0, 1]. A logarithm is at least -100, as in the vendor's kernel.",
        "reduction is 0 (none), 1 (mean) or 2 (sum). A reduced result has shape [1] or [].",
        "The mean divides by the number of elements, and is NaN if there are none.",
    )
    open_points = {"weight-shape": "The code does not check weight's shape; the reference wants self's."}
    attributes = {"reduction": LOSS_REDUCTIONS}
    domain = "positive"  # of the weights
    reduces = True
    takes_masks = False
    aten = as_given("binary_cross_entropy")

    def plan(self, call: Call, x: Tensor, target: Tensor, weight: Tensor | None, code: int) -> RowPlan:
        reduction = reduction_name(call, code)
        call.require_shape(target, x.shape)
        if weight:
            call.require(weight.shape == x.shape, weight, f"must have shape {list(x.shape)}", "shape", "weight-shape")

        def formula(x: Number, target: Number, weight: Number | None) -> Number:
            terms = -(target * x.log().maximum(LOWEST_LOG) + (1 - target) * (1 - x).log().maximum(LOWEST_LOG))
            return reduced(terms if weight is None else terms * weight, reduction)

        axes, shape = tuple(range(x.rank)), one_number_shape(call, "out")
        if reduction == "none":
            axes, shape = (), x.shape
        empty = [0] if reduction == "sum" else None
        ranges = [ValueRange(x, 0, 1), ValueRange(target, 0, 1)]
        return RowPlan(
            formula, [x, target, weight], axes, x.dtype, [(shape, x.dtype)], empty=empty, value_ranges=ranges
        )

    def samples(self, n: int = 37, rank: int = 1) -> Iterator[Sample]:
        if rank:
            shape = (*leading_axes(rank, 3), n)
            yield Sample("weighted", self=shape)
            yield Sample("plain", self=shape, weight=None)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("target-broadcasts", self=(3, 4), target=(1, 4))

    def make_inputs(self, rng: np.random.Generator, x: Tensor, target: Tensor, *_: Any) -> dict[str, Array]:
        return draw_predictions(rng, x, target, with_ends=True)

    def in_torch(self, torch: Any, x: Any, target: Any, weight: Any, code: int) -> Any:
        return torch.nn.functional.binary_cross_entropy(x, target, weight, reduction=REDUCTIONS[code])


@implements("aclnnBinaryCrossEntropyBackward")
class BinaryCrossEntropyBackward(Operator):
    """The gradient of the binary cross-entropy with respect to self."""

    chinese = "求二元交叉熵对 self 的梯度。"
    rules = (
        "gradOutput, target and weightOptional broadcast to self's shape. weightOptional may be null.",
        "The dtypes promote.",
        "reduction is 0 (none), 1 (mean) or 2 (sum). The mean divides by the size of self.",
        "The divisor self * (1 - self) is at least 1e-12, as in the vendor's kernel.",
    )
    open_points = {"empty-self": "The code checks no shape if self is empty; the reference does."}
    attributes = {"reduction": LOSS_REDUCTIONS}
    aten = as_given("binary_cross_entropy_backward")

    def plan(self, call: Call, grad: Tensor, x: Tensor, target: Tensor, weight: Tensor | None, code: int) -> RowPlan:
        count = x.size if reduction_name(call, code) == "mean" else 1
        others = [tensor for tensor in (grad, target, weight) if tensor]
        out = call.args.get("out") or x
        call.mark_unspecified("empty-self", not x.size and any(other.size > 1 for other in (*others, out)))
        for other in others:
            require_broadcast_to(call, other, x.shape)
        dtype = call.promoted(x, *others)

        def formula(grad: Number, x: Number, target: Number, weight: Number | None) -> Number:
            slope = grad * (x - target) / ((1 - x) * x).maximum(LOWEST_VARIANCE)
            weighted = slope if weight is None else slope * weight
            return weighted / count

        return RowPlan(formula, [grad, x, target, weight], (), dtype, [(x.shape, dtype)])

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        shape = (*leading_axes(rank, rows), n) if rank else ()
        yield Sample("weighted", gradOutput=shape)
        yield Sample("one-gradient", gradOutput=(), self=shape, target=shape, weightOptional=None)
        yield Sample("broadcast", gradOutput=shape, target=shape[-1:], weightOptional=shape[-1:])

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("self-broadcasts", gradOutput=(3, 4), self=(1, 4))
        yield Sample("self-is-one-number", gradOutput=(1,), self=(), target=(), weightOptional=None)

    def make_inputs(
        self, rng: np.random.Generator, grad: Tensor, x: Tensor, target: Tensor, weight: Tensor | None, code: int
    ) -> dict[str, Array]:
        """Only some calls have the ends, so that a fault there hides no other."""
        return draw_predictions(rng, x, target, with_ends=weight is None)

    def in_torch(self, torch: Any, grad: Any, x: Any, target: Any, weight: Any, code: int) -> Any:
        operands = [operand for operand in (grad, x, target, weight) if operand is not None]
        dtype = x.dtype
        for operand in operands:
            dtype = torch.promote_types(dtype, operand.dtype)
        expanded = [operand.to(dtype).expand(x.shape) for operand in operands]
        return torch.ops.aten.binary_cross_entropy_backward(*expanded, reduction=code)


@implements("aclnnSoftmaxCrossEntropyWithLogits")
class SoftmaxCrossEntropyWithLogits(Operator):
    """The cross-entropy of each row's softmax against its labels, and the softmax less the labels."""

    chinese = "求每行 softmax 与其标签的交叉熵，以及 softmax 与标签之差。"
    rules = (
        "features and labels have one shape, [rows, classes], and loss has shape [rows].",
        "backprop is the gradient of the loss only if the labels of a row sum to 1.",
    )
    open_points = {
        "no-classes": "The code writes no loss for rows without classes; the reference gives 0.",
        "labels-shape": "The code does not check the shape of labels; the reference wants that of features.",
    }
    reduces = True
    takes_masks = False  # a masked class makes the loss 0 * inf

    def plan(self, call: Call, x: Tensor, labels: Tensor) -> RowPlan:
        call.require(x.rank == 2, x, "must have two axes", "rank")
        call.require(labels.shape == x.shape, labels, f"must have shape {list(x.shape)}", "shape", "labels-shape")
        rows, classes = x.shape
        call.mark_unspecified("no-classes", rows > 0 and classes == 0)

        def formula(x: Number, labels: Number) -> tuple[Number, Number]:
            shifted = x - x.max()
            powers = shifted.exp()
            total = powers.sum()
            return (labels * (total.log() - shifted)).sum(), powers * (1 / total) - labels

        return RowPlan(formula, [x, labels], (1,), x.dtype, [((rows,), x.dtype), (x.shape, x.dtype)], empty=[0, 0])

    def samples(self, rows: int = 3, n: int = 37) -> Iterator[Sample]:
        yield Sample("rows", features=(rows, n))

    def make_inputs(self, rng: np.random.Generator, x: Tensor, labels: Tensor) -> dict[str, Array]:
        """Rows with one class, rows with soft labels, and rows whose labels do not sum to 1, in turn."""
        rows, classes = labels.shape
        values = rng.random(labels.shape) / max(1, classes)
        values[0::3] = np.arange(classes) == draw_indices(rng, (rows, 1), classes)[0::3]
        values[1::3] /= values[1::3].sum(axis=1, keepdims=True)
        return {labels.name: values}

    def in_torch(self, torch: Any, x: Any, labels: Any) -> Any:
        """PyTorch has no such kernel, so its steps are joined without rounding to 16 bits between them."""
        dtype = torch.promote_types(x.dtype, torch.float32)
        x, labels = x.to(dtype), labels.to(dtype)
        return -(labels * x.log_softmax(1)).sum(1), x.softmax(1) - labels
