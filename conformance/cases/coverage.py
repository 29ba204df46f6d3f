"""What a set of cases leaves untested, against the spec and the generated suite."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import specs
from conformance.cases.case import Case
from conformance.cases.families import corners
from conformance.cases.sketch import Builder
from refops.arguments import Scalar, Tensor


def _layouts(tensor: Tensor) -> set[str]:
    traits = {
        "dense": tensor.contiguous and not tensor.offset,
        "strided": not tensor.contiguous,
        "offset": tensor.offset > 0,
        "stride 0": tensor.overlaps,
        "empty": not tensor.size,
    }
    return {name for name, present in traits.items() if present}


def _gaps(builder: Builder, cases: list[Case]) -> Iterator[tuple[str, list[object]]]:
    product = builder.product
    for parameter in builder.spec.tensors:
        tensors = [case.args[parameter.name] for case in cases if case.args[parameter.name]]
        yield (
            f"{parameter.name} dtypes",
            [each for each in builder.listed(parameter) if all(t.dtype != each for t in tensors)],
        )
        if parameter is builder.inputs[0]:
            ranks = parameter.ranks.get(product, range(9))
            yield f"{parameter.name} ranks", [each for each in ranks if all(t.rank != each for t in tensors)]
        wanted = ["dense", "offset", *["strided"] * bool(parameter.noncontiguous.get(product))]
        wanted += ["stride 0", "empty"] * (parameter.role == "input" and "strided" in wanted)
        yield f"{parameter.name} layouts", [each for each in wanted if all(each not in _layouts(t) for t in tensors)]
        yield f"{parameter.name} values", ["null"] * (parameter.optional and len(tensors) == len(cases))
    for parameter in builder.attributes:
        used = [
            each.value if isinstance(each, Scalar) else each for each in (case.args[parameter.name] for case in cases)
        ]
        worth = [each for each in corners(parameter) if not isinstance(each, str)]
        yield f"{parameter.name} values", [each for each in worth if each not in used]


def untested(cases: Iterable[Case], product: str, edition: str | None) -> dict[str, dict[str, list[str]]]:
    """By API: the dtypes, ranks, layouts and attribute corners that no runnable case has."""
    by_api = defaultdict(list)
    for case in cases:
        if not case.skip:
            by_api[case.api].append(case)
    builders = {api: Builder(specs.lookup(api, product, edition), product) for api in by_api}
    return {
        api: {aspect: list(map(str, gap)) for aspect, gap in _gaps(builders[api], own) if gap}
        for api, own in by_api.items()
    }
