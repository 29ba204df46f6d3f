"""The CSV cases of TTK, the vendor's test kit."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import partial
from typing import Any

from conformance.cases import ttk_kernel
from conformance.cases.case import CannotRunError, Case
from conformance.cases.data import generator
from conformance.cases.reader import Parts, Reader, spelling
from conformance.cases.ttk_arguments import ATTRIBUTE_COLUMNS, add_tensor, attributes_of, scalars, tensor_facts
from conformance.cases.ttk_table import Row, read_table
from refops.interface import parameter_name, read_argument
from specs.documents import at, boolean, integer, one_or_more
from specs.errors import InputError, unknown_name
from specs.model import Spec
from specs.products import product_name

_TENSOR_COLUMNS = {
    "shape": "tensor_view_shapes",
    "dtype": "tensor_dtypes",
    "format": "tensor_formats",
    "storage_shape": "tensor_storage_shapes",
    "strides": "tensor_view_strides",
    "offset": "tensor_view_offsets",
    "range": "input_data_ranges",
}
# By the column that names what a row calls.
_REQUIRED = {
    "api_name": ("testcase_name", "tensor_view_shapes", "tensor_dtypes"),
    "op_name": ("testcase_name", "input_shapes", "input_dtypes"),
}
_DATA_FILES = ("manual_tensor_binaries", "manual_input_binaries", "manual_input_data_binaries")
_SHARED = ("is_enabled", "soc_series", *ATTRIBUTE_COLUMNS, *_DATA_FILES)
_HONOURED = {
    "api_name": (*_TENSOR_COLUMNS.values(), "scalar_dtypes", "scalar_data_ranges", "output_tensor_indexes"),
    "op_name": ttk_kernel.COLUMNS,
}
# Labels, what the spec says too, and TTK's own goldens and tolerances, which the bound replaces.
_WITHOUT_EFFECT = (
    "remark", "network_name", "priority", "dump_file_prefix", "output_inplace_indexes", "output_shape_unknown_indexes",
    "precision_tolerances", "absolute_precision", "golden_api", "manual_golden_binaries",
    "input_ori_shapes", "input_ori_formats", "output_ori_shapes", "output_ori_formats",
)  # fmt: skip


def read(reader: Reader) -> Iterator[Case]:
    source = reader.text()
    with at(reader.path):
        header, rows = read_table(source)
        mode = "api_name" if "api_name" in header else "op_name"
        for column in _REQUIRED[mode]:
            if column not in header:
                near = get_close_matches(column, set(header) - set(_known_columns(mode)), n=1)
                raise InputError(f"the header lacks the column {column}" + (f", but has {near[0]}" if near else ""))
    used = {column for row in rows for column in row.cells}
    for column in dict.fromkeys(header):
        if column in used and column not in _known_columns(mode):
            reader.note(f"ignored: {unknown_name('column', column, _known_columns(mode))}")
    for row in rows:
        try:
            yield _case(reader, row, mode)
        except InputError as error:
            yield reader.unreadable(f"row {row.line}", error)


def _known_columns(mode: str) -> list[str]:
    return list(dict.fromkeys([mode, *_REQUIRED[mode], *_HONOURED[mode], *_SHARED, *_WITHOUT_EFFECT]))


def _case(reader: Reader, row: Row, mode: str) -> Case:
    if row.flaw:
        raise InputError(row.flaw)
    place, name, called = f"row {row.line}", row.word("testcase_name"), row.word(mode)

    def parts(spec: Spec) -> Parts:
        _require_wanted(row, reader.product)
        for column in _REQUIRED[mode]:
            row.word(column)
        if mode == "op_name":
            return ttk_kernel.parts(row, spec)
        return _parts(reader, row, spec)

    if mode == "op_name" and called.isidentifier():
        if api := ttk_kernel.api_of(called):
            return reader.case(place, api, name, parts, partial(ttk_kernel.check, row, reader.product))
        return Case(f"{called}/{name}", called, skip="a kernel for which aclref knows no aclnn API")
    if "." in called and all(word.isidentifier() for word in called.split(".")):
        return Case(f"{called}/{name}", called, skip="a framework's function, and no aclnn API")
    return reader.case(place, called, name, parts)


def _is_series(name: Any, product: str) -> bool:
    series = str(name).lstrip("-")
    try:
        return product == ("atlas-a2" if series.lower() == "ascend910b" else product_name(series))
    except InputError:
        return False  # a chip that is none of the six


def _require_wanted(row: Row, product: str) -> None:
    with at("column is_enabled"):
        if not boolean(row.cells.get("is_enabled", True)):
            raise CannotRunError("is_enabled is false")
    series = one_or_more(row.literal("soc_series") or [])
    wanted = [name for name in series if not str(name).startswith("-")]
    excluded = any(_is_series(name, product) for name in series if name not in wanted)
    if excluded or (wanted and not any(_is_series(name, product) for name in wanted)):
        raise CannotRunError(f"soc_series leaves out {product}")
    for column in _DATA_FILES:
        if row.literal(column):
            raise CannotRunError(f"aclref does not read the data files of {column}")


def _parts(reader: Reader, row: Row, spec: Spec) -> Parts:
    attributes, parts = _attributes(reader, row, spec), Parts(compared=_compared(row, spec))
    for parameter, facts in zip(spec.tensors, tensor_facts(row, _TENSOR_COLUMNS, len(spec.tensors)), strict=True):
        add_tensor(parts, parameter, facts, attributes)
    given = attributes | scalars(row, spec, attributes, generator(reader.seed, row.word("testcase_name")))
    with at("column attributes"):
        for parameter in spec.inputs:
            if parameter.is_tensor:
                continue
            if parameter.name not in given and not parameter.optional:
                raise InputError(f"{spec.name} needs {parameter.name}")
            with at(parameter.name):
                parts.args[parameter.name] = read_argument(parameter, given.get(parameter.name), None)
    return parts


def _attributes(reader: Reader, row: Row, spec: Spec) -> dict[str, Any]:
    """By their parameters' names. TTK allows others, but one that looks like a missing parameter is a mistake."""
    names = {spelling(parameter.name): parameter.name for parameter in spec.parameters}
    attributes, unknown = {}, []
    for typed, value in attributes_of(row).items():
        stem = parameter_name(typed)
        if spelling(stem) in names:
            attributes[names[spelling(stem)] + typed.removeprefix(stem)] = value
        else:
            unknown.append(typed)
    missing = [parameter.name for parameter in spec.inputs if not parameter.is_tensor]
    missing = [name for name in missing if name not in attributes]
    for typed in unknown:
        if get_close_matches(spelling(typed), list(map(spelling, missing))):
            raise InputError(f"column attributes: {unknown_name(f'attribute of {spec.name}', typed, missing)}")
        reader.note(f"ignored: {unknown_name(f'attribute of {spec.name}', typed, names.values())}")
    return attributes


def _compared(row: Row, spec: Spec) -> tuple[str, ...]:
    indexes, count = row.literal("output_tensor_indexes"), len(spec.tensors)
    with at("column output_tensor_indexes"):
        positions = [] if indexes is None else list(map(integer, one_or_more(indexes)))
        for position in positions:
            if not -count <= position < count:
                raise InputError(f"{position} is not the position of one of the {count} tensors")
    return tuple(spec.tensors[position].name for position in positions)
