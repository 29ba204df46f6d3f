"""The CSV cases of TTK, the vendor's test kit. Cells are parsed as literals; nothing is evaluated."""

import ast
import csv
import io
import math
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from conformance.cases.case import Case
from conformance.cases.data import generator, read_recipe
from conformance.cases.reader import Parts, Reader
from refops.arguments import read_argument
from refops.dtypes import is_whole
from specs.documents import MAX_DEPTH, at, boolean, mapping, one_or_more, read_text, real, sequence
from specs.dtypes import dtype_name
from specs.errors import InputError
from specs.model import Spec
from specs.products import product_name

MAX_CELL = 20_000
_REQUIRED = ("testcase_name", "api_name", "tensor_view_shapes", "tensor_dtypes")
_NAMES = {"inf": math.inf, "nan": math.nan, "none": None, "true": True, "false": False}
# Column: the key of a tensor that it fills, and whether one entry is itself a tuple.
_TENSOR_COLUMNS = {
    "tensor_view_shapes": ("shape", True),
    "tensor_dtypes": ("dtype", False),
    "tensor_formats": ("format", False),
    "tensor_storage_shapes": ("storage_shape", True),
    "tensor_view_strides": ("strides", True),
    "tensor_view_offsets": ("offset", False),
}
_LITERALS = (*_TENSOR_COLUMNS, "scalar_dtypes", "input_data_ranges", "scalar_data_ranges", "soc_series", "attributes")
Row = dict[str, Any]


def parse_cell(cell: str) -> Any:
    if len(cell) > MAX_CELL:
        raise InputError(f"longer than the limit of {MAX_CELL} characters")
    try:
        return _literal(ast.parse(cell, mode="eval").body, 0)
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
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
            return [_literal(each, depth + 1) for each in items]
        case ast.Dict(keys, values):
            return {str(_literal(k, depth + 1)): _literal(v, depth + 1) for k, v in zip(keys, values, strict=True)}
    return ast.literal_eval(node)


def _rows(source: str) -> Iterator[tuple[int, dict[str, str]]]:
    """The rows under the header, which is the first line that names api_name; the separator is the one beside it."""
    lines = source.splitlines()
    header_line = next((each for each in lines if "api_name" in each.lower()), None)
    if header_line is None:
        raise InputError(f"no header row; it must have the columns {', '.join(_REQUIRED)}")
    table = csv.reader(
        io.StringIO(source), delimiter=max(",;\t|", key=header_line.count), skipinitialspace=True, strict=True
    )
    header: list[str] = []
    try:
        for cells in ([each.strip() for each in row] for row in table):
            if not header and "api_name" in map(str.lower, cells):
                header = [each.lower() for each in cells]
                for column in (*_REQUIRED, *filter(None, header)):
                    if header.count(column) != 1:
                        raise InputError(f"row {table.line_num}: the header must have the column {column} once")
            elif header and any(cells) and not cells[0].startswith("#") and [each.lower() for each in cells] != header:
                if any(cells[len(header) :]):
                    raise InputError(f"row {table.line_num}: more cells than columns; quote cells that hold separators")
                yield table.line_num, {column: cell for column, cell in zip(header, cells, strict=False) if cell}
    except csv.Error as error:
        raise InputError(f"row {table.line_num}: not CSV: {error}") from None


def read(path: Path, reader: Reader) -> Iterator[Case]:
    source = read_text(path)
    with at(path):
        for number, cells in _rows(source):
            with at(f"row {number}"):
                row: Row = {}
                for column in (*_REQUIRED, *cells):
                    with at(f"column {column}"):
                        if column not in cells:
                            raise InputError("is empty")
                        literal = column.rstrip("123456789") in _LITERALS
                        row[column] = parse_cell(cells[column]) if literal else cells[column]
                rng = generator(reader.seed, row["testcase_name"])
                skip = _exclusion(row, reader.product)
                yield reader.case(row["api_name"], row["testcase_name"], partial(_parts, row, rng), skip)


def _is_series(name: Any, product: str) -> bool:
    series = str(name).lstrip("-")
    try:
        return product == ("atlas-a2" if series.lower() == "ascend910b" else product_name(series))
    except InputError:
        return False  # a chip that is none of the six


def _exclusion(row: Row, product: str) -> str | None:
    with at("column is_enabled"):
        if not boolean(row.get("is_enabled", True)):
            return "is_enabled is false"
    series = one_or_more(row.get("soc_series") or [])
    wanted = [each for each in series if not str(each).startswith("-")]
    excluded = any(_is_series(each, product) for each in series if each not in wanted)
    if excluded or (wanted and not any(_is_series(each, product) for each in wanted)):
        return f"soc_series leaves out {product}"
    return None


def _spread(row: Row, column: str, count: int, nested: bool = False) -> list[Any]:
    """One entry for each tensor or scalar: a single one goes for all, and missing ones are None."""
    entries = one_or_more(row.get(column))
    if nested and any(each is not None for each in entries) and not any(isinstance(each, list) for each in entries):
        entries = [entries]
    if len(entries) > max(count, 1):
        raise InputError(f"column {column}: {len(entries)} entries for {count} parameters")
    return entries * count if len(entries) == 1 else entries + [None] * (count - len(entries))


def _range(entry: Any) -> list[Any]:
    low, high, *extras = (sequence(entry) * 2)[:2] + entry[2:] if entry else [None, None]
    return [-2 if low is None else low, 2 if high is None else high, *extras]


def _parts(row: Row, rng: np.random.Generator, spec: Spec) -> Parts:
    attributes: Row = {}
    for column in sorted(each for each in row if each.rstrip("123456789") == "attributes"):
        with at(f"column {column}"):
            attributes |= mapping(row[column])
    args = {
        each.name: attributes[each.name] for each in spec.parameters if each.name in attributes and not each.is_tensor
    }
    count, data = len(spec.tensors), {}
    columns = {key: _spread(row, column, count, nested) for column, (key, nested) in _TENSOR_COLUMNS.items()}
    ranges = _spread(row, "input_data_ranges", count, nested=True)
    for position, parameter in enumerate(spec.tensors):
        fields = {key: entries[position] for key, entries in columns.items()}
        with at(f"columns tensor_*: {parameter.name}"):
            args[parameter.name] = (
                None
                if fields["shape"] is None
                else read_argument(
                    parameter, {"format": "ND"} | {k: v for k, v in fields.items() if v is not None}, None
                )
            )
        with at("column input_data_ranges"):
            values = _range(ranges[position])
            recipe = {"uniform": values[:2], "include": values}
            if parameter.name in attributes and args[parameter.name]:
                recipe = {"values": np.ravel(np.array(attributes[parameter.name], object)).tolist()}
            data[parameter.name] = read_recipe(recipe, args[parameter.name].size if args[parameter.name] else 0)
    scalars = [each.name for each in spec.parameters if each.ctype == "aclScalar*"]
    dtypes, ranges = _spread(row, "scalar_dtypes", len(scalars)), _spread(row, "scalar_data_ranges", len(scalars), True)
    for name, dtype, entry in zip(scalars, dtypes, ranges, strict=True):
        with at("column scalar_data_ranges"):
            low, high = map(real, _range(entry)[:2])
        with at("column scalar_dtypes"):
            dtype = dtype and dtype_name(dtype)
            drawn = low if low == high else low + (high - low) * rng.random()
            value = args.get(
                name,
                abs(math.trunc(drawn))
                if dtype in ("bool", "uint8")
                else math.trunc(drawn)
                if dtype and is_whole(dtype)
                else drawn,
            )
            args[name] = {"value": value, "dtype": dtype} if dtype and value is not None else value
    with at("column attributes"):
        for parameter in spec.inputs:
            misnamed = attributes.keys() - args.keys()
            if parameter.name not in args and (misnamed or not parameter.optional):
                raise InputError(f"{spec.name} needs {parameter.name}")
            with at(parameter.name):
                args[parameter.name] = read_argument(parameter, args.get(parameter.name), None)
    return args, data
