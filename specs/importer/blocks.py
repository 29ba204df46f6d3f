"""A vendor page as a flat list of lines and tables, each knowing its section, its parents and its products."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from specs.importer.markup import Rows, html_rows, markdown_rows, plain
from specs.importer.spellings import products_of_short_names, split_products

_PIECE = re.compile(
    r"^(?P<indent>[ \t]*)(?:```.*?```[^\n]*|(?:<div[^<>]*>)?(?P<html><table.*?</table>)[^\n]*"
    r"|(?P<markdown>\|[^\n]*(?:\n[ \t]*\|[^\n]*)*)|(?P<line>\S[^\n]*))",
    re.S | re.M,
)
# Any level-2 heading, and the usual ones at whatever level.
_SECTION = re.compile(r"## |#+ +\**(?:aclnn\w+|约束说明|约束与限制|产品支持情况|功能说明|函数原型)\**\s*$")
_BULLET = re.compile(r"(?:[-*+•]|\d+\.) +")
_TAB_WIDTH = 4
_DEEPEST_HEADING = 6


@dataclass(eq=False)
class Block:
    section: str
    text: str  # without markup, and without the products that introduce it
    products: frozenset[str] | None  # None: all
    parent: "Block | None" = None  # the bullet that it stands under
    rows: Rows = field(default_factory=list)  # of a table, its header first
    introduction: str = ""  # of a table: the line before it
    named_as: str = ""  # the products as the line spells them

    def ancestors(self) -> Iterator["Block"]:
        parent = self.parent
        while parent:
            yield parent
            parent = parent.parent


def read_blocks(page: str) -> list[Block]:
    blocks: list[Block] = []
    reader = _SectionReader("")
    for piece in _PIECE.finditer(page):
        line = piece["line"] or ""
        if _SECTION.match(line):
            reader = _SectionReader(plain(line.lstrip("# ")))
        elif line.startswith("<!--"):
            reader.read_comment(line)
        else:
            block = reader.read(line, len(piece["indent"].expandtabs(_TAB_WIDTH)), _rows(piece))
            if block.text or block.rows or block.named_as:
                blocks.append(block)
    return blocks


def _rows(piece: re.Match[str]) -> Rows:
    if piece["html"]:
        return html_rows(piece["html"])
    return markdown_rows(piece["markdown"] or "")


def _level(line: str) -> int:
    return len(line) - len(line.lstrip("#"))


class _SectionReader:
    """Keeps track of the three things that narrow a line to some products: bullets, headings and comments."""

    def __init__(self, section: str) -> None:
        self._section = section
        self._bullets: list[tuple[int, Block]] = []  # those that are open, with their indentation
        self._regions: dict[str, frozenset[str]] = {}  # open <!-- npu="..." id --> regions, by id
        self._heading_products: frozenset[str] | None = None
        self._heading_level = _DEEPEST_HEADING  # a deeper heading does not end those products
        self._outer_products: list[frozenset[str] | None] = []  # the same, outside each open <details>
        self._last_text = ""

    def read_comment(self, line: str) -> None:
        if opening := re.match(r'<!-- *npu="([^"]*)" +(\w+)', line):
            self._regions[opening[2]] = products_of_short_names(opening[1])
        elif closing := re.match(r"<!-- *end +(\w+)", line):
            self._regions.pop(closing[1], None)

    def read(self, line: str, indent: int, rows: Rows) -> Block:
        if line.startswith("<details"):
            self._outer_products.append(self._heading_products)
        elif line.startswith("</details>") and self._outer_products:
            self._heading_products = self._outer_products.pop()
        elif line.startswith("###") and _level(line) <= self._heading_level:
            self._heading_products = None
        line = line.lstrip("> ")
        bullet = _BULLET.match(line)
        parent = self._parent(indent, is_bullet=bool(bullet))
        whole = plain(line[bullet.end() if bullet else 0 :].lstrip("# "))
        named, text = split_products(whole)
        is_heading = "<summary" in line or line.startswith("###")
        if named and (is_heading or not (bullet or text)):
            self._heading_products = named
            self._heading_level = _level(line) or _DEEPEST_HEADING
        elif named and bullet and not named <= (self._heading_products or frozenset()):
            self._heading_products = None
        block = Block(self._section, text, named or self._inherited(parent), parent, rows)
        block.named_as = whole.removesuffix(text) if named else ""
        if rows:
            block.introduction, self._last_text = self._last_text, ""
        elif text:
            self._last_text = text
        if bullet:
            self._bullets.append((indent, block))
        return block

    def _parent(self, indent: int, is_bullet: bool) -> Block | None:
        """A table or paragraph at a bullet's own indentation still continues that bullet."""
        deepest = indent - 1 if is_bullet else indent
        while self._bullets and self._bullets[-1][0] > deepest:
            self._bullets.pop()
        return self._bullets[-1][1] if self._bullets else None

    def _inherited(self, parent: Block | None) -> frozenset[str] | None:
        of_parent = parent.products if parent else None
        of_regions = frozenset.intersection(*self._regions.values()) if self._regions else None
        if of_parent and of_regions and of_parent & of_regions:
            return of_parent & of_regions
        return of_parent or of_regions or self._heading_products
