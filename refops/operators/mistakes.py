"""Finding the mistakes in a user's plan before any golden value is computed from it."""

import traceback
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.numerics.formula import Number
from refops.numerics.steps import Formula, Step
from refops.plans.bilinear import BilinearPlan
from refops.plans.plan import Plan
from refops.plans.rows import RowPlan
from refops.plans.staged import StagedPlan
from specs.errors import InputError

OTHER_ROUTES = (
    "derive a class from refops.Operator, whose plan names the axes of a row, or give refops.define_golden a plain "
    "function"
)
MAX_PROBED = 4096  # elements: a bilinear function is tried on operands up to this size
PROBED_WIDTH = 960  # of a row that most splits divide
_PACKAGE = Path(__file__).parent.parent


def described(error: BaseException) -> str:
    """With the last line of the user's own file that it passed."""
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if _PACKAGE not in Path(frame.filename).parents
    ]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{place}"


def check_plan(call: Call, plan: Any) -> None:
    """Raises InputError for a plan that would give wrong values or none, and AclnnError if the call is at fault."""
    if not isinstance(plan, Plan):
        raise InputError(f"plan() returns {type(plan).__name__}, not a RowPlan, a BilinearPlan or Stages().giving()")
    names = [output.name for output in call.spec.outputs]
    if len(plan.outputs) != len(names):
        raise InputError(f"the plan has {len(plan.outputs)} outputs, but the API has {', '.join(names)}")
    for part in [stage.plan for stage in plan.stages] if isinstance(plan, StagedPlan) else [plan]:
        if isinstance(part, RowPlan):
            call.broadcast(*filter(None, part.operands))
            _check_rows(part)
        elif isinstance(part, BilinearPlan):
            _check_bilinear(part)


def traced(plan: RowPlan) -> Formula:
    """Runs the formula on tensors without contents."""
    blanks = {operand.name: np.broadcast_to(0.0, operand.shape) for operand in plan.operands if operand}
    return replace(plan, formula=partial(_returned_by, plan.formula)).bind(blanks)[0]


def _returned_by(formula: Callable[..., Any], *operands: Any) -> Any:
    try:
        returned = formula(*operands)
    except InputError:
        raise
    except Exception as error:
        raise InputError(
            f"the formula raises {described(error)}. Its tensors are not arrays: use their own methods, such as "
            "x.exp(), or give refops.define_golden a plain function"
        ) from None
    if any(result is None for result in _as_results(returned)):
        raise InputError("the formula returns None")
    return returned


def _as_results(returned: Any) -> Sequence[Any]:
    return returned if isinstance(returned, tuple | list) else [returned]


def _check_rows(plan: RowPlan) -> None:
    if list(plan.axes) != sorted(set(plan.axes) & set(range(len(plan.shape)))):
        raise InputError(f"the plan's axes {plan.axes} must rise from 0 to {len(plan.shape) - 1}; call.axes gives them")
    if plan.is_empty:
        return
    if plan.shape and not plan.axes:  # a 0-d tensor has no axis, but is a row all the same
        _refuse_row_operations(plan)
    traced(plan)


def _refuse_row_operations(plan: RowPlan) -> None:
    """Each element would be a row of its own, and the golden values wrong without a sign."""
    rows = [None if operand is None else Number(Step("operand", width=PROBED_WIDTH)) for operand in plan.operands]
    returned = _returned_by(plan.formula, *rows)
    formula = Formula([result.step for result in _as_results(returned) if isinstance(result, Number)])
    if formula.reduces or formula.needs_whole_rows:
        raise InputError(f"the formula works along rows, but is applied to each element alone; {OTHER_ROUTES}")


def _check_bilinear(plan: BilinearPlan) -> None:
    """The bound holds for sums of products only, which double in size and change sign when one operand does."""
    operands: list[Tensor] = list(plan.operands)
    if not all(0 < operand.size <= MAX_PROBED for operand in operands):
        return
    rng = np.random.default_rng(0)
    arrays = [rng.standard_normal(operand.shape) for operand in operands]
    result, (shape, _) = np.asarray(plan.function(*arrays)), plan.outputs[0]
    if result.squeeze().shape != tuple(extent for extent in shape if extent != 1):
        raise InputError(f"the bilinear function gives shape {list(result.shape)}, for an output of {list(shape)}")
    for position, operand in enumerate(operands):
        scaled = [-2 * array if index == position else array for index, array in enumerate(arrays)]
        if not np.allclose(plan.function(*scaled), -2 * result):
            raise InputError(
                f"the bilinear function is not linear in {operand.name}; add a bias or an activation as a later stage"
            )
