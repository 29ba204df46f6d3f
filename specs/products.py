"""The six products, and the many ways to name one."""

import re
import unicodedata
import warnings
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import NamedTuple

from specs.documents import boolean, read_yaml, text
from specs.errors import InputError, unknown_name


class Product(NamedTuple):
    """products.yaml explains the fields."""

    title: str
    aliases: list[str]
    socs: list[str]
    saturates: bool
    padding: int
    models: list[str]


class Reading(NamedTuple):
    """The product that a name stands for."""

    product: str
    note: str | None = None  # which reading was taken, if the name has two


PRODUCTS = {
    name: Product(
        title=facts["title"],
        aliases=facts["aliases"],
        socs=facts["soc"],
        saturates=boolean(facts["saturates"]),
        padding=int(facts["padding"]),
        models=facts["models"],
    )
    for name, facts in read_yaml(Path(__file__).with_name("products.yaml")).items()
}

# The vendor uses 910B for two things, and tells them apart by letter case alone.
_READINGS_OF_910B = {
    "Ascend910B": Reading(
        "atlas-training",
        "reading Ascend910B as the first-generation SoC, atlas-training; for the 910B1 to 910B4 family, say atlas-a2",
    ),
    "ascend910b": Reading(
        "atlas-a2",
        "reading ascend910b as the 910B1 to 910B4 family, atlas-a2; for the first-generation SoC, say atlas-training",
    ),
}
_BRAND = re.compile(r"^(huawei|华为)?(ascend|昇腾)?(atlas)?")
_SEPARATORS = re.compile(r"[\s_/-]")
# What stands around a model's name, as in "Atlas 300T Pro 训练卡（型号：9000）".
_KIND_OF_HARDWARE = re.compile(
    r"推理|训练|视频解析|加速|超节点|智能小站|异构子框|集群基础单元|核心板|开发者套件|模块|服务器|标?卡|产品|型号"
    r"|inference|training|server|card|model|[():]"
)


def product_of_soc(soc: str) -> str | None:
    """The product of a name that a device reports. Here Ascend910B is the first generation."""
    for name, product in PRODUCTS.items():
        if any(fnmatchcase(soc, f"Ascend{pattern}") for pattern in product.socs):
            return name
    return None


def product_name(typed: object) -> str:
    """The canonical name of a product as a user or a page spells it. Warns if the name has another reading."""
    reading = read_product(text(typed))
    if reading.note:
        warnings.warn(reading.note, stacklevel=2)
    return reading.product


@cache
def read_product(typed: str) -> Reading:
    """The product of a series, SoC, card or server."""
    if typed in PRODUCTS:
        return Reading(typed)
    if typed in _READINGS_OF_910B:
        return _READINGS_OF_910B[typed]
    if _key(typed) == "910b":
        raise InputError(
            f"product {typed!r} is ambiguous: as a family name it is atlas-a2, as the SoC Ascend910B it is "
            "atlas-training; give one of those"
        )
    for name in PRODUCTS:
        # The pages join the names of one product with slashes.
        if _is_name_of(name, typed) or all(_is_name_of(name, part) for part in typed.split("/")):
            return Reading(name)
    raise _unknown_product(typed)


def _is_name_of(name: str, typed: str) -> bool:
    product, key = PRODUCTS[name], _key(typed)
    if any(fnmatchcase(key, _key(spelling)) for spelling in (name, product.title, *product.aliases, *product.socs)):
        return True
    return _KIND_OF_HARDWARE.sub("", key) in map(_key, product.models)


def _key(name: str) -> str:
    """Without what varies freely: width of characters, letter case, separators and the brand."""
    return _BRAND.sub("", _SEPARATORS.sub("", unicodedata.normalize("NFKC", name).lower()))


def _unknown_product(typed: str) -> InputError:
    key = _KIND_OF_HARDWARE.sub("", _key(typed))
    longer = [model for model in _models() if key and _key(model).startswith(key)]
    if longer:
        return InputError(f"unknown product {typed!r}; did you mean {' or '.join(longer)}?")
    return unknown_name("product", typed, PRODUCTS)


def _models() -> Iterable[str]:
    return (model for product in PRODUCTS.values() for model in product.models)
