"""A vendor page as a flat list of lines and tables, each knowing its section, its parents and its products."""

import html
import re
from dataclasses import dataclass, field

from bs4 import BeautifulSoup

from specs.errors import InputError
from specs.products import product_name

PRODUCT = (
    r"Ascend ?950(?:PR|DT)?|Atlas ?(?:A[23] ?|800I ?A2 ?|200I/500 ?A2 ?)?(?:训练|推理)(?:系列)?产品"
    r"|A200I ?A2 ?Box ?异构组件"
)
_PRODUCT_PREFIX = re.compile(rf"(?:对于|针对|在)?(?:(?:{PRODUCT})[ 、，,/和与及]*)+(?:上|场景下?)?(?:[：:，]|$)")


@dataclass
class Block:
    section: str  # the nearest level-2 heading
    text: str  # without markup, and without the products that introduce it
    products: frozenset[str] | None  # None: all
    parent: "Block | None" = None
    rows: list[list[str]] = field(default_factory=list)  # of a table, its header first


def products_in(text: str) -> frozenset[str]:
    return frozenset(map(product_name, re.findall(PRODUCT, text)))


def split_products(text: str) -> tuple[frozenset[str] | None, str]:
    prefix = _PRODUCT_PREFIX.match(text)
    return (products_in(prefix[0]), text[prefix.end() :].strip()) if prefix else (None, text)


def plain(markup: str) -> str:
    """Text without links, tags or emphasis. A footnote mark becomes ^N, and a list item ends a sentence."""
    markup = re.sub(r"\[([^\[\]]*)\]\([^()]*\)", r"\1", markup)
    markup = re.sub(r"<sup>([^<]*)</sup>", r"^\1", markup)
    markup = re.sub(r"</li>|</p>|<ul>|(?<![、，,])<br ?/?>", "。", markup)
    markup = re.sub(r"</?[a-z][a-z0-9]*(?: [^<>]*)?/?>|\*\*|[`“”$\\]", "", markup)
    return re.sub(r"(?:。\s*)+", "。", " ".join(html.unescape(markup).split())).strip("。 ")


def _html_rows(markup: str) -> list[list[str]]:
    """Cells by row, with merged cells repeated."""
    rows: list[dict[int, str]] = []
    markup = re.sub(r"</?t(?:head|body)>", "", markup)
    for index, source in enumerate(re.split(r"<tr\b[^>]*>", markup)):
        for cell in re.finditer(r"(<t[dh]\b[^>]*>)(.*?)(?=</t[dh]>|<t[dh]\b|</tr>|\Z)", source, re.S):
            tag = BeautifulSoup(cell[1], "html.parser").find(True) if "span" in cell[1] else None
            height, width = (min(int(str(tag.get(key, "1"))), 99) if tag else 1 for key in ("rowspan", "colspan"))
            rows += [{} for _ in range(index + height - len(rows))]
            column = next(each for each in range(len(rows[index]) + 1) if each not in rows[index])
            for row in rows[index : index + height]:
                row.update(dict.fromkeys(range(column, column + width), plain(cell[2])))
    return [[row[column] for column in sorted(row)] for row in rows if row]


def _markdown_rows(markup: str) -> list[list[str]]:
    lines = [line.strip() for line in markup.splitlines() if not re.fullmatch(r"[\s|:-]*|\s*<!--.*", line)]
    return [[plain(cell) for cell in re.split(r"(?<!\\)\|", line.strip("|"))] for line in lines]


_PIECE = re.compile(
    r"^(?P<indent>[ \t]*)(?:```.*?```[^\n]*|(?P<html><table.*?</table>)[^\n]*"
    r"|(?P<markdown>\|[^\n]*(?:\n[ \t]*\|[^\n]*)*)|(?P<line>\S[^\n]*))",
    re.S | re.M,
)


def read_blocks(page: str) -> list[Block]:
    blocks: list[Block] = []
    section = ""
    bullets: list[tuple[int, Block]] = []
    fences: dict[str, frozenset[str]] = {}  # <!-- npu="..." id --> regions that are open
    heading: frozenset[str] | None = None  # of a <details> or a subheading
    for piece in _PIECE.finditer(page):
        line, indent = piece["line"] or "", len(piece["indent"].expandtabs(4))
        if line.startswith("<!--"):
            _track_fence(line, fences)
            continue
        if line.startswith("## "):
            section, bullets, heading, fences = plain(line[3:]), [], None, {}
            continue
        if line.startswith(("</details>", "###")):
            heading = None
        line = line.lstrip("> ")
        marker = re.match(r"(?:[-*+•]|\d+\.) +", line)
        table = piece["html"] or piece["markdown"]
        # A table or paragraph at a bullet's own indentation still continues that bullet.
        while bullets and (bullets[-1][0] >= indent if marker else bullets[-1][0] > indent):
            bullets.pop()
        parent = bullets[-1][1] if bullets else None
        own, text = split_products(plain(line[marker.end() if marker else 0 :].lstrip("# ")))
        if own and ("<summary" in line or line.startswith("###") or not (marker or text)):
            heading = own
        elif own and marker:
            heading = heading if heading and own <= heading else None
        fenced = frozenset.intersection(*fences.values()) if fences else None
        inherited = parent.products if parent else None
        if inherited and fenced and inherited & fenced:
            inherited &= fenced
        block = Block(section, text, own or inherited or fenced or heading, parent)
        if table:
            block.rows = _html_rows(table) if piece["html"] else _markdown_rows(table)
        if marker:
            bullets.append((indent, block))
        if block.text or block.rows:
            blocks.append(block)
    return blocks


def _track_fence(line: str, fences: dict[str, frozenset[str]]) -> None:
    if opening := re.match(r'<!-- *npu="([^"]*)" +(\w+)', line):
        names = ["a2" if name.strip().lower() == "910b" else name for name in opening[1].split(",")]
        try:
            fences[opening[2]] = frozenset(map(product_name, names))
        except InputError:
            fences[opening[2]] = frozenset({"another product"})
    elif closing := re.match(r"<!-- *end +(\w+)", line):
        fences.pop(closing[1], None)
