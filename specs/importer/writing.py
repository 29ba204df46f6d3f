"""Writing what was read as a spec in YAML, with the corrections of overrides.yaml."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from specs.documents import parse_yaml, read_text
from specs.importer.draft import Draft
from specs.importer.page import Reading
from specs.importer.tables import Row
from specs.products import PRODUCTS
from specs.schema import FORMAT, group_products, rank_text, read_spec

Document = dict[str, Any]  # a spec as YAML holds it
DtypesAsRead = Mapping[str, Mapping[str, Any]]  # by parameter and product
_LINE_WIDTH = 1000  # so that a list of dtypes stays on its line


def to_document(reading: Reading, source: str) -> Document:
    products = reading.products
    document = {
        "format": FORMAT,
        "api": reading.api,
        "source": source,
        "support": _by_product(reading.support.supported, list(PRODUCTS), bool),
        "excepted_models": _where_known(reading.support.excepted_models, products, _line),
        "deterministic": _by_product(reading.deterministic, products, bool),
        "statuses": reading.statuses,
        "limits": reading.limits,
        "parameters": [_parameter(draft, products) for draft in reading.parameters],
        "combinations": _where_known(_frozen_rows(reading.combinations), products, _rows),
        "unspecified": {},
    }
    _apply_overrides(document)
    return {key: value for key, value in document.items() if value not in ([], {})}


def _parameter(draft: Draft, products: list[str]) -> Document:
    document: Document = {"name": draft.name, "ctype": draft.ctype, "role": draft.role}
    if draft.optional:
        document["optional"] = True
    if draft.same_as:
        document["same_as"] = draft.same_as
    writers: dict[str, Callable[[Any], Any]] = {
        "dtypes": _line,
        "ranks": rank_text,
        "formats": _line,
        "noncontiguous": bool,
    }
    for fact, write in writers.items():
        if products and (draft.facts[fact] or (draft.is_tensor and fact == "dtypes")):
            document[fact] = _by_product(draft.settled(fact), products, write)
    if draft.values:
        document["values"] = list(draft.values)
    return document


def _by_product(facts: Mapping[str, Any], products: list[str], write: Callable[[Any], Any]) -> Any:
    groups = group_products(facts, products)
    written = {", ".join(members): "unknown" if fact is None else write(fact) for members, fact in groups}
    return next(iter(written.values())) if len(groups) == 1 else written


def _where_known(facts: Mapping[str, Any], products: list[str], write: Callable[[Any], Any]) -> Document:
    groups = group_products(facts, [product for product in products if product in facts])
    return {", ".join(members): write(fact) for members, fact in groups}


def _line(names: tuple[str, ...]) -> str | list[str]:
    return ", ".join(names) if names else []


_FrozenRow = tuple[tuple[str, tuple[str, ...]], ...]


def _frozen_rows(combinations: dict[str, list[Row]]) -> dict[str, tuple[_FrozenRow, ...]]:
    """In a form that products can be grouped by."""
    return {
        product: tuple(tuple((draft.name, dtypes) for draft, dtypes in row.items()) for row in rows)
        for product, rows in combinations.items()
    }


def _rows(rows: tuple[_FrozenRow, ...]) -> list[Document]:
    return [{name: dtypes[0] if len(dtypes) == 1 else list(dtypes) for name, dtypes in row} for row in rows]


@cache
def _overrides() -> list[Document]:
    """The file ships with the importer, so it can be read with YAML's own types."""
    return yaml.safe_load(read_text(Path(__file__).with_name("overrides.yaml")))


def _apply_overrides(document: Document) -> None:
    for override in _overrides():
        if document["api"].removeprefix("aclnn") in override["apis"]:
            for parameter in document["parameters"]:
                parameter.update(override.get("parameters", {}).get(parameter["name"], {}))
            for before, parameter in override.get("insert_before", {}).items():
                _insert(document["parameters"], parameter, before)
            document["combinations"] = override.get("combinations", document["combinations"])
            document["unspecified"].update(override.get("unspecified", {}))


def forget_overridden_dtypes(document: Document, as_read: DtypesAsRead, newest: DtypesAsRead) -> None:
    """Overrides are written against the newest page. Where an older one reads otherwise, the dtypes are unknown."""
    overrides = [override for override in _overrides() if document["api"].removeprefix("aclnn") in override["apis"]]
    overridden = {
        name for override in overrides for name, facts in override.get("parameters", {}).items() if "dtypes" in facts
    }
    if any("combinations" in override for override in overrides) and as_read != newest:
        document.pop("combinations", None)
    if not overridden:
        return
    spec = read_spec(parse_yaml(to_yaml(document)), "")
    products = [product for product in PRODUCTS if spec.supported.get(product)]
    for parameter in document["parameters"]:
        name = parameter["name"]
        own, theirs = as_read.get(name, {}), newest.get(name, {})
        alike = [product for product in products if own.get(product) == theirs.get(product)]
        if name in overridden and alike != products:
            dtypes = spec.parameter(name).dtypes
            parameter["dtypes"] = _by_product({product: dtypes.get(product) for product in alike}, products, _line)


def _insert(parameters: list[Document], missing: Document, before: str) -> None:
    names = [parameter["name"] for parameter in parameters]
    if missing["name"] not in names and before in names:
        parameters.insert(names.index(before), dict(missing))


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_yes_or_no(self, value: bool) -> yaml.Node:
        return self.represent_scalar("tag:yaml.org,2002:bool", "yes" if value else "no")

    def represent_compact_list(self, items: list[Any]) -> yaml.Node:
        """Plain values go on one line, and so does each row of a table of combinations."""
        has_mappings = any(isinstance(item, dict) for item in items)
        node = self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=not has_mappings)
        for item, child in zip(items, node.value, strict=True):
            if isinstance(item, dict) and "ctype" not in item:
                child.flow_style = True
        return node


_Dumper.add_representer(bool, _Dumper.represent_yes_or_no)
_Dumper.add_representer(list, _Dumper.represent_compact_list)


def to_yaml(document: Document) -> str:
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, width=_LINE_WIDTH, allow_unicode=True)
