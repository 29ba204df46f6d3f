"""The plan that sorting and top-k share."""

from collections.abc import Sequence

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array
from refops.ops.sorting import order
from refops.plans.acceptance import Rule
from refops.plans.exact import ExactPlan


def axis_of(call: Call, x: Tensor, dim: int) -> int:
    """A 0-d tensor counts as a row of one element."""
    return next(iter(call.axes(dim, x.rank)), 0)


def ranking_plan(
    x: Tensor, axis: int, descending: bool, count: int | None = None, with_values: bool = True, stable: bool = False
) -> ExactPlan:
    """The first `count` elements of each sorted row, or all: their values if wanted, and then their indices."""
    extent = x.shape[axis] if x.rank else 1
    shape = x.shape if count is None else (*x.shape[:axis], count, *x.shape[axis + 1 :])

    def rank(values: Array) -> list[Array]:
        if count is None:
            indices = order.stable_order(values, axis, descending)
        else:
            indices = order.first_in_order(values, axis, descending, count)
        if with_values:
            return [np.take_along_axis(np.atleast_1d(values), indices, axis), indices]
        return [indices]

    def distinct(inputs: Sequence[Array], outputs: Sequence[Array]) -> Array:
        return order.are_distinct_places(outputs[-1], axis, extent)

    def in_order(inputs: Sequence[Array], outputs: Sequence[Array]) -> Array:
        return order.are_the_first_in_order(inputs[0], outputs[-1], axis, descending)

    def ties_stay(inputs: Sequence[Array], outputs: Sequence[Array]) -> Array:
        return order.is_stable(inputs[0], outputs[-1], axis, descending)

    def values_match(inputs: Sequence[Array], outputs: Sequence[Array]) -> Array:
        return order.is_copy(outputs[0], order.picked(inputs[0], outputs[-1], axis))

    outputs = [(shape, x.dtype), (shape, "int64")] if with_values else [(shape, "int64")]
    indices = len(outputs) - 1
    rules = [
        Rule(indices, "the indices of a row are in range and distinct", distinct),
        Rule(indices, f"the {'largest' if descending else 'smallest'} elements come first, in order", in_order),
    ]
    if stable:
        rules.append(Rule(indices, "equal elements keep their order", ties_stay))
    if with_values:
        rules.append(Rule(0, "each value is the one that its index points to", values_match))
    return ExactPlan(rank, [x], outputs, rules=rules, axes=(axis,) if x.rank else (), compares=True)
