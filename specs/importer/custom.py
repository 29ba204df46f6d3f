"""Importing the definitions of custom operators, OpDefs and msopgen's JSON, as specs."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from specs.documents import at, parse_yaml, read_text
from specs.errors import InputError
from specs.importer import msopgen
from specs.importer.combinations import Kernels, Row, kernels_of
from specs.importer.definition import Argument, Definition, Ports, signatures
from specs.importer.op_def import read_op_defs
from specs.importer.writing import Document, to_yaml
from specs.model import TENSOR_TYPES
from specs.products import PRODUCTS
from specs.schema import FORMAT, group_products, read_spec

PRODUCT_OF_FAMILY = {
    "ascend910": "atlas-training",
    "ascend310p": "atlas-inference",
    "ascend310b": "atlas-200i-500-a2",
    "ascend910b": "atlas-a2",
    "ascend910_93": "atlas-a3",
    "ascend910_95": "ascend-950",
    "ascend950": "ascend-950",
}
NULL_POINTER = 161001  # the one status that generated code always gives; tiling refuses with others than 161002
_SEARCHED = ("*_def.cpp", "op_host/*.cpp")  # msopgen puts the OpDef in op_host/, beside the tiling


@dataclass
class Imported:
    files: dict[str, str] = field(default_factory=dict)  # YAML by API
    sources: dict[str, Path] = field(default_factory=dict)  # by API
    operators: int = 0  # one may have several versions, each an API
    notes: list[str] = field(default_factory=list)  # what a spec lacks that its definition has
    unread: list[str] = field(default_factory=list)  # each with its cause
    repeated: list[str] = field(default_factory=list)  # operators that an earlier file defines too


def definition_files(directory: Path) -> list[Path]:
    """The vendor's main tree comes before its contributed operators, which may have the same names."""
    found = {path for pattern in _SEARCHED for path in directory.rglob(pattern) if path.is_file()}
    found = {path for path in found if path.name.endswith("_def.cpp") or b"OP_ADD" in path.read_bytes()}
    found |= {path for path in directory.glob("*.json") if path.is_file() and b'"output_desc"' in path.read_bytes()}
    # An OpDef may have been edited since it was made from the JSON.
    return sorted(found, key=lambda path: (path.suffix == ".json", "experimental" in path.parts, path))


def import_definitions(paths: Sequence[Path]) -> Imported:
    imported = Imported()
    for path in paths:
        with _noting_errors(imported, path):
            source = read_text(path)
            with at(path):
                if path.suffix.lower() == ".json":
                    _add_json(imported, source, path)
                else:
                    for definition in read_op_defs(source):
                        with _noting_errors(imported, path), at(path):
                            _add(imported, definition, path)
    return imported


def _add_json(imported: Imported, source: str, path: Path) -> None:
    for position, entry in enumerate(msopgen.operators_in(source), 1):
        with _noting_errors(imported, path), at(f"{path}: operator {position}"):
            _add(imported, msopgen.read_operator(entry), path)


@contextmanager
def _noting_errors(imported: Imported, path: Path) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        imported.unread.append(str(error))
    except Exception as error:  # C++ can be written in ways that nobody foresaw, which must not cost the other files
        imported.unread.append(f"{path}: the importer could not read it ({error!r})")


def _add(imported: Imported, definition: Definition, path: Path) -> None:
    configs = _configs_by_product(definition)
    files, left_out = {}, []
    for api, arguments in signatures(definition).items():
        if api in imported.files:
            imported.repeated.append(f"{path}: {api} is taken from {imported.sources[api]} already")
            return
        kernels = {}
        for product, config in configs.items():
            with at(product):
                kernels[product] = kernels_of(definition, config, arguments)
            left_out += kernels[product].left_out
        files[api] = to_yaml(_document(api, path.name, arguments, kernels))
        read_spec(parse_yaml(files[api]), "")  # what is written must load
    imported.files |= files
    imported.sources |= dict.fromkeys(files, path)
    imported.operators += 1
    imported.notes += [f"{definition.name}: left out combinations with {cause}" for cause in dict.fromkeys(left_out)]


def _configs_by_product(definition: Definition) -> dict[str, Ports]:
    configs = {PRODUCT_OF_FAMILY.get(name.lower(), name): config for name, config in definition.configs.items()}
    if not configs.keys() & PRODUCTS.keys():
        named = f"only {', '.join(configs)}" if configs else "no SoC"
        raise InputError(f"AICore().AddConfig names {named}; aclref knows {', '.join(PRODUCT_OF_FAMILY)}")
    return {product: configs[product] for product in PRODUCTS if product in configs}


def _document(api: str, source: str, arguments: Sequence[Argument], kernels: Mapping[str, Kernels]) -> Document:
    leaders = _leaders(arguments, [row for table in kernels.values() for row in table.dtypes])
    document = {
        "format": FORMAT,
        "api": api,
        "source": source,
        "support": _grouped({product: product in kernels for product in PRODUCTS}, bool),
        "statuses": [NULL_POINTER],
        "parameters": [_parameter(argument, leaders.get(argument.name), kernels) for argument in arguments],
    }
    tables = {product: rows for product, table in kernels.items() if (rows := _combinations(table.dtypes, leaders))}
    if tables:
        document["combinations"] = _grouped(tables, lambda rows: list(map(dict, rows)))
    return document


def _grouped(facts: Mapping[str, Any], write: Callable[[Any], Any]) -> Document:
    return {", ".join(products): write(fact) for products, fact in group_products(facts, facts)}


def _parameter(argument: Argument, leader: str | None, kernels: Mapping[str, Kernels]) -> Document:
    name = argument.name
    document: Document = {"name": name, "ctype": argument.ctype, "role": argument.role}
    if argument.optional:
        document["optional"] = True
    if leader:
        document["same_as"] = leader
    facts: dict[str, dict[str, Any]] = {"dtypes": {}, "formats": {}, "noncontiguous": {}}
    for product, table in kernels.items():
        for fact, rows in (("dtypes", table.dtypes), ("formats", table.formats)):
            if name in rows[0]:
                facts[fact][product] = ", ".join(dict.fromkeys(row[name] for row in rows))
        if name in table.auto_contiguous:
            facts["noncontiguous"][product] = True
    for fact, by_product in facts.items():
        values = set(by_product.values())
        if len(values) == 1 and len(by_product) == len(kernels):
            document[fact] = values.pop()
        elif values:
            document[fact] = _grouped(by_product, lambda value: value)
    return document


def _leaders(arguments: Sequence[Argument], rows: Sequence[Row]) -> dict[str, str]:
    """For each tensor, the first one before it that is never null and always has the same dtype."""
    tensors = [argument for argument in arguments if argument.ctype in TENSOR_TYPES]
    leaders = {}
    for position, tensor in enumerate(tensors):
        for earlier in tensors[:position]:
            if not earlier.optional and all(row[earlier.name] == row[tensor.name] for row in rows):
                leaders[tensor.name] = earlier.name
                break
    return leaders


def _combinations(rows: Sequence[Row], leaders: Mapping[str, str]) -> tuple[tuple[tuple[str, str], ...], ...]:
    """The rows, without the columns that the lists and `same_as` settle; none if they settle all."""
    counts = {name: len({row[name] for row in rows}) for name in rows[0] if name not in leaders}
    distinct = dict.fromkeys(tuple((name, row[name]) for name in counts if counts[name] > 1) for row in rows)
    return () if len(distinct) == math.prod(counts.values()) else tuple(distinct)
