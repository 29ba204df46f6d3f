"""One entry of an ATK case's `inputs`, and the argument that it stands for."""

import math
import re
from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.cases.case import MEANINGLESS, CannotRunError
from conformance.cases.data import read_recipe
from refops.interface import Scalar, is_whole, limits
from specs.documents import at, choice, field, mapping, number, one_or_more, real, text
from specs.dtypes import dtype_name
from specs.errors import InputError
from specs.model import Parameter

Fields = dict[str, Any]
_TENSOR_TYPES = ("tensor", "tensors", "tensor_tuple")
_TYPES = (*_TENSOR_TYPES, "scalar", "scalars", "scalar_tuple", "attr", "attrs", "attr_tuple")
_C_TYPES = {"int": "int64", "attr_bool": "bool"}
_WORDS = ("string", "torch_dtype", "non_param")  # the dtypes of attributes whose values are text
_NULLS = (["null"], ["default"])


def fields_of(item: Any) -> Fields:
    return {key.strip().lower(): value for key, value in mapping(item).items() if value is not None}


@dataclass(frozen=True)
class Input:
    members: list[Fields]  # one, unless it is a list
    is_list: bool
    name: str = ""
    dtype: str = ""  # the first member's, in lower case
    is_tensor: bool = False

    @classmethod
    def read(cls, item: Any) -> "Input":
        members = list(map(fields_of, one_or_more(item)))
        if not members:
            return cls([], is_list=True)
        first = members[0]
        with at("type"):
            is_tensor = choice(first.get("type"), "type", _TYPES) in _TENSOR_TYPES
        name, dtype = (field(first, key, text, "") for key in ("name", "dtype"))
        return cls(members, isinstance(item, list), name, dtype.lower(), is_tensor)

    @property
    def is_null(self) -> bool:
        values = one_or_more(self.members[0].get("range_values")) if self.members else []
        return [str(value).lower() for value in values[:2]] in _NULLS

    @property
    def kind(self) -> str:
        """As `kind_of` has it for a parameter."""
        if self.is_tensor:
            return "tensors" if self.is_list else "tensor"
        if self.is_list:
            return "array"
        return {"string": "text", "bool": "bool", "attr_bool": "bool"}.get(self.dtype, "number")

    def value(self, parameter: Parameter, rng: np.random.Generator) -> Any:
        """Of anything but a tensor."""
        if self.is_null:
            return None
        values = [_attribute(member, parameter, rng) for member in self.members]
        return values if self.is_list else values[0]


def kind_of(parameter: Parameter) -> str:
    if parameter.ctype.endswith("Array*") or parameter.ctype == "aclScalarList*":
        return "array"
    kinds = {"aclTensor*": "tensor", "aclTensorList*": "tensors", "char*": "text", "bool": "bool"}
    return kinds.get(parameter.ctype, "number")


def recipe(fields: Fields, rng: np.random.Generator) -> Any:
    """Of a tensor's data."""
    given = fields.get("range_values")
    with at("range_values"):
        if isinstance(given, dict):
            normal = _normal(given)
            return {"normal": [_between(normal[key], rng) for key in ("mean", "std")]}
        values = _values(given)
        if len(values) > 2:
            return read_recipe({"uniform": [min(values, key=real), max(values, key=real)], "include": values}, 0)
        return read_recipe({"uniform": values * 2 if len(values) == 1 else values}, 0)


def one_of(given: Any, rng: np.random.Generator) -> Any:
    """Text stands for itself, and a list is a choice."""
    return given if isinstance(given, str) else _choose(_values(given), rng)


def _choose(choices: list[Any], rng: np.random.Generator) -> Any:
    return choices[int(rng.random() * len(choices))]


def _between(ends: list[Any], rng: np.random.Generator) -> float:
    low, high = real(ends[0]), real(ends[-1])
    return low if low == high else low + (high - low) * rng.random()


def _values(given: Any) -> list[Any]:
    """A range may be text, as in "( 0, 5 ]"."""
    values = re.findall(r"[^][(), ]+", given) if isinstance(given, str) else one_or_more(given)
    if not values:
        raise InputError("expected a value or a range, found an empty list")
    return values


def _normal(given: Any) -> dict[str, list[Any]]:
    """The ranges from which the mean and the deviation are drawn."""
    fields = fields_of(given)
    with at("name"):
        choice(fields.get("name", "nd"), "distribution", ["nd"])
    for key in ("mean", "std"):
        if key not in fields:
            raise InputError(f"the key {key!r} is missing")
    return {key: _values(fields[key]) for key in ("mean", "std")}


def _attribute(fields: Fields, parameter: Parameter, rng: np.random.Generator) -> Any:
    given = fields.get("range_values")
    typed_dtype = field(fields, "dtype", text, "").lower()
    if parameter.ctype == "char*" or typed_dtype in _WORDS:
        with at("range_values"):
            word = one_of(given, rng)
            return _values(word) if kind_of(parameter) == "array" else word
    with at("dtype"):
        dtype = dtype_name(_C_TYPES.get(typed_dtype, typed_dtype.removesuffix("_t")))
    with at("range_values"):
        value = _number(given, dtype, rng)
    if parameter.ctype == "uint64_t" and isinstance(value, int) and value < 0:
        return value + 2**64  # as C converts it
    if parameter.ctype not in ("aclScalar*", "aclScalarList*"):
        return value
    if is_whole(dtype) and not limits(dtype).lowest and value != -math.inf:
        value = abs(value)
    try:
        return Scalar.of(value, dtype)
    except InputError as error:
        raise CannotRunError(f"{parameter.name}: {error}", MEANINGLESS) from None


def _number(given: Any, dtype: str, rng: np.random.Generator) -> Any:
    if isinstance(given, dict):
        mean = _between(_normal(given)["mean"], rng)
        values: list[Any] = [round(mean) if is_whole(dtype) and math.isfinite(mean) else mean]
    else:
        values = [number(value) for value in _values(given)]
    if dtype == "bool":
        return bool(_choose(values, rng))
    if len(values) != 2:
        return _choose(values, rng)
    if not is_whole(dtype):
        return _between(values, rng)
    low, high = (min(max(real(end), limits(dtype).lowest), limits(dtype).max) for end in values)
    drawn = _between([low, high + 1], rng)
    return math.floor(drawn) if math.isfinite(drawn) else drawn
