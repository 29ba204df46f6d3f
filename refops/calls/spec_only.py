"""Checking a call of an API that has no reference, and saying what that leaves unchecked."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from refops.calls.arguments import Args, read_args, tensors_in
from refops.calls.call import AclnnError, Call
from refops.calls.codecs import CODECS
from refops.calls.errata import refusal_by_code, touched_errata
from refops.calls.review import check_arguments, check_combination
from specs.dtypes import DTYPE_CODES, FORMAT_CODES
from specs.model import Parameter, Spec
from specs.products import PRODUCTS

_ANY_RANK = tuple(range(65))


class NotCheckedWarning(UserWarning):
    """`check` found nothing wrong, but could not look at everything. `unchecked` lists what it could not."""

    def __init__(self, api: str, unchecked: list[str]) -> None:
        super().__init__(api, unchecked)
        self.api, self.unchecked = api, unchecked

    def __str__(self) -> str:
        return f"{self.api}: not checked: {'; '.join(self.unchecked)}"


def check_by_spec(spec: Spec, product: str | None, given: Mapping[str, Any]) -> list[str]:
    """Raises AclnnError, or returns what could not be checked. Without a product, one that takes the call will do."""
    unreadable = [parameter.name for parameter in spec.parameters if parameter.ctype not in CODECS]
    readable = replace(spec, parameters=tuple(own for own in spec.parameters if own.name not in unreadable))
    given = {name: value for name, value in given.items() if name not in unreadable}
    offering = [name for name in PRODUCTS if spec.supported.get(name)]
    unlisted = [name for name in PRODUCTS if name not in spec.supported]
    refusals = []
    for candidate in [product] if product else offering or unlisted or list(PRODUCTS):
        args = read_args(readable, given, candidate, outputs=False)
        if refusal := _refusal(readable, candidate, args):
            refusals.append(refusal)
            continue
        return [
            "the rules between arguments, such as those on shapes, since the API has no reference yet",
            *(f"{name}, of type {spec.parameter(name).ctype}" for name in unreadable),
            *_gaps(readable, candidate, args),
            *open_questions(readable, candidate, args),
        ]
    raise refusals[-1]  # the newest product's, which takes the most


def _refusal(spec: Spec, product: str, args: Args) -> AclnnError | None:
    """Only for what the spec says: where it is silent, anything goes."""
    parameters = tuple(_taking_anything_unknown(parameter, product) for parameter in spec.parameters)
    call, error = Call(replace(spec, parameters=parameters), product, args), None
    try:
        check_arguments(call)
        check_combination(call)
    except AclnnError as refusal:
        error = refusal
    return refusal_by_code(spec, product, touched_errata(spec, product, args, error), error)


def _taking_anything_unknown(parameter: Parameter, product: str) -> Parameter:
    return replace(
        parameter,
        dtypes={product: tuple(DTYPE_CODES), **parameter.dtypes},
        ranks={product: _ANY_RANK, **parameter.ranks},
        formats={product: tuple(FORMAT_CODES), **parameter.formats},
    )


def _gaps(spec: Spec, product: str, args: Args) -> Iterator[str]:
    for parameter in spec.parameters:
        name, value = parameter.name, args.get(parameter.name)
        if name not in args:
            yield f"{name}, which was left out"
        elif value is not None and parameter.is_tensor:
            facts = {"rank": parameter.ranks, "format": parameter.formats}
            unknown = [fact for fact, known in facts.items() if product not in known]
            strided = not all(tensor.contiguous for tensor in tensors_in(name, value))
            if strided and product not in parameter.noncontiguous:
                unknown.append("strides")
            if unknown:
                yield f"the {' and '.join(unknown)} of {name}, which the spec does not give"
        elif isinstance(value, int | float | str) and parameter.values and value not in parameter.values:
            yield f"{name}={value!r}, which is not among the page's values {list(parameter.values)}"
    if spec.limits:
        yield f"the limits in the page's prose on {', '.join(spec.limits)} ({spec.url or spec.source})"


def open_questions(spec: Spec, product: str | None, args: Args) -> Iterator[str]:
    """What not even a reference can check."""
    if product is None:
        return
    if spec.support(product) == "unlisted":
        yield f"whether {product} has the API, which the page does not say"
    for parameter in spec.tensors:
        if args.get(parameter.name) is not None and product not in parameter.dtypes:
            yield f"the dtype of {parameter.name}, which the spec does not give for {product}"
    undecided = [touched.erratum for touched in touched_errata(spec, product, args, None) if not touched.certain]
    for erratum in dict.fromkeys(undecided):
        yield f"an erratum: {erratum.statement}"
