"""The six products, and the many ways to name one."""

import re
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import NamedTuple

from specs.documents import boolean, read_yaml, text
from specs.errors import InputError, unknown_name


class Product(NamedTuple):
    title: str
    aliases: list[str]
    socs: list[str]
    saturates: bool
    padding: int


PRODUCTS = {
    name: Product(facts["title"], facts["aliases"], facts["soc"], boolean(facts["saturates"]), int(facts["padding"]))
    for name, facts in read_yaml(Path(__file__).with_name("products.yaml")).items()
}


def product_of_soc(soc: str) -> str | None:
    """The product of a name that a device reports. Here Ascend910B is the first generation."""
    matches = (name for name, each in PRODUCTS.items() if any(fnmatchcase(soc, f"Ascend{s}") for s in each.socs))
    return next(matches, None)


def product_name(typed: object) -> str:
    """The canonical name of a product as a user or a page spells it."""
    return _resolve(text(typed))


def _key(name: str) -> str:
    return re.sub(r"^(atlas|ascend)|[\s_/-]", "", name.lower())


@cache
def _resolve(typed: str) -> str:
    if _key(typed) == "910b" and typed != "Ascend910B":
        raise InputError(
            f"product {typed!r} is ambiguous: as a family name it is atlas-a2, as the SoC Ascend910B it is "
            "atlas-training; give one of those"
        )
    for name, product in PRODUCTS.items():
        spellings = [_key(each) for each in (name, product.title, *product.aliases, *product.socs)]
        for parts in ([typed], typed.split("/")):
            if all(any(fnmatchcase(_key(part), each) for each in spellings) for part in parts):
                return name
    raise unknown_name("product", typed, PRODUCTS)
