"""The operators that have a reference."""

import os
import runpy
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import NamedTuple

from refops.call import Call, Plan
from specs.catalog import PLUGIN_VARIABLE
from specs.errors import InputError


class Operator(NamedTuple):
    family: str  # which shapes and attributes its cases take
    planner: Callable[..., Plan]  # called with the Call and the names of the spec's inputs, in C order
    domain: str  # the inputs that are worth testing: real, positive or small


_OPERATORS: dict[str, Operator] = {}


def define(
    name: str, family: str, planner: Callable[..., Plan], *, inplace: bool = False, domain: str = "real"
) -> None:
    for api in (f"aclnn{name}", f"aclnnInplace{name}")[: 1 + inplace]:
        _OPERATORS[api] = Operator(family, planner, domain)


@cache
def _load(plugins: str) -> None:
    import_module("refops.ops")
    for path in filter(None, plugins.split(os.pathsep)):
        try:
            runpy.run_path(path)
        except Exception as error:
            raise InputError(f"{path}: the plugin failed to load: {type(error).__name__}: {error}") from None


def operators() -> dict[str, Operator]:
    _load(os.environ.get(PLUGIN_VARIABLE, ""))
    return _OPERATORS


def operator(api: str) -> Operator:
    if api not in operators():
        raise InputError(f"{api} has no reference yet")
    return _OPERATORS[api]


def make_plan(call: Call) -> Plan:
    """Applies the operator's own rules, and none of the spec's lists."""
    return operator(call.spec.name).planner(call, *(parameter.name for parameter in call.spec.inputs))
