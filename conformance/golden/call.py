"""One call, from NAME=VALUE words on the command line."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from conformance.cases.case import Case
from conformance.cases.completed_spec import completed_spec
from conformance.cases.data import PATTERNS, generate
from conformance.cases.held_values import has_value_between
from conformance.golden.tensor_files import read_tensor
from refops.interface import Array, can_hold, codec_for, operator, read_args, review, targets_of
from specs.documents import at, integer, real
from specs.dtypes import dtype_name
from specs.errors import InputError, unknown_name
from specs.model import Spec

_FILE = re.compile(r"\.(npy|safetensors|pt|pth|bin|raw|dat)$", re.I)
_RAW_FILE = re.compile(r"\.(bin|raw|dat)$", re.I)
_DESCRIPTION = re.compile(r"(?P<dtype>\w+):(?P<shape>scalar|[\dxX*,\[\] ]*)(?::(?P<source>.+))?")


def is_bare_raw_file(word: str) -> bool:
    return bool(_RAW_FILE.search(word)) and not _DESCRIPTION.fullmatch(word)


class TensorWords:
    """Reads the words for tensors, and keeps where the values of each come from, by flat name."""

    def __init__(self) -> None:
        self.recipes: dict[str, Any] = {}
        self.from_files: dict[str, Array] = {}

    def read(self, name: str, word: str) -> Any:
        """DTYPE:SHAPE[:PATTERN | :LOW..HIGH | :FILE], or FILE; as read_args takes a tensor."""
        described = _DESCRIPTION.fullmatch(word)
        if not described:
            if not _FILE.search(word):
                raise InputError(
                    f"expected DTYPE:SHAPE, such as float16:2x3, or a .npy, .safetensors or .pt file; found {word!r}"
                )
            self.from_files[name] = read_tensor(Path(word), name)
            return self.from_files[name]
        dtype, source = dtype_name(described["dtype"]), described["source"] or "normal"
        shape = tuple(map(integer, re.findall(r"\d+", described["shape"])))
        if _FILE.search(source) or (source not in PATTERNS and os.path.isfile(source)):
            self.from_files[name] = read_tensor(Path(source), name, dtype, shape)
        else:
            self.recipes[name] = _recipe(source, dtype)
        return {"dtype": dtype, "shape": shape}


def _recipe(source: str, dtype: str) -> Any:
    if ".." in source:
        low, high = map(real, source.split("..", 1))
        if can_hold(dtype) and not has_value_between(dtype, low, high):
            raise InputError(f"{dtype} has no value in the range {source}")
        return {"uniform": [low, high]}
    if source not in PATTERNS:
        raise unknown_name("data pattern", source, PATTERNS)
    return source


def values_by_name(spec: Spec, words: Sequence[str], flag: str) -> dict[str, list[str]]:
    values: dict[str, list[str]] = {}
    for word in words:
        name, equals, value = word.partition("=")
        with at(f"{flag} {name}"):
            if not equals:
                raise InputError("expected NAME=VALUE")
            spec.parameter(name)  # refuses an unknown name
        values.setdefault(name, []).append(value)
    return values


def read_arguments(spec: Spec, words: Sequence[str], inputs: TensorWords) -> tuple[dict[str, Any], dict[str, str]]:
    """The arguments as read_args takes them, and the dtypes that outputs are given."""
    given: dict[str, Any] = {}
    out_dtypes = {}
    for name, values in values_by_name(spec, words, "--arg").items():
        parameter = spec.parameter(name)
        with at(f"--arg {name}"):
            if [value.lower() for value in values] == ["null"]:
                given[name] = None
            elif parameter.role != "output":
                given[name] = codec_for(parameter).from_words(name, values, inputs.read)
            elif _FILE.search(values[0]):
                raise InputError("is an output, so --arg takes its dtype and not a file")
            elif len(values) == 1:
                out_dtypes[name] = dtype_name(values[0])
            else:
                raise InputError("expected NAME=DTYPE once")
    return given, out_dtypes


def read_call(api: str, words: Sequence[str], product: str, edition: str | None) -> tuple[Case, dict[str, Array]]:
    """The case, and the inputs that came from the user's files."""
    spec = completed_spec(api, product, edition).spec
    operator(spec.name)  # refuses an API without a reference
    inputs = TensorWords()
    given, out_dtypes = read_arguments(spec, words, inputs)
    reviewed = review(spec, product, read_args(spec, given, product, outputs=False), out_dtypes)
    if reviewed.error:
        raise InputError(str(reviewed.error))
    args = {parameter.name: reviewed.args[parameter.name] for parameter in spec.parameters}
    recipes = inputs.recipes | dict.fromkeys(inputs.from_files, "normal")  # a case has one for every input
    case, plan = Case(spec.name, spec.name, args, recipes), reviewed.accepted()
    if plan.sized_by_caller:
        data = generate(case, plan, seed=0, given=inputs.from_files)
        _, targets = plan.with_real_shapes(data, targets_of(spec, args))
        sized = args | {target.name: target for target in targets if target}
        case = replace(case, args=sized)
    return case, inputs.from_files
