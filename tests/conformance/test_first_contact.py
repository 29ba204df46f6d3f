"""Errata, vendor faults, releases and undocumented APIs, on the NumPy target dressed as an installation."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import specs
from conformance.cases.completed_spec import why_edition_does_not_fit
from conformance.cases.selection import Selection, matches
from conformance.run.known import cann_lacks
from conformance.run.vendor_faults import vendor_baseline
from conformance.targets.in_numpy import NumpyTarget
from conformance.targets.target import Observation
from refops.calls.review import review_by_page
from refops.operators.registry import operators
from refops.plans.plan import MeaninglessDataError
from refops.plans.reference import reference
from specs.catalog import in_release, releases
from specs.error_lists import names_rule
from tests.conformance import vendor_kernels
from tests.helpers import FROZEN, read_results

BF16_SIGMOID = "run --product 310p --out out --case aclnnSigmoid/dtype/bfloat16,out=*"
LOG2 = "run --out out --case aclnnLog2/rank/complex128/3x4/* --case aclnnLog2/rank/float32/3x4/*"
FAULTY_LOG2 = {"aclnnLog2": vendor_kernels.log2_with_float32_constant}


@pytest.fixture
def installation(monkeypatch):
    """Overrides what the target says of itself."""
    environment, start = {"target": "acl"}, NumpyTarget.__init__

    def dressed(target, *arguments):
        start(target, *arguments)
        target.environment |= environment

    monkeypatch.setattr(NumpyTarget, "__init__", dressed)
    monkeypatch.setattr("conformance.run.lanes.RERUNS_PER_API", 0)
    return environment


def follow_the_page(monkeypatch, error=0):
    def call(target, spec, args, data, poison):
        reviewed = review_by_page(spec, target.product, args)
        if reviewed.error:
            return Observation(reviewed.error.status, "phase 1")
        outputs = reference(spec, args, reviewed.plan, data)
        return Observation(outputs={name: (values + error).astype(values.dtype) for name, values in outputs.items()})

    monkeypatch.setattr(NumpyTarget, "call", call)


def test_an_erratum_passes_either_way_but_wrong_values_fail(aclref, monkeypatch):
    assert "touch an erratum" in aclref(f"{BF16_SIGMOID} --strict", faults={})
    assert {(record["outcome"], record["status"]) for record in read_results("out")[1]} == {("pass", 161002)}
    follow_the_page(monkeypatch)
    aclref(f"{BF16_SIGMOID} --strict", faults={})
    assert any(record.get("judged") and record["erratum"] for record in read_results("out")[1])
    follow_the_page(monkeypatch, error=1)
    assert "erratum: the vendor's code refuses bfloat16" in aclref(BF16_SIGMOID, faults={}, status=1)


def test_a_status_is_demanded_only_for_a_rule_in_the_error_list():
    layer_norm, relu = specs.lookup("aclnnLayerNorm"), specs.lookup("aclnnRelu")
    assert names_rule(layer_norm, "shape", ["out"]) and not names_rule(layer_norm, "shape", ["meanOutOptional"])
    assert names_rule(relu, "dtype", ["self"]) and not names_rule(relu, "format", ["self"])
    assert names_rule(specs.lookup("aclnnRsqrt"), "format", ["self"])  # the baseline is not weakened


def test_a_vendor_fault_is_named_but_fails_without_the_baseline(aclref, installation):
    assert "a known vendor fault: The complex128 kernel" in aclref(LOG2, faults=FAULTY_LOG2, status=1)
    for report in ("report.md", "report.html", "junit.xml"):
        assert "a known vendor fault" in Path("out", report).read_text()
    said = aclref(f"{LOG2} --baseline vendor", faults=FAULTY_LOG2)
    assert "no new failures" in said and "matches nothing" not in said
    assert "0 added" in aclref("baseline out mine.yaml")


def test_other_targets_have_no_vendor_faults(aclref):
    assert "vendor" not in aclref(LOG2, faults=FAULTY_LOG2, status=1)
    assert "is for target acl" in aclref(f"{LOG2} --baseline vendor", faults={}, status=2)


def test_the_vendor_baseline_goes_with_ones_own_and_yields_to_a_file(aclref, installation):
    faults = {"aclnnLog2": lambda args, inputs, outputs: {"out": outputs["out"] + 1}}
    Path("mine.yaml").write_text("{format: 1, product: a2, known: [{case: '*/float32/*', reason: Mine.}]}")
    aclref(f"{LOG2} --baseline vendor", faults=faults, status=1)
    aclref(f"{LOG2} --baseline vendor --baseline mine.yaml", faults=faults)
    Path("mine.yaml").rename("vendor")
    assert "your file named vendor" in aclref(f"{LOG2} --baseline vendor", faults=FAULTY_LOG2, status=1)


@pytest.mark.parametrize(
    ("api", "product", "cases", "kernel"),
    [
        ("aclnnLog1p", "a2", "ran[gk]*", vendor_kernels.log1p_as_log),
        ("aclnnMaximum", "950", "dtype/*int*", vendor_kernels.compared_after_the_cast(np.maximum)),
        ("aclnnMinimum", "950", "dtype/*int*", vendor_kernels.compared_after_the_cast(np.minimum)),
        ("aclnnGroupNorm", "a2", "data/*x3/*", vendor_kernels.group_norm_in_one_pass),
    ],
)
def test_the_patterns_cover_the_emulated_kernels(aclref, installation, api, product, cases, kernel):
    assert "no new failures" in aclref(
        f"run --product {product} --case {api}/{cases} --baseline vendor", faults={api: kernel}
    )


def test_every_vendor_fault_names_cases_that_exist():
    for product in ("atlas-a2", "ascend-950"):
        by_reason = {}
        for entry in vendor_baseline(product).entries:
            if entry.outcome != "timeout":  # the suite does not provoke a known hang
                by_reason.setdefault(entry.reason, []).append(entry.case)
        for reason, patterns in by_reason.items():
            apis = [api for api in operators() if any(matches(api, glob.partition("/")[0]) for glob in patterns)]
            apis = [api for api in apis if specs.lookup(api, product).supported.get(product)]
            if apis:
                ids = (entry.id for entry in Selection(product, apis).entries())
                assert any(matches(case_id, glob) for case_id in ids for glob in patterns), reason


def test_undocumented_apis_stand_apart(aclref):
    run = "run --product 310p --api Exp --out out"
    aclref(run, faults={}, status=1)  # nothing to judge
    wrong = {"aclnnExp": lambda args, inputs, outputs: {"out": outputs["out"] * 0}}
    said = aclref(f"{run} --undocumented --case */rank/float32/*", faults=wrong)
    assert "only undocumented APIs were tried" in said and "atlas-a2" in said
    assert {record["undocumented"] for record in read_results("out")[1]} == {"wrong", "invalid call"}
    said = aclref(f"{run} --api Rsqrt --undocumented --case */rank/float32/*", faults={})
    assert "conforms" in said and " right" in said
    assert "Undocumented on this product" in Path("out/report.md").read_text()


def test_an_api_that_the_release_lacks_is_not_missing(aclref, installation, monkeypatch):
    monkeypatch.setattr(NumpyTarget, "call", lambda *_: Observation(stage="missing", message="not exported"))
    monkeypatch.setattr("conformance.run.known.in_release", lambda api, release: "no" if release == "8.5.0" else "yes")
    run = "run --out out --case aclnnExp/rank/float32/3x4/*"
    installation["cann"] = "8.5.0.alpha002"
    assert "so they are not missing: aclnnExp" in aclref(run, faults={}, status=1)  # nothing else was judged
    assert [record["outcome"] for record in read_results("out")[1]] == ["skip"]
    installation["cann"] = "9.0.0"
    assert "1 missing" in aclref(run, faults={}, status=1)


def test_which_versions_lack_an_api():
    api = next(api for api in specs.apis("9.0.0") if in_release(api, "8.5.0") == "no")
    assert all(cann_lacks(version, api) for version in ("8.5.0", "8.5.1", "8.2.RC1"))
    assert not any(cann_lacks(version, api) for version in ("9.0.0", "10.0.0", "unknown", None))
    assert not cann_lacks("8.5.0", "aclnnExp")


@pytest.mark.parametrize("edition", releases())
def test_a_release_runs(aclref, edition):
    said = aclref(
        f"run --edition {edition} --api InplaceSqrt --api Softmax --case */rank/float32/3x4/* --out out", faults={}
    )
    header, records = read_results("out")
    assert {record["outcome"] for record in records} == {"pass"}
    assert {record["api"] for record in records} == set(header["apis"])
    if edition == "8.5.0":
        assert "leaves a fact open" in said and any(page.get("borrowed") for page in header["apis"].values())


def test_an_edition_with_other_parameters_is_a_clear_skip():
    spec = specs.lookup("aclnnExp", edition="9.0.0")
    assert why_edition_does_not_fit(spec) is None
    assert "not the reference's" in why_edition_does_not_fit(replace(spec, parameters=spec.parameters[1:]))


def test_data_out_of_range_is_a_skip(aclref, monkeypatch):
    def generate(*_):
        raise MeaninglessDataError("index[0] is 7, outside [0, 2]")

    monkeypatch.setattr("conformance.run.trial.generate", generate)
    assert "data for which the call has no meaning" in aclref(LOG2, faults={}, status=1)
    assert "index[0] is 7" in read_results("out")[1][0]["reason"]
    assert {(record["outcome"], record["kind"]) for record in read_results("out")[1]} == {("skip", "meaningless data")}


def test_the_frozen_run(aclref):
    said = aclref("report --out out", FROZEN / "run-first-contact")
    assert "1 known from the baseline" in said and "1 of undocumented APIs" in said
    (header, records), (frozen_header, frozen_records) = read_results("out"), read_results(FROZEN / "run-first-contact")
    assert records == frozen_records and frozen_header.items() <= header.items()
    assert "touch an erratum" in Path("out/report.md").read_text()
