"""What the sweeps over a family's forms and over an operator's samples have in common."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from conformance.cases.builder import Builder, for_each_tensor, sample_arguments
from conformance.cases.sketch import Change, Sketch, pick
from refops.interface import Args, Sample, Tensor, Values, numpy_dtype
from specs.model import Parameter

Sketches = Iterator[Sketch]

BLOCK_BYTES = 32  # the unit in which a device moves data
LENGTHS = [1, 2, 3, *(2**power + step for power in (3, 4, 5, 6, 8, 10, 12) for step in (-1, 0, 1))]
LENGTHS += [127, 128, 129, 513, 2049, 16385, 65537]
LONG_ROW = 5000  # the main dtypes share longer rows between them
WIDE_INTEGERS = ("int32", "int64")
UNLISTED_PROBES = ("int8", "int32", "int64", "uint8", "uint16", "bool", "bfloat16", "float64", "complex64")
ROW_PATTERNS = (
    *("constant", "offset", "ripple", "close", "large", "huge", "tiny", "sparse", "zeros", "negative"),
    *("dips", "pits", "nan", "inf", "minus-inf", "both-infs"),
)
ELEMENT_PATTERNS = ("special", "wide", "offset", "close", "large", "huge", "tiny", "sparse")
LESSER_ELEMENT_PATTERNS = ("special", "wide", "offset")  # for dtypes other than the main ones
LESSER_ROW_PATTERNS = ("offset", "wide", "negative", "nan")


def block_lengths(dtype: str) -> tuple[int, ...]:
    """The lengths that dtypes other than the main ones get."""
    block = BLOCK_BYTES // numpy_dtype(dtype).itemsize
    return block - 1, block, block + 1, 8 * block + 1, 1023


class Sweeper:
    def __init__(self, builder: Builder, suite: str) -> None:
        self.builder, self.suite = builder, suite
        self.spec, self.product = builder.spec, builder.product
        self.operator, self.group = builder.operator, builder.group
        self.probe = "spikes" if self.operator.reduces else "normal"  # the pattern that shows a lost element

    def sweeps(self) -> list[Sketches]:
        raise NotImplementedError

    def plain(self, sweep: str, dtype: str, **choices: Any) -> Sketch:
        """A small ordinary call."""
        raise NotImplementedError

    def with_dtype(self, dtype: str, name: str, other: str) -> Sketches:
        """A small call in which one parameter has a dtype of its own."""
        yield self.plain("dtype", dtype, dtypes={name: other})

    def in_combination(self, dtype: str, row: Mapping[str, str]) -> Sketches:
        """Small calls with the dtypes of one row of the spec's table."""
        yield self.plain("combination", dtype, dtypes=row)

    def with_rows(self, sweep: str, dtype: str, rows: int, length: int, **choices: Any) -> Sketch | None:
        """The plainest call on that many rows of that length, if the operator has one."""
        raise NotImplementedError

    def matrices(self, sweep: str, dtype: str, rows: int, length: int, **choices: Any) -> Sketches:
        """The plainest calls of about rows * length elements, with rows of that length."""
        raise NotImplementedError

    def other_layouts(self, sweep: str, dtype: str, rows: int, length: int) -> Sketches:
        """Calls of that size in which the rows lie otherwise."""
        raise NotImplementedError

    def model_calls(self, dtypes: Callable[[int], Sequence[str]]) -> Sketches:
        """The calls that the operator takes from real models, each in the dtypes for its turn."""
        raise NotImplementedError

    def plain_attributes(self) -> dict[str, Values]:
        """Those that the plainest call leaves to the sweeps."""
        raise NotImplementedError

    def default_attributes(self) -> dict[str, Any]:
        return {name: values.default for name, values in self.plain_attributes().items()}

    @cached_property
    def modes(self) -> list[dict[str, Any]]:
        """The settings of the attribute that has the most rotating modes."""
        attributes = self.plain_attributes()
        if not attributes:
            return [{}]
        widest = max(attributes, key=lambda name: len(attributes[name].rotating_modes))
        return [{widest: value} for value in attributes[widest].rotating_modes]

    def open_attributes(self, sample: Sample) -> dict[str, Values]:
        """Those that the sample leaves to the sweeps."""
        given = sample_arguments(self.spec, sample)
        attributes = {}
        for parameter in self.spec.inputs:
            if not parameter.is_tensor and parameter.ctype != "aclDataType" and parameter.name not in given:
                values = self.operator.values_of(parameter)
                if values is None:
                    raise NoCasesError(f"the operator gives no values for {parameter.name}, of type {parameter.ctype}")
                attributes[parameter.name] = values
        return attributes

    def with_turns(self, sketch: Sketch, attributes: Mapping[str, Values], where: object, choices: Args) -> Sketch:
        """The modes of the attributes that the sweep does not fix take turns, and so do the probing patterns."""
        key = sketch.sweep, sketch.dtype, where, choices
        turns = {name: pick(values.rotating_modes, name, key) for name, values in attributes.items()}
        turns |= sketch.attributes
        data = sketch.data
        if data == "spikes" and any(isinstance(value, float) and value < 0 for value in turns.values()):
            data = "dips"  # under a negative order the smallest elements count
        elif data == "spikes":
            apart_from_attributes = {name: choice for name, choice in choices.items() if name != "attributes"}
            data = pick(("spikes", "spikes", "pits"), (sketch.sweep, sketch.dtype, where, apart_from_attributes))
        return replace(sketch, attributes=turns, data=data)

    def free_dtype_parameters(self) -> list[Parameter]:
        """Those whose dtype the caller chooses."""
        return [
            parameter
            for parameter in self.spec.parameters
            if parameter.dtypes and not parameter.same_as and not parameter.ctype.endswith("Array*")
        ]

    def gives_indices(self) -> bool:
        listed = [self.builder.listed(output) for output in self.spec.outputs]
        return any(dtypes and set(dtypes) <= set(WIDE_INTEGERS) for dtypes in listed)

    def strided_tensors(self, kind: str) -> dict[str, str]:
        """This view for every tensor whose page allows strides."""
        names = self.viewable_tensors(kind)
        return {name: kind for name in names if self.spec.parameter(name).noncontiguous.get(self.product)}

    def viewable_tensors(self, kind: str) -> list[str]:
        """The elements of an output must not share memory."""
        return [tensor.name for tensor in self.spec.tensors if kind != "repeated" or tensor.role == "input"]

    def changes(self, parameter: Parameter) -> list[Change]:
        """The mistakes that a caller can make with any pointer or tensor."""
        changes = []
        if parameter.ctype.endswith("*"):
            changes.append(Change(parameter.name, "null", lambda _: None))
        if not parameter.is_tensor:
            return changes
        edits: dict[str, Any] = {name: partial(replace, format=name) for name in ("FRACTAL_NZ", "NCL")}
        if parameter.same_as:
            edits["other-dtype"] = self._with_other_dtype
        if parameter is not self.builder.first:
            edits["longer"] = _longer
        if parameter.role == "output":
            edits["extra-axis"] = _with_extra_axis
        for label, edit in edits.items():
            changes.append(Change(parameter.name, label, partial(for_each_tensor, edit)))
        return changes

    def _with_other_dtype(self, tensor: Tensor) -> Tensor:
        if self.group.released:
            return replace(tensor, dtype=self.group.main[-1])
        return replace(tensor, dtype="float16" if tensor.dtype == "float32" else "float32")

    def changed(self, base: Sketch, parameter: Parameter, changes: list[Change]) -> Sketches:
        for change in changes:
            valid = change.label == "null" and parameter.optional
            for dtype in self.group.main if valid else self.group.main[:1]:
                yield replace(base, dtype=dtype, change=change)


class NoCasesError(Exception):
    """Why no case can be generated for an API."""


def _longer(tensor: Tensor) -> Tensor:
    last = tensor.shape[-1] if tensor.shape else 0
    return Tensor(tensor.dtype, (*tensor.shape[:-1], last + 2), tensor.format)


def _with_extra_axis(tensor: Tensor) -> Tensor:
    return Tensor(tensor.dtype, (2, *tensor.shape), tensor.format)
