import numpy as np
import pytest

import refops
from conformance import assert_conforms, standards
from conformance.cases.data import generate
from conformance.judge import Judge
from conformance.selection import Selection
from conformance.selftest import catching_case, false_alarms
from conformance.targets.sim import behaviours
from refops.reference import reference
from refops.registry import operators
from refops.review import review
from specs import lookup
from tests.helpers import F16, F32

INF, NAN = np.inf, np.nan


def rsqrt(x, out, dtype=F32, **options):
    assert_conforms("aclnnRsqrt", {"self": np.array(x, dtype)}, {"out": np.array(out, dtype)}, **options)


@pytest.mark.parametrize(
    ("x", "out", "words"),
    [
        ([4, 4], [0.5, 0.50001], r"out\[1\] is 0.5000\d+, expected 0.5"),
        ([4, 4], [[0.5, 0.5]], "must have shape"),
        ([4], [NAN], "is nan"),
        ([-1], [0], "expected nan"),
        ([-0.0], [INF], "expected -inf"),
        ([INF], [-0.0], "is -0.0"),
    ],
)
def test_wrong_outputs(x, out, words):
    with pytest.raises(AssertionError, match=words):
        rsqrt(x, out)


def test_what_a_correct_device_may_do():
    rsqrt([4, 0, -0.0, -1, INF], [np.nextafter(F32(0.5), 1), INF, -INF, NAN, 0])
    rsqrt([2**-20], [INF], F16)
    rsqrt([4, 0, -1], [0.5, 65504, 0], F16, product="310p")
    for variance in (INF, NAN):
        inputs = {"self": np.ones(2, F32), "dim": None, "correction": 2, "keepdim": False}
        assert_conforms("aclnnVarMean", inputs, {"varOut": F32(variance), "meanOut": F32(1)})
    assert_conforms("aclnnInplaceRsqrt", {"selfRef": np.array([4], F16)}, {"selfRef": np.array([0.5], F16)})


@pytest.mark.parametrize("x", [[3e20, 4e20], [3e-30, 4e-30]])
def test_an_intermediate_that_may_be_lost_is_not_judged(x):
    inputs = {"self": np.array(x, F32), "pScalar": 2, "dim": [0], "keepdim": False}
    with pytest.warns(UserWarning, match="nothing was checked"):
        assert_conforms("aclnnNorm", inputs, {"out": F32(0)})


def test_a_missing_output_fails():
    with pytest.raises(AssertionError, match="invstd"):
        assert_conforms("aclnnBatchNormStats", {"input": np.ones((2, 1), F32), "eps": 1}, {"mean": np.ones(1, F32)})


def test_allowances_can_be_overridden(tmp_path):
    (tmp_path / "loose.yaml").write_text("format: 1\nsqrt: 500\n")
    rsqrt([4], [0.50001], allowances=tmp_path / "loose.yaml")


def test_where_the_fixed_standards_go_wrong():
    x = (np.arange(64) % 2 * 0.04).astype(F16)
    variance, mean = refops.var_mean(x)
    assert standards.verdicts(np.zeros(1), np.array([float(variance)]), "float16")["mixed-a"]
    with pytest.raises(AssertionError):
        inputs = {"self": x, "dim": [0], "correction": 1, "keepdim": False}
        assert_conforms("aclnnVarMean", inputs, {"varOut": F16(0), "meanOut": mean})
    assert not standards.verdicts(np.array([float(F16(1e-7))]), np.array([1e-7]), "float16")["mere-mare"]


@pytest.mark.parametrize(
    ("name", "edge"), [("mere-mare", 2**-13), ("mixed-a", 2**-10 + 2**-16), ("mixed-b", 2**-12), ("torch", 1.13e-5)]
)
def test_each_standard_has_its_threshold(name, edge):
    assert [standards.verdicts(np.ones(4) + edge * share, np.ones(4), "float32")[name] for share in (0.99, 1.01)] == [
        True,
        False,
    ]


@pytest.mark.parametrize("api", sorted(operators()))
def test_the_reference_passes_the_judge_and_a_spoiled_one_does_not(api):
    spec, caught, judged = lookup(api, "atlas-a2"), 0, 0
    for entry in Selection("atlas-a2", [api], suite="smoke").entries():
        case = entry.build()
        verdict = review(spec, "atlas-a2", case.args)
        if verdict.plan:
            data = generate(case, verdict.plan, 0)
            outputs = reference(spec, case.args, verdict.plan, data)
        if verdict.expectation == "valid":
            result = Judge(False).verdict(spec, case.args, verdict.plan, data, outputs)
            assert result["outcome"] != "fail", (case.id, result)
            if (
                result["judged"]
                and case.id.endswith("normal")
                and all(each.dtype.kind != "b" for each in outputs.values())
            ):
                with np.errstate(all="ignore"):
                    spoiled = {name: np.where(abs(each) < 2, 9, 0).astype(each.dtype) for name, each in outputs.items()}
                judged += 1
                caught += Judge(False).verdict(spec, case.args, verdict.plan, data, spoiled)["outcome"] == "fail"
    assert caught == judged > 0


@pytest.mark.parametrize(
    "fault", list({each.kind: each for each in behaviours(faults=True)}.values()), ids=lambda each: each.name
)
def test_a_fault_of_each_kind_is_caught(fault):
    """`aclref selftest` tries them all."""
    assert catching_case(fault)


@pytest.mark.parametrize("variant", behaviours(faults=False), ids=lambda each: each.name)
def test_correct_variants_pass(variant):
    alarms = false_alarms(variant, 11, ["aclnnVarMean"])
    assert alarms.cases > 300 and not alarms.failures
