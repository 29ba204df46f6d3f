"""ATK's JSON cases. They list a call's inputs, and seldom describe its outputs."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from conformance.cases import atk_interpolate
from conformance.cases.atk_binding import bind
from conformance.cases.atk_inputs import Fields, Input, fields_of, one_of, recipe
from conformance.cases.atk_scripts import run_script
from conformance.cases.case import Case
from conformance.cases.data import generator
from conformance.cases.reader import Parts, Reader
from refops.interface import member_name
from specs.documents import at, field, sequence, text
from specs.dtypes import PLAIN_FORMATS, dtype_name, format_name
from specs.errors import InputError, unknown_name
from specs.model import Parameter, Spec

_CASE_KEYS = frozenset({
    "id", "name", "aclnn_name", "inputs",
    # ATK's own bookkeeping, and its choice of scripts and thresholds:
    "standard", "api", "api_type", "aclnn_api_type", "triton_api_type", "fusion_api_type", "dist_api_type",
    "kernel_api_type", "triton_name", "kernel_name", "is_boundary", "version", "save_name", "uuid", "downloaded",
    "xrun_cs_name", "xrun_data", "strategy", "compute_times", "note",
})  # fmt: skip
_INPUT_KEYS = frozenset({"name", "type", "dtype", "shape", "range_values", "format", "required", "backward"})


def read(reader: Reader) -> Iterator[Case]:
    source = reader.text()
    with at(reader.path):
        try:
            items = sequence(json.loads(source))
        except json.JSONDecodeError as error:
            raise InputError(f"not JSON: {error}") from None
        except RecursionError:
            raise InputError("nested too deeply") from None
        except ValueError as error:  # a number with too many digits, or no list
            raise InputError(str(error)) from None
    api_of_file = "".join(re.findall(r"aclnn[A-Za-z0-9]+", reader.path.stem)[:1])
    for position, item in enumerate(items, 1):
        place = f"case {position}"
        try:
            fields = fields_of(item)
            _note_unknown_keys(reader, fields, _CASE_KEYS)
            api = field(fields, "aclnn_name", text) or api_of_file
            if not api:
                raise InputError("the key 'aclnn_name' is missing, and the file's name does not give the API")
        except InputError as error:
            yield reader.unreadable(place, error)
        else:
            number = fields.get("id", position)
            if isinstance(number, float) and number.is_integer():
                number = int(number)
            entry = _Entry(reader, fields, (reader.seed, api, number))
            yield reader.case(place, api, f"{reader.path.stem}/{number}", entry.parts)


def _note_unknown_keys(reader: Reader, fields: Fields, known: frozenset[str]) -> None:
    for key in sorted(fields.keys() - known):
        if fields[key]:
            reader.note(_ignored(key, known))


@cache
def _ignored(key: str, known: frozenset[str]) -> str:
    return f"ignored: {unknown_name('key', key, sorted(known))}"


@dataclass(frozen=True)
class _Entry:
    reader: Reader
    fields: Fields
    key: tuple[object, ...]  # seeds what is drawn

    def parts(self, spec: Spec) -> Parts:
        rng, inputs = generator(*self.key), self._inputs()
        settings = [given for given in inputs if _is_setting(given, spec)]
        inputs = [given for given in inputs if not _is_setting(given, spec)]
        keywords = {}
        interpolates = atk_interpolate.applies(str(self.fields.get("name")), spec)
        if interpolates:
            keywords = {given.name: given for given in inputs if given.name in atk_interpolate.KEYWORDS}
            inputs = [given for given in inputs if given.name not in keywords]

        binding, parts = bind(inputs, spec), Parts()
        for parameter in spec.parameters:
            if parameter.name in binding.inputs:
                with at(f"inputs: {parameter.name}"):
                    self._add(parts, parameter, binding.inputs[parameter.name], rng)
        if interpolates:
            atk_interpolate.fill_in(parts, keywords, spec, rng)
        run_script(spec.name, str(self.fields.get("api_type")), parts)
        for given in [*settings, *binding.spare]:
            if given.name.lower() == "format":
                with at("inputs: format"):
                    _set_formats(parts, spec, text(one_of(given.members[0].get("range_values"), rng)))
            else:
                self.reader.note(f"ignored: the input {given.name!r}, for which {spec.name} has no parameter")
        first = parts.args.get(spec.tensors[0].name) if spec.tensors else None
        if isinstance(first, dict) and "format" in first:
            parts.out_format = first["format"]
        return parts

    def _inputs(self) -> list[Input]:
        items = field(self.fields, "inputs", sequence)
        if items is None:
            raise InputError("the key 'inputs' is missing")
        inputs = []
        for position, item in enumerate(items, 1):
            with at(f"input {position}"):
                inputs.append(Input.read(item))
            for member in inputs[-1].members:
                _note_unknown_keys(self.reader, member, _INPUT_KEYS)
        return inputs

    def _add(self, parts: Parts, parameter: Parameter, given: Input, rng: np.random.Generator) -> None:
        name = parameter.name
        if not parameter.is_tensor:
            parts.args[name] = given.value(parameter, rng)
        elif given.is_list:
            parts.args[name] = [_description(member, rng) for member in given.members]
            for index, member in enumerate(given.members):
                parts.data[member_name(name, index)] = recipe(member, rng)
        elif given.is_null:
            parts.args[name] = None
        elif given.members[0].get("shape") == [] and parameter.role == "output":  # a placeholder, for its dtype
            parts.out_dtypes[name] = dtype_name(given.dtype)
        elif given.members[0].get("shape") == [] and self._has_no_scalar_form(parameter):  # one for a null pointer
            parts.args[name] = None
        else:
            parts.args[name] = _description(given.members[0], rng)
            parts.data[name] = recipe(given.members[0], rng)

    def _has_no_scalar_form(self, parameter: Parameter) -> bool:
        return parameter.optional and 0 not in parameter.ranks.get(self.reader.product, ())


def _is_setting(given: Input, spec: Spec) -> bool:
    """Whether the input says how to make the call, and is no argument of it."""
    if given.dtype == "non_param":
        return True
    names = [parameter.name for parameter in spec.inputs]
    return given.name.lower() == "format" and given.kind == "text" and "format" not in names


def _description(fields: Fields, rng: np.random.Generator) -> dict[str, Any]:
    description = {"dtype": fields.get("dtype"), "shape": fields.get("shape")}
    if "format" in fields:
        with at("format"):
            description["format"] = format_name(one_of(fields["format"], rng))
    return description


def _set_formats(parts: Parts, spec: Spec, typed: str) -> None:
    """NCL_ND has a format for each input in turn. A single one is that of every tensor of the first one's rank."""
    given = [parts.args.get(parameter.name) for parameter in spec.inputs]
    words = typed.upper().split("_")
    if len(words) > 1 and words[-1] in PLAIN_FORMATS and words[0] not in ("ACL", "FORMAT"):
        for word, value in zip(words, given, strict=False):
            for tensor in _descriptions([value]):
                tensor.setdefault("format", format_name(word))
        return
    tensors = _descriptions(list(parts.args.values()))
    ranks = [len(field(tensor, "shape", sequence)) for tensor in tensors]
    for tensor, rank in zip(tensors, ranks, strict=True):
        if rank == ranks[0]:
            tensor.setdefault("format", format_name(typed))


def _descriptions(values: list[Any]) -> list[dict[str, Any]]:
    """Those of the tensors among these arguments."""
    members = [member for value in values for member in (value if isinstance(value, list) else [value])]
    return [member for member in members if isinstance(member, dict)]
