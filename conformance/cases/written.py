"""Our own case format, for cases written by hand and by `aclref repro` (docs/case-files.md)."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import yaml

from conformance.cases.case import Case
from conformance.cases.data import read_recipe
from conformance.cases.reader import Parts, Reader
from refops.arguments import read_argument
from specs.catalog import api_name
from specs.documents import at, field, mapping, read_yaml, record, require_format, sequence, text
from specs.model import Spec

FORMAT = 1


def read(path: Path, reader: Reader) -> Iterator[Case]:
    document = read_yaml(path)
    with at(path):
        require_format(document, FORMAT)
        for position, item in enumerate(field(record(document, ("format", "cases")), "cases", sequence), 1):
            with at(f"case {position}"):
                fields = record(item, ("api", "args"), ("name",))
                api = field(fields, "api", lambda typed: api_name(text(typed), reader.edition))
                name = field(fields, "name", text, f"{path.stem}/{position}")
                yield reader.case(api, name, partial(split_args, field(fields, "args", mapping)))


def split_args(written: dict[str, Any], spec: Spec) -> Parts:
    """The inverse of Case.written."""
    args, data = {}, {}
    names = {each.name.lower(): each.name for each in spec.parameters}
    for typed, value in written.items():
        parameter = spec.parameter(names.get(typed.lower(), typed))
        args[parameter.name] = value
        if parameter.is_tensor and isinstance(value, dict):
            with at(parameter.name):
                args[parameter.name] = tensor = {key.lower(): each for key, each in value.items()}
                if (recipe := tensor.pop("data", None)) is not None:
                    size = read_argument(parameter, tensor, None).size
                    with at("data"):
                        data[parameter.name] = read_recipe(
                            {"values": recipe} if isinstance(recipe, list) else recipe, size
                        )
    return args, data


def render(case: Case) -> str:
    entry = {"api": case.api, "name": case.id.partition("/")[2], "args": case.written()}
    return yaml.safe_dump({"format": FORMAT, "cases": [entry]}, sort_keys=False, default_flow_style=None, width=120)
