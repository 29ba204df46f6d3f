"""How the pages name products, misprints included."""

import re

OTHER_PRODUCT = "other"  # one that aclref does not cover: what a page says of it must reach none that it does

_SERIES = r"(?:(?:训练|推理)(?:系列)?产品|系列(?:产品)?)"
_SPELLINGS = {
    "ascend-950": r"Ascend ?(?:950(?:PR(?:[&/]950DT)?|DT器?)?(?:系列产品)?|910PR)|昇腾 ?910_95 ?AI ?处理器",
    "atlas-a3": rf"(?:Atlas? ?)?A3 ?{_SERIES}|Atlas A3(?=/A2 ?系列)",
    "atlas-200i-500-a2": r"Atlas ?200I/500 ?A2 ?推理(?:系列)?产品",
    "atlas-a2": rf"(?:Atlas? ?)?(?:800I ?)?A2 ?{_SERIES}|A200I ?A2 ?Box ?异构组件",
    "atlas-training": r"Atlas ?训练(?:系列)?产品",
    "atlas-inference": r"Atlas ?推理(?:系列)?产品",
    OTHER_PRODUCT: r"Atlas ?200/300/500 ?推理产品|Kirin ?\w{1,6} ?处理器系列产品",
}
PRODUCT = "|".join(_SPELLINGS.values())
_EACH_PRODUCT = re.compile("|".join(f"({spelling})" for spelling in _SPELLINGS.values()))
_PREFIX = re.compile(rf"\|?(?:对于|针对|在)?(?:(?:{PRODUCT})[ 、，,/和与及]*)+(?:上|场景下?)?(?:[：:，]|$)")

# As in <!-- npu="910b,A3" -->, where 910b is the family.
_SHORT_NAMES = {
    "910": "atlas-training", "310p": "atlas-inference", "310b": "atlas-200i-500-a2",
    "910b": "atlas-a2", "a2": "atlas-a2", "a3": "atlas-a3", "950": "ascend-950",
}  # fmt: skip

# The models that a table of support may list apart.
_MODELS = {
    r"A2 ?训练": "Atlas A2 training",
    r"(?<!800I )(?<!800I)(?<!500 )(?<!500)A2 ?推理": "Atlas A2 inference",
    r"800I ?A2": "Atlas 800I A2",
    r"A200I ?A2": "A200I A2 Box",
    r"A3 ?训练": "Atlas A3 training",
    r"A3 ?推理": "Atlas A3 inference",
    r"950PR": "Ascend 950PR",
    r"950DT": "Ascend 950DT",
}


def products_in(text: str) -> frozenset[str]:
    products = list(_SPELLINGS)
    return frozenset(products[found.groups().index(found[0])] for found in _EACH_PRODUCT.finditer(text))


def models_in(text: str) -> list[str]:
    return [model for pattern, model in _MODELS.items() if re.search(pattern, text)]


def products_of_short_names(names: str) -> frozenset[str]:
    return frozenset(_SHORT_NAMES.get(name.strip().lower(), OTHER_PRODUCT) for name in names.split(","))


def split_products(text: str) -> tuple[frozenset[str] | None, str]:
    """The products that introduce a text, if any do, and the rest of it."""
    prefix = _PREFIX.match(text)
    if not prefix:
        return None, text
    return products_in(prefix[0]), text[prefix.end() :].strip()
