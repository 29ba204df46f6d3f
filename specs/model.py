"""What one page promises about one API."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from specs.errors import UnknownFactError, unknown_name
from specs.products import product_name

TENSOR_TYPES = ("aclTensor*", "aclTensorList*")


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

    @property
    def is_tensor(self) -> bool:
        return self.ctype in TENSOR_TYPES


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

    def support(self, product: str) -> str:
        """One of "yes", "no" and "unlisted"."""
        return {True: "yes", False: "no", None: "unlisted"}[self.supported.get(product_name(product))]

    def dtypes(self, parameter: str, product: str) -> tuple[str, ...]:
        """The dtypes that a parameter takes on a product: none if the product lacks the API."""
        product, listed = product_name(product), self.parameter(parameter).dtypes
        if self.support(product) == "no":
            return ()
        if product not in listed:
            raise UnknownFactError(
                f"edition {self.edition} does not settle the dtypes of {parameter} of {self.name} on {product}; "
                f"read {self.source}"
            )
        return listed[product]

    def parameter(self, name: str) -> Parameter:
        for parameter in self.parameters:
            if parameter.name == name:
                return parameter
        raise unknown_name(f"parameter of {self.name}", name, [each.name for each in self.parameters])

    @cached_property
    def inputs(self) -> tuple[Parameter, ...]:
        """Everything that a call reads, attributes included."""
        return tuple(each for each in self.parameters if each.role != "output")

    @cached_property
    def outputs(self) -> tuple[Parameter, ...]:
        return tuple(each for each in self.parameters if each.role != "input")

    @cached_property
    def tensors(self) -> tuple[Parameter, ...]:
        return tuple(each for each in self.parameters if each.is_tensor)
