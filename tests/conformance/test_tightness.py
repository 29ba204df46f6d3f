"""A pass must mean something: for every operator, outputs that are a little or wholly wrong fail."""

import re

import numpy as np
import pytest

from conformance import assert_conforms
from conformance.judge.verdict import Judge
from refops.calls.arguments import named_tensors
from refops.dtypes.rounding import round_to, ulp, widen
from refops.dtypes.table import FLOATS, limits, name_of
from refops.numerics.allowances import DEFAULT
from refops.numerics.behaviour import Device
from refops.operators.registry import operators
from refops.plans.draws import RandomPlan
from refops.plans.listing import list_bounds
from refops.plans.reference import reference
from specs import lookup
from tests.helpers import F32, ROOT
from tests.ordinary import ordinary_calls

# No operator's bound is wider than this for most elements of ordinary short rows. In ULP of the call's coarsest float.
CLAIMED_ULPS = {"float64": 512, "float32": 512, "float16": 12, "bfloat16": 12}


def unused_outputs(call):
    return [call.spec.outputs[position].name for position in call.plan.unused]


@np.errstate(invalid="ignore")  # an output may hold infinities
def spoiled_floats(call, name, values, bounds):
    wide, out = widen(values), name_of(values.dtype)
    floats = [tensor.dtype for tensor in named_tensors(call.args).values() if tensor.dtype in FLOATS]
    coarsest = max(floats, key=lambda dtype: limits(dtype).eps)
    scaled = wide * (1 + CLAIMED_ULPS[coarsest] * limits(coarsest).eps)
    spoiled = {"scaled": scaled, "zeroed": wide * 0, "negated": -wide, "NaN": wide * np.nan}
    if name in bounds:
        edge = np.reshape([max(span.high for span in element.ranges) for element in bounds[name]], wide.shape)
        spoiled["past the edge"] = edge + 3 * ulp(edge, out)
    return {how: round_to(wrong, out) for how, wrong in spoiled.items()}


def spoiled_draws(values):
    """A draw that is scaled a little is as likely as any other: test_random.py measures what those rules can see."""
    spoiled = {"zeroed": np.zeros_like(values), "stuck": np.full_like(values, values.max())}
    if name_of(values.dtype) in FLOATS:
        spoiled["negated"] = round_to(-widen(values), name_of(values.dtype))
        spoiled["NaN"] = round_to(widen(values) * np.nan, name_of(values.dtype))
    else:
        spoiled["changed"] = ~values
    return spoiled


@pytest.mark.parametrize("api", sorted(operators()))
def test_spoiled_outputs_fail(api):
    calls = ordinary_calls(api)
    assert calls
    for call in calls:
        golden, bounds = reference(*call), list_bounds(*call, Device())
        assert Judge(False).verdict(*call, golden).outcome == "pass"
        for name, values in golden.items():
            if name in unused_outputs(call):
                continue
            if isinstance(call.plan, RandomPlan):
                spoiled = spoiled_draws(values)
            elif name_of(values.dtype) in FLOATS:
                spoiled = spoiled_floats(call, name, values, bounds)
            else:
                spoiled = {"changed": ~values}
            for how, wrong in spoiled.items():
                changed = np.count_nonzero((widen(wrong) != widen(values)) & np.isfinite(widen(values)))
                verdict = Judge(False).verdict(*call, golden | {name: wrong})
                if name in bounds:
                    assert verdict.wrong >= changed / 2, (name, how, verdict)
                elif changed:  # its rules may blame a few elements for all
                    assert verdict.outcome == "fail", (name, how, verdict)


@pytest.mark.parametrize(
    ("api", "x", "true", "claimed"),
    [
        # The claim is the sum of the allowances in docs/bound.md that apply, in float32's epsilon.
        ("Exp", 0.0625, np.exp, 1.07 * (4 + 2 * 0.0625)),
        ("Exp", 20, np.exp, np.exp(20) * (4 + 2 * 20)),
        ("Expm1", 1e-20, np.expm1, 1e-20 * 4),
        ("Log", 3, np.log, 1.1 * 5 + 1),
        ("Log2", 2.25, np.log2, 1.17 * 5 + 1),
        ("Log1p", 1e-15, np.log1p, 1e-15 * 5),
        ("Sin", 1.5, np.sin, 4 + 4 + 1.5),
        ("Cos", 100, np.cos, 0.86 * 4 + 4 + 100),
        ("Tanh", 0.75, np.tanh, 0.64 * 8 + 4),
        ("Sqrt", 1.25, np.sqrt, 1.12 * 2),
        ("Reciprocal", 0.9, np.reciprocal, 1.11 * 3),
    ],
)
def test_each_function_is_held_to_its_allowance(api, x, true, claimed):
    x = np.array([x], F32)
    exact, error = true(x.astype(np.float64)), claimed * 2.0**-23
    given = {lookup(api).inputs[0].name: x}
    for sign in (1, -1):
        assert_conforms(api, given, {"out": (exact + sign * 0.95 * error).astype(F32)})
        beyond = exact + sign * (1.02 * error + 1.5 * ulp(exact, "float32"))
        with pytest.raises(AssertionError, match="outside the bound"):
            assert_conforms(api, given, {"out": beyond.astype(F32)})


def test_the_manual_states_the_allowances():
    documented = {}
    for name, *cells in re.findall(
        r"^\| `([a-z]+)`[^|]*\|([^|]*)\|([^|]*)\|([^|]*)\|$", (ROOT / "docs/bound.md").read_text(), re.M
    ):
        for suffix, cell in zip(("", "-argument", "-absolute"), cells, strict=True):
            if cell.strip():
                documented[name + suffix] = float(cell.split()[0])
    assert documented == DEFAULT
