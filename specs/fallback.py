"""Filling what a release's page leaves open from the newer editions, so that cases can still be made."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from specs import errata
from specs.catalog import releases, shipped_editions, shipped_spec
from specs.model import PARAMETER_FACTS, Parameter, Spec
from specs.products import product_name


class Borrowed(NamedTuple):
    """A fact that a spec's own page does not give."""

    parameter: str | None  # None for "support"
    fact: str  # "support", or one of PARAMETER_FACTS
    edition: str  # that gave it


def with_fallback(spec: Spec, product: str) -> tuple[Spec, tuple[Borrowed, ...]]:
    """The spec with its unknown facts on one product taken from the nearest newer edition, and a list of those.

    Only a CANN release falls back; any other spec is returned as it is.
    """
    product = product_name(product)
    editions = shipped_editions(spec.name)
    if spec.edition not in releases() or spec.edition not in editions:
        return spec, ()
    borrowed: list[Borrowed] = []
    for edition in editions[editions.index(spec.edition) + 1 :]:
        newer = shipped_spec(spec.name, edition)
        if product not in spec.supported and product in newer.supported:
            spec = replace(spec, supported={**spec.supported, product: newer.supported[product]})
            borrowed.append(Borrowed(None, "support", edition))
        if not spec.supported.get(product):
            continue
        parameters = {parameter.name: parameter for parameter in spec.parameters}
        for own, theirs in _counterparts(spec, newer):
            for fact in PARAMETER_FACTS:
                known, offered = getattr(own, fact), getattr(theirs, fact)
                if product not in known and product in offered:
                    filled: dict[str, Any] = {fact: {**known, product: offered[product]}}
                    own = replace(own, **filled)
                    borrowed.append(Borrowed(own.name, fact, edition))
            parameters[own.name] = own
        spec = replace(spec, parameters=tuple(parameters.values()))
    if borrowed:
        spec = errata.apply(replace(spec, errata=()))  # which errata bear on a spec depends on its dtypes
    return spec, tuple(borrowed)


def _counterparts(older: Spec, newer: Spec) -> Iterator[tuple[Parameter, Parameter]]:
    """By position where the C signature is the same, since pages rename parameters; else by name."""
    if [parameter.ctype for parameter in older.parameters] == [parameter.ctype for parameter in newer.parameters]:
        yield from zip(older.parameters, newer.parameters, strict=True)
        return
    by_name = {parameter.name: parameter for parameter in newer.parameters}
    for parameter in older.parameters:
        if parameter.name in by_name:
            yield parameter, by_name[parameter.name]
