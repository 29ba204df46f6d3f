"""Running a plan for a call."""

import numpy as np

from refops.calls.arguments import Args, Tensor, tensors_in
from refops.dtypes.table import Array
from refops.plans.plan import Data, Plan
from specs.model import Spec


def targets_of(spec: Spec, args: Args) -> list[Tensor | None]:
    """The output tensors, each with its name; a list stands as its members."""
    targets: list[Tensor | None] = []
    for output in spec.outputs:
        targets += [None] if args[output.name] is None else tensors_in(output.name, args[output.name])
    return targets


def reference(spec: Spec, args: Args, plan: Plan, data: Data) -> dict[str, Array]:
    """The outputs of an accepted call, by name."""
    with np.errstate(all="ignore"):
        plan.check_data(data)
        plan, targets = plan.with_real_shapes(data, targets_of(spec, args))
        return plan.reference(data, targets)


def resized_names(spec: Spec, plan: Plan) -> list[str]:
    """The outputs whose number of rows depends on the data. The API reports the shape of the first."""
    return [spec.outputs[position].name for position in plan.resized]
