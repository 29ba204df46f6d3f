"""Floats with bounds that enclose the exact result."""

from typing import Any, TypeVar

import numpy as np

from refops.blocks import PAIRWISE_DEPTH
from refops.dtypes import Array
from refops.exact.expansions import Expansion
from refops.numbers.number import Number

V = TypeVar("V", bound="Interval")
EXACT_STEPS = (np.maximum, np.minimum, np.negative, np.absolute)
_OUTWARDS = np.array([-1.0, 1.0]).reshape(2, 1, 1)


def scale_out(ends: Array, relative: Any) -> Array:
    """Move both ends outwards by a share of their size. Zeros and infinities stay."""
    return ends * (1 + np.sign(ends) * (_OUTWARDS * relative))


def shift_out(ends: Array, absolute: Any) -> Array:
    return ends + _OUTWARDS * np.where(np.isfinite(absolute), absolute, 0)


def exact_row_sums(values: Array) -> Array:
    """To a few ULP however much cancels; a row that is not finite sums as IEEE has it."""
    plain, finite = values.sum(axis=1), np.isfinite(values)
    exact = Expansion(np.where(finite, values, 0).T).nearly()
    return np.where(finite.all(axis=1) & (plain != exact), exact, plain)[:, None]


class Interval(Number):
    def __init__(self, value: Array) -> None:
        self.value = value
        self.ends = value[None]  # the lower and the upper bound, or one matrix that is both
        self.doubt: Any = False  # where the ends say nothing

    @property
    def low(self) -> Array:
        return self.ends[0]

    @property
    def high(self) -> Array:
        return self.ends[-1]

    def _with(self: V, value: Array, ends: Array, doubt: Any) -> V:
        result = object.__new__(type(self))
        result.__dict__.update(self.__dict__)
        result.value, result.ends, result.doubt = value, ends, doubt
        return result

    def _like(self: V, value: Array) -> V:
        return self._with(value, value[None], False)

    def _constant(self: V, value: Any) -> V:
        return self._like(np.full((1, 1), value, self.value.dtype))

    def _operand(self: V) -> V:
        """This number as the next step reads it."""
        return self

    def _step(self: V, step: np.ufunc, operands: tuple[V, ...], value: Array, ends: Array, doubt: Any) -> V:
        """The result of a step whose exact bounds are `ends`, with that step's own error."""
        if step not in EXACT_STEPS:
            ends = scale_out(ends, np.finfo(value.dtype).eps * 8)
        return self._with(value, ends, doubt)

    def _hull(self: V, step: np.ufunc, operands: tuple[V, ...], value: Array, corners: Array, doubt: Any) -> V:
        ends = corners if len(corners) == 1 else np.array([corners.min(axis=0), corners.max(axis=0)])
        if not np.isfinite(ends).all():
            some_nan = np.isnan(ends[0]) & ~np.isnan(corners).all(axis=0)
            doubt = doubt | some_nan | ((ends[0] == -np.inf) & (ends[-1] == np.inf))
        for operand in operands:
            doubt = doubt | operand.doubt
        return self._step(step, operands, value, ends, doubt)

    def _combine(self: V, operation: np.ufunc, other: V) -> V:
        a, b = self._operand(), other._operand()
        value = operation(a.value, b.value)
        corners = operation(a.ends[:, None], b.ends[None]).reshape(-1, *value.shape)
        pole = operation is np.divide and (b.low <= 0) & (b.high >= 0) & (b.low != b.high)
        return self._hull(operation, (a, b), value, corners, pole)

    def _apply(self: V, function: np.ufunc) -> V:
        x = self._operand()
        value, corners = function(x.value), function(x.ends)
        if len(corners) > 1 and function is np.absolute:
            corners = np.concatenate([corners, np.where((x.low < 0) & (x.high > 0), 0, corners[:1])])
        elif len(corners) > 1 and function in (np.sin, np.cos):
            corners = shift_out(value[None], x.high - x.low)
        return self._hull(function, (x,), value, corners, False)

    def _reduce(self: V, operation: np.ufunc) -> V:
        x = self._operand()
        doubt = np.any(x.doubt) and np.broadcast_to(x.doubt, x.value.shape).any(axis=1, keepdims=True)
        if operation is np.add:
            return x._total(doubt)
        value, ends = (operation.reduce(each, axis=-1, keepdims=True) for each in (x.value, x.ends))
        return self._hull(operation, (), value, ends, doubt)

    def _total(self: V, doubt: Any) -> V:
        if len(self.ends) == 1:
            value = exact_row_sums(self.value)
            return self._hull(np.add, (), value, value[None], doubt)
        ends = np.ascontiguousarray(self.ends)
        error = PAIRWISE_DEPTH / 2 * np.finfo(ends.dtype).eps * np.abs(ends).sum(axis=2, keepdims=True)
        value = np.ascontiguousarray(self.value).sum(axis=1, keepdims=True)
        return self._hull(np.add, (), value, shift_out(ends.sum(axis=2, keepdims=True), error), doubt)

    def below(self: V, limit: float, then: V, otherwise: V) -> V:
        x = self._operand()
        surely, maybe = x.high < limit, x.low < limit
        ends = [np.where(taken, then.ends[[0, -1]], otherwise.ends[[0, -1]]) for taken in (surely, maybe)]
        doubt = x.doubt | (maybe & then.doubt) | (~surely & otherwise.doubt)
        hull = np.array([np.minimum(ends[0][0], ends[1][0]), np.maximum(ends[0][1], ends[1][1])])
        return then._with(np.where(x.value < limit, then.value, otherwise.value), hull, doubt)
