"""One call, from NAME=VALUE words on the command line."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import specs
from conformance.cases.case import Case
from conformance.cases.data import PATTERNS
from conformance.golden.tensor_files import read_tensor
from refops.arguments import read_args
from refops.dtypes import Array
from refops.registry import operator
from refops.review import review
from specs.documents import at, integer, real
from specs.dtypes import dtype_name
from specs.errors import InputError, unknown_name
from specs.model import Parameter

_FILE = re.compile(r"\.(npy|safetensors|bin|raw|dat)$", re.I)


def _tensor(parameter: Parameter, word: str) -> tuple[Any, Any]:
    """DTYPE:SHAPE[:PATTERN | :LOW..HIGH | :FILE], or FILE; as an argument and a recipe."""
    described = re.fullmatch(r"(\w+):(scalar|[\dx,]*)(?::(.+))?", word)
    if not described:
        if not _FILE.search(word):
            raise InputError(
                f"expected DTYPE:SHAPE, such as float16:2x3, or a .npy or .safetensors file; found {word!r}"
            )
        return read_tensor(Path(word), parameter.name), None
    dtype, source = dtype_name(described[1]), described[3] or "normal"
    shape = tuple(map(integer, re.findall(r"\d+", described[2])))
    if _FILE.search(source):
        return read_tensor(Path(source), parameter.name, dtype, shape), None
    if ".." not in source and source not in PATTERNS:
        raise unknown_name("data pattern", source, PATTERNS)
    recipe = {"uniform": [real(each) for each in source.split("..", 1)]} if ".." in source else source
    return {"dtype": dtype, "shape": shape}, recipe


def read_call(api: str, words: Sequence[str], product: str, edition: str | None) -> tuple[Case, dict[str, Array]]:
    """The case, and the inputs that came from the user's files."""
    spec = specs.lookup(api, product, edition)
    operator(spec.name)
    given: dict[str, Any] = {}
    recipes, out_dtypes = {}, {}
    for word in words:
        name, equals, value = word.partition("=")
        with at(f"--arg {name}"):
            parameter = spec.parameter(name)
            if not equals or name in given or name in out_dtypes:
                raise InputError("expected NAME=VALUE, once for each name")
            if value.lower() == "null":
                given[name] = None
            elif parameter.role == "output":
                out_dtypes[name] = dtype_name(value)
            elif parameter.is_tensor:
                given[name], recipes[name] = _tensor(parameter, value)
            else:
                given[name] = re.findall(r"[^][(), ]+", value) if parameter.ctype == "aclIntArray*" else value
    verdict = review(spec, product, read_args(spec, given, product, outputs=False), out_dtypes)
    if verdict.error:
        raise InputError(str(verdict.error))
    args = {each.name: verdict.args[each.name] for each in spec.parameters}
    case = Case(spec.name, spec.name, args, {name: recipe for name, recipe in recipes.items() if recipe})
    return case, {name: given[name] for name, recipe in recipes.items() if not recipe}
