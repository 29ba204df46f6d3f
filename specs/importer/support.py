"""Which products have a page's APIs, and whether they are deterministic there."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from specs.importer.blocks import Block
from specs.importer.phrases import has_condition, read_mark
from specs.importer.spellings import models_in, products_in
from specs.products import PRODUCTS

_BY_DEFAULT = re.compile(r"默认[为是]?(非)?确定性")


class Support(NamedTuple):
    supported: dict[str, bool]
    excepted_models: dict[str, tuple[str, ...]]


def is_support_section(block: Block) -> bool:
    return "产品" in block.section


def read_support(blocks: list[Block]) -> Support:
    """A product has the API if any of its models does."""
    having: set[str] = set()
    lacking: dict[str, list[str]] = defaultdict(list)
    for spelling, mark in _statements(blocks):
        for product in products_in(spelling):
            if mark:
                having.add(product)
            else:
                lacking[product] += models_in(spelling)
    return Support(
        {product: product in having for product in PRODUCTS if product in having or product in lacking},
        {product: tuple(models) for product, models in lacking.items() if product in having and models},
    )


def _statements(blocks: list[Block]) -> Iterator[tuple[str, bool]]:
    for block in blocks:
        is_support_table = bool(block.rows) and block.rows[0][-1] == "是否支持"  # its heading may be missing
        if not is_support_table and not is_support_section(block):
            continue
        for row in block.rows:
            shown = row[: len(block.rows[0])]  # a reader does not see cells beyond the header's
            if (mark := read_mark(shown[-1])) is not None:
                yield row[0], mark
        if block.named_as and not block.text:  # the oldest pages only list what is supported
            yield block.named_as, True
        elif (mark := read_mark(block.text)) is not None:
            yield block.named_as, mark


def read_determinism(constraints: list[Block]) -> dict[str, bool]:
    facts: dict[str, bool] = {}
    general_first = sorted(constraints, key=lambda block: block.products is not None)
    for block in general_first:
        stated = {not negation for negation in _BY_DEFAULT.findall(block.text)}
        if not stated:
            continue
        is_plain = len(stated) == 1 and not has_condition(_BY_DEFAULT.split(block.text)[0])
        for product in block.products or PRODUCTS:
            if is_plain:
                facts[product] = True in stated
            else:
                facts.pop(product, None)
    return facts
