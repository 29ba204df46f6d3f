"""TTK's kernel rows, as calls of the aclnn API that wraps the kernel.

A kernel and an API of one name may differ, so a row runs only if its tensors, attributes and outputs all fit.
"""

import math
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import yaml

import specs
from conformance.cases.case import KERNEL_ONLY, CannotRunError
from conformance.cases.reader import Parts, spelling
from conformance.cases.ttk_arguments import Facts, add_tensor, attributes_of, entries, flat, tensor_facts
from conformance.cases.ttk_table import Row
from refops.interface import Args, Tensor, read_argument, review
from specs.documents import at, integer, one_or_more
from specs.dtypes import FORMAT_CODES, dtype_name, format_name
from specs.errors import InputError
from specs.model import Parameter, Spec

_INPUTS = {"shape": "input_shapes", "dtype": "input_dtypes", "format": "input_formats", "range": "input_data_ranges"}
COLUMNS = (*_INPUTS.values(), "output_shapes", "output_dtypes", "output_formats")
# Attributes that change no result, or say only what output_dtypes says too.
_HINTS = ("dynamic_shape", "is_contiguous", "use_locking", "impl_mode", "dst_type")


@dataclass(frozen=True)
class _Kernel:
    """An entry of kernels.yaml."""

    api: str | None
    renamed: dict[str, str] = field(default_factory=dict)
    defaults: dict[str, Any] = field(default_factory=dict)
    neutral: dict[str, Any] = field(default_factory=dict)


@cache
def _listed() -> dict[str, _Kernel]:
    source = Path(__file__).with_name("kernels.yaml").read_text(encoding="utf-8")
    return msgspec.convert(yaml.safe_load(source), dict[str, _Kernel])


def _kernel(operator: str) -> _Kernel:
    return _listed().get(operator.lower(), _Kernel("aclnn" + operator.replace("_", "")))


def api_of(operator: str) -> str | None:
    """In any edition, the user's own too."""
    return _by_lower_case(tuple(specs.apis())).get((_kernel(operator).api or "").lower())


@cache
def _by_lower_case(apis: tuple[str, ...]) -> dict[str, str]:
    return {api.lower(): api for api in apis}


def parts(row: Row, spec: Spec) -> Parts:
    attributes, found = _attributes(row, spec), Parts()
    _require_known_formats(row)
    inputs = tensor_facts(row, _INPUTS, len(entries(row, "input_shapes", nested=True)))
    tensors_left = sum(parameter.is_tensor for parameter in spec.inputs)
    _take_output_dtypes(found, row, spec)
    for parameter in spec.inputs:
        name = parameter.name
        if parameter.is_tensor:
            facts = inputs.pop(0) if inputs else {}
            tensors_left -= 1
            if "shape" not in facts and not parameter.optional:
                raise _misfit(spec, f"it has no input for {name}")
            if _is_list(facts) != (parameter.ctype == "aclTensorList*") and "shape" in facts:
                raise _misfit(spec, f"{name} is an {parameter.ctype}")
            add_tensor(found, parameter, facts, attributes)
        elif name in attributes:
            found.args[name] = _attribute(spec, parameter, attributes[name])
            if len(inputs) > tensors_left and _size(inputs[0]) == len(one_or_more(attributes[name])):
                inputs.pop(0)  # the kernel takes it as a small tensor
        elif parameter.ctype == "aclDataType" and found.out_dtypes:
            found.args[name] = next(iter(found.out_dtypes.values()))
        elif not parameter.optional:
            raise _misfit(spec, f"it has no attribute for {name}")
    if any("shape" in facts for facts in inputs):
        raise _misfit(spec, "it has more inputs")
    return found


def _require_known_formats(row: Row) -> None:
    """Kernels have more formats than APIs do."""
    for column in ("input_formats", "output_formats"):
        for layout in flat(row.literal(column)):
            if isinstance(layout, str) and layout.upper() not in (*FORMAT_CODES, "NZ"):
                raise CannotRunError(f"no aclnn API takes the format {layout}")


def _attributes(row: Row, spec: Spec) -> dict[str, Any]:
    """By the names of the API's parameters."""
    kernel = _kernel(row.word("op_name"))
    names = {spelling(parameter.name): parameter.name for parameter in spec.inputs}
    attributes = dict(kernel.defaults)
    for typed, value in attributes_of(row).items():
        name = spelling(kernel.renamed.get(typed.lower(), typed))
        if name in names:
            attributes[names[name]] = value
        elif typed.lower() in kernel.neutral:
            if value != kernel.neutral[typed.lower()]:
                raise _misfit(spec, f"its attribute {typed} is not {kernel.neutral[typed.lower()]}")
        elif typed.lower() not in _HINTS and not typed.startswith("#"):
            raise _misfit(spec, f"it has the attribute {typed}")
    return attributes


def _attribute(spec: Spec, parameter: Parameter, value: Any) -> Any:
    if isinstance(value, list) and not parameter.ctype.endswith(("Array*", "List*")):
        if len(value) != 1:
            raise _misfit(spec, f"{parameter.name} is a single value")
        value = value[0]
    if isinstance(value, str) and parameter.ctype != "char*":
        try:
            read_argument(parameter, value, None)
        except InputError:
            raise _misfit(spec, f"{parameter.name} is an {parameter.ctype}, not text") from None
    return value


def _is_list(facts: Facts) -> bool:
    return any(isinstance(item, list) for item in one_or_more(facts.get("shape")))


def _size(facts: Facts) -> int | None:
    if "shape" not in facts or _is_list(facts):
        return None
    return math.prod(map(integer, one_or_more(facts["shape"])))


def _outputs(row: Row, spec: Spec) -> dict[str, Facts]:
    """Those that are no inputs too. A word for their shapes, such as ELEWISE, names a rule to infer them by."""
    columns = {"dtype": "output_dtypes"}
    count = len(spec.outputs)
    if not row.cells.get("output_shapes", "none").isalpha():
        columns["shape"] = "output_shapes"
        count = len(entries(row, "output_shapes", nested=True))
    if count != len(spec.outputs):
        raise _misfit(spec, f"it has {count} outputs, not {len(spec.outputs)}")
    pairs = zip(spec.outputs, tensor_facts(row, columns, count), strict=True)
    return {parameter.name: facts for parameter, facts in pairs if parameter.role == "output"}


def _take_output_dtypes(found: Parts, row: Row, spec: Spec) -> None:
    for name, facts in _outputs(row, spec).items():
        if "dtype" in facts:
            with at("column output_dtypes"):
                found.out_dtypes[name] = dtype_name(one_or_more(facts["dtype"] or None)[0])
    layout = entries(row, "output_formats")[:1]
    if layout and isinstance(layout[0], str):
        with at("column output_formats"):
            found.out_format = format_name(layout[0])


def check(row: Row, product: str, spec: Spec, args: Args) -> None:
    """A row is meant to be valid, so a refusal would test nothing. Sizes are compared: a kernel has no 0-d output."""
    try:
        error = review(spec, product, args).error
    except Exception:  # a reference that fails here fails again when the case is tried, where that is reported
        return
    if error:
        raise CannotRunError(f"the API refuses what this kernel is given: {error}", KERNEL_ONLY)
    for name, facts in _outputs(row, spec).items():
        size = _size(facts)
        if size is not None and isinstance(args[name], Tensor) and size != args[name].size:
            raise _misfit(spec, f"its output has another shape than {name}")


def _misfit(spec: Spec, cause: str) -> CannotRunError:
    return CannotRunError(f"the kernel does not fit {spec.name}: {cause}")
