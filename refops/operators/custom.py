"""The short way to a reference for an operator from outside the package: one formula."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from refops.calls.arguments import Args, Scalar, Shape
from refops.calls.call import Call
from refops.dtypes.table import is_whole
from refops.operators import samples
from refops.operators.base import Operator
from refops.operators.families import Elementwise, Reduction
from refops.operators.mistakes import OTHER_ROUTES, traced
from refops.operators.registry import register
from refops.plans.rows import RowPlan
from specs.errors import InputError
from specs.model import Parameter, Spec

Formula = Callable[..., Any]
Inputs = Sequence[tuple[Parameter, Any]]
FRACTION_POINT = {"fraction-with-integers": "An attribute with a fraction, in a formula on integers, is not judged."}


class FormulaOperator(Operator):
    """An operator that cannot state its attributes' values, and so gets those that their names suggest."""

    attributes = {
        "alpha": samples.ALPHAS,
        "beta": samples.BETAS,
        "correction": samples.CORRECTIONS,
        "eps": samples.EPSILONS,
        "epsilon": samples.EPSILONS,
        "momentum": samples.MOMENTA,
        "ord": samples.NORM_ORDERS,
        "pScalar": samples.NORM_ORDERS,
        "reduction": samples.LOSS_REDUCTIONS,
    }

    def __init__(self, formula: Formula) -> None:
        self.formula = formula

    def formula_of_tensors(self, inputs: Inputs) -> Formula:
        """A function of the tensors alone, which calls the formula with all these inputs in order."""

        def with_attributes(*operands: Any) -> Any:
            remaining = iter(operands)
            arguments = []
            for parameter, value in inputs:
                if parameter.is_tensor:
                    arguments.append(next(remaining))
                else:
                    arguments.append(value.value if isinstance(value, Scalar) else value)
            return self.formula(*arguments)

        return with_attributes


class CustomElementwise(FormulaOperator, Elementwise):
    open_points = FRACTION_POINT

    def plan(self, call: Call, *values: Any) -> RowPlan:
        inputs = list(zip(call.spec.inputs, values, strict=True))
        tensors = [value for parameter, value in inputs if parameter.is_tensor]
        given = [tensor for tensor in tensors if tensor is not None]
        dtype, shape = call.promoted(*given), call.broadcast(*given)
        outputs = [(shape, dtype) for _ in call.spec.outputs]
        plan = RowPlan(self.formula_of_tensors(inputs), tensors, (), dtype, outputs, stores_steps=True)
        return _fitted_to_integers(call, plan, inputs)


def _fitted_to_integers(call: Call, plan: RowPlan, inputs: Inputs) -> RowPlan:
    """Integer inputs keep integer arithmetic, unless the formula needs more and the output is a float."""
    if not is_whole(plan.dtype) or _has_meaning(plan):
        return plan
    listed = [dtype for dtypes in call.spec.outputs[0].dtypes.values() for dtype in dtypes]
    usual = plan.dtype
    if listed and plan.dtype not in listed:
        usual = "float32" if "float32" in listed else listed[0]
    out = call.out_dtype(usual)
    if not is_whole(out):
        return replace(plan, dtype=out, outputs=[(shape, out) for shape, _ in plan.outputs])
    for parameter, value in inputs:
        number = value.value if isinstance(value, Scalar) else value
        if isinstance(number, complex) or (isinstance(number, float) and not number.is_integer()):
            message = f"is {number}, which has no meaning in {plan.dtype} arithmetic"
            call.require(False, parameter.name, message, "limit", "fraction-with-integers")
    return plan


def _has_meaning(plan: RowPlan) -> bool:
    if plan.is_empty:
        return True
    try:
        traced(plan)
    except InputError:
        return False
    return True


class CustomReduction(FormulaOperator, Reduction):
    open_points = {
        "degenerate-reduction": "An empty or 0-d input, or an empty list of axes, is not judged.",
        **FRACTION_POINT,
    }

    def _axes_and_keepdim(self, spec: Spec) -> tuple[str, str]:
        """The names of those two parameters."""
        last_of_type = {parameter.ctype: parameter.name for parameter in spec.inputs}
        tensors = [parameter for parameter in spec.inputs if parameter.is_tensor]
        if tensors != [spec.inputs[0]] or not {"aclIntArray*", "bool"} <= last_of_type.keys():
            raise InputError(
                f"{spec.name}: define_reduction needs an API of one tensor, an aclIntArray of axes and a bool "
                f"that keeps them; {OTHER_ROUTES}"
            )
        return last_of_type["aclIntArray*"], last_of_type["bool"]

    def arguments(self, spec: Spec, shape: Shape, axes: Any) -> Args:
        return {self._axes_and_keepdim(spec)[0]: axes}

    def plan(self, call: Call, *values: Any) -> RowPlan:
        inputs = list(zip(call.spec.inputs, values, strict=True))
        dims_name, keepdim_name = self._axes_and_keepdim(call.spec)
        x, dims = values[0], call.args[dims_name]
        call.mark_unspecified("degenerate-reduction", x.size == 0 or x.rank == 0 or not dims)
        rest = [(parameter, value) for parameter, value in inputs if parameter.name not in (dims_name, keepdim_name)]
        plan = self.reduce(call, x, dims, call.args[keepdim_name], self.formula_of_tensors(rest), stores_steps=True)
        return _fitted_to_integers(call, plan, rest)


def define_elementwise(api: str, formula: Formula) -> None:
    """Give an API a reference. The formula takes the inputs in C order; the tensors broadcast and promote."""
    register(api, CustomElementwise(formula))


def define_reduction(api: str, formula: Formula) -> None:
    """For an API of one tensor, an aclIntArray of axes and a last bool that keeps them. The formula takes the rest."""
    register(api, CustomReduction(formula))
