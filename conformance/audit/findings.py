"""What the catalogue says of each API that some code calls."""

from dataclasses import dataclass, field

from specs import display, queries
from specs.catalog import apis, first_release, lookup
from specs.model import Spec
from specs.queries import Dtypes


@dataclass
class Finding:
    api: str
    answer: str  # yes, no or unknown
    reason: str
    first_release: str | None
    reference: bool  # whether aclref has one
    places: list[str]
    edition: str | None = None
    url: str | None = None
    dtypes: Dtypes | None = None  # of the first tensor; None where no page settles them
    accepted_beyond_page: bool = False  # the page does not say yes, but the vendor's argument checks accept it
    errata: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def look_up(
    api: str, places: list[str], product: str, dtype: str | None, edition: str | None, has_reference: bool
) -> Finding:
    release = first_release(api) if api in apis() else None
    if absent := queries.absence(api, edition):
        return Finding(api, absent.answer, absent.reason, release, has_reference, places)
    spec = lookup(api, product, edition)
    answer = queries.supports(spec, product, dtype)
    return Finding(
        api=api,
        answer=answer.answer,
        reason=answer.reason,
        first_release=release,
        reference=has_reference,
        places=places,
        edition=spec.edition,
        url=spec.url,
        dtypes=_first_dtypes(spec, product),
        accepted_beyond_page=answer.answer != "yes" and queries.accepted_all_the_same(spec, product, dtype),
        errata=[display.erratum_in_words(erratum) for erratum in display.errata_on(spec, [product])],
        notes=queries.caveats(spec, product, dtype),
    )


def _first_dtypes(spec: Spec, product: str) -> Dtypes | None:
    if spec.support(product) == "no" or not spec.tensors:
        return ()
    return queries.corrected_dtypes(spec, spec.tensors[0]).get(product)


def overall_answer(findings: list[Finding]) -> str:
    answers = {finding.answer for finding in findings}
    for answer in ("no", "unknown"):
        if answer in answers:
            return answer
    return "yes"
