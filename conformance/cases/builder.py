"""From a sketch to the arguments and data recipes of its case."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from conformance.cases.case import Case
from conformance.cases.dtype_groups import DtypeGroup, first_tensor
from conformance.cases.patterns import PERIODIC
from conformance.cases.sketch import Sketch
from conformance.cases.views import as_view
from refops.interface import (
    COMPLEX,
    WIDE_UNSIGNED,
    AclnnError,
    Args,
    Call,
    Family,
    NotModelledError,
    Plan,
    ReducedLength,
    Sample,
    Scalar,
    ScalarList,
    Tensor,
    TensorList,
    default_format,
    dtype_of,
    is_whole,
    limits,
    make_plan,
    named_tensors,
    operator,
    output_for,
    parameter_name,
    promote,
)
from specs.model import Parameter, Spec

DTYPE_SWEEPS = ("dtype", "combination")
PATTERNS_FOR_ALL_INPUTS = ("small-integers", PERIODIC)  # they are of no use unless every operand has them


def for_each_tensor(function: Any, value: Tensor | TensorList | None) -> Tensor | TensorList | None:
    if isinstance(value, TensorList):
        return TensorList(tuple(map(function, value)))
    return None if value is None else function(value)


class Builder:
    """For one API on one product, and one group of its dtypes."""

    def __init__(self, spec: Spec, product: str, group: DtypeGroup) -> None:
        self.spec, self.product, self.group = spec, product, group
        self.operator = operator(spec.name)
        self.first = first_tensor(spec)
        self.input_tensors = [parameter for parameter in spec.inputs if parameter.is_tensor]

    def listed(self, parameter: Parameter) -> Sequence[str]:
        return self.group.listed.get(parameter.name, ())

    def combinations(self, dtype: str) -> list[dict[str, str]]:
        """The rows of the spec's table of dtypes that fit the first tensor's, the most uniform first."""
        table = self.spec.combinations.get(self.product)
        if table is None:
            return []
        rows = [{name: own for name, own in zip(table.parameters, row, strict=True) if own} for row in table.rows]
        fitting = [row for row in rows if row.pop(self.first.name, dtype) == dtype]
        return sorted(fitting, key=lambda row: sum(own != dtype for own in row.values()))

    def nulls(self, sample: Sample) -> set[str]:
        return {name for name, value in sample_arguments(self.spec, sample).items() if value is None}

    def own_dtypes(self, sample: Sample) -> dict[str, str]:
        """Those that a sample fixes. A list has that of its first member."""
        given = sample_arguments(self.spec, sample)
        firsts = {name: value[0] if isinstance(value, list) and value else value for name, value in given.items()}
        return {name: value.dtype for name, value in firsts.items() if isinstance(value, Tensor) and value.dtype}

    def agrees(self, sample: Sample, dtypes: Mapping[str, str]) -> bool:
        return all(dtypes.get(name, own) == own for name, own in self.own_dtypes(sample).items())

    def with_first_dtype_named(self, sketch: Sketch) -> Sketch:
        """An id starts with the first tensor's dtype, so it must say if the sample fixes another."""
        own = self.own_dtypes(sketch.sample).get(self.first.name, sketch.dtype)
        if own == sketch.dtype or self.group.released or sketch.sweep in DTYPE_SWEEPS:
            return sketch
        return replace(sketch, dtypes={self.first.name: own, **sketch.dtypes})

    def _with_all_dtypes(self, sketch: Sketch) -> Sketch:
        """What the id names comes first, then what the sample fixes, then a combination that fits both.

        Of those, the first that names the fewest tensors which the sample lacks.
        """
        own = self.own_dtypes(sketch.sample)
        named = dict(sketch.dtypes)
        if sketch.sweep in DTYPE_SWEEPS and not self.group.released:
            named[self.first.name] = sketch.dtype
        fixed = own | named
        rows = self.combinations(fixed.get(self.first.name, sketch.dtype))
        fitting = [row for row in rows if all(row.get(name, dtype) == dtype for name, dtype in fixed.items())]
        nulls = self.nulls(sketch.sample)
        best: dict[str, str] = min(fitting, key=lambda row: len(nulls & row.keys()), default={})
        return replace(sketch, dtypes=best | named)

    def build(self, sketch: Sketch) -> Case:
        case_id, sketch = sketch.id(self.spec.name), self._with_all_dtypes(sketch)
        args = self._inputs(sketch)
        plan = self._plan(args)
        for name, value in sketch.attributes.items():
            if isinstance(value, ReducedLength):
                args[name] = value.value(plan.reduced_length if plan else 1)
        self._add_outputs(args, sketch, plan or self._plan_of_resembled(sketch))
        for name, kind in sketch.views.items():
            args[name] = for_each_tensor(partial(as_view, kind=kind), args[name])
        recipes = self._recipes(sketch, args)
        if sketch.change:
            args[sketch.change.parameter] = sketch.change.apply(args[sketch.change.parameter])
        ordered = {parameter.name: args[parameter.name] for parameter in self.spec.parameters}
        return Case(case_id, self.spec.name, ordered, recipes)

    def _plan(self, args: Args) -> Plan | None:
        try:
            return make_plan(Call(self.spec, None, args))
        except (AclnnError, NotModelledError):
            return None

    def _plan_of_resembled(self, sketch: Sketch) -> Plan | None:
        """An invalid call keeps the outputs of a valid one that is like it."""
        plain = replace(sketch, dtype=self.listed(self.first)[0], dtypes={})
        flags = {name: value for name, value in sketch.attributes.items() if isinstance(value, bool)}
        candidates = [plain, replace(plain, attributes=flags)]
        if sketch.resembles:
            candidates.append(replace(plain, sample=sketch.resembles, attributes={}))
        for candidate in candidates:
            if plan := self._plan(self._inputs(candidate)):
                return plan
        return None

    def _add_outputs(self, args: Args, sketch: Sketch, plan: Plan | None) -> None:
        for position, parameter in enumerate(self.spec.outputs):
            if parameter.name in args:
                continue
            planned: Any = (sketch.shape, sketch.dtype)
            if plan:
                planned = plan.outputs[position]
            elif parameter.ctype == "aclTensorList*":
                planned = [planned]
            output = output_for(parameter, planned, self.product, None)
            dtype, listed = dtype_of(output), self.listed(parameter)
            if listed and dtype not in listed:
                dtype = listed[0]
            dtype = self._same_as(parameter, args) or sketch.dtypes.get(parameter.name, dtype)
            args[parameter.name] = output_for(parameter, planned, self.product, dtype)

    def _same_as(self, parameter: Parameter, args: Args) -> str | None:
        return dtype_of(args.get(parameter.same_as)) if parameter.same_as else None

    def _inputs(self, sketch: Sketch) -> Args:
        """The inputs, and any output that the sample names."""
        given = sample_arguments(self.spec, sketch.sample)
        tensors = [tensor for tensor in self.spec.tensors if tensor.role != "output" or tensor.name in given]
        own = self.own_dtypes(sketch.sample)
        args: Args = {}
        for parameter in sorted(tensors, key=lambda parameter: parameter.same_as is not None):
            described = given.get(parameter.name, given.get(self.first.name))
            tensor = self._tensor(parameter, described, self._tensor_dtype(parameter, sketch, args))
            fixed = own.get(parameter.name if parameter.name in given else self.first.name)
            if fixed and sketch.dtypes.get(parameter.name, fixed) != fixed:
                tensor = for_each_tensor(partial(replace, dtype=sketch.dtypes[parameter.name]), tensor)
            args[parameter.name] = tensor
        last_dtype = dtype_of(args[self.input_tensors[-1].name]) if self.input_tensors else None
        promoted = promote(sketch.dtype, last_dtype or sketch.dtype) or sketch.dtype
        given |= sketch.attributes
        for parameter in self.spec.inputs:
            if not parameter.is_tensor:
                args[parameter.name] = self._attribute(parameter, given, sketch, promoted)
        return args

    def _tensor_dtype(self, parameter: Parameter, sketch: Sketch, args: Args) -> str:
        dtype, listed = sketch.dtype, self.listed(parameter)
        if not self.group.released and parameter is not self.first and listed and dtype not in listed:
            dtype = listed[0]  # such as an index or a mask
        if parameter is self.first and parameter.name in sketch.dtypes:
            return sketch.dtypes[parameter.name]
        return self._same_as(parameter, args) or sketch.dtypes.get(parameter.name, dtype)

    def _tensor(self, parameter: Parameter, described: Any, dtype: str) -> Any:
        if described is None:
            return None
        if isinstance(described, Tensor):
            return replace(described, dtype=described.dtype or dtype)
        if isinstance(described, list) and parameter.ctype == "aclTensorList*":
            return TensorList(tuple(self._tensor(parameter, member, dtype) for member in described))
        return Tensor(dtype, tuple(described), default_format(parameter, len(described), self.product))

    def _attribute(self, parameter: Parameter, given: Args, sketch: Sketch, promoted: str) -> Any:
        if parameter.ctype == "aclDataType":
            out_dtype = sketch.dtypes.get(self.spec.outputs[0].name, sketch.dtype)
            return sketch.dtypes.get(parameter.name, given.get(parameter.name, out_dtype))
        if parameter.name in given:
            value = given[parameter.name]
        else:
            values = self.operator.values_of(parameter)
            value = values.default if values else None
        if isinstance(value, ReducedLength):
            return 1  # until the plan says what the length is
        if value is None or isinstance(value, Scalar):
            return value
        if parameter.ctype == "aclScalar*":
            return self._scalar(parameter, value, sketch, promoted)
        if parameter.ctype == "aclScalarList*":
            return ScalarList(tuple(self._scalar(parameter, member, sketch, promoted) for member in value))
        return tuple(value) if isinstance(value, list) else value

    def _scalar(self, parameter: Parameter, value: Any, sketch: Sketch, promoted: str) -> Scalar:
        natural = _natural_scalar_dtype(value, promoted)
        if natural == "int64" and promoted in WIDE_UNSIGNED and promoted in self.listed(parameter) and value >= 0:
            natural = promoted  # these promote with no other dtype
        listed = self.listed(parameter) or ["float32" if self.group.released else natural]
        dtype = sketch.dtypes.get(parameter.name, natural if natural in listed else listed[0])
        if is_whole(dtype):
            finite = value if math.isfinite(value) else 1
            value = int(min(max(finite, limits(dtype).lowest), limits(dtype).max))
        elif dtype in COMPLEX:
            value += 0.5j
        return Scalar.of(value, dtype)

    def _recipes(self, sketch: Sketch, args: Args) -> dict[str, str]:
        tensors = named_tensors(args, self.spec.inputs)
        if sketch.data in PATTERNS_FOR_ALL_INPUTS:
            patterns = dict.fromkeys(tensors, sketch.data)
        elif isinstance(self.operator, Family):
            patterns = self._family_patterns(sketch, self.operator)
        else:
            patterns = {name: self._sample_pattern(sketch, tensor) for name, tensor in tensors.items()}
        return {name: self.operator.patterns.get(parameter_name(name), patterns[name]) for name in tensors}

    def _family_patterns(self, sketch: Sketch, family: Family) -> dict[str, str]:
        """The largest input gets the pattern. Where rows are reduced, the others stay out of its way."""
        sizes = {tensor.name: math.prod(sketch.shapes.get(tensor.name, sketch.shape)) for tensor in self.input_tensors}
        if not family.reduces or sketch.data == "normal":
            rest = sketch.data
        else:
            rest = "faint" if family.broadcasts else "normal"
        return dict.fromkeys(sizes, rest) | {max(sizes, key=lambda name: sizes[name]): sketch.data}

    def _sample_pattern(self, sketch: Sketch, tensor: Tensor) -> str:
        """The first input gets the pattern, and so does any of its shape or that the operator names."""
        if parameter_name(tensor.name) in (self.first.name, *self.operator.patterned) or tensor.shape == sketch.shape:
            return sketch.data
        return "normal"


def _natural_scalar_dtype(value: Any, promoted: str) -> str:
    if promoted == "bool" and value in (0, 1, 2):
        return "bool"
    if is_whole(promoted) and value % 1 == 0:
        return "int64"
    return "float64" if promoted == "float64" else "float32"


def sample_arguments(spec: Spec, sample: Sample) -> Args:
    """By the spec's names. An in-place form calls its `self` `selfRef`, and has no `out`."""
    names = {parameter.name for parameter in spec.parameters}
    arguments = {}
    for name, value in sample.arguments.items():
        if name not in names and f"{name}Ref" in names:
            name = f"{name}Ref"
        if name not in names and name != "out":
            spec.parameter(name)  # raises, with a suggestion
        arguments[name] = value
    return arguments
