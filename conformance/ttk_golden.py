"""The references in TTK's calling convention. Plugin files that users have generated import `golden_for`."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

import specs
from conformance.golden.ttk_outputs import picked_by_name
from refops.interface import (
    AclnnError,
    Args,
    Array,
    Call,
    Category,
    ExactPlan,
    Plan,
    Tensor,
    category,
    codec_for,
    dtype_of,
    flatten_lists,
    make_plan,
    name_of,
    numpy_dtype,
    output_for,
    read_args,
    reference,
    round_to,
    tensors_in,
    widen,
)
from specs.model import Parameter, Spec

_WIDEST = {Category.FLOAT: "float64", Category.COMPLEX: "complex128"}


def _widened(dtype: str) -> str:
    return "int8" if dtype == "int4" else _WIDEST.get(category(dtype), dtype)


def _array(value: Any) -> Array:
    """A NumPy or torch value, with floats widened: TTK wants the result unrounded."""
    if hasattr(value, "detach"):
        tensor = value.detach().cpu()
        if tensor.is_complex():
            tensor = tensor.cdouble()
        elif tensor.is_floating_point():
            tensor = tensor.double()
        value = tensor.numpy()
    array = np.asarray(value)
    dtype = name_of(array.dtype)
    if category(dtype) not in _WIDEST:
        return array.astype(_widened(dtype), copy=False)
    return widen(array.view(numpy_dtype(dtype)))  # another package may define the dtype, as for hifloat8


def _plan(spec: Spec, args: Args) -> Plan:
    """For arguments whose floats are all widened."""
    try:
        return make_plan(Call(spec, None, args))
    except AclnnError:
        # A rule may ask for float32 itself, as a mode of a matrix unit does. The values and results stay wide.
        narrower = {
            name: replace(value, dtype="float32")
            for name, value in args.items()
            if isinstance(value, Tensor) and value.dtype == "float64"
        }
        return make_plan(Call(spec, None, args | narrower))


def _planned_call(spec: Spec, args: Args) -> tuple[Args, Plan]:
    """The arguments with the outputs that the plan gives."""
    named_dtypes = [parameter.name for parameter in spec.inputs if parameter.ctype == "aclDataType"]
    wide = args | {name: _widened(args[name]) for name in named_dtypes}  # they must agree with the tensors
    plan = _plan(spec, wide)
    converts = bool(named_dtypes) and isinstance(plan, ExactPlan)  # then the rounding is the very operation
    if converts:
        plan = _plan(spec, {parameter.name: args[parameter.name] for parameter in spec.inputs})
    for parameter, planned in zip(spec.outputs, plan.outputs, strict=True):
        if args[parameter.name] is not None:
            dtype = None if converts else dtype_of(args[parameter.name])
            wide[parameter.name] = output_for(parameter, planned, None, dtype)
    return wide, plan


def _compared(spec: Spec, given: dict[str, Any]) -> list[Parameter]:
    """The tensors with which TTK will pair the goldens.

    It does not tell a plugin. But it fills the outputs that it knows of with ones, and any other tensor with data.
    So an output that holds ones, though its name does not give it away, is in the row's `output_tensor_indexes`.
    """

    def holds_ones(parameter: Parameter) -> bool:
        arrays = flatten_lists(spec, {parameter.name: given[parameter.name]}).values()
        return parameter.role == "output" and bool(arrays) and all((array == 1).all() for array in arrays)

    picked = picked_by_name(spec)
    if not any(holds_ones(output) for output in spec.outputs if output not in picked):
        return picked
    return [
        output for output in spec.outputs if output.role == "inout" or given[output.name] is None or holds_ones(output)
    ]


def _dtype_name(value: Any) -> str:
    return str(value.dtype).removeprefix("torch.") if hasattr(value, "detach") else name_of(np.asarray(value).dtype)


def _for_output(wide: Array, dtype: str, rounded: bool) -> Array:
    """TTK's older comparers do not narrow a golden, so one that overflows the output must be infinite already."""
    if category(dtype) not in _WIDEST:
        return wide
    narrow = round_to(wide, dtype)
    return narrow if rounded else np.where(np.isinf(widen(narrow)), widen(narrow), wide)


def golden_for(api: str, rounded: bool = False) -> Callable[..., list[Array | None]]:
    """`rounded` gives each golden the dtype of its output, as TTK's `--compare bin` needs."""

    def golden(*values: Any, **_: Any) -> list[Array | None]:
        """Takes every C parameter in order, and returns the outputs that TTK compares, a list as its members.

        TTK may have widened the dtypes, so the spec's lists are not applied.
        """
        spec = specs.lookup(api)
        passed = {parameter.name: value for parameter, value in zip(spec.parameters, values, strict=True)}
        given = {
            name: None if value is None else codec_for(spec.parameter(name)).from_golden(value, _array)
            for name, value in passed.items()
        }
        dtypes = {name: _dtype_name(value) for name, value in flatten_lists(spec, passed).items()}
        goldens: list[Array | None] = []
        with np.errstate(all="ignore"):
            args, plan = _planned_call(spec, read_args(spec, given, None))
            outputs = reference(spec, args, plan, flatten_lists(spec, given))
            for parameter in _compared(spec, given):
                if args[parameter.name] is None or parameter.role == "input":
                    goldens.append(None)
                    continue
                for tensor in tensors_in(parameter.name, args[parameter.name]):
                    goldens.append(_for_output(_array(outputs[tensor.name]), dtypes[tensor.name], rounded))
        return goldens

    return golden
