"""Writing the elements that a mask marks."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from refops.calls.arguments import Scalar, Tensor
from refops.calls.call import Call
from refops.dtypes.rounding import cast, round_to, widen
from refops.dtypes.table import Array, can_cast, limits
from refops.numerics.behaviour import SATURATION
from refops.operators import Operator, Sample, Values, implements
from refops.operators.aten import as_given
from refops.ops.indexing.indices import converted, outer_axes, require_broadcast_to
from refops.ops.indexing.writes import CheckedPlan
from refops.plans.exact import ExactPlan
from refops.plans.plan import Data, MeaninglessDataError


class Masked(Operator):
    patterns = {"mask": "normal"}

    def shapes(self, rows: int, n: int, rank: int) -> dict[str, dict[str, Any]]:
        """Of the input and the mask, by the name of a sample."""
        if rank == 0:
            return {"scalar": {"self": (), "mask": ()}}
        shape = (*outer_axes(rank, rows), n)
        masks = {"whole": shape, "row": (n,), "column": (*shape[:-1], 1), "one-flag": ()}
        return {name: {"self": shape, "mask": mask} for name, mask in masks.items()}


@implements("aclnnInplaceMaskedFillScalar")
class MaskedFillScalar(Masked):
    """Fills the elements that a mask marks with one value."""

    chinese = "用一个标量填充掩码为真的元素。"
    rules = ("mask broadcasts to the input's shape.", "value is converted to the input's dtype.")
    open_points = {
        "lossy-scalar": "A value of a higher kind, or that the dtype cannot hold, is converted as aclnnCast would."
    }
    attributes = {"value": Values(1.0, others=(0.0, -0.0, -7.0, 0.3, -10000.0, -math.inf, math.nan, 2**24 + 1))}
    aten = as_given("masked_fill_.Scalar", "masked_fill.Scalar")

    def plan(self, call: Call, x: Tensor, mask: Tensor, value: Scalar) -> ExactPlan:
        require_broadcast_to(call, mask, x.shape)
        filling = converted(call, value, "value", x.dtype)
        call.mark_unspecified("lossy-scalar", not can_cast(value.dtype, x.dtype))
        return ExactPlan(lambda values, flags: np.where(flags, filling, values), [x, mask], [(x.shape, x.dtype)])

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        for name, shapes in self.shapes(rows, n, rank).items():
            yield Sample(name, **shapes)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("no-broadcast", self=(3, 4), mask=(3, 2))
        yield Sample("larger-mask", self=(1, 4), mask=(3, 4))

    def in_torch(self, torch: Any, x: Any, mask: Any, value: Any) -> Any:
        return x.masked_fill(mask, value)


@implements("aclnnInplaceMaskedFillTensor")
class MaskedFillTensor(Masked):
    """Fills the elements that a mask marks with the value of a 0-d tensor."""

    chinese = "用一个零维张量的值填充掩码为真的元素。"
    rules = ("mask broadcasts to the input's shape.", "value has no axes, and is cast to the input's dtype.")
    open_points = {"lossy-scalar": "A value of a higher kind than the input is converted as aclnnCast would."}
    aten = as_given("masked_fill_.Tensor", "masked_fill.Tensor")

    def plan(self, call: Call, x: Tensor, mask: Tensor, value: Tensor) -> ExactPlan:
        require_broadcast_to(call, mask, x.shape)
        call.require_shape(value, ())
        call.mark_unspecified("lossy-scalar", not can_cast(value.dtype, x.dtype))

        def fill(values: Array, flags: Array, filling: Array) -> Array:
            return np.where(flags, cast(filling, x.dtype), values)

        def fill_saturated(values: Array, flags: Array, filling: Array) -> Array:
            clamped = widen(filling).clip(limits(x.dtype).lowest, limits(x.dtype).max)
            return fill(values, flags, round_to(clamped, x.dtype))

        candidates = {SATURATION.name: fill_saturated} if value.dtype != x.dtype else {}
        return ExactPlan(fill, [x, mask, value], [(x.shape, x.dtype)], candidates)

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        for name, shapes in self.shapes(rows, n, rank).items():
            yield Sample(name, **shapes, value=())

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("no-broadcast", self=(3, 4), mask=(3, 2), value=())
        yield Sample("larger-mask", self=(1, 4), mask=(3, 4), value=())

    def in_torch(self, torch: Any, x: Any, mask: Any, value: Any) -> Any:
        return x.masked_fill(mask, value.to(x.dtype))


@implements("aclnnInplaceMaskedScatter")
class MaskedScatter(Masked):
    """Copies the first elements of source, in order, to those that a mask marks."""

    chinese = "把 source 的元素依次复制到掩码为真的位置。"
    rules = (
        "mask broadcasts to the input's shape.",
        "source has any shape, and at least as many elements as are marked after broadcasting.",
    )
    aten = as_given("masked_scatter_", "masked_scatter")

    def plan(self, call: Call, x: Tensor, mask: Tensor, source: Tensor) -> ExactPlan:
        require_broadcast_to(call, mask, x.shape)

        def scatter(values: Array, flags: Array, updates: Array) -> Array:
            result, marked = values.copy(), np.broadcast_to(flags != 0, x.shape)
            result[marked] = updates.reshape(-1)[: np.count_nonzero(marked)]
            return result

        def check_count(data: Data) -> None:
            needed = np.count_nonzero(np.broadcast_to(data[mask.name], x.shape))
            if needed > source.size:
                raise MeaninglessDataError(f"mask marks {needed} elements, but source has only {source.size}")

        return CheckedPlan(scatter, [x, mask, source], [(x.shape, x.dtype)], check=check_count)

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        for name, shapes in self.shapes(rows, n, rank).items():
            yield Sample(name, **shapes, source=shapes["self"])
        if rank == 2:
            yield Sample("just-enough", self=(rows, n), mask=Tensor("bool", (rows, n)), source=(rows * n // 3,))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("no-broadcast", self=(3, 4), mask=(3, 2), source=(12,))
        yield Sample("larger-mask", self=(4,), mask=(3, 4), source=(12,))

    def make_inputs(self, rng: np.random.Generator, x: Tensor, mask: Tensor, source: Tensor) -> dict[str, Array]:
        """Half of the mask, or as much as source can fill. The page gives no meaning to a byte above 1."""
        if source.size >= x.size:
            return {mask.name: rng.random(mask.shape) < 0.5}
        marked = 0 if mask.overlaps else source.size * mask.size // x.size
        return {mask.name: rng.permutation(mask.size).reshape(mask.shape) < marked}

    def in_torch(self, torch: Any, x: Any, mask: Any, source: Any) -> Any:
        return x.masked_scatter(mask.bool(), source).reshape(x.shape)
