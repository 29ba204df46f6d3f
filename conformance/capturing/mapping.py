"""From one ATen call to the aclnn call that serves it."""

import inspect
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import torch
from torch.utils._pytree import tree_leaves

import specs
from refops.interface import (
    Args,
    AtenForm,
    flatten_lists,
    operators,
    read_args,
    review,
    torch_dtype_name,
)
from specs.errors import InputError
from specs.model import Parameter, Spec

PRODUCT = "atlas-a2"  # a call that it refuses is not mapped
PLACEMENT = ("layout", "device", "pin_memory", "memory_format", "non_blocking", "generator")
# These are not declared as views, but only allocate, rename or read back a tensor.
NO_COMPUTATION = (
    *("empty", "empty_like", "empty_strided", "new_empty", "new_empty_strided", "resize_", "set_"),
    *("_unsafe_view", "unsafe_split", "unsafe_split_with_sizes", "lift_fresh", "_local_scalar_dense"),
)
COMPOSITE = torch._C.DispatchKey.CompositeImplicitAutograd
ALIGNMENT = 256  # elements: a view's offset is kept modulo this, and the storage before it is dropped


class Mapped(NamedTuple):
    spec: Spec
    args: Args  # every parameter
    tensors: dict[str, torch.Tensor]  # the inputs, by flat name


def name_of(operator: Any) -> str:
    """Such as `add.Tensor` or `relu`; outside ATen, with the namespace."""
    return str(operator).removeprefix("aten.").removesuffix(".default")


def computes(operator: Any) -> bool:
    base = name_of(operator).partition(".")[0]
    is_view = operator.is_view or torch.Tag.inplace_view in operator.tags
    return not is_view and base not in NO_COMPUTATION and operator.namespace != "profiler"


def is_composite(operator: Any, args: Sequence[Any]) -> bool:
    """Whether PyTorch runs it as other ATen calls. Autograd splits those up before we see them, unless it is off."""
    name, has_kernel = operator.name(), torch._C._dispatch_has_kernel_for_dispatch_key
    if not torch._C._dispatch_has_kernel(name) or not has_kernel(name, COMPOSITE):
        return False
    return all(
        _is_plain(tensor) and not has_kernel(name, torch._C._dispatch_key_for_device(tensor.device.type))
        for tensor in tree_leaves(args)
        if isinstance(tensor, torch.Tensor)
    )


def _is_plain(tensor: torch.Tensor) -> bool:
    is_wrapper = torch._C._dispatch_keys(tensor).has(torch._C.DispatchKey.Python)  # such as a DTensor
    return tensor.layout == torch.strided and not (
        is_wrapper or tensor.is_meta or tensor.is_nested or tensor.is_quantized
    )


def all_arguments(operator: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> list[Any]:
    """In the schema's order, with its defaults."""
    arguments = []
    for position, declared in enumerate(operator._schema.arguments):
        if declared.name not in PLACEMENT:
            given = args[position] if position < len(args) else kwargs.get(declared.name, declared.default_value)
            arguments.append(given)
    return arguments


@cache
def forms() -> dict[str, list[tuple[str, AtenForm]]]:
    """By ATen name, each API that may serve it. An operator's in-place API serves the in-place twins of its names."""
    found = defaultdict(list)
    for api, operator in operators().items():
        in_place = ["Inplace" in name for name, other in operators().items() if type(other) is type(operator)]
        has_twins = any(in_place) and not all(in_place)
        for name, form in vars(type(operator)).get("aten", {}).items():
            base, dot, overload = name.partition(".")
            if "Inplace" in api and has_twins:
                found[f"{base.removesuffix('_')}_{dot}{overload}"].append((api, form))
            elif not (has_twins and base.endswith("_")):
                found[name].append((api, form))
    return found


def map_call(name: str, arguments: Sequence[Any], results: Sequence[torch.Tensor]) -> Mapped | None:
    """None if no API serves such a call. Raises ValueError if one does, but cannot take this one."""
    for api, form in forms().get(name, ()):
        keywords = {"out": results[0]} if "out" in inspect.signature(form).parameters else {}
        inputs = form(*arguments, **keywords)
        spec = specs.lookup(api, PRODUCT)
        if inputs is not None and _fits(spec.inputs, inputs):
            return _mapped(spec, inputs, results)
    return None


def _fits(parameters: Sequence[Parameter], inputs: Sequence[Any]) -> bool:
    """`add.Tensor` takes a number too, which goes to another API. An argument that the API lacks must be unused."""
    if len(inputs) < len(parameters) or any(surplus is not None for surplus in inputs[len(parameters) :]):
        return False
    return all(
        value is None or isinstance(value, torch.Tensor) == (parameter.ctype == "aclTensor*")
        for parameter, value in zip(parameters, inputs, strict=False)
    )


def _mapped(spec: Spec, inputs: Sequence[Any], results: Sequence[torch.Tensor]) -> Mapped:
    given = {parameter.name: value for parameter, value in zip(spec.inputs, inputs, strict=False)}
    described = {name: _described(spec.parameter(name), value, results) for name, value in given.items()}
    reviewed = review(spec, PRODUCT, read_args(spec, described, PRODUCT, outputs=False), _out_dtypes(spec, results))
    if reviewed.accepted().sized_by_caller:
        out = {spec.outputs[0].name: _tensor(results[0])}
        reviewed = review(spec, PRODUCT, read_args(spec, described | out, PRODUCT))
    args = {parameter.name: reviewed.args[parameter.name] for parameter in spec.parameters}
    return Mapped(spec, args, flatten_lists(spec, given))


def _out_dtypes(spec: Spec, results: Sequence[torch.Tensor]) -> dict[str, str]:
    """Of a sole output. Statistics and indices have other dtypes on other devices, so the plan's hold for them."""
    if len(results) == len(spec.outputs) == 1:
        return {spec.outputs[0].name: torch_dtype_name(results[0].dtype)}
    return {}


def _described(parameter: Parameter, value: Any, results: Sequence[torch.Tensor]) -> Any:
    if parameter.ctype == "aclDataType":
        return torch_dtype_name(value or results[0].dtype)
    if isinstance(value, torch.Tensor):
        return _tensor(value)
    if parameter.ctype == "aclTensorList*" and value is not None:
        return [_tensor(member) for member in value]
    return value


def _tensor(tensor: torch.Tensor | None) -> dict[str, Any]:
    if tensor is None or not _is_plain(tensor):
        raise InputError("an input is not a plain tensor with values")
    described = {"dtype": torch_dtype_name(tensor.dtype), "shape": tuple(tensor.shape)}
    offset = tensor.storage_offset() % ALIGNMENT
    if tensor.numel() and (offset or not tensor.is_contiguous()):
        return described | {"strides": tensor.stride(), "offset": offset}
    return described
