"""A formula as a graph of steps on rows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from refops.dtypes.table import COMPLEX, is_whole
from refops.numerics.primitives import COMPLEX_ARITHMETIC, PRIMITIVES
from specs.errors import InputError

# Besides these, an operation is a primitive, "operand", "constant", "where", "cast", "stored", "within" or "either".
REDUCTIONS = ("sum", "mean", "product", "max", "min", "first", "running sum", "deviations")
SCANS = {"cumsum": "add", "cummax": "maximum", "cummin": "minimum"}
REARRANGEMENTS = ("take", "concatenate")
_NEED_ORDER = ("max", "min", "cummax", "cummin", "where")


@dataclass(frozen=True, eq=False)
class Step:
    """One matrix, with a row for each row of the call."""

    operation: str
    operands: tuple["Step", ...] = ()
    width: int = 1  # a single column broadcasts
    detail: Any = None

    @cached_property
    def is_statistic(self) -> bool:
        """Whether it follows from reductions and constants alone, and so is computed once for a row."""
        if self.operation in REDUCTIONS:
            return True
        return self.operation != "operand" and self.width == 1 and all(step.is_statistic for step in self.operands)


def in_order(results: Iterable[Step], exact_way_only: bool = False) -> list[Step]:
    """Every step that the results need, after its operands."""
    ordered: dict[Step, None] = {}

    def visit(step: Step) -> None:
        if step not in ordered:
            only_first = exact_way_only and step.operation == "either"
            for operand in step.operands[:1] if only_first else step.operands:
                visit(operand)
            ordered[step] = None

    for result in results:
        visit(result)
    return list(ordered)


class Formula:
    def __init__(self, results: Sequence[Step]) -> None:
        self.results = results
        self.operations = {step.operation for step in in_order(results)}
        self.reduces = not self.operations.isdisjoint([*REDUCTIONS, *SCANS])
        # Otherwise a row can be computed a tile at a time, and single elements of it on their own.
        self.needs_whole_rows = not self.operations.isdisjoint([*REARRANGEMENTS, *SCANS])

    def require_meaning_in(self, dtype: str) -> None:
        if not is_whole(dtype) and dtype not in COMPLEX:
            return
        for step in in_order(self.results, exact_way_only=True):
            misfit = _misfit_for_integers(step) if is_whole(dtype) else _misfit_for_complex(step)
            if misfit:
                raise InputError(f"the formula uses {misfit}, which has no meaning in {dtype} arithmetic")


def _misfit_for_integers(step: Step) -> str | None:
    if step.operation == "constant" and (isinstance(step.detail, complex) or step.detail % 1 != 0):
        return f"the number {step.detail}"
    if step.operation in PRIMITIVES and not PRIMITIVES[step.operation].integers:
        return step.operation
    return None


def _misfit_for_complex(step: Step) -> str | None:
    if step.operation in PRIMITIVES:
        fits = step.operation in (*COMPLEX_ARITHMETIC, "power") or PRIMITIVES[step.operation].slope
        return None if fits else step.operation
    return step.operation if step.operation in _NEED_ORDER else None
