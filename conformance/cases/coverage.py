"""What a set of cases leaves untested, against the spec and the generated suite."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from conformance.cases.case import Case
from conformance.cases.completed_spec import completed_spec
from conformance.cases.dtype_groups import first_tensor, page_dtypes
from conformance.cases.sweeper import NoCasesError
from conformance.cases.sweeps import sweepers_for
from refops.interface import MAX_RANK, ReducedLength, Scalar, Tensor, Values, tensors_in
from specs.model import Parameter, Spec

Gap = tuple[str, Sequence[object]]  # an aspect, and what no case has of it


def _layouts(tensor: Tensor) -> set[str]:
    traits = {
        "dense": tensor.contiguous and not tensor.offset,
        "strided": not tensor.contiguous,
        "offset": tensor.offset > 0,
        "stride 0": tensor.overlaps,
        "empty": not tensor.size,
    }
    return {name for name, present in traits.items() if present}


def _wanted_layouts(parameter: Parameter, product: str) -> list[str]:
    wanted = ["dense", "offset"]
    if parameter.noncontiguous.get(product):
        wanted.append("strided")
        if parameter.role == "input":
            wanted += ["stride 0", "empty"]
    return wanted


def _missing(wanted: Iterable[object], used: Iterable[object]) -> list[object]:
    found = list(used)
    return [value for value in wanted if value not in found]


def _tensor_gaps(spec: Spec, parameter: Parameter, product: str, cases: list[Case]) -> Iterator[Gap]:
    name = parameter.name
    tensors = [tensor for case in cases for tensor in tensors_in(name, case.args[name])]
    yield f"{name} dtypes", _missing(page_dtypes(parameter, product), {tensor.dtype for tensor in tensors})
    if parameter is first_tensor(spec):
        ranks = parameter.ranks.get(product, range(MAX_RANK + 1))
        yield f"{name} ranks", _missing(ranks, {tensor.rank for tensor in tensors})
    layouts = {layout for tensor in tensors for layout in _layouts(tensor)}
    yield f"{name} layouts", _missing(_wanted_layouts(parameter, product), layouts)
    if parameter.optional and all(case.args[name] is not None for case in cases):
        yield f"{name} values", ["null"]


def _swept_attributes(spec: Spec, product: str) -> dict[str, Values]:
    try:
        sweepers = sweepers_for(spec, product, "standard")
    except NoCasesError:
        return {}
    return sweepers[0].plain_attributes() if sweepers else {}


def _gaps(spec: Spec, product: str, cases: list[Case]) -> Iterator[Gap]:
    for parameter in spec.tensors:
        yield from _tensor_gaps(spec, parameter, product, cases)
    for name, values in _swept_attributes(spec, product).items():
        given = [case.args[name] for case in cases]
        used = [value.value if isinstance(value, Scalar) else value for value in given]
        yield f"{name} values", _missing([value for value in values.all if not isinstance(value, ReducedLength)], used)


def untested(cases: Iterable[Case], product: str, edition: str | None) -> dict[str, dict[str, list[str]]]:
    """By API: the dtypes, ranks, layouts and attribute values that no runnable case has."""
    by_api = defaultdict(list)
    for case in cases:
        if not case.skip:
            by_api[case.api].append(case)
    found = {}
    for api, own_cases in by_api.items():
        gaps = _gaps(completed_spec(api, product, edition).spec, product, own_cases)
        found[api] = {aspect: list(map(str, missing)) for aspect, missing in gaps if missing}
    return found
