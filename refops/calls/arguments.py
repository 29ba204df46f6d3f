"""All the arguments of a call: reading them, writing them, and finding the tensors among them.

Inside aclref a tensor goes by its flat name: its parameter's, or `tensors[0]` for a member of a list.
Only the public functions take and return Python lists under the parameter's name.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from refops.calls.codecs import CODECS, REDUCTIONS, codec_for, codec_of_value, default_format, plain_number, read_dtype
from refops.calls.values import (
    Args,
    Scalar,
    ScalarList,
    Shape,
    Tensor,
    TensorList,
    Value,
    dense_strides,
    member_name,
    tensors_in,
)
from refops.dtypes.table import Array
from specs.documents import at
from specs.errors import InputError
from specs.model import Parameter, Spec

__all__ = [
    "REDUCTIONS",
    "Args",
    "Scalar",
    "ScalarList",
    "Shape",
    "Tensor",
    "TensorList",
    "Value",
    "argument_word",
    "codec_for",
    "default_format",
    "dense_strides",
    "flatten_lists",
    "gather_lists",
    "member_name",
    "named_tensors",
    "parameter_name",
    "plain_number",
    "read_args",
    "read_argument",
    "read_dtype",
    "tensors_in",
    "why_not_passable",
    "write_argument",
]


def read_args(spec: Spec, given: Mapping[str, Any], product: str | None, outputs: bool = True) -> Args:
    """Arguments from JSON, YAML, arrays or Python values. Outputs may be left out if `outputs` is false."""
    for name in given:
        spec.parameter(name)  # refuses an unknown name
    args = {}
    for parameter in spec.parameters:
        with at(parameter.name):
            if parameter.name in given:
                args[parameter.name] = read_argument(parameter, given[parameter.name], product)
            elif outputs or parameter.role != "output":
                if not parameter.optional:
                    raise InputError(f"{spec.name} needs this argument")
                args[parameter.name] = None
    return args


def read_argument(parameter: Parameter, given: Any, product: str | None) -> Any:
    codec = codec_for(parameter)
    if given is None and parameter.ctype.endswith("*"):
        return None
    return codec.read(parameter, given, product)


def write_argument(value: Value) -> Any:
    """The inverse of read_argument."""
    return None if value is None else codec_of_value(value).write(value)


def argument_word(value: Value) -> str:
    """The value as a case's id has it."""
    return "null" if value is None else codec_of_value(value).word(value)


def why_not_passable(spec: Spec) -> str | None:
    """The reason to skip an API that has a parameter with no codec."""
    for parameter in spec.parameters:
        if parameter.ctype not in CODECS:
            return f"aclref cannot pass {parameter.name}, of type {parameter.ctype}, yet"
    return None


def named_tensors(args: Mapping[str, Value], parameters: Iterable[Parameter] | None = None) -> dict[str, Tensor]:
    """The tensors of these parameters, or of all, by flat name. Null and absent arguments have none."""
    names = list(args) if parameters is None else [parameter.name for parameter in parameters]
    return {tensor.name: tensor for name in names for tensor in tensors_in(name, args.get(name))}


def parameter_name(flat_name: str) -> str:
    return flat_name.partition("[")[0]


def flatten_lists(spec: Spec, given: Mapping[str, Any]) -> dict[str, Any]:
    """What a user gave for each tensor, by flat name. Null pointers and other arguments are left out."""
    flat: dict[str, Any] = {}
    for name, value in given.items():
        parameter = spec.parameter(name)
        if value is None or not parameter.is_tensor:
            continue
        if parameter.ctype == "aclTensorList*":
            flat |= {member_name(name, index): member for index, member in enumerate(value)}
        else:
            flat[name] = value
    return flat


def gather_lists(
    args: Mapping[str, Value], parameters: Iterable[Parameter], flat: Mapping[str, Array]
) -> dict[str, Any]:
    """The inverse of flatten_lists: an array, or a list of arrays, for each of these parameters that is not null."""
    gathered: dict[str, Any] = {}
    for parameter in parameters:
        value = args.get(parameter.name)
        if isinstance(value, TensorList):
            gathered[parameter.name] = [flat[tensor.name] for tensor in value.named(parameter.name)]
        elif isinstance(value, Tensor):
            gathered[parameter.name] = flat[parameter.name]
    return gathered
