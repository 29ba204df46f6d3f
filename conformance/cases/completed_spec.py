"""The spec that cases are made from and judged by: the page's, with what it leaves open filled in."""

import os
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

import specs
from specs import errata
from specs.catalog import PATH_VARIABLE, releases, shipped_editions
from specs.fallback import Borrowed, with_fallback
from specs.model import PARAMETER_FACTS, Parameter, Spec

# Nearest first: the chips of the same generation, then by distance in generations.
_NEAREST = {
    "atlas-training": ("atlas-inference", "atlas-200i-500-a2", "atlas-a2", "atlas-a3", "ascend-950"),
    "atlas-inference": ("atlas-training", "atlas-200i-500-a2", "atlas-a2", "atlas-a3", "ascend-950"),
    "atlas-200i-500-a2": ("atlas-inference", "atlas-training", "atlas-a2", "atlas-a3", "ascend-950"),
    "atlas-a2": ("atlas-a3", "ascend-950", "atlas-200i-500-a2", "atlas-inference", "atlas-training"),
    "atlas-a3": ("atlas-a2", "ascend-950", "atlas-200i-500-a2", "atlas-inference", "atlas-training"),
    "ascend-950": ("atlas-a3", "atlas-a2", "atlas-200i-500-a2", "atlas-inference", "atlas-training"),
}


class Completed(NamedTuple):
    spec: Spec
    borrowed: tuple[Borrowed, ...]  # from newer editions
    tried_as: str | None  # the product whose facts stand in, if the page does not offer the API on this one


def completed_spec(api: str, product: str, edition: str | None, undocumented: bool = False) -> Completed:
    return _completed(api, product, edition, undocumented, os.environ.get(PATH_VARIABLE))


@cache
def _completed(api: str, product: str, edition: str | None, undocumented: bool, _spec_path: str | None) -> Completed:
    spec, borrowed = with_fallback(_with_newest_roles(specs.lookup(api, product, edition)), product)
    if undocumented and not spec.supported.get(product):
        for nearest in _NEAREST[product]:
            model, borrowed_there = with_fallback(spec, nearest)
            if model.supported.get(nearest):
                return Completed(_as_on(model, product, nearest), borrowed_there, nearest)
    return Completed(spec, borrowed, None)


def _signature(spec: Spec) -> list[tuple[str, str]]:
    return [(parameter.name, parameter.ctype) for parameter in spec.parameters]


def why_edition_does_not_fit(spec: Spec) -> str | None:
    """References and their samples are written for the parameters of the newest edition."""
    if spec.edition not in releases() or _signature(spec) == _signature(specs.lookup(spec.name)):
        return None
    return f"its parameters in edition {spec.edition} are not the reference's; run it without --edition"


def _with_newest_roles(spec: Spec) -> Spec:
    """An old page may call an in-place tensor an output. With the same C signature, the roles cannot differ."""
    if spec.edition not in releases() or why_edition_does_not_fit(spec):
        return spec
    pairs = zip(spec.parameters, specs.lookup(spec.name).parameters, strict=True)
    return replace(spec, parameters=tuple(replace(own, role=newest.role) for own, newest in pairs))


def _as_on(spec: Spec, product: str, nearest: str) -> Spec:
    def copied(by_product: Any) -> dict[str, Any]:
        facts = {name: fact for name, fact in by_product.items() if name != product}
        if nearest in facts:
            facts[product] = facts[nearest]
        return facts

    def with_copied_facts(parameter: Parameter) -> Parameter:
        facts: dict[str, Any] = {fact: copied(getattr(parameter, fact)) for fact in PARAMETER_FACTS}
        return replace(parameter, **facts)

    spec = replace(
        spec,
        parameters=tuple(map(with_copied_facts, spec.parameters)),
        supported=copied(spec.supported),
        combinations=copied(spec.combinations),
    )
    if spec.edition in shipped_editions(spec.name):
        return errata.apply(spec)
    return spec
