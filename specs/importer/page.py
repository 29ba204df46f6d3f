"""From one vendor page to what it says of each of its APIs."""

import re
from dataclasses import dataclass

from specs.importer.blocks import Block, read_blocks
from specs.importer.descriptions import (
    BULLET,
    Description,
    find_descriptions,
    is_parameter_table,
    pair_up,
    read_description,
)
from specs.importer.draft import Cause, Draft, find, named_in
from specs.importer.limits import is_other_constraint, sets_other_limit
from specs.importer.notes import Notes
from specs.importer.phrases import NAME, read_mark
from specs.importer.prototypes import correct_roles, find_prototypes, read_arguments, without_merge_conflicts
from specs.importer.support import Support, is_support_section, read_determinism, read_support
from specs.importer.tables import DtypeTables, Row
from specs.importer.values import with_values_of_notes, within_constraints
from specs.model import CONSTRAINTS_SECTION
from specs.products import PRODUCTS

_STATUS = re.compile(r"(?<!\d)[135]6[12]\d{3}(?!\d)")
_SAMPLE_PROGRAM = re.compile(r"^#+ 调用示例", re.M)
# A bullet that is only the names of parameters, or that describes one again among the constraints.
_LABEL = re.compile(
    r"(?:参数|入参|出参)?([A-Za-z0-9_、，,和 ]+)"
    r"(?:(?:参数|的?约束|输入|输出)?，?(?:功能)?(?:使用限制)?(?:如下)?[：:]?$|：(?:Device|Host)侧)"
)
_LONGEST_CHAIN = 2  # of parameters that are "the same as" another


@dataclass
class Reading:
    """What a page says of one API."""

    api: str
    support: Support
    deterministic: dict[str, bool]
    statuses: list[int]
    parameters: list[Draft]
    combinations: dict[str, list[Row]]  # by product
    limits: list[str]

    @property
    def products(self) -> list[str]:
        return [product for product, supported in self.support.supported.items() if supported]

    def unsettled(self) -> Cause | None:
        """Why some tensor's dtypes are unknown."""
        if not self.products:
            return Cause.NO_PRODUCT
        for draft in self.parameters:
            for product in self.products:
                if draft.is_tensor and product not in draft.settled("dtypes"):
                    return draft.unknown.get(("dtypes", product), Cause.NOT_LISTED)
        return None


class Page:
    def __init__(self, markdown: str) -> None:
        markdown = _SAMPLE_PROGRAM.split(without_merge_conflicts(markdown))[0]
        self._prototypes = find_prototypes(markdown)
        self._blocks = read_blocks(markdown) if self._prototypes else []
        self.apis = sorted(self._prototypes)

    def read(self, api: str) -> Reading:
        section, errors = self._section(api)
        constraints = [
            block for block in self._blocks if block.section.startswith("约束") and self._concerns(block, api)
        ]
        remarks = [block for block in self._blocks if _is_remark_on_support(block)]
        drafts = read_arguments(self._prototypes[api])
        pairs = pair_up(drafts, find_descriptions(section))
        tables = _read_facts(drafts, pairs, section + constraints + remarks)
        correct_roles(api, drafts)
        for draft in drafts:
            draft.values = with_values_of_notes(draft, "。".join(block.text for block in section))
            draft.values = within_constraints(draft, constraints)
        combinations = {product: rows for product in PRODUCTS if (rows := tables.combinations(product))}
        error_text = " ".join(text for block in errors for text in [block.text, *map(" ".join, block.rows)])
        return Reading(
            api=api,
            support=read_support(self._blocks),
            deterministic=read_determinism(constraints),
            statuses=sorted(set(map(int, _STATUS.findall(error_text)))),
            parameters=drafts,
            combinations=combinations,
            limits=_find_limits(drafts, pairs, section, constraints),
        )

    def _section(self, api: str) -> tuple[list[Block], list[Block]]:
        """The blocks on an API's first phase: those on its parameters, and those on what it returns."""
        heading = f"{api}GetWorkspaceSize"
        if len(self.apis) == 1:  # a lone API's heading may be misspelt
            described = (block for block in self._blocks if is_parameter_table(block) or BULLET.match(block.text))
            heading = next((block.section for block in described if block.section.startswith("aclnn")), heading)
        blocks = [block for block in self._blocks if block.section == heading]
        for position, block in enumerate(blocks):
            if block.text.startswith("返回值"):
                return blocks[:position], blocks[position:]
        return blocks, []

    def _concerns(self, block: Block, api: str) -> bool:
        """False for a line, or the lines under one, that names only the page's other APIs."""
        for line in [block, *block.ancestors()]:
            named = set(re.findall(r"aclnn[A-Za-z0-9]+", line.text)) & set(self.apis)
            if named:
                return api in named
        return True


def _is_remark_on_support(block: Block) -> bool:
    return is_support_section(block) and not block.rows and read_mark(block.text) is None


def _read_facts(drafts: list[Draft], pairs: list[tuple[Draft, Description]], blocks: list[Block]) -> DtypeTables:
    notes = Notes(drafts)
    tables = DtypeTables(drafts, notes)
    remarks = [(remark, draft) for draft, description in pairs for remark in read_description(draft, description)]
    for remark, draft in remarks:
        notes.read(remark, [draft])
    described = {description.block: draft for draft, description in pairs}
    for block in blocks:
        if block in described:
            continue
        if block.rows:
            tables.read(block)
        else:
            notes.read(block, _subject(block, drafts, described))
    tables.mark_contradictions()
    tables.narrow_lists()
    notes.finish()
    for _ in range(_LONGEST_CHAIN):
        for draft in drafts:
            _follow_references(draft, drafts)
    for draft in drafts:
        emptied = [product for product, listed in draft.facts["dtypes"].items() if not listed]
        if not draft.only_null and not draft.optional:
            draft.mark_unknown("dtypes", emptied, Cause.CONTRADICTION)
    return tables


def _subject(block: Block, drafts: list[Draft], described: dict[Block, Draft]) -> list[Draft]:
    """The parameters that a line is about because it is their bullet, or stands under it."""
    if own := re.match(rf"({NAME}) ?[(（]acl[^()（）]*[)）]", block.text):
        return named_in(drafts, own[1])
    if block.parent is None:
        return []
    if block.parent in described:
        return [described[block.parent]]
    label = _LABEL.match(block.parent.text)
    if label and (labelled := named_in(drafts, label[1])):
        return labelled
    return _subject(block.parent, drafts, described)


def _follow_references(draft: Draft, drafts: list[Draft]) -> None:
    """Take over the facts that the page gives as "the same as" another parameter."""
    model = find(drafts, draft.same_as or draft.like.get("dtypes", ""))
    references = dict(draft.like)
    draft.same_as = None
    if model and model is not draft and model.is_tensor:
        draft.same_as = references["dtypes"] = model.name
    for fact, name in references.items():
        if other := find(drafts, name):
            _take_over(draft, other, fact)


def _take_over(draft: Draft, other: Draft, fact: str) -> None:
    for product in PRODUCTS:
        own, theirs = draft.facts[fact].get(product), other.facts[fact].get(product)
        if (fact, product) in other.unknown:
            draft.mark_unknown(fact, [product], other.unknown[fact, product])
        elif isinstance(own, tuple) and theirs is not None:
            draft.facts[fact][product] = tuple(value for value in own if value in theirs)
        else:
            draft.state(fact, theirs, [product])


def _find_limits(
    drafts: list[Draft], pairs: list[tuple[Draft, Description]], section: list[Block], constraints: list[Block]
) -> list[str]:
    limited = {draft for draft, description in pairs if sets_other_limit(description.prose)}
    described = {description.block: draft for draft, description in pairs}
    is_constrained = any(map(is_other_constraint, constraints))
    for block in section:
        if block in described or is_parameter_table(block):
            continue
        if block.rows or sets_other_limit(block.text):
            subject = _subject(block, drafts, described) or named_in(drafts, block.text)
            limited.update(subject)
            is_constrained |= not subject
    limits = [draft.name for draft in drafts if draft in limited]
    return [*limits, CONSTRAINTS_SECTION] if is_constrained else limits
