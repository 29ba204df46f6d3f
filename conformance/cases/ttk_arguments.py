"""The arguments in a row of TTK's, for aclnn rows and kernel rows alike."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from conformance.cases.data import read_recipe
from conformance.cases.reader import Parts
from conformance.cases.ttk_table import Row
from refops.interface import TensorCodec, is_whole, limits, read_argument, tensors_in
from specs.documents import at, mapping, one_or_more, real, sequence
from specs.dtypes import dtype_name
from specs.errors import InputError
from specs.model import Parameter, Spec

DEFAULT_END = 2  # a range that is not given runs from -2 to 2
ATTRIBUTE_COLUMNS = ("attributes", *(f"attributes{number}" for number in range(1, 10)))
_TUPLES = ("shape", "storage_shape", "strides", "range")  # the facts of a tensor that are themselves tuples
Facts = dict[str, Any]  # of one tensor or list: the keys of its description, and "range"


def attributes_of(row: Row) -> dict[str, Any]:
    attributes: dict[str, Any] = {}
    for column in ATTRIBUTE_COLUMNS:
        if literal := row.literal(column):
            with at(f"column {column}"):
                attributes |= mapping(literal)
    return attributes


def entries(row: Row, column: str, nested: bool = False) -> list[Any]:
    """If each is a tuple, a flat (2, 3) is one entry."""
    found = one_or_more(row.literal(column))
    if nested and any(entry is not None for entry in found) and not any(isinstance(entry, list) for entry in found):
        return [found]
    return found


def _spread(row: Row, column: str, count: int, nested: bool = False) -> list[Any]:
    """One entry for each tensor or scalar: a single one goes for all, and missing ones are None."""
    found = entries(row, column, nested)
    if any(entry is not None for entry in found[max(count, 1) :]):
        raise InputError(f"column {column}: {len(found)} entries for {count} parameters")
    return found * count if len(found) == 1 else (found + [None] * count)[:count]


def tensor_facts(row: Row, columns: Mapping[str, str], count: int) -> list[Facts]:
    """For each of `count` tensors. `columns` has the column of each fact."""
    by_fact = {fact: _spread(row, column, count, fact in _TUPLES) for fact, column in columns.items()}
    return [
        {fact: found[position] for fact, found in by_fact.items() if found[position] is not None}
        for position in range(count)
    ]


def add_tensor(parts: Parts, parameter: Parameter, facts: Facts, attributes: Mapping[str, Any]) -> None:
    """An attribute of the tensor's name gives its values."""
    with at(parameter.name):
        parts.args[parameter.name] = read_argument(parameter, _argument(parameter, facts), None)
        for index, tensor in enumerate(tensors_in(parameter.name, parts.args[parameter.name])):
            if tensor.name in attributes:
                column, recipe = "attributes", {"values": flat(attributes[tensor.name])}
            else:
                with at("column input_data_ranges"):
                    values = _range(_of_member(facts.get("range"), index, nested=True))
                column, recipe = "input_data_ranges", {"uniform": values[:2], "include": values}
            with at(f"column {column}"):
                parts.data[tensor.name] = read_recipe(recipe, tensor.size)


def flat(values: Any) -> list[Any]:
    return [number for item in values for number in flat(item)] if isinstance(values, list) else [values]


def _argument(parameter: Parameter, facts: Facts) -> Any:
    """As read_argument takes it."""
    if "shape" not in facts:
        return None
    if parameter.ctype != "aclTensorList*":
        return _description(parameter, facts)
    return [
        _description(parameter, {fact: _of_member(entry, index, fact in _TUPLES) for fact, entry in facts.items()})
        for index in range(len(sequence(facts["shape"])))
    ]


def _description(parameter: Parameter, facts: Facts) -> Facts:
    """TTK reads () as the default: dense strides, and a storage of the view's size."""
    description: Facts = {"format": "ND"}
    description |= {fact: entry for fact, entry in facts.items() if fact == "shape" or entry not in ([], None)}
    description.pop("range", None)
    if "strides" in description and "storage_shape" not in description:
        view = TensorCodec().read(parameter, description, None)
        return description | {"storage_shape": [max(view.size, view.reach)]}
    return description


def _of_member(entry: Any, index: int, nested: bool) -> Any:
    """An entry with one more level than a single tensor's has an item for each member, or one for all."""
    if not isinstance(entry, list) or not entry or (nested and not any(isinstance(item, list) for item in entry)):
        return entry
    if len(entry) == 1:
        return entry[0]
    if index >= len(entry):
        raise InputError(f"{len(entry)} entries are too few for the members of the list")
    return entry[index]


def _range(entry: Any) -> list[Any]:
    """The low end, the high end, and any values that must occur. One value is both ends."""
    values = sequence(entry) if entry else [None]
    if len(values) == 1:
        values = [values[0], values[0]]
    low, high, *extras = values
    return [-DEFAULT_END if low is None else low, DEFAULT_END if high is None else high, *extras]


def scalars(row: Row, spec: Spec, attributes: Mapping[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    """A scalar that `attributes` does not fix is drawn from its range."""
    parameters = [parameter for parameter in spec.parameters if parameter.ctype.startswith("aclScalar")]
    dtypes = _spread(row, "scalar_dtypes", len(parameters))
    ranges = _spread(row, "scalar_data_ranges", len(parameters), nested=True)
    found: dict[str, Any] = {}
    for parameter, dtype, entry in zip(parameters, dtypes, ranges, strict=True):
        name = parameter.name
        if parameter.ctype == "aclScalar*":
            drawn = _drawn(dtype, entry, rng)
            found[name] = _scalar(attributes.get(name, drawn), dtype)
        elif name in attributes or dtype:
            found[name] = _scalar_list(attributes.get(name), one_or_more(dtype), entry, rng)
    return found


def _scalar_list(values: Any, dtypes: list[Any], entry: Any, rng: np.random.Generator) -> Sequence[Any]:
    if values is None:
        values = [_drawn(dtype, _of_member(entry, index, nested=True), rng) for index, dtype in enumerate(dtypes)]
    return [_scalar(value, _of_member(dtypes, index, nested=False)) for index, value in enumerate(one_or_more(values))]


def _scalar(value: Any, dtype: Any) -> Any:
    return {"value": value, "dtype": dtype} if dtype and value is not None else value


def _drawn(typed_dtype: Any, entry: Any, rng: np.random.Generator) -> float:
    with at("column scalar_data_ranges"):
        low, high = map(real, _range(entry)[:2])
    with at("column scalar_dtypes"):
        dtype = dtype_name(typed_dtype) if typed_dtype else None
    drawn = low if low == high else low + (high - low) * rng.random()
    if dtype and is_whole(dtype) and math.isfinite(drawn):
        return math.trunc(drawn) if limits(dtype).lowest else abs(math.trunc(drawn))
    return drawn
