"""Which product takes which API in which dtype: for one spec, or over the whole catalogue. Answers follow errata."""

from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cache
from typing import NamedTuple

from specs import beyond_page
from specs.catalog import apis, first_release, in_release, lookup, releases
from specs.errata import Erratum, RefusedDtypes, refusing_dtype
from specs.errors import UnknownFactError
from specs.model import CONSTRAINTS_SECTION, Parameter, Spec
from specs.products import PRODUCTS

Dtypes = tuple[str, ...]


class Answer(NamedTuple):
    answer: str  # yes, no or unknown
    reason: str
    erratum: Erratum | None = None  # the one that overrules the page's yes


class Matches(NamedTuple):
    found: list[Spec]
    unsettled: list[str]  # APIs whose pages do not settle whether they match
    overruled: list[str]  # APIs that would match but for an erratum


class Cell(NamedTuple):
    """One tensor on one product."""

    support: str  # of the API: yes, no or unlisted
    dtypes: Dtypes | None  # None where the page does not settle them, or the product lacks the API
    refused: Dtypes  # listed on the page, but taken out by errata


class MatrixRow(NamedTuple):
    api: str
    specs: list[Spec]  # the one that answers for each product
    tensors: dict[str, tuple[Cell, ...]]  # a cell for each product


def apis_named(patterns: Sequence[str], edition: str | None) -> list[str]:
    """The APIs that match any pattern, as a part of the name or as a glob. No pattern means all."""
    if not patterns:
        return apis(edition)
    wanted = [pattern.strip().lower() for pattern in patterns]
    return [api for api in apis(edition) if any(_matches(api.lower(), pattern) for pattern in wanted)]


def _matches(api: str, pattern: str) -> bool:
    return pattern in api or fnmatchcase(api, pattern) or fnmatchcase(api.removeprefix("aclnn"), pattern)


def chosen_products(product: str | None) -> list[str]:
    return [product] if product else list(PRODUCTS)


def corrected_dtypes(spec: Spec, parameter: Parameter) -> Mapping[str, Dtypes]:
    """By product, what the page lists less what errata refuse."""
    if not spec.errata:
        return parameter.dtypes
    corrected = dict(parameter.dtypes)
    for erratum in spec.errata:
        if isinstance(erratum, RefusedDtypes) and parameter.name in erratum.parameters:
            for product in corrected.keys() & erratum.products:
                corrected[product] = tuple(dtype for dtype in corrected[product] if dtype not in erratum.dtypes)
    return corrected


def supports(spec: Spec, product: str, dtype: str | None = None, parameter: str | None = None) -> Answer:
    """Whether a product has the API, and if a dtype is given, whether the parameter or the first tensor takes it."""
    support = spec.support(product)
    if parameter:
        spec.parameter(parameter)  # refuses an unknown name
    if support == "unlisted":
        return Answer("unknown", f"{spec.source} does not mention {product}")
    if support == "no":
        return Answer("no", f"{product} lacks {spec.name}")
    if dtype is None:
        return Answer("yes", f"{product} has {spec.name}")
    if not parameter and not spec.tensors:
        return Answer("no", f"{spec.name} takes no tensor")
    name = parameter or spec.tensors[0].name
    try:
        taken = spec.dtypes(name, product)
    except UnknownFactError as error:
        return Answer("unknown", str(error))
    reason = f"on {product}, {name} of {spec.name} takes {', '.join(taken) or 'no dtype'}"
    if dtype in taken:
        return Answer("yes", reason)
    return Answer("no", reason, refusing_dtype(spec, product, name, dtype))


def absence(api: str, edition: str | None) -> Answer | None:
    """The answer for an API, named exactly, that has no spec in the edition. None if it has one."""
    if api in apis(edition):
        return None
    if api not in apis():
        return Answer("unknown", f"no edition has {api}")
    if edition in releases() and in_release(api, edition) == "no":
        first = first_release(api)
        since = f"; its first release is {first}" if first else ""
        return Answer("no", f"CANN {edition} has no page for {api}{since}")
    return Answer("unknown", f"edition {edition} does not cover {api}")


def limits_note(spec: Spec) -> str | None:
    """That the page says more than the spec holds, and where."""
    places = []
    if parameters := [name for name in spec.limits if name != CONSTRAINTS_SECTION]:
        places.append(f"for {', '.join(parameters)}")
    if CONSTRAINTS_SECTION in spec.limits:
        places.append("in its constraints section")
    if not places:
        return None
    return f"the page has limits that this spec does not hold, {' and '.join(places)}; read {spec.url or spec.source}"


def excepted_models_note(spec: Spec, product: str) -> str | None:
    models = spec.excepted_models.get(product)
    return f"of {product}, the page excepts {', '.join(models)}" if models else None


def beyond_page_note(spec: Spec, product: str) -> str | None:
    dtypes = beyond_page.accepted_dtypes(spec, product)
    if not dtypes:
        return None
    return (
        f"beyond the page, the vendor's argument checks accept {', '.join(dtypes)} for {spec.tensors[0].name} "
        f"on {product}; whether a kernel exists is unknown"
    )


def accepted_all_the_same(spec: Spec, product: str, dtype: str | None, parameter: str | None = None) -> bool:
    """Whether the vendor's checks were recorded to accept what was asked, where the page does not."""
    accepted = beyond_page.accepted_dtypes(spec, product)
    if not accepted or dtype is None:
        return bool(accepted)
    return dtype in accepted and parameter in (None, spec.tensors[0].name)


def caveats(spec: Spec, product: str, dtype: str | None = None, parameter: str | None = None) -> list[str]:
    """What someone who acts on the answer of `supports` should also know."""
    if supports(spec, product, dtype, parameter).answer == "yes":
        notes = [excepted_models_note(spec, product), limits_note(spec)]
        if dtype and product in spec.combinations:
            notes.append("only some combinations of dtypes go together; `aclref spec show` lists them")
    elif accepted_all_the_same(spec, product, dtype, parameter):
        notes = [beyond_page_note(spec, product)]
    else:
        notes = []
    return [note for note in notes if note]


def _answering(api: str, products: list[str], edition: str | None) -> list[Spec]:
    """As `lookup` for each product, but quicker: another edition can answer only where the usual one is silent."""
    usual = lookup(api, None, edition)
    return [usual if product in usual.supported else lookup(api, product, edition) for product in products]


def search(names: Sequence[str], product: str | None, dtype: str | None, edition: str | None) -> Matches:
    """The APIs that the product has, or any product, and whose first tensor takes the dtype."""
    matches = Matches([], [], [])
    products = chosen_products(product)
    for api in apis_named(names, edition):
        if not product and not dtype:
            matches.found.append(lookup(api, None, edition))
            continue
        answers = []
        for spec, candidate in zip(_answering(api, products, edition), products, strict=True):
            answers.append(supports(spec, candidate, dtype))
            if answers[-1].answer == "yes":
                matches.found.append(spec)
                break
        else:
            if any(answer.answer == "unknown" for answer in answers):
                matches.unsettled.append(api)
            elif any(answer.erratum for answer in answers):
                matches.overruled.append(api)
    return matches


def matrix(names: Sequence[str], products: list[str], edition: str | None) -> list[MatrixRow]:
    rows = []
    for api in apis_named(names, edition):
        specs = _answering(api, products, edition)
        usual = specs[0]
        tensors = _cells_by_tensor(usual, products)
        for column, spec in enumerate(specs):
            if spec is usual:
                continue
            # This product's column comes from another edition, which may name a tensor otherwise.
            others = _cells_by_tensor(spec, products)
            for name, cells in tensors.items():
                cell = others[name][column] if name in others else Cell(spec.support(products[column]), None, ())
                tensors[name] = (*cells[:column], cell, *cells[column + 1 :])
        rows.append(MatrixRow(api, specs, tensors))
    return rows


def _cells_by_tensor(spec: Spec, products: list[str]) -> dict[str, tuple[Cell, ...]]:
    support = tuple(map(spec.support, products))
    cells = {}
    for tensor in spec.tensors:
        listed, taken = tensor.dtypes, corrected_dtypes(spec, tensor)
        cells[tensor.name] = _cells(support, tuple(map(listed.get, products)), tuple(map(taken.get, products)))
    return cells


@cache
def _cells(
    support: tuple[str, ...], listed: tuple[Dtypes | None, ...], taken: tuple[Dtypes | None, ...]
) -> tuple[Cell, ...]:
    """From three facts by product. Cached, as many tensors agree in all."""
    return tuple(map(_cell, support, listed, taken))


@cache
def _cell(support: str, listed: Dtypes | None, taken: Dtypes | None) -> Cell:
    if support != "yes" or listed is None or taken is None:
        return Cell(support, None, ())
    return Cell(support, taken, tuple(dtype for dtype in listed if dtype not in taken))
