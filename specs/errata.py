"""Facts on which the vendor's code overrules its pages. They are listed, with their evidence, in errata_lists/.

A parameter's `dtypes` stay as the page has them. `Spec.dtypes` and the queries here follow the errata.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar

from specs.documents import at, boolean, choice, field, integer, read_yaml, record, text
from specs.dtypes import dtype_name
from specs.products import PRODUCTS, product_name

if TYPE_CHECKING:
    from specs.model import Parameter, Spec

RULES = ("null", "shape", "dtype", "format", "rank", "value")
_EDITION_WITHOUT_ERRATA = "baseline"
_OPTIONAL_KEYS = (
    "apis", "except_apis", "products", "parameters", "refuses", "unless", "same_as", "rule", "status", "when_null",
    "when_promoted",
)  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Erratum:
    kind: ClassVar[str]
    products: tuple[str, ...]
    parameters: tuple[str, ...]  # in the list, none means every tensor; `apply` names them
    evidence: str

    @property
    def statement(self) -> str:
        """What the code does, in a sentence that leaves out the products."""
        raise NotImplementedError

    def corrects(self, parameter: Parameter, product: str) -> bool:
        """Whether the page is wrong here. Another edition's may be right."""
        return True

    def narrowed_to(self, spec: Spec) -> Erratum | None:
        """With only the products and parameters on which this spec needs correcting, if any."""
        named = spec.tensors
        if self.parameters:
            named = tuple(parameter for parameter in spec.parameters if parameter.name in self.parameters)
        places = [
            (product, parameter.name)
            for product in self.products
            if spec.supported.get(product)
            for parameter in named
            if self.corrects(parameter, product)
        ]
        if not places:
            return None
        products = tuple(dict.fromkeys(product for product, _ in places))
        parameters = tuple(dict.fromkeys(name for _, name in places))
        return replace(self, products=products, parameters=parameters)


@dataclass(frozen=True, kw_only=True)
class RefusedDtypes(Erratum):
    """The page lists dtypes that the code refuses."""

    kind = "refused dtypes"
    dtypes: tuple[str, ...]
    unless: str | None  # in words, the calls that get through all the same
    when_promoted: bool = False  # `unless` means this: the input tensors promote to a dtype that is not refused

    @property
    def statement(self) -> str:
        exception = f", unless {self.unless}" if self.unless else ""
        return f"the vendor's code refuses {', '.join(self.dtypes)} for {', '.join(self.parameters)}{exception}"

    def corrects(self, parameter: Parameter, product: str) -> bool:
        return not set(self.dtypes).isdisjoint(parameter.dtypes.get(product, ()))


@dataclass(frozen=True, kw_only=True)
class SameDtype(Erratum):
    """The code wants the dtype of another parameter, and the page does not say so."""

    kind = "same dtype"
    same_as: str

    @property
    def statement(self) -> str:
        return f"the vendor's code wants {', '.join(self.parameters)} in the dtype of {self.same_as}"

    def corrects(self, parameter: Parameter, product: str) -> bool:
        return parameter.same_as != self.same_as


@dataclass(frozen=True, kw_only=True)
class OtherStatus(Erratum):
    """The code refuses a call that breaks a rule, but not with the page's status."""

    kind = "other status"
    rule: str  # one of RULES
    status: int
    when_null: str | None  # only in calls that pass a null pointer for this parameter

    @property
    def statement(self) -> str:
        fault = "a null" if self.rule == "null" else f"a wrong {self.rule} of"
        condition = f" when {self.when_null} is null" if self.when_null else ""
        return f"the vendor's code returns {self.status} for {fault} {' or '.join(self.parameters)}{condition}"


class Listing(NamedTuple):
    """An erratum, with the APIs that it is about."""

    erratum: Erratum
    apis: frozenset[str]  # none means all
    excepted_apis: frozenset[str]

    def covers(self, api: str) -> bool:
        if self.apis:
            return api in self.apis
        return api not in self.excepted_apis


Kind = TypeVar("Kind", bound=Erratum)


def apply(spec: Spec) -> Spec:
    """One of the vendor's specs, with the errata that bear on it. Not for users' own specs."""
    if spec.edition == _EDITION_WITHOUT_ERRATA:
        return spec
    narrowed = (listing.erratum.narrowed_to(spec) for listing in listings() if listing.covers(spec.name))
    errata = tuple(erratum for erratum in narrowed if erratum)
    return replace(spec, errata=errata) if errata else spec


def refusing_dtype(spec: Spec, product: str, parameter: str, dtype: str) -> RefusedDtypes | None:
    """The erratum by which the code refuses a dtype that the page lists."""
    errata = _about(spec, RefusedDtypes, product, parameter)
    return next((erratum for erratum in errata if dtype in erratum.dtypes), None)


def requiring_same_dtype(spec: Spec, product: str, parameter: str) -> SameDtype | None:
    """The erratum by which a parameter must have the dtype of another."""
    return next(_about(spec, SameDtype, product, parameter), None)


def overruling_status(
    spec: Spec, product: str, rule: str, parameter: str, null_parameters: Collection[str] = ()
) -> OtherStatus | None:
    """The erratum that gives the status of a call in which a parameter breaks a rule."""
    for erratum in _about(spec, OtherStatus, product, parameter):
        if erratum.rule == rule and (erratum.when_null is None or erratum.when_null in null_parameters):
            return erratum
    return None


def _about(spec: Spec, kind: type[Kind], product: str, parameter: str) -> Iterator[Kind]:
    for erratum in spec.errata:
        if isinstance(erratum, kind) and product in erratum.products and parameter in erratum.parameters:
            yield erratum


@cache
def listings() -> list[Listing]:
    """Those of every file in the folder."""
    paths = sorted(Path(__file__).with_name("errata_lists").glob("*.yaml"))
    return [listing for path in paths for listing in _read_listings(path)]


def _read_listings(path: Path) -> list[Listing]:
    found = []
    for position, item in enumerate(read_yaml(path), 1):
        with at(f"{path}: erratum {position}"):
            fields = record(item, ("evidence",), _OPTIONAL_KEYS)
            apis = frozenset(field(fields, "apis", _names, ()))
            excepted_apis = frozenset(field(fields, "except_apis", _names, ()))
            found.append(Listing(_read_erratum(fields), apis, excepted_apis))
    return found


def _read_erratum(fields: dict[str, Any]) -> Erratum:
    products = tuple(map(product_name, field(fields, "products", _names, PRODUCTS)))
    parameters = field(fields, "parameters", _names, ())
    evidence = field(fields, "evidence", text)
    if "refuses" in fields:
        dtypes = tuple(map(dtype_name, _names(fields["refuses"])))
        return RefusedDtypes(
            products=products,
            parameters=parameters,
            evidence=evidence,
            dtypes=dtypes,
            unless=field(fields, "unless", text),
            when_promoted=field(fields, "when_promoted", boolean, False),
        )
    if "same_as" in fields:
        return SameDtype(products=products, parameters=parameters, evidence=evidence, same_as=text(fields["same_as"]))
    return OtherStatus(
        products=products,
        parameters=parameters,
        evidence=evidence,
        rule=choice(fields.get("rule"), "rule", RULES),
        status=integer(fields.get("status")),
        when_null=field(fields, "when_null", text),
    )


def _names(line: object) -> tuple[str, ...]:
    return tuple(name.strip() for name in text(line).split(","))
