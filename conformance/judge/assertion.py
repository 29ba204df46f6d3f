"""The judge, for users' own tests."""

import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from conformance.judge.explanation import explain_finding
from conformance.judge.verdict import Judge
from conformance.run.records import Finding
from refops.interface import (
    DEFAULT,
    Args,
    Review,
    flatten_lists,
    name_of,
    named_tensors,
    read_allowances,
    read_args,
    resized_names,
    review,
    spec_with_reference,
    with_arrays,
)
from specs.model import Spec
from specs.products import PRODUCTS, product_name


class Judged(NamedTuple):
    finding: Finding
    unchecked: list[str]  # outputs of the call
    open_points: list[str]


def assert_conforms(
    api: str,
    inputs: Mapping[str, Any],
    outputs: Mapping[str, Any],
    product: str = "atlas-a2",
    *,
    allowances: str | Path | None = None,
    allow_missing: bool = False,
) -> None:
    """Raise AssertionError unless a correct device could have given these outputs.

    Both dicts go by C parameter name; a tensor that is changed in place stands in both. A tensor is a NumPy array or
    a torch tensor, and a tensor list a list of those. Inputs that the API refuses raise refops.AclnnError. An
    unspecified call is held to the reference's reading of it. An output whose size depends on the data has the shape
    that the API reported. With `allow_missing`, outputs may be left out, and a warning names them as unchecked.
    """
    __tracebackhide__ = True
    product = product_name(product)
    spec = spec_with_reference(api, product)
    judge = Judge(PRODUCTS[product].saturates, allowances=read_allowances(Path(allowances)) if allowances else DEFAULT)
    finding, unchecked, _ = judge_outputs(spec, product, judge, inputs, outputs, allow_missing)
    if finding.outcome == "fail":
        raise AssertionError(message(spec.name, finding))
    if finding.outcome == "observed" or finding.unjudged:
        warnings.warn(message(spec.name, finding), stacklevel=2)
    if unchecked:
        warnings.warn(f"{spec.name}: not checked: {', '.join(unchecked)}", stacklevel=2)


def judge_outputs(
    spec: Spec, product: str, judge: Judge, inputs: Mapping[str, Any], outputs: Mapping[str, Any], allow_missing: bool
) -> Judged:
    """As `assert_conforms` takes them. Outputs that do not fit the call at all raise AssertionError."""
    __tracebackhide__ = True
    inputs = with_arrays(spec, inputs)
    outputs = {name: values for name, values in with_arrays(spec, outputs).items() if values is not None}
    reviewed = _review(spec, product, inputs, outputs, allow_missing)
    plan = reviewed.accepted()
    meaningful = [parameter for place, parameter in enumerate(spec.outputs) if place not in plan.unused]
    missing = [one.name for one in meaningful if one.name not in outputs and reviewed.args[one.name] is not None]
    if missing and plan.judges_outputs_together:
        raise AssertionError(f"{spec.name}: its outputs are judged together, so {', '.join(missing)} must be given too")
    finding = judge.verdict(spec, reviewed.args, plan, flatten_lists(spec, inputs), flatten_lists(spec, outputs))
    return Judged(finding, missing, reviewed.points)


def message(api: str, finding: Finding) -> str:
    total = (finding.judged or 0) + (finding.unjudged or 0)
    if finding.outcome == "fail":
        return f"{api}: " + "\n  ".join(explain_finding(finding))
    if finding.outcome == "observed":
        return f"{api}: {finding.reason}, so nothing was checked"
    if finding.unjudged:
        return f"{api}: {finding.unjudged} of {total} elements could not be judged"
    return f"{api}: {finding.reason or f'all {total} elements conform'}"


def _review(
    spec: Spec, product: str, inputs: Mapping[str, Any], outputs: Mapping[str, Any], allow_missing: bool
) -> Review:
    """Wrong inputs are the caller's mistake, and raise AclnnError. Outputs that do not fit them fail the assertion."""
    __tracebackhide__ = True
    given = read_args(spec, inputs, product, outputs=False)
    planned = review(spec, product, given)
    pure_outputs = {parameter.name for parameter in spec.outputs if parameter.role == "output"}
    if planned.error and planned.error.rule == "null" and planned.error.parameter in pure_outputs & outputs.keys():
        name = planned.error.parameter  # only this output says what shape to compute
        planned = review(spec, product, read_args(spec, {**inputs, name: outputs[name]}, product, outputs=False))
    resized = resized_names(spec, planned.accepted())
    needed = _needed_outputs(spec, given)
    enough = bool(outputs) if allow_missing else needed <= outputs.keys()
    if not enough or not outputs.keys() <= {parameter.name for parameter in spec.outputs}:
        raise AssertionError(f"{spec.name}: expected the outputs {sorted(needed)}, found {sorted(outputs)}")

    fresh = {name: outputs.get(name) for name in pure_outputs}
    if allow_missing:  # the call had them, unless they are null among the inputs
        fresh = {name: values for name, values in fresh.items() if values is not None}
    for name in resized:  # the call had the largest shape
        if name in outputs:
            fresh[name] = {"dtype": name_of(outputs[name].dtype), "shape": planned.args[name].shape}
    reviewed = review(spec, product, read_args(spec, {**inputs, **fresh}, product, outputs=False))
    if reviewed.error:
        raise AssertionError(str(reviewed.error))
    wanted, found = named_tensors(reviewed.args, map(spec.parameter, outputs)), flatten_lists(spec, outputs)
    if wanted.keys() != found.keys():  # as when a list that is changed in place comes back shorter
        raise AssertionError(f"{spec.name}: expected the outputs {list(wanted)}, found {list(found)}")
    for name, tensor in wanted.items():  # those that are changed in place have not been reviewed
        dtype, shape = name_of(found[name].dtype), found[name].shape
        if name not in resized and (dtype, shape) != (tensor.dtype, tensor.shape):
            raise AssertionError(
                f"{spec.name}: {name} must be {tensor.dtype} {list(tensor.shape)}, but is {dtype} {list(shape)}"
            )
    return reviewed


def _needed_outputs(spec: Spec, given: Args) -> set[str]:
    needed = set()
    for parameter in spec.outputs:
        if parameter.name in given:
            if given[parameter.name] is not None:
                needed.add(parameter.name)
        elif not parameter.optional:
            needed.add(parameter.name)
    return needed
