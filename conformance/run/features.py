"""The features of a case, on which triggers and baseline entries set conditions (docs/ci.md).

A result stores its call in one short line. The features are worked out from that, for the APIs that need them.
"""

import math
from functools import lru_cache
from typing import Any, NamedTuple

from conformance.cases.case import Case
from conformance.run.records import Result
from refops.interface import Scalar, Tensor, TensorList, argument_word, can_hold, tensors_in

Feature = int | float | str
Features = dict[str, Feature]
# Those that every API has. An argument with one of these names goes by NAME.value.
GENERAL = ("dtype", "dtypes", "rank", "size", "last_axis", "length", "rows", "layout", "format", "data", "broadcast")
OF_A_PARAMETER = ("dtype", "rank", "size", "last_axis", "layout", "format", "value")
LAYOUTS = ("dense", "offset", "strided", "overlapping")
_LONGEST_WORD = 60
_LAYOUTS_IN_IDS = {"transposed": "strided", "stepped": "strided", "padded": "strided", "repeated": "overlapping"}


class _TensorWord(NamedTuple):
    """Joined by colons, less the defaults at the end."""

    dtype: str
    shape: str = "scalar"
    data: str = ""  # the pattern; an output has none
    layout: str = "dense"
    format: str = "ND"

    def __str__(self) -> str:
        count = len(self)
        while count > 2 and self[count - 1] == self._field_defaults[self._fields[count - 1]]:
            count -= 1
        return ":".join(self[:count])


def _layout(tensor: Tensor) -> str:
    if tensor.contiguous:
        return "offset" if tensor.offset else "dense"
    return "overlapping" if tensor.overlaps else "strided"


def _pattern(recipe: Any) -> str:
    return recipe if isinstance(recipe, str) else "given"


def call_line(case: Case) -> str:
    """Such as `self=float16:9x257:spikes dim=1 keepdim=true out=float16:9x1`."""
    words = []
    for name, value in case.args.items():
        tensors = tensors_in(name, value)
        if isinstance(value, TensorList):
            words.append(f"{name}={len(value)}")
            tensors = tensors[:1] + tensors[1:][-1:]
        elif not tensors:
            words.append(f"{name}={argument_word(value)[:_LONGEST_WORD]}")
        if isinstance(value, Scalar):
            words.append(f"{name}.dtype={value.dtype}")
        for label, tensor in zip((f"{name}.first", f"{name}.last"), tensors, strict=False):
            data = _pattern(case.data[tensor.name]) if tensor.name in case.data else ""
            word = _TensorWord(tensor.dtype, argument_word(tensor), data, _layout(tensor), tensor.format)
            words.append(f"{label if isinstance(value, TensorList) else name}={word}")
    return " ".join(words)


@lru_cache(maxsize=4096)
def value_of(word: str) -> Feature:
    """A finite number, if the word is one."""
    if word.removeprefix("-").isdecimal() and len(word) <= _LONGEST_WORD:
        return int(word)  # exactly, beyond 2^53 too
    try:
        value = math.nan if "_" in word else float(word)
    except ValueError:
        return word
    if not math.isfinite(value):
        return word
    return int(value) if value.is_integer() else value


@lru_cache(maxsize=4096)
def _extents(shape: str) -> tuple[int, ...]:
    return tuple(int(extent) for extent in shape.split("x") if extent.isdecimal() and len(extent) < _LONGEST_WORD)


def _of_shape(shape: str) -> Features:
    extents = _extents(shape)
    return {"rank": len(extents), "size": math.prod(extents), "last_axis": extents[-1] if extents else 1}


@lru_cache(maxsize=4096)
def _of_tensor(name: str, tensor: _TensorWord) -> Features:
    own = {"dtype": tensor.dtype, **_of_shape(tensor.shape), "layout": tensor.layout, "format": tensor.format}
    return {f"{name}.{key}": value for key, value in own.items()}


def _general(tensors: list[_TensorWord], length: int | None) -> Features:
    first, inputs = tensors[0], [tensor for tensor in tensors if tensor.data]
    features: Features = {"dtype": first.dtype, "format": first.format, **_of_shape(first.shape)}
    features["dtypes"] = "same" if all(tensor.dtype == first.dtype for tensor in tensors) else "mixed"
    features["layout"] = next((tensor.layout for tensor in tensors if tensor.layout != "dense"), "dense")
    if inputs:
        largest = max(inputs, key=lambda tensor: math.prod(_extents(tensor.shape)))
        features["data"] = largest.data
        features["broadcast"] = "false" if all(tensor.shape == largest.shape for tensor in inputs) else "true"
        if length:
            features["rows"] = math.prod(_extents(largest.shape)) // length
    if length is not None:
        features["length"] = length
    return features


def _from_call(call: str, length: int | None) -> Features:
    features: Features = {}
    tensors = []
    for item in call.split():
        name, _, word = item.partition("=")
        own_name = f"{name}.value" if name in GENERAL else name
        if ":" in word:
            tensors.append(_TensorWord(*word.split(":")[: len(_TensorWord._fields)]))
            features |= _of_tensor(name, tensors[-1])
            features[own_name] = "given"  # and not null
        else:
            features[own_name] = value_of(word)
    return (_general(tensors, length) if tensors else {}) | features


def _from_id(case_id: str, dtype: str) -> Features:
    """What a generated id tells, for the results of aclref 0.1.0."""
    features: Features = {"dtype": dtype}
    parts = case_id.split("/")
    if len(parts) != 5:
        return features
    _, _, dtypes, shape, details = parts
    *choices, features["data"] = details.split(",")
    features |= _of_shape(shape) | {"layout": "dense"}
    for name, _, word in (item.partition("=") for item in [*dtypes.split(",")[1:], *choices]):
        if can_hold(word):
            features[f"{name}.dtype"] = word
        elif word == "offset" or word in _LAYOUTS_IN_IDS:
            features["layout"] = features[f"{name}.layout"] = _LAYOUTS_IN_IDS.get(word, word)
        elif word:
            features[f"{name}.value" if name in GENERAL else name] = value_of(word)
    extents, axes = _extents(shape), [value_of(word) for word in str(features.get("axes", "")).split("_")]
    if all(isinstance(axis, int) and -len(extents) <= axis < len(extents) for axis in axes):
        features["length"] = length = math.prod(extents[int(axis)] for axis in axes)
        features["rows"] = math.prod(extents) // max(1, length)
    return features


class Tried(NamedTuple):
    """As little of a result as its features need, for keeping that of every passing case."""

    call: str  # the id, if the result has no call
    length: int | None
    dtype: str | None  # only if it has no call

    @classmethod
    def of(cls, result: Result) -> "Tried":
        return cls(result.call, result.length, None) if result.call else cls(result.id, None, result.dtype)

    def features(self) -> Features:
        return _from_call(self.call, self.length) if self.dtype is None else _from_id(self.call, self.dtype)


def features_of(result: Result) -> Features:
    return Tried.of(result).features()
