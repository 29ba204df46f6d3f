"""Tables of the dtypes that go together. They narrow each parameter's list, and become the spec's combinations."""

import re
from collections import defaultdict
from math import prod

from specs.importer.blocks import Block
from specs.importer.descriptions import is_parameter_table
from specs.importer.draft import Cause, Draft, find, named_in
from specs.importer.notes import Notes
from specs.importer.phrases import DTYPES, has_condition, read_reference
from specs.importer.spellings import products_in
from specs.products import PRODUCTS
from specs.schema import MAX_COMBINATIONS

# The dtypes that one case allows, by parameter: none for one that must be null. A parameter left out is free.
Row = dict[Draft, tuple[str, ...]]

_OTHER_FACT = re.compile("shape|格式|维度|format", re.IGNORECASE)
_NULL = re.compile(r"null(?:ptr)?|空指针|无需赋值.*|不传入?", re.IGNORECASE)
_ONLY_SOME_DTYPES = re.compile("涉及")  # "where these dtypes are involved"


class DtypeTables:
    def __init__(self, drafts: list[Draft], notes: Notes) -> None:
        self._drafts = drafts
        self._notes = notes
        self._tables: dict[str, list[tuple[Block, list[Row]]]] = defaultdict(list)  # by product

    def read(self, table: Block) -> None:
        header, *body = table.rows
        for column, title in enumerate(header):
            if products := products_in(title):  # a column of notes for each product
                for cells in body:
                    note = Block(table.section, "".join(cells[column : column + 1]), products)
                    self._notes.read(note, named_in(self._drafts, cells[0]))
        if is_parameter_table(table) or any(map(products_in, header)):
            return
        rows_by_product: dict[str, list[Row]] = defaultdict(list)
        for cells in body:
            row = self._read_row(header, cells)
            for product in products_in(" ".join(cells)) or table.products or PRODUCTS:
                if row:
                    rows_by_product[product].append(row)
        for product, rows in rows_by_product.items():
            self._tables[product].append((table, rows))
        if not rows_by_product and table.products:
            self._mark_unread(table, table.products)

    def _read_row(self, header: list[str], cells: list[str]) -> Row:
        if len(cells) != len(header):
            return {}
        written: dict[Draft, str] = {}
        for title, cell in zip(header, cells, strict=True):
            if not _OTHER_FACT.search(title):
                written.update({draft: cell for draft in named_in(self._drafts, title) if draft.has_dtypes})
        row: Row = {}
        for draft, cell in written.items():
            if (dtypes := self._read_cell(cell, written)) is not None:
                row[draft] = dtypes
                draft.optional |= any(_NULL.fullmatch(part.strip()) for part in cell.split("/"))
        return row if any(row.values()) else {}

    def _read_cell(self, cell: str, written: dict[Draft, str]) -> tuple[str, ...] | None:
        """None where the cell names no dtype, or refers to one that is not in its row."""
        dtypes: list[str] = []
        for part in re.sub(r"（[^（）]*）|\([^()]*\)", "", cell).split("/"):
            other = find(self._drafts, read_reference(part) or "")
            named = DTYPES.values_in(written.get(other, "") if other else part)
            if not named and not _NULL.fullmatch(part.strip()):
                return None
            dtypes += named
        return tuple(dict.fromkeys(dtypes))

    def _mark_unread(self, table: Block, products: frozenset[str]) -> None:
        """A table for some products, whose columns are not parameters, may narrow any dtype that it names."""
        header, *body = table.rows
        if any(map(has_condition, [table.introduction, *header])):
            return  # it is about some cases only
        for cells in body:
            for title, cell in zip(header[1:], cells[1:], strict=False):
                if DTYPES.mentioned(cell) and not _OTHER_FACT.search(title):
                    self._notes.mark_unknown(
                        DTYPES, cell, named_in(self._drafts, cells[0]), products, Cause.UNREAD_TABLE
                    )

    def _all_cases(self, product: str) -> list[Row]:
        """The rows for a product, or none if its tables cover only some of its calls."""
        tables = self._tables[product]
        if any(_ONLY_SOME_DTYPES.search(table.introduction) for table, _ in tables):
            return []
        if len(tables) == 1 and _is_for_one_case(tables[0][0]):
            return []
        return [row for _, rows in tables for row in rows]

    def mark_contradictions(self) -> None:
        """A table for all products names a dtype that the parameter lists for none."""
        for product, tables in self._tables.items():
            for row in (row for table, rows in tables if not table.products for row in rows):
                for draft, dtypes in row.items():
                    if draft.lists_nowhere(dtypes):
                        draft.mark_unknown("dtypes", [product], Cause.CONTRADICTION)

    def narrow_lists(self) -> None:
        """A parameter's own list is for all products together; tables for one product say what that one takes."""
        for product in PRODUCTS:
            if not any(table.products for table, _ in self._tables[product]):
                continue
            rows = self._all_cases(product)
            for draft in self._drafts:
                listed = draft.facts["dtypes"].get(product)
                tabulated = [row[draft] for row in rows if draft in row]
                if listed is None or not tabulated or self._is_free_in_its_table(draft, product):
                    continue
                allowed = self._notes.allowed_in_some_case.pop((draft, "dtypes", product), set()).union(*tabulated)
                draft.facts["dtypes"][product] = tuple(dtype for dtype in listed if dtype in allowed)
                draft.only_null |= not allowed

    def _is_free_in_its_table(self, draft: Draft, product: str) -> bool:
        return any(len({draft in row for row in rows}) > 1 for _, rows in self._tables[product])

    def combinations(self, product: str) -> list[Row]:
        """The rows that a product can use. None unless they account for every dtype that is listed there."""
        rows = [usable for row in self._all_cases(product) if (usable := _usable_part(row, product))]
        columns = {draft for row in rows for draft in row}
        for draft in columns:
            listed = set(draft.settled("dtypes").get(product, ()))
            if all(draft in row for row in rows) and not listed <= {dtype for row in rows for dtype in row[draft]}:
                return []
        if len(columns) < 2 or sum(prod(map(len, row.values())) for row in rows) > MAX_COMBINATIONS:
            return []
        return [row for position, row in enumerate(rows) if row not in rows[:position]]


def _is_for_one_case(table: Block) -> bool:
    context = [table.introduction, *(parent.text for parent in table.ancestors())]
    return any(has_condition(re.split("[。；]", text)[-1]) for text in context)


def _usable_part(row: Row, product: str) -> Row:
    """A row without null parameters and the dtypes that the product lacks. Empty if some parameter is left none."""
    usable: Row = {}
    for draft, dtypes in row.items():
        listed = draft.settled("dtypes").get(product, dtypes)
        if dtypes:
            usable[draft] = tuple(dtype for dtype in dtypes if dtype in listed)
    return usable if all(usable.values()) else {}
