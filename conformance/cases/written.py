"""Our own case format, for cases written by hand and by `aclref repro` (docs/case-files.md)."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import yaml

from conformance.cases.case import Case
from conformance.cases.data import read_recipe
from conformance.cases.reader import Parts, Reader
from refops.interface import TensorCodec, member_name
from specs.catalog import api_name
from specs.documents import at, field, mapping, parse_yaml, record, require_format, sequence, text
from specs.errors import InputError
from specs.model import Parameter, Spec

FORMAT = 1


def read(reader: Reader) -> Iterator[Case]:
    source = reader.text()
    with at(reader.path):
        document = parse_yaml(source)
        require_format(document, FORMAT)
        items = field(record(document, ("format", "cases")), "cases", sequence)
    for position, item in enumerate(items, 1):
        place = f"case {position}"
        try:
            fields = record(item, ("api", "args"), ("name",))
            api = field(fields, "api", lambda typed: api_name(text(typed), reader.edition))
            name = field(fields, "name", text, f"{reader.path.stem}/{position}")
            args = field(fields, "args", mapping)
        except InputError as error:
            yield reader.unreadable(place, error)
        else:
            yield reader.case(place, api, name, partial(_parts, args, reader.path.parent))


def _parts(written: dict[str, Any], directory: Path, spec: Spec) -> Parts:
    args, recipes = split_args(written, spec)
    for name, recipe in recipes.items():
        if isinstance(recipe, dict) and "file" in recipe:
            path = directory / recipe["file"]
            if not os.path.isfile(path):  # unlike Path's, this takes any name
                raise InputError(f"{name}: data: {path}: no such file")
            recipes[name] = {"file": str(path.resolve())}
    return Parts(args, recipes)


def split_args(written: dict[str, Any], spec: Spec) -> tuple[dict[str, Any], dict[str, Any]]:
    """The inverse of Case.written: the arguments as read_args takes them, and the recipes by flat name."""
    args: dict[str, Any] = {}
    recipes: dict[str, Any] = {}
    spellings = {parameter.name.lower(): parameter.name for parameter in spec.parameters}
    for typed, value in written.items():
        parameter = spec.parameter(spellings.get(typed.lower(), typed))
        name = parameter.name
        if name in args:
            raise InputError(f"{name} is given twice")
        if parameter.ctype == "aclTensorList*" and isinstance(value, list):
            args[name] = [
                _take_recipe(parameter, member_name(name, index), member, recipes) for index, member in enumerate(value)
            ]
        elif parameter.is_tensor:
            args[name] = _take_recipe(parameter, name, value, recipes)
        else:
            args[name] = value
    return args, recipes


def _take_recipe(parameter: Parameter, flat_name: str, written: Any, recipes: dict[str, Any]) -> Any:
    """The tensor's description without its `data`, which goes into `recipes`."""
    if not isinstance(written, dict):
        return written
    description = {key.lower(): value for key, value in written.items()}
    recipe = description.pop("data", None)
    if isinstance(recipe, list):
        recipe = {"values": recipe}
    if recipe is not None:
        with at(flat_name):
            size = TensorCodec().read(parameter, description, None).size
            with at("data"):
                recipes[flat_name] = read_recipe(recipe, size)
    return description


def render(case: Case) -> str:
    item = {"api": case.api, "name": case.id.partition("/")[2], "args": case.written()}
    return yaml.safe_dump({"format": FORMAT, "cases": [item]}, sort_keys=False, default_flow_style=None, width=120)
