"""Reading the JSON from which msopgen makes an operator's project."""

import json
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from specs.documents import at, choice, field, mapping, one_or_more, record, sequence, text
from specs.dtypes import dtype_name, format_name
from specs.errors import InputError
from specs.importer.definition import ATTRIBUTE_TYPES, PORT_KINDS, Attribute, Definition, Port, Ports
from specs.products import PRODUCTS

T = TypeVar("T")
_UNUSED_KEYS = ("language", "default_value", "shape", "value_range", "comment", "description")
_ATTRIBUTE_ALIASES = {"str": "string"}


def operators_in(source: str) -> list[Any]:
    """The file's entries, each for `read_operator`."""
    try:
        entries = one_or_more(json.loads(source))
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}: not JSON: {error.msg}") from None
    except RecursionError:
        raise InputError("nested too deeply") from None
    if not entries:
        raise InputError("lists no operator")
    return entries


def read_operator(entry: Any) -> Definition:
    """msopgen takes the SoC from its command line, so the operator is taken to exist on every product."""
    fields = record(mapping(entry), ("op", "output_desc"), ("input_desc", "attr", *_UNUSED_KEYS))
    definition = Definition(field(fields, "op", text))
    definition.inputs = field(fields, "input_desc", _by_name(_port, "format"), {})
    definition.outputs = field(fields, "output_desc", _by_name(_port, "format"))
    definition.attributes = field(fields, "attr", _by_name(_attribute), {})
    definition.configs = {product: Ports() for product in PRODUCTS}
    return definition


def _by_name(read: Callable[[dict[str, Any]], T], *more_keys: str) -> Callable[[Any], dict[str, T]]:
    def read_all(items: Any) -> Iterator[tuple[str, T]]:
        seen = set()
        for position, item in enumerate(sequence(items), 1):
            with at(f"entry {position}"):
                fields = record(item, ("name", "type"), ("param_type", *more_keys, *_UNUSED_KEYS))
                name = field(fields, "name", text)
            with at(name):
                if name in seen:
                    raise InputError("two entries have this name")
                seen.add(name)
                yield name, read(fields)

    return lambda items: dict(read_all(items))


def _names(canonical: Callable[[Any], str]) -> Callable[[Any], list[str]]:
    """Repeats are kept: the nth name belongs to the nth combination."""

    def read(value: Any) -> list[str]:
        names = [canonical(name) for name in (value.split(",") if isinstance(value, str) else sequence(value))]
        if not names:
            raise InputError("the list is empty")
        return names

    return read


def _port(fields: dict[str, Any]) -> Port:
    port = Port(field(fields, "param_type", lambda value: choice(value, "parameter type", PORT_KINDS), "required"))
    for fact, names in (
        ("dtypes", field(fields, "type", _names(dtype_name))),
        ("formats", field(fields, "format", _names(format_name), ["ND"])),
    ):
        port.state(fact, names, free=len(names) == 1)  # a single name serves every combination
    return port


def _attribute(fields: dict[str, Any]) -> Attribute:
    kind = field(fields, "param_type", lambda value: choice(value, "parameter type", PORT_KINDS[:2]), "required")
    return Attribute(field(fields, "type", _attribute_type), optional=kind == "optional")


def _attribute_type(value: Any) -> str:
    """msopgen writes list_int and listInt alike."""
    name = text(value).lower().replace("_", "")
    return choice(_ATTRIBUTE_ALIASES.get(name, name), "attribute type", ATTRIBUTE_TYPES)
