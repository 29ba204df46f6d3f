"""One spec in full: as lines for people, and as JSON. Both follow errata."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

from specs import beyond_page, queries
from specs.catalog import first_release, releases
from specs.errata import Erratum
from specs.model import PARAMETER_FACTS, Parameter, Spec
from specs.schema import group_products, rank_text

_INDENT = "    "


def signature(spec: Spec) -> str:
    return ", ".join(f"{parameter.ctype} {parameter.name}" for parameter in spec.parameters)


def in_words(fact: object) -> str:
    """A fact of a spec: text, a flag, ranks, a tuple of names, or None where it is not settled."""
    if fact is None:
        return "unknown"
    if isinstance(fact, bool):
        return "yes" if fact else "no"
    if isinstance(fact, tuple) and fact and isinstance(fact[0], int):
        fact = rank_text(fact)
    if isinstance(fact, tuple | list):
        return " ".join(map(str, fact)) or "none"
    return str(fact)


def erratum_in_words(erratum: Erratum) -> str:
    return f"on {', '.join(erratum.products)}, {erratum.statement} (evidence: {erratum.evidence})"


def erratum_as_json(erratum: Erratum) -> dict[str, Any]:
    return {"kind": erratum.kind, "statement": erratum.statement, **asdict(erratum)}


def release_in_words(release: str) -> str:
    """The oldest release that has an edition is seldom the one that brought an API."""
    return f"{release} or earlier" if release == releases()[0] else release


def parameter_facts(spec: Spec, parameter: Parameter) -> dict[str, Mapping[str, Any]]:
    """The facts that go by product: all of them for a tensor, and for anything else those that the page gives."""
    facts = {fact: getattr(parameter, fact) for fact in PARAMETER_FACTS}
    facts["dtypes"] = queries.corrected_dtypes(spec, parameter)
    return {fact: by_product for fact, by_product in facts.items() if parameter.is_tensor or by_product}


def errata_on(spec: Spec, products: list[str]) -> list[Erratum]:
    return [erratum for erratum in spec.errata if not set(products).isdisjoint(erratum.products)]


def as_json(spec: Spec, product: str | None) -> dict[str, Any]:
    """What the page does not settle is null."""
    products = queries.chosen_products(product)
    offered = [name for name in products if spec.supported.get(name)]
    accepted = {name: beyond_page.accepted_dtypes(spec, name) for name in products}
    return {
        "api": spec.name,
        "edition": spec.edition,
        "source": spec.source,
        "url": spec.url,
        "first_release": first_release(spec.name),
        "support": {name: spec.support(name) for name in products},
        "excepted_models": {name: models for name, models in spec.excepted_models.items() if name in products},
        "deterministic": {name: spec.deterministic.get(name) for name in offered},
        "statuses": spec.statuses,
        "parameters": [_parameter_as_json(spec, parameter, offered) for parameter in spec.parameters],
        "combinations": {
            name: [dict(zip(table.parameters, row, strict=True)) for row in table.rows]
            for name, table in spec.combinations.items()
            if name in products
        },
        "unspecified": spec.unspecified,
        "limits": spec.limits,
        "errata": [erratum_as_json(erratum) for erratum in errata_on(spec, products)],
        "accepted_beyond_page": {name: dtypes for name, dtypes in accepted.items() if dtypes},
    }


def _parameter_as_json(spec: Spec, parameter: Parameter, products: list[str]) -> dict[str, Any]:
    keys = ("name", "ctype", "role", "optional", "same_as", "format_by_rank", "values")
    described = {key: getattr(parameter, key) for key in keys}
    for fact, by_product in parameter_facts(spec, parameter).items():
        described[fact] = {product: by_product.get(product) for product in products}
    return described


def heading(spec: Spec) -> str:
    return f"{spec.name}({signature(spec)})"


def outline(spec: Spec, product: str | None) -> Iterator[str]:
    """The lines that follow the heading."""
    products = queries.chosen_products(product)
    offered = [name for name in products if spec.supported.get(name)]
    yield f"edition {spec.edition}, from {spec.source}"
    if spec.url:
        yield f"page: {spec.url}"
    if release := first_release(spec.name):
        yield f"first CANN release: {release_in_words(release)}"
    for members, support in group_products({name: spec.support(name) for name in products}, products):
        yield f"support: {support} ({', '.join(members)})"
    for parameter in spec.parameters:
        yield from _parameter_lines(spec, parameter, offered)
    yield from _combination_lines(spec, offered)
    yield from _fact_lines("deterministic by default", spec.deterministic, offered)
    yield f"status codes: {' '.join(map(str, spec.statuses)) or 'the page gives none'}"
    for point, ruling in spec.unspecified.items():
        yield f"unspecified, {point}: {ruling}"
    for erratum in errata_on(spec, products):
        yield f"erratum: {erratum_in_words(erratum)}"
    notes = [queries.excepted_models_note(spec, name) for name in products]
    notes += [queries.beyond_page_note(spec, name) for name in products]
    notes.append(queries.limits_note(spec))
    yield from (f"note: {note}" for note in notes if note)


def _parameter_lines(spec: Spec, parameter: Parameter, products: list[str]) -> Iterator[str]:
    traits = [parameter.role]
    if parameter.optional:
        traits.append("optional")
    if parameter.same_as:
        traits.append(f"dtype of {parameter.same_as}")
    yield f"{parameter.name}: {', '.join(traits)}"
    for fact, by_product in parameter_facts(spec, parameter).items():
        yield from _fact_lines(_INDENT + fact, by_product, products)
    if parameter.values:
        yield f"{_INDENT}values: {', '.join(map(repr, parameter.values))}"


def _fact_lines(label: str, by_product: Mapping[str, Any], products: list[str]) -> Iterator[str]:
    groups = group_products(by_product, products)
    for members, fact in groups:
        where = f" ({', '.join(members)})" if len(groups) > 1 else ""
        yield f"{label}: {in_words(fact)}{where}"


def _combination_lines(spec: Spec, products: list[str]) -> Iterator[str]:
    for members, table in group_products(spec.combinations, products):
        if table is None:
            continue
        yield f"dtypes that go together ({', '.join(members)}):"
        rows = [table.parameters, *([dtype or "any" for dtype in row] for row in table.rows)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            yield _INDENT + "  ".join(map(str.ljust, row, widths)).rstrip()
