"""A parameter's facts while its page is being read."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from specs.importer.phrases import NAME
from specs.model import PARAMETER_FACTS, TENSOR_TYPES, AttributeValue


class Cause(Enum):
    """Why a fact is unknown."""

    NO_PRODUCT = "no supported product"
    NOT_LISTED = "no dtypes listed"
    UNREAD_CELL = "a cell that is not a plain list"
    UNREAD_NOTE = "a note in an unknown form"
    UNREAD_TABLE = "a table in an unknown form"
    CONDITIONS = "a note with conditions"
    NO_SUBJECT = "a note that names no parameter"
    WRONG_SUBJECT = "a note on a parameter that the API lacks"
    PRODUCT_IN_SENTENCE = "a product named inside a sentence"
    CONTRADICTION = "a page that contradicts itself"


@dataclass(eq=False)
class Draft:
    name: str
    ctype: str
    is_const: bool = True  # in the page's prototype
    role: str = "input"
    optional: bool = False
    same_as: str | None = None
    values: tuple[AttributeValue, ...] = ()
    only_null: bool = False  # the page allows nothing but a null pointer
    # By the fact's name, then by product.
    facts: dict[str, dict[str, Any]] = field(default_factory=lambda: {fact: {} for fact in PARAMETER_FACTS})
    like: dict[str, str] = field(default_factory=dict)  # facts that the page gives as "the same as" a parameter
    unknown: dict[tuple[str, str], Cause] = field(default_factory=dict)  # by fact and product
    footnotes: dict[str, set[str]] = field(default_factory=dict)  # the dtypes that carry each mark

    @property
    def is_tensor(self) -> bool:
        return self.ctype in TENSOR_TYPES

    @property
    def has_dtypes(self) -> bool:
        """Tensors, scalars and arrays do. For a plain C value, the pages only repeat its type."""
        return self.ctype.startswith("acl")

    def state(self, fact: str, value: Any, products: Iterable[str]) -> None:
        if value is not None:
            self.facts[fact].update(dict.fromkeys(products, value))

    def mark_unknown(self, fact: str, products: Iterable[str], cause: Cause) -> None:
        for product in products:
            self.unknown.setdefault((fact, product), cause)

    def lists_nowhere(self, dtypes: Iterable[str]) -> bool:
        """Whether it has a list of dtypes, and one of these is in it on no product."""
        listed = set().union(*self.facts["dtypes"].values())
        return bool(listed) and not listed >= set(dtypes)

    def settled(self, fact: str) -> dict[str, Any]:
        return {product: value for product, value in self.facts[fact].items() if (fact, product) not in self.unknown}


def _stem(name: str) -> str:
    return re.sub("optional$|ref$", "", name.lower().replace("_", ""))


def _stem_of_output(name: str) -> str:
    return _stem(name).removesuffix("out")


def find(drafts: list[Draft], name: str) -> Draft | None:
    """The parameter that a page means: its prose often drops a suffix or changes letter case."""
    for simplify in (str, str.lower, _stem, _stem_of_output):
        wanted = simplify(name)
        matches = [draft for draft in drafts if simplify(draft.name) == wanted]
        if wanted and len(matches) == 1:
            return matches[0]
    return None


def named_in(drafts: list[Draft], text: str) -> list[Draft]:
    return [draft for name in dict.fromkeys(re.findall(NAME, text)) if (draft := find(drafts, name))]


def listing_any(drafts: list[Draft], fact: str, values: Iterable[str]) -> list[Draft]:
    """The parameters that list one of these dtypes or formats, on some product."""
    wanted = set(values)
    return [draft for draft in drafts if any(wanted & set(listed) for listed in draft.facts[fact].values())]
