import numpy as np
import pytest

import refops
from conformance import assert_conforms
from conformance.cases.selection import Selection
from conformance.judge import standards
from conformance.run.in_process import NumpyWorker
from conformance.run.trial import Settings
from refops.operators.registry import operators
from tests.helpers import F16, F32
from tests.ordinary import product_for

INF, NAN = np.inf, np.nan


def verdicts(actual, golden, dtype):
    return standards.Errors.of(actual, golden, dtype).verdicts()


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


def test_a_missing_output_fails():
    with pytest.raises(AssertionError, match="invstd"):
        assert_conforms("aclnnBatchNormStats", {"input": np.ones((2, 1), F32), "eps": 1}, {"mean": np.ones(1, F32)})


def test_allowances_can_be_overridden(tmp_path):
    (tmp_path / "loose.yaml").write_text("format: 1\nsqrt: 500\n")
    rsqrt([4], [0.50001], allowances=tmp_path / "loose.yaml")


def test_where_the_fixed_standards_go_wrong():
    x = (np.arange(64) % 2 * 0.04).astype(F16)
    variance, mean = refops.var_mean(x)
    assert verdicts(np.zeros(1), np.array([float(variance)]), "float16")["mixed-a"]
    with pytest.raises(AssertionError):
        inputs = {"self": x, "dim": [0], "correction": 1, "keepdim": False}
        assert_conforms("aclnnVarMean", inputs, {"varOut": F16(0), "meanOut": mean})
    assert not verdicts(np.array([float(F16(1e-7))]), np.array([1e-7]), "float16")["mere-mare"]


@pytest.mark.parametrize(
    ("name", "edge"), [("mere-mare", 2**-13), ("mixed-a", 2**-10 + 2**-16), ("mixed-b", 2**-12), ("torch", 1.13e-5)]
)
def test_each_standard_has_its_threshold(name, edge):
    assert [verdicts(np.ones(4) + edge * share, np.ones(4), "float32")[name] for share in (0.99, 1.01)] == [
        True,
        False,
    ]


@pytest.mark.parametrize("api", sorted(operators()))
def test_the_reference_passes_the_judge(api):
    """test_tightness.py shows that a spoiled one does not."""
    product = product_for(api)
    worker = NumpyWorker(Settings(product=product), {})
    cases = (lazy.build() for lazy in Selection(product, [api], ["*/dtype/*"], suite="smoke").entries())
    findings = {case.id: worker.run(case) for case in cases if not case.skip}
    assert not {case_id: found for case_id, found in findings.items() if found.outcome in ("fail", "error")}
    assert any(found.judged for found in findings.values())
