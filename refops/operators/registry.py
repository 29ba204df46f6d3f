"""The operators that have a reference: every class below refops/ops, and those of users' plugins."""

import inspect
import os
import pkgutil
import runpy
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, TypeVar

from refops.calls.arguments import Args, Tensor, TensorList, tensors_in
from refops.calls.call import AclnnError, Call
from refops.operators.base import Operator
from refops.operators.mistakes import check_plan, described
from refops.plans.plan import Plan
from specs.catalog import PLUGIN_VARIABLE
from specs.documents import at
from specs.errors import InputError
from specs.model import Spec

OperatorClass = TypeVar("OperatorClass", bound=type[Operator])
_OPERATORS: dict[str, Operator] = {}


def implements(*apis: str) -> Callable[[OperatorClass], OperatorClass]:
    """Make the decorated class the reference of these APIs, such as an operator and its in-place form."""

    def decorate(cls: OperatorClass) -> OperatorClass:
        if not issubclass(cls, Operator) or not hasattr(cls, "plan"):
            raise InputError(f"{cls.__name__} must derive from Operator and have a method called plan")
        for api in apis:
            register(api, cls())
        return cls

    return decorate


def is_shipped(definition: Operator) -> bool:
    return type(definition).__module__.startswith("refops.ops.")


def register(api: str, definition: Operator) -> None:
    """A user's definition takes the place of ours, whichever is loaded first."""
    api = "aclnn" + api.removeprefix("aclnn")
    if not is_shipped(definition) or api not in _OPERATORS:
        _OPERATORS[api] = definition


@cache
def _load_shipped() -> None:
    package = import_module("refops.ops")
    for module in pkgutil.walk_packages(package.__path__, "refops.ops."):
        import_module(module.name)


@cache
def _load_plugins(paths: str) -> None:
    for path in filter(None, paths.split(os.pathsep)):
        try:
            runpy.run_path(path)
        except (Exception, SystemExit) as error:
            raise InputError(f"{path}: the plugin failed to load: {type(error).__name__}: {error}") from None


def operators() -> dict[str, Operator]:
    _load_shipped()
    _load_plugins(os.environ.get(PLUGIN_VARIABLE, ""))
    return _OPERATORS


def operator(api: str) -> Operator:
    if api not in operators():
        raise InputError(f"{api} has no reference yet")
    return _OPERATORS[api]


def why_plan_does_not_fit(spec: Spec) -> str | None:
    """An edition may give an API other inputs than those that its operator takes."""
    names = [parameter.name for parameter in spec.inputs]
    try:
        inspect.signature(operator(spec.name).plan).bind("call", *names)
    except TypeError:
        return f"the reference does not take the inputs of edition {spec.edition}: {', '.join(names) or 'none'}"
    return None


def input_values(spec: Spec, args: Args) -> list[Any]:
    """The inputs in C order, as an operator's methods take them."""
    values = []
    for parameter in spec.inputs:
        value = args[parameter.name]
        values.append(value.named(parameter.name) if isinstance(value, Tensor | TensorList) else value)
    return values


def make_plan(call: Call) -> Plan:
    """Applies the operator's own rules, and none of the spec's lists."""
    definition = operator(call.spec.name)
    call.own_open_points = definition.open_points
    try:
        plan = definition.plan(call, *input_values(call.spec, call.args))
        if not is_shipped(definition) and _has_listed_dtypes(call):
            with at(call.spec.name):
                check_plan(call, plan)
    except (AclnnError, InputError, MemoryError):
        raise
    except Exception as error:
        if reason := why_plan_does_not_fit(call.spec):
            raise InputError(f"{call.spec.name}: {reason}") from None
        if is_shipped(definition):
            raise
        raise InputError(f"{call.spec.name}: the plan raises {described(error)}") from None
    return plan


def _has_listed_dtypes(call: Call) -> bool:
    """Calls that are to be refused get a plan too, for their outputs' shapes. A formula need not fit those."""
    for parameter in call.spec.parameters:
        listed = {dtype for dtypes in parameter.dtypes.values() for dtype in dtypes}
        if "float16" in listed:
            listed |= {"bfloat16", "float64"}  # which a call without a product may have
        given = {tensor.dtype for tensor in tensors_in(parameter.name, call.args.get(parameter.name))}
        if listed and not given <= listed:
            return False
    return True
