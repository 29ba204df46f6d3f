"""One call as a C++ program that judges its own outputs, or says that it cannot (templates/repro.cpp)."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from conformance.cases.case import Case
from conformance.cases.data import PERIOD, literal
from conformance.cases.huge import SampledRows
from conformance.cases.sketch import pick
from conformance.reports.markup import template
from conformance.targets.marshalling import C_TYPES, CPP_CONSTRUCTORS, cpp_argument, cpp_identifier
from conformance.targets.memory import BLOCK, GUARD, OUTPUT_POISON, POISONS, is_relaid
from refops.interface import (
    COMPLEX,
    HALVES,
    NUMERIC,
    Array,
    Device,
    ElementBound,
    Tensor,
    all_patterns,
    as_fractals,
    describe,
    is_fractal,
    list_bounds,
    named_tensors,
    resized_names,
    review_by_page,
    storage_shape,
    stored_matrix,
    tensors_in,
    widen,
    with_room_for_fractals,
)
from specs.dtypes import DTYPE_CODES, FORMAT_CODES
from specs.model import Parameter, Spec
from specs.products import PRODUCTS

MAX_PREVIEW = 16  # an input of at most this many elements is shown in a comment
MAX_LISTED = 2**18  # elements of the outputs; the ranges of more would take minutes to compile
_CPP_REALS = {"float32": "float", "float64": "double", "bool": "uint8_t"}
Arrays = dict[str, Array]


class Checks(NamedTuple):
    """What a program can say of the values of its outputs."""

    bounds: dict[str, list[ElementBound]]  # by flat name
    left_out: list[str]  # what aclref judges, and the program cannot
    unjudged: list[str]  # what aclref does not judge either


class Handover(NamedTuple):
    """How a program leaves its outputs to `aclref compare`."""

    refused: str | None  # the digest of the outputs that aclref refused
    golden: str  # that of the reference's
    directories: list[str]  # to create, in order
    files: dict[str, str]  # by flat name
    command: str


def checks_for(
    spec: Spec, product: str, case: Case, data: Arrays, device: Device, sampled: SampledRows | None
) -> Checks:
    if sampled:
        small = checks_for(spec, product, sampled.case, sampled.of(data), device, None)
        bounds = {name: _in_large_call(name, elements, case, sampled) for name, elements in small.bounds.items()}
        return Checks(bounds, small.left_out, [*small.unjudged, f"all but {len(sampled.rows)} sampled rows"])
    reviewed = review_by_page(spec, product, case.args)
    if reviewed.expectation != "valid":
        return Checks({}, [], ["the outputs' values, which the page leaves open"])
    plan, outputs = reviewed.accepted(), named_tensors(case.args, spec.outputs)
    if plan.standard:
        return Checks({}, [f"the outputs' values, which the {plan.standard} standard judges"], [])
    if plan.resized:
        return Checks({}, ["the outputs' values, whose number depends on the data"], [])
    if sum(tensor.size for tensor in outputs.values()) > MAX_LISTED:
        return Checks({}, ["the outputs' values, which are too many to list"], [])
    bounds = list_bounds(spec, case.args, plan, data, device)
    left_out = [f"{name}, which rules judge" for name in outputs if name not in bounds]
    unjudged = []
    for name, elements in bounds.items():
        if count := sum(map(_is_unbounded, elements)):
            unjudged.append(f"{count} elements of {name}, which have no bound")
    return Checks(bounds, left_out, unjudged)


def _is_unbounded(element: ElementBound) -> bool:
    return any(low == -np.inf and high == np.inf for low, high, _ in element.ranges)


def _in_large_call(name: str, elements: list[ElementBound], case: Case, sampled: SampledRows) -> list[ElementBound]:
    small, large = sampled.case.tensors[name], case.tensors[name]
    parts = _parts(large)
    *index, part = np.unravel_index([element.index for element in elements], (*small.shape, parts))
    axis = sampled.axes[name]
    index[axis] = np.array(sampled.rows)[index[axis]]
    places = np.ravel_multi_index((*index, part), (*large.shape, parts))
    return [element._replace(index=place) for element, place in zip(elements, places.tolist(), strict=True)]


def _parts(tensor: Tensor) -> int:
    return 2 if tensor.dtype in COMPLEX else 1


def _cpp_real(value: Any) -> str:
    if np.isnan(value):
        return "NAN"
    if np.isinf(value):
        return "INFINITY" if value > 0 else "-INFINITY"
    suffix = "L" if isinstance(value, np.longdouble) else ""
    return np.format_float_scientific(value, unique=True) + suffix


def _one_period(values: Array) -> Array:
    """Flat, and without the repeats that the inputs of a huge case have."""
    flat = values.reshape(-1)
    period = flat[:PERIOD].tobytes()
    if all(period.startswith(flat[start : start + PERIOD].tobytes()) for start in range(PERIOD, flat.size, PERIOD)):
        return flat[:PERIOD]
    return flat


@dataclass(frozen=True)
class _Operand:
    """One tensor, in the template's terms."""

    parameter: Parameter
    tensor: Tensor
    values: Array | None  # None for an output
    bounds: list[ElementBound]
    poison: int
    relaid: Tensor | None  # what the call makes of it, if it leaves it in fractals

    @property
    def relaid_shape(self) -> tuple[int, ...]:
        return storage_shape(self.relaid or self.tensor)

    @property
    def identifier(self) -> str:
        return cpp_identifier(self.tensor.name)

    @property
    def written(self) -> bool:
        return self.parameter.role != "input"

    @property
    def fill(self) -> int:
        return OUTPUT_POISON if self.parameter.role == "output" else self.poison

    @property
    def bits(self) -> int:
        return describe(self.tensor.dtype).bits

    @property
    def storage_shape(self) -> tuple[int, ...]:
        return storage_shape(self.tensor)

    @property
    def fractal_matrix(self) -> tuple[int, ...]:
        return stored_matrix(self.tensor) if is_fractal(self.tensor) else ()

    @property
    def row_size(self) -> int:
        return math.prod(self.tensor.shape[1:])

    @property
    def parts(self) -> int:
        return _parts(self.tensor)

    @property
    def dtype_code(self) -> int:
        return DTYPE_CODES[self.tensor.dtype]

    @property
    def format_code(self) -> int:
        return FORMAT_CODES[self.tensor.format]

    @property
    def preview(self) -> list[Any] | None:
        if self.values is None or self.tensor.size > MAX_PREVIEW:
            return None
        return literal(self.values)["values"]

    @property
    def reader(self) -> str:
        real = COMPLEX.get(self.tensor.dtype, self.tensor.dtype)
        if real in HALVES or real not in NUMERIC:
            return f"load_{real}"
        return f"load<{_CPP_REALS.get(real, real + '_t')}>"

    @property
    def ranges(self) -> list[str]:
        return [
            f"{element.index}, {_cpp_real(element.expected)}, {_cpp_real(low)}, {_cpp_real(high)}, {int(signed)}"
            for element in self.bounds
            for low, high, signed in element.ranges
        ]


def _value_tables(operands: list[_Operand]) -> dict[str, list[str]]:
    """C++ has no types of 8 bits or fewer but integers, so it looks their values up by their bits."""
    dtypes = {operand.tensor.dtype for operand in operands if operand.bounds} - set(NUMERIC)
    return {dtype: list(map(_cpp_real, widen(all_patterns(dtype)))) for dtype in sorted(dtypes)}


def render_program(
    spec: Spec, product: str, case: Case, data: Arrays, seen: str, checks: Checks, handover: Handover | None
) -> str:
    poison, reviewed = pick(POISONS, case.id), review_by_page(spec, product, case.args)
    operands = []
    for parameter in spec.tensors:
        for tensor in tensors_in(parameter.name, case.args[parameter.name]):
            values = _one_period(data[tensor.name]) if tensor.name in data else None
            relaid = as_fractals(tensor) if is_relaid(spec.name, tensor) else None
            given = with_room_for_fractals(tensor) if relaid else tensor
            operands.append(_Operand(parameter, given, values, checks.bounds.get(tensor.name, []), poison, relaid))
    error, status = reviewed.error, None
    if error and error.status in spec.statuses and error.rule != "limit":  # a limit has no code in the error list
        status = error.status
    with np.errstate(all="ignore"):
        return template("repro.cpp").render(
            api=spec.name,
            case_id=case.id,
            seen=seen,
            constructors=CPP_CONSTRUCTORS,
            ctypes=[C_TYPES[parameter.ctype].cpp_type for parameter in spec.parameters],
            arguments=[cpp_argument(parameter, case.args[parameter.name]) for parameter in spec.parameters],
            tensors=operands,
            resized=resized_names(spec, reviewed.plan) if reviewed.plan else [],
            value_tables=_value_tables(operands),
            refusal=str(error) if error else None,
            status=status,
            unspecified=reviewed.expectation == "unspecified",
            deterministic=spec.deterministic.get(product) and reviewed.expectation == "valid",
            unchecked="; ".join([*checks.left_out, *checks.unjudged]),
            left_out=checks.left_out,
            handover=handover,
            elements=case.elements,
            guard=GUARD,
            block=BLOCK,
            padding=PRODUCTS[product].padding,
            poison=poison,
        )
