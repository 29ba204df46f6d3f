"""Which tensors TTK compares with goldens, if a row has no `output_tensor_indexes`."""

from specs.model import Parameter, Spec

_OUTPUT_SUFFIXES = ("Ref", "Out", "Output", "OutOptional", "OutputOptional")
_INPUTS_OF_GRADIENTS = ("gradOutput", "gradOut", "grad_output", "attentionOut")


def picked_by_name(spec: Spec) -> list[Parameter]:
    """TTK goes by the names alone, and takes the last tensor if it finds none. So it may miss an output."""
    is_gradient = "Backward" in spec.name or "Grad" in spec.name

    def is_picked(parameter: Parameter) -> bool:
        if parameter.name == "output":
            return not is_gradient or parameter is spec.tensors[-1]
        if is_gradient and parameter.name in _INPUTS_OF_GRADIENTS:
            return False
        return parameter.name.endswith(_OUTPUT_SUFFIXES)

    return list(filter(is_picked, spec.tensors)) or [spec.tensors[-1]]
