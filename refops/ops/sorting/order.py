"""The order of values, and the rules that hold whichever way ties are broken.

NaN is the largest value, and all NaNs are equal. The sign of a zero does not count.
"""

from collections.abc import Callable, Iterator

import numpy as np

from refops.dtypes.rounding import cast
from refops.dtypes.table import FLOATS, HALVES, Array, limits, name_of


def _is_float(values: Array) -> bool:
    return name_of(values.dtype) in FLOATS


def as_native(values: Array) -> Array:
    """In a dtype that NumPy compares quickly."""
    return values.astype(np.float32) if name_of(values.dtype) in HALVES else values


def keys_of(values: Array, descending: bool = False, signed_zeros: bool = False) -> Array:
    """Integers that rise as the values do, or as they fall."""
    keys = np.atleast_1d(values)
    if _is_float(values):
        signed = np.dtype(f"i{values.itemsize}")
        infinity = np.array(np.inf, values.dtype).view(signed)
        patterns = keys.view(signed)
        sizes = patterns & np.iinfo(signed).max
        is_nan = sizes > infinity
        minus = patterns >> (8 * signed.itemsize - 1)  # -1 where the sign bit is set, and else 0
        keys = sizes ^ minus
        if not signed_zeros:
            keys -= minus
        keys[is_nan] = infinity + 1
    return ~keys if descending else keys


def flushed(values: Array) -> Array:
    """As a device may read them. A subnormal float16 is an ordinary float32, and so stays."""
    dtype = name_of(values.dtype)
    if dtype not in FLOATS or dtype == "float16":
        return values
    return np.where(np.abs(as_native(values)) < limits(dtype).tiny, np.zeros((), values.dtype), values)


def _other_readings(values: Array, descending: bool) -> Iterator[Array]:
    """The keys of a device that flushes subnormals, and of one that sorts by bits and so puts -0 before 0."""
    if _is_float(values):
        yield keys_of(flushed(values), descending)
        yield keys_of(values, descending, signed_zeros=True)


def in_some_reading(holds: Callable[[Array], Array], values: Array, axis: int, descending: bool) -> Array:
    """Where a statement on the values' keys holds, or holds for the whole row as some correct device reads it."""
    verdict = holds(keys_of(values, descending))
    if not verdict.all():
        for keys in _other_readings(values, descending):
            verdict = verdict | holds(keys).all(axis, keepdims=True)
    return verdict


def is_copy(output: Array, source: Array) -> Array:
    """Where an output equals the source's element, cast to its dtype."""
    found, expected = keys_of(output), cast(source, name_of(output.dtype))
    same = found == keys_of(expected)
    if not same.all():
        same |= found == keys_of(flushed(cast(flushed(source), name_of(output.dtype))))
    return same.reshape(output.shape)


def stable_order(values: Array, axis: int, descending: bool) -> Array:
    """The earliest of equal elements comes first."""
    return np.argsort(keys_of(values, descending), axis, kind="stable")


def first_in_order(values: Array, axis: int, descending: bool, count: int) -> Array:
    """The first `count` indices of `stable_order`, without sorting the rest."""
    if not count or not values.size:
        return stable_order(values, axis, descending).take(np.arange(count), axis)
    keys = np.moveaxis(keys_of(values, descending), axis, -1)
    last = np.partition(keys, count - 1)[..., count - 1 : count]
    chosen = keys <= last
    surplus = np.count_nonzero(chosen, axis=-1, keepdims=True) - count
    if surplus.any():
        tied = keys == last
        ties_from_here_on = np.cumsum(tied[..., ::-1], axis=-1)[..., ::-1]
        chosen &= ~(tied & (ties_from_here_on <= surplus))
    indices = (np.flatnonzero(chosen) % keys.shape[-1]).reshape(*keys.shape[:-1], count)
    ranks = np.argsort(np.take_along_axis(keys, indices, -1), kind="stable")
    return np.moveaxis(np.take_along_axis(indices, ranks, -1), -1, axis)


def picked(values: Array, indices: Array, axis: int) -> Array:
    """An index that is out of range picks the nearer end: another rule refuses it."""
    return np.take_along_axis(np.atleast_1d(values), np.atleast_1d(indices).clip(0, extent_of(values, axis) - 1), axis)


def extent_of(values: Array, axis: int) -> int:
    return values.shape[axis] if values.ndim else 1


def are_distinct_places(indices: Array, axis: int, extent: int) -> Array:
    ordered = np.sort(np.atleast_1d(indices), axis)
    none_twice = (np.diff(ordered, axis=axis) != 0).all(axis, keepdims=True)
    return (none_twice & (indices >= 0) & (indices < extent)).reshape(indices.shape)


def are_the_first_in_order(values: Array, indices: Array, axis: int, descending: bool) -> Array:
    """Whether the indices of each row pick its smallest or largest elements, in order."""
    count = extent_of(indices, axis)

    def holds(keys: Array) -> Array:
        if count == 1:
            return picked(keys, indices, axis) == keys.min(axis, keepdims=True)
        return picked(keys, indices, axis) == np.sort(keys, axis).take(np.arange(count), axis)

    if not indices.size:
        return np.ones(indices.shape, bool)
    return in_some_reading(holds, values, axis, descending).reshape(indices.shape)


def is_stable(values: Array, indices: Array, axis: int, descending: bool) -> Array:
    """Whether equal elements keep their order."""
    if not indices.size:
        return np.ones(indices.shape, bool)
    return in_some_reading(
        lambda keys: indices == np.argsort(keys, axis, kind="stable"), values, axis, descending
    ).reshape(indices.shape)
