"""References for operators from outside the package."""

from collections.abc import Callable
from typing import Any

from refops.arguments import Scalar
from refops.call import Call, Plan
from refops.ops.reductions import reduce
from refops.registry import define


def _with_attributes(call: Call, names: tuple[str, ...], formula: Callable[..., Any]) -> Callable[..., Any]:
    """A function of the tensors alone, which calls the formula with all these parameters in order."""
    tensors = {parameter.name for parameter in call.spec.tensors}
    values = [call.args[name].value if isinstance(call.args[name], Scalar) else call.args[name] for name in names]

    def bound(*operands: Any) -> Any:
        queue = list(operands)
        return formula(*(queue.pop(0) if name in tensors else value for name, value in zip(names, values, strict=True)))

    return bound


def define_elementwise(api: str, formula: Callable[..., Any]) -> None:
    """Give an API a reference. The formula takes the inputs in C order; the tensors broadcast and promote."""

    def plan(call: Call, *names: str) -> Plan:
        tensors = [name for name in names if call.spec.parameter(name).is_tensor]
        given = [name for name in tensors if call.args[name]]
        dtype = call.promoted(*given)
        outputs = [(call.broadcast(*given), dtype)] * len(call.spec.outputs)
        return Plan(_with_attributes(call, names, formula), call.shapes(*tensors), (), dtype, outputs)

    define(api.removeprefix("aclnn"), "elementwise", plan)


def define_reduction(api: str, formula: Callable[..., Any]) -> None:
    """For an API of one tensor, an aclIntArray of axes and a last bool that keeps them. The formula takes the rest."""

    def plan(call: Call, *names: str) -> Plan:
        last = {parameter.ctype: parameter.name for parameter in call.spec.inputs}
        dim, keepdim = last["aclIntArray*"], last["bool"]
        rest = tuple(name for name in names if name not in (dim, keepdim))
        if not call.tensor(names[0]).size or not call.args[dim] or not call.tensor(names[0]).rank:
            call.points.add("degenerate-reduction")
        return reduce(call, names[0], dim, keepdim, _with_attributes(call, rest, formula))

    define(api.removeprefix("aclnn"), "reduction", plan)
