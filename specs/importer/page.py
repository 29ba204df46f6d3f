"""From one vendor page to the spec documents of its APIs."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from specs.importer.blocks import Block, products_in, read_blocks
from specs.importer.draft import FACTS, Draft, named_in
from specs.importer.notes import Notes
from specs.importer.parameters import entries, pair_up, read_entry
from specs.importer.phrases import CONDITION, NAME, read_mark
from specs.products import PRODUCTS
from specs.schema import FORMAT, group_products, rank_text

_PROTOTYPE = re.compile(r"aclnnStatus\s+(aclnn\w+?)GetWorkspaceSize\s*\(([^()]*)\)")


class Imported(NamedTuple):
    document: dict[str, Any]
    unsettled: str | None  # why some tensor's dtypes are unknown


def read_page(page: str, source: str) -> Iterator[Imported]:
    page = re.split(r"^## 调用示例", page, flags=re.M)[0]
    prototypes = dict(reversed(_PROTOTYPE.findall(page)))
    blocks = read_blocks(page) if prototypes else []
    support = _support(blocks)
    products = [product for product in PRODUCTS if support.get(product)]
    for api, arguments in sorted(prototypes.items()):
        sections = {f"{api}GetWorkspaceSize"}
        if len(prototypes) == 1:  # a lone API's heading may be misspelt
            sections = set([block.section for block in blocks if block.section.startswith("aclnn")][:1])
        section = [block for block in blocks if block.section in sections]
        returns = next((i for i, block in enumerate(section) if block.text.startswith("返回值")), len(section))
        constraints = [
            block for block in blocks if block.section.startswith("约束") and _concerns(block, api, set(prototypes))
        ]
        remarks = [block for block in blocks if "产品" in block.section and read_mark(block.text) is None]
        drafts = _read_parameters(arguments, section[:returns], constraints + [b for b in remarks if not b.rows])
        _mark_in_place(api, [draft for draft in drafts if draft.is_tensor])
        errors = " ".join(block.text + " ".join(map(" ".join, block.rows)) for block in section[returns:])
        document = {
            "format": FORMAT,
            "api": api,
            "source": source,
            "support": _grouped(support, list(PRODUCTS)),
            "deterministic": _grouped(_determinism(constraints), products),
            "statuses": sorted({int(code) for code in re.findall(r"(?<!\d)[135]6[12]\d{3}(?!\d)", errors)}),
            "parameters": [_parameter_document(draft, products) for draft in drafts],
        }
        causes = (
            draft.doubts.get(("dtypes", product), "no dtypes listed")
            for draft in drafts
            for product in products
            if draft.is_tensor and product not in draft.settled("dtypes")
        )
        yield Imported(document, next(causes, None))


def _mark_in_place(api: str, tensors: list[Draft]) -> None:
    """Many pages call the tensor that an API overwrites an input."""
    writes_nothing = all(each.role == "input" for each in tensors)
    if writes_nothing or "Inplace" in api:
        references = [each for each in tensors if each.name.endswith("Ref")]
        for draft in references or tensors[: writes_nothing and "Inplace" in api]:
            draft.role = "inout"


def _concerns(block: Block, api: str, on_page: set[str]) -> bool:
    """False for a line, or the lines under one, that names only the page's other APIs."""
    named = set(re.findall(r"aclnn[A-Za-z0-9]+", block.text)) & on_page
    return api in named if named else block.parent is None or _concerns(block.parent, api, on_page)


def _support(blocks: list[Block]) -> dict[str, bool]:
    support: dict[str, bool] = {}
    for block in blocks:
        if "产品" not in block.section:
            continue
        stated = [(products_in(row[0]), row[-1]) for row in block.rows] or [(block.products or frozenset(), block.text)]
        for products, mark in stated:
            if (value := read_mark(mark or "支持")) is not None:
                support.update(dict.fromkeys(products & set(PRODUCTS), value))
    return {product: support[product] for product in PRODUCTS if product in support}


def _determinism(constraints: list[Block]) -> dict[str, bool]:
    facts: dict[str, bool] = {}
    for block in sorted(constraints, key=lambda each: each.products is not None):
        stated = set(re.findall(r"默认[为是]?(非)?确定性", block.text))
        conditional = re.search(CONDITION, re.split(r"默认[为是]?非?确定性", block.text)[0])
        for product in (block.products or PRODUCTS) if stated else ():
            if len(stated) == 1 and not conditional:
                facts[product] = not next(iter(stated))
            else:
                facts.pop(product, None)
    return facts


def _read_parameters(arguments: str, section: list[Block], constraints: list[Block]) -> list[Draft]:
    drafts = []
    for argument in re.sub(r"/\*.*?\*/|//[^\n]*", "", arguments).split(",")[:-2]:
        name = re.findall(NAME, argument)[-1]
        ctype = re.sub(r"\bconst\b|[\s\\]", "", argument[: argument.rindex(name)])
        role = "output" if ctype.startswith("aclTensor") and "const" not in argument else "input"
        drafts.append(Draft(name, ctype, role, optional="optional" in name.lower() and ctype.endswith("*")))
    notes = Notes(drafts)
    pairs = pair_up(drafts, entries(section))
    remarks = [(remark, draft) for draft, entry in pairs for remark in read_entry(draft, entry)]
    for remark, draft in remarks:
        notes.read(remark, [draft])
    owners = {id(entry.block): draft for draft, entry in pairs}
    for block in section + constraints:
        if id(block) not in owners:
            notes.read(block, _subject(block, drafts, owners))
    notes.finish()
    return drafts


def _subject(block: Block, drafts: list[Draft], owners: dict[int, Draft]) -> list[Draft]:
    """The parameters that a line is about because it stands under their bullet."""
    if own := re.match(rf"({NAME}) ?[(（]acl[^()（）]*[)）]", block.text):
        return named_in(drafts, own[1])
    if block.parent is None:
        return []
    if id(block.parent) in owners:
        return [owners[id(block.parent)]]
    label = re.fullmatch(r"(?:参数|入参|出参)?([A-Za-z0-9_、和 ]+)(?:参数|的?约束)?[：:]?", block.parent.text)
    return (label and named_in(drafts, label[1])) or _subject(block.parent, drafts, owners)


def _grouped(facts: Mapping[str, Any], products: list[str], show: Any = lambda fact: fact) -> Any:
    groups = group_products(facts, products)
    shown = {", ".join(members): "unknown" if fact is None else show(fact) for members, fact in groups}
    return next(iter(shown.values())) if len(groups) == 1 else shown


def _line(names: tuple[str, ...]) -> Any:
    return ", ".join(names) or []


def _parameter_document(draft: Draft, products: list[str]) -> dict[str, Any]:
    document: dict[str, Any] = {"name": draft.name, "ctype": draft.ctype, "role": draft.role}
    document |= {key: value for key, value in [("optional", draft.optional), ("same_as", draft.same_as)] if value}
    shows: tuple[Any, ...] = (_line, rank_text, _line, bool)
    for fact, show in zip(FACTS, shows, strict=True):
        if products and (draft.facts[fact] or (draft.is_tensor and fact == "dtypes")):
            document[fact] = _grouped(draft.settled(fact), products, show)
    return document
