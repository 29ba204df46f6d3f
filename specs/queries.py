"""Questions about one spec, or about the whole catalogue."""

from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from specs.catalog import apis, lookup
from specs.errors import UnknownFactError
from specs.model import Parameter, Spec
from specs.products import PRODUCTS
from specs.schema import group_products, rank_text

FACTS = ("dtypes", "ranks", "formats", "noncontiguous")


def _named(pattern: str | None, edition: str | None) -> list[str]:
    wanted = (pattern or "").lower()
    return [api for api in apis(edition) if wanted in api.lower() or fnmatchcase(api.lower(), wanted)]


def _offered(spec: Spec, product: str | None) -> list[str]:
    return [each for each in ([product] if product else PRODUCTS) if spec.supported.get(each)]


def _signature(spec: Spec) -> str:
    return ", ".join(f"{each.ctype} {each.name}" for each in spec.parameters)


def describe(spec: Spec, product: str | None) -> dict[str, Any]:
    """For JSON. What the page does not settle is null."""

    def by_product(facts: Mapping[str, Any]) -> dict[str, Any]:
        return {each: facts.get(each) for each in _offered(spec, product)}

    def parameter(each: Parameter) -> dict[str, Any]:
        fixed = {key: getattr(each, key) for key in ("name", "ctype", "role", "optional", "same_as", "format_by_rank")}
        return fixed | {
            fact: by_product(getattr(each, fact)) for fact in FACTS if each.is_tensor or getattr(each, fact)
        }

    return {
        "api": spec.name,
        "edition": spec.edition,
        "source": spec.source,
        "support": {each: spec.support(each) for each in ([product] if product else PRODUCTS)},
        "deterministic": by_product(spec.deterministic),
        "statuses": spec.statuses,
        "parameters": list(map(parameter, spec.parameters)),
        "unspecified": spec.unspecified,
    }


def _words(fact: Any) -> str:
    if fact is None or isinstance(fact, bool):
        return {None: "unknown", True: "yes", False: "no"}[fact]
    if isinstance(fact, tuple) and fact and isinstance(fact[0], int):
        fact = rank_text(fact)
    return fact if isinstance(fact, str) else " ".join(map(str, fact)) or "none"


def outline(spec: Spec, product: str | None) -> Iterator[str]:
    def lines(label: str, facts: Mapping[str, Any], products: list[str]) -> Iterator[str]:
        groups = group_products(facts, products)
        for members, fact in groups:
            yield f"{label}: {_words(fact)}" + f" ({', '.join(members)})" * (len(groups) > 1 or label == "support")

    yield f"{spec.name}({_signature(spec)})"
    yield f"edition {spec.edition}, from {spec.source}"
    yield from lines(
        "support", {each: spec.support(each) for each in PRODUCTS}, [product] if product else list(PRODUCTS)
    )
    for each in spec.parameters:
        traits = [each.role, *["optional"] * each.optional, *[f"dtype of {each.same_as}"] * bool(each.same_as)]
        yield f"{each.name}: {', '.join(traits)}"
        for fact in FACTS:
            if getattr(each, fact) or each.is_tensor:
                yield from lines(f"    {fact}", getattr(each, fact), _offered(spec, product))
    yield from lines("deterministic by default", spec.deterministic, _offered(spec, product))
    yield f"status codes: {' '.join(map(str, spec.statuses)) or 'the page gives none'}"
    yield from (f"unspecified, {point}: {text}" for point, text in spec.unspecified.items())


def supports(spec: Spec, product: str, dtype: str | None = None, parameter: str | None = None) -> tuple[str, str]:
    """yes, no or unknown, and why."""
    support = spec.support(product)
    if support == "unlisted":
        return "unknown", f"{spec.source} does not mention {product}"
    if support == "no" or dtype is None:
        return support, f"{product} {'has' if support == 'yes' else 'lacks'} {spec.name}"
    if not parameter and not spec.tensors:
        return "no", f"{spec.name} takes no tensor"
    name = parameter or spec.tensors[0].name
    try:
        listed = spec.dtypes(name, product)
    except UnknownFactError as error:
        return "unknown", str(error)
    return (
        "yes" if dtype in listed else "no",
        f"on {product}, {name} of {spec.name} takes {', '.join(listed) or 'no dtype'}",
    )


def search(
    name: str | None, product: str | None, dtype: str | None, edition: str | None
) -> tuple[list[Spec], list[str]]:
    """The specs that match, and the APIs whose pages do not settle whether they do."""
    found, unsettled = [], []
    for api in _named(name, edition):
        candidates = {each: lookup(api, each, edition) for each in ([product] if product else PRODUCTS)}
        answers = {supports(spec, each, dtype)[0]: spec for each, spec in reversed(candidates.items())}
        if "yes" in answers or not (product or dtype):
            found.append(answers.get("yes") or lookup(api, None, edition))
        elif "unknown" in answers:
            unsettled.append(api)
    return found, unsettled


def matrix(name: str | None, products: list[str], dtype: str | None, edition: str | None) -> list[list[Any]]:
    def cell(spec: Spec, parameter: str, product: str) -> Any:
        if spec.support(product) != "yes":
            return spec.support(product)
        listed = next((each.dtypes.get(product) for each in spec.tensors if each.name == parameter), None)
        return "unknown" if listed is None else listed if dtype is None else _words(dtype in listed)

    rows = []
    for api in _named(name, edition):
        answering = [lookup(api, product, edition) for product in products]
        used = ", ".join(dict.fromkeys(spec.edition for spec in answering))
        for parameter in answering[0].tensors:
            rows.append([api, parameter.name, used, *map(cell, answering, [parameter.name] * len(products), products)])
    return rows


class Change(NamedTuple):
    api: str
    fact: str
    change: str
    products: list[str]


def _change(old: Any, new: Any) -> str | None:
    if isinstance(old, tuple) and isinstance(new, tuple):
        lost, gained = tuple(each for each in old if each not in new), tuple(each for each in new if each not in old)
        return "; ".join([f"loses {_words(lost)}"] * bool(lost) + [f"gains {_words(gained)}"] * bool(gained)) or None
    return None if old == new else f"{_words(old)} -> {_words(new)}"


def _changes(old: Spec, old_product: str, new: Spec, new_product: str) -> Iterator[tuple[str, str]]:
    pairs: dict[str, tuple[Any, Any]] = {"support": (old.support(old_product), new.support(new_product))}
    if pairs["support"] == ("yes", "yes"):
        pairs["deterministic"] = old.deterministic.get(old_product), new.deterministic.get(new_product)
        earlier = {each.name: each for each in old.parameters}
        for each in new.parameters:
            for fact in FACTS if each.name in earlier and (each.is_tensor or each.ctype != "aclIntArray*") else ():
                pairs[f"{each.name} {fact}"] = (
                    getattr(earlier[each.name], fact).get(old_product),
                    getattr(each, fact).get(new_product),
                )
    return ((fact, change) for fact, pair in pairs.items() if (change := _change(*pair)))


def product_changes(old: str, new: str, name: str | None, edition: str | None) -> list[Change]:
    return [
        Change(api, fact, change, [])
        for api in _named(name, edition)
        for fact, change in _changes(lookup(api, old, edition), old, lookup(api, new, edition), new)
    ]


def edition_changes(old: str, new: str, name: str | None, products: list[str]) -> list[Change]:
    before, after = set(_named(name, old)), set(_named(name, new))
    changes = []
    for api in sorted(before & after):
        was, now = lookup(api, edition=old), lookup(api, edition=new)
        general = {"signature": _change(_signature(was), _signature(now))}
        general["status codes"] = _change(*(tuple(map(str, each.statuses)) for each in (was, now)))
        general["optional"] = _change(*(tuple(p.name for p in each.parameters if p.optional) for each in (was, now)))
        changes += [Change(api, fact, change, []) for fact, change in general.items() if change]
        grouped: dict[tuple[str, str], list[str]] = {}
        for product in products:
            for key in _changes(was, product, now, product):
                grouped.setdefault(key, []).append(product)
        changes += [Change(api, *key, members) for key, members in grouped.items()]
    for edition, only in ((old, before - after), (new, after - before)):
        if only:
            names = " ".join(sorted(only)) if "baseline" not in (old, new) else "see `aclref spec list`"
            changes.append(Change(f"{len(only)} APIs", f"only in {edition}", names, []))
    return changes
