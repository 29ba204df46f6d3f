"""The entry of each parameter, from a table row or from a bullet."""

import re
from dataclasses import dataclass

from specs.importer.blocks import PRODUCT, Block, split_products
from specs.importer.draft import Draft, find
from specs.importer.phrases import (
    CONDITION,
    DTYPES,
    FORMATS,
    NAME,
    clauses,
    read_mark,
    read_ranks,
    read_reference,
    read_rule,
    read_same_dtype,
    sentences,
)
from specs.products import PRODUCTS

_COLUMNS = {"role": "输入", "dtypes": "数据类型", "formats": "格式", "ranks": "维度", "noncontiguous": "非连续"}
_BULLET = re.compile(rf"({NAME}) ?[(（]([^()（）]*(?:输入|输出|入参|出参|属性)[^()（）]*)[)）] ?[：:]?(.*)")
_NULLABLE = re.compile(
    r"(?:^|[。，,（(是为])可选(?:的|输入|输出|参数|入参|项|[。，）)]|$)"
    r"|(?<!不)(?:可以?|支持|允许)(?:传入?|为|输入|是)为?(?:空指针|nullptr|空(?:[。，]|$))|为nullptr或\[\]时"
    r"|[请须](?:用|为|传入?)(?:空指针|nullptr)"
)


@dataclass
class Entry:
    name: str
    block: Block
    prose: str
    cells: dict[str, str]


def entries(blocks: list[Block]) -> list[Entry]:
    found: list[Entry] = []
    for block in blocks:
        if bullet := _BULLET.match(block.text):
            if not any(entry.name == bullet[1] for entry in found):
                found.append(Entry(bullet[1], block, bullet[3], {"role": bullet[2]}))
        elif block.rows and block.rows[0][0].startswith("参数") and any("输入" in each for each in block.rows[0]):
            found += [_row_entry(block, row) for row in block.rows[1:] if re.match(NAME, row[0])]
    return [entry for entry in found if not re.fullmatch("workspace(size)?|(op)?executor|stream", entry.name.lower())]


def _row_entry(table: Block, row: list[str]) -> Entry:
    header, name = table.rows[0], re.findall(NAME, row[0])[0]
    if len(row) != len(header):  # the columns cannot be told apart
        return Entry(name, table, "", {"role": "".join(row[1:2])})
    columns = dict(zip(header, row, strict=True))
    cells = {key: cell for key, title in _COLUMNS.items() for head, cell in columns.items() if title in head}
    return Entry(name, table, "。".join(cell for head, cell in columns.items() if re.search("描述|说明", head)), cells)


def pair_up(drafts: list[Draft], found: list[Entry]) -> list[tuple[Draft, Entry]]:
    """By name; an entry under another name counts only if it stands in its parameter's place."""
    pairs = [(draft, entry) for entry in found if (draft := find(drafts, entry.name))]
    if len(drafts) == len(found):
        taken = [each for pair in pairs for each in pair]
        pairs += [pair for pair in zip(drafts, found, strict=True) if not any(a is b for a in pair for b in taken)]
    return pairs


def read_entry(draft: Draft, entry: Entry) -> list[Block]:
    """Fill in what holds for all products. Returns the entry's remarks that name products, to be read as notes."""
    role = entry.cells.get("role", "")
    reads, writes = bool(re.search("输入|入参", role)), bool(re.search("输出|出参", role))
    if draft.is_tensor and reads and writes:
        draft.role = "inout"
    elif role:
        draft.role = "output" if writes and not reads else "input"
    draft.optional |= draft.ctype.endswith("*") and bool("可选" in role or _NULLABLE.search(entry.prose))
    products = entry.block.products or frozenset(PRODUCTS)
    _read_cells(draft, entry.cells, products)
    if (
        draft.is_tensor
        and not draft.facts["dtypes"]
        and re.search("(?:^|[。，])(?:当前|目前)?[仅只]支持(?:传入?)?(?:空指针|nullptr)", entry.prose)
    ):
        draft.optional = True
        draft.state("dtypes", (), products)
    remarks = []
    for sentence in sentences(entry.prose):
        if re.search(PRODUCT, sentence):
            scope, text = split_products(sentence)
            remarks.append(Block(entry.block.section, text, scope))
        elif not re.search(CONDITION, sentence) or "dtypes" not in entry.cells:
            _read_prose(draft, sentence, products, tabulated="dtypes" in entry.cells)
    return remarks


def _read_cells(draft: Draft, cells: dict[str, str], products: frozenset[str]) -> None:
    readers = {
        "dtypes": DTYPES.read_list,
        "formats": FORMATS.read_list,
        "ranks": read_ranks,
        "noncontiguous": read_mark,
    }
    for fact, read in readers.items():
        cell = cells.get(fact, "-")
        if cell in ("", "-", "/") or not (draft.is_tensor or (fact == "dtypes" and draft.ctype.startswith("acl"))):
            continue
        if reference := read_reference(cell):
            draft.like[fact] = reference
        elif (value := read(cell)) is not None:
            draft.state(fact, value, products)
        else:
            draft.doubt(fact, products, "a cell that is not a plain list")
    for token, marks in re.findall(r"(\w+)\^(\d(?:[、,]\d)*)", cells.get("dtypes", "")):
        for mark in re.findall(r"\d", marks):
            draft.footnotes.setdefault(mark, set()).update(DTYPES.read_list(token) or ())


def _read_prose(draft: Draft, sentence: str, products: frozenset[str], tabulated: bool) -> None:
    for clause in clauses(sentence):
        if re.search(CONDITION, clause) and not re.match("不?支持", clause):
            return  # the rest of the sentence depends on it
        if draft.is_tensor and (other := read_same_dtype(clause)):
            draft.same_as = draft.same_as or other
        if tabulated or not draft.ctype.startswith("acl"):
            continue
        for words in (DTYPES, FORMATS) if draft.is_tensor else (DTYPES,):
            rule = read_rule(clause, words)
            if rule and rule[1] == "only" and rule[0] in ([], [draft.name]):
                draft.state(words.fact, rule[2], products)
        if draft.is_tensor:
            if strided := re.fullmatch(r"(不)?支持非连续的? ?[Tt]ensor", clause):
                draft.state("noncontiguous", not strided[1], products)
            if "维" in clause and re.match("且?(shape|维度|支持)", clause):
                draft.state("ranks", read_ranks(clause.removeprefix("且")), products)
