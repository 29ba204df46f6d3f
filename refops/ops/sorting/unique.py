"""The distinct values of a tensor."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array
from refops.operators import Operator, Sample, implements
from refops.operators.aten import as_given
from refops.ops.sorting import order
from refops.ops.sorting.selection import shape_of
from refops.plans.acceptance import Rule
from refops.plans.resizing import ResizingPlan

VALUES, INVERSE, COUNTS = range(3)
Arrays = Sequence[Array]


def _is_nan(values: Array) -> Array:
    return np.isnan(order.as_native(values))


def _is_new(ordered: Array) -> Array:
    """Each NaN stands alone."""
    keys, is_new = order.keys_of(ordered), np.ones(ordered.size, bool)
    is_new[1:] = (keys[1:] != keys[:-1]) | _is_nan(ordered[1:])
    return is_new


def _values_alone(values: Array) -> Array:
    ordered = np.sort(order.as_native(values), axis=None)
    return ordered[_is_new(ordered)]


def _unique(values: Array) -> tuple[Array, Array, Array]:
    flat = values.reshape(-1)
    places = order.stable_order(flat, 0, descending=False)
    ordered = flat[places]
    is_new = _is_new(ordered)
    inverse = np.empty(flat.size, np.int64)
    inverse[places] = is_new.cumsum() - 1
    return ordered[is_new], inverse.reshape(values.shape), np.diff(np.flatnonzero(is_new), append=flat.size)


def _occurrences(keys: Array, among: Array) -> Array:
    among = np.sort(among)
    return np.searchsorted(among, keys, "right") - np.searchsorted(among, keys, "left")


def _are_the_distinct_values(inputs: Arrays, outputs: Arrays) -> Array:
    """0 and -0 may both appear if the input has both, and NaN as often as the input has it."""
    x, values = inputs[0].reshape(-1), outputs[VALUES]
    signed = order.keys_of(values, signed_zeros=True)
    available = _occurrences(signed, order.keys_of(x, signed_zeros=True))
    allowed = np.where(_is_nan(values), available, np.minimum(available, 1))
    none_missing = np.array_equal(_distinct(order.keys_of(x)), _distinct(order.keys_of(values)))
    return (_occurrences(signed, signed) <= allowed) & none_missing


def _distinct(keys: Array) -> Array:
    """np.unique, without the hashing that makes it slow on many keys."""
    ordered = np.sort(keys)
    return np.concatenate([ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]])


def _ascend(inputs: Arrays, outputs: Arrays) -> Array:
    keys = order.keys_of(outputs[VALUES])
    return keys == np.sort(keys)


def _inverse_points_back(inputs: Arrays, outputs: Arrays) -> Array:
    values, inverse = outputs[VALUES], outputs[INVERSE].reshape(-1)
    if not inverse.size:
        return np.ones(outputs[INVERSE].shape, bool)
    same = order.keys_of(order.picked(values, inverse, 0)) == order.keys_of(inputs[0].reshape(-1))
    return (same & (inverse >= 0) & (inverse < len(values))).reshape(outputs[INVERSE].shape)


def _counts_match(inputs: Arrays, outputs: Arrays) -> Array:
    """Where zero or NaN appears more than once, its counts add up."""
    counts, keys = outputs[COUNTS], order.keys_of(outputs[VALUES])
    group = np.searchsorted(np.sort(keys), keys)
    return (counts > 0) & (
        np.bincount(group, counts)[group] == _occurrences(keys, order.keys_of(inputs[0]).reshape(-1))
    )


@implements("aclnnUnique2")
class Unique2(Operator):
    """The distinct values of a tensor, the place of each element among them, and how often each occurs."""

    chinese = "对张量去重，并返回各元素在结果中的下标及各值出现的次数。"
    rules = (
        "The caller gives valueOut and countsOut as many elements as self has; after the call, aclGetViewShape "
        "gives the real length of valueOut, which is that of countsOut too.",
        "The values ascend if sorted is set, with NaN last. Otherwise any order is right.",
        "0 and -0 may count as one value or two, and NaNs as one or several. The reference has one zero and each NaN.",
        "inverseOut has a meaning if returnInverse is set, or before Ascend 950 if returnCounts is; countsOut if "
        "returnCounts is. An output without one may have any shape, and is not judged.",
    )
    open_points = {
        "other-out-shape": "A valueOut of another shape is refused; the vendor's code does not check it.",
        "other-out-dtype": "A valueOut of another dtype than self's is refused; the vendor's code does not check it.",
    }
    main_dtypes = ("float32", "float16", "int64")
    reduces = True
    aten = as_given("_unique2")

    def plan(self, call: Call, x: Tensor, is_sorted: bool, with_inverse: bool, with_counts: bool) -> ResizingPlan:
        out = call.args.get("valueOut")
        if isinstance(out, Tensor):
            call.require(out.shape == (x.size,), out, f"must have shape [{x.size}]", "shape", "other-out-shape")
            call.require(out.dtype == x.dtype, out, f"must be {x.dtype}, as self is", "dtype", "other-out-dtype")
        inverse_shape = x.shape if with_inverse or with_counts else _any_shape(call, "inverseOut")
        counts_shape = (x.size,) if with_counts else _any_shape(call, "countsOut")
        has_inverse = with_inverse or (with_counts and call.product != "ascend-950")

        def unique(values: Array) -> list[Array]:
            no_inverse, no_counts = np.zeros(inverse_shape, np.int64), np.zeros(counts_shape, np.int64)
            if not (with_inverse or with_counts):
                return [_values_alone(values), no_inverse, no_counts]
            distinct, inverse, counts = _unique(values)
            return [distinct, inverse, counts if with_counts else no_counts]

        rules = [Rule(VALUES, "each value of self appears once, and no other", _are_the_distinct_values)]
        if is_sorted:
            rules.append(Rule(VALUES, "the values ascend", _ascend))
        if has_inverse:
            rules.append(Rule(INVERSE, "each index points to its element's value", _inverse_points_back))
        if with_counts:
            rules.append(Rule(COUNTS, "each count is how often its value occurs", _counts_match))
        return ResizingPlan(
            unique,
            [x],
            [((x.size,), x.dtype), (inverse_shape, "int64"), (counts_shape, "int64")],
            rules=rules,
            axes=tuple(range(x.rank)),
            compares=True,
            resized=(VALUES, COUNTS) if with_counts else (VALUES,),
            unused=[position for position, used in ((INVERSE, has_inverse), (COUNTS, with_counts)) if not used],
        )

    def samples(self, n: int = 37, rank: int = 1) -> Iterator[Sample]:
        shape = shape_of(3, n, rank)
        yield Sample("everything", self=shape, returnInverse=True, returnCounts=True)
        yield Sample("values", self=shape, returnInverse=False, returnCounts=False)
        if rank == 1:
            yield Sample("inverse", self=(3, n), returnInverse=True, returnCounts=False)
            yield Sample("counts", self=(3, n), returnInverse=False, returnCounts=True)

    def in_torch(self, torch: Any, x: Any, is_sorted: bool, with_inverse: bool, with_counts: bool) -> Any:
        return torch._unique2(x, is_sorted, with_inverse or with_counts, with_counts)


def _any_shape(call: Call, name: str) -> Shape:
    """Frameworks pass an empty vector for an output that they do not want."""
    given = call.args.get(name)
    return given.shape if isinstance(given, Tensor) else (0,)
