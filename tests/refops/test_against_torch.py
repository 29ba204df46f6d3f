"""Every reference agrees with its PyTorch form in float64."""

from dataclasses import replace

import numpy as np
import pytest

from conformance.judge.verdict import Judge
from conformance.targets.target import open_target
from refops.calls.arguments import Tensor, TensorList
from refops.calls.call import Call
from refops.dtypes.rounding import widen
from refops.operators.registry import make_plan, operators
from refops.plans.draws import RandomPlan
from refops.plans.reference import reference
from tests.ordinary import DTYPES, floats_of, ordinary_calls

# Their PyTorch forms compute in float32 whatever they are given.
IN_FLOAT32 = {"aclnnAddRmsNorm", "aclnnBatchNormElemt", "aclnnBatchNormGatherStatsWithCounts", "aclnnBatchNormStats"}
IN_FLOAT32 |= {"aclnnRmsNorm"}


@pytest.fixture(scope="module")
def target():
    pytest.importorskip("torch")
    return open_target("torch", None, None, None)


def in_float64(value):
    if isinstance(value, TensorList):
        return TensorList(tuple(map(in_float64, value)))
    if isinstance(value, Tensor):
        return replace(value, dtype=in_float64(value.dtype))
    return "float64" if value in DTYPES else value


@pytest.mark.parametrize("api", sorted(operators()))
def test_in_float64(api, target):
    call = ordinary_calls(api)[0]
    args = {name: in_float64(value) for name, value in call.args.items()}
    data = {name: widen(values) if name in floats_of(call) else values for name, values in call.data.items()}
    plan = make_plan(Call(call.spec, None, args))
    seen = target.call(call.spec, args, data, 0)
    assert not seen.status, seen.message
    if isinstance(plan, RandomPlan):  # the two streams differ, so the rules judge both
        for outputs in (seen.outputs, reference(call.spec, args, plan, data)):
            assert Judge(False).verdict(call.spec, args, plan, data, outputs).outcome == "pass"
        return
    unused = [call.spec.outputs[position].name for position in plan.unused]
    tolerance = 1e-5 if api in IN_FLOAT32 else 1e-12
    for name, values in reference(call.spec, args, plan, data).items():
        if name not in unused:
            np.testing.assert_allclose(widen(values), widen(seen.outputs[name]), rtol=tolerance, atol=tolerance)
