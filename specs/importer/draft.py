"""A parameter's facts while its page is being read."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from specs.importer.phrases import NAME
from specs.model import TENSOR_TYPES

FACTS = ("dtypes", "ranks", "formats", "noncontiguous")


@dataclass
class Draft:
    name: str
    ctype: str
    role: str = "input"
    optional: bool = False
    same_as: str | None = None
    facts: dict[str, dict[str, Any]] = field(default_factory=lambda: {fact: {} for fact in FACTS})
    like: dict[str, str] = field(default_factory=dict)  # facts that the page gives as "the same as" a parameter
    doubts: dict[tuple[str, str], str] = field(default_factory=dict)  # (fact, product): why it is unknown
    footnotes: dict[str, set[str]] = field(default_factory=dict)  # mark: the dtypes that carry it

    @property
    def is_tensor(self) -> bool:
        return self.ctype in TENSOR_TYPES

    def state(self, fact: str, value: Any, products: Iterable[str]) -> None:
        if value is not None:
            self.facts[fact].update(dict.fromkeys(products, value))

    def doubt(self, fact: str, products: Iterable[str], cause: str) -> None:
        for product in products:
            self.doubts.setdefault((fact, product), cause)

    def settled(self, fact: str) -> dict[str, Any]:
        return {product: value for product, value in self.facts[fact].items() if (fact, product) not in self.doubts}


def find(drafts: list[Draft], name: str) -> Draft | None:
    """The parameter that a page means: its prose often drops a suffix or changes letter case."""

    def stem(spelling: str) -> str:
        return re.sub("optional$|ref$", "", spelling.lower().replace("_", ""))

    for key in (str, str.lower, stem, lambda spelling: stem(spelling).removesuffix("out")):
        matches = [draft for draft in drafts if key(name) and key(draft.name) == key(name)]
        if len(matches) == 1:
            return matches[0]
    return None


def named_in(drafts: list[Draft], text: str) -> list[Draft]:
    return [draft for name in dict.fromkeys(re.findall(NAME, text)) if (draft := find(drafts, name))]
