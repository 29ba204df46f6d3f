"""What one page promises about one API."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from specs.errata import Erratum, refusing_dtype
from specs.errors import UnknownFactError, unknown_name
from specs.products import PRODUCTS, product_name

TENSOR_TYPES = ("aclTensor*", "aclTensorList*")
PARAMETER_FACTS = ("dtypes", "ranks", "formats", "noncontiguous")  # those that go by product
CONSTRAINTS_SECTION = "constraints"  # in `Spec.limits`, beside names of parameters

AttributeValue = int | float | str


@dataclass(frozen=True)
class Parameter:
    """One argument of phase 1. The mappings go by product, and lack those for which the page settles nothing."""

    name: str
    ctype: str
    role: str  # input, output or inout
    optional: bool  # may be a null pointer
    same_as: str | None  # the parameter whose dtype this one must have
    dtypes: Mapping[str, tuple[str, ...]]
    ranks: Mapping[str, tuple[int, ...]]
    formats: Mapping[str, tuple[str, ...]]
    noncontiguous: Mapping[str, bool]
    format_by_rank: Mapping[int, str]
    values: tuple[AttributeValue, ...] = ()  # of an attribute, on any product; empty where the page has no such list

    @property
    def is_tensor(self) -> bool:
        return self.ctype in TENSOR_TYPES


@dataclass(frozen=True)
class Combinations:
    """The dtypes that go together. Each row has a dtype for each of `parameters`, or None where it leaves one free."""

    parameters: tuple[str, ...]
    rows: tuple[tuple[str | None, ...], ...]

    def allows(self, dtypes: Mapping[str, str]) -> bool:
        """Whether some row fits these dtypes, given by parameter. A parameter that is not given fits every row."""
        return any(self._fits(row, dtypes) for row in self.rows)

    def _fits(self, row: tuple[str | None, ...], dtypes: Mapping[str, str]) -> bool:
        for name, dtype in zip(self.parameters, row, strict=True):
            if dtype is not None and name in dtypes and dtypes[name] != dtype:
                return False
        return True


@dataclass(frozen=True)
class Spec:
    name: str
    edition: str
    source: str
    parameters: tuple[Parameter, ...]
    supported: Mapping[str, bool]
    deterministic: Mapping[str, bool]
    statuses: tuple[int, ...]  # the codes in the page's error list
    unspecified: Mapping[str, str]  # points that the page leaves open, and what the reference does there
    url: str | None = None  # the page, at the commit that was read
    limits: tuple[str, ...] = ()  # where the page sets limits that this does not hold: parameters, or its constraints
    combinations: Mapping[str, Combinations] = field(default_factory=dict)  # by product, where the page has a table
    excepted_models: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # of a product that has the API
    errata: tuple[Erratum, ...] = ()  # where the vendor's code overrules the facts above

    def support(self, product: str) -> str:
        """One of "yes", "no" and "unlisted"."""
        supported = self.supported.get(product if product in PRODUCTS else product_name(product))
        if supported is None:
            return "unlisted"
        return "yes" if supported else "no"

    def dtypes(self, parameter: str, product: str) -> tuple[str, ...]:
        """The dtypes that a parameter takes on a product, errata considered: none if the product lacks the API."""
        product = product_name(product)
        listed = self.parameter(parameter).dtypes
        if self.support(product) == "no":
            return ()
        if product not in listed:
            raise UnknownFactError(
                f"edition {self.edition} does not settle the dtypes of {parameter} of {self.name} on {product}; "
                f"read {self.url or self.source}"
            )
        if not self.errata:
            return listed[product]
        return tuple(dtype for dtype in listed[product] if not refusing_dtype(self, product, parameter, dtype))

    def parameter(self, name: str) -> Parameter:
        for parameter in self.parameters:
            if parameter.name == name:
                return parameter
        raise unknown_name(f"parameter of {self.name}", name, [parameter.name for parameter in self.parameters])

    @cached_property
    def inputs(self) -> tuple[Parameter, ...]:
        """Everything that a call reads, attributes included."""
        return tuple(parameter for parameter in self.parameters if parameter.role != "output")

    @cached_property
    def outputs(self) -> tuple[Parameter, ...]:
        return tuple(parameter for parameter in self.parameters if parameter.role != "input")

    @cached_property
    def tensors(self) -> tuple[Parameter, ...]:
        return tuple(parameter for parameter in self.parameters if parameter.is_tensor)
