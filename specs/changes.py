"""What changes from one edition to another, or from one product to another."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from specs.catalog import BASELINE, lookup
from specs.display import in_words, signature
from specs.model import PARAMETER_FACTS, Parameter, Spec
from specs.queries import apis_named, corrected_dtypes


class Change(NamedTuple):
    api: str
    fact: str
    change: str
    products: tuple[str, ...] = ()  # between editions, those on which a fact that goes by product changes
    erratum: bool = False  # whether the pages alone would give another change, or none


class _Side(NamedTuple):
    spec: Spec
    product: str


def between_products(old: str, new: str, names: Sequence[str], edition: str | None) -> list[Change]:
    changes: list[Change] = []
    for api in apis_named(names, edition):
        changes += _product_facts(_Side(lookup(api, old, edition), old), _Side(lookup(api, new, edition), new))
    return changes


def between_editions(old: str, new: str, names: Sequence[str], products: list[str]) -> list[Change]:
    before, after = set(apis_named(names, old)), set(apis_named(names, new))
    changes: list[Change] = []
    for api in sorted(before & after):
        was, now = lookup(api, edition=old), lookup(api, edition=new)
        changes += _general_facts(was, now)
        products_by_change: dict[Change, list[str]] = {}
        for product in products:
            for change in _product_facts(_Side(was, product), _Side(now, product)):
                products_by_change.setdefault(change, []).append(product)
        changes += [change._replace(products=tuple(members)) for change, members in products_by_change.items()]
    for edition, only_here in ((old, before - after), (new, after - before)):
        if only_here:
            listing = "see `aclref spec list`" if BASELINE in (old, new) else " ".join(sorted(only_here))
            changes.append(Change(f"{len(only_here)} APIs", f"only in {edition}", listing))
    return changes


def _general_facts(old: Spec, new: Spec) -> Iterator[Change]:
    """The changes in what holds on every product."""
    differences = {
        "signature": _difference(signature(old), signature(new)),
        "status codes": _difference(tuple(map(str, old.statuses)), tuple(map(str, new.statuses))),
        "optional": _difference(_optional_names(old), _optional_names(new)),
    }
    for was, now in _shared_parameters(old, new):
        if was.values and now.values:
            values = tuple(map(repr, was.values)), tuple(map(repr, now.values))
            differences[f"{now.name} values"] = _difference(*values)
    return (Change(new.name, fact, difference) for fact, difference in differences.items() if difference)


def _optional_names(spec: Spec) -> tuple[str, ...]:
    return tuple(parameter.name for parameter in spec.parameters if parameter.optional)


def _shared_parameters(old: Spec, new: Spec) -> list[tuple[Parameter, Parameter]]:
    earlier = {parameter.name: parameter for parameter in old.parameters}
    return [(earlier[parameter.name], parameter) for parameter in new.parameters if parameter.name in earlier]


def _product_facts(old: _Side, new: _Side) -> Iterator[Change]:
    api = new.spec.name
    old_support, new_support = old.spec.support(old.product), new.spec.support(new.product)
    if old_support != new_support:
        yield Change(api, "support", f"{old_support} -> {new_support}")
    if old_support != "yes" or new_support != "yes":
        return
    if difference := _difference(old.spec.deterministic.get(old.product), new.spec.deterministic.get(new.product)):
        yield Change(api, "deterministic", difference)
    same_answers = old.product == new.product and old.spec.errata == new.spec.errata
    for was, now in _shared_parameters(old.spec, new.spec):
        if same_answers and was is now:  # editions share the parameters that did not change
            continue
        if now.ctype == "aclIntArray*":  # always int64 in C, whatever a page lists
            continue
        for fact in PARAMETER_FACTS:
            on_pages = _difference(getattr(was, fact).get(old.product), getattr(now, fact).get(new.product))
            in_code = on_pages
            if fact == "dtypes" and (old.spec.errata or new.spec.errata):
                in_code = _difference(
                    corrected_dtypes(old.spec, was).get(old.product), corrected_dtypes(new.spec, now).get(new.product)
                )
            if in_code:
                yield Change(api, f"{now.name} {fact}", in_code, erratum=in_code != on_pages)
            elif on_pages:
                yield Change(api, f"{now.name} {fact}", f"{on_pages} on the page only", erratum=True)


def _difference(old: object, new: object) -> str | None:
    if old == new:
        return None
    if not isinstance(old, tuple) or not isinstance(new, tuple):
        return f"{in_words(old)} -> {in_words(new)}"
    parts = []
    if lost := tuple(item for item in old if item not in new):
        parts.append(f"loses {in_words(lost)}")
    if gained := tuple(item for item in new if item not in old):
        parts.append(f"gains {in_words(gained)}")
    return "; ".join(parts) or None
