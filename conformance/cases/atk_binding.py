"""Which parameter each input of an ATK case stands for.

ATK passes them in order, unless a script beside the file rearranges them. Then names and kinds decide.
"""

from typing import NamedTuple

from conformance.cases.atk_inputs import Input, kind_of
from conformance.cases.case import CannotRunError
from conformance.cases.reader import spelling
from specs.model import Parameter, Spec


class Binding(NamedTuple):
    inputs: dict[str, Input]  # by parameter
    spare: list[Input]  # attributes whose names are no parameter's


def bind(inputs: list[Input], spec: Spec) -> Binding:
    if len(inputs) == len(spec.inputs) and all(map(_may_stand_for, inputs, spec.inputs)):
        return Binding({parameter.name: given for parameter, given in zip(spec.inputs, inputs, strict=True)}, [])
    bound, spare = _by_name(inputs, spec)
    for parameter in spec.inputs:
        if parameter.name in bound:
            continue
        position = next((place for place, given in enumerate(spare) if given.kind == kind_of(parameter)), None)
        if position is not None:
            bound[parameter.name] = spare.pop(position)
        elif not parameter.optional:
            raise _misfit(spec, f"nothing stands for {parameter.name}, of type {parameter.ctype}")
    for given in spare:
        if given.is_tensor or not given.name:
            raise _misfit(spec, f"it has no place for the {given.kind} {given.name or 'that has no name'}")
    return Binding(bound, spare)


def _by_name(inputs: list[Input], spec: Spec) -> Binding:
    unbound = {spelling(parameter.name): parameter for parameter in spec.parameters}
    binding = Binding({}, [])
    for given in inputs:
        parameter = unbound.get(spelling(given.name))
        if parameter and _may_stand_for(given, parameter):
            binding.inputs[parameter.name] = given
            del unbound[spelling(given.name)]
        else:
            binding.spare.append(given)
    return binding


def _may_stand_for(given: Input, parameter: Parameter) -> bool:
    if not given.members:
        return kind_of(parameter) in ("array", "tensors")
    if given.is_tensor or parameter.is_tensor:
        return given.kind == kind_of(parameter)
    return not given.is_list or kind_of(parameter) == "array"


def _misfit(spec: Spec, cause: str) -> CannotRunError:
    return CannotRunError(f"the inputs are not those of {spec.name}: {cause}")
