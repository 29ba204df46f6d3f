"""One call as a kernel written in NumPy sees it."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from conformance.targets.in_numpy import Arrays
from refops.interface import Args, Array, cast, name_of

_AXIS_PARAMETERS = ("dim", "dims")


@dataclass(frozen=True)
class Launch:
    args: Args
    inputs: Arrays
    outputs: Arrays  # the right ones

    @property
    def x(self) -> Array:
        """The first input."""
        return next(iter(self.inputs.values()))

    @property
    def out(self) -> Array:
        """A copy of the first output, as it should be."""
        return np.array(next(iter(self.outputs.values())), order="C")

    @property
    def dtype(self) -> str:
        return name_of(self.x.dtype)

    def single(self, name: str) -> Array:
        """An input in float32."""
        return self.inputs[name].astype(np.float32)

    @cached_property
    def axes(self) -> tuple[int, ...]:
        """Those of the first input that make up a row: the ones that `dim` names, or that a norm's weight has."""
        rank = self.x.ndim
        for name in _AXIS_PARAMETERS:
            if name in self.args:
                named = self.args[name]
                if rank == 0 or named in (None, ()):
                    return tuple(range(rank))
                return tuple(sorted(int(axis) % rank for axis in np.ravel(named)))
        extents = self.args["normalizedShape"] if "normalizedShape" in self.args else self.args["gamma"].shape
        return tuple(range(rank - len(extents), rank))

    @property
    def length(self) -> int:
        return math.prod(self.x.shape[axis] for axis in self.axes)

    @property
    def row_count(self) -> int:
        return self.x.size // self.length

    @property
    def _row_order(self) -> list[int]:
        return [axis for axis in range(self.x.ndim) if axis not in self.axes] + list(self.axes)

    def as_rows(self, values: Array) -> Array:
        """An array of the first input's shape, as a matrix."""
        return np.array(values.transpose(self._row_order), order="C").reshape(-1, self.length)

    def rows(self) -> Array:
        """The first input, as a float32 matrix."""
        return self.as_rows(self.x.astype(np.float32))

    def from_rows(self, matrix: Array) -> Array:
        """The inverse of as_rows."""
        moved = matrix.reshape([self.x.shape[axis] for axis in self._row_order])
        return moved.transpose(np.argsort(self._row_order))

    def giving(self, *results: Array, **named: Array) -> Arrays:
        """The outputs, with the first few or the named ones replaced. Those get the output's dtype and shape."""
        outputs = dict(self.outputs)
        for name, values in (dict(zip(outputs, results, strict=False)) | named).items():
            if name in outputs:
                right = outputs[name]
                outputs[name] = cast(np.ravel(values), name_of(right.dtype)).reshape(right.shape)
        return outputs
