"""Between class numbers and rows: one-hot encoding, and the gradient of an embedding."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.table import HALVES, Array, is_whole, limits
from refops.operators import Operator, Sample, Values, implements
from refops.ops.indexing.indices import (
    CROWDED,
    PAST_16_BITS,
    draw_indices,
    draw_terms,
    outer_axes,
    require_something_to_index,
)
from refops.ops.indexing.writes import AccumulatingPlan, Writes
from refops.plans.exact import ExactPlan
from refops.plans.plan import Plan, ValueRange

NO_PADDING = 2**64 - 1  # -1, as the API's unsigned parameter holds it
# The vendor's code casts a 16-bit gradient to float32, except on the 950 and, on A2 and A3, for the largest calls.
MOST_ELEMENTS_CAST_UP = 50 * 2**20  # of the gradient and the output together


@implements("aclnnOneHot")
class OneHot(Operator):
    """A new axis of numClasses elements, which holds onValue at each class number and offValue elsewhere."""

    chinese = "插入长度为 numClasses 的新轴，类别号所在位置取 onValue，其余取 offValue。"
    rules = (
        "axis lies in [-1, rank]; -1 puts the new axis last.",
        "numClasses is not negative, and positive for an empty input.",
        "Only the first elements of onValue and offValue count.",
        "A class number of numClasses or more gives only offValue. None is negative.",
    )
    open_points = {"empty-value": "An empty onValue or offValue is refused."}
    main_dtypes = ("int32", "int64")
    model_sizes = [{"rows": 1, "n": 6, "classes": PAST_16_BITS}, {"rows": 512, "n": 8, "classes": 64}]

    def plan(self, call: Call, x: Tensor, classes: int, on: Tensor, off: Tensor, axis: int) -> ExactPlan:
        call.require(classes >= 0, "numClasses", f"must not be negative, but is {classes}")
        call.require(classes or x.size, "numClasses", "must be positive for an empty input")
        call.require(-1 <= axis <= x.rank, "axis", f"must lie in [-1, {x.rank}], but is {axis}")
        for value in (on, off):
            call.require(value.size, value, "must not be empty", "shape", "empty-value")
        place = axis % (x.rank + 1)
        shape = (*x.shape[:place], classes, *x.shape[place:])

        def encode(numbers: Array, on_values: Array, off_values: Array) -> Array:
            is_on = np.expand_dims(numbers, place) == np.arange(classes).reshape(-1, *[1] * (x.rank - place))
            return np.where(is_on, on_values.flat[0], off_values.flat[0])

        return ExactPlan(encode, [x, on, off], [(shape, on.dtype)], value_ranges=[ValueRange(x, 0, math.inf)])

    def samples(self, rows: int = 3, n: int = 37, classes: int = 5, rank: int = 2) -> Iterator[Sample]:
        shape = (*outer_axes(rank, rows), n)
        yield Sample(
            "last", self=shape, numClasses=classes, onValue=(1,), offValue=(1,), axis=-1, out=(*shape, classes)
        )
        for name, axis, dtype, value_shape in (
            ("first", 0, "float16", (1,)),
            ("second", 1, "float32", (1, 1)),
            ("at-rank", rank, "int64", (3,)),
        ):
            value = Tensor(dtype, value_shape)
            yield Sample(name, self=shape, numClasses=classes, onValue=value, offValue=value, axis=axis)

    def invalid_samples(self) -> Iterator[Sample]:
        values = dict.fromkeys(("onValue", "offValue"), Tensor("float32", (1,)))
        yield Sample("axis-too-large", self=(3, 4), numClasses=5, axis=3, **values)
        yield Sample("axis-too-small", self=(3, 4), numClasses=5, axis=-2, **values)
        yield Sample("negative-classes", self=(3, 4), numClasses=-1, axis=-1, **values)

    def make_inputs(
        self, rng: np.random.Generator, x: Tensor, classes: int, on: Tensor, off: Tensor, _: int
    ) -> dict[str, Array]:
        """After both ends comes a number past the classes, as the page allows. onValue and offValue differ."""
        numbers = draw_indices(rng, x.shape, max(classes, 1))
        numbers.reshape(-1)[3:4] = 2**16 * (classes // 2**16 + 1) + 1  # which 16 bits would take for 1
        return {
            x.name: np.minimum(numbers, limits(x.dtype).max),
            on.name: rng.uniform(64, 127, on.shape),
            off.name: rng.uniform(1, 63, off.shape),
        }

    def in_torch(self, torch: Any, x: Any, classes: int, on: Any, off: Any, axis: int) -> Any:
        # PyTorch refuses a number past the classes, so those get a class of their own.
        is_on = torch.nn.functional.one_hot(x.long().clamp(max=classes), classes + 1)[..., :classes]
        return torch.where(is_on.bool(), on.reshape(-1)[0], off.reshape(-1)[0]).movedim(-1, axis)


@implements("aclnnEmbeddingDenseBackward")
class EmbeddingDenseBackward(Operator):
    """The gradient of an embedding's matrix: each row is the sum of the gradient's rows that have its index."""

    chinese = "计算嵌入矩阵的梯度：把下标相同的梯度行累加到对应的行。"
    rules = (
        "There is one index for each row of grad, in [0, numWeights). One that is a float is cut to a whole number.",
        "The row paddingIdx is zero. -1, given as 2^64 - 1, names no row.",
        "With scaleGradByFreq, each row is divided by how often its index occurs.",
        "Sums may be formed in any order: in float32, or in the output's dtype on the 950 and from 50 * 2^20 elements.",
    )
    open_points = {
        "empty-axis": "An index is refused if numWeights is 0.",
        "empty-rows": "The number of indices is checked for rows of no elements too.",
    }
    attributes = {"paddingIdx": Values(NO_PADDING, 0, others=(2,)), "scaleGradByFreq": Values(False, True)}
    model_sizes = [{"rows": 300, "n": 8, "weights": PAST_16_BITS}, {"rows": 1100, "n": 768, "weights": 100}]
    aten = {
        "embedding_dense_backward": lambda grad, indices, rows, padding, by_frequency: (
            grad,
            indices,
            rows,
            padding % 2**64,
            by_frequency,
        )
    }

    def plan(self, call: Call, grad: Tensor, indices: Tensor, weights: int, padding: int, averages: bool) -> Plan:
        call.require(grad.rank, grad, "needs an axis", "rank")
        rows, length = math.prod(grad.shape[:-1]), grad.shape[-1]
        point = None if length else "empty-rows"
        call.require(indices.size == rows, indices, f"must hold {rows} indices, one for each row", "shape", point)
        require_something_to_index(call, indices, weights)

        def writes(gradient: Array, numbers: Array) -> Writes:
            places = numbers.reshape(-1).astype(np.int64)
            counted = places != min(padding, weights)
            zeros = np.zeros((weights, length), gradient.dtype)
            return Writes(zeros, places[counted], gradient.reshape(rows, length)[counted])

        casts_up = call.product != "ascend-950" and grad.size + weights * length < MOST_ELEMENTS_CAST_UP
        return AccumulatingPlan(
            writes,
            [grad, indices],
            [((weights, length), grad.dtype)],
            value_ranges=[ValueRange(indices, 0, weights - 1)],
            dtype="float32" if casts_up and grad.dtype in HALVES else grad.dtype,
            averages=averages,
        )

    def samples(self, rows: int = 7, n: int = 37, weights: int = 5, rank: int = 2) -> Iterator[Sample]:
        outer = outer_axes(rank, rows if weights else 0)
        yield Sample("long-rows", grad=(*outer, n), indices=outer, numWeights=weights)
        if rank == 2 and weights and rows <= 2**7:
            yield Sample("many-rows", grad=(n, rows), indices=Tensor("int32", (n,)), numWeights=weights)
            yield Sample("flat-indices", grad=(2, rows, n), indices=Tensor("int64", (2 * rows,)), numWeights=weights)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("other-count", grad=(3, 4), indices=Tensor("int64", (2,)), numWeights=5)

    def make_inputs(
        self, rng: np.random.Generator, grad: Tensor, indices: Tensor, weights: int, *_: Any
    ) -> dict[str, Array]:
        facts = limits(indices.dtype)
        largest = int(facts.max if is_whole(indices.dtype) else 1 / facts.eps)
        extent = min(weights, largest + 1)
        made = {indices.name: draw_indices(rng, indices.shape, extent)}
        if indices.size >= CROWDED * extent > 0:
            made[grad.name] = draw_terms(rng, grad, indices.size / extent)
        return made

    def in_torch(self, torch: Any, grad: Any, indices: Any, weights: int, padding: int, averages: bool) -> Any:
        rows = grad.reshape(indices.numel(), grad.shape[-1])
        padding = padding if padding < weights else -1
        return torch.ops.aten.embedding_dense_backward(rows, indices.reshape(-1).long(), weights, padding, averages)
