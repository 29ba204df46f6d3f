"""ATK's JSON cases. They list a call's inputs in order, and do not describe its outputs."""

import json
import math
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from conformance.cases.case import Case
from conformance.cases.data import generator, read_recipe
from conformance.cases.reader import Parts, Reader
from refops.arguments import Scalar
from refops.dtypes import is_whole, limits
from specs.documents import at, field, mapping, number, one_or_more, read_text, real, sequence, text
from specs.dtypes import dtype_name
from specs.errors import InputError
from specs.model import Parameter, Spec

_C_TYPES = {"int": "int64", "attr_bool": "bool", "int8_t": "int8", "int64_t": "int64"}


def read(path: Path, reader: Reader) -> Iterator[Case]:
    source = read_text(path)
    with at(path):
        try:
            document = json.loads(source)
        except ValueError as error:
            raise InputError(f"not JSON: {error}") from None
        except RecursionError:
            raise InputError("nested too deeply") from None
        for position, item in enumerate(sequence(document), 1):
            with at(f"case {position}"):
                fields = _fields(item)
                api = field(fields, "aclnn_name", text) or "".join(re.findall(r"aclnn[A-Za-z0-9]+", path.stem)[:1])
                if not api:
                    raise InputError("the key 'aclnn_name' is missing, and the file's name does not give the API")
                name = f"{path.stem}/{fields.get('id', position)}"
                inputs = field(fields, "inputs", sequence)
                if inputs is None:
                    raise InputError("the key 'inputs' is missing")
                yield reader.case(
                    api, name, partial(_parts, inputs, generator(reader.seed, api, fields.get("id", position)))
                )


def _fields(item: Any) -> dict[str, Any]:
    return {key.strip().lower(): value for key, value in mapping(item).items() if value is not None}


def _parts(inputs: list[Any], rng: np.random.Generator, spec: Spec) -> Parts:
    inputs = [each for each in inputs if not (isinstance(each, dict) and each.get("dtype") == "non_param")]
    if len(inputs) != len(spec.inputs):
        raise InputError(f"inputs: {spec.name} takes {len(spec.inputs)}, found {len(inputs)}")
    args: dict[str, Any] = {}
    data = {}
    for parameter, item in zip(spec.inputs, inputs, strict=True):
        with at(f"inputs: {parameter.name}"):
            if isinstance(item, list):
                args[parameter.name] = [_attribute(_fields(each), parameter, rng) for each in item]
                continue
            fields = _fields(item)
            if parameter.is_tensor != (str(fields.get("type")).lower() == "tensor"):
                raise InputError(f"has type {fields.get('type')!r}, but the API takes {parameter.ctype}")
            if one_or_more(fields.get("range_values")) in (["null"], ["default"]):
                args[parameter.name] = None
            elif parameter.is_tensor:
                args[parameter.name] = {"dtype": fields.get("dtype"), "shape": fields.get("shape")}
                with at("range_values"):
                    data[parameter.name] = _recipe(fields.get("range_values"), rng)
            else:
                args[parameter.name] = _attribute(fields, parameter, rng)
    return args, data


def _between(ends: Any, rng: np.random.Generator) -> float:
    low, high = (real(one_or_more(ends)[index]) for index in (0, -1))
    return low if low == high else low + (high - low) * rng.random()


def _values(given: Any) -> list[Any]:
    values = given.strip("()").split(",") if isinstance(given, str) else one_or_more(given)
    if not values:
        raise InputError("expected a value or a range, found an empty list")
    return values


def _recipe(given: Any, rng: np.random.Generator) -> Any:
    if isinstance(given, dict):
        fields = _fields(given)
        return {"normal": [_between(_values(fields.get(key)), rng) for key in ("mean", "std")]}
    values = _values(given)
    return read_recipe({"uniform": values * 2 if len(values) == 1 else values}, 0)


def _attribute(fields: dict[str, Any], parameter: Parameter, rng: np.random.Generator) -> Any:
    with at("dtype"):
        dtype = dtype_name(_C_TYPES.get(text(fields.get("dtype")).lower(), fields.get("dtype")))
    with at("range_values"):
        given = fields.get("range_values")
        values = (
            [_between(given.get("mean"), rng)] if isinstance(given, dict) else [number(each) for each in _values(given)]
        )
        if len(values) != 2 or dtype == "bool":
            value = values[int(rng.random() * len(values))]
        elif is_whole(dtype):
            low, high = (min(max(real(each), limits(dtype).lowest), limits(dtype).max) for each in values)
            value = math.floor(_between([low, high + 1], rng))
        else:
            value = _between(values, rng)
        if dtype == "bool":
            value = bool(value)
        elif is_whole(dtype) and parameter.ctype == "aclScalar*" and not limits(dtype).lowest:
            value = abs(value)
        return Scalar.of(value, dtype) if parameter.ctype == "aclScalar*" else value
