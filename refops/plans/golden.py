"""Plans whose results come from a user's own function. They have no bound, so a fixed standard judges them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from refops.dtypes.rounding import cast, widen
from refops.dtypes.table import COMPLEX, Array, is_whole
from refops.plans.plan import Data, Plan, carrier_for
from specs.errors import InputError

STANDARDS = ("mere-mare", "mixed-a", "mixed-b", "torch")


@dataclass(frozen=True)
class GoldenPlan(Plan):
    api: str
    function: Callable[[Data], Sequence[Array]]  # to an array for each output tensor; a list stands as its members
    operands: Sequence[Any]
    outputs: Sequence[Any]  # an Output for each, or a list of them for a tensor list
    dtype: str
    standard: str

    def exact(self, data: Data) -> list[Array]:
        planned = [member for output in self.outputs for member in (output if isinstance(output, list) else [output])]
        results = self.function(data)
        if [values.shape for values in results] != [shape for shape, _ in planned]:
            raise InputError(f"{self.api}: the shapes that the golden function returns depend on its inputs' values")
        return [self._widened(values, dtype) for values, (_, dtype) in zip(results, planned, strict=True)]

    def _widened(self, values: Array, dtype: str) -> Array:
        """Only rounding is left to aclref: which part of a number to drop is for the function to say."""
        if values.dtype.kind == "c" and dtype not in COMPLEX:
            raise InputError(f"{self.api}: the golden function returns complex numbers for an output of {dtype}")
        if is_whole(dtype):
            if values.dtype.kind not in "biu" and (widen(values) % 1 > 0).any():
                raise InputError(f"{self.api}: the golden function returns fractions for an output of {dtype}")
            values = cast(values, dtype)
        wide = widen(values, carrier_for({dtype}))
        return wide.astype(np.promote_types(wide.dtype, np.complex64)) if dtype in COMPLEX else wide
