"""Each parameter's own description: a row of the page's table, or a bullet."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from specs.importer.blocks import Block
from specs.importer.draft import Cause, Draft, find
from specs.importer.phrases import (
    DTYPES,
    FORMATS,
    NAME,
    Verb,
    clauses,
    has_condition,
    read_mark,
    read_noncontiguous,
    read_reference,
    read_rule,
    read_same_dtype,
    sentences,
)
from specs.importer.ranks import read_ranks
from specs.importer.spellings import PRODUCT, split_products
from specs.importer.values import read_values
from specs.products import PRODUCTS

BULLET = re.compile(
    rf"(?P<name>{NAME}) ?[(（](?P<role>[^()（）]*(?:输入|输出|入参|出参|属性)[^()（）]*)[)）] ?[：:]?(?P<prose>.*)"
)
_COLUMNS = {"role": "输入", "dtypes": "数据类型", "formats": "格式", "ranks": "维度", "noncontiguous": "非连续"}
_CELL_READERS: dict[str, Callable[[str], Any]] = {
    "dtypes": DTYPES.read_list,
    "formats": FORMATS.read_list,
    "ranks": read_ranks,
    "noncontiguous": read_mark,
}
_EMPTY_CELLS = ("", "-", "--", "/")
_COMMON_ARGUMENT = re.compile("workspace(size)?|(op)?executor|stream", re.IGNORECASE)
_NULLABLE = re.compile(
    r"(?:^|[。，,（(是为])可选(?:的|输入|输出|参数|入参|项|[。，）)]|$)"
    r"|(?<!不)(?:可以?|支持|允许)(?:传入?|为|输入|是)为?(?:空指针|nullptr|空(?:[。，]|$))|为nullptr或\[\]时"
    r"|[请须](?:用|为|传入?)(?:空指针|nullptr)"
    r"|传入?(?:空指针|nullptr)即可|传入?有效数据或(?:者)?(?:填|传入?)?空指针|传入nullptr时，该参数的最终输出无效"
    r"|(?:场景|不支持，)传空指针|传入的是nullptr，则返回"
)
_ONLY_NULL = re.compile(
    "(?:^|[。，])(?:(?:当前|目前)?[仅只]支持|预留参数[，。]当前版本不支持，)(?:传入?)?(?:空指针|nullptr)"
    "|(?:^|。)(?:- )?必须(?:为nullptr|传入空指针$)|当前版本暂不支持，传nullptr"
)
_REQUIRED = re.compile("因此该参数必须传入|不支持用户传入空指针")
_ON_OTHERS = re.compile(rf"{NAME}、{NAME}必须传空指针")  # "a, b must be null", in the description of c


@dataclass(eq=False)
class Description:
    name: str
    block: Block
    prose: str
    cells: dict[str, str]  # by the keys of _COLUMNS


def is_parameter_table(block: Block) -> bool:
    if not block.rows:
        return False
    header = block.rows[0]
    return header[0].startswith("参数") and any("输入" in title for title in header)


def find_descriptions(blocks: list[Block]) -> list[Description]:
    found: list[Description] = []
    for block in blocks:
        if bullet := BULLET.match(block.text):
            if all(earlier.name != bullet["name"] for earlier in found):
                found.append(Description(bullet["name"], block, bullet["prose"], {"role": bullet["role"]}))
        elif is_parameter_table(block):
            fills_ranks = _fills_ranks(block)
            found += [_of_row(block, row, fills_ranks) for row in _body(block) if re.match(NAME, row[0])]
    return [description for description in found if not _COMMON_ARGUMENT.fullmatch(description.name)]


def _body(table: Block) -> Iterator[list[str]]:
    """Rows that ran together, for want of a <tr>, come apart again."""
    width = len(table.rows[0])
    for row in table.rows[1:]:
        if len(row) % width:
            yield row
        else:
            yield from (row[start : start + width] for start in range(0, len(row), width))


def _fills_ranks(table: Block) -> bool:
    """Whether a table writes rank 1 wherever it has nothing to say, as its rows for numbers and flags show."""
    rows = [dict(zip(table.rows[0], row, strict=False)) for row in table.rows[1:]]
    plain = [row for row in rows if row.get("数据类型") in ("BOOL", "DOUBLE") and row.get("数据格式") == "-"]
    return len(plain) > 1 and all(row.get("维度(shape)") == "1" for row in plain)


def _of_row(table: Block, row: list[str], fills_ranks: bool) -> Description:
    header, name = table.rows[0], re.findall(NAME, row[0])[0]
    if len(row) != len(header):  # the columns cannot be told apart
        return Description(name, table, "", {"role": "".join(row[1:2])})
    columns = dict(zip(header, row, strict=True))
    cells = {key: cell for key, word in _COLUMNS.items() for title, cell in columns.items() if word in title}
    if fills_ranks and cells.get("ranks") == "1":
        del cells["ranks"]
    prose = "。".join(cell for title, cell in columns.items() if re.search("描述|说明", title))
    return Description(name, table, prose, cells)


def pair_up(drafts: list[Draft], descriptions: list[Description]) -> list[tuple[Draft, Description]]:
    """By name; a description under another name counts only if it stands in its parameter's place."""
    pairs = [(draft, description) for description in descriptions if (draft := find(drafts, description.name))]
    if len(drafts) == len(descriptions):
        paired = {member for pair in pairs for member in pair}
        pairs += [pair for pair in zip(drafts, descriptions, strict=True) if paired.isdisjoint(pair)]
    return pairs


def read_description(draft: Draft, description: Description) -> list[Block]:
    """Fill in what holds for all products. Returns the remarks that name products, to be read as notes."""
    products = description.block.products or frozenset(PRODUCTS)
    _read_role(draft, description)
    _read_cells(draft, description.cells, products)
    draft.values = draft.values or read_values(draft, description.prose)
    if draft.is_tensor and _ONLY_NULL.search(re.split(PRODUCT, description.prose)[0]):
        draft.optional = draft.only_null = True
        draft.state("dtypes", (), products)
    remarks = []
    for sentence in sentences(description.prose):
        if re.search(PRODUCT, sentence):
            scope, text = split_products(sentence)
            remarks.append(Block(description.block.section, text, scope))
        elif "dtypes" not in description.cells or not has_condition(sentence):
            _read_prose(draft, sentence, products, description.cells)
    scope, text = split_products(description.cells.get("dtypes", ""))
    if scope:
        remarks.append(Block(description.block.section, text, scope))
    return remarks


def _read_role(draft: Draft, description: Description) -> None:
    role = description.cells.get("role", "")
    if not draft.ctype.endswith("*"):  # passed by value, whatever the page says
        return
    reads, writes = re.search("输入|入参", role), re.search("输出|出参", role)
    if reads and writes:
        draft.role = "inout" if draft.is_tensor else "input"
    elif writes:
        draft.role = "output"
    elif role:
        draft.role = "input"
    own_prose = "。".join(sentence for sentence in sentences(description.prose) if not _ON_OTHERS.search(sentence))
    if _REQUIRED.search(own_prose):  # whatever its name says
        draft.optional = False
    elif "可选" in role or _NULLABLE.search(own_prose) or "nullptr" in description.cells.get("dtypes", ""):
        draft.optional = True


def _read_cells(draft: Draft, cells: dict[str, str], products: frozenset[str]) -> None:
    for fact, read in _CELL_READERS.items():
        cell = cells.get(fact, "")
        applies = draft.has_dtypes if fact == "dtypes" else draft.is_tensor
        if not applies or cell in _EMPTY_CELLS or split_products(cell)[0]:
            continue
        if reference := read_reference(cell):
            draft.like[fact] = reference
        elif (value := read(cell)) is not None:
            draft.state(fact, value, products)
        else:
            draft.mark_unknown(fact, products, Cause.UNREAD_CELL)
    for token, marks in re.findall(r"(\w+)\^(\d(?:[、,]\d)*)", cells.get("dtypes", "")):
        for mark in re.findall(r"\d", marks):
            draft.footnotes.setdefault(mark, set()).update(DTYPES.values_in(token))


def _read_prose(draft: Draft, sentence: str, products: frozenset[str], cells: dict[str, str]) -> None:
    """Prose gives only those facts for which the table has no column."""
    for clause in clauses(sentence):
        if has_condition(clause) and not re.match("不?支持", clause):
            return  # the rest of the sentence depends on it
        stated: dict[str, Any] = {}
        for words in (DTYPES, FORMATS):
            rule = read_rule(clause, words)
            if rule and rule.verb is Verb.ONLY and rule.names in ([], [draft.name]):
                stated[words.fact] = rule.values
        if draft.is_tensor:
            draft.same_as = draft.same_as or read_same_dtype(clause)
            stated["noncontiguous"] = read_noncontiguous(clause)
            if re.match(r"且?(?:维度|(?:shape|支持).*维|要求为\dD)", clause):
                stated["ranks"] = read_ranks(clause.removeprefix("且"))
        for fact, value in stated.items():
            if fact not in cells and (draft.is_tensor or (fact == "dtypes" and draft.has_dtypes)):
                draft.state(fact, value, products)
