"""The rows and cells of TTK's CSV files. Cells are parsed as literals; nothing is evaluated."""

import ast
import csv
import io
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from specs.documents import MAX_DEPTH, at
from specs.errors import InputError

MAX_CELL = 20_000
_NAMING_COLUMNS = {"api_name", "op_name"}  # a header has one of these
_NAMES = {"inf": math.inf, "nan": math.nan, "none": None, "true": True, "false": False}
_ASCII_PUNCTUATION = str.maketrans("（）［］【】｛｝，：－．‘’“”\u3000\xa0", "()[][]{},:-.''\"\"  ")  # noqa: RUF001
# The columns of older kernel files.
_RENAMED = {
    "stc_inputs": "input_shapes",
    "stc_input_dtypes": "input_dtypes",
    "stc_input_formats": "input_formats",
    "stc_outputs": "output_shapes",
}


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[str, str]  # by column; without the empty ones
    flaw: str | None = None  # why it has no cells

    def word(self, column: str) -> str:
        if column not in self.cells:
            raise InputError(f"column {column}: is empty")
        return self.cells[column]

    def literal(self, column: str) -> Any:
        """None for an empty cell."""
        if column not in self.cells:
            return None
        cell = self.cells[column].translate(_ASCII_PUNCTUATION).strip()
        if column.endswith(("shapes", "strides")):
            cell = re.sub(r"\( *(\d+) *\)", r"(\1,)", cell)  # (2) is meant as a shape, though to Python it is 2
        with at(f"column {column}"):
            return parse_cell(cell)


def parse_cell(cell: str) -> Any:
    if len(cell) > MAX_CELL:
        raise InputError(f"longer than the limit of {MAX_CELL} characters")
    try:
        return _literal(ast.parse(cell, mode="eval").body, 0)
    except (SyntaxError, ValueError, TypeError, OverflowError, RecursionError, MemoryError):
        raise InputError(f"not a literal of at most {MAX_DEPTH} levels: {cell[:80]!r}") from None


def _literal(node: Any, depth: int) -> Any:
    match node:
        case _ if depth > MAX_DEPTH:
            raise ValueError
        case ast.Constant(value):
            return value
        case ast.Name(name) if name.lower() in _NAMES:
            return _NAMES[name.lower()]
        case ast.Call(ast.Name("float"), [ast.Constant(value)], []):
            return float(value)  # type: ignore[arg-type]
        case ast.UnaryOp(ast.USub(), operand):
            value = _literal(operand, depth + 1)
            return -0.0 if value == 0 else -value
        case ast.Tuple(items) | ast.List(items):
            return [_literal(item, depth + 1) for item in items]
        case ast.Dict(keys, values):
            return {str(_literal(k, depth + 1)): _literal(v, depth + 1) for k, v in zip(keys, values, strict=True)}
    return ast.literal_eval(node)


def read_table(source: str) -> tuple[list[str], list[Row]]:
    """The header, which is the first row that has api_name or op_name, and the rows below it."""
    lines = io.StringIO(source).readlines()
    for position, line in enumerate(lines):
        if not any(column in line.lower() for column in _NAMING_COLUMNS):
            continue
        separator = max(",;\t|", key=line.count)
        _, cells = next(_records([line], 0, separator))
        if isinstance(cells, list) and _NAMING_COLUMNS & set(_columns(cells)):
            header = _columns(cells)
            for column in filter(None, header):
                if header.count(column) > 1:
                    raise InputError(f"row {position + 1}: the header has the column {column} twice")
            return header, list(_rows(header, _records(lines, position + 1, separator)))
    raise InputError("no header row; it must have the column api_name or op_name")


def _columns(cells: list[str]) -> list[str]:
    return [_RENAMED.get(cell.lower(), cell.lower()) for cell in cells]


def _records(lines: list[str], start: int, separator: str) -> Iterator[tuple[int, list[str] | csv.Error]]:
    """Each with the number of its first line. A stray quote costs that line only."""
    while start < len(lines):
        rest = (lines[index] for index in range(start, len(lines)))
        table = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            yield start + 1, [cell.strip() for cell in next(table)]
            start += table.line_num
        except csv.Error as error:
            yield start + 1, error
            start += 1


def _rows(header: list[str], records: Iterator[tuple[int, list[str] | csv.Error]]) -> Iterator[Row]:
    for line, cells in records:
        if isinstance(cells, csv.Error):
            yield Row(line, {}, f"not CSV: {cells}")
        elif not any(cells) or _is_comment(cells) or _columns(cells) == header:
            continue
        elif any(cells[len(header) :]):
            yield Row(line, {}, "more cells than columns; quote cells that hold separators")
        else:
            yield Row(line, {column: cell for column, cell in zip(header, cells, strict=False) if cell})


def _is_comment(cells: list[str]) -> bool:
    """A row with shapes is a case, whatever its name starts with."""
    has_shapes = any(cell.translate(_ASCII_PUNCTUATION).startswith(("(", "[")) for cell in cells)
    return cells[0].startswith("#") and not has_shapes
