"""Between a call's tensors and the matrices that formulas work on."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from refops.arguments import Args, Shape
from refops.blocks import Rows
from refops.call import Plan
from refops.dtypes import Array
from specs.model import Spec


class Layout:
    def __init__(self, spec: Spec, args: Args, plan: Plan, data: Mapping[str, Array]) -> None:
        self.plan, self.shape = plan, plan.shape
        operands = {name: data[name].reshape(shape) for name, shape in plan.operands.items() if shape is not None}
        self.names = list(operands)
        self.rows = Rows.of(list(operands.values()), self.shape, plan.axes)
        # An operand that does not vary along a row stays one column wide.
        padded = [(1,) * (len(self.shape) - each.ndim) + each.shape for each in operands.values()]
        self._constant = [all(shape[axis] == 1 for axis in plan.axes) for shape in padded]
        self.outputs = {each.name: args[each.name] for each in spec.outputs if args[each.name] is not None}
        self._positions = [position for position, each in enumerate(spec.outputs) if each.name in self.outputs]

    def run(self, rows: Rows, lift: Callable[[Array], Any]) -> list[Any]:
        """The formula's results for the outputs that are not null."""
        matrices = zip(self.names, rows.matrices(), self._constant, strict=True)
        numbers = {name: lift(matrix[:, :1] if constant else matrix) for name, matrix, constant in matrices}
        results = self.plan.formula(*(numbers.get(name) for name in self.plan.operands))
        results = results if isinstance(results, Sequence) else [results]
        return [results[position] for position in self._positions]

    def matrix(self, name: str, dtype: Any, trailing: Shape = ()) -> Array:
        """Room for one output, with a row for each of the operands'."""
        return np.empty((self.rows.count, self.outputs[name].size // max(1, self.rows.count), *trailing), dtype)

    def restore(self, name: str, matrix: Array) -> Array:
        """A matrix as the output tensor, with any trailing axis kept."""
        trailing, rank = matrix.shape[2:], len(self.shape)
        if matrix.shape[1] > 1 and matrix.size == math.prod(self.shape + trailing):
            order = [axis for axis in range(rank) if axis not in self.plan.axes] + list(self.plan.axes)
            matrix = matrix.reshape(*(self.shape[axis] for axis in order), *trailing)
            matrix = np.ascontiguousarray(matrix.transpose(*np.argsort(order), *range(rank, matrix.ndim)))
        return matrix.reshape(self.outputs[name].shape + trailing)
